"""A lesson's `check` task: a script tries the learner's functions on a level's map."""

import sys
from collections.abc import Callable, Collection, Set
from copy import deepcopy
from itertools import pairwise
from typing import Any

from mazework.common.cells import Cell, Rows, find, inside, manhattan
from mazework.common.message import Message
from mazework.core.record import Record
from mazework.games import open_session
from mazework.judge import messages
from mazework.judge.referee import Referee, Response
from mazework.judge.verdict import Judgement
from mazework.student.ending import Ending
from mazework.student.interface import Channel, Interface, WrongAnswer
from mazework.student.program import names_defined_by
from mazework.student.short_repr import short_repr


class CheckReferee(Referee):
    """The script runs beside the program, and its word is taken. So this is only for practice."""

    _has_passed = False

    @property
    def interface(self) -> Interface:
        return Interface("", "", (), self._run_script)

    def _run_script(self, _: Callable[..., Any], channel: Channel, numbers: list[int]) -> None:
        theirs, ours = vars(sys.modules["solver"]), names_defined_by(self.task.model)
        CheckScript(self.level.rows, theirs, ours).run(self.task.script or "")
        channel.ask("passed")

    def briefing(self) -> list[str]:
        return ["check"]

    def respond(self, line: str) -> Response:
        self._has_passed = line == "passed"
        return Response("end", "answered")

    @property
    def is_over(self) -> bool:
        return self._has_passed

    def record(self) -> Record:
        return open_session(self.level).record()

    def _judge(self, ending: Ending | None, output: str) -> Judgement:
        result = open_session(self.level).result()
        if self._has_passed:
            return Judgement(result, "won", messages.EXERCISE_RIGHT())
        return Judgement(result, *ending or Ending("lost", messages.NO_ANSWER()))


Names = dict[str, Any]


class CheckScript:
    """A call is given as text. It may name `rows`, and any of the script's own variables."""

    def __init__(self, rows: Rows, theirs: Names, ours: Names) -> None:
        self._rows, self._theirs, self._ours = rows, theirs, ours
        self._variables: Names = {"rows": list(rows)}

    def run(self, script: str) -> None:
        helpers = (self.cells, self.yours, self.ours, self.compare, self.compare_paths)
        self._variables |= {helper.__name__: helper for helper in helpers}
        try:
            exec(compile(script, "<check>", "exec", optimize=0), self._variables)
        except AssertionError as error:
            if hasattr(error, "__notes__"):  # It came from the learner's own code.
                raise
            raise WrongAnswer(messages.EXERCISE_WRONG(cause=str(error))) from None

    def cells(self, tiles: str) -> list[Cell]:
        return sorted(cell for tile in tiles for cell in find(self._rows, tile))

    def yours(self, call: str) -> Any:
        return self._evaluate(call, self._theirs)

    def ours(self, call: str) -> Any:
        return self._evaluate(call, self._ours)

    def compare(self, call: str, any_order: bool = False) -> None:
        if fault := _difference(call, *self._both(call), any_order):
            raise WrongAnswer(fault)

    def compare_paths(self, call: str) -> None:
        """Any path is right that has the same ends as ours, and is as short."""
        got, wanted = self._both(call)
        is_path = isinstance(got, list) and all(map(_is_cell, got))
        if not (wanted and got and is_path and [got[0], got[-1]] == [wanted[0], wanted[-1]]):
            if got != wanted:
                raise WrongAnswer(_returned_wrong(call, got, wanted))
            return
        for here, there in pairwise(got):
            is_open = inside(self._rows, there) and self._rows[there[0]][there[1]] != "#"
            if manhattan(here, there) != 1 or not is_open:
                raise WrongAnswer(messages.NOT_A_STEP(call=call, here=here, there=there))
        if len(got) > len(wanted):
            steps, best = len(got) - 1, len(wanted) - 1
            raise WrongAnswer(messages.PATH_NOT_SHORTEST(call=call, steps=steps, best=best))

    def _both(self, call: str) -> tuple[Any, Any]:
        """Each gets copies, since a right function may still change what it is given."""
        wanted = self._evaluate(call, self._ours, copies=True)
        return self._evaluate(call, self._theirs, copies=True), wanted

    def _evaluate(self, call: str, functions: Names, copies: bool = False) -> Any:
        code = compile(call, "<check>", "eval")
        given = {name: self._variables[name] for name in code.co_names if name in self._variables}
        try:
            return eval(code, {**functions, **(deepcopy(given) if copies else given)})
        except Exception as error:
            error.add_note(messages.WHILE_CALLING(call=call))
            raise


def _is_cell(value: Any) -> bool:
    return isinstance(value, tuple) and [*map(type, value)] == [int, int]


def _difference(call: str, got: Any, wanted: Any, any_order: bool) -> Message | None:
    if got == wanted:
        return None
    kind = dict if isinstance(wanted, dict) else Collection if any_order else Set
    if not (isinstance(wanted, kind) and isinstance(got, kind)):
        return _returned_wrong(call, got, wanted)
    items, wanted_items = [*got], sorted(wanted)
    for item in wanted_items:
        if item not in items:
            return messages.ITEM_MISSING(
                call=call, item=short_repr(item, 200), got=short_repr(got, 400)
            )
        if isinstance(got, dict) and isinstance(wanted, dict) and got[item] != wanted[item]:
            values = {"got": short_repr(got[item]), "wanted": short_repr(wanted[item])}
            return messages.ITEM_WRONG(call=call, item=short_repr(item), **values)
        items.remove(item)
    return messages.ITEM_UNWANTED(call=call, item=short_repr(items[0])) if items else None


def _returned_wrong(call: str, got: Any, wanted: Any) -> Message:
    fault = messages.RETURNED_WRONG(
        call=call, got=short_repr(got, 200), wanted=short_repr(wanted, 200)
    )
    if isinstance(got, list) and tuple(got) == wanted:
        return fault.with_advice(messages.LIST_FOR_TUPLE())
    return fault.with_advice(messages.NO_RETURN()) if got is None else fault
