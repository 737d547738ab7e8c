"""What the board shows of a `heuristic` run."""

from collections import Counter
from math import inf
from typing import TypedDict

from mazework.common.cells import Cell
from mazework.common.language import t
from mazework.common.problem import State
from mazework.core.view_json import ViewJson, state_view, view_json
from mazework.games import GAMES
from mazework.judge.tasks.heuristic import HeuristicReferee
from mazework.search.problem import LevelProblem, cell_of


class HeatMap(TypedDict):
    """The states that differ only in their cell from one that is worth showing."""

    view: ViewJson
    caption: str
    # Each cell, its estimate and its true cost. None is infinite, or not known.
    cells: list[tuple[Cell, float | None, float | None]]
    at_fault: list[Cell]


def heat_map(referee: HeuristicReferee) -> HeatMap | None:
    """None unless the states can be drawn."""
    problem, level = referee.problem, referee.level
    estimates = {state: each for state, each in referee.estimates.items() if problem.cell(state)}
    if not (referee.is_over and level and estimates):
        return None

    def rest_of(state: State) -> object:
        return () if problem.cell(state) == state else state[1:]

    fault, game = referee.find_fault(), GAMES[level.game]
    if fault and problem.cell(fault.states[0]):
        shown = fault.states[0]
    else:  # The start's own states may be few, since a step can eat.
        unfinished = [state for state in estimates if not problem.is_goal(state)] or [*estimates]
        sizes = Counter(map(rest_of, unfinished))
        shown = max(unfinished, key=lambda state: sizes[rest_of(state)])
    if isinstance(problem, LevelProblem):
        view, caption = state_view(game, level, problem, shown), problem.describe_rest(shown)
    else:
        view = view_json(game, game.reveal(level))
        caption = t(
            "The states that differ only in their cell from: {state}", state=problem.describe(shown)
        )
    return {
        "view": view,
        "caption": caption,
        "cells": [
            (cell_of(state), _finite(estimate), _finite(referee.quick_true_cost(state)))
            for state, estimate in estimates.items()
            if rest_of(state) == rest_of(shown)
        ],
        "at_fault": problem.path(fault.states) if fault else [],
    }


def _finite(number: float | None) -> float | None:
    return None if number is None or abs(number) == inf else round(number, 1)
