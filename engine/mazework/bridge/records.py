"""Operations on a saved play. They need no session, so they still work after its screen is left."""

from dataclasses import replace
from functools import lru_cache
from itertools import islice
from typing import TypedDict

from mazework.analysis import review as reviewing
from mazework.common.cells import Cell
from mazework.core.session import Session
from mazework.core.view_json import GameName, ViewJson, view_json
from mazework.games import open_session, read_stored_level, resume_session

_MOVES_AT_A_TIME = 25


class ReviewJson(TypedDict):
    par: int | None
    par_cost: int | None
    stars: int
    whole_map: ViewJson
    path: list[Cell]
    best: int | None  # The fewest steps, or the least cost, for one who sees the whole map.
    best_path: list[Cell]  # Where `best` is not known, the agent's.


class PlaySummary(TypedDict):
    game: GameName
    title: str
    steps: int
    is_over: bool
    is_won: bool


@lru_cache(maxsize=4)
def _agent_on(level: str) -> Session:
    return open_session(read_stored_level(level))


def advance_agent(level: str) -> bool:
    """Works a little further towards par, so that no play waits for the whole. True once done."""
    return len([*islice(_agent_on(level).solving(), _MOVES_AT_A_TIME)]) < _MOVES_AT_A_TIME


def par(level: str) -> int | None:
    agent = _agent_on(level)
    return reviewing.review(agent, agent=agent).par


def review(record: str) -> ReviewJson | None:
    """The whole map, both paths through it, and the stars. Nothing while they are secret."""
    session = resume_session(record)
    view = session.view
    game = session.game
    if view.status == "playing" or (view.status == "lost" and not game.is_loss_revealing):
        return None
    par, stars, agent_path, par_cost = reviewing.review(
        session, agent=_agent_on(str(session.level))
    )
    opening = game.reveal(session.level)
    best = game.best_route(opening) if par else None
    whole_map = replace(
        game.at_step(opening, view.steps),
        position=view.position,
        status=view.status,
        steps=view.steps,
        cost=view.cost,
    )
    return {
        "par": par,
        "par_cost": par_cost,
        "stars": stars,
        "whole_map": view_json(game, whole_map),
        "path": session.path or [],
        "best": best.measure if best else None,
        "best_path": best.cells if best else agent_path or [],
    }


def summary(record: str) -> PlaySummary:
    session = resume_session(record)
    return {
        "game": GameName(session.game.name),
        "title": session.level.title,  # Not translated, since the page stores it.
        "steps": session.view.steps,
        "is_over": session.view.status != "playing",
        "is_won": session.view.status == "won",
    }
