"""A game that is defined outside the engine, and registered, passes the conformance suite."""

import importlib
import sys
from dataclasses import fields

import pytest

from mazework import games, generate_level
from mazework.core.exercise import Exercise
from mazework.core.game import Game
from support.conformance import Conformance
from support.levels import ROOT


@pytest.fixture(autouse=True)
def slide(monkeypatch):
    monkeypatch.setattr(games, "__path__", [*games.__path__, str(ROOT / "tests" / "sample_game")])
    game = importlib.import_module("mazework.games.slide").GAME
    monkeypatch.setitem(games.GAMES, game.name, game)
    yield game
    del sys.modules["mazework.games.slide"]


class TestSlide(Conformance):
    name = "slide"

    def level(self, seed):
        return str(generate_level("slide", f"{seed}"))


def test_the_suite_uses_every_member_of_a_game(monkeypatch):
    used = set()

    def noting(self, name):
        used.add((type(self), name))
        return object.__getattribute__(self, name)

    for kind in (Game, Exercise):
        monkeypatch.setattr(kind, "__getattribute__", noting)
    for name in filter(lambda name: name.startswith("test_"), dir(TestSlide)):
        getattr(TestSlide(), name)()
    members = {(kind, field.name) for kind in (Game, Exercise) for field in fields(kind)}
    assert members - used == set()
