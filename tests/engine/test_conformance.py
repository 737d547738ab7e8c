from mazework.games import GAMES
from support.conformance import Conformance
from support.levels import random_level


class Bundled(Conformance):
    def level(self, seed):
        return random_level(self.name, seed)


class TestCat(Bundled):
    name = "cat"


class TestRedbeard(Bundled):
    name = "redbeard"


class TestEcco(Bundled):
    name = "ecco"


class TestTide(Bundled):
    name = "tide"


def test_no_game_is_left_out():
    assert {suite.name for suite in Bundled.__subclasses__()} == set(GAMES)
