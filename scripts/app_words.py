"""Writes the app's share of the phrase files, and the types that check its keys.

The app gets the tables under [app], and any other that its code names in `words("…")`. So that the first load stays
small, the tables of each folder in screens/ are a file of their own, which is fetched with that folder's code.
"""

import json
import re
import shutil
from collections import defaultdict
from html import escape
from pathlib import Path
from string import Formatter

from tantalus.words import Phrase
from tantalus.words.books import DEFAULT_LANGUAGE, Entry, book, languages

SOURCE = Path(__file__).parent.parent / "pwa/src"
TARGET = SOURCE / "gen/words"

SHELL = "shell"

Tables = dict[str, dict[str, Entry]]


def tables_of(language: str) -> Tables:
    """A phrase that the language lacks is said in the default one."""
    tables: Tables = defaultdict(dict)
    for code, default in book(DEFAULT_LANGUAGE).items():
        table, _, key = code.rpartition(".")
        tables[table][key] = book(language).get(code, default)
    return tables


def found_in_source(pattern: str) -> set[str]:
    sources = (file.read_text("utf-8") for file in SOURCE.rglob("*.ts*") if SOURCE / "gen" not in file.parents)
    return {name for source in sources for name in re.findall(pattern, source)}


def in_parts(tables: Tables, named_codes: set[str]) -> dict[str, Tables]:
    """A phrase that is named by its whole code, as a menu's entry is, may be needed before its folder is."""
    parts: dict[str, Tables] = defaultdict(lambda: defaultdict(dict))
    for name, table in tables.items():
        folder = name.split(".")[1] if name.startswith("app.") else ""
        part = folder if folder and (SOURCE / "screens" / folder).is_dir() else SHELL
        for key, entry in table.items():
            parts[SHELL if f"{name}.{key}" in named_codes else part][name][key] = entry
    return parts


def type_of(entry: Entry) -> str:
    texts = [entry] if isinstance(entry, str) else entry.values()
    values = {name: "string | number" for text in texts for _, name, _, _ in Formatter().parse(text) if name}
    if not isinstance(entry, str):
        values["count"] = "number"
    fields = "; ".join(f"{name}: {kind}" for name, kind in values.items())
    return f"(values: {{ {fields} }}) => string" if values else "string"


def declarations(tables: Tables) -> str:
    lines = [
        f'export const DEFAULT_LANGUAGE = "{DEFAULT_LANGUAGE}";',
        f"export const LANGUAGES = {json.dumps(languages())};",
        "export interface Tables {",
    ]
    plain = []
    for name, table in tables.items():
        lines += [f'  "{name}": {{', *(f'    "{key}": {type_of(entry)};' for key, entry in table.items()), "  };"]
        plain += [f'  | "{name}.{key}"' for key, entry in table.items() if type_of(entry) == "string"]
    return "\n".join([*lines, "}", "export type Code =", *plain, ";"])


def main() -> None:
    named = found_in_source(r'\bwords\("([\w.]+)"\)')
    named_codes = found_in_source(r'"(\w+\.[\w.]+)"')
    shutil.rmtree(TARGET, ignore_errors=True)
    for language in languages():
        tables = tables_of(language)
        shipped = {name: tables[name] for name in sorted(tables) if name.startswith("app.") or name in named}
        (TARGET / language).mkdir(parents=True)
        for part, held in in_parts(shipped, named_codes).items():
            (TARGET / language / f"{part}.json").write_text(json.dumps(held, ensure_ascii=False), "utf-8")
        if language == DEFAULT_LANGUAGE:
            (TARGET / "index.ts").write_text(declarations(shipped), "utf-8")
    needs_scripts = {language: escape(Phrase("noscript.needed").in_language(language)) for language in languages()}
    (TARGET / "noscript.json").write_text(json.dumps(needs_scripts, ensure_ascii=False), "utf-8")


if __name__ == "__main__":
    main()
