"""On Linux: a sandbox with no network, which sees the system's programs and one student's files."""

import os
import random
import shutil
import site
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from mazework.judge import teacher_messages
from mazework.judge.isolations.isolation import BARE_PYTHON, PACKAGE, Isolation, other_users
from mazework.judge.process.launcher import ComputerFault, Launcher
from mazework.judge.process.python import Python

_SYSTEM = ("usr", "bin", "sbin", "lib*", "etc/alternatives", "etc/ld.so.cache", "etc/java*")
_SCRATCH_BYTES = 256 << 20


class Bubblewrap(Isolation):
    name = "bubblewrap"

    def __init__(self, library: Path, private: Sequence[Path], tools: Sequence[str]) -> None:
        super().__init__(library, private, tools)
        program = shutil.which("bwrap")
        if not program:
            cause = "bwrap is not installed"
            raise ComputerFault(teacher_messages.ISOLATION_FAILS(name=self.name, cause=cause))
        self.environment |= {"HOME": "/tmp", "TMPDIR": "/tmp"}
        shown = [path for pattern in _SYSTEM for path in Path("/").glob(pattern)]
        shown += [Path(sys.base_prefix), *self._installations(tools)]
        self._command = [program, *_namespaces(program), *_mounts(shown, private)]
        self._command += _bind(library)
        trial = subprocess.run([*self._command, *BARE_PYTHON, "-c", ""], capture_output=True)
        if trial.returncode:
            cause = trial.stderr.decode(errors="replace").strip()
            raise ComputerFault(teacher_messages.ISOLATION_FAILS(name=self.name, cause=cause))

    def launcher(self, folder: Path, is_writable: bool = False) -> Launcher:
        words = [*self._command, *_bind(folder, is_writable), "--chdir", "/", "--", *BARE_PYTHON]
        # Root is exempt from the limit on processes. A user for each keeps their counts apart.
        users = other_users()[: 1 << 30]
        user = random.choice(users[len(users) // 2 :]) if users else None
        return Python(words, self.library, self.environment, user, True).launcher()

    def _installations(self, tools: Iterable[str]) -> Iterator[Path]:
        """The folders that the tools need, where those are not the system's."""
        home = Path.home()
        for found in filter(None, map(shutil.which, tools)):
            for file in (Path(found).absolute(), Path(found).resolve()):
                prefix = file.parent.parent
                # The home, and its hidden folders such as .local and .cargo, also hold secrets.
                is_personal = home.is_relative_to(prefix) or prefix.match(f"{home}/.*")
                yield prefix if file.parent.name == "bin" and not is_personal else file.parent
            if Path(found).with_name("rustup").exists():  # It only stands in for the compiler.
                self.environment["RUSTUP_HOME"] = os.environ.get("RUSTUP_HOME", f"{home}/.rustup")
                yield Path(self.environment["RUSTUP_HOME"])


def _namespaces(program: str) -> list[str]:
    words = ["--die-with-parent", "--new-session", "--proc", "/proc", "--dev", "/dev"]
    words += [f"--unshare-{name}" for name in ("pid", "net", "ipc", "uts", "cgroup-try")]
    words += ["--cap-drop", "ALL"]
    if other_users():  # The fork server needs these, to run the program as one of them.
        for power in ("SETUID", "SETGID", "KILL", "CHOWN", "DAC_OVERRIDE", "FOWNER"):
            words += ["--cap-add", f"CAP_{power}"]
    else:
        words += ["--unshare-user"]
    options = subprocess.run([program, "--help"], capture_output=True, text=True).stdout
    for scratch in ("/tmp", "/dev/shm"):
        if "--size" in options:
            words += ["--size", str(_SCRATCH_BYTES)]
        words += ["--perms", "1777", "--tmpfs", scratch]
    return words


def _mounts(wanted: Iterable[Path], private: Iterable[Path]) -> list[str]:
    words, shown = [], _outermost(path for path in wanted if path != Path.home())
    for path in shown:
        words += _bind(path)
    # Mazework, or the teacher's work, may lie inside what is shown.
    installed = [*site.getsitepackages([sys.base_prefix]), sysconfig.get_path("purelib")]
    hidden = [PACKAGE, Path.cwd(), Path.home(), *map(Path, installed), *private]
    resolved = (path.resolve() for path in hidden)
    for path in _outermost(each for each in resolved if not {*shown}.isdisjoint(each.parents)):
        words += ["--tmpfs", str(path)] if path.is_dir() else ["--ro-bind", os.devnull, str(path)]
    return words


def _outermost(paths: Iterable[Path]) -> list[Path]:
    existing = {path for path in paths if path.exists()}
    return sorted(path for path in existing if existing.isdisjoint(path.parents))


def _bind(path: Path, is_writable: bool = False) -> list[str]:
    words = []
    for parent in reversed(path.parents[:-1]):  # Made this way, any user can enter them.
        words += ["--dir", str(parent)]
    return [*words, "--bind" if is_writable else "--ro-bind", str(path), str(path)]
