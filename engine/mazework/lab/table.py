"""The table of a search, as a student is asked to write it: a row for each state that it takes."""

from typing import Any, NamedTuple

from mazework.common.language import fill, t, tc, tn
from mazework.common.problem import State
from mazework.lab.trace import Opening, Trace

MAX_TABLE_ROWS = 1000
_MAX_WAITING = 12  # Of a frontier that is shown as text.


class TableRow(NamedTuple):
    taken: Opening
    frontier: list[Opening]  # After that step, in the order that they would leave.


def table_rows(trace: Trace) -> list[TableRow]:
    waiting: dict[int, Opening] = {}
    rows = []
    openings = iter(trace.openings)
    opening = next(openings, None)
    for step in range(min(len(trace.closed), MAX_TABLE_ROWS) + 1):
        taken = waiting.pop(trace.closed[step - 1]) if step else None
        while opening and opening.step == step:
            earlier = waiting.get(opening.state)
            if earlier and opening.rank < earlier.rank:  # It goes by its new place in the queue.
                del waiting[opening.state]
            waiting[opening.state], opening = opening, next(openings, None)
        if taken:
            rows.append(TableRow(taken, sorted(waiting.values(), key=lambda each: each.rank)))
    return rows


def table_cells(trace: Trace) -> list[list[str]]:
    """With a row of headings first."""
    method = trace.method
    is_ranked = method.algorithm not in ("bfs", "dfs")

    def entry(opening: Opening) -> str:
        name = trace.name(opening)
        return f"{name} {trace.values(opening)[-1]}" if is_ranked else name

    frontier = t("Frontier, with {term}", term=method.terms[-1]) if is_ranked else t("Frontier")
    headings = [tc("heading of a column", "Step"), tc("heading of a column", "State")]
    cells = [[*headings, *method.terms, frontier]]
    for step, (taken, waiting) in enumerate(table_rows(trace), start=1):
        shown = [*map(entry, waiting[:_MAX_WAITING])]
        if len(waiting) > _MAX_WAITING:
            shown.append(tn("and {count} more", "and {count} more", len(waiting) - _MAX_WAITING))
        listed = fill("{states:list}", {"states": shown})
        cells.append([str(step), trace.name(taken), *map(str, trace.values(taken)), listed])
    return cells


def table_json(trace: Trace) -> dict[str, Any]:
    def entry(opening: Opening) -> dict[str, Any]:
        values = dict(zip(trace.method.terms, opening.values(trace.method.terms, 6), strict=True))
        state = _plain(trace.states[opening.state])
        return {"state": state, "g": None, "h": None, "f": None, **values}

    return {
        "order": [_plain(trace.states[state]) for state in trace.closed],
        "path": trace.path and [*map(_plain, trace.path)],
        "cost": trace.cost,
        "steps": [
            entry(row.taken) | {"frontier": [*map(entry, row.frontier)]}
            for row in table_rows(trace)
        ],
    }


def _plain(state: State) -> object:
    """JSON has no sets."""
    if isinstance(state, tuple):
        return [*map(_plain, state)]
    return sorted(state) if isinstance(state, frozenset) else state
