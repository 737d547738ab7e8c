"""Figures, and the block that course pages share."""

import re
from xml.etree import ElementTree

import pytest
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

import mazework
from mazework.cli import main
from mazework.mkdocs import MazeworkPlugin
from mazework.publish.block import read_block, read_options
from mazework.publish.course.blocks import read_notes_block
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
    assert first[5:13] == ["20", "0", "20", "#1", "B", "100", "90", "10"]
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


@pytest.mark.parametrize(
    ("options", "is_whole"),
    [
        ("", False),
        ("mode=code", False),
        ("algorithm=bfs mode=play step=2", False),
        ("mode=lab", True),
        ("task=search", True),
        ("cells=0,1", True),
        ("tap=1", True),
    ],
)
def test_a_blocks_figure_shows_secrets_only_if_the_puzzle_does(options, is_whole, tmp_path):
    one, other = (
        read_notes_block(read_options(options), level, tmp_path)
        for level in ("B...\n...T", "B...\n..T.")
    )
    assert (one.figure() != other.figure()) == is_whole
    assert (one.description != other.description) == is_whole


@pytest.fixture
def rendered(tmp_path):
    """A page's HTML from MkDocs, and the attributes of each puzzle in it."""

    def rendered(markdown):
        config = MkDocsConfig()
        config.load_dict(
            {"site_name": "A", "docs_dir": str(tmp_path), "markdown_extensions": ["admonition"]}
        )
        assert not config.validate()[0]
        MazeworkPlugin().on_config(config)
        (tmp_path / "a.md").write_text(markdown)
        page = Page(None, File("a.md", str(tmp_path), "out", True), config)
        page.read_source(config)
        page.render(config, Files([page.file]))
        return page.content, re.findall("<mazework-puzzle(.*?)>", page.content)

    return rendered


@pytest.mark.parametrize(
    "page",
    [
        "~~~ mazework strict\nB.T\n~~~~",
        "```{.mazework}\nB.T\n```",
        "> ```mazework\n> B.T\n> ```",
        "!!! note\n\n    ```mazework\n    B.T\n    ```",
        "Text\n```mazework\nB.T\n```\nText",
        "Open with `<!--`.\n\n```mazework\nB.T\n```\n\nClose with `-->`.",
        "```html\n<!--\n```\n\n```mazework\nB.T\n```\n\n-->",
    ],
)
def test_mkdocs_finds_a_block(page, rendered):
    html, [puzzle] = rendered(page)
    assert "B.T" in puzzle
    assert "MAZEWORKBLOCK" not in html
    assert "B.T" not in re.sub("<.*?>", "", html)


@pytest.mark.parametrize(
    "text",
    [
        "````md\n```mazework\nx\n```\n````",
        "```mazeworks\nx\n```",
        "<!--\n```mazework mode=old\nx\n```\n-->",
        "<!-- ```mazework mode=old\nx\n\n``` -->",
        "<!--\n```mazework\n-->",
    ],
)
def test_mkdocs_leaves_a_block_that_is_quoted_or_in_a_comment(text, rendered):
    html, puzzles = rendered(text + "\n\n# Next\n\n```\ncode\n```\n\n```mazework\nB.T\n```")
    assert len(puzzles) == 1
    assert "Next</h1>" in html
    assert "<code>code" in html


@pytest.mark.parametrize(
    ("page", "words"),
    [
        ("<!--\n```mazework\nB!T\n```\n-->\n```mazework\nB!T\n```", "a.md:7: unknown tile"),
        ("# A\n```mazework\nB.T", "a.md:2: the block is never closed"),
        ("```mazework tap=9\nB.T\n```", "a.md:1: 'tap' must be a number from 1 to 2"),
        ("```mazework cells=4,4\nB.T\n```", "a.md:1: 'cells' must be cells of the map"),
        ("```mazework name=x\nB.T\n```", "a.md:1: unknown option 'name'"),
    ],
)
def test_mkdocs_says_where_a_bad_block_is(page, words, rendered):
    with pytest.raises(PluginError, match=words):
        rendered(page)
