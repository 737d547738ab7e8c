"""`mazework convert`"""

import argparse
import sys

from mazework.cli.inputs import WON, Subcommands, naming_file, read_bytes
from mazework.convert import convert
from mazework.level.model import MAX_BYTES


def register(commands: Subcommands) -> None:
    parser = commands.add_parser(
        "convert",
        help="print a CS50, Berkeley or Moving AI maze, or your own, as a level; "
        "or DOT or a list of edges, as a graph",
    )
    parser.add_argument("file", metavar="FILE", help="or - for standard input")
    parser.add_argument("--wall", default="", metavar="CHARACTERS", help="all others are floor")
    for end in ("start", "goal"):
        parser.add_argument(
            f"--{end}", default="", metavar="WHERE", help="a character, ROW,COL, or a node"
        )
    parser.add_argument("--both-ways", action="store_true", help="for a list of edges")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    with naming_file(arguments.file):
        level = convert(
            read_bytes(arguments.file, MAX_BYTES),
            arguments.wall,
            arguments.start,
            arguments.goal,
            arguments.both_ways,
        )
    sys.stdout.buffer.write(str(level).encode())  # UTF-8, whatever the terminal's encoding.
    return WON
