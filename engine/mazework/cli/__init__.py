"""The `mazework` command."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from mazework import __version__
from mazework.common.errors import InputError

# Each is a module here, with a function `register`. They load late, so that Ctrl+C is caught.
_COMMANDS = "site solve play check generate convert draw quiz judge assignments grade export"


def main(argv: Sequence[str] | None = None) -> int:
    try:
        return _run(make_parser().parse_args(argv))
    except KeyboardInterrupt:  # Loading the commands takes long enough to be interrupted.
        return 130


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="mazework",
        description="Three classic search exercises as games.",
        epilog="Exit status: 0 if all were won, 1 if not, 2 for bad input.",
    )
    parser.add_argument("--version", action="version", version=f"mazework {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND", dest="command_name")
    for name in _COMMANDS.split():
        import_module(f"mazework.cli.{name}").register(commands)
    return parser


def _run(arguments: argparse.Namespace) -> int:
    from mazework.cli.inputs import BAD_INPUT, NOT_WON, BadFile, print_error, report_bad_file
    from mazework.cli.terminal import spinner_if_slow
    from mazework.judge.process.launcher import ComputerFault

    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A title may have characters that the terminal lacks. Windows gives a pipe very few.
            encoding = "utf-8" if os.name == "nt" else None
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    try:
        with spinner_if_slow(_is_silent_work(arguments)):
            status: int = arguments.run(arguments)
        sys.stdout.flush()
    except BadFile as error:
        report_bad_file(error, None, arguments)
        return BAD_INPUT
    except (InputError, ComputerFault) as error:
        print_error(f"mazework: {error}")
        return BAD_INPUT if isinstance(error, InputError) else NOT_WON
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Or exit would flush again.
        return 1
    except OSError as error:
        print_error(f"mazework: {error.filename or 'error'}: {error.strerror}")
        return BAD_INPUT
    return status


def _is_silent_work(arguments: argparse.Namespace) -> bool:
    """Not a command that waits for the user, nor one that counts its own progress."""
    given = vars(arguments)
    is_reading_input = given.get("levels") == ["-"] and sys.stdin.isatty()
    has_own_display = given["command_name"] in ("serve", "play", "judge") or given.get("download")
    return not (is_reading_input or has_own_display)
