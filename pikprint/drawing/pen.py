"""Records a drawing in millimetres, for `pdf.py` to write."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from math import cos, radians, sin
from typing import Literal, NamedTuple

from pikprint.colours import BLACK, Colour, Yellowing
from pikprint.drawing.fonts.outlines import UNITS, outline_of
from pikprint.drawing.fonts.paragraphs import Shaped
from pikprint.drawing.fonts.typeface import Typeface
from pikprint.drawing.paths import Artwork, exactly, numbers
from pikprint.drawing.rendering import Picture
from pikprint.layout.geometry import MM_PER_INCH, Point, Rect
from pikprint.problems import Problem

PT = MM_PER_INCH / 72
CURRENT = Colour(-1, -1, -1)
"""Whatever colour is in force where a form is used, so that one form serves every set."""

Align = Literal["left", "centre", "right"]
ALIGN = {"left": 0.0, "centre": 0.5, "right": 1.0}
Drawing = Callable[["Pen"], object]


@lru_cache(maxsize=4096)
def _moved(x: float, y: float, turn: float = 0, scale: float = 1, mirror: Point = (1, 1)) -> str:
    if (turn, scale, mirror) == (0, 1, (1, 1)):
        return f"q 1 0 0 1 {x:.3f} {y:.3f} cm" if x or y else "q"
    c, s = scale * cos(radians(turn)), scale * sin(radians(turn))
    matrix = (c * mirror[0], s * mirror[0], -s * mirror[1], c * mirror[1])
    return f"q {exactly(*matrix)} {numbers(x, y)} cm"


@lru_cache(maxsize=1024)
def _paint(colour: Colour, stroke: bool) -> str:
    if colour is CURRENT:
        return ""
    # Grey as grey, or printers mix their black from three inks.
    values, operator = (colour[:1], "g") if len(set(colour)) == 1 else (colour, "rg")
    return f"{numbers(*values)} {operator.upper() if stroke else operator} "


class Form(NamedTuple):
    """A drawing that the file holds once, however often it is used."""

    extent: Rect
    pen: Pen
    opacity: float | None


class Lettering(NamedTuple):
    """A line of text that starts at the origin."""

    shaped: Shaped
    size: float


Mark = str | Lettering | Form | Picture | Artwork
"""A string is PDF operators."""


class Resources:
    """What all the pens of one file share."""

    def __init__(self, typeface: Typeface) -> None:
        self.typeface = typeface
        self.forms: dict[Hashable, Form] = {}
        self.warnings: list[Problem] = []
        self.yellowing: Yellowing | None = None
        self.lines: dict[Shaped, None] = {}
        """Every line of text, in the order of its first use."""


class Pen:
    def __init__(self, resources: Resources, right_to_left: bool = False) -> None:
        self._resources = resources
        self.typeface = resources.typeface
        self.marks: list[Mark] = []
        self.pictures: dict[Picture, float] = {}
        """The greatest width at which each is drawn."""
        self.text_edge: tuple[Colour, float] | None = None
        """The colour and width of an outline for all text."""
        self._states = [(1.0, right_to_left)]

    @property
    def zoom(self) -> float:
        return self._states[-1][0]

    @property
    def right_to_left(self) -> bool:
        """Whether left and right are swapped here: see `in_reading_direction`."""
        return self._states[-1][1]

    def __enter__(self) -> None:
        pass

    def __exit__(self, *error: object) -> None:
        self._states.pop()
        self.marks.append("Q")

    def at(
        self,
        x: float = 0,
        y: float = 0,
        turn: float = 0,
        scale: float = 1,
        mirror: tuple[int, int] = (1, 1),
    ) -> Pen:
        """Move the origin, turn anticlockwise and scale, for the length of a `with` block.

        Clips and colours end with the block too.
        """
        self.marks.append(_moved(x, y, turn, scale, mirror))
        zoom, right_to_left = self._states[-1]
        self._states.append((zoom * scale, right_to_left))
        return self

    def _facing(self, x: float, right_to_left: bool) -> Pen:
        mirror = -1 if right_to_left != self.right_to_left else 1
        self.marks.append(_moved(x - mirror * x, 0, 0, 1, (mirror, 1)))
        self._states.append((self.zoom, right_to_left))
        return self

    def in_reading_direction(self, x: float = 0) -> Pen:
        """For a right-to-left language, mirror a `with` block about the upright line at `x`.

        So a page is laid out just once, from left to right. Text stays readable.
        """
        return self._facing(x, self.typeface.rtl)

    def unmirrored(self, x: float = 0) -> Pen:
        """For what is centred on `x` and looks the same in every language, such as a card."""
        return self._facing(x, False)

    def _paint(self, colour: Colour, stroke: bool) -> str:
        yellowing = self._resources.yellowing
        return _paint(yellowing(colour) if yellowing and colour is not CURRENT else colour, stroke)

    def clip(self, path: str) -> None:
        self.marks.append(f"{path}W n")

    def choose(self, colour: Colour) -> None:
        """Set the colour that `CURRENT` stands for."""
        self.marks.append(self._paint(colour, False) + self._paint(colour, True))

    def shape(
        self,
        path: str,
        fill: Colour | None = None,
        stroke: Colour | None = None,
        width: float = 0.3,
        dash: tuple[float, ...] = (),
        soft: bool = True,
    ) -> None:
        """Lines have round ends and corners unless `soft` is off."""
        if not (fill or stroke):
            return
        state = self._paint(fill, False) if fill else ""
        if stroke:
            state += f"{self._paint(stroke, True)}{numbers(width)} w {soft:d} J {soft:d} j "
            state += f"[{numbers(*dash)}] 0 d "
        self.marks.append(state + path + ("B" if fill and stroke else "f" if fill else "S"))

    def text(
        self,
        x: float,
        y: float,
        words: str,
        size: float,
        colour: Colour = BLACK,
        bold: bool = False,
        align: Align = "left",
    ) -> None:
        """One line on the baseline `y`."""
        self.line_of_text(x, y, self.typeface.shape(words, bold), size, colour, align)

    def line_of_text(
        self, x: float, y: float, shaped: Shaped, size: float, colour: Colour, align: Align
    ) -> None:
        width = size * shaped.width
        x -= ALIGN[align] * width
        start = (
            f"-1 0 0 1 {numbers(x + width, y)}"
            if self.right_to_left
            else f"1 0 0 1 {numbers(x, y)}"
        )
        self._resources.lines[shaped] = None
        self.marks.append(f"{self._paint(colour, False)}q {start} cm")
        self._states.append((self.zoom, False))
        with self:
            self._edges(shaped, size, colour)
            self.marks.append(Lettering(shaped, round(size, 3)))
            for left, inline in shaped.inlines:
                with self.at(left * size):
                    inline.draw(self, size, colour)

    def _edges(self, shaped: Shaped, size: float, colour: Colour) -> None:
        """Under the glyphs, as paths, so that the text can be found and copied just once."""
        for paint, outline in filter(None, (self.text_edge, (colour, 0.0))):
            for left, font, glyphs, _ in shaped.runs:
                em = size * font.enlargement
                if not (width := 2 * outline / em + font.thickening):
                    continue
                x = left * size / em
                for glyph in glyphs:
                    at = numbers((x + glyph.x) * em, glyph.y * em)
                    scale = em / UNITS
                    self.marks.append(
                        f"q {scale:.6f} 0 {font.slant * scale:.6f} {scale:.6f} {at} cm"
                    )
                    self.shape(outline_of(font, glyph.id) or "0 0 m ", None, paint, width * UNITS)
                    self.marks.append("Q")
                    x += glyph.advance

    def faded(self, opacity: float, extent: Rect, draw: Drawing) -> None:
        """All that `draw` puts within `extent`, see-through as one."""
        self.stamp(object(), extent, draw, opacity)

    def artwork(self, artwork: Artwork) -> None:
        self.marks.append(artwork)

    def stamp(
        self, key: Hashable, extent: Rect, draw: Drawing, opacity: float | None = None
    ) -> None:
        """Draw once for each `key`, however often it is used. Nothing shows outside `extent`."""
        forms, key = self._resources.forms, (key, self.right_to_left)
        if (form := forms.get(key)) is None:
            pen = Pen(self._resources, self.right_to_left)
            draw(pen)
            form = forms[key] = Form(extent, pen, opacity)
        self.marks.append(form)
        for picture, width in form.pen.pictures.items():
            self._note(picture, width)

    def repeat(self, places: Sequence[Sequence[float]], extent: Rect, draw: Drawing) -> None:
        """Draw once, and show that at each place, given as for `at`. A card may have a thousand."""
        once = Pen(self._resources, self.right_to_left)
        once.stamp(object(), extent, draw)
        for picture, width in once.pictures.items():
            self._note(picture, width)
        for place in places:
            self.marks += (_moved(*place), once.marks[0], "Q")

    def picture(self, picture: Picture, width: float) -> None:
        """Centred on the origin, in its own proportions."""
        with self.at(scale=width):
            self.marks.append(picture)
        self._note(picture, width)

    def warn(self, problem: Problem) -> None:
        self._resources.warnings.append(problem)

    def _note(self, picture: Picture, width: float) -> None:
        self.pictures[picture] = max(self.pictures.get(picture, 0), width * self.zoom)
