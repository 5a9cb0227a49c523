from dataclasses import replace
from decimal import Decimal

import pytest

from tantalus.domain.offers import Availability, Offer
from tantalus.domain.watching import Target, Watch, Watcher
from tantalus.rules.variants import choose
from tests.ladder.shops import shirt_page
from tests.support.pages import IN, OUT

SHIRT = "https://shop.example/p/shirt"
SMALL, MEDIUM = (11, "S", "30.00", IN), (12, "M", "50.00", IN)


def sold_out(variant):
    return (*variant[:3], OUT)


def at(price, variant):
    return (*variant[:2], price, IN)


def chosen(wanted, *names):
    offers = [Offer(Availability.IN_STOCK, Decimal(10), variant=name) for name in names]
    target = Target(watcher_id="w1", url=SHIRT, created_ts=0, variant=wanted)
    return choose(Watch(Watcher(name="Shirt", created_ts=0), target), offers[0], offers)


@pytest.mark.parametrize(
    ("wanted", "names", "expected"),
    [
        ("m blue", ["Blue / S", "Blue / M", "Red / M"], "Blue / M"),
        ("marron", ["Negro", "Marrón"], "Marrón"),
        ("42", ["Black / 42.5", "Black / 42"], "Black / 42"),
        ("S", ["S+", "S"], "S"),
        ("L", ["Size: XL", "Size: L"], "Size: L"),
    ],
)
def test_a_variant_is_found_by_whole_options(wanted, names, expected):
    assert chosen(wanted, *names).offer.variant == expected


@pytest.mark.parametrize(
    ("shown", "names", "followed"),
    [
        ("M", ["S", "M"], "M"),
        ("Black / M", ["S", "M"], "M"),
        ("Black", ["S", "M"], ""),
        ("Size", ["Size", "Size"], ""),
    ],
)
def test_what_a_page_shows_is_followed_only_if_the_same_page_has_it_next_time(shown, names, followed):
    main, *listed = (Offer(Availability.IN_STOCK, Decimal(10), variant=name) for name in (shown, *names))
    watcher, target = Watcher(name="Shirt", created_ts=0), Target(watcher_id="w1", url=SHIRT, created_ts=0)
    memory = choose(Watch(watcher, target), main, listed).memory
    again = choose(Watch(watcher, replace(target, memory=memory)), main, listed)
    assert (memory.variant_name, again.offer.price) == (followed, 10)


def test_part_of_an_option_is_no_match():
    assert "does not offer" in chosen("blue", "Navy blue", "Red").problem


async def test_only_the_named_variant_alerts_and_the_alert_names_it(world):
    await world.watch(shirt_page(sold_out(SMALL), sold_out(MEDIUM)), SHIRT, variant="m")
    await world.show(shirt_page(SMALL, sold_out(MEDIUM)), SHIRT)
    assert await world.raised() == []
    await world.show(shirt_page(SMALL, MEDIUM), SHIRT)
    [event] = await world.events()
    assert (event["type"], event["price"]) == ("RESTOCK", 50)
    assert "M" in event["title"].replace("(", " ").replace(")", " ").split()


@pytest.mark.parametrize(("url", "settings"), [(SHIRT, {"variant": "M"}), (f"{SHIRT}?variant=12", {})])
async def test_a_variant_that_vanishes_is_not_read_as_another(world, url, settings):
    target_id = await world.watch(shirt_page(SMALL, MEDIUM), url, **settings)
    await world.show(shirt_page(SMALL, (13, "L", "20.00", IN)), url)
    target = await world.target(target_id)
    assert (target["last_price"], target["stale"], await world.raised()) == (50, True, [])
    assert target["last_error"] == 'the page does not offer the variant "M"; it offers S, L'


async def test_the_variant_first_shown_is_followed_when_the_shop_selects_another(world):
    target_id = await world.watch(shirt_page(sold_out(SMALL), MEDIUM, selected=12), SHIRT)
    await world.show(shirt_page(SMALL, MEDIUM, selected=11), SHIRT)
    assert ((await world.target(target_id))["last_price"], await world.raised()) == (50, [])


async def test_where_none_is_selected_another_variants_price_is_no_drop_and_a_true_cut_is(world):
    target_id = await world.watch(shirt_page(sold_out(SMALL), MEDIUM), SHIRT)
    await world.show(shirt_page(SMALL, MEDIUM), SHIRT)
    assert ((await world.target(target_id))["last_price"], await world.raised()) == (30, [])
    await world.show(shirt_page(at("20.00", SMALL), MEDIUM), SHIRT)
    assert [(event["type"], event["old_price"]) for event in await world.events()] == [("PRICE_DROP", 30)]


async def test_an_ambiguous_name_is_refused_and_leaves_nothing(world):
    world.web.serve(SHIRT, shirt_page((1, "Blue / S", "30.00", IN), (2, "Blue / M", "30.00", IN)))
    refusal = await world.refusal("watch_url", url=SHIRT, variant="blue")
    assert "Blue / S, Blue / M" in refusal.text
    assert (await world.call("watcher_list"))["watchers"] == []


async def test_two_variants_of_one_page_are_two_watches_and_survive_an_export(world):
    world.web.serve(SHIRT, shirt_page(SMALL, MEDIUM))
    added = [await world.call("watch_url", url=SHIRT, variant=name) for name in ("S", "M", "m")]
    assert [(each["existing"], each["check"]["price"]) for each in added] == [(False, 30), (False, 50), (True, 50)]
    export = await world.call("config_export")
    for each in added[:2]:
        await world.call("watcher_delete", id=each["watcher"]["id"], confirm=True)
    await world.call("config_import", data=export)
    await world.advance()
    targets = (await world.call("target_list"))["targets"]
    assert [(each["variant"], each["last_price"]) for each in targets] == [("S", 30), ("M", 50)]


async def test_with_any_a_cheaper_variants_return_is_no_drop_and_a_true_cut_is(world):
    target_id = await world.watch(shirt_page(sold_out(SMALL), MEDIUM), SHIRT, variant="any")
    await world.show(shirt_page(SMALL, MEDIUM), SHIRT)
    await world.show(shirt_page(sold_out(SMALL), MEDIUM), SHIRT)
    await world.advance(2 * 86400)
    await world.show(shirt_page(SMALL, MEDIUM), SHIRT)
    assert ((await world.target(target_id))["last_variant"], await world.raised()) == ("S", [])
    await world.show(shirt_page(SMALL, at("28.00", MEDIUM)), SHIRT)
    [event] = await world.events()
    assert (event["type"], event["price"], event["old_price"]) == ("PRICE_DROP", 28, 50)


async def test_with_any_one_variant_in_stock_is_a_restock(world):
    await world.watch(shirt_page(sold_out(SMALL), sold_out(MEDIUM)), SHIRT, variant="any")
    await world.show(shirt_page(sold_out(SMALL), MEDIUM), SHIRT)
    assert await world.raised() == ["RESTOCK"]


async def test_choosing_another_variant_is_a_new_baseline_with_its_own_lowest_price(world):
    target_id = await world.watch(shirt_page(SMALL, MEDIUM), SHIRT, variant="S")
    await world.call("target_update", target_id=target_id, variant="M")
    await world.advance(60)
    await world.show(shirt_page(SMALL, at("40.00", MEDIUM)), SHIRT)
    [event] = await world.events()
    assert (event["old_price"], event["data"]["lowest_ever"]) == (50, 50)
    assert (await world.target(target_id))["min_price"] == 40


async def test_inspection_lists_the_variants(world):
    world.web.serve(SHIRT, shirt_page(SMALL, sold_out(MEDIUM)))
    variants = (await world.call("inspect_url", url=SHIRT))["variants"]
    assert [(each["variant"], each["availability"]) for each in variants] == [("S", "IN_STOCK"), ("M", "OUT_OF_STOCK")]
