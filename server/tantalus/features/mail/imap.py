"""The household's mailbox, over IMAP. It is opened with EXAMINE and read with BODY.PEEK, and nothing here writes."""

import asyncio
import re
import socket
import ssl
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import partial
from imaplib import IMAP4
from typing import Any, NamedTuple, Self, TypeVar

from tantalus import __version__
from tantalus.domain.clock import DAY
from tantalus.domain.failures import FailedError, FailureKind
from tantalus.domain.settings import Settings
from tantalus.domain.text import one_line
from tantalus.fetch.guard import is_loopback
from tantalus.words import Phrase

Result = TypeVar("Result")

TIMEOUT_S = 30
_ALL_LOOKED_AT = 500
GMAIL_CATEGORIES = ("promotions", "social", "updates", "forums")
_ALL_MAIL_FLAG = b"\\all"
_ALL_MAIL_NAMES = ("[Gmail]/All Mail", "[Gmail]/Todos")
_NAMES_OAUTH = re.compile(r"oauth|basic ?auth", re.IGNORECASE)
_PASSING_REFUSALS = ("[UNAVAILABLE]", "[INUSE]", "[LIMIT]", "[THROTTLED]", "[OVERQUOTA]")


@dataclass(frozen=True, slots=True)
class Account:
    host: str
    port: int
    security: str
    user: str
    password: str = field(repr=False)
    folder: str

    @classmethod
    def of(cls, settings: Settings) -> Self | None:
        host, port, security, user, folder = (
            settings[f"mail.imap.{name}"] for name in ("host", "port", "security", "user", "folder")
        )
        password, usual_port = settings.secret("IMAP_PASSWORD"), 993 if security == "tls" else 143
        return (
            cls(host, int(port or usual_port), security, user, password, folder) if host and user and password else None
        )


class Headers(NamedTuple):
    uid: int
    raw: bytes
    size: int
    received_ts: float | None


class Mailbox:
    """One connection to one folder. Each call runs on a thread, and raises only FailedError."""

    def __init__(self, account: Account) -> None:
        self._account = account
        self._client: Any = None
        self.folder = ""
        self.is_gmail = False
        self.size = 0
        self.last_uid = 0  # as it was opened: what arrives later waits for the next visit
        self.uid_validity = 0

    @classmethod
    @asynccontextmanager
    async def opened(cls, account: Account) -> AsyncIterator[Self]:
        mailbox = cls(account)
        try:
            await mailbox._run(mailbox._open)
            yield mailbox
            with suppress(FailedError):
                await mailbox._run(mailbox._client.logout)
        finally:
            mailbox._hang_up()

    async def uids_after(self, uid: int, since_ts: float, domains: tuple[str, ...]) -> list[int]:
        """In order: all of the newest mails, and of older ones the stores'. The caller checks each sender."""
        if uid >= self.last_uid or not domains:
            return []
        newest = max(uid + 1, self.last_uid - _ALL_LOOKED_AT + 1)
        found = set(await self._listed(range(newest, self.last_uid + 1), since_ts))
        if newest > uid + 1:
            span = ["UID", f"{uid + 1}:{newest - 1}", *_since(since_ts)]
            # Brackets may only be sent in quotes, which the library adds where there is a space.
            senders = f"from:({' OR '.join(domains)})" if len(domains) > 1 else f"from:{domains[0]}"
            for criteria in [["X-GM-RAW", senders]] if self.is_gmail else [["FROM", domain] for domain in domains]:
                found.update(await self._search([*span, *criteria]))
        return sorted(found)

    async def still_there(self, uids: Sequence[int]) -> list[int]:
        return await self._listed(uids, 2 * DAY) if uids else []

    async def _listed(self, uids: Sequence[int], since_ts: float) -> list[int]:
        """A search leans on an index, which can lag behind or fail and still say OK. So the mails are also fetched."""
        found = set(await self._search(["UID", ",".join(map(str, uids)), *_since(since_ts)]))
        replies = await self._run(lambda: self._fetch([each for each in uids if each not in found], ["INTERNALDATE"]))
        arrived = {uid: _timestamp(reply.get(b"INTERNALDATE")) or 0 for uid, reply in replies.items()}
        return sorted(found | {uid for uid, received_ts in arrived.items() if received_ts >= since_ts})

    async def uids_newest_first(self, since_ts: float, at_once: int) -> AsyncIterator[list[int]]:
        """A slice of the folder at a time, so that memory does not grow with the mailbox."""
        highest = self.last_uid
        for place in range(self.size - at_once + 1, 1 - at_once, -at_once):
            lowest = await self._run(partial(self._uid_at, place)) if place > 1 else 1
            if lowest and lowest <= highest:
                yield (await self._search(["UID", f"{lowest}:{highest}", *_since(since_ts)]))[::-1]
                highest = lowest - 1

    async def categories(self, uids: Sequence[int]) -> dict[int, str]:
        """Gmail's tab for each mail that has one."""
        found: dict[int, str] = {}
        for category in reversed(GMAIL_CATEGORIES) if self.is_gmail and uids else ():
            hits = await self._search(["UID", f"{min(uids)}:{max(uids)}", "X-GM-RAW", f"category:{category}"])
            found |= dict.fromkeys(hits, category)
        return found

    async def headers(self, uids: Sequence[int], names: Sequence[str]) -> list[Headers]:
        """Without the mails that have gone or that the server will not give."""
        items = ["RFC822.SIZE", "INTERNALDATE", f"BODY.PEEK[HEADER.FIELDS ({' '.join(names)})]"]
        replies = await self._run(lambda: self._fetch(uids, items))
        return [
            Headers(uid, _content(reply), reply.get(b"RFC822.SIZE") or 0, _timestamp(reply.get(b"INTERNALDATE")))
            for uid, reply in replies.items()
        ]

    async def content(self, uid: int) -> bytes:
        """Empty if the mail has gone or the server will not give it."""
        replies = await self._run(lambda: self._fetch([uid], ["BODY.PEEK[]"]))
        return _content(replies.get(uid, {}))

    async def _search(self, criteria: list[object]) -> list[int]:
        return sorted(await self._run(lambda: self._client.search(criteria)))

    def _uid_at(self, place: int) -> int | None:
        """UIDs have gaps, and servers disagree on what a place means in a search by UID."""
        self._client.use_uid = False
        try:
            return self._fetch([place], ["UID"]).get(place, {}).get(b"UID")
        finally:
            self._client.use_uid = True

    def _fetch(self, uids: Sequence[int], items: list[str]) -> dict[int, dict[bytes, Any]]:
        """One damaged mail makes a server refuse the whole command, so a refusal is narrowed down to it."""
        try:
            return dict(self._client.fetch(uids, items))
        except IMAP4.error as error:
            if _is_passing(error):
                raise
            half = len(uids) // 2
            return self._fetch(uids[:half], items) | self._fetch(uids[half:], items) if half else {}

    def _open(self) -> None:
        from imapclient import IMAPClient

        account = self._account
        if account.security == "none" and not is_loopback(account.host):
            raise FailedError(FailureKind.UNSAFE, Phrase("mail.imap.in_clear", host=account.host))
        context = None if account.security == "none" else ssl.create_default_context()
        client = IMAPClient(
            account.host, account.port, ssl=account.security == "tls", ssl_context=context, timeout=TIMEOUT_S
        )
        self._client, client.normalise_times = client, False
        if account.security == "starttls":
            if not client.has_capability("STARTTLS"):
                raise FailedError(FailureKind.UNSAFE, Phrase("mail.imap.no_starttls", host=account.host))
            client.starttls(context)
        self._log_in()
        if client.has_capability("ID"):  # some servers open no folder for a client that has not said who it is
            with suppress(IMAP4.error):
                client.id_({"name": "Tantalus", "version": __version__})
        self.is_gmail = client.has_capability("X-GM-EXT-1")
        self._examine(account.folder or (self._all_mail() if self.is_gmail else "INBOX"))

    def _log_in(self) -> None:
        account = self._account
        log_in = self._client.login if (account.user + account.password).isascii() else self._client.plain_login
        try:
            log_in(account.user, account.password)
        except IMAP4.error as error:
            # The server's words are left out, since some repeat what they were sent.
            if _is_passing(error) or isinstance(error.__context__, IMAP4.abort):
                raise FailedError(FailureKind.ERROR, Phrase("mail.imap.busy", host=account.host)) from None
            if self._takes_only_oauth() or _NAMES_OAUTH.search(self._said(error)):
                raise FailedError(FailureKind.LOGIN, Phrase("mail.imap.only_oauth", host=account.host)) from None
            raise FailedError(FailureKind.LOGIN, Phrase("mail.imap.login_refused", host=account.host)) from None

    def _takes_only_oauth(self) -> bool:
        ways = {each.upper() for each in self._client.capabilities() if each.upper().startswith(b"AUTH=")}
        return any(b"OAUTH" in way for way in ways) and (
            ways.isdisjoint((b"AUTH=PLAIN", b"AUTH=LOGIN")) or self._client.has_capability("LOGINDISABLED")
        )

    def _all_mail(self) -> str:
        folders = self._client.list_folders()
        flagged = [name for flags, _, name in folders if _ALL_MAIL_FLAG in map(bytes.lower, flags)]
        named = [name for _, _, name in folders if name in _ALL_MAIL_NAMES]
        return str(next(iter(flagged or named), "INBOX"))

    def _examine(self, folder: str) -> None:
        try:
            about = self._client.select_folder(folder, readonly=True)
        except IMAP4.error as error:
            if _is_passing(error):
                raise
            host, names = self._account.host, {str(name).lower() for _, _, name in self._client.list_folders()}
            if folder.lower() in {*names, "inbox"}:
                problem = Phrase("mail.imap.will_not_open", host=host, folder=folder, said=self._said(error))
                raise FailedError(FailureKind.CHANGED, problem) from None
            raise FailedError(
                FailureKind.CHANGED, Phrase("mail.imap.no_folder", host=host, folder=repr(folder))
            ) from None
        self.folder, self.size, self.uid_validity = folder, about[b"EXISTS"], about.get(b"UIDVALIDITY", 0)
        if self.size:
            self.last_uid = about[b"UIDNEXT"] - 1 if b"UIDNEXT" in about else max(self._client.search(["*"]))

    async def _run(self, work: Callable[[], Result]) -> Result:
        try:
            return await asyncio.to_thread(work)
        except (OSError, IMAP4.error, ValueError) as error:
            raise self._explained(error) from None

    def _explained(self, error: Exception) -> FailedError:
        server = f"{self._account.host}:{self._account.port}"
        if isinstance(error, ssl.SSLCertVerificationError):
            problem = Phrase("mail.imap.untrusted", server=server, said=error.verify_message)
            return FailedError(FailureKind.UNSAFE, problem)
        if isinstance(error, ssl.SSLError) and error.reason in ("WRONG_VERSION_NUMBER", "RECORD_LAYER_FAILURE"):
            return FailedError(FailureKind.UNSAFE, Phrase("mail.imap.no_tls", server=server))
        if isinstance(error, TimeoutError):
            return FailedError(FailureKind.ERROR, Phrase("mail.imap.slow", server=server, seconds=TIMEOUT_S))
        if isinstance(error, OSError) and self._client is None:
            return FailedError(
                FailureKind.ERROR, Phrase("mail.imap.unreachable", server=server, said=str(error.strerror or error))
            )
        if isinstance(error, OSError | IMAP4.abort):
            return FailedError(FailureKind.ERROR, Phrase("mail.imap.dropped", server=server))
        return FailedError(FailureKind.CHANGED, Phrase("mail.imap.unexpected", server=server, said=self._said(error)))

    def _said(self, error: Exception) -> str:
        return one_line(str(error).replace(self._account.password, "…"), 160)

    def _hang_up(self) -> None:
        """Also frees a thread that is still waiting for the server."""
        if self._client is not None:
            with suppress(OSError):
                self._client.socket().shutdown(socket.SHUT_RDWR)
            with suppress(OSError):
                self._client.shutdown()


def _since(since_ts: float) -> list[object]:
    """A day early, because the server compares whole days in a zone of its own."""
    return ["SINCE", datetime.fromtimestamp(since_ts - DAY, UTC).date()]


def _is_passing(error: Exception) -> bool:
    return isinstance(error, IMAP4.abort) or any(code in str(error).upper() for code in _PASSING_REFUSALS)


def _content(reply: dict[bytes, Any]) -> bytes:
    return next((value for name, value in reply.items() if name.startswith(b"BODY[") and isinstance(value, bytes)), b"")


def _timestamp(moment: datetime | None) -> float | None:
    return moment.timestamp() if moment else None
