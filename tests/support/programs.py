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


REEF, REEF_PATH = "e~~\n~#t", [(0, 0), (0, 1), (0, 2), (1, 2)]
# Each is run in the page and under `mazework judge`, with the verdict and the words given.
IN_BOTH_PLACES = [
    (
        "import sys\nsys.stdout.reconfigure(encoding='utf-8')\n"
        "sys.stdin.reconfigure(errors='ignore')\n" + ecco(REEF_PATH),
        "won",
        "Tara",
    ),
    (
        "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer)\nprint('─')\n"
        + ecco(REEF_PATH),
        "won",
        "Tara",
    ),
    (
        "import dataclasses, typing\n@dataclasses.dataclass\nclass Node:\n"
        "    made: typing.ClassVar[int] = 0\n    cell: tuple\n    parent: Node | None = None\n"
        "    def child(self, cell) -> Node: return Node(cell, self)\n"
        + ecco(f"[Node((0, 0)).child(cell).cell for cell in {REEF_PATH}]"),
        "won",
        "Tara",
    ),
    ("from collections import deque\n" + ecco(f"deque({REEF_PATH})"), "won", "Tara"),
    (ecco(f"reversed({REEF_PATH[::-1]})"), "won", "Tara"),
    (f"def find_path(maze):\n    yield from {REEF_PATH}\n", "won", "Tara"),
    ("import os\nHERE = os.path.dirname(__file__)\n" + ecco(REEF_PATH), "won", "Tara"),
    (ecco(REEF_PATH) + "if __name__ == '__main__':\n    input()\n", "won", "Tara"),
    (
        "import mazework\n" + ecco("mazework.open_session(maze.encode()).solve() and None"),
        "lost",
        "safe path",
    ),
    (ecco(set(REEF_PATH)), "lost", "must return a list"),
    ("async " + ecco(REEF_PATH), "error", "has `async` in it"),
    (ecco("breakpoint()"), "error", "breakpoint() has no debugger"),
    (ecco("“hello”"), "error", "word processor"),
    (ecco("1 – 1"), "error", "as a minus"),
    (ecco("{}[0]"), "error", "KeyError"),
]
