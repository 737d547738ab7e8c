"""The `mazework` block: one puzzle in a page of Markdown or reST."""

import base64
import re
import shlex
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from html import escape
from pathlib import Path

from mazework import lab
from mazework.common.errors import InputError
from mazework.common.text import nearest
from mazework.core.seeded_random import SeededRandom
from mazework.figures import figure, of_search
from mazework.figures.drawing import in_words, known_level
from mazework.games import open_any_problem, open_session, read_level
from mazework.judge.source import read_program
from mazework.judge.task import Task, split_problem
from mazework.judge.tasks import check_task
from mazework.lab.method import TIES
from mazework.lab.questions import random_graph
from mazework.level import Level
from mazework.level.graph import Graph
from mazework.level.messages import NOT_A_GAME
from mazework.publish import messages
from mazework.publish.bundled import level_file
from mazework.publish.languages import languages

RUNTIME_FOLDER = "mazework"
TAP_OPTIONS = ("cells", "tap", "fresh")  # These make a block an activity on the whole map.
_METHOD = ("heuristic", "weight", "ties")
OPTIONS = (
    "level",
    "mode",
    "theme",
    "lang",
    "starter",
    "hide",
    "strict",
    "id",
    "title",
    "task",
    "problem",
    "want",
    "function",
    "order",
    "algorithm",
    *_METHOD,
    "versus",
    *(f"versus-{name}" for name in _METHOD),
    "edits",
    "step",
    "present",
)
_DECIMAL = r"\d+\.?\d*|\.\d+"
_NUMBERS = {"step": r"\d+|end", "weight": _DECIMAL, "versus-weight": _DECIMAL}
_read_once = lru_cache(maxsize=256)(read_level)  # A course uses its maps again and again.


@dataclass(frozen=True)
class Block:
    options: Mapping[str, str]  # The element's attributes. `level` is there only if it is bundled.
    level: Level
    files: tuple[Path, ...]  # That it was read from.

    @property
    def shown(self) -> Level:
        """The map as the live puzzle first shows it. A player is not shown its secrets."""
        mode, task = self.options.get("mode", "play"), self.options.get("task", "play")
        is_played = mode == "play" or (mode == "code" and task == "play")
        if is_played and self.options.keys().isdisjoint(TAP_OPTIONS):
            return known_level(open_session(self.level))
        return self.level

    def figure(self) -> str:
        """The map or, for a lab that opens part way through, the search at that step."""
        step, options = self.options.get("step", ""), self.options
        if options.get("mode") != "lab":
            return figure(self.shown)
        problem = open_any_problem(self.level, options.get("problem", "route"))
        heuristic = options.get("heuristic", "")
        # An expression is evaluated only in the page's sandbox.
        if not step or (heuristic and heuristic not in problem.heuristics) or "edits" in options:
            return figure(self.level)
        trace = lab.run(problem, method_of(options))
        return of_search(self.level, trace, len(trace.closed) if step == "end" else int(step))

    @property
    def description(self) -> str:
        return f"{self.level.title or 'A puzzle'}. {in_words(self.shown, {})}"[:600]

    def html(self, root: str) -> str:
        """On one line. `root` leads from the page to the folder that has embed.js."""
        options = {"theme": "host", "title": self.level.title or "Puzzle", **self.options}
        if "level" not in options:  # Not as the element's text, which a site's search would list.
            options["map"] = str(self.level)
        attributes = "".join(f' {name}="{_one_line(value)}"' for name, value in options.items())
        image = "data:image/svg+xml;base64," + base64.b64encode(self.figure().encode()).decode()
        # The script comes first, so that the figure is never flashed.
        return (
            '<div class="mazework" style="margin:1em 0">'
            f'<script src="{escape(root)}/embed.js"></script>'
            f"<mazework-puzzle{attributes}>"
            f'<img src="{image}" alt="{_one_line(self.description)}" style="max-width:100%">'
            "</mazework-puzzle></div>"
        )


def _one_line(text: str) -> str:
    return escape(text).replace("\n", "&#10;")


def read_options(text: str) -> dict[str, str]:
    """From `mode=lab title="Two ways" strict`. A name alone is a flag."""
    words = shlex.shlex(text, posix=True)
    words.whitespace_split, words.commenters, words.escape = True, "", ""
    try:
        pairs = [word.partition("=") for word in words]
    except ValueError:
        raise InputError(messages.UNCLOSED_QUOTE()) from None
    return {name: value if has_value else "1" for name, has_value, value in pairs}


def read_block(
    given: Mapping[str, str], body: str, folder: Path, extra: Collection[str] = ()
) -> Block:
    """`level` and `starter` may name files, from `folder`. An error's line is in the body."""
    options, files = dict(given), []
    known = (*OPTIONS, *extra)
    for name in options:
        if name not in known:
            raise InputError(messages.UNKNOWN_OPTION(name=name, guess=nearest(name, known)))
    if "fresh" in options and not body.strip() and "level" not in options:
        body = str(random_graph(SeededRandom("figure"), 7))  # For readers without scripts.
    if bool(body.strip()) == ("level" in options):
        raise InputError(messages.LEVEL_OR_BODY())
    if body.strip():
        level = read_level(body)
    else:
        with _naming(name := options["level"]):
            if is_own := (folder / name).is_file():
                files.append(folder / options.pop("level"))
            level = _read_once((files[0] if is_own else level_file(name)).read_bytes())
    if (name := options.get("starter", "")).endswith(".py") and "\n" not in name:
        with _naming(name):
            files.append(folder / name)
            options["starter"] = read_program(files[-1].read_bytes())
    if isinstance(level, Graph):
        _set_for_graph(options)
    if "mode" not in options and (implied := _implied_mode(options)):
        options["mode"] = implied
    # A lesson reads the file of an exercise's own problem, and checks that itself.
    if not ("name" in options and split_problem(options.get("problem"))):
        _check(options, level)
    return Block(options, level, tuple(files))


def _set_for_graph(options: dict[str, str]) -> None:
    """It cannot be played, so it opens in the lab, or in Code as a search."""
    if options.setdefault("mode", _implied_mode(options) or "lab") == "play" or "cells" in options:
        raise InputError(NOT_A_GAME())
    if options["mode"] == "code":
        options.setdefault("task", "search")


def _implied_mode(options: Collection[str]) -> str | None:
    if "task" in options or "starter" in options:
        return "code"
    return "lab" if "algorithm" in options else None


@contextmanager
def _naming(name: str) -> Iterator[None]:
    try:
        yield
    except (InputError, OSError) as error:
        cause = error.strerror if isinstance(error, OSError) else str(error)
        raise InputError(messages.IN_FILE(name=name, cause=cause)) from None


def _check(options: Mapping[str, str], level: Level) -> None:
    algorithms = lab.algorithms_for(open_any_problem(level, options.get("problem", "route")))
    choices: dict[str, Collection[str]] = {
        "mode": ("play", "code", "lab"),
        "theme": ("host", "light", "dark"),
        "lang": languages(),
        "hide": ("hint", "solve", "lab"),
        "algorithm": algorithms,
        "versus": algorithms,
        "ties": TIES,
        "versus-ties": (*TIES, "default"),
    }
    for name, value in options.items():
        values = value.replace(",", " ").split() if name == "hide" else [value]
        if name in choices and not set(values) <= set(choices[name]):
            raise bad_option(name, value, f"one of {', '.join(choices[name])}")
        if name in _NUMBERS and not re.fullmatch(_NUMBERS[name], value):
            raise bad_option(name, value, "a number")
    if options.get("mode") == "code":
        check_task(level, task_of(options))


def task_of(options: Mapping[str, str]) -> Task:
    problem, want, function, order = map(options.get, ("problem", "want", "function", "order"))
    return Task(options.get("task", "play"), problem, want, function, order)


def method_of(options: Mapping[str, str]) -> lab.Method:
    algorithm, heuristic = options.get("algorithm", "astar"), options.get("heuristic", "")
    weight = float(options.get("weight", 1))
    return lab.Method(algorithm, heuristic, weight, options.get("ties", ""))


def bad_option(name: str, value: str, wanted: str) -> InputError:
    return InputError(messages.BAD_OPTION(name=name, value=value, wanted=wanted))


def place_of(error: InputError, opening: int, body: int) -> int:
    """The page's line for an error, from the lines where the block and its body begin."""
    return opening if error.line is None else body + error.line - 1
