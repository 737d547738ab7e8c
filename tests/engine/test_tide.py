"""Tide Runner, against a plain simulation of its rules."""

import pytest

from mazework import IllegalMove, InputError, generate_level, open_problem, open_session, read_level
from mazework.analysis import narration
from mazework.bridge import records
from mazework.debugger.trials import TrialRunner
from mazework.judge.task import Task
from mazework.judge.tasks import open_referee
from mazework.publish.bundled import bundled_levels
from mazework.search import Search
from support.judging import judge
from support.levels import played, random_level
from support.naive import tide_fewest_ticks

EXAMPLE = "game: tide\n#e#\nS~~\n#t#"
CAMPAIGN = {name: level for name, level in bundled_levels().items() if level.game == "tide"}


def test_the_example_is_won_by_waiting_and_lost_without():
    won = played(EXAMPLE, "WAIT S S").result()
    assert (won["status"], won["path"]) == ("won", [(0, 1), (0, 1), (1, 1), (2, 1)])
    lost = played(EXAMPLE, "S").result()
    assert (lost["code"], lost["fields"]["origin"]) == ("caught", (1, 0))


@pytest.mark.parametrize(
    ("rows", "moves", "code"),
    [
        ("e~~S#\nt####", "E E", "caught-passing"),
        ("eS.\nt##", "WAIT", "caught"),  # Air turns a shark.
        ("S~t\n#~e", "WAIT N", "caught"),  # Even in Tara's cell.
        ("eS\nt#", "S", "found-tara"),
        ("#S#\n#e#\n#t#", "N", "caught"),  # With no room, it stays.
    ],
)
def test_endings(rows, moves, code):
    assert played(f"game: tide\n{rows}", moves).result()["code"] == code


def test_it_needs_its_header_has_a_limit_and_has_no_nopath():
    assert read_level("e~t").game == "ecco"
    session = open_session("game: tide\ne~~O\nt~~~")
    assert session.view.limit == 200
    session.play("E")
    with pytest.raises(IllegalMove, match="urchin"):
        session.play("E")
    with pytest.raises(InputError, match="unknown move"):
        session.play("NOPATH")


def test_the_agent_and_the_problem_take_the_fewest_ticks_or_find_no_way():
    answers = set()
    for seed in range(400):
        level = read_level(random_level("tide", seed))
        fewest, session = tide_fewest_ticks(level.rows, 24), open_session(level)
        view, problem = session.solve(), open_problem(level)
        assert (view.steps if view.status == "won" else None) == fewest
        assert fewest or session.moves == ["QUIT"]
        states = Search.of(problem).find(problem.is_goal)
        assert (states and states[-1][1]) == fewest
        answers.add(fewest)
    assert None in answers
    assert len(answers) > 10


def test_with_a_huge_limit_the_agent_still_gives_up():
    assert open_session("game: tide\nlimit: 999999\ne~~S~~t").solve().steps == 0


@pytest.mark.parametrize(
    "level",
    [
        *CAMPAIGN.values(),
        *(generate_level("tide", seed, name) for name in ("easy", "medium") for seed in range(5)),
    ],
    ids=lambda level: level.title,
)
def test_each_level_is_won_and_every_shortest_way_on_its_bare_map_is_caught(level):
    view = open_session(level).solve()
    assert view.status == "won"
    assert view.steps == tide_fewest_ticks(level.rows, 200)
    assert view.steps > tide_fewest_ticks(level.rows, 200, has_creatures=False)


def test_undoing_a_catch_is_free_and_a_loss_shows_no_answer():
    session = played(EXAMPLE, "S")
    assert records.review(str(session.record())) is None
    session.undo()
    for move in ("WAIT", "S", "S"):
        session.play(move)
    assert session.score == 1


@pytest.mark.parametrize("name", [*CAMPAIGN][:8])
def test_it_can_be_won_by_ear_without_ever_being_caught(name):
    session, tried = open_session(CAMPAIGN[name]), set()

    def try_from_here():
        view = session.view
        if view.status != "playing" or view.steps == 24 or (view.position, view.steps) in tried:
            assert view.status != "lost"
            return view.status == "won"
        tried.add((view.position, view.steps))
        words = narration.announce(session.game, None, view, None)
        for move, point in zip("ESWN", ("East", "South", "West", "North"), strict=True):
            is_water = any(
                f"{point}: {tile}" in words for tile in ("sea", "Tara", "shark", "jelly")
            )
            if is_water and try_move(move):
                return True
        return "Wait: unsafe" not in words and try_move("WAIT")

    def try_move(move):
        session.play(move)
        return try_from_here() or session.undo() is None

    assert try_from_here()
    assert session.score == 1


def test_a_tap_stops_short_of_a_catch_and_a_tap_on_ecco_waits():
    session = open_session(CAMPAIGN["tide/01-wait-for-it"])
    assert session.game.travel(session.view, (3, 6)) == ["E", "E"]
    assert session.game.travel(session.view, (3, 0)) == ["WAIT"]


@pytest.mark.parametrize(
    ("path", "verdict", "said"),
    [
        ([(0, 1), (0, 1), (1, 1), (2, 1)], "won", "found Tara"),
        ([(0, 1), (1, 1), (2, 1)], "lost", "The shark swam from (1, 0) to (1, 1)"),
        ([(0, 1), (2, 1)], "lost", "one cell at a time"),
        (None, "lost", "gave up"),
    ],
)
def test_a_programs_path_is_judged(path, verdict, said):
    result = judge(f"def find_path(maze): return {path}", EXAMPLE)
    assert result["verdict"] == verdict
    assert said.lower() in result["reason"].lower()


@pytest.mark.parametrize(("factor", "passed"), [(1, True), (3, False)])
def test_a_heuristic_is_given_a_cell_and_a_tick(factor, passed):
    source = f"def heuristic(state, problem): return {factor} * abs(state[0][1] - problem.goal[1])"
    assert (
        TrialRunner(source, Task("heuristic"))
        .run(open_referee(CAMPAIGN["tide/04-duck"], Task("heuristic")))
        .passed
        == passed
    )
