from datetime import date
from decimal import Decimal

import pytest

from tantalus.features.prices.ecb import read_rates

# The European Central Bank's file of that day, with four of its 29 currencies.
PUBLISHED = b"""<?xml version="1.0" encoding="UTF-8"?>
<gesmes:Envelope xmlns:gesmes="http://www.gesmes.org/xml/2002-08-01"
  xmlns="http://www.ecb.int/vocabulary/2002-08-01/eurofxref">
\t<gesmes:subject>Reference rates</gesmes:subject>
\t<gesmes:Sender><gesmes:name>European Central Bank</gesmes:name></gesmes:Sender>
\t<Cube>
\t\t<Cube time='2026-05-28'>
\t\t\t<Cube currency='USD' rate='1.1617'/>
\t\t\t<Cube currency='JPY' rate='185.24'/>
\t\t\t<Cube currency='GBP' rate='0.86665'/>
\t\t\t<Cube currency='IDR' rate='20737.51'/>
\t\t</Cube>
\t</Cube>
</gesmes:Envelope>"""


def test_the_banks_own_file_converts_between_any_two_of_its_currencies():
    rates = read_rates(PUBLISHED)
    assert (rates.day, len(rates.per_euro)) == (date(2026, 5, 28), 4)
    assert rates.convert(Decimal(385), "GBP", "EUR") == Decimal("444.24")
    assert rates.convert(Decimal(50_000), "JPY", "USD") == Decimal("313.57")
    assert rates.convert(Decimal(100), "ARS", "EUR") is None


@pytest.mark.parametrize("body", [b"", b"<html>Back soon</html>", PUBLISHED[:-40], PUBLISHED.replace(b"-05-", b"-15-")])
def test_anything_else_gives_no_rates(body):
    assert read_rates(body) is None
