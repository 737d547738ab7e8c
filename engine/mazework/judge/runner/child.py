"""The process that a student's Python runs in. Its first line of input is the source, as JSON."""

import json
import os
import signal

from mazework.judge import program
from mazework.judge.ending import Ending


def main() -> None:
    # The line protocol gets descriptors of its own, so that nothing printed is taken for a move.
    incoming = os.fdopen(os.dup(0), encoding="utf-8")
    outgoing = os.fdopen(os.dup(1), "w", buffering=1, encoding="utf-8", errors="replace")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)

    def write(line: str) -> None:
        outgoing.write(line + "\n")

    def finish(ending: Ending | None) -> None:
        write("!" + json.dumps(ending and ending.json()))
        os._exit(0)  # Without waiting for any thread that the program started.

    signal.signal(signal.SIGINT, signal.default_int_handler)  # Even if the judge ignores it.
    source = json.loads(incoming.readline())
    program.run(
        source, program.JudgeChannel(lambda: incoming.readline().rstrip("\n"), write), finish
    )
