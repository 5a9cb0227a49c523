"""Finds targets by what a person would type: an id, an address or part of a name."""

import re
from collections.abc import Iterator
from typing import Annotated

import typer

from tantalus.contract.client import Client
from tantalus.domain.errors import InvalidError, NotFoundError
from tantalus.domain.urls import page_url
from tantalus.v1.targets_pb2 import GetTargetRequest, ListTargetsRequest, Target

Which = Annotated[str, typer.Argument(metavar="TARGET", help="Its id, its address, or part of its name.")]


def all_targets(client: Client, *, query: str = "", watcher_id: str = "") -> Iterator[Target]:
    request = ListTargetsRequest(query=query, watcher_id=watcher_id, limit=300)
    while True:
        page = client.list_targets(request)
        yield from page.targets
        if not page.next_page_token:
            return
        request.page_token = page.next_page_token


def one_target(client: Client, which: str) -> Target:
    if re.fullmatch(r"[tT]\d+", which):
        return client.get_target(GetTargetRequest(target_id=which.lower(), history=0)).target
    text = page_url(which) if "://" in which else which
    found = list(all_targets(client, query=text)) if text.strip() else []
    found = [target for target in found if text.lower() in (target.url.lower(), name_of(target).lower())] or found
    if not found:
        raise NotFoundError(f"nothing that is watched matches {which!r}", hint="`tantalus list` shows the ids.")
    if len(found) > 1:
        choices = ", ".join(f"{target.id} ({name_of(target)[:40]})" for target in found[:6])
        raise InvalidError(f"{which!r} matches {len(found)} targets: {choices}", hint="Give one of their ids.")
    return found[0]


def name_of(target: Target) -> str:
    return target.label or target.last_title or target.url


def shop_of(target: Target) -> str:
    return target.retailer or target.host.removeprefix("www.")
