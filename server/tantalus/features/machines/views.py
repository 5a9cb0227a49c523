"""What the webhook posts."""

from collections.abc import Container

from tantalus.alerts.notice import Notice
from tantalus.api.views import event_view
from tantalus.contract.codec import Json, to_json


def payload(notice: Notice, over: Container[str], language: str) -> Json:
    """Its events are spelled as the tools spell them, so that the one contract documents both."""
    return {
        "type": "alert" if notice.events else "test",
        "title": notice.title,
        "text": notice.body,
        "url": notice.url,
        "image": notice.image,
        "severity": notice.severity,
        "events": [to_json(event_view(event, language)) | {"over": event.id in over} for event in notice.events],
    }
