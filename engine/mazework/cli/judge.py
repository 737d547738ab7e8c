"""`mazework judge`"""

import argparse
import os
import shlex
import subprocess
import sys
import time
import tomllib
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from math import ceil
from pathlib import Path

from mazework.cli.inputs import (
    NOT_WON,
    USUAL_PORT,
    WON,
    BadFile,
    Subcommands,
    add_level_arguments,
    for_each_level,
    keep_abbreviations,
    naming_file,
    positive_number,
    read_bytes,
)
from mazework.cli.terminal import exiting_on_signals, printing_json, with_progress
from mazework.common.text import plain
from mazework.judge.process import judge_all
from mazework.judge.process.launcher import DEFAULT_MEGABYTES, Submission
from mazework.judge.process.python import find_program
from mazework.judge.task import ORDERS, TASK_NAMES, WANTS, Subject, Task, Value
from mazework.judge.tasks import JudgedLevel, check_task, judged_level
from mazework.judge.verdict import DEFAULT_SECONDS
from mazework.level.model import MAX_BYTES
from mazework.publish.scripts import with_own_problem

_LAST_LINES_PRINTED = 5


def register(commands: Subcommands) -> None:
    parser = commands.add_parser("judge", help="judge someone's program")
    add_level_arguments(parser, many=True, is_optional=True)
    program = parser.add_mutually_exclusive_group(required=True)
    program.add_argument("--agent", metavar="FILE.py", help="a Python program")
    program.add_argument("--command", metavar="CMD", help="a program that speaks the line protocol")
    keep_abbreviations(program, "command", "--c")
    parser.add_argument("--python", metavar="PATH", help="the Python to run --agent with")
    parser.add_argument("--task", choices=TASK_NAMES, default="play", help="default: play")
    parser.add_argument(
        "--problem",
        metavar="KIND",
        help="route (the default), food on the cat, or your own as FILE.py:NAME",
    )
    parser.add_argument("--want", choices=WANTS, help="for search (default: cheapest), and ecco")
    parser.add_argument("--order", choices=ORDERS, help="for search: the algorithm that it must be")
    parser.add_argument(
        "--case",
        type=_case,
        action="append",
        default=[],
        metavar="VALUE",
        help="for your own problem, in place of a LEVEL: any TOML value",
    )
    parser.add_argument("--function", metavar="NAME", help="the function to call, if not the usual")
    parser.add_argument(
        "--shrink", action="store_true", help="after a failure, find a small level that shows it"
    )
    add_limit_arguments(parser)
    parser.add_argument("--json", action="store_true", help="print one line of JSON a level")
    parser.add_argument(
        "--replays",
        metavar="SITE",
        nargs="?",
        const=f"http://127.0.0.1:{USUAL_PORT}/",
        help="print a link to each replay, on this site (default: that of 'mazework serve')",
    )
    parser.set_defaults(run=run)


def add_limit_arguments(
    parser: argparse.ArgumentParser, megabytes: int = DEFAULT_MEGABYTES
) -> None:
    parser.add_argument(
        "--timeout",
        metavar="SECONDS",
        type=positive_number,
        default=DEFAULT_SECONDS,
        help="of processor time, for each level (default: %(default)s)",
    )
    parser.add_argument(
        "--memory",
        metavar="MB",
        type=lambda text: ceil(positive_number(text)),
        default=megabytes,
        help="default: %(default)s",
    )


def _case(text: str) -> Value:
    try:
        return Value.of(tomllib.loads(f"case = {text}")["case"])
    except tomllib.TOMLDecodeError:
        raise argparse.ArgumentTypeError(f"{text!r} is not a TOML value, such as [3, 5]") from None


def _submission(arguments: argparse.Namespace) -> Submission:
    task = Task(
        arguments.task, arguments.problem, arguments.want, arguments.function, arguments.order
    )
    task = with_own_problem(task, Path())
    task.check()
    submission = Submission(task=task, seconds=arguments.timeout, megabytes=arguments.memory)
    if arguments.agent is None:
        if arguments.python:
            raise BadFile("--python goes with --agent. Name the Python in the --command itself")
        return replace(submission, command=_command(arguments.command))
    with naming_file(arguments.agent):
        data = read_bytes(arguments.agent, MAX_BYTES)
    if len(data) > MAX_BYTES:
        raise BadFile(f"{arguments.agent}: the file is over the limit of {MAX_BYTES >> 20} MiB")
    path = None if arguments.agent == "-" else Path(arguments.agent).resolve()
    beside = [each for each in path.parent.glob("*.py") if os.access(each, os.R_OK)] if path else []
    helpers = {each.name: read_bytes(str(each), MAX_BYTES) for each in beside if each.is_file()}
    return replace(submission, path=path).with_source(data).with_helpers(helpers)


def split_command(text: str, is_windows: bool = os.name == "nt") -> list[str]:
    words = shlex.shlex(text, posix=True)
    words.whitespace_split, words.commenters = True, ""
    if is_windows:
        words.escape = ""  # There a backslash is part of a path.
    return list(words)


def _command(text: str) -> list[str]:
    try:
        command = split_command(text)
    except ValueError as error:
        raise BadFile(f"--command: {error}") from None
    if not command or not find_program(command[0]):
        raise BadFile(f"--command: {''.join(command[:1])!r} is not a program that can be run")
    return command


def _python(name: str) -> str:
    path = find_program(name)
    probe = "import sys; sys.exit(42 if sys.version_info >= (3, 11) else 1)"
    if (
        not path
        or subprocess.run([path, "-c", probe], input=b"", capture_output=True).returncode != 42
    ):
        raise BadFile(f"--python: {name!r} is not a Python 3.11 or newer that can be run")
    return path


def run(arguments: argparse.Namespace) -> int:
    with printing_json(arguments.json) as print_json:
        return _judge(arguments, print_json)


def _judge(arguments: argparse.Namespace, print_json: Callable[[object], None]) -> int:
    submission = _submission(arguments)
    python = _python(arguments.python) if arguments.python else sys.executable
    named: list[tuple[str, Subject]] = []

    def collect(name: str, level: Subject) -> int:
        with naming_file(name):
            check_task(level, submission.task)
        named.append((name, level))
        return WON

    status = for_each_level(arguments, collect)
    for value in arguments.case:
        collect(f"case {value.json}", value)
    if not (arguments.levels or arguments.case):
        raise BadFile("give at least one LEVEL, or a --case")
    if not named:
        return status
    names, levels = zip(*named, strict=True)
    with (
        exiting_on_signals(),
        closing(judge_all(submission, levels, python, arguments.shrink)) as runs,
    ):
        results = []
        judged = runs if arguments.json else with_progress(runs, "Judging", len(levels))
        for name, (referee, judgement, smallest) in zip(names, judged, strict=True):
            result = judged_level(name, referee, judgement, time.thread_time)
            if smallest:
                result["smallest"] = str(smallest)
            results.append(result)
            if arguments.json:
                print_json(result)
    if not arguments.json:
        _show(results, arguments.replays)
    return max(status, WON if all(result["passed"] for result in results) else NOT_WON)


def _show(results: list[JudgedLevel], site: str | None) -> None:
    """All that came from a program or a file is printed as plain text."""
    from rich import box  # Rich is slow to load, and most commands do without it.
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    is_search = any(result["reference"] is not None for result in results)
    keys = ("steps", "cost", "best", "expanded", "reference") if is_search else ("steps", "par")
    numbers = (Column(key.capitalize(), justify="right") for key in keys)
    table = Table(Column("Level", overflow="fold"), "Verdict", *numbers, box=box.SIMPLE_HEAD)
    for result in results:
        verdict = Text(result["verdict"], style="green" if result["passed"] else "red")
        figures = ("-" if result.get(key) is None else str(result.get(key)) for key in keys)
        table.add_row(Text(plain(result["level"])), verdict, *figures)
    Console(highlight=False).print(table)
    for result in results:
        lines = []
        if result["slip"] or not result["passed"]:
            printed = result["output"].splitlines()[-_LAST_LINES_PRINTED:]
            lines += [*result["reason"].split("\n"), *(f"printed: {x[:200]}" for x in printed)]
        if result["smallest"]:
            lines += ["", "It fails in the same way on:", *result["smallest"].splitlines()]
        if site and result["replay"]:
            lines.append(site + result["replay"])
        if lines:
            print(plain(result["level"]), *(f"  | {plain(line)}" for line in lines), sep="\n")
    advice = "" if site else " Add --replays for a link to watch each."
    print(f"Passed {sum(result['passed'] for result in results)} of {len(results)}.{advice}")
