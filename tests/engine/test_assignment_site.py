"""What `mazework site --assignment` writes."""

import json
import posixpath
import re
import zipfile

import pytest

from mazework.cli import main
from mazework.grading.assignment.in_page import for_page
from mazework.grading.assignment.reading import read_assignment


def ready(tmp_path, name, *flags):
    assert main(["new", name, str(tmp_path / "work"), *flags]) == 0
    return tmp_path / "work"


def publish(folder, *flags):
    site = folder.parent / "site"
    assert main(["site", str(site), "--assignment", str(folder), *flags]) == 0
    [listing] = site.glob("assets/levels-*.json")
    return site, json.loads(listing.read_text())["assignment"]


@pytest.mark.usefixtures("english_only")
def test_answers_are_left_out_unless_the_teacher_asks(tmp_path):
    folder = ready(tmp_path, "model")
    site, info = publish(folder, "--with-course", "--with-solve")
    assert info["shows_answers"]
    assert (site / "learn/index.html").exists()

    site, info = publish(folder)
    assert not info["shows_answers"]
    assert not (site / "learn").exists()
    assert "tour(cat, set())" not in re.sub("<.*?>", "", (site / "docs/students.html").read_text())
    with zipfile.ZipFile(site / info["archive"]) as archive:
        given = str([archive.read(name) for name in archive.namelist()]) + json.dumps(info)
    for secret in ("is_under_air", "size_b - b", "Jugs, of new sizes", "[11, 4, 9]"):
        assert secret not in given
    for page in site.glob("docs/*.html"):
        for link in re.findall(r'<a [^>]*href="([^"#:?]+)["#?]', page.read_text()):
            assert (site / posixpath.normpath(f"docs/{link}")).exists(), f"{page.name}: {link}"


def test_the_reference_is_of_the_parts_own_problem(tmp_path):
    parts = for_page(read_assignment(ready(tmp_path, "model"))).info()["parts"]
    _, jugs, tiles = (dict(part["reference"]) for part in parts)
    assert "Jugs(case)" in jugs
    assert "tiles_heuristic(state, problem)" in tiles
    assert "nine characters" in tiles["state"]
    assert not re.search("cell|food", f"{jugs} {tiles}")


def test_another_language_gets_the_handout_and_nothing_to_run(tmp_path):
    _, info = publish(ready(tmp_path, "cat", "--language", "c++"))
    assert "cat.h" in info["handout"]
    assert [part["cases"] for part in info["parts"]] == [[]]


@pytest.mark.parametrize(
    ("name", "content", "html", "downloads"),
    [
        ("notes.md", b"", "", []),
        ("handout.pdf", b"%PDF", "", ["handout/handout.pdf"]),
        ("handout.txt", b"a < b", '<pre tabindex="0">a &lt; b', ["handout/handout.txt"]),
        (
            "handout.md",
            b"# Title\n<b> [see](solution/solver.py) ![](map.png) ![](../secret.png)",
            '<p>&lt;b&gt; see <img src="handout/map.png"',
            ["handout/handout.md", "handout/map.png"],
        ),
    ],
)
def test_each_kind_of_handout(tmp_path, name, content, html, downloads):
    folder = ready(tmp_path, "ecco")
    (folder / "handout.md").unlink()
    for path in (folder / name, folder / "map.png", tmp_path / "secret.png"):
        path.write_bytes(content)
    site = for_page(read_assignment(folder))
    assert site.info()["handout"].startswith(html)
    assert bool(site.info()["handout"]) == bool(html)
    assert [*site.downloads] == [*downloads, "handout.zip"]
