"""`mazework draw`"""

import argparse
import sys
from pathlib import Path

from mazework import figures, lab
from mazework.cli.inputs import (
    WON,
    BadFile,
    Commands,
    add_level_arguments,
    load_level,
    naming_file,
    positive_number,
    print_error,
)
from mazework.games import open_problem
from mazework.lab.method import ALGORITHMS, TIES
from mazework.level import Level


def register(commands: Commands) -> None:
    parser = commands.add_parser("draw", help="write a level, a route or a search as an SVG figure")
    add_level_arguments(parser, many=False)
    parser.add_argument("-o", "--out", type=Path, required=True, metavar="FILE.svg")
    parser.add_argument("--route", action="store_true", help="with a cheapest route")
    parser.add_argument(
        "--problem", default="route", metavar="KIND", help="route (the default), or food on the cat"
    )
    search = parser.add_argument_group("for a search, as in the lab")
    search.add_argument("--algorithm", type=str.lower, choices=list(ALGORITHMS))
    search.add_argument(
        "--step", type=int, metavar="N", help="when N states are closed (default: the end)"
    )
    search.add_argument("--heuristic", default="", metavar="NAME")
    search.add_argument("--weight", type=positive_number, default=1)
    search.add_argument("--ties", choices=list(TIES), default="")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    if arguments.out.suffix.lower() != ".svg":
        raise BadFile(f"{arguments.out}: the figure is SVG, so its name must end in .svg")
    if arguments.step is not None and (arguments.step < 0 or not arguments.algorithm):
        raise BadFile("--step is a number from 0 up, and goes with --algorithm")
    [name] = arguments.levels
    level = load_level(name, arguments)
    with naming_file(name):
        svg = _drawn(level, arguments)
    arguments.out.write_text(svg, encoding="utf-8")
    return WON


def _drawn(level: Level, arguments: argparse.Namespace) -> str:
    problem = open_problem(level, arguments.problem)
    if not (arguments.algorithm or arguments.route):
        return figures.figure(level)
    method = lab.Method(
        arguments.algorithm or "astar", arguments.heuristic, arguments.weight, arguments.ties
    )
    for value, choices in (
        (method.algorithm, lab.algorithms_for(problem)),
        (method.heuristic, problem.heuristics),
    ):
        if value and value not in choices:
            raise BadFile(f"{value!r} cannot be used on this level, which has {', '.join(choices)}")
    if arguments.algorithm:
        return figures.of_search(
            level,
            lab.run(problem, method),
            sys.maxsize if arguments.step is None else arguments.step,
        )
    trace = lab.run(problem, lab.Method(), problem.best_estimate)
    if not trace.route:
        print_error("mazework: no route was found, so the figure has none")
    return figures.figure(
        level, {f"a cheapest route, at cost {trace.cost:g}": trace.route} if trace.route else {}
    )
