"""What the course's last page needs, to put a learner's code together."""

import re
from collections.abc import Sequence
from typing import TypedDict

from mazework.games import GAMES
from mazework.publish.bundled import pack_levels
from mazework.publish.course.activities import CodeActivity, LessonSource
from mazework.publish.course.reading import Lesson
from mazework.student import search


class ProgramInfo(TypedDict):
    purpose: str  # The name of the game that it plays, or "search".
    task: str
    function: str
    level: str  # A bundled one to try it on.
    is_quick: bool  # Whether it had to pass within a limit on expansions.


class CourseSource(LessonSource):
    """An exercise's code, or code that is given with one."""

    exercise: str
    functions: list[str]  # Those that the exercise asks for, by which a learner knows it.
    lesson: int  # Its index in the course.
    uses: list[int]  # The indices of the sources that it can call, in the order that they run.
    program: ProgramInfo | None  # If it is one, and not only a function.


class CourseEndingJson(TypedDict):
    sources: list[CourseSource]


def course_sources(lessons: Sequence[Lesson]) -> list[CourseSource]:
    """Each source once, after all that it uses."""
    sources: list[CourseSource] = []
    indices: dict[tuple[str | None, str], int] = {}
    for number, lesson in enumerate(lessons):
        for exercise in (each for each in lesson.activities if each["kind"] == "code"):
            own: LessonSource = {"name": exercise["id"], "ours": exercise["solution"]}
            uses: list[int] = []
            for source in [*exercise["earlier"], own]:
                key = (source["name"], source["ours"])
                if key not in indices:
                    indices[key] = len(sources)
                    sources.append(_source(source, exercise, number, [*uses]))
                uses.append(indices[key])
    return sources


def _source(
    source: LessonSource, exercise: CodeActivity, lesson: int, uses: list[int]
) -> CourseSource:
    return {
        "name": source["name"],
        "ours": source["ours"],
        "exercise": exercise["id"],
        "functions": re.findall(r"(?m)^def (\w+)", exercise["solution"]) or [exercise["id"]],
        "lesson": lesson,
        "uses": uses,
        "program": _program(exercise) if source["name"] else None,
    }


def _program(exercise: CodeActivity) -> ProgramInfo | None:
    task, view = exercise["task"], exercise["maps"][0]["view"]
    if task.get("function"):  # The Code screen would look for the usual name.
        return None
    if task["name"] == "search":
        purpose, pack, interface = "search", "shallows", search.INTERFACE
    elif task["name"] == "play" and view:
        purpose = pack = view["game"]
        interface = GAMES[purpose].exercise.interface
    else:
        return None
    return {
        "purpose": purpose,
        "task": task["name"],
        "function": interface.function,
        "level": pack_levels(pack)[0],
        "is_quick": bool(task.get("within")),
    }
