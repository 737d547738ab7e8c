"""The judge's end of a child process: the line protocol, the clock and the output."""

import json
import os
import signal
import subprocess
import sys
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, cast

from mazework.core.session import Session
from mazework.games import open_session
from mazework.judge import messages, referee
from mazework.judge.ending import Ending, interrupted, read_ending
from mazework.judge.verdict import DEFAULT_SECONDS, MOST_OUTPUT, Judgement, decide
from mazework.level import Level

DEFAULT_MEGABYTES = 1024
_LONGEST_LINE = 1 << 16
_GRACE_SECONDS = 0.5  # For a Python program that is out of time to report the line it reached.
_HERE = Path(__file__).resolve().parent
_START_CHILD = (
    "import sys; sys.path[0:0] = sys.argv[1:]; import mazework.judge.runner.child as c; c.main()"
)


@dataclass(frozen=True)
class Submission:
    """A program, as Python `source` or as a `command`, and the limits that it runs under."""

    source: str | None = None
    command: Sequence[str] = ()
    seconds: float = DEFAULT_SECONDS
    megabytes: int = DEFAULT_MEGABYTES
    user: str = ""

    def arguments(self) -> list[str]:
        python = [sys.executable, "-I", "-B", "-u", "-X", "utf8"]
        command = self.command or [*python, "-c", _START_CHILD, str(_HERE.parents[2])]
        supervisor = [*python, "-S", str(_HERE / "supervisor.py"), str(self.megabytes), self.user]
        return [*(supervisor if os.name == "posix" else []), *command]


def judge_all(
    submission: Submission, levels: Sequence[Level]
) -> Iterator[tuple[Session, Judgement]]:
    """Each level's play and result, in order. As many run at once as there are processors."""
    workers = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
    pool = ThreadPoolExecutor(workers)
    try:
        yield from pool.map(lambda level: judge(submission, level), levels)
    finally:
        pool.shutdown(cancel_futures=True)


def judge(submission: Submission, level: Level) -> tuple[Session, Judgement]:
    session, output, is_late = open_session(level), bytearray(), threading.Event()
    with ExitStack() as stack:
        # A command's paths are relative to here. Python needs no files, so it starts among none.
        folder = None if submission.command else stack.enter_context(TemporaryDirectory())
        pipe = subprocess.PIPE
        child = subprocess.Popen(
            submission.arguments(), stdin=pipe, stdout=pipe, stderr=pipe, cwd=folder, bufsize=-1
        )

        def time_is_up() -> None:
            is_late.set()
            if os.name == "posix" and not submission.command:
                child.send_signal(signal.SIGUSR1)
                clock.finished.wait(_GRACE_SECONDS)
            child.terminate()

        clock = threading.Timer(submission.seconds, time_is_up)
        listener = threading.Thread(target=_collect, args=(child.stderr, output), daemon=True)
        clock.start()
        listener.start()
        try:
            ending = _play_moves(session, child, submission, is_late)
        finally:
            clock.cancel()
            child.terminate()
            child.wait()
            for stream in (child.stdin, child.stdout):
                with suppress(OSError):
                    cast(IO[bytes], stream).close()
            listener.join(1)
    if is_late.is_set():
        ending = interrupted(messages.OUT_OF_TIME(seconds=submission.seconds), ending)
    return session, decide(session, ending, output.decode("utf-8", "replace"))


def _collect(stream: IO[bytes], output: bytearray) -> None:
    with stream:
        while chunk := os.read(stream.fileno(), 1 << 16):
            output += chunk[: 4 * MOST_OUTPUT - len(output)]


def _play_moves(
    session: Session,
    child: "subprocess.Popen[bytes]",
    submission: Submission,
    is_late: threading.Event,
) -> Ending | None:
    incoming, outgoing = cast(IO[bytes], child.stdout), cast(IO[bytes], child.stdin)

    def send(*lines: str) -> None:
        with suppress(OSError):  # A program may print its moves and leave without reading.
            outgoing.write("".join(line + "\n" for line in lines).encode("utf-8", "replace"))
            outgoing.flush()

    if not submission.command:
        send(json.dumps(submission.source))
    send(*referee.briefing(session))
    while session.view.status == "playing":
        line = incoming.readline(_LONGEST_LINE).decode("utf-8", "replace")
        if not line:
            return _ending_of(child.wait(), submission)
        if line.startswith("!") and not submission.command:
            return _stated_ending(line[1:])
        if line.strip() and not is_late.is_set():
            reply = referee.respond(session, line.strip())
            send(str(reply) if submission.command else reply.for_python())
            if reply.kind == "unknown" and submission.command:
                return Ending("error", messages.NOT_A_MOVE(cause=reply.detail))
    return None


def _stated_ending(text: str) -> Ending | None:
    try:
        return read_ending(json.loads(text))
    except (ValueError, RecursionError):
        return Ending("error", messages.GARBLED_CHANNEL())


def _ending_of(status: int, submission: Submission) -> Ending | None:
    if status == 0 and submission.command:
        return None
    if status - 128 not in signal.valid_signals():
        return Ending("error", messages.EXITED(status=status))
    name = signal.strsignal(status - 128)
    return Ending("error", messages.CRASHED(signal=name, megabytes=submission.megabytes))
