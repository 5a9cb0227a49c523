"""Reads the European Central Bank's file of daily reference rates."""

import re
from datetime import date
from decimal import Decimal

from tantalus.domain.costs import Rates

DAILY_RATES = "https://www.ecb.europa.eu/stats/eurofxref/eurofxref-daily.xml"
_RATE = re.compile(r"\d{1,9}(\.\d{1,9})?", re.ASCII)


def read_rates(body: bytes) -> Rates | None:
    """A `Cube` with a `time` holds one with a `currency` and a `rate`, per euro, for each currency."""
    from lxml import etree  # here, so that only the worker holds it

    try:
        root = etree.fromstring(body, etree.XMLParser(resolve_entities=False))
        cube = root.find(".//{*}Cube[@time]")
        if cube is None:
            return None
        day = date.fromisoformat(cube.get("time", ""))
    except (etree.XMLSyntaxError, ValueError):
        return None
    stated = {each.get("currency", ""): each.get("rate", "") for each in cube.iterfind("{*}Cube")}
    per_euro = {code: Decimal(rate) for code, rate in stated.items() if _RATE.fullmatch(rate) and Decimal(rate)}
    return Rates(day, per_euro) if per_euro else None
