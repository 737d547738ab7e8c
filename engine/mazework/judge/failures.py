"""Turns what a program raised into words that a student can act on."""

from itertools import groupby

from mazework.core.exercise import WrongAnswer
from mazework.judge.referee import OUT_OF_MEMORY, Ending
from mazework.student.errors import IllegalMove

FILE_NAME = "<your program>"
_MOST_FRAMES = 8
_PLAIN: dict[type[BaseException], str] = {
    MemoryError: OUT_OF_MEMORY,
    RecursionError: "The recursion went too deep. Does it skip the cells that it has visited?",
    KeyboardInterrupt: "It had got this far:",  # How a program that is out of time is stopped.
    SystemExit: "The program called exit() before the game was over. Return from the function.",
}
_VERDICTS = {IllegalMove: "lost", KeyboardInterrupt: "timeout"}
_SWAP_ADVICE = "A map is indexed [row][col]. Are row and column swapped, or is a cell off the edge?"


class ProgramShapeError(Exception):
    """The program is not in the shape that the exercise asks for."""


def explain(error: BaseException, source: str) -> Ending:
    if isinstance(error, ProgramShapeError | WrongAnswer):
        return Ending("error" if isinstance(error, ProgramShapeError) else "lost", str(error))
    frames = _own_frames(error)
    if isinstance(error, SyntaxError) and error.filename == FILE_NAME:
        frames, message = [(error.lineno or 1, "")], f"{type(error).__name__}: {error.msg}"
    elif isinstance(error, IllegalMove):
        message = f"A move was refused. {error}"
    else:
        message = _PLAIN.get(type(error)) or f"{type(error).__name__}: {_said(error)}"
    lines = source.split("\n")
    is_lookup = bool(frames) and "][" in _line(lines, frames[-1][0])
    if isinstance(error, IndexError) and (is_lookup or "string index" in message):
        message += f". {_SWAP_ADVICE}"
    reason = "\n".join([message, *_traceback(frames, lines)])
    verdict = _VERDICTS.get(type(error), "error")
    return Ending(verdict, reason, frames[-1][0] if frames else None)


def _said(error: BaseException) -> str:
    try:
        return str(error)[:500]
    except Exception:  # The student's own class may be as broken as the rest.
        return ""


def _own_frames(error: BaseException) -> list[tuple[int, str]]:
    frames, link = [], error.__traceback__
    while link:
        if link.tb_frame.f_code.co_filename == FILE_NAME:
            frames.append((link.tb_lineno or 1, link.tb_frame.f_code.co_name))
        link = link.tb_next
    return frames


def _line(lines: list[str], number: int) -> str:
    return "".join(lines[number - 1 : number]).strip()[:200]


def _traceback(frames: list[tuple[int, str]], lines: list[str]) -> list[str]:
    shown = []
    for (number, function), repeats in groupby(frames):
        place = f", in {function}" if function not in ("", "<module>") else ""
        times = f" ({many:,} times)" if (many := len(list(repeats))) > 1 else ""
        shown.append(f"  line {number}{place}{times}: {_line(lines, number)}")
    if len(shown) > _MOST_FRAMES:
        shown[2 : 3 - _MOST_FRAMES] = ["  ..."]
    return shown
