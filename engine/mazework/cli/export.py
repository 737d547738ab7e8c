"""`mazework export`"""

import argparse
from pathlib import Path

from mazework.cli import check
from mazework.cli.assignments import load_assignment
from mazework.cli.inputs import (
    WON,
    BadFile,
    Subcommands,
    add_level_arguments,
    check_zip_name,
    for_each_level,
    keep_abbreviations,
    lesson_file,
    load_lessons,
    positive_number,
    print_error,
)
from mazework.cli.judge import add_limit_arguments
from mazework.common.text import count, plain
from mazework.grading import gradescope
from mazework.grading.assignment import DEFAULT_MEGABYTES
from mazework.grading.assignment.reading import is_assignment
from mazework.level import Level
from mazework.publish.languages import languages
from mazework.publish.output import zipped
from mazework.publish.scorm import lesson_package, package_files


def register(commands: Subcommands) -> None:
    parser = commands.add_parser(
        "export", help="package levels, a lesson or an assignment for a gradebook"
    )
    parser.add_argument("kind", choices=["scorm", "gradescope"])
    parser.add_argument("out", type=Path, metavar="OUT.zip")
    add_level_arguments(parser, many=True)
    add_limit_arguments(parser, DEFAULT_MEGABYTES)
    parser.add_argument(
        "--minutes",
        type=positive_number,
        default=gradescope.DEFAULT_MINUTES,
        help="gradescope: stop judging after this long, and report what was judged (default: 9)",
    )
    parser.add_argument(
        "--hide", type=_helps, default=[], metavar="hint,solve", help="scorm: buttons to leave out"
    )
    parser.add_argument(
        "--strict",
        action="store_true",
        help="scorm: a level that was played with help cannot score, even after Restart",
    )
    parser.add_argument(
        "--lang", choices=languages(), help="scorm: the language for all (default: each reader's)"
    )
    keep_abbreviations(parser, "limit", "--l")
    parser.set_defaults(run=run)


def _helps(text: str) -> list[str]:
    helps = text.lower().replace(",", " ").split()
    if not set(helps) <= {"hint", "solve", "lab"}:
        raise argparse.ArgumentTypeError(f"{text!r} is not hint, solve, or both with a comma")
    return helps


def run(arguments: argparse.Namespace) -> int:
    check_zip_name(arguments.out)
    if any(is_assignment(Path(name)) for name in arguments.levels):
        return _export_assignment(arguments)
    if file := next(filter(None, map(lesson_file, arguments.levels)), None):
        return _export_lesson(file, arguments)
    levels: dict[str, Level] = {}

    def collect(name: str, level: Level) -> int:
        if arguments.kind == "scorm" and level in levels.values():
            print_error(f"{name}: skipped: the pack already has this same level")
            return WON
        levels[f"{len(levels) + 1:02}-{Path(name).stem}"] = level
        return check.report(name, level)

    if status := for_each_level(arguments, collect):
        print_error("mazework: nothing was written, since not every level passes the check")
        return status
    if arguments.kind == "scorm":
        title = plain(arguments.out.stem)
        files = package_files(levels, title, arguments.hide, arguments.strict, arguments.lang)
    elif len({level.game for level in levels.values()}) > 1:
        raise BadFile("a program plays one game, so an autograder's levels must all be of one")
    else:
        files = gradescope.files_for_levels(
            levels, arguments.timeout, arguments.memory, arguments.minutes
        )
    arguments.out.write_bytes(zipped(files))
    print(f"Wrote {count(len(levels), 'level')} to {arguments.out}")
    return WON


def _export_lesson(file: Path, arguments: argparse.Namespace) -> int:
    if arguments.kind != "scorm" or len(arguments.levels) > 1:
        raise BadFile("a lesson is exported on its own, and only for scorm")
    [lesson] = load_lessons(file.parent, file)
    # Any pass scores in a lesson, so the only way to be strict is to give no help.
    hidden = ["hint", "solve"] if arguments.strict else arguments.hide
    arguments.out.write_bytes(zipped(lesson_package(lesson, hidden, arguments.lang)))
    print(plain(f"Wrote {lesson.title} to {arguments.out}"))
    return WON


def _export_assignment(arguments: argparse.Namespace) -> int:
    if arguments.kind != "gradescope" or len(arguments.levels) > 1:
        raise BadFile("an assignment is exported on its own, and only for gradescope")
    assignment = load_assignment(Path(arguments.levels[0]))
    arguments.out.write_bytes(zipped(gradescope.autograder_files(assignment, arguments.minutes)))
    print(plain(f"Wrote {arguments.out}. Give the assignment {assignment.points} points there."))
    return WON
