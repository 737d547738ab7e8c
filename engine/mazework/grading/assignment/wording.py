"""An assignment's own words, in the current language. They are English until they are shown.

Each is looked up by its English, so only those of the ready assignments have translations.
"""

import ast
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any

from mazework.common.language import t, tc
from mazework.judge.task import Task

_FIELD = re.compile(r"\{[^{}]*\}")


def shown_assignment(title: str) -> str:
    return tc("an assignment's title", title)


def shown_part(name: str) -> str:
    return tc("a part of an assignment (a class's name stays as it is)", name)


def shown_docstring(definition: ast.FunctionDef | ast.ClassDef) -> str:
    on_one_line = " ".join((ast.get_docstring(definition) or "").split())
    return t(on_one_line)


def with_script_translated(data: Any, task: Task) -> Any:
    """JSON, with each string translated that the teacher's script has said."""
    script = task.script or ""
    known = {english: t(english) for english in script_texts(script) if t(english) != english}

    def translated(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: translated(each) for key, each in value.items()}
        if isinstance(value, list | tuple):
            return [*map(translated, value)]
        if not isinstance(value, str):
            return value
        for english in known:
            pattern = "(.*?)".join(map(re.escape, _FIELD.split(english)))
            if found := re.fullmatch(pattern, value):
                fields = dict(zip(_FIELD.findall(english), found.groups(), strict=True))
                return _filled(known[english], fields)
        return value

    with suppress(RecursionError):  # A program can send any fields.
        return translated(data)
    return data


def _filled(text: str, fields: dict[str, str]) -> str:
    """A field is any expression of an f-string, so `format` cannot fill it in."""
    return _FIELD.sub(lambda field: fields.get(field[0], field[0]), text)


@lru_cache(maxsize=8)
def script_texts(script: str) -> list[str]:
    """What it says to a student, as it is written: with `assert`, or from a `describe` method."""
    try:
        said = [ast.get_source_segment(script, node) or "" for node in _said(ast.parse(script))]
    except SyntaxError:
        return []
    literals = (re.fullmatch(r'f?"([^"]+)"', each) for each in said)
    return [each[1] for each in literals if each and _FIELD.sub("", each[1]).strip()]


def _said(tree: ast.Module) -> Iterator[ast.expr]:
    for node in ast.walk(tree):
        match node:
            case ast.Assert(msg=ast.expr() as text):
                yield text
            case ast.FunctionDef(name="describe", body=[*_, ast.Return(ast.expr() as text)]):
                yield text
