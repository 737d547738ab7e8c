"""Views as the page is sent them. In the page's types, each class here has a type of its own."""

from dataclasses import fields, replace
from typing import Any, TypedDict

from mazework.common.problem import State
from mazework.core.game import AnyGame, View
from mazework.level import Level
from mazework.search.problem import LevelProblem, cell_of


class LevelAbout(TypedDict):
    title: str
    note: str
    text: str


class GameName(str):
    """One of the keys of GAMES."""


class ViewJson(dict[str, Any]):
    """Every field of a view, with its game's name, its legal moves, and its reason's code."""


class ViewChanges(dict[str, Any]):
    """Only those that differ from the last view that was sent."""


def view_json(game: AnyGame, view: View) -> ViewJson:
    return ViewJson(view_changes(game, view, None))


def state_view(game: AnyGame, level: Level, problem: LevelProblem, state: State) -> ViewJson:
    """The whole map as it stands in one of a problem's states."""
    whole = game.reveal(replace(level, rows=problem.rows_at(state)))
    whole = game.at_step(whole, problem.step_at(state))
    return view_json(game, replace(whole, position=cell_of(state)))


def view_changes(game: AnyGame, view: View, sent: View | None) -> ViewChanges:
    # A view shares what a move left alone with the one before, so identity is a quick test.
    changed = {
        field.name: getattr(view, field.name)
        for field in fields(view)
        if sent is None or getattr(view, field.name) is not getattr(sent, field.name)
    }
    return ViewChanges(changed, game=game.name, legal=game.legal_moves(view), **view.reason.json())
