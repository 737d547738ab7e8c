"""`mazework check`"""

import argparse
from pathlib import Path

from mazework.analysis.check import check
from mazework.cli import grade
from mazework.cli.inputs import NOT_WON, WON, Commands, add_level_arguments, for_each_level
from mazework.common.text import plain
from mazework.games import GAMES
from mazework.grading.reading import is_assignment
from mazework.level import Level


def register(commands: Commands) -> None:
    parser = commands.add_parser("check", help="say whether levels, or an assignment, are sound")
    add_level_arguments(parser, many=True)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    assignments = [name for name in arguments.levels if is_assignment(Path(name))]
    arguments.levels = [name for name in arguments.levels if name not in assignments]
    return max(
        [for_each_level(arguments, report), *(grade.check(Path(name)) for name in assignments)]
    )


def report(name: str, level: Level) -> int:
    finding = check(GAMES[level.game], level)
    print(plain(f"{name}: {finding.message}"))
    for warning in finding.warnings:
        print(plain(f"{name}: warning: {warning}"))
    return WON if finding.ok else NOT_WON
