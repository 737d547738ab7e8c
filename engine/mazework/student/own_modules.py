"""Lets a program import the files beside it, in a process of its own or in the page."""

import os
import sys
from importlib.machinery import SOURCE_SUFFIXES, FileFinder, SourceFileLoader
from pathlib import Path
from types import ModuleType

from mazework.student.loading import Program


def allow_imports_from(folder: Path, program: Program, helpers: dict[str, str]) -> None:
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
        path = Path(entry)
        if not path.is_relative_to(folder) or any(map(path.is_relative_to, installed)):
            raise ImportError
        return FileFinder(entry, (StudentLoader, SOURCE_SUFFIXES))

    sys.path.insert(0, str(folder))
    sys.path_hooks.insert(0, find_in)
    sys.path_importer_cache.pop(str(folder), None)
