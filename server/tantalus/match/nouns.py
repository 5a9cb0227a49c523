"""What a title sells: "funda para X" is a case, and "X con funda" is an X."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from tantalus.match import groceries
from tantalus.match.consoles import not_the_console
from tantalus.match.everyday import is_among, near_to
from tantalus.match.openings import unknown_opening
from tantalus.match.roles import are_many, in_another_role
from tantalus.match.sought import OWN, Sought, sought_in
from tantalus.match.terms import Found, Term
from tantalus.match.titles import AND, FOR, GIGABYTES, MAIN, Title, Word
from tantalus.match.verdicts import Kind, Objection
from tantalus.match.vocabulary import ADD_ONS, LINGUA_FRANCA


def other_things(terms: Sequence[Term], title: Title, found: Found) -> Iterator[Objection]:
    sought = sought_in(terms, found)
    if not sought:
        return
    anchor, head = sought.anchor, sought.head
    if head and "category" in head.tags and head.tags & ADD_ONS:
        return
    for noun in (_noun_before(title, sought), _noun_after(title, sought)):
        if noun and not _is_included(noun, title) and (objection := _against(noun, title, sought)):
            yield objection
    if anchor.is_noun and anchor.phrase and not _is_the_phrases_noun(title, sought):
        yield Objection(Kind.OTHER, "match.other_thing", title.spelled(anchor))  # the coffee of "coffee maker"
    if part := _part_that_it_is_for(title, sought):
        yield Objection(Kind.UNSURE, "match.made_for", title.spelled(part))
    yield from in_another_role(terms, title, found, sought)
    if sought.wants_an_add_on and head and all(_follows_a_plus(word, title) for word in sought.places):
        yield Objection(Kind.OTHER, "match.only_with", title.spelled(anchor))
    if not sought.wants_an_add_on and (word := _lone_add_on(title, sought)):
        yield Objection(Kind.UNSURE, "match.accessory", title.spelled(word))
    yield from groceries.not_the_grocery(title, sought)
    if sought.is_specific:
        yield from _wherever_they_stand(title, sought)
    if sought.is_platform and (head is None or "console" in head.tags):
        yield from not_the_console(title, sought.wished)
    elif word := unknown_opening(title, sought):
        yield Objection(Kind.UNSURE, "match.may_be_an_accessory", title.spelled(word))


def _part_that_it_is_for(title: Title, sought: Sought) -> Word | None:
    """A "Car Seat Cover" is no "car cover"."""
    anchor = sought.anchor
    if not sought.head or "accessory" not in sought.head.tags or len(sought.wished) != 2 or anchor.place < 2:
        return None
    whole, part = title.all[anchor.place - 2 : anchor.place]
    is_a_part = "part" in part.tags and part.tags.isdisjoint({"heaped", "accessory"})
    return part if is_a_part and whole in sought.wished and not title.language.is_head_first else None


def _follows_a_plus(word: Word, title: Title) -> bool:
    """As the controller in "Xbox One + 2 Controller"."""
    return word.role == AND and any(each.text == "+" for each in title.all[: word.place])


def _lone_add_on(title: Title, sought: Sought) -> Word | None:
    """One that is all that a title says beyond the wish, as in "Velofone 15 - Caja", or that is "only" sold."""
    if title.tags.isdisjoint(ADD_ONS):
        return None
    rest = [word for word in title.all if word not in sought.wished and word.text.isalpha() and not word.goes_on]
    add_ons = [word for word in rest if word.tags & ADD_ONS and word.role == MAIN and "goods" not in word.tags]
    if sought.is_named and not sought.is_boxed and rest == add_ons == title.all[-1:]:
        count = title.all[rest[0].place - 1]
        are_included = count.is_number and count not in sought.wished and rest[0].is_plural  # "PS5 2 mandos"
        return None if are_included else rest[0]
    step = -1 if title.language.is_head_first or title.language.has_compounds else 1  # "solo tapa", "lid only"
    only = {word.place - step for word in title.tagged("only")}
    return next((word for word in add_ons if word.place in only), None)


def _is_included(noun: Word, title: Title) -> bool:
    """As in "drill charger included"."""
    return any("included" in word.tags for word in title.all[noun.place + 1 : noun.place + 4]) and noun.place > 1


def _is_the_phrases_noun(title: Title, sought: Sought) -> bool:
    """Whether the anchor's phrase is a kind of the wished thing, or the wish has its noun: "screen protector"."""
    word, wished = sought.anchor, sought.wished
    if sought.head and is_among(word, near_to(sought.head)):
        return True
    phrase = [each for each in title.words if each.phrase == word.phrase and abs(each.place - word.place) < 3]
    if (
        title.language.is_head_first
        and not (word.goes_on or word.is_used_up)
        and any("maker" in each.tags for each in wished)
    ):
        return True  # the make says which kind of "silla" is meant
    if title.language.is_head_first or not phrase:
        return wished.issuperset(phrase)
    return phrase[-1] in wished


def _wherever_they_stand(title: Title, sought: Sought) -> Iterator[Objection]:
    head = sought.head
    if sought.kinds and head is None:
        for word in title.tagged("scale")[:1]:
            yield Objection(Kind.OTHER, "match.fake", word.phrase.replace(" ", ""))
        # The graphics card in "ThinkPad P1 RTX 4060"
        for word in title.all[: sought.anchor.place]:
            if word.kinds and word.kinds.isdisjoint(sought.kinds) and word.role == MAIN == sought.anchor.role:
                yield Objection(Kind.OTHER, "match.other_thing", title.spelled(word))
    if not (head and head.tags & {"keepsake", "game"}):
        for word in title.tagged("keepsake"):
            if word.place and title.all[word.place - 1].text == "(" and word not in sought.wished:  # "(Paperback)"
                yield Objection(Kind.OTHER, "match.other_thing", title.spelled(word))


def _noun_before(title: Title, sought: Sought) -> Word | None:
    anchor, wished = sought.anchor, sought.wished
    earlier = [word for word in title.all[: anchor.place] if _may_be_the_noun(word, title) and word.role == MAIN]
    if not (sought.is_named or sought.is_food) and anchor.role == MAIN:
        earlier = [word for word in earlier if not _is_in_a_lines_name(word, anchor, title)]
    if not earlier or (title.language.is_head_first and earlier[0] in wished):
        return None
    if sought.is_named and title.all[earlier[-1].place + 1].text == "+" and title.all[earlier[-1].place + 2] in wished:
        return None  # "Funda + Velofone 15" is both
    if title.language.is_head_first:
        if groceries.opens_the_description(title, sought):
            return None
        own = [word for word in earlier if not groceries.is_in_the_make(word, title)]
        return own[0] if own and (anchor.role != AND or not sought.is_named or own[0].tags & ADD_ONS) else None
    return _more_than_a_description(earlier, title, sought)


def _more_than_a_description(earlier: list[Word], title: Title, sought: Sought) -> Word | None:
    """In English the nouns before a noun describe it, as in "cable lock". Before a name they do not: "case iPhone 13".

    A German would have joined them, so one that stands apart counts: "Saiten Akustikgitarre".
    """
    anchor, is_german = sought.anchor, title.language.has_compounds
    start = _compound_of(anchor, title)
    noun = earlier[-2] if is_german and earlier[-1] is start and len(earlier) > 1 else earlier[-1]
    if noun in sought.wished:
        return None
    if anchor.role not in OWN or ("accessory" in noun.tags and noun.clause != anchor.clause and not title.after(noun)):
        return noun
    if noun.tags & ADD_ONS and (after := title.after(noun)) and FOR in after.tags and not sought.wants_an_add_on:
        return noun  # "Strap for Women Bag"
    if not sought.is_named:
        is_apart = is_german and start.gap == " " and noun is not start and "drive" not in noun.tags  # "Akku Mäher"
        return noun if is_apart and noun.tags & {"keepsake", *ADD_ONS} else None
    if any("goods" in word.tags for word in _rest_of_clause(title, anchor)):
        return None
    if is_german and noun.tags & ADD_ONS and _compound_of(earlier[0], title) in title.words[:1]:
        return noun  # "Zylinder Kolben Satz Norda 261"
    return noun if "accessory" in noun.tags or noun.place + 2 >= anchor.place or (sought.kinds and noun.idea) else None


def _compound_of(word: Word, title: Title) -> Word:
    """Its first half, or the word itself."""
    before = title.all[word.place - 1]
    return before if word.place and not word.gap and before.text.isalpha() else word


def _is_in_a_lines_name(noun: Word, anchor: Word, title: Title) -> bool:
    """A line follows the make, in English or set apart: "Norda Kettle Barbacoa", "Norda Gel 8, Zapatillas"."""
    if "accessory" in noun.tags or noun.idea == anchor.idea != "":
        return False
    is_a_loan = not noun.phrase and (noun.stem,) not in title.language.own and title.language.name != LINGUA_FRANCA
    is_set_apart = title.language.is_head_first and noun.clause < anchor.clause and not title.words[0].is_noun
    return is_a_loan or is_set_apart


def _noun_after(title: Title, sought: Sought) -> Word | None:
    anchor, wished = sought.anchor, sought.wished
    if anchor.role not in OWN:
        return None
    if title.language.is_head_first and any(word.is_noun for word in title.all[: anchor.place + 1]):
        return None
    # How many other words may stand between the wish and a plain accessory.
    reach = (8 if sought.is_specific else 2) if sought.is_named else 1
    noun, strangers = None, 0
    for word in _rest_of_clause(title, anchor):
        if word in wished:
            noun = None if word.is_noun and not sought.is_named else noun
        elif _may_be_the_noun(word, title) and not _opens_an_adjective(word, title):
            is_plain = "accessory" in word.tags
            if title.language.is_head_first:
                is_next = title.all[word.place - 1] in wished and not title.all[word.place - 1].is_number
                return word if (is_plain and not strangers) or (is_next and "packet" in word.tags) else None
            if sought.kinds and _is_a_figures_noun(word, title, wished):
                break
            if sought.is_named and word.tags & {"goods", "console"}:
                noun, strangers, reach = word if not strangers else None, 0, 0
            elif strangers <= (reach if is_plain else 0) and (reach or is_plain or _ends_uncounted(word, title)):
                noun = word
        elif word.unit in ("gb", "tb", "percent", "size"):  # the thing's own figures: "Akku 89%" describes it
            return noun if noun and "part" not in noun.tags else None
        elif word.unit or not (
            word.goes_on or _opens_a_compound(word, title) or (sought.is_named and _is_part_of_a_name(word))
        ):
            strangers += 1
    return noun


def _may_be_the_noun(word: Word, title: Title) -> bool:
    is_a_noun = word.is_noun and not word.goes_on and word.tags.isdisjoint({"portion", "vague", "maker"})
    is_an_adjective = "trait" in word.tags and _compound_of(word, title) is word  # "Schöner", but "Sitzschoner"
    return is_a_noun and not (is_an_adjective or title.is_counted(word))


def _is_a_figures_noun(word: Word, title: Title, wished: set[Word]) -> bool:
    """As in "MacBook Pro 2012 8 RAM 512 SSD", which has no gigabytes to show them for the thing's own."""
    before = title.all[word.place - 1]
    return word.idea in ("ram", "ssd", "drive") and before.text in GIGABYTES and before not in wished


def _opens_an_adjective(word: Word, title: Title) -> bool:
    """As in "clip-on"."""
    after = title.after(word)
    return after is not None and after.gap == "-" and "filler" in after.tags


def _opens_a_compound(word: Word, title: Title) -> bool:
    """As the first half of "Bodendüse"."""
    after = title.after(word)
    return after is not None and not after.gap and after.is_noun and not word.is_number


def _ends_uncounted(word: Word, title: Title) -> bool:
    """As in "drone battery", unlike "drone 3 batteries"."""
    return word in title.words[-1:] and not title.all[word.place - 1].is_number


def _is_part_of_a_name(word: Word) -> bool:
    return word.is_number or not word.gap or not word.tags.isdisjoint({"sibling", "edition"})


def _rest_of_clause(title: Title, anchor: Word) -> Iterator[Word]:
    """It goes on over a list of siblings: "Velofone X, XS case"."""
    words = title.all[anchor.place + 1 :]
    for word, following in zip_longest(words, words[1:]):
        if word.text in (",", "or") and following and "sibling" in following.tags and following.text != "plus":
            continue
        if word.text in ("+", "&") or not word.tags.isdisjoint({"link", "packed_in"}):
            return
        if word.clause != title.all[word.place - 1].clause:
            return
        yield word


def _against(noun: Word, title: Title, sought: Sought) -> Objection | None:
    head = sought.head
    if (head and head.idea and noun.idea == head.idea) or noun.idea in sought.kinds:
        return None
    if head and title.language.has_compounds and head.text.endswith(noun.text):  # "Esstisch, Tisch aus Eiche"
        return None
    is_its_twin = "goods" in noun.tags and title.all[noun.place - 1].text == "/"  # "blender/mixer"
    if head and "flavoured" in head.tags and "flavour" in noun.tags and noun.place > sought.anchor.place:
        return None
    if head and (is_its_twin or is_among(noun, near_to(head)) or is_among(head, near_to(noun))):
        return None
    # English titles heap up nouns for one thing: "case cover", "air fryer oven", "olive oil bottle".
    is_heaped = not (title.language.is_head_first or sought.is_named) and noun.place > sought.anchor.place
    is_heaped &= bool(noun.gap) or title.all[noun.place - 1] not in sought.wished  # a "Fahrradhelm" is a helmet
    if noun.tags & ADD_ONS and "goods" not in noun.tags:
        if "article" in noun.tags and not sought.is_specific:
            return None
        is_used_up = head is not None and head.is_used_up and sought.anchor.role != FOR
        is_its_packet = "packet" in noun.tags and (
            is_used_up or sought.is_boxed or "sealed" in title.tags or are_many(sought.anchor, title)
        )
        keeps_a_part = "keeper" in noun.tags and head is not None and head.tags.isdisjoint({"accessory", "packet"})
        is_its_other_name = is_heaped and not noun.tags.isdisjoint({"accessory", "heaped"})
        is_its_other_name &= title.language.has_compounds or not keeps_a_part  # "controller charging station"
        if is_its_packet or (sought.wants_an_add_on and (is_its_other_name or not head)):
            return None
        return Objection(Kind.ACCESSORY, "match.accessory", title.spelled(noun))
    if "game" in noun.tags and sought.is_platform:
        return None  # the console's own rule sees to it
    if "game" in noun.tags and title.language.is_head_first and head and sought.anchor.is_plural:
        return None  # "juego mancuernas" is a set of them
    if noun.tags & {"keepsake", "game"}:
        is_another = _only_bears_its_name(noun, title, sought)
    elif head:
        is_its_form = noun.is_used_up or "packet" in noun.tags
        is_apart = "companion" in noun.tags or ("consumable" in head.tags and not is_its_form)
        is_its_other_name = is_heaped and sought.is_phrase and not is_apart
        is_another = not is_its_other_name and not noun.tags & head.tags & {"console"}
    else:
        is_another = bool(sought.kinds and (noun.idea or title.language.is_head_first))
    return Objection(Kind.OTHER, "match.other_thing", title.spelled(noun)) if is_another else None


def _only_bears_its_name(noun: Word, title: Title, sought: Sought) -> bool:
    """A poster of a Rolex is no Rolex. But a Nike cap is Nike, and the game of FIFA 23 is FIFA 23."""
    if sought.head and not (sought.is_boxed and "game" in noun.tags):  # "trading card game"
        return not noun.tags & sought.head.tags & {"game"}
    if sought.is_boxed:
        return "game" in noun.tags and any(
            "platform" in each.tags and each not in sought.wished for each in title.words
        )
    if noun.tags & {"article", "game"}:
        return sought.is_made and sought.is_specific
    return sought.is_made or sought.is_specific
