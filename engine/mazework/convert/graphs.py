"""Graphs in Graphviz's DOT, and as lists of edges from networkx or a spreadsheet."""

import csv
import io
import re
from collections.abc import Mapping, Sequence
from contextlib import redirect_stdout
from itertools import product
from typing import Any

from mazework.common.errors import InputError
from mazework.convert import messages
from mazework.level.graph import Graph, quoted_name, read_graph

_NUMBER = r"-?\d+(?:[.,]\d+)?"
_HEADINGS = {"source", "from", "origin", "start", "u", "node1"}


def is_dot(text: str) -> bool:
    return bool(re.search(r"(?im)^\s*(strict\s+)?(di)?graph\b[^{\n]*\s*\{", text))


def from_dot(text: str, start: str, goal: str) -> Graph:
    """An edge's cost is its `cost`, `weight` or `label`, and a node's estimate its `h`."""
    import pydot  # The browser has none, and never comes here.

    with redirect_stdout(io.StringIO()) as complaint:
        graphs = pydot.graph_from_dot_data(text)
    if not graphs:
        raise InputError(messages.NOT_DOT(cause=complaint.getvalue().strip().split("\n")[-1]))
    lines = []
    estimates = []
    waiting = list[Any](graphs[:1])
    for graph in waiting:
        waiting += graph.get_subgraphs()
        usual = {k: v for each in graph.get_edge_defaults() or () for k, v in each.items()}
        for edge in graph.get_edges():
            given = {k: str(v).strip('" ') for k, v in (usual | edge.get_attributes()).items()}
            cost = _cost_among(given, ("cost", "weight", "label"))
            is_two_way = graphs[0].get_type() == "graph" or given.get("dir") in ("both", "none")
            ends = [_dot_names(edge.get_source()), _dot_names(edge.get_destination())]
            for origin, target in product(*(ends[::-1] if given.get("dir") == "back" else ends)):
                lines.append(f"{origin} {'--' if is_two_way else '->'} {target} {cost}")
        for node in graph.get_nodes():
            if estimate := str(node.get("h") or "").strip('"'):
                estimates += [f"{name}={estimate}" for name in _dot_names(node.get_name())]
    return _graph([*lines, f"estimate: {' '.join(estimates)}"], start, goal)


def _cost_among(given: Mapping[str, str], keys: Sequence[str]) -> str:
    """The first of the keys that is given must be a number. With none, the cost is 1."""
    key = next((key for key in keys if key in given), None)
    if key and not re.fullmatch(_NUMBER, given[key]):
        raise InputError(messages.NOT_A_COST(text=f"{key}={given[key]}"))
    return given[key] if key else "1"


def _dot_names(end: Any) -> list[str]:
    """An edge may end at a set of nodes, as in `S -> {A B}`, or at a port, as in `A:east`."""
    names = [end] if isinstance(end, str) else end["nodes"]
    return [quoted_name(x.split('"')[1] if x[0] == '"' else x.partition(":")[0]) for x in names]


def _cost_in_dict(data: re.Match[str]) -> str:
    """networkx writes an edge's data as a dict. Its cost is `cost`, `weight`, or the first item."""
    given = dict(re.findall(r"'(\w+)': ([^,}]+)", data[0]))
    return _cost_among(given, ("cost", "weight", *given))


def edge_rows(text: str) -> list[list[str]] | None:
    """Each line's two names and its cost. None unless every line has those."""
    lines = [line for line in text.split("\n") if line.strip() and not line.startswith("#")]
    lines = [re.sub(r"\{.*\}\s*$", _cost_in_dict, line).strip() for line in lines]
    for delimiter in ";\t, ":
        try:
            rows = [
                [*filter(None, map(str.strip, row))]
                for row in csv.reader(lines, delimiter=delimiter)
            ]
        except csv.Error:
            return None
        first = rows[0] if rows and rows[0] else [""]
        may_be_header = len(first) == 3 or first[0].lower() in _HEADINGS
        if may_be_header and not re.fullmatch(_NUMBER, first[-1]):
            rows = rows[1:]
        has_names = all(
            len(row) in (2, 3) and all(re.match(r"\w", x) for x in row[:2]) for row in rows
        )
        if rows and has_names and all(re.fullmatch(_NUMBER, x) for row in rows for x in row[2:]):
            return rows
    return None


def from_edge_rows(rows: list[list[str]], start: str, goal: str, is_two_way: bool) -> Graph:
    arrow = "--" if is_two_way else "->"
    lines = [f"{quoted_name(a)} {arrow} {quoted_name(b)} {''.join(cost)}" for a, b, *cost in rows]
    return _graph(lines, start, goal)


def _graph(lines: list[str], start: str, goal: str) -> Graph:
    ends = [
        f"{key}: {quoted_name(name)}" for key, name in (("start", start), ("goal", goal)) if name
    ]
    try:
        return read_graph("\n".join([*lines, *ends]))
    except InputError as error:  # Its line is not one of the user's file.
        if error.code == "end-not-plain":
            raise InputError(messages.WHICH_END(key=error.fields["key"])) from None
        raise InputError(error.cause) from None
