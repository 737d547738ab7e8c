"""Prints a JSON Schema of all that the engine sends the page. web/build/types.mjs reads it."""

import inspect
import json
from collections.abc import Callable
from typing import Any, Literal, NotRequired, TypedDict, get_args, get_type_hints

import msgspec

from mazework import bridge
from mazework.bridge.lab import Searches
from mazework.bridge.operations import FOR_PLAYING, Operations
from mazework.bridge.sandbox import RunEvent, SandboxJob
from mazework.bridge.tool_operations import FOR_TOOLS
from mazework.common.message import Message, MessageJson
from mazework.core.game import View
from mazework.core.record import RecordJson
from mazework.core.view_json import GameName, ViewChanges, ViewJson
from mazework.games import GAMES
from mazework.publish.catalogue import Catalogue
from mazework.publish.course.activities import Activity, CourseJson, LessonJson
from mazework.publish.course.last_page import CourseEndingJson

Schema = dict[str, Any]


class _Activity:
    """Stands for `Activity`, since msgspec takes no union of dicts."""


_CLASSES: dict[type, Schema] = {
    Message: {"type": "string"},
    _Activity: {"tsType": "Activity"},
    GameName: {"tsType": "GameName"},
    ViewJson: {"tsType": "View"},
    ViewChanges: {"tsType": "Partial<View>"},
}


def _typed_dict(name: str, fields: dict[str, Any]) -> Any:
    return TypedDict(name, fields)  # type: ignore[operator]


def _view(view_type: type, game: Any) -> Any:
    fields = {"game": game, "legal": list[str], **get_type_hints(view_type)}
    fields |= get_type_hints(MessageJson)
    return _typed_dict(view_type.__name__, fields)


def operation_type(function: Callable[..., Any], skipped_arguments: int) -> Any:
    """A type with the function's `arguments` and its `result`."""
    hints, name = get_type_hints(function), function.__name__.title().replace("_", "")
    arguments = {
        each.name: hints[each.name] if each.default is each.empty else NotRequired[hints[each.name]]
        for each in list(inspect.signature(function).parameters.values())[skipped_arguments:]
    }
    fields = {"arguments": _typed_dict(f"{name}Arguments", arguments), "result": hints["return"]}
    return _typed_dict(f"{name}Operation", fields)


def _operations(name: str, functions: Operations, skipped_arguments: int) -> Any:
    types = {op: operation_type(function, skipped_arguments) for op, function in functions.items()}
    return _typed_dict(name, types)


def _for_typescript(schema: Any) -> Any:
    """The converter knows tuples only in their older spelling, and would repeat Cell in full."""
    if isinstance(schema, list):
        return [*map(_for_typescript, schema)]
    if not isinstance(schema, dict):
        return schema
    if schema.get("prefixItems") == [{"type": "integer"}] * 2:
        return {"tsType": "Cell"}
    if "prefixItems" in schema:
        schema = {**schema, "items": schema["prefixItems"]}
        del schema["prefixItems"]
    if schema.get("type") == "object" and "properties" not in schema:
        return {"tsType": "Record<string, unknown>"}
    return {key: _for_typescript(value) for key, value in schema.items()}


def schema() -> Schema:
    views = {name: _view(game.view_type, Literal[name]) for name, game in GAMES.items()}
    on_a_play = FOR_PLAYING.on_a_play | FOR_PLAYING.help | FOR_TOOLS.on_a_play | FOR_TOOLS.help
    roots = [
        _operations("Operations", FOR_PLAYING.plain | FOR_TOOLS.plain, 0),
        _operations("SessionOperations", on_a_play, 1),
        _typed_dict("ViewOf", views),
        _view(View, GameName),
        _typed_dict("LessonJson", get_type_hints(LessonJson) | {"activities": list[_Activity]}),
    ]
    roots += [bridge.Reply, Catalogue, RecordJson, CourseJson, CourseEndingJson, Searches]
    roots += [*get_args(SandboxJob), *get_args(Activity)]
    events = get_args(RunEvent)  # msgspec takes no union of tuples, so its members go one by one.
    schemas, definitions = msgspec.json.schema_components(
        [*events, *roots], schema_hook=_CLASSES.__getitem__
    )
    definitions["RunEvent"] = {"anyOf": list(schemas[: len(events)])}
    definitions["Activity"] = {"tsType": " | ".join(each.__name__ for each in get_args(Activity))}
    definitions["GameName"] = {"enum": list(GAMES)}
    definitions["Cell"] = {"tsType": "readonly [row: number, col: number]"}
    return {"title": "Protocol", "type": "object", "$defs": _for_typescript(definitions)}


if __name__ == "__main__":
    print(json.dumps(schema()))
