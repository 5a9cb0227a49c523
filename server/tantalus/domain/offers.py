"""What a page says: its offers and the evidence for them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from enum import StrEnum, auto


class Availability(StrEnum):
    UNKNOWN = "UNKNOWN"
    IN_STOCK = "IN_STOCK"
    LOCAL_PICKUP = "LOCAL_PICKUP"
    PREORDER = "PREORDER"
    RESTOCK_SCHEDULED = "RESTOCK_SCHEDULED"
    COMING_SOON = "COMING_SOON"
    OUT_OF_STOCK = "OUT_OF_STOCK"
    UNAVAILABLE_REGION = "UNAVAILABLE_REGION"
    MARKETPLACE_ONLY = "MARKETPLACE_ONLY"

    @property
    def buyable(self) -> bool:
        return self in BUYABLE


BUYABLE = (Availability.IN_STOCK, Availability.LOCAL_PICKUP, Availability.PREORDER)


class PageKind(StrEnum):
    PRODUCT = auto()
    LISTING = auto()
    BLOCKED = auto()
    OTHER = auto()


class Tier(StrEnum):
    AUTO = auto()
    HTTP = auto()
    BROWSER = auto()
    WINDOW = auto()


class StockBasis(StrEnum):
    """What an offer's availability rests on, strongest first."""

    CONTROL = auto()  # a buy or pre-order control, active or disabled
    BUY_BOX = auto()  # stock stated in words beside the price
    STRUCTURED = auto()  # markup, platform state or a stock endpoint
    HINT = auto()  # something that templates are known to hard-code, such as an OpenGraph tag
    NONE = auto()


@dataclass(frozen=True, slots=True)
class Evidence:
    subject: str
    method: str
    snippet: str


@dataclass(frozen=True, slots=True)
class Factor:
    key: str
    points: int
    label: str


@dataclass(frozen=True, slots=True)
class Offer:
    """Stored as JSON with each observation, so a new field needs a default."""

    availability: Availability = Availability.UNKNOWN
    price: Decimal | None = None
    currency: str = ""
    title: str = ""
    url: str = ""
    sku: str = ""
    ean: str = ""
    image: str = ""
    seller: str = ""
    seller_is_retailer: bool | None = None
    buy_button: bool = False
    preorder_date: date | None = None
    restock_date: date | None = None
    store_availability: Mapping[str, Availability] = field(default_factory=dict)
    evidence: tuple[Evidence, ...] = ()
    method: str = ""
    stock_basis: StockBasis = StockBasis.NONE
    contradicted: bool = False  # another source of equal weight disagrees


@dataclass(frozen=True, slots=True)
class Reading:
    page_kind: PageKind
    title: str = ""
    offers: tuple[Offer, ...] = ()  # the page's main offer first
    methods: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Observation:
    """A row of a target's history. The offer's availability has the seller policy applied."""

    target_id: str
    checked_at: float
    offer: Offer
    tier: Tier
    http_status: int
    confidence: int
    factors: tuple[Factor, ...]
