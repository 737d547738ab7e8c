"""Starts each run under its limits and, when it ends or is told to, kills all that it started.

Forking a Python that is ready takes a small part of the time that starting one does.

Standard input is a socket to the judge. A request is JSON, with the run's three pipes attached.
While the run lasts, `i` interrupts it and `k` kills it. The answer is its exit status.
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
from contextlib import contextmanager, suppress
from pathlib import Path
from shutil import rmtree
from tempfile import mkdtemp
from typing import NoReturn, TypedDict

from mazework.student import (  # noqa: F401 (Loaded before a fork.)
    cat,
    heuristic,
    path,
    search,
    ship,
    timed_path,
)
from mazework.student.process import child

_SET_CHILD_SUBREAPER = 36
_LARGEST_FILE = 16 << 20
_MOST_PROCESSES = 128
_PASSED_ON = (signal.SIGINT, signal.SIGHUP, signal.SIGTERM)


class Request(TypedDict):
    command: list[str]  # Empty for our own Python harness.
    folder: str | None  # A command runs there. Python gets one of its own, with links to its files.
    megabytes: int
    user: int | None
    limits_processes: bool  # That limit counts all of a user's, so it needs a user set aside.


def main() -> None:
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
                status = _run(json.loads(received[0].lstrip(b"ik")), pipes, judge, woken)
                judge.sendall(b"%d\n" % status)


def _run(request: Request, pipes: list[int], judge: socket.socket, woken: socket.socket) -> int:
    with _working_folder(request) as folder:
        pid = os.fork()
        if pid == 0:
            _become_program(request, pipes, folder)
        for pipe in pipes:
            os.close(pipe)
        try:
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
    if request["command"]:
        yield request["folder"]
        return
    folder = mkdtemp()
    try:
        with suppress(OSError):
            for each in Path(request["folder"]).iterdir() if request["folder"] else ():
                Path(folder, each.name).symlink_to(each)
        if request["user"] is not None:
            os.chown(folder, request["user"], -1)
        yield folder
    finally:
        rmtree(folder, ignore_errors=True)


def _become_program(request: Request, pipes: list[int], folder: str | None) -> NoReturn:
    try:
        os.setsid()
        signal.set_wakeup_fd(-1)
        for number in (*_PASSED_ON, signal.SIGCHLD):
            signal.signal(number, signal.SIG_DFL)
        for target, pipe in enumerate(pipes):
            os.dup2(pipe, target)
        os.closerange(3, 256)
        _apply_limits(request)
        if folder:
            os.chdir(folder)
        if request["command"]:
            signal.signal(signal.SIGPIPE, signal.SIG_DFL)
            os.execvp(request["command"][0], request["command"])
        child.main()
    except OSError as error:
        print(f"{''.join(request['command'][:1])}: {error.strerror}", file=sys.stderr)
    finally:
        os._exit(127)


def _apply_limits(request: Request) -> None:
    limits = {resource.RLIMIT_DATA: request["megabytes"] << 20, resource.RLIMIT_CORE: 0}
    limits[resource.RLIMIT_FSIZE] = _LARGEST_FILE
    if request["limits_processes"]:
        limits[resource.RLIMIT_NPROC] = _MOST_PROCESSES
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
