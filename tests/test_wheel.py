import os
import re
import subprocess
import sys
import tomllib
import zipfile
from urllib.parse import unquote
from urllib.request import ProxyHandler, build_opener

import pytest
from packaging.requirements import Requirement

from mazework.cli import main
from mazework.publish.bundled import WHEEL, page_folder
from mazework.publish.site import runtime_files
from mazework.publish.wheel import TEACHERS_WHEEL
from support.levels import ROOT


def contents(wheel):
    with zipfile.ZipFile(wheel) as archive:
        return {name: archive.read(name) for name in archive.namelist() if "dist-info" not in name}


def needs(wheel):
    [info] = (each for each in zipfile.Path(wheel).iterdir() if each.name.endswith("dist-info"))
    metadata = (info / "METADATA").read_text(encoding="utf-8")
    return {Requirement(each) for each in re.findall("^Requires-Dist: (.*)", metadata, re.M)}


def test_the_wheel_serves_and_writes_the_site_without_the_checkout_or_node(tmp_path):
    pip = [sys.executable, "-m", "pip", "--quiet"]
    subprocess.run(
        [*pip, "wheel", "--no-deps", "--no-build-isolation", "-w", tmp_path, ROOT], check=True
    )
    [wheel] = tmp_path.glob("mazework-*.whl")
    subprocess.run([*pip, "install", "--no-deps", "--target", tmp_path / "lib", wheel], check=True)
    mazework = [sys.executable, tmp_path / "lib" / "bin" / "mazework"]
    away = {"cwd": tmp_path, "env": {"PYTHONPATH": str(tmp_path / "lib"), "PATH": ""}}

    subprocess.run([*mazework, "solve", "cat/01-first-bite"], check=True, **away)
    subprocess.run([*mazework, "site", "out"], check=True, **away)
    assert "MPL-2.0" in (tmp_path / "out" / "notices.txt").read_text(encoding="utf-8")
    [wasm] = (tmp_path / "out" / "assets").glob("wasm-*")

    offered = tmp_path / "out" / TEACHERS_WHEEL
    assert contents(offered) == contents(wheel)
    assert needs(offered) == needs(wheel)
    assert [each.name for each in needs(wheel) - needs(tmp_path / "out" / WHEEL)] == ["deno"]
    assert b".whl" not in (tmp_path / "out" / "offline.js").read_bytes()

    with subprocess.Popen(
        [*mazework, "serve", "--port", "0"], stdout=subprocess.PIPE, **away
    ) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline().decode())[0]
            fetch = build_opener(ProxyHandler({})).open
            assert fetch(address).read() == (tmp_path / "out" / "index.html").read_bytes()
            assert fetch(f"{address}assets/{wasm.name}").read() == wasm.read_bytes()
        finally:
            server.terminate()


@pytest.mark.usefixtures("english_only")
def test_only_a_site_without_an_assignment_has_the_teachers_wheel(tmp_path):
    week, out, package = (tmp_path / name for name in ("week", "out", "scorm.zip"))
    assert main(["site", str(out)]) == 0
    assert main(["new", "search", str(week)]) == 0
    assert main(["site", str(out), "--assignment", str(week)]) == 0
    assert [path.name for path in out.rglob("*.whl")] == [WHEEL]
    assert "+teachers-py3" not in unquote(
        (out / "docs" / "teachers.html").read_text(encoding="utf-8")
    )
    assert main(["export", "scorm", str(package), "cat/01-first-bite"]) == 0
    assert not [name for name in (*contents(package), *runtime_files()) if name.endswith(".whl")]


@pytest.mark.parametrize(
    "command",
    [
        "mazework serve --port 0",
        "mazework site out",
        "mazework new search week",
        "mazework export scorm out.zip cat/01-first-bite",
        "mkdocs build",
        "sphinx docs out",
    ],
)
def test_the_students_wheel_tells_a_teacher_what_to_install(command, tmp_path):
    zipfile.ZipFile(page_folder() / WHEEL).extractall(tmp_path / "lib")
    (tmp_path / "mkdocs.yml").write_text("site_name: Notes\nplugins: [mazework]")
    (tmp_path / "docs").mkdir()
    (tmp_path / "docs" / "index.md").write_text("```mazework\nB..T\n```")
    (tmp_path / "docs" / "conf.py").write_text("extensions = ['mazework.sphinx']")
    (tmp_path / "docs" / "index.rst").write_text(".. mazework::\n\n   B..T")
    done = subprocess.run(
        [sys.executable, "-m", *command.split()],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(tmp_path / "lib")},
        capture_output=True,
        text=True,
    )
    assert done.returncode
    assert "'pip install' line in the guide for teachers" in done.stderr
    assert "Traceback" not in done.stderr


def test_the_locked_versions_are_in_the_packages_ranges_and_are_the_ones_that_build_it():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    locked = dict(line.split("==") for line in (ROOT / "requirements.txt").read_text().split())
    ranges = [Requirement(each) for each in project["project"]["dependencies"]]
    assert [each.name for each in ranges if locked[each.name] in each.specifier] == [*locked]
    pins = {pin for path in ROOT.glob("requirements*.txt") for pin in path.read_text().split()}
    assert set(project["build-system"]["requires"]) < pins
