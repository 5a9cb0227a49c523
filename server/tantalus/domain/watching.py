"""Watchers, their targets, and what the rules remember about each target."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from enum import StrEnum, auto
from typing import Any

from tantalus.domain.clock import MINUTE
from tantalus.domain.config import Mode, SellerPolicy, WatcherConfig
from tantalus.domain.costs import Costs
from tantalus.domain.labels import with_variant
from tantalus.domain.memory import Prices, Rise, Told, Version
from tantalus.domain.offers import Availability, Correction, Offer, Tier
from tantalus.domain.shop_apis import AUTO_ADAPTER
from tantalus.domain.text import one_line
from tantalus.domain.units import Measure, Size, Unit
from tantalus.domain.urls import site_of

MAX_NAME_LENGTH = 120


def placeholder_name(url: str) -> str:
    """What a watcher made from a link is called until the product's name has been read."""
    return one_line(url.partition("://")[2].removeprefix("www."), MAX_NAME_LENGTH)


class TargetStatus(StrEnum):
    ACTIVE = auto()
    PAUSED = auto()
    NEEDS_HUMAN = auto()
    ERROR = auto()


class Start(StrEnum):
    """How a target's first reading is treated."""

    QUIET = auto()  # a baseline; only a price at or under the limit alerts
    SILENT = auto()  # imported: nothing alerts
    MISSED = auto()  # the first check failed, so the first buyable reading is news
    DONE = auto()


@dataclass(frozen=True, slots=True)
class Memory:
    """What the household has been told, or did not need telling.

    It moves only once news is settled. News that is pending or withheld is therefore found again by the next
    check, and cannot be lost. Stored as JSON, so a new field needs a default.
    """

    start: Start = Start.QUIET
    state: Availability = Availability.UNKNOWN
    restock_date: date | None = None
    currency: str = ""
    reference: Decimal | None = None  # drops are measured from here
    rises: tuple[Rise, ...] = ()  # prices above the reference that have not yet held for a day, lowest first
    under_limit_at: Decimal | None = None  # the last price, while it is buyable and within the limit
    withheld: tuple[str, ...] = ()  # news already logged as withheld, so that it is logged once
    is_list: bool = False  # it has been read as a search or category page
    is_wishlist: bool = False  # each of that list's items is a product of its own
    variant_id: str = ""  # the variant that all this is about
    variant_name: str = ""
    carried_variant: str = ""  # what the product's other pages followed when this one was added
    leader: str = ""  # while any variant will do: the one that the reference is of
    references: Mapping[str, Decimal] = field(default_factory=dict)  # of the others
    correction: Correction = field(default_factory=Correction)  # that the page was read with
    history_from: float | None = 0  # earlier prices were of something else; None until the next reading
    other_currencies: Mapping[str, Prices] = field(default_factory=dict)
    tellings: Mapping[str, Told] = field(default_factory=dict)  # by the kind of news
    versions: Mapping[str, Version] = field(default_factory=dict)
    flapped_ts: float | None = None  # when a repeat was last held, or an old copy of the page last seen
    product: Offer | None = None  # its name, numbers and price, to know it again by
    first_place: str = ""  # where on the page its first price stood
    sure_places: tuple[str, ...] = ()  # where the reader has found a price that was no guess
    sure_price: Decimal | None = None  # the last of those prices
    guessed_reference: Decimal | None = None  # the reference, if it was a guess
    size_choices: tuple[str, ...] = ()  # what an ambiguous title may mean, as a person would type it
    seller_policy: str = ""  # that the state was judged under
    is_hand_picked: bool = False  # a person added this very page, and it has not been read yet
    admitted_by_itself: bool = False  # third parties count because one sold it when it was added


@dataclass(frozen=True, slots=True, kw_only=True)
class Watcher:
    id: str = ""  # given by the store
    name: str
    mode: Mode = Mode.AVAILABILITY
    enabled: bool = True
    config: WatcherConfig = field(default_factory=WatcherConfig)
    interval_min: int = 30
    discovery_interval_h: int = 24
    notes: str = ""
    created_ts: float

    @property
    def has_no_pages(self) -> bool:
        """It searches sources of its own, and has no targets."""
        return self.mode != Mode.AVAILABILITY

    def intervals_s(self) -> dict[str, float | None]:
        """How often each feature of its mode works for it unasked, if at all."""
        return {keys.feature: keys.interval_s(self) for keys in self.config.of_mode(self.mode)}

    @property
    def searches(self) -> bool:
        """It alerts of whatever fits its words, rather than of given pages only."""
        return any(keys.searches for keys in self.config.of_mode(self.mode))


@dataclass(frozen=True, slots=True, kw_only=True)
class Target:
    id: str = ""  # given by the store
    watcher_id: str
    url: str
    created_ts: float

    label: str = ""
    retailer: str = ""
    sku: str = ""
    ean: str = ""
    variant: str = ""
    size: str = ""  # as the owner typed it; empty while the page decides
    product_type: str = ""
    store_ids: tuple[str, ...] = ()
    source_level: int = 1
    msrp: Decimal | None = None
    price_ceiling: Decimal | None = None
    price_threshold: Decimal | None = None
    limit_currency: str = ""  # typed with its own limits, or else that of its first price
    seller_policy: SellerPolicy | None = None
    fetch_tier: Tier = Tier.AUTO
    adapter: str = AUTO_ADAPTER
    interval_min: int | None = None
    extra: Mapping[str, Any] = field(default_factory=dict)
    paused: bool = False

    last_state: Availability = Availability.UNKNOWN
    last_price: Decimal | None = None
    last_currency: str = ""
    last_confidence: int = 0
    last_title: str = ""
    last_image: str = ""
    last_variant: str = ""
    last_size: Size = field(default_factory=dict)
    last_warning: str = ""
    last_seller: str = ""  # when it is a third party
    guessed: tuple[str, ...] = ()  # the parts of the last reading that are guesses
    last_reading_ts: float | None = None
    last_witness: str = ""  # who saw it and how, if not the daemon
    min_price: Decimal | None = None
    costs: Costs = field(default_factory=Costs)
    memory: Memory = field(default_factory=Memory)

    last_check_ts: float | None = None
    last_error: str = ""
    blocked: bool = False
    fail_count: int = 0  # in a row; it sets the backoff
    confirming: bool = False
    next_check_ts: float | None = None  # None while it or its watcher is paused

    @property
    def site(self) -> str:
        return site_of(self.url)

    @property
    def shop(self) -> str:
        return self.retailer or self.site

    @property
    def followed_variant(self) -> str:
        """The one that it was told to follow, or else the one that its page first showed."""
        return self.variant or self.memory.variant_name

    @property
    def status(self) -> TargetStatus:
        if self.next_check_ts is None:
            return TargetStatus.PAUSED
        if self.blocked:
            return TargetStatus.NEEDS_HUMAN
        return TargetStatus.ERROR if self.last_error else TargetStatus.ACTIVE


@dataclass(frozen=True, slots=True)
class Watch:
    """A target with its watcher, which supplies whatever the target leaves unset."""

    watcher: Watcher
    target: Target

    @property
    def title(self) -> str:
        target = self.target
        return target.label or with_variant(target.last_title or self.watcher.name, target.last_variant)

    @property
    def interval_s(self) -> int:
        return (self.target.interval_min or self.watcher.interval_min) * MINUTE

    @property
    def seller_policy(self) -> SellerPolicy:
        return self.target.seller_policy or self.watcher.config.policies.seller

    @property
    def measure(self) -> Measure | None:
        """Its size in the unit of the watcher's limit, or else in the most telling one."""
        size = self.target.last_size
        unit = next((each for each in (self.watcher.config.policies.unit, *Unit) if each and each in size), None)
        return Measure(size[unit], unit) if unit and (unit is not Unit.PIECE or size[unit] > 1) else None

    def is_stale(self, now: float) -> bool:
        taken = self.target.last_reading_ts
        has_failed_since = taken != self.target.last_check_ts and not self.target.last_witness
        return taken is not None and (has_failed_since or now - taken > 2.5 * self.interval_s)


@dataclass(frozen=True, slots=True, kw_only=True)
class Run:
    id: int = 0  # given by the store
    kind: str
    watcher_id: str | None = None
    target_id: str | None = None
    started_ts: float
    finished_ts: float
    ok: bool
    summary: str
