"""The `model` task. The judge walks the program's state space beside the teacher's."""

import json
from collections.abc import Generator, Sequence

from mazework.common.message import Message
from mazework.common.problem import State
from mazework.judge import messages
from mazework.judge.own_problems import MAX_EXPLORED, ExploredProblem, OwnProblem, explore
from mazework.judge.referee import Response
from mazework.judge.task import Subject, Task
from mazework.judge.tasks.problem_referee import ProblemReferee
from mazework.judge.tasks.solutions import plain_number, walk
from mazework.judge.verdict import Judgement, Verdict
from mazework.search.problem import TOLERANCE
from mazework.student.ending import Ending
from mazework.student.model import INTERFACE

MAX_TIMES_OURS = 10  # A model with more states than this, for each of ours, is a detour.

Pair = tuple[int, int]  # The numbers of our state and of theirs, after one list of moves.
Moves = list[tuple[str, int, float]]


class ModelReferee(ProblemReferee):
    interface = INTERFACE
    batch = 500  # How many states it asks about at once.

    def __init__(self, subject: Subject, task: Task) -> None:
        super().__init__(subject, task)
        if isinstance(self.problem, ExploredProblem):
            self._ours = self.problem.table
            self._states: list[State] = []
        else:
            self._ours, self._states = explore(self.problem)
        self._goals = {*self._ours["goals"]}
        self._theirs: dict[int, Moves | None] = {}  # None for a goal.
        self._came_from: dict[Pair, tuple[Pair, str] | None] = {(0, 0): None}
        self._first_pairs = {0: (0, 0)}  # For each state of ours that has been met.
        self._their_states = {0}
        self._split: tuple[Pair, Pair] | None = None  # One state of ours, and two of theirs.
        self._difference: Message | None = None
        self._questions = self._walk_both()
        self._asked: Sequence[int] | None = ()

    def briefing(self) -> list[str]:
        return ["model", self._case_line()]

    def respond(self, line: str) -> Response:
        """`moves` answers for the states that were last asked, and is answered with more."""
        request, _, rest = line.partition(" ")
        if request == "case":
            return self._answer_for_case(rest)
        try:
            for number, moves in zip(self._asked or (), json.loads(rest), strict=True):
                self._theirs[number] = moves and [
                    (str(a)[:200], int(b), float(c)) for a, b, c in moves
                ]
        except (ValueError, TypeError, OverflowError, RecursionError):
            return Response("unknown", messages.BAD_REQUEST(line=line, forms="moves, with JSON"))
        self._asked = next(self._questions, None)
        if self._asked is None:
            return Response("end", "answered")
        return Response("ok", " ".join(map(str, self._asked)))

    @property
    def is_over(self) -> bool:
        return self._asked is None

    @property
    def _has_too_many(self) -> bool:
        return len(self._their_states) > MAX_TIMES_OURS * len(self._first_pairs)

    def _walk_both(self) -> Generator[Sequence[int], None, None]:
        """Breadth-first, so the first difference is shown by the fewest moves."""
        queue = [(0, 0)]
        for done, pair in enumerate(queue):
            if done >= MAX_EXPLORED and self._has_too_many:
                return
            if pair[1] not in self._theirs:
                ahead = (theirs for _, theirs in queue[done : done + self.batch])
                yield [*dict.fromkeys(each for each in ahead if each not in self._theirs)]
            if difference := self._compare(pair, queue):
                self.moves = self._moves_to(pair)
                where = messages.AFTER_MOVES if self.moves else messages.AT_THE_START
                self._difference = where(moves=self.moves, difference=difference)
                return

    def _compare(self, pair: Pair, queue: list[Pair]) -> Message | None:
        """Also queues the pairs that follow."""
        our_state, their_state = pair
        ours, theirs = self._ours["edges"][our_state], self._theirs[their_state]
        if (our_state in self._goals) != (theirs is None):
            difference = messages.NOT_YET_GOAL() if theirs is None else messages.GOAL_MISSED()
            return self._described(difference, our_state)
        if ours is None or theirs is None:
            return None
        offered = {move: (other, cost) for move, other, cost in theirs}
        if len(offered) < len(theirs):
            return messages.MOVE_OFFERED_TWICE()
        for move, our_next, cost in ours:
            their_next, their_cost = offered.pop(move, (their_state, cost))
            if our_next == our_state:
                continue  # It changes nothing.
            if their_next == their_state:
                return self._described(messages.MOVE_MISSING(move=move), our_state)
            if abs(their_cost - cost) > TOLERANCE:
                return messages.COST_DIFFERS(move=move, theirs=plain_number(their_cost), cost=cost)
            self._reach((our_next, their_next), pair, move, queue)
        for move, (their_next, _) in offered.items():
            if their_next != their_state:
                return self._described(messages.MOVE_UNWANTED(move=move), our_state)
        return None

    def _reach(self, pair: Pair, origin: Pair, move: str, queue: list[Pair]) -> None:
        if pair in self._came_from:
            return
        self._came_from[pair] = origin, move
        self._their_states.add(pair[1])
        queue.append(pair)
        first = self._first_pairs.setdefault(pair[0], pair)
        if first != pair and not self._split:
            self._split = first, pair

    def _described(self, difference: Message, state: int) -> Message:
        """Only in the teacher's own words: the state itself would give their model away."""
        if not (isinstance(self.problem, OwnProblem) and self.problem.has_descriptions):
            return difference
        situation = self.problem.describe(self._states[state])
        return difference.with_advice(messages.SITUATION(situation=situation))

    def _moves_to(self, pair: Pair) -> list[str]:
        moves = []
        while step := self._came_from[pair]:
            pair, move = step
            moves.append(move)
        return moves[::-1]

    def _judge(self, ending: Ending | None, output: str) -> Judgement:
        expanded, reference = len(self._their_states), len(self._ours["edges"])
        line = None
        verdict: Verdict
        if not self.is_over:
            verdict, reason, line = ending or Ending("lost", messages.NO_ANSWER())
        elif self._difference:
            verdict, reason = "lost", self._difference
        else:
            verdict, reason = self._judge_size(expanded)
        play = self._without_moves(reason, verdict in ("won", "detour"))
        play |= {"moves": list(self.moves or ()), "steps": len(self.moves or ())}
        if self.level and self.moves:
            play["path"] = self._route.path(walk(self._route, self.moves).states)
        return Judgement(play, verdict, reason, line, expanded=expanded, reference=reference)

    def _judge_size(self, states: int) -> tuple[Verdict, Message]:
        ours = len(self._first_pairs)
        if self._has_too_many:
            reason = messages.MODEL_TOO_LARGE(states=states, ours=ours)
        else:
            reason = messages.MODEL_AGREES(states=states)
        if self._split and states > ours:
            first, second = map(self._moves_to, self._split)
            split = messages.STATES_SPLIT if first else messages.START_SPLIT
            reason = reason.with_advice(split(first=first, second=second))
        if None in self._ours["edges"]:
            reason = reason.with_advice(messages.PARTLY_WALKED(most=MAX_EXPLORED))
        return "detour" if self._has_too_many else "won", reason
