from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tantalus.domain.errors import InvalidError
from tantalus.domain.money import Money, format_price, parse_typed_price
from tantalus.domain.urls import page_url


@pytest.mark.parametrize(
    ("typed", "amount", "currency"),
    [
        ("49,90 €", "49.90", "EUR"),
        ("€49.9", "49.9", "EUR"),
        (" 49 euros ", "49", "EUR"),
        ("1.299,00", "1299.00", ""),
        ("$1,299", "1299", "USD"),
        ("1\xa0299,50 zł", "1299.50", "PLN"),
        ("chf 1'299.-", "1299", "CHF"),
        ("24'99", "24.99", ""),
        ("0.999", "0.999", ""),
        (1.299, "1.299", ""),
    ],
)
def test_prices_are_read_as_people_type_them(typed, amount, currency):
    assert parse_typed_price(typed) == Money(Decimal(amount), currency)


@pytest.mark.parametrize(
    "typed", ["", "cheap", "0", "-5", "1e3", "10-20", "5%", "1,2,3", "49 90", "2k", float("nan"), 10**12]
)
def test_anything_else_is_refused_rather_than_guessed(typed):
    with pytest.raises(ValueError, match="price"):
        parse_typed_price(typed)


@given(st.integers(1, 10**9), st.sampled_from(["EUR", "GBP", "PLN"]), st.sampled_from(["es", "en"]))
def test_a_price_copied_from_an_alert_reads_back(cents, currency, language):
    amount = Decimal(cents) / 100
    assert parse_typed_price(format_price(amount, currency, language)) == Money(amount, currency)


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("shop.example/p/1", "https://shop.example/p/1"),
        (" <HTTPS://Shop.Example:443/P/1> ", "https://shop.example/P/1"),
        ("https://shop.example", "https://shop.example/"),
        ("https://shop.example/p?utm_source=x&variant=7&gclid=y#/size-m", "https://shop.example/p?variant=7#/size-m"),
        ("https://tienda-española.example/niño 1", "https://xn--tienda-espaola-0nb.example/ni%C3%B1o%201"),
    ],
)
def test_one_page_has_one_address(typed, address):
    assert page_url(typed) == page_url(address) == address


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        *(
            (typed, "invalid")
            for typed in ("kettle", "copper kettle.", "javascript:alert(1)", "ftp://shop.example/", "https://")
        ),
        ("https://me:pw@shop.example/", "invalid"),
        ("http://2130706433/", "invalid"),
        *(
            (typed, "unsafe_url")
            for typed in ("http://localhost/", "192.168.1.5/p", "http://[::1]/", "http://nas.local/")
        ),
    ],
)
def test_what_is_no_shops_address_is_refused(typed, code):
    with pytest.raises(InvalidError) as refusal:
        page_url(typed)
    assert (refusal.value.code, refusal.value.issues[0].loc) == (code, "url")


@given(st.text("ab1.:/[]@%?#é 9-", max_size=20), st.sampled_from(["", "https://", "http://shop.example"]))
def test_any_text_is_an_address_that_stays_as_it_is_or_a_clear_refusal(text, start):
    try:
        address = page_url(start + text)
    except InvalidError as refusal:
        assert refusal.message.startswith("url: ")  # noqa: PT017
    else:
        assert page_url(address) == address
