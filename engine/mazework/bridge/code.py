"""Judging a run that the page's sandbox reports. Its lines are replayed here, never trusted."""

import io
from binascii import b2a_base64
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Literal, NotRequired, TypedDict

from mazework.analysis.review import review
from mazework.bridge.heat_map import HeatMap, heat_map
from mazework.bridge.play import PlayApi
from mazework.common.cells import Cell
from mazework.common.language import UNTRANSLATED, using
from mazework.common.message import Message, MessageJson
from mazework.core.view_json import ViewJson, view_json
from mazework.games import open_session
from mazework.judge import messages
from mazework.judge.credit import Scheme, credit
from mazework.judge.own_problems import ExploredProblem
from mazework.judge.referee import LeadingReferee, ProgramEnded, Referee
from mazework.judge.source import FileJson, contents
from mazework.judge.task import Task, TaskJson, read_subject
from mazework.judge.tasks import check_task, open_referee
from mazework.judge.tasks.heuristic import HeuristicReferee
from mazework.judge.verdict import DEFAULT_SECONDS, MAX_OUTPUT, Judgement, JudgementJson
from mazework.level.graph import Graph, read_graph
from mazework.student import messages as program_messages
from mazework.student.ending import Ending, EndingJson, interrupted, read_ending


class RunEnd(TypedDict):
    """How a run ended: by the program's own account, and by what the page saw happen to it."""

    stated: NotRequired[EndingJson | None]
    cause: NotRequired[Literal["stopped", "timeout", "out-of-memory", "crashed", "not-started"]]
    detail: NotRequired[str]
    seconds: NotRequired[float]  # The limit, if it was not the usual one.


class JudgedRun(JudgementJson):
    record: str | None  # None unless it is a map.
    start: Cell | None  # None for a case that is no level.
    goal: Cell | None  # If it is no secret.
    has_solution_path: bool
    can_try_other_maps: bool
    is_output_cut: bool
    way_of_failing: str  # The same for two runs that fail in the same way.
    slip_expansion: int | None  # Where the slip happened.
    states_to_record: list[str]  # For a heuristic.
    heat_map: HeatMap | None
    credit: float | None  # In an assignment, the share of this level's points that it earns.


def can_set(level: str, task: TaskJson) -> None:
    """Raises InputError if the task cannot be set on that level."""
    check_task(read_subject(level), Task(**task))


def verdict(
    level: str,
    task: TaskJson,
    lines: Sequence[str],
    output: str,
    end: RunEnd,
    scheme: Scheme | None = None,
) -> JudgedRun:
    """`lines` are those that the program sent to its own copy of the judge."""
    referee = _replayed(level, task, lines)
    judgement = referee.decide(_ending(end), output)
    record = referee.record()
    earned = start = None
    if scheme:
        earned, reason = credit(scheme, referee.subject, judgement)
        judgement = replace(judgement, reason=reason)
    judgement = replace(judgement, reason=Message.from_json(judgement.reason.json()))
    result = judgement.json()
    if isinstance(graph := referee.level, Graph):
        start = graph.cell(graph.start)
        result["path"] = _cells_of_nodes(graph, result["path"])
    elif referee.level:
        start = open_session(referee.level).view.position
    return {
        **result,
        "credit": earned,
        "record": str(record) if record else None,
        "start": start,
        "goal": referee.known_goal(),
        "has_solution_path": not judgement.passed and referee.solution_path() is not None,
        "can_try_other_maps": _can_try_other_maps(referee),
        "is_output_cut": len(output) >= MAX_OUTPUT,
        "way_of_failing": judgement.way_of_failing,
        "slip_expansion": _slip_expansion(judgement),
        "states_to_record": [*map(referee.word, referee.states_of_interest)]
        if isinstance(referee, HeuristicReferee)
        else [],
        "heat_map": heat_map(referee) if isinstance(referee, HeuristicReferee) else None,
    }


def translate(stated: Sequence[MessageJson]) -> list[str]:
    """The sentences of messages that the sandbox made in English."""
    return [*map(Message.from_json, stated)]


def _can_try_other_maps(referee: Referee) -> bool:
    """A table of explored states is of one map alone."""
    is_table = isinstance(getattr(referee, "problem", None), ExploredProblem)
    return bool(referee.level) and not is_table


def _slip_expansion(judgement: Judgement) -> int | None:
    for advice in (judgement.reason.json(), *judgement.reason.fields.get("advice", ())):
        match advice:
            case {"code": slip, "fields": {"expansion": int(number)}} if slip == judgement.slip:
                return number
    return None


def _replayed(level: str, task: TaskJson, lines: Sequence[str]) -> Referee:
    referee = open_referee(read_subject(level), Task(**task))
    waiting = iter(lines)

    def next_line(request: str) -> str:
        line = next(waiting, "ready")
        if line == "ready":  # It is sent last, if at all.
            raise ProgramEnded
        return line

    if isinstance(referee, LeadingReferee) and lines:
        # A check may read the words of an error, and must decide the same in every language.
        with suppress(ProgramEnded), using(UNTRANSLATED):
            referee.lead(next_line)
    for line in waiting:
        if not referee.is_over:
            referee.respond(line)
    return referee


def _ending(end: RunEnd) -> Ending | None:
    stated = read_ending(end.get("stated"))
    match end.get("cause"):
        case "stopped":
            return interrupted(messages.STOPPED(), stated)
        case "timeout":
            return interrupted(
                messages.OUT_OF_TIME(seconds=end.get("seconds", DEFAULT_SECONDS)), stated
            )
        case "out-of-memory":
            return Ending("error", program_messages.OUT_OF_MEMORY())
        case "crashed":
            return Ending("error", messages.INTERPRETER_CRASHED())
        case "not-started":
            return Ending("error", messages.PYTHON_DID_NOT_START(cause=end.get("detail", "")))
    return stated


def solution_path(play: PlayApi, task: TaskJson, lines: Sequence[str]) -> list[Cell] | None:
    """A right answer, to show beside a run of the play's level."""
    path = _replayed(str(play.level), task, lines).solution_path()
    return path or (review(open_session(play.level)).agent_path if task["name"] == "play" else None)


def graph_solution_path(level: str, task: TaskJson, lines: Sequence[str]) -> list[Cell] | None:
    """The same for a graph, which has no play to flag as assisted."""
    return _cells_of_nodes(read_graph(level), _replayed(level, task, lines).solution_path())


def _cells_of_nodes(graph: Graph, path: Sequence[object] | None) -> list[Cell] | None:
    return [graph.cell(str(name)) for name in path] if path else None


def whole_map(play: PlayApi) -> ViewJson:
    """A problem is set on the whole map, secrets and all."""
    game = play.session.game
    return view_json(game, game.reveal(play.level))


def zip_files(files: Sequence[FileJson]) -> str:
    """An assignment's work to hand in, in base 64."""
    from zipfile import ZipFile  # It is not among the tools that the page fetches first.

    packed = io.BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, content in contents(files).items():
            archive.writestr(name, content)
    return b2a_base64(packed.getvalue(), newline=False).decode()
