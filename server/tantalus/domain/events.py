"""What a watch noticed, and the messages that carry it."""

from dataclasses import dataclass, field
from datetime import date as Date  # noqa: N812 - EventData has a field called date
from decimal import Decimal
from enum import StrEnum, auto

from tantalus.domain.money import Money
from tantalus.domain.offers import Availability, Evidence, Factor
from tantalus.domain.verdicts import Verdict
from tantalus.words import NOTHING, Phrase


class EventType(StrEnum):
    """In the order in which they compete for a message's headline."""

    SALE_OPEN = "SALE_OPEN"
    RESTOCK = "RESTOCK"
    LOCAL_RESTOCK = "LOCAL_RESTOCK"
    PREORDER_OPEN = "PREORDER_OPEN"
    RESTOCK_DATE_CONFIRMED = "RESTOCK_DATE_CONFIRMED"
    PRICE_THRESHOLD_CROSSED = "PRICE_THRESHOLD_CROSSED"
    IN_STORE_CLEARANCE = "IN_STORE_CLEARANCE"
    PRICING_ERROR = "PRICING_ERROR"
    DEEP_DISCOUNT = "DEEP_DISCOUNT"
    SPECIAL_BUY = "SPECIAL_BUY"
    PRICE_DROP = "PRICE_DROP"
    SOLD_OUT = "SOLD_OUT"
    NEW_SKU = "NEW_SKU"
    RELEASE = "RELEASE"
    NEW_LISTING = "NEW_LISTING"
    LISTING_PRICE_DROP = "LISTING_PRICE_DROP"
    MAIL_DEAL = "MAIL_DEAL"
    INFO_CHANGE = "INFO_CHANGE"
    CANDIDATE_FOUND = "CANDIDATE_FOUND"
    CATALOGUE_SUMMARY = "CATALOGUE_SUMMARY"
    NEEDS_HUMAN = "NEEDS_HUMAN"
    HEALTH_DEGRADED = "HEALTH_DEGRADED"
    HEALTH_RECOVERED = "HEALTH_RECOVERED"
    CHECKS_SLOWED = "CHECKS_SLOWED"
    DIGEST = "DIGEST"

    @property
    def label(self) -> Phrase:
        return Phrase(f"event.{self.lower()}")


class Severity(StrEnum):
    LOW = auto()
    MEDIUM = auto()
    HIGH = auto()

    @property
    def rank(self) -> int:
        return list(Severity).index(self)


class EventStatus(StrEnum):
    PENDING = auto()
    CONFIRMED = auto()
    LOGGED = auto()
    DISMISSED = auto()


class MessageStatus(StrEnum):
    WAITING = auto()
    HELD = auto()
    SENT = auto()
    GIVEN_UP = auto()


@dataclass(frozen=True, slots=True)
class EventData:
    """Stored as JSON, so a new field needs a default."""

    shop: str = ""
    image: str = ""
    first_check: bool = False
    reason: Phrase = NOTHING
    name: str = ""  # what the household calls the thing
    verdict: Verdict | None = None
    standing: Phrase = NOTHING  # how the price compares, in a few words, where there is no history for a verdict
    limit: Decimal | None = None
    limit_as_set: Money | None = None  # the same, if it is on the delivered price or in another currency
    relative_limit: str = ""  # "15%" or "low", if that is where it comes from
    lowest_30d: Decimal | None = None
    lowest_ever: Decimal | None = None
    date: Date | None = None
    factors: tuple[Factor, ...] = ()
    evidence: tuple[Evidence, ...] = ()
    summary: Phrase | None = None  # in place of the price and shop
    details: tuple[Phrase, ...] = ()
    catalogue_item_id: str = ""
    listed_at: str = ""  # a screen of the app and a query; the queries of several events join to show them all
    guessed: tuple[str, ...] = ()  # what it rests on that a person should check: "price", "availability"
    is_after_purchase: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Event:
    id: str = ""  # given by the store
    watcher_id: str | None = None
    target_id: str | None = None
    type: EventType
    severity: Severity
    status: EventStatus
    old_state: Availability | None = None
    new_state: Availability | None = None
    price: Decimal | None = None
    old_price: Decimal | None = None
    currency: str = ""
    confidence: int = 100
    dedupe_key: str = ""
    url: str = ""
    title: str = ""
    data: EventData = field(default_factory=EventData)
    detected_at: float
    confirm_at: float | None = None  # when a pending event may be, or a confirmed one was, confirmed
    seen: bool = False
    notified: bool = False
    part_of: str | None = None  # the event that leads its alert, when one check found both
    revision: int = 0  # its place in the event stream; rises when its status changes

    @property
    def told_at(self) -> float:
        return self.confirm_at or self.detected_at

    @property
    def alert_id(self) -> str:
        return self.part_of or self.id


@dataclass(frozen=True, slots=True, kw_only=True)
class Message:
    """An outbox row. Events with its group key join it until it is sent."""

    id: str = ""
    channel: str
    group_key: str
    status: MessageStatus = MessageStatus.WAITING
    in_flight: bool = False
    attempts: int = 0
    refused: bool = False  # the last try failed in a way that trying again will not cure
    detail: Phrase = NOTHING
    created_ts: float
    not_before_ts: float
    sent_ts: float | None = None
