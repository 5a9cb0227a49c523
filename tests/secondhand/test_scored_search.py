import pytest

from tantalus.features.secondhand.demo.markets import Ad, Wallapop
from tests.support.markets import Olx


async def test_a_search_ranks_by_score_from_madrid_and_stores_nothing(world, web):
    Wallapop(web, [Ad(1, "Casco"), Ad(2, "Bici", reserved=True, shipping=True), Ad(3, "Bici roja", price=75)])
    found = await world.call("secondhand_search", query="bici", msrp="100 €", limit=2)
    best = found["results"][0]
    assert [each["title"] for each in found["results"]] == ["Bici roja", "Casco"]
    assert (best["location"], best["distance_km"], found["origin_location"]) == ("Getafe", 12.5, "Madrid")
    assert sum(signal["points"] for signal in best["signals"]) == best["score"] == 6 + 3 + 8 + 2 + 3
    assert (await world.call("listings_list", relevant_only=False))["listings"] == []


async def test_a_blocked_source_is_named_and_the_others_answer(world, web):
    Wallapop(web).fault = "403"
    Olx(web, [Ad(number, "Rower Kross", price=100 * number) for number in range(1, 7)])
    found = await world.call("secondhand_search", query="rower", source="wallapop, OLX", language="es")
    first = found["results"][0]
    assert "Wallapop" in found["error"]
    assert (first["distance_km"], first["comparison"]) == (None, {"median": 400, "count": 5, "percent": -50})
    assert [each["price"] for each in found["results"] if "warning" in each] == [100]
    assert first["reason"].startswith("Por debajo del precio habitual (−50%); Tiene lo que buscas")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"query": "  "}, "query: "),
        ({"source": "bazaar"}, "source: 'bazaar'"),
        ({"pack": "../generic"}, "pack: there is no pack"),
        ({"origin_location": "Madriz"}, "origin_location: no town"),
        ({"max_price": "cheap"}, "max_price: 'cheap' is not a price"),
    ],
)
async def test_a_mistake_is_named_by_its_argument(world, arguments, cause):
    assert (await world.refusal("secondhand_search", **{"query": "bici"} | arguments)).text.startswith(cause)
