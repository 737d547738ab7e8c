"""Every Moving AI scenario, against its published length."""

from benchmarks.report import figure
from support import movingai
from support.levels import SHARED


def main():
    if not SHARED.is_dir():
        print("Skipped: ../shared/data is not here.")
        return
    for name in movingai.MAPS:
        terrain, cases = movingai.terrain_of(movingai.rows_of(name)), movingai.scenarios(name)
        wrong = sum(abs(terrain.route(a, b).cost - length) > 0.01 for a, b, length in cases)
        figure(f"{name}: wrong, of {len(cases):,}", wrong, at_most=0)
