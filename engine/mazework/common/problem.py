"""A search problem, as a student's function is given it."""

from collections.abc import Sequence
from typing import Any

from mazework.common.cells import Cell

State = Any  # Anything hashable. In a level it is a cell, or a pair of a cell and something more.
Edge = tuple[str, State, Any]  # A move, where it leads, and its cost, which in a level is an int.


class Problem:
    """The `search` task gets the first group of members, and the `heuristic` task the second.
    `open_problem` gives both."""

    start: State
    expanded: int  # How many times `successors` has been called.

    def is_goal(self, state: State) -> bool:
        raise NotImplementedError

    def successors(self, state: State) -> list[Edge]:
        """Each move that can be made, with the state that it leads to and its cost."""
        raise NotImplementedError

    def estimate(self, state: State) -> float:
        """A guess at the cost from here to a goal. It is consistent, so never too high."""
        raise NotImplementedError

    rows: Sequence[str]
    goal: Any  # A cell or a graph's node. None where the goal is not a place.
    case: Any  # What a teacher's own problem was made from.
    cache: dict[Any, Any]  # For the heuristic to keep things in.

    def neighbours(self, cell: Cell) -> list[tuple[Cell, int]]:
        """Each cell that is one step away, with the cost of that step."""
        raise NotImplementedError
