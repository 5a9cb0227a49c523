"""The reader's entry points for the daemon, which hands them to the worker.

Each imports its parser when it is called, so that only the process that parses holds one.
"""

from typing import NamedTuple

from tantalus.domain.failures import Failure
from tantalus.domain.hits import Engine, Hit


class Permission(NamedTuple):
    is_allowed: bool
    crawl_delay_s: float


def permission(robots_txt: str, url: str, agent: str) -> Permission:
    from tantalus.read.signposts import robots_rules

    rules = robots_rules(robots_txt)
    return Permission(rules.can_fetch(url, agent), rules.crawl_delay(agent) or 0)


def refresh_target(body: bytes, url: str, content_type: str, header: str) -> str:
    from tantalus.read import signposts

    return signposts.refresh_target(body, url, content_type, header)


def visible_text(body: bytes, content_type: str, limit: int) -> str:
    from tantalus.read import document

    return document.visible_text(body, content_type, limit)


def read_answer(engine: Engine, body: bytes, url: str, content_type: str, searched: str) -> list[Hit] | Failure:
    from tantalus.read import search_answers

    return search_answers.read_answer(engine, body, url, content_type, searched)


def locator_problem(locator: str) -> str:
    from tantalus.read import corrections

    return corrections.locator_problem(locator)
