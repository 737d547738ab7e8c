"""Level text: one reader for every way that people save and paste it."""

from mazework.level.model import Level, Notation, Setting
from mazework.level.reader import Source, read

__all__ = ["Level", "Notation", "Setting", "Source", "read"]
