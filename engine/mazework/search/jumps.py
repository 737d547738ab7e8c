"""Jump-point search (Harabor and Grastien, 2011): A* with fewer, further successors.

Across open ground, many cheapest routes differ only in the order of their steps. It is enough to
try the one that takes its diagonal steps first. Such a route turns only at a *jump point*: a cell
beside the end of an obstacle, or a cell on a diagonal from which a straight run reaches one.

So the successors of a cell are not its eight neighbours. They are the next jump point in each
direction that is worth trying, however far off. Cells are indices into a `FlatGrid`, and a
direction is `(down, across)`, each -1, 0 or 1.
"""

from heapq import heappop, heappush

from mazework.search.flatgrid import FlatGrid
from mazework.search.runs import STOP, Stops

Direction = tuple[int, int]
_ALL_DIRECTIONS = [(down, across) for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across]
NONE = 0  # "No jump point". Index 0 is a corner of the outer wall, so it is never a real answer.


class Jumps:
    def __init__(self, grid: FlatGrid, cuts_corners: bool, costs: tuple[float, float]) -> None:
        self.walls, self.stride = grid.walls, grid.stride
        self.cuts_corners = cuts_corners
        self.straight_cost, self.diagonal_cost = costs
        self.stops = Stops(grid, cuts_corners)

    def route(self, start: int, goal: int) -> list[int] | None:
        """The jump points of a cheapest route. This is A*, with the octile distance."""
        stride, straight = self.stride, self.straight_cost
        extra_for_diagonal = self.diagonal_cost - straight
        goal_row, goal_col = divmod(goal, stride)
        cost: dict[int, float] = {start: 0}
        parents: dict[int, int | None] = {}  # Of the closed cells.
        queue: list[tuple[float, float, int, int | None]] = [(0, 0, start, None)]
        while queue:
            _, _, here, parent = heappop(queue)
            if here in parents:
                continue
            parents[here] = parent
            if here == goal:
                return _path_to(goal, parents)
            so_far = cost[here]
            for there, jump_cost in self.successors(here, parent, goal):
                total = so_far + jump_cost
                if there not in cost or total < cost[there]:
                    cost[there] = total
                    far, near = abs(there // stride - goal_row), abs(there % stride - goal_col)
                    if far < near:
                        far, near = near, far
                    estimate = straight * far + extra_for_diagonal * near
                    heappush(queue, (total + estimate, estimate, there, here))
        return None

    def successors(self, here: int, parent: int | None, goal: int) -> list[tuple[int, float]]:
        """The jump points that follow `here`, which was reached from `parent`, with their costs."""
        stride = self.stride
        found = []
        for down, across in _ALL_DIRECTIONS if parent is None else self._onward(here, parent):
            if down and across:
                if there := self._jump_diagonally(here, down, across, goal):
                    steps = (there - here) // (down * stride + across)
                    found.append((there, steps * self.diagonal_cost))
            elif across:
                if there := self._jump_along_row(here, across, goal):
                    found.append((there, abs(there - here) * self.straight_cost))
            elif there := self._jump_along_column(here, down, goal):
                found.append((there, abs(there - here) // stride * self.straight_cost))
        return found

    def _onward(self, here: int, parent: int) -> list[Direction]:
        """The directions worth trying: straight on, and round any obstacle just passed.

        Every other neighbour can be reached from the parent as cheaply without coming here.
        """
        walls, stride = self.walls, self.stride
        rows, cols = here // stride - parent // stride, here % stride - parent % stride
        down, across = (rows > 0) - (rows < 0), (cols > 0) - (cols < 0)
        directions = [(down, across)]
        if down and across:
            directions += (down, 0), (0, across)
            if self.cuts_corners and walls[here - across]:
                directions.append((down, -across))
            if self.cuts_corners and walls[here - down * stride]:
                directions.append((-down, across))
            return directions
        for side_down, side_across in ((across, down), (-across, -down)):  # Left, and right.
            beside = here + side_down * stride + side_across
            forward_and_aside = (down + side_down, across + side_across)
            if self.cuts_corners:
                if walls[beside]:
                    directions.append(forward_and_aside)
            elif walls[beside - down * stride - across] and not walls[beside]:
                directions += (side_down, side_across), forward_and_aside
        return directions

    def _jump_along_row(self, here: int, across: int, goal: int) -> int:
        """Where a run east or west ends: at the goal, at a jump point, or (NONE) at an obstacle."""
        if across > 0:
            end = self.stops.east.find(STOP, here + 1)
            if here < goal <= end:
                return goal
        else:
            end = self.stops.west.rfind(STOP, 0, here)
            if end <= goal < here:
                return goal
        return NONE if self.walls[end] else end

    def _jump_along_column(self, here: int, down: int, goal: int) -> int:
        """The same, south or north. These stops are indexed column by column."""
        stride, stops = self.stride, self.stops
        col = here % stride
        start = col * stops.height + here // stride
        stop = stops.south.find(STOP, start + 1) if down > 0 else stops.north.rfind(STOP, 0, start)
        end = here + (stop - start) * stride
        if goal % stride == col and (here < goal <= end or end <= goal < here):
            return goal
        return NONE if self.walls[end] else end

    def _jump_diagonally(self, here: int, down: int, across: int, goal: int) -> int:
        """Steps along a diagonal to the first cell from which a route might turn."""
        walls, cuts_corners = self.walls, self.cuts_corners
        vertical = down * self.stride
        while True:
            if not cuts_corners and (walls[here + vertical] or walls[here + across]):
                return NONE
            here += vertical + across
            if walls[here]:
                return NONE
            has_passed_corner = cuts_corners and (
                (walls[here - across] and not walls[here - across + vertical])
                or (walls[here - vertical] and not walls[here - vertical + across])
            )
            if (
                here == goal
                or has_passed_corner
                or self._jump_along_row(here, across, goal)
                or self._jump_along_column(here, down, goal)
            ):
                return here


def _path_to(cell: int, parents: dict[int, int | None]) -> list[int]:
    path = [cell]
    while (parent := parents[path[-1]]) is not None:
        path.append(parent)
    return path[::-1]
