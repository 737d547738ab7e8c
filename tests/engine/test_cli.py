import json
import os
import subprocess
import sys

import pytest

from mazework.cli import main
from mazework.publish.bundled import level_files
from support.levels import CAT, ECCO, ROOT, SHIP

SEALED = "#####\n#S#E#\n#####\n"
COMMAND = [sys.executable, "-m", "mazework"]
ENVIRONMENT = os.environ | {"PYTHONPATH": str(ROOT / "engine")}


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs a command among files named by keyword. Gives the status, output and errors."""
    monkeypatch.chdir(tmp_path)

    def run(command, **files):
        for name, text in files.items():
            (tmp_path / name).write_text(text)
        return main(command.split()), *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    ("text", "status", "answer"),
    [
        (CAT, 0, "SUCCESS"),
        (SEALED, 1, "FAIL"),
        (SHIP, 0, "B*++\n.+*.\n...T"),
        ("e~t", 0, "[[0, 0], [0, 1], [0, 2]]"),
        ("e#~t", 0, "null"),
        ("limit: 1\ne~t", 1, "[[0, 0], [0, 1]]"),
        ("limit: 1\nB..T", 1, "B*.T"),
    ],
)
def test_solve_prints_the_originals_answer(run, text, status, answer):
    assert run("solve a", a=text)[:2] == (status, answer + "\n")


def test_json_is_a_line_a_level_and_a_bad_file_spoils_only_itself(run):
    status, out, errors = run("solve a b c --json", a=CAT, b="B.\n.xT", c=ECCO)
    assert [json.loads(line)["steps"] for line in out.splitlines()] == [4, 7]
    assert status == 2
    assert errors.startswith("b: line 2, column 2: unknown tile 'x'")


def test_flags_override_the_header(run):
    assert run("solve a --limit 3", a="limit: 99\n" + CAT)[0] == 1
    assert json.loads(run("solve a --json --sonars 0", a=SHIP)[1])["moves"][0] != "SONAR"
    assert run("solve a", a="#et#\n#SE#")[0] == 2
    assert run("solve a --game ecco", a="#et#")[0] == 0
    assert "limit must be a whole number" in run("solve a --limit x", a=CAT)[2]


def test_play_skips_refused_moves_and_says_so(run):
    status, out, errors = run(
        "play a --commands m --json", a=CAT, m="n\ngo east\nE\nteleport\nN\nS"
    )
    assert (status, json.loads(out)["moves"]) == (0, ["E", "E", "TELEPORT", "N"])
    assert "line 1: N refused. A wall" in errors
    assert "line 6" in errors


def test_play_that_stops_short_is_not_a_win(run):
    status, out, _ = run("play a --commands m", a=CAT, m="E")
    assert status == 1
    assert "#S@a??#" in out


def test_a_bad_command_file_plays_nothing(run):
    status, out, errors = run("play a --commands m", a=CAT, m="E\n  telport")
    assert (status, out) == (2, "")
    assert "m: line 2, column 3: unknown move 'telport': did you mean TELEPORT?" in errors


@pytest.mark.parametrize(
    ("text", "status", "words"),
    [
        (CAT, 0, "wins in 4 steps"),
        (SEALED, 1, "exit at (1, 3) is out of reach"),
        ("limit: 2\n" + CAT, 1, "the agent loses"),
        ("B+T", 1, "treasure at (0, 2) is out of reach"),
        ("e#~t", 0, "no safe path"),
        ("####\n#SE_\n####", 2, "line 2, column 4: a gap in the outer wall"),
    ],
)
def test_check(run, text, status, words):
    got, out, errors = run("check a", a=text)
    assert got == status
    assert words in out + errors


def test_bundled_levels_go_by_id_and_all_pass_the_check(run):
    assert run("check " + " ".join(level_files()))[0] == 0
    status, _, errors = run("check cat/first-bite")
    assert status == 2
    assert "did you mean cat/01-first-bite?" in errors


def test_a_level_can_come_from_standard_input():
    done = subprocess.run(
        [*COMMAND, "solve", "-"], input=CAT.encode("utf-16"), capture_output=True, env=ENVIRONMENT
    )
    assert (done.returncode, done.stdout.strip()) == (0, b"SUCCESS")


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_typed_play_forgives_slips_and_has_undo_and_hints(tmp_path):
    (tmp_path / "a").write_text("title: \x1b[2JRooms\n" + CAT)
    keyboard, terminal = os.openpty()
    os.write(keyboard, b"fly\nn\ne\nundo\nhint\ne\ne\nteleport\nn\n")
    command = [*COMMAND, "play", tmp_path / "a"]
    done = subprocess.run(command, stdin=terminal, capture_output=True, text=True, env=ENVIRONMENT)
    assert done.returncode == 0
    for words in ("unknown move 'fly'", "A wall is in the way", "Try E.", "Won after 4 steps"):
        assert words in done.stdout
    assert "\x1b" not in done.stdout


@pytest.mark.usefixtures("english_only")
def test_site_replaces_its_own_files_and_no_others(run, tmp_path):
    (tmp_path / "pack").mkdir()
    (tmp_path / "pack" / "one.txt").write_text(CAT)
    assert run("site out")[0] == 0
    (tmp_path / "out" / "assets" / "mine.txt").write_text("mine")
    assert run("site out --levels pack")[0] == 0
    [listing] = (tmp_path / "out" / "assets").glob("levels-*.json")
    assert [level["id"] for level in json.loads(listing.read_text())["levels"]] == ["one"]
    assert (tmp_path / "out" / "assets" / "mine.txt").read_text() == "mine"

    (tmp_path / "out" / "index.html").write_text("my own page")
    assert run("site out")[0] == 2
    assert (tmp_path / "out" / "index.html").read_text() == "my own page"


def test_site_writes_nothing_if_a_level_fails_the_check(run, tmp_path):
    (tmp_path / "pack").mkdir()
    (tmp_path / "pack" / "one.txt").write_text(SEALED)
    assert run("site out --levels pack")[0] == 1
    assert not (tmp_path / "out").exists()


def test_generate_prints_a_level_that_solve_wins(run):
    status, level, _ = run("generate Redbeard --seed x --preset easy")
    assert (status, run("solve a", a=level)[0]) == (0, 0)
    assert run("generate cat --seed x --preset tough")[0] == 2


@pytest.mark.usefixtures("english_only")
def test_a_site_can_be_written_again_inside_its_folder_of_levels(run):
    assert run("site out --levels .", **{"a.txt": CAT})[0] == 0
    assert "with 1 level," in run("site out --levels .")[1]


def test_a_bad_flag_is_refused_even_by_a_game_that_has_no_use_for_it(run):
    status, _, errors = run("solve a --sonars banana", a=CAT)
    assert (status, "sonars must be a whole number" in errors) == (2, True)
    assert run("solve a --sonars 3")[0] == 0


def test_a_game_stands_for_its_campaign_and_numbered_files_keep_their_order(run):
    assert run("check redbeard")[1].count("the agent wins") == 12
    output = run("solve . --json", **{"a10.txt": CAT, "a2.txt": CAT})[1]
    assert [json.loads(line)["level"] for line in output.splitlines()] == ["a2.txt", "a10.txt"]


@pytest.mark.usefixtures("english_only")
def test_a_file_that_a_folder_leaves_out_is_named(run):
    status, _, errors = run("site out --levels .", **{"a.txt": CAT, "b.csv": "B,.,T"})
    assert (status, errors) == (0, "b.csv: skipped: in a folder, only .txt files count as levels\n")


def test_a_pack_counts_a_repeated_level_once_and_says_so(run):
    _, out, errors = run("export scorm p.zip a b c", a=CAT, b=SHIP, c=CAT)
    assert ("Wrote 2 levels" in out, "c: skipped" in errors) == (True, True)


def test_play_names_a_level_of_the_game_that_it_was_given(run):
    status, _, errors = run("play ecco")
    assert (status, "try 'mazework play ecco/01-hello-tara'" in errors) == (2, True)


@pytest.mark.usefixtures("english_only")
def test_a_guessed_encoding_is_a_warning_once(run, tmp_path):
    (tmp_path / "a.txt").write_bytes("title: Café\n".encode("cp1252") + CAT.encode())
    status, _, errors = run("site out --levels .")
    assert (status, errors.count("read as Windows-1252"), "UTF-8" in errors) == (0, 1, True)


def test_a_slow_command_shows_a_terminal_that_it_is_working_and_leaves_its_output_alone():
    script = """
import sys
from mazework.cli.terminal import spinner_if_slow
with spinner_if_slow(True):
    sys.stdin.readline()
    print("the answer")
"""
    terminal, other_end = os.openpty()
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": other_end}
    environment = os.environ | {"TERM": "xterm", "TTY_INTERACTIVE": "1"}
    with subprocess.Popen([sys.executable, "-c", script], env=environment, **pipes) as command:
        os.close(other_end)
        shown = b""
        while b"Working" not in shown:
            shown += os.read(terminal, 1000)
        assert command.communicate(b"\n")[0] == b"the answer\n"
