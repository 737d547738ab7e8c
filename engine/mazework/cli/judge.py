"""`mazework judge`"""

import argparse
import os
import shlex
import shutil
import subprocess
import time
from contextlib import closing
from dataclasses import replace
from math import ceil
from pathlib import Path

from mazework.cli.inputs import (
    NOT_WON,
    WON,
    BadFile,
    Commands,
    add_level_arguments,
    for_each_level,
    naming_file,
    print_json,
    read_bytes,
)
from mazework.cli.signals import exiting_on_signals
from mazework.cli.site import USUAL_PORT
from mazework.judge.referee import Referee
from mazework.judge.report import Report, report
from mazework.judge.runner import Submission, judge_all
from mazework.judge.runner.affinity import on_one_processor
from mazework.judge.runner.launcher import Launcher
from mazework.judge.runner.shrinking import smallest_failure
from mazework.judge.runner.submission import DEFAULT_MEGABYTES
from mazework.judge.task import TASK_NAMES, WANTS, Task
from mazework.judge.tasks import check_task
from mazework.judge.verdict import DEFAULT_SECONDS, Judgement
from mazework.level import Level
from mazework.level.model import MAX_BYTES


def register(commands: Commands) -> None:
    parser = commands.add_parser("judge", help="judge someone's program")
    add_level_arguments(parser, many=True)
    program = parser.add_mutually_exclusive_group(required=True)
    program.add_argument("--agent", metavar="FILE.py", help="a Python program")
    program.add_argument("--command", metavar="CMD", help="a program that speaks the line protocol")
    parser.add_argument("--python", metavar="PATH", help="the Python to run --agent with")
    parser.add_argument("--task", choices=TASK_NAMES, default="play", help="default: play")
    parser.add_argument("--problem", metavar="KIND", help="route (the default), or food on the cat")
    parser.add_argument("--want", choices=WANTS, help="for search (default: cheapest), and ecco")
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


def positive_number(text: str) -> float:
    try:
        if 0 < float(text) <= 1e6:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{text!r} is not a number above 0 and up to a million")


def _submission(arguments: argparse.Namespace) -> Submission:
    task = Task(arguments.task, arguments.problem, arguments.want, arguments.function)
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
    if arguments.python:
        submission = replace(submission, python=_python(arguments.python))
    return submission.with_file(data, None if arguments.agent == "-" else Path(arguments.agent))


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
    if not command or not shutil.which(command[0]):
        raise BadFile(f"--command: {''.join(command[:1])!r} is not a program that can be run")
    return command


def _python(name: str) -> str:
    path = shutil.which(name)
    probe = "import sys; sys.exit(42 if sys.version_info >= (3, 11) else 1)"
    if (
        not path
        or subprocess.run([path, "-c", probe], input=b"", capture_output=True).returncode != 42
    ):
        raise BadFile(f"--python: {name!r} is not a Python 3.11 or newer that can be run")
    return os.path.abspath(path)


def run(arguments: argparse.Namespace) -> int:
    submission = _submission(arguments)
    named: list[tuple[str, Level]] = []

    def collect(name: str, level: Level) -> int:
        with naming_file(name):
            check_task(level, submission.task)
        named.append((name, level))
        return WON

    status = for_each_level(arguments, collect)
    if not named:
        return status
    levels = [level for _, level in named]
    with exiting_on_signals(), closing(judge_all(submission, levels)) as judged:
        to_shrink = submission if arguments.shrink else None
        results = (
            _report(name, *each, to_shrink) for (name, _), each in zip(named, judged, strict=True)
        )
        if arguments.json:
            shown = []
            for result in results:
                print_json(result)
                shown.append(result)
        else:
            from mazework.cli.table import show  # Rich is slow to load, and only this needs it.

            shown = show(results, len(named), arguments.replays)
    return max(status, WON if all(result["passed"] for result in shown) else NOT_WON)


def _report(name: str, referee: Referee, result: Judgement, to_shrink: Submission | None) -> Report:
    whole = report(name, referee, result, time.thread_time)
    if to_shrink and not result["passed"]:
        with on_one_processor(), Launcher(to_shrink.python) as launcher:
            whole["smallest"] = str(smallest_failure(launcher, to_shrink, referee.level, result)[0])
    return whole
