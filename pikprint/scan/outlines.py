"""The cards that were found in photos, and their size."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from math import dist, hypot
from statistics import median
from typing import NamedTuple

import numpy as np

from pikprint.cards import Asset
from pikprint.drawing.pictures.lenses import focal_length
from pikprint.drawing.pictures.photo_pages import photo_pages
from pikprint.layout.geometry import Size
from pikprint.messages import in_runs, quoted, tr, trn
from pikprint.problems import Place, Problem, refuse
from pikprint.scan.arrays import Picture
from pikprint.scan.arrays import size_of as pixels_of
from pikprint.scan.corners import Corners, as_array, scanned_size
from pikprint.scan.finding.cards import find_cards
from pikprint.scan.finding.doubts import Doubt
from pikprint.scan.plane import NOISE, Plane

MOST_PHOTOS, MOST_SCANNED = 200, 300
_PLAUSIBLE = (25, 200)
"""A side outside these millimetres shows that the file's resolution is not true."""
_MOST_SKEW = 0.02
"""On a flatbed, opposite sides of a card are equal."""

_RETAKE = {
    Doubt.CUT_OFF: tr("take it again from further away, with table all round the cards"),
    Doubt.OVERLAPPED: tr("take it again with a finger's width between the cards"),
    Doubt.UNSURE: tr("check it on the proof, or take it again on a plain table of another colour"),
    Doubt.GLARE: tr("take it again with no flash, and no lamp or window mirrored in the cards"),
    Doubt.BLUR: tr("take it again in more light, holding the phone still"),
    Doubt.FEW_PIXELS: tr(
        "take it again from closer, with fewer cards, and send the photo at its full size"
    ),
}


class Shot(NamedTuple):
    """One photo, or one page of a scan."""

    file: Asset
    page: int
    pixels: tuple[int, int]
    dpi: float | None = None
    several: bool = False
    """Its file has other pages."""

    @property
    def name(self) -> str:
        return f"{self.file.name} ({self.page + 1})" if self.several else self.file.name

    def focal_length(self) -> float | None:
        return None if self.dpi else focal_length(self.file)

    def picture(self) -> Picture:
        for page in photo_pages(self.file, self.page):
            return page.pixels
        raise refuse(tr("{name} is not a picture", name=quoted(self.name)))


class Outline(NamedTuple):
    shot: Shot
    corners: Corners
    doubts: tuple[Doubt, ...] = ()
    back: bool = False
    turned: bool = False
    """Its owner has said which way is up."""


def find_in(
    file: Asset, size: Size | None = None, back: bool = False
) -> Iterator[tuple[Shot, list[Outline]]]:
    pages = []
    aspect = size.width / size.height if size else None
    for number, (photo, dpi) in enumerate(photo_pages(file)):
        shot = Shot(file, number, pixels_of(photo), dpi)
        pages.append((shot, find_cards(photo, aspect, shot.focal_length())))
    for shot, found in pages:
        shot = shot._replace(several=len(pages) > 1)
        yield shot, [Outline(shot, one.corners, one.doubts, back) for one in found]


def nothing_found(name: str) -> Problem:
    hint = tr(
        "lay the cards on a plain table of another colour, with gaps between them, and take it "
        "again from above"
    )
    return Problem(Place(name), tr("no card was found"), hint)


def _doubt_message(doubt: Doubt, found: Sequence[int]) -> str:
    count, numbers = len(found), in_runs(found)
    return {
        Doubt.CUT_OFF: trn(
            "card {numbers} is cut off by the photo's edge",
            "cards {numbers} are cut off by the photo's edge",
            count,
            numbers=numbers,
        ),
        Doubt.OVERLAPPED: trn(
            "card {numbers} lies under another", "cards {numbers} overlap", count, numbers=numbers
        ),
        Doubt.UNSURE: trn(
            "the outline of card {numbers} is unsure",
            "the outlines of cards {numbers} are unsure",
            count,
            numbers=numbers,
        ),
        Doubt.GLARE: trn(
            "card {numbers} has glare", "cards {numbers} have glare", count, numbers=numbers
        ),
        Doubt.BLUR: trn(
            "card {numbers} is blurred", "cards {numbers} are blurred", count, numbers=numbers
        ),
        Doubt.FEW_PIXELS: trn(
            "card {numbers} has too few pixels to print sharply",
            "cards {numbers} have too few pixels to print sharply",
            count,
            numbers=numbers,
        ),
    }[doubt]


def doubts_about(outlines: Sequence[Outline]) -> Iterator[Problem]:
    """Cards go by their numbers on the proof."""
    numbers: dict[tuple[str, Doubt], list[int]] = defaultdict(list)
    for number, outline in enumerate(outlines, 1):
        for doubt in outline.doubts:
            numbers[outline.shot.name, doubt].append(number)
    for (name, doubt), found in numbers.items():
        yield Problem(Place(name), _doubt_message(doubt, found), _RETAKE[doubt])


def _measured(outline: Outline) -> Size | None:
    a, b, c, d = outline.corners
    skew = max(abs(dist(a, b) / dist(c, d) - 1), abs(dist(b, c) / dist(d, a) - 1))
    if not outline.shot.dpi or outline.doubts or skew > _MOST_SKEW:
        return None
    size = scanned_size(outline.corners, outline.shot.dpi)
    return size if _PLAUSIBLE[0] <= min(size) <= max(size) <= _PLAUSIBLE[1] else None


def measured_size(outlines: Sequence[Outline]) -> Size | None:
    """What a scanner's resolution gives, with the shorter side first. A photo gives no size."""
    measured = [sorted(size) for size in map(_measured, outlines) if size]
    if not measured or 2 * len(measured) < sum(bool(one.shot.dpi) for one in outlines):
        return None
    return Size(*(round(median(side), 1) for side in zip(*measured, strict=True)))


def shape_of(outlines: Sequence[Outline], expected: Size | None = None) -> float:
    """The cards' shorter side over their longer, where a photo from straight above counts most.

    A slanted photo leaves some doubt, and an `expected` size gets the benefit of it.
    """
    planes = [
        Plane([as_array(one.corners) for one in group], shot.pixels, shot.focal_length())
        for shot, group in groupby(outlines, lambda one: one.shot)
    ]
    weights = [hypot(plane.spread, NOISE) ** -2 for plane in planes]
    shape = np.average([plane.size[0] / plane.size[1] for plane in planes], weights=weights)
    slack = shape * min(plane.spread for plane in planes)
    wanted = min(expected) / max(expected) if expected else shape
    return float(np.clip(wanted, shape - slack, shape + slack))
