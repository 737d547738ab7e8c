"""Three classic search exercises as games: their rules, agents and history."""

import sys

try:
    from mazework.api import open_problem, open_session, read_level, run
    from mazework.common.errors import IllegalMove, InputError, ProgramError
    from mazework.common.problem import Problem
    from mazework.common.version import __version__
    from mazework.games import generate_level, resume_session
    from mazework.student.cat import Cat
    from mazework.student.painting import mark
    from mazework.student.ship import Ship
except KeyboardInterrupt:
    # The command cannot catch Ctrl+C itself until this package has loaded.
    if sys.argv[0].removesuffix(".exe").endswith(("mazework", "-m")):
        sys.exit(130)
    raise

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
