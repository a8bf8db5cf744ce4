"""Makes a lost card from its siblings.

The drawing is lifted off its ground by triangulation matting (Smith and Blinn, "Blue Screen
Matting", 1996): siblings show one foreground on several known backgrounds.
"""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np

from pikprint.scan.arrays import Array, Picture, as_picture, blurred, difference, narrowed, widened
from pikprint.scan.cleaning.grounds import SAME_INK, ground_colour, ground_share
from pikprint.scan.cleaning.matching import Drawing, laid_on
from pikprint.scan.cleaning.mending import spotless_first
from pikprint.scan.rebuilding.suits import in_suit, lined_up

# Drawings differ if this share of their edges is unmatched, or of the card is in other colours.
DIFFERENT = 0.04
DIFFERENT_AREA = 0.003
# How far an edge's blur, and a JPEG's smearing of colour, reach: 0.35 mm of a poker card.
EDGE_SHARE = 0.0055
# Levels by which siblings may miss one drawing on their several grounds, and still be of it.
SAME_MIXTURE = 30


class Rebuilt(NamedTuple):
    picture: Picture
    sibling: int
    """The index of the sibling whose drawing it has."""
    drawings_differ: bool


def _ground_together(cards: Sequence[Picture], grounds: Array) -> tuple[Array, Array]:
    """How much each pixel follows the siblings' grounds, and where that explains them all."""
    spread = grounds - grounds.mean(0)
    mean = np.mean(cards, axis=0, dtype=np.float32)
    share = sum((card - mean) @ way for card, way in zip(cards, spread, strict=True))
    share = np.clip(share / (spread * spread).sum(), 0, 1)
    misses = [
        difference(blurred(card - mean - share[..., None] * way, 1.5), np.zeros(3))
        for card, way in zip(cards, spread, strict=True)
    ]
    return share, np.maximum.reduce(misses) < SAME_MIXTURE


def _share_by_siblings(
    share: Array, cards: Sequence[Picture], grounds: Array, edge: int
) -> tuple[Array, Array]:
    """The first card's share of ground as the rest correct it, and where their drawings vary."""
    together, explained = _ground_together(cards, grounds)
    # Drawing in the first card's own ground colour is there on the other grounds too.
    same = [difference(card, cards[0]) < 1.5 * SAME_INK for card in cards[1:]]
    kept = widened(narrowed((share > 0.5) & (np.mean(same, axis=0) > 0.5), 1), edge + 1)
    beside = widened(narrowed(together > 0.5, 1), edge + 1) | (together > 0.35)
    trusted = explained & (kept | (share < 1))
    varies = widened(narrowed(~explained, edge), edge)
    return np.where(trusted, together * beside, share * ~kept), varies


def rebuild(
    siblings: Sequence[Picture],
    same_colour: Sequence[Picture] = (),
    pairs: Sequence[Sequence[tuple[Picture, Picture]]] = (),
) -> Rebuilt:
    """A lost card, from clean cards of its drawing and of its colour. With no colour, a copy.

    For each sibling, `pairs` has other drawings in that sibling's colour and in the lost card's.
    """
    drawings = [Drawing(card) for card in siblings]
    gaps = np.zeros((len(siblings), len(siblings)))
    for one, other in combinations(range(len(siblings)), 2):
        gaps[one, other] = gaps[other, one] = drawings[one].mismatch(drawings[other])
    differ = bool(gaps.max() > DIFFERENT)
    worn = np.array(spotless_first(siblings))
    if pairs:
        # Of the spotless, the one with fewest edges: a plain sign is the easiest to replace.
        index = int(np.lexsort(([drawing.clear.sum() for drawing in drawings], worn))[0])
        examples = lined_up(siblings[index], pairs[index])
        if examples and (carried := in_suit(siblings[index], examples)) is not None:
            return Rebuilt(carried, index, differ)
    grounds = np.array([ground_colour(card) for card in siblings], np.float32)
    wanted = np.median([ground_colour(card) for card in same_colour or siblings], axis=0)
    # The most usual drawing, then the least worn, then the nearest ground, which leaves no fringe.
    used = int(np.lexsort((difference(grounds, wanted), worn, (gaps > DIFFERENT).sum(1)))[0])
    model = siblings[used]
    if not same_colour or difference(grounds[used], wanted) < SAME_INK / 2:
        return Rebuilt(model.copy(), used, differ)
    edge = max(2, round(EDGE_SHARE * min(model.shape[:2])))
    share = ground_share(model, grounds[used], edge)
    if others := np.flatnonzero(difference(grounds, grounds[used]) >= SAME_INK).tolist():
        cards = [model, *(laid_on(siblings[n], model) for n in others)]
        share, varies = _share_by_siblings(share, cards, grounds[[used, *others]], edge)
        # Corners and edges differ by wear.
        inner = varies[len(varies) // 9 : -len(varies) // 9, 5 * edge : -5 * edge]
        differ |= bool(inner.sum() > DIFFERENT_AREA * varies.size)
    picture = model + share[..., None] * (wanted - grounds[used]).astype(np.float32)
    # What is left of the old ground's unevenness would be a stain on the new one.
    solid = blurred(narrowed(share > 0.93, 1).astype(np.float32), 1.0)[..., None]
    picture = as_picture(picture + solid * (wanted - picture))
    return Rebuilt(picture, used, differ)
