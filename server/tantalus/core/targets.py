"""Adding and changing targets. Each function is one step of a transaction."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any

from tantalus.alerts.recorder import Recorder
from tantalus.core import health, pricing
from tantalus.domain.errors import InvalidError, Issue
from tantalus.domain.events import EventStatus
from tantalus.domain.labels import with_variant
from tantalus.domain.links import link_key, shared_link
from tantalus.domain.offers import Availability
from tantalus.domain.sections import PRICE_KEYS, Priced, validated
from tantalus.domain.shop_apis import AUTO_ADAPTER, HTML_ADAPTER, api_at
from tantalus.domain.text import fold, one_line
from tantalus.domain.units import Size
from tantalus.domain.watching import MAX_NAME_LENGTH, Memory, Start, Target, Watch, Watcher
from tantalus.rules.sellers import yielding_to_the_watcher
from tantalus.rules.variants import ANY, follows, follows_another, is_same_variant, to_carry_over
from tantalus.store import events, messages, readings, target_keys, targets, watchers
from tantalus.store import health as stored_health
from tantalus.store.database import Tx
from tantalus.text.quantities import read_quantities
from tantalus.words import Phrase

Changes = Mapping[str, Any]  # Target's own field names; prices as they were typed
_CHANGED = "The target was changed before it was confirmed"
_CODES = ("sku", "ean")
_WHICH_OFFER = ("variant", *_CODES)
_CLEARED = {"sku": "", "ean": "", "variant": "", "store_ids": ()}


def add(
    tx: Tx,
    watcher: Watcher,
    url: str,
    settings: Changes,
    now: float,
    *,
    start: Start = Start.QUIET,
    is_hand_picked: bool = False,
    carried_variant: str = "",
) -> Target:
    """`url` is one that `address_for` returned, and that the watcher does not follow yet."""
    if watcher.has_no_pages:
        problem = f"a watcher in the mode {watcher.mode} searches by itself and has no targets"
        raise InvalidError.of(Issue("watcher_id", problem), hint="Add the page to a watcher in the mode availability.")
    due = now if watcher.enabled else None
    target = Target(
        watcher_id=watcher.id,
        url=url,
        created_ts=now,
        memory=Memory(start, is_hand_picked=is_hand_picked, carried_variant=carried_variant),
        next_check_ts=due,
    )
    target = _with_settings(target, settings)
    _require_fitting_adapter(target)
    target = targets.add(tx, replace(target, next_check_ts=None) if target.paused else target)
    target_keys.keep(tx, target)
    return target


def address_for(tx: Tx, watcher_id: str, link: str) -> str:
    """The address at which another watcher reads the link's page, if one does, so that they share fetches and news."""
    watches = target_keys.at_link(tx, link)
    if any(each.watcher.id == watcher_id for each in watches):
        return link
    is_the_same = (each.target for each in watches if link_key(each.target.url) == link_key(link))
    return next((each.url for each in is_the_same if each.last_reading_ts and not each.last_error), link)


def better_link(known: Target, link: str) -> str | None:
    """A second form of a link takes the place of one that has never worked."""
    return link if known.last_reading_ts is None and known.last_error else None


def add_or_update(tx: Tx, recorder: Recorder, watcher_id: str, url: str, settings: Changes, now: float) -> Watch:
    watcher, address = watchers.get(tx, watcher_id), shared_link(url)
    if known := followed(tx, watcher_id, address, settings):
        return update(tx, recorder, known.id, settings, url=better_link(known, address), now=now)
    carried = "" if "variant" in settings else carried_variant(tx, watcher_id, address)
    if carried == ANY:
        settings, carried = {**settings, "variant": ANY}, ""
    address = address_for(tx, watcher_id, address)
    added = add(tx, watcher, address, settings, now, is_hand_picked=True, carried_variant=carried)
    return Watch(_named_for_its_variants(tx, watcher, _pages_of(tx, watcher_id), added), added)


def carried_variant(tx: Tx, watcher_id: str, url: str) -> str:
    """A watcher that has a search page holds many products, and one's size says nothing of the next."""
    others = _pages_of(tx, watcher_id)
    return "" if any(each.memory.is_list for each in others) else to_carry_over(others, url)


def _named_for_its_variants(tx: Tx, watcher: Watcher, before: Sequence[Target], changed: Target) -> Watcher:
    """The name "Boot (42)" becomes "Boot (43)" when its only page does, and "Boot" when it follows both.

    A name that a person gave stays.
    """
    for target in before:
        variant = changed.variant
        is_another = follows_another(target, variant) and not is_same_variant(variant, target.last_variant)
        if is_another and target.last_title and watcher.name == with_variant(target.last_title, target.last_variant):
            is_alone = [each.id for each in before] == [changed.id] and fold(variant) != ANY
            name = with_variant(target.last_title, variant if is_alone else "")
            watchers.save(tx, watcher := replace(watcher, name=one_line(name, MAX_NAME_LENGTH)))
    return watcher


def _pages_of(tx: Tx, watcher_id: str) -> list[Target]:
    return [each.target for each in targets.of_watcher(tx, watcher_id)]


def update(
    tx: Tx,
    recorder: Recorder,
    target_id: str,
    settings: Changes,
    *,
    url: str | None = None,
    paused: bool | None = None,
    clear: Collection[str] = (),
    now: float,
) -> Watch:
    before = targets.get(tx, target_id)
    unset: Changes = {name: _CLEARED.get(name) for name in clear if name != "size"}
    target = _with_settings(replace(before.target, **unset), {"size": "", **settings} if "size" in clear else settings)
    if "seller_policy" in settings:
        target = replace(target, memory=replace(target.memory, admitted_by_itself=False))
    if paused is not None:
        target = replace(target, paused=paused)
    if url not in (None, target.url) and (address := shared_link(url or "")) != target.url:
        other = followed(tx, target.watcher_id, address, {name: getattr(target, name) for name in _WHICH_OFFER})
        if other and other.id != target.id:
            raise InvalidError.of(Issue("url", Phrase("link.followed")))
        target = replace(target, url=address)
        target_keys.keep(tx, target)
    if (target.url, target.variant) != (before.target.url, before.target.variant):
        _require_new_variant(tx, target)
    _require_fitting_adapter(target)
    # Naming the variant that it follows already keeps its history. Clearing it lets go of the page's choice too.
    is_renamed = target.variant and follows(before.target, target.variant)
    was = replace(before.target, variant=target.variant) if is_renamed else before.target
    if _subject(target) != _subject(was) or "variant" in clear:
        target = _starting_afresh(tx, recorder, target, now)
    elif target.store_ids != before.target.store_ids and target.memory.start is Start.DONE:
        target = _without_pending(tx, recorder, target, _CHANGED)
        target = replace(target, memory=replace(target.memory, start=Start.QUIET))  # other shelves are no restock
    watcher = before.watcher
    if target.variant != before.target.variant:
        watcher = _named_for_its_variants(tx, watcher, _pages_of(tx, watcher.id), target)
    return rescheduled(tx, recorder, Watch(watcher, target), before, now)


def rescheduled(tx: Tx, recorder: Recorder, watch: Watch, before: Watch, now: float) -> Watch:
    """Saves a target after it or its watcher changed, with the due time that follows from that."""
    target = pricing.priced(tx, Watch(watch.watcher, yielding_to_the_watcher(watch, before)), now)
    if target.paused or not watch.watcher.enabled:
        target = replace(_without_pending(tx, recorder, target, "Paused before it was confirmed"), next_check_ts=None)
        health.pause(tx, stored_health.of_target(tx, target.id))
    elif target.next_check_ts is None:
        target = replace(target, next_check_ts=now)
    elif watch.interval_s < before.interval_s and not target.blocked:
        target = replace(
            target, next_check_ts=min(target.next_check_ts, (target.last_check_ts or now) + watch.interval_s)
        )
    targets.save(tx, target)
    return Watch(watch.watcher, target)


def delete(tx: Tx, target_id: str) -> None:
    targets.delete(tx, target_id)
    messages.delete_empty(tx)


def followed(tx: Tx, watcher_id: str, url: str, settings: Changes | None = None) -> Target | None:
    """The watcher's target for that page and variant. Under another form of the link, its codes must agree too."""
    settings = settings or {}
    variant, codes = settings.get("variant", ""), {name: settings[name] for name in _CODES if settings.get(name)}
    own = [watch.target for watch in target_keys.at_link(tx, url) if watch.watcher.id == watcher_id]
    for target in sorted(own, key=lambda each: (each.url != url, not follows(each, variant))):
        has_codes = all(fold(getattr(target, name)) == fold(value) for name, value in codes.items())
        is_alike = has_codes and (not variant or follows(target, variant))
        if is_alike or (target.url == url and not follows_another(target, variant)):
            return target
    return None


def _require_new_variant(tx: Tx, target: Target) -> None:
    for other in targets.others_at(tx, target):
        is_same = follows(other, target.variant) if target.variant else not other.variant
        if other.watcher_id == target.watcher_id and is_same:
            raise InvalidError.of(Issue("variant", Phrase("link.variant_followed")))


def _with_settings(target: Target, settings: Changes) -> Target:
    changes: dict[str, Any] = {
        name: tuple(value) if isinstance(value, list) else value for name, value in settings.items()
    }
    if "variant" in changes:
        changes["variant"] = one_line(changes["variant"])
    if "size" in changes:
        changes["size"] = one_line(changes["size"])
        changes["last_size"] = _typed_size(changes["size"]) if changes["size"] else {}
    if typed := {name: changes[name] for name in PRICE_KEYS if name in changes}:
        prices = validated(Priced, typed)
        changes |= {name: getattr(prices, name) for name in typed}
        changes.setdefault("limit_currency", prices.currency or target.last_currency)
    return replace(target, **changes)


def _typed_size(typed: str) -> Size:
    if size := read_quantities(typed, is_size=True).size:
        return size
    raise InvalidError.of(Issue("size", Phrase("invalid.size", typed=repr(typed))))


def _require_fitting_adapter(target: Target) -> None:
    api = api_at(target.url)
    fitting = api.adapter if api else HTML_ADAPTER
    if target.adapter not in (AUTO_ADAPTER, fitting):
        problem = Phrase("link.wrong_adapter", chosen=target.adapter, url=target.url, fitting=fitting)
        raise InvalidError.of(Issue("adapter", problem), hint=Phrase("link.wrong_adapter_hint"))


def _subject(target: Target) -> tuple[object, ...]:
    """What a target looks at. When that changes, comparing with earlier readings would raise false news."""
    return target.url, target.sku, target.ean, target.variant, target.adapter


def _starting_afresh(tx: Tx, recorder: Recorder, target: Target, now: float) -> Target:
    readings.forget(tx, target.id)
    health.pause(tx, stored_health.of_target(tx, target.id))
    return replace(
        _without_pending(tx, recorder, target, _CHANGED),
        memory=Memory(history_from=None),
        source_level=1,
        last_state=Availability.UNKNOWN,
        last_price=None,
        last_variant="",
        last_size=target.last_size if target.size else {},
        last_warning="",
        last_seller="",
        guessed=(),
        last_confidence=0,
        last_reading_ts=None,
        last_witness="",
        last_error="",
        blocked=False,
        fail_count=0,
        next_check_ts=now,
    )


def _without_pending(tx: Tx, recorder: Recorder, target: Target, reason: str) -> Target:
    if target.confirming:
        for event in events.page(tx, target_id=target.id, statuses=[EventStatus.PENDING], limit=None):
            recorder.dismiss(tx, event.id, reason)
    return replace(target, confirming=False)
