import os
import re
import shutil
import subprocess
import sys
import tomllib
import zipfile

import pytest

from mazework.publish.bundled import WHEEL
from mazework.publish.wheel import TEACHERS_WHEEL, teachers_wheel
from support.browser import bundled_site, chromium, serving
from support.levels import ROOT

NOT_SOURCE = shutil.ignore_patterns(".git", ".venv", ".*_cache", "node_modules", "dist", "wheels")
PIP = (sys.executable, "-m", "pip", "--quiet")
USING_LIBRARIES = (
    "tests/test_docs.py::test_a_pages_commands[README.md]",
    "tests/test_docs.py::test_a_pages_commands[docs/graphs.md]",
    "tests/engine/test_assignments.py::test_a_mistake_in_the_file_is_named",
    "tests/engine/test_graphs.py::test_a_figure",
    "tests/engine/test_lessons.py::test_a_teachers_lessons_take_the_place_of_ours",
    "tests/engine/test_lessons.py::test_every_link_in_the_course_and_the_manual_leads_somewhere",
    "tests/engine/test_progress.py",
)


@pytest.fixture
def run(tmp_path):
    """Runs a command in a new folder, with git alone on the PATH."""
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin" / "git").symlink_to(shutil.which("git"))

    def run(*command, cwd=tmp_path, **settings):
        bare = os.environ | {"PATH": str(tmp_path / "bin"), "PYTHONPATH": ""}
        subprocess.run(command, check=True, cwd=cwd, env=bare | settings)

    return run


def test_an_install_from_a_git_url_builds_the_page_and_writes_the_site(run, tmp_path):
    source = shutil.copytree(ROOT, tmp_path / "source", ignore=NOT_SOURCE)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for arguments in (["init", "-q"], ["add", "."], [*author, "commit", "-qm", "All"]):
        run("git", *arguments, cwd=source)
    run(sys.executable, "-m", "venv", "env")
    run("env/bin/pip", "install", "--quiet", f"git+{source.as_uri()}")
    run("env/bin/mazework", "site", "out")
    assert list((tmp_path / "out" / "assets").glob("wasm-*"))


def test_a_student_installs_from_a_site_and_then_a_teacher_by_the_guides_line(run, tmp_path):
    run(sys.executable, "-m", "venv", "env")
    with serving(bundled_site()) as site:
        run("env/bin/pip", "install", "--quiet", site + WHEEL)
        solve = "mazework.run(lambda s, p: 0, 'shallows/01-sandbar', 'heuristic')"
        run("env/bin/python", "-c", f"import mazework; assert {solve}")
        assert not (tmp_path / "env/bin/deno").exists()

        with chromium() as browser:
            page = browser.new_page()
            page.goto(f"{site}docs/teachers.html")
            line = page.locator("pre").first.inner_text()
        assert line.startswith(f"pip install {site}")
        run("env/bin/pip", *line.split()[1:], "--quiet")
    run("env/bin/deno", "--version")
    run("env/bin/mazework", "new", "search", "week")
    run("env/bin/mazework", "site", "out")
    assert (tmp_path / "out" / TEACHERS_WHEEL).read_bytes() == teachers_wheel()


def test_a_releases_source_archive_gives_its_wheel_with_nothing_to_download(run, tmp_path):
    run(sys.executable, ROOT / "build.py", "release", "--directory", tmp_path)
    [wheel], [source] = tmp_path.glob("*.whl"), tmp_path.glob("*.tar.gz")
    shutil.unpack_archive(source, tmp_path / "source")
    [folder] = (tmp_path / "source").iterdir()
    run(*PIP, "wheel", "--no-deps", "--no-build-isolation", "--wheel-dir", "again", folder)
    assert not (folder / "web" / "node_modules").exists()
    again = tmp_path / "again" / wheel.name
    assert set(zipfile.ZipFile(again).namelist()) == set(zipfile.ZipFile(wheel).namelist())


def test_the_lowest_versions_install_together_and_work(run, tmp_path):
    ranges = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    lowest = [re.sub(">=([^,]+),.*", r"==\1", each) for each in ranges]
    assert {"markdown-it-py==3.0.0", "rich==13.7.0"} < set(lowest)
    (tmp_path / TEACHERS_WHEEL).write_bytes(teachers_wheel())
    options = ("--no-compile", "--no-warn-conflicts", "--target", "lib")
    run(*PIP, "install", *options, TEACHERS_WHEEL, *lowest)
    tests = ("-q", "-n", "2", "-p", "no:cacheprovider", *USING_LIBRARIES)
    settings = {"PYTHONPATH": str(tmp_path / "lib"), "PATH": os.environ["PATH"]}
    run(sys.executable, "-m", "pytest", *tests, cwd=ROOT, **settings)
