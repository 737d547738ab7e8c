"""From assignment.toml to an Assignment, with its levels. A mistake is an InputError."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from fnmatch import fnmatchcase
from pathlib import Path
from typing import TYPE_CHECKING

from mazework.common.errors import InputError
from mazework.common.text import plain, quoted, rounded
from mazework.games import generate_level, read_level
from mazework.grading import messages
from mazework.grading.assignment import Assignment, Case, Part
from mazework.grading.assignment.writing import read_files
from mazework.judge.credit import Scheme
from mazework.judge.task import Task, Value, split_problem
from mazework.judge.tasks import check_task, open_referee
from mazework.judge.tasks.check import checks_in
from mazework.level import Level
from mazework.level.encoding import decode
from mazework.level.model import MAX_BYTES
from mazework.publish.bundled import classic_checks, level_file, level_files, pack_levels
from mazework.publish.languages import check_language
from mazework.publish.scripts import read_script, with_own_problem

if TYPE_CHECKING:
    from mazework.grading.assignment.schema import PartTable

_ON_A_SUBJECT = "levels generate cases problem want order function bands build command"
# The keys that make no sense with each task.
_REFUSED = {"classic": f"{_ON_A_SUBJECT} checks", "check": f"{_ON_A_SUBJECT} classes"}
_CLASSIC_PREFIXES = {"PriorityQueue": "queue", "TreasureHunt": "hunt"}


def is_assignment(path: Path) -> bool:
    return path.suffix.lower() == ".toml" or (path / "assignment.toml").is_file()


def read_assignment(path: Path) -> Assignment:
    """`path` is the file, or the folder that has it."""
    from mazework.grading.assignment.schema import read_table  # Pydantic is slow to load.

    path = path / "assignment.toml" if path.is_dir() else path
    table = read_table(re.sub("\r\n?", "\n", decode(path.read_bytes()).text))
    if table.lang:
        check_language(table.lang)
    folder = path.resolve().parent
    parts: dict[str, Part] = {}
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
        lang=table.lang,
        folder=folder,
        private_paths=tuple(sorted({folder, *reader.level_folders})),
    )


def _function_of(part: Part) -> str | None:
    if part.command:
        return None
    return part.task.function or open_referee(part.cases[0].subject, part.task).interface.function


class _PartReader:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._levels: dict[str, Level] = {}
        self.level_folders: set[Path] = set()

    def read(self, table: "PartTable", number: int) -> Part:
        where = f"part {quoted(table.name)}: "
        _check_clashes(table, where)
        if table.task in _REFUSED:
            with _blaming(where):
                task, cases = self._read_checks(table)
        else:
            task = Task(table.task, table.problem, table.want, table.function, table.order)
            with _blaming(where):
                task = with_own_problem(task, self._folder)
                task.check()
            cases = [
                Case(self._unique(name, level, number), level)
                for name, level in self._read_levels(table, where)
            ]
            cases += [
                Case(str(value).replace(":", "", 1)[:80], value)
                for value in map(Value.of, table.cases)
            ]
            for name, subject in cases:
                with _blaming(f"{where}{name}: "):
                    check_task(subject, task)
        if own := split_problem(task.problem):
            self.level_folders.add((self._folder / own[0]).resolve().parent)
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
        )

    def _read_checks(self, table: "PartTable") -> tuple[Task, list[Case]]:
        """The classic task is the checks of the ready `redbeard` assignment, chosen by class."""
        if table.task == "classic":
            path = classic_checks()
            names = (_CLASSIC_PREFIXES.get(each, each.lower()) for each in table.classes)
            patterns = [f"test_{name}_*" for name in names] or ["*"]
        else:
            pairs = [each.partition(".py:") for each in table.checks]
            files = {file + ending.removesuffix(":") for file, ending, _ in pairs}
            patterns = [pattern or "*" for _, _, pattern in pairs]
            if len(files) > 1:
                raise InputError(messages.CHECKS_OF_ONE_FILE())
            path = self._folder / files.pop()
            self.level_folders.add(path.resolve().parent)
        task = Task("check", script=read_script(path.parent, path.name), file=path.name)
        checks, cases = checks_in(task), {}
        for pattern in patterns:
            chosen = [name for name in checks if fnmatchcase(name, pattern)]
            if not chosen:
                raise InputError(messages.NO_CHECKS(file=path.name, pattern=pattern))
            for name in chosen:
                title = plain((checks[name].__doc__ or name).strip().partition("\n")[0])
                cases[name] = Case(title, Value.of(name))
        return task, [*cases.values()]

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
    keys = _REFUSED.get(table.task, "classes checks").split()
    refused = dict.fromkeys(keys, f"the task {table.task}")
    if table.task == "check" and not table.checks:
        raise InputError(messages.MISSING_SETTING(where=where, key="checks"))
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
