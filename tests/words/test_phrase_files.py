"""The phrase files against each other, and against the source."""

import ast
import re
import tomllib

import pytest

from tantalus.contract.descriptors import proto_files, wire_names
from tantalus.words import DEFAULT_LANGUAGE, languages
from tantalus.words.books import FOLDER, PUBLIC, _entries, book
from tests.words.source import ROOT, called, nodes, placeholders, texts_of

ENGLISH = book(DEFAULT_LANGUAGE)
FOR_PEOPLE = {code: entry for code, entry in ENGLISH.items() if not code.startswith(PUBLIC)}
# Commands, the start of the daemon, the demo and `tantalus source try` are in English only.
_ENGLISH_ONLY = re.compile(
    r"cli/|terminal/|contract/|daemon/|environment|store/(migrat|folder|copies)|.*\b(commands|demo)\b"
    r"|features/secondhand/sources/saved"
)
_NEVER_SHOWN = ("fetch/guard.py", "fetch/browser/process.py")  # their callers catch these, and word them


@pytest.mark.parametrize("language", [each for each in languages() if each != DEFAULT_LANGUAGE])
def test_every_language_has_the_same_codes_and_placeholders(language):
    theirs = {code: placeholders(entry) for code, entry in book(language).items()}
    ours = {code: placeholders(entry) for code, entry in FOR_PEOPLE.items()}
    assert sorted(code for code in ours | theirs if ours.get(code) != theirs.get(code)) == []


def test_a_sentence_for_programs_has_one_for_people():
    assert [code for code in ENGLISH if code.removeprefix(PUBLIC) not in FOR_PEOPLE] == []


def test_nothing_for_people_names_a_field():
    field = re.compile(r"\b[a-z]+_[a-z_]+\b|\bjson-ld\b")
    spoken = {code: re.sub(r"\{\w+\}|`.*?`", "", str(entry)) for code, entry in FOR_PEOPLE.items()}
    assert [code for code, text in spoken.items() if field.search(text)] == []


def test_every_phrase_in_the_source_exists_and_is_given_its_values():
    faults = []
    for path, call in nodes(ast.Call):
        given = {keyword.arg for keyword in call.keywords}
        for code in texts_of(call.args[0]) if called(call) == "Phrase" and len(call.args) == 1 else ():
            if "{}" in code or code.startswith("format."):
                continue
            if code not in ENGLISH:
                faults.append(f"{path}: {code} is not in the phrase files")
            elif None not in given:
                needed = placeholders(ENGLISH[code]) | placeholders(ENGLISH.get(PUBLIC + code, ""))
                faults += [f"{path}: {code} lacks {name}" for name in needed - given]
    assert faults == []


def test_every_code_is_used():
    """By name, by an f-string that starts with its table, or as a key of a table that the app loads."""
    texts = {text for _, node in nodes(ast.Constant | ast.JoinedStr) for text in texts_of(node)}
    starts = tuple(text.partition("{}")[0] for text in texts if re.match(r"[a-z_]+\.[\w.]*\{\}", text))
    scripts = (file for folder in ("pwa/src", "pwa/worker", "extension/src") for file in (ROOT / folder).rglob("*.ts*"))
    app = "".join(file.read_text("utf-8") for file in scripts if "gen" not in file.parts)
    app += (ROOT / "scripts/app_words.py").read_text("utf-8")
    tables, names = set(re.findall(r'\bwords\("([\w.]+)"\)', app)), set(re.findall(r"\w+", app))
    sent = {
        name.lower()
        for file in proto_files()
        for enum in file.enum_types_by_name.values()
        for name in wire_names(enum).values()
    }

    members = {node.id.lower() for _, node in nodes(ast.Name) if node.id.isupper()}  # of enums
    keys, quoted = sent | texts | members, set(re.findall(r'(?<=")[\w.]+(?=")', app))

    def is_used(code):
        table, _, key = code.rpartition(".")
        is_by_key = table.count(".") != 1 or key in keys  # the app looks these up by what the daemon sends
        in_the_app = code in quoted or (table in tables and (is_by_key or key in names))
        return code in texts or code.startswith(starts) or in_the_app

    assert [code for code in FOR_PEOPLE if not is_used(code)] == []


def test_no_error_or_failure_is_a_bare_sentence():
    sentences = []
    for path, call in nodes(ast.Call):
        is_problem = re.fullmatch(r"Issue|Failure|(?!Runtime|Type|Key|Startup|NotImpl|Value)\w+Error", called(call))
        if is_problem and not _ENGLISH_ONLY.match(path) and path not in _NEVER_SHOWN:
            texts = (text for each in (*call.args, *(each.value for each in call.keywords)) for text in texts_of(each))
            sentences += [f"{path}: {text}" for text in texts if re.search(r"[a-z]+ [a-z]+", text)]
    assert sentences == []


def test_no_code_lists_the_languages():
    lists = [
        f"{path}:{node.lineno}"
        for path, node in nodes(ast.Tuple | ast.List | ast.Set | ast.Dict | ast.Compare | ast.Call)
        if {"en", "es"} <= {text for each in ast.iter_child_nodes(node) for text in texts_of(each)}
        or (
            isinstance(node, ast.Compare)
            and "language" in ast.unparse(node)
            and re.search("'e[ns]'", ast.unparse(node))
        )
    ]
    protos = [file.name for file in (ROOT / "proto").rglob("*.proto") if '"es", "en"' in file.read_text("utf-8")]
    assert lists + protos == []


@pytest.mark.parametrize("language", languages())
def test_read_table_by_table_a_file_says_what_it_says_whole(language):
    whole = tomllib.loads((FOLDER / f"{language}.toml").read_text("utf-8"))
    assert book(language) == dict(_entries(whole, ""))
