"""Colour arithmetic: contrast as WCAG defines it, and tones of one colour."""

from __future__ import annotations

import colorsys
from functools import lru_cache
from typing import NamedTuple


def linear(part: float) -> float:
    """An sRGB value as an amount of light."""
    return part / 12.92 if part <= 0.04045 else float(((part + 0.055) / 1.055) ** 2.4)


def encoded(light: float) -> float:
    return light * 12.92 if light <= 0.0031308 else float(1.055 * light ** (1 / 2.4) - 0.055)


class Colour(NamedTuple):
    red: float
    green: float
    blue: float

    @classmethod
    def hex(cls, digits: str) -> Colour:
        return cls(*(byte / 255 for byte in bytes.fromhex(digits.removeprefix("#"))))

    @classmethod
    def hls(cls, hue: float, lightness: float, saturation: float) -> Colour:
        return cls(*colorsys.hls_to_rgb(hue % 1, lightness, saturation))

    def __str__(self) -> str:
        return "#" + bytes(round(part * 255) for part in self).hex().upper()

    @property
    @lru_cache(maxsize=1024)  # noqa: B019 (a colour is a value, so nothing is kept alive)
    def luminance(self) -> float:
        red, green, blue = map(linear, self)
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    def contrast(self, other: Colour) -> float:
        dark, light = sorted((self.luminance, other.luminance))
        return (light + 0.05) / (dark + 0.05)

    def towards(self, other: Colour, share: float) -> Colour:
        return Colour(*(a + (b - a) * share for a, b in zip(self, other, strict=True)))

    @property
    def yellowish(self) -> bool:
        hue, _, saturation = colorsys.rgb_to_hls(*self)
        return 0.11 < hue < 0.19 and saturation > 0.3

    @lru_cache(maxsize=1024)  # noqa: B019
    def deepened(self, contrast: float) -> Colour:
        """A strong tone of this colour with at least `contrast` against white."""
        hue, lightness, saturation = colorsys.rgb_to_hls(*self)
        if self.yellowish and contrast > 2:
            hue = 0.105  # Dark yellow reads as olive; amber still reads as yellow.
        lightness = min(lightness, 0.55)
        saturation = min(saturation * 1.1, 0.9 if contrast < 3 else 0.68)
        while (tone := Colour.hls(hue, lightness, saturation)).contrast(WHITE) < contrast:
            lightness -= 0.01
        return tone


class Yellowing(NamedTuple):
    """What white and black have become on an old deck."""

    paper: Colour
    ink: Colour

    def __call__(self, colour: Colour) -> Colour:
        return Colour(
            *(dark + part * (light - dark) for part, light, dark in zip(colour, *self, strict=True))
        )


WHITE = Colour(1, 1, 1)
BLACK = Colour(0, 0, 0)
NIGHT = Colour.hex("#1B2238")
GOLD = Colour.hex("#FFC93C")
CREAM = Colour.hex("#FFF8E7")

NUMERAL_CONTRAST = 7.0


def legible_on(ground: Colour) -> Colour:
    """The house near-black where it reaches 7:1, else the better of black and white."""
    if NIGHT.contrast(ground) >= NUMERAL_CONTRAST:
        return NIGHT
    return max(BLACK, WHITE, key=ground.contrast)
