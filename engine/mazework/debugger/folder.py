"""An assignment's files in the page, where the program can import and open them."""

import builtins
import os
import sys
from base64 import b64decode
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType
from typing import Any, TypedDict

from mazework.student import restricted
from mazework.student.loading import Program
from mazework.student.messages import NOT_IN_ASSIGNMENT
from mazework.student.own_modules import allow_imports_from

_IMPORT = builtins.__import__


class FileJson(TypedDict):
    name: str
    text: str  # In base 64, if the file is not text.
    is_text: bool


def content_of(file: FileJson) -> bytes:
    return file["text"].encode(errors="replace") if file["is_text"] else b64decode(file["text"])


@contextmanager
def in_folder(program: Program, files: Sequence[FileJson]) -> Iterator[None]:
    """The first file is the program's own. Without any, this is no assignment."""
    if not files:
        yield
        return
    from tempfile import TemporaryDirectory  # The engine's worker never needs it.

    before = os.getcwd(), sys.path[:], sys.path_hooks[:]
    with TemporaryDirectory(ignore_cleanup_errors=True) as name:
        folder = Path(name)
        for file in files:
            path = folder / file["name"]
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content_of(file))
        program.file = str(folder / files[0]["name"])
        allow_imports_from(folder, program, {})
        os.chdir(folder)
        _restrict_imports(folder)
        try:
            yield
        finally:
            builtins.__import__ = _IMPORT
            forget_own_modules(program)
            directory, sys.path[:], sys.path_hooks[:] = before
            os.chdir(directory)


def forget_own_modules(program: Program) -> None:
    """So that the next run in this interpreter loads them afresh."""
    folder = os.path.dirname(program.file)
    for name, module in [*sys.modules.items()] if folder else ():
        # A package has a path, and may have no file. `solver` is the one that is about to run.
        names = getattr(module, "__dict__", {})
        if folder in f"{names.get('__file__')} {names.get('__path__')}" and name != "solver":
            del sys.modules[name]


def _is_from(names: dict[str, Any], folder: Path) -> bool:
    return str(names.get("__file__")).startswith(str(folder))


def _restrict_imports(folder: Path) -> None:
    """So that a program which `mazework grade` would refuse fails here too. It is no lock."""

    def restricted_import(
        name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
    ) -> ModuleType:
        package, _, module = name.partition(".")
        if not level and _is_from(globals or {}, folder):
            if package == "mazework":
                if module not in ("", "errors"):
                    raise ImportError(NOT_IN_ASSIGNMENT(name=module))
                return restricted
            is_own = (folder / f"{package}.py").exists() or (folder / package).is_dir()
            if not (is_own or package in sys.stdlib_module_names or package == "solver"):
                raise ModuleNotFoundError(f"No module named {package!r}", name=package)
        return _IMPORT(name, globals, locals, fromlist, level)

    vars(builtins)["__import__"] = restricted_import
