"""Lets a command clean up when it is told to end."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any


@contextmanager
def exiting_on_signals() -> Iterator[None]:
    """By default these signals kill at once, which would leave programs and folders behind."""
    numbers = [getattr(signal, name) for name in ("SIGHUP", "SIGTERM") if hasattr(signal, name)]
    numbers = [number for number in numbers if signal.getsignal(number) == signal.SIG_DFL]
    if threading.current_thread() is not threading.main_thread():
        numbers = []

    def set_all(handler: Any) -> None:
        for number in numbers:
            signal.signal(number, handler)

    def leave(number: int, frame: object) -> None:
        set_all(signal.SIG_IGN)  # A second signal must not cut the cleaning up short.
        sys.exit(128 + number)

    set_all(leave)
    try:
        yield
    finally:
        set_all(signal.SIG_DFL)
