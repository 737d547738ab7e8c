"""The language that sentences are made in. It is English unless a caller chooses another.

English stays in the source, and is the key to each translation, as in gettext. A text is a format
string with three more formats: `{word:quoted}` for someone's own text, `{names:list}` for
"a, b, c", and `{tile:name}` for a name that has a translation of its own.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from string import Formatter
from typing import Any, TypedDict

from mazework.common.text import count, quoted

ENGLISH = "en"
CONTEXT_END = "\x04"  # In a key, as gettext has it.
_SPACE_AFTER_WIDE_STOP = re.compile("(?<=[。？！]) ")  # These bring their own space.


class TranslationsJson(TypedDict):
    language: str
    texts: dict[str, list[str]]  # By their English. Each has one form, or its plural forms.
    plural_forms: list[int]  # Which form each number below 200 takes. Larger ones repeat 100-199.


class Translations:
    """One language's texts. Whatever it lacks stays in English."""

    def __init__(self, data: TranslationsJson) -> None:
        self.language = data["language"]
        self._texts, self._forms = data["texts"], data["plural_forms"]

    def text(self, english: str, context: str = "") -> str:
        key = context + CONTEXT_END + english if context else english
        return self._texts.get(key, [english])[0]

    def plural(self, one: str, many: str, number: float) -> str:
        if one not in self._texts:
            return one if number == 1 else many
        whole = abs(int(number))
        return self._texts[one][self._forms[min(whole, 100 + whole % 100)]]


UNTRANSLATED = Translations({"language": ENGLISH, "texts": {}, "plural_forms": []})
_CURRENT = ContextVar("translations", default=UNTRANSLATED)
current = _CURRENT.get


@contextmanager
def using(translations: Translations) -> Iterator[None]:
    token = _CURRENT.set(translations)
    try:
        yield
    finally:
        _CURRENT.reset(token)


def t(text: str, /, **fields: object) -> str:
    """A text in the current language, with any fields filled in."""
    return fill(current().text(text), fields) if fields else current().text(text)


def tn(one: str, many: str, count: float, /, **fields: object) -> str:
    """The form that goes with a number, which is also the field `count`."""
    return fill(current().plural(one, many, count), {"count": count, **fields})


def tc(context: str, text: str, /) -> str:
    """For a short text that means different things in different places."""
    return current().text(text, context)


def translatable(text: str) -> str:
    """Puts a constant in the catalogue. It stays English until it is passed to `t`."""
    return text


def sentences(*parts: str) -> str:
    """Whole sentences, one after another. Empty ones are left out."""
    return _SPACE_AFTER_WIDE_STOP.sub("", " ".join(filter(None, parts)))


def fill(text: str, fields: dict[str, Any]) -> str:
    return _FORMATTER.vformat(text, (), fields)


class _SentenceFormatter(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        match format_spec.split():
            case ["quoted"]:
                return quoted(value)
            case ["list"]:
                return tc("between the items of a list", ", ").join(value)
            case ["name"]:
                return t(value)
            case ["count", noun]:  # Only for what is never translated.
                return count(value, noun)
        text = format(round(value, 7) if type(value) is float else value, format_spec)
        return text.replace(",", tc("between thousands", ",")) if "," in format_spec else text


_FORMATTER = _SentenceFormatter()
