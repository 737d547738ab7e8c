"""The operations on a graph. Those that draw need the whole library, and so import it late."""

from collections.abc import Sequence
from typing import TypedDict

from mazework.bridge.lab import MethodJson, Searches, run_searches
from mazework.bridge.play import PlayApi
from mazework.common.language import t
from mazework.common.message import MessageJson
from mazework.core.seeded_random import SeededRandom
from mazework.games import open_graph
from mazework.lab import questions
from mazework.lab.estimates import effect_of_reopening, estimate_faults
from mazework.level.graph import read_graph, with_places
from mazework.level.titles import shown_title


class GraphExperiment(Searches):
    title: str
    note: str
    faults: list[MessageJson]  # Of its estimates.
    has_estimates: bool
    reopening: MessageJson | None  # What A* finds with it and without, if that can matter.


def search_graph(play: PlayApi, text: str, methods: Sequence[MethodJson]) -> GraphExperiment:
    """The play is never opened. It only keeps the searches."""
    graph = read_graph(text)
    problem = open_graph(graph)
    searches = run_searches(play, graph, problem, methods, [], example="2 * given")
    reopening = effect_of_reopening(problem, play.traces[0].method.ties)
    return {
        **searches,
        "title": graph.title,  # Not translated, since the page stores it.
        "note": t(graph.note),
        "faults": [fault.reason.json() for fault in estimate_faults(problem)],
        "has_estimates": bool(graph.estimates),
        "reopening": reopening.json() if reopening else None,
    }


def move_node(text: str, node: str, across: float, down: float) -> str:
    """By that many of the figure's pixels. The others are fixed where they are."""
    from mazework.figures.graph_layout import places_after_move

    return with_places(text, places_after_move(read_graph(text), node, across, down))


class NodeJson(TypedDict):
    name: str
    box: tuple[float, float, float, float]  # Its centre, and its size.
    tag: tuple[float, float]  # The centre of a clear place beside it.


class GraphDrawing(TypedDict):
    """For the debugger to draw on. A node's number is its place in `nodes`."""

    svg: str
    title: str
    note: str
    nodes: list[NodeJson]
    ways: list[tuple[int, int, list[tuple[float, float]]]]  # From, to, and the line between.


def draw_graph(text: str) -> GraphDrawing:
    from mazework.figures.graph_layout import layout
    from mazework.figures.graphs import graph_figure

    graph = read_graph(text)
    plan, ways = layout(graph), []
    for edge, line in plan.lines.items():
        origin, target = map(graph.nodes.index, edge[:2])
        ways.append((origin, target, line))
        if edge.is_two_way:
            ways.append((target, origin, line[::-1]))
    return {
        "svg": graph_figure(graph, {}, is_bare=True),
        "title": shown_title(graph.title),
        "note": t(graph.note),
        "nodes": [
            {"name": name, "box": plan.nodes[name], "tag": plan.tags[name][:2]}
            for name in graph.nodes
        ],
        "ways": ways,
    }


def fresh_graph(seed: str, algorithm: str = "") -> str:
    """With an algorithm, it is a question such as `mazework quiz` sets."""
    if algorithm in questions.ALGORITHMS:
        return str(questions.questions(algorithm, 1, seed)[0][0])
    return str(questions.random_graph(SeededRandom(seed), nodes=7))
