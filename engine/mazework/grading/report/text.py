"""Marks as plain text: for a terminal, for Gradescope, and for comments in a student's file."""

from collections.abc import Sequence
from textwrap import indent

from mazework.common.text import plain
from mazework.grading.marking.grades import Grade, LevelGrade, PartGrade, is_right
from mazework.judge.verdict import SLIPS


def explanation(level: LevelGrade) -> str:
    """Why a level earned what it did. For a hidden level that is only its slip, if it has one."""
    if "reason" in level:
        return str(level["reason"])
    slip = SLIPS.get(level["slip"], "")
    if level["passed"] and level["credit"] < 1:
        return f"It was right, but its efficiency earns {level['credit']:.0%}. {slip}".rstrip()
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
    blocks = [f"Full credit on {right} of {len(part['levels'])}."]
    for levels, reason in shortfalls(part):
        names = ", ".join(level["level"] for level in levels)
        blocks.append(f"{names}\n{indent(_outcome(levels[0], reason), '  ')}")
    return _safe("\n".join(blocks))


def grade_text(grade: Grade, heading: Sequence[str] = ()) -> str:
    """`heading` takes the place of the first line, which has the total."""
    blocks = [*heading] or [f"{grade['title']}: {grade['total']} of {grade['points']}"]
    blocks += [note["reason"] for note in grade["notes"]]
    for part in grade["parts"]:
        blocks.append(f"{part['name']}: {part['total']} of {part['points']}")
        if not (is_right(part) and part["points"]):
            blocks.append(indent(part_text(part), "  "))
    return _safe("\n".join(blocks))


def _outcome(level: LevelGrade, reason: str) -> str:
    blocks = [f"{level['verdict']}: {reason}".removesuffix(": "), level.get("output", "").rstrip()]
    if "smallest" in level:
        blocks.append(
            f"The smallest map found that shows it:\n{level['smallest']['level'].rstrip()}"
        )
    return "\n\n".join(filter(None, blocks))


def _safe(text: str) -> str:
    """Each line keeps its indent, and loses what a terminal would obey."""
    return "\n".join(
        line[: len(line) - len(line.lstrip(" "))] + plain(line) for line in text.split("\n")
    )
