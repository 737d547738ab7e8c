"""`mazework generate`"""

import argparse
import sys

from mazework.cli.inputs import WON, Subcommands
from mazework.games import DEFAULT_PRESET, GAMES, generate_level


def register(commands: Subcommands) -> None:
    presets = "; ".join(f"{name}: {', '.join(game.presets)}" for name, game in GAMES.items())
    parser = commands.add_parser("generate", help="print a new level")
    parser.add_argument(
        "game", metavar="GAME", type=str.lower, choices=list(GAMES), help=", ".join(GAMES)
    )
    parser.add_argument("--seed", required=True, metavar="S", help="any text")
    parser.add_argument("--preset", metavar="P", help=f"{presets} (default: {DEFAULT_PRESET})")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    level = generate_level(arguments.game, arguments.seed, arguments.preset)
    sys.stdout.buffer.write(str(level).encode())  # UTF-8, whatever the terminal's encoding.
    return WON
