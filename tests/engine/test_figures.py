"""Figures, and the block that course pages share."""

from xml.etree import ElementTree

import pytest

import mazework
from mazework.cli import main
from mazework.publish.block import read_block, read_options
from mazework.publish.fences import replace_fences
from support.levels import SHIP, played

SVG = "{http://www.w3.org/2000/svg}"


def texts(svg):
    root = ElementTree.fromstring(svg)
    return [each.text for each in root.iter(f"{SVG}text")], root.find(f"{SVG}desc").text


@pytest.fixture
def drawn(tmp_path):
    def drawn(level, *options):
        (tmp_path / "a.txt").write_text(level)
        status = main(["draw", f"{tmp_path}/a.txt", "-o", f"{tmp_path}/a.svg", *options])
        return status or texts((tmp_path / "a.svg").read_text())

    return drawn


def test_a_level_a_route_and_a_search_at_a_step(drawn):
    assert "B.++ / .+.. / ...T" in drawn("title: <b>&\n" + SHIP)[1]
    assert "at cost 38: (0, 0), (0, 1), (1, 2), (2, 3)" in drawn(SHIP, "--route")[1]
    first, _ = drawn("B9T\n...", "--algorithm", "astar", "--step", "1")
    assert first[5:12] == ["20", "0", "20", "B", "100", "90", "10"]
    assert "28" in first
    assert "route" not in drawn(SHIP, "--algorithm", "bfs", "--step", "2")[1]


@pytest.mark.parametrize(
    "options", ["--step 2", "--algorithm jps", "--problem food", "--algorithm astar --heuristic x"]
)
def test_a_figure_that_cannot_be_drawn(options, drawn):
    assert drawn("e~\n~t", *options.split()) == 2


def test_a_play_in_a_notebook_shows_no_secret():
    twins = [played(level, "E")._repr_svg_() for level in ("B...\n...T", "B...\nT...")]
    assert twins[0] == twins[1]
    assert "?" in texts(mazework.open_session("cat/02-rings")._repr_svg_())[1]


def test_a_result_keeps_to_the_fields_of_its_json():
    result = mazework.run(lambda problem: ["E", "E"], "B9T\n...", "search")
    assert "detour" in texts(result._repr_svg_())[1]
    assert "_drawn" not in vars(result)


@pytest.mark.parametrize(
    ("options", "body", "words"),
    [
        ("mdoe=lab", SHIP, "did you mean 'mode'"),
        ("mode=edit", SHIP, "one of play, code, lab"),
        ("title='a", SHIP, "never closed"),
        ("", "", "either the option 'level'"),
        ("level=cat/02-ring", "", "did you mean cat/02-rings"),
        ("task=search problem=food", SHIP, "no problem called 'food'"),
        ("algorithm=bfs step=x", SHIP, "a number"),
        ("", "B.\n.!T", "line 2, column 2"),
    ],
)
def test_a_bad_block(options, body, words, tmp_path):
    with pytest.raises(mazework.InputError, match=words):
        read_block(read_options(options), body, tmp_path)


def test_a_blocks_text_stays_text(tmp_path):
    html = read_block({"starter": 'print("</script>")\n'}, "title: <img>\n" + SHIP, tmp_path).html(
        "."
    )
    assert [html.count(each) for each in ("</script>", "<img", "\n", 'mode="code"')] == [1, 1, 0, 1]


def test_fences_are_found_when_indented_and_left_when_quoted():
    page = "````md\n```mazework\nx\n```\n````\n> ~~~ mazework a=1\n> #S\n> ~~~\n```mazeworks\n```"
    found = []
    assert "```mazework\nx" in replace_fences(page, lambda fence: found.append(fence) or "")
    assert found == [(6, "a=1", " #S")]
