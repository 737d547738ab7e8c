"""The manual, under docs/, from the same Markdown files that the repository has."""

from mazework.publish.bundled import manual_folder
from mazework.publish.markdown import MARKDOWN, plain_text, render, to_page
from mazework.publish.text_page import text_page

FOLDER = "docs/"


def manual_files() -> dict[str, bytes]:
    files, index = {}, '<a class="button" href="index.html">All pages of the manual</a>'
    for path in sorted(manual_folder().iterdir()):
        if path.suffix != ".md":
            files[FOLDER + path.name] = path.read_bytes()
            continue
        tokens = MARKDOWN.parse(path.read_text(encoding="utf-8"))
        main = render(tokens, _relink)
        if path.stem != "index":
            main += f'<nav class="row onward" aria-label="Manual">{index}</nav>'
        files[f"{FOLDER}{path.stem}.html"] = text_page("manual", plain_text(tokens[1]), main)
    return files


def _relink(address: str) -> str | None:
    """The rest of the repository is not in the site."""
    return None if address.startswith("../") else to_page(address)
