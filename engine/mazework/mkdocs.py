"""The MkDocs plugin: `plugins: [mazework]`."""

import re
from pathlib import Path

from markdown import Extension, Markdown
from markdown.postprocessors import Postprocessor
from markdown.preprocessors import Preprocessor
from mkdocs.config.base import LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin
from mkdocs.structure.files import File
from mkdocs.utils import get_relative_url, write_file

from mazework.common.errors import InputError
from mazework.publish import messages
from mazework.publish.block import RUNTIME_FOLDER, place_of, read_options
from mazework.publish.course.blocks import read_notes_block
from mazework.publish.site import runtime_files

# Whichever of these begins first hides any other that is inside it. Unlike in CommonMark, a fence
# may be indented by any amount. One that is never closed has no `body`.
_FENCE_CODE_OR_COMMENT = re.compile(
    r"""
      ^(?P<indent>[ \t>]*) (?P<fence>`{3,}+(?=[^`\n]*$)|~{3,}+) [ ]* (?P<info>.*)
        (?: \n (?P<body>(?:.*\n)*?) [ \t>]* (?P=fence) [`~]* [ \t\r]* $ )?
    | (?P<ticks>`++) .+? (?P=ticks)
    | <!-- (?P<comment>(?s:.*?)) -->
    """,
    re.MULTILINE | re.VERBOSE,
)
_OUR_INFO = re.compile(r"\{?\.?mazework\}?(?:\s+(?P<options>.*?))?\s*")


class MazeworkPlugin(BasePlugin[LegacyConfig]):  # type: ignore[no-untyped-call]
    def on_config(self, config: MkDocsConfig) -> None:
        self._extension = MazeworkExtension(Path(config.docs_dir))
        config["markdown_extensions"].append(self._extension)

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        try:
            files = runtime_files() if self._extension.blocks else {}
        except InputError as error:
            raise PluginError(f"mazework: {error}") from None
        for name, content in files.items():
            write_file(content, str(Path(config.site_dir, RUNTIME_FOLDER, name)))


class MazeworkExtension(Extension):
    """Runs wherever the site's Markdown is rendered, as for the excerpts in a blog's index."""

    def __init__(self, docs: Path) -> None:
        super().__init__()
        self.docs = docs
        self.blocks: list[str] = []  # The HTML of each.

    def extendMarkdown(self, md: Markdown) -> None:  # noqa: N802
        # After snippets are brought in (32), and before SuperFences can take a fence (31). That is
        # too early for Markdown's own stash, whose markers are wiped at 30.
        md.preprocessors.register(_TakeBlocks(md, self), "mazework", 31.5)
        md.postprocessors.register(_PutBlocks(md, self.blocks), "mazework", 25)


class _TakeBlocks(Preprocessor):
    """Leaves a word in each block's place, as a paragraph of its own."""

    def __init__(self, md: Markdown, extension: MazeworkExtension) -> None:
        super().__init__(md)
        self._extension = extension

    def run(self, lines: list[str]) -> list[str]:
        if "relpath" not in self.md.treeprocessors:
            return lines  # This text is not a page.
        # MkDocs's fixer of links knows the file that is read, and the address that it is shown at.
        file: File = self.md.treeprocessors["relpath"].file  # type: ignore[attr-defined]
        text = _FENCE_CODE_OR_COMMENT.sub(lambda found: self._take(found, file), "\n".join(lines))
        return text.split("\n")

    def _take(self, found: re.Match[str], file: File) -> str:
        if found["comment"]:
            # Markdown cannot read our opening line, and would pair the closing one with the next.
            return f"<!--{_FENCE_CODE_OR_COMMENT.sub(_drop_block, found['comment'])}-->"
        if not (ours := _OUR_INFO.fullmatch(found["info"] or "")):
            return found[0]
        indent, blocks = found["indent"], self._extension.blocks
        folder = Path(file.abs_src_path).parent if file.abs_src_path else self._extension.docs
        try:
            if found["body"] is None:
                raise InputError(messages.UNCLOSED_BLOCK())
            rows = [row.removeprefix(indent.rstrip()) for row in found["body"].split("\n")]
            block = read_notes_block(read_options(ours["options"] or ""), "\n".join(rows), folder)
        except InputError as error:
            raise PluginError(f"{_place(error, found, file)}: {error.cause}") from None
        blocks.append(block.html(get_relative_url(RUNTIME_FOLDER, file.url)))
        return f"{indent}\n{indent}MAZEWORKBLOCK{len(blocks) - 1}END\n{indent}"


class _PutBlocks(Postprocessor):
    def __init__(self, md: Markdown, blocks: list[str]) -> None:
        super().__init__(md)
        self._blocks = blocks

    def run(self, text: str) -> str:
        for number, block in enumerate(self._blocks):
            word = f"MAZEWORKBLOCK{number}END"
            text = text.replace(f"<p>{word}</p>", word).replace(word, block)
        return text


def _drop_block(found: re.Match[str]) -> str:
    return "" if _OUR_INFO.fullmatch(found["info"] or "") else found[0]


def _place(error: InputError, fence: re.Match[str], file: File) -> str:
    """A fence that the page's own file lacks came from elsewhere, so its opening is quoted."""
    source = file.content_string
    for found in _FENCE_CODE_OR_COMMENT.finditer(source):
        if found[0] == fence[0]:
            line = source.count("\n", 0, found.start()) + 1
            return f"{file.src_uri}:{place_of(error, line, line + 1)}"
    opening = fence["fence"] + fence["info"].strip()
    return f"{file.src_uri}: line {place_of(error, 1, 2)} of the included block {opening!r}"
