#!/usr/bin/env python3
"""Builds, serves and tests Mazework. All that it installs stays inside the checkout.

python3 build.py                  write the site to dist/
python3 build.py serve [--port N] build the site and serve it
python3 build.py dev [--port N]   serve it, and rebuild and reload at every change
python3 build.py check            run the linters, the type checkers and the quick tests
python3 build.py types            generate the page's types from the engine's annotations
python3 build.py translations [LANGS]  update the catalogues, and list what they lack
python3 build.py test [ARGS]      run every check, then the tests that are not slow, or pytest ARGS
python3 build.py test-system      run the slow tests, and those that need root or other programs
python3 build.py release          write a wheel and a source archive to wheels/
python3 build.py pyodide-wheel    write an engine-only wheel for Pyodide to wheels/
python3 build.py bench [NAMES]    run the benchmarks in tests/benchmarks
python3 build.py npm [ARGS]       run npm in web/, as to add or update a package
"""

import argparse
import sys
from concurrent.futures import ThreadPoolExecutor

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Mazework needs Python 3.11 or newer.")

from tools.browser import find_chromium
from tools.pyodide_wheel import build_pyodide_wheel
from tools.steps import (
    build_page,
    deno,
    generate_types,
    install_node_modules,
    install_python_tools,
    install_system_programs,
    mazework,
    npm,
    tool,
)

IN_PARALLEL = ("-n", "3", "--dist", "worksteal")


def site(arguments: list[str]) -> None:
    build_page()
    mazework("site", "dist", *arguments)


def serve(arguments: list[str]) -> None:
    build_page()
    mazework("serve", *arguments)


def dev(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="build.py dev")
    parser.add_argument("--port", type=int, default=8000)
    port = parser.parse_args(arguments).port
    install_python_tools()
    install_node_modules()
    tool("python", "-m", "tools.dev", str(port))


def types(arguments: list[str]) -> None:
    install_python_tools()
    install_node_modules()
    generate_types()


def translations(arguments: list[str]) -> None:
    install_python_tools()
    tool("python", "-m", "tools.translations", *arguments)


def _check_engine() -> None:
    tool("ruff", "check")
    tool("ruff", "format", "--check")
    tool("mypy")
    tool("lint-imports")
    generate_types("--check")


def _check_page() -> None:
    deno("task", "check")
    deno("task", "test", "--maxWorkers=100%")


def _check_without_pytest() -> None:
    install_python_tools()
    build_page()
    # The tests start Python hundreds of times, and it may have been told to keep no bytecode.
    tool("python", "-m", "compileall", "-q", "engine")
    with ThreadPoolExecutor() as pool:
        for checking in [pool.submit(_check_engine), pool.submit(_check_page)]:
            checking.result()


def check(arguments: list[str]) -> None:
    _check_without_pytest()
    tool("pytest", "-q", *IN_PARALLEL, "tests/engine", "tests/test_docs.py", *arguments)


def test(arguments: list[str]) -> None:
    _check_without_pytest()
    chosen = arguments or ["-m", "not slow"]
    tool("pytest", *IN_PARALLEL, *chosen, MAZEWORK_CHROMIUM=find_chromium())


def release(arguments: list[str]) -> None:
    build_page()
    tool("python", "-m", "hatchling", "build", "--directory", "wheels", *arguments)


def run_npm(arguments: list[str]) -> None:
    install_python_tools("requirements-build.txt")
    npm(*arguments)


def pyodide_wheel(arguments: list[str]) -> None:
    build_page()
    build_pyodide_wheel()


def test_system(arguments: list[str]) -> None:
    pyodide_wheel([])
    install_python_tools()
    install_python_tools("tests/system/requirements.txt")
    settings = {
        "MAZEWORK_GECKODRIVER": install_system_programs(),
        "MAZEWORK_CHROMIUM": find_chromium(),
    }
    if not arguments:
        tool("pytest", *IN_PARALLEL, "-m", "slow", **settings)
    tool("pytest", "tests/system", "-o", "addopts=--import-mode=importlib", *arguments, **settings)


def bench(arguments: list[str]) -> None:
    build_page()
    install_python_tools()
    install_python_tools("tests/benchmarks/requirements.txt")
    tool("python", "-m", "benchmarks", *arguments, MAZEWORK_CHROMIUM=find_chromium())


COMMANDS = {
    "site": site,
    "serve": serve,
    "dev": dev,
    "check": check,
    "types": types,
    "translations": translations,
    "test": test,
    "test-system": test_system,
    "bench": bench,
    "release": release,
    "pyodide-wheel": pyodide_wheel,
    "npm": run_npm,
}

if __name__ == "__main__":
    name, *rest = sys.argv[1:] or ["site"]
    if name not in COMMANDS:
        print(__doc__)
        sys.exit(0 if name in ("-h", "--help") else 2)
    try:
        COMMANDS[name](rest)
    except KeyboardInterrupt:
        sys.exit(130)
