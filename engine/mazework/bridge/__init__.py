"""JSON in, JSON out: the page's only door to the engine.

A request is `{"op": NAME, ...arguments}`. An operation on a play also has `session`, a name that
the page chose when it sent `open`, so any number of plays can share one engine.
A request with `language` is answered in that language, once `add_language` has brought its texts.

The functions' annotations are the one description of the requests and replies. The page's types
are generated from them: run `python3 build.py types` after a change.
"""

import json
from typing import Any, NotRequired, TypedDict

from mazework.bridge.operations import FOR_PLAYING, LANGUAGES, OperationTable
from mazework.bridge.play import Frame, PlayApi
from mazework.common.errors import InputError, InputErrorJson
from mazework.common.language import UNTRANSLATED, using


class Reply(TypedDict):
    """Any exception other than InputError is a bug, and is left to be seen as one."""

    value: NotRequired[Any]
    error: NotRequired[InputErrorJson]
    frame: NotRequired[Frame]  # After a help operation: the play, now flagged as assisted.


class Bridge:
    def __init__(self) -> None:
        self._plays: dict[str, PlayApi] = {}

    def __call__(self, request: str) -> str:
        arguments = _with_tuples(json.loads(request))
        with using(LANGUAGES.get(arguments.pop("language", ""), UNTRANSLATED)):
            try:
                reply = self._dispatch(arguments.pop("op"), arguments)
            except InputError as error:
                reply = {"error": error.json()}
        return json.dumps(reply, separators=(",", ":"))

    def _dispatch(self, op: str, arguments: dict[str, Any]) -> Reply:
        table = _table_with(op)
        if op in table.plain:
            return {"value": table.plain[op](**arguments)}
        session = arguments.pop("session")
        play = self._plays.setdefault(session, PlayApi())
        if op == "close":
            del self._plays[session]
        value = (table.help.get(op) or table.on_a_play[op])(play, **arguments)
        if op not in table.help:
            return {"value": value}
        play.session.flag_assisted()
        return {"value": value, "frame": play.frame()}


def _table_with(op: str) -> OperationTable:
    if FOR_PLAYING.has(op):
        return FOR_PLAYING
    from mazework.bridge.tool_operations import FOR_TOOLS

    return FOR_TOOLS


def _with_tuples(value: Any) -> Any:
    """JSON has only lists, and a cell must be a tuple."""
    if isinstance(value, dict):
        return {key: _with_tuples(item) for key, item in value.items()}
    return tuple(map(_with_tuples, value)) if isinstance(value, list) else value
