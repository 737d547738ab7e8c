"""Three classic search exercises as games: their rules, agents and history."""

from mazework.api import open_problem, open_session, read_level
from mazework.common.errors import InputError
from mazework.games import generate_level, resume_session
from mazework.student.errors import IllegalMove
from mazework.student.marks import mark
from mazework.student.problem import Problem

__version__ = "0.1.0"
__all__ = [
    "IllegalMove",
    "InputError",
    "Problem",
    "generate_level",
    "mark",
    "open_problem",
    "open_session",
    "read_level",
    "resume_session",
]
