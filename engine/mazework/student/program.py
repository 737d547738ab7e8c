"""The program's end of the line protocol: runs a student's Python, wherever the judge may be."""

import __future__

import builtins
import io
import json
import sys
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout
from dataclasses import replace
from inspect import iscoroutinefunction, isfunction, isgeneratorfunction, signature
from types import CodeType, ModuleType
from typing import Any, NoReturn

from mazework.common.errors import IllegalMove
from mazework.common.message import Message
from mazework.common.text import nearest
from mazework.student import messages
from mazework.student.ending import Ending
from mazework.student.failures import FILE_NAME, ProgramShapeError, explain
from mazework.student.interface import Interface

RECURSION_LIMIT = 20_000  # Five times the cells of the largest original level.
_RESERVE_BYTES = 4 << 20
# The page's Python evaluates annotations only on demand, so `parent: Node` may stand inside `class
# Node`. Older ones need telling.
COMPILER_FLAGS = __future__.annotations.compiler_flag if sys.version_info < (3, 14) else 0


class GameOver(BaseException):
    """Stops the program, at any depth. `except Exception` lets it through."""


class JudgeChannel:
    def __init__(self, read: Callable[[], str], write: Callable[[str], None]) -> None:
        self.read, self._write = read, write
        self._is_over = False

    def move(self, word: str) -> list[str]:
        if not isinstance(word, str) and not self._is_over:
            raise TypeError(f"a move is a word, such as 'N', not {word!r}")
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


class Program:
    """A student's code: the main file's source, and any of their own modules that it imports."""

    def __init__(
        self,
        source: str,
        file: str = "solver.py",
        function: str | None = None,
        earlier: Sequence[str] = (),
    ) -> None:
        self.earlier = earlier  # Sources from a course's earlier exercises, which it may call.
        self.file = file
        self.function = function  # The one to call, if it is not the usual one.
        self.sources = {FILE_NAME: source}
        self.given: dict[str, object] = {}  # Global names that it starts with.

    def compile(self, name: str) -> CodeType:
        code: CodeType = compile(self.sources[name], name, "exec", COMPILER_FLAGS, True, 0)
        return code


def run(
    program: Program,
    interface: Interface,
    channel: JudgeChannel,
    finish: Callable[[Ending | None], None],
) -> None:
    """Run the program, and tell `finish` how it stopped.

    `finish` is called before the program's objects are freed, which can itself be fatal in Pyodide.
    """
    _, *numbers = channel.read().split()
    interface = replace(interface, function=program.function or interface.function)
    module = sys.modules["solver"] = ModuleType("solver")
    vars(module).update(program.given, __file__=program.file)
    builtins.input, sys.stdin, sys.breakpointhook = _no_input, io.StringIO(), _no_debugger
    sys.setrecursionlimit(RECURSION_LIMIT)
    reserve = bytes(_RESERVE_BYTES)
    try:
        vars(module).update(names_defined_by(program.earlier))
        exec(program.compile(FILE_NAME), vars(module))
        function = _find_function(module, interface) if interface.function else print
        interface.run_student(function, channel, [*map(int, numbers)])
        if isgeneratorfunction(function):
            advice = messages.NEVER_STARTED(function=interface.function, keyword="yield")
            raise ProgramShapeError(advice)
    except GameOver:
        finish(None)
    except BaseException as error:
        del reserve  # If memory has run out, this makes room to say so.
        finish(explain(error, program.sources))
    else:
        finish(None)


def names_defined_by(sources: Sequence[str]) -> dict[str, Any]:
    """Each has globals of its own, so a later one that reuses a name cannot break an earlier."""
    names: dict[str, Any] = {}
    for source in sources:
        names = {**names, "__name__": "solver"}
        with redirect_stdout(io.StringIO()):
            exec(compile(source, "<earlier code>", "exec", COMPILER_FLAGS, True, 0), names)
    return {name: value for name, value in names.items() if not name.startswith("__")}


def _no_input(prompt: object = "") -> NoReturn:
    raise RuntimeError("input() has nobody to ask: your function is given all that it needs")


def _no_debugger(*arguments: object, **options: object) -> NoReturn:
    raise ProgramShapeError(messages.CALLED_BREAKPOINT())


def _find_function(module: ModuleType, interface: Interface) -> Callable[..., Any]:
    wanted = {"function": interface.function, "argument": interface.argument}
    function: Callable[..., Any] | None = getattr(module, interface.function, None)
    if not callable(function):
        missing, advice = messages.MISSING_FUNCTION(**wanted), _naming_advice(module, interface)
        raise ProgramShapeError(missing.with_advice(advice) if advice else missing)
    if not _fits(function, interface):
        count = "two arguments" if "," in interface.argument else "one argument"
        raise ProgramShapeError(messages.WRONG_ARGUMENTS(**wanted, count=count))
    if iscoroutinefunction(function):
        raise ProgramShapeError(
            messages.NEVER_STARTED(function=interface.function, keyword="async")
        )
    return function


def _naming_advice(module: ModuleType, interface: Interface) -> Message | None:
    own = [
        name
        for name, value in vars(module).items()
        if isfunction(value) and value.__module__ == module.__name__ and _fits(value, interface)
    ]
    for task in ("search", "heuristic"):
        if isfunction(getattr(module, task, None)) and (
            task not in own or "problem" not in interface.argument
        ):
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
