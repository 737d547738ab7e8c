"""Installing and running the project's tools. A step whose inputs are unchanged is skipped."""

import hashlib
import json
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
NOT_SOURCE = {"node_modules", "dist", "__pycache__"}
_FIND_DECODER = """
import charset_normalizer, importlib.metadata, json
files = importlib.metadata.files("charset-normalizer")
licence = next(file for file in files if file.name == "LICENSE").read_text()
print(json.dumps([charset_normalizer.__path__[0], licence]))
"""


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


def _node_program(name: str) -> str:
    node, program = shutil.which("node"), shutil.which(name)
    if not node or not program:
        sys.exit("Building the page needs Node 20 or newer, and npm, on the PATH.")
    version = subprocess.check_output([node, "--version"], text=True).strip()
    if int(version.lstrip("v").split(".")[0]) < 20:
        sys.exit(f"Building the page needs Node 20 or newer, and this is {version}.")
    return program


def npm(*arguments: str) -> None:
    run(_node_program("npm"), *arguments, cwd=WEB)


def node(*arguments: str, stdin: bytes | None = None) -> None:
    run(_node_program("node"), *arguments, cwd=WEB, stdin=stdin)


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


def install_node_modules() -> None:
    with _tracking(WEB / "node_modules" / ".installed", [WEB / "package-lock.json"]) as changed:
        if changed:
            npm("ci", "--no-audit", "--no-fund", "--ignore-scripts", "--include=dev")


def build_page(*flags: str, python: str | Path | None = None) -> None:
    """Write web/dist. `python` has requirements-build.txt installed: by default, our own."""
    if python is None:
        install_python_tools("requirements-build.txt")
    install_node_modules()
    packed = WEB / ".packed"
    packed.mkdir(exist_ok=True)
    packer = [WEB / "build" / "pack.py", WEB / "build" / "python.mjs", WEB / "package-lock.json"]
    engine = [*_sources(ROOT / "engine"), ROOT / "requirements.txt", *packer]
    with _tracking(packed / "inputs", engine) as changed:
        if changed:
            found = subprocess.check_output([python or VENV_BIN / "python", "-c", _FIND_DECODER])
            folder, licence = json.loads(found)
            (packed / "LICENSE").write_text(licence, encoding="utf-8")
            node("build/python.mjs", folder)
    page = [*_sources(WEB), ROOT / "NOTICES.md", ROOT / "LICENSE"]
    with _tracking(WEB / "node_modules" / ".built", page, *flags) as changed:
        if changed or not (WEB / "dist" / "index.html").is_file():
            node("build/main.mjs", *flags)
    _build_students_wheel(python or VENV_BIN / "python")


def _build_students_wheel(python: str | Path) -> None:
    """The engine and the levels without the page, for the site to offer."""
    inputs = [*_sources(ROOT / "engine"), *_sources(ROOT / "levels"), ROOT / "pyproject.toml"]
    inputs.append(ROOT / "assignments" / "redbeard" / "checks.py")
    with _tracking(WEB / "node_modules" / ".wheel", inputs) as changed:
        if changed or not any((WEB / "dist").glob("*.whl")):
            build = ("-m", "hatchling", "build", "--target", "wheel", "--directory", "web/dist")
            run(python, *build, MAZEWORK_ENGINE_ONLY="1")


def generate_types(*flags: str) -> None:
    """Write the page's types from the engine's annotations or, with --check, compare them."""
    command = [str(VENV_BIN / "python"), "-m", "tools.bridge_schema"]
    environment = os.environ | {"PYTHONPATH": str(ROOT / "engine")}
    done = subprocess.run(command, cwd=ROOT, env=environment, stdout=subprocess.PIPE)
    if done.returncode:
        sys.exit(done.returncode)
    node("build/types.mjs", *flags, stdin=done.stdout)


def install_python_tools(requirements: str = "requirements-dev.txt") -> None:
    inputs = {ROOT / requirements, *ROOT.glob("requirements*.txt")}
    with _tracking(VENV / f".{requirements.replace('/', '-')}", inputs) as changed:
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
    programs |= {"bwrap": "bubblewrap", "javac": "default-jdk-headless"}
    programs |= {"firefox-esr": "firefox-esr", "WebKitWebDriver": "webkit2gtk-driver"}
    if missing := [package for program, package in programs.items() if not shutil.which(program)]:
        apt_install(*missing)
    geckodriver = from_conda_forge("geckodriver", "geckodriver")
    return geckodriver or sys.exit("These tests need geckodriver, or micromamba, on the PATH.")
