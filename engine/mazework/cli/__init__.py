"""The `mazework` command."""

import argparse
import io
import os
import sys
from collections.abc import Sequence

from mazework import __version__
from mazework.cli import (
    assignments,
    check,
    convert,
    draw,
    export,
    generate,
    grade,
    judge,
    play,
    site,
    solve,
)
from mazework.cli.inputs import BAD_INPUT, BadFile, print_error, report_bad_file
from mazework.cli.progress import spinner_if_slow
from mazework.common.errors import InputError

_COMMANDS = (site, solve, play, check, generate, convert, draw, judge, assignments, grade, export)


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="mazework",
        description="Three classic search exercises as games.",
        epilog="Exit status: 0 if all were won, 1 if not, 2 for bad input.",
    )
    parser.add_argument("--version", action="version", version=f"mazework {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for module in _COMMANDS:
        module.register(commands)
    arguments = parser.parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A title may have characters that the terminal cannot encode.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        with spinner_if_slow(_is_silent_work(arguments)):
            status: int = arguments.run(arguments)
        sys.stdout.flush()
    except BadFile as error:
        report_bad_file(error, None, arguments)
        return BAD_INPUT
    except InputError as error:
        print_error(f"mazework: {error}")
        return BAD_INPUT
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Or exit would flush again.
        return 1
    except OSError as error:
        print_error(f"mazework: {error.filename or 'error'}: {error.strerror}")
        return BAD_INPUT
    except KeyboardInterrupt:
        return 130
    return status


def _is_silent_work(arguments: argparse.Namespace) -> bool:
    """Not a command that waits for the user, nor one that counts its own progress."""
    given = vars(arguments)
    is_reading_input = given.get("levels") == ["-"] and sys.stdin.isatty()
    has_own_display = arguments.run in (site.serve, play.run, judge.run) or given.get("download")
    return not (is_reading_input or has_own_display)
