"""JSON in, JSON out: the page's only door to the engine.

A request is `{"op": NAME, ...arguments}`. An operation on a play also has `session`, a name that
the page chose when it sent `open`, so any number of plays can share one engine.

The functions' annotations are the one description of the requests and replies. The page's types
are generated from them: run `python3 build.py types` after a change.
"""

import json
from collections.abc import Callable
from typing import Any, NotRequired, TypedDict

from mazework.bridge import code, editor, lab, levels, records
from mazework.bridge.play import Frame, PlayApi
from mazework.common.errors import InputError, InputErrorJson

Operations = dict[str, Callable[..., Any]]


def _by_name(*functions: Callable[..., Any]) -> Operations:
    return {function.__name__: function for function in functions}


# These need no play.
OPERATIONS = _by_name(
    *(levels.decode, levels.generate, levels.blank, levels.share, levels.unshare, levels.commands),
    *(
        editor.preview,
        editor.check,
        editor.paint,
        editor.resize,
        editor.set_header,
        editor.recognise,
        editor.from_characters,
    ),
    *(code.can_set, code.verdict, code.par, code.part_total, records.review, records.summary),
)
# These show a secret or an answer. Asking for one marks the play as assisted.
HELP_OPERATIONS = _by_name(
    PlayApi.reveal_map, PlayApi.show_danger, lab.search, code.model_path, code.whole_map
)
# These take the session's PlayApi as their first argument.
SESSION_OPERATIONS = HELP_OPERATIONS | _by_name(
    *(PlayApi.open, PlayApi.move, PlayApi.travel, PlayApi.hint, PlayApi.agent),
    *(PlayApi.undo, PlayApi.redo, PlayApi.seek, PlayApi.restart),
    *(PlayApi.describe, PlayApi.resume, PlayApi.close),
    *(lab.explain, lab.guess, lab.waiting, lab.figure),
)


class Reply(TypedDict):
    """Any exception other than InputError is a bug, and is left to be seen as one."""

    value: NotRequired[Any]
    error: NotRequired[InputErrorJson]
    frame: NotRequired[Frame]  # After a help operation: the play, with its new mark.


class Bridge:
    def __init__(self) -> None:
        self._plays: dict[str, PlayApi] = {}

    def __call__(self, request: str) -> str:
        arguments = _with_tuples(json.loads(request))
        try:
            reply = self._dispatch(arguments.pop("op"), arguments)
        except InputError as error:
            reply = {"error": error.json()}
        return json.dumps(reply, separators=(",", ":"))

    def _dispatch(self, op: str, arguments: dict[str, Any]) -> Reply:
        if op in OPERATIONS:
            return {"value": OPERATIONS[op](**arguments)}
        session = arguments.pop("session")
        play = self._plays.setdefault(session, PlayApi())
        if op == "close":
            del self._plays[session]
        value = SESSION_OPERATIONS[op](play, **arguments)
        if op not in HELP_OPERATIONS:
            return {"value": value}
        play.session.mark_assisted()
        return {"value": value, "frame": play.frame()}


def _with_tuples(value: Any) -> Any:
    """JSON has only lists, and a cell must be a tuple."""
    if isinstance(value, dict):
        return {key: _with_tuples(item) for key, item in value.items()}
    return tuple(map(_with_tuples, value)) if isinstance(value, list) else value
