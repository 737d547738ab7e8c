"""What the board shows of a `heuristic` run."""

from collections import Counter
from math import inf
from typing import TypedDict

from mazework.common.cells import Cell
from mazework.core.view_json import ViewJson, state_view
from mazework.games import GAMES
from mazework.judge.tasks.heuristic import HeuristicReferee
from mazework.search.problem import cell_of, rest_of


class HeatMap(TypedDict):
    """The states that differ only in their cell from one that is worth showing."""

    view: ViewJson
    caption: str
    # Each cell, its estimate and its true cost. None is infinite, or not known.
    cells: list[tuple[Cell, float | None, float | None]]
    at_fault: list[Cell]


def heat_map(referee: HeuristicReferee) -> HeatMap | None:
    if not referee.is_over:
        return None
    problem, estimates, fault = referee.problem, referee.estimates, referee.find_fault()
    shown = fault.states[0] if fault else problem.start
    if not fault:  # The start's own states may be few, since a step can eat.
        unfinished = [state for state in estimates if not problem.is_goal(state)] or [shown]
        sizes = Counter(map(rest_of, unfinished))
        shown = max(unfinished, key=lambda state: sizes[rest_of(state)])
    return {
        "view": state_view(GAMES[referee.level.game], referee.level, problem, shown),
        "caption": problem.describe_rest(shown),
        "cells": [
            (cell_of(state), _finite(estimate), _finite(referee.true_cost(state)))
            for state, estimate in estimates.items()
            if rest_of(state) == rest_of(shown)
        ],
        "at_fault": [*map(cell_of, fault.states)] if fault else [],
    }


def _finite(number: float | None) -> float | None:
    return None if number is None or abs(number) == inf else round(number, 1)
