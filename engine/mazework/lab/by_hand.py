"""A search that a learner carries out by tapping, with the reply to every tap worked out ahead.

A lesson's page holds one whole, so it can be done before Python has arrived.
"""

from collections.abc import Callable, Sequence
from typing import TypedDict

from mazework.common.cells import Cell
from mazework.games import GAMES, open_any_problem
from mazework.lab import messages
from mazework.lab.explain import frontier, judge_guess
from mazework.lab.method import Method
from mazework.lab.trace import Trace, run
from mazework.level import Level
from mazework.level.graph import Graph

Place = Cell | str  # A map's cell, or a graph's node.


class TapReply(TypedDict):
    is_right: bool
    sentence: str


class Turn(TypedDict):
    frontier: list[tuple[Place, float]]  # In order of arrival, with the number that each goes by.
    replies: list[tuple[Place, TapReply]]  # For each place that the search has reached.
    graph: str | None  # As SVG.


class HandSearch(TypedDict):
    """`closed`, `places` and `openings` are the trace so far, with a number for each state."""

    turns: list[Turn]  # One before each tap, and one after the last.
    unreached: TapReply  # For any other place.
    algorithm: str
    terms: Sequence[str]
    closed: list[int]
    places: list[Place]
    openings: list[tuple[int, int, int, list[float]]]  # A step, a state, its parent and its values.
    route: list[Cell] | None
    landmarks: list[Cell]


def search_by_hand(
    level: Level, method: Method, taps: int, draw: Callable[[Trace, int], str] | None = None
) -> HandSearch:
    """The start is expanded for the learner. The search may end before that many taps."""
    trace = run(open_any_problem(level), method)
    last = min(taps + 1, len(trace.closed))
    openings = [each for each in trace.openings if each.step <= last]
    places = trace.problem.path(trace.states[: 1 + max(each.state for each in openings)])

    def turn(step: int) -> Turn:
        reached = dict.fromkeys(places[each.state] for each in openings if each.step <= step)
        guesses = {place: judge_guess(trace, step, place) for place in reached if step < last}
        return {
            "frontier": [
                (places[each.state], trace.values(each)[-1]) for each in frontier(trace, step)
            ],
            "replies": [
                (place, {"is_right": is_right, "sentence": sentence})
                for place, (is_right, sentence) in guesses.items()
            ],
            "graph": draw(trace, step) if draw else None,
        }

    is_graph = isinstance(level, Graph)
    unreached = messages.NODE_NOT_REACHED() if is_graph else messages.CELL_NOT_REACHED()
    return {
        "turns": [turn(step) for step in range(1, last + 1)],
        "unreached": {"is_right": False, "sentence": unreached},
        "algorithm": method.algorithm,
        "terms": method.terms,
        "closed": trace.closed[: last + 1],  # One more shows that the search is not over.
        "places": places,
        "openings": [*map(trace.row, openings)],
        "route": None if is_graph or last < len(trace.closed) else trace.route,
        "landmarks": [] if is_graph else landmarks(level),
    }


def landmarks(level: Level) -> list[Cell]:
    notation = GAMES[level.game].notation
    tiles = {*notation.singles, *notation.labels, *notation.items}
    rows = enumerate(level.rows)
    return [(row, col) for row, text in rows for col, tile in enumerate(text) if tile in tiles]
