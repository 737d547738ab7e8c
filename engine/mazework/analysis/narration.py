"""The game in words, for playing without sight. All of it is read from views."""

from mazework.common.cells import COMPASS, Cell, direction_name, inside, step
from mazework.common.text import count
from mazework.core.game import QUIT, AnyGame, View


def move_label(game: AnyGame, move: str) -> str:
    """What a button for the move is called."""
    labels = {action.word: action.label for action in game.actions}
    return labels.get(move) or f"Go {direction_name(move)}"


def advise(game: AnyGame, move: str) -> str:
    """The agent's next move, as a hint."""
    if move == QUIT:
        return "There is no way to win from here. Undo, or restart."
    label = move_label(game, move)
    return f"{label}." if move in game.directions else f"Try {label}."


def announce(game: AnyGame, before: View | None, view: View, move: str | None) -> str:
    """What has just happened, and what is beside the player now."""
    if before is None or move is None:
        said = [_place(view.position)]
    else:
        went = f"Went {direction_name(move)}." if move in COMPASS else f"{move.capitalize()}."
        said = [went, game.describe_move(before, view)]
    if view.status != "playing":
        return " ".join(filter(None, [*said, f"You {view.status}.", view.reason]))
    said += [
        f"{direction_name(p).capitalize()}: {_beside(game, view, p)}." for p in game.directions
    ]
    for word, label, _ in game.actions:
        if hazard := game.hazard(view, word):
            said.append(f"{label}: unsafe, {hazard}.")
    return " ".join(filter(None, said))


def _beside(game: AnyGame, view: View, direction: str) -> str:
    cell = step(view.position, direction)
    if not inside(view.rows, cell):
        return "edge"
    refusal = game.refusal(view, direction)
    if hazard := not refusal and game.hazard(view, direction):
        return f"unsafe, {hazard}"
    return game.name_cell(view, cell) + (", unsafe" if refusal and refusal.zone else "")


def read_out(game: AnyGame, view: View) -> str:
    size = f"The map has {count(len(view.rows), 'row')} and {count(len(view.rows[0]), 'column')}."
    limit = "" if view.limit is None else f" of {view.limit:,}"
    return (
        f"{_place(view.position)} {count(view.steps, 'step')}{limit}. {game.counters(view)} {size}"
    )


def inspect_cell(game: AnyGame, view: View, cell: Cell) -> str:
    name = game.name_cell(view, cell) if inside(view.rows, cell) else "edge"
    return f"{name.capitalize()}{', you' if cell == view.position else ''}. {_place(cell)}"


def _place(cell: Cell) -> str:
    return f"Row {cell[0]}, column {cell[1]}."
