"""The list of lessons, and the one file that the course ends with."""

import re

import pytest

import mazework
from mazework.cli import main
from mazework.judge.joining import join_exercises
from mazework.publish.bundled import bundled_levels, course_folder
from mazework.publish.catalogue import catalogue, played_texts
from mazework.publish.course.last_page import course_sources
from mazework.publish.course.outline import read_outline
from mazework.publish.course.pages import course_files, course_info
from mazework.publish.course.pictures import choose_pictures
from mazework.publish.course.reading import read_course

COURSE = read_course(course_folder())


def folder_of(tmp_path, **files):
    for name, text in files.items():
        (tmp_path / f"{name}.md").write_text(text)
    return tmp_path


def test_a_part_runs_from_the_lesson_that_it_links_to(tmp_path):
    index = "# Week <2>\n\nAbout it.\n\n## [Later](b.md)\n\nHarder.\n\n# Bye\n\n## More\n"
    lessons = read_course(folder_of(tmp_path, a="# A", b="# B", end="# C", index=index))
    outline = read_outline(lessons)
    files = course_files(lessons, outline, ())
    listed = re.findall(r"<(?:h1|h2|b)>(.*?)<", files["learn/index.html"].decode())
    assert listed == ["Week &lt;2&gt;", "A", "Later", "B", "C", "Bye"]
    info = course_info(lessons, outline)
    assert info["summary"] == "About it."
    assert f'href="{info["ending"]}.html">Next: Bye' in files["learn/end.html"].decode()
    assert ">More</h2>" in files[f"learn/{info['ending']}.html"].decode()


@pytest.mark.parametrize(
    ("index", "said"),
    [
        ("Hello", "line 1: index.md must begin"),
        ("# T\n\n## Part", "line 3: a part's heading"),
        ("# T\n\n## [Part](z.md)", "line 3: a part's heading"),
        ("# T\n## [One](a.md)\n## [Two](a.md)", "line 3: a part's heading"),
    ],
)
def test_a_faulty_index_is_refused_at_its_line(tmp_path, capsys, index, said):
    folder = folder_of(tmp_path, a="# A", index=index)
    for command in (["check", folder / "index.md"], ["site", folder / "out", "--lessons", folder]):
        assert main([*map(str, command)]) != 0
        assert said in " ".join(capsys.readouterr().err.split())


def test_each_of_our_lessons_has_a_picture_of_its_own():
    pictures = choose_pictures(COURSE, played_texts(catalogue(bundled_levels())))
    assert len({picture["text"] for picture in pictures}) == len(COURSE)


def test_a_picture_keeps_the_secret_of_a_level_that_another_lesson_plays(tmp_path):
    def lists_for(row):
        block = f"\n\n#######\n{row}\n#######\n```"
        folder_of(tmp_path, a=f"# A\n```mazework cells=1,1{block}", b=f"# B\n```mazework{block}")
        lessons = read_course(tmp_path)
        return course_files(lessons, read_outline(lessons), ())["learn/index.html"]

    assert b'"rows"' in lists_for("#S__+E#")
    assert lists_for("#S__+E#") == lists_for("#S__E+#")


def run_joined(pieces):
    joined, names = join_exercises(pieces), {"__name__": "course"}
    exec(
        compile("\n".join(x["source"] for x in joined), "course", "exec", dont_inherit=True), names
    )
    return [{old: names.get(new) for old, new in each["names"].items()} for each in joined]


def test_every_solver_still_wins_from_the_one_file():
    sources = course_sources(COURSE)
    defined = run_joined([{**each, "source": each["ours"]} for each in sources])
    exercises = {each["id"]: each for lesson in COURSE for each in lesson.activities}
    programs = [(x, own) for x, own in zip(sources, defined, strict=True) if x["program"]]
    assert {x["program"]["purpose"] for x, _ in programs} > {"cat", "redbeard", "ecco", "tide"}
    for source, own in programs:
        program, exercise = source["program"], exercises[source["name"]]
        level, order = exercise["maps"][0]["text"], exercise["task"].get("order")
        result = mazework.run(own[program["function"]], level, program["task"], order=order)
        assert result.passed, source["name"]


LATER = "from math import floor as root\nSTEP = 100\ndef helper(x=0):\n    return -1\nlen = 0\n"


@pytest.mark.parametrize(
    "source",
    [
        "def f():\n    return 'é' and helper() + STEP  # helper",
        "def helper():\n    return 5\ndef f():\n    return helper() + 2",
        "def f(STEP=STEP):\n    return STEP + helper(x=5)",
        "def g(helper):\n    return helper\ndef f():\n    return g(helper=7)",
        "def f():\n    return [STEP for STEP in [5]][0] + STEP",
        "STEP += 5\ndef f():\n    return STEP",
        "def f():\n    global STEP\n    STEP += 5\n    return STEP",
        "class A:\n    STEP = 5\n    def helper(self):\n        return STEP\n"
        "f = lambda: A.STEP + A().helper()",
        "from math import sqrt as root\nf = lambda: root(49)",
        "f = lambda: len('seven') + STEP",
        "from __future__ import annotations\nclass A:\n    up: A\ndef f():\r\n    return 5 + STEP",
    ],
)
def test_a_later_exercise_cannot_change_what_an_earlier_one_means(source):
    first = "STEP = 2\ndef helper(x=5):\n    return x\n"
    pieces = [(first, "one", []), (source, "two-b", [0]), (LATER, "three", [])]
    defined = run_joined([{"source": x, "exercise": y, "uses": z} for x, y, z in pieces])
    assert (defined[0]["STEP"], defined[1]["f"](), defined[2]["helper"]()) == (2, 7, -1)
