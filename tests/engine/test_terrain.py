import random
from itertools import pairwise, product

import pytest

from mazework.search import Terrain
from support import movingai, naive
from support.levels import SHIP, needs_shared

COSTS = [(10, 14), (1, 2**0.5), (1, 1), (2, 3), (3, 1), (1, 2), (1, 5), (10, 19), (10, 11)]


def edges_of(tiles, rule, costs):
    def edges(cell):
        for down, across in naive.EIGHT.values():
            sides = [naive.plus(cell, (down, 0)), naive.plus(cell, (0, across))]
            is_clear = all(tiles.get(side) == "." for side in sides)
            is_allowed = rule == "always" or (rule == "no-corners" and is_clear)
            to = naive.plus(cell, (down, across))
            if tiles.get(to) == "." and (is_allowed or not (down and across)):
                yield to, costs[bool(down and across)]

    return edges


@pytest.mark.parametrize("rule", ["always", "no-corners", "never"])
@pytest.mark.parametrize("seed", range(45))
def test_every_algorithm_agrees_with_a_naive_dijkstra(rule, seed):
    rng, costs = random.Random(seed), COSTS[seed % len(COSTS)]
    width, tiles = rng.randint(1, 13), "." * 8 + "+" * rng.randint(0, 6)
    rows = ["." + "".join(rng.choices(tiles, k=width - 1)) for _ in range(rng.randint(1, 13))]
    terrain, tiles = Terrain(rows, diagonal=rule, costs=costs), naive.tiles_of(rows)
    edges, start = edges_of(tiles, rule, costs), rng.choice(naive.where(tiles, "."))
    cheapest = naive.costs_from(start, edges)
    fewest = naive.costs_from(start, edges_of(tiles, rule, (1, 1)))
    for goal in tiles:
        for algorithm in (None, "jps", "astar", "dijkstra", "bfs", "greedy"):
            route = terrain.route(start, goal, algorithm)
            assert (route is not None) == (goal in cheapest)
            if route is None:
                continue
            assert (route.cells[0], route.cells[-1]) == (start, goal)
            walked = sum(dict(edges(a))[b] for a, b in pairwise(route.cells))
            assert route.cost == pytest.approx(walked)
            if algorithm == "bfs":
                assert len(route.cells) - 1 == fewest[goal]
            elif algorithm != "greedy":
                assert route.cost == pytest.approx(cheapest[goal])


@pytest.mark.parametrize("rule", ["always", "no-corners", "never"])
def test_narrow_corridors_agree_with_a_naive_dijkstra(rule):
    used = 0
    for seed in range(150):
        rng, free = random.Random(seed), {(0, 0)}
        cells = list(product(range(rng.randint(1, 9)), range(rng.randint(1, 9))))
        for r, c in rng.choices(cells, k=400):
            beside = sum(naive.plus((r, c), by) in free for by in naive.STRAIGHT.values())
            blocks = [{(r + y, c), (r, c + x), (r + y, c + x)} for y in (-1, 1) for x in (-1, 1)]
            touches = any(
                free & block == {(r + y, c + x)}
                for block in blocks
                for y, x in product((-1, 1), repeat=2)
            )
            is_wanted = beside == 1 or rng.random() < 0.1 * (seed % 3)
            if (
                is_wanted
                and not any(block <= free for block in blocks)
                and not (touches and seed % 2)
            ):
                free.add((r, c))
        height, width = cells[-1][0] + 1, cells[-1][1] + 1
        rows = ["".join("+."[(r, c) in free] for c in range(width)) for r in range(height)]
        terrain, edges = (
            Terrain(rows, diagonal=rule),
            edges_of(naive.tiles_of(rows), rule, (10, 14)),
        )
        start = rng.choice(sorted(free))
        cheapest = naive.costs_from(start, edges)
        for goal in sorted(free):
            route = terrain.route(start, goal)
            assert (route and route.cost) == cheapest.get(goal)
            if route:
                assert (route.cells[0], route.cells[-1]) == (start, goal)
                assert sum(dict(edges(a))[b] for a, b in pairwise(route.cells)) == route.cost
        used += terrain._corridors is not None
    assert used > 40


def test_the_contracts_example():
    route = Terrain(SHIP.split()).route((0, 0), (2, 3), algorithm="astar")
    assert (route.cells, route.cost) == ([(0, 0), (0, 1), (1, 2), (2, 3)], 38)


@pytest.mark.parametrize("cell", [(-1, 0), (0, -1), (3, 0), (0, 4)])
def test_a_cell_off_the_map_is_an_error(cell):
    for ends in ((cell, (0, 0)), ((0, 0), cell)):
        with pytest.raises(ValueError, match="off the map"):
            Terrain(SHIP.split()).route(*ends)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"rows": []}, "empty"),
        ({"rows": ["..", "."]}, "row 1"),
        ({"rows": ["."], "diagonal": "yes"}, "diagonal"),
        ({"rows": ["."], "costs": (0, 1)}, "costs"),
        ({"rows": ["."], "costs": (1, float("nan"))}, "costs"),
    ],
)
def test_bad_terrain(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        Terrain(**arguments)


@needs_shared
@pytest.mark.parametrize("name", movingai.MAPS)
def test_a_sample_of_the_published_lengths(name):
    terrain, cases = movingai.terrain_of(movingai.rows_of(name)), movingai.scenarios(name)
    for algorithm, sample in ((None, cases[:: len(cases) // 25]), ("astar", cases[50:400:70])):
        for start, goal, length in sample:
            assert terrain.route(start, goal, algorithm).cost == pytest.approx(length, abs=0.01)
