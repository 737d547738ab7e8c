"""Launchers that use this computer's Python: by a fork server or, on Windows, afresh each time."""

import json
import os
import socket
import subprocess
import threading
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, NamedTuple, cast

import psutil

from mazework.judge import messages
from mazework.judge.process.launcher import Child, ComputerFault, Launcher, Submission

ENGINE = Path(__file__).resolve().parents[3]
# Mazework's folder goes first to find that very copy, and then last, to hide nothing else.
_START = (
    "import sys; sys.path.insert(0, sys.argv.pop()); import mazework; "
    "sys.path.append(sys.path.pop(0)); from mazework.student.process.{} import main; main()"
)
_KILLED = 128 + 9


class Python(NamedTuple):
    words: Sequence[str]  # The command that starts it.
    library: Path = ENGINE  # Where it finds `mazework`.
    environment: Mapping[str, str] | None = None
    user: int | None = None  # Whom programs run as.
    limits_processes: bool = False  # That limit counts all of a user's, so it needs one set aside.

    def launcher(self) -> Launcher:
        return _ForkServer(self) if os.name == "posix" else _Spawner(self)

    def command(self, module: str) -> list[str]:
        start = _START.format(module)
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
                raise ComputerFault(messages.CANNOT_START(cause=cause))
        self._own = self._process.children(recursive=True)

    def programs(self) -> list[psutil.Process]:
        return [each for each in _descendants(self._process) if each not in self._own]

    def kill(self) -> None:
        if self._process:
            _kill([*_descendants(self._process), self._process])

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
                answer = _KILLED
                self._server.close()
            with self._lock:
                self._status = answer if isinstance(answer, int) else _KILLED
            if isinstance(answer, str):
                raise ComputerFault(messages.CANNOT_START(cause=answer))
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
        folder = submission.path.parent if submission.path else submission.folder
        self._process = psutil.Popen(
            submission.command or python.command("child"),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            cwd=folder if submission.command else self._temporary.name,
            env=python.environment,
        )
        self.stdin = cast(IO[bytes], self._process.stdin)
        self.stdout = cast(IO[bytes], self._process.stdout)
        self.stderr = cast(IO[bytes], self._process.stderr)

    def processes(self) -> list[psutil.Process]:
        return [self._process, *_descendants(self._process)]

    def interrupt(self) -> None:
        self.kill()

    def kill(self, is_urgent: bool = False) -> None:
        _kill(self.processes())

    def wait(self) -> int:
        status = self._process.wait()
        self._temporary.cleanup()
        return status or 0


def _descendants(process: psutil.Process | None) -> list[psutil.Process]:
    with suppress(psutil.Error):
        return process.children(recursive=True) if process else []
    return []


def _kill(processes: Iterable[psutil.Process]) -> None:
    for process in processes:
        with suppress(psutil.Error):
            process.kill()
