"""The one layout of a graph, in pixels: its nodes, its edges, and a clear place for each label."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain, combinations, pairwise
from typing import NamedTuple
from unicodedata import east_asian_width

from mazework.figures.graph_places import cross, distance, distance_to_line, place_nodes
from mazework.level.graph import Graph, GraphEdge, Point, read_graph

RADIUS = 25
_UNIT = 125  # Pixels, for each unit of `at:`.
_TAG = (84, 20)  # Room beside a node for what a search knows of it.
_BENDS = (0, 0.2, -0.2, 0.35, -0.35, 0.55, -0.55, 0.8, -0.8)
_GROWTH, _MAX_GROWTHS = 1.12, 10
_MARGIN = 10
_MIN_GAP = 0.4  # Between nodes, in the units of `at:`.


class Box(NamedTuple):
    x: float  # Of its centre.
    y: float
    width: float
    height: float

    def overlaps(self, other: "Box") -> bool:
        is_level = 2 * abs(self.y - other.y) < self.height + other.height
        return is_level and 2 * abs(self.x - other.x) < self.width + other.width

    def grown(self, by: float) -> "Box":
        return Box(self.x, self.y, self.width + by, self.height + by)

    def is_crossed_by(self, line: Sequence[Point]) -> bool:
        left, right = self.x - self.width / 2, self.x + self.width / 2
        top, bottom = self.y - self.height / 2, self.y + self.height / 2
        diagonals = [((left, top), (right, bottom)), ((left, bottom), (right, top))]
        for a, b in pairwise(line):
            if (a[0] < left and b[0] < left) or (a[0] > right and b[0] > right):
                continue
            if (a[1] < top and b[1] < top) or (a[1] > bottom and b[1] > bottom):
                continue
            is_inside = left < a[0] < right and top < a[1] < bottom
            if is_inside or any(cross(a, b, *diagonal) for diagonal in diagonals):
                return True
        return False


class Layout(NamedTuple):
    nodes: dict[str, Box]
    lines: dict[GraphEdge, list[Point]]  # From the rim of one node to the rim of the other.
    costs: dict[GraphEdge, Box]
    tags: dict[str, Box]
    scale: float  # Pixels, for each unit of `at:`.
    is_clear: bool  # Whether every label found a place of its own.

    def frame(self) -> Box:
        boxes = [*self.nodes.values(), *self.costs.values(), *self.tags.values()]
        boxes += [Box(x, y, 0, 0) for line in self.lines.values() for x, y in line]
        left, right = min(x.x - x.width / 2 for x in boxes), max(x.x + x.width / 2 for x in boxes)
        top, bottom = min(x.y - x.height / 2 for x in boxes), max(x.y + x.height / 2 for x in boxes)
        tight = Box((left + right) / 2, (top + bottom) / 2, right - left, bottom - top)
        return tight.grown(2 * _MARGIN)


def text_width(text: str, size: float) -> float:
    return size * sum(10 if east_asian_width(each) in "WF" else 6 for each in text) / 10


def layout(graph: Graph) -> Layout:
    return _layout(str(graph))


def places_after_move(graph: Graph, node: str, across: float, down: float) -> dict[str, Point]:
    """For `at:`. The node has been dragged by that many pixels, and lands on a fine grid."""
    plan = layout(graph)
    places = {
        name: (round(box.x / plan.scale, 2), round(box.y / plan.scale, 2))
        for name, box in plan.nodes.items()
    }
    x, y = places.pop(node)
    place = round(x + across / plan.scale, 1), round(y + down / plan.scale, 1)
    # On top of another node, it would hide it.
    is_free = all(distance(place, other) >= _MIN_GAP for other in places.values())
    places[node] = place if is_free else (x, y)
    return {name: places[name] for name in graph.nodes}


@lru_cache(maxsize=8)
def _layout(text: str) -> Layout:
    """It grows until there is room for every label."""
    graph = read_graph(text)
    shape = graph.with_edges([edge._replace(cost=1) for edge in graph.edges])
    places = _places(str(replace(shape, title="", note="", estimates={})))
    nearest = min(distance(a, b) for a, b in combinations(places.values(), 2))
    # Places that were typed may be in any unit, such as pixels.
    scale = _UNIT if _MIN_GAP <= nearest <= 3 or not nearest else _UNIT / max(nearest, 0.02)
    first = found = _at_scale(graph, places, scale)
    for _ in range(_MAX_GROWTHS):
        if found.is_clear:
            return found
        found = _at_scale(graph, places, found.scale * _GROWTH)
    return found if found.is_clear or not graph.places else first


@lru_cache(maxsize=8)
def _places(text: str) -> dict[str, Point]:
    """Kept apart from the layout, so that changing a cost does not place the nodes again."""
    return place_nodes(read_graph(text))


def _at_scale(graph: Graph, places: dict[str, Point], scale: float) -> Layout:
    nodes = {}
    for name, (x, y) in places.items():
        estimate = f"h={graph.estimates.get(name, 0)}" if graph.estimates else ""
        width = max(2 * RADIUS, text_width(name, 17) + 22, text_width(estimate, 12) + 18)
        nodes[name] = Box(x * scale, y * scale, width, 2 * RADIUS)
    ends = {edge[:2] for edge in graph.edges}
    lines = {edge: _line(edge, nodes, (edge.target, edge.origin) in ends) for edge in graph.edges}
    taken, drawn = [*nodes.values()], [*lines.values()]
    # The arrow that points at the start.
    start = nodes[graph.start]
    taken.append(Box(start.x - start.width / 2 - 12, start.y, 22, 12))
    crowded = [a for a, b in combinations(nodes.values(), 2) if a.overlaps(b.grown(50))]

    def clear_place(choices: Iterator[Box]) -> Box:
        first = next(choices)
        for box in chain([first], choices):
            if not any(map(box.overlaps, taken)) and not any(map(box.is_crossed_by, drawn)):
                taken.append(box)
                return box
        crowded.append(first)
        return first

    by_length = sorted(graph.edges, key=lambda edge: distance(lines[edge][0], lines[edge][-1]))
    costs = {edge: clear_place(_beside_line(edge, lines)) for edge in by_length}
    tags = {name: clear_place(_beside_node(box)) for name, box in nodes.items()}
    return Layout(nodes, lines, costs, tags, scale, not crowded)


def _line(edge: GraphEdge, nodes: dict[str, Box], has_twin: bool) -> list[Point]:
    """Straight, unless it must make way for its twin or bend round a node."""
    origin, target = nodes[edge.origin], nodes[edge.target]
    others = [box.grown(8) for name, box in nodes.items() if name not in edge[:2]]
    bends = [bend for bend in _BENDS if bend > 0 or not has_twin]
    for bend in bends:
        line = _curve(origin, target, bend)
        if not any(box.is_crossed_by(line) for box in others):
            return line
    return _curve(origin, target, bends[0])


def _curve(origin: Box, target: Box, bend: float) -> list[Point]:
    across, down = target.x - origin.x, target.y - origin.y

    def at(along: float) -> Point:
        aside = 2 * bend * along * (1 - along)
        return origin.x + along * across + aside * down, origin.y + along * down - aside * across

    def rim(box: Box, inside: float) -> float:
        outside = 0.5
        straight = box.width / 2 - RADIUS  # A long name makes the node a bar with round ends.
        for _ in range(12):
            middle = (inside + outside) / 2
            gap = distance_to_line(at(middle), (box.x - straight, box.y), (box.x + straight, box.y))
            inside, outside = (middle, outside) if gap < RADIUS + 1 else (inside, middle)
        return outside

    first = rim(origin, 0)
    last = rim(target, 1)
    pieces = 12 if bend else 1
    return [at(first + (last - first) * piece / pieces) for piece in range(pieces + 1)]


def _beside_line(edge: GraphEdge, lines: dict[GraphEdge, list[Point]]) -> Iterator[Box]:
    """From the middle outwards. A place that is nearer to another edge would mislead."""
    line, (width, height) = lines[edge], (text_width(str(edge.cost), 15) + 4, 17)
    others = [pair for other, each in lines.items() if other != edge for pair in pairwise(each)]
    doubtful = []
    for share in (0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8, 0.12):
        piece, along = divmod(share * (len(line) - 1), 1)
        a, b = line[int(piece)], line[int(piece) + 1]
        length = distance(a, b) + 1e-6
        across, down = (b[1] - a[1]) / length, (a[0] - b[0]) / length
        gap = (abs(across) * width + abs(down) * height) / 2 + 2
        for side in (gap, -gap):
            x = a[0] + along * (b[0] - a[0]) + side * across
            y = a[1] + along * (b[1] - a[1]) + side * down
            if all(distance_to_line((x, y), *pair) > gap + 7 for pair in others):
                yield Box(x, y, width, height)
            else:
                doubtful.append(Box(x, y, width, height))
    yield from doubtful


def _beside_node(node: Box) -> Iterator[Box]:
    width, height = _TAG
    above, aside = (node.height + height) / 2 + 1, (node.width + width) / 2 + 1
    for further in (0, 10, 22):
        for across in (0, 0.35, -0.35, 0.65, -0.65, 0.9, -0.9):
            yield Box(node.x + across * aside, node.y - above - further, width, height)
            yield Box(node.x + across * aside, node.y + above + further, width, height)
        for down in (0, -0.5, 0.5):
            yield Box(node.x + aside + further, node.y + down * above, width, height)
            yield Box(node.x - aside - further, node.y + down * above, width, height)
