"""Figures of things that have a level in them."""

from dataclasses import replace

from mazework.common.text import count
from mazework.core.session import Session
from mazework.figures.drawing import Visit, figure
from mazework.lab import Trace
from mazework.lab.method import ALGORITHMS
from mazework.level import Level
from mazework.search.problem import LevelProblem, cell_of


def of_session(session: Session) -> str:
    """Only what the player knows."""
    view, path = session.view, session.path or []
    unmarked = str.maketrans(dict.fromkeys(",*", session.game.notation.empty))
    rows = session.game.picture(view)[: len(view.rows)]
    known = replace(session.level, rows=tuple(row.translate(unmarked) for row in rows))
    caption = f"{view.status.capitalize()}, after {count(view.steps, 'step')}. {view.reason}"
    return figure(known, {"the way so far": path} if len(path) > 1 else {}, caption=caption)


def of_problem(problem: LevelProblem, level: Level) -> str:
    return figure(level, caption=f"A search from {problem.describe(problem.start)}.")


def of_search(level: Level, trace: Trace, step: int) -> str:
    """With `step` states closed. Where a cell has several states, the latest is shown."""
    step = max(0, min(step, len(trace.closed)))
    closed, terms, cells = (
        set(trace.closed[:step]),
        trace.method.terms,
        [*map(cell_of, trace.states)],
    )
    visits = {
        cells[each.state]: Visit(
            each.state in closed,
            None if each.parent is None else cells[each.parent],
            each.values(terms),
        )
        for each in trace.openings
        if each.step <= step
    }
    *small, large = terms
    caption = f"{ALGORITHMS[trace.method.algorithm]}, with {count(step, 'state')} closed. "
    caption += f"Each cell has {large}" + (
        f", with {' and '.join(small)} above it." if small else "."
    )
    route = trace.route if step == len(trace.closed) else None
    return figure(
        level, {f"route, at cost {trace.cost:g}": route} if route else {}, visits, caption
    )
