"""Marks one submission. All its runs share a sandbox, and the hidden levels come last, so that
nothing of them can be saved and then printed where the student would see it."""

import shutil
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from math import inf
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic

from mazework.common.errors import InputError
from mazework.common.message import Message
from mazework.grading import messages
from mazework.grading.assignment import Assignment, Case, Part
from mazework.grading.classic import ClassicReferee
from mazework.grading.hand_in import HandIn
from mazework.grading.isolation import HANDED_IN, WORK, Isolation, open_to_all
from mazework.grading.marks import Drawing, LevelMarks, Marks, PartMarks
from mazework.judge import credit
from mazework.judge.referee import Referee, Response
from mazework.judge.runner.affinity import on_one_processor
from mazework.judge.runner.launcher import Launcher
from mazework.judge.runner.process import judge_with, run_against
from mazework.judge.runner.shrinking import smallest_failure
from mazework.judge.runner.submission import Submission
from mazework.judge.shrink import way_of_failing
from mazework.judge.tasks import open_referee
from mazework.judge.verdict import Judgement
from mazework.level import Level
from mazework.student.classic import INTERFACE

# A program that never ends would cost the whole limit on every level. So once a function has run
# out of time, it gets only this, or ten times its slowest run that did end.
SHORT_SECONDS = 0.2
_BUILD_SECONDS, _BUILD_MEGABYTES = 60, 2048
_MOST_SHRUNK, _SECONDS_TO_SHRINK = 3, 2
_MOST_OUTPUT = 2000


def check_tools(assignment: Assignment) -> None:
    """A missing compiler is the teacher's trouble, and must not give everyone 0."""
    for part in assignment.parts:
        for program in (words[0] for words in (part.build, part.command) if words):
            if not program.startswith(".") and not shutil.which(program):
                raise InputError(messages.NO_BUILD_TOOL(part=part.name, program=program))


def mark(assignment: Assignment, hand_in: HandIn, isolation: Isolation) -> Marks:
    marker = Marker(assignment, hand_in, isolation)
    for _ in marker.marking():
        pass
    return marker.marks()


def unmarked(assignment: Assignment, isolation: Isolation, why: Message) -> Marks:
    return Marker(assignment, HandIn({}, [why]), isolation, why).marks()


class Marker:
    def __init__(
        self,
        assignment: Assignment,
        hand_in: HandIn,
        isolation: Isolation,
        not_yet: Message | None = None,
    ) -> None:
        self._assignment, self._files, self._isolation = assignment, hand_in.files, isolation
        self._notes = [*hand_in.notes]
        waiting = not_yet or messages.NOT_REACHED()
        self._levels = {
            part.name: [_unrun(case, waiting) for case in part.cases] for part in assignment.parts
        }
        self._builds: dict[Sequence[str], Message | None] = {}
        self._timed_out: set[object] = set()
        self._slowest: dict[object, float] = {}
        self._drawings: dict[object, Drawing] = {}

    def marks(self) -> Marks:
        """As they stand."""
        parts: list[PartMarks] = [
            {
                "name": part.name,
                "hidden": part.is_hidden,
                "total": credit.total(
                    part.scheme, [each["credit"] for each in self._levels[part.name]]
                ),
                "points": part.scheme["points"],
                "levels": [*self._levels[part.name]],
            }
            for part in self._assignment.parts
        ]
        return {
            "title": self._assignment.title,
            "total": credit.plain_mark(sum(part["total"] for part in parts)),
            "points": self._assignment.points,
            "isolated": bool(self._isolation.bubblewrap),
            "notes": [note.json() for note in self._notes],
            "parts": parts,
        }

    def marking(self, deadline: float = inf) -> Iterator[None]:
        """Yields after each level. What is not marked by the deadline is left without a mark."""
        self._deadline = deadline
        with TemporaryDirectory(
            dir=self._isolation.library.parent, ignore_cleanup_errors=True
        ) as folder:
            self._folder = Path(folder)
            self._write_files()
            with on_one_processor(), self._isolation.launcher(self._folder) as launcher:
                parts = sorted(self._assignment.parts, key=lambda part: part.is_hidden)
                for part in parts:  # Before any hidden level, since students see its output.
                    self._build(launcher, part, is_noted=True)
                for part in parts:
                    # The smallest first: a slow program has its full time where it can use it.
                    for number, case in sorted(
                        enumerate(part.cases), key=lambda pair: _size(pair[1])
                    ):
                        marks = self._mark(launcher, part, case)
                        if monotonic() > deadline:
                            return
                        self._levels[part.name][number] = marks
                        yield None

    def _write_files(self) -> None:
        for name, content in {**self._files, **self._assignment.provided}.items():
            with suppress(
                OSError
            ):  # Such as a name that is too long. It cannot be one that we ask for.
                (self._folder / name).parent.mkdir(parents=True, exist_ok=True)
                (self._folder / name).write_bytes(content)
        open_to_all(self._folder)
        self._folder.chmod(0o777)  # A build writes here, perhaps as another user.

    def _submission(self, part: Part) -> Submission:
        is_boxed, main = bool(self._isolation.bubblewrap), self._assignment.files[0]
        limits = Submission(task=part.task, seconds=part.seconds, megabytes=part.megabytes)
        if part.command:
            return replace(limits, command=part.command, folder=WORK if is_boxed else self._folder)
        path = (HANDED_IN if is_boxed else self._folder) / main
        is_classic = part.cases[0].level is None  # Each check imports what it needs.
        return replace(limits.with_file(b"" if is_classic else self._files[main], None), path=path)

    def _build(self, launcher: Launcher, part: Part, is_noted: bool = False) -> Message | None:
        """Why the part cannot be run, if it cannot."""
        needed = self._assignment.files if part.command else self._assignment.files[:1]
        if part.cases[0].level and not all(name in self._files for name in needed):
            return self._notes[-1]
        if not (part.build or part.command):
            return None
        if launcher.is_fresh:
            self._builds = {words: error for words, error in self._builds.items() if error}
            if self._isolation.bubblewrap:
                _run_tool(
                    launcher,
                    ["cp", "-R", "--no-preserve=all", str(HANDED_IN), str(WORK)],
                    Path("/"),
                )
                _run_tool(launcher, ["chmod", "-R", "u+rwx", str(WORK)], Path("/"))
        if part.build and part.build not in self._builds:
            error = self._builds[part.build] = _run_tool(
                launcher, part.build, self._submission(part).folder or self._folder
            )
            self._notes += [error] if error and is_noted else []
        return self._builds.get(part.build)

    def _mark(self, launcher: Launcher, part: Part, case: Case) -> LevelMarks:
        if cause := self._build(launcher, part):
            return _unrun(case, cause)
        program = part.task.name, part.task.function, part.command, part.classes
        submission = self._submission(part)
        submission = replace(
            submission, seconds=max(0, min(part.seconds, self._deadline - monotonic()))
        )
        if program in self._timed_out and not self._assignment.gives_full_time:
            short = max(SHORT_SECONDS, 10 * self._slowest.get(program, 0))
            submission = replace(submission, seconds=min(short, submission.seconds))
        referee, started = _referee(part, case), monotonic()
        result = judge_with(launcher, submission, referee)
        if result["verdict"] != "timeout":
            self._slowest[program] = max(self._slowest.get(program, 0), monotonic() - started)
        else:
            self._timed_out.add(program)
            if submission.seconds < part.seconds:
                result["reason"] += "\n" + messages.SHORT_OF_TIME(seconds=submission.seconds)
        marks = _level_marks(part, case, result)
        if case.level and not result["passed"] and not part.is_hidden:
            drawing = self._drawing(launcher, submission, case.level, result)
            marks.update({"smallest": drawing} if drawing else {})
        elif case.level and not result["passed"]:
            marks["map"] = str(case.level)
        return marks

    def _drawing(
        self, launcher: Launcher, submission: Submission, level: Level, result: Judgement
    ) -> Drawing | None:
        """One for each way of failing. An error before the first move is not about the map."""
        way = submission.task, way_of_failing(result)
        has_begun = (
            result["steps"] or result["expanded"] or result["line"] or result["verdict"] != "error"
        )
        if way in self._drawings or not has_begun or result["fields"].get("kind") == "SyntaxError":
            return None
        if result["verdict"] != "timeout" and len(self._drawings) < _MOST_SHRUNK:
            level, result = smallest_failure(
                launcher, submission, level, result, _SECONDS_TO_SHRINK
            )
        answer = open_referee(level, submission.task).model_path()
        self._drawings[way] = {
            "level": str(level),
            "reason": result["reason"],
            "path": result["path"],
            "answer": answer,
        }
        return self._drawings[way]


def _size(case: Case) -> int:
    return len("".join(case.level.rows)) if case.level else 0


def _referee(part: Part, case: Case) -> Referee:
    return open_referee(case.level, part.task) if case.level else ClassicReferee(case.name)


def _unrun(case: Case, cause: Message) -> LevelMarks:
    return {
        "level": case.name,
        "verdict": "error",
        "passed": False,
        "slip": None,
        "credit": 0,
        "reason": cause,
        "code": cause.code,
    }


def _level_marks(part: Part, case: Case, result: Judgement) -> LevelMarks:
    level = str(case.level)
    has_par = part.task.name == "play" and part.scheme["bands"]
    return {
        "level": case.name,
        "verdict": result["verdict"],
        "passed": result["passed"],
        "slip": result["slip"],
        "credit": credit.credit(
            part.scheme,
            level,
            {
                "verdict": result["verdict"],
                "steps": result["steps"],
                "expanded": result["expanded"],
                "reference": result["reference"],
            },
        ),
        "reason": result["reason"],
        "code": result["code"],
        "line": result["line"],
        "output": result["output"][:_MOST_OUTPUT],
        "steps": result["steps"],
        "cost": result["cost"],
        "expanded": result["expanded"],
        "reference": result["reference"],
        "best": result["best"],
        "par": credit.par(level) if has_par else None,
    }


class _Listening:
    """Stands in for a referee while a tool runs, and keeps the start of what it says."""

    interface, is_over = INTERFACE, False

    def __init__(self) -> None:
        self.said = ""

    def briefing(self) -> list[str]:
        return []

    def respond(self, line: str) -> Response:
        self.said += f"{line}\n"[: max(0, _MOST_OUTPUT - len(self.said))]
        return Response("ok", "")


def _run_tool(launcher: Launcher, command: Sequence[str], folder: Path) -> Message | None:
    tool = Submission(
        command=command, folder=folder, seconds=_BUILD_SECONDS, megabytes=_BUILD_MEGABYTES
    )
    ending, errors, _ = run_against(launcher, tool, listener := _Listening())
    output = (listener.said + errors)[:_MOST_OUTPUT].strip()
    return ending and messages.BUILD_FAILED(output=output or ending.reason)
