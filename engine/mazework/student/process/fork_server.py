"""Starts each run under its limits and, when it ends or is told to, kills all that it started.

Forking a Python that is ready takes a small part of the time that starting one does.

Standard input is a socket to the judge. A request is JSON, with the run's three pipes attached.
While the run lasts, `i` interrupts it and `k` kills it. The answer is a line of JSON: its
exit status or, if the computer could not start it, the cause as a string.
"""

import ctypes
import json
import os
import resource
import select
import signal
import site
import socket
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from shutil import rmtree
from tempfile import mkdtemp
from typing import NoReturn, TypedDict

from mazework.student.process import child, with_heap_limit

_SET_CHILD_SUBREAPER = 36
_FAULTS = 3  # A descriptor.
_LARGEST_FILE = 16 << 20
_MAX_PROCESSES = 128
_PASSED_ON = (signal.SIGINT, signal.SIGHUP, signal.SIGTERM)


class Request(TypedDict):
    command: list[str]  # Empty for our own Python harness.
    files: str | None  # It runs in a new folder, with links to the files in this one.
    folder: str | None  # Where a command that has no `files` runs.
    megabytes: int
    user: int | None
    limits_processes: bool


def main() -> None:
    child.preload()
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    site.setquit()  # With no site-packages, exit() would be missing too.
    for number in _PASSED_ON:
        signal.signal(number, signal.SIG_IGN)  # We go when the judge does, having cleaned up.
    woken, wake = socket.socketpair()
    wake.setblocking(False)
    signal.set_wakeup_fd(wake.fileno(), warn_on_full_buffer=False)
    signal.signal(signal.SIGCHLD, lambda *_: None)
    judge = socket.socket(fileno=0)
    with suppress(ConnectionError):
        judge.sendall(b"ready\n")
        while (received := socket.recv_fds(judge, 1 << 17, 3))[0]:
            if pipes := received[1]:  # Otherwise it is a late word to a run that has ended.
                answer: int | str
                try:
                    answer = _run(json.loads(received[0].lstrip(b"ik")), pipes, judge, woken)
                except OSError as error:
                    answer = str(error)
                judge.sendall(json.dumps(answer).encode() + b"\n")


def _run(request: Request, pipes: list[int], judge: socket.socket, woken: socket.socket) -> int:
    """Raises OSError if the computer could not start the program."""
    with ExitStack() as run:
        with ExitStack() as starting:
            for pipe in pipes:
                starting.callback(os.close, pipe)
            folder = run.enter_context(_working_folder(request))
            reading, writing = os.pipe()
            faults = run.enter_context(os.fdopen(reading))
            starting.callback(os.close, writing)
            pid = os.fork()
            if pid == 0:
                _become_program(request, [*pipes, writing], folder)
        try:
            if fault := faults.read():
                raise OSError(fault)
            while not (ended := os.waitpid(pid, os.WNOHANG))[0]:
                for ready in select.select([judge, woken], [], [])[0]:
                    word = ready.recv(1)
                    if ready is judge:
                        os.kill(pid, signal.SIGINT if word == b"i" else signal.SIGKILL)
        finally:
            _kill_descendants(pid)
    status = os.waitstatus_to_exitcode(ended[1])
    return 128 - status if status < 0 else status  # A signal is reported as a shell does it.


@contextmanager
def _working_folder(request: Request) -> Iterator[str | None]:
    if request["command"] and not request["files"]:
        yield request["folder"]
        return
    folder = mkdtemp()
    try:
        if request["files"]:
            for each in Path(request["files"]).iterdir():
                Path(folder, each.name).symlink_to(each)
        if request["user"] is not None:
            os.chown(folder, request["user"], -1)
        yield folder
    finally:
        rmtree(folder, ignore_errors=True)


def _become_program(request: Request, pipes: list[int], folder: str | None) -> NoReturn:
    """The fourth pipe is for a fault in starting. It is closed before the program's code runs."""
    command = request["command"]
    try:
        for target, pipe in enumerate(pipes):
            os.dup2(pipe, target, inheritable=target != _FAULTS)
        os.closerange(_FAULTS + 1, 256)
        os.setsid()
        signal.set_wakeup_fd(-1)
        for number in (*_PASSED_ON, signal.SIGCHLD):
            signal.signal(number, signal.SIG_DFL)
        _apply_limits(request)
        if folder:
            os.chdir(folder)
        if command:
            _execute(command, request["megabytes"])
    except OSError as error:
        os.write(_FAULTS, str(error).encode())
    else:
        os.close(_FAULTS)
        if not command:
            child.main()
    finally:
        os._exit(127)


def _execute(command: list[str], megabytes: int) -> None:
    """Returns only if the command is a file of the student's, and cannot be run."""
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    try:
        os.execvp(command[0], with_heap_limit(command, megabytes))
    except OSError as error:
        if not command[0].startswith("."):
            raise OSError(f"{command[0]}: {error.strerror}") from None
        print(f"{command[0]}: {error.strerror}", file=sys.stderr)


def _apply_limits(request: Request) -> None:
    limits = {resource.RLIMIT_CORE: 0, resource.RLIMIT_FSIZE: _LARGEST_FILE}
    # Java and others reserve far more than they use, so a command is left to the judge's watchdog.
    if not request["command"]:
        limits[resource.RLIMIT_DATA] = request["megabytes"] << 20
    if request["limits_processes"]:
        limits[resource.RLIMIT_NPROC] = _MAX_PROCESSES
    for limit, most in limits.items():
        with suppress(ValueError, OSError):  # It is lower already, or this system lacks it.
            resource.setrlimit(limit, (most, most))
    if (user := request["user"]) is not None:
        os.setgroups([])
        os.setgid(user)
        os.setuid(user)


def _kill_descendants(group: int) -> None:
    with suppress(OSError):
        os.killpg(group, signal.SIGKILL)
    # As a subreaper we adopt every orphan, so this also finds processes that left the group.
    with suppress(ChildProcessError):
        while True:
            os.waitpid(-1, os.WNOHANG)
            children = _children()
            for each in children:
                with suppress(OSError):
                    os.kill(each, signal.SIGKILL)
            for each in children or [-1]:
                os.waitpid(each, 0)


def _children() -> list[int]:
    found = []
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError, IndexError):
            if int(stat.read_bytes().rpartition(b")")[2].split()[1]) == os.getpid():
                found.append(int(stat.parent.name))
    return found
