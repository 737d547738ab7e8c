"""The parts of an assignment that the page can run: those that are public and in Python."""

from mazework.common.errors import InputError
from mazework.grading import messages
from mazework.grading.assignment import CLASSIC, Assignment, Part
from mazework.judge.source import read_program
from mazework.judge.task import TaskJson
from mazework.level import Level
from mazework.publish.catalogue import AssignmentInfo, PartInfo


def for_page(assignment: Assignment) -> tuple[dict[str, Level], AssignmentInfo]:
    levels: dict[str, Level] = {}
    parts: list[PartInfo] = []
    for part in assignment.public().parts:
        if part.command or part.task.name == CLASSIC:
            continue
        ids = []
        for name, level in part.cases:
            name = name.removeprefix("levels/").replace("../", "")
            if level and levels.setdefault(name, level) != level:  # Two parts both generate.
                name = f"{len(parts) + 1}-{name}"
                levels[name] = level
            ids.append(name)
        parts.append(
            {
                "name": part.name,
                "task": _task(part),
                "scheme": part.scheme,
                "seconds": part.seconds,
                "levels": ids,
            }
        )
    if not parts:
        raise InputError(messages.NO_PUBLIC_PARTS(place="the page"))
    starter = assignment.folder and assignment.folder / "starter" / assignment.files[0]
    return levels, {
        "title": assignment.title,
        "file": assignment.files[0],
        "points": assignment.points,
        "starter": read_program(starter.read_bytes()) if starter and starter.is_file() else None,
        "parts": parts,
    }


def _task(part: Part) -> TaskJson:
    task: TaskJson = {"name": part.task.name}
    for key in ("problem", "want", "function"):
        if value := getattr(part.task, key):
            task[key] = value
    return task
