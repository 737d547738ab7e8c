"""Terrain beside python-pathfinding, networkx and tcod. Query, set-up and memory are apart."""

import multiprocessing
import random
import resource
import time
from itertools import pairwise, product
from math import sqrt

import networkx
import numpy
import tcod.path
from pathfinding.core.diagonal_movement import DiagonalMovement
from pathfinding.core.grid import Grid
from pathfinding.finder.a_star import AStarFinder

from benchmarks.report import figure
from mazework.core.seeded_random import SeededRandom, land_mask
from mazework.search import Terrain
from support import movingai
from support.levels import SHARED

ROOT_TWO = sqrt(2)
CLOCK = time.process_time


def ours(algorithm):
    def prepare(free, cuts_corners):
        rows = ["".join("." if cell else "+" for cell in row) for row in free]
        started = CLOCK()
        terrain = Terrain(rows, "+", "always" if cuts_corners else "no-corners", (1, ROOT_TWO))
        if algorithm is None:
            terrain.jumps  # noqa: B018  Built on first use, and it belongs to set-up.
        return started, lambda start, goal: terrain.route(start, goal, algorithm).cells

    return prepare


def python_pathfinding(free, cuts_corners):
    started, grid = CLOCK(), Grid(matrix=free)
    rule = DiagonalMovement.always if cuts_corners else DiagonalMovement.only_when_no_obstacle
    finder = AStarFinder(diagonal_movement=rule)

    def route(start, goal):  # It resets its grid for each query: that is part of asking.
        path, _ = finder.find_path(grid.node(*start[::-1]), grid.node(*goal[::-1]), grid)
        return [(node.y, node.x) for node in path]

    return started, route


def with_networkx(free, cuts_corners):
    started, graph = CLOCK(), networkx.Graph()
    cells = {(r, c) for r, row in enumerate(free) for c, is_free in enumerate(row) if is_free}
    for r, c in sorted(cells):
        for down, across in ((0, 1), (1, 0), (1, 1), (1, -1)):
            is_clear = cuts_corners or {(r + down, c), (r, c + across)} <= cells
            if (r + down, c + across) in cells and is_clear:
                graph.add_edge((r, c), (r + down, c + across), weight=sqrt(down + abs(across)))
    return started, lambda start, goal: networkx.astar_path(graph, start, goal, octile)


def with_tcod(free, cuts_corners):
    """Its quick A* always cuts corners. Its general one can be told not to."""
    started, cost = CLOCK(), numpy.array(free, dtype=numpy.int8)
    if cuts_corners:
        finder = tcod.path.AStar(cost, diagonal=ROOT_TWO)
        return started, lambda start, goal: [start, *finder.get_path(*start, *goal)]
    graph, padded = tcod.path.CustomGraph(cost.shape), numpy.pad(cost, 1)
    for down, across in [(r, c) for r in (-1, 0, 1) for c in (-1, 0, 1) if r or c]:
        sides = numpy.roll(padded, -down, 0) & numpy.roll(padded, -across, 1)
        condition = numpy.ascontiguousarray(sides[1:-1, 1:-1])
        graph.add_edge(
            (down, across), 14142 if down and across else 10000, cost=cost, condition=condition
        )
    graph.set_heuristic(cardinal=10000, diagonal=14142)

    def route(start, goal):
        finder = tcod.path.Pathfinder(graph)
        finder.add_root(start)
        return finder.path_to(goal).tolist()

    return started, route


def octile(a, b):
    down, across = abs(a[0] - b[0]), abs(a[1] - b[1])
    return max(down, across) + (ROOT_TWO - 1) * min(down, across)


CONTENDERS = {
    "Terrain": ours(None),
    "Terrain, astar": ours("astar"),
    "python-pathfinding": python_pathfinding,
    "networkx": with_networkx,
    "tcod": with_tcod,
}


def measure(name, free, cuts_corners, pairs):
    """In a process of its own, so that its peak memory is its own, C allocations included."""
    before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    started, route = CONTENDERS[name](free, cuts_corners)
    ready = CLOCK()
    paths = [route(*pair) for pair in pairs]
    query = (CLOCK() - ready) / len(pairs)
    grown = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before
    length = sum(octile(a, b) for path in paths for a, b in pairwise(path))
    return 1e3 * query, 1e3 * (ready - started), grown / 1e3, length


def race(title, maps):
    print(f"\n{title}")
    print(f"{'':20}{'query ms':>10}{'x Terrain':>11}{'set-up ms':>11}{'peak MB':>9}{'length':>9}")
    results = {}
    for name in CONTENDERS:
        with multiprocessing.get_context("fork").Pool(1, maxtasksperchild=1) as pool:
            runs = [pool.apply(measure, (name, *each)) for each in maps]
        query, set_up, memory, length = results[name] = numpy.mean(runs, axis=0)
        ratio, excess = query / results["Terrain"][0], length / results["Terrain"][3]
        print(
            f"{name:20}{query:10.2f}{ratio:11.2f}{set_up:11.1f}{memory:9.1f}{excess:9.4f}",
            flush=True,
        )
    return {name: result[0] for name, result in results.items()}


def island_sea(seed, span):
    free = [
        [int(not dry) for dry in row]
        for row in land_mask(SeededRandom(f"{seed}"), 256, 256, span, 0.23)
    ]
    terrain, rng = Terrain(["".join(map(str, row)) for row in free], "0"), random.Random(seed)
    pairs = []
    while len(pairs) < 30:
        pair = [(rng.randrange(256), rng.randrange(256)) for _ in "ab"]
        if terrain.route(*pair):
            pairs.append(pair)
    return free, True, pairs


def corridors(seed, loops):
    """A maze of 512x512 by depth-first digging. `loops` is the chance of each further opening."""
    rng, free, trail = random.Random(seed), [[0] * 512 for _ in range(512)], [(1, 1)]
    free[1][1] = 1
    while trail:
        r, c = trail[-1]
        around = [(r + 2, c), (r - 2, c), (r, c + 2), (r, c - 2)]
        ahead = [(y, x) for y, x in around if 0 < y < 512 and 0 < x < 512]
        new = [(y, x) for y, x in ahead if not free[y][x]]
        y, x = rng.choice(new or ahead)
        if new or rng.random() < loops:
            free[y][x] = free[(r + y) // 2][(c + x) // 2] = 1
        trail.append((y, x)) if new else trail.pop()
    return free


def scattered(seed):
    rng = random.Random(seed)
    return [[int(rng.random() > 0.4) for _ in range(512)] for _ in range(512)]


def with_pairs(free, cuts_corners):
    """Thirty pairs from the map's largest part."""
    graph, rng = networkx.grid_2d_graph(512, 512), random.Random(0)
    graph.remove_nodes_from([(r, c) for r, c in graph if not free[r][c]])
    cells = sorted(max(networkx.connected_components(graph), key=len))
    return free, cuts_corners, [rng.sample(cells, 2) for _ in range(30)]


def tight_maps():
    maps = {"corridors": corridors(1, 0), "corridors with loops": corridors(1, 0.05)}
    for (title, free), cuts_corners in product(
        (maps | {"40% blocks": scattered(1)}).items(), (1, 0)
    ):
        case = with_pairs(free, cuts_corners)
        runs = [measure(name, *case) for name in ("Terrain", "tcod")]
        ours, theirs = (30 * query + set_up for query, set_up, _, _ in runs)
        rule = "cutting corners" if cuts_corners else "no corners"
        figure(f"{title}, {rule} ({ours:.0f} ms)", theirs / ours, "x tcod", at_least=1)


def main():
    print("512x512, 30 queries, with any preparation")
    tight_maps()
    for title, span in (("islands about 20 cells apart", 20), ("islets about 6 cells apart", 6)):
        took = race(f"256x256 seas, 23% land, {title}", [island_sea(n, span) for n in range(3)])
        slow, fast = took["python-pathfinding"], took["Terrain"]
        figure("the default, against python-pathfinding", slow / fast, "x", at_least=15)
        figure("the default, against tcod", took["tcod"] / fast, "x", at_least=1)
        figure(
            "plain A*, against python-pathfinding", slow / took["Terrain, astar"], "x", at_least=3
        )
    for name in movingai.MAPS if SHARED.is_dir() else ():
        free = [
            [int(tile not in movingai.BLOCKED) for tile in row] for row in movingai.rows_of(name)
        ]
        cases = movingai.scenarios(name)
        race(
            f"Moving AI: {name}",
            [(free, False, [case[:2] for case in cases[5 :: len(cases) // 10]])],
        )
