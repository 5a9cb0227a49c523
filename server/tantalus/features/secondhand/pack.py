"""A scoring pack, as its file states it."""

from collections.abc import Iterator, Mapping
from decimal import Decimal
from graphlib import CycleError, TopologicalSorter
from typing import Annotated

from pydantic import Field, model_validator

from tantalus.domain.sections import Lower, Section, Words
from tantalus.features.secondhand.config import MAX_QUERIES, Points, Preferences
from tantalus.features.secondhand.counting import Counting
from tantalus.features.secondhand.measures import MEASURES, WITH_LIMIT, WITH_WORDS
from tantalus.match import Verdict
from tantalus.words import Phrase, languages, literal, translated
from tantalus.words.books import is_known

Label = Annotated[str, Field(max_length=120)]


class Rule(Section):
    """When a signal is raised, and what it is worth."""

    points: Points | None = None
    rejects: bool = False
    words: Words = ()
    not_after: Words = ()
    reasons: Words = ()  # of the matcher's verdicts
    measure: Annotated[str, Lower] = ""
    limit: Decimal | None = Field(None, ge=0, le=10**10)
    unless: Words = ()
    needs_sealed_bonus: bool = False
    label_es: Label = ""
    label_en: Label = ""

    @model_validator(mode="after")
    def _check(self) -> "Rule":
        if self.measure and self.measure not in MEASURES:
            raise ValueError(Phrase("own_file.pack.measure", known=", ".join(sorted(MEASURES))))
        if self.reasons and self.measure:
            raise ValueError(Phrase("own_file.pack.reasons_and_measure"))
        for reason in self.reasons:
            if not is_known(f"match.{reason}"):
                raise ValueError(Phrase("own_file.pack.no_reason", reason=reason))
        if not (self.words or self.reasons) and (not self.measure or self.measure in WITH_WORDS):
            raise ValueError(Phrase("own_file.pack.needs_words" if self.measure else "own_file.pack.needs_either"))
        if self.words and self.measure and self.measure not in WITH_WORDS:
            raise ValueError(Phrase("own_file.pack.words_and_measure"))
        if (self.limit is None) == (self.measure in WITH_LIMIT):
            raise ValueError(Phrase("own_file.pack.needs_limit" if self.limit is None else "own_file.pack.no_limit"))
        if self.points is None and not self.rejects:
            raise ValueError(Phrase("own_file.pack.needs_points"))
        return self

    def is_raised_by(self, verdict: Verdict) -> bool:
        return not verdict.is_it and verdict.reason.code.removeprefix("match.") in self.reasons


class Pack(Section):
    id: str
    name_es: Label = ""
    name_en: Label = ""
    description: str = Field("", max_length=500)
    alert_min_score: float = Field(8, ge=-1000, le=1000)
    default_queries: Annotated[Words, Field(max_length=MAX_QUERIES)] = ()
    things: Annotated[Words, Field(max_length=MAX_QUERIES)] = ()  # what a listing must be, in place of the queries
    same_as: dict[str, Words] = Field({}, max_length=100)
    settings: Preferences = Preferences()
    keywords_within: int | None = Field(None, ge=0)
    counting: Counting = Counting()
    signals: dict[str, Rule] = Field(min_length=1, max_length=200)

    @model_validator(mode="after")
    def _check_references(self) -> "Pack":
        for key, rule in self.signals.items():
            for other in set(rule.unless) - self.signals.keys():
                raise ValueError(Phrase("own_file.pack.no_signal", option=f"signals.{key}.unless", other=other))
        try:
            self.deciding_order()
        except CycleError as error:
            raise ValueError(Phrase("own_file.pack.waiting", signals=", ".join(error.args[1]))) from None
        return self

    def deciding_order(self) -> list[str]:
        """Each signal after those that can cancel it."""
        return list(TopologicalSorter({key: rule.unless for key, rule in self.signals.items()}).static_order())

    @property
    def name(self) -> Phrase:
        return _worded(f"pack.{self.id}", self.id, _by_language(self, "name"))

    def label_of(self, key: str) -> Phrase:
        return _worded(f"signal.{key}", key, _by_language(self.signals[key], "label"))

    def unknown_keys(self) -> Iterator[str]:
        worded = {f"{key}_{language}" for key in ("name", "label") for language in languages()}
        yield from (unknown for unknown in super().unknown_keys() if unknown not in worded)
        for key, rule in self.signals.items():
            yield from (f"signals.{key}.{unknown}" for unknown in rule.unknown_keys() if unknown not in worded)

    def settings_fields(self) -> list[str]:
        """The settings that have an effect with this pack."""
        measures = {rule.measure for rule in self.signals.values()}
        is_used = {
            "enforce_radius": "too_far" in measures,
            "max_distance_km": "too_far" in measures,
            "municipalities": "in_municipality" in measures,
            "msrp": measures & {"discount_up_to", "under_percent_of_msrp", "over_msrp", "over_scalper_price"},
            "scalper_multiplier": "over_scalper_price" in measures,
            "shipping": measures & {"lacks_required_shipping", "offers_forbidden_shipping"},
            "min_under_rate_pct": not self.counting.units,
            "sealed_bonus": any(rule.needs_sealed_bonus for rule in self.signals.values()),
        }
        return [name for name in Preferences.model_fields if is_used.get(name, True)]


def _by_language(section: Section, key: str) -> dict[str, str]:
    """Its `label_es`, `label_fr` and so on."""
    return {language: str(getattr(section, f"{key}_{language}", "")) for language in languages()}


def _worded(code: str, key: str, own: Mapping[str, str]) -> Phrase:
    """In the pack's own words where it has them. The phrase files have those of the built-in packs."""
    given = {language: text for language, text in own.items() if text}
    if not is_known(code):
        return translated(given) if given else literal(key)
    shipped = Phrase(code)
    return translated({each: shipped.in_language(each) for each in languages()} | given) if given else shipped
