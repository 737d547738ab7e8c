"""Students' programs, right and wrong."""

import re

from support.levels import ROOT

TUTORIAL = re.findall(r"```python\n(.*?)```", (ROOT / "docs/students.md").read_text(), re.DOTALL)
GOOD_CAT = "\n".join(TUTORIAL)

# Recursive, and far from the shortest.
GOOD_ECCO = """
from mazework import open_session
from mazework.games.ecco.paths import neighbours

def find_path(maze):
    view, seen, path = open_session(maze).view, set(), []
    def visit(cell):
        seen.add(cell)
        path.append(cell)
        if cell == view.tara:
            return True
        for other, _ in list(neighbours(view, cell)):
            if other not in seen and visit(other):
                return True
        path.pop()
    return path if visit(view.position) else None
"""
OPEN_SEA = "\n".join(["e" + "~" * 99, *["~" * 100] * 38, "t" + "~" * 99])


def cat(*lines):
    return "def solve(cat):\n" + "".join(f"    {line}\n" for line in lines)


def ship(*moves):
    calls = ["ship.sonar()" if move == "SONAR" else f"ship.move({move!r})" for move in moves]
    return "def solve(ship):\n" + "".join(f"    {call}\n" for call in calls)


def ecco(answer):
    return f"def find_path(maze):\n    return {answer}\n"
