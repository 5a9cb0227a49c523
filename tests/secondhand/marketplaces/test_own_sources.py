"""A new source needs no code, and a mistake in sources.yaml is reported with its place."""

import asyncio
import codecs
import re
from pathlib import Path

import pytest

from tantalus.domain.errors import TantalusError
from tantalus.features.secondhand.demo.markets import Ad, Wallapop, page
from tantalus.features.secondhand.sources import jobs
from tantalus.features.secondhand.sources.registry import registry_from
from tantalus.features.secondhand.sources.saved import read_saved
from tantalus.worker import Limits
from tests.support.markets import Olx, product_data
from tests.support.process import run
from tests.support.world import NOON

FILE = Path(__file__).with_name("sources.yaml")
TEXT = FILE.read_text("utf-8")
SEARCH = "https://shop.example/search"
RESULTS = page("""<main>
  <div class="product"><a href="/p?item=1"><h2>Lamp <style>h2 {}</style>in <b>box</b></h2></a><p class="price">12,50</p>
    <p class="meta">Date: yesterday 23:30</p><p class="meta">location: Łódź</p></div>
  <div class="product"><a href="/p?item=1"><h2>The same again</h2></a></div>
  <div class="product"><a href="javascript:buy()"><h2>No web address</h2></a></div>
  <div class="product"><a href="/p?item=3"></a></div>
  <div class="product"><a href="/p?item=2"><h2>Broken fake</h2></a><p class="price">£5</p>
    <p class="meta">Date: bumped today</p></div>
  <div class="product"><a href="/p?item=4"><h2>Over max_results</h2></a></div></main>""")


@pytest.fixture
def file(world):
    path = world.environment.data_dir / "sources.yaml"
    path.write_text(TEXT, "utf-8")
    return path


def search(world, site="example-shop", **arguments):
    return world.call("search_marketplace", site=site, **{"query": "old lamp"} | arguments)


async def test_a_source_from_the_file_is_searched_with_its_rules(world, file):
    world.web.serve(f"{SEARCH}?q=old+lamp", RESULTS)
    found = await search(world, sort="relevance")
    lamp, fake = found["listings"]
    assert lamp == {
        "id": "1",
        "site": "example-shop",
        "title": "Lamp in box",
        "price": 12.5,
        "currency": "EUR",
        "location": "Łódź",
        "url": "https://shop.example/p?item=1",
        "posted_date": "2027-02-28T23:30:00+01:00",
        "date_reliable": True,
        "condition": "Used",
        "snippet": None,
        "fetched_at": "2027-03-01T12:00:00Z",
        "flags": ["boxed"],
    }
    assert (fake["currency"], fake["posted_date"], fake["flags"]) == ("GBP", None, ["replica", "damaged"])
    assert not found["sort_applied"]

    world.web.serve(lamp["url"], page(product_data(Ad(1, "Lamp", 99), "PLN") + '<p class="price">11</p>'))
    own = (await world.call("fetch_listing", url=lamp["url"]))["listing"]
    assert (own["id"], own["price"], own["currency"], own["condition"]) == ("1", 11, "EUR", "UsedCondition")


async def test_a_source_from_the_file_has_its_own_walls_and_cooldown(world, file):
    world.web.serve(SEARCH, "", 302, {"Location": "/Sign-In?back=1"})
    world.web.serve("https://shop.example/Sign-In", page("Password"))
    assert (await search(world))["reason"] == "login_wall"
    world.web.serve(SEARCH, page("SLOW DOWN"))
    blocked = await search(world)
    assert (blocked["reason"], blocked["retry_after_seconds"]) == ("challenge_page", 600)


async def test_a_pattern_that_never_ends_fails_that_search_alone(world, file, monkeypatch):
    monkeypatch.setattr(jobs, "LIMITS", Limits(seconds=1))
    file.write_text(TEXT.replace("title: 'main h2'", r"title: {selector: h2, regex: '^((?:\w+\s?)+)$'}"), "utf-8")
    world.web.serve(SEARCH, RESULTS.replace("The same again", "Lámpara de pie de latón con pantalla de lino, nueva!"))
    Wallapop(world.web, [Ad(1, "Lamp")])
    costly, other = (await search(world, "example-shop,wallapop"))["sources"]
    assert (costly["reason"], "more than 1 seconds" in costly["message"], other["count"]) == ("too_costly", True, 1)


async def test_a_copy_of_a_built_in_source_keeps_what_the_copy_cannot_say(world, file):
    Olx(world.web, [Ad(1, "Sofa", padding=True), Ad(2, "Lamp", description="Only in the embedded data")])
    assert [each["snippet"] for each in (await search(world, "olx"))["listings"]] == ["Only in the embedded data"]
    assert (await search(world, "allegro"))["status"] == "disabled"


async def test_an_edit_counts_at_once_and_a_mistake_stops_every_request(world, file):
    market = Wallapop(world.web)
    file.write_text("sources:\n  wallapop: {enabeld: no}\n")
    place = "sources.yaml, line 2, sources.wallapop.enabeld: is not an option; did you mean enabled?"
    assert (await world.refusal("search_marketplace", site="wallapop", query="x")).text == place
    assert (await world.call("health")).items() >= {"status": "error", "message": place}.items()
    file.write_text("sources:\n  wallapop: {enabled: no}\n  vinted-fr:\n")
    assert ((await search(world, "wallapop"))["status"], market.searches) == ("disabled", [])
    assert ["vinted.fr"] in [each["domains"] for each in (await world.call("list_sources"))["sources"]]


@pytest.mark.parametrize(
    ("right", "wrong", "said"),
    [
        ("timezone: Europe/Warsaw", "timezone: Warsaw", "line 8, defaults.timezone: must be a time zone"),
        ("2.5", "2,5", "line 3, defaults.min_delay_seconds: must be a number"),
        ("sources:", "source:", "line 13, source: is not an option; did you mean sources?"),
        ("    name: Przykład\n", "", "line 14, sources.example-shop.name: is missing"),
        ("fetch_mode: http", "parser: bazaar", "line 20, sources.example-shop.parser: must be 'allegro'"),
        ("EUR", "money", "line 21, sources.example-shop.default_currency: must be a currency"),
        ("=(\\d+)", "=(\\d+", "line 25, sources.example-shop.id_pattern: is not a regular expression"),
        ("pattern: box", "patern: box", "line 31, sources.example-shop.flags.0.patern: is not an option"),
        ("{query_plus}", "{q}", "line 34, sources.example-shop.search.url: has {q}"),
        ("price_asc:", "cheap:", "line 35, sources.example-shop.search.sort.cheap: must be 'newest'"),
        ("item: '.product'", "item: '..product'", "line 36, sources.example-shop.search.item: is not a CSS selector"),
        ("item: '.product'", "item: #product", "line 14, sources.example-shop: needs search.item"),
        ("item: '.product'", "item: [data-card]", "line 36, sources.example-shop.search.item: must be text"),
        ("title: 'main h2'", "titel: 'main h2'", "line 40, sources.example-shop.search.fields.titel: must be 'id'"),
        ("attr: href", "atr: href", "line 41, sources.example-shop.search.fields.url.atr: is not an option"),
        ("  allegro:", "  olx:", "line 62, column 3: olx is given twice"),
        ("    notes:", "\tnotes:", "line 28, column 1"),
        ("A shop.", "!!python/object/apply:os.getpid []", "line 28, column 12"),
        (TEXT, "- olx", "line 1: must hold options"),
        (
            TEXT,
            "a0: &a0 {x: y}\n" + "".join(f"a{n + 1}: &a{n + 1} {{<<: [*a{n}, *a{n}]}}\n" for n in range(40)),
            "aliases",
        ),
        (TEXT, "[" * 5000, "nested too deeply"),
        (TEXT, "#" * 2**19, "larger than 256 KB"),
    ],
    ids=lambda value: value[:12],
)
def test_a_mistake_is_reported_with_its_place(right, wrong, said):
    with pytest.raises(TantalusError) as raised:
        registry_from(TEXT.replace(right, wrong, 1).encode())
    assert said in raised.value.message
    in_spanish = raised.value.message.in_language("es")
    assert re.findall(r"line (\d+)", raised.value.message) == re.findall(r"línea (\d+)", in_spanish)
    assert not re.search(r"\b(is|must|has|needs|line|or)\b", in_spanish)


@pytest.mark.slow
async def test_a_file_that_takes_too_much_fails_in_the_worker_and_holds_up_no_other_call(world, file):
    flags = ", ".join(f"{{name: f{number}, pattern: '[\\u0100-\\uffff]{number}'}}" for number in range(4000))
    file.write_text(f"sources:\n  olx: {{flags: [{flags.replace('[', '(?i)[')}]}}\n")
    listing = asyncio.create_task(world.refusal("list_sources"))
    await asyncio.sleep(0.1)
    assert (await world.call("tantalus_status"), listing.done())[1] is False
    assert (await listing).text.startswith("sources.yaml: ")


def test_the_example_in_the_manual_reads_its_page():
    manual = (Path(__file__).parents[3] / "docs/marketplaces.md").read_text("utf-8")
    markup, entry = (manual.split(f"```{kind}\n")[1].partition("```")[0].encode() for kind in ("html", "yaml"))
    [lot] = read_saved(markup, registry_from(entry).find("attic"), "", NOON)
    assert (lot.external_id, lot.price, lot.location, lot.flags) == ("4417", 38, "Ludlow", ("reserved",))
    assert (lot.posted_date, lot.date_reliable) == ("2027-02-26T09:40:00+00:00", True)


def test_the_file_reads_the_same_however_it_was_saved():
    clean = registry_from(TEXT.encode())
    for saved in (
        codecs.BOM_UTF8 + TEXT.replace("\n", " \r\n").encode(),
        TEXT.encode("utf-16"),
        f"---\n{TEXT}".replace("true", "Yes").replace("600", '"600"').replace("[title]", "title").encode(),
        TEXT.replace("condition: {value: Used}", "condition: {<<: {value: Used}}").encode(),
    ):
        assert registry_from(saved) == clean
    with pytest.raises(TantalusError, match="not UTF-8"):
        registry_from(TEXT.encode("cp1250"))
    assert registry_from(b"# Nothing yet\n") == registry_from(b"defaults:\nsources:\n") == registry_from(b"")


@pytest.mark.slow
async def test_the_commands_try_a_saved_page_and_search(world, file, tmp_path):
    (tmp_path / "saved.html").write_text(RESULTS, "utf-8")
    tried = await run("source", "try", "example-shop", "saved.html", "--json", folder=tmp_path)
    assert [each["title"] for each in tried.json["listings"]] == ["Lamp in box", "Broken fake", "Over max_results"]
    (tmp_path / "draft.yaml").write_text(TEXT.replace("main h2", "h3"), "utf-8")
    failed = await run("source", "try", "example-shop", "saved.html", "--file", "draft.yaml", folder=tmp_path)
    assert (failed.code, "matches 6 elements, and search.fields.title finds nothing" in failed.err) == (1, True)

    Wallapop(world.web, [Ad(1, "[red]Lámpara\x1b[2J", 12.5, reserved=True)])
    Olx(world.web).fault = "403"
    found = await run("search", "old", "lamp", "-s", "wallapop,olx", folder=tmp_path)
    assert found.out.splitlines()[-1].split()[:6] == [
        *("wallapop", "[red]Lámpara[2J", "€12.50", "Getafe", "2027-03-01", "reserved")
    ]
    assert (found.code, found.err.strip()) == (
        0,
        "olx: OLX refuses automated visits (HTTP 403); it is left alone for 10 min",
    )
