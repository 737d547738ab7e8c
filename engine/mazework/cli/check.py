"""`mazework check`"""

import argparse
from pathlib import Path

from mazework.analysis.check import check
from mazework.cli import grade
from mazework.cli.inputs import NOT_WON, WON, Commands, add_level_arguments, for_each_level
from mazework.cli.lessons import lesson_file, load_lessons
from mazework.common.text import count, plain
from mazework.games import GAMES
from mazework.grading.assignment.reading import is_assignment
from mazework.level import Level


def register(commands: Commands) -> None:
    parser = commands.add_parser(
        "check", help="say whether levels, lessons or assignments are sound"
    )
    add_level_arguments(parser, many=True)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    assignments = [name for name in arguments.levels if is_assignment(Path(name))]
    lessons = {name: file for name in arguments.levels if (file := lesson_file(name))}
    arguments.levels = [name for name in arguments.levels if name not in (*assignments, *lessons)]
    for name, file in lessons.items():
        [lesson] = load_lessons(file.parent, file)
        print(plain(f"{name}: sound, with {count(len(lesson.scored), 'thing')} to do"))
    return max(
        [for_each_level(arguments, report), *(grade.check(Path(name)) for name in assignments)]
    )


def report(name: str, level: Level) -> int:
    finding = check(GAMES[level.game], level)
    print(plain(f"{name}: {finding.message}"))
    for warning in finding.warnings:
        print(plain(f"{name}: warning: {warning}"))
    return WON if finding.ok else NOT_WON
