"""What all commands share: finding levels, and reporting on them."""

import argparse
import json
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeAlias

from mazework.common.errors import InputError
from mazework.common.text import nearest, plain
from mazework.games import GAMES, read_level
from mazework.level import Level
from mazework.level.model import MAX_BYTES
from mazework.publish.bundled import level_files

WON, NOT_WON, BAD_INPUT = 0, 1, 2
Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"
_OVERRIDES = ("game", "limit", "sonars", "range")


class BadFile(Exception):
    """An InputError or OSError, with the name of the file that caused it."""


@contextmanager
def blaming(name: str) -> Iterator[None]:
    shown = "standard input" if name == "-" else name
    try:
        yield
    except InputError as error:
        raise BadFile(f"{shown}: {error}") from None
    except OSError as error:
        raise BadFile(f"{shown}: {error.strerror}") from None


def complain(message: str) -> None:
    sys.stdout.flush()
    print(plain(message), file=sys.stderr)


def print_json(value: Any) -> None:
    print(json.dumps(value), flush=True)


def add_level_arguments(parser: argparse.ArgumentParser, *, many: bool) -> None:
    parser.add_argument(
        "levels",
        metavar="LEVEL",
        nargs="+" if many else 1,
        help="a file, - for standard input, or a bundled level's id, such as "
        + next(iter(level_files()), "cat/NAME"),
    )
    overrides = parser.add_argument_group("in place of the level's own header")
    overrides.add_argument("--game", type=str.lower, choices=list(GAMES))
    overrides.add_argument("--limit", metavar="N", help="the most steps allowed")
    overrides.add_argument("--sonars", metavar="N", help="redbeard: how many sonars")
    overrides.add_argument("--range", metavar="N", help="redbeard: how far a sonar reaches")


def read_bytes(name: str, most: int) -> bytes:
    """One byte more than is allowed, at most: enough for the reader to refuse it."""
    if name == "-":
        return sys.stdin.buffer.read(most + 1)
    with open(name, "rb") as file:
        return file.read(most + 1)


def load_level(name: str, arguments: argparse.Namespace) -> Level:
    given = {key: getattr(arguments, key, None) for key in _OVERRIDES}
    overrides = {key: value for key, value in given.items() if value is not None}
    with blaming(name):
        return read_level(read_bytes(_resolve(name), MAX_BYTES), overrides)


def _resolve(name: str) -> str:
    if name == "-" or os.path.exists(name):
        return name
    bundled = level_files()
    if name in bundled:
        return str(bundled[name])
    guess = nearest(name, bundled, 0.6)
    raise InputError(
        "no such file or bundled level" + (f": did you mean {guess}?" if guess else "")
    )


def level_names(arguments: argparse.Namespace) -> Iterator[str]:
    """The levels asked for. A folder counts as the levels in it, and a game as its campaign."""
    for name in arguments.levels:
        if name in GAMES and not os.path.exists(name):
            yield from (each for each in level_files() if each.startswith(f"{name}/"))
        elif not os.path.isdir(name):
            yield name
        elif files := level_files(Path(name)):
            yield from map(str, files.values())
        else:
            raise BadFile(f"{name}: the folder has no .txt files")


def for_each_level(arguments: argparse.Namespace, job: Callable[[str, Level], int]) -> int:
    """The worst exit status. One bad file does not keep the rest from being tried."""
    worst = WON
    for name in level_names(arguments):
        try:
            worst = max(worst, job(name, load_level(name, arguments)))
        except BadFile as error:
            complain(str(error))
            worst = BAD_INPUT
    return worst
