"""A shopping task and all that it has seen. Stored as JSON, so a new field needs a default."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal
from enum import StrEnum, auto
from typing import Annotated, Any, NamedTuple

from pydantic import PlainSerializer, PlainValidator

from tantalus.domain.failures import Failure, FailureKind
from tantalus.domain.offers import Availability
from tantalus.domain.units import Unit
from tantalus.words import Phrase, literal


class Marketplace(NamedTuple):
    country: str
    language: str  # of the default phrasings


AMAZONS: Mapping[str, Marketplace] = {
    "amazon.es": Marketplace("ES", "es"),
    "amazon.com.mx": Marketplace("MX", "es"),
    **{
        f"amazon.{ending}": Marketplace(country, "en")
        for ending, country in {"com": "US", "co.uk": "GB", "com.au": "AU", "com.be": "BE"}.items()
    },
    **{f"amazon.{ending}": Marketplace(ending.upper(), "en") for ending in "ca de fr ie it nl pl se".split()},
}


class Metric(StrEnum):
    PER_KG = auto()
    PER_LITRE = auto()
    PER_PIECE = auto()
    PER_WASH = auto()
    PER_GB = auto()
    PER_KG_PROTEIN = auto()
    PER_KG_ACTIVE = auto()

    @property
    def unit(self) -> Unit:
        return _UNITS.get(self, Unit.KG)

    @property
    def needs_strength(self) -> bool:
        return self in (Metric.PER_KG_PROTEIN, Metric.PER_KG_ACTIVE)

    @property
    def label(self) -> Phrase:
        return Phrase(f"shopper.metric.{self}")


_UNITS = {
    Metric.PER_LITRE: Unit.LITRE,
    Metric.PER_PIECE: Unit.PIECE,
    Metric.PER_WASH: Unit.WASH,
    Metric.PER_GB: Unit.GB,
}


class Source(StrEnum):
    """How Amazon is read."""

    PAGES = auto()
    APIFY = auto()
    CREATORS = auto()
    NONE = auto()


class Rung(StrEnum):
    """Where a number comes from. An earlier rung wins."""

    OWNER = auto()
    TITLE = auto()
    DETAIL_PAGE = auto()
    SHOP_UNIT_PRICE = auto()
    OPEN_FOOD_FACTS = auto()
    BRAND_TABLE = auto()
    PACK_SHOT = auto()
    WEB = auto()
    DEFAULT = auto()

    @property
    def label(self) -> Phrase:
        return Phrase(f"shopper.rung.{self}")


@dataclass(frozen=True, slots=True)
class Clue:
    """What one rung says about a product."""

    rung: Rung
    sizes: tuple[str, ...] = ()  # texts that each state its size, the most trusted first
    prose: str = ""
    origin: str = ""  # an address, or the owner's note
    gross_weight: str = ""
    percent: Decimal | None = None
    ingredient: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Product:
    id: str  # the ASIN, or a digest of the address
    url: str
    title: str
    image: str = ""
    price: Decimal | None = None
    currency: str = ""
    shipping: Decimal | None = None
    unit_price: Decimal | None = None
    unit: str = ""
    condition: str = ""
    gtin: str = ""
    brand: str = ""
    seller: str = ""
    sold_by_shop: bool | None = None
    availability: Availability = Availability.UNKNOWN  # buyable only once its own page has said so
    checked_ts: float | None = None  # when its own page or record was read
    restricted: bool = False  # its source's terms forbid watching it
    researched: bool = False
    clues: tuple[Clue, ...] = ()


def is_refusal(failure: Failure) -> bool:
    """Whether to ask the same site again would only be refused again."""
    return failure.kind in (FailureKind.BLOCKED, FailureKind.RATE_LIMITED, FailureKind.ROBOTS)


def _stored_failure(failure: Failure) -> dict[str, Any]:
    return {"kind": failure.kind, "message": literal(failure.message).stored(), "retry_at": failure.retry_at}


def _restored_failure(stored: dict[str, Any]) -> Failure:
    """Format 0001 had `blocked` in place of the kind."""
    kind = stored.get("kind") or (FailureKind.BLOCKED if stored.get("blocked") else FailureKind.ERROR)
    return Failure(FailureKind(kind), Phrase.restored(stored["message"]), retry_at=stored.get("retry_at"))


StoredFailure = Annotated[Failure, PlainValidator(_restored_failure), PlainSerializer(_stored_failure)]


@dataclass(frozen=True, slots=True)
class Search:
    """One request: a page of one phrasing at Amazon, a paid run of them all, or another shop's address."""

    phrasings: tuple[str, ...] = ()
    page: int = 1
    url: str = ""
    done: bool = False
    trouble: StoredFailure | None = None


class Stage(StrEnum):
    SEARCHING = auto()
    SEARCHED = auto()
    RANKING = auto()
    RANKED = auto()


@dataclass(frozen=True, slots=True, kw_only=True)
class Task:
    id: str = ""  # given by the store
    query: str
    created_ts: float
    language: str
    source: Source
    amazon: str
    searches: tuple[Search, ...]
    stage: Stage = Stage.SEARCHING
    person_id: str | None = None  # who alone sees it, since it may be the search for a present
    metric: Metric | None = None  # the caller's, or settled by the first sweep that finds something
    products: tuple[Product, ...] = ()
    answers: Mapping[str, str] = field(default_factory=dict)
    pages_opened: int = 0
    troubles: tuple[StoredFailure, ...] = ()  # of the latest ranking
    notes: tuple[Phrase, ...] = ()  # rungs of the ladder that failed
    lessons: Mapping[str, bool] = field(default_factory=dict)  # by product: "This is it", or "Not this"

    def with_product(self, product: Product) -> "Task":
        return replace(self, products=tuple(product if each.id == product.id else each for each in self.products))
