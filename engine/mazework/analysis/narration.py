"""The game in words, for playing without sight. All of it is read from views."""

from typing import NamedTuple

from mazework.common.cells import Cell, inside, step
from mazework.common.language import sentences, t, tc, tn, translatable
from mazework.core.game import QUIT, AnyGame, View


class _DirectionWords(NamedTuple):
    label: str
    went: str
    beside: str


_DIRECTIONS = {
    "N": _DirectionWords(
        translatable("Go north"), translatable("Went north."), translatable("North: {what}.")
    ),
    "E": _DirectionWords(
        translatable("Go east"), translatable("Went east."), translatable("East: {what}.")
    ),
    "S": _DirectionWords(
        translatable("Go south"), translatable("Went south."), translatable("South: {what}.")
    ),
    "W": _DirectionWords(
        translatable("Go west"), translatable("Went west."), translatable("West: {what}.")
    ),
    "NE": _DirectionWords(
        translatable("Go north-east"),
        translatable("Went north-east."),
        translatable("North-east: {what}."),
    ),
    "SE": _DirectionWords(
        translatable("Go south-east"),
        translatable("Went south-east."),
        translatable("South-east: {what}."),
    ),
    "SW": _DirectionWords(
        translatable("Go south-west"),
        translatable("Went south-west."),
        translatable("South-west: {what}."),
    ),
    "NW": _DirectionWords(
        translatable("Go north-west"),
        translatable("Went north-west."),
        translatable("North-west: {what}."),
    ),
}


def move_label(game: AnyGame, move: str) -> str:
    """What a button for the move is called."""
    labels = {action.word: action.label for action in game.actions}
    return t(labels.get(move) or _DIRECTIONS[move].label)


def advise(game: AnyGame, move: str) -> str:
    """The agent's next move, as a hint."""
    if move == QUIT:
        return t("There is no way to win from here. Undo, or restart.")
    if move in game.directions:
        return _label_alone(game, move)
    return t("Try {button}.", button=move_label(game, move))


def announce(game: AnyGame, before: View | None, view: View, move: str | None) -> str:
    """What has just happened, and what is beside the player now."""
    if before is None or move is None:
        said = [_place(view.position)]
    else:
        said = [_move_made(game, move), game.describe_move(before, view)]
    if view.status != "playing":
        ending = t("You won.") if view.status == "won" else t("You lost.")
        return sentences(*said, ending, view.reason)
    for direction in game.directions:
        said.append(t(_DIRECTIONS[direction].beside, what=_beside(game, view, direction)))
    for word, label, _ in game.actions:
        if hazard := game.hazard(view, word):
            said.append(t("{button:name}: unsafe, {hazard}.", button=label, hazard=hazard))
    return sentences(*said)


def _move_made(game: AnyGame, move: str) -> str:
    if move in _DIRECTIONS:
        return t(_DIRECTIONS[move].went)
    # Translators: the player has just given up.
    return t("Quit.") if move == QUIT else _label_alone(game, move)


def _label_alone(game: AnyGame, move: str) -> str:
    return move_label(game, move) + tc("at the end of a sentence", ".")


def _beside(game: AnyGame, view: View, direction: str) -> str:
    cell = step(view.position, direction)
    if not inside(view.rows, cell):
        return tc("of a map", "edge")
    refusal = game.refusal(view, direction)
    if hazard := not refusal and game.hazard(view, direction):
        return t("unsafe, {hazard}", hazard=hazard)
    name = game.name_cell(view, cell)
    # Translators: the name of any tile, and that it is not safe to go there.
    return t("{tile}, unsafe", tile=name) if refusal and refusal.zone else name


def read_out(game: AnyGame, view: View) -> str:
    if view.limit is None:
        steps = tn("{count:,} step.", "{count:,} steps.", view.steps)
    else:
        steps = tn(
            "{count:,} step of {limit:,}.",
            "{count:,} steps of {limit:,}.",
            view.steps,
            limit=view.limit,
        )
    return sentences(
        _place(view.position),
        steps,
        game.counters(view),
        tn("The map has {count} row.", "The map has {count} rows.", len(view.rows)),
        # Translators: the map has.
        tn("It has {count} column.", "It has {count} columns.", len(view.rows[0])),
    )


def inspect_cell(game: AnyGame, view: View, cell: Cell) -> str:
    name = game.name_cell(view, cell) if inside(view.rows, cell) else tc("of a map", "edge")
    fields = {"row": cell[0], "column": cell[1], "tile": name}
    if cell == view.position:
        # Translators: the name of any tile, and that the player is on it.
        return t("Row {row}, column {column}: {tile}, you.", **fields)
    return t("Row {row}, column {column}: {tile}.", **fields)


def _place(cell: Cell) -> str:
    return t("Row {row}, column {column}.", row=cell[0], column=cell[1])
