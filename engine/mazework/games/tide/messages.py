"""The endings that only Tide Runner has, and why a level cannot be won."""

from mazework.common.message import Template

CAUGHT = Template("caught", "The {creature} swam from {origin} to {cell}, and caught Ecco there.")
CAUGHT_PASSING = Template(
    "caught-passing",
    "Ecco met the {creature} head on, between {cell} and {origin}. They cannot pass.",
)
NO_WAY_IN_TIME = Template(
    "no-way-in-time", "no way of timing it reaches Tara within {limit:count step}"
)
