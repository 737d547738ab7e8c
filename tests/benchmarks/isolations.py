"""A class of 40 on 20 levels in wasm, beside the same class under bubblewrap."""

from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.marking import marked
from benchmarks.report import figure
from support.searches import A_STAR, SLIPS


def main():
    programs = ([A_STAR] * 3 + [SLIPS["first-way-kept"]]) * 10
    with TemporaryDirectory() as folder:
        wasm, native = (marked(Path(folder, x), programs, x)[0] for x in ("wasm", "bubblewrap"))
    figure(f"wasm, {wasm:.0f} s, over bubblewrap, {native:.0f} s", wasm / native, "x", at_most=3)
