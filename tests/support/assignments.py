"""A small assignment, and ways to mark it."""

import csv
import io
import json

from mazework.cli import main
from mazework.publish.output import zipped

PUBLIC, SECRET = "B9T\n...\n", "title: Secret cove\nB.+++.\n.99999\n.....T\n"
TOML = """
title = "Search 1"

[[part]]
name = "Public"
task = "search"
levels = ["public.txt"]
points = 4
credit = { detour = 0.5 }
timeout = 1

[[part]]
name = "Secret"
task = "search"
levels = ["secret.txt"]
hidden = true
points = 6
timeout = 1
"""


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(as_bytes(content))
    return folder


def as_bytes(content):
    return content.encode() if isinstance(content, str) else content


def zip_of(files):
    return zipped({name: as_bytes(content) for name, content in files.items()})


def assignment(folder, toml=TOML):
    return write(
        folder / "week1", {"assignment.toml": toml, "public.txt": PUBLIC, "secret.txt": SECRET}
    )


def graded(capsys, folder, submission, *options):
    capsys.readouterr()
    assert main(["grade", str(folder), str(submission), "--json", *options]) == 0
    return json.loads(capsys.readouterr().out)


def levels_of(marks):
    return [level for part in marks["parts"] for level in part["levels"]]


def rows_of(path):
    return list(csv.reader(io.StringIO(path.read_text(encoding="utf-8-sig"))))
