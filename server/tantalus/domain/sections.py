"""The building blocks of configs and import files: typed where the key is known, and kept where it is not."""

from collections.abc import Iterable, Iterator, Mapping
from decimal import Decimal
from types import MappingProxyType
from typing import Annotated, Any, ClassVar, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainSerializer,
    ValidationError,
    model_validator,
)
from pydantic_core import ErrorDetails

from tantalus.domain.errors import InvalidError, Issue
from tantalus.domain.money import Money, currency_code, parse_typed_price
from tantalus.domain.urls import page_url, site_of
from tantalus.words import Phrase, is_known, reason_of

Model = TypeVar("Model", bound=BaseModel)

PRICE_KEYS = ("price_threshold", "price_ceiling", "msrp")


def _money(value: object) -> Money:
    if isinstance(value, bool) or not isinstance(value, str | int | float | Decimal):
        raise ValueError(Phrase("invalid.price"))
    return parse_typed_price(value)


def _currency(value: object) -> str:
    if value and not currency_code(str(value)):
        raise ValueError(Phrase("invalid.currency"))
    return currency_code(str(value))


def as_list(value: object) -> object:
    return [part.strip() for part in value.split(",") if part.strip()] if isinstance(value, str) else value


def typed_address(typed: str) -> str:
    try:
        return page_url(typed)
    except InvalidError as error:
        raise ValueError(error.issues[0].msg) from None


Price = Annotated[
    Decimal, BeforeValidator(lambda value: _money(value).amount), PlainSerializer(float, when_used="json")
]
Currency = Annotated[str, BeforeValidator(_currency)]
Words = Annotated[tuple[Annotated[str, Field(max_length=200)], ...], BeforeValidator(as_list), Field(max_length=100)]
Domains = Annotated[Words, AfterValidator(lambda typed: tuple(site_of(typed_address(each)) for each in typed))]
Lower = BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)
Upper = BeforeValidator(lambda value: value.strip().upper() if isinstance(value, str) else value)


class Section(BaseModel):
    """A part of a config or an import file. Null means "the default"."""

    model_config = ConfigDict(frozen=True, extra="allow", allow_inf_nan=False, coerce_numbers_to_str=True)
    # For each key, the others that were only true of its old value. A patch that gives the key drops them.
    outdates: ClassVar[Mapping[str, tuple[str, ...]]] = {}

    @model_validator(mode="before")
    @classmethod
    def _drop_nulls(cls, given: Any) -> Any:
        return {key: value for key, value in given.items() if value is not None} if isinstance(given, dict) else given

    def document(self) -> dict[str, Any]:
        """The keys that were given, as JSON values."""
        return self.model_dump(mode="json", exclude_unset=True, exclude_none=True)

    def unknown_keys(self) -> Iterator[str]:
        yield from self.model_extra or ()
        for name in type(self).model_fields:
            if isinstance(part := getattr(self, name), Section):
                yield from (f"{name}.{key}" for key in part.unknown_keys())


class Priced(Section):
    """Limits and their currency, which a typed price such as "49,90 €" brings along."""

    outdates = MappingProxyType({"price_threshold_eur": ("price_threshold",)})

    price_threshold: Price | None = None
    price_ceiling: Price | None = None
    msrp: Price | None = None
    currency: Currency = ""

    @model_validator(mode="before")
    @classmethod
    def _take_typed_currency(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        given = {key: value for key, value in given.items() if key not in PRICE_KEYS or value != ""}
        if (in_euros := given.pop("price_threshold_eur", None)) and not given.get("price_threshold"):
            given |= {"price_threshold": in_euros, "currency": "EUR"}
        return with_typed_currency(given, PRICE_KEYS)


def with_typed_currency(given: dict[str, Any], price_keys: Iterable[str]) -> dict[str, Any]:
    currencies = {_typed_currency(given.get(key)) for key in price_keys} - {""}
    if len(currencies) > 1:
        raise ValueError(several_currencies(currencies))
    return given | {"currency": currencies.pop()} if currencies else given


def several_currencies(codes: Iterable[str]) -> Phrase:
    *others, last = sorted(codes)
    return Phrase("invalid.currencies", first=", ".join(others), second=last)


def _typed_currency(value: object) -> str:
    try:
        return _money(value).currency
    except ValueError:
        return ""  # the field's own validator reports it, with the field's name


def validated(model: type[Model], given: Mapping[str, Any], where: str = "") -> Model:
    """Builds a model, or raises InvalidError with each wrong field's path under `where`."""
    try:
        return model.model_validate(given)
    except ValidationError as error:
        issues = [Issue(_path(where, problem["loc"]), complaint(problem)) for problem in error.errors()[:10]]
        raise InvalidError.of(*issues) from None


def _path(where: str, location: tuple[int | str, ...]) -> str:
    return (where + "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in location)).lstrip(".")


def complaint(problem: ErrorDetails) -> Phrase:
    """Pydantic's complaint as ours. The phrase files word its kinds of error under the table `rule`."""
    context, code = problem.get("ctx", {}), f"rule.{problem['type']}"
    if isinstance(cause := context.get("error"), Exception):
        return reason_of(cause)
    values = {name: f"{value:g}" if isinstance(value, float) else str(value) for name, value in context.items()}
    english = problem["msg"].replace("Input should", "must")
    return Phrase(code if is_known(code) else "rule.broken", english=english, **values)
