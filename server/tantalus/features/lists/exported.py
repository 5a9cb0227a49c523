"""Wishes, the presents that answer them, and the items of wishlist pages in an export. Lists go with each watcher."""

from tantalus.core import targets as target_changes
from tantalus.core.transfer.parts import Address, Arrival, Departure, Line, Part, Records
from tantalus.domain.export_file import PersonName
from tantalus.domain.sections import Section
from tantalus.store import people, targets, wishes, wishlist_items
from tantalus.store.wishlist_items import Item


class _Wish(Section):
    watcher: int
    person: PersonName
    present: int | None = None


def _wishes(departure: Departure) -> list[_Wish]:
    return [
        _Wish(
            watcher=ref,
            person=departure.names[person_id],
            present=departure.ref(wishes.present_for(departure.tx, each)),
        )
        for each, person_id in reversed(wishes.wishers(departure.tx).items())
        if (ref := departure.ref(each))
    ]


def _take_wishes(arrival: Arrival, given: list[_Wish]) -> None:
    tx = arrival.tx
    for each in given:
        wish_id, present_id = arrival.watcher_ids.get(each.watcher), arrival.watcher_ids.get(each.present)
        if wish_id and not wishes.wisher_of(tx, wish_id) and (person_id := arrival.acting_for(each.person)):
            wishes.add(tx, wish_id, person_id)
        if wish_id and present_id and not (wishes.present_for(tx, wish_id) or wishes.answered_by(tx, present_id)):
            wisher = wishes.wisher_of(tx, wish_id)
            if wisher and not people.audience(tx, present_id).may_know(wisher):  # a claim is hidden with its present
                wishes.claim(tx, wish_id, present_id)


class _Item(Section):
    key: str
    watcher: int | None = None  # None if it was deleted, which it then stays
    list_name: Line
    added_by_the_page: bool = True
    has_left: bool = False


class _Page(Section):
    watcher: int
    page: Address
    items: Records[_Item]


def _pages(departure: Departure) -> list[_Page]:
    items: dict[str, list[_Item]] = {}
    for each in wishlist_items.every(departure.tx):
        items.setdefault(each.target_id, []).append(
            _Item(
                key=each.key,
                watcher=departure.ref(each.watcher_id),
                list_name=each.list_name,
                added_by_the_page=each.is_ours,
                has_left=each.is_gone,
            )
        )
    pages = (targets.get(departure.tx, target_id).target for target_id in items)
    return [
        _Page(watcher=ref, page=page.url, items=items[page.id])
        for page in pages
        if (ref := departure.ref(page.watcher_id))
    ]


def _take_pages(arrival: Arrival, given: list[_Page]) -> None:
    for each in given:
        if page := target_changes.followed(arrival.tx, arrival.watcher_ids.get(each.watcher, ""), each.page):
            known = wishlist_items.of_page(arrival.tx, page.id)
            for item in (item for item in each.items if item.key not in known):
                stored = Item(
                    target_id=page.id,
                    key=item.key,
                    watcher_id=arrival.watcher_ids.get(item.watcher, ""),
                    list_name=item.list_name,
                    is_ours=item.added_by_the_page,
                    missing_since=arrival.now if item.has_left else None,
                    is_gone=item.has_left,
                )
                wishlist_items.save(arrival.tx, stored)


PARTS = (
    Part("wishes", Records[_Wish], _wishes, _take_wishes),
    Part("wishlist_pages", Records[_Page], _pages, _take_pages),
)
