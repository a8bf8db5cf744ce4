"""Every use of ReportLab's private parts, each with its reason and a test in test_private.py."""

import hashlib
import io
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from typing import Any, NamedTuple

from reportlab.pdfbase import pdfdoc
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


@contextmanager
def quicker_encoding() -> Iterator[None]:
    """The same bytes, sooner.

    ReportLab spells out each name anew, and encodes plain ASCII through a codec written in
    Python. For a class's sets, that is a tenth of the whole build.
    """
    module: Any = pdfdoc
    name, encode = module.PDFName, module.pdfdocEnc
    module.PDFName = cache(name)
    module.pdfdocEnc = lambda text: (
        text.encode() if isinstance(text, str) and text.isascii() else encode(text)
    )
    try:
        yield
    finally:
        module.PDFName, module.pdfdocEnc = name, encode
