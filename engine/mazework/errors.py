"""The public home of the errors."""

from mazework.common.errors import IllegalMove, InputError, ProgramError

__all__ = ["IllegalMove", "InputError", "ProgramError"]
