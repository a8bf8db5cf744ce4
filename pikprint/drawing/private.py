"""Every use of ReportLab's private parts, each with its reason and a test in test_private.py."""

import hashlib
import io
import re
import zlib
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from reportlab.lib.rl_accel import fp_str
from reportlab.pdfbase import pdfdoc
from reportlab.pdfbase.ttfonts import TTFont

from pikprint.drawing.paths import FADED, Artwork

_BOXES = ("BleedBox", "TrimBox")
_FORM, _GROUP = "/Type /XObject /Subtype /Form", "/Group << /S /Transparency /CS /DeviceRGB >>"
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


def _stream(entries: str, data: bytes, packed: bool) -> bytes:
    if packed:
        entries, data = f"{entries} /Filter /FlateDecode", zlib.compress(data)
    return b"<< %s /Length %d >>\nstream\n%s\nendstream" % (entries.encode(), len(data), data)


class Writer:
    """Writes a canvas's objects into one buffer, each picture as soon as it has been drawn.

    ReportLab would hold every picture three times over by the end. Its general way of spelling out
    pages and forms, which use only fonts and other forms, is a third of a class's build.
    """

    def __init__(self, canvas: Any) -> None:
        self._canvas, self._document, self._seen = canvas, canvas._doc, 0
        self._artworks: dict[Artwork, str] = {}
        self.file = io.BytesIO()
        self.file.write(pdfdoc.PDFFile(self._document._pdfVersion).format(self._document))
        self._document.format = self._write_the_rest

    def _link(self, name: str) -> str:
        return f"{self._document.idToObjectNumberAndVersion[name][0]} 0 R"

    def _resources(self, drawing: Any) -> str:
        used = drawing.XObjects.dict if drawing.XObjects else ()
        forms = " ".join(f"/{name} {self._link(name)}" for name in used)
        fonts, states = self._link(pdfdoc.BasicFonts), ""
        if FADED in forms:
            ink = drawing.stream if isinstance(drawing.stream, str) else drawing.stream.decode()
            shares = dict.fromkeys(re.findall(rf"/{FADED}(\d+) gs", ink))
            each = (
                f"/{FADED}{one} << /ca {int(one) / 100} /CA {int(one) / 100} >>" for one in shares
            )
            states = f" /ExtGState << {' '.join(each)} >>"
        return f"/Resources << /Font {fonts} /XObject << {forms} >>{states} >>"

    def add(self, artwork: Artwork) -> str:
        """Gives the name of its form. ReportLab's own forms can have no shading and no mask."""
        if artwork not in self._artworks:
            links = [self._link(pdfdoc.xObjectName(self.add(part))) for part in artwork.parts]
            resources = re.sub(r"@(\d+)@", lambda found: links[int(found[1])], artwork.resources)
            name = self._artworks[artwork] = f"a{len(self._artworks)}"
            entries = f"{_FORM} /BBox [-9000 -9000 9000 9000] {_GROUP} /Resources <<{resources}>>"
            form = _stream(entries, artwork.ink.encode(), packed=True)
            self._document.Reference(form, pdfdoc.xObjectName(name))
        return self._artworks[artwork]

    def _page(self, name: str, page: Any) -> bytes:
        self._document.Reference(_stream("", page.stream.encode(), page.compression), f"{name} ink")
        boxes = {"MediaBox": (0, 0, page.pagewidth, page.pageheight)}
        boxes |= {box: one.sequence for box in _BOXES if (one := getattr(page, box))}
        sides = " ".join(f"/{box} [{fp_str(*numbers)}]" for box, numbers in boxes.items())
        parent = self._link(self._document.Reference(self._document.Pages).name)
        links = f"/Parent {parent} /Contents {self._link(f'{name} ink')}"
        return f"<< /Type /Page {links} {sides} {self._resources(page)} >>".encode()

    def _form(self, name: str, form: Any) -> bytes:
        entries = f"{_FORM} /BBox [{fp_str(*form.BBoxList())}]" + f" {_GROUP}" * (FADED in name)
        return _stream(f"{entries} {self._resources(form)}", form.stream, form.compression)

    def _write(self, name: str) -> None:
        document = self._document
        if isinstance(thing := document.idToObject[name], pdfdoc.PDFPage):
            thing = self._page(name, thing)
        elif isinstance(thing, pdfdoc.PDFFormXObject):
            thing = self._form(name, thing)
        document.idToOffset[name] = self.file.tell()
        self.file.write(pdfdoc.PDFIndirectObject(name, thing).format(document))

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
