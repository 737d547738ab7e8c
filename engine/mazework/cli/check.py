"""`mazework check`"""

import argparse

from mazework.analysis.check import check
from mazework.cli.inputs import NOT_WON, WON, Commands, add_level_arguments, for_each_level
from mazework.common.text import plain
from mazework.games import GAMES
from mazework.level import Level


def register(commands: Commands) -> None:
    parser = commands.add_parser("check", help="say whether levels are well formed and winnable")
    add_level_arguments(parser, many=True)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    return for_each_level(arguments, report)


def report(name: str, level: Level) -> int:
    finding = check(GAMES[level.game], level)
    print(plain(f"{name}: {finding.message}"))
    for warning in finding.warnings:
        print(plain(f"{name}: warning: {warning}"))
    return WON if finding.ok else NOT_WON
