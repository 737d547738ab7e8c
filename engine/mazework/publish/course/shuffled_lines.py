"""Makes a Parsons problem of an exercise: its solution's statements, to be ordered and indented."""

import io
import tokenize
from difflib import SequenceMatcher
from itertools import accumulate

from mazework.core.seeded_random import SeededRandom
from mazework.publish.course.activities import ShuffledLine

MIN_TO_MOVE, MAX_TO_MOVE = 4, 12
_INDENT = "    "


def shuffled_lines(solution: str, starter: str) -> list[ShuffledLine]:
    """As the learner first sees them. Empty if there is nothing to put in order."""
    lines = _statements(solution)
    places = _places_to_move(_written(solution, lines), _written(starter, _statements(starter)))
    codes = [solution[line["start"] : line["end"]] for line in lines]
    if len({codes[at] for at in places}) < 2:
        return []
    # Not seeded by the text, whose comments are translated: a saved order must fit every language.
    chance, order = SeededRandom(str([line["depth"] for line in lines])), places
    while [codes[at] for at in order] == [codes[at] for at in places]:
        order = chance.shuffled(places)

    def opening(depth: int) -> list[ShuffledLine]:
        moved = dict(zip(places, order, strict=True))
        return [
            {**lines[moved[at]], "depth": depth, "is_fixed": False} if at in moved else line
            for at, line in enumerate(lines)
        ]

    # Another order may work too, so the learner starts from one that Python cannot even compile.
    # If the lines can stand at the margin, then they cannot stand deeper than any block.
    if _compiles("\n".join(_written(solution, opening(0)))):
        return opening(1 + max(line["depth"] for line in lines))
    return opening(0)


def _statements(source: str) -> list[ShuffledLine]:
    """Python's logical lines, without the comments around them, up to any that it cannot read."""
    offsets = [0, *accumulate(map(len, io.StringIO(source)))]
    lines: list[ShuffledLine] = []
    depth, is_open = 0, False
    try:
        for token in tokenize.generate_tokens(io.StringIO(source).readline):
            if token.type in (tokenize.INDENT, tokenize.DEDENT):
                depth += 1 if token.type == tokenize.INDENT else -1
            elif token.type == tokenize.NEWLINE:
                is_open = False
            elif token.type not in (tokenize.COMMENT, tokenize.NL, tokenize.ENDMARKER):
                start, end = (offsets[row - 1] + col for row, col in (token.start, token.end))
                if not is_open:
                    lines.append({"start": start, "end": end, "depth": depth, "is_fixed": True})
                lines[-1]["end"], is_open = end, True
    except (tokenize.TokenError, SyntaxError):
        pass  # A starter may be unfinished on purpose.
    return lines


def _written(source: str, lines: list[ShuffledLine]) -> list[str]:
    return [_INDENT * line["depth"] + source[line["start"] : line["end"]] for line in lines]


def _places_to_move(solution: list[str], starter: list[str]) -> list[int]:
    """The last of those that the starter lacks and, if they are too few, the lines nearest them."""
    matches = SequenceMatcher(None, solution, starter, autojunk=False).get_matching_blocks()
    kept = {match.a + offset for match in matches for offset in range(match.size)}
    new = [at for at in range(len(solution)) if at not in kept][-MAX_TO_MOVE:]
    nearest = sorted(
        range(len(solution)), key=lambda at: min((abs(at - each) for each in new), default=0)
    )
    return sorted(nearest[: max(len(new), MIN_TO_MOVE)])


def _compiles(source: str) -> bool:
    try:
        compile(source, "<lines>", "exec")
    except SyntaxError:
        return False
    return True
