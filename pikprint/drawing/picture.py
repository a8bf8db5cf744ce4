"""What the PDF needs to know of a user's picture."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from pikprint.cards import Asset
from pikprint.problems import Problem

DPI = 300
LEAST_DPI = 150


@dataclass(frozen=True)
class Picture:
    asset: Asset
    aspect: float
    """Height over width."""

    def embed(self, canvas: Any, width: float, colour: bool) -> list[Problem]:
        """Draw it one unit wide round the origin, for printing `width` mm wide. Gives warnings."""
        raise NotImplementedError
