"""A colour glyph as PDF. HarfBuzz walks its paints, and each becomes a path, shading or group."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import uharfbuzz as harfbuzz

from pikprint.drawing.fonts.outlines import outline_of
from pikprint.drawing.fonts.shaped import ShapedFont
from pikprint.drawing.paths import Artwork, exactly
from pikprint.layout.geometry import Rect

_EVERYWHERE = "-9000 -9000 18000 18000 re"
_BLENDS = {harfbuzz.PaintCompositeMode.SOFT_LIGHT: "SoftLight"}


def _rgb(colour: Any) -> str:
    return exactly(colour.red / 255, colour.green / 255, colour.blue / 255)


def _shading(geometry: str, space: str, stops: Sequence[tuple[float, str]]) -> str:
    steps = "".join(
        f"<</FunctionType 2/Domain[0 1]/N 1/C0[{one}]/C1[{other}]>>"
        for (_, one), (_, other) in pairwise(stops)
    )
    bounds, whole = exactly(*(at for at, _ in stops[1:-1])), "0 1 " * (len(stops) - 1)
    joined = f"<</FunctionType 3/Domain[0 1]/Functions[{steps}]/Bounds[{bounds}]/Encode[{whole}]>>"
    return f"<<{geometry}/ColorSpace/{space}/Extend[true true]/Function{joined}>>"


class _Group:
    """A form in the making."""

    def __init__(self) -> None:
        self.ink: list[str] = []
        self.parts: list[Artwork] = []
        self._resources: dict[str, dict[str, str]] = {}

    def named(self, kind: str, entry: str) -> str:
        names = self._resources.setdefault(kind, {})
        return names.setdefault(entry, f"/r{len(names)}")

    def link(self, part: "_Group") -> str:
        self.parts.append(part.finished())
        return f"@{len(self.parts) - 1}@"

    def mask(self, kind: str, group: "_Group") -> str:
        return self.named("ExtGState", f"<</SMask<</S/{kind}/G {self.link(group)}>>>>") + " gs"

    def finished(self) -> Artwork:
        resources = "".join(
            f"/{kind}<<{' '.join(f'{name} {entry}' for entry, name in names.items())}>>"
            for kind, names in self._resources.items()
        )
        return Artwork("\n".join(self.ink), resources, tuple(self.parts))


class _Painter:
    """Its methods are HarfBuzz's callbacks, by their names."""

    def __init__(self, font: ShapedFont) -> None:
        self.font, self.groups = font, [_Group()]

    def _add(self, ink: str) -> None:
        self.groups[-1].ink.append(ink)

    def _fill(self, path: str, colour: Any) -> None:
        alpha = f"<</ca {exactly(colour.alpha / 255)}>>"
        if colour.alpha < 255:
            self._add(
                f"q {self.groups[-1].named('ExtGState', alpha)} gs {_rgb(colour)} rg {path} f Q"
            )
        else:
            self._add(f"{_rgb(colour)} rg {path} f")

    def _path(self, glyph: int) -> str:
        return outline_of(self.font, glyph, self.font.em)

    def _shade(self, kind: int, start: Sequence[float], end: Sequence[float], line: Any) -> None:
        stops, group = sorted(line.color_stops, key=lambda stop: stop.offset), self.groups[-1]
        # PDF's colours run from one end to the other, and a font's may lie beyond them.
        first, last = min(0, stops[0].offset), max(1, stops[-1].offset)
        ends = (a + (b - a) * at for at in (first, last) for a, b in zip(start, end, strict=True))
        geometry = f"/ShadingType {kind}/Coords[{exactly(*ends)}]"
        colours = [((stop.offset - first) / (last - first), stop.color) for stop in stops]
        colours = [(0, colours[0][1])] * (colours[0][0] > 0) + colours
        colours += [(1, colours[-1][1])] * (colours[-1][0] < 1)
        mask = ""
        if any(colour.alpha < 255 for _, colour in colours):
            alphas, veil = [(at, exactly(one.alpha / 255)) for at, one in colours], _Group()
            veil.ink.append(veil.named("Shading", _shading(geometry, "DeviceGray", alphas)) + " sh")
            mask = group.mask("Luminosity", veil)
        shading = _shading(geometry, "DeviceRGB", [(at, _rgb(one)) for at, one in colours])
        self._add(f"q {mask} {group.named('Shading', shading)} sh Q")

    def push_transform(self, *matrix: float) -> None:
        moves = matrix[:6] != (1, 0, 0, 1, 0, 0)
        self._add(f"q {exactly(*matrix[:6])} cm" if moves else "q")

    def pop_transform(self, _: None) -> None:
        self._add("Q")

    pop_clip = pop_transform

    def push_clip_glyph(self, glyph: int, _: None) -> None:
        self._add(f"q {self._path(glyph)} W n")

    def push_clip_rectangle(
        self, left: float, bottom: float, right: float, top: float, _: None
    ) -> None:
        self._add(f"q {exactly(left, bottom, right - left, top - bottom)} re W n")

    def fill_glyph(self, glyph: int, colour: Any, *_: object) -> None:
        self._fill(self._path(glyph), colour)

    def color(self, colour: Any, *_: object) -> None:
        self._fill(_EVERYWHERE, colour)

    def linear_gradient(self, line: Any, *points: float) -> None:
        """Its colours are level along the line to a third point."""
        start, end, third = (complex(*points[at : at + 2]) for at in (0, 2, 4))
        if across := (third - start) * 1j:
            end = start + across * ((end - start) / across).real
        self._shade(2, (start.real, start.imag), (end.real, end.imag), line)

    def radial_gradient(self, line: Any, *circles: float) -> None:
        self._shade(3, circles[:3], circles[3:6], line)

    def push_group(self, _: None) -> None:
        self.groups.append(_Group())

    def pop_group(self, mode: Any, _: None) -> None:
        source, state = self.groups.pop(), ""
        if mode == harfbuzz.PaintCompositeMode.SRC_IN:
            backdrop, self.groups[-1] = self.groups[-1], _Group()
            state = self.groups[-1].mask("Alpha", backdrop)
        elif mode in _BLENDS:
            state = self.groups[-1].named("ExtGState", f"<</BM/{_BLENDS[mode]}>>") + " gs"
        group = self.groups[-1]
        self._add(f"q {state} {group.named('XObject', group.link(source))} Do Q")


def painted(font: ShapedFont, glyph: int) -> tuple[Artwork, Rect]:
    """In thousandths of an em, and its extent in ems."""
    painter, callbacks = _Painter(font), harfbuzz.PaintFuncs()
    for name in dir(painter):
        if setter := getattr(callbacks, f"set_{name}_func", None):
            setter(getattr(painter, name))
    scale = 1000 / font.em
    painter.push_transform(scale, 0, 0, scale, 0, 0)
    font.paint(glyph, callbacks)
    painter.pop_transform(None)
    return painter.groups[0].finished(), font.extent(glyph)
