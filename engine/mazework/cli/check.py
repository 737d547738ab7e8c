"""`mazework check`"""

import argparse
from math import inf
from pathlib import Path

from mazework.analysis.check import check
from mazework.cli.assignments import load_assignment
from mazework.cli.grade import isolating
from mazework.cli.inputs import (
    NOT_WON,
    WON,
    Subcommands,
    add_level_arguments,
    for_each_level,
    lesson_file,
    load_lessons,
)
from mazework.cli.terminal import exiting_on_signals
from mazework.common.text import count, plain
from mazework.games import GAMES, open_graph
from mazework.grading.assignment import Assignment
from mazework.grading.assignment.reading import is_assignment
from mazework.grading.assignment.weak_parts import find_weaknesses, wrong_programs
from mazework.grading.marking import grade_submission
from mazework.grading.marking.hand_in import from_path
from mazework.grading.report.text import grade_text
from mazework.lab.estimates import estimate_faults
from mazework.level import Level
from mazework.level.graph import Graph
from mazework.publish.course.outline import OUTLINE_FILE, read_outline


def register(commands: Subcommands) -> None:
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
    status = for_each_level(arguments, report)
    for name in assignments:
        status = max(status, check_assignment(Path(name)))
    return status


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


def check_assignment(path: Path) -> int:
    """Says what the assignment holds, and what its solution and its starter score."""
    assignment, status = load_assignment(path), WON
    print(plain(f"{path}: {assignment.title}, {assignment.points} points"))
    for part in assignment.parts:
        kind = "level" if part.cases[-1].level else "case"
        kind = "check" if part.task.name == "check" else kind
        kind = f"hidden {kind}" if part.is_hidden else kind
        print(f"  {part.name}: {part.scheme['points']} for {count(len(part.cases), kind)}")
    with exiting_on_signals(), isolating(assignment, "auto", []) as isolation:
        _print_weaknesses(assignment)
        for name in ("solution", "starter"):
            folder = (assignment.folder or path) / name
            if not folder.is_dir():
                continue
            grade = grade_submission(assignment, from_path(assignment, folder), isolation)
            print(f"The {name} scores {grade['total']} of {grade['points']}.")
            if name == "solution" and grade["total"] < grade["points"]:
                print(grade_text(grade))
                status = NOT_WON
    return status


def _print_weaknesses(assignment: Assignment) -> None:
    weaknesses = [weakness for part in assignment.parts for weakness in find_weaknesses(part)]
    for weakness in weaknesses:
        print(plain(f"warning: {weakness}"))
    if not weaknesses and any(map(wrong_programs, assignment.parts)):
        print("Each part catches all the usual wrong programs that apply to it.")
    if not assignment.solution:
        print("There is no solution/ beside it, so nothing shows that it can be solved.")
