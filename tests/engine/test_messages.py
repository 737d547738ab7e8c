"""Every message has a code of its own, is given its fields, and keeps its code for good."""

import ast
import copy
import importlib
import json
import pickle
from string import Formatter

import pytest
from babel.messages import Catalog

from mazework import IllegalMove, InputError, open_session, read_level
from mazework.cli import main
from mazework.common.message import Template
from mazework.publish.languages import forms_of
from support.judging import judge
from support.levels import CAT, ECCO, ROOT, SAMPLES
from support.programs import cat, ecco
from tools.translations import add_templates

ENGINE = ROOT / "engine"


def module_of(path):
    return importlib.import_module(".".join(path.relative_to(ENGINE).with_suffix("").parts))


TEMPLATES = [
    value
    for path in sorted(ENGINE.rglob("*messages.py"))
    for value in vars(module_of(path)).values()
    if isinstance(value, Template)
]


def fields_of(template):
    texts = " ".join([*template.texts.values(), template.plural])
    names = {template.by, *(name for _, name, _, _ in Formatter().parse(texts))}
    return sorted(filter(None, names))


def test_codes_are_distinct_and_those_released_are_kept_with_their_fields():
    now = {template.code: fields_of(template) for template in TEMPLATES}
    assert len(now) == len(TEMPLATES)
    for code, fields in json.loads((SAMPLES / "codes.json").read_text()).items():
        assert set(fields) <= set(now[code])


def test_every_call_gives_its_template_just_the_fields_that_it_names():
    checked = 0
    for path in ENGINE.rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_bytes())):
            match call:
                case ast.Call(
                    ast.Attribute(ast.Name("messages" | "teacher_messages" as module), name),
                    [],
                    keywords,
                ):
                    given = [keyword.arg for keyword in keywords]
                    if None not in given:
                        template = getattr(getattr(module_of(path), module), name)
                        assert sorted(given) == fields_of(template)
                        checked += 1
    assert checked > 80


def test_no_text_for_translators_makes_a_plural_by_adding_an_s():
    catalogue = Catalog()
    add_templates(catalogue)
    texts = [text for each in catalogue for text in forms_of(each.id)]
    assert len(texts) > 200
    assert [text for text in texts if ":count" in text] == []


def test_errors_carry_their_codes_and_survive_copying():
    with pytest.raises(InputError) as unreadable:
        read_level("limt: 4\n" + CAT)
    with pytest.raises(IllegalMove) as refused:
        open_session(CAT).play("N")
    for duplicate in (lambda x: x, copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))):
        error = duplicate(unreadable.value)
        assert (error.code, error.fields) == ("unknown-key", {"key": "limt", "guess": "limit"})
        assert duplicate(refused.value).code == "wall"


def test_json_has_the_code_beside_the_reason(tmp_path, capsys):
    (tmp_path / "a").write_text(CAT)
    main(["solve", str(tmp_path / "a"), "--limit", "1", "--json"])
    result = json.loads(capsys.readouterr().out)
    assert result["reason"] == "Out of steps: the limit is 1 step."
    assert (result["code"], result["fields"]) == ("out-of-steps", {"limit": 1})


def test_a_verdict_nests_its_causes_and_lists_its_advice():
    result = judge(cat("cat.move('N')"), CAT)
    step = result["fields"]["refusal"]
    assert (result["code"], step["code"]) == ("uncaught-refusal", "step-refused-towards")
    assert (step["fields"]["target"], step["fields"]["refusal"]["code"]) == ([0, 1], "wall")
    result = judge(ecco([(1, 5), (1, 0)]), ECCO)
    assert [advice["code"] for advice in result["fields"]["advice"]] == ["path-backwards"]


def test_with_json_bad_input_and_refused_moves_are_data_too(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for name, text in {"bad": "B.\n.x", "good": CAT, "moves": "N"}.items():
        (tmp_path / name).write_text(text)
    main(["solve", "bad", "--json"])
    error = json.loads(capsys.readouterr().err.splitlines()[-1])
    assert (error["level"], error["code"], error["line"]) == ("bad", "unknown-tile", 2)
    main(["play", "good", "--commands", "moves", "--json"])
    [refusal] = json.loads(capsys.readouterr().out)["refusals"]
    assert refusal["fields"]["refusal"]["code"] == "wall"
