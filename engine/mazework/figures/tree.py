"""The search tree, which the lab shows beside a graph."""

from mazework.common.language import t, tn
from mazework.figures.graph_layout import Box, text_width
from mazework.figures.graphs import draw_outline, graph_figure, path_data
from mazework.figures.svg import GRID, INK, Svg
from mazework.lab.estimates import estimate_faults
from mazework.lab.trace import Trace
from mazework.level.graph import Graph, Point
from mazework.search.graph_problem import GraphProblem

_ROW, _RADIUS, _MAX_NODES = 66, 16, 150


def lab_figures(graph: Graph, trace: Trace, step: int) -> tuple[str, str]:
    """The graph and the tree, without captions. The tree is empty if it is too large to read."""
    step = min(step, len(trace.closed))
    method = trace.method
    problem = trace.problem
    assert isinstance(problem, GraphProblem)
    uses_given = method.is_informed and method.heuristic == "given"
    at_fault = [fault.nodes for fault in estimate_faults(problem)] if uses_given else []
    tree = _Tree(trace).figure(step) if 0 < len(trace.openings) <= _MAX_NODES else ""
    return graph_figure(graph, {}, trace, step, at_fault=at_fault, is_bare=True), tree


class _Tree:
    """It has a node for each opening, known by its index. All are laid out, so that none moves."""

    def __init__(self, trace: Trace) -> None:
        self.trace = trace
        self.children: dict[int, list[int]] = {}
        self.taken_at: dict[int, int] = {}  # Steps.
        self.replaced_at: dict[int, int] = {}
        newest: dict[int, int] = {}  # The node of each state that is waiting.
        for step in range(len(trace.closed) + 1):
            parent = newest.pop(trace.closed[step - 1]) if step else -1
            self.taken_at[parent] = step
            self.children[parent] = [at for at, x in enumerate(trace.openings) if x.step == step]
            for child in self.children[parent]:
                state = trace.openings[child].state
                self.replaced_at[newest.get(state, -1)] = step
                newest[state] = child
        names = map(trace.name, trace.openings)
        self.node_width = max(2 * _RADIUS, *(text_width(name, 14) + 14 for name in names))
        self.places: dict[int, Point] = {}
        self.width = self._place(0, left=0, depth=0)

    def _place(self, node: int, left: float, depth: int) -> float:
        """Lays out its subtree, and gives the right edge of that."""
        right = left
        for child in self.children.get(node, ()):
            right = self._place(child, right, depth + 1)
        right = max(right, left + self.node_width + 16)
        self.places[node] = (left + right) / 2, _RADIUS + 14 + depth * _ROW
        return right

    def figure(self, step: int) -> str:
        svg = Svg(t("The search tree"))
        shown = [at for at, each in enumerate(self.trace.openings) if each.step <= step]
        with svg.group("edge"):
            for parent in shown:
                for child in self.children.get(parent, ()):
                    if child in shown:
                        (x, y), (to_x, to_y) = self.places[parent], self.places[child]
                        line = path_data([(x, y + _RADIUS + 17), (to_x, to_y - _RADIUS)])
                        svg.add("path", class_="line", d=line, stroke=GRID, stroke_width=1.4)
        for node in shown:
            self._draw_node(svg, node, step)
        height = max(y for _, y in self.places.values()) + _RADIUS + 22
        # Translators: the search tree has.
        size = tn("It has {count:,} node so far.", "It has {count:,} nodes so far.", len(shown))
        return svg.finish(self.width, height, [], size)

    def _draw_node(self, svg: Svg, node: int, step: int) -> None:
        trace, opening = self.trace, self.trace.openings[node]
        (x, y), turn = self.places[node], self.taken_at.get(node, step + 1)
        status, opacity, line = "open", 1.0, "none"
        if turn <= step:
            status = "closed"
        elif self.replaced_at.get(node, step + 1) <= step:
            status, opacity, line = "replaced", 0.45, "line-through"
        with svg.group("node", status, "latest" if turn == step else "", opacity=opacity):
            is_goal = trace.problem.is_goal(trace.states[opening.state])
            draw_outline(svg, Box(x, y, self.node_width, 2 * _RADIUS), status, is_goal)
            svg.text(trace.name(opening), x, y, 14, font_weight="bold")
            value = f"{trace.method.terms[-1]}={trace.values(opening)[-1]}"
            svg.text(value, x, y + _RADIUS + 9, 12, class_="working", text_decoration=line)
            if turn <= step:
                x, y = x - self.node_width / 2 - 2, y - 13
                svg.add("circle", class_="turn", cx=x, cy=y, r=9, fill=INK)
                svg.text(turn, x, y, 11, class_="turn", fill="#fff", font_weight="bold")
