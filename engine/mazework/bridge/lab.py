"""The lab's operations: searches of a play's level, and explanations of their steps."""

from collections.abc import Collection, Sequence
from typing import NotRequired, TypedDict

from mazework import lab
from mazework.analysis import editing
from mazework.bridge.play import PlayApi
from mazework.common.cells import Cell
from mazework.common.errors import InputError
from mazework.common.message import Message, MessageJson
from mazework.core.game import AnyGame
from mazework.core.view_json import ViewJson, state_view, view_json
from mazework.games import open_problem
from mazework.lab import expression, messages
from mazework.lab.explain import frontier, judge_guess
from mazework.lab.method import ALGORITHMS, TIES
from mazework.level import Level
from mazework.search.problem import LevelProblem, cell_of, rest_of

Edit = tuple[Cell, str]  # A cell, and the tile that is put there.
Choices = list[tuple[str, str]]  # Each name, and its label.


class MethodJson(TypedDict):
    """As the address gave it, so any of the names may be wrong."""

    algorithm: NotRequired[str]
    heuristic: NotRequired[str]
    weight: NotRequired[float]
    ties: NotRequired[str]
    estimates: NotRequired[Sequence[float]]  # From the sandbox, if the heuristic is an expression.


class TraceJson(TypedDict):
    """A trace is long, so its states are numbers, and `cells` has the cell of each, counted in
    reading order. Each opening is a step, a state, its parent or -1, and a value for each term."""

    algorithm: str
    heuristic: str
    ties: str | None
    uses_heuristic: bool
    uses_weight: bool
    is_expression: bool
    terms: Sequence[str]
    cells: list[int]
    openings: list[tuple[int, int, int, list[float]]]
    closed: list[int]
    expanded: int
    route: list[Cell] | None
    cost: float | None
    gave_up: bool


class Experiment(TypedDict):
    text: str
    edits: list[Edit]
    view: ViewJson
    ends: list[Cell]
    landmarks: list[Cell]  # Cells whose own picture must stay in sight.
    problem: str
    are_states_cells: bool
    problems: list[str]
    algorithms: Choices
    ties: Choices
    brushes: Choices
    heuristics: list[str]
    variables: list[str]
    remark: str
    warnings: list[MessageJson]
    cheapest: float | None
    traces: list[TraceJson]


class ExplanationJson(TypedDict):
    """`front` has the first states of the queue, each with a value for each of the terms."""

    sentence: str
    waiting: int
    front: list[tuple[str, list[float]]]
    view: ViewJson | None  # The latest state, where a state is more than a cell.


def search(
    play: PlayApi,
    methods: Sequence[MethodJson],
    problem: str = "route",
    edits: Sequence[Edit] = (),
    drag: Sequence[Cell] = (),
    brush: str = "",
) -> Experiment:
    """Search the lab's copy of the level: with those `edits`, and then a drag over those cells."""
    game, warnings = play.session.game, list[Message]()
    try:
        level = editing.apply_edits(game, play.level, edits)
    except InputError:
        level = play.level
        warnings.append(messages.BAD_EDITS())
    # The copy is not validated: a drag may leave Ecco in a lane, which the lab can show.
    level = editing.drag(game, level, drag, brush)
    kind = _chosen("problem", problem, game.problems, warnings) or "route"
    opened = open_problem(level, kind)
    play.traces = [_run(opened, method, warnings) for method in methods]
    play.searched_level = level
    return {
        "text": str(level),
        "edits": editing.edits_between(play.level, level),
        "view": view_json(game, game.reveal(level)),
        "ends": [*map(level.locate, game.notation.singles)],
        "landmarks": _landmarks(game, level),
        "problem": kind,
        "are_states_cells": rest_of(opened.start) is None,
        "problems": [*game.problems],
        "algorithms": [(name, ALGORITHMS[name]) for name in lab.algorithms_for(opened)],
        "ties": [*TIES.items()],
        "brushes": [*editing.brushes(game).items()],
        "heuristics": [*opened.heuristics],
        "variables": [*expression.variables_of(opened)],
        "remark": opened.remark,
        "warnings": [warning.json() for warning in dict.fromkeys(warnings)],
        "cheapest": lab.cheapest_cost(opened),
        "traces": [*map(_trace_json, play.traces)],
    }


def explain(play: PlayApi, step: int) -> list[ExplanationJson]:
    """One explanation for each of the latest searches. A worker that has restarted has none."""
    return [_explanation(play, trace, step) for trace in play.traces]


class GuessJson(TypedDict):
    is_right: bool
    sentence: str


def guess(play: PlayApi, step: int, cell: Cell) -> GuessJson | None:
    """Whether the latest search goes on to that cell. A worker that has restarted has no search."""
    if not play.traces:
        return None
    is_right, sentence = judge_guess(play.traces[0], step, cell)
    return {"is_right": is_right, "sentence": sentence}


def waiting(play: PlayApi, step: int) -> list[tuple[Cell, float]]:
    """The latest search's frontier in order of arrival, each with the number that it goes by."""
    return [
        (cell_of(trace.states[each.state]), each.values(trace.method.terms)[-1])
        for trace in play.traces[:1]
        for each in frontier(trace, step)
    ]


def figure(play: PlayApi, side: int, step: int) -> str | None:
    """One of the latest searches, as `mazework draw` draws it. It needs the whole library."""
    from mazework.figures import of_search

    traces = play.traces[side : side + 1]
    return of_search(play.searched_level, traces[0], step) if traces else None


def read_method(problem: LevelProblem, method: MethodJson, warnings: list[Message]) -> lab.Method:
    algorithm = _chosen("algorithm", method.get("algorithm"), lab.algorithms_for(problem), warnings)
    ties = _chosen("tie rule", method.get("ties"), TIES, warnings)
    heuristic = method.get("heuristic", "").strip() or next(iter(problem.heuristics))
    return lab.Method(algorithm or "astar", heuristic, method.get("weight", 1), ties)


def _chosen(key: str, value: str | None, choices: Collection[str], warnings: list[Message]) -> str:
    if value and value not in choices:
        warnings.append(messages.BAD_SETTING(key=key, value=value, choices=[*choices]))
    return value if value and value in choices else ""


def _run(problem: LevelProblem, given: MethodJson, warnings: list[Message]) -> lab.Trace:
    method = read_method(problem, given, warnings)
    if method.heuristic in problem.heuristics:
        return lab.run(problem, method)
    return lab.run(problem, method, expression.replaying(given.get("estimates", ())))


def _landmarks(game: AnyGame, level: Level) -> list[Cell]:
    notation = game.notation
    tiles = {*notation.singles, *notation.labels, *notation.items}
    rows = enumerate(level.rows)
    return [(row, col) for row, text in rows for col, tile in enumerate(text) if tile in tiles]


def _explanation(play: PlayApi, trace: lab.Trace, step: int) -> ExplanationJson:
    sentence, front, waiting = lab.explain(trace, step)
    problem, terms = trace.problem, trace.method.terms
    latest = trace.states[trace.closed[: max(step, 1)][-1]]
    return {
        "sentence": sentence,
        "waiting": waiting,
        "front": [
            (problem.describe(trace.states[each.state]), each.values(terms)) for each in front
        ],
        "view": state_view(play.session.game, play.searched_level, problem, latest)
        if isinstance(problem, LevelProblem) and rest_of(latest) is not None
        else None,
    }


def _trace_json(trace: lab.Trace) -> TraceJson:
    method, width = trace.method, len(trace.problem.rows[0])
    terms = method.terms
    return {
        "algorithm": method.algorithm,
        "heuristic": method.heuristic,
        "ties": method.tie_rule,
        "uses_heuristic": method.is_informed or method.tie_rule == "nearest",
        "uses_weight": method.is_informed,
        "is_expression": method.heuristic not in trace.problem.heuristics,
        "terms": terms,
        "cells": [row * width + col for row, col in map(cell_of, trace.states)],
        "openings": [
            (each.step, each.state, -1 if each.parent is None else each.parent, each.values(terms))
            for each in trace.openings
        ],
        "closed": trace.closed,
        "expanded": trace.expanded,
        "route": trace.route,
        "cost": trace.cost,
        "gave_up": trace.gave_up,
    }
