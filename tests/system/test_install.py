import os
import shutil
import subprocess
import sys

from mazework.publish.bundled import WHEEL
from support.browser import bundled_site
from support.levels import ROOT

NOT_SOURCE = shutil.ignore_patterns(".git", ".venv", ".*_cache", "node_modules", "dist", "wheels")


def test_an_install_from_a_git_url_builds_the_page_and_writes_the_site(tmp_path):
    def run(*command, **options):
        subprocess.run(command, check=True, **{"cwd": tmp_path, **options})

    source = shutil.copytree(ROOT, tmp_path / "source", ignore=NOT_SOURCE)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for arguments in (["init", "-q"], ["add", "."], [*author, "commit", "-qm", "All"]):
        run("git", *arguments, cwd=source)
    run(sys.executable, "-m", "venv", "env")
    run("env/bin/pip", "install", "--quiet", f"git+{source.as_uri()}")
    run("env/bin/mazework", "site", "out", env={"PATH": ""})
    assert list((tmp_path / "out" / "assets").glob("wasm-*"))


def test_the_sites_wheel_installs_without_node(tmp_path):
    (tmp_path / WHEEL).write_bytes(bundled_site()[WHEEL])
    subprocess.run([sys.executable, "-m", "venv", tmp_path / "venv"], check=True)
    programs = tmp_path / "venv" / "bin"
    bare = {**os.environ, "PATH": str(programs), "PYTHONPATH": ""}
    subprocess.run([programs / "pip", "install", "--quiet", tmp_path / WHEEL], check=True, env=bare)
    script = (
        "import mazework; assert mazework.run(lambda s, p: 0, 'shallows/01-sandbar', 'heuristic')"
    )
    subprocess.run([programs / "python", "-c", script], check=True, env=bare, cwd=tmp_path)
