"""Installing and running the project's tools. A step whose inputs are unchanged is skipped."""

import hashlib
import json
import os
import shutil
import subprocess
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
WEB = ROOT / "web"
VENV = ROOT / ".venv"
VENV_BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = VENV_BIN / "python"
NOT_SOURCE = {"node_modules", "dist", "__pycache__"}
_FIND_DECODER = """
import charset_normalizer, importlib.metadata, json
files = importlib.metadata.files("charset-normalizer")
licence = next(file for file in files if file.name == "LICENSE").read_text()
print(json.dumps([charset_normalizer.__path__[0], licence]))
"""
# The package's own find_deno_bin misses it in the environment that pip makes for a build.
_FIND_DENO = """
import importlib.metadata, json
files = importlib.metadata.files("deno")
print(json.dumps(str(next(file for file in files if file.stem == "deno").locate())))
"""
_NPM = "npm:npm@11.19.1"  # It bundles all that it depends on.
_DENO_SETTINGS = {
    "DENO_DIR": str(VENV / "deno"),
    "DENO_NO_UPDATE_CHECK": "1",
    "DENO_TLS_CA_STORE": "mozilla,system",  # A campus proxy may have a certificate of its own.
    "npm_config_update_notifier": "false",
}


def run(
    *command: str | Path, cwd: Path = ROOT, stdin: bytes | None = None, **environment: str
) -> None:
    print("+", Path(command[0]).name, *command[1:], flush=True)
    done = subprocess.run(command, cwd=cwd, input=stdin, env=os.environ | environment)
    if done.returncode:
        sys.exit(done.returncode)


def tool(name: str, *arguments: str, **environment: str) -> None:
    path = os.pathsep.join(str(ROOT / folder) for folder in ("engine", "tests"))
    run(VENV_BIN / name, *arguments, cwd=ROOT, stdin=None, PYTHONPATH=path, **environment)


def mazework(*arguments: str) -> None:
    tool("python", "-m", "mazework", *arguments)


@cache
def _deno_of(python: str | Path) -> Path:
    return Path(json.loads(subprocess.check_output([python, "-c", _FIND_DENO]))).resolve()


def deno(
    *arguments: str, python: str | Path = PYTHON, cwd: Path = WEB, stdin: bytes | None = None
) -> None:
    """Runs the Deno that was installed for `python`."""
    run(_deno_of(python), *arguments, cwd=cwd, stdin=stdin, **_DENO_SETTINGS)


def npm(*arguments: str, python: str | Path = PYTHON) -> None:
    deno("run", "-A", "--quiet", "--node-modules-dir=none", _NPM, *arguments, python=python)


@contextmanager
def _tracking(stamp: Path, inputs: Iterable[Path], *flags: str) -> Iterator[bool]:
    """Gives whether the inputs changed since the last time that the block ran to its end."""
    state = hashlib.sha256(repr(flags).encode())
    for path in sorted(inputs):
        state.update(path.relative_to(ROOT).as_posix().encode() + path.read_bytes())
    yield not stamp.is_file() or stamp.read_text() != state.hexdigest()
    stamp.write_text(state.hexdigest())


def _sources(folder: Path) -> Iterator[Path]:
    for path in folder.iterdir():
        if path.is_file():
            yield path
        elif path.name not in NOT_SOURCE:
            yield from _sources(path)


def install_node_modules(python: str | Path = PYTHON) -> None:
    with _tracking(WEB / "node_modules" / ".installed", [WEB / "package-lock.json"]) as changed:
        if changed:
            npm("ci", "--no-audit", "--no-fund", "--ignore-scripts", "--include=dev", python=python)


def build_page(*flags: str, python: str | Path = PYTHON) -> None:
    """Write web/dist. A `python` other than our own has requirements-build.txt installed."""
    if python == PYTHON:
        install_python_tools("requirements-build.txt")
    install_node_modules(python)
    packed = WEB / ".packed"
    packed.mkdir(exist_ok=True)
    packer = [WEB / "build" / "pack.py", WEB / "build" / "python.mjs", WEB / "package-lock.json"]
    engine = [*(ROOT / "engine").rglob("*.py"), ROOT / "requirements.txt", *packer]
    with _tracking(packed / "inputs", engine) as changed:
        if changed:
            found = subprocess.check_output([python, "-c", _FIND_DECODER])
            folder, licence = json.loads(found)
            (packed / "LICENSE").write_text(licence, encoding="utf-8")
            deno("run", "-A", "build/python.mjs", folder, python=python)
    page = [*_sources(WEB), ROOT / "NOTICES.md", ROOT / "LICENSE"]
    with _tracking(WEB / "node_modules" / ".built", page, *flags) as changed:
        if changed or not (WEB / "dist" / "index.html").is_file():
            deno("run", "-A", "build/main.mjs", *flags, python=python)
    _build_students_wheel(python)


def _build_students_wheel(python: str | Path) -> None:
    """The engine and the levels without the page, for the site to offer."""
    inputs = [*_sources(ROOT / "engine"), *_sources(ROOT / "levels"), ROOT / "pyproject.toml"]
    inputs += [ROOT / "assignments/redbeard/checks.py", ROOT / "tools/wheel_hook.py"]
    inputs.append(ROOT / "README.md")
    with _tracking(WEB / "node_modules" / ".wheel", inputs) as changed:
        if changed or not any((WEB / "dist").glob("*.whl")):
            build = ("-m", "hatchling", "build", "--target", "wheel", "--directory", "web/dist")
            run(python, *build, MAZEWORK_ENGINE_ONLY="1")


def generate_types(*flags: str) -> None:
    """Write the page's types from the engine's annotations or, with --check, compare them."""
    command = [str(PYTHON), "-m", "tools.bridge_schema"]
    environment = os.environ | {"PYTHONPATH": str(ROOT / "engine")}
    done = subprocess.run(command, cwd=ROOT, env=environment, stdout=subprocess.PIPE)
    if done.returncode:
        sys.exit(done.returncode)
    deno("run", "-A", "build/types.mjs", *flags, stdin=done.stdout)


def install_python_tools(requirements: str = "requirements-dev.txt") -> None:
    inputs = {ROOT / requirements, *ROOT.glob("requirements*.txt")}
    with _tracking(VENV / f".{requirements.replace('/', '-')}", inputs) as changed:
        if changed:
            run(sys.executable, "-m", "venv", VENV)
            pinned = ("-r", requirements, "-c", "requirements-indirect.txt")
            tool("python", "-m", "pip", "install", "--quiet", *pinned)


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
    programs |= {"bwrap": "bubblewrap", "javac": "default-jdk-headless"}
    programs |= {"firefox-esr": "firefox-esr", "WebKitWebDriver": "webkit2gtk-driver"}
    if missing := [package for program, package in programs.items() if not shutil.which(program)]:
        apt_install(*missing)
    geckodriver = from_conda_forge("geckodriver", "geckodriver")
    return geckodriver or sys.exit("These tests need geckodriver, or micromamba, on the PATH.")
