import shutil
import subprocess
import sys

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
    assert list((tmp_path / "out" / "assets").glob("*.wasm"))
