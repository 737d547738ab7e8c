"""Launchers that use this computer's Python: by a fork server or, on Windows, afresh each time."""

import json
import os
import shutil
import signal
import socket
import subprocess
import threading
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, NamedTuple, cast

import psutil

from mazework.judge import teacher_messages
from mazework.judge.process.launcher import Child, ComputerFault, Launcher, Submission
from mazework.student.process import with_heap_limit

ENGINE = Path(__file__).resolve().parents[3]
# Mazework's folder goes first to find that very copy, and then last, to hide nothing else.
_START = (
    "import sys; sys.path.insert(0, sys.argv.pop()); import mazework; "
    "sys.path.append(sys.path.pop(0)); from mazework.student.process.{} import main; {}; main()"
)
_FAIL = "import sys; print(sys.argv[1], file=sys.stderr); sys.exit(127)"
KILLED = 128 + 9
_MAX_COPIED, _MAX_BYTES = 200, 20 << 20
_WINDOWS_CRASHES = {
    0xC0000005: signal.SIGSEGV,  # Access violation.
    0xC00000FD: signal.SIGSEGV,  # Stack overflow.
    0xC0000094: signal.SIGFPE,  # Division by zero.
    0xC0000409: signal.SIGABRT,
}
# Windows has no sessions. Without this, Ctrl+C would reach a program and count against it.
NO_CTRL_C: int = getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0)


class Python(NamedTuple):
    words: Sequence[str]  # The command that starts it.
    library: Path = ENGINE  # Where it finds `mazework`.
    environment: Mapping[str, str] | None = None
    user: int | None = None  # Whom programs run as.
    limits_processes: bool = False  # That limit counts all of a user's, so it needs one set aside.

    def launcher(self) -> Launcher:
        return _ForkServer(self) if os.name == "posix" else _Spawner(self)

    def command(self, module: str, when_ready: str = "pass") -> list[str]:
        start = _START.format(module, when_ready)
        return [*self.words, "-B", "-u", "-X", "utf8", "-c", start, str(self.library)]


class _ForkServer(Launcher):
    """The judge's end of student/process/fork_server.py."""

    def __init__(self, python: Python) -> None:
        self._python = python
        self._process: psutil.Popen | None = None

    def start(self, submission: Submission) -> Child:
        if not self._process:
            self._start_server()
        request = {
            "command": [*submission.command],
            "files": submission.path and str(submission.path.parent),
            "folder": submission.folder and str(submission.folder),
            "megabytes": submission.megabytes,
            "user": self._python.user,
            "limits_processes": self._python.limits_processes,
        }
        return _Forked(self, json.dumps(request).encode())

    def _start_server(self) -> None:
        self.socket, theirs = socket.socketpair()
        with theirs:
            self._process = psutil.Popen(
                self._python.command("fork_server"),
                stdin=theirs.fileno(),
                stdout=subprocess.DEVNULL,
                stderr=subprocess.PIPE,
                env=self._python.environment,
                start_new_session=True,  # It goes when its socket closes, having cleaned up.
            )
        self.answers = self.socket.makefile("rb")
        with cast(IO[bytes], self._process.stderr) as errors:
            if not self.answers.readline():
                cause = errors.read().decode(errors="replace").strip()
                self.close()
                raise ComputerFault(teacher_messages.CANNOT_START(cause=cause))
        self._own = self._process.children(recursive=True)

    def programs(self) -> list[psutil.Process]:
        return [each for each in _descendants(self._process) if each not in self._own]

    def kill(self) -> None:
        if self._process:
            kill_all([*_descendants(self._process), self._process])

    def close(self) -> None:
        if not self._process:
            return
        self.answers.close()
        self.socket.close()
        try:
            self._process.wait(5)
        except psutil.TimeoutExpired:
            self.kill()
            self._process.wait()
        self._process = None


class _Forked(Child):
    def __init__(self, server: _ForkServer, request: bytes) -> None:
        self._server, self._lock = server, threading.Lock()
        self._status: int | None = None
        their_stdin, stdin = os.pipe()
        stdout, their_stdout = os.pipe()
        stderr, their_stderr = os.pipe()
        self.stdin = os.fdopen(stdin, "wb")
        self.stdout = os.fdopen(stdout, "rb")
        self.stderr = os.fdopen(stderr, "rb")
        theirs = [their_stdin, their_stdout, their_stderr]
        with suppress(OSError):  # If the server has died, the run ends at once.
            socket.send_fds(server.socket, [request], theirs)
        for pipe in theirs:
            os.close(pipe)

    def processes(self) -> list[psutil.Process]:
        return self._server.programs()

    def interrupt(self) -> None:
        self._tell(b"i")

    def kill(self, is_urgent: bool = False) -> None:
        self._tell(b"k")
        if is_urgent:  # The program may have stopped its server.
            self._server.kill()

    def wait(self) -> int:
        if self._status is None:
            try:
                answer = json.loads(self._server.answers.readline())
            except (OSError, ValueError):  # The server was killed. The next run starts another.
                answer = KILLED
                self._server.close()
            with self._lock:
                self._status = answer if isinstance(answer, int) else KILLED
            if isinstance(answer, str):
                raise ComputerFault(teacher_messages.CANNOT_START(cause=answer))
        return self._status

    def _tell(self, word: bytes) -> None:
        with self._lock, suppress(OSError):
            if self._status is None:
                self._server.socket.send(word)


class _Spawner(Launcher):
    def __init__(self, python: Python) -> None:
        self._python = python

    def start(self, submission: Submission) -> Child:
        return _Spawned(self._python, submission)

    def close(self) -> None:
        """Nothing is kept between runs."""


class _Spawned(Child):
    def __init__(self, python: Python, submission: Submission) -> None:
        self._temporary = TemporaryDirectory(ignore_cleanup_errors=True)
        try:
            self._process = _spawn(python, submission, Path(self._temporary.name))
        except OSError as error:
            self._temporary.cleanup()
            raise ComputerFault(teacher_messages.CANNOT_START(cause=str(error))) from None
        self._seen: set[psutil.Process] = {self._process}
        self.stdin = cast(IO[bytes], self._process.stdin)
        self.stdout = cast(IO[bytes], self._process.stdout)
        self.stderr = cast(IO[bytes], self._process.stderr)
        if not submission.command:
            self._wait_until_ready()

    def _wait_until_ready(self) -> None:
        if not self.stdout.readline():
            cause = self._process.communicate()[1].decode(errors="replace").strip()
            self.wait()
            raise ComputerFault(teacher_messages.CANNOT_START(cause=cause))
        with suppress(psutil.Error):
            self.starting_seconds = sum(sum(x.cpu_times()[:2]) for x in self.processes())

    def processes(self) -> list[psutil.Process]:
        # One whose parent has ended can no longer be found, and may still hold the pipes.
        self._seen.update(_descendants(self._process))
        return [each for each in [*self._seen] if each.is_running()]

    def interrupt(self) -> None:
        self.kill()

    def kill(self, is_urgent: bool = False) -> None:
        kill_all(self.processes())

    def wait(self) -> int:
        status = (self._process.wait() or 0) % (1 << 32)  # psutil makes a large one negative.
        self._temporary.cleanup()
        return 128 + _WINDOWS_CRASHES[status] if status in _WINDOWS_CRASHES else status


def _spawn(python: Python, submission: Submission, empty: Path) -> psutil.Popen:
    home = submission.path.parent if submission.path else submission.folder
    if submission.path:
        folder: Path | None = _copy_if_small(submission.path.parent, empty)
    else:
        folder = home if submission.command else empty
    pipe = subprocess.PIPE
    start = partial(psutil.Popen, stdin=pipe, stdout=pipe, stderr=pipe, cwd=folder)
    start = partial(start, env=python.environment, creationflags=NO_CTRL_C)
    if not submission.command:
        return start(python.command("child", when_ready="print(flush=True)"))
    name, *arguments = with_heap_limit(submission.command, submission.megabytes)
    try:
        return start([find_program(name, home) or Path(home or "", name).absolute(), *arguments])
    except OSError as error:
        cause = f"{name}: {error.strerror}"
        if not name.startswith("."):
            raise OSError(cause) from None
        # It is a file of the student's, so this is a run that fails, as under the fork server.
        return start([*python.words, "-c", _FAIL, cause])


def find_program(name: str, folder: Path | None = None) -> str | None:
    """As a shell in `folder` would. Windows looks from our own folder, and `which` there adds
    no `.exe` to a path."""
    candidates = [name]
    if os.path.dirname(name):
        endings = [*os.environ.get("PATHEXT", "").split(os.pathsep), ""]
        candidates = [os.path.join(folder or "", name + ending) for ending in endings]
    return next(map(os.path.abspath, filter(None, map(shutil.which, candidates))), None)


def _copy_if_small(folder: Path, empty: Path) -> Path:
    """Where a program runs. Links need a privilege on Windows, so it gets a copy of its files.

    A folder that cannot be copied quickly, such as Downloads, is used as it is.
    """
    with suppress(OSError):
        paths = [*islice(folder.rglob("*"), _MAX_COPIED + 1)]
        if len(paths) <= _MAX_COPIED and sum(x.stat().st_size for x in paths) <= _MAX_BYTES:
            for path in paths:
                copy = empty / path.relative_to(folder)
                if path.is_dir():
                    copy.mkdir()
                else:
                    shutil.copyfile(path, copy)
            return empty
    return folder


def _descendants(process: psutil.Process | None) -> list[psutil.Process]:
    with suppress(psutil.Error):
        return process.children(recursive=True) if process else []
    return []


def kill_all(processes: Iterable[psutil.Process]) -> None:
    for process in processes:
        with suppress(psutil.Error):
            process.kill()
