"""The price history in a backup of changedetection.io: a list of times for each watch, and a tiny file for each."""

import re
import time
import zipfile
from decimal import Decimal

from tantalus.domain.clock import DAY
from tantalus.domain.offers import Availability
from tantalus.features.upkeep.moving.belongings import Seen

INDEXES = ("history-restock_diff.txt", "history.txt")  # the second is the older name
MAX_ROWS = 1000  # of one watch; the latest are taken
_LONGEST_SNAPSHOT = 100
_SNAPSHOT = re.compile(r"In Stock: (True|False|None) - Price: (\S*)")
_PRICE = re.compile(r"[0-9]{1,10}(\.[0-9]{1,20})?")
_STATES = {"True": Availability.IN_STOCK, "False": Availability.OUT_OF_STOCK, "None": Availability.UNKNOWN}


def resolved(archive: zipfile.ZipFile, index_name: str, index: bytes) -> bytes:
    """The list with each snapshot's text in place of its file's name. One that is already so stays as it is."""
    folder, lines = index_name[: index_name.rfind("/") + 1], []
    for line in index[-MAX_ROWS * 300 :].decode(errors="replace").splitlines()[-MAX_ROWS:]:
        when, _, text = line.strip().partition(",")
        # Older versions give a whole path, as it was on their own machine.
        member = archive.NameToInfo.get(folder + re.split(r"[/\\]", text)[-1])
        if member and member.file_size <= _LONGEST_SNAPSHOT:
            with archive.open(member) as file:
                text = file.read(_LONGEST_SNAPSHOT).decode(errors="replace").strip()
        if _SNAPSHOT.fullmatch(text):
            lines.append(f"{when},{text}\n")
    return "".join(lines).encode()


def history(lines: bytes, last_checked: float, latest: str | None) -> tuple[Seen, ...]:
    """From resolved lines, and from what the last check showed, which is a snapshot only if it alerted."""
    dated = (line.partition(",") for line in lines.decode().splitlines())
    texts = {float(when): text for when, _, text in dated if re.fullmatch(r"[0-9]{1,10}", when)}
    if latest and last_checked > max(texts, default=0):
        texts[last_checked] = latest
    rows: list[Seen] = []
    for when in sorted(texts):
        seen = _seen(when, texts[when])
        if seen and not (rows and rows[-1][1:] == seen[1:]):
            rows.append(seen)
    if rows and rows[-1].ts <= last_checked < time.time() - DAY:  # nobody has looked since, so its price says nothing
        rows.append(Seen(last_checked + 1, Availability.UNKNOWN, None))
    return tuple(rows)


def _seen(when: float, text: str) -> Seen | None:
    found = _SNAPSHOT.fullmatch(text)
    if found is None:
        return None
    state, price = _STATES[found[1]], Decimal(found[2]) if _PRICE.fullmatch(found[2]) else None
    return Seen(when, state, price or None) if price or state is not Availability.UNKNOWN else None
