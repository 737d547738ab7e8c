"""A Gradescope autograder: the package, and the marking that it runs."""

import json
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from threading import Event, Timer
from typing import Any

from mazework.common.errors import InputError
from mazework.common.language import ENGLISH, t, using
from mazework.grading.assignment import Assignment, Case, Files, Part
from mazework.grading.assignment.reading import read_assignment
from mazework.grading.assignment.writing import assignment_files
from mazework.grading.marking import grades_so_far, messages
from mazework.grading.marking.grades import Grade, for_student, is_right
from mazework.grading.marking.hand_in import from_path
from mazework.grading.marking.workspace import isolation_for
from mazework.grading.report.text import part_text
from mazework.judge.credit import Scheme
from mazework.judge.isolations.isolation import PACKAGE
from mazework.judge.process.launcher import ComputerFault
from mazework.judge.task import Task
from mazework.level import Level
from mazework.publish import languages
from mazework.publish.output import write_whole
from mazework.student.failures import PAGE_PYTHON

DEFAULT_MINUTES = 9  # Gradescope allows ten.
REQUIREMENTS = ("babel==2.19.0", "charset-normalizer==3.5.3", "psutil==7.2.2", "pydantic==2.14.4")
# Ubuntu's package for each command, where the two have different names.
_PACKAGES = {
    "java": "default-jdk-headless",
    "javac": "default-jdk-headless",
    "jar": "default-jdk-headless",
    "kotlinc": "kotlin",
    "mvn": "maven",
    "node": "nodejs",
    "go": "golang-go",
    "cc": "gcc",
    "c++": "g++",
    "clang++": "clang",
    "mcs": "mono-mcs",
    "mono": "mono-runtime",
    "runghc": "ghc",
    "ocamlopt": "ocaml",
    "Rscript": "r-base-core",
    "swipl": "swi-prolog",
    "python": "python-is-python3",
}

_AS_TEXT = {"output_format": "text"}  # Or it is read as HTML.

Results = dict[str, Any]


def files_for_levels(
    levels: Mapping[str, Level], seconds: float, megabytes: int, minutes: float
) -> Files:
    """A point for each level, judged as `mazework judge` does it: with the whole library."""
    scheme: Scheme = {"points": 1, "credit": {}, "bands": []}
    parts = tuple(
        Part(name, Task(), (Case(name, level),), scheme, seconds, megabytes)
        for name, level in levels.items()
    )
    return autograder_files(Assignment("Mazework", ("solver.py",), parts), minutes, is_plain=True)


def autograder_files(assignment: Assignment, minutes: float, is_plain: bool = False) -> Files:
    engine = {
        f"lib/mazework/{path.relative_to(PACKAGE).as_posix()}": path.read_bytes()
        for path in sorted(PACKAGE.rglob("*.py"))
        if not path.is_relative_to(PACKAGE / "data")
    }
    for path in sorted(languages.LOCALES.glob(f"{assignment.lang or ENGLISH}/*.po")):
        engine[f"lib/mazework/locales/{assignment.lang}/{path.name}"] = path.read_bytes()
    with using(assignment.translations):
        failed = t(
            "The autograder itself failed, so this is not your mark. Please tell your teacher."
        )
    version = "{}.{}".format(*PAGE_PYTHON)
    scripts = {
        name: Path(__file__).with_name(name).read_text().replace("%VERSION%", version).encode()
        for name in ("setup.sh", "run_autograder")
    }
    tools = sorted(name for name in assignment.tools if "/" not in name)
    data = {
        "task.json": json.dumps({"version": 2, "minutes": minutes, "is_plain": is_plain}),
        "failed.json": json.dumps({"score": 0, "output": failed}),
        "requirements.txt": "\n".join(REQUIREMENTS),
        "tools.txt": "".join(f"{name} {_PACKAGES.get(name, name)}\n" for name in tools),
    }
    own = assignment_files(assignment) | {
        f"starter/{name}": x for name, x in assignment.starter.items()
    }
    files = {f"assignment/{name}": content for name, content in own.items()}
    return scripts | {name: text.encode() for name, text in data.items()} | files | engine


def grade(root: Path, is_out_of_time: Event) -> Iterator[Results]:
    """The results so far: at the start, and after each level."""
    task = json.loads((root / "source" / "task.json").read_bytes())
    timer = Timer(60 * task["minutes"], is_out_of_time.set)
    timer.daemon = True
    timer.start()
    assignment = read_assignment(root / "source" / "assignment")
    hand_in, translations = from_path(assignment, root / "submission"), assignment.translations
    # Gradescope's container is the sandbox, and does not allow another inside it.
    with isolation_for(assignment, "none", has_engine=task["is_plain"]) as isolation:
        try:
            for so_far in grades_so_far(assignment, hand_in, isolation, is_out_of_time):
                with using(translations):  # Only now: the judging is in English.
                    results = _results(for_student(assignment, so_far))
                yield results
        except (ComputerFault, InputError, OSError) as fault:
            if not is_out_of_time.is_set():
                print(fault, file=sys.stderr)  # Only the teacher sees the autograder's own output.
                with using(translations):
                    if isinstance(fault, InputError):  # Its words could give a hidden case away.
                        output = messages.ASSIGNMENT_AT_FAULT()
                    else:
                        output = messages.AUTOGRADER_FAILED(cause=str(fault))
                yield {"score": 0, "output": output, **_AS_TEXT}


def _results(grade: Grade) -> Results:
    tests = [
        {
            "name": part["name"],
            "score": part["total"],
            "max_score": part["points"],
            "status": "passed" if is_right(part) else "failed",
            "output": part_text(part),
            "visibility": "visible",
            **_AS_TEXT,
        }
        for part in grade["parts"]
    ]
    notes = "\n".join(note["reason"] for note in grade["notes"])
    return {"score": grade["total"], "output": notes, "tests": tests, **_AS_TEXT}


def main(root: Path) -> None:
    for results in grade(root, Event()):
        write_whole(root / "results" / "results.json", json.dumps(results, indent=1).encode())
