"""The words of a wish, each with the part that it plays."""

from dataclasses import dataclass

from tantalus.match.everyday import is_everyday, near_to, rivals_of
from tantalus.match.titles import AND, FOR, MAIN, OF, WITH, WITHOUT, Title, Word
from tantalus.match.vocabulary import ADD_ONS

_SOFT = frozenset({"trait", "colour", "wearer", "portion"})
_SHORTEST_CODE = 6  # characters


@dataclass(frozen=True, slots=True, eq=False)
class Term:
    word: Word
    is_model: bool  # a number or a letter that tells one model from the next
    is_head: bool  # the noun that says what kind of thing is wished for
    is_anchor: bool  # that noun, or the main word of one of several: the stand of "tv stand"
    is_soft: bool  # sellers often leave it out
    is_name: bool  # a make, a product line or a word that the word files lack
    is_describing: bool  # an ordinary word that narrows the noun: the stick of "stick vacuum"
    near: frozenset[str]  # the stems that answer it, where a title lacks the word itself
    rivals: frozenset[str]  # the stems that rule it out
    code: str  # the long model code that it is part of: "kd55xf9005"


Found = dict[Term, list[Word]]


def terms_of(wish: Title) -> list[Term]:
    words = wish.words or [word for word in wish.all if word.text.isalnum()]
    head = _head_of(wish)
    # With a make and no noun, an ordinary word is part of a name: "nike dunk low".
    soft = _SOFT - {"trait"} if head is None and "maker" in wish.tags else _SOFT
    terms: list[Term] = []
    codes = _codes_of(wish)
    for word in words:
        is_count = head is not None and _is_a_count(word, wish)
        is_soft = is_count or word.role in (WITH, WITHOUT) or not word.tags.isdisjoint(soft)
        is_soft &= not (word.role == OF and "portion" in word.tags)  # "café en grano"
        is_soft &= not (word is words[0] and _is_no_portion(word, head, wish))
        is_soft &= not ("edition" in word.tags and "platform" in wish.tags and head is None)  # "ps5 slim"
        is_head = head is not None and (word is head or (word.goes_on and word.phrase == head.phrase))
        is_model = not (is_soft or is_head) and _is_a_model(word, terms[-1] if terms else None, wish)
        is_a_quality = (
            not word.tags.isdisjoint({"alike", "animal"})
            and not word.kinds
            and word.tags.isdisjoint({"platform", "maker"})
        )
        is_name = not (is_soft or word.is_number or word.is_noun or is_a_quality)
        is_describing = not (is_head or is_model) and _describes(word, head, wish)
        near = frozenset[str]() if word.role == WITHOUT else near_to(word)
        rivals = frozenset[str]() if is_head or word.role == WITHOUT else rivals_of(word.stem, wish.language.name)
        is_soft &= not is_head
        is_anchor, code = is_head and _is_the_main_word(word, wish), codes.get(word, "")
        terms.append(Term(word, is_model, is_head, is_anchor, is_soft, is_name, is_describing, near, rivals, code))
    return terms


def _is_the_main_word(word: Word, wish: Title) -> bool:
    if wish.language.is_head_first or " of " in word.phrase:
        return not word.goes_on
    return not ((after := wish.after(word)) and after.goes_on)


def _codes_of(wish: Title) -> dict[Word, str]:
    """Those of letters and figures that are long enough to name one product by themselves."""
    codes = {}
    for run in wish.runs():
        code = "".join([word.text for word in run])
        is_known = len(run) < 4 and any(word.unit or word.kinds or "standard" in word.tags for word in run)
        is_known |= any("times" in word.tags or (len(word.text) > 5 and not word.is_number) for word in run)
        if len(code) >= _SHORTEST_CODE and sum(map(str.isdigit, code)) > 1 and not (code.isdigit() or is_known):
            codes.update(dict.fromkeys(run, code))
    return codes


def _is_no_portion(first: Word, head: Word | None, wish: Title) -> bool:
    """A "barra" is a portion of bread, but the very thing in "barra de dominadas"."""
    is_used_up = head is not None and head.is_used_up
    return wish.language.is_head_first and "portion" in first.tags and "bundle" not in first.tags and not is_used_up


def _is_a_count(word: Word, wish: Title) -> bool:
    """As in "6 dining chairs" and "toys for 3 year olds"."""
    if not word.is_number or len(word.text) > 2:
        return False
    after = wish.after(word)
    is_an_age = after is not None and "age" in after.tags
    return word is wish.words[0] or is_an_age or (word.role == FOR and "link" in wish.all[word.place - 1].tags)


def _describes(word: Word, head: Word | None, wish: Title) -> bool:
    if word.is_number or word.kinds or word.tags & {"maker", "platform", "boxed", "animal", "food"}:
        return False
    if word.is_noun:  # the bike of "bike helmet"
        return head is not None and not wish.language.is_head_first
    return is_everyday(word.text, wish.language.name)


def _is_a_model(word: Word, before: Term | None, wish: Title) -> bool:
    """The 15 and the Pro of "iphone 15 pro", but not the figures of "rug 8x10" or the mini of "blue mini fridge"."""
    if word.is_number:
        around = wish.all[max(word.place - 1, 0) : word.place + 2]
        return not word.unit and not any("times" in each.tags for each in around)
    is_mark = len(word.text) == 1 or ("sibling" in word.tags and not word.is_noun)
    return (
        is_mark
        and before is not None
        and (before.is_name or before.is_model)
        and (word.gap != "-" or len(word.text) == 1)
    )


def _head_of(wish: Title) -> Word | None:
    """The first noun in Spanish, the last in English. None if a word that we do not know stands in its place."""
    # In English "and" may join two describing words: "black and white rug".
    is_described = not wish.language.is_head_first and not any(w.is_noun and w.role == MAIN for w in wish.words)
    words = [word for word in wish.words if word.role == (AND if is_described else MAIN) and not word.goes_on]
    if wish.language.has_compounds:  # in any order: "hülle tablet", "tablet hülle"
        ends = [word for word in words if not (after := wish.after(word)) or after.gap]
        words = [word for word in ends if word.tags & ADD_ONS and "drive" not in word.tags][:1] or words
    is_displaced = False
    for word in words if wish.language.is_head_first else reversed(words):
        if word.is_noun:
            # Germans type a noun's details after it: "bürostuhl ergonomisch".
            return None if is_displaced and "accessory" not in word.tags and not wish.language.has_compounds else word
        is_displaced |= not (word.tags or word.kinds or word.is_number) and len(word.text) > 3
    return None
