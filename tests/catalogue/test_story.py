"""A week at two stores, against an API that misbehaves in each way that the real one is known to."""

from unittest.mock import ANY

from aiohttp import web

from tantalus.domain.clock import DAY
from tantalus.features.catalogue.demo.depot import Depot, Product, filler, products_of
from tests.catalogue.scene import next_run, status, titles, walks, watch

LEAD = "This is a lead: check before you go, as the store may not have it or may charge another price."


async def test_a_week_at_two_stores_sends_exactly_these_messages(world):
    drill, saw = Product("300000001", "M18 FUEL Drill"), Product("300000002", "M18 Circular Saw", 299.0)
    light = Product("300000003", "M12 Work Light", 80.0, clearance={"8425": 20.0})
    unpriced = Product("300000004", "M18 Sander", None, quantity={"2619": None})
    depot = Depot(world.web, [drill, light, unpriced, *filler(50), saw, Product("300000005", "Tape Measure")])

    def untidy(variables, answer):
        """The first page is short and holds a null, and the second repeats one of its products."""
        if variables["navParam"] and variables["startIndex"] == 0:
            products_of(answer)[23:] = [None]
        if variables["startIndex"] == 24:
            products_of(answer).append(drill.at(variables["storeId"]))

    depot.fault = untidy
    await watch(world, ["2619", "8425"], product_lines=["M12", "M18"])
    assert await next_run(world, 0) == [
        (
            "First look: Tools",
            "Products at Home Depot: 53. Deals: 1.\n"
            "• Milwaukee M12 Work Light: $20.00 at Riverside (8425) (usually $80.00, −75%)\n"
            f"{LEAD}\nFrom now on you are told of what changes.",
        )
    ]
    assert await walks(world) == ["complete", "complete"]
    assert await next_run(world, 4 * DAY) == []

    # The drill's clearance is read at one store, and then the shop refuses.
    drill.clearance, drill.quantity, saw.price = {"2619": 100.0, "8425": 120.0}, {"2619": 4, "8425": 1}, 199.0
    depot.fault = lambda variables, answer: variables["startIndex"] == 24 and web.Response(status=206)
    assert await next_run(world) == [
        (
            "$100.00 · Milwaukee M18 FUEL Drill · Clearance lead",
            "$100.00 at Midtown (2619) (usually $199.00, −50%)\n"
            "Midtown (2619): $100.00 on clearance, $199.00 online, 4 on the shelf\n"
            "Riverside (8425): $120.00 on clearance, $199.00 online, 1 on the shelf\n"
            f"{LEAD}\nhttps://www.homedepot.com/p/300000001",
        ),
        ("Cannot be watched: Tools", ANY),
    ]
    assert "Home Depot refuses our requests (HTTP 206)" in (await status(world))["watcher"]["last_error"]
    assert await walks(world) == ["truncated", "truncated"]

    # The cooldown outlives a restart, and the walks go on from the page that was refused.
    await world.restart()
    depot.asked.clear()
    depot.fault = untidy
    assert not (await world.call("watcher_run", watcher_id="w1"))["result"]["ok"]
    assert depot.asked == []
    assert (await status(world))["cooldown_until_ts"] == world.now + 3600
    assert await next_run(world) == [
        (
            "$199.00 · Milwaukee M18 Circular Saw · Price drop",
            "$199.00 at Home Depot (was $299.00, −33%)\n"
            "Midtown (2619): $199.00, 3 on the shelf\nRiverside (8425): $199.00, 3 on the shelf\n"
            "https://www.homedepot.com/p/300000002",
        ),
        ("Being watched again: Tools", "Tools can be read again."),
    ]
    assert depot.starts("2619") == depot.starts("8425") == [24, 48]

    # Data that comes with errors is not believed.
    saw.price = 19.0
    depot.fault = lambda _, answer: answer.update(errors=[{"message": "Pricing timed out"}])
    assert await next_run(world) == []
    assert (await status(world))["watcher"]["last_error"] == "Home Depot answered with an error: Pricing timed out"
    assert await walks(world) == ["not_tried", "not_tried"]

    def renamed(variables, answer):
        for product in products_of(answer):
            product["priceInfo"] = product.pop("pricing")

    depot.fault = renamed
    assert await next_run(world) == [
        (
            "Cannot be watched: Tools",
            "We cannot read Tools: Home Depot has changed its API: its answers lack prices",
        )
    ]
    assert await next_run(world) == []

    saw.price, depot.fault = 199.0, untidy
    # It is the second outage in two days, so the shop must now be readable for a day.
    assert [await titles(world) for _ in range(4)] == [[], [], [], ["Being watched again: Tools"]]
    history = (await world.call("catalogue_item_get", item_id="i1"))["history"]
    assert [(each["store_id"], each.get("clearance_price"), each["quantity"]) for each in history] == [
        ("2619", None, 3),
        ("8425", None, 3),
        ("2619", 100, 4),
        ("8425", 120, 1),
    ]


async def test_a_clearance_in_spanish(world):
    drill = Product("1", "Drill", quantity={"8425": 0})
    Depot(world.web, [drill])
    await watch(world, ["2619", "8425"])
    await world.call("settings_set", values={"notify.language": "es"})
    drill.clearance["2619"] = 99.5
    title, text = (await next_run(world))[-1]
    assert title == "99,50\xa0US$ · Milwaukee Drill · Posible liquidación"
    assert text.replace("\xa0", " ").splitlines()[:3] == [
        "99,50 US$ en Midtown (2619) (normalmente 199,00 US$, −50 %)",
        "Midtown (2619): 99,50 US$ en liquidación, 199,00 US$ online, 3 en tienda",
        "Riverside (8425): 199,00 US$, sin stock en tienda",
    ]
