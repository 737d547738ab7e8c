"""Our course, and lessons that a teacher writes."""

import posixpath
import re
import zipfile
from pathlib import Path
from urllib.parse import unquote

import pytest

from mazework.cli import main
from mazework.games import open_problem, read_level
from mazework.lab import Method, run
from mazework.lab.explain import judge_guess
from mazework.publish.bundled import bundled_levels
from mazework.publish.course.checking import first_failure
from mazework.publish.site import site_files
from support.browser import bundled_site
from support.course import EXERCISES

GUIDE = (Path(__file__).parents[2] / "docs/lessons.md").read_text()
EXAMPLE = "# Walls\n\nCount them.\n\n" + GUIDE.split("````markdown\n")[1].split("````")[0]


@pytest.mark.parametrize("name", EXERCISES)
def test_each_solution_passes_and_each_starter_fails(name):
    exercise = EXERCISES[name]
    assert first_failure(exercise, exercise["solution"]) is None
    assert first_failure(exercise, exercise["starter"]["ours"]) is not None
    assert len(exercise["maps"]) > 1
    assert exercise["hints"]


RIGHT_IN_OTHER_WAYS = {
    "find": "def find(rows, tile):\n"
    "    return next((r, row.index(tile)) for r, row in enumerate(rows) if tile in row)",
    "neighbours": "def neighbours(rows, cell):\n    r, c = cell\n"
    "    return {(a, b) for a, b in [(r, c-1), (r+1, c), (r, c+1), (r-1, c)] if rows[a][b] != '#'}",
    "reachable": "def reachable(rows, start):\n    seen = [start]\n    for cell in seen:\n"
    "        seen += [each for each in neighbours(rows, cell) if each not in seen]\n"
    "    return set(seen)",
    "path_to": "def path_to(parent, goal):\n"
    "    return [*path_to(parent, parent.pop(goal)), goal] if goal else []",
    "shortest_path": "def shortest_path(rows, start, goal):\n    paths, seen = [[start]], {start}\n"
    "    for path in paths:\n        if path[-1] == goal:\n            return path\n"
    "        for other in sorted(set(neighbours(rows, path[-1])) - seen, reverse=True):\n"
    "            seen.add(other)\n            paths.append([*path, other])",
}


@pytest.mark.parametrize("name", RIGHT_IN_OTHER_WAYS)
def test_a_right_answer_in_another_style_passes(name):
    assert first_failure(EXERCISES[name], RIGHT_IN_OTHER_WAYS[name]) is None


@pytest.mark.parametrize(
    ("name", "right", "wrong", "said"),
    [
        ("find", "(row, col)", "(col, row)", "returned (5, 1), but it should return (1, 5)"),
        ("find", "return (row, col)", "print(row, col)", "Does it reach a return"),
        ("find", "(row, col)", "[row, col]", "Use round brackets"),
        ("neighbours", '!= "#"', 'in "_SE"', "should have"),
        ("closed_cells", '"#."))', '"#"))', "is safe, but you closed it"),
        ("find", "def find", "def search", "'find' is not defined"),
        ("neighbours", '!= "#"', '== "_"', "should have"),
        ("shortest_path", "pop(0)", "pop()", "but there is a way in"),
        ("astar", " + problem.estimate(other)", "", "but A* would have taken"),
    ],
)
def test_a_slip_is_explained(name, right, wrong, said):
    exercise = EXERCISES[name]
    assert said in first_failure(exercise, exercise["solution"].replace(right, wrong))[1]


def test_the_three_solvers_work_as_files_on_their_own():
    for name in ("ecco", "redbeard", "cat"):
        exercise = EXERCISES[name]
        whole = "\n".join([*(each["ours"] for each in exercise["earlier"]), exercise["solution"]])
        assert first_failure({**exercise, "earlier": []}, whole) is None


@pytest.mark.parametrize(
    ("algorithm", "cell", "is_right", "said"),
    [
        ("bfs", (0, 1), True, "waited longest"),
        ("bfs", (1, 0), False, "another cell has waited longer"),
        ("bfs", (0, 0), False, "expanded already"),
        ("bfs", (0, 2), False, "not in the frontier"),
        ("dijkstra", (0, 1), False, "g = 30, but another cell's g is lower"),
        ("dijkstra", (1, 0), True, "lowest g, which was 10"),
    ],
)
def test_a_tap_is_told_why_it_is_right_or_wrong(algorithm, cell, is_right, said):
    trace = run(open_problem(read_level("B3.\n..T")), Method(algorithm))
    guess = judge_guess(trace, 1, cell)
    assert (guess.is_right, said in guess.sentence) == (is_right, True)


def test_every_link_in_the_course_and_the_manual_leads_somewhere():
    levels, files = bundled_levels(), bundled_site()
    for name in (name for name in files if re.fullmatch(r"(learn|docs)/.*html", name)):
        html = re.sub("<script>.*?</script>", "", files[name].decode(), flags=re.DOTALL)
        for link in re.findall(r'(?:href|src)="([^":]+)"', html):
            path, _, place = link.partition("#")
            path, _, query = path.partition("?")
            target = posixpath.normpath(posixpath.join(posixpath.dirname(name), path))
            page = files[unquote(target) if path else name]
            assert not place or f'id="{place}"'.encode() in page, (name, link)
            assert set(re.findall("level=([^&]+)", query)) <= set(levels), (name, link)


def test_a_teachers_lessons_take_the_place_of_ours(tmp_path):
    (tmp_path / "mine").mkdir()
    text = EXAMPLE.replace("Count them.", "<script>alert(1)</script> %MAIN% ![Map](a%20map.png)")
    (tmp_path / "mine/Week 1.md").write_bytes(text.replace("\n", "\r\n").encode("utf-16"))
    (tmp_path / "mine/a map.png").write_bytes(b"picture")
    assert main(["site", str(tmp_path / "out"), "--lessons", str(tmp_path / "mine")]) == 0
    learn = tmp_path / "out/learn"
    assert {path.name for path in learn.glob("*.*")} == {
        "index.html",
        "end.html",
        "Week 1.html",
        "a map.png",
    }
    assert "&lt;script&gt;alert(1)&lt;/script&gt; %MAIN%" in (learn / "Week 1.html").read_text()


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("# Walls\n\n", "", "line 1"),
        ("return 0", "return ''.join(rows).count('#')", "line 5: the starter"),
        ('compare("walls(rows)")', "assert False, 'never'", "never"),
        ("name=walls", "name=walls uses=floors", "floors"),
        ("python solution", "python", "solution"),
        ("cat/02-rings", "cat/99", "cat/99"),
        ("Count them.", "Well?\n\n- [ ] No\n- [ ] Nor this", "line 3"),
        ("Count them.", "```mazework cells=9,9\nB.T\n```", "cells of the map"),
        ("Count them.", "![Gone](../gone.png)", "no such picture"),
    ],
)
def test_a_bad_lesson_is_refused_with_its_cause(tmp_path, capsys, old, new, said):
    (tmp_path / "a.md").write_text(EXAMPLE.replace(old, new))
    assert main(["check", str(tmp_path / "a.md")]) == 2
    assert said in capsys.readouterr().err


def test_a_lesson_is_packed_for_scorm(tmp_path):
    assert main(["export", "scorm", str(tmp_path / "a.zip"), "course/06-danger"]) == 0
    with zipfile.ZipFile(tmp_path / "a.zip") as package:
        assert 'href="learn/lesson.html"' in package.read("imsmanifest.xml").decode()
        assert "index.html?level" not in package.read("learn/lesson.html").decode()


@pytest.mark.parametrize("option", ["--hide=hint,solve", "--strict"])
def test_a_packed_lesson_can_leave_out_its_help(tmp_path, option):
    (tmp_path / "a.md").write_text(EXAMPLE)
    assert main(["export", "scorm", str(tmp_path / "a.zip"), str(tmp_path / "a.md"), option]) == 0
    with zipfile.ZipFile(tmp_path / "a.zip") as package:
        assert '"hints":[],"solution":""' in package.read("learn/lesson.html").decode()


@pytest.mark.usefixtures("english_only")
def test_on_a_site_of_other_levels_the_course_links_to_none_that_it_lacks():
    page = site_files({"mine": read_level("B.T")})["learn/06-danger.html"].decode()
    assert ("?level=" in page, "index.html?mode=code#map=" in page) == (False, True)
