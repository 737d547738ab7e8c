"""Reads assignment.toml. Every mistake is an InputError that names the part and the key."""

import tomllib
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import replace
from math import isfinite
from pathlib import Path, PurePosixPath
from typing import Any, get_args

from mazework.common.errors import InputError
from mazework.common.text import nearest, plain, quoted
from mazework.games import generate_level, read_level
from mazework.grading import messages
from mazework.grading.assignment import CLASSIC, DEFAULT_MEGABYTES, Assignment, Case, Part
from mazework.grading.classic_checks import CHECKS, CLASSES
from mazework.judge.credit import Band, Scheme
from mazework.judge.task import TASK_NAMES, Task
from mazework.judge.tasks import check_task
from mazework.judge.verdict import DEFAULT_SECONDS, Verdict
from mazework.level.encoding import decode
from mazework.level.model import MAX_BYTES
from mazework.publish.bundled import level_file, level_files, pack_levels

_REQUIRED: Any = object()
_MOST_GENERATED = 200
_PART_KEYS = (
    *("name", "task", "function", "problem", "want", "timeout", "memory", "levels", "generate"),
    *("hidden", "points", "credit", "bands", "build", "command", "classes"),
)


class _Table:
    """A TOML table, whose values are checked as they are taken."""

    def __init__(self, values: Mapping[str, Any], keys: Collection[str], where: str = "") -> None:
        self.values, self.where = values, where
        for key in (key for key in values if key not in keys):
            raise InputError(
                messages.UNKNOWN_SETTING(where=where, key=key, guess=nearest(key, keys))
            )

    def take(self, key: str, wanted: str, is_right: Callable[[Any], object], default: Any) -> Any:
        if key not in self.values:
            if default is _REQUIRED:
                raise InputError(messages.MISSING_SETTING(where=self.where, key=key))
            return default
        if not is_right(value := self.values[key]):
            shown = repr(value)[:60]
            raise InputError(
                messages.BAD_SETTING(where=self.where, key=key, wanted=wanted, value=shown)
            )
        return value

    def text(self, key: str, default: Any = _REQUIRED, choices: Collection[str] = ()) -> Any:
        wanted = f"one of {', '.join(choices)}" if choices else "text in quotes"
        return self.take(
            key,
            wanted,
            lambda value: _is_text(value) and (not choices or value in choices),
            default,
        )

    def number(
        self, key: str, default: Any = _REQUIRED, least: float = 0, most: float = 1e6
    ) -> Any:
        def is_right(value: Any) -> bool:
            return type(value) in (int, float) and isfinite(value) and least <= value <= most

        return self.take(key, f"a number from {least:g} to {most:,.0f}", is_right, default)

    def words(self, key: str, default: Any = (), may_be_one: bool = True) -> tuple[str, ...]:
        def is_right(value: Any) -> bool:
            is_list = isinstance(value, list) and value and all(map(_is_text, value))
            return bool(is_list or (may_be_one and _is_text(value)))

        value = self.take(key, 'a list of words, such as ["a", "b"]', is_right, default)
        return (value,) if isinstance(value, str) else tuple(value)

    def table(self, key: str, keys: Collection[str]) -> "_Table":
        values = self.take(
            key, "a table, such as { a = 1 }", lambda value: isinstance(value, dict), {}
        )
        return _Table(values, keys, f"{self.where}in '{key}', ")

    def tables(self, key: str, wanted: str, default: Any) -> list[dict[str, Any]]:
        def is_right(value: Any) -> bool:
            return (
                isinstance(value, list)
                and bool(value)
                and all(isinstance(each, dict) for each in value)
            )

        return list(self.take(key, wanted, is_right, default))

    def refuse_beside(self, other: str, *keys: str) -> None:
        for key in (key for key in keys if key in self.values):
            raise InputError(messages.SETTINGS_CLASH(where=self.where, key=key, other=other))


def _is_text(value: Any) -> bool:
    return isinstance(value, str) and bool(value.strip())


def is_assignment(path: Path) -> bool:
    return path.suffix.lower() == ".toml" or (path / "assignment.toml").is_file()


def read_assignment(path: Path) -> Assignment:
    """`path` is the file, or the folder that has it."""
    path = path / "assignment.toml" if path.is_dir() else path
    try:
        values = tomllib.loads(
            decode(path.read_bytes()).text.replace("\r\n", "\n").replace("\r", "\n")
        )
    except tomllib.TOMLDecodeError as error:
        raise InputError(messages.NOT_TOML(cause=str(error))) from None
    top, folder = _Table(values, ("title", "file", "provided", "part")), path.resolve().parent
    files = top.words("file", "solver.py")
    if any(PurePosixPath(name).name != name or "\\" in name or name == ".." for name in files):
        top.take("file", "a file's name, with no folder", lambda value: False, None)
    reader = _PartReader(folder)
    tables = top.tables("part", "written as [[part]]", _REQUIRED)
    parts = tuple(reader.read(each, number) for number, each in enumerate(tables, start=1))
    names = [part.name for part in parts]
    for name in (name for name in names if names.count(name) > 1):
        raise InputError(messages.REPEATED_PART(name=name))
    provided = {Path(name).name: (folder / name).read_bytes() for name in top.words("provided")}
    title = plain(top.text("title", folder.name))
    return Assignment(title, files, parts, provided, folder, tuple(sorted(reader.level_folders)))


class _PartReader:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.level_folders: set[Path] = set()

    def read(self, values: Mapping[str, Any], number: int) -> Part:
        name = values.get("name")
        part = _Table(
            values, _PART_KEYS, f"part {quoted(name) if isinstance(name, str) else number}: "
        )
        task = Task(
            part.text("task", "play", (*TASK_NAMES, CLASSIC)),
            *(part.text(key, None) for key in ("problem", "want", "function")),
        )
        command, classes = part.words("command", may_be_one=False), part.words("classes")
        if command:
            part.refuse_beside("'command'", "function")
        if task.name == CLASSIC:
            keys = (
                "levels",
                "generate",
                "problem",
                "want",
                "function",
                "bands",
                "build",
                "command",
            )
            part.refuse_beside("the classic task", *keys)
            if not set(classes) <= set(CLASSES):
                part.take("classes", f"among {', '.join(CLASSES)}", lambda value: False, None)
            cases = [
                Case(check.name)
                for check in CHECKS.values()
                if check.subject in (classes or CLASSES)
            ]
        else:
            part.refuse_beside(f"the task {task.name}", "classes")
            cases = self._cases(part, task)
        return Part(
            name=plain(part.text("name")),
            task=task,
            cases=tuple(cases),
            scheme=_scheme(part),
            seconds=part.number("timeout", DEFAULT_SECONDS, least=0.01),
            megabytes=int(part.number("memory", DEFAULT_MEGABYTES, least=32)),
            is_hidden=part.take(
                "hidden", "true or false", lambda value: isinstance(value, bool), False
            ),
            build=part.words("build", may_be_one=False),
            command=command,
            classes=classes,
        )

    def _cases(self, part: _Table, task: Task) -> list[Case]:
        names, wish = (
            part.words("levels"),
            part.table("generate", ("game", "preset", "count", "seed")),
        )
        generated = []
        if "generate" in part.values:
            game, preset = wish.text("game"), wish.text("preset", None)
            seed = wish.take(
                "seed", "text in quotes", lambda value: type(value) in (str, int), _REQUIRED
            )
            count = wish.take(
                "count",
                f"a whole number from 1 to {_MOST_GENERATED}",
                lambda value: type(value) is int and 1 <= value <= _MOST_GENERATED,
                1,
            )
            generated = [(game, f"{seed} {number}", preset) for number in range(1, count + 1)]
        place = ""
        try:
            task.check()
            cases = []
            for name in names:
                place = f"{name}: "
                for each, file in self._files(name):
                    place = f"{each}: "
                    self.level_folders.add(file.resolve().parent)
                    with file.open("rb") as stream:
                        cases.append(Case(each, read_level(stream.read(MAX_BYTES + 1))))
            place = ""
            for number, arguments in enumerate(generated, start=1):
                # The usual title would give the seed away.
                level = replace(generate_level(*arguments), title=f"Generated level {number}")
                cases.append(Case(f"generated/{number}", level))
            for case in cases:
                place = f"{case.name}: "
                if case.level:
                    check_task(case.level, task)
        except InputError as error:
            raise InputError(
                messages.BAD_PART(where=part.where + place, cause=str(error))
            ) from None
        if not cases:
            raise InputError(messages.NO_LEVELS(where=part.where))
        return cases

    def _files(self, name: str) -> Iterator[tuple[str, Path]]:
        """A file or a folder beside the assignment, or else a bundled pack or level."""
        path = self._folder / name
        if path.is_dir():
            files = level_files(path)
            if not files:
                raise InputError(messages.EMPTY_FOLDER())
            yield from ((f"{name.rstrip('/')}/{each}", file) for each, file in files.items())
        elif path.is_file():
            yield name.removesuffix(".txt"), path
        else:
            yield from ((each, level_file(each)) for each in pack_levels(name) or [name])


def _scheme(part: _Table) -> Scheme:
    credit = part.table("credit", get_args(Verdict))
    bands: list[Band] = []
    for values in part.tables("bands", "a list such as [{ within = 2, credit = 1 }]", []):
        band = _Table(values, ("within", "credit"), f"{part.where}in 'bands', ")
        bands.append({"within": band.number("within"), "credit": band.number("credit", most=1)})
    return {
        "points": part.number("points"),
        "credit": {verdict: credit.number(verdict, most=1) for verdict in credit.values},
        "bands": bands,
    }
