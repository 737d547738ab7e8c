"""What a lesson's activities ask for, where it could not be worked out when the lesson was read."""

from collections.abc import Sequence
from itertools import pairwise

from mazework.bridge.lab import MethodJson, read_method
from mazework.common.cells import Cell, manhattan
from mazework.common.plain_data import from_word
from mazework.games import open_graph, open_problem, read_stored_level
from mazework.lab.by_hand import HandSearch, search_by_hand
from mazework.lab.wrong_cells import CellReasons, explain_cells, numbered
from mazework.level.graph import read_graph


def cell_reasons(text: str, cells: Sequence[Cell]) -> CellReasons:
    """The page takes them as HTML. They hold only our own words, and a valid level's tiles."""
    return numbered(explain_cells(read_stored_level(text), cells))


def map_by_hand(text: str, method: MethodJson, taps: int) -> HandSearch:
    level = read_stored_level(text)
    return search_by_hand(level, read_method(open_problem(level), method, []), taps)


def graph_by_hand(text: str, method: MethodJson, taps: int) -> HandSearch:
    """It needs the whole library."""
    from mazework.figures.tree import lab_figures

    graph = read_graph(text)
    chosen = read_method(open_graph(graph), method, [])
    return search_by_hand(graph, chosen, taps, lambda *at: lab_figures(graph, *at)[0])


def returned_path(lines: Sequence[str]) -> list[Cell] | None:
    """What a program last gave a check, if that is a walk from cell to cell."""
    answers = [line for line in lines if line.startswith(("value ", "raised "))]
    kind, _, word = "".join(answers[-1:]).partition(" ")
    try:
        value, _ = from_word(word, lambda _: None)
        path = [(row, col) for row, col in value if type(row) is type(col) is int]
    except (ValueError, TypeError, LookupError, RecursionError):
        return None
    is_list = kind == "value" and isinstance(value, list) and len(value) == len(path) > 1
    return path if is_list and all(manhattan(*step) <= 1 for step in pairwise(path)) else None
