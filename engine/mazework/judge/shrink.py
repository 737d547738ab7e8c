"""Finds a small level on which a program fails in the same way as on a large one."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import permutations, product
from typing import Any

from mazework.analysis.check import check
from mazework.common.cells import Rows, find, put
from mazework.common.errors import InputError
from mazework.common.language import translatable
from mazework.core.seeded_random import SeededRandom
from mazework.games import GAMES, read_level
from mazework.judge.runner import Runner
from mazework.judge.task import Task
from mazework.judge.tasks import check_task, open_referee
from mazework.level import Level, Notation
from mazework.level.graph import Graph, GraphEdge

SMALL_ENOUGH = 30  # Cells.
_SEAM_TRIES = 300
_MAP_TITLE = translatable("Smallest failing map")
_GRAPH_TITLE = translatable("Smallest failing graph")

Reduction = Callable[[Any], Iterator[Level]]  # Gives smaller levels, the most promising first.


def is_fair(level: Level, task: Task) -> bool:
    """Whether the level is valid, and a right program could pass on it."""
    with suppress(InputError):
        check_task(read_level(str(level)), task)
        return task.name != "play" or check(GAMES[level.game], level).ok
    return False


def smaller_failures(level: Level, task: Task, way: str, trials: Runner) -> Iterator[list[Level]]:
    """Each time a smaller level fails in that way, the levels that are now worth confirming.

    `trials` stops a slow program sooner than the judge does, so it may be wrong. The caller has the
    real judge try each list in order: the smallest level first, and then two larger ones.
    """
    if (task.problem or "").partition(":")[0].endswith(".json"):
        return  # Only the assignment's own levels have been explored.
    title = _GRAPH_TITLE if isinstance(level, Graph) else _MAP_TITLE
    level = replace(level, title=title, note="")
    found: list[Level] = []
    tried = {level.rows}

    def fails(candidate: Level) -> bool:
        if candidate.rows in tried:
            return False
        tried.add(candidate.rows)
        with suppress(InputError):  # It is not valid, or is too large to judge.
            if isinstance(candidate, Graph):
                read_level(str(candidate))
            else:
                GAMES[candidate.game].build(candidate)
            # Most candidates pass, so the slow test of fairness comes second.
            failing = trials.run(open_referee(candidate, task)).way_of_failing
            return failing == way and is_fair(candidate, task)
        return False

    count = -1
    while count < len(found):
        count = len(found)
        for reduce in _GRAPH_REDUCTIONS if isinstance(level, Graph) else _MAP_REDUCTIONS:
            while smaller := next(filter(fails, reduce(level)), None):
                found.append(level := smaller)
                yield [found[at] for at in sorted({0, len(found) // 2, len(found) - 1})[::-1]]


def _on_rows(reduce: Callable[[Notation, Rows], Iterator[Rows]]) -> Reduction:
    def levels(level: Level) -> Iterator[Level]:
        notation = GAMES[level.game].notation
        for rows in reduce(notation, level.rows):
            yield replace(level, rows=_without_lone_labels(notation, rows))

    return levels


def _remove_node_or_edge(graph: Graph) -> Iterator[Level]:
    """Either leaves an estimate as admissible and as consistent as it was."""
    choices = [[edge for edge in graph.edges if node not in edge[:2]] for node in graph.nodes]
    choices += [[edge for edge in graph.edges if edge != gone] for gone in graph.edges]
    return (smaller for smaller in map(graph.with_edges, choices) if smaller.goals)


def _skip_node(graph: Graph) -> Iterator[Level]:
    """A node that is only passed through gives way to one edge, at the same cost."""
    for node in (each for each in graph.nodes if each not in (graph.start, *graph.goals)):
        own = [edge for edge in graph.edges if node in edge[:2]]
        if len(own) != 2:
            continue
        for first, second in permutations(own):
            if first.target == second.origin == node:
                is_two_way = first.is_two_way and second.is_two_way
                cost = round(first.cost + second.cost, 4)
                joined = GraphEdge(first.origin, second.target, cost, is_two_way)
                edges = (joined if edge == first else edge for edge in graph.edges)
                yield graph.with_edges([edge for edge in edges if edge != second])


def _halvings(length: int) -> Iterator[int]:
    while length > 1:
        length = (length + 1) // 2
        yield length


def _remove_lines(notation: Notation, rows: Rows) -> Iterator[Rows]:
    """Without a run of rows or of columns, the longest runs first."""
    edge, columns = notation.border, _transposed(rows)
    for size in _halvings(max(len(rows), len(columns)) - 2 * edge):
        for lines in (rows, columns):
            inner = len(lines) - 2 * edge
            if size >= inner:
                continue
            for first in range(edge, edge + inner, size):
                cut = _cut(notation, lines, first, min(first + size, edge + inner))
                if cut:
                    yield cut if lines is rows else _transposed(cut)


def _cut(notation: Notation, lines: Rows, first: int, stop: int) -> Rows | None:
    """A start or a goal in the lines that go moves to the nearest that stays."""
    kept = lines[:first] + lines[stop:]
    nearest = first if stop < len(lines) - notation.border else first - 1
    for tile in notation.singles:
        for _, place in find(lines[first:stop], tile):
            if kept[nearest][place] in notation.singles:
                return None
            kept = put(kept, (nearest, place), tile)
    return kept


def _remove_random_seam(notation: Notation, rows: Rows) -> Iterator[Rows]:
    """For when no straight cut will do: one cell goes from each line, and a tile may move."""
    edge, rng = notation.border, SeededRandom("".join(rows))
    for _ in range(_SEAM_TRIES if len("".join(rows)) > SMALL_ENOUGH else 0):
        is_by_rows = rng.chance(0.5)
        lines = [list(line) for line in (rows if is_by_rows else _transposed(rows))]
        last = len(lines[0]) - edge - 1
        place = rng.between(edge, last)
        for line in lines:
            place = max(edge, min(place + rng.between(-1, 1), last))
            del line[place]
        if last <= edge:
            continue
        if rng.chance(0.7):
            one = lines[rng.between(edge, len(lines) - edge - 1)]
            other = lines[rng.between(edge, len(lines) - edge - 1)]
            a, b = rng.between(edge, last - 1), rng.between(edge, last - 1)
            one[a], other[b] = other[b], one[a]
        cut = tuple(map("".join, lines))
        yield cut if is_by_rows else _transposed(cut)


def _remove_tiles(notation: Notation, rows: Rows) -> Iterator[Rows]:
    """With a square emptied of all but the start and the goal, the largest squares first."""
    edge = notation.border
    height = len(rows)
    width = len(rows[0])
    for size in _halvings(2 * max(height, width)):
        for top, left in product(range(edge, height - edge, size), range(edge, width - edge, size)):
            emptied = rows
            for row in range(top, min(top + size, height - edge)):
                tiles = rows[row][left : min(left + size, width - edge)]
                plain = (tile if tile in notation.singles else notation.empty for tile in tiles)
                emptied = put(emptied, (row, left), "".join(plain))
            yield emptied


def _without_lone_labels(notation: Notation, rows: Rows) -> Rows:
    text = "".join(rows)
    lone = {ord(label): notation.empty for label in notation.labels if text.count(label) == 1}
    return tuple(row.translate(lone) for row in rows)


def _transposed(rows: Rows) -> Rows:
    return tuple(map("".join, zip(*rows, strict=True)))


_MAP_REDUCTIONS = [*map(_on_rows, (_remove_lines, _remove_tiles, _remove_random_seam))]
_GRAPH_REDUCTIONS: list[Reduction] = [_remove_node_or_edge, _skip_node]
