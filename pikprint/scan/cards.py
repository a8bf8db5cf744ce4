"""Outlines to clean card pictures, step by step, and the lost cards that those can give."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

import numpy as np

from pikprint.cards import Card
from pikprint.drawing.pictures.photo_pages import array_as_jpeg
from pikprint.drawing.rendering import DPI
from pikprint.layout.geometry import MM_PER_INCH, Size
from pikprint.scan.arrays import Picture, Pixels, reduced, turned
from pikprint.scan.cleaning.balancing import (
    SAME_HUE,
    Levels,
    Tone,
    balance,
    hue_gap,
    levels_of,
    toned,
)
from pikprint.scan.cleaning.fraying import without_fraying
from pikprint.scan.cleaning.grounds import ground_colour
from pikprint.scan.cleaning.lighting import evened, round_the_rim
from pikprint.scan.cleaning.mending import Family, families
from pikprint.scan.cleaning.siblings import upside_down
from pikprint.scan.corners import as_array, oriented, turn_corners
from pikprint.scan.finding.doubts import Doubt
from pikprint.scan.outlines import Outline, Shot
from pikprint.scan.parallel import each
from pikprint.scan.rebuilding.cards import Rebuilt, rebuild
from pikprint.scan.straightening import flattened, straighten

_SHOWN = 360
_PHOTO_SHOWN = 720
_SPOILT = {Doubt.GLARE, Doubt.CUT_OFF, Doubt.OVERLAPPED, Doubt.BLUR}


class Cut(NamedTuple):
    """One card, out of its photo."""

    outline: Outline
    before: Picture
    """Small, as it was photographed."""
    balanced: Picture
    """Small and in white light, whether or not the card is cleaned."""
    picture: Picture
    has_paper: bool = False
    """Bare paper has shown how brightly it was lit."""

    def reversed(self) -> "Cut":
        outline = self.outline._replace(corners=turn_corners(self.outline.corners, 2))
        before, balanced, picture = (turned(one, 2) for one in self[1:4])
        return Cut(outline, before, balanced, picture, self.has_paper)


class Cleaned(NamedTuple):
    cards: list[Cut]
    aged: Tone
    cream: bool
    shots: dict[Shot, bytes]
    """A small JPEG of each photo."""


def card_pixels(size: Size) -> Pixels:
    return round(size.width / MM_PER_INCH * DPI), round(size.height / MM_PER_INCH * DPI)


def small(picture: Picture, longest: int = _SHOWN) -> bytes:
    return array_as_jpeg(reduced(picture, longest), longest)


def is_spoilt(outline: Outline) -> bool:
    """Whether its photo has lost some of the card."""
    return not _SPOILT.isdisjoint(outline.doubts)


def _cut_out(photo: Picture, pixels: Pixels, clean: bool, outline: Outline) -> tuple[Cut, Levels]:
    outline = outline._replace(corners=oriented(outline.corners, outline.shot.pixels, pixels))
    card = straighten(photo, outline.corners, pixels)
    before = reduced(card, _SHOWN)
    # From 1.5 to 3 mm outside the card, which is past its own shadow.
    table = round_the_rim(
        flattened(photo, as_array(outline.corners), (pixels[0] // 6, pixels[1] // 6), 6), 0, 3
    )
    if Doubt.GLARE in outline.doubts:
        levels = levels_of(before, before, table)._replace(may_be_paper=False, pale=np.zeros(3))
        return Cut(outline, before, before, card), levels
    even = evened(card if clean else before, table)
    cut = Cut(outline, before, reduced(even, _SHOWN), even if clean else card)
    return cut, levels_of(even, before, table)


def cleaned(
    outlines: Sequence[Outline],
    size: Size,
    clean: bool,
    whiten: bool,
    progress: Callable[[float], None],
) -> Cleaned:
    """No card's drawing is touched. `progress` is told what share is done."""
    cards: list[Cut] = []
    photos: list[list[Levels]] = []
    shown = {}
    # One photo is held at a time.
    for shot, group in groupby(outlines, lambda one: one.shot):
        photo = shot.picture()
        shown[shot] = small(photo, _PHOTO_SHOWN)
        photos.append([])
        for card, levels in each(partial(_cut_out, photo, card_pixels(size), clean), group):
            cards.append(card)
            photos[-1].append(levels)
            progress(len(cards) / len(outlines))
    tones, has_paper, aged, cream = balance(photos, whiten)
    for index, (card, tone) in enumerate(zip(cards, tones, strict=True)):
        if clean and Doubt.GLARE not in card.outline.doubts:
            card = card._replace(picture=without_fraying(toned(card.picture, tone)))
        cards[index] = card._replace(
            balanced=toned(card.balanced, tone), has_paper=has_paper[index]
        )
    return Cleaned(cards, aged if clean else Tone(), cream and clean, shown)


def _corrected(clean: bool, siblings: Sequence[Cut]) -> list[Cut]:
    wrong = upside_down(
        [one.balanced for one in siblings], [one.outline.turned for one in siblings]
    )
    cards = [card.reversed() if turn else card for card, turn in zip(siblings, wrong, strict=True)]
    sound = [index for index, card in enumerate(cards) if not is_spoilt(card.outline)]
    for members in families(len(sound)) if clean and len(sound) > 2 else ():
        family = Family([cards[sound[n]].picture for n in members])
        for own, index in enumerate(sound[n] for n in members):
            cards[index] = cards[index]._replace(picture=family.mended(own))
    return cards


def _light_by_suit(cards: list[Cut], suits: Sequence[str | None]) -> None:
    """A card that shows no paper is as bright as the others of its suit. Its hue stays."""
    grounds = np.array([ground_colour(card.picture) for card in cards]) + 1.0
    sound = [n for n, card in enumerate(cards) if suits[n] and not is_spoilt(card.outline)]
    for index in (n for n in sound if not cards[n].has_paper):
        own = grounds[index]
        alike = [
            n for n in sound if suits[n] == suits[index] and hue_gap(own, grounds[n]) < SAME_HUE[1]
        ]
        sure = [n for n in alike if cards[n].has_paper]
        gain = np.percentile(grounds[sure or alike].sum(1), 50 if sure else 75) / own.sum()
        cards[index] = cards[index]._replace(picture=toned(cards[index].picture, Tone((gain,) * 3)))


def correct(
    cards: list[Cut], names: Sequence[Card], clean: bool, progress: Callable[[float], None]
) -> None:
    """Cards that their owner has named as siblings turn and mend each other, in place."""
    if clean:
        _light_by_suit(cards, [card.suit for card in names])
    ranks = dict.fromkeys(card.rank for card in names)
    groups = [[n for n, card in enumerate(names) if card.rank == rank] for rank in ranks]
    results = each(lambda group: _corrected(clean, [cards[n] for n in group]), groups)
    for done, (group, corrected) in enumerate(zip(groups, results, strict=True), 1):
        for index, card in zip(group, corrected, strict=True):
            cards[index] = card
        progress(done / len(groups))


def rebuilt(lost: Card, cards: Sequence[Card], pictures: Mapping[int, Picture]) -> Rebuilt | None:
    """`pictures` has the cards that there are. They and the sibling go by places in `cards`."""
    siblings = [index for index in pictures if cards[index].rank == lost.rank]
    copies = [index for index in siblings if cards[index].suit == lost.suit]
    ground = [] if copies else [index for index in pictures if cards[index].suit == lost.suit]
    if not (copies or (siblings and ground)):
        return None
    siblings = copies or siblings
    by_name = {(cards[n].rank, cards[n].suit): pictures[n] for n in pictures}
    pairs = [
        [
            (by_name[name], pictures[n])
            for n in ground
            if (name := (cards[n].rank, cards[sibling].suit)) in by_name
        ]
        for sibling in siblings
    ]
    made = rebuild([pictures[n] for n in siblings], [pictures[n] for n in ground], pairs)
    return made._replace(sibling=siblings[made.sibling])
