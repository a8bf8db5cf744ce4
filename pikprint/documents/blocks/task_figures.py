"""The things that a task is drawn from: plain cards, boxes for a sum, and a row of decimals."""

from collections.abc import Sequence
from functools import partial

from pikprint.art.artist import Artist
from pikprint.art.figures import centred, draw_sign, draw_tile, numeral
from pikprint.art.motifs import STAR, draw_motif
from pikprint.colours import WHITE, Colour
from pikprint.content.tasks import Calculation, DigitPlace, PlainCard
from pikprint.documents.blocks.stacking import Box
from pikprint.drawing.lines import write
from pikprint.drawing.paths import box, circle
from pikprint.drawing.pen import Pen
from pikprint.layout.geometry import Rect

_CARD = Rect.around(0, 0, 15, 20)
CARD_PITCH, CARD_HEIGHT = 18.0, 23.0
"""The room that a card takes at full size, with its ring."""
SUM_BOXES_WIDTH = 5.3
"""In heights of its row."""
_RED = Colour.hex("C2182B")
_LEAST_CAPTION = 1.8


def answer_colour(artist: Artist) -> Colour:
    return _RED if artist.ink.colour else artist.ink.text


def _draw_face(pen: Pen, artist: Artist, card: PlainCard, faded: bool) -> None:
    ink, tones = artist.ink, artist.tones(card.suit)
    if faded:
        pen.shape(box(_CARD, 2), WHITE, ink.rule, 0.2)
    else:
        pen.shape(box(_CARD, 2), tones.tint or WHITE, tones.accent, 0.35)
    y = 0.2 if card.caption else -0.6
    if card.numeral:
        room = Rect.around(0, y, _CARD.width - 2.6, 6.2 if card.caption else 7.2)
        numeral(pen, card.numeral, room, ink.text, underline=False)
    for dot in range(card.dots):
        pen.shape(circle((dot - (card.dots - 1) / 2) * 5.6, 1.6, 2.2), ink.text)
    if card.star:
        draw_motif(pen, STAR, _CARD.right - 3.3, _CARD.top - 3.3, 2.3, ink.gold, ink.text)
    if card.caption:
        foot = Rect(_CARD.left + 0.6, _CARD.bottom + 0.6, _CARD.right - 0.6, _CARD.bottom + 6)
        write(pen, card.caption, foot, 3.6, ink.text, True, least=_LEAST_CAPTION)


def _draw_card(pen: Pen, artist: Artist, card: PlainCard, solved: bool, ring: bool) -> None:
    played, red = solved and card.played, answer_colour(artist)
    renamed = played and card.stands_for is not None
    face = card._replace(played=False, stands_for=None, caption=" " if renamed else card.caption)
    faded = solved and not card.played
    draw = partial(_draw_face, artist=artist, card=face, faded=faded)
    pen.stamp((face, faded), _CARD.grown(1), draw)
    if played and ring:
        pen.shape(box(_CARD.grown(0.75), 2.7), None, red, 0.8)
    if renamed:
        tag = Rect(_CARD.left - 0.5, _CARD.bottom - 0.5, _CARD.right + 0.5, _CARD.bottom + 5.6)
        pen.shape(box(tag, 2.2), red)
        centred(pen, f"= {card.stands_for}", *tag.centre, 4.6, WHITE)


def cards(
    artist: Artist, row: Sequence[PlainCard], scale: float, solved: bool, ring: bool = True
) -> Box:
    def draw(pen: Pen) -> None:
        for index, card in enumerate(row):
            x = (index + 0.5) * CARD_PITCH * scale
            with pen.at(x, -CARD_HEIGHT * scale / 2, scale=scale), pen.unmirrored():
                _draw_card(pen, artist, card, solved, ring)

    return Box(CARD_HEIGHT * scale, draw)


def sum_boxes(
    artist: Artist, one: Calculation, height: float, solved: bool, sign_given: bool
) -> Box:
    """Boxes for the numbers and a circle for the sign, from left to right in every language."""
    ink, red, y = artist.ink, answer_colour(artist), -height / 2
    centres, sign_at = [height * x for x in (0.625, 2.85, 4.675)], height * 1.74

    def draw_empty(pen: Pen) -> None:
        for x in centres:
            frame = Rect.around(x, y, height * 1.22, height * 0.88)
            pen.shape(box(frame, height * 0.1), WHITE, ink.text, 0.25)
        if not sign_given:
            pen.shape(circle(sign_at, y, height * 0.38), WHITE, ink.text, 0.25)
        draw_sign(pen, "=", height * 3.76, y, height * 0.62, ink.text)

    def draw(pen: Pen) -> None:
        with pen.unmirrored(height * SUM_BOXES_WIDTH / 2):
            extent = Rect(0, -height, height * SUM_BOXES_WIDTH, 0).grown(1)
            pen.stamp(("sum", height, sign_given), extent, draw_empty)
            if solved or sign_given:
                draw_sign(pen, one.sign, sign_at, y, height * 0.62, ink.text if sign_given else red)
            for x, number in zip(centres, (one.left, one.right, one.result), strict=True):
                if solved:
                    room = Rect.around(x, y, height * 1.05, height * 0.42)
                    numeral(pen, str(number), room, red, underline=False)

    return Box(height, draw)


def decimals(
    artist: Artist, lead: str, places: Sequence[DigitPlace], pitch: float, solved: bool
) -> Box:
    """The lead takes a place of its own. What is given has no frame to mistake for a box."""
    ink, red, y = artist.ink, answer_colour(artist), -pitch * 0.6

    def draw(pen: Pen) -> None:
        with pen.unmirrored(pitch * (len(places) + 1) / 2):
            room = Rect.around(pitch / 2, y, pitch * 0.9, pitch * 0.5)
            if lead == "…":
                for dot in (-1, 0, 1):
                    pen.shape(circle(pitch * (0.5 + dot * 0.22), y, pitch * 0.055), ink.text)
            elif lead:
                numeral(pen, lead, room, ink.text, underline=False)
            for index, (tile, asked) in enumerate(places, 1):
                cell = Rect.around(pitch * (index + 0.5), y, pitch * 0.9, pitch * 0.9)
                if asked:
                    frame = Rect.around(*cell.centre, cell.width, pitch * 1.14)
                    marked = solved and tile is not None
                    edge, weight = (red, 0.6) if marked else (ink.text, 0.25)
                    pen.shape(box(frame, pitch * 0.1), WHITE, edge, weight)
                if tile and not asked and ink.fills:
                    draw_tile(pen, artist, tile, cell)
                elif tile and (solved or not asked):
                    figure = room.moved(pitch * index, 0)
                    numeral(pen, str(tile.digit), figure, red if asked else ink.text, False)

    return Box(pitch * 1.2, draw)
