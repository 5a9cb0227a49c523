"""What a title says against the wish: another size, count, colour or version, or a word that is not wanted."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from tantalus.match.terms import Found, Term
from tantalus.match.titles import AND, LIKE, MAIN, OF, WITH, WITHOUT, Title, Word
from tantalus.match.verdicts import Kind, Objection


def conflicts(terms: Sequence[Term], title: Title, found: Found) -> Iterator[Objection]:
    yield from _other_details(terms, title, found)
    yield from _other_counts(terms, title, found)
    yield from _other_dimensions(terms, title, found)
    yield from _rivals(terms, title, found)
    yield from _torn_noun(terms, title, found)
    yield from _other_make(terms, title, found)


def _other_details(terms: Sequence[Term], title: Title, found: Found) -> Iterator[Objection]:
    """Another size, ingredient, colour or wearer than the one that was asked for."""
    for term in terms:
        if term.word.role == WITHOUT:
            if term in found and not _is_denied(word := found[term][0], title):
                yield Objection(Kind.OTHER, "match.unwanted", title.spelled(word))
        elif term in found and _is_left_out(term, title, found[term]):
            yield Objection(Kind.OTHER, "match.without", title.spelled(found[term][0]))
        elif "maker" in term.word.tags and term in found and all(word.role == LIKE for word in found[term]):
            yield Objection(Kind.OTHER, "match.only_like", title.spelled(found[term][0]))
        elif term not in found and (rival := next(_in_its_place(term.word, title, found), None)):
            if rival.unit:
                yield Objection(Kind.OTHER, "match.other_size", title.written(rival))
            else:
                yield Objection(Kind.OTHER, "match.other_variant", title.spelled(rival))


def _is_left_out(term: Term, title: Title, places: Sequence[Word]) -> bool:
    """As in "sin cargador" and "base no incluida"."""
    if (term.is_name or term.word.role == WITH) and all(word.role == WITHOUT for word in places):
        return True
    following = (title.all[word.place + 1 : word.place + 3] for word in places if term.is_head or term.is_name)
    return any(len(two) == 2 and WITHOUT in two[0].tags and "included" in two[1].tags for two in following)


def _is_denied(word: Word, title: Title) -> bool:
    """As in "no sugar", "sugar free" and "anti slip"."""
    beside = title.all[max(word.place - 1, 0) : word.place + 2]
    return word.role == WITHOUT or any("lacking" in each.tags for each in beside)


def _in_its_place(wanted: Word, title: Title, found: Found) -> Iterator[Word]:
    if wanted.unit and not any(each.word.unit == wanted.unit for each in found):
        yield from (word for word in title.words if word.unit and word.measure[0] == wanted.measure[0])
    elif wanted.role == OF and any("food" in each.word.tags for each in found):  # "de oliva", "de girasol"
        yield from (word for word in title.words if word.role == OF and not word.is_number)
    for tag in wanted.tags & {"colour", "wearer", "animal"}:
        if not any(tag in each.word.tags for each in found):
            yield from (word for word in title.tagged(tag) if word.idea and not _ends_a_name(word))


def _ends_a_name(word: Word) -> bool:
    """As in "Spider-Man"."""
    return word.gap == "-" and "wearer" in word.tags


def _other_counts(terms: Sequence[Term], title: Title, found: Found) -> Iterator[Objection]:
    """A "4-slice" toaster for a "2 slice" one."""
    for count, counted in pairwise(terms):
        if count.word.is_number and count.is_soft and count not in found:
            numbers = [title.all[word.place - 1] for word in found.get(counted, ()) if word.place]
            for number in [each for each in numbers if each.is_number][:1]:
                yield Objection(Kind.OTHER, "match.other_size", title.written(number))


def _other_dimensions(terms: Sequence[Term], title: Title, found: Found) -> Iterator[Objection]:
    """A mattress of 90x200 for one of 140x200."""
    sides = [
        (a, b) for a, b in pairwise(terms) if a.word.is_number and b.word.is_number and b.word.place == a.word.place + 2
    ]
    if any(not (a in found and b in found) and not a.word.unit for a, b in sides):
        for times in title.tagged("times")[:1]:
            yield Objection(Kind.UNSURE, "match.other_size", title.written(title.all[times.place - 1]))


def _rivals(terms: Sequence[Term], title: Title, found: Found) -> Iterator[Objection]:
    """A word that rules out a wished one which the title lacks: "Queen" for a twin bed, "Boys" for a girl's coat."""
    for term in terms:
        is_a_wearer = "wearer" in term.word.tags  # any child answers "girls"
        if term.rivals and not any(word.stem == term.word.stem or not is_a_wearer for word in found.get(term, ())):
            wished = {each.word.stem for each in terms}
            for word in title.words:
                if word.stem in term.rivals and word.stem not in wished and word.role in (MAIN, AND):
                    yield Objection(Kind.UNSURE, "match.other_variant", title.spelled(word))
                    break


def _torn_noun(terms: Sequence[Term], title: Title, found: Found) -> Iterator[Objection]:
    """A "High Back Office Chair" has both words of "high chair". A "Coffee and End Table" is one all the same."""
    heads = [term for term in terms if term.is_head and term.word.idea]
    if len(heads) != 2 or not all(term in found for term in heads) or title.language.is_head_first:
        return
    between = [title.all[a.place + 1 : b.place] for a in found[heads[0]] for b in found[heads[1]] if a.place <= b.place]
    if between and all(
        len(words) > 1 and all(w.text.isalpha() and AND not in w.tags for w in words) for words in between
    ):
        yield Objection(Kind.UNSURE, "match.lacks", heads[0].word.phrase, is_lack=True)


def _other_make(terms: Sequence[Term], title: Title, found: Found) -> Iterator[Objection]:
    """An "Epiphone Les Paul, Gibson pickups" is no "gibson les paul": another make stands before the line."""
    makes = [found[term][0] for term in found if "maker" in term.word.tags]
    lines = [found[term][0] for term in found if term.word.kinds and "maker" not in term.word.tags]
    if makes and lines and 0 < lines[0].place < makes[0].place:
        before = title.all[lines[0].place - 1]
        if "maker" in before.tags and not any(before in found[term] for term in found):
            yield Objection(Kind.UNSURE, "match.only_like", title.spelled(makes[0]))
