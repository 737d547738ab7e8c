"""What `import mazework` gives a marked program: no rules, solvers or levels."""

from mazework.common.errors import IllegalMove
from mazework.common.problem import Problem
from mazework.student import messages as _messages
from mazework.student.cat import Cat
from mazework.student.painting import mark
from mazework.student.ship import Ship

__all__ = ["Cat", "IllegalMove", "Problem", "Ship", "mark"]


def __getattr__(name: str) -> object:
    # `from mazework import x` would swallow the words of an AttributeError.
    is_private = name.startswith("_")
    raise (AttributeError if is_private else ImportError)(_messages.NOT_IN_ASSIGNMENT(name=name))
