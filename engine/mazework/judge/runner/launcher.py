"""Starts runs of one student's programs: from a fork server or, on Windows, each from nothing."""

import json
import os
import socket
import subprocess
import sys
import threading
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, NamedTuple, Self, cast

import psutil

from mazework.judge.runner.submission import Submission

_ENGINE = Path(__file__).resolve().parents[3]
# Mazework's folder goes first to find that very copy, and then last, to hide nothing else.
_START = (
    "import sys; sys.path.insert(0, sys.argv.pop()); import mazework; "
    "sys.path.append(sys.path.pop(0)); from mazework.student.process.{} import main; main()"
)
_KILLED = 128 + 9


class Confinement(NamedTuple):
    """How a marked program is kept from the teacher's files, and from Mazework's own answers."""

    library: Path  # Holds the only `mazework` that it can import.
    environment: Mapping[str, str]
    wrapper: Sequence[str] = ()  # A command that goes before Python's.
    user: int | None = None


class Running(ABC):
    stdin: IO[bytes]
    stdout: IO[bytes]
    stderr: IO[bytes]

    @abstractmethod
    def processes(self) -> list[psutil.Process]:
        """The program, and all that it has started."""

    @abstractmethod
    def interrupt(self) -> None: ...

    @abstractmethod
    def kill(self) -> None: ...

    def kill_harder(self) -> None:
        """For when `kill` has had no effect: the program may have stopped its server."""
        self.kill()

    @abstractmethod
    def wait(self) -> int: ...


class Launcher:
    def __init__(
        self, python: str = sys.executable, confinement: Confinement | None = None
    ) -> None:
        self._python, self._confinement = python, confinement
        self._server: _Server | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._server:
            self._server.close()

    @property
    def is_fresh(self) -> bool:
        """Whether the next run begins a new sandbox, without what earlier runs left in it."""
        return not self._server or self._server.is_dead

    def start(self, submission: Submission) -> Running:
        confinement = self._confinement
        environment = confinement and confinement.environment
        if os.name != "posix":
            return _Direct(submission, self._arguments("child"), environment)
        if not self._server or self._server.is_dead:  # A program may have killed it.
            self.__exit__()
            self._server = _Server(self._arguments("fork_server"), environment)
        user = confinement and confinement.user
        folder = (
            submission.folder if submission.command else submission.path and submission.path.parent
        )
        request = {
            "command": [*submission.command],
            "folder": folder and str(folder),
            "megabytes": submission.megabytes,
            "user": user,
            "limits_processes": bool(confinement and (user or confinement.wrapper)),
        }
        return _Forked(self._server, json.dumps(request).encode())

    def _arguments(self, module: str) -> list[str]:
        confinement = self._confinement
        isolating = ["-S", "-s", "-P"] if confinement else ["-I"]
        python = [self._python, *isolating, "-B", "-u", "-X", "utf8", "-c", _START.format(module)]
        if confinement:
            return [*confinement.wrapper, *python, str(confinement.library)]
        return [*python, str(_ENGINE)]


class _Server:
    def __init__(self, arguments: Sequence[str], environment: Mapping[str, str] | None) -> None:
        self.socket, theirs = socket.socketpair()
        with theirs:
            self._process = subprocess.Popen(
                arguments,
                stdin=theirs.fileno(),
                stdout=subprocess.DEVNULL,
                stderr=subprocess.PIPE,
                env=environment,
            )
        self.answers = self.socket.makefile("rb")
        self.is_dead = False
        with cast(IO[bytes], self._process.stderr) as errors:
            if not self.answers.readline():
                cause = errors.read().decode(errors="replace").strip()
                self.close()
                raise OSError(0, f"Python could not be started to run programs: {cause}")
        self._root = psutil.Process(self._process.pid)
        self._own = {each.pid for each in self._root.children(recursive=True)}

    def programs(self) -> list[psutil.Process]:
        with suppress(psutil.Error):
            return [each for each in self._root.children(True) if each.pid not in self._own]
        return []

    def kill(self) -> None:
        self.is_dead = True
        with suppress(psutil.Error):
            for process in (*self._root.children(recursive=True), self._root):
                with suppress(psutil.Error):
                    process.kill()

    def close(self) -> None:
        self.answers.close()
        self.socket.close()
        try:
            self._process.wait(5)
        except subprocess.TimeoutExpired:
            self.kill()
            self._process.wait()


class _Forked(Running):
    def __init__(self, server: _Server, request: bytes) -> None:
        self._server, self._lock = server, threading.Lock()
        self._status: int | None = None
        (theirs_in, ours_in), (ours_out, theirs_out), (ours_error, theirs_error) = (
            os.pipe() for _ in range(3)
        )
        self.stdin, self.stdout, self.stderr = (
            os.fdopen(ours_in, "wb"),
            os.fdopen(ours_out, "rb"),
            os.fdopen(ours_error, "rb"),
        )
        theirs = [theirs_in, theirs_out, theirs_error]
        with suppress(OSError):  # If the server has died, the run ends at once.
            socket.send_fds(server.socket, [request], theirs)
        for pipe in theirs:
            os.close(pipe)

    def processes(self) -> list[psutil.Process]:
        return self._server.programs()

    def interrupt(self) -> None:
        self._tell(b"i")

    def kill(self) -> None:
        self._tell(b"k")

    def kill_harder(self) -> None:
        self._server.kill()

    def wait(self) -> int:
        if self._status is None:
            answer = b""
            with suppress(OSError):
                answer = self._server.answers.readline()
            with self._lock:
                self._server.is_dead |= not answer.strip().isdigit()
                self._status = _KILLED if self._server.is_dead else int(answer)
        return self._status

    def _tell(self, word: bytes) -> None:
        with self._lock, suppress(OSError):
            if self._status is None:
                self._server.socket.send(word)


class _Direct(Running):
    def __init__(
        self, submission: Submission, python: Sequence[str], environment: Mapping[str, str] | None
    ) -> None:
        self._temporary = TemporaryDirectory(ignore_cleanup_errors=True)
        folder = submission.folder if submission.command else self._temporary.name
        pipe = subprocess.PIPE
        self._child = subprocess.Popen(
            submission.command or python,
            stdin=pipe,
            stdout=pipe,
            stderr=pipe,
            cwd=folder,
            env=environment,
        )
        streams = self._child.stdin, self._child.stdout, self._child.stderr
        self.stdin, self.stdout, self.stderr = (cast(IO[bytes], each) for each in streams)

    def processes(self) -> list[psutil.Process]:
        with suppress(psutil.Error):
            process = psutil.Process(self._child.pid)
            return [process, *process.children(recursive=True)]
        return []

    def interrupt(self) -> None:
        self.kill()

    def kill(self) -> None:
        for process in self.processes():
            with suppress(psutil.Error):
                process.kill()

    def wait(self) -> int:
        status = self._child.wait()
        self._temporary.cleanup()
        return status
