"""Routes across a grid, as a library."""

import operator
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from math import dist, frexp, inf
from typing import Any

from mazework.common.cells import DIAGONAL, STRAIGHT, Cell, cells_through
from mazework.search.astar import Step, flat_a_star
from mazework.search.bestfirst import Priority, Search, greedy, oldest_first
from mazework.search.corridors import Corridors, find_corridors, with_corners_cut
from mazework.search.flatgrid import FlatGrid
from mazework.search.jumps import Jumps

ALGORITHMS = ("bfs", "dijkstra", "greedy", "astar", "jps")
DIAGONAL_RULES = ("always", "no-corners", "never")


@dataclass(frozen=True)
class Route:
    cells: list[Cell]  # Every cell, both ends included.
    cost: float


def _exact(costs: tuple[float, float]) -> tuple[float, float]:
    """The costs, cut to so few binary digits that sums of them are never rounded.

    A* breaks ties towards the goal. Rounding errors would break them at random instead, and it
    would wander over all the equally good routes. The cut changes a cost by a billionth at most.
    """
    grain = 2.0 ** (frexp(min(costs))[1] - 32)
    straight, slanted = (
        round(cost / grain) * grain if any(c % 1 for c in costs) else cost for cost in costs
    )
    return straight, slanted


def _items(value: Any) -> list[Any]:
    return list(value) if isinstance(value, Iterable) else [value]


def _is_positive(number: Any) -> bool:
    return hasattr(number, "__float__") and 0 < number < inf


def _weights_in_use(
    weights: Mapping[str, float], rows: Sequence[str], blocked: str
) -> dict[str, float]:
    """Those that change some step on this map. With none, the faster searches still apply."""
    if not isinstance(weights, Mapping):
        raise TypeError(f"weights must be a dict, such as {{'5': 5}}, not {weights!r}")
    for tile, weight in weights.items():
        if not (isinstance(tile, str) and len(tile) == 1 and _is_positive(weight)):
            raise ValueError(f"a weight is a character and a positive number: {tile!r}: {weight!r}")
    return {
        tile: weight
        for tile, weight in weights.items()
        if weight != 1 and tile not in blocked and any(tile in row for row in rows)
    }


def _rows_of(rows: Iterable[Iterable[str]]) -> list[str]:
    """Text, lines as a file gives them, or lists of characters."""
    try:
        lines = rows.splitlines() if isinstance(rows, str) else ["".join(row) for row in rows]
    except TypeError:
        raise TypeError("rows must be strings, or lists of characters") from None
    return "\n".join(line.rstrip("\r\n") for line in lines).rstrip("\n").split("\n")


class Terrain:
    """A map that is prepared once, and then asked for any number of routes.

    Each character of `blocked` is a tile that cannot be entered. A diagonal step is allowed
    "always", "never", or, with "no-corners", when both cells beside it are free. `costs` are those
    of a straight and a diagonal step. `weights` multiply the cost of entering a character.
    """

    def __init__(
        self,
        rows: Sequence[str],
        blocked: str = "+",
        diagonal: str = "always",
        costs: tuple[float, float] = (10, 14),
        weights: Mapping[str, float] | None = None,
    ) -> None:
        rows = _rows_of(rows)
        if not all(isinstance(tile, str) for tile in _items(blocked)):
            raise TypeError(f"blocked must be characters, such as '#', not {blocked!r}")
        if not rows or not rows[0]:
            raise ValueError("the map is empty")
        for number, row in enumerate(rows):
            if len(row) != len(rows[0]):
                raise ValueError(f"row {number} has {len(row)} cells, and row 0 has {len(rows[0])}")
        if diagonal not in DIAGONAL_RULES:
            raise ValueError(f"diagonal must be one of {DIAGONAL_RULES}, not {diagonal!r}")
        given = _items(costs)
        if len(given) != 2 or not all(map(_is_positive, given)):
            raise ValueError(f"costs must be two positive numbers, not {costs!r}")
        self.grid = FlatGrid(rows, blocked)
        self.diagonal, self.costs = diagonal, costs
        self._rows, self.weights = rows, _weights_in_use(weights or {}, rows, blocked)

        self._exact_costs = _exact(costs)
        straight, diagonal_cost = self._exact_costs
        stride = self.grid.stride
        self._steps: list[Step] = [(r * stride + c, straight, 0, 0) for r, c in STRAIGHT.values()]
        diagonals = () if diagonal == "never" else DIAGONAL.values()
        for down, across in diagonals:
            sides = (down * stride, across) if diagonal == "no-corners" else (0, 0)
            self._steps.append((down * stride + across, diagonal_cost, *sides))
        # The least that it can cost to reach a diagonal neighbour.
        corner = 2 * straight if diagonal == "never" else min(diagonal_cost, 2 * straight)
        lightest = min([1, *self.weights.values()])
        # The estimate is the first rate times the larger of the distances in rows and in columns,
        # plus the second times the smaller.
        self._rates = lightest * min(straight, corner), lightest * max(corner - straight, 0)
        self._can_jump = straight < corner < 2 * straight and not self.weights

    @cached_property
    def _cell_weights(self) -> list[float]:
        return self.grid.numbers(self._rows, self.weights)

    @cached_property
    def jumps(self) -> Jumps:
        return Jumps(self.grid, self.diagonal == "always", self._exact_costs)

    @cached_property
    def _corridors(self) -> Corridors | None:
        cuts_corners = self.diagonal == "always"
        is_plain = self._can_jump if cuts_corners else not self.weights
        return find_corridors(self.grid, cuts_corners) if is_plain else None

    def route(self, start: Cell, goal: Cell, algorithm: str | None = None) -> Route | None:
        """A route, or None if there is none or an end is blocked.

        "bfs" takes the fewest steps, and "greedy" promises nothing; the rest give a cheapest route.
        Jump points need diagonals that cost between one and two straight steps, and no weights:
        otherwise "jps" is plain A*. The default is "jps", except in a maze of narrow corridors.
        """
        if algorithm not in (None, *ALGORITHMS):
            raise ValueError(f"algorithm must be one of {ALGORITHMS}, not {algorithm!r}")
        first, last = self._index(start), self._index(goal)
        if self.grid.walls[first] or self.grid.walls[last]:
            return None
        indices = self._search(first, last, algorithm)
        if indices is None:
            return None
        corners = [self.grid.cell(index) for index in indices]
        cells = corners if algorithm is None and self._corridors else cells_through(corners)
        if self.weights:
            return Route(cells, sum(self._step_cost(*step) for step in pairwise(cells)))
        diagonals = sum(abs(a[0] - b[0]) for a, b in pairwise(corners) if a[1] != b[1])
        straights = len(cells) - 1 - diagonals
        return Route(cells, self.costs[0] * straights + self.costs[1] * diagonals)

    def _step_cost(self, here: Cell, there: Cell) -> float:
        is_diagonal = here[0] != there[0] and here[1] != there[1]
        return self.costs[1 if is_diagonal else 0] * self._cell_weights[self.grid.index(there)]

    def _index(self, cell: Cell) -> int:
        try:
            row, col = map(operator.index, cell)
        except (TypeError, ValueError):
            raise TypeError(f"a cell is two whole numbers, (row, col), not {cell!r}") from None
        if not (0 <= row < self.grid.height and 0 <= col < self.grid.width):
            size = f"{self.grid.height} rows and {self.grid.width} columns"
            raise ValueError(f"{(row, col)} is off the map, which has {size}")
        return self.grid.index((row, col))

    def _search(self, start: int, goal: int, algorithm: str | None) -> list[int] | None:
        if algorithm is None and self._corridors:
            cells = self._corridors.route(start, goal)
            return with_corners_cut(cells) if cells and self.diagonal == "always" else cells
        if algorithm in (None, "jps") and self._can_jump:
            return self.jumps.route(start, goal)
        if algorithm not in ("bfs", "greedy"):
            rates = (0, 0) if algorithm == "dijkstra" else self._rates
            return flat_a_star(self.grid, self._steps, self._cell_weights, (start, goal), rates)
        target = self.grid.cell(goal)
        nearest: Priority[int] = greedy(lambda index: dist(self.grid.cell(index), target))
        priority = nearest if algorithm == "greedy" else oldest_first
        return Search(start, self._neighbours, priority, improves=algorithm == "greedy").find(
            goal.__eq__
        )

    def _neighbours(self, index: int) -> Iterator[tuple[int, float]]:
        walls = self.grid.walls
        for offset, step_cost, side, other_side in self._steps:
            if not (walls[index + offset] or walls[index + side] or walls[index + other_side]):
                yield index + offset, step_cost
