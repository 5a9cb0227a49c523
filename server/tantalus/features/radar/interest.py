"""Which rows and releases a watcher wants. Aggregators name a set in English or Spanish, and often omit its game."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from tantalus.domain.config import ProductConfig
from tantalus.domain.text import fold, words
from tantalus.features.radar import titles
from tantalus.features.radar.values import CalendarEntry, Row, SourcePage
from tantalus.text import terms
from tantalus.text.wordings import sections_named

_ORDINAL = re.compile(r"(?<=\d)(?:\.?[ºª°]|(?:st|nd|rd|th)\b)", re.IGNORECASE)
_STEM = 6  # enough of a word for its Spanish and English forms to agree
# By language and key, the words in sets' names that aggregators translate.
_SET_WORDS = [{key: fold(said[0]) for key, said in each.items()} for each in sections_named("card_set").values()]
_SET_KEYS = {word: key for language in _SET_WORDS for key, word in language.items()}


def has_terms(product: ProductConfig) -> bool:
    return any(map(words, (*product.terms, *product.must)))


def plain(text: str) -> str:
    """Folded words, in which "30.º" and "30th" are 30."""
    return " ".join(words(_ORDINAL.sub("", text)))


class SetNames:
    """Each set's names in both languages, as learned from the rows that give both."""

    def __init__(self, pages: Iterable[SourcePage]) -> None:
        names = {row.set_name for page in pages for row in page.report.rows} - {""}
        pairs = {(plain(part), name) for name in names for part in name.split(" / ")}
        self._longest_first = sorted((pair for pair in pairs if pair[0]), key=lambda pair: (-len(pair[0]), pair))

    def in_text(self, text: str) -> str:
        text = plain(text)
        return next((name for part, name in self._longest_first if part in text and terms.has_term(text, part)), "")


class Interest:
    def __init__(self, product: ProductConfig, set_names: SetNames) -> None:
        spelled = {name: tuple(map(plain, getattr(product, name))) for name in ("terms", "must", "exclude")}
        self._product = product.model_copy(update=spelled)
        self._set_names = set_names

    def wanted_rows(self, rows: Iterable[Row]) -> Iterator[Row]:
        for row in rows:
            filed = row if row.set_name else replace(row, set_name=self._set_names.in_text(row.title))
            if self.wants_row(filed):
                yield filed

    def wants_row(self, row: Row) -> bool:
        known = titles.format_labelled(row.fmt)
        texts = row.title, row.set_name, row.game, row.fmt
        return has_terms(self._product) and _matches(self._product, texts, [known] if known else [])

    def naming_words(self, entry: CalendarEntry) -> set[str]:
        """What tells a release from another: its title in one language, without its game, formats and small words."""
        title, set_name = plain(entry.title), self._set_names.in_text(entry.title)
        for name in set_name.split(" / ") if set_name else ():
            title = title.replace(plain(name), plain(set_name.rpartition(" / ")[2]))
        named = (_SET_KEYS.get(word, word) for word in title.split())
        return {word[:_STEM] for word in named if not titles.is_generic(word)}

    def wants_release(self, entry: CalendarEntry) -> bool:
        """One wanted product is enough. An entry that names no format may hold any."""
        about = f"{entry.title}, {entry.kind}"
        texts, product = (about, self._set_names.in_text(about), entry.game), self._product
        if not titles.formats_in(" ".join((about, *entry.products))):
            product = _without_formats(product)
        return has_terms(product) and any(
            _matches(product, [*texts, each], titles.formats_in(each or about)) for each in entry.products or ("",)
        )


def _matches(product: ProductConfig, texts: Iterable[str], formats: Iterable[titles.Format]) -> bool:
    """Our own other names can satisfy a term. Only what was written can exclude."""
    written = [plain(text) for text in texts if text]
    if any(terms.has_term(text, term) for term in product.exclude for text in written):
        return False
    translated = (
        " ".join(language.get(_SET_KEYS.get(word, ""), word) for word in text.split())
        for text in written
        for language in _SET_WORDS
    )
    also_called = (f"{each.label}, {each.also_called}" for each in formats)
    return terms.matches(product.model_copy(update={"exclude": ()}), *{*written, *translated, *also_called})


def _without_formats(product: ProductConfig) -> ProductConfig:
    def kept(given: Iterable[str]) -> tuple[str, ...]:
        return tuple(term for term in given if not titles.names_only_a_format(term))

    return product.model_copy(update={"terms": kept(product.terms), "must": kept(product.must)})
