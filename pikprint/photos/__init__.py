"""The image work that brings a worn deck back from photos.

Pictures are upright RGB arrays of `uint8`. No function keeps state or changes its arguments.
"""

from pikprint.photos.arrays import Picture, reduced, size_of, turned
from pikprint.photos.balancing import Tone, room_white
from pikprint.photos.doubts import Doubt
from pikprint.photos.finding import Found, find_cards, judge
from pikprint.photos.grounds import ground_colour, same_ground
from pikprint.photos.outlines import (
    Corners,
    estimate_aspect,
    is_outline,
    lies_sideways,
    oriented,
    scanned_size,
    turn_corners,
)
from pikprint.photos.parallel import each
from pikprint.photos.rebuilding import Rebuilt, one_back, rebuild
from pikprint.photos.restoring import Restored, restore
from pikprint.photos.siblings import groups, turns
from pikprint.photos.straightening import straighten

__all__ = [
    "Corners",
    "Doubt",
    "Found",
    "Picture",
    "Rebuilt",
    "Restored",
    "Tone",
    "each",
    "estimate_aspect",
    "find_cards",
    "ground_colour",
    "groups",
    "is_outline",
    "judge",
    "lies_sideways",
    "one_back",
    "oriented",
    "rebuild",
    "reduced",
    "restore",
    "room_white",
    "same_ground",
    "scanned_size",
    "size_of",
    "straighten",
    "turn_corners",
    "turned",
    "turns",
]
