"""Real MkDocs and Sphinx sites, made by the recipes in the teachers' guide."""

import re
import subprocess
import sys

import pytest

from support.browser import bundled_site, chromium, files_in, serving, win_in
from support.levels import ROOT

GUIDE = (ROOT / "docs" / "teachers.md").read_text()


def recipe(language, site):
    return re.search(rf"```{language}\n(.*?)```", GUIDE, re.DOTALL)[1].replace(
        "https://example.org/mazework/", site
    )


def mkdocs(folder, site):
    (folder / "docs").mkdir()
    (folder / "mkdocs.yml").write_text(
        "site_name: Course\ntheme: {name: mkdocs, highlightjs: false}"
    )
    (folder / "docs" / "index.md").write_text("# Week 1\n\n" + recipe("html", site))
    return ["mkdocs", "build", "--strict", "-d", "out"], "E E S S E E N N E E"


def sphinx(folder, site):
    (folder / "conf.py").write_text("project = 'Course'")
    (folder / "index.rst").write_text("Week 1\n======\n\n" + recipe("rst", site))
    return ["sphinx", "-W", ".", "out"], "SONAR PLOT"


@pytest.mark.parametrize("write", [mkdocs, sphinx])
def test_a_puzzle_is_won_in_a_course_site(write, tmp_path):
    with serving(bundled_site()) as site, chromium() as browser:
        command, moves = write(tmp_path, site)
        subprocess.run([sys.executable, "-m", *command], cwd=tmp_path, check=True)
        with serving(files_in(tmp_path / "out")) as course:
            page = browser.new_page()
            page.goto(course + "index.html")
            win_in(page.frame_locator("iframe"), moves)
