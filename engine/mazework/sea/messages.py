"""Ecco's endings, refusals, and faults in a level or in a program's path."""

from mazework.common.message import Template

FOUND_TARA = Template("found-tara", "Ecco found Tara.")

ROCK = Template("rock", "Rock is in the way.")
AIR = Template("air", "Ecco cannot swim in the air.")
EDGE_OF_SEA = Template("edge-of-sea", "That is the edge of the sea.")
URCHIN = Template("urchin", "That cell is within the spines of the urchin at {cell}.")

STARTS_IN_DANGER = Template(
    "starts-in-danger",
    {
        "shark": "{name:name} starts within reach of the shark at {cell}",
        "jellyfish": "{name:name} starts within reach of the jellyfish at {cell}",
        "urchin": "{name:name} starts within reach of the urchin at {cell}",
    },
    by="creature",
)

PATH_EMPTY = Template("path-empty", "The path is empty. To say that there is no path, return None.")
PATH_BAD_START = Template(
    "path-bad-start", "The path must start with Ecco's cell, {wanted}, not {found}."
)
PATH_BAD_END = Template(
    "path-bad-end", "The path must end with Tara's cell, {wanted}, not {found}."
)
PATH_JUMPS = Template(
    "path-jumps",
    "Step {step}, from {here} to {there}: Ecco swims one cell at a time, north, east, south or "
    "west.",
)
PATH_REFUSED = Template("path-refused", "Step {step}, from {here} to {there}: {refusal}")
PATH_TRANSPOSED = Template(
    "path-transposed", "Row and column look swapped: a cell is (row, col), not (x, y)."
)
PATH_BACKWARDS = Template("path-backwards", "The path is backwards: it must run from Ecco to Tara.")

TARA_AT = Template("tara-at", "Tara is at {cell}.")
