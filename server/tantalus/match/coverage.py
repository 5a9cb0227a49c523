"""Whether a title says enough of the wish."""

from collections.abc import Iterator, Sequence

from tantalus.match.terms import Found, Term
from tantalus.match.titles import FOR, MAIN, WITH, Title, Word
from tantalus.match.verdicts import Kind, Objection
from tantalus.match.vocabulary import ADD_ONS, YEAR, plain

ALL_NEEDED_UP_TO = 2  # of the words that are not soft
SHARE_NEEDED = 0.5
LEAST_SHARE = 0.33  # where only describing words are missing
_ROUND = 25  # a multiple of it is as often an engine's size, which many lines share
_USES = frozenset({"goods", "food", "platform"})  # what an add-on may be for


def lacks(wish: Title, terms: Sequence[Term], title: Title, found: Found, description: str) -> Iterator[Objection]:
    missing = [term for term in terms if term not in found and not _goes_without_saying(term, terms, title, found)]
    if not missing:
        return
    firm = [term for term in terms if not term.is_soft and not (term.is_head and term.word.goes_on)] or terms
    lacked = [term for term in firm if term in missing or (term.is_head and any(each.is_head for each in missing))]
    is_one_product = _is_for_one_product(wish, terms)
    if lacked and description and 2 * len(lacked) <= len(firm):
        told = plain(description)
        lacked = [term for term in lacked if not (_may_be_told(term, title, is_one_product) and term.word.stem in told)]
    if not lacked:
        return
    has_a_noun = any(term.is_head for term in terms) and "boxed" not in wish.tags
    is_lenient = (has_a_noun or not is_one_product) and _may_be_worded_otherwise(wish, firm, title, found)
    needed = [term for term in lacked if not (is_lenient and term.is_describing)]
    # In three words, the one furthest from the noun is the make or the model: "silla oficina markus".
    outermost = firm[-1 if wish.language.is_head_first else 0] if len(firm) == ALL_NEEDED_UP_TO + 1 else None
    vital = [
        term
        for term in needed
        if term.is_model
        or term.is_head
        or len(firm) <= ALL_NEEDED_UP_TO
        or _is_a_rival_named(term, title)
        or (is_one_product and (term.word.unit or term.is_name))
        or (term is outermost and term.is_name)
        or (term is firm[0] and term.is_name and wish.language.is_head_first and not has_a_noun)  # likely its noun
        or (term.is_name and not has_a_noun and _is_replaced(term, terms, title, found))
    ]
    kind, share = Kind.IT, 1 - len(lacked) / len(firm)
    is_plainer = not needed and share >= LEAST_SHARE
    if vital or (share < SHARE_NEEDED and not is_plainer):
        is_near = share >= SHARE_NEEDED and not _names_another(title, found, lacked)
        kind = Kind.UNSURE if is_near else Kind.OTHER
    first = (vital or lacked)[0]
    if first in found:  # it stands for a noun of several words
        first = max((term for term in missing if term.is_head), key=lambda term: len(term.word.text))
    word = wish.written(first.word)
    yield Objection(kind, "match.nearly" if kind is Kind.IT else "match.lacks", word, is_lack=True)


def _may_be_worded_otherwise(wish: Title, firm: Sequence[Term], title: Title, found: Found) -> bool:
    """Whether the title is of the wished kind, so that a word that only describes it can be done without.

    Groceries never are: "ground" or "whole" makes another product.
    """
    main = [term for term in firm if term.is_head] or [term for term in firm if term.word.role == MAIN]
    noun = main[0 if wish.language.is_head_first else -1] if main else None
    if not noun or noun not in found or noun.word.is_used_up:
        return False
    wished = {word for term in found for word in found[term]}
    lacks_its_use = noun.word.tags & ADD_ONS and any(term.word.is_noun and term not in found for term in firm)
    uses = (word for word in title.words if word.role != WITH and (word.kinds or word.tags & _USES))
    if lacks_its_use and not wished.issuperset(uses):
        return False  # a plain tripod is a "camera tripod", but a case for a guitar is no "phone case"
    if len(firm) > ALL_NEEDED_UP_TO:
        return True
    # Two words often name a kind together. A "paper towel" is no "bath towel", and "star wars" has no noun.
    beside = [title.all[word.place - 1] for word in found[noun] if word.place and not word.goes_on]
    is_another_kind = bool(beside) and all(word.is_noun for word in beside)
    return (noun.is_head or noun.is_describing) and "vague" not in noun.word.tags and not is_another_kind


def _is_replaced(term: Term, terms: Sequence[Term], title: Title, found: Found) -> bool:
    """The last word of a name, where the title goes on with another: "Moonlit Harbour" for "moonlit orchard"."""
    at = terms.index(term)
    is_last = term is terms[-1] or not (term.is_describing or any(each.is_name for each in terms[at + 1 :]))
    before = found.get(terms[at - 1], []) if at and is_last else []
    following = [title.after(word) for word in before]
    return bool(following) and all(word and not word.tags and not word.is_number for word in following)


def _is_for_one_product(wish: Title, terms: Sequence[Term]) -> bool:
    """It names a model or a product line, rather than describe a kind of thing."""
    if any(term.is_model or term.word.is_a_line for term in terms):
        return True
    return "maker" in wish.tags and not any(term.word.is_noun for term in terms)


def _names_another(title: Title, found: Found, lacked: Sequence[Term]) -> bool:
    """A title that is silent leaves a doubt. One that names another model, line or make does not."""
    wished = {word for term in found for word in found[term]}
    others = [word for word in title.words if word not in wished]
    if any(term.is_model for term in lacked) and any(
        "sibling" in w.tags or (w.is_number and not w.unit) for w in others
    ):
        return True
    names = {"maker", "platform"}
    return any(term.is_name for term in lacked) and any(word.kinds or word.tags & names for word in others)


def _may_be_told(term: Term, title: Title, is_one_product: bool) -> bool:
    """Whether the description may say it for the title. It also names what a thing fits and resembles."""
    if term.is_head:
        return not any(word.is_noun for word in title.words)
    return not (
        (is_one_product and term.is_name) or term.is_model or term.word.is_number or _is_a_rival_named(term, title)
    )


def _goes_without_saying(term: Term, terms: Sequence[Term], title: Title, found: Found) -> bool:
    """Nobody needs "Apple" or "móvil" beside "iPhone 13", or "Galaxy" beside "S23"."""
    tags = term.word.tags
    if _is_implied_by_a_code(term, terms, title, found) or _is_implied_by_its_number(term, terms, title, found):
        return True
    if term.is_describing and term.word.role == FOR and not term.word.is_noun:  # its purpose: "gate for stairs"
        return True
    if term.is_head and "category" in tags:
        return _is_of_the_category(term, terms, title, found)
    if tags.isdisjoint({"maker", "family"}) and not (term.is_head and tags & {"goods", "console"}):
        return False
    names = [each for each in terms if each.is_name and each.word.tags.isdisjoint({"maker", "family"})]
    if not all(each in found for each in names):
        return False
    has_model = any(each.is_model and each.word.is_number for each in terms)
    if term.is_head:
        is_named = has_model or any(each.word.kinds or each.word.tags & {"platform", "maker"} for each in found)
        wished = {word for each in found for word in found[each]}
        is_named |= sum(not (each.is_soft or each.is_head) for each in found) > 2
        is_named |= bool(names) and ("vague" in tags or found[names[0]][0] in title.words[:1])
        return is_named and not _sells_something_else(title, wished)
    is_one_product = has_model or any(each.word.kinds for each in names) or not any(each.is_head for each in terms)
    return (bool(names) or has_model) and is_one_product and not _is_a_rival_named(term, title)


def _is_implied_by_a_code(term: Term, terms: Sequence[Term], title: Title, found: Found) -> bool:
    """A "KD-55XF9005" is a Bravia. An "RX10" is the "DSC-RX10" too, where it follows the rest of the wish."""
    coded = [each for each in terms if each.code]
    if not coded or term.is_head or term.is_model or term.word.is_number or term.word.place > coded[0].word.place:
        return False
    rest = coded[1:] if term is coded[0] and len(coded) > 2 and coded[1].word.gap else coded
    if not all(each in found for each in rest) or _is_a_rival_named(term, title):
        return False
    if term.code:
        first = found[rest[0]][0]
        before = title.all[first.place - 1]
        return not first.place or any(before in places for places in found.values())
    return not (term.word.is_noun or term.word.tags & {"sibling", "edition"})


def _is_implied_by_its_number(term: Term, terms: Sequence[Term], title: Title, found: Found) -> bool:
    """A "Garmin 255" is the "garmin forerunner 255": the make and a long number, with no other line between them."""
    models = [each for each in terms if each.is_model]
    is_a_line = term.is_name and not term.is_model and "maker" not in term.word.tags
    if not (is_a_line and models and all(each in found for each in models)):
        return False
    first = models[0].word
    numbers = [each.word.text for each in models if each.word.text.isdecimal()]
    is_telling = any(len(text) > 2 and int(text) % _ROUND and not YEAR.fullmatch(text) for text in numbers)
    if not is_telling or term.word.place > first.place:
        return False
    following = title.after(found[models[-1]][0])
    if following and not following.tags and len(following.text) > 1 and not following.is_number:  # "BMW 320 Coupé"
        return False
    makes = [word for each in found if "maker" in each.word.tags for word in found[each]]
    if not makes and not first.is_number and term.word.kinds:  # a "Lenovo T480" is the "thinkpad t480"
        makes = title.tagged("maker")
    return any(title.after(make) in found[models[0]] for make in makes)


def _sells_something_else(title: Title, wished: set[Word]) -> bool:
    return any(
        (word.kinds or (word.is_noun and not title.is_counted(word))) and word not in wished and word.role == MAIN
        for word in title.words
    )


def _is_of_the_category(category: Term, terms: Sequence[Term], title: Title, found: Found) -> bool:
    """Few titles call themselves an accessory, a game or a toy. It is enough that they are not what it is for."""
    others = [term for term in terms if term is not category and not term.is_soft]
    if not others or not all(term in found for term in others):
        return False
    if category.word.tags & ADD_ONS and not all(term.is_describing for term in others):  # "kitchen accessories"
        return bool(title.tags & {"for", *ADD_ONS})
    if "game" in category.word.tags:
        wished = {word for term in found for word in found[term]}
        own = [word for word in title.words if word not in wished and word.role == MAIN]
        return (
            "platform" in title.tags
            and not any(word.is_noun or word.unit for word in own)
            and any(not word.tags for word in own)
        )
    return True


def _is_a_rival_named(term: Term, title: Title) -> bool:
    return "maker" in term.word.tags and "maker" in title.tags
