import zipfile

from mazework import __version__
from support.levels import ROOT
from tools.steps import deno

SCRIPT = """
import { loadPyodide } from "pyodide";
const pyodide = await loadPyodide();
await pyodide.loadPackage(Deno.args[0]);
console.log(pyodide.runPython(`
import mazework
mazework.open_session(mazework.generate_level("redbeard", "wheel")).solve().status`));
"""


def test_the_wheel_is_bytecode_alone_and_solves_a_level_in_stock_pyodide(capfd):
    [wheel] = (ROOT / "wheels").glob(f"mazework-{__version__}-cp314-*.whl")
    names = zipfile.ZipFile(wheel).namelist()
    assert not [name for name in names if name.endswith((".py", ".wasm")) or "/page/" in name]
    deno("run", "-A", "-", str(wheel), stdin=SCRIPT.encode())
    assert capfd.readouterr().out.split()[-1] == "won"
