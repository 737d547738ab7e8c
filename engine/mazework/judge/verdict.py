"""The verdict on a run."""

from dataclasses import dataclass
from typing import Literal

from mazework.common.language import translatable
from mazework.common.message import Message
from mazework.core.session import Result
from mazework.student.ending import Failure

DEFAULT_SECONDS = 10
MAX_OUTPUT = 20_000  # Characters. The rest is dropped, and that is no failure.
# Each slip, in words that give nothing of the level away. Its name is also the code of the message
# that explains it in full.
SLIPS = {
    "costs-ignored": translatable("It found the fewest moves, where the cheapest way was wanted."),
    "goal-tested-early": translatable(
        "It stopped on generating the goal, with a cheaper way still open."
    ),
    "first-way-kept": translatable("It saw a cheaper way to a state, and kept the dearer one."),
    "expands-again": translatable("It expands states that it has already expanded."),
    "path-reversed": translatable("The answer is right when read backwards."),
    "path-shared": translatable("The answer lists what was explored, not a way."),
    "nodes-compared": translatable("A tie on the heap compared objects that have no order."),
    "wrong-order": translatable(
        "It expands states in an order that the algorithm could not have chosen."
    ),
    "inadmissible": translatable("The heuristic overestimates."),
    "inconsistent": translatable("The heuristic falls by more than a step costs."),
}
_SLIPS_IN_GAMES = {"path-backwards": "path-reversed", "steps-counted": "costs-ignored"}

Verdict = Literal["won", "detour", Failure]


class JudgementJson(Result):
    verdict: Verdict
    passed: bool
    line: int | None
    output: str
    expanded: int | None
    reference: int | None
    best: float | None
    slip: str | None


@dataclass(frozen=True)
class Judgement:
    play: Result  # What the program's moves came to.
    verdict: Verdict
    reason: Message
    line: int | None = None  # Of the program, where it failed.
    output: str = ""
    expanded: int | None = None
    reference: int | None = None
    best: float | None = None
    skipped: tuple[Message, ...] = ()  # In an assignment, notes on statements that failed.

    @property
    def passed(self) -> bool:
        return self.verdict == "won"

    @property
    def slip(self) -> str | None:
        # A program can state its own advice, so any value may be in the list.
        advice = [each for each in self.reason.fields.get("advice", ()) if isinstance(each, dict)]
        for code in [self.reason.code, *(str(each.get("code")) for each in advice)]:
            if code in SLIPS or code in _SLIPS_IN_GAMES:
                return _SLIPS_IN_GAMES.get(code, code)
        return None

    @property
    def way_of_failing(self) -> str:
        """The same for two runs that fail in the same way."""
        if self.slip or self.verdict == "timeout":
            return f"{self.verdict} {self.slip}"
        fields = self.reason.json()["fields"]
        ending = fields.get("ending") or fields.get("refusal")
        cause = ending.get("code") if isinstance(ending, dict) else fields.get("kind")
        return f"{self.verdict} {self.reason.code} {cause} {self.line}"

    def json(self) -> JudgementJson:
        return {
            **self.play,
            **self.reason.json(),
            "verdict": self.verdict,
            "passed": self.passed,
            "line": self.line,
            "output": self.output,
            "expanded": self.expanded,
            "reference": self.reference,
            "best": self.best,
            "slip": self.slip,
        }
