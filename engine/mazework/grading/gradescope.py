"""A Gradescope autograder: the package, and the marking that it runs."""

import json
import sys
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from time import monotonic
from typing import Any

from mazework.grading.assignment import Assignment, Case, Part
from mazework.grading.feedback_text import is_right, part_text
from mazework.grading.hand_in import from_path
from mazework.grading.isolation import Isolation, restricted_library
from mazework.grading.marking import Marker, check_tools
from mazework.grading.marks import Marks, for_student
from mazework.grading.reading import read_assignment
from mazework.grading.writing import assignment_files
from mazework.judge.task import Task
from mazework.level import Level
from mazework.student.failures import PAGE_PYTHON

DEFAULT_MINUTES = 9  # Gradescope allows ten.
REQUIREMENTS = ("charset-normalizer==3.5.3", "psutil==7.2.2")
_PACKAGE = Path(__file__).resolve().parent.parent
_SCRIPTS = Path(__file__).resolve().parent / "autograder"

Results = dict[str, Any]


def files_for_levels(
    levels: Mapping[str, Level], seconds: float, megabytes: int, minutes: float
) -> dict[str, bytes]:
    """A point for each level, judged as `mazework judge` does it: with the whole library."""
    parts = tuple(
        Part(
            name,
            Task(),
            (Case(name, level),),
            {"points": 1, "credit": {}, "bands": []},
            seconds,
            megabytes,
        )
        for name, level in levels.items()
    )
    return autograder_files(Assignment("Mazework", ("solver.py",), parts), minutes, is_plain=True)


def autograder_files(
    assignment: Assignment, minutes: float, is_plain: bool = False
) -> dict[str, bytes]:
    engine = {
        f"lib/mazework/{path.relative_to(_PACKAGE).as_posix()}": path.read_bytes()
        for path in sorted(_PACKAGE.rglob("*.py"))
        if not path.is_relative_to(_PACKAGE / "data")
    }
    version = "{}.{}".format(*PAGE_PYTHON)
    scripts = {
        name: (_SCRIPTS / name).read_text().replace("%VERSION%", version).encode()
        for name in ("setup.sh", "run_autograder")
    }
    tools = {words[0] for part in assignment.parts for words in (part.build, part.command) if words}
    data = {
        "task.json": json.dumps({"version": 2, "minutes": minutes, "is_plain": is_plain}),
        "requirements.txt": "\n".join(REQUIREMENTS),
        "tools.txt": "".join(f"{name}\n" for name in sorted(tools) if "/" not in name),
    }
    own = {f"assignment/{name}": content for name, content in assignment_files(assignment).items()}
    return scripts | {name: text.encode() for name, text in data.items()} | own | engine


def grade(root: Path) -> Iterator[Results]:
    """The results so far: at the start, and after each level."""
    task = json.loads((root / "source" / "task.json").read_bytes())
    deadline = monotonic() + 60 * task["minutes"]
    assignment = replace(
        read_assignment(root / "source" / "assignment"), gives_full_time=task["is_plain"]
    )
    check_tools(assignment)
    # Gradescope's container is the sandbox, and does not allow another inside it.
    with restricted_library(task["is_plain"]) as library:
        marker = Marker(
            assignment, from_path(assignment, root / "submission"), Isolation(library, ())
        )
        yield _results(marker.marks())
        for _ in marker.marking(deadline):
            yield _results(marker.marks())


def _results(marks: Marks) -> Results:
    tests = [
        {
            "name": part["name"],
            "score": part["total"],
            "max_score": part["points"],
            "status": "passed" if is_right(part) else "failed",
            "output": part_text(part),
            "visibility": "visible",
        }
        for part in for_student(marks)["parts"]
    ]
    notes = "\n".join(note["reason"] for note in marks["notes"])
    return {"score": marks["total"], "output": notes, "tests": tests}


def main(root: Path) -> None:
    for results in grade(root):
        # Replaced in one step, so that a kill at any moment leaves a whole file.
        partial = root / "results" / "partial.json"
        partial.write_text(json.dumps(results, indent=1))
        partial.replace(root / "results" / "results.json")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
