"""Whatever is typed or drawn in the editor, the page gets a reply or an error with a code."""

import json

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from mazework.bridge import Bridge
from mazework.bridge.editor import recognise
from mazework.games import GAMES
from support.levels import CAT, ECCO, SHIP

TILES = sorted({tile for game in GAMES.values() for tile in game.notation.alphabet})
LEVELS = [CAT, ECCO, SHIP, "game: tide\n" + ECCO, "S -> G", "hello"]
KEYS = ["title", "note", "limit", "sonars", "range", "show-food"]
CELLS = st.lists(st.tuples(st.integers(-1, 7), st.integers(-1, 7)), max_size=3)
TYPED = st.text(st.sampled_from([*TILES, *"\n\n\n :,＝é\0"]), max_size=12)
TEXTS = st.text(max_size=30) | st.builds(
    lambda level, at, removed, typed: level[:at] + typed + level[at + removed :],
    st.sampled_from(LEVELS),
    st.integers(0, 40),
    st.integers(0, 9),
    TYPED,
)
EDITS = st.one_of(
    st.fixed_dictionaries({"op": st.just("paint"), "cells": CELLS, "tile": st.sampled_from(TILES)}),
    st.fixed_dictionaries(
        {"op": st.just("resize"), "height": st.integers(0, 9), "width": st.integers(0, 9)}
    ),
    st.fixed_dictionaries(
        {"op": st.just("set_header"), "key": st.sampled_from(KEYS), "value": TYPED | st.just("3")}
    ),
)


def ask(**request):
    reply = json.loads(Bridge()(json.dumps(request)))
    assert "value" in reply or reply["error"]["code"]
    return reply.get("value")


@settings(max_examples=250)
@given(TEXTS, st.lists(EDITS, max_size=3))
@example(CAT, [{"op": "paint", "cells": [(3, 2)], "tile": "S"}])
@example("hello", [{"op": "paint", "cells": [(0, 4)], "tile": "S"}])
def test_any_text_and_any_edit(text, edits):
    for edit in [None, *edits]:
        text = (edit and ask(text=text, **edit)) or text
        for op in ("preview", "check", "recognise", "is_graph"):
            ask(op=op, text=text)
        ask(op="share", level=text)
        ask(op="open", session="one", level=text)


@pytest.mark.parametrize(
    ("text", "game", "first_line"),
    [
        (ECCO, "tide", "game: tide"),
        ("game: ecco\n" + ECCO, "tide", "game: ecco"),
        (SHIP, "tide", "B.++"),
    ],
)
def test_a_pasted_map_that_fits_the_editors_game_is_of_that_game(text, game, first_line):
    assert recognise(text, game)["text"].split("\n")[0] == first_line
