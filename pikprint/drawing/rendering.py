"""What the PDF needs to know of a user's picture."""

import base64
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from pikprint.cards import Asset
from pikprint.colours import Yellowing
from pikprint.layout.geometry import MM_PER_INCH, Point, Rect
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


class Framing(NamedTuple):
    """How much of a picture prints, about its centre, in shares of its width and its height."""

    kept: Point = (1, 1)
    filled: Point = (1, 1)
    """Where this is more than is kept, the picture's edge is continued."""
    radius: float = 0
    """Of corners that are cut away, in widths."""
    margins: tuple[bool, bool] = (False, False)
    """Across and down: the picture ends on the card, so a plain colour continues it."""
    square_corners: bool = False
    """Fill corners that are rounded off, as a card's are only once it is cut."""

    @property
    def crops(self) -> bool:
        return self.kept != (1, 1) or self.radius > 0

    @property
    def continues(self) -> bool:
        return any(filled > kept for filled, kept in zip(self.filled, self.kept, strict=True))


@dataclass(frozen=True)
class Picture:
    asset: Asset
    aspect: float
    """Height over width."""
    clear: bool
    """It may have clear parts."""
    pixels: int
    """Across, once upright. A drawing has none."""
    checksum: int
    """Of its file."""
    framing: Framing = field(default=Framing(), kw_only=True)

    def part(self, shares: Point) -> Rect:
        """Round the origin, of a picture one unit wide."""
        return Rect.around(0, 0, shares[0], shares[1] * self.aspect)

    def prepared(self, width: int, colour: bool) -> Encoded:
        """What is kept of it, as a PNG or a JPEG, with so many pixels to its whole width."""
        raise NotImplementedError

    def check(self) -> None:
        """Refuse it if it cannot be drawn."""
        raise NotImplementedError

    def warnings(self, rendering: Rendering) -> list[Problem]:
        return []

    def embed(self, document: Any, rendering: Rendering) -> str:
        """Gives the operators that draw it one unit wide round the origin."""
        raise NotImplementedError
