"""Advice on an error that comes from how a program was typed: a name, or a line's indentation."""

import ast
import re
from collections.abc import Collection
from contextlib import suppress
from traceback import walk_tb
from types import FunctionType
from typing import NamedTuple

from mazework.common.message import Message
from mazework.common.text import nearest
from mazework.student import messages

_LIKENESS, _LIKENESS_WITH_SAME_INITIAL = 0.8, 0.75
_BLOCK_EXPECTED = re.compile(r"expected an indented block .* on line (\d+)")
_BELONGS_AT_MARGIN = re.compile(r"(def|class|import|from|async)\b|[@#)\]}]")


class Slip(NamedTuple):
    advice: Message
    line: int | None = None  # Where to mend it, if Python's error is about some other line.


def misspelling(error: BaseException, file: str) -> Slip | None:
    """`file` is the name that the program's main file was compiled under."""
    if type(error) is AttributeError and error.name:
        guess = _meant(error.name, dir(error.obj))
        is_other = guess and guess != error.name
        return Slip(messages.MISSPELT(name=error.name, guess=guess)) if is_other else None
    if type(error) is not NameError or not error.name:
        return None
    frame = [*walk_tb(error.__traceback__)][-1][0]
    for argument in frame.f_code.co_varnames[: frame.f_code.co_argcount]:
        value = frame.f_locals.get(argument)
        if type(value).__module__ != "builtins" and error.name in dir(value):
            return Slip(messages.MISSPELT(name=error.name, guess=f"{argument}.{error.name}"))
    names = {**frame.f_builtins, **frame.f_globals, **frame.f_locals}
    if not (guess := _meant(error.name, names)):
        return None
    function = names[guess]
    is_own = isinstance(function, FunctionType) and function.__code__.co_filename == file
    if is_own and frame.f_code.co_filename == "<check>":  # There the name is spelt as it must be.
        advice = messages.MISNAMED_FUNCTION(guess=guess)
        return Slip(advice, function.__code__.co_firstlineno)
    return Slip(messages.MISSPELT(name=error.name, guess=guess))


def _meant(name: str, choices: Collection[str]) -> str | None:
    alike = (each for each in choices if each[:1].lower() == name[0].lower())
    return nearest(name, choices, _LIKENESS) or nearest(name, alike, _LIKENESS_WITH_SAME_INITIAL)


def indentation(error: BaseException, source: str, line: int) -> Slip | None:
    """`line` is the one that the error is about."""
    if isinstance(error, NameError):
        return _after_function(source, line, error.name)
    if not isinstance(error, SyntaxError):
        return None
    if header := _BLOCK_EXPECTED.match(error.msg):
        return _empty_block(source, int(header[1]), line)
    is_outside = error.msg.startswith("'") and re.search("outside|not properly in", error.msg)
    if not (is_outside or isinstance(error, IndentationError)):
        return None
    if slip := _at_margin(source, line):
        return slip
    return None if is_outside else Slip(messages.NOT_LINED_UP(line=line))


def _empty_block(source: str, header: int, line: int) -> Slip:
    """Only comments may be under it, and then the next line is rightly where it is."""
    lines = source.split("\n")
    under = next((text for text in lines[header:] if text.strip()), "")
    if not under or _depth(under) > _depth(lines[header - 1]):
        return Slip(messages.BLOCK_EMPTY(line=header), header)
    return Slip(messages.NOT_INDENTED_UNDER(line=line, header=header))


def _depth(text: str) -> int:
    return len(text) - len(text.lstrip())


def _at_margin(source: str, last: int) -> Slip | None:
    """The line that ended a function too soon, so that the line `last` has none to belong to."""
    function, slip = None, None
    for number, text in enumerate(source.split("\n")[:last], start=1):
        if not text.strip() or _depth(text):
            continue
        if header := re.match(r"def (\w+)", text):
            function, slip = header[1], None
        elif function and not slip and not _BELONGS_AT_MARGIN.match(text):
            slip = Slip(messages.OUTSIDE_FUNCTION(line=number, function=function), number)
    return slip


def _after_function(source: str, line: int, name: str | None) -> Slip | None:
    """Code at the margin has used a variable of the function that is just above it."""
    with suppress(SyntaxError):
        function = None
        for statement in ast.parse(source).body:
            if statement.lineno <= line and isinstance(statement, ast.FunctionDef):
                function = statement
        if function and line > (function.end_lineno or line) and name in _variables(function):
            return _at_margin(source, line)
    return None


def _variables(function: ast.FunctionDef) -> set[str]:
    names = {argument.arg for argument in function.args.args}
    for node in ast.walk(function):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.add(node.id)
    return names
