"""Adding a link never changes the watch of another size."""

import pytest

from tantalus.rules.variants import is_same_variant
from tests.ladder.shops import shirt_page
from tests.support.pages import IN, OUT
from tests.support.process import Served

SHIRT, OTHER = "https://shop.example/p/shirt", "https://other.example/p/shirt"


def sizes(*names, state=IN):
    return shirt_page(*((number, name, f"4{number}.00", state) for number, name in enumerate(names, 1)), selected=1)


async def followed(world):
    return [(each["last_variant"], each["limit"]) for each in (await world.call("target_list"))["targets"]]


@pytest.mark.parametrize(
    ("one", "other", "is_same"),
    [
        ("42", "EU 42", True),
        ("42", "Black / 42", True),
        ("Talla: 42,5", "42.5", True),
        ("M / Blue", "blue / m", True),
        ("42", "42.5", False),
        ("42", "42 2/3", False),
        ("42", "42½", False),
        ("UK 8", "US 8", False),
        ("Blue", "Light blue", False),
        ("Blue / M", "Red / M", False),
        ("L", "XL", False),
        ("", "M", False),
    ],
)
def test_two_shops_names_for_a_variant(one, other, is_same):
    assert is_same_variant(one, other) == is_same_variant(other, one) == is_same


async def test_a_second_size_of_a_page_is_a_second_target(world):
    world.web.serve(SHIRT, sizes("42", "43", state=OUT))
    first = await world.call("watch_url", url=SHIRT)
    product = first["watcher"]["id"]
    second = await world.call("target_add", watcher_id=product, url=SHIRT, variant="43")
    assert (second["existing"], await followed(world)) == (False, [("42", None), ("43", None)])
    assert (await world.call("watcher_get", watcher_id=product))["name"] == "Linen shirt"
    assert "already" in (await world.refusal("target_update", target_id=second["target"]["id"], variant="42")).text
    assert "already" in (await world.refusal("target_update", target_id=second["target"]["id"], variant="")).text
    again = await world.call("target_add", watcher_id=product, url=SHIRT, variant="42", check_now=False)
    assert (again["existing"], again["target"]["last_price"]) == (True, 41)

    await world.show(shirt_page((1, "42", "41.00", OUT), (2, "43", "42.00", IN), selected=1), SHIRT)
    assert [each["title"] for each in await world.events()] == ["Linen shirt (43)"]
    export = await world.call("config_export")
    await world.call("watcher_delete", id=product, confirm=True)
    await world.call("config_import", data=export)
    await world.advance()
    assert await followed(world) == [("42", None), ("43", None)]


async def test_a_new_shop_follows_the_products_size_or_says_that_it_cannot(world):
    world.web.serve(SHIRT, sizes("41", "42"))
    product = (await world.call("watch_url", url=SHIRT, variant="42"))["watcher"]["id"]

    async def add(url, page):
        world.web.serve(url, page)
        target = (await world.call("target_add", watcher_id=product, url=url))["target"]
        return target["last_variant"], len(target.get("warnings", []))

    assert await add(OTHER, sizes("Red / 40", "Tan / 42", "Red / 42")) == ("Red / 42", 0)
    assert await add("https://third.example/p/shirt?variant=1", sizes("40", "42")) == ("40", 0)
    assert await add("https://fourth.example/p/shirt", sizes("38", "39")) == ("38", 1)


async def test_a_link_alone_means_the_size_that_its_page_shows(world):
    world.web.serve(SHIRT, sizes("S", "M"))
    small = await world.call("watch_url", url=SHIRT, variant="S", below=30)
    await world.call("watcher_update", watcher_id=small["watcher"]["id"], enabled=False)
    again = await world.call("watch_url", url=SHIRT, below=25)
    assert (again["existing"], again["resumed"], await followed(world)) == (True, True, [("S", 25)])

    await world.call("target_update", target_id=small["target"]["id"], variant="M")
    assert (await world.call("watcher_get", watcher_id=small["watcher"]["id"]))["name"] == "Linen shirt (M)"
    await world.advance()
    world.web.serve(SHIRT, "Down", 500)
    assert (await world.call("watch_url", url=SHIRT, below=35))["existing"]
    world.web.serve(SHIRT, sizes("S", "M"))
    added = await world.call("watch_url", url=SHIRT, below=20)
    assert (added["existing"], await followed(world)) == (False, [("M", 35), ("S", 20)])


@pytest.mark.slow
async def test_the_command_adds_sizes_side_by_side_and_says_what_it_resumed(tmp_path, web):
    web.serve(SHIRT, sizes("S", "M", "L"))
    web.serve(OTHER, sizes("XS", "M"))
    async with Served(tmp_path, web) as daemon:
        await daemon.run("add", SHIRT, "--variant", "M", "--below", "35")
        assert "Watching Linen shirt (S)" in (await daemon.run("add", SHIRT, "--below", "20")).out
        assert "It follows M." in (await daemon.run("add", OTHER, "--to", "w1")).out
        await daemon.run("add", SHIRT, "--to", "w1", "--variant", "L")
        assert await followed(daemon) == [("M", 35), ("S", 20), ("M", 35), ("L", 35)]
        await daemon.call("watcher_update", watcher_id="w2", enabled=False)
        assert "It was paused, and is running again." in (await daemon.run("add", SHIRT)).out
