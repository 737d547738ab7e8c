"""The interface that a game fills, and the rules that all games share.

The *world* is a level's fixed truth, secrets included. The *view* is
everything that has happened and that the player knows. Only `start`, `advance` and
`find_obstacles` are given the world, so no refusal, hint or picture can depend on a secret.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from mazework.common.cells import Cell, Rows
from mazework.common.errors import IllegalMove
from mazework.common.language import t, translatable
from mazework.common.message import Message
from mazework.core import messages
from mazework.core.exercise import Exercise
from mazework.core.seeded_random import SeededRandom
from mazework.level import Level, Notation
from mazework.search.problem import LevelProblem

Status = Literal["playing", "won", "lost"]
QUIT = "QUIT"
_NO_REASON = Message("")
_PRESET_LABELS = {
    "easy": translatable("easy"),
    # Translators: a puzzle's difficulty, between easy and hard.
    "medium": translatable("medium"),
    "hard": translatable("hard"),
    # Translators: a puzzle of the largest size.
    "full": translatable("full"),
}


@dataclass(frozen=True, slots=True, kw_only=True)
class View:
    """What the player knows in any game. Each game adds its own fields."""

    rows: Rows
    position: Cell
    limit: int | None
    steps: int = 0
    cost: int = 0
    status: Status = "playing"
    reason: Message = _NO_REASON  # Why the game ended.
    entered: tuple[Cell, ...] = ()  # The cells that the last move led through.
    discoveries: int = 0  # Moves that taught the player something: taking one back is help.


class Obstacles(NamedTuple):
    """What can be said of a level with the whole map in hand."""

    reason: Message | None = None  # Why nobody can win it.
    cell: Cell | None = None
    warnings: Sequence[Message] = ()


class Action(NamedTuple):
    """A move that is not a direction, as a player meets it."""

    word: str
    label: str
    key: str  # A letter, or Space.


class BestRoute(NamedTuple):
    cells: list[Cell]
    measure: int  # Its steps or, on a level where stars go by cost, its cost.


class HomeScene(NamedTuple):
    """The scene on the home page: a level that spoils no real one, after some moves."""

    level: str
    moves: str


World = TypeVar("World")
V = TypeVar("V", bound=View)


@dataclass(frozen=True)
class Game(Generic[World, V]):
    title: str  # In English, as are the labels and the names of tiles. Pass them to `t`.
    notation: Notation
    directions: tuple[str, ...]  # Points of the compass.
    actions: tuple[Action, ...]
    view_type: type[V]

    # Rules.
    build: Callable[[Level], World]  # Raises InputError, with the cell at fault.
    start: Callable[[World], V]
    refusal: Callable[[V, str], IllegalMove | None]
    advance: Callable[[World, V, str], V]  # Given only moves that were not refused.
    find_obstacles: Callable[[World], Obstacles]

    # The agent: its moves from here, at least one, until it needs to look again.
    plan: Callable[[V], Iterator[str]]
    fewest_steps_left: Callable[[V], float]  # No win takes fewer. It may be an underestimate.
    travel: Callable[[V, Cell], list[str]]  # What a tap on a cell means. Raises IllegalMove.

    # Levels.
    reveal: Callable[[Level], V]  # The whole of any map, even one that `build` would refuse.
    problems: Mapping[str, Callable[[Level], LevelProblem]]  # By kind. Every game has "route".
    presets: tuple[str, ...]
    generate: Callable[[SeededRandom, str], Level]
    blank: Callable[[int, int], Rows]  # The simplest level of a height and width.
    home_scene: HomeScene

    exercise: Exercise[V]

    # Text.
    picture: Callable[[V], Rows]
    original_output: Callable[[V, Sequence[Cell] | None], str]  # The original exercise's output.
    name_cell: Callable[[V, Cell], str]
    counters: Callable[[V], Message]
    describe_move: Callable[[V, V], str] = lambda before, after: ""  # Besides moving.
    remark: Callable[[V, V], str] = lambda before, after: ""  # What a move's picture leaves unsaid.
    hazard: Callable[[V, str], str] = lambda view, move: ""  # Why a legal move would lose.
    # The revealed map after that many steps, in a game where time changes it.
    at_step: Callable[[V, int], V] = lambda whole, steps: whole
    # A best win for one who sees all, given the revealed map. None if it is too hard to find.
    best_route: Callable[[V], BestRoute | None] = lambda whole: None
    is_loss_revealing: bool = True  # If so, the best route is shown, and Undo is then help.
    is_scored_by_cost: Callable[[V], bool] = lambda view: False  # Otherwise stars go by steps.
    pathless_moves: tuple[str, ...] = ()  # Answers that claim that there is no path.
    preset_labels: Mapping[str, str] = field(default_factory=dict)  # Where a name says too little.

    def preset_label(self, preset: str) -> str:
        """In the current language."""
        return t(self.preset_labels.get(preset) or _PRESET_LABELS.get(preset, preset))

    @property
    def name(self) -> str:
        return self.notation.name

    @cached_property
    def own_moves(self) -> tuple[str, ...]:
        return (*self.directions, *(action.word for action in self.actions))

    @property
    def moves(self) -> tuple[str, ...]:
        return (*self.own_moves, QUIT)

    def legal_moves(self, view: V) -> list[str]:
        if view.status != "playing":
            return []
        return [*(move for move in self.own_moves if self.refusal(view, move) is None), QUIT]

    def play(self, world: World, view: V, move: str) -> V:
        """The view after `move`, which is one of `moves`. Raises IllegalMove."""
        if view.status != "playing":
            raise IllegalMove(messages.GAME_OVER())
        view = self._outcome(world, view, move)
        # The whole map is shown after the end, so undoing the end takes back a discovery.
        if view.status == "won" or (view.status == "lost" and self.is_loss_revealing):
            return replace(view, discoveries=view.discoveries + 1)
        return view

    def _outcome(self, world: World, view: V, move: str) -> V:
        if move == QUIT:
            return replace(view, status="lost", reason=messages.GAVE_UP(), entered=())
        if (refusal := self.refusal(view, move)) is not None:
            raise refusal
        view = self.advance(world, view, move)
        if view.status == "playing" and view.limit is not None and view.steps >= view.limit:
            return replace(view, status="lost", reason=messages.OUT_OF_STEPS(limit=view.limit))
        return view


AnyGame = Game[Any, Any]
