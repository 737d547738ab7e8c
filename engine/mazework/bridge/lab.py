"""The lab's operations: searches of a play's level, and explanations of their steps."""

from collections.abc import Collection, Sequence
from typing import NotRequired, TypedDict

from mazework import lab
from mazework.analysis import editing
from mazework.bridge.play import PlayApi
from mazework.common.cells import Cell
from mazework.common.errors import InputError
from mazework.common.language import t
from mazework.common.message import Message, MessageJson
from mazework.core.view_json import ViewJson, state_view, view_json
from mazework.games import open_problem
from mazework.lab import expression, messages
from mazework.lab.by_hand import landmarks
from mazework.lab.method import ALGORITHMS, TIES
from mazework.lab.table import table_cells
from mazework.lab.trace import not_run
from mazework.level import Level
from mazework.level.graph import Graph
from mazework.search.problem import LevelProblem, StateSpace, cell_of, rest_of

Edit = tuple[Cell, str]  # A cell, and the tile that is put there.
Choices = list[tuple[str, str]]  # Each name, and its label.


class MethodJson(TypedDict):
    """As the address gave it, so any of the names may be wrong."""

    algorithm: NotRequired[str]
    heuristic: NotRequired[str]
    weight: NotRequired[float]
    ties: NotRequired[str]
    estimates: NotRequired[Sequence[float]]  # From the sandbox, if the heuristic is an expression.


class TraceSummary(TypedDict):
    """`closed` is empty while an expression has given no estimates: then there is no result."""

    algorithm: str
    heuristic: str
    ties: str | None
    uses_heuristic: bool
    uses_weight: bool
    is_expression: bool
    terms: Sequence[str]
    closed: list[int]
    expanded: int
    cost: float | None
    gave_up: bool


class Searches(TypedDict):
    """What the lab has to say of a map and of a graph alike."""

    text: str
    problem: str
    algorithms: Choices
    ties: Choices
    heuristics: list[str]
    variables: list[str]  # That an expression can use.
    example: str  # Of an expression.
    warnings: list[MessageJson]
    cheapest: float | None
    traces: list[TraceSummary]


class Visits(TypedDict):
    """A trace is long, so its states are numbers, and `cells` has the cell of each, counted in
    reading order. Each opening is a step, a state, its parent or -1, and a value for each term."""

    cells: list[int]
    openings: list[tuple[int, int, int, list[float]]]
    route: list[Cell] | None


class Experiment(Searches):
    edits: list[Edit]
    view: ViewJson
    ends: list[Cell]
    landmarks: list[Cell]  # Cells whose own picture must stay in sight.
    are_states_cells: bool
    problems: list[str]
    brushes: Choices
    remark: str
    visits: list[Visits]  # One for each trace.


class ExplanationJson(TypedDict):
    """`front` has the first states of the queue, each with a value for each of the terms."""

    sentence: str
    waiting: int
    front: list[tuple[str, list[float]]]
    view: ViewJson | None  # The latest state, where a state is more than a cell.
    graph: NotRequired[str]  # This and `tree` are SVG, and only for a graph.
    tree: NotRequired[str]


def search(
    play: PlayApi,
    methods: Sequence[MethodJson],
    problem: str = "route",
    edits: Sequence[Edit] = (),
    drag: Sequence[Cell] = (),
    brush: str = "",
) -> Experiment:
    """Search the lab's copy of the level: with those `edits`, and then a drag over those cells."""
    game = play.session.game
    warnings: list[Message] = []
    try:
        level = editing.apply_edits(game, play.level, edits)
    except InputError:
        level = play.level
        warnings.append(messages.BAD_EDITS())
    # The copy is not validated: a drag may leave Ecco in a lane, which the lab can show.
    level = editing.drag(game, level, drag, brush)
    kind = _chosen("problem", problem, game.problems, warnings) or "route"
    opened = open_problem(level, kind)
    example = "dr + dc" if opened.goal else "len(food)"
    return {
        **run_searches(play, level, opened, methods, warnings, example),
        "problem": kind,
        "edits": editing.edits_between(play.level, level),
        "view": view_json(game, game.reveal(level)),
        "ends": [*map(level.locate, game.notation.singles)],
        "landmarks": landmarks(level),
        "are_states_cells": rest_of(opened.start) is None,
        "problems": [*game.problems],
        "brushes": [*editing.brushes(game).items()],
        "remark": opened.remark,
        "visits": [_visits(trace, len(level.rows[0])) for trace in play.traces],
    }


def run_searches(
    play: PlayApi,
    level: Level,
    problem: StateSpace,
    methods: Sequence[MethodJson],
    warnings: list[Message],
    example: str,
) -> Searches:
    """The play keeps them, for the operations below to ask about."""
    play.traces = [_run(problem, method, warnings) for method in methods]
    play.searched_level = level
    return {
        "text": str(level),
        "problem": "route",
        "algorithms": [(name, t(ALGORITHMS[name])) for name in lab.algorithms_for(problem)],
        "ties": [(name, t(label)) for name, label in TIES.items()],
        "heuristics": [*problem.heuristics],
        "variables": [*expression.variables_of(problem)],
        "example": example,
        "warnings": [warning.json() for warning in dict.fromkeys(warnings)],
        "cheapest": lab.cheapest_cost(problem),
        "traces": [*map(_summary, play.traces)],
    }


def explain(play: PlayApi, step: int) -> list[ExplanationJson]:
    """One explanation for each of the latest searches. A worker that has restarted has none."""
    return [_explanation(play, trace, step) for trace in play.traces]


def table(play: PlayApi, side: int) -> list[list[str]]:
    """One of the latest searches, as `mazework trace` prints it."""
    return [row for trace in play.traces[side : side + 1] for row in table_cells(trace)]


def figure(play: PlayApi, side: int, step: int) -> str | None:
    """One of the latest searches, as `mazework draw` draws it. It needs the whole library."""
    from mazework.figures import of_search

    traces = play.traces[side : side + 1]
    return of_search(play.searched_level, traces[0], step) if traces else None


def read_method(problem: StateSpace, method: MethodJson, warnings: list[Message]) -> lab.Method:
    algorithm = _chosen("algorithm", method.get("algorithm"), lab.algorithms_for(problem), warnings)
    ties = _chosen("tie rule", method.get("ties"), TIES, warnings)
    heuristic = method.get("heuristic", "").strip() or next(iter(problem.heuristics))
    return lab.Method(algorithm or "astar", heuristic, method.get("weight", 1), ties)


def _chosen(key: str, value: str | None, choices: Collection[str], warnings: list[Message]) -> str:
    if value and value not in choices:
        warnings.append(messages.BAD_SETTING(key=key, value=value, choices=[*choices]))
    return value if value and value in choices else ""


def _run(problem: StateSpace, given: MethodJson, warnings: list[Message]) -> lab.Trace:
    method = read_method(problem, given, warnings)
    if method.heuristic in problem.heuristics or not method.uses_estimate:
        return lab.run(problem, method)
    if not given.get("estimates"):
        return not_run(problem, method)
    return lab.run(problem, method, expression.replaying(given["estimates"]))


def _explanation(play: PlayApi, trace: lab.Trace, step: int) -> ExplanationJson:
    sentence, front, waiting = lab.explain(trace, step)
    problem, level = trace.problem, play.searched_level
    explanation: ExplanationJson = {
        "sentence": sentence,
        "waiting": waiting,
        "front": [(trace.name(each), trace.values(each)) for each in front],
        "view": None,
    }
    latest = trace.states[[0, *trace.closed[:step]][-1]]
    if isinstance(level, Graph):
        from mazework.figures.tree import lab_figures  # `search_graph` has fetched the library.

        explanation["graph"], explanation["tree"] = lab_figures(level, trace, step)
    elif isinstance(problem, LevelProblem) and rest_of(latest) is not None:
        explanation["view"] = state_view(play.session.game, level, problem, latest)
    return explanation


def _summary(trace: lab.Trace) -> TraceSummary:
    method = trace.method
    return {
        "algorithm": method.algorithm,
        "heuristic": method.heuristic,
        "ties": method.tie_rule,
        "uses_heuristic": method.uses_estimate,
        "uses_weight": method.is_informed,
        "is_expression": method.heuristic not in trace.problem.heuristics,
        "terms": method.terms,
        "closed": trace.closed,
        "expanded": trace.expanded,
        "cost": trace.cost,
        "gave_up": trace.gave_up,
    }


def _visits(trace: lab.Trace, width: int) -> Visits:
    return {
        "cells": [row * width + col for row, col in map(cell_of, trace.states)],
        "openings": [*map(trace.row, trace.openings)],
        "route": trace.route,
    }
