"""Reads a mail's bytes. Nothing that it links to is fetched."""

import codecs
import hashlib
import re
from dataclasses import dataclass, replace
from email import policy
from email.message import EmailMessage
from email.parser import BytesHeaderParser, BytesParser
from email.utils import getaddresses, mktime_tz, parsedate_tz
from typing import Any, cast

from w3lib.encoding import html_to_unicode

from tantalus.domain.mail import MAX_MAIL_BYTES, Envelope
from tantalus.domain.text import fold, one_line
from tantalus.features.mail.body import Body, Kind, html_body, plain_body, tidy
from tantalus.read.document import Document

TOO_LARGE = f"is larger than {MAX_MAIL_BYTES // 2**20} MB"
ENVELOPE_FIELDS = ("FROM", "DATE", "MESSAGE-ID", "LIST-UNSUBSCRIBE", "LIST-UNSUBSCRIBE-POST")
_MAX_HEADER_BYTES = 256 * 2**10
_MAX_FIELD = 4000
_HTML_SHARE = 0.6  # of the plain part, below which the HTML is taken for a stub
_ADDRESS = re.compile(r"[^@\s]{1,128}@(?:[\w-]{1,63}\.){1,10}[\w-]{1,63}")
_COMMENT = re.compile(r"\([^()]*\)|\"[^\"]*\"")
_RESULT = re.compile(r"(?:^|;)\s*(dmarc|dkim|spf)\s*=\s*(\w+)")
_END_OF_HEADERS = re.compile(rb"\n\r?\n")
# Google Takeout writes the category into a header, in the account's language.
_CATEGORY_LABEL = re.compile(r"categor\w+:? (promo|social|update|notific|for)")
_CATEGORIES = {"promo": "promotions", "social": "social", "update": "updates", "notific": "updates", "for": "forums"}


class BrokenMailError(ValueError):
    """Its text completes "the mail …"."""


@dataclass(frozen=True, slots=True)
class Mail:
    envelope: Envelope
    subject: str
    body: Body
    forged: bool = False


def mail_key(message_id: str, *otherwise: object) -> str:
    """The same for one mail, whichever source brings it."""
    identity = message_id.strip().strip("<>") or repr(otherwise)
    return hashlib.sha256(identity.encode(errors="replace")).hexdigest()[:32]


def read_envelope(raw: bytes, now: float, received_ts: float | None = None) -> Envelope:
    """From the headers alone. A mail is never younger than its arrival."""
    head = _END_OF_HEADERS.split(_trimmed(raw[:_MAX_HEADER_BYTES]), maxsplit=1)[0]
    fields = _fields(BytesHeaderParser(EmailMessage, policy=policy.default).parsebytes(head))
    senders = _addresses(fields.get("from", ""))
    if len(senders) != 1:
        raise BrokenMailError("names several senders" if senders else "has no From header with an address")
    written_ts = _timestamp(fields.get("date", ""))
    known = [each for each in (written_ts, received_ts) if each is not None]
    if not known:
        raise BrokenMailError("has no Date header like Wed, 30 Sep 2026 08:00:00 +0000")
    offered = re.findall(r"<([^<>]+)>", "".join(fields.get("list-unsubscribe", "").split()))
    labels = fold(_decoded(fields.get("x-gmail-labels", "")))
    category = _CATEGORY_LABEL.search(labels)
    return Envelope(
        key=mail_key(fields.get("message-id", ""), senders[0], known[0]),
        sender=senders[0],
        sent_ts=min(*known, now),
        category=_CATEGORIES[category[1]] if category else "",
        is_own=not {"sent", "enviados"}.isdisjoint(labels.split(",")),
        unsubscribe_http=_first(offered, ("http://", "https://")),
        unsubscribe_mailto=_first(offered, ("mailto:",)),
        one_click="list-unsubscribe-post" in fields,
    )


def read_mail(raw: bytes, envelope: Envelope) -> Mail:
    if len(raw) > MAX_MAIL_BYTES:
        raise BrokenMailError(TOO_LARGE)
    try:
        message = cast(EmailMessage, BytesParser(policy=_BoundedFields()).parsebytes(_trimmed(raw)))
        subject, body = tidy(_decoded(_fields(message).get("subject", "")), 300), _body(message)
    except Exception as error:  # the parser raises many kinds on malformed mail, and none may stop a scan
        raise BrokenMailError("is malformed") from error
    if not (body.pieces or body.unplaced):
        raise BrokenMailError("has no text that can be read")
    return Mail(envelope, subject, body, _failed_authentication(message))


class _BoundedFields(policy.EmailPolicy):
    """Parsing a field takes quadratic time, so only its start is parsed."""

    def header_fetch_parse(self, name: str, value: str) -> Any:
        return super().header_fetch_parse(name, value[:_MAX_FIELD])


def _trimmed(raw: bytes) -> bytes:
    return raw.removeprefix(codecs.BOM_UTF8).lstrip()


def _fields(message: EmailMessage) -> dict[str, str]:
    """The first of each, undecoded."""
    return {name.lower(): value[:_MAX_FIELD] for name, value in reversed(list(message.raw_items()))}


def _decoded(value: str) -> str:
    try:
        return value and str(policy.default.header_fetch_parse("subject", value))
    except (ValueError, LookupError):
        raise BrokenMailError("has a header that cannot be decoded") from None


def _addresses(field: str) -> list[str]:
    try:
        pairs = getaddresses([" ".join(field.split())])
    except RecursionError:
        return []
    return list({one_line(address).lower() for _, address in pairs if _ADDRESS.fullmatch(address)})


def _timestamp(field: str) -> float | None:
    try:
        parts = parsedate_tz(field)
        return max(0, mktime_tz(parts)) if parts else None
    except (ValueError, OverflowError, IndexError):
        return None


def _first(addresses: list[str], schemes: tuple[str, ...]) -> str:
    return next((one_line(each, _MAX_FIELD) for each in addresses if each.lower().startswith(schemes)), "")


def _body(message: EmailMessage) -> Body:
    html, plain = (cast(EmailMessage | None, message.get_body((kind,))) for kind in ("html", "plain"))
    rich = Body() if html is None else html_body(Document(_content(html), "", _charset(html)).root)
    simple = Body() if plain is None else plain_body(html_to_unicode(_charset(plain), _content(plain))[1])
    if rich.pieces and len(rich.text) >= _HTML_SHARE * len(simple.text):
        return rich
    return replace(simple, unplaced=(*rich.of(Kind.LINK), *rich.of(Kind.ALT)))


def _content(part: EmailMessage) -> bytes:
    return cast(bytes, part.get_payload(decode=True))


def _charset(part: EmailMessage) -> str:
    return f"text/plain; charset={part.get_content_charset('')}"


def _failed_authentication(message: EmailMessage) -> bool:
    """A sender can add a header that claims a pass, so a failure in any of them counts."""
    for name, value in message.raw_items():
        if name.lower() == "authentication-results":
            results = set(_RESULT.findall(_COMMENT.sub("", value[:_MAX_FIELD].lower())))
            both_failed = {("dkim", "fail"), ("spf", "fail")} <= results and ("dkim", "pass") not in results
            if ("dmarc", "fail") in results or (both_failed and ("dmarc", "pass") not in results):
                return True
    return False
