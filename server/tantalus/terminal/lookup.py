"""Finds targets by what a person would type: an id, an address or part of a name."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from typing import Annotated, Protocol, TypeVar

import typer

from tantalus.contract.client import Client
from tantalus.domain.errors import InvalidError, NotFoundError
from tantalus.domain.text import fold
from tantalus.v1.people_pb2 import ListPeopleRequest
from tantalus.v1.targets_pb2 import GetTargetRequest, ListTargetsRequest, Target
from tantalus.v1.watchers_pb2 import ListWatchersRequest, Watcher

Which = Annotated[str, typer.Argument(metavar="TARGET", help="Its id, its address, or part of its name.")]
WhichWatcher = Annotated[str, typer.Argument(metavar="WATCHER", help="Its id, its address, or part of its name.")]
OnList = Annotated[str, typer.Option("--list", metavar="NAME", help="Only what is on this list.")]
Person = Annotated[str, typer.Option(metavar="NAME", help="The person to act for.")]


class _Request(Protocol):
    page_token: str


class _Page(Protocol):
    next_page_token: str


Request = TypeVar("Request", bound=_Request)
Page = TypeVar("Page", bound=_Page)


def pages(call: Callable[[Request], Page], request: Request) -> Iterator[Page]:
    """Every page of a list. It uses up the request."""
    while True:
        page = call(request)
        yield page
        if not page.next_page_token:
            return
        request.page_token = page.next_page_token


def all_targets(client: Client, *, query: str = "", watcher_id: str = "", on_list: str = "") -> Iterator[Target]:
    request = ListTargetsRequest(query=query, watcher_id=watcher_id, on_list=on_list, limit=300)
    return (target for page in pages(client.list_targets, request) for target in page.targets)


def one_target(client: Client, which: str) -> Target:
    if re.fullmatch(r"[tT]\d+", which):
        return client.get_target(GetTargetRequest(target_id=which.lower(), history=0)).target
    text, found = _at_link(client, which) if "://" in which else (which, [])
    if text.strip() and not found:
        found = list(all_targets(client, query=text))
    found = [target for target in found if text.lower() in (target.url.lower(), name_of(target).lower())] or found
    if not found:
        raise NotFoundError(f"nothing that is watched matches {which!r}", hint="`tantalus list` shows the ids.")
    if len(found) > 1:
        choices = ", ".join(f"{target.id} ({name_of(target)[:40]})" for target in found[:6])
        raise InvalidError(f"{which!r} matches {len(found)} targets: {choices}", hint="Give one of their ids.")
    return found[0]


def _at_link(client: Client, typed: str) -> tuple[str, list[Target]]:
    """The link in the text, and the targets under any form of it."""
    from tantalus.domain.links import link_key, shared_link
    from tantalus.domain.urls import site_of

    link = shared_link(typed)
    return link, [each for each in all_targets(client, query=site_of(link)) if link_key(each.url) == link_key(link)]


def name_of(target: Target) -> str:
    return target.label or target.last_title or target.url


def shop_of(target: Target) -> str:
    return target.retailer or target.host.removeprefix("www.")


def one_watcher(client: Client, which: str, *, person: str = "", preferring: Collection[str] = ()) -> str:
    """The id of the watcher with this id or name, or of the one that holds the target that is meant.

    Several people can watch one thing. Then it is one of the ids in `preferring`, or else the person's own.
    """
    if re.fullmatch(r"[wW]\d+", which):
        return which.lower()
    every = [each for page in pages(client.list_watchers, ListWatchersRequest(limit=300)) for each in page.watchers]
    if "://" in which:
        ids = {each.watcher_id for each in _at_link(client, which)[1]}
        found = [each for each in every if each.id in ids]
    else:
        found = [each for each in every if which.strip() and fold(which) in fold(each.name)]
        found = [each for each in found if fold(which) == fold(each.name)] or found
    if len(found) < 2:
        return found[0].id if found else one_target(client, which).watcher_id
    names = people_names(client)
    meant = [each for each in found if each.id in preferring]
    if not meant and person and len({each.name for each in found}) == 1:
        meant = [each for each in found if fold(person) in (each.owner_id, fold(names.get(each.owner_id, "")))]
    if len(meant) == 1:
        return meant[0].id
    labels = ((each.id, ", ".join(filter(None, (each.name[:40], whose(each, names))))) for each in found[:6])
    choices = ", ".join(f"{watcher_id} ({label})" for watcher_id, label in labels)
    raise InvalidError(f"{which!r} matches {len(found)} watchers: {choices}", hint="Give one of their ids.")


def people_names(client: Client) -> dict[str, str]:
    """By id, and none in a house of one."""
    everyone = client.list_people(ListPeopleRequest()).people
    return {each.id: each.name for each in everyone} if len(everyone) > 1 else {}


def whose(watcher: Watcher, names: Mapping[str, str]) -> str:
    recipients = " and ".join(names[each] for each in watcher.present_for if each in names)
    return " ".join(filter(None, (names.get(watcher.owner_id), recipients and f"for {recipients}")))
