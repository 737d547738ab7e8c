"""How good a finished play is: beside the agent's, and beside an earlier win."""

from collections.abc import Callable
from typing import NamedTuple, NotRequired, TypedDict

from mazework.common.cells import Cell
from mazework.core.session import Session

TWO_STARS = 1.5  # Times par.


class Review(NamedTuple):
    par: int | None  # The agent's steps. None if it lost, or if the answer is that there is no way.
    stars: int
    agent_path: list[Cell] | None
    par_cost: int | None  # The agent's cost, on a level where stars go by that.


def review(
    session: Session, gives_up: Callable[[], bool] = lambda: False, agent: Session | None = None
) -> Review:
    """The agent sees only what a player sees, so its steps are a par that a player can meet.

    `gives_up` is asked after each of the agent's moves. If it says yes, there is no par.
    `agent` is its play of the level, if that has been begun.
    """
    agent = agent or Session(session.game, session.level)
    for _ in agent.solving():
        if gives_up():
            break
    par = agent.view.steps if agent.view.status == "won" and agent.path else None
    view = session.view
    par_cost = agent.view.cost if par and session.game.is_scored_by_cost(view) else None
    taken, target = (view.cost, par_cost) if par_cost else (view.steps, par)
    if target is None or taken <= target:
        stars = 3
    elif taken <= TWO_STARS * target:
        stars = 2
    else:
        stars = 1
    return Review(par, stars if view.status == "won" else 0, agent.path, par_cost)


class Win(TypedDict):
    stars: int
    steps: int
    cost: NotRequired[float]  # Only on a level where stars go by cost.
    assisted: bool
    retry: bool


def is_better_win(win: Win, best: Win) -> bool:
    """Without help is better; then more stars, a first try, a lower cost and fewer steps."""
    has_costs = win.get("cost") and best.get("cost")

    def rank(each: Win) -> tuple[float, ...]:
        cost = each["cost"] if has_costs else 0
        return each["assisted"], -each["stars"], each["retry"], cost, each["steps"]

    return rank(win) < rank(best)
