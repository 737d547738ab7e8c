"""`mazework grade`, and `mazework check` for an assignment."""

import argparse
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from mazework.cli.assignments import load_assignment
from mazework.cli.inputs import (
    NOT_WON,
    WON,
    BadFile,
    Commands,
    naming_file,
    print_error,
    print_json,
)
from mazework.cli.signals import exiting_on_signals
from mazework.common.errors import InputError
from mazework.common.text import count, plain
from mazework.grading import messages
from mazework.grading.assignment import Assignment
from mazework.grading.downloads import read_download
from mazework.grading.feedback_text import marks_text
from mazework.grading.hand_in import from_path
from mazework.grading.isolation import Isolation, isolated
from mazework.grading.marking import check_tools, mark
from mazework.grading.roster import Roster


def register(commands: Commands) -> None:
    parser = commands.add_parser("grade", help="mark one submission, or a class")
    parser.add_argument(
        "assignment", type=Path, metavar="ASSIGNMENT", help="assignment.toml, or its folder"
    )
    parser.add_argument("submission", type=Path, metavar="FILE-OR-FOLDER", nargs="?")
    parser.add_argument(
        "--json", action="store_true", help="print one submission's marks as a line of JSON"
    )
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
    whole.add_argument(
        "--column",
        metavar="NAME",
        help="the roster's column, if it is not named as the assignment is",
    )
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    is_class = bool(arguments.download or arguments.out or arguments.roster)
    if bool(arguments.submission) == is_class or (
        is_class and not (arguments.download and arguments.out)
    ):
        raise BadFile("give one submission, or else both --class and --out")
    if arguments.column and not arguments.roster:
        raise BadFile("--column goes with --roster")
    assignment = load_assignment(arguments.assignment)
    if is_class:
        return _grade_class(assignment, arguments)
    with naming_file(str(arguments.submission)):
        hand_in = from_path(assignment, arguments.submission)
    with _marking(assignment, arguments.submission) as isolation:
        marks = mark(assignment, hand_in, isolation)
    if arguments.json:
        print_json(marks)
    else:
        print(marks_text(marks))
    return WON


@contextmanager
def _marking(assignment: Assignment, *private: Path) -> Iterator[Isolation]:
    check_tools(assignment)
    with exiting_on_signals(), isolated([*assignment.private_paths, *private]) as isolation:
        if isolation.why_not:
            print_error(f"mazework: warning: {messages.NOT_ISOLATED(cause=isolation.why_not)}")
        yield isolation


def _grade_class(assignment: Assignment, arguments: argparse.Namespace) -> int:
    # These are slow to load, and only a class needs them.
    from mazework.cli.table import with_progress
    from mazework.grading.class_results import write_results
    from mazework.grading.classroom import mark_class

    source, out, roster = arguments.download.resolve(), arguments.out, None
    with naming_file(str(arguments.download)):
        if out.resolve().is_relative_to(source):
            raise InputError(messages.OUT_INSIDE_CLASS())
        download = read_download(source, assignment.files)
    students = download.students
    if arguments.roster:
        with naming_file(str(arguments.roster)):
            roster = Roster(
                arguments.roster.read_bytes(),
                students,
                assignment.title,
                assignment.points,
                arguments.column,
            )
    print(
        f"Marking {count(len(students), 'submission')} from {download.system or 'a plain folder'}.",
        flush=True,
    )
    with (
        _marking(assignment, source, out, *filter(None, [arguments.roster])) as isolation,
        closing(mark_class(assignment, source, students, isolation, out / "results")) as marking,
    ):
        warnings = [messages.NOT_ISOLATED(cause=isolation.why_not)] * bool(isolation.why_not)
        try:
            marked = with_progress(marking, "Marking", len(students))
            summary = write_results(assignment, download, marked, roster, warnings, out)
        except KeyboardInterrupt:
            print_error("mazework: stopped. Run the same command to go on from here.")
            raise
    lines: list[str] = [*summary.notes[len(warnings) :]]
    lines += [
        f"{each.student.name}: {concern}" for each in summary.standings for concern in each.concerns
    ]
    lines += [f"{summary.reused} had not changed since an earlier run."] * bool(summary.reused)
    lines += [f"Wrote {', '.join(summary.files)} and feedback/. Open {out / 'index.html'}"]
    print(*map(plain, lines), sep="\n")
    return WON


def check(path: Path) -> int:
    """Says what the assignment holds, and what its solution and its starter score."""
    assignment, status = load_assignment(path), WON
    print(plain(f"{path}: {assignment.title}, {assignment.points} points"))
    for part in assignment.parts:
        kind = ("hidden " if part.is_hidden else "") + ("level" if part.cases[0].level else "check")
        print(f"  {part.name}: {part.scheme['points']} for {count(len(part.cases), kind)}")
    folders = {name: (assignment.folder or path) / name for name in ("solution", "starter")}
    if not folders["solution"].is_dir():
        print("There is no solution/ beside it, so nothing shows that it can be solved.")
    with _marking(assignment) as isolation:
        for name in (name for name, folder in folders.items() if folder.is_dir()):
            marks = mark(assignment, from_path(assignment, folders[name]), isolation)
            print(f"The {name} scores {marks['total']} of {marks['points']}.")
            if name == "solution" and marks["total"] < marks["points"]:
                print(marks_text(marks))
                status = NOT_WON
    return status
