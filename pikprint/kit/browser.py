"""What a browser does for pictures, in place of the libraries that it cannot load."""

import base64
from collections.abc import Callable, Sequence
from functools import lru_cache

from pikprint.cards import Asset
from pikprint.drawing.fonts.families import Family
from pikprint.drawing.pictures import svg_painting
from pikprint.drawing.pictures.placing import open_picture
from pikprint.messages import tr


def _font_face(family: Family, bold: bool) -> str:
    data = base64.b64encode(family.file(bold).read_bytes()).decode()
    return (
        f"@font-face{{font-family:{family.name};font-weight:{'bold' if bold else 'normal'};"
        f"font-display:swap;src:url(data:font/ttf;base64,{data})}}"
    )


def font_rules(families: Sequence[Family]) -> str:
    """A picture can load no font, so it gets them inside it."""
    faces = [_font_face(one, bold) for one in families for bold in sorted({False, one.has_bold})]
    names = ",".join(family.name for family in families)
    return "".join(faces) + f"*{{font-family:{names}!important}}" if faces else ""


def leave_to_browser(
    draw: Callable[[str, int, str], bytes], decode: Callable[[bytes], bytes]
) -> None:
    """`draw` takes an SVG, a width and a style; `decode`, a picture that Pillow does not know.

    Each gives a PNG or a JPEG, or no bytes where the browser fails.
    """
    from pikprint.drawing.pictures import decoding

    def paint(svg: str, width: int, families: Sequence[Family]) -> bytes:
        if not (png := draw(svg, width, font_rules(families))):
            raise ValueError(tr("the browser cannot draw it"))
        return png

    svg_painting.stand_in = paint
    # A picture is opened once to be measured, and again to be drawn.
    decoding.stand_in = lru_cache(maxsize=4)(decode)


def svg_as_png(svg: bytes, width: int) -> bytes:
    return open_picture(Asset(repr(svg), "icon.svg", lambda: svg)).prepared(width, colour=True)
