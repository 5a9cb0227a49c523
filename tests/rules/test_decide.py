"""The rules on offers that are given as values."""

from dataclasses import replace
from datetime import date
from decimal import Decimal

import pytest

from tantalus.domain.config import WatcherConfig
from tantalus.domain.offers import Availability, Offer, StockBasis
from tantalus.domain.watching import Memory, Start, Target, Watch, Watcher
from tantalus.rules import cadence
from tantalus.rules.decide import decide, dedupe_key
from tantalus.rules.sighting import sight

IN_STOCK = Offer(Availability.IN_STOCK, Decimal(40), "EUR", stock_basis=StockBasis.CONTROL)
RESELLER = replace(IN_STOCK, seller="Bargain Barn", seller_is_retailer=False)


def watch_after(state, policies=None, **target):
    watcher = Watcher(name="Kettle", created_ts=0, config=WatcherConfig(policies=policies or {}))
    memory = Memory(Start.DONE, state, currency="EUR", reference=Decimal(40))
    return Watch(
        watcher, Target(id="t1", watcher_id="w1", url="https://shop.example/p", created_ts=0, memory=memory, **target)
    )


def outcome(watch, offer):
    decision = decide(watch, sight(watch, offer), pending=[], recent=[], now=0)
    return [(event.type, event.status) for event in decision.events]


@pytest.mark.parametrize(
    ("basis", "price", "confidence"),
    [
        (StockBasis.CONTROL, 40, 85),
        (StockBasis.BUY_BOX, 40, 85),
        (StockBasis.STRUCTURED, 40, 85),
        (StockBasis.BUY_BOX, None, 75),
        (StockBasis.HINT, 40, 55),
    ],
)
def test_stated_stock_earns_what_a_buy_control_does(basis, price, confidence):
    offer = replace(IN_STOCK, stock_basis=basis, price=price and Decimal(price))
    assert sight(watch_after(Availability.OUT_OF_STOCK), offer).confidence == confidence


@pytest.mark.parametrize(
    ("policies", "state", "confidence"),
    [
        ({"seller": "retail_only"}, "MARKETPLACE_ONLY", 50),
        ({"seller": "retail_plus_marketplace"}, "IN_STOCK", 85),
        ({"seller": "any_below", "price_ceiling": 40}, "IN_STOCK", 85),
        ({"seller": "any_below", "price_ceiling": 39}, "MARKETPLACE_ONLY", 50),
    ],
)
def test_a_third_party_loses_no_points_when_the_policy_admits_it(policies, state, confidence):
    seen = sight(watch_after(Availability.OUT_OF_STOCK, policies), RESELLER)
    assert (seen.state, seen.confidence) == (state, confidence)


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ("OUT_OF_STOCK", "LOCAL_PICKUP", ["LOCAL_RESTOCK"]),
        ("IN_STOCK", "LOCAL_PICKUP", ["RESTOCK"]),
        ("LOCAL_PICKUP", "IN_STOCK", []),
        ("MARKETPLACE_ONLY", "IN_STOCK", ["RESTOCK"]),
        ("IN_STOCK", "MARKETPLACE_ONLY", ["SOLD_OUT"]),
        ("OUT_OF_STOCK", "RESTOCK_SCHEDULED", ["RESTOCK_DATE_CONFIRMED"]),
        ("OUT_OF_STOCK", "COMING_SOON", []),
    ],
)
def test_the_rarer_transitions(before, after, expected):
    offer = replace(IN_STOCK, availability=Availability(after), restock_date=date(2027, 4, 1))
    assert [kind for kind, _ in outcome(watch_after(Availability(before)), offer)] == expected


@pytest.mark.parametrize(
    ("policies", "changes", "status"),
    [
        ({}, {}, "pending"),
        ({"revalidate_seconds": 0}, {}, "confirmed"),
        ({}, {"contradicted": True}, "pending"),
        ({"revalidate_seconds": 0}, {"contradicted": True}, "logged"),
        ({"revalidate_seconds": 0, "require_confidence": 0.6}, {"contradicted": True}, "confirmed"),
        ({}, {"stock_basis": StockBasis.HINT, "price": None}, "logged"),
        ({"alert_on": ["PRICE_DROP"]}, {}, "logged"),
    ],
)
def test_confidence_and_policy_give_a_restock_its_status(policies, changes, status):
    assert outcome(watch_after(Availability.OUT_OF_STOCK, policies), replace(IN_STOCK, **changes)) == [
        ("RESTOCK", status)
    ]


def test_wanting_restocks_implies_wanting_the_first_day_of_sale():
    watch = watch_after(Availability.COMING_SOON, {"alert_on": ["RESTOCK"]})
    assert outcome(watch, IN_STOCK) == [("SALE_OPEN", "pending")]


def test_the_dedupe_key_ignores_cents():
    keys = [dedupe_key("t1", "RESTOCK", "IN_STOCK", Decimal(price)) for price in ("39.90", "40.10", "41")]
    assert keys[0] == keys[1] != keys[2]
    assert len(keys[0]) == 20


@pytest.mark.parametrize(
    ("interval_s", "failures", "chance", "expected"),
    [
        (1000, 0, 0, 900),
        (1000, 0, 1, 1100),
        (300, 3, 0.5, 2400),
        (300, 99, 0.5, 9600),
        (3600, 4, 0.5, 21_600),
        (86_400, 4, 0.5, 86_400),
    ],
)
def test_backoff_doubles_within_its_bounds(interval_s, failures, chance, expected):
    assert cadence.routine_delay(interval_s, failures, chance) == pytest.approx(expected)
