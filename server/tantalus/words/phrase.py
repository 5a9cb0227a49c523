"""A phrase is a code with values, put into a reader's language when it is shown."""

from collections.abc import Callable, Iterable, Mapping
from datetime import date, datetime, timedelta
from decimal import Decimal
from functools import cache
from typing import Annotated, Any, Self

from babel import Locale
from babel.dates import format_date, format_datetime, format_skeleton, format_timedelta
from babel.numbers import format_currency, format_decimal

from tantalus.words.books import DEFAULT_LANGUAGE, PUBLIC, entry, is_known, languages

Value = str | int  # a Phrase is a str too, and is then said in the same language
Values = Mapping[str, Any]


class Phrase(str):
    """As a string it is its English text, which is what logs, commands and public replies show.

    Any string operation gives a plain string and so loses the code. Put one phrase into another as a value instead,
    or use `joined`.

    Where programs already read a sentence that is not fit for people, the English file keeps it as `public.CODE`. The
    string is then that sentence, and `in_language` gives the one for people, in English too.
    """

    code: str
    values: Values

    def __new__(cls, code: str, /, **values: Value) -> Self:
        is_public = code not in _FORMATS and is_known(PUBLIC + code)
        return cls._of(code, values, _said(PUBLIC + code if is_public else code, values))

    @classmethod
    def _of(cls, code: str, values: Values, english: str) -> Self:
        phrase = super().__new__(cls, english)
        phrase.code, phrase.values = code, values
        return phrase

    def in_language(self, language: str) -> str:
        spoken = {
            name: each.in_language(language) if isinstance(each, Phrase) else each for name, each in self.values.items()
        }
        try:
            return _said(self.code, spoken, language if language in languages() else DEFAULT_LANGUAGE)
        except KeyError:  # stored by a release whose phrase has since gone, or taken other values
            return str(self)

    def for_programs_in(self, language: str) -> "Phrase":
        """For a field that programs have always read in the household's language. It keeps its code."""
        return self._of(self.code, self.values, self.in_language(language))

    @property
    def leading(self) -> "Phrase":
        """The phrase itself or, of several that were joined, the first."""
        return literal(self.values["0"]).leading if self.code == "format.joined" else self

    @property
    def is_literal(self) -> bool:
        return self.code == _LITERAL

    def stored(self) -> Any:
        """As JSON values. The English text goes along, so that it can be read whatever becomes of its code."""
        if self.is_literal:
            return str(self)
        values = {name: each.stored() if isinstance(each, Phrase) else each for name, each in self.values.items()}
        return {"code": self.code, "values": values, "text": str(self)}

    @classmethod
    def restored(cls, stored: Any) -> "Phrase":
        """Also takes what format 0001 stored: an English sentence, or a text for each language."""
        if isinstance(stored, str):
            return literal(stored)
        if "code" not in stored:
            return translated(stored)
        values = {
            name: cls.restored(each) if isinstance(each, dict) else each for name, each in stored["values"].items()
        }
        return cls._of(stored["code"], values, stored["text"])

    def __reduce__(self) -> tuple[Any, ...]:
        return Phrase._of, (self.code, self.values, str(self))

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: object) -> Any:
        from pydantic_core import core_schema  # here, since commands make phrases and store none

        saving = core_schema.plain_serializer_function_ser_schema(lambda text: literal(text).stored(), when_used="json")
        return core_schema.no_info_plain_validator_function(cls.restored, serialization=saving)


# Text that keeps its code in stored JSON when it is a phrase, and may as well be a shop's own words.
MaybePhrase = Annotated[str, Phrase]


def literal(text: str) -> Phrase:
    """Text that is not ours to translate, such as a shop's own words. A phrase stays as it is."""
    return text if isinstance(text, Phrase) else Phrase(_LITERAL, text=text)


def reason_of(error: Exception) -> Phrase:
    """What an exception says. One that was raised with a phrase keeps it, which `str(error)` does not promise."""
    return error.args[0] if error.args and isinstance(error.args[0], Phrase) else literal(str(error))


def translated(texts: Mapping[str, str]) -> Phrase:
    """Text that its author gave in several languages, such as a label in a household's own file."""
    return Phrase("format.translated", **texts)


def joined(parts: Iterable[str], separator: str = "; ") -> Phrase:
    """Empty parts are left out."""
    kept = [part for part in parts if part]
    if len(kept) < 2:
        return literal(kept[0] if kept else "")
    return Phrase("format.joined", separator=separator, **{str(place): part for place, part in enumerate(kept)})


def price(amount: Decimal, currency: str, *, exact: bool = False) -> Phrase:
    """`exact` keeps decimals beyond the currency's own."""
    return Phrase("format.price", amount=f"{amount:f}", currency=currency, exact=exact)


def number(amount: Decimal | float, pattern: str = "#,##0.###") -> Phrase:
    return Phrase("format.number", amount=str(amount), pattern=pattern)


def day(when: date, skeleton: str = "") -> Phrase:
    """In full, or with the parts that a CLDR skeleton such as "MMMd" names."""
    return Phrase("format.day", day=when.isoformat()[:10], skeleton=skeleton)


def moment(when: datetime) -> Phrase:
    """A weekday, date and time, as the clock reads in the zone that it is given in."""
    return Phrase("format.moment", moment=when.replace(tzinfo=None).isoformat())


def duration(seconds: float) -> Phrase:
    return Phrase("format.duration", seconds=round(seconds))


def _said(code: str, values: Values, language: str = DEFAULT_LANGUAGE) -> str:
    if code in _FORMATS:
        return _FORMATS[code](values, language)
    text = entry(language, code) or entry(DEFAULT_LANGUAGE, code)
    if text is None:
        raise KeyError(code)
    if not isinstance(text, str):
        text = text.get(_locale(language).plural_form(values["count"]), text["other"])
    return text.format_map(values)


@cache
def _locale(language: str) -> Locale:
    return Locale.parse(language)


def _joined(values: Values, _: str) -> str:
    return str(values["separator"]).join(part for name, part in values.items() if name != "separator")


def _price(values: Values, language: str) -> str:
    amount, rounds = Decimal(values["amount"]), not values["exact"]
    if not values["currency"]:
        return format_decimal(amount, "#,##0.00", locale=language, decimal_quantization=rounds)
    return format_currency(amount, values["currency"], locale=language, decimal_quantization=rounds)


def _day(values: Values, language: str) -> str:
    when = date.fromisoformat(values["day"])
    if values["skeleton"]:
        return format_skeleton(values["skeleton"], datetime.combine(when, datetime.min.time()), locale=language)
    return format_date(when, "long", locale=language)


_LITERAL = "format.literal"
# Phrases that Unicode's locale data words, so that no phrase file has to.
_FORMATS: Mapping[str, Callable[[Values, str], str]] = {
    _LITERAL: lambda values, _: str(values["text"]),
    "format.translated": lambda values, language: str(
        values.get(language) or values.get(DEFAULT_LANGUAGE) or next(iter(values.values()), "")
    ),
    "format.joined": _joined,
    "format.price": _price,
    "format.number": lambda values, language: format_decimal(values["amount"], values["pattern"], locale=language),
    "format.day": _day,
    "format.moment": lambda values, language: format_datetime(
        datetime.fromisoformat(values["moment"]), "EEE d MMM, HH:mm", locale=language
    ),
    "format.duration": lambda values, language: format_timedelta(
        timedelta(seconds=values["seconds"]), threshold=1.5, locale=language
    ),
}

NOTHING = literal("")
