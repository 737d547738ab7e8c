"""The process that a student's Python runs in. Its first line of input is the program, as JSON."""

import json
import os
import random
import signal
import sys
from contextlib import suppress
from importlib import import_module
from importlib.machinery import SOURCE_SUFFIXES, FileFinder, SourceFileLoader
from io import FileIO, TextIOWrapper
from pathlib import Path
from types import ModuleType

from mazework.common.message import Message
from mazework.student.ending import Ending
from mazework.student.loading import Program
from mazework.student.program import JudgeChannel, run


def main() -> None:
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
    program.file = file["path"] or program.file
    random.seed(0)  # So that a verdict does not depend on luck.
    sys.argv = [program.file]
    if file["path"]:
        _allow_imports_from(Path(file["path"]).parent, program, file["helpers"])
    channel = JudgeChannel(lambda: incoming.readline().rstrip("\n"), write)
    run(program, import_module(file["interface"]).INTERFACE, channel, on_loaded, finish)


def _allow_imports_from(folder: Path, program: Program, helpers: dict[str, str]) -> None:
    """The student's other modules are loaded as the main file is, and shown in tracebacks.

    `helpers` has the text of those that Python alone could not decode.
    """
    program.own_files = os.listdir(folder)
    # The folder may also hold Python itself, or a virtual environment. Those are not the student's.
    installed = [entry for entry in sys.path if not folder.is_relative_to(entry)]

    class StudentLoader(SourceFileLoader):
        def exec_module(self, module: ModuleType) -> None:
            name = Path(self.path).relative_to(folder).as_posix()
            try:
                program.sources[self.path] = helpers.get(name) or self.get_source(self.name) or ""
            except (SyntaxError, UnicodeError) as error:
                raise ImportError(f"{name} cannot be read as text: {error}") from None
            program.execute(self.path, vars(module))

    def find_in(entry: str) -> FileFinder:
        if not Path(entry).is_relative_to(folder) or any(
            map(Path(entry).is_relative_to, installed)
        ):
            raise ImportError
        return FileFinder(entry, (StudentLoader, SOURCE_SUFFIXES))

    sys.path.insert(0, str(folder))
    sys.path_hooks.insert(0, find_in)
    sys.path_importer_cache.pop(str(folder), None)
