"""Something worth buying now that is on no watched page."""

from dataclasses import dataclass
from decimal import Decimal
from enum import IntEnum, auto

from tantalus.domain.verdicts import Grade
from tantalus.words import Phrase


class Ground(IntEnum):
    """Why it is thought worth buying, the best ground first."""

    MEASURED = auto()  # it is wished for, and we have compared its price
    CLAIMED = auto()  # it is wished for, and its shop says that it is reduced
    UNASKED = auto()  # it is reduced, and nobody has asked for this very thing


@dataclass(frozen=True, slots=True, kw_only=True)
class Bargain:
    kind: str  # as programs are told it
    ground: Ground
    watcher_id: str | None  # None for a wish of the house that no watcher holds
    title: str
    price: Decimal | None
    currency: str
    usual: Decimal | None
    under_pct: int
    grade: Grade = Grade.GOOD  # only to rank it among products
    why: Phrase  # its price, its shop and what it is measured against
    url: str
