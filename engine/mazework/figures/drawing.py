"""A level as an SVG figure. Shapes and letters carry it all, so it prints in black and white."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise, product
from math import atan2, degrees
from typing import Any, NamedTuple

from mazework.common.cells import Cell, tile_at
from mazework.common.language import sentences, t, translatable
from mazework.common.text import count
from mazework.core.session import Session
from mazework.figures.graphs import graph_figure, graph_in_words, search_caption
from mazework.figures.svg import CLOSED, GRID, INK, MARGIN, ROUTES, WALL, Svg, key_caption
from mazework.games import GAMES, open_problem
from mazework.lab import Trace
from mazework.level import Level
from mazework.level.graph import Graph
from mazework.level.titles import shown_title
from mazework.search.problem import StateSpace, cell_of

SIDE = 48  # Of a cell.
_FOG, _PLAYER = "?", "@"  # What a game's picture of a play adds to its tiles.
_NUMBERS_IN_A_CELL: dict[tuple[str, ...], str] = {
    ("g",): translatable("Each cell has g."),
    ("g", "h"): translatable("Each cell has h, with g above it."),
    ("g", "h", "f"): translatable("Each cell has f, with g and h above it."),
}


class Visit(NamedTuple):
    """What a search knows of a cell. The last of the `numbers` is the one that it goes by."""

    is_closed: bool
    parent: Cell | None
    numbers: Sequence[float]
    order: int = 0  # When it was closed, from 1.


def figure(
    level: Level,
    routes: Mapping[str, Sequence[Any]] | None = None,
    visits: Mapping[Cell, Visit] | None = None,
    caption: str = "",
) -> str:
    """`routes` are at most two, each with its name. The first is solid and the second dashed."""
    if isinstance(level, Graph):
        return graph_figure(level, routes or {}, caption=caption)
    drawing = _Drawing(level, visits or {})
    drawing.cells()
    drawing.parents()
    for number, route in enumerate((routes or {}).values()):
        drawing.route(route, number, shift=0 if len(routes or {}) == 1 else 10 * number - 5)
    drawing.lettering()
    # Translators: in a figure's key, how a line is drawn, and which route it shows.
    styles = translatable("solid: {route}"), translatable("dashed: {route}")
    keys = [t(style, route=name) for style, name in zip(styles, routes or {}, strict=False)]
    return drawing.finish(
        MARGIN + SIDE * drawing.width + 4,
        MARGIN + SIDE * drawing.height + 4,
        [caption, key_caption([*drawing.key(), *keys])],
        in_words(level, routes or {}),
    )


def in_words(level: Level, routes: Mapping[str, Sequence[Cell]]) -> str:
    """The text alternative."""
    if isinstance(level, Graph):
        return graph_in_words(level)
    rows = level.rows
    said = [
        t("A map of {rows} rows and {columns} columns.", rows=len(rows), columns=len(rows[0])),
        t("Its rows: {rows}", rows=" / ".join(rows)),
    ]
    said += [
        t("{route}: {cells:list}.", route=name, cells=map(str, route))
        for name, route in routes.items()
    ]
    return sentences(*said)


def _centre(cell: Cell) -> tuple[float, float]:
    return MARGIN + SIDE * (cell[1] + 0.5), MARGIN + SIDE * (cell[0] + 0.5)


class _Drawing(Svg):
    def __init__(self, level: Level, visits: Mapping[Cell, Visit]) -> None:
        super().__init__(shown_title(level.title) or t(GAMES[level.game].title))
        self.level, self.visits, self.notation = level, visits, GAMES[level.game].notation
        self.height, self.width = len(level.rows), len(level.rows[0])
        self.all_cells = list(product(range(self.height), range(self.width)))
        problem = open_problem(level)
        enterable = {other for cell in self.all_cells for other, _ in problem.neighbours(cell)}
        self.barred = {
            cell
            for cell in self.all_cells
            if cell not in enterable and tile_at(level.rows, cell) != self.notation.obstacle
        }

    def _squares(self, cells: Sequence[Cell], shape: str, **style: object) -> None:
        corners = (f"M{MARGIN + SIDE * col} {MARGIN + SIDE * row}{shape}" for row, col in cells)
        if cells:
            self.add("path", d="".join(corners), **style)

    def cells(self) -> None:
        rows, square = self.level.rows, f"h{SIDE}v{SIDE}h-{SIDE}z"

        def having(tile: str) -> list[Cell]:
            return [cell for cell in self.all_cells if tile_at(rows, cell) == tile]

        if not self.visits:  # In a search, grey means closed.
            for tile in self.notation.weights:
                self._squares(having(tile), square, fill="#" + f"{250 - 9 * int(tile):02x}" * 3)
        closed = [cell for cell, visit in self.visits.items() if visit.is_closed]
        self._squares(closed, square, fill=CLOSED)
        self._squares(having(_FOG), square, fill=CLOSED)
        hatch = "m0 16l16-16m16 0l-32 32m0 16l48-48m0 16l-32 32m16 0l16-16"
        self._squares(sorted(self.barred), hatch, stroke=GRID, fill="none")
        self._squares(self.all_cells, square, fill="none", stroke=GRID)
        self._squares(having(self.notation.obstacle), square, fill=WALL, stroke=WALL)
        for cell, visit in self.visits.items():
            if not visit.is_closed:
                (x, y), side = _centre(cell), SIDE - 6
                self.rounded_box(x, y, side, side, rx=11, fill="#fff", stroke=INK, stroke_width=2)
        for row in range(self.height):
            self.text(row, MARGIN / 2, _centre((row, 0))[1], 12, fill=WALL)
        for col in range(self.width):
            self.text(col, _centre((0, col))[0], MARGIN / 2, 12, fill=WALL)

    def parents(self) -> None:
        for cell, (_, parent, *_) in self.visits.items():
            if parent and parent != cell:  # A wait has no direction.
                (x, y), far = _centre(cell), max(abs(parent[0] - cell[0]), abs(parent[1] - cell[1]))
                down, across = ((to - at) / far for to, at in zip(parent, cell, strict=True))
                turn = f"{degrees(atan2(down, across)):.0f}"
                x, y = x + across * SIDE / 2, y + down * SIDE / 2
                place = f"translate({x:g} {y:g}) rotate({turn})"
                self.add("path", d="M5 0L-4 4V-4z", fill=INK, transform=place)

    def route(self, cells: Sequence[Cell], number: int, shift: float) -> None:
        """A teleport is a thin, dotted leap. With numbers in the cells, the line is faint."""
        style = {"fill": "none", "stroke_linecap": "round", "stroke_linejoin": "round"}
        style |= ROUTES[number]
        walked, leapt = "", ""
        for here, there in pairwise(cells):
            ends = [f"{x + shift:g} {y + shift:g}" for x, y in map(_centre, (here, there))]
            if max(abs(here[0] - there[0]), abs(here[1] - there[1])) > 1:
                leapt += f"M{ends[0]}L{ends[1]}"
            else:
                walked += f"L{ends[1]}" if walked.endswith(ends[0]) else f"M{ends[0]}L{ends[1]}"
        width, opacity = (10, 0.35) if self.visits else (4, 1)
        self.add("path", d=walked, stroke_width=width, opacity=opacity, **style)
        if leapt:
            self.add("path", d=leapt, stroke_width=2, **style | {"stroke-dasharray": "1 6"})

    def lettering(self) -> None:
        unlettered = (self.notation.empty, self.notation.obstacle, _FOG)
        for cell in self.all_cells:
            tile, visit = tile_at(self.level.rows, cell), self.visits.get(cell)
            if visit:
                self._numbers(visit, *_centre(cell))
            if tile not in unlettered and (tile.isalpha() or cell not in self.barred):
                self._tile(tile, *_centre(cell), is_small=bool(visit))

    def _numbers(self, visit: Visit, x: float, y: float) -> None:
        *others, main = visit.numbers
        self.text(main, x, y + 3 if others else y, 15, font_weight="bold")
        for other, side in zip(others, (-11, 11), strict=False):
            self.text(other, x + side, y - 13, 10)
        if visit.order:
            self.text(f"#{visit.order}", x + 22, y + 17, 9, text_anchor="end", font_style="italic")

    def _tile(self, tile: str, x: float, y: float, is_small: bool) -> None:
        """A small one goes in a corner, out of the way of the numbers."""
        x, y, size = (x - 14, y + 15, 0.55) if is_small else (x, y, 1)
        if tile in self.notation.weights:
            self.text(f"×{tile}", x + 2 if is_small else x, y, 10 if is_small else 16)
        elif tile in self.notation.items:
            self.add("circle", cx=x, cy=y, r=8 * size, fill=INK)
        else:
            is_end = tile in self.notation.singles + _PLAYER
            disc, letter = (INK, "#fff") if is_end else ("#fff", INK)
            radius = f"{15 * size:g}"
            self.add("circle", cx=x, cy=y, r=radius, fill=disc, stroke=INK, stroke_width=1.5)
            self.text(tile, x, y, round(20 * size), font_weight="bold", fill=letter)

    def key(self) -> list[str]:
        notation, used = self.notation, set("".join(self.level.rows))
        names = {tile: name for tile, name in notation.tiles.items() if tile in used}
        key = [
            t("{letter}: {tile:name}", letter=tile, tile=name)
            for tile, name in names.items()
            if tile.isalpha()
        ]
        key += [
            t("dot: {tile:name}", tile=name)
            for tile, name in names.items()
            if tile in notation.items
        ]
        if notation.obstacle in used:
            key.append(t("dark: {tile:name}", tile=notation.tiles[notation.obstacle]))
        if not used.isdisjoint(notation.labels):
            key.append(t("small letters: teleports"))
        if _PLAYER in used:
            key.append(t("@: the player"))
        if _FOG in used:
            key.append(t("grey: not yet seen"))
        if not used.isdisjoint(notation.weights):
            key.append(t("×n: cost"))
        if self.barred:
            key.append(t("hatched: cannot be entered"))
        if self.visits:
            key += [
                t("grey: closed"),
                t("#n: in which order"),
                t("outlined: open"),
                t("arrow: to its parent"),
            ]
        return key


def known_level(session: Session) -> Level:
    """The map as the player knows it. It is only for drawing."""
    unmarked = str.maketrans(dict.fromkeys(",*", session.game.notation.empty))
    rows = session.game.picture(session.view)[: len(session.view.rows)]
    return replace(session.level, rows=tuple(row.translate(unmarked) for row in rows))


def of_session(session: Session) -> str:
    """Only what the player knows."""
    view = session.view
    path = session.path or []
    known = known_level(session)
    caption = f"{view.status.capitalize()}, after {count(view.steps, 'step')}. {view.reason}"
    return figure(known, {"the way so far": path} if len(path) > 1 else {}, caption=caption)


def of_problem(problem: StateSpace, level: Level) -> str:
    return figure(level, caption=f"A search from {problem.describe(problem.start)}.")


def of_search(level: Level, trace: Trace, step: int) -> str:
    """With `step` states closed. Where a cell has several states, the latest is shown."""
    step = max(0, min(step, len(trace.closed)))
    if isinstance(level, Graph):
        return graph_figure(level, {}, trace, step)
    closed = {state: number for number, state in enumerate(trace.closed[:step], start=1)}
    terms = trace.method.terms
    cells = [cell_of(state) for state in trace.states]
    visits = {
        cells[each.state]: Visit(
            each.state in closed,
            None if each.parent is None else cells[each.parent],
            each.values(terms),
            closed.get(each.state, 0),
        )
        for each in trace.openings
        if each.step <= step
    }
    caption = sentences(search_caption(trace, step), t(_NUMBERS_IN_A_CELL[terms]))
    route = trace.route if step == len(trace.closed) else None
    routes = {t("route, at cost {cost:g}", cost=trace.cost): route} if route else {}
    return figure(level, routes, visits, caption)
