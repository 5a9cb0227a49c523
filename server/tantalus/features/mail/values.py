"""What is kept of the household's mail: deals, how far a mailbox was read, and who wrote."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from enum import StrEnum, auto

from tantalus.domain.failures import Failure, FailureKind
from tantalus.words import NOTHING, Phrase

MAX_MAIL_BYTES = 5 * 2**20


class DealKind(StrEnum):
    ITEM = auto()
    CAMPAIGN = auto()


class DealStatus(StrEnum):
    ACTIVE = auto()
    EXPIRED = auto()
    DISMISSED = auto()


class MatchSource(StrEnum):
    LIBRARY = auto()
    WISHLIST = auto()
    STORE_WISHLIST = auto()
    WATCHER = auto()


@dataclass(frozen=True, slots=True)
class Mention:
    """Something that a campaign names. Stored as JSON, so a new field needs a default."""

    text: str
    is_title: bool = True  # or else a sentence, which may hold one
    discount_pct: int | None = None  # its own
    up_to: bool = False
    price: Decimal | None = None
    old_price: Decimal | None = None
    currency: str = ""
    url: str = ""


@dataclass(frozen=True, slots=True)
class WishVerdict:
    """Whether the household wants a deal. Stored as JSON, so a new field needs a default."""

    source: MatchSource | None = None
    label: str = ""  # the wanted title, or the watcher's name
    title: str = ""  # the title in the mail that answers to it
    watcher_id: str | None = None
    owned: bool = False
    offer: Mention | None = None  # what the mail says of that title, as far as it does
    told_apart: str = ""  # from the house's wishes: the id of the watcher's owner or, for a present, its own
    is_present: bool = False  # then it is told, and never stored with the deal, which everyone sees


@dataclass(frozen=True, slots=True, kw_only=True)
class Deal:
    id: int = 0  # given by the store
    mail_key: str
    item_key: str
    dedupe_key: str = ""  # shared by a reminder of the same sale
    store_id: str
    store: str
    kind: DealKind
    subject: str
    title: str
    titles: tuple[str, ...] = ()
    mentions: tuple[Mention, ...] = ()
    discount_pct: int | None = None
    up_to: bool = False
    price: Decimal | None = None
    old_price: Decimal | None = None
    currency: str = ""
    url: str
    sent_ts: float
    ends_ts: float | None = None
    expires_ts: float
    wishlisted: bool = False  # the store says that it is on the wishlist kept there
    forged: bool = False
    caveat: Phrase = NOTHING  # why it may not be what it seems
    verdict: WishVerdict = WishVerdict()
    dismissed: bool = False
    quiet: bool = False  # it came with a first scan
    event_id: str = ""  # the first that it raised
    told: Mapping[str, str] = field(default_factory=dict)  # by wish: its event, or nothing if it was passed over

    def status(self, now: float) -> DealStatus:
        if self.dismissed:
            return DealStatus.DISMISSED
        return DealStatus.ACTIVE if self.expires_ts > now else DealStatus.EXPIRED


class MailState(StrEnum):
    NOT_CONFIGURED = auto()
    WAITING = auto()
    OK = auto()
    LOGIN_REFUSED = auto()
    INSECURE = auto()
    UNREACHABLE = auto()
    FAILED = auto()

    @classmethod
    def after(cls, failure: Failure) -> "MailState":
        return {
            FailureKind.SETUP: cls.NOT_CONFIGURED,
            FailureKind.LOGIN: cls.LOGIN_REFUSED,
            FailureKind.UNSAFE: cls.INSECURE,
            FailureKind.ERROR: cls.UNREACHABLE,
        }.get(failure.kind, cls.FAILED)


@dataclass(frozen=True, slots=True)
class Watermark:
    """How far a source has been read, and for what. Stored as JSON, so a new field needs a default."""

    mailbox: str = ""  # positions mean nothing under another name
    domains: tuple[str, ...] = ()
    since_ts: float = 0
    position: int = 0
    withheld: tuple[int, ...] = ()  # positions before it that the server would not give, to be asked for again


@dataclass(frozen=True, slots=True)
class ScanState:
    """Stored as JSON, so a new field needs a default."""

    state: MailState = MailState.WAITING
    error: Phrase = NOTHING
    read_from: str = ""
    last_scan_ts: float | None = None
    last_ok_ts: float | None = None
    catching_up: bool = False
    first_scan_done: bool = False
    first_import_done: bool = False
    skipped: int = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class Envelope:
    """The headers of a mail that say who sent it, and how to make them stop."""

    key: str
    sender: str
    sent_ts: float
    category: str = ""  # Gmail's
    is_own: bool = False
    unsubscribe_http: str = ""
    unsubscribe_mailto: str = ""
    one_click: bool = False
    list_id: str = ""
    topic: str = ""  # of its subject: a key of [mail_topic] in the language files
    on_behalf_of: str = ""  # what an alias service says of the real sender's domain

    @property
    def domain(self) -> str:
        return self.sender.rpartition("@")[2]

    @property
    def can_be_left(self) -> bool:
        return bool(self.unsubscribe_http or self.unsubscribe_mailto)
