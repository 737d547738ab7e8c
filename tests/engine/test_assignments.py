"""Reading an assignment, marking one submission, and the ready assignments."""

import json
import zipfile

import pytest

from mazework import read_level
from mazework.cli import main
from mazework.grading import gradescope
from mazework.grading.assignment.reading import read_assignment
from support.assignments import TOML, assignment, graded, levels_of, write, zip_of
from support.levels import ROOT
from support.programs import GOOD_ECCO, REEF, REEF_PATH
from support.searches import A_STAR, BREADTH_FIRST, DIJKSTRA, changed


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
        "import mazework; mazework.open_session",
        "import mazework.games",
        "from mazework.search import Terrain",
    ],
)
def test_a_marked_program_cannot_import_the_answers(line, marks_of):
    marks = marks_of(f"{line}\n{A_STAR}")
    assert marks["total"] == 0
    assert "mazework" in levels_of(marks)[0]["reason"]


def test_it_can_import_the_standard_library_its_own_files_and_the_five_names(marks_of):
    source = "from mazework import Cat, IllegalMove, Problem, Ship, mark\nimport statistics\n"
    assert marks_of(source + "from mine import search", **{"mine.py": A_STAR})["total"] == 10


def test_a_program_that_never_ends_has_the_whole_limit_once(marks_of):
    toml = TOML.replace("public.txt", "shallows")
    levels = levels_of(marks_of("def search(problem):\n    while True: pass", toml))
    assert {level["verdict"] for level in levels} == {"timeout"}
    assert sum("got only 0.2 s" not in level["reason"] for level in levels) == 1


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
        ({"solver.py": "", "solver_fixed.py": A_STAR}, 0, "several-candidates"),
        ({"a.py": A_STAR, "b.py": A_STAR}, 0, "file-missing"),
        ({"solver.py": A_STAR, "x.zip": zip_of({"../../solver.py": "1/0"})}, 10, "path-escapes"),
        ({"x.zip": zip_of({"solver.py": bytes(21 << 20)})}, 0, "archive-too-large"),
        ({"x.zip": "not one"}, 0, "not-an-archive"),
    ],
)
def test_the_program_is_found_among_what_was_handed_in(files, total, note, tmp_path, capsys):
    marks = graded(capsys, assignment(tmp_path), write(tmp_path / "jane", files))
    assert (marks["total"], [each["code"] for each in marks["notes"]][:1]) == (
        total,
        [note] * bool(note),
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


@pytest.mark.parametrize("name", ["search", "cat", "redbeard", "ecco"])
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


def classic_files():
    return {
        path.name: path.read_text()
        for path in (ROOT / "assignments/redbeard/solution").glob("*.py")
    }


@pytest.mark.parametrize(
    ("old", "new", "check"),
    [
        (
            "self._less_than(item, self._queue[place])",
            "not self._less_than(self._queue[place], item)",
            "ties leave",
        ),
        ("self._queue.pop()", "self._queue.pop(0)", "goes by less_than"),
        (
            "14 * min(across, down) + 10 * abs(across - down)",
            "10 * (across + down)",
            "Node: distance",
        ),
        ("if not isinstance(other, Node):", "if False:", "other types"),
        ("self.fcost() < other.fcost()", "self.gcost < other.gcost", "order is by fcost"),
        ("if 0 <= x < self.width and", "if x < self.width and", "every edge"),
        ("<= s_range", "< s_range", "just its range"),
        ("if cost < other.gcost:", "if other.gcost > 1e9:", "reached twice"),
        ("other.distance(target_node))", "3 * other.distance(target_node))", "a cheapest route"),
        ("node.gcost + node.distance(other)", "node.gcost + 1000", "a cheapest route"),
        ("                node._forget()", "                pass", "begins afresh"),
        ("return path[::-1]", "return path", "both ends"),
        ("node.in_path = True", "pass", "sets in_path"),
        (" and not self._is_found:", ":", "a hit never loses"),
        ('"PLOT" and self._is_found', '"PLOT"', "refused until a hit"),
        ("print(grid.plot_path(", "print('Ahoy', grid.plot_path(", "PLOT prints"),
    ],
)
def test_the_classic_checks_catch_a_planted_bug(old, new, check, tmp_path, capsys):
    files = {name: text.replace(old, new) for name, text in classic_files().items()}
    assert files != classic_files()
    marks = graded(capsys, ROOT / "assignments/redbeard", write(tmp_path, files))
    assert any(check in level["level"] for level in levels_of(marks) if not level["passed"])


def test_the_classic_checks_accept_other_cheapest_routes(tmp_path, capsys):
    other_way = (
        ("for each in DIRECTIONS", "for each in reversed(DIRECTIONS)"),
        ("a[0] < b[0]", "a[0] <= b[0]"),
    )
    files = classic_files()
    files["grid.py"] = changed(files["grid.py"], *other_way[0], *other_way[1])
    states = "import enum\nState = enum.StrEnum('State', {'WON': 'WON'})\n"
    files["treasurehunt.py"] = states + changed(files["treasurehunt.py"], '= "WON"', "= State.WON")
    assert graded(capsys, ROOT / "assignments/redbeard", write(tmp_path, files))["total"] == 100


def autograded(root, files, source):
    write(root / "source", files)
    write(root / "submission", {"mine.py": source})
    return list(gradescope.grade(root))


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
    assert "(" not in there["tests"][1]["output"]


def test_an_autograder_of_plain_levels_keeps_the_whole_library(tmp_path):
    files = gradescope.files_for_levels({"reef": read_level(REEF)}, 10, 512, 9)
    [test] = autograded(tmp_path, files, GOOD_ECCO)[-1]["tests"]
    assert (test["name"], test["score"], test["output"][:4]) == ("reef", 1, "won:")


def test_an_autograder_that_runs_out_of_time_keeps_what_it_has_judged(tmp_path):
    levels = {"quick": read_level(REEF), "endless": read_level("e~t")}
    source = f"def find_path(maze):\n    while '#' not in maze: pass\n    return {REEF_PATH}"
    written = autograded(tmp_path, gradescope.files_for_levels(levels, 99, 300, 0.06), source)
    assert [[test["score"] for test in each["tests"]] for each in written] == [[0, 0], [1, 0]]
    assert "time ran out" in json.dumps(written[-1]["tests"][1])
