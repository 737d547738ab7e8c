"""What the page knows before Python is up: the games, and each level's text and opening view."""

from collections.abc import Mapping, Sequence
from importlib.resources import files
from typing import TypedDict

from mazework.analysis.narration import move_label
from mazework.bridge.play import LevelAbout
from mazework.bridge.views import GameName, ViewJson, view_json
from mazework.common.cells import COMPASS, Cell
from mazework.core.game import AnyGame
from mazework.games import GAMES, open_session
from mazework.judge.verdict import DEFAULT_SECONDS
from mazework.level import Level


class Direction(TypedDict):
    word: str
    label: str
    offset: Cell


class Action(TypedDict):
    word: str
    label: str
    key: str


class Preset(TypedDict):
    name: str
    label: str


class GameInfo(TypedDict):
    name: GameName
    title: str
    directions: list[Direction]
    actions: list[Action]
    presets: list[Preset]
    starter: str
    reference: Sequence[tuple[str, str]]
    home_scene: ViewJson


class LevelEntry(LevelAbout):
    id: str
    view: ViewJson


class Catalogue(TypedDict):
    games: list[GameInfo]
    levels: list[LevelEntry]
    run_seconds: float


def catalogue(levels: Mapping[str, Level]) -> Catalogue:
    return {
        "games": [_game_info(game) for game in GAMES.values()],
        "levels": [_level_entry(name, level) for name, level in levels.items()],
        "run_seconds": DEFAULT_SECONDS,
    }


def _game_info(game: AnyGame) -> GameInfo:
    home_scene = open_session(game.home_scene.level)
    for move in game.home_scene.moves.split():
        home_scene.play(move)
    starter = files(f"mazework.games.{game.name}").joinpath("starter.py")
    return {
        "name": GameName(game.name),
        "title": game.title,
        "directions": [
            {"word": word, "label": move_label(game, word), "offset": COMPASS[word]}
            for word in game.directions
        ],
        "actions": [
            {"word": word, "label": label, "key": key} for word, label, key in game.actions
        ],
        "presets": [
            {"name": name, "label": game.preset_labels.get(name, name)} for name in game.presets
        ],
        "starter": starter.read_text(encoding="utf-8"),
        "reference": game.exercise.reference,
        "home_scene": view_json(game, home_scene.view),
    }


def _level_entry(name: str, level: Level) -> LevelEntry:
    session = open_session(level)
    return {
        "id": name,
        "title": level.title or name.rpartition("/")[2],
        "note": level.note,
        "text": str(level),
        "view": view_json(session.game, session.view),
    }
