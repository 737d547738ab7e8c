"""`mazework judge`"""

import argparse
import shlex
import shutil
from dataclasses import replace
from math import ceil
from typing import Any

from mazework.analysis.review import review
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
from mazework.cli.site import USUAL_PORT
from mazework.common.errors import InputError
from mazework.core import link
from mazework.core.session import Session
from mazework.judge.runner import Submission, judge_all
from mazework.judge.runner.process import DEFAULT_MEGABYTES
from mazework.judge.verdict import DEFAULT_SECONDS, Judgement
from mazework.level import Level
from mazework.level.lines import text_of
from mazework.level.model import MAX_BYTES


def register(commands: Commands) -> None:
    parser = commands.add_parser("judge", help="judge someone's program")
    add_level_arguments(parser, many=True)
    program = parser.add_mutually_exclusive_group(required=True)
    program.add_argument("--agent", metavar="FILE.py", help="a Python program")
    program.add_argument("--command", metavar="CMD", help="a program that speaks the line protocol")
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


def add_limit_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--timeout",
        metavar="SECONDS",
        type=_positive,
        default=DEFAULT_SECONDS,
        help="for each level (default: %(default)s)",
    )
    parser.add_argument(
        "--memory",
        metavar="MB",
        type=lambda text: ceil(_positive(text)),
        default=DEFAULT_MEGABYTES,
        help="default: %(default)s",
    )


def _positive(text: str) -> float:
    try:
        if 0 < float(text) <= 1e6:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{text!r} is not a number above 0 and up to a million")


def _submission(arguments: argparse.Namespace) -> Submission:
    submission = Submission(seconds=arguments.timeout, megabytes=arguments.memory)
    if arguments.agent is not None:
        with naming_file(arguments.agent):
            return replace(submission, source=text_of(read_bytes(arguments.agent, MAX_BYTES)).text)
    try:
        command = shlex.split(arguments.command)
    except ValueError as error:
        raise BadFile(f"--command: {error}") from None
    if not command or not shutil.which(command[0]):
        raise BadFile(f"--command: {''.join(command[:1])!r} is not a program that can be run")
    return replace(submission, command=command)


def run(arguments: argparse.Namespace) -> int:
    submission = _submission(arguments)
    named: list[tuple[str, Level]] = []

    def collect(name: str, level: Level) -> int:
        named.append((name, level))
        return WON

    status = for_each_level(arguments, collect)
    if not named:
        return status
    judged = judge_all(submission, [level for _, level in named])
    results = (_result(name, *each) for (name, _), each in zip(named, judged, strict=True))
    if arguments.json:
        shown = []
        for result in results:
            print_json(result)
            shown.append(result)
    else:
        from mazework.cli.table import show  # Rich is slow to load, and only this needs it.

        shown = show(results, len(named), arguments.replays)
    return max(status, WON if all(result["passed"] for result in shown) else NOT_WON)


def _result(name: str, session: Session, result: Judgement) -> dict[str, Any]:
    try:
        replay = link.pack_replay(session.record())
    except InputError:
        replay = None  # It is too long for a link.
    return {"level": name, **result, "par": review(session).par, "replay": replay}
