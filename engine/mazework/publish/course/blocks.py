"""Turns a lesson's `mazework` block, and the fences after it, into an activity."""

import re
from collections.abc import Mapping, Sequence
from html import escape
from pathlib import Path

from mazework import lab
from mazework.common.cells import Cell, inside
from mazework.common.errors import InputError
from mazework.core.view_json import view_json
from mazework.figures.tree import lab_figures
from mazework.games import open_any_problem, open_session
from mazework.judge.task import Task
from mazework.judge.tasks import check_task
from mazework.lab import questions
from mazework.lab.by_hand import HandSearch, search_by_hand
from mazework.lab.wrong_cells import CellReasons, explain_cells, numbered
from mazework.level import Level
from mazework.level.graph import Graph
from mazework.publish import messages
from mazework.publish.block import TAP_OPTIONS, Block, bad_option, method_of, read_block, task_of
from mazework.publish.course.activities import (
    Activity,
    CodeActivity,
    LessonLevel,
    LessonMap,
    LessonSource,
)
from mazework.publish.course.shuffled_lines import shuffled_lines
from mazework.publish.output import digest
from mazework.publish.scripts import for_students, with_own_problem

OPTIONS = (*TAP_OPTIONS, "name", "uses", "from", "also", "within")
PARTS = ("given", "starter", "solution", "check", "hint")
Parts = Mapping[str, Sequence[str]]  # The fences after an exercise's block, by kind.
Why = Sequence[tuple[str, str]]  # The fences after a `cells` block: their cells, and their HTML.


def read_notes_block(options: Mapping[str, str], body: str, folder: Path) -> Block:
    """For MkDocs and Sphinx, which have a lesson's maps but not its exercises."""
    block = read_block(options, body, folder, TAP_OPTIONS)
    if not options.keys().isdisjoint(TAP_OPTIONS):
        read_activity(block)  # To refuse what a lesson would.
    return block


def read_activity(block: Block, why: Why = ()) -> Activity:
    options, level = block.options, block.level
    about = [
        *level.rows,
        *(options.get(name, "") for name in ("cells", "tap", "algorithm", "versus")),
    ]
    name = options.get("id") or digest(repr(about).encode())[:6]
    if "fresh" in options and not ("tap" in options and isinstance(level, Graph)):
        raise bad_option("fresh", options["fresh"], "used with 'tap', and without a map")
    if "cells" in options:
        cells = _cells("cells", options["cells"], level)
        reasons = _reasons(level, cells, why)
        return {"kind": "cells", "id": name, "map": _map(level), "cells": cells, "reasons": reasons}
    if options.get("mode") == "lab" or "tap" in options:
        taps = _taps(block) if "tap" in options else 0
        lab_options = [*options.items()]
        return {
            "kind": "search",
            "id": name,
            "map": _map_or_graph(level),
            "options": lab_options,
            "taps": taps,
            "by_hand": _by_hand(block, taps) if taps else None,
        }
    if options.get("mode") == "code":
        raise bad_option("name", "", "given, for an exercise in a lesson")
    hidden = _hidden(options)
    return {"kind": "play", "id": name, "map": _map(level, is_whole=False), "hidden": hidden}


def _hidden(options: Mapping[str, str]) -> list[str]:
    named = options.get("hide", "").replace(",", " ").split()
    return [*named, "hint", "solve"] if "strict" in options else named


def _cells(name: str, text: str, level: Level) -> list[Cell]:
    found = [re.fullmatch(r"([0-9]+),([0-9]+)", word) for word in text.split()]
    cells = [*dict.fromkeys((int(each[1]), int(each[2])) for each in found if each)]
    if not (cells and all(found) and all(inside(level.rows, cell) for cell in cells)):
        raise bad_option(name, text, 'cells of the map, as in "1,2 3,4"')
    return cells


def _reasons(level: Level, wanted: Sequence[Cell], why: Why) -> CellReasons:
    """The author's reason for a cell, or else theirs for any cell, or else the engine's."""
    own = {cell: html for named, html in why if named for cell in _cells("why", named, level)}
    usual = "".join(html for named, html in why if not named)
    return numbered(
        [
            [own.get((row, col)) or usual or escape(reason) for col, reason in enumerate(reasons)]
            for row, reasons in enumerate(explain_cells(level, wanted))
        ]
    )


def _by_hand(block: Block, taps: int) -> HandSearch:
    level, method = block.level, method_of(block.options)
    if not isinstance(level, Graph):
        return search_by_hand(level, method, taps)
    graph = level
    if "fresh" in block.options:
        [(graph, _)] = questions.questions(method.algorithm, 1, "first")
        method = lab.Method(method.algorithm, ties=method.ties or "name")
    return search_by_hand(graph, method, taps, lambda *at: lab_figures(graph, *at)[0])


def _taps(block: Block) -> int:
    options = block.options
    if options.get("problem", "route") != "route" or {"versus", "step", "edits"} & {*options}:
        raise bad_option(
            "tap", options["tap"], "used without 'problem', 'versus', 'step' or 'edits'"
        )
    problem, method = open_any_problem(block.level), method_of(options)
    if method.uses_estimate and method.heuristic not in ("", *problem.heuristics):
        raise bad_option("heuristic", method.heuristic, f"one of {', '.join(problem.heuristics)}")
    most = len(lab.run(problem, method).closed) - 1
    if "fresh" in options:
        if method.algorithm not in questions.ALGORITHMS:
            raise bad_option(
                "algorithm", method.algorithm, f"one of {', '.join(questions.ALGORITHMS)}"
            )
        most = questions.USUAL_EXPANSIONS - 1
    if not (options["tap"].isdecimal() and 0 < int(options["tap"]) <= most):
        raise bad_option("tap", options["tap"], f"a number from 1 to {most}")
    return int(options["tap"])


def read_exercise(
    block: Block, parts: Parts, folder: Path, known: Mapping[str, CodeActivity]
) -> CodeActivity:
    """`known` has the course's earlier exercises."""
    options, name = block.options, block.options["name"]
    if not re.fullmatch(r"[\w-]+", name):
        raise bad_option("name", options["name"], "one word")
    if name in known:
        raise InputError(messages.NAME_TAKEN(name=name))
    uses, origin = options.get("uses", "").split(), options.get("from")
    for other in [*uses, origin]:
        if other and other not in known:
            raise InputError(messages.UNKNOWN_EXERCISE(name=other))

    def only(kind: str) -> str:
        if len(parts[kind]) != 1:
            raise InputError(messages.PART_MISSING(kind=kind))
        return parts[kind][0]

    sources = [*known[origin]["earlier"]] if origin else []
    for other in uses:
        sources += [*known[other]["earlier"], {"name": other, "ours": known[other]["solution"]}]
    sources += [{"name": None, "ours": source} for source in parts["given"]]
    earlier = [source for at, source in enumerate(sources) if source not in sources[:at]]
    solution = only("solution")
    starter: LessonSource = {
        "name": origin,
        "ours": known[origin]["solution"] if origin else options.get("starter") or only("starter"),
    }
    task = with_own_problem(task_of(options), folder)._replace(within=_within(options))
    if parts["check"]:
        model = [*(source["ours"] for source in earlier), solution]
        task = Task("check", script=only("check"), model=model)
    others = (read_block({"level": each}, "", folder) for each in options.get("also", "").split())
    levels = [block.level, *(other.level for other in others)]
    for level in levels:
        check_task(level, task)
    return {
        "kind": "code",
        "id": name,
        "maps": [_map_or_graph(level, is_whole=task.name != "play") for level in levels],
        "task": for_students(task, levels).json(),
        "earlier": earlier,
        "starter": starter,
        "hints": [*parts["hint"]],
        "solution": solution,
        "lines": shuffled_lines(solution, starter["ours"]),
        "hidden": _hidden(options),
    }


def _within(options: Mapping[str, str]) -> float | None:
    if "within" not in options:
        return None
    is_number = re.fullmatch(r"[1-9][0-9]*(\.[0-9]+)?", options["within"])
    if not is_number or options.get("task") not in ("search", "heuristic"):
        raise bad_option(
            "within", options["within"], "a number from 1 up, for a search or a heuristic"
        )
    return float(options["within"])


def _map_or_graph(level: Level, is_whole: bool = True) -> LessonLevel:
    view = None if isinstance(level, Graph) else _map(level, is_whole)["view"]
    return {"text": str(level), "view": view}


def _map(level: Level, is_whole: bool = True) -> LessonMap:
    session = open_session(level)
    view = session.game.reveal(level) if is_whole else session.view
    return {"text": str(level), "view": view_json(session.game, view)}
