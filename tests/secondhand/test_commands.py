"""The second-hand commands, against `tantalus serve`."""

import asyncio

import pytest

from tantalus.features.secondhand.demo.markets import Ad, Wallapop
from tests.support.process import Served, run

pytestmark = pytest.mark.slow


async def test_a_search_is_watched_and_its_finds_are_shown(tmp_path, web):
    market = Wallapop(web, [Ad(1, "Bici Orbea", 120), Ad(2, "Bici rota", 20)])
    async with Served(tmp_path, web) as daemon:
        options = ("--near", "Madrid", "--radius", 20, "--max-price", "150 €", "--exclude", "rota")
        watcher = (await daemon.run("watch-search", "bici", *options, "--json")).json
        async with asyncio.timeout(30):
            while not (await daemon.call("listings_list"))["listings"]:
                await asyncio.sleep(0.1)
        shown = (await daemon.run("finds", watcher["id"])).out
        [aside] = (await daemon.run("finds", "--set-aside", "--json")).json["listings"]
        taught = (await daemon.run("teach", aside["id"], "it")).out
    assert "Bici rota: it is among the finds" in taught
    assert ("Bici Orbea" in shown, "Bici rota" in shown) == (True, False)
    assert [float(market.searches[0][key]) for key in ("distance_in_km", "max_sale_price")] == [20, 150]


async def test_watching_a_source_that_is_off_or_lacks_its_keys_says_so_at_once(tmp_path, web):
    Wallapop(web, [])
    config = {"queries": ["bici"], "sources": ["ebay"]}
    async with Served(tmp_path, web) as daemon:
        told = [await daemon.run("watch-search", "bici", "--source", key) for key in ("eBay", "facebook", "wallapop")]
        created = await daemon.call("watcher_create", name="bici", mode="secondhand", config=config)
    assert [each.code for each in told] == [0, 0, 0]
    assert ["EBAY_CLIENT_ID" in told[0].err, "is off" in told[1].err, "is off" in told[2].err] == [True, True, False]
    assert "market.ebay_needs_keys" in [each["code"] for each in created["warning_codes"]]


async def test_a_copied_pack_is_changed_and_tried_whatever_the_terminals_encoding(tmp_path):
    await run("packs", "copy", "books_bulk", "mine", folder=tmp_path)
    path = tmp_path / "data/packs/mine.yaml"
    path.write_text(path.read_text("utf-8").replace("lot: {", "lot: {label_en: Cały zestaw, "), "utf-8")
    arguments = ("packs", "try", "mine", "Lote 40 libros", "--price", "10")
    tried = await run(*arguments, folder=tmp_path, variables={"PYTHONIOENCODING": "ascii"})
    assert "Cały zestaw" in tried.out
    assert tried.out.splitlines()[-1] == "Score 10: it would alert."
