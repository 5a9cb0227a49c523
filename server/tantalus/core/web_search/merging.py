"""Makes one list of what several engines found."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from tantalus.domain.hits import Engine, Hit, page_identity
from tantalus.domain.text import words
from tantalus.domain.urls import is_within

_RANK_OFFSET = 60  # of reciprocal rank fusion: agreement between engines outweighs one engine's first place
_SITE = re.compile(r"(?<!\S)site:(?:https?://)?(?:www\.)?([\w.-]+)\S*")
_EXCLUSION = re.compile(r"(?<!\S)-\S+")


def on_topic(hits: Iterable[Hit], query: str) -> list[Hit]:
    """An engine that suspects a robot answers with pages on one word of the query, and ignores `site:`."""
    sites = [site.lower() for site in _SITE.findall(query)]
    asked = {word for word in words(_EXCLUSION.sub("", _SITE.sub("", query))) if len(word) > 2 and not word.isdecimal()}
    return [
        hit
        for hit in hits
        if (not sites or is_within(hit.site, sites))
        and (not asked or not asked.isdisjoint(words(f"{hit.title} {hit.snippet} {hit.url}")))
    ]


def merge(found: Mapping[Engine, Sequence[Hit]]) -> list[Hit]:
    merged: dict[str, Hit] = {}
    weights: defaultdict[str, float] = defaultdict(float)
    for engine, hits in found.items():
        for rank, hit in enumerate(hits, 1):
            key = page_identity(hit.url)
            known = merged.get(key, hit)
            if engine not in known.engines:
                weights[key] += 1 / (_RANK_OFFSET + rank)
                merged[key] = replace(
                    known,
                    engines=(*known.engines, engine),
                    snippet=max(known.snippet, hit.snippet, key=len),
                    published=known.published or hit.published,
                )
    best_first = sorted(merged, key=lambda key: -weights[key])
    return [replace(merged[key], rank=rank) for rank, key in enumerate(best_first, 1)]
