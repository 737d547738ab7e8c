"""`mazework play`"""

import argparse
import sys
from typing import TextIO

from mazework.cli.inputs import (
    NOT_WON,
    WON,
    BadFile,
    Subcommands,
    add_level_arguments,
    level_names,
    load_level,
    naming_file,
    print_error,
    print_json,
    read_bytes,
)
from mazework.common.errors import IllegalMove, InputError
from mazework.common.message import Message
from mazework.common.text import count
from mazework.core.session import Session
from mazework.games import open_session
from mazework.level.commands import MAX_COMMAND_BYTES


def register(commands: Subcommands) -> None:
    parser = commands.add_parser("play", help="play moves from a file, or typed in the terminal")
    add_level_arguments(parser, many=False)
    parser.add_argument("--commands", metavar="FILE", help="one move a line; - is standard input")
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    name, *others = level_names(arguments)
    if others:
        given = f"{arguments.levels[0]} has {len(others) + 1} levels"
        raise BadFile(f"{given}, and play takes one: try 'mazework play {name}'")
    commands = arguments.commands or "-"
    if name == commands == "-":
        raise BadFile("the level is on standard input, so give the moves with --commands FILE")
    session = open_session(load_level(name, arguments))
    refusals = []
    if arguments.commands is None and sys.stdin.isatty():
        _play_typed(session, sys.stderr if arguments.json else sys.stdout)
    else:
        refusals = [refusal.json() for refusal in _play_file(session, commands)]
    if arguments.json:
        print_json({"level": name, **session.result(), "refusals": refusals})
    else:
        print(_picture(session))
    return WON if session.view.status == "won" else NOT_WON


def _picture(session: Session) -> str:
    view = session.view
    limit = "" if view.limit is None else f" of {view.limit:,}"
    cost = "" if view.cost == view.steps else f", cost {view.cost:,}"
    standing = f"{view.status.capitalize()} after {count(view.steps, 'step')}{limit}{cost}."
    return f"{session}\n{standing} {view.reason}".rstrip()


def _play_file(session: Session, name: str) -> list[Message]:
    with naming_file(name):
        refusals = session.play_commands(read_bytes(name, MAX_COMMAND_BYTES))
    for refusal in refusals:
        print_error(refusal)
    return refusals


def _play_typed(session: Session, screen: TextIO) -> None:
    history = {"UNDO": session.undo, "REDO": session.redo, "RESTART": session.restart}
    heading = session.level.title or session.game.title
    words = " ".join([*session.game.moves, *history, "HINT"])
    print(*filter(None, [heading, session.level.note]), sep="\n", file=screen)
    print(f"Type one of: {words}\n{_picture(session)}", file=screen)
    while session.view.status == "playing":
        print("> ", end="", file=screen, flush=True)
        line = sys.stdin.readline()
        word = line.strip()
        if not line:
            print(file=screen)
            return
        try:
            if word.upper() == "HINT":
                print(f"Try {session.hint()}.", file=screen)
            elif word:
                if word.upper() in history:
                    history[word.upper()]()
                else:
                    session.play(word)
                if session.view.status == "playing":
                    print(_picture(session), file=screen)
        except (IllegalMove, InputError) as error:
            print(error, file=screen)
