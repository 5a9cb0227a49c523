"""Whose a watcher is, who follows it, and whom it is a present for. Each function is one transaction."""

from collections.abc import Sequence

from tantalus.core.people import recipients, require_self_or_admin
from tantalus.core.wishlist_pages import items_following
from tantalus.domain.access import Token
from tantalus.domain.errors import InvalidError, Issue
from tantalus.domain.people import Audience
from tantalus.store import people, watchers, wishes
from tantalus.store.database import Tx
from tantalus.words import Phrase


def follow(tx: Tx, caller: Token, watcher_id: str, person: str, *, stop: bool) -> None:
    audience, person_id = _audience(tx, watcher_id), people.id_of(tx, person) or caller.person_id
    if person_id is None:
        raise InvalidError.of(Issue("person", Phrase("people.needs_follower")), hint=Phrase("people.say_who"))
    require_self_or_admin(caller, person_id)
    with items_following(tx, watcher_id):
        if stop:
            people.unfollow(tx, watcher_id, [person_id])
        else:
            _require_in_on_it(audience, person_id)
            people.follow(tx, watcher_id, person_id)


def set_owner(tx: Tx, caller: Token, watcher_id: str, person: str) -> None:
    audience, person_id = _audience(tx, watcher_id), people.id_of(tx, person)
    require_self_or_admin(caller, audience.owner_id)
    _require_in_on_it(audience, person_id)
    with items_following(tx, watcher_id):
        people.set_owner(tx, watcher_id, person_id)


def set_present(tx: Tx, caller: Token, watcher_id: str, names: Sequence[str]) -> None:
    giver_id = _audience(tx, watcher_id).owner_id or caller.person_id
    require_self_or_admin(caller, giver_id)
    ids = recipients(tx, names, giver_id, caller)
    if wishes.wisher_of(tx, watcher_id) in ids:  # it would vanish from their wish list
        raise InvalidError.of(Issue("present_for", Phrase("wishes.would_vanish")), hint=Phrase("wishes.claim_it"))
    with items_following(tx, watcher_id):
        if ids:
            people.set_owner(tx, watcher_id, giver_id)
        people.hide_from(tx, watcher_id, ids)


def _audience(tx: Tx, watcher_id: str) -> Audience:
    return people.audience(tx, watchers.get(tx, watcher_id).id)


def _require_in_on_it(audience: Audience, person_id: str | None) -> None:
    if not audience.may_know(person_id):
        raise InvalidError.of(Issue("person", Phrase("people.would_reveal")))
