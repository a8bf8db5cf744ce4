"""A short rule card for each set or player, several to a sheet."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from pikprint.art.artist import Artist
from pikprint.art.sets import SetMark, label_colours
from pikprint.content.pages import Bullet, Section
from pikprint.documents.blocks.column import Column
from pikprint.documents.blocks.set_marks import draw_set_mark
from pikprint.documents.blocks.setting import set_blocks
from pikprint.documents.blocks.sheets import Pieces, print_sheets
from pikprint.documents.blocks.stacking import Box, stack
from pikprint.drawing.lines import LEAST_SIZE, TooLong, write
from pikprint.drawing.paths import box
from pikprint.drawing.pen import PT, Pen
from pikprint.jobs.job import Job, Printed
from pikprint.layout.geometry import Rect, Size
from pikprint.layout.imposition import Imposition, impose
from pikprint.layout.layouts import LAYOUTS
from pikprint.layout.press import Press
from pikprint.messages import tr
from pikprint.problems import option, refuse
from pikprint.text.markup import joined

_LARGEST, _SMALLEST = Size(99, 136), Size(90, 120)
_LABEL = 6.0
"""Kept free for the line at the foot of the sheet."""
_BORDER, _HEAD = 4.5, 13.0
_WITH_PICTURES = (10, 9.5, 9, 8.5, 8, 7.5)
_WITHOUT = (9, 8.5, 8, 7.5, 7, 6.5)


def _press(job: Job) -> Press:
    """One side is enough, and a white border needs no bleed."""
    return job.press.on_plain_sheets._replace(
        layout=LAYOUTS["fronts"], bleed=0, gap=0, gap_down=None
    )


def _size(job: Job) -> Size:
    """Four to a sheet, where that leaves them large enough."""
    room = job.press.printable
    quarter = Size(
        min(_LARGEST.width, room.width / 2), min(_LARGEST.height, (room.height - _LABEL) / 2)
    )
    return quarter if _SMALLEST.fits_in(quarter) else _LARGEST


def plan_of(job: Job) -> Imposition:
    """The sheets for all the sets."""
    return impose(len(job.sets) * _copies(job), _size(job), _press(job), tr("a rule card"))


def _copies(job: Job) -> int:
    """One for each set; and up to one for each player, where that takes no more paper."""
    least = impose(len(job.sets), _size(job), _press(job), tr("a rule card"))
    seats = job.artist.deck.rules.players
    return min(seats[-1] if seats else 1, least.sheets * least.per_sheet // len(job.sets))


def _ways(artist: Artist) -> Iterator[tuple[Sequence[Section], float, str | None]]:
    """Sections, size of type and credits: the best first, then with ever less."""
    sections, credits = artist.game.rule_card(), artist.game.credits
    yield from ((sections, points, credits) for points in _WITH_PICTURES)
    plain = [
        one._replace(
            blocks=[b._replace(sums=()) if isinstance(b, Bullet) else b for b in one.blocks]
        )
        for one in sections
    ]
    yield from ((plain, points, credits) for points in _WITHOUT)
    yield from ((plain, points, None) for points in _WITHOUT)


def _section(column: Column, section: Section) -> Box:
    heading = column.heading(section.heading, 1.1) if section.heading else []
    return stack([*heading, *set_blocks(column, section)])


def _body(artist: Artist, room: Rect) -> Box:
    small = Column(artist, room.width, LEAST_SIZE)
    for sections, points, credits in _ways(artist):
        column = Column(artist, room.width, points * PT)
        with suppress(TooLong):
            parts = [_section(column, one) for one in sections]
            foot = stack(small.lines(credits) if credits else [])
            if (spare := room.height - stack([*parts, foot]).height) >= 0:
                air = Box(min(column.size, spare / len(parts)))
                rules = stack(row for part in parts for row in (part, air))
                return stack([rules._replace(height=room.height - foot.height), foot])
    raise refuse(
        tr("the rules do not fit a rule card"), tr("print the rulebook instead"), option("parts")
    )


def _head(pen: Pen, artist: Artist, set_mark: SetMark, area: Rect) -> None:
    """In the colour of the set's backs, and with their mark."""
    fill, colour = label_colours(artist, set_mark)
    plate = area.grown(-1.6)
    if artist.ink.fills:
        artist.draw_pattern(pen, set_mark, area, 3)
    else:
        pen.shape(box(area, 3), None, colour, 0.35)
    if set_mark.number:
        mark = plate._replace(left=plate.right - 2.1 * plate.height)
        draw_set_mark(pen, artist, set_mark, mark)
        plate = plate._replace(right=mark.left - 1.6)
    if artist.ink.fills:
        pen.shape(box(plate, 2), fill)
    room = plate._replace(left=plate.left + 2.5, right=plate.right - 2.5)
    split = room.left + min(room.width * 0.55, 7 * artist.typeface.width(artist.title, True) + 0.1)
    where = tr("the rule card")
    write(pen, artist.title, room._replace(right=split), 7, colour, True, "left", where=where)
    facts = joined(artist.lang("rulebook.title"), artist.game.players, by="\n")
    write(pen, facts, room._replace(left=split + 2), 3, artist.ink.text, align="right", where=where)


def make(job: Job) -> Printed:
    artist, sets, plan = job.artist, job.set_marks, plan_of(job)
    card = Rect.around(0, 0, *_size(job))
    inside = card.grown(-_BORDER)
    head = inside._replace(bottom=inside.top - _HEAD)
    room = inside._replace(top=head.bottom - 2.2)
    body, copies = _body(artist, room), _copies(job)

    def front(pen: Pen, piece: int) -> None:
        with pen.in_reading_direction():
            _head(pen, artist, sets[piece // copies], head)
            pen.stamp("rules", card, lambda inner: body.draw_at(inner, room.left, room.top))

    pieces = Pieces(front, back=lambda pen, piece, set_mark: None, kind=lambda piece: None)
    one_run = job._replace(press=_press(job), sets=(None,))
    return print_sheets(one_run, plan, pieces, artist.lang("rulebook.title"))
