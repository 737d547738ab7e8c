"""What the page knows before Python is up: each level's text and opening view."""

from collections.abc import Mapping
from importlib.resources import files

from mazework.bridge.frames import Json, view_json
from mazework.games import GAMES, open_session
from mazework.level import Level

# Scenes for the home page, each some moves into a play. They spoil no real level.
_POSTERS = {
    """
    ###########
    #S__#+__#_#
    #_#_#_#_a_#
    #_#___#_#+#
    #a#_#+__#_#
    #___#_#__E#
    ###########
    """: "S S S S E E N N E E N N E E S S",
    """
    range: 30
    ........++.
    .++......+.
    B++........
    .......T...
    .....++....
    ++..+++...+
    ++...+...++
    """: "SE E E NE E SONAR",
    """
    ...........
    ~~~~~~~t~Y~
    e~~~~~#~~~~
    ~~~~~~~~~~~
    ~~S~~#~~~~#
    #~~~###~O##
    ###########
    """: "E E E",
}


def catalogue(levels: Mapping[str, Level]) -> Json:
    return {
        "levels": [_entry(name, level) for name, level in levels.items()],
        "presets": {name: game.presets for name, game in GAMES.items()},
        "exercises": {name: _exercise(name) for name in GAMES},
        "posters": [_poster(text, moves) for text, moves in _POSTERS.items()],
    }


def _entry(name: str, level: Level) -> Json:
    session = open_session(level)
    return {
        "id": name,
        "title": level.title or name.rpartition("/")[2],
        "note": level.note,
        "text": str(level),
        "view": view_json(session.game, session.view),
    }


def _exercise(game: str) -> Json:
    starter = files(f"mazework.games.{game}").joinpath("starter.py").read_text(encoding="utf-8")
    return {"starter": starter, "reference": GAMES[game].exercise.reference}


def _poster(text: str, moves: str) -> Json:
    session = open_session(text)
    for move in moves.split():
        session.play(move)
    return view_json(session.game, session.view)
