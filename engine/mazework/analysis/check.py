"""Whether a well-formed level is fit to be played."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mazework.common.cells import Cell
from mazework.common.text import count
from mazework.core.game import AnyGame
from mazework.core.session import Session
from mazework.level import Level


class Finding(NamedTuple):
    ok: bool
    message: str
    cell: Cell | None = None
    warnings: Sequence[str] = ()


def check(game: AnyGame, level: Level) -> Finding:
    return next(filter(None, checking(game, level)))


def checking(game: AnyGame, level: Level) -> Iterator[Finding | None]:
    """None after each of the agent's moves, since a big level takes long, and then the finding."""
    obstacle, cell, warnings = game.find_obstacles(game.build(level))
    if obstacle:
        yield Finding(False, obstacle, cell, warnings)
        return
    session = Session(game, level)
    yield from session.solving()
    yield _finding(session, warnings)


def _finding(session: Session, warnings: Sequence[str]) -> Finding:
    view = session.view
    steps = count(view.steps, "step")
    if view.status != "won":
        return Finding(False, f"the agent loses after {steps}. {view.reason}", None, warnings)
    how = f", by {session.last_move}: there is no safe path" if session.path is None else ""
    return Finding(True, f"the agent wins in {steps}{how}", None, warnings)
