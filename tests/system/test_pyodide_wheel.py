import subprocess
import zipfile

from mazework import __version__
from support.levels import ROOT

SCRIPT = """
import { loadPyodide } from "pyodide";
const pyodide = await loadPyodide();
await pyodide.loadPackage(process.argv[1]);
console.log(pyodide.runPython(`
import mazework
mazework.open_session(mazework.generate_level("redbeard", "wheel")).solve().status`));
"""


def test_the_wheel_is_bytecode_alone_and_solves_a_level_in_stock_pyodide():
    [wheel] = (ROOT / "wheels").glob(f"mazework-{__version__}-cp314-*.whl")
    names = zipfile.ZipFile(wheel).namelist()
    assert not [name for name in names if name.endswith((".py", ".wasm")) or "/page/" in name]
    command = ["node", "--input-type=module", "-e", SCRIPT, wheel]
    assert subprocess.check_output(command, cwd=ROOT / "web", text=True).split()[-1] == "won"
