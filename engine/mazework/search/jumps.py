"""Jump-point search (Harabor and Grastien, 2011), as a choice of neighbours for A*.

Across open ground many cheapest routes differ only in the order of their steps. Trying just those
that take their diagonals first, a route need only turn beside the end of an obstacle. So the
neighbours of a cell are the next such places in each useful direction, however far off.

Where a straight run must stop is worked out once for the whole map, by shifting it as one big
integer. A run is then a single `bytes.find`.
"""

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
        self.east, self.west = _stops(grid.walls, grid.stride, cuts_corners)
        self.south, self.north = _stops(turned, grid.height + 2, cuts_corners)

    def from_spot(self, spot: int, parent: int | None, goal: int) -> list[tuple[int, float]]:
        """The jump points that follow `spot`, reached from `parent`, each with its cost."""
        walls, stride, tall = self.grid.walls, self.grid.stride, self.grid.height + 2
        east, west, south, north = self.east, self.west, self.south, self.north
        straight, diagonal = self.costs
        cuts_corners = self.cuts_corners
        row, col = divmod(spot, stride)
        goal_row, goal_col = divmod(goal, stride)
        turned_goal = goal_col * tall + goal_row
        found: list[tuple[int, float]] = []

        for down, across in _EVERY_WAY if parent is None else self._ways_on(spot, parent):
            here, turned, rise = spot, col * tall + row, down * stride
            is_diagonal = down and across
            steps = 0
            while True:
                if is_diagonal:
                    if not cuts_corners and (walls[here + rise] or walls[here + across]):
                        break
                    here, turned, steps = (
                        here + rise + across,
                        turned + across * tall + down,
                        steps + 1,
                    )
                    if walls[here]:
                        break
                    if here == goal or (
                        cuts_corners
                        and (
                            (walls[here - across] and not walls[here - across + rise])
                            or (walls[here - rise] and not walls[here - rise + across])
                        )
                    ):
                        found.append((here, steps * diagonal))
                        break
                # A straight run: the whole jump, or a look to each side of a diagonal one.
                run = 0
                if across:
                    end = (
                        east.find(BLOCKED, here + 1) if across > 0 else west.rfind(BLOCKED, 0, here)
                    )
                    if here < goal <= end or end <= goal < here:
                        end = goal
                    run = 0 if walls[end] else (end - here) * across
                if down and not run:
                    end = (
                        south.find(BLOCKED, turned + 1)
                        if down > 0
                        else north.rfind(BLOCKED, 0, turned)
                    )
                    if turned < turned_goal <= end or end <= turned_goal < turned:
                        end = turned_goal
                    run = 0 if walls[here + (end - turned) * stride] else (end - turned) * down
                if run and is_diagonal:
                    found.append((here, steps * diagonal))
                elif run:
                    found.append((here + run * (rise + across), run * straight))
                if run or not is_diagonal:
                    break
        return found

    def _ways_on(self, spot: int, parent: int) -> list[tuple[int, int]]:
        """Straight on, and round any obstacle that has just been passed."""
        walls, stride = self.grid.walls, self.grid.stride
        rows, cols = spot // stride - parent // stride, spot % stride - parent % stride
        down, across = (rows > 0) - (rows < 0), (cols > 0) - (cols < 0)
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
