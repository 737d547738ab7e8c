"""The cat's steps beside the nearest-frontier baseline, which is written out here."""

import random

from benchmarks.report import figure, seconds
from mazework import open_session
from support import naive
from support.levels import SHARED

SIZE = 20


def baseline(rows):
    """Walks to the nearest known cell that has food or would show an unseen cell: among equals
    food first, then the one that shows most. When none is left, goes to the exit."""
    tiles = naive.tiles_of(rows)
    ways = {cell: [*naive.cat_moves(tiles, cell).values()] for cell in tiles if tiles[cell] != "#"}
    [here], food = naive.where(tiles, "S"), set(naive.where(tiles, "+"))
    seen = {cell for cell in tiles if {0, SIZE - 1} & set(cell)} | {here, *ways[here]}
    steps = 0

    def appeal(cell):
        return cell in food, sum(other not in seen for other in ways[cell])

    def way_to(is_goal):
        paths, layer = {here: []}, [here]
        while layer and not any(map(is_goal, layer)):
            reached = []
            for cell in layer:
                for other in ways[cell]:
                    if other in seen and other in ways and other not in paths:
                        paths[other] = [*paths[cell], other]
                        reached.append(other)
            layer = reached
        return layer and paths[max(filter(is_goal, layer), key=appeal)]

    while True:
        for cell in way_to(lambda c: any(appeal(c))) or way_to(lambda c: tiles[c] == "E"):
            here, steps = cell, steps + 1
            seen.update(ways[here])
            food.discard(here)
            if tiles[here] == "E" and not food:
                return steps


def corridors(rng):
    trail = [(1, 1)]
    floor = set(trail)
    while trail:
        row, col = trail[-1]
        ahead = [(row + 2 * r, col + 2 * c) for r, c in naive.STRAIGHT.values()]
        if ahead := [
            cell for cell in ahead if min(cell) > 0 and max(cell) < 18 and cell not in floor
        ]:
            trail.append(rng.choice(ahead))
            floor |= {trail[-1], ((row + trail[-1][0]) // 2, (col + trail[-1][1]) // 2)}
        else:
            trail.pop()
    return floor | {(rng.randint(1, 17), rng.randint(1, 17)) for _ in range(12)}


def maze(kind, seed):
    """Another of the reference mazes' kinds, with 3 to 12 bites and up to six teleport pairs."""
    rng = random.Random(f"{kind} {seed}")
    inner = [(row, col) for row in range(1, SIZE - 1) for col in range(1, SIZE - 1)]
    while True:
        walls = {"rubble": 0.3, "hall": 0.08}.get(kind)
        floor = {cell for cell in inner if rng.random() > walls} if walls else corridors(rng)
        things = "SE" + "+" * rng.randint(3, 12) + "abcdef"[: rng.randint(0, 6)] * 2
        tiles = dict.fromkeys(floor, "_")
        tiles.update(zip(rng.sample(sorted(floor), len(things)), things, strict=True))
        rows = ["".join(tiles.get((r, c), "#") for c in range(SIZE)) for r in range(SIZE)]
        if naive.cat_can_win(naive.tiles_of(rows)):
            return rows


def compare(name, mazes):
    sessions = [open_session("\n".join(rows)) for rows in mazes]
    slowest = max(seconds(session.solve) for session in sessions)
    assert all(session.view.status == "won" for session in sessions)
    ours, theirs = sum(session.view.steps for session in sessions), sum(map(baseline, mazes))
    means = f"{ours / len(mazes):.1f} steps against {theirs / len(mazes):.1f}"
    figure(f"{name}: {means}", ours / theirs, "x", at_most=0.95)
    figure("    most steps", max(session.view.steps for session in sessions), at_most=1500)
    figure("    slowest maze", slowest, "s", at_most=1)


def main():
    if SHARED.is_dir():
        files = sorted((SHARED / "cat").glob("*.txt"))
        compare("the 60 reference mazes", [file.read_text().split() for file in files])
    kinds = ("rubble", "hall", "corridors")
    compare("240 others", [maze(kind, seed) for kind in kinds for seed in range(80)])
