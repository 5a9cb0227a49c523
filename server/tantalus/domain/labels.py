"""What commands know of watchers without loading their config, which is slow to import."""

from tantalus.domain.text import words

MAX_LIST_NAME_LENGTH = 60
SEARCH_PAGE_LEVEL = 2  # the source level of a search or category page


def with_variant(title: str, variant: str) -> str:
    return title if set(words(variant)) <= set(words(title)) else f"{title} ({variant})"
