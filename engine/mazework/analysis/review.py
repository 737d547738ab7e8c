"""A finished play, set beside the agent's."""

from typing import NamedTuple

from mazework.common.cells import Cell
from mazework.core.session import Session

TWO_STARS = 1.5  # Times par.


class Review(NamedTuple):
    par: int | None  # The agent's steps. None if it lost, or if the answer is that there is no way.
    stars: int
    agent_path: list[Cell] | None


def review(session: Session) -> Review:
    """The agent sees only what a player sees, so its steps are a par that a player can meet."""
    agent = Session(session.game, session.level)
    par = agent.view.steps if agent.solve().status == "won" and agent.path else None
    steps = session.view.steps
    stars = 3 if par is None or steps <= par else 2 if steps <= TWO_STARS * par else 1
    return Review(par, stars if session.view.status == "won" else 0, agent.path)
