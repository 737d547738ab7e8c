"""`mazework new` and `mazework handout`, and reading an assignment for any command."""

import argparse
from pathlib import Path
from typing import Any

from mazework.cli.inputs import (
    WON,
    BadFile,
    Subcommands,
    check_zip_name,
    keep_abbreviations,
    naming_file,
    print_error,
)
from mazework.common.errors import InputError
from mazework.common.text import count, plain
from mazework.grading import messages
from mazework.grading.assignment import Assignment
from mazework.grading.assignment.reading import read_assignment
from mazework.grading.assignment.writing import HANDOUTS, READY, handout_files, ready_files
from mazework.publish.output import zipped

_PROGRAMMING_LANGUAGES = ("python", "c++")


def register(commands: Subcommands) -> None:
    parser = commands.add_parser("new", help="write a ready assignment")
    parser.add_argument("name", choices=READY)
    parser.add_argument("folder", type=Path, metavar="DIR")
    checks: dict[str, Any] = {"type": str.lower, "choices": _PROGRAMMING_LANGUAGES}
    parser.add_argument(
        "--language", default="python", help="the programming language: c++ is for cat", **checks
    )
    keep_abbreviations(parser, "language", "--l", "--la", "--lan", **checks)
    parser.add_argument(
        "--lang", default="", help="the language that students read, such as es or zh-Hans"
    )
    parser.set_defaults(run=new)

    parser = commands.add_parser("handout", help="pack what students get of an assignment")
    parser.add_argument("assignment", type=Path, metavar="ASSIGNMENT")
    parser.add_argument("out", type=Path, metavar="OUT.zip")
    parser.set_defaults(run=handout)


def load_assignment(path: Path) -> Assignment:
    try:
        assignment = read_assignment(path)
    except InputError as error:
        raise BadFile(f"{path}: {error}") from error
    for leak in assignment.leaks():
        print_error(f"{path}: warning: {leak}")
    return assignment


def new(arguments: argparse.Namespace) -> int:
    folder: Path = arguments.folder
    language, lang = arguments.language, arguments.lang
    if lang.lower() in _PROGRAMMING_LANGUAGES:  # `--lang` is also short for `--language`.
        language, lang = lang.lower(), ""
    if language == "c++" and arguments.name != "cat":
        raise BadFile("only the cat assignment comes in C++")
    files = ready_files("cat-cpp" if language == "c++" else arguments.name, lang)
    with naming_file(str(folder)):
        if folder.exists() and any(folder.iterdir()):
            raise InputError(messages.FOLDER_IN_USE())
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
    print(plain(f"Wrote the assignment to {folder}. Its handout.md says what students do."))
    if (folder / "README.md").is_file():
        print("Its README.md is for you: it says what to change, to make the assignment your own.")
    return WON


def handout(arguments: argparse.Namespace) -> int:
    check_zip_name(arguments.out)
    assignment = load_assignment(arguments.assignment)
    files = handout_files(assignment)
    for path in sorted((assignment.folder or Path()).glob("handout*")):
        if path.name not in files and path.is_file() and path.suffix != ".zip":
            print_error(f"{path.name} is left out: students get only {', '.join(HANDOUTS)}")
    arguments.out.write_bytes(zipped(files))
    print(plain(f"Wrote {count(len(files), 'file')} to {arguments.out}"))
    return WON
