"""Finds the English that is to be translated, and brings the catalogues up to date with it."""

import ast
import importlib
import re
import sys
import tomllib
from collections import Counter
from collections.abc import Callable, Iterator
from copy import deepcopy
from functools import partial
from pathlib import Path

from babel import Locale
from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

from mazework.common.language import Translations, t, using
from mazework.common.message import Template
from mazework.common.version import __version__
from mazework.grading.assignment.wording import (
    script_texts,
    shown_assignment,
    shown_docstring,
    shown_part,
)
from mazework.publish import languages
from mazework.publish.bundled import bundled_levels, course_folder, ready_assignments
from mazework.publish.catalogue import catalogue as catalogue_of
from mazework.publish.languages import forms_of, read_catalogue
from mazework.publish.translating import translate_markdown, translate_program
from tools.steps import NOT_SOURCE, ROOT, WEB

ENGINE = ROOT / "engine"
_KEYWORDS = {"t": None, "translatable": None, "tn": (1, 2), "tc": ((1, "c"), 2)}
# Only teachers read these.
_ENGLISH_ONLY = (
    "mazework.publish.messages",
    "mazework.grading.messages",
    "mazework.judge.teacher_messages",
)
# Fields, tags, code and the addresses of links.
_MARKUP = re.compile(r"\{[^{}]*\}|</?\w+>|`[^`]+`|\]\([^)]*\)|\*\*")


class _Collector(Translations):
    """Notes each text that is asked for, so that reading a lesson also extracts its texts."""

    def __init__(self, catalogue: Catalog, file: Path) -> None:
        super().__init__({"language": "en", "texts": {}, "plural_forms": []})
        self._catalogue, self._file = catalogue, file

    def text(self, english: str, context: str = "") -> str:
        if english.strip():
            self._catalogue.add(english, None, _place(self._file), context=context or None)
        return english


def _place(file: Path) -> list[tuple[str, int]]:
    """With no line, so that an edit elsewhere in the file leaves the catalogues as they are."""
    return [(file.relative_to(ROOT).as_posix(), 0)]


def _add_asked(catalogue: Catalog, file: Path, job: Callable[[], object]) -> None:
    with using(_Collector(catalogue, file)):
        job()


def _add_calls(catalogue: Catalog, method: str, paths: Iterator[Path]) -> None:
    for path in sorted(paths):
        options = {"parse_template_string": True, "silent": "false"}
        found = extract_from_file(method, path, _KEYWORDS, ["Translators:"], options, True)
        for _, text, comments, context in found:
            catalogue.add(text, None, _place(path), (), comments, context=context)


def add_templates(catalogue: Catalog) -> None:
    for path in sorted(ENGINE.rglob("*messages.py")):
        module = ".".join(path.relative_to(ENGINE).with_suffix("").parts)
        if module in _ENGLISH_ONLY:
            continue
        values = vars(importlib.import_module(module)).values()
        for each in (value for value in values if isinstance(value, Template)):
            for text in each.texts.values():
                english = (text, each.plural) if each.plural else text
                catalogue.add(english, None, _place(path), (), [each.code])


def _show_names(file: Path) -> list[str]:
    table = tomllib.loads(file.read_text(encoding="utf-8"))
    return [shown_assignment(table["title"]), *(shown_part(part["name"]) for part in table["part"])]


def _show_script(script: str) -> list[str]:
    """What it says as it runs, the names of its checks, and what its problems' states are."""
    shown = [*map(t, script_texts(script))]
    for node in ast.parse(script).body:
        if isinstance(node, ast.ClassDef) or (
            isinstance(node, ast.FunctionDef) and node.name.startswith("test_")
        ):
            shown.append(shown_docstring(node))
    return shown


def english_texts() -> dict[str, Catalog]:
    """By domain. The browser gets `page` and `engine`."""
    page, engine, course, handouts = (Catalog() for _ in range(4))
    layers = (each for each in WEB.iterdir() if each.name not in {*NOT_SOURCE, "tests"})
    _add_calls(page, "javascript", (path for each in layers for path in each.glob("**/*.ts*")))
    add_templates(engine)
    _add_calls(engine, "python", ENGINE.rglob("*.py"))
    _add_calls(engine, "jinja2.ext:babel_extract", ENGINE.rglob("*.html"))
    _add_asked(engine, ROOT / "levels", lambda: catalogue_of(bundled_levels()))
    for file in sorted(course_folder().glob("*.md")):
        _add_asked(course, file, partial(translate_markdown, file.read_text(encoding="utf-8")))
    for file in sorted(ready_assignments().glob("*/handout.md")):
        _add_asked(handouts, file, partial(translate_markdown, file.read_text(encoding="utf-8")))
    for file in sorted(ready_assignments().glob("*/starter/*.*")):
        source = file.read_text(encoding="utf-8")
        _add_asked(handouts, file, partial(translate_program, source, file.name))
    for file in sorted(ready_assignments().glob("*/assignment.toml")):
        _add_asked(handouts, file, partial(_show_names, file))
    for file in sorted(ready_assignments().glob("*/*.py")):
        _add_asked(handouts, file, partial(_show_script, file.read_text(encoding="utf-8")))
    return {"page": page, "engine": engine, "course": course, "handouts": handouts}


def update(language: str, domain: str, english: Catalog) -> Catalog:
    """A translation whose English has changed is kept, marked fuzzy, for someone to mend."""
    path = languages.LOCALES / language / f"{domain}.po"
    locale = Locale.parse(language, sep="-")
    header = f"# Mazework in {locale.english_name}."
    new = Catalog(locale, None, header, "Mazework", __version__, fuzzy=False)
    catalogue = deepcopy(read_catalogue(path)) if path.is_file() else new
    catalogue.update(english, update_creation_date=False)
    path.parent.mkdir(exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalogue, 100, ignore_obsolete=True, include_lineno=False)
    return catalogue


def missing(catalogue: Catalog) -> list[str]:
    lacking = (each for each in catalogue if each.fuzzy or not all(forms_of(each.string or "")))
    return [forms_of(each.id)[0] for each in lacking if each.id]


def mismatched(catalogue: Catalog) -> list[str]:
    """The texts with a translation whose fields or markup differ from those of the English."""
    wrong = []
    for message in catalogue:
        allowed = [Counter(_MARKUP.findall(each)) for each in forms_of(message.id)]
        forms = forms_of(message.string or "") if message.id and not message.fuzzy else []
        if any(form and Counter(_MARKUP.findall(form)) not in allowed for form in forms):
            wrong.append(forms_of(message.id)[0])
    return wrong


def main(chosen: list[str]) -> None:
    texts = english_texts()
    for language in chosen or languages.languages()[1:]:
        for domain, english in texts.items():
            catalogue = update(language, domain, english)
            lacking, wrong = missing(catalogue), mismatched(catalogue)
            print(f"{language}/{domain}.po: {len(lacking)} of {len(catalogue)} missing")
            for text in lacking:
                print(f"  missing: {text!r}")
            for text in wrong:
                print(f"  fields or markup differ: {text!r}")


if __name__ == "__main__":
    main(sys.argv[1:])
