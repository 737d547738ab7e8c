"""What all commands share: finding levels and lessons, and reporting on them."""

import argparse
import json
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeAlias

from mazework.common.errors import InputError
from mazework.common.text import plain
from mazework.games import GAMES, read_source, validate
from mazework.level import Level
from mazework.level.foreign import naming_foreign_format
from mazework.level.model import MAX_BYTES
from mazework.publish.bundled import course_folder, level_file, level_files, pack_levels
from mazework.publish.course.checking import try_exercises
from mazework.publish.course.reading import Lesson, read_course

WON, NOT_WON, BAD_INPUT = 0, 1, 2
USUAL_PORT = 8000
_LEVEL_LIKE = {".csv", ".tsv", ".text", ".map", ".lay", ".maze", ".rtf", ".docx", ".xlsx"}
Subcommands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


class BadFile(Exception):
    """An InputError or OSError, with the name of the file that caused it."""


@contextmanager
def naming_file(name: str) -> Iterator[None]:
    shown = "standard input" if name == "-" else name
    try:
        yield
    except InputError as error:
        raise BadFile(f"{shown}: {error}") from error
    except OSError as error:
        raise BadFile(f"{shown}: {error.strerror}") from None


def print_error(message: str) -> None:
    sys.stdout.flush()
    print(plain(message), file=sys.stderr)


def report_bad_file(error: BadFile, name: str | None, arguments: argparse.Namespace) -> None:
    """With --json the error follows as data. Standard output keeps to one result a line."""
    print_error(str(error) if name else f"mazework: {error}")
    if getattr(arguments, "json", False) and isinstance(error.__cause__, InputError):
        print(json.dumps({"level": name, **error.__cause__.json()}), file=sys.stderr)


def check_zip_name(out: Path) -> None:
    if out.suffix.lower() != ".zip":  # If it is forgotten, an input is taken for it.
        raise BadFile(f"{out}: the file to write must end in .zip. Is it missing, or out of place?")


def print_json(value: Any) -> None:
    print(json.dumps(value), flush=True)


def positive_number(text: str) -> float:
    try:
        if 0 < float(text) <= 1e6:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{text!r} is not a number above 0 and up to a million")


def keep_abbreviations(
    parser: argparse._ActionsContainer, name: str, *abbreviations: str, **settings: Any
) -> None:
    """Keeps short forms of the released flag `name` that a newer flag would make ambiguous."""
    hidden = argparse.SUPPRESS
    parser.add_argument(*abbreviations, dest=name, default=hidden, help=hidden, **settings)


def add_level_arguments(
    parser: argparse.ArgumentParser, *, many: bool, is_optional: bool = False
) -> None:
    parser.add_argument(
        "levels",
        metavar="LEVEL",
        nargs="*" if is_optional else "+" if many else 1,
        help="a file, - for standard input, or a bundled level's id, such as "
        + next(iter(level_files()), "cat/NAME"),
    )
    overrides = parser.add_argument_group("in place of the level's own header")
    overrides.add_argument("--game", type=str.lower, choices=list(GAMES))
    for key, label in _number_settings().items():
        overrides.add_argument(f"--{key}", dest=key, metavar="N", help=label.lower())


def _number_settings() -> dict[str, str]:
    """The key and label of each header number that any game has."""
    settings = (setting for game in GAMES.values() for setting in game.notation.settings)
    return {setting.key: setting.label for setting in settings if not setting.is_flag}


def read_bytes(name: str, most: int) -> bytes:
    """One byte more than is allowed, at most: enough for the reader to refuse it."""
    if name == "-":
        return sys.stdin.buffer.read(most + 1)
    with open(name, "rb") as file:
        return file.read(most + 1)


def load_level(name: str, arguments: argparse.Namespace) -> Level:
    given = {key: getattr(arguments, key, None) for key in ("game", *_number_settings())}
    overrides = {key: value for key, value in given.items() if value is not None}
    with naming_file(name), naming_foreign_format(data := read_bytes(_resolve(name), MAX_BYTES)):
        source = read_source(data, overrides)
        level = validate(source)
    for warning in source.warnings:
        print_error(f"{name}: warning: {warning}")
    return level


def _resolve(name: str) -> str:
    return name if name == "-" or os.path.exists(name) else str(level_file(name))


def level_names(arguments: argparse.Namespace) -> Iterator[str]:
    """The levels asked for. A folder counts as the levels in it, and a game or a pack
    as its bundled levels."""
    for name in arguments.levels:
        if pack := not os.path.exists(name) and pack_levels(name):
            yield from pack
        elif not os.path.isdir(name):
            yield name
        else:
            yield from _levels_in(Path(name))


def _levels_in(folder: Path) -> list[str]:
    for path in sorted(folder.rglob("*")):
        if path.suffix.lower() in _LEVEL_LIKE and path.is_file():
            advice = ". Try 'mazework convert'" if path.suffix.lower() in (".map", ".lay") else ""
            print_error(f"{path}: skipped: in a folder, only .txt files count as levels{advice}")
    if files := level_files(folder):
        return [str(path) for path in files.values()]
    raise BadFile(f"{folder}: the folder has no .txt files")


def for_each_level(arguments: argparse.Namespace, job: Callable[[str, Level], int]) -> int:
    """The worst exit status. One bad file does not keep the rest from being tried."""
    worst = WON
    for name in level_names(arguments):
        try:
            worst = max(worst, job(name, load_level(name, arguments)))
        except BadFile as error:
            report_bad_file(error, name, arguments)
            worst = BAD_INPUT
    return worst


def lesson_file(name: str) -> Path | None:
    """The file of a LESSON: a Markdown file, or one of ours: `course/01-cells` or `01-cells`."""
    if Path(name).suffix.lower() == ".md":
        return Path(name)
    ours = {file.stem: file for file in course_folder().glob("*.md")}
    if name in ours and Path(name).exists():
        return None  # The user's own file has that name.
    return ours.get(name.removeprefix("course/"))


def load_lessons(folder: Path, only: Path | None = None) -> list[Lesson]:
    """One lesson may use another's exercises, so the whole folder is read even for `only` one."""
    with naming_file(str(only or folder)):
        (only or folder).stat()
        try:
            lessons = [each for each in read_course(folder) if only in (None, each.file)]
            for lesson in lessons:
                try_exercises(lesson)
        except InputError as error:
            raise BadFile(str(error)) from error
    if not lessons:
        raise BadFile(f"{only}: a file of that name is not taken for a lesson")
    return lessons
