"""A real Windows Python, with Mazework's requirements, for tests to run under Wine."""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

from tools.steps import ROOT, VENV, apt_install, run

PYTHON = "3.11.16"  # Later series call CopyFile2, which Debian's Wine lacks.
_REQUIREMENTS = ROOT / "requirements.txt"
_FOLDER = VENV / "wine"
ENVIRONMENT = {
    "WINEPREFIX": str(_FOLDER / "prefix"),
    "USER": "张老师",  # So that the home and temporary folders have a Chinese name.
    "PYTHONDONTWRITEBYTECODE": "",  # Compiling would be most of each command's time.
    "WINEDEBUG": "-all",
    "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",  # No downloads, and no menus.
    "LC_ALL": "C.UTF-8",  # How Wine reads this computer's file names.
}
# Asked for another process's times, Wine gives the asker's own. Those of each thread are right.
_TRUE_TIMES = """
import sys
if not sys.flags.isolated:  # A judged program has no need of it.
    from psutil import _psutil_windows as system
    times = system.proc_times
    system.proc_times = lambda pid: (
        sum(user + kernel for _, user, kernel in system.proc_threads(pid)), 0, times(pid)[2]
    )
"""


def install_windows_python() -> Path:
    """Returns python.exe, for `wine` to run with ENVIRONMENT. Needs root, on Debian."""
    if not (shutil.which("wine") and shutil.which("ld")):
        apt_install("--no-install-recommends", "wine", "wine64", "binutils")
    home, stamp = _FOLDER / "python", _FOLDER / "installed"
    wanted = hashlib.sha256(_REQUIREMENTS.read_bytes() + Path(__file__).read_bytes()).hexdigest()
    if not stamp.is_file() or stamp.read_text() != wanted:
        shutil.rmtree(_FOLDER, ignore_errors=True)
        _install_python(home)
        _install_requirements(home / "Lib" / "site-packages")
        _link_random_library(home)
        # Wine's services would keep our output open for as long as they run.
        subprocess.run(
            ["wine", "wineboot", "--init"],
            env=os.environ | ENVIRONMENT,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            check=True,
        )
        stamp.write_text(wanted)
    return home / "python.exe"


def _install_python(home: Path) -> None:
    micromamba = shutil.which("micromamba") or sys.exit("This needs micromamba on the PATH.")
    options = ["--yes", "--quiet", "--platform", "win-64", "-c", "conda-forge"]
    run(micromamba, "create", *options, "-p", home, f"python={PYTHON}")
    shutil.rmtree(home / "lib")  # It holds only pip, and Wine would confuse it with `Lib`.


def _link_random_library(home: Path) -> None:
    """All that is written in Rust, as Pydantic is, needs this one function. Wine 8 has it only
    under an older name."""
    exports, library = home / "bcryptprimitives.def", home / "bcryptprimitives.dll"
    exports.write_text("EXPORTS\nProcessPrng=advapi32.SystemFunction036\n")
    run("ld", "-m", "i386pep", "--shared", "--entry", "0", exports, "-o", library)


def _install_requirements(packages: Path) -> None:
    options = ["--quiet", "--no-compile", "--only-binary", ":all:", "--platform", "win_amd64"]
    options += ["--python-version", PYTHON, "--target", str(packages)]
    run(sys.executable, "-m", "pip", "install", *options, "-r", _REQUIREMENTS)
    (packages / "sitecustomize.py").write_text(_TRUE_TIMES)
