"""Plays recorded pages back onto a ReportLab canvas."""

import io
import threading
from collections.abc import Callable, Mapping
from typing import Any

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from pikprint.cards import Asset
from pikprint.colours import Yellowing
from pikprint.drawing.fonts.embedding import Embedded, embedded
from pikprint.drawing.fonts.families import ANDIKA, shipped_font
from pikprint.drawing.fonts.font import Font, Glyph
from pikprint.drawing.fonts.paragraphs import GlyphRun
from pikprint.drawing.fonts.typeface import Typeface
from pikprint.drawing.paths import Artwork, numbers
from pikprint.drawing.pen import PT, Form, Lettering, Pen, Resources
from pikprint.drawing.private import Writer
from pikprint.drawing.rendering import DPI, Picture, Rendering
from pikprint.files.seals import MAKER, Holding, seal
from pikprint.layout.geometry import Point, Rect, Size
from pikprint.problems import Problem
from pikprint.text.markup import FIGURE, plain

LOCK = threading.RLock()
"""Held while drawing: ReportLab's fonts and settings are shared by the whole process."""

_WORTH_PACKING, _LONG_MARK = 40, 500
"""A drawing of fewer marks, none of them long, gains less from compression than it costs."""


def _copied_as(text: str, operators: str) -> str:
    return f"/Span <</ActualText <feff{text.encode('utf-16-be').hex()}>>> BDC {operators} EMC"


def _as_seen(run: GlyphRun) -> str:
    texts = (glyph.text for glyph in run.glyphs)
    return "".join(text[::-1] if run.rtl else text for text in texts)


class _Player:
    def __init__(self, canvas: Any, fonts: Mapping[Font, Embedded], writer: Writer) -> None:
        self.canvas, self.fonts, self.writer = canvas, fonts, writer
        self.pictures: dict[Picture, str] = {}
        self._letterings: dict[Lettering, str] = {}

    def _operators(self, lettering: Lettering) -> str:
        shaped, size = lettering
        parts = []
        for run in shaped.runs:
            font, text = self.fonts[run.font], self.canvas.beginText(run.left * size, 0)
            if run.font.slant:
                text.setTextTransform(1, 0, run.font.slant, 1, run.left * size, 0)
            text.setFont(font.truetype.fontName, size * run.font.enlargement)
            text.textOut(font.letters(run.glyphs))
            # PDFium and Poppler read the innermost span, from left to right, and then reorder it.
            parts.append(
                _copied_as(_as_seen(run), text.getCode()) if shaped.reordered else text.getCode()
            )
        glyphs = (glyph for run in shaped.runs for glyph in run.glyphs)
        if shaped.reordered or not all(glyph.text and glyph.advance for glyph in glyphs):
            return _copied_as(shaped.text.replace(FIGURE, ""), " ".join(parts))
        return " ".join(parts)

    def play(self, pen: Pen) -> None:
        canvas = self.canvas
        canvas.setPageCompression(
            len(pen.marks) >= _WORTH_PACKING
            or any(isinstance(mark, str) and len(mark) > _LONG_MARK for mark in pen.marks)
        )
        for mark in pen.marks:
            if isinstance(mark, str):
                canvas.addLiteral(mark)
            elif isinstance(mark, Lettering):
                if mark not in self._letterings:
                    self._letterings[mark] = self._operators(mark)
                canvas.addLiteral(self._letterings[mark])
            elif isinstance(mark, Artwork):
                canvas.doForm(self.writer.add(mark))
            else:
                canvas.doForm(mark.name if isinstance(mark, Form) else self.pictures[mark])


class Pdf:
    """One file. `colour` is off where users' pictures are to be printed in grey."""

    def __init__(self, paper: Size, typeface: Typeface, title: str, colour: bool) -> None:
        self.paper = paper
        self.printer_scale: Point = (1, 1)
        """What the printer makes of 1 mm. Pages are stretched about their centres to undo it."""
        self.flip: str | None = None
        """The edge on which the printer is asked to turn the sheet, if it is to."""
        self.trim: Rect | None = None
        self.dpi = DPI
        self.step: Callable[[], None] = lambda: None
        """Called as each picture is embedded."""
        self.holding: Holding | None = None
        self.note = ""
        """Kept as the file's keywords."""
        self.dry = False
        """Pictures are checked, and left out."""
        self.pages: list[Pen] = []
        self.upside_down: set[Pen] = set()
        self._resources = Resources(typeface)
        self._title, self._colour = plain(title), colour

    @property
    def warnings(self) -> list[Problem]:
        return self._resources.warnings

    def yellow(self, yellowing: Yellowing | None) -> None:
        """All that is drawn from now on takes an old deck's colours."""
        self._resources.yellowing = yellowing

    def page(self) -> Pen:
        self.pages.append(Pen(self._resources))
        return self.pages[-1]

    def _canvas(self, font: Embedded) -> Any:
        rl_config.useA85 = 0
        canvas: Any = Canvas(
            io.BytesIO(),
            (self.paper.width / PT, self.paper.height / PT),
            invariant=True,
            pdfVersion=(1, 7),
            lang=self._resources.typeface.language,
            # Without a font of ours to start from, an unembedded Helvetica slips in.
            initialFontName=font.truetype.fontName,  # type: ignore[arg-type]
        )
        canvas.setTitle(self._title)
        canvas.setCreator(MAKER)
        canvas.setAuthor("")
        canvas.setSubject("")
        canvas.setKeywords(self.note)
        canvas.setViewerPreference("PrintScaling", "None")
        canvas.setViewerPreference(
            "Duplex", f"DuplexFlip{self.flip.title()}Edge" if self.flip else "Simplex"
        )
        if self.trim:
            canvas.setBleedBox([side / PT for side in Rect(0, 0, *self.paper)])
            canvas.setTrimBox([side / PT for side in self.trim])
        return canvas

    def _embed_pictures(self, player: _Player, writer: Writer) -> None:
        """Only now is the largest size known at which each picture is printed."""
        drawn = [one for pen in self.pages for one in pen.pictures.items()]
        widths: dict[Asset, float] = {}
        for picture, width in drawn:
            widths[picture.asset] = max(widths.get(picture.asset, 0), width)
        for picture in dict(drawn):
            width, framing = widths[picture.asset], picture.framing
            rendering = Rendering(width, self.dpi, self._colour, self._resources.yellowing)
            name = player.pictures[picture] = f"p{len(player.pictures)}"
            player.canvas.beginForm(name, *picture.part(framing.filled))
            if self.dry:
                picture.check()
            else:
                picture.embed(player.canvas, rendering)
            player.canvas.endForm()
            writer.write_pictures()
            self.warnings.extend(picture.warnings(rendering))
            self.step()

    def _millimetres(self) -> str:
        """The operator that makes a page's unit one millimetre on the paper."""
        across, down = (1 / PT / scale for scale in self.printer_scale)
        left, bottom = self.paper.width * (1 / PT - across), self.paper.height * (1 / PT - down)
        return f"{across:.7f} 0 0 {down:.7f} {numbers(left / 2, bottom / 2)} cm"

    def finish(self) -> bytes:
        lines = self._resources.lines
        runs = [(run.font, run.glyphs) for shaped in lines for run in shaped.runs]
        runs = runs or [(shipped_font(ANDIKA, False), [Glyph(0, "", 0)])]
        with embedded(runs) as fonts:
            canvas, millimetres = self._canvas(next(iter(fonts.values()))), self._millimetres()
            player = _Player(canvas, fonts, writer := Writer(canvas))
            self._embed_pictures(player, writer)
            for form in self._resources.forms.values():
                canvas.beginForm(form.name, *form.extent)
                player.play(form.pen)
                canvas.endForm()
            for pen in self.pages:
                canvas.addLiteral(millimetres)
                if pen in self.upside_down:
                    canvas.addLiteral(f"-1 0 0 -1 {numbers(*self.paper)} cm")
                player.play(pen)
                canvas.showPage()
            tail, file = writer.finish(), writer.file
        file.write(self.holding.written() if self.holding else b"")
        with file.getbuffer() as before:
            mark = seal(before, len(tail))
        file.write(mark + tail)
        return file.getvalue()
