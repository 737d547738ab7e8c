"""What the classic task asks of each class. A check is a few lines that set `result`.

They may use `saved(*rows)`, which writes a file and gives its name; `printed(f, ...)`, which gives
what `f` returns and what it prints; and `raised(f, ...)`, which names what it raises.
"""

import sys
from collections.abc import Callable
from itertools import pairwise
from typing import Any, NamedTuple

from mazework.common.cells import find, inside, tile_at
from mazework.games.redbeard.chart import ISLAND, ROUTE, SEA, distance
from mazework.search import Terrain

CLASSES = ("Container", "PriorityQueue", "Node", "Grid", "TreasureHunt")


class Check(NamedTuple):
    subject: str
    name: str
    script: str
    wanted: str
    is_right: Callable[[Any], bool]


CHECKS: dict[str, Check] = {}


def _add(name: str, wanted: str, is_right: Callable[[Any], bool], *lines: str) -> None:
    *before, last = lines
    CHECKS[name] = Check(
        name.partition(":")[0], name, "\n".join([*before, f"result = {last}"]), wanted, is_right
    )


def _equal(name: str, wanted: object, *lines: str) -> None:
    _add(name, repr(wanted), lambda found: bool(found == wanted), *lines)


def _cheapest(rows: list[str]) -> float:
    route = Terrain(rows).route(next(find(rows, "B")), next(find(rows, "T")))
    return route.cost if route else 0


def _is_cheapest_route(rows: list[str], points: Any) -> bool:
    cells = [(y, x) for x, y in points]
    has_ends = [cells[0], cells[-1]] == [next(find(rows, tile)) for tile in "BT"]
    is_afloat = all(inside(rows, cell) and tile_at(rows, cell) != ISLAND for cell in cells)
    steps = [distance(a, b) for a, b in pairwise(cells)]
    return has_ends and is_afloat and max(steps) <= 14 and sum(steps) == _cheapest(rows)


def _is_cheapest_plot(rows: list[str], text: Any) -> bool:
    """Any cheapest route will do, so the marked cells must hold one, and nothing besides."""
    if not isinstance(text, str) or text.replace(ROUTE, SEA) != "\n".join(rows):
        return False
    marked = text.split("\n")
    boat, treasure = (next(find(rows, tile)) for tile in "BT")
    route = Terrain(marked, blocked=ISLAND + SEA).route(boat, treasure)
    return route is not None and (route.cost, len(route.cells)) == (
        _cheapest(rows),
        text.count(ROUTE) + 2,
    )


_SEA = ["B.++", ".+..", "...T"]
_GRID = f"grid = Grid('', {_SEA})"
_BY_LENGTH = "queue = PriorityQueue(lambda a, b: len(a) < len(b))"
_PLACES = "[(node.grid_x, node.grid_y) for node in {}]"

_equal(
    "Container: is abstract",
    ["NotImplementedError"] * 3,
    "box = Container()",
    "[raised(box.add, 1), raised(box.remove), raised(box.is_empty)]",
)

_equal(
    "PriorityQueue: is an empty Container at first",
    [True, True],
    _BY_LENGTH,
    "[isinstance(queue, Container), queue.is_empty()]",
)
_equal(
    "PriorityQueue: goes by less_than",
    [9, 7, 4, 2, 1],
    "queue = PriorityQueue(lambda a, b: a > b)",
    "for n in [4, 9, 1, 7, 2]: queue.add(n)",
    "[queue.remove() for _ in range(5)]",
)
_equal(
    "PriorityQueue: ties leave in order of arrival",
    ["oar", "mast", "keel", "sail"],
    _BY_LENGTH,
    "for word in ['mast', 'keel', 'oar', 'sail']: queue.add(word)",
    "[queue.remove() for _ in range(4)]",
)
_equal(
    "PriorityQueue: the front is the end of _queue",
    ["anchor", "keel", "oar"],
    _BY_LENGTH,
    "for word in ['keel', 'anchor', 'oar']: queue.add(word)",
    "queue._queue",
)
_equal(
    "PriorityQueue: adding and removing in turn",
    ["oar", False, "up", "keel", True],
    _BY_LENGTH,
    "queue.add('keel'); queue.add('oar')",
    "seen = [queue.remove(), queue.is_empty()]",
    "queue.add('up')",
    "seen + [queue.remove(), queue.remove(), queue.is_empty()]",
)
_equal(
    "PriorityQueue: two queues are apart",
    True,
    _BY_LENGTH,
    "queue.add('oar')",
    "PriorityQueue(lambda a, b: a < b).is_empty()",
)

_equal(
    "Node: begins with its attributes",
    [True, 2, 3, None, False, sys.float_info.max, sys.float_info.max],
    "node = Node(True, 2, 3)",
    "[node.navigable, node.grid_x, node.grid_y, node.parent, node.in_path, node.gcost, node.hcost]",
)
_equal(
    "Node: setters and fcost",
    [12, 3, 15, True],
    "node, other = Node(True, 2, 3), Node(True, 0, 0)",
    "node.set_gcost(12.0); node.set_hcost(3.0); node.set_parent(other)",
    "[node.gcost, node.hcost, node.fcost(), node.parent is other]",
)
_equal(
    "Node: distance",
    [34, 34, 44, 30, 0],
    "node = Node(True, 4, 4)",
    "[node.distance(Node(True, x, y)) for x, y in [(7, 5), (1, 3), (3, 8), (4, 1), (4, 4)]]",
)
_equal(
    "Node: == compares coordinates alone",
    [True, False, False, False],
    "node, twin = Node(True, 2, 3), Node(False, 2, 3)",
    "twin.set_gcost(1.0)",
    "[node == twin, node == Node(True, 3, 2), node == Node(True, 2, 4), node == Node(True, 1, 3)]",
)
_equal(
    "Node: == is False for other types",
    [False, False],
    "[Node(True, 2, 3) == (2, 3), Node(True, 2, 3) == None]",
)
_equal(
    "Node: order is by fcost",
    [True, False, False],
    "near, far = Node(True, 5, 5), Node(True, 0, 0)",
    "near.set_gcost(30.0); near.set_hcost(10.0); far.set_gcost(10.0); far.set_hcost(40.0)",
    "[near < far, far < near, near < near]",
)
_equal("Node: str", [".", "+"], "[str(Node(True, 0, 0)), str(Node(False, 0, 0))]")

_equal(
    "Grid: is made from rows",
    [4, 3, False, True, (3, 1)],
    f"grid = Grid('no such file', {_SEA})",
    "corner = grid.map[3][1]",
    "sea = [grid.map[2][0].navigable, grid.map[0][2].navigable]",
    "[grid.width, grid.height, *sea, (corner.grid_x, corner.grid_y)]",
)
_equal(
    "Grid: is made from a file",
    [(4, 3), (4, 3)],
    f"grids = [Grid(saved(*{_SEA}, ending=end)) for end in ['\\n', '']]",
    "[(grid.width, grid.height) for grid in grids]",
)
_equal("Grid: open_grid gives the open file", "B.T\n", "Grid.open_grid(saved('B.T')).read()")
_equal(
    "Grid: boat and treasure",
    [(1, 0), (0, 2)],
    "grid = Grid('', ['.B', '+.', 'T.'])",
    _PLACES.format("[grid.boat, grid.treasure]"),
)
_equal("Grid: str", "\n".join(_SEA), _GRID, "str(grid)")
_equal(
    "Grid: move goes each way",
    [(1, 0), (2, 0), (2, 1), (2, 2), (1, 2), (0, 2), (0, 1), (0, 0)],
    "ways = 'N NE E SE S SW W NW'.split()",
    "grids = {way: Grid('', ['...', '.B.', '...', 'T..']) for way in ways}",
    "for way, grid in grids.items(): grid.move(way)",
    _PLACES.format("[grid.boat for grid in grids.values()]"),
)
_equal(
    "Grid: move ignores islands and every edge",
    "B+\n+T",
    "grid = Grid('', ['B+', '+T'])",
    "for way in 'N W NW E S NE SW'.split(): grid.move(way)",
    "corner = Grid('', ['T+', '+B'])",
    "for way in 'S E SE'.split(): corner.move(way)",
    "str(grid)",
)
_equal(
    "Grid: a diagonal passes between islands, and B covers T",
    ".+\n+B",
    "grid = Grid('', ['B+', '+T'])",
    "grid.move('SE')",
    "str(grid)",
)
_equal(
    "Grid: get_treasure reaches just its range",
    [None, True],
    _GRID,
    "[grid.get_treasure(37), grid.get_treasure(38) == grid.treasure]",
)
_equal(
    "Grid: find_path sets parents and returns None",
    [None, (2, 1)],
    _GRID,
    "returned = grid.find_path(grid.boat, grid.treasure)",
    "parent = grid.map[3][2].parent",
    "[returned, (parent.grid_x, parent.grid_y)]",
)
_equal(
    "Grid: retrace_path gives both ends, and sets in_path",
    [[(0, 0), (1, 1), (2, 2)], True, False],
    "grid = Grid('', ['B..', '...', '..T'])",
    "grid.find_path(grid.boat, grid.treasure)",
    "path = grid.retrace_path(grid.boat, grid.treasure)",
    f"[{_PLACES.format('path')}, grid.map[1][1].in_path, grid.map[1][0].in_path]",
)
_equal(
    "Grid: retrace_path before a search", [], _GRID, "grid.retrace_path(grid.boat, grid.treasure)"
)
_equal(
    "Grid: there is no route",
    [],
    "grid = Grid('', ['B.+.', '..+T'])",
    "grid.find_path(grid.boat, grid.treasure)",
    "grid.retrace_path(grid.boat, grid.treasure)",
)
_equal(
    "Grid: a second search begins afresh",
    "B***T",
    "grid = Grid('', ['..B.T'])",
    "grid.plot_path(grid.boat, grid.treasure)",
    "grid.move('W'); grid.move('W')",
    "grid.plot_path(grid.boat, grid.treasure)",
)


def _routes(name: str, chart: str) -> None:
    rows = chart.split()
    search = f"grid = Grid('', {rows})", "grid.find_path(grid.boat, grid.treasure)"
    path = _PLACES.format("grid.retrace_path(grid.boat, grid.treasure)")
    wanted = f"any route that costs {_cheapest(rows)}"
    _add(
        f"Grid: a cheapest route {name}",
        wanted,
        lambda found: _is_cheapest_route(rows, found),
        *search,
        path,
    )


_routes("that is not the fewest steps", "..+...+ B....++ ..++..T .+++.++")
_routes("through a cell that is reached twice", "B...... .....+. ..++++. +.+..+T")
_routes("that an overestimate would miss", "...+... .++.... ...+..T ...++.. +..+... B++.+++")

_OPEN = ["B....", ".....", "....T"]
_add(
    "Grid: plot_path",
    "the map with any cheapest route as *",
    lambda found: _is_cheapest_plot(_OPEN, found),
    f"grid = Grid('', {_OPEN})",
    "grid.plot_path(grid.boat, grid.treasure)",
)


def _hunt(sonars: int, reach: int, rows: list[str] = _SEA) -> str:
    return f"hunt = TreasureHunt(saved(*{rows}), {sonars}, {reach})"


def _commands(text: str) -> str:
    return f"states = [hunt.process_command(each) for each in {text.split(',')}]"


_equal(
    "TreasureHunt: begins with its attributes",
    ["the sea.txt", 2, 30, "STARTED", "\n".join(_SEA)],
    _hunt(2, 30),
    "[hunt.grid_path, hunt.sonars, hunt.so_range, hunt.state, str(hunt.grid)]",
)
_equal(
    "TreasureHunt: GO moves the boat",
    [["STARTED"] * 3, "..++\n.+B.\n...T"],
    _hunt(2, 30),
    _commands("GO N,GO E,GO SE"),
    "[states, str(hunt.grid)]",
)
_equal(
    "TreasureHunt: a miss with the last sonar loses",
    [["STARTED", "OVER"], 0, "OVER"],
    _hunt(2, 37),
    _commands("SONAR,SONAR"),
    "[states, hunt.sonars, hunt.state]",
)
_equal(
    "TreasureHunt: a hit never loses",
    [["STARTED"], 0],
    _hunt(1, 38),
    _commands("SONAR"),
    "[states, hunt.sonars]",
)
_equal(
    "TreasureHunt: with no sonars, SONAR is refused",
    [["STARTED"], 0],
    _hunt(0, 10),
    _commands("SONAR"),
    "[states, hunt.sonars]",
)
_equal(
    "TreasureHunt: PLOT is refused until a hit",
    "STARTED",
    _hunt(1, 38),
    "hunt.process_command('PLOT')",
)
_add(
    "TreasureHunt: PLOT prints the map and wins",
    "'WON', and the map with any cheapest route and nothing else",
    lambda found: found[0] == "WON" and _is_cheapest_plot(_OPEN, found[1].removesuffix("\n")),
    _hunt(1, 99, _OPEN),
    "hunt.process_command('SONAR')",
    "printed(hunt.process_command, 'PLOT')",
)
_equal(
    "TreasureHunt: PLOT with no route loses",
    ["STARTED", "OVER"],
    _hunt(2, 99, ["B+T"]),
    _commands("SONAR,PLOT"),
    "states",
)
_equal(
    "TreasureHunt: sailing onto the treasure wins",
    [["STARTED", "WON"], "WON"],
    _hunt(0, 0, ["B.T"]),
    _commands("GO E,GO E"),
    "[states, hunt.state]",
)
_equal(
    "TreasureHunt: QUIT",
    [["OVER"], "OVER"],
    _hunt(2, 30),
    _commands("QUIT"),
    "[states, hunt.state]",
)
