"""An engine-only wheel of bytecode, for other Pyodide pages such as JupyterLite."""

import json
import os
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.steps import ROOT, VENV, VENV_BIN, WEB, from_conda_forge, run

OUT = ROOT / "wheels"


def build_pyodide_wheel() -> None:
    """Bytecode suits only the Python that wrote it, so this needs the runtime's own version."""
    lock = json.loads((WEB / "node_modules" / "pyodide" / "pyodide-lock.json").read_bytes())
    version = ".".join(lock["info"]["python"].split(".")[:2])
    name = f"python{version}"
    python = os.environ.get("MAZEWORK_PYODIDE_PYTHON") or from_conda_forge(
        name, f"python={version}"
    )
    if not python:
        sys.exit(
            f"This needs {name}: put it or micromamba on the PATH, or set MAZEWORK_PYODIDE_PYTHON."
        )
    tools = VENV / "pyodide-build" / VENV_BIN.name
    run(python, "-m", "venv", tools.parent)
    run(tools / "python", "-m", "pip", "install", "--quiet", "-r", "tools/requirements-pyodide.txt")
    with TemporaryDirectory() as folder:
        pip_wheel = ("-m", "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", folder, ".")
        run(tools / "python", *pip_wheel, MAZEWORK_ENGINE_ONLY="1")
        [source] = Path(folder).glob("*.whl")
        run(tools / "pyodide", "py-compile", "--silent", source)
        [compiled] = Path(folder).glob("*-cp3*.whl")
        OUT.mkdir(exist_ok=True)
        print("Wrote", shutil.copy(compiled, OUT))
