"""Jump-point search (Harabor and Grastien, 2011), as a choice of neighbours for A*.

Across open ground many cheapest routes differ only in the order of their steps. Trying just those
that take their diagonals first, a route need only turn beside the end of an obstacle. So the
neighbours of a cell are the next such places in each useful direction, however far off.

Where a straight run must stop is worked out once for the whole map, by shifting it as one big
integer. A run is then a single `bytes.find`.
"""

from heapq import heappop, heappush

from mazework.search.padded import BLOCKED, Padded

_EVERY_WAY = [(down, across) for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across]


def _stops(walls: bytes, stride: int, cuts_corners: bool) -> tuple[bytes, bytes]:
    """Where a run along a row must stop, going forwards and going backwards."""
    size = len(walls)
    blocked = int.from_bytes(walls, "little")
    everywhere = int.from_bytes(b"\1" * size, "little")
    free = blocked ^ everywhere
    if cuts_corners:  # Stop level with an obstacle's last cell, to turn round it.
        ends = blocked & (free >> 8), blocked & (free << 8)
    else:  # Stop just past it.
        ends = free & (blocked << 8), free & (blocked >> 8)
    forwards, backwards = (
        ((blocked | end << 8 * stride | end >> 8 * stride) & everywhere).to_bytes(size, "little")
        for end in ends
    )
    return forwards, backwards


class Jumps:
    def __init__(self, grid: Padded, cuts_corners: bool, costs: tuple[float, float]) -> None:
        self.grid, self.cuts_corners, self.costs = grid, cuts_corners, costs
        # Columns are searched as the rows of the map turned on its side.
        turned = b"".join(grid.walls[col :: grid.stride] for col in range(grid.stride))
        tall = grid.height + 2
        along, upright = (
            _stops(grid.walls, grid.stride, cuts_corners),
            _stops(turned, tall, cuts_corners),
        )
        # One tuple unpacks faster than ten attributes load.
        self._all = (grid.walls, grid.stride, tall, *along, *upright, *costs, cuts_corners)

    def from_spot(self, spot: int, parent: int | None, goal: int) -> list[tuple[int, float]]:
        """The jump points that follow `spot`, reached from `parent`, each with its cost."""
        walls, stride, tall, east, west, south, north, straight, diagonal, cuts_corners = self._all
        row, col = spot // stride, spot % stride
        turned_goal = goal % stride * tall + goal // stride
        ways = _EVERY_WAY
        if parent is not None:
            rows, cols = row - parent // stride, col - parent % stride
            down, across = (rows > 0) - (rows < 0), (cols > 0) - (cols < 0)
            ways = self._ways_on(spot, down, across)

        found: list[tuple[int, float]] = []
        for down, across in ways:
            here, turned, rise, cost = spot, col * tall + row, down * stride, 0 * diagonal
            while True:
                if down and across:
                    if not cuts_corners and (walls[here + rise] or walls[here + across]):
                        break
                    here += rise + across
                    if walls[here]:
                        break
                    turned += across * tall + down
                    cost += diagonal
                    if here == goal or (
                        cuts_corners
                        and (
                            (walls[here - across] and not walls[here - across + rise])
                            or (walls[here - rise] and not walls[here - rise + across])
                        )
                    ):
                        found.append((here, cost))
                        break
                # A straight run: the whole jump, or a look to each side of a diagonal one.
                if across:
                    if across > 0:
                        end = east.find(BLOCKED, here + 1)
                    else:
                        end = west.rfind(BLOCKED, 0, here)
                    if here < goal <= end or end <= goal < here:
                        end = goal
                    if not walls[end]:
                        found.append(
                            (here, cost) if down else (end, (end - here) * across * straight)
                        )
                        break
                    if not down:
                        break
                if down > 0:
                    end = south.find(BLOCKED, turned + 1)
                else:
                    end = north.rfind(BLOCKED, 0, turned)
                if turned < turned_goal <= end or end <= turned_goal < turned:
                    end = turned_goal
                if not walls[there := here + (end - turned) * stride]:
                    found.append(
                        (here, cost) if across else (there, (end - turned) * down * straight)
                    )
                    break
                if not across:
                    break
        return found

    def route(self, start: int, goal: int) -> list[int] | None:
        """The jump points of a cheapest route: `Search` with A*'s priority, less its overheads."""
        stride, (straight, diagonal), jump = self.grid.stride, self.costs, self.from_spot
        extra = diagonal - straight
        goal_row, goal_col = divmod(goal, stride)
        cost: dict[int, float] = {start: 0}
        parents: dict[int, int | None] = {}
        queue: list[tuple[float, float, int, int | None]] = [(0, 0, start, None)]
        while queue:
            _, _, here, parent = heappop(queue)
            if here in parents:
                continue
            parents[here] = parent
            if here == goal:
                path = [goal]
                while (parent := parents[path[-1]]) is not None:
                    path.append(parent)
                return path[::-1]
            so_far = cost[here]
            for there, price in jump(here, parent, goal):
                total = so_far + price
                if there not in cost or total < cost[there]:
                    cost[there] = total
                    down, across = abs(there // stride - goal_row), abs(there % stride - goal_col)
                    if down < across:
                        down, across = across, down
                    left = straight * down + extra * across
                    heappush(queue, (total + left, left, there, here))
        return None

    def _ways_on(self, spot: int, down: int, across: int) -> list[tuple[int, int]]:
        """Straight on, and round any obstacle that has just been passed."""
        walls, stride = self.grid.walls, self.grid.stride
        ways = [(down, across)]
        if down and across:
            ways += (down, 0), (0, across)
            if self.cuts_corners and walls[spot - across]:
                ways.append((down, -across))
            if self.cuts_corners and walls[spot - down * stride]:
                ways.append((-down, across))
            return ways
        for side_down, side_across in ((across, down), (-across, -down)):
            beside = spot + side_down * stride + side_across
            if self.cuts_corners:
                if walls[beside]:
                    ways.append((down + side_down, across + side_across))
            elif walls[beside - down * stride - across] and not walls[beside]:
                ways += (side_down, side_across), (down + side_down, across + side_across)
        return ways
