"""Pages that a person has open in their own browser.

Such a page may be signed in, and then holds a name, an address or an order. It is read in the worker and dropped: it
is not stored, logged or shown to a language model, and the reading loses every quotation from it.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from tantalus import worker
from tantalus.alerts.recorder import Recorder
from tantalus.core import twins, watchers
from tantalus.core.page_loader import LoadedPage
from tantalus.core.witnessing import record_witnessed
from tantalus.domain.clock import MINUTE, Clock
from tantalus.domain.errors import InvalidError, TooLargeError
from tantalus.domain.links import link_key, shared_link
from tantalus.domain.offers import Obstacle, Offer, PageKind, Reading, Tier
from tantalus.domain.text import fold
from tantalus.domain.urls import site_of
from tantalus.domain.watching import Watch
from tantalus.fetch.values import MAX_BODY_BYTES, Page
from tantalus.read.recipe import Recipe, Response, read_by
from tantalus.rules.variants import ANY, is_same_variant
from tantalus.store import corrections, people, target_keys, targets
from tantalus.store.database import Store, Tx
from tantalus.words import Phrase

# A tab can stay open for days, and would pass yesterday's price off as today's.
FRESH_FOR_S = 10 * MINUTE
_HEADERS = {"content-type": "text/html; charset=utf-8"}


@dataclass(frozen=True, slots=True)
class Visit:
    url: str
    html: bytes = field(repr=False)
    age_s: float
    device: str


@dataclass(frozen=True, slots=True)
class VisitReading:
    offer: Offer | None
    watches: Sequence[Watch]
    recorded: bool = False
    problem: str = ""


@dataclass(frozen=True, slots=True)
class Visits:
    store: Store
    recorder: Recorder
    clock: Clock

    async def is_watched(self, url: str) -> bool:
        return any(map(_is_running, await self.store.read(target_keys.at_link, shared_link(url))))

    async def read(self, visit: Visit) -> VisitReading:
        return await self.store.write(self._record, visit, await _look_at(visit, self.store))

    async def watch(self, visit: Visit, below: str | None) -> VisitReading:
        return await self.store.write(self._watch, visit, await _look_at(visit, self.store), below)

    def _watch(self, tx: Tx, visit: Visit, look: LoadedPage, below: str | None) -> VisitReading:
        offer, known = _product_in(look.reading), _callers(tx, _watches_of(tx, look))
        if same := next((watch for watch in known if _follows(watch, offer)), None):
            watchers.watch_again(tx, self.recorder, same, below, {}, self.clock())
        elif offer is None:
            raise InvalidError(_why_no_product(look.reading))
        else:
            # Another size is another watch. The address need not say which the person has picked.
            is_picked = known or (visit.age_s > FRESH_FOR_S and look.reading.variants)
            variant = (offer.variant or offer.variant_id) if is_picked else ""
            watchers.watch_url(tx, self.recorder, look.page.url, below, variant, {}, self.clock(), drops_to_digest=True)
        return self._record(tx, visit, look)

    def _record(self, tx: Tx, visit: Visit, look: LoadedPage) -> VisitReading:
        offer, known, now = _product_in(look.reading), _watches_of(tx, look), self.clock()
        running = [watch for watch in known if _is_running(watch)]
        recorded, problem = False, ""
        if offer is None:
            problem = _why_no_product(look.reading)
        elif known and not running:
            problem = Phrase("extension.paused")
        elif running and visit.age_s > FRESH_FOR_S:
            problem = Phrase("extension.old_page")
        elif running:
            witness = Phrase("extension.seen_in_browser", device=visit.device)
            checks = [
                record_witnessed(tx, self.recorder, watch, _as_at(watch, look), witness, now) for watch in running
            ]
            recorded = any(check.ok for check in checks)
            problem = "" if recorded else checks[0].error
        after = (targets.get(tx, watch.target.id) for watch in _callers(tx, known))
        return VisitReading(offer, [watch for watch in after if _follows(watch, offer)], recorded, problem)


async def _look_at(visit: Visit, store: Store) -> LoadedPage:
    if len(visit.html) > MAX_BODY_BYTES:
        raise TooLargeError(Phrase("extension.too_large", mb=MAX_BODY_BYTES // 2**20))
    url = shared_link(visit.url)
    correction = await store.read(corrections.of_site, site_of(url))
    try:
        reading = await worker.run(read_by, Recipe(correction), Response(visit.html, url, 200, _HEADERS))
    except worker.LimitError as error:
        raise InvalidError(Phrase("page.unreadable", reason=error.reason)) from None
    offers, variants = (tuple(map(_unquoted, each)) for each in (reading.offers, reading.variants))
    reading = replace(reading, offers=offers, variants=variants)
    return LoadedPage(Page(url, 200, b"", tier=Tier.BROWSER), reading, correction=correction)


def _as_at(watch: Watch, look: LoadedPage) -> LoadedPage:
    """The person came by another link to the same product, which is no redirect."""
    return replace(look, page=replace(look.page, url=watch.target.url))


def _unquoted(offer: Offer) -> Offer:
    """The words beside a price can be "Deliver to Ana", and a link can hold a session."""
    return replace(offer, evidence=(), url="")


def _product_in(reading: Reading) -> Offer | None:
    return next(iter(reading.offers), None) if reading.page_kind is PageKind.PRODUCT else None


def _why_no_product(reading: Reading) -> Phrase:
    if reading.obstacle in (Obstacle.CHALLENGE, Obstacle.QUEUE, Obstacle.LOGIN):
        return Phrase("extension.challenge")
    return Phrase("extension.a_list" if reading.page_kind is PageKind.LISTING else "extension.no_product")


def _watches_of(tx: Tx, look: LoadedPage) -> list[Watch]:
    """Several products can claim one canonical address, so a watch at another link must have the same name too."""
    url, offer = look.page.url, _product_in(look.reading)
    return [
        watch
        for watch in twins.shown_by(tx, url, look.reading)
        if link_key(watch.target.url) == link_key(url)
        or (offer and watch.target.site == site_of(url) and watch.target.last_title == offer.title)
    ]


def _callers(tx: Tx, watches: Sequence[Watch]) -> list[Watch]:
    """Another person's watch takes the reading too, but does not make the page one that the caller watches."""
    return [watch for watch in watches if people.is_callers(tx, watch.watcher.id)]


def _follows(watch: Watch, shown: Offer | None) -> bool:
    """Whether it is of the size or colour on the screen. The others are read from the page all the same."""
    target = watch.target
    if not (shown and shown.variant) or fold(target.variant) == ANY:
        return True
    if target.last_variant:
        return target.last_variant == shown.variant
    return not target.variant or target.variant == shown.variant_id or is_same_variant(target.variant, shown.variant)


def _is_running(watch: Watch) -> bool:
    return watch.target.next_check_ts is not None
