"""Make-believe ads on a stand-in for Wallapop, and two searches that are watched there."""

from functools import partial
from typing import NamedTuple

import yaml
from aiohttp import web

from tantalus.demo.drawing import Drawing, Pen
from tantalus.demo.pictures import INK
from tantalus.demo.stage import Stage
from tantalus.domain.clock import DAY, HOUR
from tantalus.domain.text import words
from tantalus.features.secondhand.demo.markets import Ad, Wallapop
from tantalus.features.secondhand.sources.registry import FILE_NAME, registry_from
from tantalus.v1.watchers_pb2 import CreateWatcherRequest, RunWatcherRequest


def _bike(backdrop: str, frame: str, pen: Pen) -> None:
    pen.box(backdrop, 0, 0, 100, 100)
    for left in (7, 59):
        pen.oval(INK, left, 42, left + 34, 76)
        pen.oval(backdrop, left + 3, 45, left + 31, 73)
    pen.line(frame, 46, 61, 24, 59, 39, 38, 68, 37, 46, 61, 37, 32, width=3)
    pen.line(frame, 76, 59, 66, 29, width=3)
    pen.line(INK, 65, 29, 74, 29, 76, 33, 72, 37, width=2.5)
    pen.box(INK, 31, 28, 44, 32, radius=2)
    pen.oval(INK, 42, 57, 50, 65)


def _books(backdrop: str, turn: int, pen: Pen) -> None:
    pen.box(backdrop, 0, 0, 100, 100)
    spines = ("#dd5145", "#1f3d5c", "#f5b731", "#7c9c6b", "#5468d4", "#b45f2e")
    for place in range(6):
        left, top = 20 + 10 * place, 22 + (place + turn) * 7 % 15
        pen.box(spines[(place + turn) % 6], left, top, left + 9, 60, radius=1)
        pen.box(backdrop, left + 2, top + 5, left + 7, top + 7)
    pen.box("#c9975b", 15, 52, 85, 82, radius=2)
    pen.box("#8c6234", 41, 59, 59, 64, radius=2.5)


class Ware(NamedTuple):
    since: float
    title: str
    price: int
    town: str
    picture: Drawing
    text: str = ""
    cut: tuple[float, int] | None = None  # when its price falls, and to what

    def ad(self, number: int, start: float, moment: float) -> Ad:
        price = self.cut[1] if self.cut and moment >= self.cut[0] else self.price
        return Ad(number, self.title, price, self.text, self.town, None, None, f"u{number}", posted=start + self.since)


BLUE, RED, GREEN, GOLD, GREY = (
    partial(_bike, *colours)
    for colours in (
        ("#e8ecf9", "#5468d4"),
        ("#fbeee2", "#dd5145"),
        ("#eef3e6", "#4f8a5b"),
        ("#fdf4d9", "#d99a12"),
        ("#e3f1f4", "#6b7686"),
    )
)
SHELF, CRATE, BOX = (partial(_books, colour, turn) for turn, colour in enumerate(("#fdf4d9", "#e3f1f4", "#fbeee2")))
WARES = (
    Ware(-61 * DAY, "Orbea road bike, size M", 420, "Getafe", BLUE, cut=(-2 * DAY, 340)),
    Ware(-62 * DAY, "Orbea road bike, size L", 450, "Leganés", GREY),
    Ware(-63 * DAY, "Orbea Avant road bike, size M", 395, "Alcorcón", GREEN),
    Ware(-64 * DAY, "Orbea road bike, size M, reservado", 380, "Madrid", GOLD),
    Ware(-65 * DAY, "Orbea road bike, size M", 410, "Zaragoza", RED),
    Ware(-66 * DAY, "Road bike frame, for parts", 60, "Móstoles", GREY),
    Ware(-30 * HOUR, "Wanted: Orbea road bike", 300, "Madrid", GREEN),
    Ware(-20 * HOUR, "Saddle for Orbea road bike", 25, "Getafe", GOLD),
    Ware(-5 * HOUR, "Orbea road bike, size M", 290, "Madrid", RED, "New chain and tyres."),
    Ware(-61 * DAY, "Lote 2 libros de cocina", 4, "Madrid", CRATE),
    Ware(-62 * DAY, "Lote 45 libros de novela negra", 12, "Coslada", SHELF),
    Ware(-26 * HOUR, "Lote de libros por mudanza", 0, "Alcobendas", BOX, "4 cajas, para recoger."),
)
WATCHERS: dict[str, dict[str, object]] = {
    "Road bike": {
        "queries": ["road bike"],
        "settings": {"origin_location": "Madrid", "price_ceiling": 450, "currency": "EUR", "exclude": ["for parts"]},
    },
    "Boxes of books": {"pack": "books_bulk", "queries": ["lote libros"]},
}


async def set_up(stage: Stage) -> None:
    path = stage.daemon.parts.environment.data_dir / FILE_NAME
    others = {key: {"enabled": False} for key in registry_from(b"").listed if key != Wallapop.key}
    path.write_text(yaml.safe_dump({"sources": others}), encoding="utf-8")
    _FleaMarket(stage)
    for number, ware in enumerate(WARES):
        stage.serve_picture(Ad(number, ware.title).image, ware.picture)
    changes = {ware.since + HOUR / 2 for ware in WARES if ware.since > stage.moment}
    changes |= {ware.cut[0] for ware in WARES if ware.cut}
    for name, config in WATCHERS.items():
        created = await stage.call(
            CreateWatcherRequest, name=name, mode="secondhand", config=config | {"sources": [Wallapop.key]}
        )
        for moment in (-3 * DAY, *changes):
            stage.at(moment, partial(stage.call, RunWatcherRequest, watcher_id=created.detail.watcher.id))


class _FleaMarket(Wallapop):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage.web)
        self._stage = stage

    def found_by(self, request: web.Request) -> list[Ad]:
        wanted, moment = set(words(request.query["keywords"])), self._stage.moment
        start = round(self._stage.clock() - moment)
        ads = (ware.ad(number, start, moment) for number, ware in enumerate(WARES) if ware.since <= moment)
        self.ads = sorted(ads, key=lambda ad: -ad.posted)
        return [ad for ad in self.ads if wanted <= set(words(ad.title))]
