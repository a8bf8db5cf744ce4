"""Draws a card's face, centred on the origin."""

from __future__ import annotations

from pikprint.art.face import Face, numeral
from pikprint.art.motifs import draw_motif
from pikprint.art.paths import box
from pikprint.art.pen import Pen
from pikprint.art.pictures import contain, cover
from pikprint.art.style import Style
from pikprint.art.text import fitted
from pikprint.cards import Card
from pikprint.colours import WHITE
from pikprint.deck.deck import Deck
from pikprint.games.pi.rules import PiRules
from pikprint.layout.geometry import Rect
from pikprint.layout.marks import corner_radius

_BRIEF_TITLE = 24


def _custom(face: Face) -> None:
    """From the top: number, picture, title, text. The room is shared among those present."""
    card = face.card
    room, colour = face.style.theme.panel(face)
    needs = fitted(face.style.typeface, card.text, room._replace(top=1e4), 4, face.least)
    shares = {
        "number": 2.2 if card.numeral else 0,
        "image": 5 if card.image else 0,
        "title": 1.5 if card.title else 0,
        "text": min(6, max(1, needs.height / 10)) if card.text and needs else bool(card.text),
    }
    brief = shares["text"] <= 1 and len(card.title) <= _BRIEF_TITLE and not card.numeral
    if not card.image and (brief or not (card.text and card.title)):
        # A few words leave room for the colour's motif.
        for y in (room.top - 4.5, room.bottom + 4.5):
            if colour == WHITE:  # The motif's own colour would be lost on so dark a panel.
                draw_motif(face.pen, face.suit.motif, 0, y, 3.4, WHITE)
            else:
                face.motif(0, y, 3.4)
        room = room._replace(top=room.top - 9, bottom=room.bottom + 9)
        if card.text and card.title:
            room = Rect.around(*room.centre, room.width, min(room.height, 36))
    top, unit = room.top, room.height / sum(shares.values())
    for part, share in shares.items():
        band = room._replace(top=top, bottom=top - share * unit)
        top = band.bottom
        if part == "image" and card.image:
            contain(face.pen, card.image, band.grown(-0.5))
        elif part == "number" and card.numeral.isdecimal() and len(card.numeral) < 7:
            height = min(24, band.height * 0.7)
            numeral(face.pen, card.numeral, Rect.around(*band.centre, band.width, height), colour)
        elif part == "number" and share:
            face.write(card.numeral, band, 24, colour, bold=True)
        elif part == "title" and share:
            face.write(card.title, band, 9 if card.image or card.text else 16, colour, bold=True)
        elif share:
            face.write(card.text, band, 5, colour)


def draw_front(pen: Pen, style: Style, card: Card, bleed: float = 0) -> None:
    def draw(pen: Pen) -> None:
        if card.face:
            cover(pen, card.face, style.size, bleed)
            return
        face = Face(pen, style, card, style.deck.suit_of(card))
        with pen.at(scale=style.scale):
            if card.kind == "custom":
                _custom(face)
            elif card.kind == "dots":
                style.theme.pik_dots(face)
            elif style.deck.game == "pik":
                style.theme.pik_number(face)
            else:
                style.theme.pi_digit(face)

    reach = bleed if card.face else 0
    pen.stamp((card, reach), Rect.around(0, 0, *style.size).grown(reach), draw)


def draw_miniature(
    pen: Pen, style: Style, card: Card, x: float, y: float, width: float, turn: float = 0
) -> None:
    """A picture of the card as it looks once cut out."""
    scale = width / style.size.width
    outline = box(Rect.around(0, 0, *style.size), corner_radius(style.size) * 1.3)
    with pen.at(x, y, turn, scale):
        pen.shape(outline, WHITE)
        with pen.at():
            pen.clip(outline)
            draw_front(pen, style, card)
        pen.shape(outline, stroke=style.ink.rule, width=0.18 / scale)


def showcase(deck: Deck, count: int = 3) -> list[Card]:
    """A few cards from across the deck, unlike in number and in colour where they can be."""
    if isinstance(deck.rules, PiRules):
        by_digit = {card.number: card for card in reversed(deck.in_play)}
        digits = (int(digit) for digit in deck.rules.number if digit != ".")
        return [by_digit[digit] for digit in digits if digit in by_digit][:count]
    cards = [card for card in deck.cards if card.kind != "dots"] or list(deck.cards)
    chosen: list[Card] = []
    for step in range(count):
        start = len(cards) * (2 * step + 1) // (2 * count)
        unlike = (c for c in cards[start:] if all(c.colour != other.colour for other in chosen))
        chosen.append(next(unlike, cards[start]))
    return chosen


def draw_fan(pen: Pen, style: Style, room: Rect) -> None:
    """A hand of the deck's own cards, as large as `room` allows."""
    cards, tall = showcase(style.deck), style.size.height / style.size.width
    width = min(room.width / (2.35 + 0.2 * tall), room.height / (1.04 * tall + 0.2))
    x, y = room.centre
    for index, card in enumerate(cards):
        step = index - (len(cards) - 1) / 2
        drop = width * (0.04 - 0.08 * abs(step))
        draw_miniature(pen, style, card, x + step * width * 0.68, y + drop, width, -11 * step)
