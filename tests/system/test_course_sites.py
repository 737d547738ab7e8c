"""The example MkDocs and Sphinx sites, really built and opened, and the example notebook."""

import os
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


def test_latex_and_epub_get_the_figure(build, tmp_path):
    folder = example("sphinx", tmp_path)
    for builder, images, ending in (("latex", "", "png"), ("epub", "_images/", "svg")):
        assert build(folder, "sphinx", "-b", builder, ".", tmp_path / builder).returncode == 0
        assert len(list((tmp_path / builder).glob(f"{images}mazework-*.{ending}"))) == 3
    assert next((tmp_path / "latex").glob("*.tex")).read_text().count("{{mazework-") == 3


def test_the_notebook_shows_a_picture_for_each_thing():
    notebook = nbformat.read(ROOT / "examples/search.ipynb", as_version=4)
    NotebookClient(notebook, timeout=60).execute()
    shown = [cell.outputs[0].data["image/svg+xml"] for cell in notebook.cells if "outputs" in cell]
    assert len(shown) == 4
    assert "detour" in shown[-1]
