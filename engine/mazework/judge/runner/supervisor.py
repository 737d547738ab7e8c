"""Runs a command under limits and, when it ends or is told to, kills all that it started.

A script of its own, run as: supervisor.py MEGABYTES USER COMMAND...
SIGUSR1 interrupts the command, and SIGTERM, SIGINT or SIGHUP kills it.
"""

import ctypes
import os
import pwd
import resource
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

_SET_PARENT_DEATH_SIGNAL, _SET_CHILD_SUBREAPER = 1, 36
_LARGEST_FILE = 16 << 20
_MOST_PROCESSES = 256


def _children() -> list[int]:
    found = []
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError, IndexError):
            if int(stat.read_bytes().rpartition(b")")[2].split()[1]) == os.getpid():
                found.append(int(stat.parent.name))
    return found


def _kill_descendants(group: int) -> None:
    with suppress(OSError):
        os.killpg(group, signal.SIGKILL)
    # As a subreaper we adopt every orphan, so this also finds processes that left the group.
    while children := _children():
        for child in children:
            with suppress(OSError):
                os.kill(child, signal.SIGKILL)
                os.waitpid(child, 0)


def main(megabytes: str, user: str, *command: str) -> int:
    if sys.platform == "linux":
        prctl = ctypes.CDLL(None).prctl
        prctl(_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
        prctl(_SET_PARENT_DEATH_SIGNAL, signal.SIGTERM, 0, 0, 0)

    def apply_limits() -> None:
        limits = {resource.RLIMIT_DATA: int(megabytes) << 20, resource.RLIMIT_CORE: 0}
        limits[resource.RLIMIT_FSIZE] = _LARGEST_FILE
        if user:  # This limit counts all of a user's processes, so it needs a user set aside.
            limits[resource.RLIMIT_NPROC] = _MOST_PROCESSES
        for limit, most in limits.items():
            with suppress(ValueError, OSError):  # It is lower already, or this system lacks it.
                resource.setrlimit(limit, (most, most))
        if user:
            account = pwd.getpwnam(user)
            os.setgroups([])
            os.setgid(account.pw_gid)
            os.setuid(account.pw_uid)
        signal.pthread_sigmask(signal.SIG_SETMASK, [])

    forwarded = {signal.SIGUSR1: signal.SIGINT}
    forwarded |= dict.fromkeys([signal.SIGTERM, signal.SIGINT], signal.SIGKILL)
    if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # As it is under nohup.
        forwarded[signal.SIGHUP] = signal.SIGKILL
    signal.pthread_sigmask(signal.SIG_BLOCK, forwarded)
    try:
        child = subprocess.Popen(command, preexec_fn=apply_limits, start_new_session=True)
    except OSError as error:
        print(f"{command[0]}: {error.strerror}", file=sys.stderr)
        return 127
    for number in forwarded:
        signal.signal(number, lambda got, _: child.send_signal(forwarded[signal.Signals(got)]))
    signal.pthread_sigmask(signal.SIG_SETMASK, [])
    status = child.wait()
    signal.pthread_sigmask(signal.SIG_BLOCK, forwarded)
    _kill_descendants(child.pid)
    return 128 - status if status < 0 else status


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
