"""`mazework solve`"""

import argparse

from mazework.cli.inputs import (
    NOT_WON,
    WON,
    Subcommands,
    add_level_arguments,
    for_each_level,
    print_error,
    print_json,
)
from mazework.games import open_session
from mazework.level import Level


def register(commands: Subcommands) -> None:
    parser = commands.add_parser("solve", help="let the built-in agent play")
    add_level_arguments(parser, many=True)
    parser.add_argument("--json", action="store_true", help="print one line of JSON a level")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    def solve(name: str, level: Level) -> int:
        session = open_session(level)
        view = session.solve()
        if arguments.json:
            print_json({"level": name, **session.result()})
        else:
            print(session.game.original_output(view, session.path))
            if view.status != "won":
                print_error(f"{name}: {view.reason}")
        return WON if view.status == "won" else NOT_WON

    return for_each_level(arguments, solve)
