"""Writes recorded pages with ReportLab. Every use of its private API is in this file."""

from __future__ import annotations

import io
import threading
import zlib
from collections.abc import Hashable, Mapping
from typing import Any

from reportlab import rl_config
from reportlab.pdfbase import pdfdoc, pdfmetrics
from reportlab.pdfgen.canvas import Canvas

from pikprint.art.fonts import Typeface, shipped_font
from pikprint.art.paths import numbers
from pikprint.art.pen import PT, Drawing, Pen
from pikprint.art.pictures import Picture
from pikprint.layout.geometry import Point, Rect, Size
from pikprint.problems import Problem
from pikprint.saving import MAKER

LOCK = threading.RLock()
"""Held while drawing: ReportLab's fonts and settings are shared by the whole process."""
_WORTH_PACKING = 250


def new_canvas(size: tuple[float, float], language: str | None = None) -> Any:
    # Without a font of ours to start from, an unembedded Helvetica slips in.
    first = shipped_font(False)
    pdfmetrics.registerFont(first)
    rl_config.useA85 = 0
    return Canvas(
        io.BytesIO(),
        size,
        invariant=True,
        pdfVersion=(1, 7),
        lang=language,
        initialFontName=first.fontName,  # type: ignore[arg-type]
    )


class _Written(pdfdoc.PDFObject):
    """An object in its final bytes. ReportLab's own pages and forms take ten times as long."""

    def __init__(self, data: bytes) -> None:
        self.data = data

    @classmethod
    def stream(cls, keys: str, marks: list[str]) -> _Written:
        data = "\n".join(marks).encode()
        if len(data) > _WORTH_PACKING:
            data, keys = zlib.compress(data), f"{keys}/Filter/FlateDecode"
        return cls(f"<<{keys}/Length {len(data)}>>\nstream\n".encode() + data + b"\nendstream")

    def format(self, document: object) -> bytes:
        return self.data


class Pdf:
    """One file. `colour` is off where users' pictures are to be printed in grey."""

    def __init__(self, paper: Size, typeface: Typeface, title: str, language: str, colour: bool):
        self.paper = paper
        self.printer_scale: Point = (1, 1)
        """What the printer makes of 1 mm. Pages are stretched about their centres to undo it."""
        self.typeface = typeface
        self.pages: list[Pen] = []
        self.warnings: list[Problem] = []
        self._colour = colour
        self._boxes = {"MediaBox": Rect(0, 0, *paper)}
        self._forms: dict[Hashable, tuple[str, Rect, Pen]] = {}
        self._pictures: dict[Picture, str] = {}
        self._shown: dict[tuple[str, bool, str], str] = {}
        self._canvas = new_canvas((paper.width / PT, paper.height / PT), language)
        self._canvas.setTitle(title)
        self._canvas.setCreator(MAKER)
        self._canvas.setAuthor("")
        self._canvas.setSubject("")
        self._canvas.setViewerPreference("PrintScaling", "None")

    def page(self) -> Pen:
        self.pages.append(Pen(self))
        return self.pages[-1]

    def print_sides(self, flip: str | None) -> None:
        duplex = f"DuplexFlip{flip.title()}Edge" if flip else "Simplex"
        self._canvas.setViewerPreference("Duplex", duplex)

    def trim_to(self, trim: Rect) -> None:
        self._boxes |= {"BleedBox": self._boxes["MediaBox"], "TrimBox": trim}

    def show(self, words: str, bold: bool, size: str) -> str:
        """The operators that show `words`. Fonts are used directly, not through the registry."""
        if (key := (words, bold, size)) not in self._shown:
            document = self._canvas._doc
            self._shown[key] = "".join(
                f"{font.getSubsetInternalName(subset, document)} {size} Tf <{codes.hex()}> Tj "
                for font, run in self.typeface.runs(words, bold)
                for subset, codes in font.splitString(run, document)
            )
        return self._shown[key]

    def form(self, key: Hashable, extent: Rect, draw: Drawing) -> tuple[str, Pen]:
        if key not in self._forms:
            pen = Pen(self)
            draw(pen)
            self._forms[key] = f"f{len(self._forms)}", extent, pen
        name, _, pen = self._forms[key]
        return name, pen

    def picture_form(self, picture: Picture) -> str:
        return self._pictures.setdefault(picture, f"p{len(self._pictures)}")

    def _embed(self, widths: Mapping[Picture, float]) -> None:
        canvas = self._canvas
        for picture, width in widths.items():
            canvas.beginForm(
                self._pictures[picture], -0.5, -picture.tall / 2, 0.5, picture.tall / 2
            )
            self.warnings += picture.embed(canvas, width, self._colour)
            # `endForm` leaves transparency and gradients out of the form's resources.
            resources: Any = pdfdoc.PDFResourceDictionary()
            resources.basicFonts()
            resources.ExtGState = canvas._extgstate.getState() or {}
            resources.setShading(canvas._shadingUsed)
            if canvas._formsinuse:
                resources.XObject = canvas._doc.xobjDict(canvas._formsinuse)
            canvas.endForm(Resources=resources)

    def finish(self) -> bytes:
        document = self._canvas._doc
        widths: dict[Picture, float] = {}
        for pen in self.pages:
            for picture, width in pen.pictures.items():
                widths[picture] = max(widths.get(picture, 0), width)
        # Only now is the largest size known at which each picture is printed.
        self._embed(widths)

        def reference(target: object, name: str | None = None) -> str:
            return "{} {} R".format(
                *document.idToObjectNumberAndVersion[document.Reference(target, name).name]
            )

        fonts, tree = reference(document.idToObject["BasicFonts"]), reference(document.Pages)
        known = {
            name: reference(document.idToObject[pdfdoc.xObjectName(name)])
            for picture, name in self._pictures.items()
            if picture in widths
        }

        def resources(pen: Pen) -> str:
            forms = "".join([f"/{name} {known[name]}" for name in pen.forms])
            return f"/Resources<</Font {fonts}/XObject<<{forms}>>>>"

        # A form is finished after those that it uses, so theirs are known by its turn.
        for name, extent, pen in self._forms.values():
            keys = f"/Type/XObject/Subtype/Form/BBox[{numbers(*extent)}]{resources(pen)}"
            known[name] = reference(_Written.stream(keys, pen.marks))
        across, down = (1 / PT / scale for scale in self.printer_scale)
        left, bottom = self.paper.width * (1 / PT - across), self.paper.height * (1 / PT - down)
        units = f"{across:.7f} 0 0 {down:.7f} {numbers(left / 2, bottom / 2)} cm"
        boxes = "".join(
            f"/{key}[{numbers(*(side / PT for side in box))}]" for key, box in self._boxes.items()
        )
        for pen in self.pages:
            contents = reference(_Written.stream("", [units, *pen.marks]))
            page = f"<</Type/Page/Parent {tree}{boxes}/Contents {contents}{resources(pen)}>>"
            document.addPage(_Written(page.encode()))
        return bytes(document.GetPDFData(self._canvas))
