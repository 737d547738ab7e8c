# You will need to import Grid from grid.


class TreasureHunt:
    """One game. Its `state` is "STARTED", "WON" or "OVER"."""

    def __init__(self, grid_path, sonars, so_range):
        """Keep these three as attributes, and make `grid` and `state`. `sonars` may be 0."""
        # TODO

    def process_command(self, command):
        """Carry out one command. Then set the state, and return it.

        GO N, GO NE and so on move the boat. Sailing onto the treasure wins.
        SONAR uses one up, and finds the treasure if that is within range. A miss with the last one
        loses, unless an earlier one hit. With none left, it does nothing.
        PLOT does nothing until a sonar has hit. Then it prints the plotted map, and nothing else,
        and wins. If there is no route, it loses.
        QUIT loses.
        """
        # TODO
