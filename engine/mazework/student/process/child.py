"""The process that a student's Python runs in. Its first line of input is the program, as JSON."""

import json
import os
import random
import signal
import sys
from contextlib import suppress
from importlib import import_module
from io import FileIO, TextIOWrapper
from pathlib import Path

from mazework.common.message import Message
from mazework.student.ending import Ending
from mazework.student.loading import Program
from mazework.student.own_modules import allow_imports_from
from mazework.student.program import JudgeChannel, run


def preload() -> None:
    """For a Python that each run is copied from, so that no run has to import its interface."""
    for name in ("cat", "check", "heuristic", "model", "path", "search", "ship", "timed_path"):
        import_module(f"mazework.student.{name}")


def main(path: str | None = None) -> None:
    """`path` is where the main file is, if that is not where the judge has it."""
    # The line protocol gets descriptors of its own, so that nothing printed is taken for a move.
    incoming = os.fdopen(os.dup(0), encoding="utf-8")
    outgoing = os.fdopen(os.dup(1), "w", buffering=1, encoding="utf-8", errors="replace")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    # Those that were inherited still believe that they write to a file, and cannot be reconfigured.
    sys.stdout, sys.stderr = streams = [
        TextIOWrapper(FileIO(number, "w", False), "utf-8", "backslashreplace", write_through=True)
        for number in (1, 2)
    ]

    def write(line: str) -> None:
        if sys.stdout is not streams[0]:  # The program's own may keep output in a buffer.
            with suppress(Exception):
                sys.stdout.flush()
        try:
            outgoing.write(line + "\n")
        except BrokenPipeError:
            os._exit(0)  # The judge has its verdict. A traceback would land in the output.

    def on_loaded(skipped: list[Message]) -> None:
        write("?" + json.dumps([note.json() for note in skipped]))

    def finish(ending: Ending | None) -> None:
        write("!" + json.dumps(ending and ending.json()))
        os._exit(0)  # Without waiting for any thread that the program started.

    signal.signal(signal.SIGINT, signal.default_int_handler)  # Even if the judge ignores it.
    file = json.loads(incoming.readline())
    program = Program(file["source"], file["function"], file["asked"])
    path = path or file["path"]
    program.file = path or program.file
    random.seed(0)  # So that a verdict does not depend on luck.
    sys.argv = [program.file]
    if path:
        allow_imports_from(Path(path).parent, program, file["helpers"])
    channel = JudgeChannel(lambda: incoming.readline().rstrip("\n"), write)
    run(program, import_module(file["interface"]).INTERFACE, channel, on_loaded, finish)
