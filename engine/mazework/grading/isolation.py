"""Keeps a marked program from Mazework's answers and, with bubblewrap, from all other files."""

import compileall
import os
import random
import shutil
import site
import stat
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from mazework.judge.runner.launcher import Confinement, Launcher

# The program's Python is the one under any virtual environment, which it need not see.
PYTHON = os.path.realpath(getattr(sys, "_base_executable", sys.executable))
HANDED_IN, WORK = Path("/handed-in"), Path("/tmp/work")
_PACKAGE = Path(__file__).resolve().parent.parent
_SYSTEM = (
    "/usr",
    "/bin",
    "/sbin",
    "/lib",
    "/lib32",
    "/lib64",
    "/etc/alternatives",
    "/etc/ld.so.cache",
)
_SCRATCH_BYTES = 256 << 20
_NOBODY = 65534


class Isolation(NamedTuple):
    library: Path
    bubblewrap: tuple[str, ...]  # Its command, as far as all runs share it. Empty if it is missing.
    why_not: str = ""

    def launcher(self, submission: Path) -> Launcher:
        """Under bubblewrap the folder is at HANDED_IN."""
        environment = {
            "PATH": os.environ.get("PATH", os.defpath),
            "PYTHONHASHSEED": "0",
            "LANG": "C.UTF-8",
        }
        environment |= {
            name: os.environ[name] for name in ("SYSTEMROOT", "TEMP") if name in os.environ
        }
        if not self.bubblewrap:
            user = _NOBODY if _is_root() and _is_open_to_all(Path(os.__file__)) else None
            return Launcher(PYTHON, Confinement(self.library, environment, user=user))
        wrapper = [
            *self.bubblewrap,
            "--ro-bind",
            str(submission),
            str(HANDED_IN),
            "--chdir",
            "/",
            "--",
        ]
        # Root is exempt from the limit on processes. A user for each keeps their counts apart.
        user = random.randrange(1 << 20, 1 << 30) if _is_root() else None
        return Launcher(
            PYTHON, Confinement(Path("/library"), environment | {"HOME": "/tmp"}, wrapper, user)
        )


@contextmanager
def isolated(private: Iterable[Path]) -> Iterator[Isolation]:
    """By bubblewrap, if it works here. `private` are the teacher's files and folders."""
    with restricted_library() as library:
        yield _with_bubblewrap(library, private)


@contextmanager
def restricted_library(is_whole: bool = False) -> Iterator[Path]:
    """A folder with the `mazework` that programs import. Submissions are unpacked beside it."""
    with TemporaryDirectory(prefix="mazework-", ignore_cleanup_errors=True) as folder:
        yield _write_library(Path(folder), is_whole)


def _write_library(folder: Path, is_whole: bool) -> Path:
    library = folder / "library"
    only_source = shutil.ignore_patterns("data", "__pycache__")
    if is_whole:
        shutil.copytree(_PACKAGE, library / "mazework", ignore=only_source)
    else:
        for name in ("common", "student"):
            shutil.copytree(_PACKAGE / name, library / "mazework" / name, ignore=only_source)
        shutil.copy(_PACKAGE / "errors.py", library / "mazework")
        shutil.copy(_PACKAGE / "student" / "restricted.py", library / "mazework" / "__init__.py")
    compileall.compile_dir(library, quiet=2)
    open_to_all(folder)
    return library


def _with_bubblewrap(library: Path, private: Iterable[Path]) -> Isolation:
    hidden = tuple(path.resolve() for path in (*private, Path.cwd(), Path.home()))
    program = shutil.which("bwrap")
    if not program:
        return Isolation(library, (), "bubblewrap (bwrap) is not installed")
    command = _bubblewrap(program, library, hidden)
    trial = subprocess.run([*command, PYTHON, "-S", "-c", ""], capture_output=True, text=True)
    if trial.returncode:
        return Isolation(library, (), f"bubblewrap does not work here ({trial.stderr.strip()})")
    return Isolation(library, command)


def _bubblewrap(program: str, library: Path, private: Iterable[Path]) -> tuple[str, ...]:
    words = [program, "--die-with-parent", "--new-session", "--proc", "/proc", "--dev", "/dev"]
    words += [f"--unshare-{name}" for name in ("pid", "net", "ipc", "uts", "cgroup-try")]
    if _is_root():  # The fork server needs these, to run the program as another user.
        words += ["--cap-drop", "ALL"]
        for power in ("SETUID", "SETGID", "KILL", "CHOWN", "DAC_OVERRIDE", "FOWNER"):
            words += ["--cap-add", f"CAP_{power}"]
    else:
        words += ["--unshare-user"]
    has_size = (
        "--size" in subprocess.run([program, "--help"], capture_output=True, text=True).stdout
    )
    for scratch in ("/tmp", "/dev/shm"):
        words += [
            *["--size", f"{_SCRATCH_BYTES}"] * has_size,
            "--perms",
            "1777",
            "--tmpfs",
            scratch,
        ]
    shown = [Path(each) for each in (*_SYSTEM, sys.base_prefix) if os.path.exists(each)]
    for path in shown:
        for parent in reversed(path.parents[:-1]):
            words += ["--dir", str(parent)]
        words += ["--ro-bind", str(path), str(path)]
    # Mazework, or the teacher's work, may lie inside one of those.
    installed = [*site.getsitepackages([sys.base_prefix]), sysconfig.get_path("purelib")]
    covered: list[Path] = []
    for path in sorted({_PACKAGE, *map(Path, installed), *private}):
        is_in_sight = path.exists() and any(each in path.parents for each in shown)
        if is_in_sight and not any(map(path.is_relative_to, covered)):
            covered.append(path)
            words += (
                ["--tmpfs", str(path)] if path.is_dir() else ["--ro-bind", os.devnull, str(path)]
            )
    return (*words, "--ro-bind", str(library), "/library")


def open_to_all(folder: Path) -> None:
    for path in (folder, *folder.rglob("*")):
        path.chmod(0o755)


def _is_root() -> bool:
    return hasattr(os, "geteuid") and os.geteuid() == 0


def _is_open_to_all(path: Path) -> bool:
    return all(parent.stat().st_mode & stat.S_IXOTH for parent in path.parents)
