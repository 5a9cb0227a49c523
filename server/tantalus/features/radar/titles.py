"""What a shop's title says about a trading-card product: its game, format and language."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from tantalus.domain.text import words
from tantalus.text.wordings import Lexicon, in_text, phrases_of, tokens

_FORMAT, _GAME, _LANGUAGE, _WORDING = map(Lexicon, ("card_format", "card_game", "card_language", "card_wording"))


class Format(NamedTuple):
    label: str  # as the aggregators file it
    key: str  # in the language files

    @property
    def also_called(self) -> str:
        return ", ".join(phrases_of("card_format_name", self.key))


PACK = Format("Sobre / Pack", "pack")
BLISTER = Format("Blister", "blister")
BOX = Format("Collection Box", "box")
# The more particular comes first. Almost anything is called a box or holds packs, so those two come last.
_FORMATS = (
    Format("Display Mini Tins", "mini_tin_display"),
    Format("Mini Tin", "mini_tin"),
    Format("Tin", "tin"),
    Format("ETB", "elite_box"),
    Format("Booster Bundle", "bundle"),
    Format("Booster Box / Display", "booster_box"),
    Format("Ultra Premium Collection", "ultra_premium"),
    Format("Premium Collection", "premium"),
    Format("Trainer Collection", "trainer_collection"),
    BLISTER,
    Format("Deck", "deck"),
    PACK,
    BOX,
)
# "en", "es" and "de" are Spanish words, so they are codes only in capitals and set apart.
_CODE = re.compile(r"[(\[] *(ES|EN|FR|DE|IT) *[)\]]|(?:^|\W)(ES|EN|FR|DE|IT)$|[-|] (ES|EN|FR|DE|IT) [-|]")
_SEVERAL_BOXES = re.compile(rf"\bx (?:1\d|[2-9]) {in_text('card_lot', 'counted')}\b|\b{in_text('card_lot', 'whole')}\b")


def formats_in(text: str) -> Sequence[Format]:
    said, keys = words(text) or [""], _FORMAT.meanings(text)
    if _FORMAT.is_wholly(said[0], "pack_if_first"):
        return [PACK]
    if _FORMAT.is_wholly(said[-1], "pack_if_last"):
        keys.add(PACK.key)
    if {"display", "mini_tin"} <= keys:
        keys.add("mini_tin_display")
    named = [each for each in _FORMATS if each.key in keys]
    return [each for each in named if each not in (PACK, BOX)] or named[-1:]


def format_labelled(label: str) -> Format | None:
    return next((each for each in _FORMATS if words(each.label) == words(label)), None)


def names_only_a_format(term: str) -> bool:
    return set(words(term)) <= {word for each in _FORMATS for word in words(f"{each.label} {each.also_called}")}


def is_generic(word: str) -> bool:
    """It could be in the name of any release."""
    is_small = len(word) <= 3 and word.isalpha() and len(word) != 1
    return is_small or names_only_a_format(word) or bool(formats_in(word) or game_in(word))


def true_format(title: str, filed_as: str) -> str:
    """The aggregator's filing, unless there is none or the title names another format."""
    named = formats_in(title)
    if not named or (filed_as and (named == [BOX] or format_labelled(filed_as) in (None, *named))):
        return filed_as
    return named[0].label


def game_in(text: str) -> str:
    first = next(iter(_GAME.find(tokens(text))), None)
    return min(first.meanings) if first else ""


def is_about_cards(title: str, set_name: str) -> bool:
    """Aggregators file by keyword, so a blister of batteries can end up under a set."""
    of_the_set = {word for word in words(set_name) if len(word) > 3} & set(words(title))
    has_card_words = "cards" in _WORDING.meanings(title) or says_lot(title)
    return bool(of_the_set or has_card_words or game_in(title) or set(formats_in(title)) - {BLISTER})


def language_in(text: str) -> str:
    """Empty unless the text names exactly one."""
    named = {*_LANGUAGE.meanings(text), *map("".join, _CODE.findall(text))}
    return named.pop() if len(named) == 1 else ""


def says_preorder(text: str) -> bool:
    return "preorder" in _WORDING.meanings(text)


def says_lot(title: str) -> bool:
    return bool(_SEVERAL_BOXES.search(" ".join(tokens(title))))
