import json
from itertools import pairwise

import pytest

from mazework import IllegalMove, InputError, open_session, read_level
from mazework.analysis.check import check
from mazework.common.cells import direction_between
from mazework.games import GAMES
from mazework.games.ecco.view import is_safe
from support import naive
from support.levels import ECCO, SAMPLES, played, random_level

ANSWERS = json.loads((SAMPLES / "ecco" / "answers.json").read_text())


@pytest.mark.parametrize("name", ANSWERS)
def test_the_katas_examples(name):
    text, answer = (SAMPLES / "ecco" / name).read_text(), ANSWERS[name]
    session = open_session(text)
    assert session.solve().status == "won"
    assert (session.path and len(session.path) - 1) == answer["shortest_steps"]
    steps = [direction_between(a, b) for a, b in pairwise(answer["a_valid_path"] or [])]
    assert played(text, " ".join(steps) or "NOPATH").view.status == "won"


@pytest.mark.parametrize("seed", range(150))
def test_safe_cells_and_shortest_paths_agree_with_the_naive_rules(seed):
    session = open_session(random_level("ecco", seed))
    tiles = naive.tiles_of(session.level.rows)
    assert {cell for cell in tiles if is_safe(session.view, cell)} == naive.ecco_safe(tiles)
    fewest = naive.ecco_fewest_steps(tiles)
    assert session.play("NOPATH").status == ("lost" if fewest else "won")
    assert session.path is None
    session.restart()
    assert (session.solve().status, session.view.steps) == ("won", fewest or 0)


def test_a_refusal_names_the_creature_and_its_lane():
    with pytest.raises(IllegalMove, match=r"shark at \(3, 1\)") as refused:
        played(ECCO, "S S")
    assert (refused.value.cell, refused.value.zone) == ((3, 0), ((3, 0), (3, 1)))


@pytest.mark.parametrize(
    ("text", "cause"),
    [("e~S\nt~~", "Ecco .* shark"), ("e~t\n~~Y", "Tara .* jellyfish"), ("e~~t\n~O~~", "urchin")],
)
def test_starting_in_danger_is_an_error_that_names_the_creature(text, cause):
    with pytest.raises(InputError, match=cause):
        read_level(text)


def test_check_warns_only_where_air_would_have_stopped_a_shark():
    [warning] = check(GAMES["ecco"], read_level("S.~\ne~t")).warnings
    assert "(0, 2)" in warning
    assert not check(GAMES["ecco"], read_level("S.#\ne~t")).warnings


def test_a_tap_swims_straight_up_to_the_first_refusal():
    session = open_session(ECCO)
    assert session.game.travel(session.view, (1, 5)) == ["E", "E"]
    assert session.game.travel(session.view, (0, 0)) == ["N"]
