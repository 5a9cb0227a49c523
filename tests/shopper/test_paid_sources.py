"""Apify and the Creators API, against stand-ins that repeat the keys in their errors."""

import asyncio
import json
import logging
from urllib.parse import parse_qs

import pytest
from aiohttp import web as http
from yarl import URL

from tantalus.domain.clock import HOUR
from tantalus.features.shopper.sources import apify, creators
from tests.shopper.shop import ids, open_amazon, ranked, skipped
from tests.support.world import eventually

KEY, ACCESS = "key-that-must-not-leak", "access-that-must-not-leak"
LOGIN = creators.TOKEN_ADDRESSES["3.2"]


@pytest.fixture(autouse=True)
async def no_key_leaks(world, caplog, monkeypatch):
    caplog.set_level(logging.DEBUG)
    replies, call = [], world.call

    async def recorded(tool, /, **arguments):
        replies.append(await call(tool, **arguments))
        return replies[-1]

    monkeypatch.setattr(world, "call", recorded)
    yield
    for tool in ("notify_status", "config_export", "runs_list"):
        await world.call(tool)
    logged = [record.getMessage() for record in caplog.get_records("call")]
    assert "must-not-leak" not in json.dumps([replies, logged])


def crawled(asin, title, price, **more):
    return {"asin": asin, "title": title, "price": {"value": price, "currency": "€"}, "url": "https://x.example"} | more


CRAWLED = [
    crawled("B0APIFY001", "microSD 512 GB A2 U3", 20, inStock=False),
    crawled("B0APIFY002", "microSD 256 GB U1", 15.5),
    crawled("B0APIFY003", "microSD 256 GB", 17.5, inStock=True, seller={"name": "Amazon"}, features=["A2 V30"]),
    crawled("B0APIFY003", "microSD 256 GB", 17.5, inStock=True),
    {"asin": "B0APIFY004", "title": "microSD 128 GB", "inStock": True, "price": None},
    {"error": "no_results_found", "errorDescription": KEY},
]


@pytest.fixture
async def with_apify(world):
    await world.call("secret_set", name="APIFY_TOKEN", value=KEY)


@pytest.mark.usefixtures("with_apify")
async def test_apify_makes_one_capped_run_for_the_whole_sweep(world, web):
    web.serve(apify.ADDRESS, json.dumps(CRAWLED), 201)
    await world.call("settings_set", values={"shopper.apify.max_cents": "5"})
    task = await ranked(world, "micro sd", sweep=["1tb"])
    [run] = web.visits
    assert (run.headers["Authorization"], URL(run.path).query["maxTotalChargeUsd"]) == (f"Bearer {KEY}", "0.05")
    body = json.loads(run.body)
    assert body["categoryOrProductUrls"] == [
        {"url": f"https://www.amazon.es/s?k=micro+sd{end}"} for end in ("", "+1tb")
    ]
    assert (body["maxItemsPerStartUrl"], body["proxyCountry"]) == (5, "ES")
    [winner] = task["top"]
    assert (winner["link"], winner["card_tier"], winner["refund_tier"]) == (
        "https://www.amazon.es/dp/B0APIFY003",
        "fast",
        2,
    )
    assert (task["state"], ids(task["shortlist"]), task["currency"]) == ("partial", ["B0APIFY002"], "EUR")
    assert skipped(task) == {"B0APIFY001": "unavailable", "B0APIFY004": "no_price"}


@pytest.mark.usefixtures("with_apify")
async def test_a_failed_apify_run_is_explained_and_never_repeated(world, web):
    refusal = json.dumps({"error": {"type": "x", "message": f"bad token {KEY}"}})
    cases = [
        (401, refusal, "failed", "check APIFY_TOKEN"),
        (402, refusal, "failed", "wants payment"),
        (408, refusal, "failed", "may still be charged"),
        (429, refusal, "blocked", "limiting"),
        (500, refusal, "failed", "HTTP 500"),
        (201, "[]", "blocked", "returned nothing"),
        (201, f"<html>{KEY}", "failed", "no list"),
        (201, json.dumps([{"error": "invalid_input", "errorDescription": KEY}]), "failed", "could not read 1"),
    ]
    for runs, (status, body, state, told) in enumerate(cases, 1):
        web.serve(apify.ADDRESS, body, status)
        task = await ranked(world, "micro sd")
        assert (task["state"], len(web.visits)) == (state, runs)
        assert told in task["problems"][0]


@pytest.mark.usefixtures("with_apify")
async def test_an_apify_run_that_a_restart_cut_off_is_not_bought_again(world, web):
    web.serve(apify.ADDRESS, lambda _: asyncio.sleep(60))
    task = await world.call("shop_start", query="micro sd", background=True)
    await eventually(lambda: web.visits)
    await world.restart()
    task = await world.call("shop_rank", task_id=task["task_id"])
    assert (task["state"], len(web.visits)) == ("failed", 1)
    assert "may have been charged" in task["problems"][0]


@pytest.mark.usefixtures("with_apify")
async def test_a_task_can_ask_for_the_free_pages(world, web):
    open_amazon(web)
    assert (await ranked(world, "micro sd", source="pages"))["state"] == "complete"
    assert web.visits_to(apify.ADDRESS) == []


def item(asin, title, price=None, stock="IN_STOCK"):
    money = {"money": {"amount": price, "currency": "EUR"}}
    listing = {
        "isBuyBoxWinner": True,
        "availability": {"type": stock},
        "merchantInfo": {"name": "Shop"},
        "price": money,
    }
    page = f"https://www.amazon.es/dp/{asin}?tag=home-21"
    offers = {"offersV2": {"listings": [listing]}} if price else {}
    return {"asin": asin, "detailPageURL": page, "itemInfo": {"title": {"displayValue": title}}} | offers


ITEMS = [
    item("B0CREATOR1", "Arroz 10 kg"),
    item("B0CREATOR2", "Arroz 10 kg", 9, "OUT_OF_STOCK"),
    item("B0CREATOR3", "Arroz 5 kg", 8.5, "INSTOCKSCARCE"),
]


@pytest.fixture
async def with_creators(world, web):
    await world.call("secret_set", name="CREATORS_ID", value="client")
    await world.call("secret_set", name="CREATORS_SECRET", value=KEY)
    await world.call("settings_set", values={"shopper.creators.tag": "home-21"})
    for address in creators.TOKEN_ADDRESSES.values():
        web.serve(address, json.dumps({"access_token": ACCESS, "expires_in": 3600}))
    web.serve(creators.ADDRESS, json.dumps({"searchResult": {"items": ITEMS}}))


@pytest.mark.usefixtures("with_creators")
async def test_creators_keeps_its_token_for_an_hour_and_its_data_out_of_watches(world, web):
    task = await ranked(world, "arroz")
    assert (task["state"], task["top"][0]["link"]) == ("complete", "https://www.amazon.es/dp/B0CREATOR3")
    assert skipped(task) == {"B0CREATOR1": "unavailable", "B0CREATOR2": "unavailable"}
    [login], [search, *others] = web.visits_to(LOGIN), web.visits_to(creators.ADDRESS)
    assert json.loads(login.body) == {
        "grant_type": "client_credentials",
        "client_id": "client",
        "client_secret": KEY,
        "scope": "creatorsapi::default",
    }
    assert (search.headers["Authorization"], search.headers["x-marketplace"]) == (f"Bearer {ACCESS}", "www.amazon.es")
    assert (json.loads(search.body)["partnerTag"], len(web.visits)) == ("home-21", 2 + len(others))

    assert (task["suggested_limit"], "no price watching" in task["warnings"][0]) == (None, True)
    assert "forbid" in (await world.refusal("shop_watch", task_id=task["task_id"], below=1)).text
    assert (await world.call("watcher_list"))["watchers"] == []
    await world.advance(HOUR)
    await ranked(world, "arroz")
    assert len(web.visits_to(LOGIN)) == 2


@pytest.mark.usefixtures("with_creators")
async def test_a_legacy_credential_posts_a_form_and_names_its_version(world, web):
    await world.call("settings_set", values={"shopper.creators.version": "2.2"})
    await ranked(world, "arroz")
    login, search, *_ = web.visits
    assert (login.host, parse_qs(login.body.decode())["scope"]) == (
        "creatorsapi.auth.eu-south-2.amazoncognito.com",
        ["creatorsapi/default"],
    )
    assert search.headers["Authorization"] == f"Bearer {ACCESS}, Version 2.2"


@pytest.mark.usefixtures("with_creators")
async def test_an_expired_token_is_renewed_once(world, web):
    answers = [http.Response(status=401)]
    web.serve(
        creators.ADDRESS, lambda _: answers.pop() if answers else http.json_response({"searchResult": {"items": ITEMS}})
    )
    assert ((await ranked(world, "arroz"))["state"], len(web.visits_to(LOGIN))) == ("complete", 2)


@pytest.mark.usefixtures("with_creators")
async def test_creators_errors_are_explained_and_end_the_sweep(world, web):
    refusal = json.dumps({"type": "X", "message": f"{KEY} {ACCESS}"})
    for address, status, state, calls, told in (
        (creators.ADDRESS, 400, "failed", 1, "shopper.creators.tag"),
        (creators.ADDRESS, 403, "blocked", 1, "10 qualifying sales"),
        (creators.ADDRESS, 429, "blocked", 2, "limiting"),
        (creators.ADDRESS, 200, "failed", 1, "no search result"),
        (creators.ADDRESS, 401, "failed", 2, "shopper.creators.version"),
        (LOGIN, 400, "failed", 1, "check CREATORS_ID"),
    ):
        web.visits.clear()
        web.serve(address, refusal, status)
        task = await world.call("shop_start", query="arroz")
        assert (task["state"], len(web.visits_to(address))) == (state, calls)
        assert told in task["problems"][0]
