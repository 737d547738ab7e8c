"""The public home of the two errors. Each is defined in the layer that needs it."""

from mazework.common.errors import InputError
from mazework.student.errors import IllegalMove

__all__ = ["IllegalMove", "InputError"]
