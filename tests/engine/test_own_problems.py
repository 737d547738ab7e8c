"""A teacher's own problems, and the `model` task."""

import json

import pytest

import mazework
from mazework.cli import main
from mazework.judge.task import Task
from support.assignments import graded, rows_of, write
from support.judging import judge
from support.own_problems import CORNERS, COUNTING, ROOM, TO_SIX, corners, counting
from support.searches import A_STAR, BREADTH_FIRST, SLIPS, changed


def test_states_moves_and_costs_are_the_teachers_own():
    result = judge(A_STAR, TO_SIX, task=counting("search"))
    assert (result["verdict"], result["moves"], result["cost"]) == ("won", ["Up"] * 6, 0.6)
    result = judge(BREADTH_FIRST, TO_SIX, task=counting("search"))
    assert (result["verdict"], result["cost"], result["path"]) == ("detour", 0.8, None)


def test_a_state_that_begins_with_a_cell_is_drawn_and_slips_are_named():
    assert judge(A_STAR, ROOM, task=corners("search"))["path"][0] == (1, 2)
    assert judge(SLIPS["path-reversed"], ROOM, task=corners("search"))["slip"] == "path-reversed"


@pytest.mark.parametrize(
    ("guess", "level", "task", "slip"),
    [
        ("(problem.case['to'] - state[2]) / 10", TO_SIX, counting("heuristic"), None),
        ("problem.case['to'] - state[2]", TO_SIX, counting("heuristic"), "inadmissible"),
        (
            "len(state[1]) * bool(problem.case.successors(state[0]))",
            ROOM,
            corners("heuristic"),
            None,
        ),
        ("len(state[1]) * len(problem.rows)", ROOM, corners("heuristic"), "inadmissible"),
    ],
)
def test_a_heuristic(guess, level, task, slip):
    result = judge(f"def heuristic(state, problem): return {guess}", level, task=task)
    assert (result["passed"], result["slip"]) == (not slip, slip)


def test_an_overestimate_is_found_in_a_space_too_large_to_sweep(monkeypatch):
    monkeypatch.setattr("mazework.judge.tasks.heuristic.MAX_SWEPT", 3)
    result = judge(
        "def heuristic(state, problem): return 6 - state[2]", TO_SIX, task=counting("heuristic")
    )
    assert "the estimate is 1, but the true cost is 0.1" in result["reason"]


@pytest.mark.parametrize(
    ("old", "new", "verdict", "words"),
    [
        ("left - {other}", "left - {other}", "won", "agrees with ours"),
        ("[(m,", "[('stay', state, 5)] + [(m,", "won", "agrees with ours"),
        (
            "not state[1]",
            "len(state[1]) < 2",
            "lost",
            "yours says that this is a goal, but it is not one. The situation is: 1 corners",
        ),
        ("not state[1]", "False", "lost", "this is a goal, but yours says"),
        (", c) for", ", 2) for", "lost", "At the start: the move E costs 1, but yours says 2"),
        (
            "successors(cell)]",
            "successors(cell) if m != 'N']",
            "lost",
            "After S: the move N can be made",
        ),
        ("[(m,", "[('fly', ((0, 0), left), 1)] + [(m,", "lost", "offers the move 'fly'"),
        (
            "(m, (other, left - {other}), c)",
            "((other, left - {other}), m, c)",
            "lost",
            "in that order",
        ),
        ("frozenset(corners)", "set(corners)", "lost", "able to go in a set"),
        ("successors(cell)]", "successors(state)]", "lost", "needs a state of the route"),
        ("cell, left = state", "cell, left, more = state", "error", "The state was"),
    ],
)
def test_a_model_is_walked_beside_the_teachers(old, new, verdict, words):
    result = judge(changed(CORNERS, old, new), ROOM, task=corners("model", "Corners"))
    assert (result["verdict"], words in result["reason"]) == (verdict, True)


def test_a_model_that_remembers_too_much_is_a_detour(monkeypatch):
    monkeypatch.setattr("mazework.judge.tasks.model.MAX_EXPLORED", 2000)
    source = changed(
        CORNERS,
        "- {route.start}",
        "- {route.start}, ''",
        "cell, left =",
        "cell, left, way =",
        "{other}),",
        "{other}, way + m),",
    )
    result = judge(source, ROOM, task=corners("model", "Corners"))
    assert result["verdict"] == "detour"
    assert "The moves S, N end in the same situation as the start" in result["reason"]


def test_a_successor_unpacked_in_another_order_is_told_ours():
    source = changed(A_STAR, "for move, other, step", "for other, move, step")
    assert (
        "(move, state, cost), in that order" in judge(source, ROOM, task=Task("search"))["reason"]
    )


def test_the_library_and_the_command_take_a_problem_and_a_level_file(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(
        write(tmp_path, {"count.py": COUNTING, "a.py": A_STAR, "levels/sea.txt": "B.T"})
    )
    exec(A_STAR, program := {})
    assert mazework.run(program["search"], "levels/sea.txt", "search").cost == 20
    assert mazework.run(program["search"], {"to": 2}, "search", "count.py:Counting").cost == 0.2
    words = ["--agent", "a.py", "--task", "search", "--problem", "count.py:Counting", "--json"]
    assert main(["judge", "--case", "{ to = 3 }", *words]) == 0
    assert json.loads(capsys.readouterr().out)["best"] == 0.3


PART = '[[part]]\nname = "A"\npoints = 1\ntask = "search"\n'
PART += 'problem = "count.py:Counting"\ncases = [{ to = 6 }]\n'


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("STEP = 0.1", "STEP = (", "count.py, line 2: SyntaxError"),
        ('case["to"]', 'case["until"]', "count.py, line 5: KeyError"),
        ('"Up"', '"go up"', "count.py, line 8: successors must give"),
        ("0.4", "0", "count.py, line 8: The move jump+3 from ('at 0', None, 0) costs 0, but"),
        (
            'self.start, self.last = ("at 0", None, 0), case["to"]',
            "pass\n    def start(self): 0",
            "not a method",
        ),
        ("STEP / 2", "9", "count.py, line 12: Not consistent"),
        ('", None, s', '", object, s', "must be made of numbers"),
        ("class Counting", "class Other", "no class or function called 'Counting'"),
        ("state[2] == self.last", "False", None),
    ],
)
def test_a_fault_in_the_teachers_file_is_named(old, new, words, tmp_path, capsys, monkeypatch):
    source = changed(COUNTING, old, new)
    if not words:
        monkeypatch.setattr("mazework.judge.tasks.solutions.MAX_EXPANSIONS", 500)
        source, words = (
            changed(source, "<= self.last", "> 0", "def estimate", "def unused"),
            "too large to judge",
        )
    assert main(["check", str(write(tmp_path, {"assignment.toml": PART, "count.py": source}))]) == 2
    assert words in capsys.readouterr().err


def test_a_fault_that_only_one_student_meets_is_not_their_mark(tmp_path):
    # No search of the judge's expands a goal.
    faulty = changed(
        COUNTING, "        for move,", "        assert state[2] < 6\n        for move,"
    )
    careless = changed(
        A_STAR,
        "        if problem.is_goal",
        "        problem.successors(state)\n        if problem.is_goal",
    )
    write(
        tmp_path,
        {"a/assignment.toml": PART, "a/count.py": faulty, "c/ann.py": A_STAR, "c/bob.py": careless},
    )
    assert (
        main(["grade", f"{tmp_path}/a", "--class", f"{tmp_path}/c", "--out", f"{tmp_path}/o"]) == 1
    )
    assert [row[3] for row in rows_of(tmp_path / "o/grades.csv")[1:]] == ["1", ""]
    assert "count.py, line 9" in (tmp_path / "o/index.html").read_text("utf-8")


def test_a_named_tuple_reaches_the_student_with_its_fields():
    script = "from collections import namedtuple\nS = namedtuple('S', 'cell left')" + changed(
        CORNERS,
        *(
            "= route.start, frozenset(corners) - {route.start}",
            "= S(route.start, frozenset(corners))",
        ),
        *("(other, left - {other})", "S(other, left - {other})"),
    )
    task = Task("heuristic", "c.py:Corners", script=script)
    source = "def heuristic(state, problem): return len(state.left - {state.cell})"
    assert judge(source, ROOM, task=task)["passed"]
    source = changed(A_STAR, "done.add(state)", "done.add(state); state.cell")
    assert judge(source, ROOM, task=task._replace(name="search"))["passed"]


def test_what_a_teachers_file_prints_stays_out_of_the_json(tmp_path, capsys, monkeypatch):
    noisy = changed(COUNTING, "return state[2] ==", "print('here'); return state[2] ==")
    monkeypatch.chdir(write(tmp_path, {"assignment.toml": PART, "count.py": noisy, "a.py": A_STAR}))
    assert graded(capsys, ".", "a.py")["total"] == 1
    words = ["--agent", "a.py", "--task", "search", "--problem", "count.py:Counting", "--json"]
    assert main(["judge", "--case", "{ to = 3 }", *words]) == 0
    said = capsys.readouterr()
    assert (json.loads(said.out)["passed"], "here" in said.err) == (True, True)
