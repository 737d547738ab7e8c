"""A page of text, one folder below the site's root: a lesson, or a page of the manual."""

import re
from html import escape
from typing import Literal

from mazework.publish.bundled import page_folder


def text_page(template: Literal["lesson", "manual"], title: str, main: str) -> bytes:
    values = {"%TITLE%": escape(title), "%MAIN%": main}
    page = (page_folder() / f"{template}.html").read_text(encoding="utf-8")
    return re.sub("|".join(values), lambda found: values[found[0]], page).encode()
