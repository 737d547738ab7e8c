"""A learner says which cell a search expands next, and is told why that is right or wrong."""

from typing import NamedTuple

from mazework.common.cells import Cell
from mazework.lab.explain import frontier
from mazework.lab.trace import Trace
from mazework.search.problem import cell_of

_WRONG = {
    "bfs": "{cell} is in the frontier, but another cell has waited longer.",
    "dfs": "{cell} is on the stack, but another cell was put there after it.",
}
_RIGHT = {"bfs": "{cell} had waited longest.", "dfs": "{cell} was the newest on the stack."}


class Guess(NamedTuple):
    is_right: bool
    sentence: str


def judge_guess(trace: Trace, step: int, cell: Cell) -> Guess:
    """`step` states have been closed. Where costs tie, any of the cheapest is right."""
    waiting = {cell_of(trace.states[each.state]): each for each in frontier(trace, step)}
    chosen, algorithm = cell_of(trace.states[trace.closed[step]]), trace.method.algorithm
    if cell not in waiting:
        if any(cell_of(trace.states[state]) == cell for state in trace.closed[:step]):
            return Guess(False, f"{cell} has been expanded already. Choose from the frontier.")
        return Guess(False, f"{cell} is not in the frontier. Only a round, green cell can be next.")
    if algorithm in _RIGHT:
        return Guess(
            cell == chosen, (_RIGHT if cell == chosen else _WRONG)[algorithm].format(cell=cell)
        )
    term = trace.method.terms[-1]
    [value], [lowest] = waiting[cell].values((term,)), waiting[chosen].values((term,))
    if value > lowest:
        return Guess(False, f"{cell} has {term} = {value}, but another cell's {term} is lower.")
    tie = f" So had {chosen}. Either will do, and this search took {chosen}." * (cell != chosen)
    return Guess(True, f"{cell} had the lowest {term}, which was {value}.{tie}")
