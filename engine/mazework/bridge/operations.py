"""The operations that playing needs. A player downloads no others."""

from collections.abc import Callable
from typing import Any, NamedTuple

from mazework.analysis.review import is_better_win
from mazework.bridge import levels, records
from mazework.bridge.play import PlayApi
from mazework.common.language import Translations, TranslationsJson
from mazework.games import is_graph

Operations = dict[str, Callable[..., Any]]


class OperationTable(NamedTuple):
    plain: Operations  # These need no play.
    on_a_play: Operations  # These take the session's PlayApi as their first argument.
    help: Operations  # So do these. They show a secret or an answer, and flag the play as assisted.

    def has(self, op: str) -> bool:
        return any(op in operations for operations in self)


def by_name(*functions: Callable[..., Any]) -> Operations:
    return {function.__name__: function for function in functions}


LANGUAGES: dict[str, Translations] = {}  # Embeds in several languages may share one engine.


def add_language(translations: TranslationsJson) -> None:
    LANGUAGES[translations["language"]] = Translations(translations)


FOR_PLAYING = OperationTable(
    plain=by_name(
        add_language,
        is_graph,
        levels.generate,
        levels.blank,
        levels.share,
        levels.unshare,
        levels.commands,
        records.advance_agent,
        records.par,
        records.review,
        records.summary,
        is_better_win,
    ),
    on_a_play=by_name(
        PlayApi.open,
        PlayApi.move,
        PlayApi.travel,
        PlayApi.hint,
        PlayApi.agent,
        PlayApi.undo,
        PlayApi.redo,
        PlayApi.seek,
        PlayApi.restart,
        PlayApi.describe,
        PlayApi.resume,
        PlayApi.close,
    ),
    help=by_name(PlayApi.reveal_map, PlayApi.show_danger),
)
