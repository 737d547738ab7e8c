"""What a lesson's check can call besides `yours`, and the words for an answer that is wrong."""

from collections.abc import Callable, Sequence, Set
from copy import deepcopy
from itertools import pairwise
from typing import Any

from mazework.common.cells import Cell, Rows, find, inside, manhattan
from mazework.common.message import Message
from mazework.judge import messages
from mazework.judge.tasks.students_object import COLLECTIONS
from mazework.student.check import compile_check
from mazework.student.interface import WrongAnswer
from mazework.student.loading import Program
from mazework.student.short_repr import short_repr


class LessonHelpers:
    """A call is given as text. It may name `rows`, and any of the script's own variables."""

    def __init__(self, rows: Rows, model: Sequence[str], yours: Callable[..., Any]) -> None:
        self._rows, self._yours = rows, yours
        self._ours = Program("", earlier=model).earlier_names()
        helpers = (self.cells, self.yours, self.ours, self.compare, self.compare_paths)
        self.variables = {"rows": list(rows)} | {each.__name__: each for each in helpers}

    def cells(self, tiles: str) -> list[Cell]:
        return sorted(cell for tile in tiles for cell in find(self._rows, tile))

    def yours(self, call: str) -> Any:
        return self._yours(call, **self._named_in(call))

    def ours(self, call: str) -> Any:
        return compile_check(call)(self._ours | self._named_in(call))

    def compare(self, call: str, any_order: bool = False) -> None:
        if fault := difference(call, *self._both(call), any_order):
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
        given = self._named_in(call)
        wanted = compile_check(call)(self._ours | deepcopy(given))
        return self._yours(call, **deepcopy(given)), wanted

    def _named_in(self, call: str) -> dict[str, Any]:
        names = compile(call, "<check>", "exec").co_names
        return {name: self.variables[name] for name in names if name in self.variables}


def _is_cell(value: Any) -> bool:
    return isinstance(value, tuple) and [*map(type, value)] == [int, int]


def difference(call: str, got: Any, wanted: Any, any_order: bool) -> Message | None:
    if got == wanted:
        return None
    kind = dict if isinstance(wanted, dict) else COLLECTIONS if any_order else Set
    if not (isinstance(wanted, kind) and isinstance(got, kind)):
        return _returned_wrong(call, got, wanted)
    items, wanted_items = [*got], sorted(wanted)
    for item in wanted_items:
        if item not in items:
            if lists := [each for each in items if _as_tuples(each) == item]:
                fields = {"item": short_repr(lists[0], 200), "wanted": short_repr(item, 200)}
                fault = messages.ITEM_IS_LIST(call=call, **fields)
                return fault.with_advice(messages.LIST_FOR_TUPLE())
            return messages.ITEM_MISSING(
                call=call, item=short_repr(item, 200), got=short_repr(got, 400)
            )
        if isinstance(got, dict) and isinstance(wanted, dict) and got[item] != wanted[item]:
            values = {"got": short_repr(got[item]), "wanted": short_repr(wanted[item])}
            return messages.ITEM_WRONG(call=call, item=short_repr(item), **values)
        items.remove(item)
    if not items:
        return None
    if wanted_items.count(extra := items[0]) == 1:
        return messages.ITEM_REPEATED(call=call, item=short_repr(extra), times=[*got].count(extra))
    return messages.ITEM_UNWANTED(call=call, item=short_repr(extra))


def _as_tuples(value: Any) -> Any:
    return tuple(map(_as_tuples, value)) if isinstance(value, list | tuple) else value


def _returned_wrong(call: str, got: Any, wanted: Any) -> Message:
    fault = messages.RETURNED_WRONG(
        call=call, got=short_repr(got, 200), wanted=short_repr(wanted, 200)
    )
    if isinstance(got, list) and tuple(got) == wanted:
        return fault.with_advice(messages.LIST_FOR_TUPLE())
    if isinstance(got, list) and isinstance(wanted, Set):
        return fault.with_advice(messages.LIST_FOR_SET())
    return fault.with_advice(messages.NO_RETURN()) if got is None else fault
