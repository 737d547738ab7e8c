"""An assignment's `lang`. The language here is English with its letters made wide."""

import json
import re
import subprocess
import sys
from dataclasses import replace
from html import unescape
from string import ascii_letters
from zipfile import ZipFile

import pytest
from babel.messages import Catalog
from babel.messages.pofile import write_po

from mazework.cli import main
from mazework.common.language import using
from mazework.grading.assignment.in_page import for_page
from mazework.grading.assignment.reading import read_assignment
from mazework.grading.assignment.writing import handout_files
from mazework.grading.marking.choosing import arrange
from mazework.grading.marking.grades import for_student
from mazework.grading.report.similarity import fingerprint
from mazework.publish import languages
from support.assignments import TOML, assignment, graded, write
from tools.translations import english_texts

WIDE = str.maketrans({letter: chr(ord(letter) + 0xFEE0) for letter in ascii_letters})
WRONG = "def search(problem):\n    return ['N']\n"


def wide(english):
    parts = re.split(r"(\{.*?\}|`.*?`)", english)
    return "".join(part if part[:1] in "{`" else part.translate(WIDE) for part in parts)


@pytest.fixture(scope="module")
def locales(tmp_path_factory):
    folder = tmp_path_factory.mktemp("locales")
    (folder / "es").mkdir()
    for domain, english in english_texts().items():
        catalogue = Catalog("es", fuzzy=False)
        for each in filter(lambda each: each.id, english):
            text = tuple(map(wide, each.id)) if each.pluralizable else wide(each.id)
            catalogue.add(each.id, text, context=each.context)
        with (folder / "es" / f"{domain}.po").open("wb") as file:
            write_po(file, catalogue)
    return folder


@pytest.fixture(autouse=True)
def made_up_language(monkeypatch, locales):
    monkeypatch.setattr(languages, "LOCALES", locales)


def ready(folder, name, *options):
    assert main(["new", name, str(folder / name), *options]) == 0
    return folder / name


def test_an_unknown_language_is_refused_with_the_choices(tmp_path, capsys):
    assert main(["check", str(assignment(tmp_path, f'lang = "fr"{TOML}'))]) == 2
    assert main(["new", "cat", str(tmp_path / "cat"), "--lang", "fr"]) == 2
    assert capsys.readouterr().err.count("only en, es") == 2


def test_lang_is_still_short_for_language(tmp_path):
    cat = read_assignment(ready(tmp_path, "cat", "--lang", "C++"))
    assert (cat.files, cat.lang) == (("cat.h",), "")


def test_a_change_of_language_changes_only_the_feedback(tmp_path, capsys):
    write(tmp_path, {"class/ada/mine.py": WRONG, "adjust.csv": "id,add\nada,1"})
    out, pages = tmp_path / "out", ("index.html", "grades.csv", "teacher/ada.html")

    def mark(top):
        options = ["--class", tmp_path / "class", "--out", out, "--adjust", tmp_path / "adjust.csv"]
        assert main(["grade", *map(str, [assignment(tmp_path, top + TOML), *options])]) == 0
        return [(out / name).read_bytes() for name in pages]

    assert mark("") == mark('lang = "es"')
    assert "1 had not changed" in capsys.readouterr().out
    page = (out / "feedback/ada.html").read_text(encoding="utf-8")
    assert '<html lang="es">' in page
    text = re.sub("(?s)<(style|pre|svg).*?</\\1>|<.*?>|&.*?;", " ", page)
    own = {"Search", "ada", "Public", "public", "Secret", "solver", "mine", "py", "SE"}
    assert set(re.findall("[A-Za-z]{2,}", text)) == own

    (saved,) = (out / "results").glob("*.json")
    grade = json.loads(saved.read_bytes())
    level = grade["parts"][0]["levels"][0]
    del level["fields"], level["smallest"]["fields"], level["smallest"]["code"]  # As released.
    saved.write_text(json.dumps(grade))
    mark('lang = "es"')
    assert level["reason"] in unescape((out / "feedback/ada.html").read_text(encoding="utf-8"))


@pytest.mark.parametrize("options", [["model"], ["redbeard"], ["cat", "--language", "c++"]])
def test_a_translated_starter_is_still_the_starter(tmp_path, options):
    own = read_assignment(ready(tmp_path, *options, "--lang", "es"))
    given, name = handout_files(own), own.files[0]
    assert 'lang = "es"' in given["assignment.toml"].decode()
    assert wide("the") in given["handout.md"].decode()
    assert given[name] != own.starter[name]
    assert fingerprint(own, {each: given[each] for each in own.files}) is None
    solution = (own.solution / name).read_bytes()
    chosen, _ = arrange(own, {name: given[name], f"my_{name}": solution}, {})
    assert chosen[name] == solution


@pytest.mark.parametrize("name", ["model", "redbeard"])
def test_a_site_shows_the_language_and_keeps_its_keys(tmp_path, name):
    site = for_page(read_assignment(ready(tmp_path, name, "--lang", "es")))
    english = site.info()
    with using(languages.translations(site.lang)):
        shown = site.info()
    assert (shown["title"], shown["fingerprint"]) == (english["title"], english["fingerprint"])
    assert shown["shown_title"] == wide(english["title"])
    assert all(shown[key] != english[key] for key in ("handout", "starter"))
    for part, original in zip(shown["parts"], english["parts"], strict=True):
        assert (part["name"], part["cases"]) == (original["name"], original["cases"])
        assert part["shown_name"] == wide(original["name"])
        assert {*dict(part["reference"]).values()}.isdisjoint(dict(original["reference"]).values())
    if name == "redbeard":
        assert wide("The route costs") in shown["parts"][2]["task"]["script"]


def test_feedback_has_what_a_problem_says_and_survives_any_fields(tmp_path, capsys):
    folder = ready(tmp_path, "model", "--lang", "es")
    own = read_assignment(folder)
    own = replace(own, parts=own.parts[2:3])
    grade = graded(capsys, folder, folder / "starter", "--part", "Jugs")
    forged = {"code": "late-penalty", "fields": {"days": float("inf")}, "reason": "Mine."}
    grade["parts"][0]["levels"][1] |= forged
    with using(own.translations):
        first, second, _ = for_student(own, grade)["parts"][0]["levels"]
    assert wide("jug a holds 0") in first["reason"]
    assert second["reason"] == "Mine."


def test_the_autograder_carries_its_language(tmp_path):
    folder = ready(tmp_path, "redbeard", "--lang", "es")
    assert main(["export", "gradescope", str(tmp_path / "a.zip"), str(folder)]) == 0
    with ZipFile(tmp_path / "a.zip") as archive:
        archive.extractall(tmp_path / "source")
    files = {path.name: path.read_text() for path in (folder / "solution").glob("*.py")}
    files["grid.py"] += "\nGrid.plot_path = lambda *_: 'B'\n"
    write(tmp_path / "submission", files)
    (tmp_path / "results").mkdir()
    script = (
        "import sys, pathlib; sys.modules.update(pygments=None, markdown_it=None, jinja2=None); "
        "import mazework.grading.gradescope as g; g.main(pathlib.Path(sys.argv[1]))"
    )
    subprocess.run(
        [sys.executable, "-c", script, tmp_path], cwd=tmp_path / "source/lib", check=True
    )
    grid = json.loads((tmp_path / "results/results.json").read_bytes())["tests"][2]
    assert grid["name"] == wide("Grid")
    assert wide("That is not the map with a route: ") + "'B'" in grid["output"]
    assert wide("Grid: plot_path") in grid["output"]
