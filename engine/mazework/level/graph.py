"""A weighted graph, and its text. It goes wherever a level is searched, but cannot be played."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from mazework.common.errors import InputError
from mazework.common.message import Message
from mazework.common.text import nearest, plain, rounded
from mazework.level import messages
from mazework.level.model import Level

GRAPH = "graph"
MAX_NODES, MAX_EDGES, MAX_NAME, MAX_COST = 40, 120, 24, 1_000_000

_LETTERS = r"""[^\s"“”<>=→⟶↔—–:,;()#-]+"""
_NAME = rf"""["“][^"“”]+["”]|{_LETTERS}(?:-{_LETTERS})*"""
_NUMBER = r"[-−+]?\d+(?:[.,]\d+)?"
_EDGE = re.compile(
    rf"(?P<origin>{_NAME}) *(?:(?P<one_way>-{{0,2}}>|=>|→|⟶)|<-+>|↔|—|–|--?) *(?P<target>{_NAME})"
    rf"(?:[ :=,(]+(?P<cost>{_NUMBER})\)?)?[ ;]*"
)
_PAIR = re.compile(r"(\w+) *[:：] *(.*)")
_KEYS = {key: key for key in ("game", "title", "note", "start", "goal", "estimate", "at")}
_KEYS |= {"goals": "goal", "estimates": "estimate", "heuristic": "estimate", "h": "estimate"}
# Each item of a header's list. In `1=7,2=6` the comma parts two items: it is no decimal point.
_ITEMS = {
    "estimate": rf"({_NAME}) *[=:] *({_NUMBER})(?![\d.]* *[=:])",
    "at": rf"({_NAME}) *[=:] *\(?(-?\d+(?:\.\d+)?) *, *(-?\d+(?:\.\d+)?)\)?",
}

_FULL_WIDTH = str.maketrans("，：＝；（）", ",:=;()")

Point = tuple[float, float]  # Across, and down.


class GraphEdge(NamedTuple):
    origin: str
    target: str
    cost: float = 1
    is_two_way: bool = False

    def __str__(self) -> str:
        arrow = "--" if self.is_two_way else "->"
        return f"{quoted_name(self.origin)} {arrow} {quoted_name(self.target)} {self.cost}"


@dataclass(frozen=True, kw_only=True)
class Graph(Level):
    """Its `rows` are the lines of its edges."""

    game: str = GRAPH
    rows: tuple[str, ...] = field(init=False)
    edges: tuple[GraphEdge, ...]
    start: str
    goals: tuple[str, ...]
    estimates: Mapping[str, float] = field(default_factory=dict)
    places: Mapping[str, Point] = field(default_factory=dict)

    def __post_init__(self) -> None:
        object.__setattr__(self, "rows", tuple(map(str, self.edges)))

    @cached_property
    def nodes(self) -> list[str]:
        """In the order of the text."""
        return [*dict.fromkeys(name for edge in self.edges for name in edge[:2])]

    def cell(self, name: str) -> tuple[int, int]:
        """The debugger knows places as cells. To it, the nodes are one row of them."""
        return 0, self.nodes.index(name)

    def with_edges(self, edges: Sequence[GraphEdge]) -> "Graph":
        """Without the nodes that no edge has any more."""
        kept = {name for edge in edges for name in edge[:2]}
        return replace(
            self,
            edges=tuple(edges),
            goals=tuple(goal for goal in self.goals if goal in kept),
            estimates={name: each for name, each in self.estimates.items() if name in kept},
            places={name: each for name, each in self.places.items() if name in kept},
        )

    def __str__(self) -> str:
        header = {
            "game": GRAPH,
            "title": self.title,
            "note": self.note,
            "start": quoted_name(self.start),
            "goal": " ".join(map(quoted_name, self.goals)),
            "estimate": " ".join(f"{quoted_name(x)}={each}" for x, each in self.estimates.items()),
            "at": places_text(self.places),
        }
        lines = [f"{key}: {value}" for key, value in header.items() if value]
        return "\n".join([*lines, "", *self.rows, ""])


def quoted_name(name: str) -> str:
    return name if re.fullmatch(_LETTERS, name) else f'"{name}"'


def places_text(places: Mapping[str, Point]) -> str:
    return " ".join(f"{quoted_name(name)}={x:g},{y:g}" for name, (x, y) in places.items())


def with_places(text: str, places: Mapping[str, Point]) -> str:
    """A graph's text as it was typed, but with one `at:` line, after the rest of its header."""
    lines, header_end = [], 0
    for line in text.split("\n"):
        pair = _PAIR.fullmatch(" ".join(line.split()))
        key = _KEYS.get(pair[1].lower()) if pair else None
        if key != "at":
            lines.append(line)
        if key:
            header_end = len(lines)
    lines.insert(header_end, f"at: {places_text(places)}")
    return "\n".join(lines)


def says_it_is_a_graph(text: str) -> bool:
    return bool(re.search(r"(?im)^\s*game\s*[:：]\s*graph\s*$", text))


def looks_like_a_graph(text: str) -> bool:
    """For text that failed to read as a map, whose title may have an arrow, but not its rows."""
    lines = [line for _, line in _lines(text[:20_000]) if not _PAIR.fullmatch(line)]
    edges = [line for line in lines if re.search(r"\w\W*([>→⟶↔]|<-|--| [-–—] |-\w+ \d)", line)]
    walls = re.findall(r"(?m)^\s*#\S", text[:20_000])  # These rows of a maze are no comments.
    return 2 * len(edges) > len(lines) + len(walls)


def read_graph(text: str) -> Graph:
    """Raises InputError, with the line."""
    edges: dict[GraphEdge, int] = {}
    header: list[tuple[int, str, str]] = []
    for number, line in _lines(text):
        pair = _PAIR.fullmatch(line)
        if pair and pair[1].lower() in _KEYS:
            header.append((number, _KEYS[pair[1].lower()], pair[2]))
        elif edge := _EDGE.fullmatch(line.partition(" #")[0]):
            _add_edge(edges, edge, number)
        elif pair:
            guess = nearest(pair[1].lower(), _KEYS)
            raise InputError(messages.UNKNOWN_KEY(key=pair[1], guess=guess), number, 1)
        else:  # It is never taken for a title, since it may be a mistyped edge.
            raise InputError(messages.NOT_AN_EDGE(text=line), number, 1)
    if not edges:
        raise InputError(messages.NO_EDGES(), 1, 1)
    return _with_header(Graph(edges=tuple(edges), start="", goals=()), header)


def _lines(text: str) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(text.split("\n"), start=1):
        line = " ".join(plain(line[:4000]).translate(_FULL_WIDTH).split())
        if line and not line.startswith(("#", "```", "~~~")):
            yield number, line


def _add_edge(edges: dict[GraphEdge, int], found: re.Match[str], line: int) -> None:
    origin, target = _name(found["origin"]), _name(found["target"])
    edge = GraphEdge(origin, target, _number(found["cost"] or "1", line), not found["one_way"])
    cause: Message | None = None
    for other, first in edges.items():
        is_reversed = other[:2] == (target, origin) and (edge.is_two_way or other.is_two_way)
        if is_reversed or other[:2] == (origin, target):
            cause = messages.REPEATED_EDGE(origin=origin, target=target, first=first)
    edges[edge] = line
    if origin == target:
        cause = messages.EDGE_TO_ITSELF(node=origin)
    if max(len(origin), len(target)) > MAX_NAME:
        cause = messages.NAME_TOO_LONG(most=MAX_NAME)
    if len(edges) > MAX_EDGES or len({name for each in edges for name in each[:2]}) > MAX_NODES:
        cause = messages.GRAPH_TOO_LARGE(nodes=MAX_NODES, edges=MAX_EDGES)
    if cause:
        raise InputError(cause, line, 1)


def _with_header(graph: Graph, header: Sequence[tuple[int, str, str]]) -> Graph:
    texts: dict[str, str] = {}
    ends: dict[str, list[str]] = {}
    estimates: dict[str, float] = {}
    places: dict[str, Point] = {}
    named: dict[str, Collection[str]] = {"estimate": estimates, "at": places}
    first_lines: dict[str, int] = {}
    for line, key, value in header:
        if key in first_lines and key not in _ITEMS:
            raise InputError(messages.REPEATED_KEY(key=key, first=first_lines[key]), line, 1)
        first_lines[key] = line
        if key in ("game", "title", "note"):
            texts[key] = value
            continue
        pattern = _ITEMS.get(key, f"({_NAME})")
        if left := re.sub(pattern, "", value).strip(" ,;"):
            raise InputError(messages.BAD_GRAPH_ITEM(key=key, text=left), line, 1)
        for found in re.finditer(pattern, value):
            name = _name(found[1])
            if name not in graph.nodes and key == "at":
                continue  # The lab wrote this line, and the node has been deleted since.
            if name not in graph.nodes:
                cause = messages.UNKNOWN_NODE(node=name, nodes=graph.nodes)
                raise InputError(cause, line, 1)
            earlier = named.get(key, ends.get(key))
            if earlier and (key == "start" or name in earlier):
                raise InputError(messages.ONE_TOO_MANY(key=key, node=name), line, 1)
            if key == "estimate":
                estimates[name] = _number(found[2], line)
            elif key == "at":
                places[name] = float(found[2][:12]), float(found[3][:12])
            else:
                ends.setdefault(key, []).append(name)
    return replace(
        graph,
        title=texts.get("title", ""),
        note=texts.get("note", ""),
        start=(ends.get("start") or _implied_end(graph, "start"))[0],
        goals=tuple(ends.get("goal") or _implied_end(graph, "goal")),
        estimates=estimates,
        places=places,
    )


def _implied_end(graph: Graph, key: str) -> list[str]:
    """The node that is called S or G, or else the only one with no way in, or no way out."""
    named = [name for name in graph.nodes if name.lower() in (key, key[0])]
    passed = {edge.target if key == "start" else edge.origin for edge in graph.edges}
    passed |= {name for edge in graph.edges if edge.is_two_way for name in edge[:2]}
    found = named or [name for name in graph.nodes if name not in passed]
    if len(found) != 1:
        example = quoted_name(graph.nodes[0 if key == "start" else -1])
        raise InputError(messages.END_NOT_PLAIN(key=key, example=example), 1, 1)
    return found


def _name(text: str) -> str:
    return text.strip('"“”').strip() or "?"


def _number(text: str, line: int) -> float:
    number = round(float(text.replace(",", ".").replace("−", "-")), 4)
    if not 0 <= number <= MAX_COST:
        raise InputError(messages.BAD_GRAPH_NUMBER(value=text[:20], most=MAX_COST), line, 1)
    return rounded(number, 4)
