import json

import pytest

from tantalus.features.family import budgets
from tests.family.stories import restock, set_via, sold_out
from tests.support.pages import product_page
from tests.support.world import KETTLE

STATUS = {"categories": [{"category": "Casa", "left": 1}, {"category": "Menú", "budget": 100, "left": 60.5}]}
LEDGER = "/api/apps/ledger/call"


@pytest.mark.parametrize(
    "result", [STATUS, json.dumps(STATUS), {"content": [{"type": "text", "text": json.dumps(STATUS)}]}]
)
async def test_each_form_of_ledgers_answer_is_read_whatever_the_case_and_accents(result):
    balance = await budgets.read_balance(result, "MENU")
    assert (balance.line("es"), balance.line("en")) == ("quedan 60,50\xa0€ en Menú", "€60.50 left in Menú")


async def test_an_overspent_budget_says_so_in_its_currency():
    result = {"currency": "USD", "categories": [{"category": "Fun", "left": -5}]}
    assert (await budgets.read_balance(result, "fun")).line("en") == "$5.00 over budget in Fun"


@pytest.mark.parametrize(
    "result",
    [None, "no", [], {"content": []}, {"categories": []}]
    + [{"categories": [{"category": "Fun", "left": left}]} for left in (None, "lots", float("nan"), 1e300)],
)
async def test_an_answer_without_the_amount_gives_no_line(result):
    assert await budgets.read_balance(result, "Fun") is None


async def test_the_line_goes_before_the_link_and_ledger_is_asked_once_in_ten_minutes(home):
    home.hub.tools["ledger", "budget_status"] = STATUS
    await set_via(home, "own")
    await sold_out(home, budget_category="menu")
    await restock(home)
    assert home.inbox.messages[0]["message"].splitlines()[-2:] == ["€60.50 left in Menú", KETTLE]
    assert len(home.hub.visits_to(home.hub.url + LEDGER)) == 1
    home.hub.is_up = False
    await home.show(product_page("30.00"))
    assert "left in" not in home.inbox.messages[1]["message"]


async def test_delivery_does_not_ask_ledger_and_a_silent_ledger_fails_nothing(home, monkeypatch):
    monkeypatch.setattr(budgets, "HUB_TIMEOUT_S", 0.2)
    home.hub.tools["ledger", "budget_status"] = STATUS
    home.hub.hanging.add(LEDGER)
    await sold_out(home, budget_category="menu")
    await restock(home)
    assert "left in" not in home.hub.told[0]["body"]
    home.now += 3600
    asked = len(home.hub.visits_to(home.hub.url + LEDGER))
    await home.call("channel_set", name="tablet", url=home.inbox.url)
    await set_via(home, "own")
    await home.call("event_notify", event_id=(await home.events())[0]["id"])
    assert (len(home.inbox.messages), len(home.hub.visits_to(home.hub.url + LEDGER))) == (2, asked)
