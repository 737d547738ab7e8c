"""A submission's files on disk, built if they need it, and ready to run in isolation."""

import errno
import os
import shutil
import subprocess
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event

from mazework.common.errors import InputError
from mazework.common.message import Message
from mazework.grading import messages
from mazework.grading.assignment import Assignment, Files, Part
from mazework.grading.marking import messages as marking_messages
from mazework.grading.marking.grades import MAX_SAVED_OUTPUT
from mazework.judge.isolations import isolated
from mazework.judge.isolations.isolation import Isolation, open_to_all
from mazework.judge.process.launcher import ComputerFault, Launcher, Submission
from mazework.judge.process.runner import ChildRunner

_BUILD_SECONDS, _BUILD_MEGABYTES = 60, 2048
_MIN_FREE_BYTES = 16 << 20  # The largest file that a program may write.
# A student's name for a file can cause these. It cannot be one of the names that we ask for.
_BAD_NAME = {errno.ENAMETOOLONG, errno.EEXIST, errno.EISDIR, errno.ENOTDIR, errno.EINVAL}
_BAD_NAME.add(errno.ENOENT)  # What Windows says of a name that is too long.


@dataclass(frozen=True)
class Workspace:
    main: Path
    files: Files
    launcher: Launcher
    build_failure: Message | None
    cancelled: Event

    def runner(self, part: Part) -> ChildRunner:
        submission = Submission(
            None, part.command, part.task, part.seconds, part.megabytes, self.main
        )
        if not part.command:
            source = self.files.get(self.main.name, b"")
            submission = submission.with_source(source).with_helpers(self.files)
        return ChildRunner(self.launcher, submission, self.cancelled)


@contextmanager
def isolation_for(
    assignment: Assignment, name: str, private: Sequence[Path] = (), has_engine: bool = False
) -> Iterator[Isolation]:
    """A compiler that is missing, or broken by the isolation, must not give everyone 0."""
    for tool, part in assignment.tools.items():
        if not shutil.which(tool):
            raise InputError(messages.NO_BUILD_TOOL(part=part, program=tool))
    hidden = [*assignment.private_paths, *private]
    has_commands = any(part.command or part.build for part in assignment.parts)
    with isolated(name, hidden, [*assignment.tools], has_engine, has_commands) as isolation:
        for tool in assignment.tools:
            command = [tool, "--version"]
            failure = _run_tool(isolation, isolation.library, command, Event())
            if failure and not subprocess.run(command, input=b"", capture_output=True).returncode:
                cause = messages.TOOL_FAILS(program=tool, name=isolation.name, cause=failure)
                raise ComputerFault(cause)
        yield isolation


@contextmanager
def open_workspace(
    assignment: Assignment, files: Files, build: Sequence[str], isolation: Isolation, stop: Event
) -> Iterator[Workspace]:
    asked_for = {name: files[name] for name in assignment.files if name in files}
    files = {**assignment.provided, **asked_for, **files, **assignment.provided}
    with TemporaryDirectory(dir=isolation.library.parent, ignore_cleanup_errors=True) as name:
        folder, failure = Path(name), None
        write_files(folder, files)
        open_to_all(folder)
        if build:
            folder.chmod(0o777)  # The build writes here, perhaps as another user.
            if output := _run_tool(isolation, folder, build, stop, is_writable=True):
                check_free_space(folder)
                failure = marking_messages.BUILD_FAILED(output=output)
        with closing(isolation.launcher(folder)) as launcher:
            yield Workspace(folder / assignment.files[0], files, launcher, failure, stop)


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    """If two names mean one file, as `a.py` and `A.py` do on Windows, the first wins."""
    for name, content in files.items():
        path = Path(os.path.abspath(folder / name))
        if not path.is_relative_to(folder) or (os.name == "nt" and ":" in name):
            continue  # On Windows it names a drive, a stream, or a device such as CON.
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(exist_ok=False)
            path.write_bytes(content)
        except OSError as error:
            if error.errno not in _BAD_NAME:
                raise


def check_free_space(folder: Path) -> None:
    """For after a failure, which a full disk may have caused in any number of ways."""
    if shutil.disk_usage(folder).free < _MIN_FREE_BYTES:
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), str(folder))


def _run_tool(
    isolation: Isolation,
    folder: Path,
    command: Sequence[str],
    stop: Event,
    is_writable: bool = False,
) -> str | None:
    """If it fails, what it printed."""
    tool = Submission(command=command, seconds=_BUILD_SECONDS, megabytes=_BUILD_MEGABYTES)
    with closing(isolation.launcher(folder, is_writable)) as launcher:
        runner = ChildRunner(launcher, replace(tool, folder=folder), stop)
        ending, output = runner.run_tool()
        if ending and ending.reason.code == "crashed":  # See `marking._run`.
            ending, output = runner.run_tool()
    return ending and (output[:MAX_SAVED_OUTPUT].strip() or ending.reason)
