"""From assignment.toml to an Assignment, with its levels. A mistake is an InputError."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from mazework.common.errors import InputError
from mazework.common.text import plain, quoted
from mazework.games import generate_level, read_level
from mazework.grading import messages
from mazework.grading.assignment import CLASSIC, Assignment, Case, Part
from mazework.grading.assignment.classic_checks import CHECKS, CLASSES
from mazework.grading.assignment.writing import read_files
from mazework.judge.credit import Scheme, rounded
from mazework.judge.task import Task
from mazework.judge.tasks import check_task, open_referee
from mazework.level import Level
from mazework.level.encoding import decode
from mazework.level.model import MAX_BYTES
from mazework.publish.bundled import level_file, level_files, pack_levels

if TYPE_CHECKING:
    from mazework.grading.assignment.schema import PartTable

_NOT_FOR_CLASSIC = "levels generate problem want function bands build command"


def is_assignment(path: Path) -> bool:
    return path.suffix.lower() == ".toml" or (path / "assignment.toml").is_file()


def read_assignment(path: Path) -> Assignment:
    """`path` is the file, or the folder that has it."""
    from mazework.grading.assignment.schema import read_table  # Pydantic is slow to load.

    path = path / "assignment.toml" if path.is_dir() else path
    table = read_table(re.sub("\r\n?", "\n", decode(path.read_bytes()).text))
    folder, parts = path.resolve().parent, dict[str, Part]()
    reader = _PartReader(folder)
    for number, each in enumerate(table.part, start=1):
        part = reader.read(each, number)
        if parts.setdefault(part.name, part) is not part:
            raise InputError(messages.REPEATED_PART(name=part.name))
    asked = (*dict.fromkeys(filter(None, map(_function_of, parts.values()))),)
    return Assignment(
        title=plain(table.title or folder.name),
        files=tuple(table.file),
        parts=tuple(replace(part, task=part.task._replace(asked=asked)) for part in parts.values()),
        provided={Path(name).name: (folder / name).read_bytes() for name in table.provided},
        starter=read_files(folder / "starter"),
        late=table.late,
        folder=folder,
        private_paths=tuple(sorted({folder, *reader.level_folders})),
    )


def _function_of(part: Part) -> str | None:
    level = part.cases[0].level
    if part.command or not level:
        return None
    return part.task.function or open_referee(level, part.task).interface.function


class _PartReader:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._levels: dict[str, Level] = {}
        self.level_folders: set[Path] = set()

    def read(self, table: "PartTable", number: int) -> Part:
        where = f"part {quoted(table.name)}: "
        _check_clashes(table, where)
        task = Task(table.task, table.problem or None, table.want or None, table.function or None)
        if task.name == CLASSIC:
            classes = table.classes or CLASSES
            cases = [Case(check.name) for check in CHECKS.values() if check.subject in classes]
        else:
            with _blaming(where):
                task.check()
            cases = []
            for name, level in self._read_levels(table, where):
                with _blaming(f"{where}{name}: "):
                    check_task(level, task)
                cases.append(Case(self._unique(name, level, number), level))
        if not cases:
            raise InputError(messages.NO_LEVELS(where=where))
        scheme: Scheme = {
            "points": rounded(table.points, 6),
            "credit": table.credit.model_dump(exclude_unset=True),
            "bands": [{"within": band.within, "credit": band.credit} for band in table.bands],
        }
        return Part(
            name=plain(table.name),
            task=task,
            cases=tuple(cases),
            scheme=scheme,
            seconds=table.timeout,
            megabytes=int(table.memory),
            is_hidden=table.hidden,
            build=tuple(table.build),
            command=tuple(table.command),
            classes=tuple(table.classes),
        )

    def _unique(self, name: str, level: Level, part_number: int) -> str:
        """A name that is one level's alone, and can be its path in a handout."""
        name = "/".join(each for each in re.split(r"[/\\:]", name) if each.strip("."))
        while self._levels.setdefault(name, level) != level:  # As when two parts both generate.
            name = f"{part_number}-{name}"
        return name

    def _read_levels(self, table: "PartTable", where: str) -> Iterator[tuple[str, Level]]:
        for given in table.levels:
            with _blaming(f"{where}{given}: "):
                files = self._files(given)
            for name, file in files.items():
                self.level_folders.add(file.resolve().parent)
                with _blaming(f"{where}{name}: "), file.open("rb") as stream:
                    yield name, read_level(stream.read(MAX_BYTES + 1))
        if generate := table.generate:
            for number in range(1, generate.count + 1):
                with _blaming(where):
                    seed = f"{generate.seed} {number}"
                    level = generate_level(generate.game, seed, generate.preset)
                # The usual title would give the seed away.
                yield f"generated/{number}", replace(level, title=f"Generated level {number}")

    def _files(self, name: str) -> dict[str, Path]:
        """A file or a folder beside the assignment, or else a bundled pack or level."""
        path = self._folder / name
        if path.is_file():
            return {name.removesuffix(".txt"): path}
        if not path.is_dir():
            return {each: level_file(each) for each in pack_levels(name) or [name]}
        if files := level_files(path):
            return {f"{name}/{each}": file for each, file in files.items()}
        raise InputError(messages.EMPTY_FOLDER())


def _check_clashes(table: "PartTable", where: str) -> None:
    refused = {"classes": f"the task {table.task}"}
    if table.task == CLASSIC:
        refused = dict.fromkeys(_NOT_FOR_CLASSIC.split(), "the classic task")
    if table.command:
        refused["function"] = "'command'"
    for key, other in refused.items():
        if key in table.model_fields_set:
            raise InputError(messages.SETTINGS_CLASH(where=where, key=key, other=other))


@contextmanager
def _blaming(where: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(messages.BAD_PART(where=where, cause=str(error))) from None
