"""Whether a well-formed level is fit to be played."""

from collections.abc import Sequence
from typing import NamedTuple

from mazework.errors import count
from mazework.game import AnyGame
from mazework.grid import Cell
from mazework.level import Level
from mazework.session import Session


class Finding(NamedTuple):
    ok: bool
    message: str
    cell: Cell | None = None
    warnings: Sequence[str] = ()


def check(game: AnyGame, level: Level) -> Finding:
    obstacle, cell, warnings = game.survey(game.build(level))
    if obstacle:
        return Finding(False, obstacle, cell, warnings)
    session = Session(game, level)
    view = session.solve()
    steps = count(view.steps, "step")
    if view.status != "won":
        return Finding(False, f"the agent loses after {steps}. {view.reason}", None, warnings)
    how = f", by {session.last_move}: there is no safe path" if session.path is None else ""
    return Finding(True, f"the agent wins in {steps}{how}", None, warnings)
