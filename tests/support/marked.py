"""A made-up language: English with its letters marked."""

import re
from string import ascii_letters

from mazework.common.language import Translations

WIDE = str.maketrans({letter: chr(ord(letter) + 0xFEE0) for letter in ascii_letters})


class Marked(Translations):
    def __init__(self):
        super().__init__({"language": "marked", "texts": {}, "plural_forms": []})

    def text(self, english, context=""):
        parts = re.split(r"(\{.*?\})", english)
        return "".join(part if part[:1] == "{" else part.translate(WIDE) for part in parts)

    def plural(self, one, many, number):
        return self.text(many)


def english_in(texts):
    return set(re.findall("[A-Za-z]{2,}", " ".join(texts)))
