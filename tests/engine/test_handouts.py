"""What students get of a teacher's files, and what is kept from them."""

import zipfile
from threading import Event

import pytest

import mazework
from mazework.cli import main
from mazework.grading import gradescope
from mazework.grading.assignment.reading import read_assignment
from mazework.grading.assignment.writing import handout_files
from mazework.judge.task import Task, Value
from mazework.publish.scripts import for_students
from support.assignments import graded, levels_of, write
from support.judging import judge
from support.own_problems import CHECKS, CORNERS, COUNTING, QUEUE, ROOM, TO_SIX, counting
from support.searches import A_STAR, changed

WHOLE = """
[[part]]
name = "Model"
task = "model"
function = "Corners"
problem = "mine.py:Corners"
levels = "room.txt"
points = 1
[[part]]
name = "Guess"
task = "heuristic"
problem = "mine.py:Corners"
levels = "room.txt"
points = 1
[[part]]
name = "Count"
task = "search"
problem = "mine.py:Counting"
cases = [{ to = 4 }]
points = 1
[[part]]
name = "Queue"
task = "check"
checks = ["checks.py:test_order", "checks.py:test_e*"]
points = 1
[[part]]
name = "Hidden"
task = "check"
checks = "checks.py:test_secret"
hidden = true
points = 1
"""


def test_a_handout_and_an_autograder_give_the_same_marks_and_the_handout_no_answer(
    tmp_path, capsys
):
    files = {
        "assignment.toml": WHOLE,
        "mine.py": CORNERS + COUNTING,
        "checks.py": CHECKS,
        "room.txt": ROOM,
    }
    folder = write(tmp_path / "teacher", files)
    right = CORNERS + QUEUE + A_STAR + "def heuristic(state, problem): return len(state[1])\n"
    assert main(["handout", str(folder), f"{tmp_path}/h.zip"]) == 0
    with zipfile.ZipFile(tmp_path / "h.zip") as handout:
        handout.extractall(tmp_path / "student")
        text = b"".join(map(handout.read, handout.namelist())).decode()
    assert [words in text for words in ("class Corners", "corners are left", "SECRET", "STEP")] == [
        False,
        False,
        False,
        True,
    ]
    write(tmp_path / "source", gradescope.autograder_files(read_assignment(folder), 9))
    for source, totals in [
        (right, [1] * 5),
        (right.replace("not state[1]", "False"), [0, 1, 1, 1, 1]),
    ]:
        work = write(tmp_path / "submission", {"solver.py": source})
        ours, theirs = (graded(capsys, each, work) for each in (folder, tmp_path / "student"))
        assert [part["total"] for part in ours["parts"]] == totals
        figures = [
            [(x["verdict"], x["expanded"], x["reference"]) for x in levels_of(each)]
            for each in (ours, theirs)
        ]
        assert figures[0][:-1] == figures[1]
        assert [
            test["score"] for test in [*gradescope.grade(tmp_path, Event())][-1]["tests"]
        ] == totals


@pytest.mark.parametrize(
    "secret",
    [
        "state = 'SECRET'",
        "def move(): return 'SECRET'",
        "start = 'SECRET'",
        "for by in range(3): hidden = 'SECRET'",
        "hidden = []\nhidden.append((STEP, Counting, 'SECRET'))",
        "print(STEP, 'SECRET')",
        "def try_out(problem): return 'SECRET'\ntry_out(Counting)",
        "STEP = 0.1; hidden = 'SECRET'",
        "STEP: float = 0.1\nhidden: str = 'SECRET'",
    ],
)
def test_students_get_nothing_of_a_file_that_their_part_does_not_use(secret):
    script = changed(COUNTING, "class Counting:", "class Counting:\n    start = 0; end = start")
    assert "SECRET" not in for_students(counting("search", script + secret), [TO_SIX]).script


@pytest.mark.parametrize(
    "filling",
    [
        "for n in range(2): table[n] = n",
        "table.update({0: 0, 1: 1})",
        "def fill(some): some.update({0: 0, 1: 1})\nfill(table)",
        "def fill(): table.update({0: 0, 1: 1})\nfill()",
        "def fill():\n    global table\n    table = {0: 0, 1: 1}\nfill()",
        "import operator\nfor n in range(2): operator.setitem(table, n, n)",
        "from functools import *\n@cache\ndef f(n): return n\ntable |= {n: f(n) for n in (0, 1)}",
    ],
)
def test_students_get_all_that_their_part_does_use(filling):
    script = f"table = {{}}\n{filling}\nclass Counting:\n    table = table\n"
    exec(for_students(counting("search", script), [TO_SIX]).script, names := {})
    assert names["Counting"].table == {0: 0, 1: 1}


@pytest.mark.parametrize(
    ("more", "model", "other"),
    [
        ("def make(case): return Counting(case)", "make", "Counting"),
        ("class Same(Counting): pass", "Same", "Counting"),
        ("class A(Counting): pass\nclass B(Counting): pass", "A", "B"),
    ],
)
def test_no_part_gives_away_code_that_a_model_is_built_from(more, model, other):
    script = COUNTING + more + "\ndef test_it(yours): assert yours('1') == Counting({'to': 1}).last"
    tasks = [Task("model", f"a.py:{model}", script=script)]
    given = for_students(Task("search", f"a.py:{other}", script=script), [TO_SIX], tasks)
    assert "def " not in given.script
    assert judge(A_STAR, TO_SIX, task=given)["passed"]
    with pytest.raises(mazework.InputError, match="answer to a model part"):
        for_students(Task("check", script=script, file="a.py"), [Value.of("test_it")], tasks)


def test_students_get_no_document_that_is_for_the_teacher(tmp_path, capsys):
    assert main(["new", "model", str(tmp_path / "a")]) == 0
    assert "README.md" in capsys.readouterr().out
    write(tmp_path / "a", {"handout-solutions.md": "", "handout.answers.md": ""})
    files = handout_files(read_assignment(tmp_path / "a"))
    assert [name for name in files if name.endswith(".md")] == ["handout.md"]
    assert b"teacher" not in files["handout.md"]
    assert main(["handout", f"{tmp_path}/a", f"{tmp_path}/h.zip"]) == 0
    assert "handout-solutions.md is left out" in capsys.readouterr().err
