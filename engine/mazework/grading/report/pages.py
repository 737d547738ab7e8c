"""Marks as self-contained pages: one for each student, and one for the class."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from statistics import mean, median

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from mazework.common.language import current, sentences, t
from mazework.common.text import rounded
from mazework.figures import figure
from mazework.games import read_level
from mazework.grading.assignment import Assignment
from mazework.grading.marking.grades import Grade, SmallestFailure
from mazework.grading.report.text import level_names, shortfalls, verdict_label
from mazework.grading.report.totals import StudentTotal
from mazework.judge.verdict import SLIPS

_BARS, _MAX_LISTED = 10, 8


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=PackageLoader("mazework.grading.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals |= {"shortfalls": shortfalls, "drawn": _drawn, "SLIPS": SLIPS}
    for function in (t, sentences, level_names, verdict_label):
        templates.globals[function.__name__] = function
    return templates


def _drawn(drawing: SmallestFailure) -> Markup:
    routes = {t("your route"): drawing["path"], t("a right answer"): drawing["answer"]}
    shown = {
        name: [place if isinstance(place, str) else tuple(place) for place in cells]
        for name, cells in routes.items()
        if cells and len(cells) > 1
    }
    return Markup(figure(read_level(drawing["level"]), shown))


def feedback_page(total: StudentTotal, grade: Grade | None, is_for_teacher: bool = False) -> bytes:
    return _render("feedback.html", each=total, grade=grade, is_for_teacher=is_for_teacher)


class Tally:
    """What the class's page says of levels and slips. It keeps no student's grade."""

    def __init__(self) -> None:
        self.slips: Counter[str] = Counter()  # Students who made each.
        self.failures: Counter[tuple[str, str]] = Counter()  # By part and level.

    def add(self, grade: Grade) -> None:
        levels = [(part["name"], level) for part in grade["parts"] for level in part["levels"]]
        self.slips.update(sorted({level["slip"] for _, level in levels if level["slip"]}))
        self.failures.update((part, each["level"]) for part, each in levels if each["credit"] < 1)


def class_page(
    assignment: Assignment,
    totals: Sequence[StudentTotal],
    tally: Tally,
    notes: Sequence[str],
    files: Sequence[str],
) -> bytes:
    points = [each.total for each in totals if each.total is not None]
    bars = Counter(min(_BARS - 1, int(_BARS * each / (assignment.points or 1))) for each in points)
    by_part = zip(*(each.parts for each in totals if each.parts), strict=True)
    return _render(
        "class.html",
        assignment=assignment,
        totals=totals,
        marked=len(points),
        notes=notes,
        files=files,
        mean=rounded(mean(points or [0]), 1),
        median=rounded(median(points or [0]), 1),
        bars=[bars[number] for number in range(_BARS)],
        part_means=[rounded(mean(column), 1) for column in by_part],
        slips=tally.slips.most_common(),
        hardest=tally.failures.most_common(_MAX_LISTED),
    )


def _render(template: str, **values: object) -> bytes:
    page = _templates().get_template(template).render(values, lang=current().language)
    return page.encode(errors="replace")
