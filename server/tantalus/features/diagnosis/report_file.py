"""The file for a bug report: a zip with report.json and the page. docs/diagnosis.md describes it."""

import io
import json
import zipfile
from collections.abc import Mapping
from typing import Any

from tantalus.domain.errors import InvalidError
from tantalus.domain.offers import Correction
from tantalus.domain.shop_apis import known_adapter
from tantalus.features.diagnosis.scrubbing import scrubbed
from tantalus.fetch.values import MAX_BODY_BYTES
from tantalus.read.recipe import Recipe, Response
from tantalus.words import Phrase

FORMAT = 1
_FACTS, _PAGE = "report.json", "page.txt"  # not .html, which would run the shop's scripts when it is opened
# Those that tell how the page was meant, or who stood before it. Any other may carry a session.
_HEADERS = ("content-type", "content-language", "server", "retry-after", "cf-mitigated", "x-amzn-waf-action")


def pack(facts: Mapping[str, Any], page: Response | None) -> bytes:
    cookies = [page.headers.get("set-cookie", "")] if page else []
    document = {"report": FORMAT, **facts}
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        if page:
            headers = {name: page.headers[name] for name in _HEADERS if name in page.headers}
            document["page"] = {"url": page.url, "status": page.status, "headers": headers}
            archive.writestr(_PAGE, scrubbed(page.body, cookies))
        archive.writestr(_FACTS, json.dumps(_scrubbed_values(document, cookies), indent=1, ensure_ascii=False))
    return packed.getvalue()


def _scrubbed_values(value: Any, cookies: list[str]) -> Any:
    if isinstance(value, dict):
        return {key: _scrubbed_values(each, cookies) for key, each in value.items()}
    if isinstance(value, list):
        return [_scrubbed_values(each, cookies) for each in value]
    return scrubbed(value.encode(errors="replace"), cookies).decode() if isinstance(value, str) else value


def unpack(file: bytes) -> tuple[dict[str, Any], Recipe, Response]:
    """The facts, and what it takes to read the page again as the daemon did."""
    try:
        with zipfile.ZipFile(io.BytesIO(file)) as archive:
            if _FACTS in archive.namelist() and _PAGE not in archive.namelist():
                raise InvalidError(Phrase("report.no_page"))
            facts, body = (archive.open(name).read(2 * MAX_BODY_BYTES) for name in (_FACTS, _PAGE))
        document = json.loads(facts)
        target, page = document["target"], document["page"]
        recipe = Recipe(Correction(**target["correction"]), known_adapter(target["adapter"]))
        return document, recipe, Response(body, page["url"], page["status"], page["headers"])
    except (zipfile.BadZipFile, KeyError, TypeError, ValueError):
        raise InvalidError(Phrase("report.not_one")) from None
