"""The chart, and A* across it."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TextIO

from mazework.classic.container import PriorityQueue
from mazework.common.cells import COMPASS, Cell, step
from mazework.common.errors import InputError
from mazework.games import read_level
from mazework.games.redbeard import chart, messages, paths, text, world
from mazework.level.commands import read_move


class Node:
    def __init__(self, navigable: bool, grid_x: int, grid_y: int) -> None:
        self.navigable = navigable
        self.grid_x = grid_x
        self.grid_y = grid_y
        self.forget_search()

    def forget_search(self) -> None:
        self.parent: Node | None = None
        self.in_path = False
        self.gcost = self.hcost = sys.float_info.max

    @property
    def cell(self) -> Cell:
        return self.grid_y, self.grid_x

    def set_gcost(self, gcost: float) -> None:
        self.gcost = gcost

    def set_hcost(self, hcost: float) -> None:
        self.hcost = hcost

    def set_parent(self, parent: "Node | None") -> None:
        self.parent = parent

    def fcost(self) -> float:
        return self.gcost + self.hcost

    def distance(self, other: "Node") -> int:
        return chart.distance(self.cell, other.cell)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Node) and self.cell == other.cell

    def __hash__(self) -> int:
        return hash(self.cell)

    # Equality is by place and order by cost, so neither can be derived from the other.
    def __lt__(self, other: "Node") -> bool:
        return self.fcost() < other.fcost()

    def __le__(self, other: "Node") -> bool:
        return self.fcost() <= other.fcost()

    def __str__(self) -> str:
        return chart.SEA if self.navigable else chart.ISLAND

    def __repr__(self) -> str:
        return f"Node({self.navigable}, {self.grid_x}, {self.grid_y})"


class Grid:
    def __init__(self, file_path: str | Path, text_grid: Sequence[str] | None = None) -> None:
        source = Path(file_path).read_bytes() if text_grid is None else "\n".join(text_grid)
        sea = world.build(read_level(source, {"game": world.NOTATION.name}))
        if chart.has_shallows(sea.chart):
            raise InputError(messages.SHALLOWS_IN_CLASSIC())
        self.height, self.width = len(sea.chart), len(sea.chart[0])
        self.map = [
            [Node(sea.chart[y][x] != chart.ISLAND, x, y) for y in range(self.height)]
            for x in range(self.width)
        ]
        self.boat, self.treasure = self.node_at(sea.ship), self.node_at(sea.treasure)

    @classmethod
    def open_grid(cls, file_path: str | Path) -> TextIO:
        return open(file_path, encoding="utf-8-sig")

    def node_at(self, cell: Cell) -> Node:
        return self.map[cell[1]][cell[0]]

    def rows(self) -> tuple[str, ...]:
        """The chart as the engine takes it: sea and islands alone."""
        return tuple("".join(map(str, row)) for row in zip(*self.map, strict=True))

    def __str__(self) -> str:
        return self._picture([])

    def _picture(self, path: Sequence[Node]) -> str:
        route = [node.cell for node in (self.boat, *path)]
        return "\n".join(text.plotted(self.rows(), route, self.treasure.cell))

    def move(self, direction: str) -> None:
        """Move the boat, unless an island or the edge is in the way."""
        ahead = step(self.boat.cell, read_move(direction, list(COMPASS)))
        if ahead in dict(paths.neighbours(self.rows(), self.boat.cell)):
            self.boat = self.node_at(ahead)

    def get_treasure(self, s_range: int) -> Node | None:
        return self.treasure if self.boat.distance(self.treasure) <= s_range else None

    def find_path(self, start_node: Node, target_node: Node) -> None:
        """A*. It leaves each node's costs and parent for `retrace_path`."""
        for column in self.map:
            for node in column:
                node.forget_search()
        rows = self.rows()
        # An entry keeps the costs that it was queued with, since its node's may yet fall.
        open_cells: PriorityQueue[tuple[float, float, Node]]
        open_cells = PriorityQueue(lambda a, b: a[:2] < b[:2])

        def reach(node: Node, gcost: float, parent: Node | None) -> None:
            node.gcost, node.hcost, node.parent = gcost, node.distance(target_node), parent
            open_cells.add((node.fcost(), node.hcost, node))

        reach(self.node_at(start_node.cell), 0, None)
        while not open_cells.is_empty():
            fcost, _, node = open_cells.remove()
            if node == target_node:
                return
            if fcost == node.fcost():
                for cell, price in paths.neighbours(rows, node.cell):
                    if node.gcost + price < self.node_at(cell).gcost:
                        reach(self.node_at(cell), node.gcost + price, node)

    def retrace_path(self, start_node: Node, target_node: Node) -> list[Node]:
        """The route that the last search found, both ends included, or [] if it found none."""
        path = [self.node_at(target_node.cell)]
        while path[-1] != start_node:
            if path[-1].parent is None or len(path) > self.width * self.height:
                return []
            path.append(path[-1].parent)
        if len(path) == 1 and path[0].gcost == sys.float_info.max:
            return []
        for node in path:
            node.in_path = True
        return path[::-1]

    def plot_path(self, start_node: Node, target_node: Node) -> str:
        self.find_path(start_node, target_node)
        return self._picture(self.retrace_path(start_node, target_node))
