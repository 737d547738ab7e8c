"""The `classic` task: runs a few lines that use the student's classes, and reports their result."""

import io
import json
from collections.abc import Callable
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

from mazework.student.interface import Channel, Interface


def _saved(*rows: str, ending: str = "\n") -> str:
    Path("the sea.txt").write_text("\n".join(rows) + ending, encoding="utf-8")
    return "the sea.txt"


def _printed(function: Callable[..., Any], *arguments: object) -> tuple[object, str]:
    with redirect_stdout(io.StringIO()) as output:
        return function(*arguments), output.getvalue()


def _raised(function: Callable[..., Any], *arguments: object) -> str | None:
    try:
        function(*arguments)
    except Exception as error:
        return type(error).__name__
    return None


def _plain(value: object) -> object:
    """An enum or a named tuple that equals the right answer is right, whatever its repr."""
    if isinstance(value, list | tuple):
        return (list if isinstance(value, list) else tuple)(map(_plain, value))
    if isinstance(value, str):
        return "".join(value)
    if isinstance(value, bool) or not isinstance(value, int | float):
        return value
    return int(value) if isinstance(value, int) else float(value)


def _run(function: object, channel: Channel, numbers: list[int]) -> None:
    names: dict[str, Any] = {"saved": _saved, "printed": _printed, "raised": _raised}
    exec(json.loads(channel.read()), names)
    channel.ask("result " + json.dumps(repr(_plain(names["result"]))[:20_000]))


INTERFACE = Interface(function="", argument="", reference=(), run_student=_run)
