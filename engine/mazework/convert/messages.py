"""Why a maze cannot be converted."""

from mazework.common.message import Template

UNKNOWN_FORMAT = Template(
    "unknown-format",
    "this is in no format that is known. Say which of its characters are which, with --wall, "
    "--start and --goal. It has: {characters:list}",
)
NEEDS_ONE = Template(
    "needs-one",
    {
        "start": "the start must be one cell, and the maze has {found} of {character:quoted}",
        "goal": "the goal must be one cell, and the maze has {found} of {character:quoted}",
    },
    by="role",
)
BAD_END = Template(
    "bad-end",
    {
        "start": "the start must be a free cell of the map, as ROW,COL, not {given:quoted}",
        "goal": "the goal must be a free cell of the map, as ROW,COL, not {given:quoted}",
    },
    by="role",
)
SAME_ENDS = Template("same-ends", "the start and the goal must be two different free cells")
SAME_CHARACTER = Template(
    "same-character",
    {
        "start": "{character:quoted} cannot be both a wall and the start",
        "goal": "{character:quoted} cannot be both a wall and the goal",
    },
    by="role",
)
NO_FOOD = Template("no-food", "the layout has no food (.), so there is nowhere to go")
WRONG_SIZE = Template(
    "wrong-size",
    "its header says {height} rows of {width}, but it has {rows} rows, of up to {columns}",
)
FOREIGN_TILE = Template("foreign-tile", "unknown tile {tile:quoted}: the format has {tiles}")
NOT_DOT = Template("not-dot", "it cannot be read as DOT: {cause}")
WHICH_END = Template(
    "which-end",
    {
        "start": "which node is the start? Name it with --{key}",
        "goal": "which node is the goal? Name it with --{key}",
    },
    by="key",
)
NOT_A_COST = Template("not-a-cost", "an edge has {text:quoted}, where its cost should be a number")
