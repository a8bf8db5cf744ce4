"""Sets the blocks of a game's sections in a column."""

from __future__ import annotations

from collections.abc import Iterable

from pikprint.content.pages import Block, Bullet, Example, Paragraph, Points
from pikprint.content.sides import DigitRow
from pikprint.documents.boxes import Box, together
from pikprint.documents.column import Column


def _example(column: Column, example: Example) -> list[Box]:
    card_height = column.size * (6.6 if example.sums else 6.2)
    boxes = [column.position(example.laid, example.held, card_height), column.gap(0.3)]
    if example.sums:
        boxes += together([*column.lines(example.lead), *column.chips(example.sums)])
        boxes.append(column.gap(0.3))
    return [*boxes, *column.paragraph(example.outcome)]


def _set(column: Column, block: Block) -> list[Box]:
    match block:
        case Paragraph():
            return column.paragraph(block.words)
        case Bullet():
            return column.point(block.words)
        case Points():
            return column.points(block.items, block.numbered)
        case Example():
            return _example(column, block)
        case DigitRow():
            pitch = max(column.size * 1.8, min(column.size * 2.2, column.width / 16))
            return [*together(column.digits(block, pitch)), column.gap()]


def set_blocks(column: Column, blocks: Iterable[Block]) -> list[Box]:
    return [part for block in blocks for part in _set(column, block)]
