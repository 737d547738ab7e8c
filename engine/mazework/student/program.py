"""The program's end of the line protocol: runs a student's Python, wherever the judge may be."""

import builtins
import io
import json
import sys
from collections.abc import Callable, Sequence
from dataclasses import replace
from inspect import iscoroutinefunction, isfunction, isgeneratorfunction, signature
from types import ModuleType
from typing import Any, NoReturn

from mazework.common.errors import IllegalMove
from mazework.common.message import Message
from mazework.common.text import nearest
from mazework.student import messages
from mazework.student.ending import Ending
from mazework.student.failures import FILE_NAME, ProgramShapeError, explain, release
from mazework.student.interface import Interface
from mazework.student.loading import Program

RECURSION_LIMIT = 20_000  # Five times the cells of the largest original level.
_RESERVE_BYTES = 4 << 20


class GameOver(BaseException):
    """Stops the program, at any depth. `except Exception` lets it through."""


class JudgeChannel:
    def __init__(self, read: Callable[[], str], write: Callable[[str], None]) -> None:
        self.read, self._write = read, write
        self._is_over = False

    def read_numbers(self) -> list[int]:
        """Those of the judge's first line."""
        return [int(word) for word in self.read().split()[1:]]

    def move(self, word: str) -> list[str]:
        if not isinstance(word, str) and not self._is_over:
            raise TypeError(messages.MOVE_NOT_A_WORD(value=repr(word)[:200]))
        # One line, and never one that starts with `!`, which marks an ending.
        return self.ask(" ".join(str(word)[:100].split()).lstrip("!") or "''")

    def ask(self, line: str) -> list[str]:
        if self._is_over:
            raise GameOver
        self._write(line)
        kind, _, rest = self.read().partition(" ")
        if kind == "ok":
            return rest.split()
        if kind in ("refused", "unknown"):
            raise IllegalMove(Message.from_json(json.loads(rest)))
        self._is_over = True
        raise GameOver


def run(
    program: Program,
    interface: Interface,
    channel: JudgeChannel,
    on_loaded: Callable[[list[Message]], None],
    finish: Callable[[Ending | None], None],
) -> None:
    """Run the program, and tell `finish` how it stopped.

    `on_loaded` is given the notes on skipped statements, before anything of the level is read.
    `finish` is called before the program's objects are freed, which can itself be fatal in Pyodide.
    """
    interface = replace(interface, function=program.function or interface.function)
    module = sys.modules["solver"] = ModuleType("solver")

    def explain_error(error: BaseException) -> Ending:
        return explain(error, program.sources, program.why_undefined(error))

    vars(module).update(program.given, __file__=program.file, __explain__=explain_error)
    builtins.input, sys.breakpointhook = _no_input, _no_debugger
    sys.stdin = io.TextIOWrapper(io.BytesIO(), "utf-8")
    sys.setrecursionlimit(RECURSION_LIMIT)
    reserve = bytes(_RESERVE_BYTES)
    try:
        vars(module).update(program.earlier_names())
        try:
            program.execute(FILE_NAME, vars(module))
        except SyntaxError as error:
            if interface.function or program.asked is None:
                raise
            program.skip_file(error)  # A check may be about another file.
        on_loaded(program.skipped)
        function = _find_function(module, interface, program) if interface.function else print
        interface.run_student(function, channel, channel.read_numbers())
        if isgeneratorfunction(function):
            advice = messages.NEVER_STARTED(function=interface.function, keyword="yield")
            raise ProgramShapeError(advice)
    except GameOver as error:
        finish(None)
        release(error)
    except BaseException as error:
        del reserve  # If memory has run out, this makes room to say so.
        finish(explain_error(error))
        release(error)
    else:
        finish(None)


def _no_input(prompt: object = "") -> NoReturn:
    raise RuntimeError(messages.NO_INPUT())


def _no_debugger(*arguments: object, **options: object) -> NoReturn:
    raise ProgramShapeError(messages.CALLED_BREAKPOINT())


def _find_function(
    module: ModuleType, interface: Interface, program: Program
) -> Callable[..., Any]:
    wanted = {"function": interface.function, "argument": interface.argument}
    function: Callable[..., Any] | None = getattr(module, interface.function, None)
    if not callable(function):
        missing = messages.MISSING_FUNCTION(**wanted)
        if advice := _naming_advice(module, interface, program.asked or ()):
            missing = missing.with_advice(advice)
        for note in program.skipped:
            missing = missing.with_advice(note, "\n")
        raise ProgramShapeError(missing)
    if not _fits(function, interface):
        count = "two arguments" if "," in interface.argument else "one argument"
        raise ProgramShapeError(messages.WRONG_ARGUMENTS(**wanted, count=count))
    if iscoroutinefunction(function):
        raise ProgramShapeError(
            messages.NEVER_STARTED(function=interface.function, keyword="async")
        )
    return function


def _naming_advice(
    module: ModuleType, interface: Interface, asked: Sequence[str]
) -> Message | None:
    """A function that another part asks for is not misnamed, and nor is one that others call."""
    functions = {name: value for name, value in vars(module).items() if isfunction(value)}
    called = {x for name in asked if name in functions for x in functions[name].__code__.co_names}
    functions = {name: value for name, value in functions.items() if name not in {*asked, *called}}
    own = [
        name
        for name, value in functions.items()
        if value.__module__ == module.__name__ and _fits(value, interface)
    ]
    for task in ("search", "heuristic"):
        if task in functions and (task not in own or "problem" not in interface.argument):
            return messages.OTHER_TASKS_FUNCTION(function=task, task=task)
    for function in ("solve", "find_path"):
        if function in own:
            return messages.OTHER_GAMES_FUNCTION(function=function)
    guess = nearest(interface.function, own, 0.4 if len(own) > 1 else 0)
    return messages.MISNAMED_FUNCTION(guess=guess) if guess else None


def _fits(function: Callable[..., Any], interface: Interface) -> bool:
    try:
        signature(function).bind(*interface.argument.split(","))
    except TypeError:
        return False
    return True
