"""Several watchers on one page."""

from tests.ladder.shops import shirt_page
from tests.support.pages import IN, OUT, product_page

SHIRT = "https://shop.example/p/shirt"


async def test_two_watchers_on_one_page_make_one_message_with_the_limit_that_was_met(world):
    for limit in (30, 50):
        await world.watch(product_page("60.00", OUT), price_threshold=limit)
    await world.show(product_page("45.00"))
    [message] = world.inbox.messages
    assert (await world.raised()).count("RESTOCK") == 2
    assert ("€50" in message["message"], "€30" in message["message"]) == (True, False)


async def test_two_sizes_of_one_page_are_both_named_in_their_message(world):
    def shirts(state):
        return shirt_page((1, "Small", "30.00", state), (2, "Large", "35.00", state))

    for size in ("Small", "Large"):
        await world.watch(shirts(OUT), SHIRT, variant=size)
    await world.show(shirts(IN), SHIRT)
    [message] = world.inbox.messages
    assert all(word in message["message"] for word in ("Small", "€30", "Large", "€35"))
