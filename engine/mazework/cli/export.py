"""`mazework export`"""

import argparse
from pathlib import Path

from mazework.cli import check
from mazework.cli.inputs import (
    WON,
    BadFile,
    Commands,
    add_level_arguments,
    for_each_level,
    print_error,
)
from mazework.cli.judge import add_limit_arguments, positive_number
from mazework.common.text import count, plain
from mazework.level import Level
from mazework.publish import gradescope
from mazework.publish.archive import zipped
from mazework.publish.scorm import package_files


def register(commands: Commands) -> None:
    parser = commands.add_parser("export", help="package levels for a gradebook")
    parser.add_argument("kind", choices=["scorm", "gradescope"])
    parser.add_argument("out", type=Path, metavar="OUT.zip")
    add_level_arguments(parser, many=True)
    add_limit_arguments(parser, gradescope.DEFAULT_MEGABYTES)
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
    parser.set_defaults(run=run)


def _helps(text: str) -> list[str]:
    helps = text.lower().replace(",", " ").split()
    if not set(helps) <= {"hint", "solve", "lab"}:
        raise argparse.ArgumentTypeError(f"{text!r} is not hint, solve, or both with a comma")
    return helps


def run(arguments: argparse.Namespace) -> int:
    if arguments.out.suffix.lower() != ".zip":  # If it is forgotten, a level is taken for it.
        raise BadFile(f"{arguments.out}: the file to write comes first, and must end in .zip")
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
        files = package_files(
            levels, title=plain(arguments.out.stem), hidden=arguments.hide, strict=arguments.strict
        )
    elif len({level.game for level in levels.values()}) > 1:
        raise BadFile("a program plays one game, so an autograder's levels must all be of one")
    else:
        files = gradescope.autograder_files(
            levels, arguments.timeout, arguments.memory, arguments.minutes
        )
    arguments.out.write_bytes(zipped(files))
    print(f"Wrote {count(len(levels), 'level')} to {arguments.out}")
    return WON
