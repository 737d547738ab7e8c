import base64
import json

import msgspec
import pytest

from mazework import bridge
from mazework.bridge.operations import FOR_PLAYING
from mazework.bridge.tool_operations import FOR_TOOLS
from mazework.core.record import Record
from support.levels import CAT, ECCO, SHIP
from tools.bridge_schema import operation_type

ASTAR = [{"algorithm": "astar", "weight": 1}]
PLAY = {"name": "play"}
GRAPH = "h: S=9\nS -- A\nA -> G"
OPERATIONS = FOR_PLAYING.plain | FOR_TOOLS.plain
SESSION_OPERATIONS = FOR_PLAYING.on_a_play | FOR_PLAYING.help | FOR_TOOLS.on_a_play | FOR_TOOLS.help
REQUESTS = {
    "open": {"level": ECCO, "record": "{"},
    "move": {"word": "W"},
    "add_language": {"translations": {"language": "xx", "texts": {}, "plural_forms": []}},
    "travel": {"cell": [0, 0]},
    "agent": {"moves": 99},
    "seek": {"cursor": 0},
    "search": {"methods": ASTAR, "drag": [[0, 0]]},
    "explain": {"step": 1},
    "advance_agent": {"level": CAT},
    "translate": {"stated": [{"reason": "Stopped.", "code": "stopped", "fields": {}}]},
    "cell_reasons": {"text": CAT, "cells": [[1, 1]]},
    "map_by_hand": {"text": CAT, "method": {}, "taps": 2},
    "graph_by_hand": {"text": "S -> G 1", "method": {}, "taps": 2},
    "returned_path": {"lines": ["value ?"]},
    "solution_path": {"task": PLAY, "lines": []},
    "can_set": {"level": CAT, "task": {"name": "search", "problem": "food"}},
    "decode": {"data": base64.b64encode(b"B.T").decode()},
    "generate": {"game": "cat", "seed": "a"},
    "blank": {"game": "cat"},
    "share": {"level": CAT},
    "is_better_win": {
        "win": {"stars": 1, "steps": 4, "assisted": False, "retry": False},
        "best": {"stars": 2, "steps": 3, "assisted": True, "retry": False},
    },
    "exercise_progress": {"maps": 2, "has_own_code": True, "results": [False]},
    "join_exercises": {"pieces": [{"source": "x = 1", "exercise": "one", "uses": []}]},
    "unshare": {"fragment": bridge.levels.share(CAT)},
    "commands": {"level": CAT, "text": "N\nE"},
    "preview": {"text": CAT},
    "check": {"text": CAT},
    "paint": {"text": CAT, "cells": [[1, 2]], "tile": "_"},
    "resize": {"text": CAT, "height": 5, "width": 8},
    "set_header": {"text": CAT, "key": "limit", "value": "5"},
    "verdict": {
        "level": ECCO,
        "task": PLAY,
        "lines": ["N"],
        "output": "",
        "end": {"cause": "timeout"},
    },
    "review": {"record": str(Record(ECCO, ("NOPATH",), 1))},
    "summary": {"record": str(Record(ECCO))},
    "resume": {"record": str(Record(ECCO))},
    "par": {"level": CAT},
    "grand_total": {"parts": []},
    "zip_files": {"files": [{"name": "a.py", "text": "pass", "is_text": True}]},
    "is_graph": {"text": GRAPH},
    "search_graph": {"text": GRAPH, "methods": ASTAR},
    "move_node": {"text": GRAPH, "node": "A", "across": 0, "down": 50},
    "draw_graph": {"text": GRAPH},
    "fresh_graph": {"seed": "a"},
    "graph_solution_path": {"level": GRAPH, "task": {"name": "search"}, "lines": []},
    "table": {"side": 0},
    "figure": {"side": 0, "step": 1},
    "recognise": {"text": "%P.%\n"},
    "from_characters": {"text": "xsgx", "wall": "x", "start": "s", "goal": "g"},
    "part_total": {
        "scheme": {"points": 2, "credit": {}, "bands": [{"within": 1, "credit": 1}]},
        "credits": [1, 0.5],
    },
}


@pytest.fixture
def ask():
    engine = bridge.Bridge()

    def ask(op, session="one", **arguments):
        named = {"session": session} if op in SESSION_OPERATIONS else {}
        return json.loads(engine(json.dumps({"op": op, **named, **arguments})))

    return ask


@pytest.mark.parametrize("op", OPERATIONS | SESSION_OPERATIONS)
def test_real_requests_and_replies_have_the_types_that_the_page_is_given(ask, op):
    ask("open", level=ECCO)
    ask("search", methods=ASTAR)
    arguments = REQUESTS.get(op, {})
    exchange = {"arguments": arguments, "result": ask(op, **arguments)["value"]}
    function = OPERATIONS.get(op) or SESSION_OPERATIONS[op]
    kind = operation_type(function, op in SESSION_OPERATIONS)
    typed = msgspec.convert(exchange, kind, dec_hook=lambda kind, value: kind(value))
    assert json.loads(json.dumps(typed)) == exchange  # No field was dropped as unknown.


def test_five_plays_on_one_engine_keep_apart(ask):
    for number in range(5):
        ask("open", f"{number}", level="e~~~~~~t")
    for number in (*range(5), *range(2, 5), 4):
        ask("move", f"{number}", word="E")
    ask("hint", "1")
    ask("close", "0")
    frames = [ask("seek", f"{number}", cursor=9)["value"] for number in range(1, 5)]
    assert [(each["cursor"], each["assisted"]) for each in frames] == [
        (1, True),
        (2, False),
        (2, False),
        (3, False),
    ]


HELPS = {"hint", "agent", "search", "solution_path", "show_danger", "reveal_map", "whole_map"}


@pytest.mark.parametrize("op", sorted(SESSION_OPERATIONS.keys() - {"close"}))
def test_only_a_request_that_shows_a_secret_or_an_answer_marks_the_play(ask, op):
    ask("open", level=ECCO)
    reply = ask(op, **REQUESTS.get(op, {}))
    assert ask("seek", cursor=0)["value"]["assisted"] == (op in HELPS)
    if op in HELPS:  # The page learns of the mark from the same reply.
        assert reply.get("frame", reply["value"])["assisted"]


def test_a_verdict_says_that_there_is_a_valid_path_but_does_not_give_it(ask):
    result = ask("verdict", level=ECCO, task=PLAY, lines=[], output="", end={})["value"]
    assert (result["has_solution_path"], result["path"]) == (True, [[1, 0]])


@pytest.mark.parametrize(
    ("algorithm", "terms", "values"),
    [("dijkstra", "g", [10]), ("greedy", "gh", [10, 28]), ("astar", "ghf", [10, 28, 38])],
)
def test_a_queue_shows_f_only_where_the_search_uses_it(ask, algorithm, terms, values):
    ask("open", level=SHIP)
    [trace] = ask("search", methods=[{"algorithm": algorithm, "weight": 1}])["value"]["traces"]
    assert trace["terms"] == list(terms)
    assert ask("explain", step=1)["value"][0]["front"][0] == ["(0, 1)", values]


def test_refusals_endings_and_errors_reach_the_page_with_their_codes(ask):
    ask("open", level="limit: 2\n" + ECCO)
    ask("move", word="S")
    refusal = ask("move", word="S")["value"]["refusal"]
    assert (refusal["code"], refusal["fields"]) == ("shark", {"cell": [3, 1]})
    view = ask("move", word="N")["value"]["view"]
    assert (view["code"], view["fields"]) == ("out-of-steps", {"limit": 2})
    error = ask("open", level="B.\n.x")["error"]
    assert (error["code"], error["fields"]["tile"], error["line"]) == ("unknown-tile", "x", 2)


def test_restarting_a_play_of_a_reworded_level_is_still_a_retry(ask):
    ask("open", level="note: New\n" + CAT, record=str(Record("note: Old\n" + CAT, ("E",), 1)))
    frame = ask("restart")["value"]
    assert (frame["retry"], "New" in frame["record"]) == (True, True)


def test_a_lab_setting_that_does_not_exist_is_named_and_the_usual_is_used(ask):
    ask("open", level=ECCO)
    found = ask("search", methods=[{"algorithm": "jps"}], problem="food", edits=[[[9, 9], "#"]])
    warnings = [each["fields"].get("value") for each in found["value"]["warnings"]]
    assert (warnings, found["value"]["traces"][0]["algorithm"]) == ([None, "food", "jps"], "astar")


def test_the_engine_never_evaluates_a_labs_expression(ask, capsys):
    ask("open", level=ECCO)
    [trace] = ask("search", methods=[{"heuristic": "print('ran') or 0"}])["value"]["traces"]
    assert (trace["is_expression"], capsys.readouterr().out) == (True, "")
