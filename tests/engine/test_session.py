import json

import pytest

from mazework import InputError, open_session, resume_session
from support.levels import CAT, ECCO, SAMPLES, SHIP, WINS, played


@pytest.mark.parametrize(
    ("text", "moves", "is_assisted"),
    [
        (CAT, "E", True),
        (CAT, "E W", False),
        ("####\n#SE#\n####", "E", True),
        ("range: 10\n" + SHIP, "SONAR", True),
        (SHIP, "E", True),
        (SHIP, "SONAR E", False),
        (ECCO, "N", False),
        (ECCO, "NOPATH", True),
    ],
)
def test_undo_assists_only_if_it_takes_back_a_discovery(text, moves, is_assisted):
    session = played(text, moves)
    session.undo()
    assert session.assisted == is_assisted


def test_looking_back_is_free_but_playing_on_from_there_is_an_undo():
    session = played(CAT, "E E")
    session.seek(0)
    assert not session.assisted
    session.play("E")
    assert (session.assisted, session.length) == (True, 1)


def test_the_assisted_mark_survives_undo_and_saving():
    session = played(ECCO, "N")
    session.hint()
    session.undo()
    assert resume_session(str(session.record())).assisted


def test_a_restart_after_seeing_secrets_is_an_unassisted_retry_that_scores():
    session = open_session(CAT)
    session.restart()
    assert not session.retry
    session.solve()
    assert session.score == 0
    session.restart()
    for move in ("E", "E", "TELEPORT", "N"):
        session.play(move)
    assert (session.retry, session.assisted, session.score) == (True, False, 1)


def test_a_long_history_can_branch():
    session = played(CAT, "E W " * 100)
    session.seek(129)
    session.play("E")
    session.play("TELEPORT")
    assert session.seek(129).position == (1, 2)
    assert session.seek(999).position == (2, 5)
    assert session.path[-4:] == [(1, 1), (1, 2), (1, 3), (2, 5)]


def test_a_version_1_record_opens_whole():
    session = resume_session((SAMPLES / "v1" / "record.json").read_text())
    assert (session.level.title, session.moves, session.assisted) == ("Two rooms", ["E"] * 2, True)
    assert session.seek(4).status == "won"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 99}, "newer"),
        ({"version": None}, "no version"),
        ({"moves": "N"}, "move 1 .* wall"),
        ({"moves": 5}, "'moves'"),
        ({"cursor": 7}, "cursor"),
        ({"level": "#"}, "line 1"),
    ],
)
def test_a_damaged_record_names_its_fault(change, cause):
    fields = json.loads(str(played(CAT, "E").record())) | change
    with pytest.raises(InputError, match=cause):
        resume_session(json.dumps(fields))


@pytest.mark.parametrize(
    ("text", "moves", "hint"),
    [
        ("limit: 5\n" + SHIP, "E W SONAR", "PLOT"),
        ("limit: 4\n" + SHIP, "E W SONAR", "QUIT"),
        ("limit: 9\n" + ECCO, "E W", "E"),
        ("limit: 8\n" + ECCO, "E W", "QUIT"),
        ("limit: 6\n#####\n#S+E#\n#####", "E W E W", "E"),
        ("limit: 5\n#####\n#S+E#\n#####", "E W E W", "QUIT"),
    ],
)
def test_a_hint_heeds_the_limit(text, moves, hint):
    assert played(text, moves).hint() == hint


def test_a_hint_takes_the_shorter_route_when_the_cheapest_is_too_long():
    sea = "range: 99\n...B\n....\n....\n....\n.++.\n.T.."
    assert played(sea, "SONAR PLOT").view.steps == 6
    session = played("limit: 5\n" + sea, "SONAR")
    while session.view.status == "playing":
        session.play(session.hint())
    assert (session.view.status, session.view.steps) == ("won", 5)


def test_retry_ends_after_a_play_that_discovered_nothing_but_not_after_a_double_tap():
    session = played(ECCO, WINS["ecco"])
    session.restart()
    session.restart()
    assert session.retry
    session.play("N")
    session.restart()
    assert not session.retry
