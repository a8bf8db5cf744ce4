"""What the PDF needs to know of a user's picture."""

import base64
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from pikprint.cards import Asset
from pikprint.colours import Yellowing
from pikprint.layout.geometry import MM_PER_INCH
from pikprint.problems import Problem

DPI = 300
LEAST_DPI = 150
PNG, JPEG = "image/png", "image/jpeg"


class Encoded(bytes):
    """A picture's file, which keeps its media type."""

    kind: str

    def __new__(cls, data: bytes, kind: str) -> "Encoded":
        encoded = super().__new__(cls, data)
        encoded.kind = kind
        return encoded

    def as_address(self) -> str:
        return f"data:{self.kind};base64,{base64.b64encode(self).decode()}"


class Rendering(NamedTuple):
    """How a picture is to be printed: `width` mm wide, and in grey unless in `colour`."""

    width: float
    dpi: int
    colour: bool
    yellowing: Yellowing | None = None

    @property
    def pixels(self) -> int:
        return max(1, round(self.width / MM_PER_INCH * self.dpi))


@dataclass(frozen=True)
class Picture:
    asset: Asset
    aspect: float
    """Height over width."""
    clear: bool
    """It may have clear parts."""
    pixels: int
    """Across, once upright. A drawing has none."""
    square_corners: bool = field(default=False, kw_only=True)
    """Fill corners that are rounded off, as a card's are only once it is cut."""

    def prepared(self, width: int, colour: bool) -> Encoded:
        """As a PNG or a JPEG, so many pixels wide."""
        raise NotImplementedError

    def embed(self, canvas: Any, rendering: Rendering) -> list[Problem]:
        """Draw it one unit wide round the origin. Gives warnings."""
        raise NotImplementedError
