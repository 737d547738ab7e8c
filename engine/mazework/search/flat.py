"""A* with nothing between it and the bytes. `Search` is the same loop, written to be read."""

from collections.abc import Sequence
from heapq import heappop, heappush
from math import inf

from mazework.search.padded import Padded

# How far a step goes, its cost, and the two cells beside it that must be free (0 for none).
Step = tuple[int, float, int, int]


def flat_a_star(
    grid: Padded, steps: Sequence[Step], start: int, goal: int, weights: tuple[float, float]
) -> list[int] | None:
    """The spots of a cheapest route. The estimate weighs the longer and the shorter difference."""
    walls, stride = grid.walls, grid.stride
    major, minor = weights
    goal_row, goal_col = divmod(goal, stride)
    number = type(major + minor)  # Python multiplies like with like the fastest.
    rows_off = [number(abs(row - goal_row)) for row in range(grid.height + 2)]
    cols_off = [number(abs(col - goal_col)) for col in range(stride)]
    shut = bytearray(walls)
    cost = [inf] * len(walls)
    cost[start] = 0
    parent: dict[int, int] = {}
    queue: list[tuple[float, float, int]] = [(0, 0, start)]
    while queue:
        here = heappop(queue)[2]
        if shut[here]:
            continue
        if here == goal:
            path = [goal]
            while path[-1] != start:
                path.append(parent[path[-1]])
            return path[::-1]
        shut[here] = 1
        so_far = cost[here]
        for offset, price, side, other_side in steps:
            there = here + offset
            if shut[there] or (total := so_far + price) >= cost[there]:
                continue
            if side and (walls[here + side] or walls[here + other_side]):
                continue
            cost[there] = total
            parent[there] = here
            down, across = rows_off[there // stride], cols_off[there % stride]
            left = major * down + minor * across if down > across else major * across + minor * down
            heappush(queue, (total + left, left, there))
    return None
