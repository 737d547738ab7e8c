"""The error that a refused move raises."""

Cell = tuple[int, int]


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
