"""The MkDocs plugin: `plugins: [mazework]`."""

from pathlib import Path
from typing import Any

from mkdocs.config.base import LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url, write_file

from mazework.common.errors import InputError
from mazework.publish import messages
from mazework.publish.block import RUNTIME_FOLDER, place_of, read_block, read_options
from mazework.publish.fences import Fence, replace_fences
from mazework.publish.site import runtime_files


class MazeworkPlugin(BasePlugin[LegacyConfig]):  # type: ignore[no-untyped-call]
    def on_pre_build(self, **_: Any) -> None:
        self._blocks: dict[str, str] = {}  # The HTML for each word that holds a block's place.

    def on_page_markdown(
        self, markdown: str, /, *, page: Page, config: MkDocsConfig, **_: Any
    ) -> str:
        file = page.file
        front_matter = file.content_string.count("\n") - markdown.count("\n")
        folder = Path(file.abs_src_path).parent if file.abs_src_path else Path(config.docs_dir)

        def placeholder(fence: Fence) -> str:
            line = fence.line + front_matter
            try:
                if fence.body is None:
                    raise InputError(messages.UNCLOSED_BLOCK())
                block = read_block(read_options(fence.options), fence.body, folder)
            except InputError as error:
                raise PluginError(
                    f"{file.src_uri}:{place_of(error, line, line + 1)}: {error.cause}"
                ) from None
            word = f"MAZEWORKBLOCK{len(self._blocks)}END"
            self._blocks[word] = block.html(get_relative_url(RUNTIME_FOLDER, page.url))
            return word

        return replace_fences(markdown, placeholder)

    def on_page_content(self, html: str, /, **_: Any) -> str:
        for word, block in self._blocks.items():
            html = html.replace(f"<p>{word}</p>", word).replace(word, block)
        return html

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        for name, content in runtime_files().items() if self._blocks else ():
            write_file(content, str(Path(config.site_dir, RUNTIME_FOLDER, name)))
