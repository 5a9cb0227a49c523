"""A month of make-believe mail, brought in as files: a few stores' sales, and a good deal of noise."""

import json
from collections.abc import Iterator
from datetime import UTC, datetime
from functools import partial

from tantalus.demo.stage import Stage
from tantalus.domain.clock import DAY, HOUR
from tantalus.features.mail.demo.mails import campaign_html, items_html, mail, way_out
from tantalus.v1.mail_pb2 import ImportMailRequest, SavedMail
from tantalus.v1.system_pb2 import SetSettingsRequest

GAMES, BOOKS = "pixelharbour.example", "inkwell.example"
LIBRARY = [
    {"title": "Lantern Keep", "state": "completed", "ownedPlatforms": ["PC"]},
    {"title": "Tidebound", "state": "backlog"},
]
# An address, how many mails it sent, and how many of them were promotions.
SENDERS = (
    ("hello@news.sneakerloft.example", 41, 41),
    ("deals@flyaway.example", 26, 24),
    ("orders@parcelmart.example", 22, 13),
    ("digest@neighbours.example", 9, 9),
    ("office@school.example", 12, 0),
    ("billing@waterworks.example", 3, 0),
)


async def set_up(stage: Stage) -> None:
    library = stage.daemon.parts.environment.data_dir / "library.json"
    library.write_text(json.dumps({"games": LIBRARY}))
    values = {
        "mail.deals.domains": f"{GAMES},{BOOKS}",
        "mail.deals.wishlist": "The Salt Orchard\nClockwork Garden",
        "mail.deals.gamerhoard_file": str(library),
    }
    await stage.call(SetSettingsRequest, values=values)
    stage.at(-2 * DAY, partial(_bring_the_month, stage))
    stage.at(-5 * HOUR, partial(_bring_a_wishlist_sale, stage))


async def _bring_the_month(stage: Stage) -> None:
    now = stage.clock()
    await _import(
        stage,
        *_noise(now),
        _campaign(GAMES, "Midweek deals for 48H: up to -60%", now - 9 * DAY, "", "Moss & Marrow"),
        _campaign(GAMES, "Indie week: up to -75%", now - DAY, _ends(now + 8 * DAY), "Paper Comet", "Clockwork Garden"),
        _campaign(BOOKS, "Three days of 20% off paperbacks", now - HOUR, _ends(now + 3 * DAY), "A Map of Small Rivers"),
        _campaign(BOOKS, "Outlet: last copies", now - 2 * DAY, "", "The Winter Almanac", "Bread for Beginners"),
    )


async def _bring_a_wishlist_sale(stage: Stage) -> None:
    items = (("Tidebound", 50, 24.99), ("Lantern Keep II", 35, 39.99), ("Lantern Keep", 80, 19.99))
    linked = [
        (
            title,
            f"https://{GAMES}/game/{title.lower().replace(' ', '-')}",
            off,
            f"€{old}",
            f"€{old * (1 - off / 100):.2f}",
        )
        for title, off, old in items
    ]
    subject, html = "3 games on your wishlist are on sale", items_html(linked, _ends(stage.clock() + 4 * DAY))
    await _import(stage, mail(f"wishlist@{GAMES}", subject, html=html, at=stage.clock()))


def _ends(moment: float) -> str:
    return f"The offer ends on {datetime.fromtimestamp(moment, UTC):%Y-%m-%d} at 17:00 UTC."


def _campaign(domain: str, subject: str, sent_ts: float, ends: str, *titles: str) -> bytes:
    html = campaign_html(titles, f"https://{domain}/sale", ends)
    return mail(f"news@{domain}", subject, html=html, at=sent_ts, List_Unsubscribe=way_out(domain))


def _noise(now: float) -> Iterator[bytes]:
    for sender, count, promotions in SENDERS:
        for number in range(count):
            leave = way_out(sender.partition("@")[2]) if number < promotions else None
            yield mail(sender, "Hello", "Hello", at=now - 27 * DAY * number / count, List_Unsubscribe=leave)


async def _import(stage: Stage, *mails: bytes) -> None:
    await stage.daemon.call_as_owner(ImportMailRequest(mails=[SavedMail(content=each) for each in mails]))
