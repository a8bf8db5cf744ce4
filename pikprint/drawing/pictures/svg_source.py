"""Makes an SVG safe for resvg, and finds what resvg would leave out.

resvg reads any file that a link names. So every link is replaced by the picture's own bytes, or
removed.
"""

import base64
import re
from collections.abc import Iterator
from urllib.parse import unquote_to_bytes
from xml.etree import ElementTree

from pikprint.cards import Asset
from pikprint.drawing.pictures.bitmaps import packed
from pikprint.drawing.pictures.decoding import normalised, opened
from pikprint.drawing.pictures.svg_styles import ANIMATION, WEB_FONTS, apply_styles
from pikprint.drawing.rendering import Encoded
from pikprint.messages import tr

SVG = "http://www.w3.org/2000/svg"
_MOST_NESTING = 3
_UNITS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_LINKED = tr("linked pictures")
_MOVING = ("animate", "animateMotion", "animateTransform", "set")
_LOOSE_TEXT = {"foreignObject": tr("web page parts"), "flowRoot": tr("flowed text")}


def _name(tag: str) -> str:
    return tag.rpartition("}")[2]


def _pixels(length: str) -> float | None:
    found = re.fullmatch(r"\s*([0-9]*\.?[0-9]+(?:e[-+]?[0-9]+)?)\s*(\w*)\s*", length.lower())
    return float(found[1]) * _UNITS[found[2]] if found and found[2] in _UNITS else None


def is_xml(data: bytes) -> bool:
    return data[:4096].lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<")


def data_in(address: str) -> bytes:
    kind, _, written = address.partition(",")
    data = unquote_to_bytes(written)
    return base64.b64decode(data + b"==") if kind.endswith("base64") else data


def _is_read_as_file(name: str, link: str) -> bool:
    """On an image even a link that starts with # would be tried as a file's name."""
    return name == "image" or (name != "a" and not re.fullmatch(r"#[^/\\]+", link))


def _content_left_out(element: ElementTree.Element) -> Iterator[str]:
    name = _name(element.tag)
    # Illustrator keeps its own data in one that holds no part of a web page.
    has_page = any(_name(one.tag) in ("div", "body", "img", "canvas") for one in element)
    if name in _LOOSE_TEXT and (has_page or "".join(element.itertext()).strip()):
        yield _LOOSE_TEXT[name]
    if name in _MOVING:
        yield ANIMATION


class SvgSource:
    def __init__(self, asset: Asset, data: bytes, depth: int = 0) -> None:
        self._asset, self._depth = asset, depth
        self.root = ElementTree.fromstring(data.lstrip())
        if _name(self.root.tag) != "svg":
            raise ValueError(tr("it is another kind of file"))
        self.left_out: dict[str, None] = {}
        self.words: list[str] = []
        for element in self.root.iter():
            self._tidy(element)
        self.left_out |= dict.fromkeys(apply_styles(self.root))
        if not "".join(self.words).strip():
            self.left_out.pop(WEB_FONTS, None)

    def _tidy(self, element: ElementTree.Element) -> None:
        name = _name(element.tag)
        if element.tag == name:  # Copied from a web page, which needs no namespace.
            element.tag = f"{{{SVG}}}{name}"
        if name == "text":
            self.words.append("".join(element.itertext()))
        self.left_out |= dict.fromkeys(_content_left_out(element))
        for key, value in element.items():
            if _name(key) == "href" and _is_read_as_file(name, value):
                element.set(key, self._inlined(value.strip()) if value.strip() else "data:,")

    def _inlined(self, link: str) -> str:
        if link.startswith("data:"):
            data = data_in(link)
        elif linked := dict(self._asset.linked).get(link):
            data = linked.read()
        else:
            data = b""
        if not data or self._depth >= _MOST_NESTING:
            self.left_out[_LINKED] = None
            return "data:,"
        if is_xml(data):
            inner = SvgSource(self._asset, data, self._depth + 1)
            self.left_out |= inner.left_out
            self.words += inner.words
            picture = Encoded(inner.text.encode(), "image/svg+xml")
        else:
            with opened(self._asset, data) as image:
                picture = packed(normalised(image), colour=True)
        return picture.as_address()

    @property
    def size(self) -> tuple[float, float] | None:
        """In a browser's pixels, where the file says."""
        width, height = (_pixels(self.root.get(side, "")) for side in ("width", "height"))
        if width and height:
            return width, height
        view = self.root.get("viewBox", "").replace(",", " ").split()
        return (float(view[2]), float(view[3])) if len(view) == 4 else None

    @property
    def text(self) -> str:
        if size := self.size:
            self.root.attrib |= {"width": str(size[0]), "height": str(size[1])}
        return ElementTree.tostring(self.root, encoding="unicode")
