"""Takes the room's cast and the paper's yellowing out of a deck, and can put the yellowing back.

White-patch balancing: each channel is scaled by itself, as in von Kries's model of adaptation.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import NamedTuple

import cv2
import numpy as np

from pikprint.scan.arrays import (
    Array,
    Picture,
    as_picture,
    contrast,
    difference,
    reduced,
    rim_of,
    size_of,
    strongest,
    weakest,
)
from pikprint.scan.cleaning.grounds import SAME_INK, Colour, commonest, ground_colour
from pikprint.scan.corners import AnyCorners, as_array, rescaled

# Levels within which a part of a card is of one colour.
PLAIN = 14
# The share of a card that must be plain and palest to be its bare paper.
LEAST_PAPER = 0.006
# A card is flat if this many inks cover this share of it.
FLAT_INKS = 4
FLAT_SHARE = 0.55
# Logarithms of the ratios between channels, within which two colours are one in different light.
SAME_HUE = 0.22
# White's weakest channel has at least this share of its strongest.
MOST_TINTED = 0.62
# A shadow leaves at least this share of the light.
DEEPEST_SHADOW = 0.42
# Printed black, and the most that a faded or hazy one is darkened towards it.
BLACK = 24
MOST_FADING = 30
# How each channel of paper falls as it yellows, for each step that blue falls below red.
YELLOWING = np.array([0.24, 0.52, 1.24])
MOST_YELLOWING = 0.35
# Cameras leave some of a lamp's warmth in a photo, so only this share is put down to age.
AGE_SHARE = 0.8


class Tone(NamedTuple):
    """How an old deck has aged: each channel is `clean * gain + offset`, in levels of 255."""

    gain: tuple[float, ...] = (1.0, 1.0, 1.0)
    offset: tuple[float, ...] = (0.0, 0.0, 0.0)


class Levels(NamedTuple):
    """What balancing needs to know of an evenly lit card."""

    palest: Array
    share: float
    """Of the card that is plain and in that colour."""
    highest: Array
    darkest: Array
    ground: Array
    rim: Array
    flat: bool
    """Whether it is printed in a few flat inks, rather than painted."""


def toned(card: Picture, gain: Array, offset: Array) -> Picture:
    return cv2.LUT(card, as_picture(np.arange(256)[:, None] * gain + offset)[None])


def levels_of(card: Picture) -> Levels:
    small = reduced(card, 260)
    plain = small[contrast(small) < PLAIN][::3]
    # How many samples a card would give if it were plain all over.
    whole = small.shape[0] * small.shape[1] / 3
    pixels = small[::2, ::2].reshape(-1, 3)
    palest, share = np.zeros(3), 0.0
    if len(plain):
        paleness = weakest(plain) + 0.5 * strongest(plain)
        top = np.sort(paleness)[-min(len(plain), round(LEAST_PAPER * whole) + 1)]
        palest = np.median(plain[paleness >= top - 10], axis=0)
        share = float((difference(plain, palest) < PLAIN).sum() / whole)
    darkness = strongest(pixels)
    darkest = np.median(pixels[darkness <= np.percentile(darkness, 1)], axis=0)
    highest = np.percentile(pixels, 98, axis=0)
    depth = min(3, min(small.shape[:2]) - 1)
    rim = np.median(rim_of(small, depth), axis=0)
    rest = plain[::8]
    for _ in range(FLAT_INKS):
        rest = rest[~commonest(rest, 12)[1]] if len(rest) else rest
    flat = (len(plain) - 8 * len(rest)) / whole > FLAT_SHARE
    # So is a broad pale panel on a much darker pattern of one hue, as on many backs.
    ground = np.array(ground_colour(card), float)
    on_pattern = (difference(pixels, ground) < 2 * SAME_INK).mean() > FLAT_SHARE
    flat |= bool(on_pattern and share > 0.05 and palest.sum() > 2 * ground.sum())
    return Levels(palest, share, highest, darkest, ground, rim, flat)


def _hue_gap(first: Array, second: Array) -> float:
    return float(np.ptp(np.log((first + 12) / (second + 12))))


def _may_be_white(colour: Array) -> bool:
    """Lamps and age make white much yellower, but only a little bluer, pinker or greener."""
    red, green, blue = colour + 1
    return bool(
        0.5 < blue / red < 1.25 and 0.74 < green / (red * blue) ** 0.5 < 1.2 and green < 1.15 * red
    )


def _shows_paper(card: Levels) -> bool:
    # A painting's palest part may be any colour, unless it is the border.
    if not card.flat and difference(card.rim, card.palest) > 0.15 * card.palest.max():
        return False
    # A dim grey is paper in poor light only if there is much of it.
    bright = card.palest.max() > (70 if card.share > 0.1 else 125)
    outshone = (card.palest < 0.85 * card.highest - 5).any()
    return bool(card.share > LEAST_PAPER and bright and not outshone and _may_be_white(card.palest))


def _has_paper_like(card: Levels, white: Array) -> bool:
    # A pale part that is not the ground is likelier paper, so its hue may be further off.
    allowed = 2 * SAME_HUE if _hue_gap(card.palest, card.ground) > SAME_HUE else SAME_HUE
    lit = card.palest.max() > DEEPEST_SHADOW * white.max()
    return bool(_shows_paper(card) and _hue_gap(card.palest, white) < allowed and lit)


def _papers(cards: Sequence[Levels]) -> list[Array | None]:
    """The colour of bare paper on each card of one photo that shows some."""
    pale = [card.palest for card in cards if _shows_paper(card)]
    if not pale:
        return [None] * len(cards)
    whitest = sorted(pale, key=np.min, reverse=True)[: (len(pale) + 1) // 2]
    white = max(whitest, key=lambda one: sum(_hue_gap(one, other) < SAME_HUE for other in pale))
    papers = [card.palest if _has_paper_like(card, white) else None for card in cards]
    # The palest of several pastel grounds is not white: the others outshine it in some channel.
    usual = 2 * sum(paper is not None for paper in papers) > len(cards)
    brightest = (white > 0.9 * np.percentile([card.highest for card in cards], 75, axis=0)).all()
    return papers if usual or brightest else [None] * len(cards)


def room_white(photo: Picture, cards: Sequence[AnyCorners]) -> Colour | None:
    """The colour of a white sheet or scanner lid in the photo, which shows the light's own cast."""
    small = reduced(photo, 200)
    on_cards = np.zeros(small.shape[:2], np.uint8)
    for corners in cards:
        outline = rescaled(as_array(corners), size_of(photo), size_of(small))
        cv2.fillConvexPoly(on_cards, np.rint(outline).astype(np.int32), (1,))
    around = small[(on_cards == 0) & (contrast(small) < 10)]
    enough = round(0.02 * on_cards.size)
    if len(around) <= enough or not on_cards.any():
        return None
    white = np.median(around[np.argsort(weakest(around), kind="stable")[-enough:]], axis=0)
    outshone = (white < 0.97 * np.percentile(small[on_cards > 0], 98, axis=0)).any()
    if outshone or white.min() < max(120, MOST_TINTED * white.max()) or not _may_be_white(white):
        return None
    return round(white[0]), round(white[1]), round(white[2])


def _paper_tone(papers: Sequence[tuple[Array, Colour | None]]) -> Array:
    """The paper's colour in white light. Without a white sheet, it is partly a guess."""
    against_white = [paper / room for paper, room in papers if room]
    seen = np.median(against_white or [paper / paper.max() for paper, _ in papers], axis=0)
    steps = float(np.clip(1 - seen[2] / seen[0], 0, MOST_YELLOWING))
    steps *= 1 if against_white else AGE_SHARE
    steps /= 1 + YELLOWING[0] * steps
    tone: Array = 1 - YELLOWING * steps
    return np.minimum(1, seen / seen[0] * tone[0]) if against_white else tone


def _matched(cards: Sequence[Levels], whites: Sequence[Array], own: Sequence[bool]) -> list[Array]:
    """A card with no white is lit so that its ground is that of the others of its colour."""
    grounds = [255 * card.ground / white for card, white in zip(cards, whites, strict=True)]
    matched = list(whites)
    for index, ground in enumerate(grounds):
        if own[index] or not cards[index].flat or ground.max() < 50:
            continue
        same = [
            n
            for n, other in enumerate(grounds)
            if _hue_gap(ground, other) < SAME_HUE
            and abs(np.log(ground.max() / (other.max() + 1))) < 0.65
        ]
        sure = [grounds[n] for n in same if own[n]]
        best_lit = sorted((grounds[n] for n in same), key=np.max)[len(same) // 2 :]
        target = np.median(sure or best_lit, axis=0)
        matched[index] = whites[index] * (ground + 12) / (target + 12)
    return matched


def _deck_papers(cards: Sequence[Levels], by_photo: Iterable[list[int]]) -> dict[int, Array]:
    """The colour of bare paper, by the index of each card that shows some."""
    papers: dict[int, Array] = {}
    for indices in by_photo:
        seen = zip(indices, _papers([cards[n] for n in indices]), strict=True)
        papers.update((n, paper) for n, paper in seen if paper is not None)
    if 2 * len(papers) >= len(cards):
        return papers
    # In a deck of coloured grounds, one that is as tinted as this is another of them.
    return {
        n: paper
        for n, paper in papers.items()
        if paper.min() > MOST_TINTED * paper.max() or _hue_gap(paper, cards[n].ground) > SAME_HUE
    }


def _fading(darkest: Sequence[Array]) -> Array | None:
    """By how many levels the black in one photo has paled, if its darkest ink is black."""
    black = np.percentile(darkest, 25, axis=0)
    if np.ptp(black) < 16 and black.max() < BLACK + 2 * MOST_FADING:
        excess: Array = np.clip((black - BLACK) * 255 / (255 - BLACK), 0, MOST_FADING)
        return excess
    return None


def balance(
    cards: Sequence[Levels],
    photos: Sequence[Hashable],
    rooms: Mapping[Hashable, Colour | None],
    known: Tone,
) -> tuple[list[tuple[Array, Array]], Tone]:
    """Each card's gain and offset, and the tone that leads back.

    Cards with no black have faded as the `known` tone of the rest of their deck has.
    """
    members = {photo: [n for n, one in enumerate(photos) if one == photo] for photo in photos}
    papers = _deck_papers(cards, members.values())
    whites = []
    for index, (card, photo) in enumerate(zip(cards, photos, strict=True)):
        near = [papers[n] for n in members[photo] if n in papers] or list(papers.values())
        white = np.percentile(near, 75, axis=0) if near else np.array(rooms.get(photo) or [255] * 3)
        whites.append(papers.get(index, white * max(1, (card.highest / white).max())))
    whites = _matched(cards, whites, [n in papers for n in range(len(cards))])
    usual_fading = np.divide(known.offset, np.divide(known.offset, 255) + known.gain)
    fading = {}
    for photo, indices in members.items():
        own = _fading([255 * cards[n].darkest / whites[n] for n in indices]) if papers else None
        fading[photo] = usual_fading if own is None else own
    mappings = []
    for white, photo in zip(whites, photos, strict=True):
        stretch = 255 / (255 - fading[photo])
        mappings.append((255 / white * stretch, -fading[photo] * stretch))
    if not papers:
        return mappings, Tone()
    paper = _paper_tone([(paper, rooms.get(photos[n])) for n, paper in papers.items()])
    offset = np.median(list(fading.values()), axis=0) * paper
    gain = paper - offset / 255
    return mappings, Tone(tuple(gain.round(3).tolist()), tuple(offset.round(1).tolist()))
