"""The errors for text that cannot be read, a move that is refused, and a student's exception."""

from mazework.common.cells import Cell
from mazework.common.language import t
from mazework.common.message import Message, MessageJson


class InputErrorJson(MessageJson):
    """Why input could not be read. `reason` has the line and column in it, if there are any."""

    line: int | None
    column: int | None
    cell: Cell | None


class InputError(ValueError):
    """A level, move word or record that cannot be read. Lines and columns count from 1."""

    __module__ = "mazework.errors"  # The public path, which tracebacks show.

    def __init__(
        self,
        cause: str,
        line: int | None = None,
        column: int | None = None,
        *,
        cell: Cell | None = None,
    ) -> None:
        super().__init__(cause)
        self.cause = cause if isinstance(cause, Message) else Message(cause, "bad-input")
        self.code, self.fields = self.cause.code, self.cause.fields
        self.line = line
        self.column = column
        self.cell = cell

    def json(self) -> InputErrorJson:
        return {
            **self.cause.json(),
            "reason": str(self),
            "line": self.line,
            "column": self.column,
            "cell": self.cell,
        }

    def __str__(self) -> str:
        if self.line is None:
            return self.cause
        place = {"line": self.line, "column": self.column}
        return t("line {line}, column {column}: {cause}", **place, cause=self.cause)


class IllegalMove(Exception):
    """A move that the rules refuse.

    `code` and `fields` give the reason as data. `cell` is where it would have led, and
    `zone` the corners of a wider area that is to blame.
    """

    __module__ = "mazework.errors"  # The public path, which tracebacks show.

    def __init__(
        self, reason: str, cell: Cell | None = None, zone: tuple[Cell, Cell] | None = None
    ) -> None:
        super().__init__(reason)
        self.reason = reason
        self.code: str = getattr(reason, "code", "refused")
        self.fields: dict[str, object] = dict(getattr(reason, "fields", {}))
        self.cell = cell
        self.zone = zone


class ProgramError(Exception):
    """In a check, raised by `yours` if the student's code raises. `kind` names its exception."""

    __module__ = "mazework.errors"

    def __init__(self, reason: str, kind: str = "") -> None:
        super().__init__(reason)
        self.kind = kind
