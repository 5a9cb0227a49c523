"""A title's first word, where it may name what is sold although the word files do not say so."""

from tantalus.match.sought import Sought
from tantalus.match.titles import Title, Word


def unknown_opening(title: Title, sought: Sought) -> Word | None:
    """A first word that is likely a noun which we lack.

    We know a line's makers, so any other word before it is one: "Varoma Thermomix". Elsewhere it may be a make, and
    counts only if it has a noun's shape: "Portabidón Orbea".
    """
    if cut := _opening_cut(title, sought):
        return cut
    first = next((word for word in title.words if "portion" not in word.tags), sought.anchor)
    if first.tags or first.kinds or first.is_number or len(first.text) < 5 or first in sought.wished:
        return None
    if first.clause != sought.anchor.clause or any(word.idea in sought.kinds or word.unit for word in title.words):
        return None
    if sought.kinds and sought.head is None:
        return first
    is_food = sought.head is not None and sought.head.is_used_up
    has_its_make = not sought.is_named and any("maker" in word.tags for word in sought.wished)
    is_no_make = has_its_make or first.text.endswith(("as", "es", "os"))  # makes are seldom plural
    is_no_make |= not sought.is_named and _opens_a_sentence(first, sought.anchor, title)
    is_a_noun = (title.language.is_head_first and is_no_make) or title.language.looks_like_a_noun(first.text)
    return first if sought.is_specific and not is_food and is_a_noun else None


def _opening_cut(title: Title, sought: Sought) -> Word | None:
    """What is a portion of a food is a part of other goods: "Bola de remolque", "Hoja sierra"."""
    head, anchor = sought.head, sought.anchor
    if not (head and "goods" in head.tags and title.language.is_head_first) or head.is_used_up or anchor.is_plural:
        return None
    cuts = [word for word in title.words[:1] if "portion" in word.tags and not word.tags & {"bundle", "vague"}]
    return next((word for word in cuts if word not in sought.wished and word.clause == anchor.clause), None)


def _opens_a_sentence(first: Word, noun: Word, title: Title) -> bool:
    """As in "Chichonera cuna". A Spaniard who opens with a make gives the noun a capital, or the make nothing else."""
    language = title.language
    if not language.adjective_ends or first.text.endswith(language.adjective_ends) or language.is_foreign(first.text):
        return False
    return noun.place - first.place <= 2 and title.spelled(noun).islower() and not title.spelled(first).isupper()
