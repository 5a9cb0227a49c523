"""A watcher's config: the keys that all modes share, and those that features bring. Unknown keys are kept."""

import re
from collections.abc import Iterator, Mapping
from decimal import ROUND_DOWN, Decimal
from enum import StrEnum, auto
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal, TypeVar

from pydantic import BeforeValidator, Field, model_validator

from tantalus.domain.clock import MINUTE
from tantalus.domain.events import EventType
from tantalus.domain.money import parse_typed_price
from tantalus.domain.nesting import require_shallow
from tantalus.domain.sections import (
    Lower,
    Price,
    Priced,
    Section,
    Upper,
    Words,
    as_list,
    validated,
    with_typed_currency,
)
from tantalus.domain.units import Size, Unit, split_unit_price
from tantalus.words import Phrase

if TYPE_CHECKING:
    from tantalus.domain.watching import Watcher

MIN_ROUTINE_INTERVAL_MIN = 10
DEFAULT_ALERTS = (
    EventType.SALE_OPEN,
    EventType.RESTOCK,
    EventType.LOCAL_RESTOCK,
    EventType.PREORDER_OPEN,
    EventType.RESTOCK_DATE_CONFIRMED,
    EventType.PRICE_DROP,
    EventType.PRICE_THRESHOLD_CROSSED,
)


NEW_LOW = "low"
LIMIT_KEYS = ("price_threshold", "unit_threshold", "below_usual_pct", "new_low")
_TYPED_PERCENT = re.compile(r"[-−]?\s*(\d{1,3}(?:[.,]\d{1,2})?)\s*%")
_TYPED_LOW = re.compile(r"(new[ _-]?)?low(est)?", re.IGNORECASE)
_IN_FILES = {"info_sources": "sources"}
_FOR_TARGETS = ("auto_track_new_skus", "max_targets")


class Mode(StrEnum):
    AVAILABILITY = auto()
    SECONDHAND = auto()
    INFORMATION = auto()
    CATALOGUE = auto()


class SellerPolicy(StrEnum):
    RETAIL_ONLY = auto()
    RETAIL_PLUS_MARKETPLACE = auto()
    ANY_BELOW = auto()


class Policies(Priced):
    seller: Annotated[SellerPolicy, Lower] = SellerPolicy.RETAIL_ONLY
    alert_on: Annotated[tuple[Annotated[EventType, Upper], ...], BeforeValidator(as_list)] = ()
    require_confidence: float = Field(75, ge=0, le=100)
    revalidate_seconds: int = Field(60, ge=0, le=86_400)
    cooldown_minutes: float = Field(20, ge=0, le=43_200)
    min_drop_pct: float = Field(5, ge=0, le=100)
    scalper_multiplier: float = Field(1.5, ge=1, le=100)
    notify_sold_out: bool = False
    alert_new_sku: bool = True
    unit_threshold: Price | None = None
    unit: Annotated[Unit | None, Lower] = None
    delivered: bool = False  # price_threshold is on the delivered price, not on the sticker
    below_usual_pct: float | None = Field(None, gt=0, lt=100)
    new_low: bool = False
    drops_to_digest: bool = False

    @model_validator(mode="before")
    @classmethod
    def _take_typed_relative(cls, given: Any) -> Any:
        """The limit may be typed as "15%" or "low"."""
        typed = given.get("price_threshold") if isinstance(given, dict) else None
        if not isinstance(typed, str):
            return given
        others = {key: value for key, value in given.items() if key != "price_threshold"}
        if percent := _TYPED_PERCENT.fullmatch(typed.strip()):
            return others | {"below_usual_pct": float(percent[1].replace(",", "."))}
        return others | {"new_low": True} if _TYPED_LOW.fullmatch(typed.strip()) else given

    @property
    def is_relative(self) -> bool:
        return bool(self.below_usual_pct or self.new_low)

    @property
    def has_limit(self) -> bool:
        return any(getattr(self, key) for key in LIMIT_KEYS)

    @property
    def relative_limit(self) -> str:
        """As it is typed."""
        return f"{self.below_usual_pct:g}%" if self.below_usual_pct else NEW_LOW if self.new_low else ""

    @model_validator(mode="before")
    @classmethod
    def _take_typed_unit(cls, given: Any) -> Any:
        """Either limit may be typed as "4 €/kg"."""
        if not isinstance(given, dict):
            return given
        given = {key: value for key, value in given.items() if key not in ("unit_threshold", "unit") or value != ""}
        for key in ("unit_threshold", "price_threshold"):
            price, basis = split_unit_price(given[key]) if isinstance(given.get(key), str) else ("", None)
            if basis:
                money = parse_typed_price(price)
                del given[key]
                given |= {"unit_threshold": money.amount / basis.amount, "unit": basis.unit}
                given |= {"currency": money.currency} if money.currency else {}
        if given.get("unit_threshold") and not given.get("unit"):
            raise ValueError(Phrase("invalid.unit_missing"))
        return with_typed_currency(given, ["unit_threshold"])

    def unit_limit_for(self, size: Size) -> Decimal | None:
        """The limit per unit, as the price of so much."""
        amount = size.get(self.unit) if self.unit else None
        if not (amount and self.unit_threshold):
            return None
        return (amount * self.unit_threshold).quantize(Decimal("0.01"), ROUND_DOWN)

    @property
    def required_confidence(self) -> int:
        return round(self.require_confidence * 100 if self.require_confidence <= 1 else self.require_confidence)

    @property
    def cooldown_s(self) -> float:
        return max(60, self.cooldown_minutes * 60) if self.cooldown_minutes else 0

    def alerts_on(self, kind: EventType) -> bool:
        wanted = self.alert_on or DEFAULT_ALERTS
        match kind:
            case EventType.SALE_OPEN:
                return bool({kind, EventType.RESTOCK, EventType.PREORDER_OPEN} & set(wanted))
            case EventType.SOLD_OUT:
                return self.notify_sold_out or kind in wanted
            case EventType.NEW_SKU:
                return self.alert_new_sku
        return kind in wanted


class ProductConfig(Section):
    terms: Words = ()
    must: Words = ()
    exclude: Words = ()
    right_titles: Words = ()  # "This is it"
    wrong_titles: Words = ()  # "Not this"
    auto_track_new_skus: bool = True
    max_targets: int = Field(40, ge=1, le=1000)


class Purchase(Section):
    purchase_ref: str = Field("", max_length=300)
    ts: float = Field(0, ge=0, le=2**32)


class FeatureConfig(Section):
    """The keys of a watcher's config that one feature reads. To define a subclass is to make them known."""

    feature: ClassVar[str]
    mode: ClassVar[Mode]  # of the watchers that it serves
    runs_after_edits: ClassVar[bool] = True
    policy_keys: ClassVar[tuple[str, ...]] = ()  # those that it obeys, where its watchers have no targets

    def interval_s(self, watcher: "Watcher") -> float | None:
        """How often the feature works for this watcher unasked. None for never."""
        return max(watcher.interval_min, MIN_ROUTINE_INTERVAL_MIN) * MINUTE

    @property
    def searches(self) -> bool:
        """Whether it alerts of whatever fits the watcher's words, rather than of given pages."""
        return True

    @property
    def default_interval_min(self) -> int | None:
        return None


Keys = TypeVar("Keys", bound=FeatureConfig)


class WatcherConfig(Section):
    """The features' keys are among its extra ones. `of` gives them their types."""

    product: ProductConfig = ProductConfig()
    policies: Policies = Policies()
    channels: Words = ()
    budget_category: str = Field("", max_length=80)
    source_ref: str = Field("", max_length=300)
    status: Literal["", "bought"] = ""
    bought: Purchase | None = None

    @model_validator(mode="before")
    @classmethod
    def _type_sources(cls, given: Any) -> Any:
        """In files, `sources` holds an information watcher's objects as well as a second-hand watcher's names."""
        sources = given.get("sources") if isinstance(given, dict) else None
        if isinstance(sources, list | tuple) and any(isinstance(each, dict) for each in sources):
            return {"info_sources" if key == "sources" else key: value for key, value in given.items()}
        return given

    def document(self) -> dict[str, Any]:
        document = super().document()
        if document.get("info_sources") and not document.get("sources"):
            document["sources"] = document.pop("info_sources")
        return document

    @cached_property
    def _typed(self) -> dict[type[FeatureConfig], Any]:
        return {}

    def of(self, kind: type[Keys], where: str = "config") -> Keys:
        if kind not in self._typed:
            own = {key: value for key, value in (self.model_extra or {}).items() if key in kind.model_fields}
            self._typed[kind] = validated(kind, own, where)
        typed: Keys = self._typed[kind]
        return typed

    def of_mode(self, mode: Mode) -> list[FeatureConfig]:
        return [self.of(kind) for kind in FeatureConfig.__subclasses__() if kind.mode is mode]

    def unknown_keys(self) -> Iterator[str]:
        kinds = FeatureConfig.__subclasses__()
        yield from (key for key in super().unknown_keys() if not any(key in kind.model_fields for kind in kinds))
        yield from (key for kind in kinds for key in self.of(kind).unknown_keys())

    def keys_of_other_modes(self, mode: Mode) -> Iterator[tuple[str, Mode]]:
        """The known keys that were given and have no effect in this mode, each with the mode that reads it."""
        for kind in (each for each in FeatureConfig.__subclasses__() if each.mode is not mode):
            for key in self.of(kind).document():
                yield _IN_FILES.get(key, key), kind.mode
        if mode is not Mode.AVAILABILITY:
            obeyed = {key for each in self.of_mode(mode) for key in each.policy_keys}
            policies = self.policies.document().keys() & Policies.model_fields.keys() - obeyed - {"currency"}
            yield from ((f"policies.{key}", Mode.AVAILABILITY) for key in sorted(policies))
            yield from ((f"product.{key}", Mode.AVAILABILITY) for key in self.product.document() if key in _FOR_TARGETS)


def checked_config(given: Mapping[str, Any], where: str = "config") -> WatcherConfig:
    """A config as it is stored: each known key checked, and in its plain form. Raises InvalidError."""
    require_shallow(given, where)
    config = validated(WatcherConfig, given, where)
    kinds = FeatureConfig.__subclasses__()
    plain = {
        key: value
        for key, value in Section.document(config).items()
        if not any(key in each.model_fields for each in kinds)
    }
    for kind in kinds:
        plain |= config.of(kind, where).document()
    return WatcherConfig.model_validate(plain)
