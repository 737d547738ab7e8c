import re
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

from support.levels import ROOT


def test_the_wheel_serves_and_writes_the_site_without_the_checkout_or_node(tmp_path):
    pip = [sys.executable, "-m", "pip", "--quiet"]
    subprocess.run(
        [*pip, "wheel", "--no-deps", "--no-build-isolation", "-w", tmp_path, ROOT], check=True
    )
    [wheel] = tmp_path.glob("mazework-*.whl")
    subprocess.run([*pip, "install", "--no-deps", "--target", tmp_path / "lib", wheel], check=True)
    mazework = [sys.executable, tmp_path / "lib" / "bin" / "mazework"]
    away = {"cwd": tmp_path, "env": {"PYTHONPATH": str(tmp_path / "lib"), "PATH": ""}}

    subprocess.run([*mazework, "solve", "cat/01-first-bite"], check=True, **away)
    subprocess.run([*mazework, "site", "out"], check=True, **away)
    assert "MPL-2.0" in (tmp_path / "out" / "notices.txt").read_text(encoding="utf-8")
    [wasm] = (tmp_path / "out" / "assets").glob("wasm-*")

    with subprocess.Popen(
        [*mazework, "serve", "--port", "0"], stdout=subprocess.PIPE, **away
    ) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline().decode())[0]
            fetch = build_opener(ProxyHandler({})).open
            assert fetch(address).read() == (tmp_path / "out" / "index.html").read_bytes()
            assert fetch(f"{address}assets/{wasm.name}").read() == wasm.read_bytes()
        finally:
            server.terminate()
