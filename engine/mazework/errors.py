"""The public home of the two errors."""

from mazework.common.errors import IllegalMove, InputError

__all__ = ["IllegalMove", "InputError"]
