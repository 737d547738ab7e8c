"""A figure as it is drawn: its shapes, its text, and the captions below it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from textwrap import wrap
from unicodedata import east_asian_width
from xml.etree.ElementTree import Element, SubElement, tostring

from mazework.common.language import ENGLISH, current, sentences, tc

INK, WALL, CLOSED, GRID = "#111", "#4a4a4a", "#cfcfcf", "#9a9a9a"
ROUTES = ({"stroke": "#0b4f9e"}, {"stroke": "#b34700", "stroke-dasharray": "7 7"})
MARGIN, LINE = 22, 22  # For a map's axes, and of a caption.
_MIN_WIDTH, _MAX_WIDTH, _CHARACTER, _WIDE_CHARACTER = 420, 960, 6.8, 14


def key_caption(entries: Sequence[str]) -> str:
    """A line breaks only between two entries."""
    separator = tc("between the entries of a figure's key", "; ")
    return separator.join(each.replace(" ", "\xa0") for each in entries)


class Svg:
    def __init__(self, title: str) -> None:
        self.root = self._group = Element("svg", xmlns="http://www.w3.org/2000/svg", role="img")
        self.root.attrib |= {
            "font-family": "Helvetica, Arial, Liberation Sans, DejaVu Sans, sans-serif",
            "text-anchor": "middle",
        }
        if current().language != ENGLISH:  # It chooses the system's font for Chinese.
            self.root.attrib["xml:lang"] = current().language
        self.add("title").text = title
        self._description = self.add("desc")
        self._paper = self.add("rect", class_="paper", fill="#fff")

    def add(self, tag: str, **attributes: object) -> Element:
        """An underscore in an attribute's name stands for a hyphen."""
        element = SubElement(self._group, tag)
        for name, value in attributes.items():
            text = f"{round(value, 1):g}" if isinstance(value, float) else str(value)
            element.set(name.rstrip("_").replace("_", "-"), text)
        return element

    @contextmanager
    def group(self, *classes: str, **attributes: object) -> Iterator[None]:
        """What is added meanwhile goes in it. An empty class is left out."""
        self._group = self.add("g", class_=" ".join(filter(None, classes)), **attributes)
        yield
        self._group = self.root

    def rounded_box(self, x: float, y: float, width: float, height: float, **style: object) -> None:
        """Centred on that point."""
        self.add("rect", x=x - width / 2, y=y - height / 2, width=width, height=height, **style)

    def text(self, text: object, x: float, y: float, size: float, **more: object) -> None:
        """Centred on that point."""
        self.add("text", x=x, y=y + 0.35 * size, font_size=size, **more).text = str(text)

    def finish(
        self,
        width: float,
        height: float,
        captions: Sequence[str],
        description: str,
        left: float = 0,
        top: float = 0,
    ) -> str:
        width = round(max(width, _MIN_WIDTH) if any(captions) else width)
        for caption in captions:
            is_wide = any(east_asian_width(each) in "WF" for each in caption)
            length = (width - MARGIN) / (_WIDE_CHARACTER if is_wide else _CHARACTER)
            for line in wrap(caption, int(length)):
                self.text(line, left + MARGIN, top + height + LINE / 2, 14, text_anchor="start")
                height += LINE
        shown, box = min(width, _MAX_WIDTH), [str(round(x)) for x in (left, top, width, height)]
        self._description.text = sentences(*captions, description)
        self._paper.attrib |= dict(zip(("x", "y", "width", "height"), box, strict=True))
        self.root.attrib |= {
            "viewBox": " ".join(box),
            "width": str(shown),
            "height": str(round(height * shown // width)),
        }
        return tostring(self.root, encoding="unicode")
