"""A PNG of each card, rendered from the real PDF."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain

from pikprint.documents.parts import cards
from pikprint.drawing.raster import Raster, as_png, render
from pikprint.drawing.rendering import DPI
from pikprint.exports import Exported, ExportOptions
from pikprint.jobs.job import Job
from pikprint.layout.geometry import MM_PER_INCH
from pikprint.layout.layouts import SHOP
from pikprint.layout.press import Press
from pikprint.messages import tr
from pikprint.problems import option, refuse

MOST_PIXELS = 3 * 10**9
_FEWEST_COUNTED = 25
"""So that no one picture is too large for memory."""
_SPARE_BLEED = 0.5
"""Drawn and then cropped, as a picture's size may be rounded up."""


class Sides:
    """The job's cards as pictures of `size` pixels, `bleed` included."""

    def __init__(self, job: Job, size: tuple[int, int], bleed: float = 0, dpi: float = 0) -> None:
        self.size, self.count, artist = size, len(job.cards), job.artist
        backs, usual = list(map(artist.game.back_of, job.cards)), artist.game.common_back
        self.shared = backs.index(usual) if usual in backs else None
        """A card that has the back that cards share."""
        self.own_backs = [
            index for index, back in enumerate(backs) if self.shared is None or back != usual
        ]
        drawn = bleed + _SPARE_BLEED if bleed else 0
        # The card keeps its true scale, and its bleed takes up any rounding.
        self._margins = [
            round(((side + 2 * drawn) / MM_PER_INCH * dpi - pixels) / 2) if bleed else 0
            for side, pixels in zip(artist.size, size, strict=True)
        ]
        printed = cards.make(
            job._replace(
                press=Press(layout=SHOP, bleed=drawn),
                extras=False,
                sets=job.sets[:1],
                dpi=max(DPI, round(dpi)),
            )
        )
        self._pdf, self.warnings = printed.data, printed.warnings

    def _pages(self, pages: Iterable[int]) -> Iterator[Raster]:
        (width, height), (left, top) = self.size, self._margins
        for image in render(self._pdf, pages, (width + 2 * left, height + 2 * top)):
            yield image.crop((left, top, left + width, top + height))

    def fronts(self) -> Iterator[Raster]:
        return self._pages(range(0, 2 * self.count, 2))

    def backs(self, indexes: Iterable[int]) -> Iterator[Raster]:
        return self._pages(2 * index + 1 for index in indexes)


def _pixels(side: float, bleed: float, dpi: int) -> int:
    # Print shops state a card with its bleed in hundredths of an inch.
    inches = (side + 2 * bleed) / MM_PER_INCH
    return round(dpi * (round(inches, 2) if bleed else inches))


def make(job: Job, request: ExportOptions) -> Exported:
    bleed, count = job.press.bleed, len(job.cards)
    width, height = (_pixels(side, bleed, request.dpi) for side in job.artist.size)
    if width * height * max(_FEWEST_COUNTED, count) > MOST_PIXELS:
        message = tr(
            "{count} cards of {width} × {height} pixels are past the limit of {most:,} megapixels "
            "in all, or {each} for one",
            count=count,
            width=width,
            height=height,
            most=MOST_PIXELS // 10**6,
            each=MOST_PIXELS // 10**6 // _FEWEST_COUNTED,
        )
        raise refuse(message, tr("choose a lower {--dpi}"), option("dpi"))
    digits = max(2, len(str(count)))
    names = [
        "-".join([f"{index:0{digits}}", *re.findall(r"[0-9A-Za-zÀ-ÖØ-öø-ɏЀ-ӿ]+", card.name)])
        for index, card in enumerate(job.cards, 1)
    ]
    sides = Sides(job, (width, height), bleed, request.dpi)
    shared = [] if sides.shared is None else [sides.shared]
    pictures = chain(sides.backs(shared), sides.fronts(), sides.backs(sides.own_backs))
    names = ["back"] * len(shared) + names + [f"{names[index]}-back" for index in sides.own_backs]
    files = {}
    for name, image in zip(names, pictures, strict=True):
        files[f"{request.stem}/{name}.png"] = as_png(image, request.dpi)
        job.step()
    return Exported(files, sides.warnings)
