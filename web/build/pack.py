"""Runs inside Pyodide, so that the bytecode is the browser's whatever Python the host has.

Stock start-up is mostly compiling source. This packs the engine, and just the standard library
that it and Pyodide load, as bytecode.

The result is one zip file in three parts: for playing, for the tools, and the rest of the library.
Each part ends with a directory of everything so far. So a running Python gets more modules by
having the next part added to the end of its file.
"""

import importlib.util
import io
import marshal
import sys
import zipfile
from collections.abc import Iterable
from pathlib import Path

PACKAGES = Path("/packages")
STANDARD_LIBRARY = f"/lib/python{sys.version_info.major}{sys.version_info.minor}.zip"
# The last four are imported only when they are needed, so start-up does not reveal them.
FOR_PLAYING = ["mazework.bridge", "difflib", "traceback", "_colorize", "encodings.cp437"]
NOT_FOR_THE_BROWSER = (
    "cli",
    "mkdocs.py",
    "sphinx.py",
    "publish",
    "classic",
    "grading",
    "judge/process",
    "judge/isolations",
    "student/process",
    "__main__.py",
)
# These need too much of the library to go with the tools. The sandbox always has all of it.
WITH_THE_LIBRARY = (
    "mazework/figures",
    "mazework/bridge/sandbox",
    "mazework/student/folder",
    "mazework/student/own_modules",
)
# The engine has no event loop and installs nothing. These would bring in ssl, logging, zipfile
# and more: a third of the download. The last part has the real ones, for students' programs.
STAND_INS = {
    "asyncio/__init__.py": b"""
class InvalidStateError(Exception): pass
class CancelledError(BaseException): pass
def get_event_loop(): raise RuntimeError("the engine has no event loop")
""",
    "pyodide/webloop.py": b"""
from pyodide_js._api import scheduleCallback  # A snapshot expects this to have been fetched.
def _initialize_event_loop(): pass
""",
    "pyodide/_package_loader.py": b"""
from pyodide_js import loadedPackages  # So does this.
class Folder:
    def __str__(self): return "/usr/lib"
SITE_PACKAGES = DSO_DIR = Folder()
def init_loaded_packages(): pass
""",
}
# zipimport reads each module twice: once for its file's name, and then for its code.
SITE_CUSTOMIZE = {
    "sitecustomize.py": b"""
import zipimport
read, latest = zipimport._get_module_code, {}
def read_once(*request):
    if request in latest:
        return latest.pop(request)
    latest.clear()
    return latest.setdefault(request, read(*request))
zipimport._get_module_code = read_once
"""
}
# Compiled ahead for students, who get the rest of the standard library as source.
USUAL = [
    "heapq",
    "bisect",
    "copy",
    "queue",
    "pprint",
    "statistics",
    "unittest",
    "string",
    "tempfile",
]
UNCHECKED_HASH = (1).to_bytes(4, "little")

Sources = dict[str, bytes]


def standard_sources() -> Sources:
    with zipfile.ZipFile(STANDARD_LIBRARY) as library:
        return {name: library.read(name) for name in library.namelist()}


def package_sources(package: str) -> Sources:
    paths = (path.relative_to(PACKAGES) for path in sorted(PACKAGES.glob(f"{package}/**/*.py")))
    return {
        path.as_posix(): (PACKAGES / path).read_bytes()
        for path in paths
        if not any(path.is_relative_to(f"{package}/{part}") for part in NOT_FOR_THE_BROWSER)
    }


def engine_modules() -> list[str]:
    """Those that go with the tools."""
    names = (
        name.removesuffix(".py").removesuffix("/__init__") for name in package_sources("mazework")
    )
    return [name.replace("/", ".") for name in names if not name.startswith(WITH_THE_LIBRARY)]


def library_with_stand_ins() -> bytes:
    packed = io.BytesIO()
    _add_part(packed, standard_sources() | STAND_INS | SITE_CUSTOMIZE)
    return packed.getvalue()


def compiled(sources: Sources) -> Sources:
    def bytecode(name: str, source: bytes) -> bytes:
        # Pyodide reads its own docstrings as it starts. Nothing reads the rest.
        level = 0 if "pyodide" in name else 2
        code = compile(source, name, "exec", dont_inherit=True, optimize=level)
        head = importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + importlib.util.source_hash(source)
        return head + marshal.dumps(code)

    return {f"{name}c": bytecode(name, source) for name, source in sources.items()}


def _add_part(packed: io.BytesIO, files: Sources) -> bytes:
    with zipfile.ZipFile(packed, "a") as out:
        out.filelist = [entry for entry in out.filelist if entry.filename not in files]
        out.NameToInfo.clear()
        start = out.start_dir = packed.seek(0, io.SEEK_END)  # The earlier directory stays.
        for name, content in files.items():
            out.writestr(zipfile.ZipInfo(name), content)  # With no date, so that builds repeat.
    return packed.getvalue()[start:]


def pack(for_playing: Iterable[str], for_tools: Iterable[str]) -> list[tuple[str, bytes]]:
    """Each argument lists the files that a Python with the stand-ins had loaded for that job."""
    standard, packed = standard_sources(), io.BytesIO()
    own = package_sources("mazework") | package_sources("charset_normalizer")
    left = standard | own | STAND_INS | SITE_CUSTOMIZE

    def take(files: Iterable[str]) -> Sources:
        names = (
            file.removeprefix(f"{STANDARD_LIBRARY}/").removeprefix(f"{PACKAGES}/") for file in files
        )
        return {name: left.pop(name) for name in sorted(set(names)) if name in left}

    first, second = take(for_playing), take(for_tools)
    for name in USUAL:
        importlib.import_module(name)
    loaded = [getattr(module, "__file__", None) or "" for module in sys.modules.values()]
    third = take([*loaded, *own]) | {name: standard[name] for name in STAND_INS}
    return [
        ("python.bin", _add_part(packed, compiled(first))),
        ("tools.bin", _add_part(packed, compiled(second))),
        ("library.bin", _add_part(packed, compiled(third) | left)),
    ]
