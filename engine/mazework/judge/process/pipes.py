"""The line protocol over a child process's pipes. Each function gives the ending that it saw."""

import json
import threading
from collections.abc import Iterator
from contextlib import suppress
from queue import SimpleQueue
from typing import IO

from mazework.common.message import Message
from mazework.judge import messages
from mazework.judge.process.launcher import Child, Submission
from mazework.judge.process.watchdog import Watchdog
from mazework.judge.referee import LeadingReferee, ProgramEnded, Referee
from mazework.student import messages as program_messages
from mazework.student.ending import Ending, read_ending


def talk_to_python(
    referee: Referee, submission: Submission, child: Child, watchdog: Watchdog
) -> Ending | None:
    """With student/process/child.py. Its first line is `?` and the statements that it skipped. It
    is told of the level only after that, so those notes cannot leak one. `!` begins its ending.

    Raises EOFError if the program leaves before it is done, as `talk_to_command` does.
    """
    file = {
        "source": submission.source,
        "path": submission.path and str(submission.path),
        "function": submission.task.function,
        "asked": submission.task.asked,
        "helpers": submission.helpers,
        "interface": referee.interface.module,
    }
    outgoing = child.stdin
    try:
        _write(outgoing, json.dumps(file))
        lines = _lines(referee, watchdog)
        if not (first := next(lines)).startswith("?"):
            return _stated_ending(first[1:])
        referee.skipped = _stated_notes(first[1:])
        _write(outgoing, *referee.briefing())
        for line in lines:
            if line.startswith("!"):
                return _stated_ending(line[1:])
            if isinstance(referee, LeadingReferee) and not watchdog.overrun:
                return _follow_lead(referee, outgoing, lines, watchdog)
            if not watchdog.overrun:
                _write(outgoing, referee.respond(line).for_python())
        return None
    finally:
        with suppress(OSError):  # The program may have left before it read all that was sent.
            outgoing.close()


def _follow_lead(
    referee: LeadingReferee, outgoing: IO[bytes], lines: Iterator[str], watchdog: Watchdog
) -> Ending | None:
    def ask(request: str) -> str:
        _write(outgoing, f"ok {request}")
        with suppress(EOFError):
            for line in lines:
                if line.startswith("!"):
                    raise ProgramEnded(line[1:])
                if not watchdog.overrun:
                    return line
        raise ProgramEnded

    try:
        referee.lead(ask)
    except ProgramEnded as ended:
        if not ended.args:
            raise EOFError from None
        return _stated_ending(ended.args[0])
    return None


def talk_to_command(
    referee: Referee, submission: Submission, child: Child, watchdog: Watchdog
) -> Ending | None:
    # A command may print all its moves and read nothing. Were the replies written from here, both
    # pipes would fill, and each side would wait for the other.
    replies: SimpleQueue[str | None] = SimpleQueue()
    threading.Thread(target=_write_all, args=(child.stdin, replies), daemon=True).start()
    replies.put("\n".join(referee.briefing()))
    try:
        for line in _lines(referee, watchdog):
            if watchdog.overrun:
                break
            reply = referee.respond(line)
            replies.put(str(reply))
            if reply.kind == "unknown":
                return Ending("error", messages.NOT_A_MOVE(cause=reply.detail))
            referee.last_refusal = reply.detail if isinstance(reply.detail, Message) else None
        return None
    finally:
        replies.put(None)


def _lines(referee: Referee, watchdog: Watchdog) -> Iterator[str]:
    while not referee.is_over:
        line = watchdog.read_line()
        if not line:
            raise EOFError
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


def _stated_notes(text: str) -> tuple[Message, ...]:
    template = program_messages.STATEMENT_SKIPPED
    try:
        return tuple(template(**note["fields"]) for note in json.loads(text[:100_000]))
    except (ValueError, RecursionError, LookupError, TypeError):
        return ()


def _stated_ending(text: str) -> Ending | None:
    try:
        return read_ending(json.loads(text))
    except (ValueError, RecursionError):
        return Ending("error", program_messages.GARBLED_CHANNEL())
