"""Finds what a screen should not show: another language's sentences, and the daemon's inner names."""

import ast
import itertools
import re
from functools import cache
from pathlib import Path

from babel import Locale

import tantalus
from tantalus.words.books import book, languages

# Text for people, with what is folded away or only read aloud. Code and a shop's quoted words are shown as they are.
TEXTS = """() => {
  const found = [document.title];
  for (const element of document.body.querySelectorAll("*")) {
    if (element.closest("code, blockquote, noscript, textarea")) continue;
    found.push(...["aria-label", "alt", "title", "placeholder"].map(name => element.getAttribute(name)));
    found.push(...[...element.childNodes].filter(node => node.nodeType === Node.TEXT_NODE).map(node => node.data));
  }
  return found.filter(Boolean);
}"""
_INNER_NAME = re.compile(
    r"\b[a-z]+_[a-z_]+\b|\b[A-Z]+_[A-Z_]+\b|\b(?:config|policies|settings|notify|scheduler|app)\.[a-z]\w+|\{\w+\}"
    r"|\[object |\b(?:undefined|NaN|(?i:json-ld|microdata|opengraph|rdfa))\b"
)
# Addresses, files, a currency, and the one word of a listing that a reason quotes in brackets.
_NOT_WORDS = re.compile(r"US\$|\(\w+\)|\S*(?://|@)\S*|(?<!\S)/\S+|\b[\w.-]+\.(?:example|test|com|net|org|es)\b\S*")
_PART = re.compile(r" · |[:;] |\n")


def leaks_in(texts, language, other):
    """A word counts as the other language's if only that one's phrases use it. The demo's shops speak as they like."""
    foreign = _vocabulary(other) - _vocabulary(language)
    for text in dict.fromkeys(texts):
        for part in _PART.split(_NOT_WORDS.sub("", text)):
            words = [] if _is_a_name(part) else _words(part)
            if _INNER_NAME.search(part) or (foreign.intersection(words) - _quoted(words)):
                yield text
                break


def _is_a_name(text):
    """Such as "Casa del Libro" or "America/New_York", or a language's own name. Our phrases are in sentence case."""
    words = re.findall(r"[^\W\d_]+", text)
    is_in_capitals = (
        len(words) > 1 and words[-1].istitle() and all(each[0].isupper() or len(each) < 4 for each in words)
    )
    return is_in_capitals or text.lower() in {Locale.parse(each).display_name.lower() for each in languages()}


def _words(text):
    return re.findall(r"[^\W\d_]{2,}", text.lower())


@cache
def _vocabulary(language):
    entries = [entry for code, entry in book(language).items() if not code.startswith("public.")]
    texts = [text for entry in entries for text in ([entry] if isinstance(entry, str) else entry.values())]
    return {word for text in texts for word in _words(re.sub(r"\{\w+\}", "", text))}


def _quoted(words):
    """Those that stand in a string of the demo's source: beside the same neighbour, or as all of that string."""
    alone, pairs = _demo_strings()
    return alone.intersection(words) | {word for pair in itertools.pairwise(words) if pair in pairs for word in pair}


@cache
def _demo_strings():
    sources = [file for file in Path(tantalus.__file__).parent.rglob("*.py") if "demo" in file.parts[-3:]]
    nodes = [node for file in sources for node in ast.walk(ast.parse(file.read_text("utf-8")))]
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    constants = [node.value for node in nodes if isinstance(node, ast.Constant) and node not in docstrings]
    strings = [_words(each) for each in constants if isinstance(each, str)]
    return {each[0] for each in strings if len(each) == 1}, {
        pair for each in strings for pair in itertools.pairwise(each)
    }
