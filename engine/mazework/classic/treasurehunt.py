"""The game, a command at a time."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from mazework.classic.grid import Grid
from mazework.common.cells import Cell
from mazework.common.errors import IllegalMove
from mazework.games.redbeard import GAME
from mazework.games.redbeard.view import PLOT
from mazework.games.redbeard.world import Sea
from mazework.level.commands import read_move

_STATES = {"playing": "STARTED", "won": "WON", "lost": "OVER"}


class TreasureHunt:
    def __init__(self, grid_path: str | Path, sonars: int, so_range: int) -> None:
        if sonars < 0 or so_range < 0:
            raise ValueError(f"sonars and so_range cannot be negative: {sonars}, {so_range}")
        self.grid_path = grid_path
        self.sonars = sonars
        self.so_range = so_range
        self.grid = Grid(grid_path)
        self.state = _STATES["playing"]
        self._found: Cell | None = None

    def process_command(self, command: str) -> str:
        """Takes `GO <point>`, `SONAR`, `PLOT` or `QUIT`. One that the rules refuse does nothing."""
        move = read_move(command, GAME.moves)
        if self.state == _STATES["playing"]:
            with suppress(IllegalMove):
                self._play(move)
        return self.state

    def _play(self, move: str) -> None:
        # The attributes are the truth, since code for the assignment may set them.
        grid = self.grid
        sea = Sea(grid.rows(), grid.boat.cell, grid.treasure.cell, self.sonars, self.so_range, None)
        view = GAME.play(sea, replace(GAME.start(sea), treasure=self._found), move)
        if move == PLOT:
            print(grid.plot_path(grid.boat, grid.treasure))
        else:
            grid.boat = grid.node_at(view.position)
        self.sonars, self._found, self.state = view.sonars, view.treasure, _STATES[view.status]
