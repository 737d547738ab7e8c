"""Turns what a program raised into words that a student can act on."""

from itertools import groupby

from mazework.common.message import Message, Template
from mazework.core.exercise import WrongAnswer
from mazework.judge import messages
from mazework.judge.ending import Ending, Failure
from mazework.student.errors import IllegalMove

FILE_NAME = "<your program>"
_MOST_FRAMES = 8
_IN_PLAIN_WORDS: dict[type[BaseException], Template] = {
    MemoryError: messages.OUT_OF_MEMORY,
    RecursionError: messages.RECURSION_TOO_DEEP,
    KeyboardInterrupt: messages.INTERRUPTED_AT,  # The judge interrupts a program that is late.
    SystemExit: messages.CALLED_EXIT,
}
_VERDICTS: dict[type[BaseException], Failure] = {IllegalMove: "lost", KeyboardInterrupt: "timeout"}


class ProgramShapeError(Exception):
    """The program is not in the shape that the exercise asks for."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


def explain(error: BaseException, source: str) -> Ending:
    if isinstance(error, ProgramShapeError):
        return Ending("error", error.message)
    if isinstance(error, WrongAnswer):
        return Ending("lost", error.message)
    frames, kind = _own_frames(error), type(error).__name__
    if isinstance(error, SyntaxError) and error.filename == FILE_NAME:
        frames, reason = [(error.lineno or 1, "")], messages.EXCEPTION(kind=kind, detail=error.msg)
    elif isinstance(error, IllegalMove):
        refusal = error.reason if isinstance(error.reason, Message) else _safe_str(error)
        reason = messages.UNCAUGHT_REFUSAL(refusal=refusal)
    elif type(error) in _IN_PLAIN_WORDS:
        reason = _IN_PLAIN_WORDS[type(error)]()
    else:
        reason = messages.EXCEPTION(kind=kind, detail=_safe_str(error))
    lines = source.split("\n")
    is_lookup = bool(frames) and "][" in _line(lines, frames[-1][0])
    if isinstance(error, IndexError) and (is_lookup or "string index" in _safe_str(error)):
        reason = reason.with_advice(messages.INDEX_SWAPPED(), ". ")
    if frames:
        traceback = messages.TRACEBACK(lines="\n".join(_traceback(frames, lines)))
        reason = reason.with_advice(traceback, "\n")
    return Ending(_VERDICTS.get(type(error), "error"), reason, frames[-1][0] if frames else None)


def _safe_str(error: BaseException) -> str:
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
