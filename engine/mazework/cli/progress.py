"""Shows, in a terminal, that a slow command is still at work."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from threading import Timer

_QUIET_SECONDS = 1


@contextmanager
def spinner_if_slow(is_wanted: bool) -> Iterator[None]:
    def show() -> None:
        # Rich is slow to load, and most commands are over before it is needed.
        from rich.console import Console
        from rich.progress import Progress, SpinnerColumn, TimeElapsedColumn

        progress = Progress(
            *(SpinnerColumn(), "Working", TimeElapsedColumn()),
            console=Console(stderr=True, soft_wrap=True),
            transient=True,
            redirect_stdout=sys.stdout.isatty(),  # Output for a file or a pipe must still go there.
        )
        stack.enter_context(progress).add_task("", total=None)

    with ExitStack() as stack:
        timer = Timer(_QUIET_SECONDS, show)
        if is_wanted and sys.stderr.isatty():
            timer.start()
        try:
            yield
        finally:
            timer.cancel()
            if timer.is_alive():
                timer.join()
