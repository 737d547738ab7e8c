"""A class of 200 on 20 levels, beside starting a bare Python for each run."""

import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from loky import cpu_count

from support.assignments import write
from support.searches import A_STAR, SLIPS

LEVELS = 20
TOML = """
[[part]]
name = "Public"
task = "search"
levels = ["shallows"]
points = 12

[[part]]
name = "Hidden"
task = "search"
generate = { game = "redbeard", preset = "shallows", count = 8, seed = "benchmark" }
hidden = true
points = 8
"""


def marked(folder, programs, isolation="bubblewrap"):
    """Seconds, and the peak memory of all its processes together."""
    write(
        folder,
        {"assignment.toml": TOML, **{f"class/{n}.py": each for n, each in enumerate(programs)}},
    )
    words = [
        "grade",
        folder / "assignment.toml",
        "--class",
        folder / "class",
        "--out",
        folder / "out",
        f"--isolation={isolation}",
    ]
    started, peak = time.perf_counter(), 0
    run = psutil.Popen([sys.executable, "-m", "mazework", *words], stdout=subprocess.DEVNULL)
    while run.poll() is None:
        with suppress(psutil.Error):
            peak = max(peak, sum(each.memory_info().rss for each in (run, *run.children())))
        time.sleep(0.1)
    assert run.returncode == 0
    return time.perf_counter() - started, peak >> 20


def bare_starts(runs):
    started = time.perf_counter()
    with ThreadPoolExecutor(cpu_count()) as pool:
        list(pool.map(subprocess.run, [[sys.executable, "-I", "-c", ""]] * runs))
    return time.perf_counter() - started


def main():
    programs = [A_STAR] * 3 + [SLIPS["first-way-kept"]]
    with TemporaryDirectory() as name:
        folder = Path(name)
        _, small = marked(folder / "small", programs * 10)
        seconds, large = marked(folder / "large", programs * 50)
        again, _ = marked(folder / "large", [*programs * 50, A_STAR])
        endless, _ = marked(folder / "endless", ["while True: pass"])
    bare = bare_starts(200 * LEVELS)
    print(f"200 submissions, a quarter of them wrong: {seconds:.1f} s, with the programs' own time")
    print(f"As many bare starts: {bare:.1f} s. Ratio {seconds / bare:.2f} (target 3)")
    print(f"Memory: {large} MB, against {small} MB for 40")
    print(f"Again, with one more: {again:.1f} s. One that never ends: {endless:.1f} s")
