"""The process that a student's Python runs in. Its first line of input is the program, as JSON."""

import json
import os
import signal
import sys
from importlib import import_module
from importlib.machinery import SOURCE_SUFFIXES, FileFinder, SourceFileLoader
from pathlib import Path
from types import CodeType

from mazework.student.ending import Ending
from mazework.student.program import JudgeChannel, Program, run


def main() -> None:
    # The line protocol gets descriptors of its own, so that nothing printed is taken for a move.
    incoming = os.fdopen(os.dup(0), encoding="utf-8")
    outgoing = os.fdopen(os.dup(1), "w", buffering=1, encoding="utf-8", errors="replace")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)

    def write(line: str) -> None:
        try:
            outgoing.write(line + "\n")
        except BrokenPipeError:
            os._exit(0)  # The judge has its verdict. A traceback would land in the output.

    def finish(ending: Ending | None) -> None:
        write("!" + json.dumps(ending and ending.json()))
        os._exit(0)  # Without waiting for any thread that the program started.

    signal.signal(signal.SIGINT, signal.default_int_handler)  # Even if the judge ignores it.
    file = json.loads(incoming.readline())
    program = Program(file["source"], file["path"] or "solver.py", file["function"])
    sys.argv = [program.file]
    if file["path"]:
        _allow_imports_from(Path(file["path"]).parent, program)
    channel = JudgeChannel(lambda: incoming.readline().rstrip("\n"), write)
    run(program, import_module(file["interface"]).INTERFACE, channel, finish)


def _allow_imports_from(folder: Path, program: Program) -> None:
    """The student's other modules are compiled as the main file is, and shown in tracebacks."""

    # The folder may also hold Python itself, or a virtual environment. Those are not the student's.
    installed = [entry for entry in sys.path if not folder.is_relative_to(entry)]

    class StudentLoader(SourceFileLoader):
        def get_code(self, fullname: str) -> CodeType:
            program.sources[self.path] = self.get_source(fullname) or ""
            return program.compile(self.path)

    def find_in(entry: str) -> FileFinder:
        if not Path(entry).is_relative_to(folder) or any(
            map(Path(entry).is_relative_to, installed)
        ):
            raise ImportError
        return FileFinder(entry, (StudentLoader, SOURCE_SUFFIXES))

    sys.path.insert(0, str(folder))
    sys.path_hooks.insert(0, find_in)
    sys.path_importer_cache.pop(str(folder), None)
