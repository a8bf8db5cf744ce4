"""Plays recorded pages back onto a ReportLab canvas."""

from __future__ import annotations

import io
import threading
from typing import Any

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from pikprint.drawing.fonts import shipped_font
from pikprint.drawing.paths import numbers
from pikprint.drawing.pen import PT, Form, Lettering, Pen, Resources
from pikprint.drawing.picture import Picture
from pikprint.drawing.private import end_form_with_effects
from pikprint.drawing.typeface import Typeface
from pikprint.layout.geometry import Point, Rect, Size
from pikprint.problems import Problem
from pikprint.saving import MAKER

LOCK = threading.RLock()
"""Held while drawing: ReportLab's fonts and settings are shared by the whole process."""


def new_canvas(size: tuple[float, float], language: str | None = None) -> Any:
    # Without a font of ours to start from, an unembedded Helvetica slips in.
    rl_config.useA85 = 0
    return Canvas(
        io.BytesIO(),
        size,
        invariant=True,
        pdfVersion=(1, 7),
        lang=language,
        initialFontName=shipped_font(False).name,  # type: ignore[arg-type]
    )


class Pdf:
    """One file. `colour` is off where users' pictures are to be printed in grey."""

    def __init__(self, paper: Size, typeface: Typeface, title: str, language: str, colour: bool):
        self.paper = paper
        self.printer_scale: Point = (1, 1)
        """What the printer makes of 1 mm. Pages are stretched about their centres to undo it."""
        self.pages: list[Pen] = []
        self._resources = Resources(typeface)
        self._colour = colour
        self._pictures: dict[Picture, str] = {}
        self._letterings: dict[Lettering, str] = {}
        self._canvas = new_canvas((paper.width / PT, paper.height / PT), language)
        self._canvas.setTitle(title)
        self._canvas.setCreator(MAKER)
        self._canvas.setAuthor("")
        self._canvas.setSubject("")
        self._canvas.setViewerPreference("PrintScaling", "None")

    @property
    def warnings(self) -> list[Problem]:
        return self._resources.warnings

    def page(self) -> Pen:
        self.pages.append(Pen(self._resources))
        return self.pages[-1]

    def print_sides(self, flip: str | None) -> None:
        duplex = f"DuplexFlip{flip.title()}Edge" if flip else "Simplex"
        self._canvas.setViewerPreference("Duplex", duplex)

    def trim_to(self, trim: Rect) -> None:
        self._canvas.setBleedBox([side / PT for side in Rect(0, 0, *self.paper)])
        self._canvas.setTrimBox([side / PT for side in trim])

    def _operators(self, lettering: Lettering) -> str:
        if lettering not in self._letterings:
            text = self._canvas.beginText()
            for font, letters in lettering.runs:
                text.setFont(font.name, lettering.size)
                text.textOut(letters)
            self._letterings[lettering] = text.getCode()
        return self._letterings[lettering]

    def _play(self, pen: Pen) -> None:
        canvas = self._canvas
        for mark in pen.marks:
            if isinstance(mark, str):
                canvas.addLiteral(mark)
            elif isinstance(mark, Lettering):
                canvas.addLiteral(self._operators(mark))
            else:
                canvas.doForm(mark.name if isinstance(mark, Form) else self._pictures[mark])

    def _embed_pictures(self) -> None:
        """Only now is the largest size known at which each picture is printed."""
        widths: dict[Picture, float] = {}
        for pen in self.pages:
            for picture, width in pen.pictures.items():
                widths[picture] = max(widths.get(picture, 0), width)
        for picture, width in widths.items():
            name = self._pictures[picture] = f"p{len(self._pictures)}"
            self._canvas.beginForm(name, *Rect.around(0, 0, 1, picture.aspect))
            self.warnings.extend(picture.embed(self._canvas, width, self._colour))
            end_form_with_effects(self._canvas)

    def _millimetres(self) -> str:
        """The operator that makes a page's unit one millimetre on the paper."""
        across, down = (1 / PT / scale for scale in self.printer_scale)
        left, bottom = self.paper.width * (1 / PT - across), self.paper.height * (1 / PT - down)
        return f"{across:.7f} 0 0 {down:.7f} {numbers(left / 2, bottom / 2)} cm"

    def finish(self) -> bytes:
        canvas, millimetres = self._canvas, self._millimetres()
        self._embed_pictures()
        for form in self._resources.forms.values():
            canvas.beginForm(form.name, *form.extent)
            self._play(form.pen)
            canvas.endForm()
        for pen in self.pages:
            canvas.addLiteral(millimetres)
            self._play(pen)
            canvas.showPage()
        return bytes(canvas.getpdfdata())
