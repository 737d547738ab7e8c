"""Why level text, or a command file, cannot be read."""

from mazework.common.message import Template

# The text as a whole.
TEXT_TOO_LONG = Template("text-too-long", "the text is longer than the limit of {mebibytes} MiB")
NOT_TEXT = Template(
    "not-text", "the file is not text: save it as plain text (.txt), or as CSV from a spreadsheet"
)
NOT_UNICODE = Template(
    "not-unicode",
    "the file is not Unicode, so it was read as Windows-1252. If any of its words look wrong, "
    "save it again as UTF-8",
)
CHINESE_ENCODING = Template(
    "chinese-encoding",
    "the file is not Unicode, and looks like Chinese in GBK or Big5: save it again as UTF-8",
)
EMPTY_TEXT = Template("empty-text", "there is no map: the text is empty")
NO_MAP = Template("no-map", "there is no map below the header")
HEADER_TOO_LONG = Template("header-too-long", "no map has begun after {lines} lines")
TEXT_AFTER_FENCE = Template(
    "text-after-fence", "there is more text after the closing fence: remove it"
)

FOREIGN_FORMAT = Template(
    "foreign-format",
    "this is in {format:name} format: make a level of it with 'mazework convert FILE > level.txt', "
    "or with Open in the editor",
)

# The header.
UNKNOWN_KEY = Template("unknown-key", "unknown key {key:quoted}: did you mean '{guess}'?")
UNFAMILIAR_KEY = Template(
    "unfamiliar-key",
    "unknown key {key:quoted}: the keys are {keys:list}. If this line is the title, put "
    "'title:' before it",
)
UNKNOWN_OVERRIDE = Template(
    "unknown-override", "unknown override {key:quoted}: there are {keys:list}"
)
UNKNOWN_ASSIGNMENT = Template(
    "unknown-assignment",
    "unknown key {key:quoted}: write '{guess}: {value}', or put 'title:' before it",
)
SETTING_IN_TITLE = Template(
    "setting-in-title",
    "a setting needs a colon, and a line to itself: write '{key}: {value}', or put 'title:' "
    "before it",
)
SETTING_WITHOUT_COLON = Template(
    "setting-without-colon", "a setting needs a colon: write {right:quoted}"
)
REPEATED_KEY = Template("repeated-key", "{key} is given twice: it is also on line {first}")
KEY_BELOW_MAP = Template("key-below-map", "'{key}' belongs above the map")
KEY_OF_OTHER_GAME = Template("key-of-other-game", "{game} has no '{key}': it takes {keys:list}")
MAP_BESIDE_LABEL = Template("map-beside-label", "start the map on the line after 'level:'")
BAD_FLAG = Template("bad-flag", "{key} must be yes or no, not {value:quoted}")
BAD_NUMBER = Template(
    "bad-number",
    "{key} must be a whole number from {least} to {most}, in digits alone, not {value:quoted}",
)
MISSPELT_GAME = Template("misspelt-game", "unknown game {game:quoted}: did you mean '{guess}'?")
UNKNOWN_GAME = Template("unknown-game", "unknown game {game:quoted}: there are {games:list}")
UNCLEAR_GAME = Template(
    "unclear-game", "the tiles do not tell which game this is: add one of {lines:list}"
)

# The map.
TOO_MANY_ROWS = Template("too-many-rows", "the map has more than the limit of {most} rows")
TOO_MANY_COLUMNS = Template("too-many-columns", "the map has more than the limit of {most} columns")
UNSEPARATED_TILES = Template(
    "unseparated-tiles", "two tiles stand together here, but the other rows separate theirs"
)
EMPTY_CELL = Template("empty-cell", "a tile is missing: this cell is empty")
UNKNOWN_TILE = Template("unknown-tile", "unknown tile {tile:quoted}: {game} uses {tiles}")
UNEVEN_ROWS = Template(
    "uneven-rows",
    "uneven rows: this one has {found:,} tile, others have {usual}",
    "uneven rows: this one has {found:,} tiles, others have {usual}",
    by="found",
)
ELLIPSIS = Template(
    "ellipsis",
    "(a word processor has made three dots into one character: type them again in a text editor)",
)
WRONG_CASE = Template(
    "wrong-case", "(capital and small letters are different tiles: write '{tile}')"
)
MAYBE_TITLE = Template("maybe-title", "(if this line is the title, put 'title:' before it)")
MISSING_TILE = Template(
    "missing-tile",
    {
        "start": "the map has no start ({tile})",
        "exit": "the map has no exit ({tile})",
        "ship": "the map has no ship ({tile})",
        "treasure": "the map has no treasure ({tile})",
        "": "the map has no {name:name} ({tile})",
    },
    by="name",
)
SECOND_TILE = Template(
    "second-tile",
    {
        "start": "a second start ({tile}): a level has exactly one",
        "exit": "a second exit ({tile}): a level has exactly one",
        "ship": "a second ship ({tile}): a level has exactly one",
        "treasure": "a second treasure ({tile}): a level has exactly one",
        "": "a second {name:name} ({tile}): a level has exactly one",
    },
    by="name",
)

# Moves.
SEVERAL_MOVES = Template("several-moves", "{text:quoted} is more than one move: write one a line")
MISSPELT_MOVE = Template("misspelt-move", "unknown move {text:quoted}: did you mean {guess}?")
UNKNOWN_MOVE = Template("unknown-move", "unknown move {text:quoted}: this game has {moves:list}")
TOO_MANY_MOVES = Template("too-many-moves", "there are more than the limit of {most:,} moves")

# A graph.
NOT_AN_EDGE = Template(
    "not-an-edge",
    "{text:quoted} is not an edge. Write S -> A 3 for one way, or S -- A 3 for both, and put a "
    "name that has a space in double quotes. A title begins with title:",
)
NO_EDGES = Template("no-edges", "the graph has no edges: write one as S -> G 3")
REPEATED_EDGE = Template(
    "repeated-edge", "the edge between {origin} and {target} was already given, on line {first}"
)
EDGE_TO_ITSELF = Template("edge-to-itself", "an edge cannot lead from {node} to itself")
NAME_TOO_LONG = Template("name-too-long", "a node's name has at most {most} characters")
GRAPH_TOO_LARGE = Template("graph-too-large", "a graph has at most {nodes} nodes and {edges} edges")
BAD_GRAPH_ITEM = Template(
    "bad-graph-item",
    "in '{key}', {text:quoted} cannot be read. "
    "Write as in goal: G H, estimate: S=7 A=2.5, or at: S=0,0",
)
UNKNOWN_NODE = Template(
    "unknown-node", "no edge has the node {node:quoted}: there are {nodes:list}"
)
ONE_TOO_MANY = Template("one-too-many", "in '{key}', {node:quoted} is one too many")
END_NOT_PLAIN = Template(
    "end-not-plain",
    {
        "start": "which node is the start? Add a line such as {key}: {example}",
        "goal": "which node is the goal? Add a line such as {key}: {example}",
    },
    by="key",
)
BAD_GRAPH_NUMBER = Template(
    "bad-graph-number", "a cost or an estimate must be from 0 to {most:,}, not {value}"
)
NOT_A_GAME = Template(
    "not-a-game", "a graph cannot be played, only searched: use the lab, or the task search"
)
