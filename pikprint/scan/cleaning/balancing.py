"""Makes paper white, and can put its yellowing back.

White-patch balancing: each channel is scaled by itself, as in von Kries's model of adaptation. With
nothing in a photo that is taken for white, its colours stay as they are.
"""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from pikprint.scan.arrays import (
    Array,
    Picture,
    as_picture,
    contrast,
    difference,
    narrowed,
    reduced,
    strongest,
    weakest,
)
from pikprint.scan.cleaning.grounds import commonest, ground_colour
from pikprint.scan.cleaning.lighting import may_be_white, round_the_rim

# Levels within which a part of a card is of one colour.
PLAIN = 14
# The share of a card that must be plain and palest to be its bare paper.
LEAST_PAPER = 0.006
# A card is flat if this many inks cover this share of it.
FLAT_INKS = 3
FLAT_SHARE = 0.45
# A little over white, so that the paper's grain takes no ink.
WHITE = 257
# Logarithms of ratios between channels, within which two colours are one: in even light, or any.
SAME_HUE = (0.06, 0.22)
# Blue as a share of red in cream. Paler paper is white indoors, and deeper is old and lamplit.
CREAM = (0.70, 0.88)
CREAM_LEVEL = 245
# Printed black, and the most that a faded one is darkened towards it.
BLACK = 24
MOST_FADING = 30
# How each channel of paper falls as it yellows, for each step that blue falls below red.
YELLOWING = np.array([0.24, 0.52, 1.24])
MOST_YELLOWING = 0.35
# Cameras leave some of a lamp's warmth in a photo, so only this share is put down to age.
AGE_SHARE = 0.8


class Tone(NamedTuple):
    """Each channel is `level * gain + offset`, in levels of 255."""

    gain: tuple[float, ...] = (1.0, 1.0, 1.0)
    offset: tuple[float, ...] = (0.0, 0.0, 0.0)


def toned(card: Picture, tone: Tone) -> Picture:
    levels = np.arange(256)[:, None] * np.array(tone.gain) + np.array(tone.offset)
    return cv2.LUT(card, as_picture(levels)[None])


class Levels(NamedTuple):
    """What balancing needs to know of an evenly lit card."""

    pale: Array
    """Its palest plain colour."""
    may_be_paper: bool
    at_rim: bool
    painted: bool
    is_ground: bool
    shade: float
    """The share of the light that its darkest part had."""
    highest: Array
    darkest: Array
    table: Array
    """Beside its best-lit part."""


def hue_gap(first: Array, second: Array) -> float:
    return float(np.ptp(np.log((first + 12) / (second + 12))))


def _warmth(colour: Array) -> float:
    return float(np.log((colour[0] + 1) / (colour[2] + 1)))


def levels_of(even: Picture, card: Picture, table: Array) -> Levels:
    """`even` is `evened(card, table)`."""
    small = reduced(even, 260)
    # A camera's sharpening leaves a bright line beside each edge, and round the card.
    inner = small[3:-3, 3:-3]
    plain = inner[narrowed(contrast(inner) < PLAIN, 1)][::4]
    pixels = small[::2, ::2].reshape(-1, 3)
    highest, darkness = np.percentile(pixels, 98, axis=0), strongest(pixels)
    darkest = np.median(pixels[darkness <= np.percentile(darkness, 1)], axis=0)
    shade = np.percentile(
        (strongest(reduced(card, 40)) + 1.0) / (strongest(reduced(even, 40)) + 1.0), 3
    )
    beside = np.median(table, axis=0)
    beside *= np.percentile(table.sum(1), 80) / (beside.sum() + 1)
    enough = round(LEAST_PAPER * len(pixels))
    if len(plain) <= enough:
        return Levels(darkest, False, False, True, False, float(shade), highest, darkest, beside)
    paleness = weakest(plain) + 0.5 * strongest(plain)
    pale = np.median(plain[paleness >= np.sort(paleness)[-enough] - 15], axis=0)
    at_rim = bool(np.mean(difference(round_the_rim(small, 3, 5), pale) < 0.15 * pale.max()) > 0.5)
    rest = plain
    for _ in range(FLAT_INKS):
        rest = rest[~commonest(rest, PLAIN)[1]] if len(rest) else rest
    painted = len(plain) - len(rest) < FLAT_SHARE * len(pixels)
    paper = may_be_white(pale) and (pale > 0.8 * highest).all()
    is_ground = bool(difference(ground_colour(even), pale) < PLAIN)
    return Levels(
        pale, bool(paper), at_rim, painted, is_ground, float(shade), highest, darkest, beside
    )


def _papers(cards: Sequence[Levels], whiten: bool) -> dict[int, Array]:
    """The colour of bare paper on each card of one photo that shows some, the whitest first."""
    # A painting's palest part may be any colour, unless it is the margin.
    pales = {
        n: card.pale
        for n, card in enumerate(cards)
        if card.may_be_paper and (card.at_rim or whiten or not card.painted)
    }
    if not pales:
        return {}
    order = sorted(pales, key=lambda n: -pales[n].min())
    white, best = pales[order[0]], cards[order[0]]
    # The palest of several pastel grounds is not white: the others outshine it in some channel.
    if (
        best.is_ground
        and (white < 0.92 * np.percentile([one.pale for one in cards], 75, axis=0)).any()
    ):
        return {}
    papers: dict[int, Array] = {}
    dimmest = white.max() * best.shade
    for index in order:
        card, pale = cards[index], pales[index]
        share, own = pale.max() / white.max(), min(dimmest, pale.max() * card.shade)
        # Shade has a hue of its own. A pale part that is not the ground is likelier paper.
        allowed = np.clip(SAME_HUE[0] + 0.6 * np.log(white.max() / own), *SAME_HUE)
        # A grey card is darker than any paper so far, though the table beside it is not.
        lit = pale.max() > 0.9 * dimmest or card.table.sum() < share**0.5 * best.table.sum()
        if lit and hue_gap(pale, white) < (allowed if card.is_ground else 2 * SAME_HUE[1]):
            papers[index], dimmest = pale, own
    return papers


def _is_cream(card: Levels, paper: Array) -> bool:
    red, green, blue = paper
    # A table of the same warmth shows that it is the light's.
    if (
        green - blue < 0.4 * (red - blue)
        or abs(_warmth(card.table) - _warmth(paper)) < _warmth(paper) / 2
    ):
        return False
    # A pale panel is likelier to be printed than a margin is.
    return bool(CREAM[0] < blue / red < (CREAM[1] if card.at_rim else 0.97))


def _room(card: Levels) -> Array | None:
    """A white sheet or a scanner's lid under the card shows the light's own cast."""
    return (
        card.table
        if may_be_white(card.table) and (card.table > 0.97 * card.highest).all()
        else None
    )


def _paper_tone(papers: Sequence[tuple[Levels, Array]]) -> Array:
    """The paper's colour in white light. Without a white sheet, it is partly a guess."""
    against_white = [paper / room for card, paper in papers if (room := _room(card)) is not None]
    seen = np.median(against_white or [paper / paper.max() for _, paper in papers], axis=0)
    steps = float(np.clip(1 - seen[2] / seen[0], 0, MOST_YELLOWING))
    steps *= 1 if against_white else AGE_SHARE
    steps /= 1 + YELLOWING[0] * steps
    tone: Array = 1 - YELLOWING * steps
    return np.minimum(1, seen / seen[0] * tone[0]) if against_white else tone


def _white(card: Levels, known: Sequence[tuple[Levels, Array]]) -> Array:
    """For a card that shows no paper: that of the card whose table is lit most like its own."""
    white = np.full(3, WHITE)
    if known:
        _, white = min(known, key=lambda one: abs(one[0].table.sum() - card.table.sum()))
    brighter: Array = white * max(1, (card.highest / white).max())
    return brighter


class Balance(NamedTuple):
    tones: list[Tone]
    """For each card."""
    has_paper: list[bool]
    aged: Tone
    """What leads back from white paper to the old cards' own."""
    cream: bool
    """The paper was left cream."""


def _kept_cream(card: Levels, paper: Array) -> Array:
    """A white that leaves cream as it is, but for the light."""
    room = _room(card)
    return np.full(3, WHITE * min(1, paper.max() / CREAM_LEVEL)) if room is None else room


def _fading(cards: Sequence[Levels], whites: Sequence[Array]) -> Array:
    """By how many levels black has paled, if the darkest ink is black."""
    black = np.percentile(WHITE * np.divide([card.darkest for card in cards], whites), 25, axis=0)
    is_black = np.ptp(black) < 16 and black.max() < BLACK + 2 * MOST_FADING
    faded: Array = np.clip((black - BLACK) * 255 / (255 - BLACK), 0, MOST_FADING) * is_black
    return faded


def balance(photos: Sequence[Sequence[Levels]], whiten: bool) -> Balance:
    """Takes each photo's cards. With `whiten`, their paper is known to have been white."""
    cards = [card for photo in photos for card in photo]
    photo_of = [number for number, photo in enumerate(photos) for _ in photo]
    papers = {
        photo_of.index(number) + index: paper
        for number, photo in enumerate(photos)
        for index, paper in _papers(photo, whiten).items()
    }
    seen = [(cards[n], paper) for n, paper in papers.items()]
    cream = not whiten and 2 * sum(_is_cream(*one) for one in seen) > len(seen)
    if cream:
        papers = {n: _kept_cream(cards[n], paper) for n, paper in papers.items()}
    paper = _paper_tone(seen) if seen and not cream else np.ones(3)
    # A yellowed deck is so all through, and its black has paled.
    is_old = paper[2] < CREAM[1]
    elsewhere = seen if is_old else []
    whites = []
    for index, card in enumerate(cards):
        near = [(cards[n], white) for n, white in papers.items() if photo_of[n] == photo_of[index]]
        whites.append(papers[index] if index in papers else _white(card, near or elsewhere))
    faded = _fading(cards, whites) * is_old
    stretch = WHITE / (WHITE - faded)
    tones = [Tone(tuple(WHITE / white * stretch), tuple(-faded * stretch)) for white in whites]
    offset = faded * paper
    aged = Tone(tuple((paper - offset / 255).round(3).tolist()), tuple(offset.round(1).tolist()))
    return Balance(tones, [n in papers for n in range(len(cards))], aged, cream)
