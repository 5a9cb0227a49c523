"""Reads a mail's bytes. Nothing that it links to is fetched."""

import codecs
import hashlib
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from email import policy
from email.message import Message
from email.parser import BytesParser
from email.utils import getaddresses, mktime_tz, parsedate_tz
from typing import cast

from w3lib.encoding import html_to_unicode

from tantalus.domain.text import fold, one_line
from tantalus.features.mail import origin
from tantalus.features.mail.body import Body, Kind, html_body, plain_body, tidy
from tantalus.features.mail.family_apps import TOPICS
from tantalus.features.mail.leaving import way_out_in_html, way_out_in_text
from tantalus.features.mail.values import MAX_MAIL_BYTES, Envelope
from tantalus.read.document import Document
from tantalus.words import Phrase, joined

TOO_LARGE = Phrase("mail.broken.too_large", mb=MAX_MAIL_BYTES // 2**20)
_LIST_FIELDS = ("LIST-ID", "LIST-UNSUBSCRIBE", "LIST-UNSUBSCRIBE-POST")
ENVELOPE_FIELDS = ("FROM", "DATE", "SUBJECT", "MESSAGE-ID", *_LIST_FIELDS, *origin.ALIAS_FIELDS)
_MAX_NESTED = 40
MAX_HEADER_BYTES = 256 * 2**10
_MAX_PARTS = 2000
_MAX_FIELD = 4000
_HTML_SHARE = 0.6  # of the plain part, below which the HTML is taken for a stub
_ADDRESS = re.compile(r"[^@\s]{1,128}@(?:[\w-]{1,63}\.){1,10}[\w-]{1,63}")
_MULTIPART = re.compile(rb"multipart/|message/rfc822", re.IGNORECASE)
_END_OF_HEADERS = re.compile(rb"\n\r?\n")
# Quoted-printable allows blanks before the end of a line, and the standard library does not.
_PADDED_SOFT_BREAK = re.compile(rb"=[ \t]+(?=\r?\n)")
# Google Takeout writes the category into a header, in the account's language.
_CATEGORY_LABEL = re.compile(r"categor\w+:? (promo|social|update|notific|for)")
_CATEGORIES = {"promo": "promotions", "social": "social", "update": "updates", "notific": "updates", "for": "forums"}


class BrokenMailError(ValueError):
    """Its phrase completes "the mail …"."""

    def about(self, mail: str) -> Phrase:
        return joined([mail, self.args[0]], " ")


@dataclass(frozen=True, slots=True)
class Mail:
    envelope: Envelope
    subject: str
    body: Body
    forged: bool = False
    is_forwarded: bool = False  # it failed authentication only because it was passed on


class _RawFields(policy.Compat32):
    """The library's structured fields take quadratic time and unbounded recursion on hostile text."""

    def header_fetch_parse(self, name: str, value: str) -> str:
        return value[:_MAX_FIELD].strip()


_PARSER = BytesParser(policy=_RawFields())


def mail_key(message_id: str, *otherwise: object) -> str:
    """The same for one mail, whichever source brings it."""
    identity = message_id.strip().strip("<>") or repr(otherwise)
    return hashlib.sha256(identity.encode(errors="replace")).hexdigest()[:32]


def read_envelope(raw: bytes, now: float, received_ts: float | None = None) -> Envelope:
    """From the headers alone. A mail is never younger than its arrival."""
    head = _END_OF_HEADERS.split(_trimmed(raw[:MAX_HEADER_BYTES]), maxsplit=1)[0]
    fields = _fields(_PARSER.parsebytes(head, headersonly=True))
    senders = _addresses(fields.get("from", ""))
    if len(senders) != 1:
        raise BrokenMailError(Phrase("mail.broken.several_senders") if senders else Phrase("mail.broken.no_sender"))
    written_ts = _timestamp(fields.get("date", ""))
    known = [each for each in (written_ts, received_ts) if each is not None]
    if not known:
        raise BrokenMailError(Phrase("mail.broken.no_date"))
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
        list_id=one_line(fields.get("list-id", "").rpartition("<")[2].rstrip(">"), 200).lower(),
        topic=_topic(fields.get("subject", "")),
        on_behalf_of=origin.on_behalf_of(fields),
    )


def envelopes_in(given: Iterable[tuple[bytes, float | None]], now: float) -> list[Envelope | BrokenMailError]:
    found: list[Envelope | BrokenMailError] = []
    for raw, received_ts in given:
        try:
            found.append(read_envelope(raw, now, received_ts))
        except BrokenMailError as error:
            found.append(error)
    return found


def read_mail(raw: bytes, envelope: Envelope) -> Mail:
    with _or_malformed():
        message = _parsed(raw)
        subject, body = tidy(_decoded(_fields(message).get("subject", "")), 300), _body(message)
    if not (body.pieces or body.unplaced):
        raise BrokenMailError(Phrase("mail.broken.no_text"))
    check = origin.check(*(message.get_all(f"{prefix}Authentication-Results", []) for prefix in ("", "ARC-")))
    return Mail(envelope, subject, body, check is origin.Authenticity.FAILED, check is origin.Authenticity.FORWARDED)


def unsubscribe_link(raw: bytes) -> str:
    """The one in the body, for a mail whose headers give none."""
    with _or_malformed():
        message = _parsed(raw)
        for html in _shown_parts(message, "text/html"):
            if link := way_out_in_html(Document(_content(html), "", _charset(html)).root):
                return link
        plain = next(_shown_parts(message, "text/plain"), None)
        return "" if plain is None else way_out_in_text(html_to_unicode(_charset(plain), _content(plain))[1])


def _trimmed(raw: bytes) -> bytes:
    return raw.removeprefix(codecs.BOM_UTF8).lstrip()


def _fields(message: Message) -> dict[str, str]:
    """The first of each, undecoded."""
    return {name.lower(): value for name, value in reversed(message.items())}


def _decoded(value: str) -> str:
    try:
        return value and str(policy.default.header_fetch_parse("subject", value))
    except (ValueError, LookupError, RecursionError):
        raise BrokenMailError(Phrase("mail.broken.header")) from None


def _topic(subject: str) -> str:
    try:
        return min(TOPICS.meanings(_decoded(subject[:400])), default="")
    except BrokenMailError:
        return ""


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


def _body(message: Message) -> Body:
    html, plain = (next(_shown_parts(message, kind), None) for kind in ("text/html", "text/plain"))
    rich = Body() if html is None else html_body(Document(_content(html), "", _charset(html)).root)
    simple = Body() if plain is None else plain_body(html_to_unicode(_charset(plain), _content(plain))[1])
    if rich.pieces and len(rich.text) >= _HTML_SHARE * len(simple.text):
        return rich
    return replace(simple, unplaced=(*rich.of(Kind.LINK), *rich.of(Kind.ALT)))


def _shown_parts(part: Message, kind: str) -> Iterator[Message]:
    """Neither attachments nor the mails that this one encloses."""
    if part.get_content_disposition() == "attachment":
        return
    if part.get_content_type() == kind:
        yield part
    elif part.get_content_maintype() == "multipart" and part.is_multipart():
        for inner in cast(list[Message], part.get_payload()):
            yield from _shown_parts(inner, kind)


def _content(part: Message) -> bytes:
    return cast(bytes, part.get_payload(decode=True))


def _charset(part: Message) -> str:
    return f"text/plain; charset={part.get_content_charset('')}"


def _parsed(raw: bytes) -> Message:
    if len(raw) > MAX_MAIL_BYTES:
        raise BrokenMailError(TOO_LARGE)
    if raw.count(b"\n--") > _MAX_PARTS:
        raise BrokenMailError(Phrase("mail.broken.many_parts", count=_MAX_PARTS))
    if len(_MULTIPART.findall(raw)) > _MAX_NESTED:  # the parser tries every line against each level's boundary
        raise BrokenMailError(Phrase("mail.broken.nested", count=_MAX_NESTED))
    return _PARSER.parsebytes(_trimmed(_PADDED_SOFT_BREAK.sub(b"=", raw)))


@contextmanager
def _or_malformed() -> Iterator[None]:
    try:
        yield
    except (BrokenMailError, MemoryError):
        raise
    except Exception as error:  # the parser raises many kinds on malformed mail, and none may stop a scan
        raise BrokenMailError(Phrase("mail.broken.malformed")) from error
