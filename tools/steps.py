"""Installing and running the project's tools. A step whose inputs are unchanged is skipped."""

import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
WEB = ROOT / "web"
VENV = ROOT / ".venv"
VENV_BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
_GENERATED = {"node_modules", "dist", "__pycache__"}


def run(*command: str | Path, cwd: Path = ROOT, **environment: str) -> None:
    print("+", Path(command[0]).name, *command[1:], flush=True)
    if status := subprocess.run(command, cwd=cwd, env=os.environ | environment).returncode:
        sys.exit(status)


def mazework(*arguments: str) -> None:
    run(sys.executable, "-m", "mazework", *arguments, PYTHONPATH=str(ROOT / "engine"))


def tool(name: str, *arguments: str, **environment: str) -> None:
    path = os.pathsep.join(str(ROOT / folder) for folder in ("engine", "tests"))
    run(VENV_BIN / name, *arguments, cwd=ROOT, PYTHONPATH=path, **environment)


def npm(*arguments: str) -> None:
    node, program = shutil.which("node"), shutil.which("npm")
    if not node or not program:
        sys.exit("Building the page needs Node 20 or newer, and npm, on the PATH.")
    version = subprocess.check_output([node, "--version"], text=True).strip()
    if int(version.lstrip("v").split(".")[0]) < 20:
        sys.exit(f"Building the page needs Node 20 or newer, and this is {version}.")
    run(program, *arguments, cwd=WEB)


@contextmanager
def _tracking(stamp: Path, inputs: Iterable[Path]) -> Iterator[bool]:
    """Gives whether the inputs changed since the last time that the block ran to its end."""
    state = hashlib.sha256()
    for path in sorted(inputs):
        state.update(path.relative_to(ROOT).as_posix().encode() + path.read_bytes())
    yield not stamp.is_file() or stamp.read_text() != state.hexdigest()
    stamp.write_text(state.hexdigest())


def _sources(folder: Path) -> Iterator[Path]:
    for path in folder.iterdir():
        if path.is_file():
            yield path
        elif path.name not in _GENERATED:
            yield from _sources(path)


def build_page() -> None:
    modules = WEB / "node_modules"
    with _tracking(modules / ".installed", [WEB / "package-lock.json"]) as changed:
        if changed:
            npm("ci", "--no-audit", "--no-fund", "--ignore-scripts", "--include=dev")
    inputs = [*_sources(WEB), *_sources(ROOT / "engine"), ROOT / "NOTICES.md", ROOT / "LICENSE"]
    with _tracking(modules / ".built", inputs) as changed:
        if changed or not (WEB / "dist" / "index.html").is_file():
            npm("run", "--silent", "build")


def install_python_tools(requirements: str = "requirements-dev.txt") -> None:
    with _tracking(VENV / f".{requirements.replace('/', '-')}", [ROOT / requirements]) as changed:
        if changed:
            run(sys.executable, "-m", "venv", VENV)
            tool("python", "-m", "pip", "install", "--quiet", "-r", requirements)


def can_use_apt() -> bool:
    return hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get") is not None


def apt_install(*packages: str) -> None:
    run("apt-get", "update", "-qq")
    run("apt-get", "install", "-y", "-qq", *packages, DEBIAN_FRONTEND="noninteractive")


def from_conda_forge(program: str, package: str) -> str | None:
    """A program from the PATH or, failing that, by way of micromamba."""
    found = shutil.which(program)
    # A version manager leaves a stand-in on the PATH for versions that are not selected.
    if found and subprocess.run([found, "--version"], capture_output=True).returncode == 0:
        return found
    prefix, micromamba = VENV / "conda" / program, shutil.which("micromamba")
    if micromamba and not (prefix / "bin" / program).exists():
        run(micromamba, "create", "--yes", "--quiet", "-p", prefix, "-c", "conda-forge", package)
    return shutil.which(program, path=prefix / "bin")


def install_system_programs() -> str:
    """What tests/system needs. Returns the path of geckodriver, which Debian lacks."""
    if not can_use_apt():
        sys.exit("These tests need root, on Debian.")
    programs = {"g++": "g++", "unzip": "unzip", "/usr/bin/python3": "python3", "Xvfb": "xvfb"}
    programs |= {"firefox-esr": "firefox-esr", "WebKitWebDriver": "webkit2gtk-driver"}
    if missing := [package for program, package in programs.items() if not shutil.which(program)]:
        apt_install(*missing)
    geckodriver = from_conda_forge("geckodriver", "geckodriver")
    return geckodriver or sys.exit("These tests need geckodriver, or micromamba, on the PATH.")
