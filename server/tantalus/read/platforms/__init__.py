"""Shop platforms: the state in their pages, and the bodies of their JSON endpoints."""

from typing import Any, Protocol

from tantalus.read.claims import Claim
from tantalus.read.document import Document
from tantalus.read.platforms import magento, prestashop, shopify, shopware, woocommerce


class Platform(Protocol):
    def page_claim(self, document: Document) -> Claim | None: ...

    def body_claims(self, body: Any, document: Document) -> tuple[list[Claim], bool] | None: ...


_PLATFORMS: dict[str, Platform] = {
    "shopify": shopify,
    "woocommerce": woocommerce,
    "prestashop": prestashop,
    "magento": magento,
    "shopware": shopware,
}
NAMES = tuple(_PLATFORMS)


def page_claims(document: Document) -> list[Claim]:
    return [claim for platform in _PLATFORMS.values() if (claim := platform.page_claim(document))]


def body_claims(body: Any, document: Document) -> tuple[list[Claim], bool] | None:
    """The products in a JSON body, and whether it is a list of them. None if no platform knows its shape."""
    return next(filter(None, (platform.body_claims(body, document) for platform in _PLATFORMS.values())), None)
