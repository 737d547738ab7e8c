"""Whether a well-formed level is fit to be played."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mazework.analysis import messages
from mazework.common.cells import Cell
from mazework.common.message import Message
from mazework.core.game import AnyGame
from mazework.core.session import Session
from mazework.level import Level


class Finding(NamedTuple):
    ok: bool
    message: Message
    cell: Cell | None = None
    warnings: Sequence[Message] = ()


def check(game: AnyGame, level: Level) -> Finding:
    return next(filter(None, check_in_steps(game, level)))


def check_in_steps(game: AnyGame, level: Level) -> Iterator[Finding | None]:
    """Yields None after each of the agent's moves, so that a caller can pause. Then the finding."""
    reason, cell, warnings = game.find_obstacles(game.build(level))
    if reason:
        yield Finding(False, reason, cell, warnings)
        return
    session = Session(game, level)
    yield from session.solving()
    yield _finding(session, warnings)


def _finding(session: Session, warnings: Sequence[Message]) -> Finding:
    view = session.view
    if view.status != "won":
        message = messages.AGENT_LOSES(steps=view.steps, ending=view.reason)
    elif session.path is None:
        message = messages.AGENT_WINS_WITHOUT_PATH(steps=view.steps, move=session.last_move)
    else:
        message = messages.AGENT_WINS(steps=view.steps)
    return Finding(view.status == "won", message, None, warnings)
