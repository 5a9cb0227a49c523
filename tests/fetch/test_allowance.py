"""A shop that allows only so many requests an hour."""

import random
from collections import Counter

import pytest
from aiohttp import web

from tantalus.domain.clock import DAY, HOUR, MINUTE
from tantalus.fetch.allowance import Allowance
from tests.support.pages import product_page


def ask_for_days(days, refuses):
    """Asks as the lanes do, as often as the gap and the allowance let. Returns the times of answers and refusals."""
    allowance, now, answers, refusals = Allowance("shop.example", 0), 0, [], []
    while (now := now + 20) < days * DAY:
        if not allowance.is_spent(now):
            allowance.ask(now)
            if refuses(now, answers):
                allowance.refuse(now, now + 15 * MINUTE)
                refusals.append(now)
                now += 15 * MINUTE
            else:
                answers.append(now)
    return answers, refusals


@pytest.mark.parametrize(
    "refuses",
    [
        pytest.param(
            lambda now, answers: len(answers) >= 60 and answers[-60] // HOUR == now // HOUR, id="by the clock"
        ),
        pytest.param(lambda now, answers: len(answers) >= 60 and answers[-60] > now - HOUR, id="in any hour"),
    ],
)
def test_most_of_the_allowance_is_used_and_refusals_become_rare(refuses):
    answers, refusals = ask_for_days(5, refuses)
    assert len(answers) > 0.85 * 60 * 24 * 5
    assert len([each for each in refusals if each > DAY]) <= 4 * 12


def test_refusals_at_random_do_not_slow_a_site_to_a_halt():
    chance = random.Random(1)
    answers, _ = ask_for_days(10, lambda now, answers: chance.random() < 0.05)
    assert len([each for each in answers if each > 5 * DAY]) > 5 * 24 * 20


def test_a_limit_that_was_lifted_is_forgotten():
    answers, _ = ask_for_days(3, lambda now, answers: now < DAY and len(answers) >= 60 and answers[-60] > now - HOUR)
    assert len([each for each in answers if each > 2 * DAY]) > 24 * 175


async def watch_a_shop(world, count, allows):
    reads = Counter()

    async def page(request):
        if not allows():
            return web.Response(status=429)
        reads[request.path] += 1
        return web.Response(text=product_page(), content_type="text/html")

    urls = [f"https://shop.example/p/{number}" for number in range(count)]
    for url in urls:
        world.web.serve(url, page)
    await world.call("watcher_create", name="Kettles", mode="availability", targets=urls)
    return reads


async def test_its_pages_take_turns_and_the_household_is_told_their_pace_once(world):
    asked = Counter()

    def ten_an_hour():
        asked[world.now // HOUR] += 1
        return asked[world.now // HOUR] <= 10

    reads = await watch_a_shop(world, 30, ten_an_hour)
    for _ in range(12 * 4):
        await world.advance(15 * MINUTE)
    assert (len(reads), min(reads.values()), max(reads.values())) == (30, 3, 4)
    assert world.inbox.titles == ["Checked less often: shop.example"]
    assert "each is read about once every 3 hours" in world.inbox.messages[0]["message"]

    await world.restart()
    [host] = (await world.call("scheduler_status"))["hosts"]
    assert host["gap_s"] > 5 * MINUTE


async def test_the_count_of_a_slowed_shops_pages_leaves_out_a_present(world):
    asked = Counter()

    def ten_an_hour():
        asked[world.now // HOUR] += 1
        return asked[world.now // HOUR] <= 10

    for name in ("Ana", "Luis"):
        await world.call("person_add", name=name)
    await watch_a_shop(world, 30, ten_an_hour)
    present = {"person": "Luis", "present_for": ["Ana"], "targets": ["https://shop.example/scarf"]}
    await world.call("watcher_create", name="Scarf", mode="availability", **present)
    for _ in range(3 * 4):
        await world.advance(15 * MINUTE)
    [told] = world.inbox.messages
    assert ("30" in told["message"], "31" in told["message"]) == (True, False)


async def test_a_shop_that_only_asks_to_wait_is_one_outage(world):
    start = world.now
    await watch_a_shop(world, 12, lambda: not start + HOUR < world.now < start + 10 * HOUR)
    for _ in range(9 * 2):
        await world.advance(30 * MINUTE)
    assert world.inbox.titles == ["Cannot be watched: shop.example"]
    for _ in range(4):
        await world.advance(30 * MINUTE)
    assert world.inbox.titles[1:] == ["Being watched again: shop.example"]
