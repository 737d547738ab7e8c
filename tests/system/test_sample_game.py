"""Adds a game to a copy of the project, as docs/architecture.md says, and uses it everywhere."""

import json
import os
import shutil
import subprocess
import sys

import charset_normalizer
import pytest
from playwright.sync_api import expect

from mazework.publish.bundled import WHEEL
from support.browser import PATIENCE_SECONDS, Player, Student, chromium, files_in, serving
from support.levels import ROOT
from tools.steps import NOT_SOURCE, deno

SAMPLE = ROOT / "tests" / "sample_game"


@pytest.fixture
def player():
    with chromium() as browser:
        page = browser.new_page(reduced_motion="reduce", service_workers="block")
        page.set_default_timeout(1000 * PATIENCE_SECONDS)
        yield Player(page, "")


def edit(path, *pairs):
    text = path.read_text(encoding="utf-8")
    for old, new in pairs:
        assert text.count(old) == 1
        text = text.replace(old, new)
    path.write_text(text, encoding="utf-8")


def test_a_game_is_a_folder_a_painter_its_levels_and_two_registries(player, tmp_path):
    for folder in ("engine", "web", "tools", "docs", "levels", "assignments"):
        shutil.copytree(
            ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns(*NOT_SOURCE)
        )
    for name in ("LICENSE", "NOTICES.md"):
        shutil.copy(ROOT / name, tmp_path)
    web, games = tmp_path / "web", tmp_path / "engine/mazework/games"
    (web / "node_modules").symlink_to(ROOT / "web" / "node_modules")

    shutil.copytree(SAMPLE / "slide", games / "slide")
    (web / "painters/slide").mkdir()
    shutil.copy(SAMPLE / "painter.ts", web / "painters/slide/index.ts")
    (tmp_path / "levels/slide").mkdir(parents=True)
    (tmp_path / "levels/slide/01.txt").write_text("P-C")
    edit(
        games / "__init__.py",
        ("redbeard, tide\n", "redbeard, slide, tide\n"),
        ("ecco.GAME", "ecco.GAME, slide.GAME"),
    )
    edit(
        web / "painters/index.ts",
        ("  ecco,\n", "  ecco,\n  slide,\n"),
        ("\n\nconst", '\nimport { slide } from "./slide";\n\nconst'),
    )

    def run(*command, cwd=tmp_path, **options):
        environment = os.environ | {"PYTHONPATH": str(tmp_path / "engine")}
        return subprocess.check_output(command, cwd=cwd, env=environment, **options)

    def mazework(*arguments):
        return run(sys.executable, "-m", "mazework", *arguments)

    schema = run(sys.executable, "-m", "tools.bridge_schema")
    deno("run", "-A", "build/types.mjs", cwd=web, stdin=schema)
    deno("task", "--eval", "tsc", cwd=web)
    deno("run", "-A", "build/python.mjs", charset_normalizer.__path__[0], cwd=web)
    deno("run", "-A", "build/main.mjs", cwd=web)
    shutil.copy(ROOT / "web/dist" / WHEEL, web / "dist")

    starter = games / "slide/starter.py"
    result = json.loads(mazework("judge", "slide", "--spins", "9", "--agent", starter, "--json"))
    assert (result["verdict"], result["code"]) == ("won", "coin-found")
    mazework("site", "out")
    with serving(files_in(tmp_path / "out")) as player.site:
        player.open("", None).link("Play Slide").click()
        player.expect("playing")
        expect(player.page.locator(".pad button")).to_have_count(3)
        player.press("Space E")
        expect(player.page.locator(".counters")).to_contain_text("Spins3")
        player.expect_colour((0x12, 0x34, 0x56), (0, 1), (1, 3))
        player.press("E")
        player.expect("won", 2)
        player.link("Code").click()
        Student(player.page, player.site).run(starter.read_text(), "won")
        player.look_in("Lab")
        expect(player.page.locator(".report")).to_contain_text("holds only the start")
    player.page.get_by_label("Timeline").press("End")
    expect(player.page.locator(".result")).to_contain_text("Cost 2: the cheapest")
