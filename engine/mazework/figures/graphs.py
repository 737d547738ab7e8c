"""A graph, a search of it, and its search tree. The page shows these too, in its own colours.

For the page's styles, shapes have classes, and each node's group has `data-node`.
"""

from collections.abc import Collection, Mapping, Sequence
from itertools import pairwise

from mazework.common.language import sentences, t, tc, tn, translatable
from mazework.figures.graph_layout import Box, layout, text_width
from mazework.figures.graph_places import distance
from mazework.figures.svg import CLOSED, GRID, INK, ROUTES, Svg, key_caption
from mazework.lab.estimates import estimate_faults
from mazework.lab.explain import frontier
from mazework.lab.method import ALGORITHMS
from mazework.lab.trace import Opening, Trace
from mazework.level.graph import Graph, GraphEdge, Point
from mazework.level.titles import shown_title
from mazework.search.graph_problem import GraphProblem

_TREE_ROW, _TREE_RADIUS, _MOST_IN_TREE = 66, 16, 150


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
    at_fault: Collection[tuple[str, ...]] = (),
    is_bare: bool = False,
) -> str:
    """With `step` states of a `trace` closed. `at_fault` are nodes and edges to point out.

    A bare figure has no captions.
    """
    plan, svg = layout(graph), Svg(shown_title(graph.title) or t("A graph"))
    latest = {trace.states[x.state]: x for x in trace.openings if x.step <= step} if trace else {}
    waiting = {trace.states[each.state] for each in frontier(trace, step)} if trace else set()
    closed = [trace.states[each] for each in trace.closed[:step]] if trace else []
    ways_in = {
        (trace.states[x.parent], name)
        for name, x in latest.items()
        if trace and x.parent is not None
    }
    if trace and trace.path and step == len(trace.closed):
        routes = {t("route, at cost {cost:g}", cost=trace.cost): trace.path}

    def is_among(edge: GraphEdge, pairs: Collection[tuple[str, ...]]) -> bool:
        return edge[:2] in pairs or (edge.is_two_way and (edge.target, edge.origin) in pairs)

    for edge, line in plan.lines.items():
        for number, route in enumerate(routes.values()):
            if is_among(edge, [*pairwise(route)]):
                svg.add(
                    "path",
                    class_=f"route-{number}",
                    d=_path(line),
                    fill="none",
                    stroke_width=12,
                    opacity=0.35,
                    **ROUTES[number],
                )
        kinds = {
            "edge": True,
            "taken": is_among(edge, ways_in),
            "at-fault": is_among(edge, at_fault),
        }
        svg.group = svg.add("g", class_=" ".join(kind for kind, holds in kinds.items() if holds))
        _arrow(svg, line, 3 if kinds["taken"] else 1.4, has_head=not edge.is_two_way)
        svg.text(edge.cost, *plan.costs[edge][:2], 15)
        svg.group = svg.root
    start = plan.nodes[graph.start]
    tip = start.x - start.width / 2 - 1
    svg.group = svg.add("g", class_="edge")
    _arrow(svg, [(tip - 21, start.y), (tip, start.y)], 1.4)
    for name, box in plan.nodes.items():
        standing = "open" if name in waiting else "closed" if name in closed else "unseen"
        kinds = {
            f"node {standing}": True,
            "latest": closed[-1:] == [name],
            "at-fault": (name,) in at_fault,
        }
        svg.group = svg.root
        svg.group = svg.add(
            "g", class_=" ".join(kind for kind, holds in kinds.items() if holds), data_node=name
        )
        _node(svg, box, standing, name in graph.goals)
        # A search's own estimates may be weighted, or come from an expression.
        uses_own = trace and name in latest and trace.method.is_informed
        estimate = (
            trace.values(latest[name], ("h",))[0]
            if trace and uses_own
            else graph.estimates.get(name, 0)
        )
        svg.text(name, box.x, box.y - (6 if graph.estimates else 0), 17, font_weight="bold")
        if graph.estimates:
            svg.text(f"h={estimate}", box.x, box.y + 11, 12)
        if trace and name in latest:
            turns = [str(number) for number, each in enumerate(closed, start=1) if each == name]
            _tag(svg, plan.tags[name], box, ",".join(turns), _working(trace, latest[name]))
    keys = [t("arrow in: the start"), t("double ring: a goal")]
    if trace:
        caption = search_caption(trace, step)
        terms = "g + h = f" if "f" in trace.method.terms else trace.method.terms[-1]
        keys += [
            t("grey: closed"),
            t("thick ring: open"),
            t("black disc: the order"),
            t("beside it: {terms}", terms=terms),
        ]
    styles = translatable("band: {route}"), translatable("dashed band: {route}")
    keys += [t(style, route=name) for style, name in zip(styles, routes, strict=False)]
    captions = [] if is_bare else [caption, key_caption(keys)]
    frame = plan.frame()
    left, top = min(frame.x - frame.width / 2, tip - 26), frame.y - frame.height / 2
    return svg.finish(
        frame.x + frame.width / 2 - left, frame.height, captions, graph_in_words(graph), left, top
    )


def lab_figures(graph: Graph, trace: Trace, step: int) -> tuple[str, str]:
    """The graph and the tree, without captions. The tree is empty if it is too large to read."""
    step, method, problem = min(step, len(trace.closed)), trace.method, trace.problem
    assert isinstance(problem, GraphProblem)
    uses_given = method.is_informed and method.heuristic == "given"
    at_fault = [fault.nodes for fault in estimate_faults(problem)] if uses_given else []
    tree = tree_figure(trace, step) if 0 < len(trace.openings) <= _MOST_IN_TREE else ""
    return graph_figure(graph, {}, trace, step, at_fault=at_fault, is_bare=True), tree


def _path(line: Sequence[Point]) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in line)


def _arrow(svg: Svg, line: Sequence[Point], width: float, has_head: bool = True) -> None:
    (from_x, from_y), (x, y) = line[-2:]
    length = distance(line[-2], line[-1]) + 1e-6
    across, down = (x - from_x) / length, (y - from_y) / length
    if has_head:
        base = x - 12 * across, y - 12 * down
        wings = [(base[0] + side * down, base[1] - side * across) for side in (5, -5)]
        svg.add("path", class_="head", d=_path([(x, y), *wings]) + "z", fill=INK)
        line = [*(point for point in line[:-1] if distance(point, (x, y)) > 12), base]
    svg.add("path", class_="line", d=_path(line), fill="none", stroke=INK, stroke_width=width)


def _node(svg: Svg, box: Box, standing: str, is_goal: bool) -> None:
    for inset in (0, 4) if is_goal else (0,):
        width, height = box.width - 2 * inset, box.height - 2 * inset
        svg.add(
            "rect",
            x=box.x - width / 2,
            y=box.y - height / 2,
            width=width,
            height=height,
            rx=height / 2,
            fill=CLOSED if standing == "closed" else "#fff",
            stroke=INK,
            stroke_width=3.5 if standing == "open" and not inset else 1.4,
        )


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


def tree_figure(trace: Trace, step: int) -> str:
    """Each way that the search has queued by then. The whole tree is laid out, so nothing moves."""
    children: dict[int, list[int]] = {}
    latest: dict[int, int] = {}  # The newest opening of each state.
    turn_of: dict[int, int] = {}  # For each opening that was taken.
    replaced_at: dict[int, int] = {}
    for turn in range(len(trace.closed) + 1):
        parent = latest.pop(trace.closed[turn - 1]) if turn else -1
        turn_of[parent] = turn
        children[parent] = [at for at, each in enumerate(trace.openings) if each.step == turn]
        for child in children[parent]:
            replaced_at[latest.get(trace.openings[child].state, -1)] = turn
            latest[trace.openings[child].state] = child
    names = [trace.problem.describe(trace.states[each.state]) for each in trace.openings]
    width = max(2 * _TREE_RADIUS, *(text_width(name, 14) + 14 for name in names))
    column, svg, places = width + 16, Svg(t("The search tree")), dict[int, Point]()

    def place(opening: int, left: float, depth: int) -> float:
        right = left
        for child in children.get(opening, ()):
            right = place(child, right, depth + 1)
        right = max(right, left + column)
        places[opening] = (left + right) / 2, _TREE_RADIUS + 14 + depth * _TREE_ROW
        return right

    total = place(0, 0, 0)
    shown = [at for at, each in enumerate(trace.openings) if each.step <= step]
    svg.group = svg.add("g", class_="edge")
    for parent in shown:
        for child in children.get(parent, ()):
            if child in shown:
                (x, y), (to_x, to_y) = places[parent], places[child]
                line = [(x, y + _TREE_RADIUS + 17), (to_x, to_y - _TREE_RADIUS)]
                svg.add("path", class_="line", d=_path(line), stroke=GRID, stroke_width=1.4)
    for at in shown:
        (x, y), turn = places[at], turn_of.get(at, step + 1)
        standing = (
            "closed"
            if turn <= step
            else "replaced"
            if replaced_at.get(at, step + 1) <= step
            else "open"
        )
        svg.group = svg.root
        svg.group = svg.add(
            "g",
            class_=f"node {standing}{' latest' if turn == step else ''}",
            opacity=0.45 if standing == "replaced" else 1,
        )
        _node(
            svg,
            Box(x, y, width, 2 * _TREE_RADIUS),
            standing,
            trace.problem.is_goal(trace.states[trace.openings[at].state]),
        )
        svg.text(names[at], x, y, 14, font_weight="bold")
        value = f"{trace.method.terms[-1]}={trace.values(trace.openings[at])[-1]}"
        svg.text(
            value,
            x,
            y + _TREE_RADIUS + 9,
            12,
            class_="working",
            text_decoration="line-through" if standing == "replaced" else "none",
        )
        if turn <= step:
            svg.add("circle", class_="turn", cx=x - width / 2 - 2, cy=y - 13, r=9, fill=INK)
            svg.text(
                turn, x - width / 2 - 2, y - 13, 11, class_="turn", fill="#fff", font_weight="bold"
            )
    height = max(y for _, y in places.values()) + _TREE_RADIUS + 22
    # Translators: the search tree has.
    size = tn("It has {count:,} node so far.", "It has {count:,} nodes so far.", len(shown))
    return svg.finish(total, height, [], size)
