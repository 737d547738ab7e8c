"""The ways to keep a marked program from the teacher's files. Each is one file, listed here."""

import compileall
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from mazework.judge import teacher_messages
from mazework.judge.isolations.bubblewrap import Bubblewrap
from mazework.judge.isolations.isolation import PACKAGE, Isolation, NoIsolation, open_to_all
from mazework.judge.isolations.wasm import Wasm
from mazework.judge.process.launcher import ComputerFault

# `auto` takes the first that works on this computer.
ISOLATIONS: dict[str, type[Isolation]] = {
    each.name: each for each in (Bubblewrap, Wasm, NoIsolation)
}


@contextmanager
def isolated(
    name: str,
    private: Sequence[Path] = (),
    tools: Sequence[str] = (),
    has_engine: bool = False,
    has_commands: bool = False,
) -> Iterator[Isolation]:
    """Raises ComputerFault if the one that is named does not work here.

    With `has_engine`, programs can import the whole of Mazework.
    """
    with TemporaryDirectory(prefix="mazework-", ignore_cleanup_errors=True) as folder:
        library = Path(folder).resolve() / "library"
        _write_library(library / "mazework", has_engine)
        open_to_all(library.parent)
        faults = []
        for kind in ISOLATIONS.values() if name == "auto" else [ISOLATIONS[name]]:
            try:
                if has_commands and not kind.runs_commands:
                    raise ComputerFault(teacher_messages.ONLY_PYTHON(name=kind.name))
                isolation = kind(library, private, tools)
                break
            except ComputerFault as fault:
                faults.append(str(fault))
        else:
            raise ComputerFault(faults[0])
        isolation.why_chosen = ", and ".join(faults) or "you asked for that"
        yield isolation


def _write_library(package: Path, has_engine: bool) -> None:
    only_source = shutil.ignore_patterns("data")  # Any bytecode comes too, which saves compiling.
    for name in ["."] if has_engine else ["common", "student"]:
        shutil.copytree(PACKAGE / name, package / name, ignore=only_source)
    if not has_engine:
        shutil.copy(PACKAGE / "errors.py", package)
        shutil.copy(PACKAGE / "student" / "restricted.py", package / "__init__.py")
    compileall.compile_dir(package, quiet=2)
