"""Sets a worked example, as large as its column and its page allow."""

from collections.abc import Iterator
from dataclasses import replace
from math import inf

from pikprint.content.pages import DigitRun, Example, Turn, Turns
from pikprint.documents.blocks import diagrams
from pikprint.documents.blocks.column import LEAST_LABEL, Column
from pikprint.documents.blocks.run_diagram import run_diagram
from pikprint.documents.blocks.stacking import Box, beside, in_rows, stack, together
from pikprint.drawing.lines import sizes

_FEATURED_CARD, LARGE_CARD, SMALL_CARD = 6.0, 4.6, 3.4
"""The heights of cards, in ems."""
_FEATURED_SUM, _LARGE_SUM, _SMALL_SUM = 2.6, 1.9, 1.6
_WIDE = 28
"""A column of so many ems has room for the sums beside the position."""
_NARROW = 13
"""With fewer, it has none for the sums beside the hand."""
_APART = 1.2
_LEAST_IN_A_ROW = 5


def _sums(column: Column, example: Example, ems: float) -> tuple[Box, Column]:
    """Under the words that lead into them. Also the column that is left beside them."""
    height = min(column.size * ems, column.width / diagrams.SUM_WIDTH)
    own = column.narrower(column.width - height * diagrams.SUM_WIDTH)
    lead = column.label(example.lead, own.width)
    sums = diagrams.calculation(column.artist, example.sums, height)
    return stack([lead, column.gap(0.15), sums]), column.narrower(own.width + column.size * _APART)


def _wide(column: Column, example: Example, featured: bool, heading: Box) -> list[Box]:
    sums, rest = _sums(column, example, _FEATURED_SUM if featured else _LARGE_SUM)
    height = column.size * (_FEATURED_CARD if featured else LARGE_CARD)
    position = rest.position(example.laid, example.held, height)
    parts = [heading, position, stack(rest.lines(example.outcome))]
    # What the sums need beyond the words' height is shared out between them.
    air = min(column.size, max(0, sums.height - stack(parts).height - column.size) / 2)
    above = Box(air / 2 if heading.height else 0)
    words = stack([heading, above, position, column.gap(0.5), Box(air), parts[-1]])
    level = Box(max(0, min(heading.height + above.height, words.height - sums.height)))
    left = rest.width + column.size * _APART
    return [beside((0, words), (left, stack([level, sums]))), column.gap()]


def _picture(column: Column, example: Example) -> list[Box]:
    """The table in a row, and under it the hand beside the sums."""
    if not example.sums:
        height = column.size * LARGE_CARD
        return [column.position(example.laid, example.held, height), column.gap(0.3)]
    width = column.width / max(_LEAST_IN_A_ROW, len(example.laid.cards))
    width = min(width, column.size * LARGE_CARD / column.artist.aspect)
    sums, rest = _sums(column, example, _SMALL_SUM)
    table, hand = column.spread(example.laid, width), rest.spread(example.held, width)
    below = beside((0, hand), (rest.width + column.size * _APART, sums))
    return [table, column.gap(0.3), below, column.gap(0.4)]


def _narrow(column: Column, example: Example) -> Iterator[tuple[list[Box], list[Box]]]:
    """A picture and the words after it, in ever less room."""
    if column.width >= _NARROW * column.size:
        for size in sizes(column.size, min(column.size, LEAST_LABEL), 0.93):
            smaller = replace(column, size=size)
            yield _picture(smaller, example), smaller.paragraph(example.outcome)
    # The smallest booklet: the table in one row, and the sums as plain lines.
    width, rows = column.width / max(_LEAST_IN_A_ROW, len(example.laid.cards)), []
    for spread in (example.laid, example.held):
        rows += column.lines(spread.label, bold=True)
        rows += column.cards(spread.cards, width, spread.lit)
    plain = column.lines(";  ".join(map(str, example.sums)), bold=True)
    yield [*rows, *plain, column.gap(0.3)], column.paragraph(example.outcome)


def _with_outcome(picture: list[Box], outcome: list[Box], room: float) -> list[Box]:
    """The picture is never parted, and keeps its words where one page can hold both."""
    if stack([*picture, *outcome]).height <= room:
        return together([*picture, *outcome])
    return [*together(picture), *together(outcome)]


def set_example(
    column: Column, example: Example, featured: bool, room: float = inf, heading: Box | None = None
) -> list[Box]:
    above = heading or Box(0)
    if example.sums and column.width >= _WIDE * column.size:
        wide = _wide(column, example, featured, above)
        if stack(wide).height <= room:
            return together(wide)
    ways = list(_narrow(column, example))
    whole = (way for way in ways if stack([*way[0], *way[1]]).height <= room)
    parted = (way for way in ways if stack(way[0]).height <= room)
    picture, outcome = next(whole, None) or next(parted, ways[-1])
    return _with_outcome([above, *picture], outcome, room)


def set_run(column: Column, run: DigitRun, featured: bool, room: float) -> list[Box]:
    height = column.size * (_FEATURED_CARD if featured else LARGE_CARD)
    picture = run_diagram(column, run, height)
    if not picture or picture.height > room:
        picture = column.position(run.laid, run.held, height)
    return _with_outcome([picture, column.gap(0.3)], column.paragraph(run.outcome), room)


def _turn(column: Column, turn: Turn) -> Box:
    position = column.position(turn.laid, turn.held, column.size * LARGE_CARD)
    heading = column.heading(turn.heading, 1.05)
    return stack([*heading, position, column.gap(0.2), *column.lines(turn.words)])


def set_turns(column: Column, block: Turns) -> list[Box]:
    across = 2 if column.width >= _WIDE * column.size else 1
    width = (column.width + _APART * column.size) / across
    cells = [_turn(replace(column, width=width - _APART * column.size), one) for one in block.turns]
    return [part for row in in_rows(cells, across, width) for part in (row, column.gap(0.7))]
