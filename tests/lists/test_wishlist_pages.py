from aiohttp.web import Response

from tantalus.domain.clock import DAY
from tests.ladder.shops import search_page
from tests.people.scene import Member
from tests.support.pages import product_page

WISHLIST = "https://www.amazon.es/hz/wishlist/ls/2ABC"
MORE = "https://www.amazon.es/hz/wishlist/slv/items"
END = '<div id="endOfListMarker"></div>'


def rows(*names):
    return "".join(
        f'<li data-itemId="I{name}"><a id="itemName_I{name}" href="/dp/B{name.upper():0<9}/?coliid=I1">{name}</a>'
        '<span class="a-price"><span class="a-offscreen">20,00 €</span></span></li>'
        for name in names
    )


def serve(web, first, further=None):
    ending = END if further is None else f'<input name="showMoreUrl" value="{MORE}">'
    advert = '<a href="/dp/B0ADVERT00">Recommended</a>'
    page = f'<title>Amazon.es</title><span id="profile-list-name">Reyes</span><ul id="g-items">{rows(*first)}</ul>'
    web.serve(WISHLIST, page + ending + advert)
    web.serve(MORE, rows(*further or ()) + END)


async def on_the_list(caller):
    return [each["name"] for each in (await caller.call("watcher_list", on_list="Reyes"))["watchers"]]


async def test_each_item_is_a_named_product_that_comes_and_goes_with_the_page(world, web):
    web.serve("https://www.amazon.es/dp/BRUG000000", product_page(name="Rug"))
    await world.call("watch_url", url="https://www.amazon.es/dp/BRUG000000")
    serve(web, ["Lamp", "Rug"], ["Vase", "Clock"])
    assert (await world.call("watch_url", url=WISHLIST))["watcher"]["name"] == "Reyes"
    assert await on_the_list(world) == ["Rug", "Lamp", "Vase", "Clock"]

    async def look(times=2):
        for _ in range(times):
            await world.call("watcher_run", watcher_id="w2")
        return await on_the_list(world)

    web.serve(MORE, "Not found", 404)
    assert await look() == ["Rug", "Lamp", "Vase", "Clock"]
    await world.call("watcher_delete", id="w5", confirm=True)
    serve(web, ["Vase", "Clock", "Mug"])
    assert await look(1) == ["Rug", "Lamp", "Vase", "Mug"]
    assert await look(1) == ["Vase", "Mug"]
    assert [each["name"] for each in (await world.call("bin_list"))["watchers"]] == ["Lamp"]

    serve(web, ["Lamp", "Vase", "Clock", "Mug"])
    assert await look(1) == ["Lamp", "Vase", "Mug"]
    serve(web, [])
    assert await look() == ["Lamp", "Vase", "Mug"]
    world.now += DAY
    assert await look(1) == []


async def test_the_items_of_a_present_are_presents_and_those_of_a_wish_are_wishes(world, web):
    ana, luis = [await Member.join(world, name) for name in ("Ana", "Luis")]
    serve(web, ["Lamp"])
    await luis.watch(WISHLIST, present_for=["Ana"])
    await ana.call("wish_set", watcher_id=await ana.watch(WISHLIST))
    serve(web, ["Lamp", "Vase"])
    await world.advance(3600)
    assert (await on_the_list(ana), len(await on_the_list(luis))) == (["Lamp", "Vase"], 4)
    assert [each["name"] for each in (await luis.call("wishes_list"))["wishes"]] == ["Vase", "Lamp"]


async def test_a_short_link_is_followed_past_a_page_of_ideas_and_a_sign_in_page_removes_nothing(world, web):
    short, last = "https://amzn.eu/d/4xYz", f"{MORE}/last"
    web.serve(short, lambda _: Response(status=301, headers={"Location": f"{WISHLIST}?ref_=wl_share"}))
    serve(web, ["Lamp"], [])
    web.serve(
        MORE, f'<li data-itemId="I0"><span id="itemName_I0">Socks</span></li><input name="showMoreUrl" value="{last}">'
    )
    web.serve(last, rows("Vase") + END)
    added = await world.call("watch_url", url=short, lists=["Winter"])
    assert (added["watcher"]["name"], await on_the_list(world)) == ("Reyes", ["Lamp", "Vase"])
    assert (await world.call("lists_list"))["lists"][1] == {"name": "Winter", "watchers": 3}

    assert (await world.call("inspect_url", url=short))["is_wishlist"]
    for old, new in (("reyes", "Kings"), ("Kings", "Reyes")):
        await world.call("list_rename", name=old, new_name=new)
        assert (await world.call("watcher_list"))["watchers"][0]["wishlist"] == new

    web.serve(WISHLIST, lambda _: Response(status=302, headers={"Location": "/ap/signin"}))
    web.serve("https://www.amazon.es/ap/signin", search_page("Echo Dot", "Fire Stick", "Kindle"))
    for _ in range(3):
        world.now += DAY
        await world.call("watcher_run", watcher_id="w1")
    assert await on_the_list(world) == ["Lamp", "Vase"]
    assert (await world.target("t1"))["last_error"]


async def test_items_follow_their_page_when_it_becomes_a_present_and_a_wish_cannot_be_made_one(world, web):
    ana, luis = [await Member.join(world, name) for name in ("Ana", "Luis")]
    serve(web, ["Lamp", "Vase"])
    page = (await world.call("watch_url", url=WISHLIST))["watcher"]["id"]
    await luis.call("watcher_present_set", watcher_id=page, present_for=["Ana"])
    assert (await ana.call("watcher_list"))["watchers"] == []
    await luis.call("watcher_present_set", watcher_id=page)
    assert await on_the_list(ana) == ["Lamp", "Vase"]

    await ana.call("wish_set", watcher_id="w2")
    assert "wish list" in (await luis.refusal("watcher_present_set", watcher_id="w2", present_for=["Ana"])).text
