"""The example MkDocs and Sphinx sites, really built and opened, and the example notebook."""

import os
import re
import shutil
import subprocess
import sys

import nbformat
import pytest
from nbclient import NotebookClient
from playwright.sync_api import expect

from support.browser import Hosted, chromium, files_in, serving, win_in
from support.levels import ROOT

MATERIAL = """
site_name: Course
site_url: {}
plugins: [mazework]
markdown_extensions: [admonition, pymdownx.superfences]
theme:
  name: material
  font: false
  features: [navigation.instant]
  palette:
    - {{scheme: default, toggle: {{icon: material/brightness-7, name: Go dark}}}}
    - {{scheme: slate, toggle: {{icon: material/brightness-4, name: Go light}}}}
"""


@pytest.fixture(scope="module")
def build(tmp_path_factory):
    """With Mazework installed, since MkDocs finds a plugin by its entry point."""
    lib = tmp_path_factory.mktemp("lib")
    pip = [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--no-build-isolation"]
    subprocess.run([*pip, "--target", lib, ROOT], check=True)

    def build(folder, *words):
        environment = os.environ | {"PYTHONPATH": str(lib)}
        options = {"cwd": folder, "env": environment, "capture_output": True, "text": True}
        return subprocess.run([sys.executable, "-m", *words], **options)

    return build


def example(name, tmp_path):
    return shutil.copytree(ROOT / "examples" / name, tmp_path / name)


def frames(page):
    return page.frame_locator("iframe")


MKDOCS = ("mkdocs", "build", "--strict", "-d", "out")


@pytest.mark.parametrize(
    ("name", "command", "second"),
    [
        ("mkdocs", MKDOCS, "weeks/costs/index.html"),
        ("sphinx", ("sphinx", "-W", ".", "out"), "weeks/costs.html"),
        ("sphinx", ("sphinx", "-W", "-j2", "-b", "dirhtml", ".", "out"), "weeks/costs/index.html"),
    ],
)
def test_each_mode_works_at_any_depth(name, command, second, build, tmp_path):
    done = build(folder := example(name, tmp_path), *command)
    assert done.returncode == 0, done.stderr
    with serving(files_in(folder / "out")) as site, chromium() as browser:
        page = browser.new_page()
        page.goto(site + "index.html")
        win_in(frames(page), "SONAR PLOT")
        page.goto(site + second)
        expect(frames(page).first.get_by_role("heading", name="Breadth-first")).to_be_visible()
        page.locator("mazework-puzzle").last.scroll_into_view_if_needed()
        frames(page).last.get_by_role("button", name="Run", exact=True).click()
        expect(frames(page).last.locator("[data-verdict]")).to_have_attribute(
            "data-verdict", "detour"
        )

        page = browser.new_context(java_script_enabled=False).new_page()
        page.goto(site + "index.html")
        expect(page.get_by_role("img", name="Round the island. A map of 3 rows")).to_be_visible()


def test_materials_theme_switch_and_instant_navigation(build, tmp_path):
    folder, files = example("mkdocs", tmp_path), Hosted({})
    with serving(files) as site, chromium() as browser:
        (folder / "mkdocs.yml").write_text(MATERIAL.format(site) + "use_directory_urls: false")
        assert build(folder, *MKDOCS).returncode == 0
        files.update(files_in(folder / "out"))
        page = browser.new_page()
        page.goto(site + "index.html")
        win_in(frames(page), "SONAR PLOT")
        expect(frames(page).locator("html")).to_have_css("color-scheme", "light")
        page.get_by_title("Go dark").click()
        expect(frames(page).locator("html")).to_have_css("color-scheme", "dark")

        page.evaluate("window.isSameDocument = true")
        page.get_by_role("link", name="two searches").click()
        expect(frames(page).first.get_by_role("heading", name="Breadth-first")).to_be_visible()
        expect(frames(page).first.locator("html")).to_have_css("color-scheme", "dark")
        page.go_back()
        expect(page.get_by_role("link", name="two searches")).to_be_visible()
        expect(frames(page).locator("[data-board]")).to_have_attribute("data-status", "won")
        assert page.evaluate("window.isSameDocument")


@pytest.mark.parametrize(
    ("name", "file", "old", "new", "words"),
    [
        (
            "mkdocs",
            "docs/index.md",
            "# Search",
            "---\na: 1\n---\n```mazework\nB.\n.+?\n```\n#",
            "index.md:6: ",
        ),
        ("mkdocs", "docs/weeks/costs.md", "=bfs", "=bsf", "costs.md:7: 'algorithm' must be"),
        ("sphinx", "index.rst", ".+..", ".+!.", "index.rst:11: ERROR: unknown tile '!'"),
        ("sphinx", "index.rst", ":hide:", ":hid:", "index.rst:6: ERROR: unknown option 'hid'"),
        ("sphinx", "weeks/costs.md", ".......", "......", "costs.md:7: ERROR: uneven rows"),
        (
            "sphinx",
            "weeks/costs.md",
            "../starter",
            "starter",
            "costs.md:12: ERROR: starter.py: No such",
        ),
    ],
)
def test_a_bad_block_fails_the_build_every_time(name, file, old, new, words, build, tmp_path):
    folder = example(name, tmp_path)
    (folder / file).write_text((folder / file).read_text().replace(old, new))
    for _ in range(2):
        done = build(
            folder, *(MKDOCS[:2] if name == "mkdocs" else ("sphinx", "--no-color", ".", "out"))
        )
        assert done.returncode
        assert words in done.stderr


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


@pytest.mark.parametrize(
    ("name", "command", "taps"),
    [("mkdocs", MKDOCS, "taps/index.html"), ("sphinx", ("sphinx", "-W", ".", "out"), "taps.html")],
)
def test_cells_and_taps_are_live_scored_and_saved(name, command, taps, build, tmp_path):
    done = build(folder := example(name, tmp_path), *command)
    assert done.returncode == 0, done.stderr
    with serving(files_in(folder / "out")) as site, chromium() as browser:
        page = browser.new_page(viewport={"width": 1000, "height": 1300})
        page.goto(site + "weeks/" + taps)
        page.evaluate("addEventListener('mazework-result', (e) => window.score = e.detail.score)")
        cells, search = frames(page).first, frames(page).last

        board = cells.get_by_role("application", name="Map.")
        board.press("Space")
        expect(cells.locator(".reply")).to_contain_text("Try another cell")
        for key in ("ArrowRight", "Space", "ArrowDown", "ArrowLeft", "Space"):
            board.press(key)
        expect(cells.locator(".card")).to_have_attribute("data-done", "true")
        page.wait_for_function("window.score === 1")

        waiting = search.get_by_role("group", name="The frontier").get_by_role("button")
        waiting.last.click()
        expect(search.locator(".reply")).to_contain_text("Not that one")
        expect(search.locator(".card")).to_have_attribute("data-done", "false")
        for words in ("2 taps to go", "1 tap to go", "got the idea"):
            waiting.first.click()
            expect(search.locator(".reply")).to_contain_text(words)
        expect(search.locator(".card")).to_have_attribute("data-done", "true")

        page.reload()
        for each in (cells, search):
            expect(each.locator(".card")).to_have_attribute("data-done", "true")


def test_a_play_that_was_saved_when_the_map_was_text_still_opens(build, tmp_path):
    folder = example("mkdocs", tmp_path)
    assert build(folder, *MKDOCS).returncode == 0
    now = (folder / "out/index.html").read_text()
    before = re.sub(r' map="(.*?)">', r"><pre hidden>\1</pre>", now)
    assert before != now
    files = Hosted({**files_in(folder / "out"), "index.html": before.encode()})
    with serving(files) as site, chromium() as browser:
        page = browser.new_page()
        page.goto(site + "index.html")
        win_in(frames(page), "SONAR PLOT")
        files["index.html"] = now.encode()
        page.reload()
        expect(page.locator("mazework-puzzle[map]")).to_be_attached()
        expect(frames(page).locator("[data-board]")).to_have_attribute("data-status", "won")


BLOG = """
site_name: Course
theme: {name: material, font: false}
plugins: [search, blog, mazework]
markdown_extensions: [pymdownx.snippets, {pymdownx.superfences: {preserve_tabs: true}}]
"""


def test_snippets_a_blogs_index_and_the_search_index(build, tmp_path):
    post = "---\ndate: 2025-03-04\n---\n# Reef\n\n```mazework level=reef.txt\n```\n"
    files = {
        "mkdocs.yml": BLOG,
        "bay.md": "```mazework\nB.77.T\n```\n",
        "docs/index.md": '# Bay\n\nSail on.\n\n--8<-- "bay.md"\n',
        "docs/blog/posts/reef.md": post,
        "docs/blog/posts/reef.txt": "B.88.T",
    }
    write(tmp_path, files)
    done = build(tmp_path, *MKDOCS)
    assert done.returncode == 0, done.stderr
    for folder, row in (
        ("", "B.77.T"),
        ("blog", "B.88.T"),
        ("blog/archive/2025", "B.88.T"),
        ("blog/2025/03/04/reef", "B.88.T"),
    ):
        html = (tmp_path / "out" / folder / "index.html").read_text()
        assert "MAZEWORKBLOCK" not in html
        script, puzzle = re.search(r'src="([^"]*)"></script><mazework-puzzle(.*?)>', html).groups()
        assert row in puzzle
        assert (tmp_path / "out" / folder / script).is_file()
    index = (tmp_path / "out/search/search_index.json").read_text()
    assert "Sail on" in index
    assert not re.search(r"B\.77|B\.88|MAZEWORK", index)

    write(tmp_path, {"bay.md": "```mazework strict\nB.!T\n```\n"})
    words = "index.md: line 2 of the included block '```mazework strict': unknown tile"
    assert words in build(tmp_path, *MKDOCS).stderr


def test_sphinx_keeps_a_label_and_finds_the_files_of_an_included_block(build, tmp_path):
    names = ("by-page.txt", "by-block.txt", "/maps/from-root.txt")
    files = {
        "conf.py": 'extensions = ["mazework.sphinx"]',
        "index.rst": "A\n=\n\n:ref:`Go <bay>`\n\n.. _bay:\n\n.. mazework::\n\n   B.T\n\n"
        ".. include:: more/blocks.inc\n",
        "more/blocks.inc": "".join(f".. mazework::\n   :level: {each}\n\n" for each in names),
        "by-page.txt": "B2T",
        "more/by-block.txt": "B3T",
        "maps/from-root.txt": "B4T",
    }
    write(tmp_path, files)
    done = build(tmp_path, "sphinx", "-W", ".", "out")
    assert done.returncode == 0, done.stderr
    html = (tmp_path / "out/index.html").read_text()
    assert html.count('id="bay"') == 1
    assert re.findall(r'map="[^"]*B(.)T', html) == [".", "2", "3", "4"]


def test_latex_and_epub_get_the_figure(build, tmp_path):
    folder = example("sphinx", tmp_path)
    for builder, images, ending in (("latex", "", "png"), ("epub", "_images/", "svg")):
        assert build(folder, "sphinx", "-b", builder, ".", tmp_path / builder).returncode == 0
        assert len(list((tmp_path / builder).glob(f"{images}mazework-*.{ending}"))) == 4
    assert next((tmp_path / "latex").glob("*.tex")).read_text().count("{{mazework-") == 5


def test_the_notebook_shows_a_picture_for_each_thing():
    notebook = nbformat.read(ROOT / "examples/search.ipynb", as_version=4)
    NotebookClient(notebook, timeout=60).execute()
    shown = [cell.outputs[0].data["image/svg+xml"] for cell in notebook.cells if "outputs" in cell]
    assert len(shown) == 4
    assert "detour" in shown[-1]
