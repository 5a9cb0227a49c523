"""Finds what a person means by a name, an id or a link."""

from collections.abc import Sequence

from tantalus.domain.errors import InvalidError, Issue, NotFoundError
from tantalus.domain.links import shared_link
from tantalus.domain.people import viewer
from tantalus.domain.text import one_line, words
from tantalus.domain.watching import Watcher
from tantalus.store import people, target_keys, targets, watchers
from tantalus.store.database import Tx
from tantalus.words import Phrase

MAX_CHOICES = 5


def fitting(tx: Tx, said: str) -> list[Watcher]:
    """Those with all of its words in their names, or else in a shop's title. The shortest name comes first."""
    everything = watchers.page(tx)
    if "://" in said:
        ids = {watch.watcher.id for watch in target_keys.at_link(tx, shared_link(said, "product"))}
        return [each for each in everything if each.id in ids]
    wanted = words(said)
    found = [each for each in everything if each.id == said.strip()] or [
        each for each in everything if _has_all(wanted, each.name)
    ]
    if not found:
        ids = {
            watch.watcher.id for watch in targets.where(tx) if _has_all(wanted, f"{watch.watcher.name} {watch.title}")
        }
        found = [each for each in everything if each.id in ids]
    return sorted(found, key=lambda each: len(each.name))


def some(tx: Tx, said: str) -> list[Watcher]:
    if found := fitting(tx, said):
        return _called(said, found) or found
    raise NotFoundError(Phrase("everyday.not_watched", name=one_line(said, 120)), hint=Phrase("everyday.watch_it"))


def one(tx: Tx, said: str) -> Watcher:
    """For a change, which must not fall on a guess."""
    first, *others = found = _own_copy(tx, some(tx, said))
    if others:
        choices = ", ".join(f"{one_line(each.name, 60)} ({each.id})" for each in found[:MAX_CHOICES])
        raise InvalidError.of(Issue("product", Phrase("everyday.several", total=len(found), choices=choices)))
    return first


def _own_copy(tx: Tx, found: list[Watcher]) -> list[Watcher]:
    """Of one thing that several people watch, each means their own."""
    me, audiences = viewer.get().person_id, people.audiences(tx, [each.id for each in found])
    own = [each for each in found if me and audiences[each.id].owner_id == me]
    return own if own and len({each.name for each in found}) == 1 else found


def _called(said: str, found: Sequence[Watcher]) -> list[Watcher]:
    return [each for each in found if words(each.name) == words(said)]


def _has_all(wanted: Sequence[str], text: str) -> bool:
    """A word may be the start of one, but a number must be whole: 15 is not 150."""
    own = words(text)
    return bool(wanted) and all(
        word in own or (word.isalpha() and any(each.startswith(word) for each in own)) for word in wanted
    )
