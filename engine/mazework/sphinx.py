"""The Sphinx extension, for reST and MyST: `extensions = ["mazework.sphinx"]`."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from docutils import nodes
from resvg_py import svg_to_bytes
from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.util import logging
from sphinx.util.docutils import SphinxDirective
from sphinx.util.osutil import relative_uri

from mazework.common.errors import InputError
from mazework.common.version import __version__
from mazework.publish.block import RUNTIME_FOLDER, Block, place_of, read_options
from mazework.publish.course.blocks import read_notes_block
from mazework.publish.output import digest
from mazework.publish.site import runtime_files

_RUNTIME = f"_static/{RUNTIME_FOLDER}"
_LIVE_BUILDERS = ("html", "dirhtml", "singlehtml", "readthedocs")


class Puzzle(nodes.General, nodes.Element):
    """Has a `block`, or else an `error` and its `place`."""


class _AnyOptions(dict[str, Callable[[str], Any]]):
    """Lets every option through, so that the one reader of blocks is the judge of them."""

    def __bool__(self) -> bool:
        return True

    def __missing__(self, name: str) -> Callable[[str], Any]:
        return lambda value: value or "1"


class MazeworkDirective(SphinxDirective):
    optional_arguments, final_argument_whitespace, has_content = 1, True, True
    option_spec = _AnyOptions()

    def run(self) -> list[nodes.Node]:
        source, line = self.get_source_info()
        try:
            options = read_options(" ".join(self.arguments)) | self.options
            folder = Path(source or ".").parent
            for name in options.keys() & {"level", "starter"}:
                options[name] = self._locate(options[name], folder)
            block = read_notes_block(options, "\n".join(self.content), folder)
        except InputError as error:
            self.env.note_reread()
            # MyST counts the body's offset from the opening, and reST from the top of the file.
            is_myst = type(self.state).__module__.startswith("myst")
            opening = line or 0
            body = self.content_offset + 1 + (opening if is_myst else 0)
            return [
                Puzzle(error=str(error.cause), place=f"{source}:{place_of(error, opening, body)}")
            ]
        for file in block.files:
            self.env.note_dependency(str(file.resolve()))
        return [Puzzle(block=block)]

    def _locate(self, name: str, folder: Path) -> str:
        """A file that is not beside the directive is looked for where `literalinclude` looks."""
        if os.path.isfile(folder / name):  # Unlike Path's test, it takes text of any length.
            return name
        _, path = self.env.relfn2path(name)
        return path if os.path.isfile(path) else name


def _resolve(app: Sphinx, doctree: nodes.document, docname: str) -> None:
    for node in [*doctree.findall(Puzzle)]:
        if "error" in node:
            _fail(app, node["error"], node["place"])
            node.replace_self([])
        elif app.builder.name in _LIVE_BUILDERS:
            is_one_page = app.builder.name == "singlehtml"
            page = "index.html" if is_one_page else app.builder.get_target_uri(docname)
            html = node["block"].html(relative_uri(page, _RUNTIME))
            # The first node inherits the puzzle's labels, and raw HTML would not write them.
            node.replace_self([nodes.target(), nodes.raw("", html, format="html")])
        else:
            node.replace_self(_figure(app, node["block"], docname))


def _fail(app: Sphinx, cause: str, place: str | None = None) -> None:
    logging.getLogger(__name__).error("%s", cause, location=place)
    app.statuscode = 1


def _figure(app: Sphinx, block: Block, docname: str) -> nodes.Element:
    """For PDF, EPUB and all else that cannot run a script."""
    svg, kinds = block.figure(), app.builder.supported_image_types
    if not kinds:
        return nodes.literal_block("", "\n".join(block.shown.rows), language="text")
    kind, ending, content = "image/svg+xml", "svg", svg.encode()
    if kind not in kinds:
        kind, ending, content = "image/png", "png", bytes(svg_to_bytes(svg, zoom=3))
    path = Path(app.doctreedir, "images", f"mazework-{digest(content)}.{ending}")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    app.env.images.add_file(docname, str(path))
    width = f"{min(100, 15 + 5 * len(block.level.rows[0]))}%"
    image = nodes.image(
        uri=str(path), alt=block.description, candidates={kind: str(path)}, width=width
    )
    return nodes.paragraph("", "", image)


def _accept_plain_fences(app: Sphinx, config: Config) -> None:
    """So that one block serves in MyST as it does in MkDocs, with no braces."""
    if "myst_fence_as_directive" in config:
        config.myst_fence_as_directive = {*config.myst_fence_as_directive, "mazework"}


def _copy_runtime(app: Sphinx, failure: Exception | None) -> None:
    if failure or app.builder.name not in _LIVE_BUILDERS:
        return
    try:
        files = runtime_files()
    except InputError as error:
        _fail(app, f"mazework: {error}")
        return
    for name, content in files.items():
        (path := Path(app.outdir, _RUNTIME, name)).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


def setup(app: Sphinx) -> dict[str, Any]:
    app.add_directive("mazework", MazeworkDirective)
    app.connect("config-inited", _accept_plain_fences)
    app.connect("doctree-resolved", _resolve)
    app.connect("build-finished", _copy_runtime)
    return {"version": __version__, "parallel_read_safe": True, "parallel_write_safe": True}
