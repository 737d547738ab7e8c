"""`mazework grade`"""

import argparse
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from mazework.cli.assignments import load_assignment
from mazework.cli.inputs import (
    NOT_WON,
    WON,
    BadFile,
    Subcommands,
    keep_abbreviations,
    naming_file,
    positive_number,
    print_error,
)
from mazework.cli.terminal import exiting_on_signals, printing_json, with_progress
from mazework.common.errors import InputError
from mazework.common.message import Message
from mazework.common.text import count, plain
from mazework.grading import messages
from mazework.grading.assignment import Assignment
from mazework.grading.gradebooks import Download, open_download
from mazework.grading.gradebooks.roster import Roster
from mazework.grading.marking import grade_submission
from mazework.grading.marking.classroom import Job, mark_class
from mazework.grading.marking.grades import Grade
from mazework.grading.marking.hand_in import from_attempts, from_path
from mazework.grading.marking.workspace import isolation_for
from mazework.grading.report.adjustments import read_adjustments
from mazework.grading.report.text import grade_text
from mazework.judge.isolations import ISOLATIONS
from mazework.judge.isolations.isolation import Isolation
from mazework.judge.process.launcher import ComputerFault

if TYPE_CHECKING:
    from mazework.grading.report.class_report import ClassReport


def register(commands: Subcommands) -> None:
    parser = commands.add_parser("grade", help="mark one submission, or a class")
    parser.add_argument(
        "assignment", type=Path, metavar="ASSIGNMENT", help="assignment.toml, or its folder"
    )
    parser.add_argument("submission", type=Path, metavar="FILE-OR-FOLDER", nargs="?")
    parser.add_argument(
        "--json", action="store_true", help="print one submission's marks as a line of JSON"
    )
    parser.add_argument("--part", metavar="NAME", help="mark one submission on this part alone")
    parser.add_argument("--isolation", choices=["auto", *ISOLATIONS], default="auto")
    whole = parser.add_argument_group("for a class")
    whole.add_argument(
        "--class",
        dest="download",
        type=Path,
        metavar="ZIP-OR-FOLDER",
        help="as the gradebook gave it",
    )
    whole.add_argument("--out", type=Path, metavar="DIR", help="for the marks and the feedback")
    whole.add_argument(
        "--roster", type=Path, metavar="FILE.csv", help="the gradebook's export, to fill in"
    )
    keep_abbreviations(whole, "roster", "--r", type=Path)
    whole.add_argument(
        "--column",
        metavar="NAME",
        help="the roster's column, if it is not named as the assignment is",
    )
    whole.add_argument(
        "--maximum", type=positive_number, metavar="N", help="what that column is out of"
    )
    whole.add_argument(
        "--replace-marks", action="store_true", help="also replace marks that you had typed there"
    )
    whole.add_argument(
        "--adjust", type=Path, metavar="FILE.csv", help="id, and any of days_late, add, total, note"
    )
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    is_class = bool(arguments.download or arguments.out or arguments.roster or arguments.adjust)
    has_both = arguments.download and arguments.out
    if bool(arguments.submission) == is_class or (is_class and not has_both):
        raise BadFile("give one submission, or else both --class and --out")
    if (arguments.column or arguments.maximum or arguments.replace_marks) and not arguments.roster:
        raise BadFile("--column, --maximum and --replace-marks go with --roster")
    if is_class and arguments.part:
        raise BadFile("--part goes with one submission, not with a class")
    with exiting_on_signals(), printing_json(arguments.json and not is_class) as print_json:
        assignment = load_assignment(arguments.assignment)
        if is_class:
            return _grade_class(assignment, arguments)
        grade = _grade_one(assignment, arguments)
        if arguments.json:
            print_json(grade)
        else:
            print(grade_text(grade))
    return WON


def _grade_one(assignment: Assignment, arguments: argparse.Namespace) -> Grade:
    # A handout has neither, and whoever marks with one is running their own program.
    is_teachers = assignment.solution or assignment.public() != assignment
    with naming_file(str(arguments.submission)):
        hand_in = from_path(assignment, arguments.submission)
    if arguments.part:
        assignment = _only_part(assignment, arguments.part)
    with isolating(assignment, arguments.isolation, [arguments.submission]) as isolation:
        if is_teachers:
            _warn_if_unsafe(isolation)
        return grade_submission(assignment, hand_in, isolation)


def _only_part(assignment: Assignment, name: str) -> Assignment:
    parts = [part for part in assignment.parts if part.name == name]
    parts = parts or [part for part in assignment.parts if part.name.casefold() == name.casefold()]
    if not parts:
        raise InputError(messages.NO_SUCH_PART(name=name, parts=[x.name for x in assignment.parts]))
    return replace(assignment, parts=tuple(parts))


@contextmanager
def isolating(assignment: Assignment, name: str, private: list[Path]) -> Iterator[Isolation]:
    try:
        with isolation_for(assignment, name, private) as isolation:
            yield isolation
    except OSError as error:
        raise ComputerFault(messages.MARKING_FAILED(cause=str(error)[:300])) from None


def _warn_if_unsafe(isolation: Isolation) -> list[Message]:
    if isolation.is_safe:
        return []
    warning = messages.NOT_ISOLATED(cause=isolation.why_chosen)
    print_error(f"mazework: warning: {warning}")
    return [warning]


def _grade_class(assignment: Assignment, arguments: argparse.Namespace) -> int:
    from mazework.grading.report.class_report import RESULTS, claim  # Jinja is slow to load.

    source, out = arguments.download.resolve(), arguments.out
    with ExitStack() as stack:
        with naming_file(str(arguments.download)):
            if out.resolve().is_relative_to(source):
                raise InputError(messages.OUT_INSIDE_CLASS())
            download = stack.enter_context(open_download(source, assignment.files))
        report = _prepare_report(assignment, download, arguments)
        stack.enter_context(claim(out))
        students, origin = download.students, download.gradebook.name or "a plain folder"
        print(f"Marking {count(len(students), 'submission')} from {origin}.", flush=True)
        private = [source, out, *filter(None, [arguments.roster, arguments.adjust])]
        hand_ins = [partial(from_attempts, assignment, x.name, x.attempts()) for x in students]
        try:
            with isolating(assignment, arguments.isolation, private) as isolation:
                warnings = _warn_if_unsafe(isolation)
                _try_solution(assignment, isolation)
            job = Job(assignment, isolation.name, private)
            with closing(mark_class(job, hand_ins, out / RESULTS)) as marking:
                saved = [*with_progress(marking, "Marking", len(students))]
            report.notes += warnings
            report.write(saved)
        except KeyboardInterrupt:
            print_error("mazework: stopped. Run the same command to go on from here.")
            raise
        except OSError as error:
            raise ComputerFault(messages.RESULTS_NOT_WRITTEN(cause=str(error))) from None
    lines: list[str] = [*report.notes[len(warnings) :]]
    lines += [f"{each.name}: {flag}" for each in report.totals for flag in each.review_flags]
    if alike := sum(bool(each.same_as) for each in report.totals):
        lines.append(
            f"{alike} have the same program as another. That is a reason to look, not proof."
        )
    if reused := sum(not each.is_new for each in saved):
        lines.append(f"{reused} had not changed since an earlier run.")
    lines.append(f"Wrote {', '.join(report.main_files)} and feedback/. Open {out / 'index.html'}")
    print(*map(plain, lines), sep="\n")
    if unmarked := sum(each.total is None for each in report.totals):
        print_error(f"mazework: no mark yet for {count(unmarked, 'student')}. Run it again.")
    return NOT_WON if unmarked else WON


def _prepare_report(
    assignment: Assignment, download: Download, arguments: argparse.Namespace
) -> "ClassReport":
    from mazework.grading.report.class_report import ClassReport

    report = ClassReport(assignment, download, arguments.out, None, arguments.replace_marks)
    if arguments.roster:
        with naming_file(str(arguments.roster)):
            data = arguments.roster.read_bytes()
            report.roster = Roster(data, download, assignment, arguments.column, arguments.maximum)
    if arguments.adjust:
        with naming_file(str(arguments.adjust)):
            data, roster = arguments.adjust.read_bytes(), report.roster
            find_absent = roster.find_absent if roster else None
            report.adjustments = read_adjustments(data, download.students, find_absent)
    return report


def _try_solution(assignment: Assignment, isolation: Isolation) -> None:
    """If the solution cannot earn every point here, a right program could not either."""
    if not assignment.solution:
        return
    grade = grade_submission(assignment, from_path(assignment, assignment.solution), isolation)
    if grade["total"] < grade["points"]:
        print(grade_text(grade), file=sys.stderr)
        raise ComputerFault(
            messages.SOLUTION_FALLS_SHORT(total=grade["total"], points=grade["points"])
        )
