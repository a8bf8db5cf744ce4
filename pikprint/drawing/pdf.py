"""Plays recorded pages back into a PDF."""

import threading
from collections.abc import Callable, Iterable

from pikprint.cards import Asset
from pikprint.colours import Yellowing
from pikprint.drawing.fonts.embedding import Embedded
from pikprint.drawing.fonts.font import Font, Glyph
from pikprint.drawing.fonts.paragraphs import GlyphRun, Shaped
from pikprint.drawing.fonts.typeface import Typeface
from pikprint.drawing.paths import Artwork, exactly, numbers
from pikprint.drawing.pen import PT, Form, Lettering, Mark, Pen, Resources
from pikprint.drawing.private import Document
from pikprint.drawing.rendering import DPI, Picture, Rendering
from pikprint.files.seals import Holding, seal
from pikprint.layout.geometry import Point, Rect, Size
from pikprint.problems import Problem
from pikprint.text.markup import FIGURE, plain

LOCK = threading.RLock()
"""Held while drawing: fonts and prepared pictures are shared by the whole process."""


def _copied_as(text: str, operators: str) -> str:
    return f"/Span <</ActualText <feff{text.encode('utf-16-be').hex()}>>> BDC {operators} EMC"


def _as_seen(run: GlyphRun) -> str:
    texts = (glyph.text for glyph in run.glyphs)
    return "".join(text[::-1] if run.rtl else text for text in texts)


class _Player:
    def __init__(self, document: Document, lines: Iterable[Shaped]) -> None:
        used: dict[Font, list[Glyph]] = {}
        for run in (run for shaped in lines for run in shaped.runs):
            used.setdefault(run.font, []).extend(run.glyphs)
        self._document = document
        self._fonts = {font: Embedded(document, font, used[font], n) for n, font in enumerate(used)}
        self.operators: dict[Mark, str] = {}

    def _lettering(self, shaped: Shaped, size: float) -> str:
        parts = []
        for run in shaped.runs:
            text = self._fonts[run.font].operators(run.glyphs, run.left * size, size)
            # PDFium and Poppler read the innermost span, from left to right, and then reorder it.
            parts.append(_copied_as(_as_seen(run), text) if shaped.reordered else text)
        glyphs = (glyph for run in shaped.runs for glyph in run.glyphs)
        if shaped.reordered or not all(glyph.text and glyph.advance for glyph in glyphs):
            return _copied_as(shaped.text.replace(FIGURE, ""), " ".join(parts))
        return " ".join(parts)

    def _first(self, mark: Form | Lettering | Artwork | Picture) -> str:
        if isinstance(mark, Form):
            self.operators[mark] = self._document.form(
                mark.extent, self.ink(mark.pen), mark.opacity
            )
        elif isinstance(mark, Lettering):
            self.operators[mark] = self._lettering(*mark)
        elif isinstance(mark, Artwork):
            self.operators[mark] = self._document.artwork(mark)
        return self.operators[mark]

    def ink(self, pen: Pen) -> str:
        known = self.operators.get
        return "\n".join(
            [one if isinstance(one, str) else known(one) or self._first(one) for one in pen.marks]
        )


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

    def _embed_pictures(self, document: Document, player: _Player) -> None:
        """Only now is the largest size known at which each picture is printed."""
        drawn = [one for pen in self.pages for one in pen.pictures.items()]
        widths: dict[Asset, float] = {}
        for picture, width in drawn:
            widths[picture.asset] = max(widths.get(picture.asset, 0), width)
        for picture in dict(drawn):
            width, framing = widths[picture.asset], picture.framing
            rendering = Rendering(width, self.dpi, self._colour, self._resources.yellowing)
            if self.dry:
                picture.check()
            ink = "" if self.dry else picture.embed(document, rendering)
            player.operators[picture] = document.form(picture.part(framing.filled), ink)
            self.warnings.extend(picture.warnings(rendering))
            self.step()

    def _millimetres(self) -> str:
        """The operator that makes a page's unit one millimetre on the paper."""
        across, down = (1 / PT / scale for scale in self.printer_scale)
        left, bottom = self.paper.width * (1 / PT - across), self.paper.height * (1 / PT - down)
        return f"{across:.7f} 0 0 {down:.7f} {numbers(left / 2, bottom / 2)} cm"

    def _boxes(self) -> str:
        whole = Rect(0, 0, *self.paper)
        boxes = {"Media": whole} | ({"Bleed": whole, "Trim": self.trim} if self.trim else {})
        points = {name: [side / PT for side in box] for name, box in boxes.items()}
        return " ".join(f"/{name}Box [{exactly(*box)}]" for name, box in points.items())

    def finish(self) -> bytes:
        document = Document(self._title, self.note, self._resources.typeface.language, self.flip)
        player = _Player(document, self._resources.lines)
        self._embed_pictures(document, player)
        boxes, upright = self._boxes(), self._millimetres()
        turned = f"{upright} -1 0 0 -1 {numbers(*self.paper)} cm"
        for pen in self.pages:
            start = turned if pen in self.upside_down else upright
            document.page(boxes, f"{start}\n{player.ink(pen)}")
        tail, file = document.finish(), document.file
        file.write(self.holding.written() if self.holding else b"")
        with file.getbuffer() as before:
            mark = seal(before, len(tail))
        file.write(mark + tail)
        return file.getvalue()
