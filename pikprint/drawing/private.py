"""Every use of ReportLab's private parts, each with its reason and a test in test_private.py."""

import hashlib
import io
import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from reportlab.pdfbase import pdfdoc
from reportlab.pdfbase.ttfonts import TTFont

_NOTE = b"ReportLab generated PDF document -- digest (opensource)"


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


class Writer:
    """Writes a canvas's objects into one buffer, each picture as soon as it has been drawn.

    ReportLab would hold every picture three times over by the end.
    """

    def __init__(self, canvas: Any) -> None:
        self._canvas, self._document, self._seen = canvas, canvas._doc, 0
        self.file = io.BytesIO()
        self.file.write(pdfdoc.PDFFile(self._document._pdfVersion).format(self._document))
        self._document.format = self._write_the_rest

    def _write(self, name: str) -> None:
        document = self._document
        document.idToOffset[name] = self.file.tell()
        self.file.write(pdfdoc.PDFIndirectObject(name, document.idToObject[name]).format(document))

    def _further_names(self) -> Iterator[str]:
        """Writing one object may add others."""
        while name := self._document.numberToId.get(self._seen + 1):
            self._seen += 1
            yield name

    def write_pictures(self) -> None:
        for name in self._further_names():
            if isinstance(picture := self._document.idToObject[name], pdfdoc.PDFImageXObject):
                self._write(name)
                picture.streamContent = ""

    def _write_the_rest(self) -> bytes:
        document, self._seen = self._document, 0
        for name in self._further_names():
            if name not in document.idToOffset:
                self._write(name)
        pdf: Any = pdfdoc
        table, start = pdf.PDFCrossReferenceTable(), self.file.tell()
        table.addsection(0, list(document.numberToId.values()))
        self.file.write(table.format(document))
        root, about = map(document.Reference, (document.Catalog, document.info))
        trailer = pdf.PDFTrailer(start, self._seen + 1, Root=root, Info=about, ID=document.ID())
        return bytes(trailer.format(document))

    def finish(self) -> bytes:
        """Write up to the inside of the file's last comment. Gives the bytes that follow it."""
        head, _, tail = self._canvas.getpdfdata().rpartition(_NOTE)
        self.file.write(head)
        return bytes(tail)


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
