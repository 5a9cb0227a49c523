"""A title that has the wish only after "for", "with" or "of" seldom sells it."""

from collections.abc import Iterator, Sequence

from tantalus.match.sought import OWN, Sought
from tantalus.match.terms import Found, Term
from tantalus.match.titles import AND, FOR, LIKE, MAIN, OF, WITH, WITHOUT, Title, Word
from tantalus.match.verdicts import Kind, Objection
from tantalus.match.vocabulary import ADD_ONS, LINGUA_FRANCA

_BY_ROLE = {
    FOR: (Kind.ACCESSORY, "match.made_for"),
    WITH: (Kind.OTHER, "match.only_with"),
    WITHOUT: (Kind.OTHER, "match.without"),
    OF: (Kind.OTHER, "match.made_of"),
    LIKE: (Kind.OTHER, "match.only_like"),
}


def in_another_role(terms: Sequence[Term], title: Title, found: Found, sought: Sought) -> Iterator[Objection]:
    anchor = sought.anchor
    if anchor.role in OWN or _is_harmless(title, sought) or _is_only_the_use(terms, title, found, anchor):
        return
    is_as_wished = any(term.word.role == anchor.role and anchor in found[term] for term in found)  # "Como agua para…"
    if not is_as_wished:
        kind, code = _BY_ROLE[anchor.role]
        yield Objection(kind, code, title.spelled(anchor))


def _is_harmless(title: Title, sought: Sought) -> bool:
    """Whether the wish is what is sold, although it stands after "de" or "for"."""
    anchor, head = sought.anchor, sought.head
    before = title.all[: anchor.place]
    if anchor.role == FOR and sought.is_named and any(word.is_noun and word.role == MAIN for word in sought.wished):
        return True  # "Scheibenwischer für Golf 7" answers "scheibenwischer golf 7"
    if anchor.role == FOR and sought.is_named and _follows_a_purpose(anchor, title, sought):
        return True
    if anchor.role == FOR:  # "compatible with iPhone 13 case"
        return sought.wants_an_add_on and bool(anchor.gap) and not (head and title.language.is_head_first)
    if anchor.role == WITH and are_many(anchor, title):
        nouns = [word for word in before if word.is_noun]
        return len(nouns) == 1 and "packet" in nouns[0].tags
    if anchor.role == WITH:  # "bifold with ID window wallet" has no other noun to be about
        is_a_noun = not (sought.is_named or title.language.is_head_first or (head and head.tags & {"food", *ADD_ONS}))
        return is_a_noun and not any(word.is_noun or word.is_a_line for word in before)
    # "Silla de Ikea" answers a wish for "ikea", but "tarta de arándanos" none for "arándanos".
    harmless = {"portion"} if head else {"portion", "goods", "console"}
    harmless |= {"packet"}  # a packet that is only that has been objected to already
    return anchor.role == OF and any(word.tags & harmless and "consumable" not in word.tags for word in before)


def _follows_a_purpose(name: Word, title: Title, sought: Sought) -> bool:
    """Goods, what they are good for, and then their make: "Zapatillas para correr Norda Pegaso"."""
    purpose = next((word for word in title.words if word.role == FOR and word.place < name.place), None)
    if not (title.language.is_head_first and purpose and "goods" in title.words[0].tags):
        return False
    return not purpose.tags and purpose not in sought.wished and title.spelled(purpose).islower()


def _is_only_the_use(terms: Sequence[Term], title: Title, found: Found, anchor: Word) -> bool:
    """People leave the little word out: "hornillo gas" is a "Hornillo de gas", whose noun is the first word."""
    if anchor.role not in (FOR, OF) or title.language.name == LINGUA_FRANCA:
        return False
    earlier = [word for word in title.words if word.role == MAIN and word.place < anchor.place]
    first = [word for word in found.get(terms[0], ()) if not (word.kinds or word.is_number or "maker" in word.tags)]
    opens_a_sentence = len(earlier) > 1 and earlier[0] in first and title.spelled(earlier[1]).islower()
    return opens_a_sentence or (bool(earlier) and earlier[-1] in first)


def are_many(anchor: Word, title: Title) -> bool:
    """ "Cajas de libros" and "caja con 40 libros" are books, and "caja de reloj" is a box."""
    is_counted = anchor.role in (WITH, AND) and title.all[anchor.place - 1].is_number
    return (anchor.role == OF or is_counted) and anchor.is_noun and anchor.is_plural
