"""The judge's end of a child process: the exchange, the clock and the output."""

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
from typing import IO, Any, cast

from mazework.core.session import Session
from mazework.games import open_session
from mazework.judge import referee
from mazework.judge.referee import Ending
from mazework.level import Level

DEFAULT_MEGABYTES = 1024
_LONGEST_LINE = 1 << 16
_SECONDS_TO_SAY_WHERE = 0.5  # For Python that is out of time. Its moves no longer count.
_HERE = Path(__file__).resolve().parent
_START_CHILD = (
    "import sys; sys.path[0:0] = sys.argv[1:]; import mazework.judge.runner.child as c; c.main()"
)


@dataclass(frozen=True)
class Submission:
    """A program, as Python `source` or as a `command`, and the limits that it runs under."""

    source: str | None = None
    command: Sequence[str] = ()
    seconds: float = referee.DEFAULT_SECONDS
    megabytes: int = DEFAULT_MEGABYTES
    user: str = ""

    def arguments(self) -> list[str]:
        python = [sys.executable, "-I", "-B", "-u", "-X", "utf8"]
        command = self.command or [*python, "-c", _START_CHILD, str(_HERE.parents[2])]
        supervisor = [*python, "-S", str(_HERE / "supervisor.py"), str(self.megabytes), self.user]
        return [*(supervisor if os.name == "posix" else []), *command]


def judge_all(
    submission: Submission, levels: Sequence[Level]
) -> Iterator[tuple[Session, dict[str, Any]]]:
    """Each level's play and result, in order. As many run at once as there are processors."""
    workers = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
    pool = ThreadPoolExecutor(workers)
    try:
        yield from pool.map(lambda level: judge(submission, level), levels)
    finally:
        pool.shutdown(cancel_futures=True)


def judge(submission: Submission, level: Level) -> tuple[Session, dict[str, Any]]:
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
                clock.finished.wait(_SECONDS_TO_SAY_WHERE)
            child.terminate()

        clock = threading.Timer(submission.seconds, time_is_up)
        listener = threading.Thread(target=_collect, args=(child.stderr, output), daemon=True)
        clock.start()
        listener.start()
        try:
            ending = _converse(session, child, submission, is_late)
        finally:
            clock.cancel()
            child.terminate()
            child.wait()
            for stream in (child.stdin, child.stdout):
                with suppress(OSError):
                    cast(IO[bytes], stream).close()
            listener.join(1)
    if is_late.is_set():
        ending = referee.out_of_time(submission.seconds, ending)
    return session, referee.decide(session, ending, output.decode("utf-8", "replace"))


def _collect(stream: IO[bytes], output: bytearray) -> None:
    with stream:
        while chunk := os.read(stream.fileno(), 1 << 16):
            output += chunk[: 4 * referee.MOST_OUTPUT - len(output)]


def _converse(
    session: Session,
    child: "subprocess.Popen[bytes]",
    submission: Submission,
    is_late: threading.Event,
) -> Ending | None:
    incoming, outgoing = cast(IO[bytes], child.stdout), cast(IO[bytes], child.stdin)

    def say(*lines: str) -> None:
        with suppress(OSError):  # A program may print its moves and leave without reading.
            outgoing.write("".join(line + "\n" for line in lines).encode("utf-8", "replace"))
            outgoing.flush()

    if not submission.command:
        say(json.dumps(submission.source))
    say(*referee.briefing(session))
    while session.view.status == "playing":
        line = incoming.readline(_LONGEST_LINE).decode("utf-8", "replace")
        if not line:
            return _ending_of(child.wait(), submission)
        if line.startswith("!") and not submission.command:
            return _stated_ending(line[1:])
        if line.strip() and not is_late.is_set():
            say(answer := referee.respond(session, line.strip()))
            if answer.startswith("unknown ") and submission.command:
                advice = (
                    "Standard output is for moves alone: print anything else to standard error."
                )
                return Ending("error", f"The program sent an {answer.partition(' ')[2]}. {advice}")
    return None


def _stated_ending(text: str) -> Ending | None:
    with suppress(ValueError, RecursionError):
        match json.loads(text):
            case None:
                return None
            case ["lost" | "error" | "timeout" as verdict, str(reason), int() | None as line]:
                return Ending(verdict, reason, line)
    return Ending("error", "The program wrote into its line to the judge.")


def _ending_of(status: int, submission: Submission) -> Ending | None:
    if status == 0 and submission.command:
        return None
    if status - 128 not in signal.valid_signals():
        return Ending("error", f"The program exited, with status {status}, before the game ended.")
    causes = f"a recursion that is too deep, or more than {submission.megabytes} MB of memory"
    return Ending(
        "error", f"The program crashed: {signal.strsignal(status - 128)}. Look for {causes}."
    )
