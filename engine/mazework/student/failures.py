"""Turns what a program raised into words that a student can act on."""

import re
import sys
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from dis import opname
from functools import reduce
from itertools import groupby
from traceback import walk_tb
from types import ModuleType
from typing import NamedTuple

from mazework.common.errors import IllegalMove
from mazework.common.message import Message, Template
from mazework.student import messages, typing_slips
from mazework.student.ending import Ending, Failure
from mazework.student.interface import WrongAnswer
from mazework.student.loops import EndlessLoop

FILE_NAME, EARLIER_CODE = "<your program>", "<earlier code>"
PAGE_PYTHON = (3, 14)  # A test holds this to the version of Pyodide's Python.
_MAX_FRAMES = 8
_IN_PLAIN_WORDS: dict[type[BaseException], Template] = {
    MemoryError: messages.OUT_OF_MEMORY,
    RecursionError: messages.RECURSION_TOO_DEEP,
    KeyboardInterrupt: messages.INTERRUPTED_AT,  # The judge interrupts a program that is late.
    SystemExit: messages.CALLED_EXIT,
}
_VERDICTS: dict[type[BaseException], Failure] = {IllegalMove: "lost", KeyboardInterrupt: "timeout"}
_TYPOGRAPHIC = {"“”„": 'a straight quote (")', "‘’": "a straight quote (')", "–—−": "a minus (-)"}
_TYPOGRAPHIC["\xa0"] = "a plain space"
# Type statements and parameters, f-strings with nested quotes, t-strings, and a bare `except A, B`.
_NEWER_SYNTAX = re.compile(r"""^type \w|^(def|class) \w+\[|\b[ft]r?["']|^except [\w.]+,""")
_UNORDERED = re.compile(r"'<' not supported between instances of '(.+)' and '(.+)'")


class ProgramShapeError(Exception):
    """The program is not in the shape that the exercise asks for."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


class StackFrame(NamedTuple):
    """A line of the student's own code."""

    file: str  # Empty for the program's main file.
    number: int
    function: str
    text: str


def explain(
    error: BaseException, sources: Mapping[str, str], skipped: Message | None = None
) -> Ending:
    """`sources` has the student's own files, by the names that they were compiled under."""
    if isinstance(error, WrongAnswer):
        return Ending("lost", error.message)
    frames, reason = _own_frames(error, sources), describe(error)
    if type(error) is RecursionError and (cycle := _recursive_calls(frames)):
        # Where the limit happened to be reached says nothing about the cause.
        while frames[-1] != cycle[-1]:
            frames.pop()
        reason = reason.with_advice(_endless_recursion(cycle), "\n")
    line = next((frame.number for frame in reversed(frames) if not frame.file), None)
    if isinstance(error, EndlessLoop):
        return Ending("timeout", _endless_loop(error, line), line)
    line_text = frames[-1].text if frames else ""
    slip = _typing_slip(error, sources, frames)
    if slip and slip.line not in (None, line) and frames:
        return Ending("error", slip.advice, slip.line)  # The error's own line would mislead.
    is_lookup = "][" in line_text or "string index" in _safe_str(error)
    if isinstance(error, IndexError) and is_lookup:
        reason = reason.with_advice(messages.INDEX_SWAPPED(), ". ")
    if type(error) is KeyError:
        reason = reason.with_advice(messages.KEY_MISSING(), ". ")
    if frames:
        reason = reason.with_advice(messages.TRACEBACK(lines=_traceback(frames)), "\n")
    for note in getattr(error, "__notes__", ()):
        if isinstance(note, Message):
            reason = reason.with_advice(note, "\n")
    if skipped:
        reason = reason.with_advice(skipped, "\n")
    if _is_tie_without_order(error, sources):
        reason = reason.with_advice(messages.NODES_COMPARED(), "\n")
    if advice := _advice_on_source(error, line_text):
        reason = reason.with_advice(advice, "\n")
    if slip:
        reason, line = reason.with_advice(slip.advice, "\n"), slip.line or line
    return Ending(_VERDICTS.get(type(error), "error"), reason, line)


def release(error: BaseException) -> None:
    """Frees a traceback one call at a time, the innermost first.

    Its entries form a chain, and so do their frames. Python frees a chain by recursion in C, and
    that of a deep recursion would overflow the browser's stack, which is fatal.
    """
    entries = []
    cause: BaseException | None = error
    while cause is not None and (entry := cause.__traceback__):
        cause.__traceback__, cause = None, cause.__context__
        while entry:
            entries.append(entry)
            entry = entry.tb_next
    while entries:
        entries.pop().tb_next = None


def _recursive_calls(frames: list[StackFrame]) -> list[StackFrame]:
    """The lines that most of the stack is made of."""
    times = Counter(frames)
    most = max(times.values(), default=0)
    return [frame for frame in times if most > 1 and times[frame] > most / 2]


def _endless_recursion(cycle: list[StackFrame]) -> Message:
    functions = [*dict.fromkeys(frame.function for frame in cycle)]
    if len(functions) > 1:
        return messages.CALL_EACH_OTHER(functions=functions)
    return messages.CALLS_ITSELF(function=functions[0], line=cycle[-1].number)


def _endless_loop(error: EndlessLoop, line: int | None) -> Message:
    codes = [frame.f_code for frame, _ in walk_tb(error.__traceback__)]
    loop = [code for code in codes if code.co_filename in (FILE_NAME, EARLIER_CODE)][-1]
    if not line:
        return describe(error)
    if loop.co_filename == EARLIER_CODE:
        return messages.ENDLESS_CALL(line=line, function=loop.co_name, passes=error.passes)
    return messages.ENDLESS_LOOP(line=line, passes=error.passes)


def _typing_slip(
    error: BaseException, sources: Mapping[str, str], frames: list[StackFrame]
) -> typing_slips.Slip | None:
    with suppress(Exception):  # Looking at the student's objects runs the student's code.
        slip = None
        if frames and not frames[-1].file:
            slip = typing_slips.indentation(error, sources[FILE_NAME], frames[-1].number)
        return slip or typing_slips.misspelling(error, FILE_NAME)
    return None


def describe(error: BaseException) -> Message:
    if isinstance(error, ProgramShapeError):
        return error.message
    if isinstance(error, EndlessLoop):
        return messages.LOOP_STOPPED(passes=error.passes)
    if isinstance(error, IllegalMove):
        refusal = error.reason if isinstance(error.reason, Message) else _safe_str(error)
        return messages.UNCAUGHT_REFUSAL(refusal=refusal)
    if type(error) in _IN_PLAIN_WORDS:
        return _IN_PLAIN_WORDS[type(error)]()
    detail = error.msg if isinstance(error, SyntaxError) else _safe_str(error)
    for ours in error.args:
        if isinstance(ours, Message) and ours == detail:
            detail = ours.as_phrase()
    return messages.EXCEPTION(kind=type(error).__name__, detail=detail)


def _is_tie_without_order(error: BaseException, sources: Mapping[str, str]) -> bool:
    """Whether a function that the student called, such as heappush, failed to compare objects."""
    kinds = _UNORDERED.match(_safe_str(error)) if isinstance(error, TypeError) else None
    if not kinds or {"int", "float"} & {*kinds.groups()}:
        return False
    instruction, traceback = "", error.__traceback__
    while traceback:
        code = traceback.tb_frame.f_code
        if code.co_filename in sources:
            # Python 3.11 may point past an instruction, at its inline cache, which is zeros.
            instruction = opname[code.co_code[: traceback.tb_lasti + 1 : 2].rstrip(b"\0")[-1]]
        traceback = traceback.tb_next
    return "CALL" in instruction


def _advice_on_source(error: BaseException, line_text: str) -> Message | None:
    """For errors that come from how the file was typed, or from the version of Python."""
    if isinstance(error, SyntaxError):
        at_fault = (error.text or "")[max((error.offset or 1) - 1, 0) :][:1]
        for characters, plain in _TYPOGRAPHIC.items():
            if at_fault and at_fault in characters:
                return messages.TYPOGRAPHIC_CHARACTER(plain=plain)
    if isinstance(error, TypeError) and "unhashable type: 'list'" in _safe_str(error):
        return messages.LIST_AS_KEY()
    if sys.version_info < PAGE_PYTHON and _may_need_newer_python(error, line_text):
        running, page = ("{}.{}".format(*version) for version in (sys.version_info, PAGE_PYTHON))
        return messages.NEWER_PYTHON(running=running, page=page)
    return None


def _may_need_newer_python(error: BaseException, line_text: str) -> bool:
    if isinstance(error, SyntaxError):
        return bool(_NEWER_SYNTAX.search(line_text))
    if isinstance(error, ImportError):
        return error.name in sys.stdlib_module_names
    if isinstance(error, AttributeError) and isinstance(error.obj, ModuleType):
        return error.obj.__name__ in sys.stdlib_module_names
    return False


def _safe_str(error: BaseException) -> str:
    try:
        return str(error)[:500]
    except Exception:  # The student's own class may be as broken as the rest.
        return ""


def _own_frames(error: BaseException, sources: Mapping[str, str]) -> list[StackFrame]:
    places = [
        (frame.f_code.co_filename, number or 1, frame.f_code.co_name)
        for frame, number in walk_tb(error.__traceback__)
    ]
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno or 1, "<module>"))
    lines = {file: source.split("\n") for file, source in sources.items()}
    frames = []
    for file, number, function in places:
        if file in lines:
            text = "".join(lines[file][number - 1 : number]).strip()[:200]
            frames.append(StackFrame(file_name(file), number, function, text))
    return frames


def file_name(path: str) -> str:
    """Empty for the program's main file."""
    return "" if path == FILE_NAME else re.split(r"[/\\]", path)[-1]


def _traceback(frames: list[StackFrame]) -> Message:
    shown = []
    for (file, line, function, text), repeats in groupby(frames):
        place = messages.IN_PROGRAM(line=line, function=function)
        if file:
            place = messages.IN_FILE(line=line, file=file, function=function)
        shown.append(messages.FRAME(place=place, times=len(list(repeats)), text=text))
    if len(shown) > _MAX_FRAMES:
        shown[2 : 3 - _MAX_FRAMES] = [messages.FRAMES_LEFT_OUT()]
    return reduce(lambda above, frame: above.with_advice(frame, "\n"), shown).as_phrase()
