"""Operations on a saved play. They need no session, so they still work after its screen is left."""

from dataclasses import replace
from typing import TypedDict

from mazework.analysis import review as reviewing
from mazework.bridge.views import GameName, ViewJson, view_json
from mazework.common.cells import Cell
from mazework.games import resume_session


class Review(TypedDict):
    par: int | None
    par_cost: int | None
    stars: int
    whole_map: ViewJson
    path: list[Cell]
    agent_path: list[Cell]


class Summary(TypedDict):
    game: GameName
    title: str
    steps: int
    is_over: bool


def review(record: str) -> Review | None:
    """The whole map, both paths through it, and the stars. Nothing until the play is over."""
    session = resume_session(record)
    view = session.view
    if view.status == "playing":
        return None
    par, stars, agent_path, par_cost = reviewing.review(session)
    whole_map = replace(
        session.game.reveal(session.level),
        position=view.position,
        status=view.status,
        steps=view.steps,
        cost=view.cost,
    )
    return {
        "par": par,
        "par_cost": par_cost,
        "stars": stars,
        "whole_map": view_json(session.game, whole_map),
        "path": session.path or [],
        "agent_path": agent_path or [],
    }


def summary(record: str) -> Summary:
    session = resume_session(record)
    return {
        "game": GameName(session.game.name),
        "title": session.level.title,
        "steps": session.view.steps,
        "is_over": session.view.status != "playing",
    }
