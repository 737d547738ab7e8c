from grid import Grid


class TreasureHunt:
    """One game. Its `state` is "STARTED", "WON" or "OVER"."""

    def __init__(self, grid_path, sonars, so_range):
        """Keep these three as attributes, and make `grid` and `state`. `sonars` may be 0."""
        self.grid_path, self.sonars, self.so_range = grid_path, sonars, so_range
        self.grid, self.state, self._is_found = Grid(grid_path), "STARTED", False

    def process_command(self, command):
        """Carry out one command. Then set the state, and return it.

        GO N, GO NE and so on move the boat. Sailing onto the treasure wins.
        SONAR uses one up, and finds the treasure if that is within range. A miss with the last one
        loses, unless an earlier one hit. With none left, it does nothing.
        PLOT does nothing until a sonar has hit. Then it prints the plotted map, and nothing else,
        and wins. If there is no route, it loses.
        QUIT loses.
        """
        grid = self.grid
        if self.state != "STARTED":
            return self.state
        if command.startswith("GO "):
            grid.move(command.removeprefix("GO "))
            if grid.boat == grid.treasure:
                self.state = "WON"
        elif command == "SONAR" and self.sonars > 0:
            self.sonars -= 1
            self._is_found |= grid.get_treasure(self.so_range) is not None
            if self.sonars == 0 and not self._is_found:
                self.state = "OVER"
        elif command == "PLOT" and self._is_found:
            print(grid.plot_path(grid.boat, grid.treasure))
            self.state = "WON" if grid.retrace_path(grid.boat, grid.treasure) else "OVER"
        elif command == "QUIT":
            self.state = "OVER"
        return self.state
