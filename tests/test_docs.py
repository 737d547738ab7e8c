"""The examples in the docs run, and their links lead somewhere."""

import doctest
import re
import shlex
from urllib.parse import urlencode

import pytest

from mazework import open_session
from mazework.cli import main
from mazework.publish.packs import DEMONSTRATIONS
from support.assignments import write, zip_of
from support.levels import CAT, ROOT
from support.programs import GOOD_CAT
from support.searches import A_STAR

PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_page(page):
    assert doctest.testfile(str(page), module_relative=False, encoding="utf-8").failed == 0
    for level in blocks(page, "level"):
        assert open_session(level).solve().status == "won"
    text = re.sub(r"(?ms)^```markdown$.*?^```$", "", page.read_text(encoding="utf-8"))  # Examples.
    for target in re.findall(r"\]\((?!http)([^)#]+)", text):
        assert (page.parent / target).exists()


@pytest.mark.parametrize(
    "name", ["README.md", "docs/teachers.md", "docs/judging.md", "docs/graphs.md"]
)
@pytest.mark.usefixtures("english_only")
def test_a_pages_commands(name, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "week1").mkdir()
    (tmp_path / "week1" / "a.txt").write_text(CAT)
    (tmp_path / "solver.py").write_text(GOOD_CAT)
    (tmp_path / "submissions.zip").write_bytes(zip_of({"doejane_1_2_solver.py": A_STAR}))
    (tmp_path / "export.csv").write_text("Student,ID,Section\nJane Doe,1,A\n")
    (tmp_path / "lecture.txt").write_text(blocks(ROOT / "docs/graphs.md", "graph")[0])
    (tmp_path / "roads.dot").write_text("graph { Leeds -- York [label=24] }")
    (tmp_path / "search.py").write_text(A_STAR)
    (tmp_path / "cat").write_text("#!/bin/sh\nprintf 'E\\nE\\nTELEPORT\\nN\\n'; cat >/dev/null")
    (tmp_path / "cat").chmod(0o755)
    lines = [line for block in blocks(ROOT / name, "sh") for line in block.splitlines()]
    commands = [line for line in lines if re.match("mazework (?!play)", line)]
    assert commands
    for line in commands:
        command, _, file = line.partition(" > ")
        assert main(shlex.split(command, comments=True)[1:]) == 0
        (tmp_path / (file or "output")).write_text(capsys.readouterr().out)


def test_the_assignment_of_own_problems_can_be_done(tmp_path, capsys):
    page = (ROOT / "docs/problems.md").read_text(encoding="utf-8")
    files = dict(re.findall(r"```\w+ (\S+)\n(.*?)```", page, re.DOTALL))
    assert sum(text.count("\n") for text in files.values()) < 80
    solver = (
        files["problems.py"] + (ROOT / "assignments/redbeard/solution/container.py").read_text()
    )
    solver += (ROOT / "assignments/model/solution/solver.py").read_text()
    files["solution/solver.py"] = solver + "heuristic = tiles_heuristic"
    assert main(["check", str(write(tmp_path, files))]) == 0
    assert "The solution scores 10 of 10" in capsys.readouterr().out


def test_each_demonstrations_address_is_given():
    page = "".join((ROOT / f"docs/{x}.md").read_text("utf-8") for x in ("search", "graphs"))
    for level, options in DEMONSTRATIONS.items():
        assert f"`?level={level}&mode=lab&{urlencode(options)}`" in page
