"""Other people's mazes."""

import pytest

from mazework import InputError, open_session, read_level
from mazework.cli import main
from mazework.convert import convert
from support.levels import SHARED, SHIP, needs_shared

CS50 = "###B#\n#   #\nA ##\n"
BERKELEY = "%%%%%%\n%.oG.%\n%% P1%\n%%%%%%\n"
MOVING_AI = "type octile\nheight 2\nwidth 6\nmap\n.@G.S.\nO@..TW\n"


@pytest.mark.parametrize("encode", [str, lambda text: text.replace("\n", "\r\n").encode("utf-16")])
@pytest.mark.parametrize(
    ("text", "options", "rows"),
    [
        (CS50, {}, "####### ####E## ##___## #S_##_# #######"),
        (CS50.replace("#", "█"), {}, "####### ####E## ##___## #S_##_# #######"),
        ("%%%%\n%P.%\n%%%%", {}, "#### #SE# ####"),
        (BERKELEY, {}, "###### #+_E+# ##_S_# ######"),
        ("%%%%%\n%P..%\n%%%%%", {}, "##### #SE+# #####"),
        (MOVING_AI, {}, ".+...B ++T.++"),
        (MOVING_AI, {"start": "0,2", "goal": "1,3"}, ".+B... ++.T++"),
        ("1111\n1s01\n10g1\n1111", {"wall": "1", "start": "s", "goal": "g"}, "#### #S_# #_E# ####"),
        (
            "+-+\n|  \n+-+",
            {"wall": "+-|", "start": "1,1", "goal": "1,2"},
            "##### ##### ##SE# ##### #####",
        ),
    ],
)
def test_a_maze_becomes_a_level_that_can_be_won(text, options, rows, encode):
    level = convert(encode(text), **options)
    assert level.rows == tuple(rows.split())
    assert open_session(level).solve().status == "won"


@pytest.mark.parametrize(
    ("text", "name"), [(CS50, "CS50"), (BERKELEY, "Berkeley"), (MOVING_AI, "Moving AI")]
)
def test_any_other_command_names_the_format(text, name, tmp_path, capsys):
    (tmp_path / "a").write_text(text)
    assert main(["solve", f"{tmp_path}/a"]) == 2
    assert name in (said := capsys.readouterr().err)
    assert "mazework convert" in said
    assert main(["convert", f"{tmp_path}/a"]) == 0
    assert read_level(capsys.readouterr().out) == convert(text)


@pytest.mark.parametrize(
    ("text", "options", "words"),
    [
        ("XXXX\nXsgX", {}, "--wall, --start and --goal. It has: 'X', 's', 'g'"),
        ("XXXX\nXssg", {"wall": "X", "start": "s", "goal": "g"}, "has 2 of 's'"),
        ("XXXX\nXsXg", {"wall": "X", "start": "s", "goal": "s"}, "goal must be a free cell"),
        ("%%%\n%P%", {}, "no food"),
        (MOVING_AI.replace("height 2", "height 3"), {}, "header says 3 rows of 6"),
        (MOVING_AI, {"start": "0,1"}, "start must be a free cell"),
        ("", {"wall": "X", "start": "s", "goal": "g"}, "has 0 of 's'"),
    ],
)
def test_a_maze_that_cannot_be_converted(text, options, words):
    with pytest.raises(InputError, match=words):
        convert(text, **options)


def test_a_level_stays_as_it_is_and_a_damaged_one_is_not_taken_for_foreign():
    assert convert(SHIP) == read_level(SHIP)
    with pytest.raises(InputError, match="unknown tile 'A'"):
        read_level("B . A\n. + T")


@needs_shared
def test_a_real_moving_ai_map_has_its_ends_far_apart():
    level = convert((SHARED / "movingai/Berlin_0_256.map").read_bytes())
    assert open_session(level).solve().steps > 256
