"""Every use of ReportLab's private parts, each with its reason and a test in test_private.py."""

import hashlib
import io
import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from reportlab.pdfbase.ttfonts import TTFont


class Coded(NamedTuple):
    glyph: int
    width: float
    text: str


class GlyphFont(TTFont):
    """A font whose codes are ours to give out.

    ReportLab's own shaping numbers ligatures in the order that the process meets them, so the
    same deck would not give the same bytes, and they would be copied as private-use letters.
    """

    def __init__(self, name: str, data: bytes, coded: Mapping[int, Coded], number: int) -> None:
        super().__init__(name, io.BytesIO(data), asciiReadable=False)
        self._texts = {code: one.text for code, one in coded.items()}
        face: Any = self.face
        face.charToGlyph.update({code: one.glyph for code, one in coded.items()})
        face.charWidths.update({code: one.width for code, one in coded.items()})
        # Of two fonts with one PostScript name, ReportLab silently keeps the first.
        face.name = re.sub(rb"[^\w-]", b"", face.name) + b"-%d" % number

    def try_out(self) -> None:
        """Fail now, if the outlines are too damaged to embed."""
        self.face.makeSubset(list(self._texts))

    def addObjects(self, doc: Any) -> None:
        """Then puts each glyph's text into the table that viewers copy from."""

        def text(found: re.Match[str]) -> str:
            return f"<{self._texts[int(found[1], 16)].encode('utf-16-be').hex()}>"

        before = set(doc.idToObject)
        super().addObjects(doc)
        for name in doc.idToObject.keys() - before:
            if name.startswith("toUnicodeCMap:"):
                table = doc.idToObject[name]
                table.content = re.sub(r"<([0-9A-F]{5})>", text, table.content)


class Jpeg:
    """For `drawImage`. An `ImageReader` would decode the whole picture just to name it."""

    def __init__(self, data: bytes) -> None:
        self._data = data

    def __str__(self) -> str:
        return hashlib.sha256(self._data).hexdigest()

    def jpeg_fh(self) -> io.BytesIO:
        return io.BytesIO(self._data)


def share_page_entries(canvas: Any) -> None:
    """Pages that use the same forms get one list of them, and no entry that says nothing.

    ReportLab spells all of it out for each page, which for a class's sets is a third of the build.
    """
    document, shared = canvas._doc, {}
    for page in document.Pages.pages:
        forms = tuple(page.XObjects.dict) if page.XObjects else ()
        if forms not in shared:
            page.check_format(document)
            shared[forms] = document.Reference(page.Resources), page.MediaBox.format(document)
        page.Resources, page.MediaBox = shared[forms]
        page.Rotate = page.Trans = None
