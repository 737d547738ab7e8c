"""Twins differ only in a secret. Until the rules reveal it, nothing may tell them apart."""

import json
import random

import pytest

from mazework import open_session
from mazework.bridge import Bridge

HALL = "#########\n#S___#{}#\n#_#_a#_a#\n#____#{}#\n#########"
SEA = "sonars: 9\nrange: 14\nB..+....\n...+..{}\n......{}"
TWINS = {
    "more food": (HALL.format("__", "_E"), HALL.format("++", "_E")),
    "another exit": (HALL.format("E_", "+_"), HALL.format("+_", "E_")),
    "another treasure": (SEA.format(".T", ".."), SEA.format("..", ".T")),
}


def is_revealed(view):
    if "treasure" in view:
        return view["position"][1] >= 5
    return view["position"][1] >= 6


@pytest.mark.parametrize("twins", TWINS.values(), ids=TWINS)
@pytest.mark.parametrize("seed", range(10))
def test_twins_give_the_page_the_same_views_hints_and_refusals(twins, seed):
    rng, bridges, view = random.Random(seed), (Bridge(), Bridge()), {}
    moves = open_session(twins[0]).game.own_moves

    def ask(*requests):
        frames = [
            json.loads(b(json.dumps({**r, "session": "one"})))["value"]
            for b, r in zip(bridges, requests, strict=True)
        ]
        view.update(frames[0]["view"])
        # The record and the level's text are for saving. They reach no painter and no agent.
        return [{**frame, "record": None, "level": None} for frame in frames]

    first, second = ask(*({"op": "open", "level": text} for text in twins))
    for _ in range(60):
        assert first == second
        cell = [rng.randrange(5), rng.randrange(9)]
        move = {"op": "move", "word": rng.choice(moves)}
        request = rng.choice([move, move, {"op": "hint"}, {"op": "travel", "cell": cell}])
        first, second = ask(request, request)
        if is_revealed(view):
            return


@pytest.mark.parametrize("twins", TWINS.values(), ids=TWINS)
def test_twins_do_come_apart_in_the_end(twins):
    first, second = (open_session(text).solve() for text in twins)
    assert first != second
