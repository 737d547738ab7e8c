"""How the cat moves, sees, eats and wins."""

from dataclasses import replace

from mazework.common.cells import STRAIGHT, Cell, filled, find, inside, put, step, tile_at
from mazework.common.errors import IllegalMove
from mazework.common.language import translatable
from mazework.core.game import Action
from mazework.games.cat import messages
from mazework.games.cat.view import FIRST_PRINT, NO_PRINT, TELEPORT, UNKNOWN, CatView
from mazework.games.cat.world import EXIT, FLOOR, FOOD, NOTATION, START, WALL, Maze
from mazework.level import Level

DIRECTIONS = tuple(STRAIGHT)
# Translators: a button, which uses the teleport that the cat is on.
ACTIONS = (Action(TELEPORT, translatable("Teleport"), "Space"),)


def start(maze: Maze) -> CatView:
    edge = maze.rows[0]
    fog = WALL + UNKNOWN * (len(edge) - 2) + WALL
    view = CatView(
        rows=(edge, *[fog] * (len(maze.rows) - 2), edge),
        position=maze.start,
        limit=maze.limit,
        prints=put(filled(maze.rows, NO_PRINT), maze.start, FIRST_PRINT),
        teleports={},
        food_left=maze.food if maze.show_food else None,
    )
    return _look(maze, view)


def reveal(level: Level) -> CatView:
    rows = level.rows
    letters = sorted(set("".join(rows)).intersection(NOTATION.labels))
    return CatView(
        rows=rows,
        position=level.locate(START),
        limit=None,
        prints=filled(rows, NO_PRINT),
        teleports={letter: tuple(find(rows, letter)) for letter in letters},
    )


def refusal(view: CatView, move: str) -> IllegalMove | None:
    if move == TELEPORT:
        if tile_at(view.rows, view.position) not in view.teleports:
            return IllegalMove(messages.NO_TELEPORT())
        return None
    ahead = step(view.position, move)
    # In the editor, the start may stand in the outer wall.
    is_open = inside(view.rows, ahead) and tile_at(view.rows, ahead) != WALL
    return None if is_open else IllegalMove(messages.WALL(), ahead)


def advance(maze: Maze, view: CatView, move: str) -> CatView:
    cell = maze.partners[view.position] if move == TELEPORT else step(view.position, move)
    after = replace(view, position=cell, steps=view.steps + 1, cost=view.cost + 1, entered=(cell,))
    learnt = False
    if tile_at(view.prints, cell) == NO_PRINT:
        after = _look(maze, replace(after, prints=put(view.prints, cell, move[0])))
        learnt = after.rows is not view.rows
        after = _eat(after, cell)
    if tile_at(maze.rows, cell) == EXIT:
        if after.eaten == maze.food:
            reason = messages.ALL_EATEN() if maze.food else messages.WAY_OUT()
            after = replace(after, status="won", reason=reason)
        else:
            after = replace(after, exit_shut=True)
        # Whether or not the exit opens, it tells if there is food that the cat has not seen.
        learnt |= (
            not view.exit_shut
            and after.food_left is None
            and not any(FOOD in row for row in after.rows)
        )
    return replace(after, discoveries=view.discoveries + 1) if learnt else after


def _eat(view: CatView, cell: Cell) -> CatView:
    if tile_at(view.rows, cell) != FOOD:
        return view
    left = None if view.food_left is None else view.food_left - 1
    return replace(
        view,
        rows=put(view.rows, cell, FLOOR),
        eaten=view.eaten + 1,
        food_left=left,
        exit_shut=False,
    )


def _look(maze: Maze, view: CatView) -> CatView:
    here = view.position
    in_sight = [
        here,
        *(step(here, direction) for direction in STRAIGHT),
        maze.partners.get(here, here),
    ]
    rows, teleports = view.rows, view.teleports
    for cell in in_sight:
        if tile_at(rows, cell) == UNKNOWN:
            tile = tile_at(maze.rows, cell)
            rows = put(rows, cell, tile)
            if cell in maze.partners:
                teleports = teleports | {tile: (*teleports.get(tile, ()), cell)}
    return replace(view, rows=rows, teleports=teleports)
