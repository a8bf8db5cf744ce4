"""What fills the last sheet's free slots: reference cards, then blank spares."""

from __future__ import annotations

from collections.abc import Callable
from math import ceil

from pikprint.art.backs import Livery, draw_badge, draw_ground, label_colours
from pikprint.art.decimals import pi_rules, whole_part
from pikprint.art.face import Face, numeral
from pikprint.art.paths import box, circle
from pikprint.art.pen import Pen
from pikprint.art.style import Style
from pikprint.cards import Card
from pikprint.colours import WHITE, Colour
from pikprint.deck.deck import Suit
from pikprint.games.pik.rules import PikRules
from pikprint.layout.geometry import Rect

_PLAIN = Suit(Colour.hex("DDE3EE"))

Extra = Callable[[Face], None]


def _headed(face: Face, heading: str) -> Rect:
    house = face.style.house
    fill, colour = label_colours(face.style, Livery(face.style.back_colour))
    face.pen.shape(box(face.inside, 3), fill, house.edge or colour, 0.35)
    band = face.inside.grown(-1.6)._replace(bottom=face.inside.top - 11.6)
    face.pen.shape(box(band, 2), colour if face.ink.fills else None)
    face.write(heading, band.grown(-1), 5.6, WHITE if face.ink.fills else colour, bold=True)
    return face.inside.grown(-2.6)._replace(top=band.bottom - 1.5)


def _rows(face: Face, room: Rect, rows: list[tuple[str, str]]) -> None:
    """Each row is a sign and its words, which get room by their length."""
    unit = room.height / sum(len(words) + 25 for _, words in rows)
    for sign, words in rows:
        band = room._replace(bottom=room.top - (len(words) + 25) * unit)
        room = room._replace(top=band.bottom)
        x, y = band.left + 3.6, band.centre[1]
        if sign == "star":
            face.star(x, y, 3.4)
        elif sign:
            deep, solid = face.style.house.deep, face.ink.fills
            face.pen.shape(circle(x, y, 3.3), deep if solid else None, deep)
            numeral(face.pen, sign, Rect.around(x, y, 4.8, 3.3), WHITE if solid else deep)
        face.write(words, band._replace(left=band.left + 9.2), 3.7, face.ink.text, align="left")


def _turn(face: Face) -> None:
    lang = face.style.lang
    keys = ("calculate", "same_number", "lay_down")
    rows = [(str(step), lang(f"pik.short_{key}")) for step, key in enumerate(keys, 1)]
    _rows(face, _headed(face, lang("rulebook.turn")), rows)


def _scoring(face: Face) -> None:
    lang, rules = face.style.lang, face.style.deck.rules
    assert isinstance(rules, PikRules)
    stars = [str(number) for number in rules.point_cards]
    stars[24:] = ["…"] * (len(stars) > 24)
    rows = [("star", f"{lang('pik.short_star')} {', '.join(stars)}")] if stars else []
    rows += [("+2", lang("pik.short_pik")), ("→", lang("pik.short_leftovers"))]
    _rows(face, _headed(face, lang("pik.scoring_heading")), rows)


def draw_digit(pen: Pen, style: Style, digit: int, cell: Rect) -> None:
    """One decimal on a tile of its own colour."""
    tones = style.tones(style.deck.suits[str(digit)])
    pale = tones.ground if tones.ground and tones.ground.contrast(style.ink.text) >= 7 else None
    pen.shape(box(cell, cell.width / 5), pale or tones.tint, tones.edge, min(0.3, cell.width / 25))
    room = Rect.around(*cell.centre, cell.width * 0.8, min(cell.size) * 0.56)
    numeral(pen, str(digit), room, style.ink.text, underline=False)


def _decimals(face: Face) -> None:
    room = _headed(face, face.style.lang("pi.decimals"))
    digits = pi_rules(face.style).decimals
    columns = 5 if len(digits) <= 40 and not face.style.wide else 10
    rows = ceil(len(digits) / columns) + 1
    pitch = min(room.width / columns, room.height / rows)
    left, top = -columns * pitch / 2, room.centre[1] + rows * pitch / 2
    lead = f"{pi_rules(face.style).symbol} = {whole_part(face.style)}".removeprefix(" = ")
    heading = Rect(left + 0.6, top - pitch, -left, top)
    face.write(lead, heading, pitch * 0.8, face.ink.text, bold=True, align="left")
    for place, digit in enumerate(digits):
        row, column = divmod(place, columns)
        x, y = left + (column + 0.5) * pitch, top - (row + 1.5) * pitch
        draw_digit(face.pen, face.style, digit, Rect.around(x, y, pitch * 0.9, pitch * 0.9))


def blank_spare(face: Face) -> None:
    face.pen.shape(box(face.inside, 3), stroke=face.ink.rule, width=0.3)
    foot = face.inside.grown(-2)._replace(top=face.inside.bottom + 7)
    face.write(face.style.lang("card.spare"), foot, 2.8, face.ink.text)


REFERENCES: dict[str, tuple[Extra, ...]] = {"pik": (_turn, _scoring), "pi": (_decimals,)}


def draw_extra(pen: Pen, style: Style, extra: Extra) -> None:
    def draw(pen: Pen) -> None:
        with pen.at(scale=style.scale):
            extra(Face(pen, style, Card("custom"), _PLAIN))

    pen.stamp(extra, Rect.around(0, 0, *style.size), draw)


def draw_reference_back(pen: Pen, style: Style, livery: Livery, reach: float) -> None:
    """The deck's own ground at the edges, so that drift marks no neighbour."""
    plate = style.area.grown(-6)

    def words(pen: Pen) -> None:
        face, lang = Face(pen, style, Card("custom"), _PLAIN), style.lang
        pen.shape(box(plate, 3), WHITE, style.ink.text, 0.35)
        top, width = plate.top, plate.width - 6
        step = (plate.height - (20 if livery.number else 0)) / 8
        for text, middle, height, size, bold in (
            (style.title, 1.6, 2.2, 11, True),
            (lang("card.reminder"), 4.2, 2.4, 6, True),
            (lang("card.not_in_play"), 6.5, 1.8, 4.2, False),
        ):
            room = Rect.around(0, top - middle * step, width, height * step)
            face.write(text, room, size, style.ink.text, bold)

    def draw(pen: Pen) -> None:
        draw_ground(pen, style, livery, reach)
        with pen.at(scale=style.scale):
            pen.stamp(("reference words", bool(livery.number)), style.area, words)
            if livery.number:
                draw_badge(pen, style, livery, plate.bottom + 11)

    pen.stamp(("reference", livery), Rect.around(0, 0, *style.size).grown(reach), draw)
