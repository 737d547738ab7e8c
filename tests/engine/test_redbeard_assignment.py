"""The checks of the ready Redbeard assignment."""

import pytest

from mazework.grading.assignment.reading import read_assignment
from support.assignments import graded, levels_of, write
from support.judging import judge
from support.levels import ROOT
from support.searches import changed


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
def test_the_classic_checks_catch_a_planted_bug(old, new, check, tmp_path):
    files = {name: text.replace(old, new) for name, text in classic_files().items()}
    assert files != classic_files()
    main_file = write(tmp_path, files) / "container.py"
    assert not all(
        judge(files[main_file.name], case.subject, task=part.task, path=main_file)["passed"]
        for part in read_assignment(ROOT / "assignments/redbeard").parts
        for case in part.cases
        if check in case.name
    )


def test_the_released_classic_task_still_marks_each_file_on_its_own(tmp_path, capsys):
    toml = (
        'file = ["container.py", "grid.py"]\n[[part]]\nname = "A"\ntask = "classic"\npoints = 7\n'
    )
    folder = write(tmp_path / "a", {"assignment.toml": toml + 'classes = ["Node"]'})
    work = write(tmp_path / "b", {**classic_files(), "container.py": "class ("})
    marks = graded(capsys, folder, work)
    assert (marks["total"], levels_of(marks)[0]["level"]) == (7, "Node: begins with its attributes")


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
