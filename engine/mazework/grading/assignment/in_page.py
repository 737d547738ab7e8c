"""The parts of an assignment that the page can run: those that are public and in Python."""

from mazework.common.errors import InputError
from mazework.grading import messages
from mazework.grading.assignment import Assignment
from mazework.grading.assignment.writing import students_copy
from mazework.judge.source import read_program
from mazework.level import Level
from mazework.publish.catalogue import AssignmentInfo, PartInfo


def for_page(assignment: Assignment) -> tuple[dict[str, Level], AssignmentInfo]:
    levels: dict[str, Level] = {}
    parts: list[PartInfo] = []
    for part in students_copy(assignment).parts:
        if part.command:
            continue
        own = {case.name.removeprefix("levels/"): case.level for case in part.cases if case.level}
        levels |= own
        parts.append(
            {
                "name": part.name,
                "task": part.task.json(),
                "scheme": part.scheme,
                "seconds": part.seconds,
                "levels": [*own],
            }
        )
    if not parts:
        raise InputError(messages.NO_PUBLIC_PARTS(place="the page"))
    starter = assignment.starter.get(assignment.files[0])
    return levels, {
        "title": assignment.title,
        "file": assignment.files[0],
        "points": assignment.points,
        "starter": read_program(starter) if starter else None,
        "parts": parts,
    }
