"""A graph, and a search of it. The page shows these too, in its own colours.

For the page's styles, shapes have classes, and each node's group has `data-node`.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import pairwise

from mazework.common.language import sentences, t, tc, tn, translatable
from mazework.figures.graph_layout import Box, layout, text_width
from mazework.figures.graph_places import distance
from mazework.figures.svg import CLOSED, INK, ROUTES, Svg, key_caption
from mazework.lab.explain import frontier
from mazework.lab.method import ALGORITHMS
from mazework.lab.trace import Opening, Trace
from mazework.level.graph import Graph, GraphEdge, Point
from mazework.level.titles import shown_title

NodesAndEdges = Collection[tuple[str, ...]]  # A node is its name, and an edge is two names.


def graph_in_words(graph: Graph) -> str:
    estimates = [f"{name} {each}" for name, each in graph.estimates.items()]
    goals = tc("between a graph's goals", " or ").join(graph.goals)
    return sentences(
        t("A graph from {start} to {goals}.", start=graph.start, goals=goals),
        t("Its edges: {edges:list}.", edges=graph.rows),
        t("Its estimates: {estimates:list}.", estimates=estimates) if estimates else "",
    )


def search_caption(trace: Trace, step: int) -> str:
    return tn(
        "{algorithm:name}, with {count:,} state closed.",
        "{algorithm:name}, with {count:,} states closed.",
        step,
        algorithm=ALGORITHMS[trace.method.algorithm],
    )


def graph_figure(
    graph: Graph,
    routes: Mapping[str, Sequence[str]],
    trace: Trace | None = None,
    step: int = 0,
    caption: str = "",
    at_fault: NodesAndEdges = (),
    is_bare: bool = False,
) -> str:
    """With `step` states of a `trace` closed. A bare figure has no captions."""
    drawing = _GraphFigure(graph, trace, step, at_fault)
    keys = [t("arrow in: the start"), t("double ring: a goal")]
    if trace:
        caption = search_caption(trace, step)
        terms = "g + h = f" if "f" in trace.method.terms else trace.method.terms[-1]
        keys += [t("grey: closed"), t("thick ring: open"), t("black disc: the order")]
        keys.append(t("beside it: {terms}", terms=terms))
        if trace.path and step == len(trace.closed):
            routes = {t("route, at cost {cost:g}", cost=trace.cost): trace.path}
    styles = translatable("band: {route}"), translatable("dashed band: {route}")
    keys += [t(style, route=name) for style, name in zip(styles, routes, strict=False)]

    for edge in drawing.plan.lines:
        drawing.edge(edge, routes.values())
    start = drawing.plan.nodes[graph.start]
    tip = start.x - start.width / 2 - 1
    with drawing.group("edge"):
        _arrow(drawing, [(tip - 21, start.y), (tip, start.y)], 1.4)
    for name in drawing.plan.nodes:
        drawing.node(name)

    captions = [] if is_bare else [caption, key_caption(keys)]
    frame = drawing.plan.frame()
    left, top = min(frame.x - frame.width / 2, tip - 26), frame.y - frame.height / 2
    width = frame.x + frame.width / 2 - left
    return drawing.finish(width, frame.height, captions, graph_in_words(graph), left, top)


class _GraphFigure(Svg):
    def __init__(
        self, graph: Graph, trace: Trace | None, step: int, at_fault: NodesAndEdges
    ) -> None:
        super().__init__(shown_title(graph.title) or t("A graph"))
        self.graph, self.plan, self.trace, self.at_fault = graph, layout(graph), trace, at_fault
        self.latest: dict[str, Opening] = {}  # For each node that the search has reached.
        self.waiting: set[str] = set()
        self.closed: list[str] = []
        self.ways_in: set[tuple[str, str]] = set()
        if trace:
            self.latest = {trace.name(each): each for each in trace.openings if each.step <= step}
            self.waiting = {*map(trace.name, frontier(trace, step))}
            self.closed = [trace.states[each] for each in trace.closed[:step]]
            for name, opening in self.latest.items():
                if opening.parent is not None:
                    self.ways_in.add((trace.states[opening.parent], name))

    def edge(self, edge: GraphEdge, routes: Iterable[Sequence[str]]) -> None:
        line = self.plan.lines[edge]
        for number, route in enumerate(routes):
            if _is_among(edge, [*pairwise(route)]):
                style = {"fill": "none", "stroke_width": 12, "opacity": 0.35, **ROUTES[number]}
                self.add("path", class_=f"route-{number}", d=path_data(line), **style)
        is_taken = _is_among(edge, self.ways_in)
        fault = "at-fault" if _is_among(edge, self.at_fault) else ""
        with self.group("edge", "taken" if is_taken else "", fault):
            _arrow(self, line, 3 if is_taken else 1.4, has_head=not edge.is_two_way)
            self.text(edge.cost, *self.plan.costs[edge][:2], 15)

    def node(self, name: str) -> None:
        graph, trace, box = self.graph, self.trace, self.plan.nodes[name]
        opening, estimate = self.latest.get(name), graph.estimates.get(name, 0)
        if trace and opening and trace.method.is_informed:
            [estimate] = trace.values(opening, ("h",))  # It may be weighted, or an expression's.
        status = "closed" if name in self.closed else "unseen"
        status = "open" if name in self.waiting else status
        latest = "latest" if self.closed[-1:] == [name] else ""
        fault = "at-fault" if (name,) in self.at_fault else ""
        with self.group("node", status, latest, fault, data_node=name):
            draw_outline(self, box, status, name in graph.goals)
            self.text(name, box.x, box.y - (6 if graph.estimates else 0), 17, font_weight="bold")
            if graph.estimates:
                self.text(f"h={estimate}", box.x, box.y + 11, 12)
            if trace and opening:
                turns = [str(at) for at, each in enumerate(self.closed, start=1) if each == name]
                _tag(self, self.plan.tags[name], box, ",".join(turns), _working(trace, opening))


def _is_among(edge: GraphEdge, pairs: NodesAndEdges) -> bool:
    return edge[:2] in pairs or (edge.is_two_way and (edge.target, edge.origin) in pairs)


def path_data(line: Sequence[Point]) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in line)


def _arrow(svg: Svg, line: Sequence[Point], width: float, has_head: bool = True) -> None:
    (from_x, from_y), (x, y) = line[-2:]
    length = distance(line[-2], line[-1]) + 1e-6
    across, down = (x - from_x) / length, (y - from_y) / length
    if has_head:
        base = x - 12 * across, y - 12 * down
        wings = [(base[0] + side * down, base[1] - side * across) for side in (5, -5)]
        svg.add("path", class_="head", d=path_data([(x, y), *wings]) + "z", fill=INK)
        line = [*(point for point in line[:-1] if distance(point, (x, y)) > 12), base]
    svg.add("path", class_="line", d=path_data(line), fill="none", stroke=INK, stroke_width=width)


def draw_outline(svg: Svg, box: Box, status: str, is_goal: bool) -> None:
    fill = CLOSED if status == "closed" else "#fff"
    rings = [(box, 3.5 if status == "open" else 1.4)]
    if is_goal:
        rings.append((box.grown(-8), 1.4))
    for ring, thickness in rings:
        svg.rounded_box(*ring, rx=ring.height / 2, fill=fill, stroke=INK, stroke_width=thickness)


def _working(trace: Trace, opening: Opening) -> str:
    if "f" in trace.method.terms:
        return "{}+{}={}".format(*trace.values(opening))
    return f"{trace.method.terms[-1]}={trace.values(opening)[-1]}"


def _tag(svg: Svg, room: Box, node: Box, turns: str, working: str) -> None:
    """Within its room, as near to the node as it can be."""
    disc = max(18, text_width(turns, 11) + 8) if turns else 0
    size = min(13, 13 * (room.width - disc - 3) / text_width(working, 13))
    width = disc + 3 + text_width(working, size)
    left = max(room.x - room.width / 2, min(node.x - width / 2, room.x + room.width / 2 - width))
    if turns:
        svg.add("rect", class_="turn", x=left, y=room.y - 9, width=disc, height=18, rx=9, fill=INK)
        svg.text(turns, left + disc / 2, room.y, 11, class_="turn", fill="#fff", font_weight="bold")
    svg.text(working, left + disc + 3, room.y, size, class_="working", text_anchor="start")
