"""The settings and secrets of the webhook and the broker."""

import base64
import re
from contextlib import suppress

from yarl import URL

from tantalus.domain.settings import Definition
from tantalus.words import Phrase

MIN_SECRET_BYTES = 16
_ENCODED = "whsec_"


def signing_key(secret: str) -> bytes:
    """Standard Webhooks writes a key as whsec_ and its base64. Any other text is the key itself."""
    if not secret.startswith(_ENCODED):
        return secret.encode()
    encoded = secret.removeprefix(_ENCODED).rstrip("=")
    return base64.b64decode(encoded + "=" * (-len(encoded) % 4), validate=True)


def _secret(value: str) -> str:
    with suppress(ValueError):
        if len(signing_key(value)) >= MIN_SECRET_BYTES:
            return value
    raise ValueError(Phrase("webhook.bad_secret", least=MIN_SECRET_BYTES))


def _receiver(value: str) -> str:
    with suppress(ValueError):
        if (url := URL(value)).scheme in ("http", "https") and url.host:
            return str(url)
    raise ValueError(Phrase("webhook.bad_address"))


def _broker(value: str) -> str:
    """A setting is shown again, so a password has no place in it."""
    with suppress(ValueError):
        url = URL(value if "://" in value else f"mqtt://{value}")
        is_bare = url.path in ("", "/") and not (url.user or url.password or url.query)
        if (
            url.scheme in ("mqtt", "mqtts")
            and re.fullmatch(r"([\w:-]{1,63}\.)*[\w:-]{1,63}\.?", url.host or "")
            and url.port != 0
            and is_bare
        ):
            return str(url.origin())
    raise ValueError(Phrase("mqtt.bad_address"))


def _topic_level(value: str) -> str:
    if not re.fullmatch(r"[a-zA-Z0-9_-]{1,40}", value):
        raise ValueError(Phrase("mqtt.bad_name"))
    return value


SETTINGS = {
    "mqtt.url": Definition("", _broker, admin_only=True, clears=("MQTT_PASSWORD",), is_private=True),
    "mqtt.name": Definition("tantalus", _topic_level, admin_only=True),
    "mqtt.discovery_prefix": Definition("homeassistant", _topic_level, admin_only=True),
}
SECRETS = {
    "WEBHOOK_URL": Definition(normalise=_receiver),
    "WEBHOOK_SECRET": Definition(normalise=_secret),
    "MQTT_USER": Definition(is_private=True),
    "MQTT_PASSWORD": Definition(),
}
