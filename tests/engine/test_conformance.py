from mazework.games import GAMES
from support.conformance import Conformance
from support.levels import random_level


class Bundled(Conformance):
    def level(self, seed):
        return random_level(self.game.name, seed)


class TestCat(Bundled):
    game = GAMES["cat"]


class TestRedbeard(Bundled):
    game = GAMES["redbeard"]


class TestEcco(Bundled):
    game = GAMES["ecco"]


def test_no_game_is_left_out():
    assert {suite.game.name for suite in Bundled.__subclasses__()} == set(GAMES)
