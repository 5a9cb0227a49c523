"""Wishing, and answering a wish. Each function is one step of a transaction, for the person who is the viewer.

To claim a wish is to make a present of it: a watcher of the claimer's own, hidden from the wisher. Its limit, its
alerts and its purchase are then as secret as any present's, and the wisher's watcher does not change at all.
"""

from tantalus.alerts.recorder import Recorder
from tantalus.core import discarding
from tantalus.core import targets as target_changes
from tantalus.core import watchers as changes
from tantalus.domain.errors import InvalidError
from tantalus.domain.export_file import TargetEntry
from tantalus.domain.people import viewer
from tantalus.domain.watching import Target, Watcher
from tantalus.store import people, targets, watchers, wishes, wishlist_items
from tantalus.store.database import Tx
from tantalus.words import Phrase

_WISHERS_OWN = ("channels", "source_ref", "status", "bought")
_OF_THE_PAGE = (TargetEntry.model_fields.keys() & Target.__dataclass_fields__.keys()) - {"url"}
_TARGET_SETTINGS = (*_OF_THE_PAGE, "limit_currency", "last_title", "last_image")


def wish_for(tx: Tx, watcher_id: str, *, withdraw: bool = False) -> None:
    """To wish for a shop's wishlist page is to wish for its items."""
    watcher, me = discarding.kept_watcher(tx, watcher_id), _me()
    if wishes.wisher_of(tx, watcher.id) not in (None, me):
        raise InvalidError(Phrase("wishes.anothers"), hint=Phrase("wishes.add_your_own"))
    for each in watchers.by_ids(tx, [watcher.id, *wishlist_items.watchers_from(tx, watcher.id)]):
        if not withdraw:
            wishes.add(tx, each, me)
        elif wishes.wisher_of(tx, each) == me:
            wishes.remove(tx, each)


def is_anothers(tx: Tx, watcher_id: str) -> bool:
    me = viewer.get().person_id
    return me is not None and wishes.wisher_of(tx, watcher_id) not in (None, me)


def claim(tx: Tx, watcher_id: str, now: float) -> Watcher:
    """The viewer's present, which is made if there is none yet."""
    wish, wisher = discarding.kept_watcher(tx, watcher_id), _wisher(tx, watcher_id)
    if present_id := _own_present(tx, wish.id):
        return watchers.get(tx, present_id)
    config = {key: value for key, value in wish.config.document().items() if key not in _WISHERS_OWN}
    settings = {name: getattr(wish, name) for name in ("name", "mode", "interval_min", "discovery_interval_h", "notes")}
    present = changes.create(tx, settings | {"config": config}, [], now)
    running = (each.target for each in targets.of_watcher(tx, wish.id) if not each.target.paused)
    for target in {(each.url, each.followed_variant): each for each in running}.values():
        own = {name: value for name in _TARGET_SETTINGS if (value := getattr(target, name))}
        target_changes.add(tx, present, target.url, own | {"variant": target.followed_variant}, now)
    wishes.claim(tx, wish.id, present.id)
    people.hide_from(tx, present.id, {wisher, *people.audience(tx, wish.id).present_for})
    return present


def withdraw_claim(tx: Tx, recorder: Recorder, watcher_id: str, now: float) -> str:
    """The id of the present that went to the bin, if there was one."""
    _wisher(tx, watcher_id)
    if present_id := _own_present(tx, watcher_id):
        discarding.discard(tx, recorder, present_id, now)
    return present_id or ""


def _me() -> str:
    me = viewer.get().person_id
    if me is None:
        raise InvalidError(Phrase("wishes.nobody"), hint=Phrase("wishes.say_who"))
    return me


def _wisher(tx: Tx, watcher_id: str) -> str:
    me, wisher = _me(), wishes.wisher_of(tx, watchers.get(tx, watcher_id).id)
    if wisher is None or wisher == me:
        raise InvalidError(Phrase("wishes.not_anothers"))
    return wisher


def _own_present(tx: Tx, wish_id: str) -> str | None:
    """Raises if another person has one. That of a person who has been removed is anyone's to finish."""
    present_id = wishes.present_for(tx, wish_id)
    giver_id = present_id and people.audience(tx, present_id).owner_id
    if giver := next((each for each in people.everyone(tx) if each.id == giver_id != _me()), None):
        raise InvalidError(Phrase("wishes.taken", name=giver.name))
    return present_id
