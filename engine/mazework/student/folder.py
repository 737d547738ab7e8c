"""An assignment's files in the page, where the program can import and open them."""

import builtins
import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType
from typing import Any

from mazework.student import restricted
from mazework.student.loading import Program
from mazework.student.messages import NOT_IN_ASSIGNMENT
from mazework.student.own_modules import allow_imports_from

_IMPORT = builtins.__import__


@contextmanager
def in_folder(program: Program, files: Mapping[str, bytes]) -> Iterator[None]:
    """The first file is the program's own. Without any, this is no assignment."""
    if not files:
        yield
        return
    before = os.getcwd(), sys.path[:], sys.path_hooks[:]
    with TemporaryDirectory(ignore_cleanup_errors=True) as name:
        folder = Path(name)
        for file, content in files.items():
            path = folder / file
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        program.file = str(folder / next(iter(files)))
        allow_imports_from(folder, program, {})
        os.chdir(folder)
        _restrict_imports(folder)
        try:
            yield
        finally:
            builtins.__import__ = _IMPORT
            _forget_modules_in(folder)
            directory, sys.path[:], sys.path_hooks[:] = before
            os.chdir(directory)


def _forget_modules_in(folder: Path) -> None:
    """So that the next run in this interpreter loads its own."""
    for name, module in [*sys.modules.items()]:
        names = getattr(module, "__dict__", {})
        # A package has a path, and may have no file.
        if str(folder) in f"{names.get('__file__')} {names.get('__path__')}":
            del sys.modules[name]


def _restrict_imports(folder: Path) -> None:
    """So that a program which `mazework grade` would refuse fails here too. It is no lock."""

    def restricted_import(
        name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
    ) -> ModuleType:
        package, _, module = name.partition(".")
        if not level and str((globals or {}).get("__file__")).startswith(str(folder)):
            if package == "mazework":
                if module not in ("", "errors"):
                    raise ImportError(NOT_IN_ASSIGNMENT(name=module))
                return restricted
            is_own = (folder / f"{package}.py").exists() or (folder / package).is_dir()
            if not (is_own or package in sys.stdlib_module_names or package == "solver"):
                raise ModuleNotFoundError(f"No module named {package!r}", name=package)
        return _IMPORT(name, globals, locals, fromlist, level)

    vars(builtins)["__import__"] = restricted_import
