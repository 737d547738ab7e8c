"""What every isolation does, and the one that does the least."""

import os
import stat
import sys
from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path

from mazework.judge.process.launcher import Launcher
from mazework.judge.process.python import ENGINE, Python

PACKAGE = ENGINE / "mazework"
# The Python under any virtual environment, without the packages that are installed in it.
BARE_PYTHON = [os.path.realpath(getattr(sys, "_base_executable", sys.executable)), "-S", "-s", "-P"]
NOBODY = 65534
_INHERITED = ("PATH", "SYSTEMROOT", "TEMP", "TMPDIR", "JAVA_HOME")


class Isolation(ABC):
    name: str  # For `--isolation`.
    is_safe = True  # Whether it keeps a program from other files, and from the network.
    runs_commands = True  # Otherwise it runs only Python.
    why_chosen = ""

    def __init__(self, library: Path, private: Sequence[Path], tools: Sequence[str]) -> None:
        """Raises ComputerFault if it does not work on this computer.

        `library` holds the only `mazework` that a program may import. `private` are the teacher's
        files and folders. `tools` are the commands, such as compilers, that must work inside.
        """
        self.library = library
        self.environment = {name: os.environ[name] for name in _INHERITED if name in os.environ}
        self.environment |= {"PYTHONHASHSEED": "0", "LANG": "C.UTF-8"}

    @abstractmethod
    def launcher(self, folder: Path, is_writable: bool = False) -> Launcher:
        """For programs whose files are in `folder`. Only a build needs to write there."""


class NoIsolation(Isolation):
    """A program has only the small library and, if we are root, runs as nobody."""

    name = "none"
    is_safe = False

    def launcher(self, folder: Path, is_writable: bool = False) -> Launcher:
        needed = [*Path(os.__file__).parents, *folder.parents]
        is_open = all(each.stat().st_mode & stat.S_IXOTH for each in needed)
        user = NOBODY if is_open and NOBODY in other_users() else None
        return Python(BARE_PYTHON, self.library, self.environment, user, bool(user)).launcher()


def bundled_folder(in_wheel: str, in_checkout: str) -> Path:
    packed = PACKAGE / "data" / in_wheel
    return packed if packed.is_dir() else ENGINE.parent / in_checkout


def other_users() -> range:
    """The ids that we can run a program under. Root in a container may have few, or none."""
    if not (hasattr(os, "geteuid") and os.geteuid() == 0):
        return range(0)
    mapping = Path("/proc/self/uid_map")
    lines = mapping.read_text().splitlines() if mapping.exists() else [f"0 0 {NOBODY + 1}"]
    first, _, count = max(([*map(int, line.split())] for line in lines), key=lambda row: row[2])
    return range(max(first, 1), first + count)


def open_to_all(folder: Path) -> None:
    for path in (folder, *folder.rglob("*")):
        path.chmod(0o755)
