"""Marks as plain text: for a terminal, for Gradescope, and for comments in a student's file."""

from collections.abc import Sequence
from textwrap import indent

from mazework.common.language import fill, sentences, t, tc
from mazework.common.text import plain
from mazework.grading.marking.grades import Grade, LevelGrade, PartGrade, is_right
from mazework.judge.verdict import SLIPS


def verdict_label(verdict: str) -> str:
    return {
        "won": tc("a verdict", "won"),
        # Translators: the answer is valid, but a cheaper or shorter one was wanted.
        "detour": tc("a verdict", "detour"),
        "lost": tc("a verdict", "lost"),
        "error": tc("a verdict", "error"),
        "timeout": tc("a verdict", "timeout"),
    }[verdict]


def level_names(levels: Sequence[LevelGrade]) -> str:
    return fill("{names:list}", {"names": [level["level"] for level in levels]})


def score_line(name: str, total: float | None, points: float) -> str:
    # Translators: the marks for an assignment, or for one of its parts.
    return t("{name}: {total} of {points}", name=name, total=total, points=points)


def explanation(level: LevelGrade) -> str:
    """Why a level earned what it did. For a hidden level that is only its slip, if it has one."""
    if "reason" in level:
        return str(level["reason"])
    slip = t(SLIPS[level["slip"]]) if level["slip"] in SLIPS else ""
    if level["passed"] and level["credit"] < 1:
        return sentences(
            t("It was right, but its efficiency earns {share:.0%}.", share=level["credit"]), slip
        )
    return slip


def shortfalls(part: PartGrade) -> list[tuple[list[LevelGrade], str]]:
    """The levels that fell short, with those that did so in the same words together. One that
    has a small map to show comes first."""
    groups: dict[tuple[str, str], list[LevelGrade]] = {}
    for level in part["levels"]:
        if level["credit"] < 1:
            groups.setdefault((level["verdict"], explanation(level)), []).append(level)
    found = [(levels, reason) for (_, reason), levels in groups.items()]
    return sorted(found, key=lambda group: not any("smallest" in each for each in group[0]))


def part_text(part: PartGrade) -> str:
    if len(part["levels"]) == 1:
        return _safe(_outcome(part["levels"][0], explanation(part["levels"][0])))
    right = sum(level["credit"] == 1 for level in part["levels"])
    blocks = [t("Full credit on {right} of {all}.", right=right, all=len(part["levels"]))]
    for levels, reason in shortfalls(part):
        blocks.append(f"{level_names(levels)}\n{indent(_outcome(levels[0], reason), '  ')}")
    return _safe("\n".join(blocks))


def grade_text(grade: Grade, heading: Sequence[str] = ()) -> str:
    """`heading` takes the place of the first line, which has the total."""
    blocks = [*heading] or [score_line(grade["title"], grade["total"], grade["points"])]
    blocks += [note["reason"] for note in grade["notes"]]
    for part in grade["parts"]:
        blocks.append(score_line(part["name"], part["total"], part["points"]))
        if not (is_right(part) and part["points"]):
            blocks.append(indent(part_text(part), "  "))
    return _safe("\n".join(blocks))


def _outcome(level: LevelGrade, reason: str) -> str:
    verdict = verdict_label(level["verdict"])
    first = t("{verdict}: {reason}", verdict=verdict, reason=reason) if reason else verdict
    blocks = [first, level.get("output", "").rstrip()]
    if "smallest" in level:
        blocks.append(
            t("The smallest map found that shows it:") + "\n" + level["smallest"]["level"].rstrip()
        )
    return "\n\n".join(filter(None, blocks))


def _safe(text: str) -> str:
    """Each line keeps its indent, and loses what a terminal would obey."""
    return "\n".join(
        line[: len(line) - len(line.lstrip(" "))] + plain(line) for line in text.split("\n")
    )
