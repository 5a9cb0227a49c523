"""Whether a title is for another model than the wished one."""

from collections.abc import Iterator, Sequence

from tantalus.match.terms import Found, Term
from tantalus.match.titles import Title, Word
from tantalus.match.verdicts import Kind, Objection
from tantalus.match.vocabulary import ADD_ONS, LONG_CODE, YEAR

_NEAR = 2  # words


def other_models(terms: Sequence[Term], title: Title, found: Found) -> Iterator[Objection]:
    """A wish with no model number is for the whole family: "ipad" takes an iPad Air, "iphone 15" no 15 Pro."""
    models = [term for term in terms if term.is_model and term in found]
    if not models:
        return
    wished = {word for term in found for word in found[term]}
    named = {word for term in found if term.is_name or term.is_model for word in found[term]}
    is_for_a_kind = any(term.is_head for term in terms) and not _names_a_make(terms)
    is_for_an_add_on = any(term.is_head and term.word.tags & ADD_ONS for term in terms)
    for term in models:
        before = terms[terms.index(term) - 1] if term is not terms[0] else None
        if not (term.word.is_number and before and before in found and before.is_name):
            continue
        if YEAR.fullmatch(term.word.text) or (before.is_describing and is_for_a_kind):
            continue  # these stand anywhere: "civic 2018", "leotard gymnastics 7"
        places = [(name, word) for word in found[term] for name in found[before]]
        opens_a_code = any(each.word.place == term.word.place + 1 and not each.word.gap for each in terms)  # "5W30"
        if opens_a_code or any(_are_near(name, word, title) or word.unit == "size" for name, word in places):
            continue
        if is_for_an_add_on and any(_is_listed_after(name, word, title) for name, word in places):
            continue
        rival = title.after(found[before][0])
        if rival and rival.is_number and not rival.unit and rival not in wished:
            yield Objection(Kind.OTHER, "match.other_model", title.written(rival))
        elif term.word.is_attached or len(term.word.text) == 1:
            yield Objection(Kind.UNSURE, "match.lacks", f"{before.word.text} {term.word.text}", is_lack=True)
    if any(_is_only_in_longer_names(term, terms, title, found, wished) for term in models):
        yield Objection(Kind.OTHER, "match.other_model", title.written(found[models[-1]][0]))
    is_a_letter = len(models) == 1 and len(models[0].word.text) == 1 and not models[0].word.is_number
    if _is_a_standard(models[-1], terms) or (is_a_letter and not _names_a_make(terms)):  # the B of "oral b"
        return
    # The model's name ends where the wish goes on to other words: "30 aniversario Ultra" is no sibling of 30.
    its_name = {word for term in terms[: terms.index(models[-1]) + 1] for word in found.get(term, ())}
    siblings = [_sibling_beside(word, title, its_name, wished, named) for word in found[models[-1]]]
    if siblings[0] and all(siblings):
        yield Objection(Kind.OTHER, "match.other_model", title.spelled(siblings[0]))


def _are_near(name: Word, model: Word, title: Title) -> bool:
    """An abbreviation's dot is no word: "Norda No. 5"."""
    first, last = sorted((name.place, model.place))
    return sum(word.text != "." for word in title.all[first:last]) <= _NEAR


def _names_a_make(terms: Sequence[Term]) -> bool:
    return any(term.word.kinds or term.word.tags & {"platform", "maker"} for term in terms)


def _is_a_standard(model: Term, terms: Sequence[Term]) -> bool:
    """USB 3.0 and A4 paper have no Pro."""
    if _names_a_make(terms):
        return False
    is_used_up = any(term.is_head and term.word.is_used_up for term in terms)
    return is_used_up or any("standard" in term.word.tags for term in terms[: terms.index(model)])


def _is_listed_after(name: Word, model: Word, title: Title) -> bool:
    """A case fits "iPad 2/3/4". A tablet with that title is one of them, and lists the others to be found."""
    between = title.all[name.place + 1 : model.place]
    return bool(between) and all((each.is_number and not each.unit) or each.text in ",/&" for each in between)


def _is_only_in_longer_names(term: Term, terms: Sequence[Term], title: Title, found: Found, wished: set[Word]) -> bool:
    """As 6 in "6s" and "A6". The letters after a long code are a colour, and after an engine's size a trim."""
    if (
        not term.word.is_number
        or len(term.code) >= LONG_CODE
        or sum(len(each.word.text) for each in terms if each.word.is_attached) > 8
    ):
        return False

    def is_lengthened(word: Word) -> bool:
        after, before = title.after(word), title.all[word.place - 1]
        if after and not after.gap and after not in wished and len(after.text) <= 2 and after.text.isalpha():
            return after.tags.isdisjoint({"unit", "filler"}) and (len(word.text) != 3 or "sibling" in after.tags)
        if any(each.word.text[0] == before.text and each not in found for each in terms):  # "A7" for "Alpha 7"
            return False
        has_a_prefix = word.place > 0 and not word.gap and len(before.text) <= 2 and before.text.isalpha()
        return has_a_prefix and before not in wished and len(word.text) < 3  # "SL1210" is the 1210

    return all(map(is_lengthened, found[term]))


def _sibling_beside(model: Word, title: Title, its_name: set[Word], wished: set[Word], named: set[Word]) -> Word | None:
    """In the run of the wish's own words around the model, or right after it."""
    word = title.after(model)
    while word and (word in its_name or "generation" in word.tags):
        word = title.after(word)
    if word and "sibling" in word.tags and word not in wished:
        following = title.after(word)
        return None if following and following.gap == "-" and not following.is_number else word  # "ultra-slim"
    for place in range(model.place - 1, max(model.place - 4, 0), -1):
        word = title.all[place]
        is_a_mark = "sibling" in word.tags or (
            model.is_number and word.is_number and not word.unit and len(word.text) == 1
        )
        if word not in wished:
            return word if is_a_mark and title.all[place - 1] in named else None
    return None
