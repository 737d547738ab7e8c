"""Runs inside Pyodide, so that the bytecode is the browser's whatever Python the host has.

Stock start-up is mostly compiling source. This packs the engine, and just the standard library
that it and Pyodide load, as bytecode.
"""

import importlib
import importlib.util
import io
import marshal
import sys
import zipfile
from collections.abc import Iterable
from pathlib import Path

PACKAGES = Path("/packages")
STANDARD_LIBRARY = f"/lib/python{sys.version_info.major}{sys.version_info.minor}.zip"
# Imported only when they are needed, so that start-up does not reveal them.
LOADED_LATE = ["difflib", "traceback", "unicodedata", "encodings.cp437"]
NOT_FOR_THE_BROWSER = (
    "cli",
    "mkdocs.py",
    "sphinx.py",
    "publish",
    "classic",
    "grading",
    "judge/runner",
    "student/process",
    "__main__.py",
)
# Compiled ahead for students, who get the rest of the standard library as source.
USUAL = ["heapq", "bisect", "copy", "queue", "pprint", "statistics", "unittest", "string"]
UNCHECKED_HASH = (1).to_bytes(4, "little")


def package_sources(package: str) -> dict[str, bytes]:
    paths = (path.relative_to(PACKAGES) for path in sorted(PACKAGES.glob(f"{package}/**/*.py")))
    return {
        path.as_posix(): (PACKAGES / path).read_bytes()
        for path in paths
        if not any(path.is_relative_to(f"{package}/{part}") for part in NOT_FOR_THE_BROWSER)
    }


def loaded_sources(modules: Iterable[str]) -> dict[str, bytes]:
    for name in modules:
        if importlib.util.find_spec(name):
            importlib.import_module(name)
    files = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
    prefix = STANDARD_LIBRARY + "/"
    with zipfile.ZipFile(STANDARD_LIBRARY) as library:
        names = {file.removeprefix(prefix) for file in files if file.startswith(prefix)}
        return {name: library.read(name) for name in sorted(names & set(library.namelist()))}


def archive(sources: dict[str, bytes], uncompiled: dict[str, bytes]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as out:
        for name, source in sources.items():
            # Pyodide reads its own docstrings as it starts. Nothing reads the rest.
            level = 0 if "pyodide" in name else 2
            code = compile(source, name, "exec", dont_inherit=True, optimize=level)
            head = importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + importlib.util.source_hash(source)
            entry = zipfile.ZipInfo(name + "c")  # With no date, so that builds repeat.
            out.writestr(entry, head + marshal.dumps(code))
        for name, source in uncompiled.items():
            out.writestr(zipfile.ZipInfo(name), source)
    return packed.getvalue()


def pack() -> list[tuple[str, bytes]]:
    """python.bin is for start-up. library.bin has everything: for programs, and to open files."""
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(PACKAGES))
    engine = package_sources("mazework")
    modules = [name.removesuffix(".py").removesuffix("/__init__") for name in engine]
    modules = [name for name in modules if not name.startswith("mazework/figures")]
    library = loaded_sources([*LOADED_LATE, *(name.replace("/", ".") for name in modules)])
    usual = loaded_sources(USUAL)
    with zipfile.ZipFile(STANDARD_LIBRARY) as whole:
        rest = {name: whole.read(name) for name in whole.namelist() if name not in usual}
    everything = usual | engine | package_sources("charset_normalizer")
    return [
        ("python.bin", archive(library | engine, {})),
        ("library.bin", archive(everything, rest)),
    ]
