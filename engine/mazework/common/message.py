"""Endings, refusals and errors as data: a stable code and fields, with the sentence made from them.

Each package keeps its sentences in a `messages.py`. A code is public and never changes, so
programs and translations go by it. The wording is free to improve.
"""

from collections.abc import Mapping
from string import Formatter
from typing import Any, NamedTuple, TypedDict

from mazework.common.text import count, quoted


class MessageJson(TypedDict):
    reason: str
    code: str
    fields: dict[str, Any]


class Message(str):
    """An English sentence that also carries the code and fields that it was made from."""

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
        fields = {**self.fields, "advice": [*self.fields.get("advice", ()), advice.json()]}
        return Message(self + separator + advice, self.code, fields)

    def json(self) -> MessageJson:
        fields = {
            name: value.json() if isinstance(value, Message) else value
            for name, value in self.fields.items()
        }
        return {"reason": str(self), "code": self.code, "fields": fields}

    @classmethod
    def from_json(cls, data: MessageJson) -> "Message":
        return cls(data["reason"], data["code"], data["fields"])


class Template(NamedTuple):
    """Call it with its fields to make a message.

    `text` is a format string with three more formats: `{word:quoted}` for someone's own text,
    `{names:list}` for "a, b, c", and `{steps:count step}` for "1 step" or "2 steps".
    """

    code: str
    text: str

    def __call__(self, **fields: object) -> Message:
        return Message(_FORMATTER.vformat(self.text, (), fields), self.code, fields)


class _SentenceFormatter(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        match format_spec.split():
            case ["quoted"]:
                return quoted(value)
            case ["list"]:
                return ", ".join(value)
            case ["count", noun]:
                return count(value, noun)
        return format(round(value, 7) if type(value) is float else value, format_spec)


_FORMATTER = _SentenceFormatter()
