"""A teacher's own problem: from their Python file, or from a table of its explored states."""

import json
import sys
from collections.abc import Callable
from functools import lru_cache
from itertools import islice
from math import inf
from operator import itemgetter
from traceback import walk_tb
from types import ModuleType
from typing import Any, NotRequired, TypedDict

from mazework.common.cells import Cell, Rows, inside
from mazework.common.errors import InputError
from mazework.common.plain_data import from_word, to_word
from mazework.common.problem import Edge, State
from mazework.games import open_any_problem
from mazework.judge import messages, teacher_messages
from mazework.judge.task import Subject, Task, Value, split_problem
from mazework.level.graph import Graph
from mazework.search import Search, a_star
from mazework.search.problem import StateSpace
from mazework.student.interface import WrongAnswer
from mazework.student.model import check_problem, checked_edges

MAX_EXPLORED = 20_000
TABLE_VERSION = 1
_MOVE = itemgetter(0)


def open_space(subject: Subject, task: Task) -> StateSpace:
    """Raises InputError, then or later, for a fault in the teacher's file."""
    own = split_problem(task.problem)
    if own and task.script is not None:
        file, name = own
        if file.endswith(".json"):
            return ExploredProblem(subject, _read_tables(task.script, file))
        return OwnProblem(subject, file, name, task.script)
    if isinstance(subject, Value):
        raise InputError(teacher_messages.CASE_WITHOUT_PROBLEM())
    return open_any_problem(subject, task.problem or "route")


def teachers_fault(file: str, error: BaseException) -> InputError:
    """Names the last line of that file that was running."""
    if isinstance(error, InputError) and error.code == teacher_messages.TEACHERS_FAULT.code:
        return error
    line = error.lineno if isinstance(error, SyntaxError) and error.filename == file else None
    for frame, number in walk_tb(error.__traceback__):
        if frame.f_code.co_filename == file:
            line = number
    return _fault(file, line, f"{type(error).__name__}: {getattr(error, 'msg', error)}")


def fault_in(file: str, function: Any, cause: str) -> InputError:
    """For a function or a class that gave a wrong answer, and so left no traceback."""
    code = getattr(function, "__code__", None) or getattr(function.__init__, "__code__", None)
    return _fault(file, code and code.co_firstlineno, cause)


def _fault(file: str, line: int | None, cause: str) -> InputError:
    return InputError(teacher_messages.TEACHERS_FAULT(file=file, line=line or 1, cause=cause))


def run_teachers_file(code: Any, file: str) -> dict[str, Any]:
    """`code` is its text or its tree. Gives the names that it defines."""
    module = sys.modules["mazework_teacher"] = ModuleType("mazework_teacher")  # For dataclasses.
    try:
        exec(compile(code, file, "exec", optimize=0), vars(module))
    except (Exception, SystemExit) as error:
        raise teachers_fault(file, error) from error
    return vars(module)


_names_in = lru_cache(maxsize=16)(run_teachers_file)


@lru_cache(maxsize=4)
def _known_edges(source: str, name: str, subject: str) -> dict[State, list[Edge]]:
    """Shared by all that search one case: the best answer, the reference, and each student."""
    return {}


class _Drawn(StateSpace):
    def __init__(self, subject: Subject) -> None:
        self._rows: Rows = () if isinstance(subject, Value | Graph) else subject.rows

    def cell(self, state: State) -> Cell | None:
        """A state is drawn if it is a cell of the level, or begins with one."""
        match state:
            case (int(row), int(col)) | ((int(row), int(col)), *_) if self._rows:
                return (row, col) if inside(self._rows, (row, col)) else None
        return None

    def cost_to_goal(self, state: State) -> float | None:
        search: Search[State] = Search(state, self.next_states, a_star(self.estimate))
        for number, each in enumerate(search):
            if self.is_goal(each) or number == MAX_EXPLORED:
                return search.cost[each] if self.is_goal(each) else None
        return inf


class OwnProblem(_Drawn):
    """Calls the teacher's object, and turns whatever goes wrong there into an InputError."""

    def __init__(self, subject: Subject, file: str, name: str, source: str) -> None:
        super().__init__(subject)
        self._file, names = file, _names_in(source, file)
        if not callable(names.get(name)):
            raise InputError(teacher_messages.NO_SUCH_PROBLEM(file=file, name=name))
        case = subject.load() if isinstance(subject, Value) else open_any_problem(subject)
        self._problem = self._call(names[name], case)
        try:
            check_problem(self._problem)
        except WrongAnswer as error:
            raise fault_in(file, names[name], error.message) from None
        self.start = self._problem.start
        self.has_estimate = hasattr(self._problem, "estimate")
        self._edges = _known_edges(source, name, str(subject))
        self.has_descriptions = hasattr(self._problem, "describe")

    def is_goal(self, state: State) -> bool:
        return bool(self._call(self._problem.is_goal, state))

    def edges(self, state: State) -> list[Edge]:
        if state in self._edges:
            return self._edges[state]
        try:
            edges = checked_edges(state, self._problem.successors(state))
        except WrongAnswer as error:
            raise self.fault_in("successors", error.message) from None
        except Exception as error:
            raise teachers_fault(self._file, error) from error
        if len({*map(_MOVE, edges)}) < len(edges):
            raise self.fault_in("successors", teacher_messages.MOVE_REPEATED(state=str(state)))
        if len(self._edges) < 2 * MAX_EXPLORED:
            self._edges[state] = edges
        return edges

    def estimate(self, state: State) -> float:
        try:
            value = self._problem.estimate(state) if self.has_estimate else 0
        except Exception as error:
            raise teachers_fault(self._file, error) from error
        if not (isinstance(value, (int, float)) and value >= 0):
            raise self.fault_in(
                "estimate", teacher_messages.BAD_ESTIMATE(state=str(state), value=repr(value))
            )
        return value

    def describe(self, state: State) -> str:
        return str(self._call(self._problem.describe, state) if self.has_descriptions else state)

    def fault_in(self, method: str, cause: str) -> InputError:
        return fault_in(self._file, getattr(self._problem, method), cause)

    def _call(self, function: Callable[[Any], Any], argument: Any) -> Any:
        try:
            return function(argument)
        except Exception as error:
            raise teachers_fault(self._file, error) from error


class StateTable(TypedDict):
    """A problem with a number for each state. The start is 0."""

    goals: list[int]
    edges: list[list[Edge] | None]  # None for a state that was not expanded.
    estimates: NotRequired[list[float]]  # If a program is to search it.
    states: NotRequired[list[str]]  # If a heuristic is to be given them.


def explore(problem: StateSpace, past_goals: bool = False) -> tuple[StateTable, list[State]]:
    """Breadth-first, for up to MAX_EXPLORED states. With the state that each number stands for."""
    states, numbers = [problem.start], {problem.start: 0}
    edges: list[list[Edge] | None] = []
    for state in islice(states, MAX_EXPLORED):
        own = problem.edges(state) if past_goals or not problem.is_goal(state) else []
        for _, other, _ in own:
            if numbers.setdefault(other, len(states)) == len(states):
                states.append(other)
        edges.append([(move, numbers[other], cost) for move, other, cost in own])
    goals = [number for number, state in enumerate(states) if problem.is_goal(state)]
    edges += [None] * (len(states) - len(edges))
    return {"goals": goals, "edges": edges}, states


def explored_script(subjects: list[Subject], task: Task) -> str:
    """What stands for the teacher's file where its source would give a model away."""
    tables = {}
    for subject in subjects:
        problem = open_space(subject, task)
        table, states = explore(problem, past_goals=task.name != "model")
        if task.name != "model":
            if len(states) > MAX_EXPLORED:
                raise InputError(
                    teacher_messages.TOO_LARGE_TO_HIDE(problem=task.problem, most=MAX_EXPLORED)
                )
            table["estimates"] = [*map(problem.estimate, states)]
        if task.name == "heuristic":
            table["states"] = [*map(to_word, states)]
        tables[_table_name(subject)] = table
    return json.dumps({"version": TABLE_VERSION, "tables": tables}, separators=(",", ":"))


def _table_name(subject: Subject) -> str:
    return subject.json if isinstance(subject, Value) else "\n".join(subject.rows)


@lru_cache(maxsize=4)
def _read_tables(script: str, file: str) -> dict[str, StateTable]:
    try:
        data = json.loads(script)
        if data["version"] > TABLE_VERSION:
            raise ValueError("it is from a newer Mazework")
        return dict(data["tables"])
    except (ValueError, LookupError, TypeError) as error:
        raise teachers_fault(file, error) from None


class ExploredProblem(_Drawn):
    def __init__(self, subject: Subject, tables: dict[str, StateTable]) -> None:
        super().__init__(subject)
        if _table_name(subject) not in tables:
            raise InputError(messages.NOT_EXPLORED())
        self.table = tables[_table_name(subject)]
        states = [*map(from_word, self.table.get("states", ()))]
        self._states = states or range(len(self.table["edges"]))
        self._numbers = {state: number for number, state in enumerate(self._states)}
        self._goals, self.start = {*self.table["goals"]}, self._states[0]

    def is_goal(self, state: State) -> bool:
        return self._numbers[state] in self._goals

    def edges(self, state: State) -> list[Edge]:
        edges = self.table["edges"][self._numbers[state]] or []
        return [(move, self._states[other], cost) for move, other, cost in edges]

    def estimate(self, state: State) -> float:
        return self.table["estimates"][self._numbers[state]] if "estimates" in self.table else 0
