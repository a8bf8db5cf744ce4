"""Every use of ReportLab's private parts, each with its reason and a test in test_private.py."""

import hashlib
import io
import re
import zlib
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfdoc
from reportlab.pdfbase.pdfutils import readJPEGInfo
from reportlab.pdfbase.ttfonts import TTFont

from pikprint.drawing.paths import Artwork, exactly
from pikprint.files.seals import MAKER

_FORM, _GROUP = "/Type /XObject /Subtype /Form", "/Group << /S /Transparency /CS /DeviceRGB >>"
_USED, _FADING = re.compile(r"/x(\d+) Do"), re.compile(r"/o(\d+) gs")
_WORTH_PACKING = 1000
"""A shorter stream gains less from compression than it costs."""


class Coded(NamedTuple):
    glyph: int
    width: float
    text: str


class GlyphFont(TTFont):
    """A font whose codes are ours to give out.

    ReportLab's own shaping numbers ligatures in the order that the process meets them, so the
    same deck would not give the same bytes, and they would be copied as private-use letters.
    """

    def __init__(self, data: bytes, coded: Mapping[int, Coded], number: int) -> None:
        super().__init__(f"font {number}", io.BytesIO(data), asciiReadable=False)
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


class Document:
    """ReportLab's document, each object of which is written as soon as it is known.

    Its canvas would hold every picture three times over by the end, and its general way of spelling
    out pages and forms is a quarter of a class's build. A form or a picture is given back as the
    operator that draws it.
    """

    def __init__(self, title: str, keywords: str, language: str, flip: str | None) -> None:
        rl_config.useA85 = 0
        document: Any = pdfdoc.PDFDocument(compression=1, invariant=1, lang=language)
        about = document.info
        about.title, about.keywords, about.creator = title, keywords, MAKER
        about.author = about.subject = ""
        duplex = f"DuplexFlip{flip.title()}Edge" if flip else "Simplex"
        document.Catalog.ViewerPreferences = f"<< /PrintScaling /None /Duplex /{duplex} >>"
        document.Catalog.Outlines, self._tree = None, pdfdoc.PDFDictionary({"Type": "/Pages"})
        document.Catalog.Pages = document.Reference(self._tree)
        self._document, self._pages = document, list[int]()
        self._fonts = self._link(pdfdoc.PDFObjectReference(pdfdoc.BasicFonts))
        self._parent = self._link(document.Catalog.Pages)
        self._starts: dict[int, int] = {}
        self._known: dict[object, int] = {}
        self.file = io.BytesIO()
        self.file.write("%PDF-1.7\n%âãÏÓ\n".encode("latin-1"))

    def _link(self, reference: Any) -> str:
        return str(reference.format(self._document), "ascii")

    def _write(self, body: bytes, number: int = 0) -> int:
        if not number:
            number = self._document.objectcounter = self._document.objectcounter + 1
        self._starts[number] = self.file.tell()
        self.file.write(b"%d 0 obj\n%b\nendobj\n" % (number, body))
        return number

    def _stream(self, entries: str, data: bytes, packed: bool = False) -> int:
        if not packed and len(data) > _WORTH_PACKING:
            entries, data = f"{entries} /Filter /FlateDecode", zlib.compress(data)
        head = f"<< {entries} /Length {len(data)} >>".encode()
        return self._write(b"%b\nstream\n%b\nendstream" % (head, data))

    def _resources(self, ink: str) -> str:
        used = "".join([f"/x{one} {one} 0 R " for one in dict.fromkeys(_USED.findall(ink))])
        states = ""
        if " gs" in ink:
            shares = {one: int(one) / 100 for one in _FADING.findall(ink)}
            each = "".join(f"/o{one} << /ca {to} /CA {to} >> " for one, to in shares.items())
            states = f" /ExtGState << {each}>>"
        return f"/Resources << /Font {self._fonts} /XObject << {used}>>{states} >>"

    def code_of(self, font: GlyphFont, letter: str) -> tuple[str, str]:
        """The name of the subset that has the letter, and its string there."""
        ((subset, code),) = font.splitString(letter, self._document)
        return font.getSubsetInternalName(subset, self._document), code.hex()

    def form(self, extent: Sequence[float], ink: str, opacity: float | None = None) -> str:
        """With an `opacity`, it is see-through as one."""
        entries = f"{_FORM} /BBox [{exactly(*extent)}] {self._resources(ink)}"
        if opacity is None:
            return f"/x{self._stream(entries, ink.encode())} Do"
        number = self._stream(f"{entries} {_GROUP}", ink.encode())
        return f"q /o{round(100 * opacity)} gs /x{number} Do Q"

    def artwork(self, artwork: Artwork) -> str:
        return f"/x{self._artwork(artwork)} Do"

    def _artwork(self, artwork: Artwork) -> int:
        if artwork not in self._known:
            links = [f"{self._artwork(part)} 0 R" for part in artwork.parts]
            resources = re.sub(r"@(\d+)@", lambda found: links[int(found[1])], artwork.resources)
            entries = f"{_FORM} /BBox [-9000 -9000 9000 9000] {_GROUP} /Resources <<{resources}>>"
            self._known[artwork] = self._stream(entries, artwork.ink.encode())
        return self._known[artwork]

    def _image(self, size: Sequence[int], space: str, coding: str, data: bytes) -> int:
        entries = f"/Type /XObject /Subtype /Image /Width {size[0]} /Height {size[1]}"
        entries += f" /BitsPerComponent 8 /ColorSpace /{space} /Filter {coding}"
        if (key := (entries, hashlib.sha256(data).digest())) not in self._known:
            self._known[key] = self._stream(entries, data, packed=True)
        return self._known[key]

    def jpeg(self, data: bytes) -> str:
        """In grey or RGB. An `ImageReader` would decode it all just to name it."""
        about: Any = readJPEGInfo(io.BytesIO(data))
        space = "DeviceGray" if about[2] == 1 else "DeviceRGB"
        return f"/x{self._image(about[:2], space, '/DCTDecode', data)} Do"

    def bitmap(self, image: object) -> str:
        """A Pillow image, without loss."""

        def add(one: Any) -> int:
            mask = getattr(one, "_smask", None)
            coding = "/FlateDecode" + (f" /SMask {add(mask)} 0 R" if mask else "")
            return self._image((one.width, one.height), one.colorSpace, coding, one.streamContent)

        return f"/x{add(pdfdoc.PDFImageXObject('', ImageReader(image), 'auto'))} Do"

    def page(self, boxes: str, ink: str) -> None:
        links = f"/Parent {self._parent} /Contents {self._stream('', ink.encode())} 0 R"
        page = f"<< /Type /Page {links} {boxes} {self._resources(ink)} >>"
        self._pages.append(self._write(page.encode()))

    def finish(self) -> bytes:
        """Write up to the inside of the file's last comment. Gives the bytes that follow it."""
        document = self._document
        for font in document.delayedFonts:
            font.addObjects(document)
        self._tree["Kids"] = f"[{' '.join([f'{page} 0 R' for page in self._pages])}]".encode()
        self._tree["Count"] = len(self._pages)
        root, about = map(self._link, map(document.Reference, (document.Catalog, document.info)))
        for number, name in list(document.numberToId.items()):
            self._write(document.idToObject[name].format(document), number)
        start, size = self.file.tell(), len(self._starts) + 1
        rows = "".join([f"{self._starts[number]:010} 00000 n \n" for number in range(1, size)])
        document.info.digest(document.signature)
        name = f"<{document.signature.hexdigest()}>"
        self.file.write(f"xref\n0 {size}\n0000000000 65535 f \n{rows}trailer\n".encode())
        self.file.write(
            f"<< /Size {size} /Root {root} /Info {about} /ID [{name}{name}]\n% ".encode()
        )
        return b"\n>>\nstartxref\n%d\n%%%%EOF\n" % start
