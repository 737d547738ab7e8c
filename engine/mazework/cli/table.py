"""The judge's results, for people. All that came from a program or a file is plain text here."""

from collections.abc import Iterable
from typing import TypeVar

from rich import box
from rich.console import Console
from rich.progress import track
from rich.table import Column, Table
from rich.text import Text

from mazework.common.text import plain
from mazework.judge.report import Report

_LAST_LINES_PRINTED = 5
T = TypeVar("T")


def with_progress(items: Iterable[T], label: str, total: int) -> Iterable[T]:
    console = Console(stderr=True)
    return track(
        items, label, total, console=console, transient=True, disable=not console.is_terminal
    )


def show(results: Iterable[Report], total: int, site: str | None) -> list[Report]:
    console, done = Console(highlight=False), list(with_progress(results, "Judging", total))
    is_search = any(result["reference"] is not None for result in done)
    keys = ("steps", "cost", "best", "expanded", "reference") if is_search else ("steps", "par")
    numbers = (Column(key.capitalize(), justify="right") for key in keys)
    table = Table(Column("Level", overflow="fold"), "Verdict", *numbers, box=box.SIMPLE_HEAD)
    for result in done:
        verdict = Text(result["verdict"], style="green" if result["passed"] else "red")
        figures = ("-" if result.get(key) is None else f"{result.get(key)}" for key in keys)
        table.add_row(Text(plain(result["level"])), verdict, *figures)
    console.print(table)
    for result in done:
        lines = [] if result["passed"] else result["reason"].split("\n")
        if not result["passed"]:
            lines += [
                f"printed: {line[:200]}"
                for line in result["output"].splitlines()[-_LAST_LINES_PRINTED:]
            ]
        if result["smallest"]:
            lines += ["", "It fails in the same way on:", *result["smallest"].splitlines()]
        if site and result["replay"]:
            lines.append(site + result["replay"])
        if lines:
            print(plain(result["level"]), *(f"  | {plain(line)}" for line in lines), sep="\n")
    advice = "" if site else " Add --replays for a link to watch each."
    print(f"Passed {sum(result['passed'] for result in done)} of {total}.{advice}")
    return done
