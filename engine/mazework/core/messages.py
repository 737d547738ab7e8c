"""Endings and refusals that all games share, and why a record or a link cannot be read."""

from mazework.common.message import Template

NOT_OVER = Template("not-over", "The game is not over.")
GAME_OVER = Template("game-over", "The game is over.")
GAVE_UP = Template("gave-up", "Gave up.")
OUT_OF_STEPS = Template(
    "out-of-steps",
    "Out of steps: the limit is {limit:,} step.",
    "Out of steps: the limit is {limit:,} steps.",
    by="limit",
)
PLAY_TOO_LONG = Template("play-too-long", "A play has a limit of {most:,} moves.")
COMMAND_REFUSED = Template("command-refused", "line {line}: {move} refused. {refusal}")
COMMANDS_AFTER_END = Template(
    "commands-after-end",
    "line {line}: {moves:,} move refused from here on. The game is over.",
    "line {line}: {moves:,} moves refused from here on. The game is over.",
    by="moves",
)

UNKNOWN_PRESET = Template(
    "unknown-preset", "unknown preset {preset:quoted}: {game} has {presets:list}"
)

RECORD_NOT_JSON = Template("record-not-json", "the record is damaged: it is not JSON")
RECORD_WITHOUT_VERSION = Template(
    "record-without-version", "the record is damaged: it has no version"
)
RECORD_TOO_NEW = Template(
    "record-too-new", "the record has version {version}, from a newer Mazework"
)
RECORD_BAD_FIELD = Template(
    "record-bad-field", "the record is damaged: '{field}' is missing or of the wrong type"
)
RECORD_BAD_CURSOR = Template(
    "record-bad-cursor", "the record is damaged: its cursor is outside its moves"
)
RECORD_BAD_MOVE = Template(
    "record-bad-move", "move {number} of the record cannot be played: {cause}"
)
RECORD_TOO_LONG = Template(
    "record-too-long", "the record has more than the limit of {most:,} moves"
)

LINK_DAMAGED = Template(
    "link-damaged", "This link is damaged or cut off. Ask for it to be sent again."
)
LINK_TOO_NEW = Template("link-too-new", "This link was made by a newer Mazework than this one.")
LINK_TOO_LONG = Template(
    "link-too-long", "This link unpacks to more than the limit of {mebibytes} MiB."
)
TOO_LONG_FOR_LINK = Template(
    "too-long-for-link", "This is too long for a link, whose limit is {mebibytes} MiB."
)

OUT_OF_REACH = Template(
    "out-of-reach",
    {
        "exit": "the exit at {cell} is out of reach",
        "food": "the food at {cell} is out of reach",
        "treasure": "the treasure at {cell} is out of reach",
        "": "the {name:name} at {cell} is out of reach",
    },
    by="name",
)
UNKNOWN_PROBLEM = Template(
    "unknown-problem", "{game} has no problem called {kind:quoted}: it has {kinds:list}"
)
