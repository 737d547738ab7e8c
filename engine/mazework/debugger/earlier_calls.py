"""Compares each call of a learner's earlier functions with the same call of ours."""

import ast
from collections.abc import Callable, Sequence
from contextlib import suppress
from copy import deepcopy
from typing import Any

from mazework.common.message import Message
from mazework.common.plain_data import to_word
from mazework.judge import messages
from mazework.judge.task import Task
from mazework.judge.tasks.lesson_checks import difference
from mazework.level import Level
from mazework.student.failures import describe
from mazework.student.loading import Program
from mazework.student.loops import EndlessLoop
from mazework.student.short_repr import short_repr


class ComparedProgram(Program):
    """It runs with `earlier`, whose source number `suspect` is compared with that of `ours`."""

    def __init__(
        self,
        source: str,
        task: Task,
        earlier: Sequence[str],
        ours: Sequence[str],
        suspect: int,
        level: Level,
    ) -> None:
        most_passes = task.loop_limit(level)
        super().__init__(source, task.function, task.asked, earlier, most_passes)
        self._suspect = suspect
        self._ours = Program("", None, None, ours[: suspect + 1], most_passes).earlier_names()
        defined = ast.parse(ours[suspect]).body
        self._functions = [each.name for each in defined if isinstance(each, ast.FunctionDef)]
        self.last_called = "".join(self._functions[:1])
        self._rows = [*level.rows]  # A call is shown with the map by that name.
        self._is_in_call = False
        self._fault: Message | None = None
        self._other_order: Message | None = None

    @property
    def fault(self) -> Message | None:
        """The first. Another order or another kind of collection counts only if that is all."""
        return self._fault or self._other_order

    def run_earlier(self, number: int, names: dict[str, Any]) -> None:
        super().run_earlier(number, names)
        if number == self._suspect:
            names |= {x: self._compared(x, names[x]) for x in self._functions if x in names}

    def _compared(self, name: str, function: Callable[..., Any]) -> Callable[..., Any]:
        def compared(*arguments: Any, **named: Any) -> Any:
            if self._is_in_call or self._fault:
                return function(*arguments, **named)
            self.last_called, self._is_in_call = name, True
            try:
                if named or not _is_plain(arguments):  # A ship or a problem cannot be copied.
                    return function(*arguments, **named)
                return self._compare(name, function, arguments)
            finally:
                self._is_in_call = False

        return compared

    def _compare(self, name: str, function: Callable[..., Any], arguments: Sequence[Any]) -> Any:
        shown = ("rows" if each == self._rows else short_repr(each, 200) for each in arguments)
        call, copies = f"{name}({', '.join(shown)})", deepcopy(arguments)
        try:
            got = function(*arguments)
        except (Exception, EndlessLoop) as error:
            self._fault = messages.CALL_FAILED(call=call, cause=describe(error))
            raise
        with suppress(Exception, EndlessLoop):  # Ours may not be able to take those arguments.
            wanted = self._ours[name](*copies)
            self._fault = difference(call, got, wanted, any_order=isinstance(wanted, list | set))
            self._other_order = self._other_order or difference(call, got, wanted, any_order=False)
        return got


def _is_plain(value: object) -> bool:
    with suppress(TypeError):
        return bool(to_word(value))
    return False
