"""The household's currency, the postage that it has set, and each person's digest in an export."""

from dataclasses import asdict
from typing import Literal

from pydantic import Field

from tantalus.core import pricing
from tantalus.core.transfer.parts import Amount, Arrival, Departure, Part, Records, Site
from tantalus.domain.costs import Postage
from tantalus.domain.export_file import PersonName
from tantalus.domain.sections import Currency, Section
from tantalus.store import costs, marks
from tantalus.store.database import Tx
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
    every: Literal["", "off", "daily", "weekly"] = ""
    at: str = Field("", pattern=r"^(([01][0-9]|2[0-3]):[0-5][0-9])?$")
    weekday: Literal["", "monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"] = ""


def _mark(what: str, person_id: str | None) -> str:
    return f"digest.{what}.{person_id or 'house'}"


def _chosen(tx: Tx, person_id: str | None) -> dict[str, str]:
    return {what: value for what in ("every", "at", "weekday") if (value := marks.get(tx, _mark(what, person_id)))}


def _digests(departure: Departure) -> list[_Digest]:
    return [
        _Digest.model_validate({"person": name, **chosen})
        for person_id, name in ((None, ""), *departure.names.items())
        if (chosen := _chosen(departure.tx, person_id))
    ]


def _take_digests(arrival: Arrival, given: list[_Digest]) -> None:
    for each in given:
        person_id = arrival.person_id(each.person)
        own, chosen = (
            _chosen(arrival.tx, person_id),
            each.model_dump(include={"every", "at", "weekday"}, exclude_defaults=True),
        )
        may_choose = not each.person or (person_id and chosen == own) or arrival.acting_for(each.person)
        if may_choose and arrival.replaces(own, chosen, Phrase("import.digest")):
            for what, value in chosen.items():
                marks.put(arrival.tx, _mark(what, person_id), value)


PARTS = (
    Part("currency", Currency, lambda departure: costs.currency(departure.tx), _take_currency),
    Part("postage", Records[_Postage], _postage, _take_postage),
    Part("digests", Records[_Digest], _digests, _take_digests),
)
