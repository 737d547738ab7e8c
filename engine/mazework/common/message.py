"""Endings, refusals and errors as data: a stable code and fields, with the sentence made from them.

Each package keeps its sentences in a `messages.py`. A code is public and never changes, so
programs go by it. The wording is free to improve.
"""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, TypedDict

from mazework.common.language import UNTRANSLATED, current, fill, sentences, tc


class MessageJson(TypedDict):
    reason: str
    code: str
    fields: dict[str, Any]


class Message(str):
    """A sentence that also carries the code and fields that it was made from."""

    code: str
    fields: Mapping[str, Any]

    def __new__(
        cls, sentence: str, code: str = "", fields: Mapping[str, Any] | None = None
    ) -> "Message":
        message = super().__new__(cls, sentence)
        message.code, message.fields = code, fields or {}
        return message

    def with_advice(self, advice: "Message", separator: str = " ") -> "Message":
        """The same failure, followed by a further sentence. The field `advice` lists those."""
        listed = [*self.fields.get("advice", ()), {**advice.json(), "separator": separator}]
        stop = tc("at the end of a sentence", ".") if separator == ". " else ""
        text = self + "\n" + advice if separator == "\n" else sentences(self + stop, advice)
        return Message(text, self.code, {**self.fields, "advice": listed})

    def as_phrase(self) -> "Phrase":
        return Phrase(self, self.code, self.fields)

    def json(self) -> MessageJson:
        fields = dict(self.fields)
        for name, value in self.fields.items():
            if isinstance(value, Phrase):
                fields[name] = str(value)
                fields["phrases"] = {**fields.get("phrases", {}), name: value.json()}
            elif isinstance(value, Message):
                fields[name] = value.json()
        return {"reason": str(self), "code": self.code, "fields": fields}

    @classmethod
    def from_json(cls, data: MessageJson) -> "Message":
        """In the current language, though another process may have made it in English."""
        sentence = data["reason"]
        if current() is not UNTRANSLATED:
            # A student's program can send any code and fields. Then its own words stand.
            with suppress(Exception):
                sentence = _made_again(data)
        return cls(sentence, data["code"], data["fields"])


class Phrase(Message):
    """A message in a field whose JSON is a string. The field `phrases` has its own JSON."""


class Template:
    """Call it with its fields to make a message, in the current language.

    The field that `by` names chooses between whole sentences. If it is a number, it chooses `text`
    or `plural`. Otherwise `text` is a dictionary, whose key "" stands for any other value.
    """

    def __init__(
        self, code: str, text: str | Mapping[str, str], plural: str = "", *, by: str = ""
    ) -> None:
        self.code, self.plural, self.by = code, plural, by
        self.texts = {"": text} if isinstance(text, str) else text
        TEMPLATES[code] = self

    def __call__(self, **fields: Any) -> Message:
        english = self.texts.get(str(fields.get(self.by))) or self.texts[""]
        if self.plural:
            text = current().plural(english, self.plural, fields[self.by])
        else:
            text = current().text(english)
        return Message(fill(text, fields), self.code, fields)


TEMPLATES: dict[str, Template] = {}  # Those that have been imported, by code.


def _made_again(data: MessageJson) -> Message:
    given = {**data["fields"], **data["fields"].get("phrases", {})}
    fields = {name: _revived(given[name]) for name in given.keys() - {"advice", "phrases"}}
    message = TEMPLATES[data["code"]](**fields)
    for advice in data["fields"].get("advice", ()):
        message = message.with_advice(Message.from_json(advice), advice.get("separator", " "))
    return message


def _revived(value: Any) -> Any:
    """A field as it was before it became JSON."""
    if isinstance(value, dict):
        return Message.from_json(value)  # type: ignore[arg-type]
    return tuple(map(_revived, value)) if isinstance(value, list) else value
