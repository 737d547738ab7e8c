"""`mazework draw` and `mazework trace`: a search as a figure, and as a table."""

import argparse
import re
import sys
from pathlib import Path

from mazework import figures, lab
from mazework.cli.inputs import (
    WON,
    BadFile,
    Subcommands,
    add_level_arguments,
    load_level,
    naming_file,
    positive_number,
    print_error,
    print_json,
)
from mazework.games import open_any_problem
from mazework.lab.expression import compile_heuristic
from mazework.lab.method import ALGORITHMS, TIES
from mazework.lab.table import MAX_TABLE_ROWS, table_cells, table_json
from mazework.level import Level


def register(commands: Subcommands) -> None:
    parser = commands.add_parser("draw", help="write a level, a route or a search as a figure")
    _add_search_arguments(parser)
    parser.add_argument(
        "-o", "--out", type=Path, required=True, metavar="FILE", help=".svg or .png"
    )
    parser.add_argument("--route", action="store_true", help="with a cheapest route")
    parser.add_argument(
        "--step", type=int, metavar="N", help="when N states are closed (default: the end)"
    )
    parser.set_defaults(run=draw)

    parser = commands.add_parser("trace", help="print the table of a search")
    _add_search_arguments(parser)
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true")
    form.add_argument("--markdown", action="store_true")
    parser.set_defaults(run=trace)


def _add_search_arguments(parser: argparse.ArgumentParser) -> None:
    add_level_arguments(parser, many=False)
    parser.add_argument(
        "--problem", default="route", metavar="KIND", help="route (the default), or food on the cat"
    )
    search = parser.add_argument_group("for a search, as in the lab")
    search.add_argument("--algorithm", type=str.lower, choices=list(ALGORITHMS))
    search.add_argument("--heuristic", default="", help="a name, or a Python expression")
    search.add_argument("--weight", type=positive_number, default=1)
    search.add_argument("--ties", choices=list(TIES), default="")


def _searched(level: Level, arguments: argparse.Namespace) -> lab.Trace:
    problem = open_any_problem(level, arguments.problem)
    method = lab.Method(
        arguments.algorithm or "astar", arguments.heuristic, arguments.weight, arguments.ties
    )
    if method.algorithm not in (algorithms := lab.algorithms_for(problem)):
        raise BadFile(
            f"{method.algorithm!r} cannot be used on this level, which has {', '.join(algorithms)}"
        )
    if method.heuristic in ("", *problem.heuristics):
        return lab.run(problem, method)
    return lab.run(problem, method, compile_heuristic(method.heuristic, problem))


def draw(arguments: argparse.Namespace) -> int:
    ending = arguments.out.suffix.lower()
    if ending not in (".svg", ".png"):
        raise BadFile(f"{arguments.out}: a figure's name must end in .svg or .png")
    if arguments.step is not None and (arguments.step < 0 or not arguments.algorithm):
        raise BadFile("--step is a number from 0 up, and goes with --algorithm")
    [name] = arguments.levels
    level = load_level(name, arguments)
    with naming_file(name):
        svg = _drawn(level, arguments)
    if ending == ".png":
        from resvg_py import svg_to_bytes

        arguments.out.write_bytes(bytes(svg_to_bytes(svg, zoom=2)))
    else:
        arguments.out.write_text(svg, encoding="utf-8")
    return WON


def _drawn(level: Level, arguments: argparse.Namespace) -> str:
    problem = open_any_problem(level, arguments.problem)
    if arguments.algorithm:
        step = sys.maxsize if arguments.step is None else arguments.step
        return figures.of_search(level, _searched(level, arguments), step)
    if not arguments.route:
        return figures.figure(level)
    best = lab.run(problem, lab.Method(), problem.best_estimate)
    if not best.route:
        print_error("mazework: no route was found, so the figure has none")
        return figures.figure(level)
    return figures.figure(level, {f"a cheapest route, at cost {best.cost:g}": best.route})


def trace(arguments: argparse.Namespace) -> int:
    [name] = arguments.levels
    level = load_level(name, arguments)
    with naming_file(name):
        search = _searched(level, arguments)
    if len(search.closed) > MAX_TABLE_ROWS:
        steps = len(search.closed)
        print_error(f"mazework: the table has only the first {MAX_TABLE_ROWS:,} of {steps:,} steps")
    if arguments.json:
        print_json({"level": name, "algorithm": search.method.algorithm, **table_json(search)})
        return WON
    rows = table_cells(search)
    if search.path:
        path = ", ".join(map(search.problem.describe, search.path))
        ending = f"Path: {path}. Cost: {search.cost:g}."
    else:
        ending = "The search was stopped." if search.gave_up else "There is no path."
    if arguments.markdown:
        escaped = [[_markdown(cell) for cell in row] for row in rows]
        escaped.insert(1, ["---"] * len(rows[0]))
        lines, ending = [f"| {' | '.join(row)} |" for row in escaped], _markdown(ending)
    else:
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    print(*lines, "", ending, sep="\n")
    return WON


def _markdown(text: str) -> str:
    return re.sub(r"[\\|*_`<\[&]", r"\\\g<0>", text)
