"""On any system: the page's own Python, in WebAssembly, under a Deno that has no permissions.

A submission has one Deno, which runs web/runtime/marking.ts, and each run starts from a snapshot.
The line protocol goes over Deno's standard input and output. A line that begins with a zero byte
is not the program's. Going in, it is a run to start, as JSON, or is empty to end the input. Coming
out, it is JSON too: first Deno's processor time so far, then any text that the program printed,
and last its exit status.
"""

import io
import json
import os
import shutil
import subprocess
import threading
from base64 import b64encode
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, cast
from zipfile import ZipFile, ZipInfo

import psutil

from mazework.judge import teacher_messages
from mazework.judge.isolations.isolation import Isolation, bundled_folder
from mazework.judge.process.launcher import Child, ComputerFault, Launcher, Submission
from mazework.judge.process.python import KILLED, kill_all

_PAGE = bundled_folder("page", "web/dist")
# This Python is about half as fast, so a second of it counts as half a second.
SLOWNESS = 2
_OWN_MEGABYTES = 400  # Allowed for Deno itself. One that has grown past this is not used again.
_DENO_FLAGS = (
    "--no-prompt",
    "--no-config",
    "--no-lock",
    "--no-remote",
    "--no-npm",
    "--allow-read=.",
)
# A stack of 100 MB, for deep recursion. Optimising costs a second, so it waits for a long run.
_V8_FLAGS = (
    "--stack-size=100000,--wasm-stack-switching-stack-size=100000,--wasm-tiering-budget=2000000000"
)
_SECONDS_TO_START, _SECONDS_TO_END, _SECONDS_LATE = 120, 1, 0.15
_IMPORTS = "import gc, heapq, mazework.student.process.child as c; c.preload(); gc.freeze()"


class Wasm(Isolation):
    name = "wasm"
    runs_commands = False

    def __init__(self, library: Path, private: Sequence[Path], tools: Sequence[str]) -> None:
        super().__init__(library, private, tools)
        self._runtime = library.with_name("runtime")
        try:
            from deno import find_deno_bin

            self._deno = find_deno_bin()
            self._write_runtime()
        except (ImportError, FileNotFoundError):
            raise self._fault("this copy of Mazework lacks Deno, or the page") from None
        (self._runtime / "snapshot.bin").write_bytes(self._output_of(_IMPORTS))

    def _write_runtime(self) -> None:
        """The page's Python, with the library in place of the engine and its answers."""
        folder, library = self._runtime, self.library
        folder.mkdir()
        shutil.copy(_PAGE / "marking.js", folder)
        (folder / "pyodide.js").write_bytes(self._decompress("script"))
        (folder / "python.wasm").write_bytes(self._decompress("wasm"))
        whole = io.BytesIO(self._decompress("python", "tools", "library"))
        with ZipFile(whole) as source, ZipFile(folder / "library.zip", "w") as out:
            for name in source.namelist():
                if not name.startswith(("mazework/", "charset_normalizer/")):
                    out.writestr(ZipInfo(name), source.read(name))
            for path in library.rglob("*.py"):
                out.writestr(ZipInfo(path.relative_to(library).as_posix()), path.read_bytes())

    def _decompress(self, *names: str) -> bytes:
        """Those of the page's big files, end to end. Python reads Zstandard only from 3.14."""
        # A file's later pieces have a number before its name.
        pieces = (
            path
            for name in names
            for pattern in (f"{name}-*.bin", f"*.{name}-*.bin")
            for path in sorted((_PAGE / "assets").glob(pattern))
        )
        compressed = self._runtime / "compressed.bin"
        compressed.write_bytes(b"".join(path.read_bytes() for path in pieces))
        return self._output_of("decompress", compressed.name)

    def _output_of(self, *arguments: str) -> bytes:
        with self.start(self._runtime / "cache", *arguments) as process:
            output, errors = process.communicate()
        if process.returncode:
            raise self._fault(errors.decode(errors="replace").strip()[-300:])
        return cast(bytes, output)

    def _fault(self, cause: str) -> ComputerFault:
        return ComputerFault(teacher_messages.ISOLATION_FAILS(name=self.name, cause=cause))

    def launcher(self, folder: Path, is_writable: bool = False) -> Launcher:
        return _Deno(self, folder)

    def start(self, cache: Path, *arguments: str) -> psutil.Popen:
        """Deno keeps `localStorage` in `cache` without asking, so no two students may share one."""
        settings = {"DENO_DIR": str(cache), "DENO_NO_UPDATE_CHECK": "1", "NO_COLOR": "1"}
        return psutil.Popen(
            [self._deno, "run", *_DENO_FLAGS, f"--v8-flags={_V8_FLAGS}", "marking.js", *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            cwd=self._runtime,
            env=self.environment | settings,
            start_new_session=True,
        )


class _Deno(Launcher):
    def __init__(self, isolation: Wasm, folder: Path) -> None:
        self._isolation = isolation
        self._cache = TemporaryDirectory(dir=isolation.library.parent, ignore_cleanup_errors=True)
        self._process: psutil.Popen | None = None
        self._files = [
            (path.relative_to(folder).as_posix(), b64encode(path.read_bytes()).decode())
            for path in sorted(folder.rglob("*"))
            if path.is_file()
        ]

    def start(self, submission: Submission) -> Child:
        request = {
            "main": submission.path.name if submission.path else "solver.py",
            "files": self._files,
            "seconds": (submission.seconds + _SECONDS_LATE) * SLOWNESS,
            "megabytes": submission.megabytes,
        }
        line, cause = b"\0%s\n" % json.dumps(request).encode(), ""
        for _ in range(2):  # An earlier run may have left this Deno unfit.
            process = self._process = self._process or self._isolation.start(Path(self._cache.name))
            run = _Run(process)
            if run.begin(line):
                return run
            cause = self._end_process()
        raise ComputerFault(teacher_messages.CANNOT_START(cause=cause))

    def _end_process(self) -> str:
        process, self._process = self._process, None
        if not process:
            return ""
        kill_all([process])
        errors = cast(bytes, process.communicate()[1])
        return errors.decode(errors="replace").strip()[-300:]

    def close(self) -> None:
        self._end_process()
        self._cache.cleanup()


class _Run(Child):
    def __init__(self, process: psutil.Popen) -> None:
        self._process = process
        self._status: int | None = None
        self._killer = threading.Timer(_SECONDS_TO_END, kill_all, [[process]])
        self._is_ending = threading.Lock()
        self._input, self._output = cast(IO[bytes], process.stdin), cast(IO[bytes], process.stdout)
        self.stdin = self.stdout = cast(IO[bytes], self)

    def begin(self, request: bytes) -> bool:
        """Whether the program's Python has started."""
        stuck = threading.Timer(_SECONDS_TO_START, kill_all, [[self._process]])
        stuck.start()
        try:
            self.write(request)
            self.flush()
            self.starting_seconds = float(self._output.readline(100)[1:])
        except (OSError, ValueError):
            return False
        finally:
            stuck.cancel()
        reading, writing = os.pipe()
        self.stderr, self._printed = os.fdopen(reading, "rb"), os.fdopen(writing, "wb", 0)
        return True

    def write(self, data: bytes) -> None:
        self._input.write(data)

    def flush(self) -> None:
        self._input.flush()

    def readline(self, most: int = 1 << 24) -> bytes:
        while self._status is None:
            line = self._output.readline(most)
            if line and not line.startswith(b"\0"):
                return line
            news: object = KILLED
            with suppress(ValueError, RecursionError):
                news = json.loads(line[1:])
            if isinstance(news, str):
                self._printed.write(news.encode(errors="replace"))
            else:
                self._status = news if isinstance(news, int) else KILLED
        return b""

    def close(self) -> None:
        """The pipes stay open for the next run."""

    def processes(self) -> list[psutil.Process]:
        return [self._process]

    def own_share(self, seconds: float, megabytes: float) -> tuple[float, float]:
        return (seconds - self.starting_seconds) / SLOWNESS, megabytes - _OWN_MEGABYTES

    def interrupt(self) -> None:
        """It interrupts itself, by its own clock."""

    def kill(self, is_urgent: bool = False) -> None:
        """Most programs end once their input does, and then Deno need not start again."""
        if self._status is None and self._is_ending.acquire(blocking=False):
            self._killer.start()

    def wait(self) -> int:
        with suppress(OSError):
            self.write(b"\0\n")
            self.flush()
        while self.readline():
            pass
        self._killer.cancel()
        self._printed.close()
        with suppress(psutil.Error):
            if self._status == KILLED or self._process.memory_info().rss >> 20 > _OWN_MEGABYTES:
                self._process.kill()
        return self._status or 0
