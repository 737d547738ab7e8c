"""A* on a flat grid, written for speed. bestfirst.py has the same loop, written to be read."""

from collections.abc import Sequence
from heapq import heappop, heappush
from math import inf

from mazework.search.flatgrid import FlatGrid

# How far a step goes, its cost, and the two cells beside it that must be free (0 for none).
Step = tuple[int, float, int, int]


def flat_a_star(
    grid: FlatGrid,
    steps: Sequence[Step],
    weights: Sequence[float],
    ends: tuple[int, int],
    rates: tuple[float, float],
) -> list[int] | None:
    """A cheapest route. `weights` multiply the cost of entering each cell. `rates` multiply the
    longer and the shorter distance to the goal, to make the estimate."""
    start, goal = ends
    walls, stride = grid.walls, grid.stride
    major, minor = rates
    goal_row, goal_col = divmod(goal, stride)
    number = type(major + minor)  # int * int and float * float are faster than a mixture.
    rows_off = [number(abs(row - goal_row)) for row in range(grid.height + 2)]
    cols_off = [number(abs(col - goal_col)) for col in range(stride)]
    closed = bytearray(walls)
    cost = [inf] * len(walls)
    cost[start] = 0
    parent: dict[int, int] = {}
    queue: list[tuple[float, float, int]] = [(0, 0, start)]
    while queue:
        here = heappop(queue)[2]
        if closed[here]:
            continue
        if here == goal:
            path = [goal]
            while path[-1] != start:
                path.append(parent[path[-1]])
            return path[::-1]
        closed[here] = 1
        so_far = cost[here]
        for offset, step_cost, side, other_side in steps:
            there = here + offset
            if closed[there] or (total := so_far + step_cost * weights[there]) >= cost[there]:
                continue
            if side and (walls[here + side] or walls[here + other_side]):
                continue
            cost[there] = total
            parent[there] = here
            down, across = rows_off[there // stride], cols_off[there % stride]
            left = major * down + minor * across if down > across else major * across + minor * down
            heappush(queue, (total + left, left, there))
    return None
