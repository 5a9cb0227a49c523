"""Where a title has the thing that is wished for, and what is known of that thing."""

from collections.abc import Sequence
from dataclasses import dataclass

from tantalus.match.terms import Found, Term
from tantalus.match.titles import AND, MAIN, Word
from tantalus.match.vocabulary import ADD_ONS

_OF_A_CONSOLE = frozenset({"platform", "edition", "sibling", "maker"})  # with other words, the wish is for a game
OWN = (MAIN, AND)  # the parts that what is sold can play


@dataclass(frozen=True, slots=True)
class Sought:
    """The wish, as one title has it."""

    anchor: Word  # the title's word for it
    places: list[Word]  # and wherever else the title has that
    wished: set[Word]  # all of the title's words that are the wish's
    head: Word | None  # the wish's own noun
    is_named: bool  # the anchor is a name such as "iPhone", not a noun
    kinds: frozenset[str]  # what that name is known to be
    is_specific: bool  # more than a make or a theme, which anything may bear
    is_platform: bool
    is_made: bool  # it has a noun, a line or a make, and so is no work such as "fifa 23"
    is_phrase: bool  # of several words
    wants_an_add_on: bool
    is_food: bool
    is_for_pets: bool
    is_boxed: bool  # its goods are boxes, tins and packs, as those of Lego and Pokémon are


def sought_in(terms: Sequence[Term], found: Found) -> Sought | None:
    """None if the title has neither the wish's noun nor its name."""
    presumed = _presumed_noun(terms, found)
    anchors = [presumed] if presumed else _anchors(terms, found)
    if not anchors:
        return None
    places = sorted((word for term in anchors for word in found[term]), key=lambda word: word.place)
    anchor = next((word for word in places if word.role in OWN), places[0])
    head = next((term.word for term in terms if term.is_head), None)
    kinds = frozenset[str]().union(*[term.word.kinds for term in terms if term.word.role == MAIN])
    is_platform = all(term.word.tags & _OF_A_CONSOLE for term in anchors) and any(
        "platform" in term.word.tags for term in anchors
    )
    is_boxed = any("boxed" in term.word.tags for term in terms)
    is_a_makers_line = not is_boxed and {"maker" in term.word.tags for term in terms if term.is_name} == {True, False}
    nouns = [head] if head else [term.word for term in terms]  # an extension ladder is no extension
    return Sought(
        anchor,
        places,
        wished={word for term in found for word in found[term]},
        head=head,
        is_named=not (presumed or (anchors[0].is_head and (anchor.is_noun or not anchor.kinds))),
        kinds=kinds,
        is_specific=bool(head or kinds or is_platform or is_a_makers_line) or any(term.is_model for term in terms),
        is_food=_is_food(head, terms),
        is_for_pets=any(term.word.tags & {"pet", "animal"} for term in terms),
        is_boxed=is_boxed,
        is_platform=is_platform,
        is_made=bool(head or kinds or is_platform)
        or any(term.word.tags & {"maker", "platform"} == {"maker"} for term in terms),
        is_phrase=len(found) > 1,
        wants_an_add_on=any(word.tags & ADD_ONS and word.role == MAIN for word in nouns),
    )


def _is_food(head: Word | None, terms: Sequence[Term]) -> bool:
    """Oil and olive oil are. Beard oil, a grab bar and bath salts are not."""
    if not head or "food" not in head.tags or any("inedible" in term.word.tags for term in terms):
        return False
    others = [term.word for term in terms if not (term.is_head or term.is_soft or term.word.is_number)]
    return "not_always_food" not in head.tags or not others or any(word.tags & {"food", "flavour"} for word in others)


def _presumed_noun(terms: Sequence[Term], found: Found) -> Term | None:
    """An ordinary word that ends an English wish is its noun, although the word files do not say so: "glow sticks"."""
    if any(term.is_head or term.is_model or term.word.is_a_line for term in terms):
        return None
    main = [term for term in terms if term.word.role == MAIN and not term.is_soft]
    return main[-1] if len(main) > 1 and main[-1].is_describing and main[-1] in found else None


def _anchors(terms: Sequence[Term], found: Found) -> list[Term]:
    """The words of the wish whose part in the title matters: its noun, or else its name."""
    heads = [term for term in terms if term.is_head and term in found and "console" not in term.word.tags]
    heads = [term for term in heads if term.is_anchor] or heads
    names = [term for term in terms if term.is_name and term in found and term.word.role == MAIN]
    names = names or [term for term in terms if term.word.is_noun and term in found]
    return heads or [term for term in names if "maker" not in term.word.tags] or names
