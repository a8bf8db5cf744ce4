"""What a document is made from, and what comes of it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pikprint.art.artist import Artist
from pikprint.art.sets import SetMark, set_mark_of
from pikprint.cards import Card
from pikprint.colours import Yellowing
from pikprint.drawing.pdf import Pdf
from pikprint.drawing.rendering import DPI
from pikprint.files.seals import Holding
from pikprint.layout.geometry import Size
from pikprint.layout.press import Press
from pikprint.problems import Problem
from pikprint.text.markup import joined


class BoxContents(NamedTuple):
    """What the box has to hold. `stack` is the measured height of the cards, if known."""

    thickness: float = 0.3
    stack: float | None = None
    sleeved: bool = False
    booklet: bool = False
    foreign: bool = False
    """It is for other cards than the deck's, of which only the measures are known."""


class Printed(NamedTuple):
    data: bytes
    sides: Sequence[tuple[int, ...]]
    """The page, or the two pages, of each sheet."""
    warnings: tuple[Problem, ...] = ()
    backs: Printed | None = None
    """Where those are a file of their own."""


class Job(NamedTuple):
    artist: Artist
    press: Press
    cards: tuple[Card, ...]
    sets: tuple[int | None, ...] = (None,)
    extras: bool = True
    box: BoxContents = BoxContents()
    dpi: int = DPI
    yellowing: Yellowing | None = None
    """For the cards alone."""
    printer: str | None = None
    """The name of the saved one that `press` follows."""
    step: Callable[[], None] = lambda: None
    """Called as each set, picture or worksheet is drawn."""
    card_sets: tuple[int | None, ...] = ()
    """In a reprint for several sets, each card's own, in place of `sets`."""
    shares_sheets: bool = False
    """A set goes on where the one before it ends."""
    look: str = ""
    """For `--like` to read from the PDF."""
    holding: Holding | None = None
    dry: bool = False
    """Its pages are only to be counted."""

    @property
    def set_marks(self) -> list[SetMark]:
        return [set_mark_of(self.artist, number) for number in self.sets]

    def file_stem(self, part: str) -> str:
        return f"{self.artist.deck.file_name}-{part}-{self.artist.lang.code}"

    def new_pdf(self, subject: str | None = None, paper: Size | None = None) -> Pdf:
        artist = self.artist
        title = joined(artist.title, subject)
        pdf = Pdf(paper or self.press.paper, artist.typeface, title, artist.ink.colour)
        pdf.printer_scale, pdf.dpi, pdf.step = self.press.scale, self.dpi, self.step
        pdf.holding, pdf.dry, pdf.note = self.holding, self.dry, self.look
        return pdf


def finished(pdf: Pdf, flip: str | None = None, sides: Sequence[tuple[int, ...]] = ()) -> Printed:
    """With a `flip`, the file asks the printer for both sides."""
    pdf.flip = flip
    step = 2 if flip else 1
    in_order = [tuple(range(first, first + step)) for first in range(0, len(pdf.pages), step)]
    return Printed(pdf.finish(), sides or in_order, tuple(pdf.warnings))
