"""One play of one level, with its history. Undo lives here, so no game has to know of it."""

import operator
from collections.abc import Iterator

from mazework.common.cells import Cell
from mazework.common.errors import IllegalMove, InputError
from mazework.common.message import Message, MessageJson
from mazework.core import messages
from mazework.core.game import QUIT, AnyGame, Status, View
from mazework.core.record import Record
from mazework.level import Level
from mazework.level.commands import read_commands, read_move
from mazework.level.model import MAX_MOVES

# Only every so many views are kept; those between are replayed from the one before.
CHECKPOINT_GAP = 64


class Result(MessageJson):
    """How a play stands, as `--json` prints it."""

    game: str
    status: Status
    steps: int
    cost: int
    moves: list[str]
    path: list[Cell] | None


class Session:
    def __init__(self, game: AnyGame, level: Level) -> None:
        self.game = game
        self.level = level
        self._level_text = str(level)
        self._world = game.build(level)
        self.is_strict = False  # For graded work. If so, a play stays assisted after Restart.
        self._begin(retry=False)

    def _begin(self, *, retry: bool) -> None:
        self.view: View = self.game.start(self._world)
        self.cursor = 0
        self.assisted = False
        self.retry = retry
        self._moves: list[str] = []
        self._cells = [self.view.position]
        self._discoveries: list[int] = [self.view.discoveries]  # After each number of moves.
        self._checkpoints = [self.view]
        self._plan: Iterator[str] = iter(())

    def __repr__(self) -> str:
        return f"<{self.game.name} session: {self.view.status}, {self.view.steps} steps>"

    def __str__(self) -> str:
        return "\n".join(self.game.picture(self.view))

    def __getstate__(self) -> dict[str, object]:
        """For `copy` and `pickle`. A copy gets a history of its own, and its agent plans afresh."""
        lists = {name: value[:] for name, value in vars(self).items() if isinstance(value, list)}
        return {**vars(self), **lists, "_plan": iter(())}

    @property
    def length(self) -> int:
        """How many moves there are on the timeline, undone ones included."""
        return len(self._moves)

    @property
    def moves(self) -> list[str]:
        return self._moves[: self.cursor]

    @property
    def last_move(self) -> str | None:
        return self._moves[self.cursor - 1] if self.cursor else None

    @property
    def path(self) -> list[Cell] | None:
        """Every cell stood on, or None if the answer was that there is no path."""
        if self.last_move in self.game.pathless_moves:
            return None
        return self._cells[: self.view.steps + 1]

    @property
    def score(self) -> int:
        return int(self.view.status == "won" and not self.assisted)

    @property
    def is_undo_help(self) -> bool:
        """Whether Undo would take back a discovery."""
        return self._discoveries[max(self.cursor - 1, 0)] < self.view.discoveries

    @property
    def is_move_help(self) -> bool:
        """Whether a move from here would drop undone moves that had discovered something."""
        return self._discoveries[-1] > self.view.discoveries

    def play(self, word: str) -> View:
        """Make a move. Raises InputError for an unknown word, IllegalMove for a refused one."""
        self._apply(read_move(word, self.game.moves))
        self._plan = iter(())
        return self.view

    def play_commands(self, source: str | bytes) -> list[Message]:
        """Play a command file, and say which lines were refused. One that cannot be read raises
        InputError, and nothing is played."""
        commands, refusals = read_commands(source, self.game.moves), []
        for index, (line, move) in enumerate(commands):
            if self.view.status != "playing":
                refusals.append(messages.COMMANDS_AFTER_END(line=line, moves=len(commands) - index))
                break
            try:
                self.play(move)
            except IllegalMove as refusal:
                refusals.append(
                    messages.COMMAND_REFUSED(line=line, move=move, refusal=refusal.reason)
                )
        return refusals

    def _apply(self, move: str) -> None:
        view = self.game.play(self._world, self.view, move)
        if self.cursor == MAX_MOVES:
            raise IllegalMove(messages.PLAY_TOO_LONG(most=MAX_MOVES))
        if self.cursor < len(self._moves):
            self._drop_undone_moves()
        self._moves.append(move)
        self._cells += view.entered
        self._discoveries.append(view.discoveries)
        self.cursor += 1
        if self.cursor % CHECKPOINT_GAP == 0:
            self._checkpoints.append(view)
        self.view = view

    def _drop_undone_moves(self) -> None:
        self.assisted |= self.is_move_help
        del self._discoveries[self.cursor + 1 :]
        del self._moves[self.cursor :]
        del self._cells[self.view.steps + 1 :]
        del self._checkpoints[self.cursor // CHECKPOINT_GAP + 1 :]

    def seek(self, cursor: int) -> View:
        """Show the play after that many moves. Looking back is free; playing on from there,
        past a discovery, counts as an Undo."""
        cursor = max(0, min(operator.index(cursor), len(self._moves)))
        checkpoint = cursor // CHECKPOINT_GAP
        view: View = self._checkpoints[checkpoint]
        for move in self._moves[checkpoint * CHECKPOINT_GAP : cursor]:
            view = self.game.play(self._world, view, move)
        self.view, self.cursor, self._plan = view, cursor, iter(())
        return self.view

    def undo(self) -> View:
        self.assisted |= self.is_undo_help
        return self.seek(self.cursor - 1)

    def redo(self) -> View:
        return self.seek(self.cursor + 1)

    def restart(self) -> View:
        stays_assisted = self.is_strict and self.assisted
        has_learnt = self.assisted or self._discoveries[-1] > 0
        # With no moves there was no play, so pressing Restart twice does not clear `retry`.
        self._begin(retry=has_learnt or (self.retry and not self._moves))
        self.assisted = stays_assisted
        return self.view

    def follow(self, earlier: "Session") -> None:
        """Take over from another play of the same map, with the flags that Restart would leave."""
        self.retry |= earlier.assisted or earlier._discoveries[-1] > 0
        self.assisted |= self.is_strict and earlier.assisted

    def hint(self) -> str:
        """The agent's next move from here, or QUIT if there are surely too few steps left."""
        self._ask_for_help()
        limit = self.view.limit
        if limit is not None and self.view.steps + self.game.fewest_steps_left(self.view) > limit:
            return QUIT
        return next(self.game.plan(self.view))

    def agent_move(self) -> View:
        """Let the agent make one move."""
        self._ask_for_help()
        move = next(self._plan, None)
        if move is None:
            self._plan = self.game.plan(self.view)
            move = next(self._plan)
        self._apply(move)
        return self.view

    def solve(self) -> View:
        """Let the agent play to the end."""
        for _ in self.solving():
            pass
        return self.view

    def solving(self) -> Iterator[None]:
        """The same, with a pause after each move."""
        while self.view.status == "playing" and self.cursor < MAX_MOVES:
            self.agent_move()
            yield None

    def flag_assisted(self) -> None:
        """The player was shown a secret or an answer. A play that is over stays as it ended."""
        status = self.view.status
        self.assisted |= status == "playing" or (self.is_strict and status == "lost")

    mark_assisted = flag_assisted  # Its released name.

    def _ask_for_help(self) -> None:
        if self.view.status != "playing":
            raise IllegalMove(messages.GAME_OVER())
        self.flag_assisted()

    def result(self) -> Result:
        view = self.view
        return {
            "game": self.game.name,
            "status": view.status,
            **(view.reason or messages.NOT_OVER()).json(),
            "steps": view.steps,
            "cost": view.cost,
            "moves": self.moves,
            "path": self.path,
        }

    def record(self) -> Record:
        return Record(self._level_text, tuple(self._moves), self.cursor, self.assisted, self.retry)

    def restore(self, record: Record) -> None:
        """Replay a record of this level in place of the present play."""
        self._begin(retry=record.retry)
        for number, move in enumerate(record.moves, start=1):
            try:
                self.play(move)
            except (IllegalMove, InputError) as error:
                cause = error.args[0]
                raise InputError(messages.RECORD_BAD_MOVE(number=number, cause=cause)) from None
        self.seek(record.cursor)
        self.assisted = record.assisted
