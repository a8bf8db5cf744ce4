"""Sets the blocks of a game's sections in a column."""

from __future__ import annotations

from collections.abc import Iterator
from math import ceil, inf

from pikprint.art.figures import draw_tile, numeral
from pikprint.content.pages import (
    Block,
    Bullet,
    Calculation,
    Captioned,
    Example,
    Gallery,
    Paragraph,
    Points,
    Run,
    Section,
    SmallPrint,
)
from pikprint.content.sides import DigitRow
from pikprint.documents import diagrams
from pikprint.documents.boxes import Box, beside, stack, together
from pikprint.documents.column import Column
from pikprint.drawing.pen import PT, Pen
from pikprint.layout.geometry import SLACK, Rect

_FEATURED, _LARGE, _SMALL = 6.0, 4.6, 3.4
"""The heights of cards, in ems."""
_SMALL_PRINT = 7 * PT
_IN_A_ROW = 15
_SHORT_CHAIN = 2
_LEAST_IN_A_ROW = 5


def _examples(
    column: Column, example: Example, featured: bool, inset: float
) -> Iterator[list[Box]]:
    """Its position and its sums, in ever less room."""
    lead = [*column.lines(example.lead, column.label_scale, bold=True), column.gap(0.2)]
    for ems in (_FEATURED, _LARGE, _SMALL)[not featured :]:
        height = column.size * ems
        cards = column.narrower(inset).position(example.laid, example.held, height)
        position = [beside((inset, cards)), column.gap(0.2)]
        if featured and example.sums:
            # A short chain stands under the position; a long one needs the whole width.
            left = inset if len(example.sums) <= _SHORT_CHAIN else 0
            picture = diagrams.calculation(column.narrower(left), example.sums, height * 0.88)
            yield [*position, beside((left, stack([*lead, picture]))), column.gap(0.15)]
        if not featured or ems == _SMALL:
            sums = column.chips(list(map(str, example.sums))) if example.sums else []
            yield [*position, *sums, column.gap(0.3)]
    # The smallest booklet: the table in one row, and the sums as plain lines.
    width, rows = column.width / max(_LEAST_IN_A_ROW, len(example.laid.cards)), []
    for spread in (example.laid, example.held):
        rows += column.lines(spread.label, bold=True)
        rows += column.cards(spread.cards, width, spread.lit)
    yield [*rows, *column.lines(";  ".join(map(str, example.sums)), bold=True), column.gap(0.3)]


def set_example(
    column: Column, example: Example, featured: bool, room: float = inf, inset: float = 0
) -> list[Box]:
    """`inset` is kept free beside the position, for a heading."""
    for picture in _examples(column, example, featured, inset):
        if stack(picture).height <= room:
            break
    return _with_outcome(picture, column.paragraph(example.outcome), room)


def _with_outcome(picture: list[Box], outcome: list[Box], room: float) -> list[Box]:
    """The picture is never parted, and keeps its words where one page can hold both."""
    if stack([*picture, *outcome]).height <= room:
        return together([*picture, *outcome])
    return [*together(picture), *together(outcome)]


def _run(column: Column, run: Run, featured: bool, room: float) -> list[Box]:
    height = column.size * (_FEATURED if featured else _LARGE)
    picture = diagrams.run(column, run, height)
    if not picture or picture.height > room:
        picture = column.position(run.laid, run.held, height)
    return _with_outcome([picture, column.gap(0.3)], column.paragraph(run.outcome), room)


def _captioned(column: Column, block: Captioned) -> list[Box]:
    width = column.size * _SMALL / max(1, column.style.aspect)
    (card,) = column.cards([block.card], width)
    indent = width + column.size * 0.6
    words = stack(column.narrower(indent).lines(block.words))
    level = Box(max(0, card.height - words.height) / 2)
    return [beside((0, card), (indent, stack([level, words]))), column.gap(0.2)]


def _gallery(column: Column, gallery: Gallery) -> list[Box]:
    style, size = column.style, column.size
    width = max(size * 2.2, column.width / len(gallery.cards))
    width = min(width, size * _LARGE / max(1, style.aspect))
    tall, label = width * 0.88 * style.aspect, size * 1.3 if gallery.labels else 0

    def draw(pen: Pen, index: int, cell: Rect) -> None:
        x = cell.centre[0]
        style.draw_miniature(pen, gallery.cards[index], x, -tall / 2, width * 0.88)
        if gallery.labels:
            words = gallery.labels[index]
            pen.text(
                x,
                -tall - size * 1.05,
                words,
                size * column.label_scale,
                style.ink.text,
                False,
                "centre",
            )

    cell = Rect(0, 0, width, tall + label + size * 0.4)
    return together(column.tiles(len(gallery.cards), cell, draw))


def _digits(column: Column, digits: DigitRow) -> list[Box]:
    """The decimals hang in even rows beside the whole part."""
    style, lead = column.style, 0.3 + 0.35 * len(digits.lead)
    pitch = min(column.size * 2.5, max(column.size * 1.6, column.width / (_IN_A_ROW + lead)))
    rows = ceil(len(digits.tiles) / max(1, int(column.width / pitch - lead + SLACK)))
    across = ceil(len(digits.tiles) / rows)

    def draw(pen: Pen) -> None:
        with pen.unmirrored((lead + across) * pitch / 2):
            whole = Rect.around(lead * pitch / 2, -pitch / 2, lead * pitch * 0.9, pitch / 2)
            numeral(pen, digits.lead, whole, style.ink.text)
            for index, tile in enumerate(digits.tiles):
                row, cell = divmod(index, across)
                place = Rect(0, -pitch, pitch, 0).moved((lead + cell) * pitch, -row * pitch)
                if tile:
                    draw_tile(pen, style, tile, place.grown(-pitch * 0.05))

    return [Box(rows * pitch, draw), column.gap()]


def _set(column: Column, block: Block, featured: bool, room: float) -> list[Box]:
    match block:
        case Paragraph():
            return column.paragraph(block.words)
        case SmallPrint():
            return [column.gap(), *column.lines(block.words, _SMALL_PRINT / column.size)]
        case Bullet():
            return column.point(block.words, block.number)
        case Points():
            return column.points(block.items, block.numbered)
        case Captioned():
            return _captioned(column, block)
        case Gallery():
            return _gallery(column, block)
        case Calculation():
            return [diagrams.calculation(column, block.sums, column.size * _SMALL)]
        case Example():
            return set_example(column, block, featured, room)
        case Run():
            return _run(column, block, featured, room)
        case DigitRow():
            return _digits(column, block)


def set_blocks(column: Column, section: Section, room: float = inf) -> list[Box]:
    """`room` is the most height that a page has for one picture."""
    blocks = (column.style.theme.shows_factors and section.with_factors) or section.blocks
    return [part for block in blocks for part in _set(column, block, section.featured, room)]
