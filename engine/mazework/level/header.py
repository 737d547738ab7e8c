"""The lines above the map: `key: value` pairs and plain titles."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple
from unicodedata import normalize

from mazework.common.errors import InputError
from mazework.common.text import BLANK, nearest
from mazework.level import messages
from mazework.level.lines import Line
from mazework.level.model import Notation, Setting

TEXT_KEYS = ("game", "title", "note")
MAX_SETTING = 1_000_000_000

_FLAGS = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False}
_PAIR = re.compile(rf"([^\W\d_][\w{BLANK}-]{{0,40}}?)[{BLANK}]*[:：]")
_LOOSE_SETTING = re.compile(
    r"(?i)\b((?:show[ _-])?[a-z]{4,9})(?: ?\([a-z ]{1,12}\))?"
    r"""(?:[\s=:,;"'*`]+| ?(?:[-–—→]|[-=]>) ?(?=\d))(?:is |of )?(-?\d{1,10}|yes\b|no\b)"""
)
# Words and a colon, or words that begin with "max", and then a number.
_NUMBERED_PHRASE = re.compile(
    r"(?i)(max[a-z. _-]{0,30}?|[a-z][a-z. _-]{0,30}?(?= ?[:=]))[ :=]+(\d+)"
)
_SYNONYMS = {
    **dict.fromkeys(["step", "steps", "moves", "turns"], "limit"),
    "sonar": "sonars",
    "pings": "sonars",
    "radius": "range",
    "reach": "range",
    "name": "title",
    "description": "note",
    "comment": "note",
    "hint": "note",
}
_ASSIGNMENT = re.compile(r"(?i)([a-z][a-z _-]{0,30})= ?(\d{1,10});?")


class HeaderEntry(NamedTuple):
    key: str
    line: Line
    value: Line


def known_keys(notations: Collection[Notation]) -> list[str]:
    settings = (setting.key for notation in notations for setting in notation.settings)
    return [*TEXT_KEYS, *dict.fromkeys(settings)]


def read_entry(line: Line, keys: Sequence[str]) -> HeaderEntry | None:
    """The line as a pair, or None if it is not meant as one. A misspelt pair is an error."""
    pair = _PAIR.match(line.text)
    if pair is None:
        _refuse_pair_without_colon(line, keys)
        return None
    key = _spelling(pair[1])
    value = line.cut(pair.end()).strip()
    if key in keys or key == "level":
        return HeaderEntry(key, line, value)
    is_one_word = not any(character in BLANK for character in pair[1])
    looks_like_setting = value.text.isdigit() or value.text.lower() in _FLAGS
    if not (is_one_word or looks_like_setting or nearest(key, keys, 0.75)):
        _refuse_pair_without_colon(line, keys)
        return None  # A title such as "Week 3: the reef".
    if guess := _meant_key(key, keys):
        raise line.error(messages.UNKNOWN_KEY(key=pair[1], guess=guess))
    raise line.error(messages.UNFAMILIAR_KEY(key=pair[1], keys=keys))


def setting_in_other_words(line: Line, keys: Sequence[str]) -> InputError | None:
    """The error for a would-be title that gives a setting, such as `max steps: 2 moves`."""
    line = line._replace(text=normalize("NFKC", line.text))  # It may have full-width signs.
    try:
        _refuse_pair_without_colon(line, keys)
    except InputError as error:
        return error
    phrase = _NUMBERED_PHRASE.match(line.text)
    guess = phrase and _meant_key(_spelling(phrase[1]), keys[len(TEXT_KEYS) :])
    if not phrase or not guess:
        return None
    return line.error(messages.UNKNOWN_ASSIGNMENT(key=phrase[1], guess=guess, value=phrase[2]))


def _meant_key(key: str, keys: Sequence[str]) -> str | None:
    """The key that was probably meant: one that is spelt nearly the same, or means the same."""
    synonyms = (_SYNONYMS.get(word, word) for word in reversed(key.split("-")))
    return nearest(key, keys, 0.7) or next((word for word in synonyms if word in keys), None)


def _spelling(key: str) -> str:
    return re.sub(f"[{BLANK}_-]+", "-", key.lower())


def _refuse_pair_without_colon(line: Line, keys: Sequence[str]) -> None:
    """`limit 40` must not pass for a title: the level would silently lose its limit."""
    settings = keys[len(TEXT_KEYS) :]
    for loose in _LOOSE_SETTING.finditer(line.text[:400]):
        if key := nearest(_spelling(loose[1]), settings, 0.8):
            raise line.error(messages.SETTING_IN_TITLE(key=key, value=loose[2]))
    before, equals, after = line.text.partition("=")
    if equals and (key := _spelling(before.strip())) in keys:
        raise line.error(messages.SETTING_WITHOUT_COLON(right=f"{key}: {after.strip()}"))
    if assignment := _ASSIGNMENT.fullmatch(line.text):
        key, value = assignment[1].strip(), assignment[2]
        if guess := _meant_key(_spelling(key), settings):
            raise line.error(messages.UNKNOWN_ASSIGNMENT(key=key, guess=guess, value=value))
        raise line.error(messages.UNFAMILIAR_KEY(key=key, keys=keys))


def read_setting(setting: Setting, text: str) -> int:
    if setting.is_flag:
        if text.lower() not in _FLAGS:
            raise InputError(messages.BAD_FLAG(key=setting.key, value=text))
        return _FLAGS[text.lower()]
    if not re.fullmatch("[0-9]{1,10}", text) or not setting.least <= int(text) <= MAX_SETTING:
        raise InputError(
            messages.BAD_NUMBER(key=setting.key, least=setting.least, most=MAX_SETTING, value=text)
        )
    return int(text)
