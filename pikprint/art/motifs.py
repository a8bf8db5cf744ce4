"""Small pictures, each drawn to about fill a circle of radius 1."""

from typing import NamedTuple

from pikprint.cards import Asset
from pikprint.colours import WHITE, Colour
from pikprint.drawing.paths import burst, circle, clock, curve, line, mirrored, rounded
from pikprint.drawing.pen import Pen
from pikprint.drawing.pictures.placing import contain
from pikprint.layout.geometry import Rect


class Motif(NamedTuple):
    body: str
    detail: str = ""
    shine: str = ""


_STEM = ((0.06, -0.5, 0.16, -0.72, 0.32, -0.86), (0, -0.86))

MOTIFS = {
    "heart": Motif(
        mirrored((0, -0.9), (0.3, -0.62, 0.88, -0.24, 0.88, 0.22), (0.88, 0.8, 0.18, 0.9, 0, 0.38)),
        shine=curve((-0.62, 0.16), (-0.66, 0.34, -0.56, 0.46, -0.42, 0.46)),
    ),
    "sun": Motif(burst(10, 1.06, 0.66, 0.1), circle(0, 0, 0.46)),
    "leaf": Motif(
        curve(
            (-0.56, -0.56),
            (-1.05, 0.2, -0.3, 0.86, 0.7, 0.7),
            (0.86, -0.3, 0.2, -1.05, -0.56, -0.56),
            (-0.72, -0.72),
        )
        + "h ",
        line([(-0.6, -0.6), (0.34, 0.34)]) + line([(-0.22, 0.22), (-0.2, -0.2), (0.22, -0.22)]),
    ),
    "drop": Motif(
        mirrored(
            (0, -0.92), (0.38, -0.92, 0.66, -0.64, 0.66, -0.28), (0.66, 0.14, 0.26, 0.5, 0, 0.98)
        ),
        shine=curve((-0.38, -0.22), (-0.4, -0.42, -0.3, -0.56, -0.14, -0.62)),
    ),
    "flower": Motif(
        "".join(circle(*clock(n / 5, 0.54), 0.4) for n in range(5)) + circle(0, 0, 0.4),
        circle(0, 0, 0.24),
    ),
    "moon": Motif(
        curve(
            (0.2, 0.88),
            (-0.5, 0.98, -0.9, 0.46, -0.86, -0.08),
            (-0.8, -0.9, 0.4, -1.22, 0.88, -0.3),
            (0.0, -0.62, -0.44, 0.36, 0.2, 0.88),
        )
        + "h "
    ),
    "diamond": Motif(
        mirrored((0, -0.98), (0.2, -0.6, 0.46, -0.26, 0.76, 0), (0.46, 0.26, 0.2, 0.6, 0, 0.98)),
        shine=line([(-0.34, 0.06), (-0.12, 0.34)]),
    ),
    "club": Motif(
        circle(0, 0.5, 0.41)
        + circle(-0.47, -0.14, 0.41)
        + circle(0.47, -0.14, 0.41)
        + circle(0, 0.05, 0.25)
        + mirrored((0, -0.88), (0.3, -0.88), (0.14, -0.7, 0.06, -0.4, 0.05, 0), (0, 0))
    ),
    "spade": Motif(
        mirrored(
            (0, 0.96),
            (0.28, 0.56, 0.8, 0.28, 0.8, -0.14),
            (0.8, -0.6, 0.26, -0.66, 0.06, -0.34),
            *_STEM,
        )
    ),
    "fish": Motif(
        curve(
            (0.96, 0),
            (0.56, 0.74, -0.16, 0.66, -0.48, 0.14),
            (-0.88, 0.46),
            (-0.76, 0.14, -0.76, -0.14, -0.88, -0.46),
            (-0.48, -0.14),
            (-0.16, -0.66, 0.56, -0.74, 0.96, 0),
        )
        + "h ",
        circle(0.52, 0.1, 0.04) + curve((0.2, 0.26), (0.1, 0.1, 0.1, -0.1, 0.2, -0.26)),
    ),
    "apple": Motif(
        mirrored((0, -0.78), (0.5, -1.04, 0.82, -0.4, 0.8, 0.0), (0.78, 0.56, 0.3, 0.66, 0, 0.44))
        + curve(
            (0.06, 0.62), (0.3, 0.58, 0.46, 0.72, 0.48, 0.92), (0.24, 0.96, 0.08, 0.84, 0.06, 0.62)
        ),
        curve((0, 0.34), (0.02, 0.56, -0.04, 0.72, -0.16, 0.84)),
        curve((-0.54, -0.1), (-0.56, 0.1, -0.48, 0.22, -0.38, 0.26)),
    ),
    "bolt": Motif(
        rounded(
            [(0.32, 1), (-0.66, -0.16), (-0.08, -0.16), (-0.32, -1), (0.66, 0.2), (0.08, 0.2)],
            [0.06] * 6,
        )
    ),
}
STAR = Motif(burst(5, 1.1, 0.52, 0.16))
HAT = Motif(
    mirrored(
        (0, -0.62),
        (0.52, -0.62),
        (0.5, -0.2, 0.62, 0.02, 0.86, -0.06),
        (0.8, 0.42, 0.4, 0.42, 0.22, 0.06),
        (0.22, 0.34, 0.12, 0.54, 0, 0.68),
    )
    + circle(0, 0.78, 0.11)
    + circle(-0.9, -0.17, 0.11)
    + circle(0.9, -0.17, 0.11),
    curve((-0.5, -0.4), (-0.2, -0.32, 0.2, -0.32, 0.5, -0.4))
    + line([(-0.22, 0.06), (-0.14, -0.34)])
    + line([(0.22, 0.06), (0.14, -0.34)]),
)
_BY_NAME = MOTIFS | {"star": STAR}
"""The star may be asked for by name, but is no suit's or set's symbol."""
_EXTENT = Rect(-1.3, -1.3, 1.3, 1.3)


def draw_motif(
    pen: Pen,
    motif: str | Motif | Asset,
    x: float,
    y: float,
    radius: float,
    fill: Colour,
    outline: Colour | None = None,
    turn: float = 0,
    ground: Colour = WHITE,
) -> None:
    """With no `outline`, a flat silhouette whose details show the `ground`."""
    with pen.at(x, y, turn, radius):
        if isinstance(motif, Asset):
            contain(pen, motif, Rect.around(0, 0, 1.7, 1.7))
            return
        shape = _BY_NAME[motif] if isinstance(motif, str) else motif
        # Large motifs take a finer line, so that lines look alike across a deck.
        weight = 0.05 if radius > 8 else 0.07 if radius > 5 else 0.1

        def draw(pen: Pen) -> None:
            # The fill hides the inner half of the line, and with it the joins between parts.
            pen.shape(shape.body, stroke=outline or fill, width=2 * weight if outline else 0.06)
            pen.shape(shape.body, fill)
            if shape.detail:
                pen.shape(shape.detail, stroke=outline or ground, width=weight if outline else 0.1)
            if outline and shape.shine:
                shine = outline if fill == WHITE else fill.towards(WHITE, 0.8)
                pen.shape(shape.shine, stroke=shine, width=weight if fill == WHITE else 0.12)

        pen.stamp((shape, fill, outline, ground, weight), _EXTENT, draw)
