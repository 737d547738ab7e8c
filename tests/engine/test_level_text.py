import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mazework import InputError, read_level, resume_session
from mazework.core.record import Record
from mazework.games import GAMES, read_source, read_stored_level
from mazework.level.commands import read_commands
from mazework.publish.output import zipped
from support.levels import CAT, ROOT, SHIP, SMALL, random_level


def each(form):
    return lambda text: "\n".join(map(form, text.splitlines()))


# Forms that suit any text, and then those for the rows of a map.
SAVED = {
    "BOM": lambda text: text.encode("utf-8-sig"),
    "BOM in a string": lambda text: "\ufeff" + text,
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 LE, no mark": lambda text: text.encode("utf-16-le"),
    "UTF-16 BE, no mark": lambda text: text.encode("utf-16-be"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "no final newline": str.rstrip,
    "blank lines": lambda text: "\n \n" + text.replace("\n", "\n\n"),
    "trailing space": each(lambda line: line + " \t\xa0"),
    "indented": each(lambda line: "\xa0 \t" + line),
    "fence": lambda text: f"```text\n{text}```\n",
    "tilde fence": lambda text: f"~~~text\n{text}~~~\n",
    "comment marks": each(lambda line: "# " + line),
    "quoted": json.dumps,
    "assigned": lambda text: f"maze = {text!r};",
    "triple quotes": lambda text: f'"""\\\n{text}"""',
    "list": lambda text: repr(text.splitlines()),
    "tall list": lambda text: json.dumps(text.splitlines(), indent=2),
    "curly quotes": each(lambda line: f"“{line}”,"),
}
ROWS = {
    "spaces": each(" ".join),
    "tabs": each("\t".join),
    "commas": each(",".join),
    "commas and spaces": each(", ".join),
    "semicolons, padded": each(lambda line: ";".join(line) + ";;"),
    "quoted cells": each(lambda line: ",".join(f'"{tile}"' for tile in line)),
    "list of lists": lambda text: json.dumps([list(row) for row in text.splitlines()]),
    "the kata's": lambda text: "# Some friends\n# level:\n" + SAVED["comment marks"](text),
}


@pytest.mark.parametrize("game", SMALL)
@pytest.mark.parametrize("form", [*SAVED, *ROWS])
@pytest.mark.parametrize("header", ["", "My first level\n", "LIMIT: 40\nGame: {}\n\n"])
def test_every_form_reads_as_the_clean_file(game, form, header):
    header = header.format(game.upper())
    text = SAVED[form](header + SMALL[game]) if form in SAVED else header + ROWS[form](SMALL[game])
    clean, level = read_level(header + SMALL[game]), read_level(text)
    assert (level.game, level.rows, level.settings) == (game, clean.rows, clean.settings)
    assert level.title == clean.title or form == "the kata's"


@pytest.mark.parametrize(
    ("line", "title"),
    [
        ("Week 3: the reef", "Week 3: the reef"),
        ("# Two rooms", "Two rooms"),
        ("maze", "maze"),
        ("Rooms\n=====", "Rooms"),
        ("Level #2", "Level #2"),
        *[(title, title) for title in ("Week 3: due 17:00", "Maze (n = 20)", "Orange #2")],
        *[(title, title) for title in ("Sonar - no islands", "Home on the range (1)")],
        ("title: Café “x”".encode("cp1252"), "Café “x”"),
        (b"\xef\xbb\xbftitle: Caf\xe9", "Café"),
        ("title: <b>\x1b[2J", "<b> [2J"),
    ],
)
def test_titles(line, title):
    text = line + b"\n" + CAT.encode() if isinstance(line, bytes) else f"{line}\n{CAT}"
    assert (read_level(text).title, read_level(text).rows) == (title, read_level(CAT).rows)


def test_empty_comment_lines_in_a_kata_paste():
    assert read_level("# Foo\n#\n# level:\n# e~t\n# ~~~\n#").rows == ("e~t", "~~~")


def test_a_spreadsheets_header_lines_lose_their_padding():
    level = read_level('title: Gold,,,\n"note: east, then south",,,\nrange: 7,,,\n,,,\nB,.,.,T')
    assert (level.title, level.note, level.settings) == ("Gold", "east, then south", {"range": 7})


@pytest.mark.parametrize(
    ("text", "line", "column", "cause"),
    [
        ("", 1, 1, "empty"),
        ("title: x\n", 1, 9, "no map"),
        ("B..\n..\n..T", 2, 3, "uneven rows"),
        ("\n  B . .\n  . x T", 3, 5, "unknown tile 'x'"),
        ('"B..\\n.xT"', 1, 8, "unknown tile 'x'"),
        ("B,.,.\n.,,T", 2, 3, "missing"),
        ("B. .\n...T", 1, 3, "unknown tile ' '"),
        ("####\n#_E#\n####", 1, 1, "no start"),
        ("#####\n#SES#\n#####", 2, 4, "second start"),
        ("#####\n#SEa#\n#####", 2, 4, "'a' is used once"),
        ("#######\n#SEaaa#\n#######", 2, 6, "3 times"),
        ("##_#\n#SE#\n####", 1, 3, "outer wall"),
        ("limit: 4o\n" + CAT, 1, 8, "whole number"),
        ("limit: 0\n" + CAT, 1, 8, "from 1"),
        ("limit: 1.500\n" + CAT, 1, 8, "whole number"),
        ("limt: 4\n" + CAT, 1, 1, "did you mean 'limit'"),
        ("step limit: 4\n" + CAT, 1, 1, "did you mean 'limit'"),
        ("limit = 4\n" + CAT, 1, 1, "needs a colon"),
        ("sonars 4\n" + SHIP, 1, 1, "needs a colon"),
        ("- limit: 4\n" + CAT, 1, 1, "write 'limit: 4'"),
        ('Cove\n"range": 4\n' + SHIP, 2, 1, "write 'range: 4'"),
        ("limit 2 steps\n" + CAT, 1, 1, "write 'limit: 2'"),
        ("limit - 40\n" + CAT, 1, 1, "write 'limit: 40'"),
        ("limit -> 40\n" + CAT, 1, 1, "write 'limit: 40'"),
        ("Limit (steps): 40\n" + CAT, 1, 1, "write 'limit: 40'"),
        ("steps=40\n" + CAT, 1, 1, "unknown key 'steps'"),
        ("~~~\ne~~#~t\n~~~", 2, 4, "uneven rows"),
        ("max steps: 2\n" + CAT, 1, 1, "did you mean 'limit'"),
        (f"```\n{SHIP}```\n....", 6, 1, "after the closing fence"),
        ("limit: 4\nlimit: 5\n" + CAT, 2, 1, "twice"),
        ("sonars: 4\n" + CAT, 1, 1, "cat has no 'sonars'"),
        ("show-food: maybe\n" + CAT, 1, 12, "yes or no"),
        ("game: cats\n" + CAT, 1, 7, "did you mean 'cat'"),
        (CAT + "limit: 4", 5, 1, "above the map"),
        ("###", 1, 1, "add one of 'game: cat'"),
        ("~~x~\ne~~t", 1, 3, "unknown tile 'x'"),
        ("xxxx\ne~~t", 1, 1, "unknown tile 'x'"),
        ("BxT\n...", 1, 2, "unknown tile 'x'"),
        ("~~~\ne~~~~~t", 2, 4, "uneven rows"),
        ("BT\n" + "..\n" * 512, 513, 1, "512 rows"),
        ("BT" + "." * 511, 1, 513, "512 columns"),
        pytest.param("BT" + "\n" * 2**21, 1, 1, "2 MiB", id="too much text"),
    ],
)
def test_a_bad_level_gets_line_column_and_cause(text, line, column, cause):
    with pytest.raises(InputError, match=cause) as raised:
        read_level(text)
    assert (raised.value.line, raised.value.column) == (line, column)


def test_the_largest_level_is_allowed():
    assert len(read_level("BT" + "." * 510 + ("\n" + "." * 512) * 511).rows) == 512


SCRAPS = [
    *"#_+SEab.BT*~etYO ,;\t\"'[]\\`:\n\r\0é",
    "\\n",
    "# ",
    "```",
    "title: ",
    "limit: 5",
    "level:",
]
scraps = st.lists(st.sampled_from(SCRAPS), max_size=12).map("".join)


@st.composite
def damaged_levels(draw):
    text = random_level(draw(st.sampled_from(list(GAMES))), draw(st.integers(0, 50))) + "\n"
    text = draw(st.sampled_from([str, *SAVED.values(), *ROWS.values()]))(text)
    at, scrap = draw(st.integers(0, len(text))), draw(scraps)
    return text[:at] + (scrap.encode() if isinstance(text, bytes) else scrap) + text[at:]


@settings(max_examples=1000)
@given(
    st.one_of(
        st.text(),
        st.binary(),
        scraps,
        damaged_levels(),
        st.text().map(f"title: {{}}\n{CAT}".format),
    )
)
def test_any_text_gives_a_level_that_survives_a_round_trip_or_our_own_error(text):
    try:
        level = read_level(text)
    except InputError as error:
        place = (error.line, error.column)
    else:
        assert read_level(str(level)) == level
        return
    assert min(place) >= 1


@settings(max_examples=400)
@given(
    st.sampled_from(list(GAMES)), st.integers(0, 99), st.integers(0, 9), st.sampled_from("xQ0 -:é")
)
def test_one_wrong_character_in_the_first_row_never_makes_it_a_title(game, seed, col, slip):
    rows = list(read_level(random_level(game, seed)).rows)
    col %= len(rows[0])
    rows[0] = rows[0][:col] + slip + rows[0][col + 1 :]
    with pytest.raises(InputError):
        read_level("\n".join(rows))


COMMANDS = "GO NE\nne\nnorth-east\nSouth West\nsonar\nN\nQuit\n"


@pytest.mark.parametrize("form", [*SAVED.values(), "Warm up exercise\n{}".format])
def test_command_files_go_through_the_same_reader(form):
    commands = read_commands(form(COMMANDS), GAMES["redbeard"].moves)
    assert [move for _, move in commands] == ["NE", "NE", "NE", "SW", "SONAR", "N", "QUIT"]


@pytest.mark.parametrize("text", ['"S","E"', "[['S', 'E']]", '["S", "E"]'])
def test_quoted_moves_never_join_into_a_diagonal(text):
    assert [move for _, move in read_commands(text, GAMES["redbeard"].moves)] == ["S", "E"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("go nrth\nN", "line 1, .*did you mean NORTH"),
        ("move down\nS", "line 1, .*unknown move"),
        ("turn left\nS", "line 1, .*unknown move"),
        ("N E\nS", "more than one move"),
        ("N\n# E\nS", "line 2"),
        ("NE", "this game has N, E, S, W"),
        pytest.param("N\n" * 1_000_005, "limit of 1,000,000 moves", id="too many"),
    ],
)
def test_bad_command_files(text, cause):
    with pytest.raises(InputError, match=cause):
        read_commands(text, GAMES["cat"].moves)


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
@pytest.mark.parametrize(
    "text",
    [
        "B.T\n",
        "BT",
        "\xa0 e~t",
        "title: ½ × ¾ ± °\nB.T",
        "note: " + "迷宮の中で猫が魚を探す" * 9 + "\nB.T",
    ],
)
def test_text_that_looks_nothing_like_prose_is_still_decoded_rightly(text, encoding):
    assert read_level(text.encode(encoding)) == read_level(text)


@pytest.mark.parametrize(
    ("text", "title", "note"),
    [
        (
            f"title: Cove\nnote: Go east, and\nthen south.\n{SHIP}",
            "Cove",
            "Go east, and then south.",
        ),
        (f"note: Go east, and\nthen south.\n{SHIP}", "", "Go east, and then south."),
        (f"title: Cove\nA quiet place\n{SHIP}", "Cove", "A quiet place"),
        (
            f"The cove\nA quiet place.\nnote: Go east.\n{SHIP}",
            "The cove",
            "A quiet place. Go east.",
        ),
        (
            'title:,Cove,,\nnote:,"East, then south",,\n' + ROWS["commas"](SHIP),
            "Cove",
            "East, then south",
        ),
        ("sep=;\n" + ROWS["semicolons, padded"](SHIP), "", ""),
        (each(lambda line: ",," + ",".join(line) + ",")(SHIP), "", ""),
        (f'SEA = """\n{SHIP}""".strip().split("\\n")', "", ""),
        (f'sea = textwrap.dedent("""\n{SHIP}""")', "", ""),
        (f"Lesson two: 2 ways\n{SHIP}", "Lesson two: 2 ways", ""),
    ],
)
def test_no_line_is_dropped_and_none_is_a_title_by_accident(text, title, note):
    level = read_level(text)
    assert (level.title, level.note, level.rows) == (title, note, tuple(SHIP.split()))


MISREAD_BY_THE_RELEASE = [
    ("most moves: 9 or fewer\n" + SHIP, 1, 1, "write 'limit: 9'"),
    ("Max steps 40\n" + SHIP, 1, 1, "write 'limit: 40'"),
    ("sonar radius: 3 cells\n" + SHIP, 1, 1, "write 'range: 3'"),
    ("B,.,.,\n,.,.,T", 1, 7, "this cell is empty"),
    (";B;.\n.;T;", 1, 1, "this cell is empty"),
    ("B\t.\n\t.\tT", 2, 1, "this cell is empty"),
]


@pytest.mark.parametrize(
    ("text", "line", "column", "cause"),
    [
        *MISREAD_BY_THE_RELEASE,
        ("B,.,.\n,.,T", 2, 1, "this cell is empty"),
        ("B…\n...T", 1, 2, "word processor"),
        ("b..\n..t", 1, 1, "write 'B'"),
        ("~~E~\n~T~~", 1, 3, "write 'e'"),
        ("#####\n#s_E#\n#####", 2, 2, "write 'S'"),
        ("author: Kim\n" + SHIP, 1, 1, "unknown key 'author': the keys are"),
        ("width = 4\n" + SHIP, 1, 1, "unknown key 'width': the keys are"),
        ("game: chess\n" + SHIP, 1, 7, "there are cat"),
        ((ROOT / "docs/home.png").read_bytes(), 1, 1, "not text"),
        (zipped({"word/document.xml": SHIP.encode()}), 1, 1, "not text"),
        (b"{\\rtf1\\ansi B.T}", 1, 1, "not text"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else type(value).__name__,
)
def test_an_error_names_the_true_cause(text, line, column, cause):
    test_a_bad_level_gets_line_column_and_cause(text, line, column, cause)


@pytest.mark.parametrize("text", [case[0] for case in MISREAD_BY_THE_RELEASE])
def test_stored_text_that_the_release_misread_still_opens(text):
    assert resume_session(Record(text)).solve().status == "won"


def test_only_a_file_that_is_not_unicode_gets_a_warning():
    def warnings(title, encoding):
        source = read_source(f"title: {title}\n{SHIP}".encode(encoding))
        return [warning.code for warning in source.warnings]

    assert warnings("海の宝", "shift_jis") == warnings("Café", "cp1252") == ["not-unicode"]
    assert (
        warnings("Café", "utf-8") == warnings("Café", "utf-16") == warnings("Cafe", "ascii") == []
    )


CHINESE = [
    ("猫咪", "貓咪"),
    ("海", "海"),
    ("迷宫", "迷宮"),
    ("小猫", "小貓"),  # In GBK, this is valid UTF-8.
    ("第1关", "第1關"),
    ("BFS练习", "BFS練習"),
    ("《红胡子的宝藏》", "《紅鬍子的寶藏》"),
    ("先吃完所有食物，再走到出口。成功了吗？", "先吃完所有食物，再走到出口。成功了嗎？"),
]


@pytest.mark.parametrize("key", ["title: ", "note: ", "title：", ""])
@pytest.mark.parametrize(("simplified", "traditional"), CHINESE)
def test_gbk_and_big5_are_refused_with_the_cause(key, simplified, traditional):
    for words, encoding in ((simplified, "gbk"), (traditional, "gbk"), (traditional, "big5")):
        for body in (CAT, "S -> G 3"):
            text = f"\r\n{key}{words}\r\n{body}"
            with pytest.raises(InputError, match="GBK or Big5") as refused:
                read_level(text.encode(encoding))
            assert refused.value.line == 2
    assert read_level(f"title: {simplified}\n{CAT}".encode()).title == simplified


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-16"])
@pytest.mark.parametrize(
    "title",
    ["Größe", "Grüß", "España", "ação", "téléport", "¿Y ahora?", "¡A jugar!", "Är du", "5 °C"],
)
def test_western_titles_that_pair_up_as_chinese_does_are_still_read(title, encoding):
    assert read_level(f"title: {title}\n{CAT}".encode(encoding)).title == title


@pytest.mark.parametrize(
    "title", ["да", "Кошка", "δύο", "海の宝", "à", "ʻāina", "«Кот»", "Вʼєтнам"]
)
def test_utf_8_that_is_also_gbk_is_still_read(title):
    assert read_level(f"title: {title}\n{CAT}".encode()).title == title


def test_a_command_file_may_have_a_title_in_gbk():
    assert read_commands("My route 迷宫\nN\n".encode("gbk"), ["N", "E"]) == [(2, "N")]


def test_full_width_signs_are_not_taken_for_a_title():
    with pytest.raises(InputError, match="limit: 2"):
        read_level("limit＝2\n" + CAT)
    assert read_stored_level("limit＝2\n" + CAT).title == "limit＝2"
    assert read_commands("ＧＯ　Ｅ\nN", ["N", "E"]) == [(1, "E"), (2, "N")]
