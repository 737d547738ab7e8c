import subprocess
import sys

from support.levels import ROOT


def test_an_install_from_a_git_url_writes_the_site(tmp_path):
    """It installs the last commit, and builds the page on the way."""
    subprocess.run([sys.executable, "-m", "venv", tmp_path / "env"], check=True)
    programs = tmp_path / "env" / "bin"
    away = {"cwd": tmp_path, "check": True}
    subprocess.run([programs / "pip", "install", "--quiet", f"git+{ROOT.as_uri()}"], **away)
    subprocess.run([programs / "mazework", "site", "out"], env={"PATH": ""}, **away)
    assert list((tmp_path / "out" / "assets").glob("*.wasm"))
