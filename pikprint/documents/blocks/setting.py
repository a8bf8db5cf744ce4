"""Sets the blocks of a game's sections in a column."""

from math import ceil, inf
from typing import assert_never

from pikprint.art.figures import draw_tile, numeral
from pikprint.content.pages import (
    Block,
    Bullet,
    Captioned,
    DigitRun,
    Example,
    Gallery,
    Paragraph,
    Points,
    Section,
    SmallPrint,
    Turns,
)
from pikprint.content.sides import DigitRow
from pikprint.documents.blocks import diagrams
from pikprint.documents.blocks.column import Column
from pikprint.documents.blocks.examples import (
    LARGE_CARD,
    SMALL_CARD,
    set_example,
    set_run,
    set_turns,
)
from pikprint.documents.blocks.stacking import Box, beside, stack, together
from pikprint.drawing.pen import PT, Pen
from pikprint.layout.geometry import SLACK, Rect

_SMALL_PRINT = 7 * PT
_IN_A_ROW = 15
_BULLET_SUM = 1.7
"""The height of a sum beside a bullet, in ems."""


def _bullet(column: Column, bullet: Bullet) -> list[Box]:
    if not bullet.sums:
        return column.point(bullet.words, bullet.number)
    height = column.size * _BULLET_SUM
    left = column.width - height * diagrams.SUM_WIDTH
    words = column.narrower(column.width - left + column.size).point(bullet.words, bullet.number)
    sums = diagrams.calculation(column.artist, bullet.sums, height)
    return [beside((0, stack(words)), (left, sums)), column.gap(0.3)]


def _captioned(column: Column, block: Captioned) -> list[Box]:
    width = column.size * SMALL_CARD / max(1, column.artist.aspect)
    (card,) = column.cards([block.card], width)
    indent = width + column.size * 0.6
    words = stack(column.narrower(indent).lines(block.words))
    level = Box(max(0, card.height - words.height) / 2)
    return [beside((0, card), (indent, stack([level, words]))), column.gap(0.2)]


def _gallery(column: Column, gallery: Gallery) -> list[Box]:
    artist, size = column.artist, column.size
    width = max(size * 2.2, column.width / len(gallery.cards))
    width = min(width, size * LARGE_CARD / max(1, artist.aspect))
    tall, label = width * 0.88 * artist.aspect, size * 1.3 if gallery.labels else 0

    def draw(pen: Pen, index: int, cell: Rect) -> None:
        x = cell.centre[0]
        artist.draw_legible(pen, gallery.cards[index], x, -tall / 2, width * 0.88)
        if gallery.labels:
            words, y = gallery.labels[index], -tall - size * 1.05
            pen.text(x, y, words, size * column.label_scale, artist.ink.text, align="centre")

    cell = Rect(0, 0, width, tall + label + size * 0.4)
    return [*together(column.tiles(len(gallery.cards), cell, draw)), column.gap(0.2)]


def _digits(column: Column, digits: DigitRow) -> list[Box]:
    """The decimals hang in even rows beside the whole part."""
    artist, lead = column.artist, 0.3 + 0.35 * len(digits.lead)
    pitch = min(column.size * 2.5, max(column.size * 1.6, column.width / (_IN_A_ROW + lead)))
    rows = ceil(len(digits.tiles) / max(1, int(column.width / pitch - lead + SLACK)))
    across = ceil(len(digits.tiles) / rows)

    def draw(pen: Pen) -> None:
        with pen.unmirrored((lead + across) * pitch / 2):
            whole = Rect.around(lead * pitch / 2, -pitch / 2, lead * pitch * 0.9, pitch / 2)
            numeral(pen, digits.lead, whole, artist.ink.text)
            for index, tile in enumerate(digits.tiles):
                row, cell = divmod(index, across)
                place = Rect(0, -pitch, pitch, 0).moved((lead + cell) * pitch, -row * pitch)
                draw_tile(pen, artist, tile, place.grown(-pitch * 0.05))

    return [Box(rows * pitch, draw), column.gap()]


def _set(column: Column, block: Block, featured: bool, room: float) -> list[Box]:
    match block:
        case Paragraph():
            return column.paragraph(block.words)
        case SmallPrint():
            return [column.gap(), *column.lines(block.words, _SMALL_PRINT / column.size)]
        case Bullet():
            return _bullet(column, block)
        case Points():
            return column.points(block.items, block.numbered)
        case Captioned():
            return _captioned(column, block)
        case Gallery():
            return _gallery(column, block)
        case Example():
            return set_example(column, block, featured, room)
        case DigitRun():
            return set_run(column, block, featured, room)
        case Turns():
            return set_turns(column, block)
        case DigitRow():
            return _digits(column, block)
        case _:
            assert_never(block)


def set_blocks(column: Column, section: Section, room: float = inf) -> list[Box]:
    """`room` is the most height that a page has for one picture."""
    return [
        part for block in section.blocks for part in _set(column, block, section.featured, room)
    ]
