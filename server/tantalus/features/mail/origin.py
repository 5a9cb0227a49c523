"""Who really sent a mail, as far as its headers say. Tantalus verifies no signature itself."""

import re
from collections.abc import Iterable, Mapping
from enum import Enum, auto

ALIAS_FIELDS = (
    "X-ORIGINAL-FROM",
    "X-ORIGINAL-SENDER",
    "X-SIMPLELOGIN-ORIGINAL-FROM",
    "X-ANONADDY-ORIGINAL-SENDER",
    "DUCK-ORIGINAL-FROM",
)
_COMMENT = re.compile(r"\([^()]*\)|\"[^\"]*\"")
_RESULT = re.compile(r"(?:^|;)\s*(dmarc|dkim|spf|arc)\s*=\s*(\w+)")
_WRITTEN_HOST = re.compile(r"(?:@|=|[_ .]at[_ .])([\w.-]{4,100})")


class Authenticity(Enum):
    UNCHALLENGED = auto()
    FORWARDED = auto()
    FAILED = auto()


def on_behalf_of(fields: Mapping[str, str]) -> str:
    """Alias services put the real sender into a header, the name or the address: "news_at_shop_com_x7@relay.example".

    Where its domain ends cannot be known, so this is the hosts' parts with dots between them.
    """
    written = fields.get("from", "").rpartition("@")[0]
    if not re.search(r"\bvia\b", written):  # a name that is simply a store's address is the oldest of disguises
        written = written.replace("@", " ")
    said = [written, *(value for name, value in fields.items() if re.search("original-(from|sender)", name))]
    return " ".join(dotted(host) for each in said for host in _WRITTEN_HOST.findall(each.lower()))[:300]


def dotted(host: str) -> str:
    return "." + re.sub(r"[._-]+", ".", host).strip(".") + "."


def check(results: Iterable[str], earlier_results: Iterable[str]) -> Authenticity:
    """From the Authentication-Results headers, and those that forwarders sealed with ARC.

    A sender can add a header that claims a pass, so a failure in any of them counts. Forwarding breaks the checks,
    which is excused if the same server found the chain whole and the mail had not failed before.
    """
    failures = [found for found in map(_results, results) if _has_failed(found)]
    if not failures:
        return Authenticity.UNCHALLENGED
    first_hop = [_results(field) for field in earlier_results if re.match(r"\s*i\s*=\s*1\s*;", field)]
    is_excused = all(("arc", "pass") in found for found in failures) and not any(map(_has_failed, first_hop))
    return Authenticity.FORWARDED if is_excused else Authenticity.FAILED


def _results(field: str) -> set[tuple[str, str]]:
    return set(_RESULT.findall(_COMMENT.sub("", field.lower())))


def _has_failed(results: set[tuple[str, str]]) -> bool:
    both_failed = {("dkim", "fail"), ("spf", "fail")} <= results and ("dkim", "pass") not in results
    return ("dmarc", "fail") in results or (both_failed and ("dmarc", "pass") not in results)
