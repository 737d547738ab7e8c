"""The Python library, used carelessly."""

import copy
import io
import pickle

import pytest

from mazework import InputError, generate_level, open_session, read_level, resume_session
from mazework.search import Terrain
from support.levels import SHIP, SMALL, played


def test_a_line_break_is_no_column():
    lines = io.StringIO("..\r\n++\r\n..\r\n\n", newline="").readlines()
    assert Terrain(lines).route((0, 0), (2, 0)) is None


@pytest.mark.parametrize("game", SMALL)
@pytest.mark.parametrize(
    "duplicate", [copy.copy, copy.deepcopy, lambda session: pickle.loads(pickle.dumps(session))]
)
def test_a_copied_session_has_a_history_of_its_own(game, duplicate):
    session = open_session(SMALL[game])
    session.agent_move()
    before, twin = session.record(), duplicate(session)
    assert twin.solve().status == "won"
    assert (session.record(), session.game) == (before, twin.game)
    session.solve()
    assert session.result() == twin.result()


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: read_level(None), TypeError, "text or bytes, not NoneType"),
        (lambda: open_session(SHIP.split()), TypeError, "join its rows"),
        (lambda: read_level(SHIP, {"limt": 4}), InputError, "unknown override 'limt'"),
        (lambda: read_level(SHIP, {"limit": 4.5}), InputError, "whole number"),
        (lambda: read_level(SHIP, "limit: 4"), TypeError, "must be a dict"),
        (lambda: resume_session({}), TypeError, "a record or its text"),
        (lambda: generate_level("cat", None), TypeError, "a seed is text"),
        (lambda: generate_level("cat", "a", 2), TypeError, "are names"),
        (lambda: played(SHIP, "").play((0, 1)), TypeError, "a move is a word"),
        (lambda: played(SHIP, "E").seek(0.5), TypeError, "integer"),
        (lambda: Terrain([[0, 1]]), TypeError, "rows must be strings"),
        (lambda: Terrain([".."], blocked=1), TypeError, "blocked must be characters"),
        (lambda: Terrain([".."], costs=10), ValueError, "two positive numbers"),
        (lambda: Terrain([".."]).route(0, 1), TypeError, "a cell is two whole numbers"),
    ],
)
def test_a_wrong_argument_is_named(call, error, words):
    with pytest.raises(error, match=words):
        call()


def test_numbers_will_do_for_overrides_and_seeds():
    assert read_level(SHIP, {"limit": 4}).settings == {"limit": 4}
    assert generate_level("cat", 7) == generate_level("cat", "7")
