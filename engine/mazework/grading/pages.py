"""Marks as self-contained pages: one for each student, and one for the class."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from statistics import mean, median

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from mazework.figures import figure
from mazework.games import read_level
from mazework.grading.assignment import Assignment
from mazework.grading.feedback_text import SLIPS, is_right, shortfalls
from mazework.grading.marks import Drawing, Marks
from mazework.grading.spreadsheets import Standing

_BARS, _MOST_LISTED = 10, 8


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=PackageLoader("mazework.grading"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals |= {"shortfalls": shortfalls, "drawn": _drawn, "SLIPS": SLIPS}
    return templates


def _drawn(drawing: Drawing) -> Markup:
    routes = {"your route": drawing["path"], "a right answer": drawing["answer"]}
    shown = {
        name: [(row, col) for row, col in cells]
        for name, cells in routes.items()
        if cells and len(cells) > 1
    }
    return Markup(figure(read_level(drawing["level"]), shown))


def feedback_page(name: str, marks: Marks, is_for_teacher: bool = False) -> bytes:
    page = (
        _templates()
        .get_template("feedback.html")
        .render(name=name, marks=marks, is_for_teacher=is_for_teacher)
    )
    return page.encode(errors="replace")


class Tally:
    """What the class's page says of levels and slips. It keeps no student's marks."""

    def __init__(self) -> None:
        self.slips: Counter[str] = Counter()  # Students who made each.
        self.failures: Counter[tuple[str, str]] = Counter()  # By part and level.

    def add(self, marks: Marks) -> None:
        levels = [(part["name"], level) for part in marks["parts"] for level in part["levels"]]
        self.slips.update({level["slip"] for _, level in levels if level["slip"]})
        self.failures.update(
            (part, level["level"]) for part, level in levels if level["credit"] < 1
        )


def concerns(marks: Marks) -> list[str]:
    """Why a mark may say more about the hand-in than about the student."""
    found = [note["reason"].partition("\n")[0] for note in marks["notes"]]
    levels = [level for part in marks["parts"] for level in part["levels"]]
    if not found and not marks["total"]:
        found.append("No marks: " + levels[0].get("reason", "").partition("\n")[0])
    if late := sum(level["verdict"] == "timeout" for level in levels):
        found.append(f"Ran out of time on {late} of {len(levels)} levels.")
    shown = [part for part in marks["parts"] if not part["hidden"]]
    hidden = [level for part in marks["parts"] if part["hidden"] for level in part["levels"]]
    if (
        shown
        and hidden
        and all(map(is_right, shown))
        and not any(each["passed"] for each in hidden)
    ):
        found.append("Passes every public level, and no hidden one.")
    return found


def class_page(
    assignment: Assignment,
    standings: Sequence[Standing],
    tally: Tally,
    notes: Sequence[str],
    files: Sequence[str],
) -> bytes:
    totals = [each.total for each in standings]
    bars = Counter(
        min(_BARS - 1, int(_BARS * total / (assignment.points or 1))) for total in totals
    )
    page = (
        _templates()
        .get_template("class.html")
        .render(
            assignment=assignment,
            standings=standings,
            notes=notes,
            files=files,
            mean=round(mean(totals), 1),
            median=round(median(totals), 1),
            bars=[bars[number] for number in range(_BARS)],
            part_means=[
                round(mean(column), 1)
                for column in zip(*(each.parts for each in standings), strict=True)
            ],
            slips=sorted(tally.slips.items(), key=lambda pair: (-pair[1], pair[0])),
            hardest=sorted(tally.failures.items(), key=lambda pair: (-pair[1], pair[0]))[
                :_MOST_LISTED
            ],
        )
    )
    return page.encode(errors="replace")
