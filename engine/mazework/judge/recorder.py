"""Runs a program beside its own copy of the engine, and narrates the run for the page's replay.

Each event is sent as it happens, so a run that is stopped or dies still replays as far as it got.
"""

import io
import json
import sys
from collections import deque
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout, suppress
from itertools import islice
from operator import index
from types import FrameType, FunctionType, ModuleType
from typing import Any

from mazework.common.cells import Cell
from mazework.games import open_session
from mazework.judge import program, referee
from mazework.judge.failures import FILE_NAME
from mazework.judge.short_repr import short_repr
from mazework.student import marks

MOST_MARKS = 20_000
MOST_SNAPSHOTS = 10_000
_MOST_VARIABLES = 16
_NOT_DATA = (FunctionType, ModuleType, type)


class RunRecorder(io.TextIOBase):
    def __init__(self, level: str, send: Callable[[str], None]) -> None:
        self._session, self._send = open_session(level), send
        self.lines = deque(referee.briefing(self._session))
        self._entry: FrameType | None = None
        self._printed = self._marks = 0

    def narrate(self, *event: object) -> None:
        self._send(json.dumps(event))

    def write(self, text: str) -> int:
        if room := referee.MOST_OUTPUT - self._printed:
            self._printed += len(text[:room])
            self.narrate("print", text[:room])
        return len(text)

    def mark(self, cell: Cell, label: object) -> None:
        self._marks += 1
        if self._marks > MOST_MARKS:
            return
        try:
            row, col = map(index, cell)
        except (TypeError, ValueError):
            # No failure, since the same call passes where `mark` does nothing.
            self.write(f"mark() needs a (row, col), not {short_repr(cell)}\n")
        else:
            self.narrate("mark", [row, col], str(label)[:8])

    def play(self, word: str) -> None:
        made = self._session.cursor
        self.lines.append(referee.respond(self._session, word))
        if self._session.cursor > made:
            whereabouts = self._whereabouts(sys._getframe(), made < MOST_SNAPSHOTS)
            self.narrate("move", self._session.last_move, *whereabouts)
        if self._session.view.status != "playing":
            self.narrate("end", None)  # Now, in case a bare `except:` keeps the program alive.

    def finish(self, ending: referee.Ending | None) -> None:
        frame, link = None, sys.exc_info()[2]
        while link:
            frame, link = link.tb_frame, link.tb_next
        with suppress(MemoryError):
            self.narrate("last", self._whereabouts(frame)[1])
        self.narrate("end", ending)

    def _whereabouts(
        self, frame: FrameType | None, with_variables: bool = True
    ) -> tuple[int | None, list[tuple[str, str]]]:
        """The line and variables of the program's own frame that is nearest to `frame`."""
        while frame and frame.f_code.co_filename != FILE_NAME:
            frame = frame.f_back
        frame = frame or self._entry  # A path is swum after its function has returned.
        if frame is None:
            return None, []
        variables = [
            (name, short_repr(value))
            for name, value in islice(frame.f_locals.items(), _MOST_VARIABLES * with_variables)
            if not isinstance(value, _NOT_DATA)
        ]
        return frame.f_lineno, variables

    def watch(self, function: Callable[..., Any]) -> Callable[..., Any]:
        """The function, but keeping hold of its frame."""

        def catch(frame: FrameType, event: str, argument: object) -> None:
            if frame.f_code.co_filename == FILE_NAME:
                self._entry = frame
                sys.setprofile(None)

        def watched(argument: object) -> Any:
            sys.setprofile(catch)
            return function(argument)

        return watched


def run(source: str, level: str, send: Callable[[str], None]) -> None:
    recorder = RunRecorder(level, send)
    exchange = program.Exchange(recorder.lines.popleft, recorder.play)
    marks.listeners[:] = [recorder.mark]
    with redirect_stdout(recorder), redirect_stderr(recorder):
        program.run(source, exchange, recorder.finish, recorder.watch)
    marks.listeners.clear()
