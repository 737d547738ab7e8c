"""An exam paper with a page for each variant of a question, and its key."""

import csv
import io
from collections.abc import Sequence
from dataclasses import replace

from mazework.common.language import current, sentences, t, tc
from mazework.figures.graphs import graph_figure
from mazework.lab import Trace
from mazework.lab.questions import order_of
from mazework.lab.table import table_cells
from mazework.level.graph import Graph


def quiz_files(variants: Sequence[tuple[Graph, Trace]], seed: str) -> dict[str, bytes]:
    """The pages are in the current language. The other files are the same in every one."""
    from jinja2 import Environment, PackageLoader  # It is slow to load.

    files = {}
    pages = []
    key = io.StringIO()
    csv.writer(key).writerow(["variant", "order", "path", "cost"])
    for number, (graph, trace) in enumerate(variants, start=1):
        files[f"graphs/{number}.txt"] = str(replace(graph, title=f"Variant {number}"))
        shown = graph if trace.method.is_informed else replace(graph, estimates={})
        order, path = " ".join(order_of(trace)), " ".join(trace.path or ())
        csv.writer(key).writerow([number, order, path, trace.cost])
        pages.append(
            {
                "figure": graph_figure(shown, {}, is_bare=True),
                "table": table_cells(trace),
                "blank_rows": len(graph.nodes),  # As many as could be needed, so they are no clue.
                "order": order,
                "path": path,
                "cost": trace.cost,
            }
        )
    templates = Environment(loader=PackageLoader("mazework.publish"), autoescape=True)
    templates.globals.update(t=t, tc=tc, sentences=sentences, language=current().language)
    for name in ("paper", "key"):
        values = {"pages": pages, "algorithm": variants[0][1].method.algorithm, "seed": seed}
        files[f"{name}.html"] = templates.get_template("quiz.html").render(
            values, is_key=name == "key"
        )
    return {
        name: text.encode(errors="replace")
        for name, text in {**files, "key.csv": key.getvalue()}.items()
    }
