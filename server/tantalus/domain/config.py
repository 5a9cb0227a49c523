"""A watcher's config: typed where Tantalus knows the key, and kept as it came where it does not."""

from decimal import ROUND_DOWN, Decimal
from enum import StrEnum, auto
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, model_validator

from tantalus.domain.catalogue_config import CatalogueConfig, CatalogueSource
from tantalus.domain.events import EventType
from tantalus.domain.money import parse_typed_price
from tantalus.domain.news_config import MAX_SOURCES, DiscoveryConfig, InfoConfig, InfoSource
from tantalus.domain.radar_config import RadarConfig
from tantalus.domain.secondhand_config import MAX_QUERIES, Preferences
from tantalus.domain.sections import (
    Lower,
    Price,
    Priced,
    Section,
    Upper,
    Words,
    as_list,
    with_typed_currency,
)
from tantalus.domain.units import Size, Unit, split_unit_price

DEFAULT_ALERTS = (
    EventType.SALE_OPEN,
    EventType.RESTOCK,
    EventType.LOCAL_RESTOCK,
    EventType.PREORDER_OPEN,
    EventType.RESTOCK_DATE_CONFIRMED,
    EventType.PRICE_DROP,
    EventType.PRICE_THRESHOLD_CROSSED,
)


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
            raise ValueError("unit_threshold needs its unit; write it like 4 €/kg")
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
    auto_track_new_skus: bool = True
    max_targets: int = Field(40, ge=1, le=1000)


class Purchase(Section):
    purchase_ref: str = Field("", max_length=300)
    ts: float = Field(0, ge=0, le=2**32)


class WatcherConfig(Section):
    product: ProductConfig = ProductConfig()
    policies: Policies = Policies()
    radar: RadarConfig = RadarConfig()
    discovery: DiscoveryConfig = DiscoveryConfig()
    info: InfoConfig = InfoConfig()
    info_sources: tuple[InfoSource, ...] = Field((), max_length=MAX_SOURCES)
    pack: Annotated[str, Lower] = Field("generic", max_length=80)
    sources: Words = ()
    queries: Annotated[Words, Field(max_length=MAX_QUERIES)] = ()
    limit_per_query: int = Field(40, ge=1, le=200)
    alert_min_score: float | None = Field(None, ge=-1000, le=1000)
    settings: Preferences = Preferences()
    source: Annotated[CatalogueSource | None, Lower] = None
    url: str = Field("", max_length=2000)
    stores: Words = ()
    brands: Words = ()
    product_lines: Words = ()
    catalogue: CatalogueConfig = CatalogueConfig()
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
        if self.info_sources and not document.get("sources"):
            document["sources"] = document.pop("info_sources")
        return document
