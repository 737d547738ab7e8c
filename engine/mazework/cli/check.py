"""`mazework check`"""

import argparse
from math import inf
from pathlib import Path

from mazework.analysis.check import check
from mazework.cli import grade
from mazework.cli.inputs import NOT_WON, WON, Commands, add_level_arguments, for_each_level
from mazework.cli.lessons import lesson_file, load_lessons
from mazework.common.text import count, plain
from mazework.games import GAMES, open_graph
from mazework.grading.assignment.reading import is_assignment
from mazework.lab.estimates import estimate_faults
from mazework.level import Level
from mazework.level.graph import Graph
from mazework.publish.course.outline import OUTLINE_FILE, read_outline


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
        if file.name == OUTLINE_FILE:
            parts = read_outline(load_lessons(file.parent)).parts
            print(plain(f"{name}: sound, with {count(len(parts), 'part')}"))
            continue
        [lesson] = load_lessons(file.parent, file)
        print(plain(f"{name}: sound, with {count(len(lesson.scored), 'thing')} to do"))
    return max(
        [for_each_level(arguments, report), *(grade.check(Path(name)) for name in assignments)]
    )


def report(name: str, level: Level) -> int:
    if isinstance(level, Graph):
        return _report_graph(name, level)
    finding = check(GAMES[level.game], level)
    print(plain(f"{name}: {finding.message}"))
    for warning in finding.warnings:
        print(plain(f"{name}: warning: {warning}"))
    return WON if finding.ok else NOT_WON


def _report_graph(name: str, graph: Graph) -> int:
    problem = open_graph(graph)
    cost = problem.cost_to_goal(graph.start)
    way = "no way to a goal" if cost == inf else f"a cheapest way that costs {cost:g}"
    print(plain(f"{name}: a graph of {count(len(graph.nodes), 'node')}, with {way}"))
    for fault in estimate_faults(problem):
        print(plain(f"{name}: warning: {fault.reason}"))
    return WON
