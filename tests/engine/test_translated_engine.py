"""What the engine says in another language. Here that is English with its letters marked."""

import json
import re
from xml.etree.ElementTree import fromstring

import pytest

from mazework.bridge import Bridge
from mazework.bridge.operations import LANGUAGES
from mazework.cli import main
from mazework.common.language import using
from mazework.games import GAMES, generate_level
from mazework.level.titles import shown_title
from mazework.publish import languages
from support.levels import CAT
from support.marked import Marked, english_in

GRAPH = "estimate: S=3 A=4 B=0\nS -> A 1\nS -> B 3\nA -> B 1\nB -> G 5"


@pytest.fixture
def ask(monkeypatch):
    monkeypatch.setitem(LANGUAGES, "marked", Marked())
    bridge = Bridge()

    def asking(op, **arguments):
        reply = json.loads(bridge(json.dumps({"op": op, "language": "marked", **arguments})))
        return reply.get("value") or reply.get("error")

    return asking


@pytest.mark.parametrize("game", GAMES)
def test_a_play_is_told_in_the_language_and_stored_in_none(ask, game):
    text = ask("generate", game=game, seed="7", preset="easy")
    assert text == str(generate_level(game, "7", "easy"))
    frame = ask("open", session="a", level=text)
    said, rows = [frame["level"]["title"]], frame["view"]["rows"]
    for cell in ((row, col) for row in range(len(rows) + 1) for col in range(len(rows[0]))):
        said.append(ask("describe", session="a", cell=cell))
    while not frame["view"]["reason"]:
        said += [ask("hint", session="a")["hint"]["advice"], ask("describe", session="a")]
        frame = ask("agent", session="a", moves=1)
        said += [frame["announcement"], frame["remark"]]
    assert english_in(said) == set()
    assert json.loads(frame["record"])["level"] == text
    assert ask("summary", record=frame["record"])["title"] == "Easy puzzle 7"


@pytest.mark.parametrize("game", [*GAMES, "graph"])
def test_the_lab_explains_and_draws_in_the_language(ask, game):
    methods = [{"algorithm": name} for name in ("astar", "bfs", "dfs", "dijkstra", "greedy")]
    if game == "graph":
        found = ask("search_graph", session="a", text=GRAPH, methods=methods)
        said = [each["reason"] for each in (*found["faults"], found["reopening"])]
    else:
        ask("open", session="a", level=str(generate_level(game, "7", "easy")))
        found = ask("search", session="a", methods=methods, problem=[*GAMES[game].problems][-1])
        said = [found["remark"], *(label for _, label in found["brushes"])]
    said += [label for _, label in found["algorithms"] + found["ties"]]
    for step in (0, 1, 2, 3, 10_000):
        said += [each["sentence"] for each in ask("explain", session="a", step=step)]
    said += [cell for row in ask("table", session="a", side=0) for cell in row]
    figure = "".join(fromstring(ask("figure", session="a", side=0, step=10_000)).itertext())
    assert english_in(said) == set()
    assert not re.search("[a-z]{3}", figure)


def test_the_editor_shows_a_levels_own_text_and_its_errors_in_the_language(ask):
    preview = ask("preview", text=f"title: Mine\n{CAT}")
    error = ask("check", text=CAT.replace("E", "_"))
    assert (preview["title"], error["fields"]["name"]) == ("Mine", "exit")
    assert english_in([error["reason"], *(each["label"] for each in preview["settings"])]) == set()


def test_a_made_title_keeps_its_seed_and_every_preset_has_one():
    with using(Marked()):
        for game in GAMES.values():
            for preset in game.presets:
                title = shown_title(f"{preset.capitalize()} puzzle my {{seed}}")
                assert english_in([title, game.preset_label(preset)]) == {"my", "seed"}


def test_a_quiz_has_the_same_questions_in_every_language(tmp_path, monkeypatch):
    monkeypatch.setattr(languages, "LOCALES", tmp_path)
    (tmp_path / "zh-TW").mkdir()
    catalogue = 'msgid "Variant {number}"\nmsgstr "第 {number} 卷"\n'
    (tmp_path / "zh-TW/engine.po").write_text(catalogue, "utf-8")

    def quiz(language):
        options = f"--algorithm bfs --count 2 --seed May --lang {language}"
        return main(["quiz", str(tmp_path / "out" / language), *options.split()])

    assert (quiz("en"), quiz("zh-TW"), quiz("xx")) == (0, 0, 2)
    english, chinese = tmp_path / "out/en", tmp_path / "out/zh-TW"
    for name in ("key.csv", "graphs/1.txt", "graphs/2.txt"):
        assert (english / name).read_bytes() == (chinese / name).read_bytes()
    paper = (chinese / "paper.html").read_text("utf-8")
    assert ('<html lang="zh-TW">' in paper, "<h2>第 2 卷</h2>" in paper) == (True, True)
