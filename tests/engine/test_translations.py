"""The catalogues fit the English, and a translated course is the same course."""

import ast
import json
import re

import pytest
from babel.messages import Catalog

from mazework.common.language import Translations, t, tn, using
from mazework.publish import languages
from mazework.publish.bundled import course_folder
from mazework.publish.course.reading import read_course
from mazework.publish.languages import read_catalogue, translations
from mazework.publish.translating import translate_markdown, translate_program
from support.browser import bundled_site
from tools.translations import english_texts, mismatched, missing, update

TRANSLATED = languages.languages()[1:]


def speaking(texts):
    return using(Translations({"language": "xx", "texts": texts, "plural_forms": [0] * 200}))


def test_the_languages_that_were_released_are_there():
    assert {"es", "zh-Hans", "zh-Hant"} <= {*TRANSLATED}


@pytest.mark.parametrize(
    "path",
    sorted(languages.LOCALES.glob("*/*.po")),
    ids=lambda path: f"{path.parent.name}/{path.name}",
)
def test_fields_and_markup_match_the_english(path):
    assert mismatched(read_catalogue(path)) == []


@pytest.mark.parametrize(
    "translation",
    [
        "Fila {fila}: <b>`x`</b> [a](b)",
        "Fila {row}: `x` [a](b)",
        "{row}: <b>`y`</b> [a](b)",
        "{row}: <b>`x`</b> [a](c)",
    ],
)
def test_a_changed_field_tag_name_or_address_is_found(translation):
    english, catalogue = "Row {row}: <b>`x`</b> [a](b)", Catalog()
    message = catalogue.add(english, "[e](b) <b>`x`</b>, fila {row}")
    assert mismatched(catalogue) == []
    message.string = translation
    assert mismatched(catalogue) == [english]


def test_every_domain_has_texts_and_none_is_for_teachers_alone():
    texts = english_texts()
    assert "Small games about finding the way." in texts["page"]
    assert "A wall is in the way." in texts["engine"]
    assert "Rings" in texts["engine"]
    assert "The frontier" in texts["course"]
    assert "Checking your work" in texts["handouts"]
    assert not any("the folder has no .md files" in str(each.id) for each in texts["engine"])


def test_a_new_language_is_only_files_and_reworded_english_falls_back(tmp_path, monkeypatch):
    monkeypatch.setattr(languages, "LOCALES", tmp_path)
    english = Catalog()
    english.add("The cat has not seen that cell.")
    english.add(("{count} step", "{count} steps"))
    assert len(missing(update("pl", "engine", english))) == 2
    path = tmp_path / "pl" / "engine.po"
    text = path.read_text("utf-8").replace('cell."\nmsgstr ""', 'cell."\nmsgstr "Nie."')
    for index, word in enumerate(["krok", "kroki", "kroków"]):
        text = text.replace(f'msgstr[{index}] ""', f'msgstr[{index}] "{{count}} {word}"')
    path.write_text(text, "utf-8")
    assert languages.languages() == ["en", "pl"]
    with using(translations("pl")):
        steps = [tn("{count} step", "{count} steps", n) for n in (1, 2, 5, 112, 1022)]
        assert steps == ["1 krok", "2 kroki", "5 kroków", "112 kroków", "1022 kroki"]
        assert t("The cat has not seen that cell.") == "Nie."

    reworded = Catalog()
    reworded.add(new := "The cat has not seen that cell yet.")
    assert missing(update("pl", "engine", reworded)) == [new]
    assert "Nie." in path.read_text("utf-8")
    with using(translations("pl")):
        assert t(new) == new


def test_only_the_words_of_markdown_change():
    english = (
        "# Title\n\nTwo\nlines.\n\n- [x] Yes\n  Right.\n\n| Title | `Title` |\n|---|---|\n\n"
        "```mazework\nTitle\n```\n\n```hint\nYes\n```\n\n"
        '```python check\nassert x, f"No {x}."\n```\n\nReworded.\n'
    )
    texts = {"Title": "T", "Two lines.": "L", "Yes": "Y", "Right.": "R", "No {x}.": '"{x}"'}
    with speaking({key: [value] for key, value in texts.items()}):
        assert translate_markdown(english) == (
            "# T\n\nL\n\n- [x] Y\n  R\n\n| T | `Title` |\n|---|---|\n\n"
            "```mazework\nTitle\n```\n\n```hint\nY\n```\n\n"
            '```python check\nassert x, f"\\"{x}\\""\n```\n\nReworded.\n'
        )


def test_only_the_comments_of_a_program_change():
    english = 'def f():\n    """One"""\n    # Two\n    # lines\n    return "# One"  # One\n'
    with speaking({"One": ["Uno"], "Two\nlines": ["a\nb\nc"]}):
        assert translate_program(english) == (
            'def f():\n    """Uno"""\n    # a\n    # b\n    # c\n    return "# One"  # Uno\n'
        )


def contents_of(page):
    return json.loads(re.search(rb'id="contents">(.*?)</script>', page)[1])


def shape(activity):
    """All that progress and marks depend on."""
    maps = [each["text"] for each in activity.get("maps", [activity.get("map")]) if each]
    rights = [is_right for _, is_right, _ in activity.get("answers", ())]
    return activity["id"], activity["kind"], maps, rights, len(activity.get("hints", ()))


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_translated_lesson_has_the_same_activities_and_no_stray_markdown(language):
    site = bundled_site()
    for name in (f"{file.stem}.html" for file in course_folder().glob("[0-9]*.md")):
        english, page = site[f"learn/{name}"], site[f"learn/{language}/{name}"]
        ours, theirs = contents_of(english), contents_of(page)
        assert [*map(shape, theirs["activities"])] == [*map(shape, ours["activities"])]
        assert theirs["scored"] == ours["scored"]
        assert f'<html lang="{language}"'.encode() in page
        for tag in (b"strong>", b"code>", b"h2>", b"li>", b"/a>"):
            assert page.count(tag) == english.count(tag), (name, tag)
        assert not re.search(
            r"\*\w+\W*\*", re.sub(r"A\*|<(pre|script).*?</\1>", "", page.decode(), flags=re.DOTALL)
        )


@pytest.mark.parametrize("language", TRANSLATED)
def test_translated_code_and_checks_are_the_same_programs(language):
    def programs():
        for lesson in read_course(course_folder()):
            for each in (each for each in lesson.activities if each["kind"] == "code"):
                for source in (
                    each["starter"]["ours"],
                    each["solution"],
                    each["task"].get("script"),
                ):
                    tree = ast.parse(source or "")
                    for node in ast.walk(tree):
                        if isinstance(node, ast.Assert):
                            node.msg = None
                        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
                            node.value.value = ""
                    yield ast.dump(tree)

    with using(translations(language)):
        translated = [*programs()]
    assert translated == [*programs()]
