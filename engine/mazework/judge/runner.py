"""The interface of all ways to run a program, and those that run it in this interpreter.

The others are `judge.process.ChildRunner` and `debugger.trials.TrialRunner`.
"""

import codecs
import io
import random
import sys
from collections import deque
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout, suppress
from typing import Any, Protocol

from mazework.common.cells import Cell
from mazework.common.errors import InputError
from mazework.common.message import Message
from mazework.judge.referee import LeadingReferee, Referee, Response
from mazework.judge.verdict import MAX_OUTPUT, Judgement
from mazework.student import check, painting, program
from mazework.student.ending import Ending
from mazework.student.interface import WrongAnswer
from mazework.student.loading import Program


class Runner(Protocol):
    """One program, ready to be run any number of times."""

    def run(self, referee: Referee) -> Judgement: ...


class Listener:
    """Is told of all that a program does, as it happens."""

    def on_line(self, line: str, reply: Response) -> None: ...
    def on_print(self, text: str) -> None: ...
    def on_mark(self, cell: Cell, label: object) -> None: ...
    def on_end(self, ending: Ending | None) -> None: ...

    def on_notice(self, notice: Message) -> None:
        """A line of our own, among those that the program prints."""
        self.on_print(notice)
        self.on_print("\n")


class _Output(io.RawIOBase):
    """The bytes under a program's sys.stdout, so that it has all the methods of a real one."""

    def __init__(self, listener: Listener) -> None:
        self._listener, self._room = listener, MAX_OUTPUT
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        if self._room and (kept := self._decoder.decode(bytes(data))[: self._room]):
            self._room -= len(kept)
            self._listener.on_print(kept)
        return len(data)

    def close(self) -> None:
        """A program that wraps it again must not close it, by dropping the first wrapper."""


def channel_to(
    referee: Referee, listener: Listener, flush: Callable[[], None] = lambda: None
) -> program.JudgeChannel:
    replies = deque(referee.briefing())

    def ask(request: str) -> str:
        line = check.answer(request)
        flush()
        listener.on_line(line, Response("ok", ""))
        return line

    def write(line: str) -> None:
        flush()
        try:
            if isinstance(referee, LeadingReferee):
                referee.lead(ask)
            reply = referee.respond(line)
        except InputError as fault:  # It is the teacher's, and must not reach the program.
            referee.fault, reply = fault, Response("end", "stopped")
        replies.append(reply.for_python())
        listener.on_line(line, reply)

    return program.JudgeChannel(replies.popleft, write)


def run_here(code: Program, referee: Referee, listener: Listener, seed: int = 0) -> None:
    """Tells only the listener, and decides nothing. `seed` is for the program's `random`."""
    output = io.TextIOWrapper(_Output(listener), "utf-8", "backslashreplace", write_through=True)  # type: ignore[type-var]
    painting.listeners[:] = [listener.on_mark]
    random.seed(seed)

    def flush() -> None:
        if sys.stdout is not output:  # The program's own may keep output in a buffer.
            with suppress(Exception):
                sys.stdout.flush()

    def on_loaded(skipped: list[Message]) -> None:
        for note in skipped:
            listener.on_notice(note)

    def finish(ending: Ending | None) -> None:
        flush()
        listener.on_end(ending)

    with redirect_stdout(output), redirect_stderr(output):
        channel = channel_to(referee, listener, flush)
        program.run(code, referee.interface, channel, on_loaded, finish)
    painting.listeners.clear()


class PlainRunner(Listener):
    """Runs a program in this interpreter, with only such limits as the program itself has."""

    def __init__(self, code: Program, seed: int = 0) -> None:
        self._code, self._seed = code, seed
        self._ending: Ending | None = None

    def on_end(self, ending: Ending | None) -> None:
        self._ending = ending

    def run(self, referee: Referee) -> Judgement:
        run_here(self._code, referee, self, self._seed)
        return referee.decide(self._ending)


class FunctionRunner:
    """Calls a function as it is, so its exceptions and breakpoints work as usual."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function

    def run(self, referee: Referee) -> Judgement:
        channel, usual_limit = channel_to(referee, Listener()), sys.getrecursionlimit()
        sys.setrecursionlimit(max(usual_limit, program.RECURSION_LIMIT))
        try:
            referee.interface.run_student(self._function, channel, channel.read_numbers())
        except program.GameOver:
            pass
        except WrongAnswer as error:
            return referee.decide(Ending("lost", error.message))
        finally:
            sys.setrecursionlimit(usual_limit)
        return referee.decide(None)
