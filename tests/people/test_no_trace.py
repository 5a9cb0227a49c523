"""Walks every RPC and route as the person whom the presents are for, so that a new one cannot forget."""

import json
import re
from contextlib import aclosing

import pytest
from aiohttp import web
from google.protobuf import text_format

from tantalus.contract.codec import from_json
from tantalus.contract.descriptors import rpcs
from tantalus.domain.errors import TantalusError
from tantalus.store.schema import Id, metadata
from tests.app.test_pictures import PICTURE, drawn, get
from tests.contract.samples import SAMPLES
from tests.mail.mails import campaign, imported, scan
from tests.promises.kinds import KINDS, Mail, Radar, watching
from tests.radar.scene import TINS, Scene, etb, tin
from tests.shopper.shop import with_a_shop
from tests.support.pages import product_page
from tests.support.world import eventually


class Cards(Radar):
    name = "Trading cards"  # which no ready-made watcher mentions


PRESENTS = [Cards if kind is Radar else kind for kind in KINDS if kind is not Mail]  # mail has its own test below
SHOPS = ("shop.example", "maker.example", "carrefour.example", "Oldie")
TRACES = re.compile("|".join(map(re.escape, (*(kind.name for kind in PRESENTS), *SHOPS))))
HER_OWN_PAGE = "https://cups.example/p/mug"  # a sample's address is a present's, and whoever names a page may read it
# What the whole process has used. It names nothing, and changes with every call.
SHARED_COUNTERS = re.compile(r"^process_.*", re.MULTILINE)


@pytest.fixture
async def presents(world, ana, luis, monkeypatch):
    """One of each kind of watcher, each with an alert. Gives the id of every watcher, and of rows of each table."""
    call = world.call

    async def as_luis(tool, /, **arguments):
        wrapped = {"present_for": ["Ana"]} if tool == "watcher_create" else {}
        return await call(tool, token=luis.token, **arguments, **wrapped)

    with monkeypatch.context() as patch:
        patch.setattr(world, "call", as_luis)
        async with watching(world, PRESENTS) as kinds:
            for kind in kinds:
                kind.happen()
    for seconds in (9 * 3600, 120):
        await world.advance(seconds)
    assert all(kind.thing in json.dumps(luis.inbox.messages) for kind in kinds if not kind.is_reversible)
    assert ana.inbox.messages == world.inbox.messages == []

    def ids(tx):
        tables = [each for each in metadata.sorted_tables if "id" in each.c and isinstance(each.c.id.type, Id)]
        rows = {each.name: tx.scalars(each.select().with_only_columns(each.c.id)).all() for each in tables}
        del rows["people"], rows["tokens"], rows["walks"]  # a walk's id looks like a token's, which would be revoked
        return sorted({*rows["watchers"], *(found[-1] for found in rows.values() if found)})

    return await world.daemon.parts.store.read(ids)


def requests_for(rpc, ids):
    """An empty one and, if it takes any id, one for each of these in all such fields."""
    yield rpc.request()
    fields = [each for each in rpc.request.DESCRIPTOR.fields if re.search(r"(^|_)ids?$", each.name)]
    if fields := [each for each in fields if each.type == each.TYPE_STRING]:
        for id_ in ids:
            named = {each.name: [id_] if each.is_repeated else id_ for each in fields}
            sample = SAMPLES[rpc.tool.name] if rpc.tool else {}
            yield from_json(rpc.request, sample | ({"url": HER_OWN_PAGE} if "url" in sample else {}) | named)


async def answer(world, rpc, request, token):
    dispatcher = world.daemon.dispatcher
    try:
        if not rpc.streams:
            return text_format.MessageToString(await dispatcher.call(rpc, request, token))
        async with aclosing(dispatcher.stream(rpc, request, token)) as replies:
            return str(await anext(replies))
    except TantalusError as error:
        return f"{error.code} {error.message} {error.hint}"


async def walk(world, ids, token, *, reading):
    answers = {}
    for rpc in (each for each in rpcs() if (each.scope == "read") is reading):
        for number, request in enumerate(requests_for(rpc, ids)):
            answers[rpc.name, number] = await answer(world, rpc, request, token)
    return answers


async def visit_routes(world, routes, token, calendar_key):
    answers = {}
    for route in routes:
        path = re.sub(r"\{.*?\}", calendar_key, route)
        async with world.http.get(world.url + path, headers={"Authorization": f"Bearer {token}"}) as reply:
            answers[route] = SHARED_COUNTERS.sub("", await reply.text(errors="replace"))
    return answers


@pytest.fixture(autouse=True)
def routes(monkeypatch):
    """Every address that answers a GET. The others are the RPCs' doors, and pairing."""
    found, add_routes = set(), web.Application.add_routes

    def note(app, given):
        given = list(given)
        found.update(each.path for each in given if each.method == "GET")
        return add_routes(app, given)

    monkeypatch.setattr(web.Application, "add_routes", note)
    return found


@pytest.mark.timeout(300)
async def test_no_rpc_or_route_shows_a_present_or_answers_otherwise_without_it(world, ana, luis, presents, routes):
    shared = await world.new_token("admin")
    world.web.serve(HER_OWN_PAGE, product_page(name="Cup"))
    seen_by_luis = str(await walk(world, presents, luis.token, reading=True))
    assert len(set(TRACES.findall(seen_by_luis))) == len(PRESENTS) + len(SHOPS)
    assert {"/metrics", "/calendar/{key}.ics"} <= routes

    assert (await ana.call("runs_list"))["runs"] == []
    assert "tantalus_runs_total 0.0" in (await visit_routes(world, ["/metrics"], ana.token, ""))["/metrics"]

    exported = await luis.call("config_export")
    for token in (ana.token, shared):
        answers = await walk(world, presents, token, reading=False)
        assert {key: text for key, text in answers.items() if TRACES.search(text)} == {}
    assert (await luis.call("config_export"))["watchers"][: len(PRESENTS)] == exported["watchers"]
    assert ana.inbox.messages == world.inbox.messages == []
    calendar_key = re.search(r"calendar/(.+)\.ics", (await world.rpc("FamilyService/CreateCalendarLink"))["url"])[1]

    async def all_that_she_can_read():
        found = await visit_routes(world, routes - {"/metrics"}, world.token, calendar_key)  # as the hub
        for name, token in (("hers", ana.token), ("shared", shared)):
            answers = await walk(world, presents, token, reading=True)
            answers |= await visit_routes(world, routes, token, calendar_key)
            found |= {(name, key): re.sub(r'cursor: "\d+"', "", text) for key, text in answers.items()}
        return found

    await world.rpc("AppService/MarkRead", token=ana.token)  # or the first walk would be her first visit
    await world.rpc("AppService/MarkRead", token=shared)
    before = await all_that_she_can_read()
    assert {key: text for key, text in before.items() if TRACES.search(text)} == {}
    for watcher_id in (each for each in presents if each.startswith("w")):
        await luis.call("watcher_delete", id=watcher_id, confirm=True)
    after = await all_that_she_can_read()
    changed = {
        key: {*text.splitlines()} ^ {*after[key].splitlines()} for key, text in before.items() if text != after[key]
    }
    assert not changed, str(changed)


async def test_a_stream_from_the_beginning_passes_over_a_present(world, ana, luis):
    for person, name, more in ((luis, "Scarf", {"present_for": ["Ana"]}), (ana, "Mug", {})):
        world.web.serve(f"https://shop.example/{name}", product_page("10.00", name=name))
        await person.watch(f"https://shop.example/{name}", below="20", **more)
    [rpc] = [each for each in rpcs() if each.name == "StreamEvents"]
    async with aclosing(world.daemon.dispatcher.stream(rpc, rpc.request(cursor="0"), ana.token)) as replies:
        assert [(await anext(replies)).event.title for _ in range(2)] == ["", "Mug"]


async def test_a_sale_mail_tells_each_person_and_shows_no_match_with_a_present(world, ana, luis):
    async def wish(person, name, terms, **more):
        config = {"product": {"terms": terms}}
        created = await person.call("watcher_create", name=name, mode="availability", config=config, **more)
        return created["id"]

    await imported(world, campaign("Moss Kingdom"), campaign("Tide Runner", subject="Sea games: up to -50%"))
    await wish(luis, "For her birthday", ["moss", "kingdom"], present_for=["Ana"])
    later = await wish(luis, "For Christmas", ["tide", "runner"])
    await wish(ana, "Hers", ["tide", "runner"])
    await scan(world, rematch_only=True)
    await world.advance()
    assert len((await luis.call("events_list"))["events"]) == 3
    assert "Moss" in str(luis.inbox.messages)
    assert [("Tide" in str(each.messages), "Moss" in str(each.messages)) for each in (ana.inbox, world.inbox)] == [
        (True, False)
    ] * 2

    await luis.call("watcher_present_set", watcher_id=later, present_for=["Ana"])
    shown = (await ana.call("mail_deals"))["deals"]
    assert shown
    assert [each for each in shown if each["matched"] or each.get("event_id")] == []


async def test_the_radar_tells_her_nothing_of_the_pages_that_only_a_present_needs(world, ana, luis):
    scene = Scene(world)
    scene.market.stock += [etb("Carrefour"), tin("Carrefour")]
    scene.rewrite = lambda url, page: "Closed" if TINS in url else page
    for person, word, more in ((ana, "entrenador", {}), (luis, "lata", {"present_for": ["Ana"]})):
        config = {"product": {"terms": [word], "must": [word]}, "radar": {"enabled": True, "chains": ["Carrefour"]}}
        await person.call("watcher_create", name=word, mode="availability", config=config, **more)
    for _ in range(4):
        await world.advance(3600)

    async def shown(person):
        return [await person.call(tool) for tool in ("radar_run", "radar_status", "runs_list", "events_list")]

    his, hers = await shown(luis), await shown(ana)
    assert [(each[0]["result"]["watchers"], bool(each[0]["result"]["errors"])) for each in (his, hers)] == [
        (2, True),
        (1, False),
    ]
    assert (bool(his[1]["radar"]["warnings"]), hers[1]["radar"]["warnings"]) == (True, [])
    assert all(run["ok"] and "1 watcher" in run["summary"] for run in hers[2]["runs"])
    assert hers[3]["events"] == ana.inbox.messages == []


async def test_a_persons_comparisons_are_their_own(world, ana, luis):
    await with_a_shop(world, {})
    await luis.call("shop_start", query="micro sd")
    assert ["micro sd" in str(await each.call("shop_list")) for each in (luis, ana, world)] == [True, False, False]


async def test_a_kept_picture_of_a_present_is_refused_like_any_unknown_one(world, ana, luis):
    world.web.serve(PICTURE, drawn())
    world.web.serve("https://shop.example/scarf", product_page(facts={"image": PICTURE}))
    await luis.watch("https://shop.example/scarf", present_for=["Ana"])
    await eventually(lambda: _is_served(world, luis.token))
    hers = (await world.rpc("SystemService/CreateToken", token=ana.token, name="x", scope="SCOPE_READ"))["secret"]
    assert await get(world, token=hers) == await get(world, f"{PICTURE}?another", hers)


async def _is_served(world, token):
    return (await get(world, token=token))[0] == 200
