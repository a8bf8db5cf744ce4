"""One back from several worn ones."""

from collections.abc import Sequence

import numpy as np

from pikprint.scan.arrays import Picture, turned
from pikprint.scan.cleaning.balancing import Tone, toned
from pikprint.scan.cleaning.matching import Drawing, laid_on, unlike
from pikprint.scan.cleaning.mending import spotless_first
from pikprint.scan.cleaning.siblings import is_reversed

# More cards than this add nothing to a median but time.
MOST_IN_MEDIAN = 7
# The share of a back that wear and light do not account for.
OTHER_DESIGN = 0.03


def is_another_design(back: Picture, other: Picture) -> bool:
    return min(unlike(turned(back, turn), other) for turn in (0, 2)) > OTHER_DESIGN


def one_back(backs: Sequence[Picture]) -> Picture:
    """The median of cleaned backs of one design, the way up that the first one lies."""
    model, *rest = backs[:MOST_IN_MEDIAN]
    drawing, laid = Drawing(model), [model]
    for back in rest:
        best = laid_on(turned(back, 2 * is_reversed(back, drawing)), model)
        gain = (model.mean((0, 1)) + 1) / (best.mean((0, 1)) + 1)
        laid.append(toned(best, Tone(tuple(gain))))
    if len(laid) < 3:
        return laid[int(np.argmin(spotless_first(laid)))]
    median: Picture = np.rint(np.median(laid, axis=0)).astype(np.uint8)
    return median
