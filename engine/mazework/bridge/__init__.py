"""JSON in, JSON out: the page's only door to the engine.

A request is `{"op": NAME, ...arguments}`. The answer is `{"value": ...}`, or `{"error": {...}}`
for input that cannot be read. Any other exception is a bug, and is left to be seen as one.
"""

import json
from collections.abc import Callable
from typing import Any

from mazework.bridge import code, levels
from mazework.bridge.check import Checker
from mazework.bridge.lab import Bench
from mazework.bridge.play import Table
from mazework.common.errors import InputError


class Bridge:
    def __init__(self) -> None:
        table, bench = Table(), Bench()
        self._operations: dict[str, Callable[..., Any]] = {
            "open": table.open,
            "move": table.move,
            "undo": table.undo,
            "seek": table.seek,
            "redo": table.redo,
            "restart": table.restart,
            "hint": table.hint,
            "agent": table.agent,
            "travel": table.travel,
            "assist": table.assist,
            "describe": table.describe,
            "review": table.review,
            "search": bench.search,
            "explain": bench.explain,
            "verdict": code.verdict,
            "par": code.par,
            "decode": levels.decode,
            "generate": levels.generate,
            "blank": levels.blank,
            "share": levels.share,
            "unshare": levels.unshare,
            "commands": levels.commands,
            "sketch": levels.sketch,
            "check": Checker().check,
            "edit": levels.edit,
        }

    def __call__(self, request: str) -> str:
        arguments = json.loads(request)
        operation = self._operations[arguments.pop("op")]
        try:
            answer = {"value": operation(**arguments)}
        except InputError as error:
            answer = {"error": {"message": str(error), **vars(error)}}
        return json.dumps(answer, separators=(",", ":"))
