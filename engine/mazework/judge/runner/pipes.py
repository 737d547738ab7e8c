"""The line protocol over a child process's pipes."""

import json
import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from queue import SimpleQueue
from typing import IO, NamedTuple

from mazework.common.message import Message
from mazework.judge import messages
from mazework.judge.referee import Responder
from mazework.judge.runner.launcher import Running
from mazework.judge.runner.submission import Submission
from mazework.judge.runner.watchdog import Watchdog
from mazework.student import messages as program_messages
from mazework.student.ending import Ending, read_ending

_LONGEST_LINE = 1 << 24  # A search may answer with a million moves.


class Outcome(NamedTuple):
    ending: Ending | None = None
    exit_status: int | None = None  # If the process ended before the game did.
    last_refusal: Message | None = None


def play_python(
    referee: Responder, child: Running, submission: Submission, watchdog: Watchdog
) -> Outcome:
    """With our own harness, child.py. Its lines that begin with `!` are not moves."""
    path = submission.path and str(submission.path)
    file = {
        "source": submission.source,
        "path": path,
        "function": submission.task.function,
        "interface": referee.interface.module,
    }
    with suppress(OSError), child.stdin as outgoing:
        _write(outgoing, json.dumps(file), *referee.briefing())
        for line in _lines(referee, child, watchdog):
            if line.startswith("!"):
                return Outcome(_stated_ending(line[1:]))
            elif not watchdog.overrun:
                _write(outgoing, referee.respond(line).for_python())
    return Outcome(exit_status=_exit_status(referee, child))


def play_command(
    referee: Responder, child: Running, submission: Submission, watchdog: Watchdog
) -> Outcome:
    # A command may print all its moves and read nothing. Were the replies written from here, both
    # pipes would fill, and each side would wait for the other.
    replies: SimpleQueue[str | None] = SimpleQueue()
    threading.Thread(target=_write_all, args=(child.stdin, replies), daemon=True).start()
    replies.put("\n".join(referee.briefing()))
    refusal = None
    try:
        for line in _lines(referee, child, watchdog):
            if watchdog.overrun:
                break
            reply = referee.respond(line)
            replies.put(str(reply))
            if reply.kind == "unknown":
                return Outcome(Ending("error", messages.NOT_A_MOVE(cause=reply.detail)))
            refusal = reply.detail if isinstance(reply.detail, Message) else None
        return Outcome(None, _exit_status(referee, child), refusal)
    finally:
        replies.put(None)


def _lines(referee: Responder, child: Running, watchdog: Watchdog) -> Iterator[str]:
    """What the program sends, until the game is over or it closes its output."""
    with child.stdout as incoming:
        while not referee.is_over:
            watchdog.waiting_since = time.monotonic()
            line = incoming.readline(_LONGEST_LINE)
            if not line:
                return
            watchdog.waiting_since = None
            if text := line.decode("utf-8", "replace").strip():
                yield text


def _write(stream: IO[bytes], *lines: str) -> None:
    with suppress(OSError):  # A program may leave without reading.
        stream.write("".join(line + "\n" for line in lines).encode("utf-8", "replace"))
        stream.flush()


def _write_all(stream: IO[bytes], lines: "SimpleQueue[str | None]") -> None:
    with suppress(OSError), stream:
        while (line := lines.get()) is not None:
            _write(stream, line)


def _exit_status(referee: Responder, child: Running) -> int | None:
    return None if referee.is_over else child.wait()


def _stated_ending(text: str) -> Ending | None:
    try:
        return read_ending(json.loads(text))
    except (ValueError, RecursionError):
        return Ending("error", program_messages.GARBLED_CHANNEL())
