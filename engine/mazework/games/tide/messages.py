"""The endings that only Tide Runner has, and why a level cannot be won."""

from mazework.common.message import Template

CAUGHT = Template(
    "caught",
    {
        "shark": "The shark swam from {origin} to {cell}, and caught Ecco there.",
        "jellyfish": "The jellyfish swam from {origin} to {cell}, and caught Ecco there.",
    },
    by="creature",
)
CAUGHT_PASSING = Template(
    "caught-passing",
    {
        "shark": "Ecco met the shark head on, between {cell} and {origin}. They cannot pass.",
        "jellyfish": "Ecco met the jellyfish head on, between {cell} and {origin}. "
        "They cannot pass.",
    },
    by="creature",
)
NO_WAY_IN_TIME = Template(
    "no-way-in-time",
    "no way of timing it reaches Tara within {limit:,} step",
    "no way of timing it reaches Tara within {limit:,} steps",
    by="limit",
)

AT_TICK = Template("at-tick", "{cell} at tick {tick}")
PATROL = Template(
    "patrol",
    {
        "S E": "Shark at {cell}, heading east, between {first} and {last}.",
        "S W": "Shark at {cell}, heading west, between {first} and {last}.",
        "S": "Shark at {cell}, stuck, between {first} and {last}.",
        "Y N": "Jellyfish at {cell}, heading north, between {first} and {last}.",
        "Y S": "Jellyfish at {cell}, heading south, between {first} and {last}.",
        "Y": "Jellyfish at {cell}, stuck, between {first} and {last}.",
    },
    by="kind",  # Its tile and its heading.
)
