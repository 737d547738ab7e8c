"""What a slow command needs: to show that it is at work, and to clean up when it is told to end."""

import json
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, redirect_stdout
from typing import Any, TypeVar

_QUIET_SECONDS = 1
T = TypeVar("T")


def with_progress(items: Iterable[T], label: str, total: int) -> Iterable[T]:
    if not sys.stderr.isatty():
        return items
    from rich.console import Console
    from rich.progress import track

    return track(items, label, total, console=Console(stderr=True), transient=True)


@contextmanager
def printing_json(is_wanted: bool) -> Iterator[Callable[[object], None]]:
    """Gives the way to print it. All else, such as a teacher's own print(), goes to stderr."""
    out = sys.stdout
    with ExitStack() as stack:
        if is_wanted:
            stack.enter_context(redirect_stdout(sys.stderr))
        yield lambda value: print(json.dumps(value), file=out, flush=True)


@contextmanager
def spinner_if_slow(is_wanted: bool) -> Iterator[None]:
    def show() -> None:
        # Rich is slow to load, and most commands are over before it is needed.
        from rich.console import Console
        from rich.progress import Progress, SpinnerColumn, TimeElapsedColumn

        progress = Progress(
            SpinnerColumn(),
            "Working",
            TimeElapsedColumn(),
            console=Console(stderr=True, soft_wrap=True),
            transient=True,
            redirect_stdout=sys.stdout.isatty(),  # Output for a file or a pipe must still go there.
        )
        stack.enter_context(progress).add_task("", total=None)

    with ExitStack() as stack:
        timer = threading.Timer(_QUIET_SECONDS, show)
        if is_wanted and sys.stderr.isatty():
            timer.start()
        try:
            yield
        finally:
            timer.cancel()
            if timer.is_alive():
                timer.join()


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
