"""Reading an assignment, marking one submission, and the ready assignments."""

import json
import zipfile
from dataclasses import replace
from threading import Event

import pytest

from mazework import read_level
from mazework.cli import main
from mazework.grading import gradescope
from mazework.grading.archives import folder_members
from mazework.grading.assignment.reading import read_assignment
from mazework.grading.assignment.weak_parts import find_weaknesses
from mazework.grading.marking.hand_in import from_attempts, from_path
from mazework.judge.credit import grand_total
from support.assignments import TOML, assignment, graded, levels_of, write, zip_of
from support.programs import GOOD_ECCO, REEF
from support.searches import A_STAR, BREADTH_FIRST, DIJKSTRA, changed

ENVIRONMENT = {"env/pyvenv.cfg": ""} | {f"env/lib/m{number}.py": "" for number in range(2001)}


def notebook(*cells):
    return json.dumps({"cells": [{"cell_type": "code", "source": [each]} for each in cells]})


@pytest.fixture
def marks_of(tmp_path, capsys):
    def marks_of(source, toml=TOML, **others):
        handed_in = write(tmp_path / "jane", {"solver.py": source, **others})
        return graded(capsys, assignment(tmp_path, toml), handed_in)

    return marks_of


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("points = 4", "pionts = 4", "part 'Public': unknown key 'pionts': did you mean 'points'?"),
        ("points = 4", "", "part 'Public': 'points' is missing"),
        ("points = 4", "points = nan", "'points' must be a number"),
        ("points = 4", "points = 4\npoints = 5", "line 9"),
        ("detour =", "detuor =", "did you mean 'detour'"),
        ("0.5", "50", "must be a number from 0 to 1"),
        ("public.txt", "shallows/01-sandbr", "did you mean shallows/01-sandbar"),
        ('levels = ["public.txt"]', "", "it has no levels"),
        ('levels = ["public.txt"]', 'generate = { game = "cat" }', "'seed' is missing"),
        ('levels = ["public.txt"]', 'generate = { game = "dog", seed = 1 }', "dog"),
        ("points = 4", 'points = 4\nproblem = "food"', "no problem called 'food'"),
        ("points = 4", 'points = 4\ncommand = "./a"', "a list of words"),
        ('"Secret"', '"Public"', "two parts are called 'Public'"),
        ('title = "Search 1"', 'file = "../a.py"', "with no folder"),
        ("points = 4", 'points = 4\ncommand = ["no-such-tool"]', "not installed here"),
    ],
)
def test_a_mistake_in_the_file_is_named(old, new, words, tmp_path, capsys):
    assert main(["check", str(assignment(tmp_path, changed(TOML, old, new)))]) == 2
    assert words in capsys.readouterr().err


def test_points_credit_and_bands(marks_of):
    assert [marks_of(A_STAR)[key] for key in ("total", "points")] == [10, 10]
    assert [part["total"] for part in marks_of(BREADTH_FIRST)["parts"]] == [2, 0]
    bands = "bands = [{ within = 1, credit = 1 }, { within = 1.5, credit = 0.5 }]"
    banded = TOML.replace("timeout = 1", bands).replace("public.txt", "shallows/01-sandbar")
    credits = [
        [level["credit"] for level in levels_of(marks_of(each, banded))]
        for each in (A_STAR, DIJKSTRA)
    ]
    assert credits == [[1, 1], [0, 0.5]]


@pytest.mark.parametrize(
    "line",
    [
        "from mazework import open_problem",
        "import mazework; open_problem = mazework.open_session",
        "import mazework.games as open_problem",
        "from mazework.search import Terrain as open_problem",
    ],
)
def test_a_marked_program_cannot_import_the_answers(line, marks_of):
    marks = marks_of(
        f"{line}\n{A_STAR}\nright = search\nsearch = lambda p: open_problem and right(p)"
    )
    assert marks["total"] == 0
    assert "mazework" in levels_of(marks)[0]["reason"]


def test_it_can_import_the_standard_library_its_own_files_and_the_five_names(marks_of):
    source = "from mazework import Cat, IllegalMove, Problem, Ship, mark\nimport statistics\n"
    assert marks_of(source + "from mine import search", **{"mine.py": A_STAR})["total"] == 10


def test_a_program_that_never_ends_has_the_whole_limit_twice_in_each_part(marks_of, monkeypatch):
    monkeypatch.setattr("mazework.grading.marking.SHORT_SECONDS", 0.1)
    toml = TOML.replace('"public.txt"', '"public.txt", "traps"').replace(
        "timeout = 1", "timeout = 0.2"
    )
    levels = levels_of(marks_of("def search(problem):\n    while True: pass", toml))
    assert {level["verdict"] for level in levels} == {"timeout"}
    assert ["got only 0.1 s" in level["reason"] for level in levels] == [False, False, True, False]


def test_parts_are_added_before_they_are_rounded(marks_of):
    part = '[[part]]\nname = "{}"\ntask = "search"\nlevels = "public.txt"\npoints = 3.333\n'
    marks = marks_of(A_STAR, "".join(map(part.format, "abc")))
    assert (marks["total"], marks["points"], marks["parts"][0]["total"]) == (10, 10, 3.333)


def test_one_part_can_be_marked_alone(tmp_path, capsys):
    folder, work = assignment(tmp_path), write(tmp_path / "jane", {"solver.py": A_STAR})
    assert graded(capsys, folder, work, "--part", "secret")["points"] == 6
    assert main(["grade", str(folder), str(work), "--part", "Other"]) == 2
    assert "there are Public, Secret" in capsys.readouterr().err


def test_a_program_that_uses_chance_gets_the_same_marks_each_time(marks_of):
    source = "import random\ndef search(problem): print(random.random())"
    assert marks_of(source) == marks_of(source)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("import matplotlib, heapq", "only the standard library is available"),
        ("input('Press Enter')", "nobody to ask"),
        ("import unittest; unittest.main()", "it would end the program"),
        ("import mazework; mazework.run(search, 'e~t')", "mazework has no 'run'"),
        ("from types import Node", "your types.py cannot be imported"),
        ("import broken", "in line 2 of broken.py"),
    ],
)
def test_a_statement_that_fails_at_the_top_is_skipped_with_a_note(line, words, marks_of):
    marks = marks_of(f"{A_STAR}\n{line}", **{"types.py": "", "broken.py": "\nif"})
    [note] = marks["notes"]
    assert (marks["total"], words in note["reason"]) == (10, True)


def test_a_name_that_was_skipped_is_explained_where_it_is_missed(marks_of):
    marks = marks_of("import numpy as np\nBIG = np.inf\ndef search(problem): return problem, BIG")
    assert "only the standard library is available, and 'numpy'" in levels_of(marks)[0]["reason"]


def test_a_function_that_another_part_needs_is_not_called_misnamed(marks_of):
    toml = TOML.replace("hidden = true", 'function = "a_star"')
    assert "rename" not in levels_of(marks_of(A_STAR, toml))[1]["reason"]
    assert (
        "called serch: rename"
        in levels_of(marks_of("def serch(problem): problem", toml))[0]["reason"]
    )


def test_a_band_says_what_would_earn_more(marks_of):
    bands = "bands = [{ within = 0.5, credit = 1 }, { within = 1, credit = 0.7 }]"
    toml = TOML.replace("timeout = 1", bands).replace("public.txt", "shallows/11-delta")
    reason = levels_of(marks_of(A_STAR, toml))[0]["reason"]
    assert reason.endswith("against our 36, which earns 70%. 18 or fewer would earn 100%.")


def test_check_names_the_mistakes_that_a_part_lets_pass(tmp_path, capsys):
    assert main(["check", str(assignment(tmp_path))]) == 0
    said = capsys.readouterr().out
    assert "no way gets full marks on part 'Public'. The bundled level" in said
    assert "goes by moves, not by cost gets" not in said


def test_the_ready_search_catches_every_usual_mistake_whatever_its_seed(tmp_path):
    main(["new", "search", str(tmp_path / "a")])
    for part in read_assignment(tmp_path / "a").parts:
        fixed = [case for case in part.cases if not case.name.startswith("generated")]
        assert [*find_weaknesses(replace(part, cases=fixed))] == []


def test_a_public_failure_has_its_line_and_its_smallest_map(marks_of):
    toml = TOML.replace("public.txt", "shallows/10-tolls")
    smallest = levels_of(marks_of(BREADTH_FIRST, toml))[0]["smallest"]
    assert len("".join(read_level(smallest["level"]).rows)) <= 12
    assert levels_of(marks_of("def search(problem):\n\n    {}[1]"))[0]["line"] == 3


@pytest.mark.parametrize(
    ("files", "total", "note"),
    [
        ({"Solver.PY": A_STAR}, 10, "took-other-file"),
        ({"solver (1).py": A_STAR, "test_solver.py": "1/0"}, 10, "took-other-file"),
        ({"hw/src/solver.py": "from a import *", "hw/src/a.py": A_STAR}, 10, None),
        ({"all.zip": zip_of({"x/solver.py": A_STAR, "__MACOSX/x/._solver.py": "\0"})}, 10, None),
        ({"solver.py": A_STAR.encode("utf-16")}, 10, None),
        ({"starter/solver.py": "", "work/solver.py": A_STAR}, 10, "several-candidates"),
        (
            {"solver.py": "def search(problem): return []", "final.py": A_STAR},
            10,
            "several-candidates",
        ),
        ({"solver.py": "def search(problem)", "old.py": A_STAR}, 0, "several-candidates"),
        ({"my_latest.py": A_STAR, "tools.py": "def f(): pass"}, 10, "took-other-file"),
        ({"mine.py": A_STAR, "try.py": "from mine import search"}, 10, "took-other-file"),
        ({"a.py": BREADTH_FIRST, "b.py": A_STAR}, 10, "several-candidates"),
        ({"a.py": "", "b.py": ""}, 0, "file-missing"),
        (
            {"solver.py": "from a import search", "a.py": f"# é\n{A_STAR}".encode("cp1252")},
            10,
            None,
        ),
        (
            {"w3.ipynb": notebook("!pip install x", "if", f"%%time\n{A_STAR}")},
            10,
            "took-other-file",
        ),
        ({"p.zip": zip_of({"solver.py": A_STAR, **ENVIRONMENT})}, 10, None),
        ({"solver.py": A_STAR, "x.zip": zip_of({"../../solver.py": "1/0"})}, 10, "path-escapes"),
        ({"x.zip": zip_of({"solver.py": bytes(21 << 20)})}, 0, "archive-too-large"),
        ({"x.zip": "not one"}, 0, "not-an-archive"),
    ],
)
def test_the_program_is_found_among_what_was_handed_in(files, total, note, tmp_path, capsys):
    marks = graded(capsys, assignment(tmp_path), write(tmp_path / "jane", files))
    assert (marks["total"], [each["code"] for each in marks["notes"]][:1]) == (
        total,
        [note] if note else [],
    )


def test_a_part_with_no_points_still_says_what_failed(tmp_path, capsys):
    folder = assignment(
        tmp_path, TOML.replace("points = 4", "points = 0").replace("secret.txt", "public.txt")
    )
    main(["grade", str(folder), str(write(tmp_path / "jane", {"solver.py": "if"}))])
    said = capsys.readouterr()
    assert "Public: 0 of 0\n  error: SyntaxError" in said.out
    assert "a public part has the same map" in said.err


def test_without_bubblewrap_it_says_so(marks_of, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert [marks_of(A_STAR)[key] for key in ("total", "isolated")] == [10, False]
    assert main(["grade", str(tmp_path / "week1"), str(tmp_path / "jane")]) == 0
    assert "were not isolated" in capsys.readouterr().err
    students_own = assignment(tmp_path, TOML.replace("hidden = true", ""))
    assert main(["grade", str(students_own), str(tmp_path / "jane")]) == 0
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize("name", ["search", "model", "cat", "redbeard", "ecco"])
def test_a_ready_assignment(name, tmp_path, capsys):
    folder = tmp_path / name
    assert main(["new", name, str(folder)]) == 0
    assert main(["new", name, str(folder)]) == 2
    solution, starter = (graded(capsys, folder, folder / each) for each in ("solution", "starter"))
    assert solution["total"] == solution["points"] > 10 * starter["total"]
    assert all(level["passed"] for level in levels_of(solution))

    assert main(["handout", str(folder), f"{tmp_path}/handout.zip"]) == 0
    with zipfile.ZipFile(tmp_path / "handout.zip") as handout:
        handout.extractall(tmp_path / "student")
        assert "handout.md" in handout.namelist()
    whole, theirs = read_assignment(folder), read_assignment(tmp_path / "student")
    assert [part.name for part in theirs.parts] == [part.name for part in whole.public().parts]
    assert [part.cases for part in theirs.parts] == [part.cases for part in whole.public().parts]
    assert "seed" not in (tmp_path / "student/assignment.toml").read_text()
    assert graded(capsys, tmp_path / "student", tmp_path / "student")["total"] == starter["total"]


def test_each_copy_has_seeds_of_its_own(tmp_path):
    for name in "ab":
        main(["new", "ecco", str(tmp_path / name)])
    assert read_assignment(tmp_path / "a").parts[1] != read_assignment(tmp_path / "b").parts[1]


def test_check_fails_an_assignment_whose_solution_falls_short(tmp_path, capsys):
    folder = write(assignment(tmp_path), {"solution/solver.py": BREADTH_FIRST})
    assert main(["check", str(folder / "assignment.toml")]) == 1
    assert "The solution scores 2 of 10" in capsys.readouterr().out


def autograded(root, files, source):
    write(root / "source", files)
    write(root / "submission", {"mine.py": source})
    return list(gradescope.grade(root, Event()))


def test_gradescope_gives_the_same_marks_and_hides_the_same(tmp_path, marks_of):
    source = changed(
        BREADTH_FIRST, "    done = set()", "    done = set(); print('I saw', problem.start)"
    )
    here = marks_of(source)
    there = autograded(
        tmp_path, gradescope.autograder_files(read_assignment(tmp_path / "week1"), 9), source
    )[-1]
    assert [test["score"] for test in there["tests"]] == [part["total"] for part in here["parts"]]
    assert ["I saw" in test["output"] for test in there["tests"]] == [True, False]
    assert there["output_format"] == "text"
    assert "(" not in there["tests"][1]["output"]


def test_an_autograder_of_plain_levels_keeps_the_whole_library(tmp_path):
    files = gradescope.files_for_levels({"reef": read_level(REEF)}, 10, 512, 9)
    [test] = autograded(tmp_path, files, GOOD_ECCO)[-1]["tests"]
    assert (test["name"], test["score"], test["output"][:4]) == ("reef", 1, "won:")


def test_an_autograder_that_runs_out_of_time_keeps_what_it_has_judged(tmp_path):
    levels = {"first": read_level(REEF), "second": read_level("e~t")}
    write(tmp_path / "source", gradescope.files_for_levels(levels, 99, 300, 9))
    write(tmp_path / "submission", {"mine.py": GOOD_ECCO})
    is_out_of_time, scores = Event(), []
    for results in gradescope.grade(tmp_path, is_out_of_time):
        scores.append([test["score"] for test in results["tests"]])
        if results["score"]:
            is_out_of_time.set()
    assert scores == [[0, 0], [1, 0]]
    assert "time ran out" in results["tests"][1]["output"]


def test_an_autograder_installs_packages_and_not_commands(tmp_path):
    toml = TOML.replace("points = 4", 'points = 4\nbuild = ["javac", "A.java"]\ncommand = ["./a"]')
    files = gradescope.autograder_files(read_assignment(assignment(tmp_path, toml)), 9)
    assert files["tools.txt"] == b"javac default-jdk-headless\n"


TWO_FUNCTIONS = TOML.replace("hidden = true", 'function = "a_star"')
BOTH = f"{A_STAR}a_star = search\n"


@pytest.mark.parametrize(
    "test",
    [
        "from solver import *",
        "from solver import search, a_star",
        "import solver\nsearch = solver.search\na_star = solver.a_star",
        "from solver import *\ndef a_star(problem): return search(problem)",
    ],
)
def test_a_students_own_test_is_not_marked_in_place_of_their_program(test, tmp_path):
    task = read_assignment(assignment(tmp_path, TWO_FUNCTIONS))
    half_done = f"{A_STAR}def a_star(problem): pass"
    work = write(tmp_path / "jane", {"solver.py": half_done, "test_solver.py": test})
    assert from_path(task, work).files["solver.py"] == half_done.encode()


@pytest.mark.parametrize(
    ("first", "last", "program", "notes"),
    [
        (BOTH, {"README.txt": "Sorry"}, BOTH, ["took-earlier-file"]),
        (BOTH, {"tools.py": "def f(): pass"}, BOTH, ["took-earlier-file"]),
        (BOTH, {"solver_tools.py": "def f(): pass"}, BOTH, ["took-earlier-file"]),
        (BOTH, {"searches.py": A_STAR}, BOTH, ["took-earlier-file"]),
        (BOTH, {"solver.py": A_STAR}, A_STAR, []),
        (A_STAR, {"final.py": DIJKSTRA}, DIJKSTRA, ["took-other-file"]),
    ],
)
def test_only_a_program_replaces_that_of_an_earlier_attempt(first, last, program, notes, tmp_path):
    task = read_assignment(assignment(tmp_path, TWO_FUNCTIONS))
    folders = write(tmp_path / "1", {"solver.py": first}), write(tmp_path / "2", last)
    hand_in = from_attempts(task, "jane", map(folder_members, folders))
    assert hand_in.files["solver.py"] == program.encode()
    assert [note.code for note in hand_in.notes] == notes


def test_a_part_names_the_missing_file_that_it_needs(tmp_path, capsys):
    folder = assignment(tmp_path, 'file = ["solver.py", "notes.py"]' + TOML)
    marks = graded(capsys, folder, write(tmp_path / "jane", {"a.pdf": ""}))
    assert levels_of(marks)[0]["reason"].startswith("There is no solver.py")


def test_a_total_is_the_same_in_every_version_of_python():
    """It is 19.375, which `sum` misses by a rounding error before Python 3.12."""
    parts = [
        {"scheme": {"points": points}, "credits": [1] * passed + [0] * failed}
        for points, passed, failed in [(20, 2, 4), (15, 5, 3), (10, 1, 2)]
    ]
    assert grand_total(parts) == 19.38
