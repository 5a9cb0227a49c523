import json
from datetime import datetime
from decimal import Decimal
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tantalus.demo.stand_in import StandIn
from tantalus.features.secondhand.demo.markets import Ad, Wallapop
from tantalus.features.secondhand.sources.asking import Asking, asking_in
from tantalus.features.secondhand.sources.registry import registry_from
from tantalus.features.secondhand.sources.saved import read_saved

NOW = datetime(2026, 10, 24, 0, 30, tzinfo=ZoneInfo("Europe/Warsaw"))
WALLAPOP = registry_from(b"").find("wallapop")


@pytest.mark.parametrize(
    ("text", "amount", "currency", "flags"),
    [
        ("1\xa0234,56 zł", "1234.56", "PLN", ()),
        ("1 200 ,50 zł", "1200.50", "PLN", ()),
        ("1.234,5 €", "1234.5", "EUR", ()),
        ("$1,234.56 $1,500", "1234.56", "USD", ()),
        ("1.299 Kč", "1299", "CZK", ()),
        ("CHF 1'299", "1299", "CHF", ()),
        ("12€99", "12.99", "EUR", ()),
        ("2 x 15 €", "15", "EUR", ()),
        ("CA$15", "15", "CAD", ()),
        ("150 kr, left over", "150", "", ()),
        ("950 złdo negocjacji", "950", "PLN", ("negotiable",)),
        ("950 zł, nie do negocjacji", "950", "PLN", ()),
        ("20 € free shipping", "20", "EUR", ()),
        ("Za darmo", None, "", ("free",)),
        ("0,00 zł", None, "", ("free",)),
        ("Zamienię", None, "", ("exchange",)),
        ("Zapytaj o cenę", None, "", ()),
        ("9" * 30, None, "", ()),
    ],
)
def test_prices(text, amount, currency, flags):
    assert asking_in(text) == Asking(amount and Decimal(amount), currency, flags)


def read(*items):
    answer = {"data": {"section": {"payload": {"items": items}}}}
    return read_saved(json.dumps(answer).encode(), WALLAPOP, "", NOW.timestamp())


ITEM = Wallapop(StandIn()).item(Ad(1, "Reloj"))


@pytest.mark.parametrize(
    ("title", "description", "flags"),
    [
        ("Réplica Rolex", "", ("replica",)),
        ("Zegarek", "Podróbka", ("replica",)),
        ("Reloj", "Original, no es réplica", ()),
        ("Zegarek", "To nie podróbka", ()),
        ("Fakel", "", ()),
        ("Reloj", "Precio negociable", ("negotiable",)),
        ("Reloj", "Precio no negociable", ()),
        ("[REZERWACJA] Rower", "", ("reserved",)),
        ("Bici Orbea, reservada", "", ("reserved",)),
        ("Rower - REZERWACJA!", "", ("reserved",)),
        ("Vino Concha y Toro Reservado", "", ()),
        ("Kurtka Reserved", "Bez rezerwacji", ()),
        ("Reserved kurtka", "", ()),
    ],
)
def test_flags_heed_negation_and_brands(title, description, flags):
    assert read(ITEM | {"title": title, "description": description})[0].flags == flags


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(st.sampled_from(["amount", "currency", "flag", "latitude", "longitude", "city"]), inner)
    ),
    max_leaves=4,
)


@settings(max_examples=60)
@given(st.sampled_from(sorted(ITEM)), JSON)
def test_an_item_of_any_shape_spoils_no_other_and_gets_no_absurd_price(name, value):
    *others, last = read(ITEM | {"id": "2", "web_slug": "ad-2", name: value}, ITEM | {"id": "the-good-one"})
    assert (last.external_id, last.price) == ("the-good-one", 10)
    assert all(each.price is None or 0 < each.price < 10**10 for each in others)
