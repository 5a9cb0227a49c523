"""The latest alerts as an Atom feed, behind a secret link."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from html import escape
from pathlib import Path
from uuid import NAMESPACE_URL, uuid5

from aiohttp import web

from tantalus.alerts import wording
from tantalus.alerts.notice import is_link
from tantalus.core.secret_links import SecretLink
from tantalus.domain.errors import NotFoundError
from tantalus.domain.events import Event, EventStatus
from tantalus.domain.settings import CurrentSettings
from tantalus.store import events
from tantalus.store.database import Store, Tx
from tantalus.words import Phrase

LINK = SecretLink("feed.key_digest")
MAX_EVENTS = 100
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True, slots=True)
class AlertFeed:
    store: Store
    settings: CurrentSettings
    url_path: Path

    @property
    def app_url(self) -> str:
        return self.settings()["app.url"] or self.url_path.read_text()

    def address(self, key: str) -> str:
        return f"{self.app_url}/feed/{key}.atom"

    def routes(self) -> list[web.RouteDef]:
        return [web.get("/feed/{key}.atom", self._serve)]

    async def _serve(self, request: web.Request) -> web.Response:
        """A public route is read as nobody in particular, so no present is in it."""
        body = await self.store.read(self._document, request.match_info["key"])
        etag = hashlib.sha256(body).hexdigest()[:20]
        headers = {"ETag": f'"{etag}"', "Cache-Control": "private, no-cache"}
        if any(known.value == etag for known in request.if_none_match or ()):
            return web.Response(status=304, headers=headers)
        return web.Response(body=body, content_type="application/atom+xml", charset="utf-8", headers=headers)

    def _document(self, tx: Tx, key: str) -> bytes:
        if not LINK.opens_with(tx, key):
            raise NotFoundError(Phrase("feed.unknown"))
        alerts = events.page(tx, statuses=[EventStatus.CONFIRMED], limit=MAX_EVENTS)
        return document(alerts, self.settings().language, self.app_url, self.address(key))


def document(alerts: Sequence[Event], language: str, app_url: str, own_url: str) -> bytes:
    by_alert: dict[str, list[Event]] = {}
    for event in alerts:
        by_alert.setdefault(event.alert_id, []).append(event)
    entries = "".join(_entry(found, language, app_url) for found in by_alert.values())
    text = (
        '<?xml version="1.0" encoding="utf-8"?>\n'
        f'<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="{language}">'
        f"<id>{uuid5(NAMESPACE_URL, app_url).urn}</id><title>Tantalus</title><author><name>Tantalus</name></author>"
        f"<updated>{_written(max((each.told_at for each in alerts), default=0))}</updated>"
        f'<link rel="self" href="{escape(own_url)}"/><link href="{escape(app_url)}/"/>{entries}</feed>\n'
    )
    return _NOT_XML.sub("", text).encode()


def _entry(found: Sequence[Event], language: str, app_url: str) -> str:
    subject, moment = found[0].alert_id, found[0].told_at
    notice = wording.compose(found, language, moment, wording.Extras(app_url=app_url))
    link = notice.url if is_link(notice.url) else f"{app_url}/#/event/{notice.events[0].id}"
    html = "<br>".join(map(escape, notice.body.removesuffix(link).splitlines()))
    if notice.image:
        html += f'<br><img src="{escape(notice.image)}" alt="">'
    return (
        f"<entry><id>{uuid5(NAMESPACE_URL, f'tantalus:{subject}:{moment}').urn}</id>"
        f"<title>{escape(notice.title)}</title><updated>{_written(moment)}</updated>"
        f'<link href="{escape(link)}"/><category term="{notice.events[0].type}"/>'
        f'<content type="html">{escape(html)}</content></entry>'
    )


def _written(moment: float) -> str:
    return datetime.fromtimestamp(moment, UTC).isoformat(timespec="seconds")
