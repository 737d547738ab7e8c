"""Where a graph's nodes go: left to right, evenly spread, and with few crossings.

The page and a figure must agree, so this uses only arithmetic that every computer rounds alike.
"""

from collections.abc import Sequence
from math import fsum, sqrt

from mazework.core.seeded_random import SeededRandom
from mazework.level.graph import Graph, Point
from mazework.search import Search

_STARTS, _ROUNDS = 4, 40
_WORK = 120_000  # About how many pairs of edges may be compared while the places are improved.
_NODE_GAP, _EDGE_GAP = 0.8, 0.42  # Between two nodes, and a node and an edge. An edge is about 1.
_CROSSING = 1.5
_FLATTEN = 0.1  # Slides and screens are wide.
_COLUMN, _PULL = 1.25, 0.3  # Each node is drawn towards a column, by its hops from the start.


def place_nodes(graph: Graph) -> dict[str, Point]:
    """Those that the text has placed stay where they are."""
    if len(graph.places) == len(graph.nodes):
        return dict(graph.places)
    rng, placer = SeededRandom("layout"), _Placer(graph)
    tries = sorted((placer.spread(rng) for _ in range(_STARTS)), key=placer.badness)
    best = min((placer.improved(each, rng) for each in tries[:2]), key=placer.badness)
    return {
        name: (round(x, 2), round(y, 2)) for name, (x, y) in zip(graph.nodes, best, strict=True)
    }


class _Placer:
    def __init__(self, graph: Graph) -> None:
        number = {name: at for at, name in enumerate(graph.nodes)}
        self.nodes = range(len(number))
        ends = ((number[edge.origin], number[edge.target]) for edge in graph.edges)
        self.pairs = sorted({(min(pair), max(pair)) for pair in ends})
        self.beside = [
            [a + b - node for a, b in self.pairs if node in (a, b)] for node in self.nodes
        ]
        self.hops = [self._hops_from(node) for node in self.nodes]
        self.fixed = {number[name]: place for name, place in graph.places.items()}
        self.free = [node for node in self.nodes if node not in self.fixed]
        self.start, self.goal = number[graph.start], number[graph.goals[0]]
        self.columns = [_COLUMN * hops for hops in self.hops[self.start]]
        for goal in graph.goals:  # A goal is drawn late, even if there is a short cut to it.
            self.columns[number[goal]] += _COLUMN / 2

    def _hops_from(self, origin: int) -> list[float]:
        search = Search(origin, lambda node: [(other, 1) for other in self.beside[node]])
        hops = {node: search.cost[node] for node in search}
        return [hops.get(node, max(hops.values()) + 1) for node in self.nodes]

    def spread(self, rng: SeededRandom) -> list[Point]:
        """Stress majorisation: each node goes where its distances best fit its numbers of hops."""
        columns = self.columns
        places = [self.fixed.get(x, (columns[x] + rng.roll(), 4 * rng.roll())) for x in self.nodes]
        for _ in range(_ROUNDS):
            for node in self.free:
                (x, y), across, down, total = places[node], 0.0, 0.0, 0.0
                for (other_x, other_y), hops in zip(places, self.hops[node], strict=True):
                    if hops:
                        stretch = hops / (distance((x, y), (other_x, other_y)) + 1e-6)
                        weight = 1 / (hops * hops)
                        across += weight * (other_x + stretch * (x - other_x))
                        down += weight * (other_y + stretch * (y - other_y))
                        total += weight
                pull = 0 if self.fixed else _PULL
                x, y = across / total, down / total
                places[node] = x + pull * (columns[node] - x), y - pull * (y - 2) / 2
        return places

    def improved(self, places: list[Point], rng: SeededRandom) -> list[Point]:
        """Moves one node at a time, by ever smaller steps, wherever that looks better."""
        tries = min(30, max(4, _WORK // (len(self.pairs) * len(self.pairs) * 6)))
        for reach in (2.5, 2, 1.2, 0.7, 0.35, 0.15):
            for node in self.free:
                best, least = places[node], self._badness_of(node, places)
                for _ in range(tries):
                    x, y = places[rng.pick([node, node, *self.beside[node]])] if reach > 1 else best
                    places[node] = (
                        x + reach * (rng.roll() - 0.5) * 1.6,
                        y + reach * (rng.roll() - 0.5) * 1.6,
                    )
                    if (badness := self._badness_of(node, places, least)) < least:
                        best, least = places[node], badness
                    places[node] = best
        return places

    def badness(self, places: Sequence[Point]) -> float:
        return fsum(self._badness_of(node, places) for node in self.nodes)

    def _badness_of(self, node: int, places: Sequence[Point], enough: float = 1e9) -> float:
        """All that depends on where this node is. It gives up once that is `enough`."""
        here = places[node]
        astray = 0 if self.fixed else here[0] - self.columns[node]
        aside = 0 if self.fixed else here[1] - places[self.start][1]
        badness = _PULL * astray * astray + _FLATTEN * aside * aside
        for other in self.nodes:
            if other == node:
                continue
            there = places[other]
            gap, wanted = distance(here, there), 1.15 * self.hops[node][other]
            stress = 0.5 * (gap - wanted) * (gap - wanted) / (wanted * wanted * wanted)
            badness += stress + 12 * max(0, _NODE_GAP - gap)
            # The start belongs to the left of every node, and the goal to the right.
            if self.start in (node, other) or self.goal in (node, other):
                is_left = node == self.start or other == self.goal
                left, right = (here, there) if is_left else (there, here)
                weight = 1.5 if self.start in (node, other) else 0.6
                badness += weight * max(0, left[0] + 0.3 - right[0])
        for a, b in self.pairs:
            if node not in (a, b):
                badness += _too_close(here, places[a], places[b])
        for end in self.beside[node]:
            if badness >= enough:
                break
            for other in self.nodes:
                if other not in (node, end):
                    badness += _too_close(places[other], here, places[end])
            for a, b in self.pairs:
                is_apart = a not in (node, end) and b not in (node, end)
                if is_apart and cross(here, places[end], places[a], places[b]):
                    badness += _CROSSING
        return badness


def _too_close(point: Point, a: Point, b: Point) -> float:
    (x, y), gap = point, _EDGE_GAP
    if (x < a[0] - gap and x < b[0] - gap) or (x > a[0] + gap and x > b[0] + gap):
        return 0
    if (y < a[1] - gap and y < b[1] - gap) or (y > a[1] + gap and y > b[1] + gap):
        return 0
    return 14 * max(0, gap - distance_to_line(point, a, b))


def distance(a: Point, b: Point) -> float:
    across, down = a[0] - b[0], a[1] - b[1]
    return sqrt(across * across + down * down)


def distance_to_line(point: Point, a: Point, b: Point) -> float:
    across, down = b[0] - a[0], b[1] - a[1]
    projection = (point[0] - a[0]) * across + (point[1] - a[1]) * down
    along = max(0, min(projection / (across * across + down * down + 1e-9), 1))
    return distance(point, (a[0] + along * across, a[1] + along * down))


def cross(a: Point, b: Point, c: Point, d: Point) -> bool:
    """Whether the line from a to b crosses that from c to d."""
    return _separates(a, b, c, d) and _separates(c, d, a, b)


def _separates(a: Point, b: Point, c: Point, d: Point) -> bool:
    """Whether c and d are on opposite sides of the line through a and b."""
    across, down = b[0] - a[0], b[1] - a[1]
    is_c_below = across * (c[1] - a[1]) > down * (c[0] - a[0])
    is_d_below = across * (d[1] - a[1]) > down * (d[0] - a[0])
    return is_c_below != is_d_below
