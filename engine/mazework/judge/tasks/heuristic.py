"""The `heuristic` task. The judge asks for the estimate of every state, and checks them all."""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from math import inf, isnan
from typing import NamedTuple

from mazework.common.cells import NOWHERE, Cell
from mazework.common.message import Message
from mazework.common.problem import State
from mazework.core.seeded_random import SeededRandom
from mazework.judge import messages
from mazework.judge.referee import Response
from mazework.judge.task import Subject, Task
from mazework.judge.tasks.problem_referee import ProblemReferee
from mazework.judge.tasks.solutions import MAX_EXPANSIONS, plain_number
from mazework.judge.verdict import Judgement
from mazework.search import Search, a_star
from mazework.search.problem import TOLERANCE, StateSpace, costs_to_goal
from mazework.student.ending import Ending
from mazework.student.heuristic import INTERFACE
from mazework.student.states import read_state, state_word

MAX_SWEPT = 20_000
_DIVES, _DIVE_LENGTH = 12, 250  # The sample of a larger space.
_BATCH = 500

Questions = Generator[Sequence[State], None, None]


class Fault(NamedTuple):
    reason: Message
    states: Sequence[State]


class HeuristicReferee(ProblemReferee):
    interface = INTERFACE

    def __init__(self, subject: Subject, task: Task) -> None:
        super().__init__(subject, task)
        self.want = "cheapest"
        self.estimates: dict[State, float] = {}
        self._checked: dict[State, None] = {}  # Those whose successors have estimates too.
        self._true_costs: dict[State, float] | None = None  # If the whole space is swept.
        self._questions = self._ask_all()
        self._asked: Sequence[State] | None = ()

    def briefing(self) -> list[str]:
        if not self.is_built_in:
            return ["heuristic", self._case_line(), self.word(self.problem.start)]
        rows, (goal_row, goal_col) = self.problem.rows, self.problem.goal or NOWHERE
        first = f"heuristic {len(rows)} {len(rows[0])} {goal_row} {goal_col}"
        return [first, *rows, state_word(self.problem.start)]

    def respond(self, line: str) -> Response:
        """`estimates` answers the states that were last asked, and is answered with more."""
        request, *words = line.split() or [""]
        if request == "case":
            return self._answer_for_case(" ".join(words))
        try:
            if request == "neighbours" and len(words) == 1 and self.is_built_in:
                return self._neighbours(read_state(words[0]))
            values = [*map(float, words)]
            if request != "estimates" or any(map(isnan, values)):
                raise ValueError
            self.estimates.update(zip(self._asked or (), values, strict=True))
        except (ValueError, TypeError):
            forms = "neighbours ROW,COL, or estimates with a number for each state"
            return Response("unknown", messages.BAD_REQUEST(line=line, forms=forms))
        self._asked = next(self._questions, None)
        if self._asked is None:
            return Response("end", "answered")
        return Response("ok", " ".join(map(self.word, self._asked)))

    @property
    def is_over(self) -> bool:
        return self._asked is None

    def _neighbours(self, cell: Cell) -> Response:
        pairs = self.problem.neighbours(cell)
        return Response("ok", " ".join(f"{state_word(other)} {cost}" for other, cost in pairs))

    def _ask_all(self) -> Questions:
        problem = self.problem
        everything: Search[State] = Search(problem.start, problem.next_states)
        states = list(islice(everything, MAX_SWEPT + 1))
        if len(states) <= MAX_SWEPT:
            self._true_costs = costs_to_goal(problem, states)
            yield from self._check(states)
        else:
            yield from self._check([*_sample(problem), *(self.best.states if self.best else ())])

        queued: list[State] = []

        def estimate(state: State) -> float:
            queued.append(state)
            return self.estimates[state]

        search = Search.of(problem, a_star(estimate))
        for state in search:
            if problem.is_goal(state):
                self.moves = problem.moves_along(search.path_to(state))
                return
            if problem.expanded == MAX_EXPANSIONS:
                return
            if state not in self._checked:
                # Asking for all that is waiting saves many turns. A built-in problem's heuristic
                # may be slow, so that is asked only what A* needs.
                yield from self._check([state] if self.is_built_in else queued)
                queued.clear()
        self.moves = None

    def _check(self, states: Iterable[State]) -> Questions:
        new = dict.fromkeys(state for state in states if state not in self._checked)
        self._checked |= new
        near = new | {other: None for state in new for other, _ in self.problem.next_states(state)}
        unknown = [state for state in near if state not in self.estimates]
        for first in range(0, len(unknown), _BATCH):
            yield unknown[first : first + _BATCH]

    def true_cost(self, state: State) -> float | None:
        if self._true_costs is None:
            return self.problem.cost_to_goal(state)
        return self._true_costs.get(state, inf)

    def quick_true_cost(self, state: State) -> float | None:
        """None where each would need a search of its own."""
        return self.true_cost(state) if self.is_built_in or self._true_costs is not None else None

    @property
    def states_of_interest(self) -> Sequence[State]:
        """Those at fault; those that the program was asked as it failed; or else the start."""
        if not self.is_over:
            return self._asked or [self.problem.start]
        fault = self.find_fault()
        return fault.states if fault else [self.problem.start]

    def find_fault(self) -> Fault | None:
        return self._overestimate() or self._below_zero_at_goal() or self._inconsistency()

    def _overestimate(self) -> Fault | None:
        """The one nearest to the goal, where it is easiest to check by eye."""
        problem, too_high = self.problem, []
        cost_of: Callable[[State], float | None] = self.true_cost
        if self._true_costs is None and not self.is_built_in:
            # A search from every state would take too long. The ways that were seen are enough.
            cost_of = costs_to_goal(problem, self._checked).get
        for state, estimate in self.estimates.items():
            # The true cost may take long to find, and is never below the best estimate.
            if self._true_costs is None and estimate <= problem.best_estimate(state):
                continue
            cost = cost_of(state)
            if cost is not None and estimate > cost + TOLERANCE:
                too_high.append((cost, -estimate, state))
        if not too_high:
            return None
        cost, _, state = min(too_high, key=lambda entry: entry[:2])
        reason = messages.INADMISSIBLE(
            state=problem.describe(state),
            estimate=plain_number(self.estimates[state]),
            cost=plain_number(self.true_cost(state) or cost),
            states=len(too_high),
        )
        return Fault(reason, [state])

    def _below_zero_at_goal(self) -> Fault | None:
        for state, estimate in self.estimates.items():
            if estimate < -TOLERANCE and self.problem.is_goal(state):
                where = self.problem.describe(state)
                reason = messages.NOT_ZERO_AT_GOAL(state=where, estimate=plain_number(estimate))
                return Fault(reason, [state])
        return None

    def _inconsistency(self) -> Fault | None:
        problem, estimates = self.problem, self.estimates
        for state in self._checked:
            for move, other, cost in problem.edges(state):
                if estimates[state] > cost + estimates[other] + TOLERANCE:
                    reason = messages.INCONSISTENT(
                        state=problem.describe(state),
                        estimate=plain_number(estimates[state]),
                        move=move,
                        step_cost=cost,
                        other=problem.describe(other),
                        other_estimate=plain_number(estimates[other]),
                    )
                    if (true_cost := self.true_cost(state)) is not None:
                        reason = reason.with_advice(
                            messages.TRUE_COST(cost=plain_number(true_cost))
                        )
                    return Fault(reason, [state, other])
        return None

    def _judge(self, ending: Ending | None, output: str) -> Judgement:
        if not self.is_over:
            ending = ending or Ending("lost", messages.NO_ANSWER())
            return replace(self._judgement(*ending), expanded=None)
        fault, states = self.find_fault(), len(self.estimates)
        reason = fault.reason if fault else messages.HEURISTIC_SOUND(states=states)
        if self._true_costs is None:
            reason = reason.with_advice(messages.SAMPLED(most=MAX_SWEPT, states=states))
        return self._judgement("lost" if fault else "won", reason)


class FewStatesReferee(HeuristicReferee):
    """Asks about those states alone, so that their calls can be recorded."""

    def __init__(self, subject: Subject, task: Task, states: Sequence[State]) -> None:
        super().__init__(subject, task)
        self._questions = (batch for batch in [states])


def _sample(problem: StateSpace) -> Iterator[State]:
    """States from depth-first dives in a seeded order, which stray far from any good route."""
    rng = SeededRandom("heuristic")
    for _ in range(_DIVES):
        stack = [problem.start]
        seen = {problem.start}
        dive: list[State] = []
        while stack and len(dive) < 8 * _DIVE_LENGTH:
            dive.append(stack.pop())
            new = [other for other, _ in problem.next_states(dive[-1]) if other not in seen]
            seen.update(new)
            stack += rng.shuffled(new)
        yield from dive[::8]
