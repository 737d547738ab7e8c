"""Marks as plain text: for a terminal, for Gradescope, and for comments in a student's file."""

from textwrap import indent

from mazework.common.text import plain
from mazework.grading.marks import LevelMarks, Marks, PartMarks

SLIPS = {
    "costs-ignored": "It found the fewest moves, where the cheapest way was wanted.",
    "goal-tested-early": "It stopped on generating the goal, with a cheaper way still open.",
    "first-way-kept": "It saw a cheaper way to a state, and kept the dearer one.",
    "expands-again": "It keeps no record of where it has been.",
    "path-reversed": "The answer is right when read backwards.",
    "path-shared": "The answer lists what was explored, not a way.",
    "nodes-compared": "A tie on the heap compared objects that have no order.",
    "inadmissible": "The heuristic overestimates.",
    "inconsistent": "The heuristic falls by more than a step costs.",
}


def explanation(level: LevelMarks) -> str:
    """Why a level earned what it did. For a hidden level that is only its slip, if it has one."""
    reason = level.get("reason") or SLIPS.get(level["slip"] or "", "")
    if not level["passed"] or level["credit"] == 1:
        return reason
    shortfall = f"It was right, but its efficiency earns {level['credit']:.0%}"
    if level.get("expanded") is not None:
        return f"{shortfall}: {level['expanded']:,} expansions, against {level['reference']:,}."
    if level.get("par"):
        return f"{shortfall}: {level['steps']:,} steps, against a par of {level['par']:,}."
    return f"{shortfall}."


def is_right(part: PartMarks) -> bool:
    """By its levels, since a part may be worth no points."""
    return all(level["credit"] == 1 for level in part["levels"])


def shortfalls(part: PartMarks) -> list[tuple[list[LevelMarks], str]]:
    """The levels that fell short, with those that did so in the same words together. One that
    has a small map to show comes first."""
    groups: dict[tuple[str, str], list[LevelMarks]] = {}
    for level in part["levels"]:
        if level["credit"] < 1:
            groups.setdefault((level["verdict"], explanation(level)), []).append(level)
    found = [(levels, reason) for (_, reason), levels in groups.items()]
    return sorted(found, key=lambda group: not any("smallest" in each for each in group[0]))


def part_text(part: PartMarks) -> str:
    if len(part["levels"]) == 1:
        return _safe(_outcome(part["levels"][0], explanation(part["levels"][0])))
    right = sum(level["credit"] == 1 for level in part["levels"])
    blocks = [f"Full credit on {right} of {len(part['levels'])}."]
    for levels, reason in shortfalls(part):
        names = ", ".join(level["level"] for level in levels)
        blocks.append(f"{names}\n{indent(_outcome(levels[0], reason), '  ')}")
    return _safe("\n".join(blocks))


def marks_text(marks: Marks) -> str:
    blocks = [f"{marks['title']}: {marks['total']} of {marks['points']}"]
    blocks += [note["reason"] for note in marks["notes"]]
    for part in marks["parts"]:
        details = "" if is_right(part) and part["points"] else f"\n{indent(part_text(part), '  ')}"
        blocks.append(f"{part['name']}: {part['total']} of {part['points']}{details}")
    return _safe("\n".join(blocks))


def _outcome(level: LevelMarks, reason: str) -> str:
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
