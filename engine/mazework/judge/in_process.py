"""Runs a program and its referee in one interpreter, as the page's sandbox does."""

import io
import random
from collections import deque
from contextlib import redirect_stderr, redirect_stdout

from mazework.common.cells import Cell
from mazework.judge.referee import Referee, Response
from mazework.judge.verdict import MOST_OUTPUT
from mazework.student import marks, program
from mazework.student.ending import Ending


class Listener:
    """Is told of all that a program does, as it happens."""

    def on_line(self, line: str, reply: Response) -> None: ...
    def on_print(self, text: str) -> None: ...
    def on_mark(self, cell: Cell, label: object) -> None: ...
    def on_end(self, ending: Ending | None) -> None: ...


class _Output(io.TextIOBase):
    def __init__(self, listener: Listener) -> None:
        self._listener, self._room = listener, MOST_OUTPUT

    def write(self, text: str) -> int:
        if kept := text[: self._room]:
            self._room -= len(kept)
            self._listener.on_print(kept)
        return len(text)


def channel_to(referee: Referee, listener: Listener) -> program.JudgeChannel:
    replies = deque(referee.briefing())

    def write(line: str) -> None:
        reply = referee.respond(line)
        replies.append(reply.for_python())
        listener.on_line(line, reply)

    return program.JudgeChannel(replies.popleft, write)


def run_here(code: program.Program, referee: Referee, listener: Listener, seed: int = 0) -> None:
    """With one `seed`, a program that uses `random` does the same each time."""
    output = _Output(listener)
    marks.listeners[:] = [listener.on_mark]
    random.seed(seed)
    with redirect_stdout(output), redirect_stderr(output):
        program.run(code, referee.interface, channel_to(referee, listener), listener.on_end)
    marks.listeners.clear()
