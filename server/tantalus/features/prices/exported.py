"""The household's currency, the postage that it has set, and each person's digest in an export."""

from dataclasses import asdict
from datetime import time

from pydantic import Field

from tantalus.core import pricing
from tantalus.core.transfer.parts import Amount, Arrival, Departure, Part, Records, Site
from tantalus.domain.costs import Postage
from tantalus.domain.export_file import PersonName
from tantalus.domain.sections import Currency, Section
from tantalus.features.prices import digests
from tantalus.features.prices.timetable import Every, Weekday
from tantalus.store import costs
from tantalus.words import Phrase


def _take_currency(arrival: Arrival, code: str) -> None:
    if arrival.replaces(costs.currency(arrival.tx), code, Phrase("import.currency")):
        costs.set_currency(arrival.tx, code)
        pricing.reprice(arrival.tx, costs.priced(arrival.tx), arrival.now)


class _Postage(Section):
    shop: Site
    amount: Amount | None = None
    free_above: Amount | None = None
    import_pct: float = Field(0, ge=0, le=1000)
    currency: Currency = ""


def _postage(departure: Departure) -> list[_Postage]:
    return [_Postage(shop=site, **asdict(terms)) for site, terms in costs.all_postage(departure.tx).items()]


def _take_postage(arrival: Arrival, given: list[_Postage]) -> None:
    for each in given:
        terms = Postage(each.amount, each.free_above, each.import_pct, each.currency)
        if arrival.replaces(costs.postage_at(arrival.tx, each.shop), terms, Phrase("import.postage", shop=each.shop)):
            costs.set_postage(arrival.tx, each.shop, terms)
            pricing.reprice(arrival.tx, costs.priced(arrival.tx, each.shop), arrival.now)


class _Digest(Section):
    person: PersonName = ""  # empty for the house's
    every: Every | None = None
    at: time | None = None
    weekday: Weekday | None = None


def _digests(departure: Departure) -> list[_Digest]:
    return [
        _Digest.model_validate({"person": name, **chosen})
        for person_id, name in ((None, ""), *departure.names.items())
        if (chosen := digests.choices(departure.tx, person_id))
    ]


def _take_digests(arrival: Arrival, given: list[_Digest]) -> None:
    for each in given:
        person_id = arrival.person_id(each.person)
        own, chosen = digests.choices(arrival.tx, person_id), digests.as_stored(each.every, each.at, each.weekday)
        may_choose = not each.person or (person_id and chosen == own) or arrival.acting_for(each.person)
        if may_choose and arrival.replaces(own, chosen, Phrase("import.digest")):
            digests.keep(arrival.tx, person_id, chosen, arrival.now)


PARTS = (
    Part("currency", Currency, lambda departure: costs.currency(departure.tx), _take_currency),
    Part("postage", Records[_Postage], _postage, _take_postage),
    Part("digests", Records[_Digest], _digests, _take_digests),
)
