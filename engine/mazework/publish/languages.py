"""The languages that have catalogues: a folder for each, with a gettext file for each domain."""

import gettext
from functools import cache
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import read_po

from mazework.common.errors import InputError
from mazework.common.language import (
    CONTEXT_END,
    ENGLISH,
    UNTRANSLATED,
    Translations,
    TranslationsJson,
)
from mazework.publish import messages

LOCALES = Path(__file__).resolve().parent.parent / "locales"
# The page has its own, "page". Where these share a text, the last one's translation is used.
PYTHON_DOMAINS = ("handouts", "course", "engine")


def languages() -> list[str]:
    """English comes first."""
    return [ENGLISH, *sorted({path.parent.name for path in LOCALES.glob("*/*.po")})]


def check_language(language: str) -> str:
    if language not in languages():
        raise InputError(messages.UNKNOWN_LANGUAGE(language=language, languages=languages()))
    return language


def translations(language: str) -> Translations:
    """To pass to `using`."""
    if check_language(language) == ENGLISH:
        return UNTRANSLATED
    return Translations(translations_json(language, *PYTHON_DOMAINS))


def translations_json(language: str, *domains: str) -> TranslationsJson:
    """A text that is marked fuzzy, because its English has changed, is left out."""
    paths = (LOCALES / language / f"{domain}.po" for domain in domains)
    catalogues = [read_catalogue(path) for path in paths if path.is_file()]
    texts = {}
    for catalogue in catalogues:
        for message in catalogue:
            english, forms = forms_of(message.id)[0], forms_of(message.string or "")
            if english and all(forms) and not message.fuzzy:
                key = message.context + CONTEXT_END + english if message.context else english
                texts[key] = forms
    form_for = gettext.c2py(catalogues[0].plural_expr if catalogues else "0")
    return {"language": language, "texts": texts, "plural_forms": [*map(form_for, range(200))]}


def forms_of(text: str | tuple[str, ...] | list[str]) -> list[str]:
    return [text] if isinstance(text, str) else list(text)


def read_catalogue(path: Path) -> Catalog:
    return _parsed(path.read_bytes())


@cache
def _parsed(content: bytes) -> Catalog:
    return read_po(BytesIO(content), abort_invalid=True)
