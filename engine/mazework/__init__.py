"""Three classic search exercises as games: their rules, agents and history."""

from mazework.common.errors import InputError
from mazework.games import generate_level, open_session, read_level, resume_session
from mazework.student.errors import IllegalMove
from mazework.student.marks import mark

__version__ = "0.1.0"
__all__ = [
    "IllegalMove",
    "InputError",
    "generate_level",
    "mark",
    "open_session",
    "read_level",
    "resume_session",
]
