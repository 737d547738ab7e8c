"""The `search` task. The program asks for successors, and the judge counts what it asks."""

from mazework.common.cells import Cell
from mazework.common.message import Message
from mazework.common.problem import State
from mazework.judge import messages
from mazework.judge.referee import Response
from mazework.judge.task import Subject, Task
from mazework.judge.tasks import slips
from mazework.judge.tasks.order import first_out_of_order
from mazework.judge.tasks.problem_referee import ProblemReferee
from mazework.judge.tasks.solutions import Walk, walk
from mazework.judge.verdict import SLIPS, Judgement, Verdict
from mazework.search.problem import TOLERANCE
from mazework.student import messages as program_messages
from mazework.student.ending import Ending
from mazework.student.search import INTERFACE
from mazework.student.states import move_word, read_move


class SearchReferee(ProblemReferee):
    interface = INTERFACE

    def __init__(self, subject: Subject, task: Task) -> None:
        super().__init__(subject, task)
        self.expansions: list[State] = []
        self._given: dict[str, State] = {}
        self._encoded: dict[State, str] = {}
        self._replies: dict[str, Response] = {}
        self._has_answered = False
        self._start = self._encode_state(self.problem.start)

    def briefing(self) -> list[str]:
        return ["search", self._start]

    def respond(self, line: str) -> Response:
        request, _, rest = line.partition(" ")
        if request == "expand":
            return self._expand(rest.strip())
        if request not in ("answer", "none"):
            return Response(
                "unknown", messages.BAD_REQUEST(line=line, forms="expand, answer or none")
            )
        words = (rest.upper() if self.is_built_in else rest).split()
        self.moves = [*map(read_move, words)] if request == "answer" else None
        self._has_answered = True
        return Response("end", "answered")

    @property
    def is_over(self) -> bool:
        return self._has_answered

    def solution_path(self) -> list[Cell] | None:
        return (self.best and self.problem.path(self.best.states)) or None

    def _expand(self, word: str) -> Response:
        if word not in self._given:
            return Response(
                "refused", program_messages.STATE_NOT_GIVEN(method="successors", state=word[:80])
            )
        state = self._given[word]
        self.expansions.append(state)
        self.problem.expanded += 1
        if word not in self._replies:
            edges = self.problem.edges(state)
            fields = (
                f"{move_word(move)} {cost} {self._encode_state(other)}"
                for move, other, cost in edges
            )
            self._replies[word] = Response("ok", " ".join(fields))
        return self._replies[word]

    def _encode_state(self, state: State) -> str:
        """Its word, whether it is a goal, and its estimate. From now on it may be expanded."""
        if state not in self._encoded:
            word, problem = self.word(state), self.problem
            self._given[word] = state
            self._encoded[state] = f"{word} {int(problem.is_goal(state))} {problem.estimate(state)}"
        return self._encoded[state]

    def _judge(self, ending: Ending | None, output: str) -> Judgement:
        if self._has_answered:
            verdict, reason = self._judge_answer()
            if verdict != "lost" and (misstep := self._out_of_order()):
                for advice in reason.fields.get("advice", ()):
                    if advice["code"] in SLIPS:  # It says why the order went wrong.
                        misstep = misstep.with_advice(Message.from_json(advice))
                verdict, reason = "lost", misstep
            if verdict == "won" and (slip := slips.of_right_answer(self.problem, self.expansions)):
                reason = reason.with_advice(slip)
            return self._judgement(verdict, reason)
        verdict, reason, line = ending or Ending("lost", messages.NO_ANSWER())
        if self.last_refusal:
            reason = reason.with_advice(self.last_refusal)
        if slip := slips.of_runaway(self.problem, self.expansions, verdict, reason):
            reason = reason.with_advice(slip, "\n")
        elif self.best is None and len(self._replies) == len(self._given):  # It has seen all.
            reason = reason.with_advice(messages.NO_WAY(), "\n")
        return self._judgement(verdict, reason, line)

    def _out_of_order(self) -> Message | None:
        order = self.task.order
        misstep = order and first_out_of_order(self.problem, self.expansions, [order])
        if not misstep:
            return None
        return messages.WRONG_ORDER(**misstep.fields, misstep=misstep)

    def _judge_answer(self) -> tuple[Verdict, Message]:
        best, moves = self.best, self.moves
        if moves is None:
            if best is None:
                return "won", messages.RIGHTLY_NONE()
            return "lost", messages.WRONGLY_NONE(
                moves=len(best.moves), expanded=len(self.expansions)
            )
        way = walk(self.problem, moves)
        if best is None:
            return "lost", self._fault(way).with_advice(messages.NO_WAY())
        if not way.is_solution:
            slip = slips.of_invalid_answer(self.problem, self.expansions, moves)
            reason = self._fault(way)
            return "lost", reason.with_advice(slip) if slip else reason
        if self.want == "any":
            return "won", messages.FOUND_A_WAY(moves=len(moves), cost=way.cost)
        if self.want == "fewest":
            if len(moves) == best.measure:
                return "won", messages.FOUND_FEWEST(moves=len(moves))
            reason = messages.NOT_FEWEST(moves=len(moves), best=best.measure)
            misstep = first_out_of_order(self.problem, self.expansions, ["bfs"])
            return "detour", reason.with_advice(misstep) if misstep else reason
        if way.cost <= best.measure + TOLERANCE:
            return "won", messages.FOUND_CHEAPEST(cost=way.cost)
        reason = messages.NOT_CHEAPEST(cost=way.cost, best=best.measure)
        slip = slips.of_detour(self.problem, self.expansions, moves, best.measure)
        return "detour", reason.with_advice(slip) if slip else reason

    def _fault(self, way: Walk) -> Message:
        moves = self.moves or ()
        made = len(way.states) - 1
        last = way.states[-1]
        state = self.problem.describe(last)
        if made == len(moves):
            return messages.ANSWER_MISSES_GOAL(moves=made, state=state)
        legal = [move for move, _, _ in self.problem.edges(last)]
        return messages.ANSWER_REFUSED(
            number=made + 1,
            move=moves[made],
            state=state,
            legal=legal or ["none"],
            is_dead_end=not legal,
        )
