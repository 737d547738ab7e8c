"""Three classic search exercises as games: their rules, agents and history."""

from mazework.api import open_problem, open_session, read_level, run
from mazework.common.errors import IllegalMove, InputError, ProgramError
from mazework.common.problem import Problem
from mazework.common.version import __version__
from mazework.games import generate_level, resume_session
from mazework.student.cat import Cat
from mazework.student.marks import mark
from mazework.student.ship import Ship

__all__ = [
    "Cat",
    "IllegalMove",
    "InputError",
    "Problem",
    "ProgramError",
    "Ship",
    "__version__",
    "generate_level",
    "mark",
    "open_problem",
    "open_session",
    "read_level",
    "resume_session",
    "run",
]
