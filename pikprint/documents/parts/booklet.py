"""The rules at card size, imposed to fold and staple."""

from collections.abc import Sequence
from contextlib import suppress
from operator import itemgetter

from pikprint.art.artist import Artist
from pikprint.art.sets import label_colours, set_mark_of
from pikprint.content.pages import Section
from pikprint.documents.blocks.column import Column
from pikprint.documents.blocks.page import whole_words
from pikprint.documents.blocks.setting import set_blocks
from pikprint.documents.blocks.sheets import Pieces, print_sheets
from pikprint.documents.blocks.stacking import Box, paginate, stack, together
from pikprint.drawing.lines import TooLong, write
from pikprint.drawing.paths import box, line
from pikprint.drawing.pen import PT, Pen
from pikprint.jobs.job import Job, Printed
from pikprint.layout.geometry import Rect, Size
from pikprint.layout.imposition import Imposition, impose, saddle_stitch
from pikprint.layout.layouts import FOLD
from pikprint.layout.press import Press
from pikprint.messages import tr
from pikprint.problems import option, refuse

LEAST_POINTS = 7.1
MOST_PAGES = 32
_SIZES = (11, 10, 9.5, 9, 8.5, 8, 7.5)
_BARE = 0.3
"""A page that is less full looks like a mistake."""


def _room(artist: Artist) -> Rect:
    room = artist.trim.grown(-max(3.2, 4.4 * min(1.3, artist.scale)))
    return room._replace(bottom=room.bottom + 2.6)


def _sections(artist: Artist, sections: Sequence[Section], points: float) -> list[list[Box]]:
    column, groups = Column(artist, _room(artist).width, points * PT), []
    for section in sections:
        heading = column.heading(section.heading) if section.heading else []
        room = _room(artist).height - stack(heading).height
        groups.append([*heading, *set_blocks(column, section, room)])
    if artist.game.credits:
        credits = column.lines(artist.game.credits, LEAST_POINTS / points)
        groups.append([column.rule(), column.gap(0.3, keep=True), *credits])
    return groups


def _paged(groups: list[list[Box]], height: float, points: float, whole: bool) -> list[list[Box]]:
    """Where `whole`, a section that fits a page is not parted."""
    boxes = []
    for group in groups:
        boxes += together(group) if whole and stack(group).height <= height else group
        boxes.append(Box(0.3 * points * PT))
    return paginate(boxes, height)


def _flaws(groups: list[list[Box]], pages: list[list[Box]], height: float) -> int:
    """Sections that are parted, and pages that are bare or blank."""
    page_of = {part.draw: number for number, page in enumerate(pages) for part in page}
    parted = sum(len({page_of[part.draw] for part in group if part.draw}) > 1 for group in groups)
    bare = sum(stack(page).height < _BARE * height for page in pages[:-1])
    covers = 2
    return parted + bare + max(0, 4 * leaves(pages) - covers - len(pages))


def _press(job: Job) -> Press:
    """A booklet needs both sides of its leaves, so a one-sided printer folds and glues them."""
    return job.press if job.press.layout.has_backs else job.press._replace(layout=FOLD)


def _plan(job: Job, count: int) -> Imposition:
    width, height = job.artist.size
    return impose(count, Size(2 * width, height), _press(job), tr("the booklet's leaf"))


def _most_leaves(job: Job, least: int) -> int:
    """One more leaf allows larger type, and is taken where it costs no paper."""
    free = _plan(job, least + 1).sheets == _plan(job, least).sheets
    return least + 1 if free and 4 * (least + 1) <= MOST_PAGES else least


def inner_pages(job: Job) -> list[list[Box]]:
    """All but the cover, in large type and with few flaws, on the fewest sheets."""
    artist, height = job.artist, _room(job.artist).height
    sections = artist.shown(artist.game.rulebook())
    with whole_words(tr("the booklet's page"), LEAST_POINTS * PT):
        pages = _paged(_sections(artist, sections, LEAST_POINTS), height, LEAST_POINTS, False)
    tallest = max(part.height for page in pages for part in page)
    if len(pages) >= MOST_PAGES or tallest > height:
        raise refuse(
            tr(
                "the rules do not fit a booklet of {most} pages of {size}, at 7 pt",
                most=MOST_PAGES,
                size=artist.size,
            ),
            tr("print the rulebook instead, or choose a larger {--size}"),
            option("parts"),
        )
    most = _most_leaves(job, leaves(pages))
    found = []
    for points in _SIZES:
        with suppress(TooLong):
            groups = _sections(artist, sections, points)
            for larger in (_paged(groups, height, points, whole) for whole in (True, False)):
                fits = all(part.height <= height for page in larger for part in page)
                if fits and leaves(larger) <= most:
                    # A flaw is as bad as type one point smaller.
                    found.append((points - _flaws(groups, larger, height), larger))
    return max(found, key=itemgetter(0), default=(0, pages))[1]


def leaves(pages: list[list[Box]]) -> int:
    return len(saddle_stitch(len(pages) + 1)) // 2


def _cover(pen: Pen, artist: Artist, front: bool) -> None:
    set_mark, area = set_mark_of(artist, None), artist.area.grown(-3)
    fill, colour = label_colours(artist, set_mark)
    least = LEAST_POINTS * PT / artist.scale
    with pen.at(scale=artist.scale):
        artist.draw_pattern(pen, set_mark, area, 3, signs=True)
        pen.shape(box(area, 3), None, artist.heading_colours.edge)
        if not front:
            return
        plate = area.grown(-4)._replace(bottom=area.top - area.height * 0.48)
        pen.shape(box(plate, 3), fill, None if artist.ink.fills else colour)
        split = plate.bottom + plate.height * 0.36
        room, where = plate.grown(-1.5), tr("the booklet's cover")
        title, under = room._replace(bottom=split), room._replace(top=split)
        write(pen, artist.title, title, 16, colour, True, least=least, where=where)
        write(pen, artist.lang("rulebook.title"), under, 5, artist.ink.text, least=least)
        artist.draw_fan(pen, area.grown(-2)._replace(top=plate.bottom - 1))


def make(job: Job) -> Printed:
    artist, pages = job.artist, inner_pages(job)
    spreads, room = saddle_stitch(len(pages) + 1), _room(job.artist)
    width, height = artist.size
    last = 2 * len(spreads)
    last_is_free = last > len(pages) + 1

    def spread(pen: Pen, side: int) -> None:
        # A right-to-left booklet is bound on the right.
        for x, number in zip((-width / 2, width / 2), spreads[side], strict=True):
            with pen.in_reading_direction(), pen.at(x):
                if number == 1 or (number == last and last_is_free):
                    _cover(pen, artist, front=number == 1)
                    continue
                if number - 2 < len(pages):
                    y, size = room.bottom - 3.2, LEAST_POINTS * PT
                    pen.text(0, y, str(number), size, artist.heading_colours.deep, True, "centre")
                    stack(pages[number - 2]).draw_at(pen, room.left, room.top)
        fold = line([(0, -height / 2 + 1), (0, height / 2 - 1)])
        if side % 2 == 0:
            pen.shape(fold, None, artist.ink.rule, 0.12, (1, 1.5))

    def draw(pen: Pen, side: int) -> None:
        pen.stamp(("spread", side), Rect.around(0, 0, 2 * width, height), lambda p: spread(p, side))

    plan = _plan(job, len(spreads) // 2)
    pieces = Pieces(
        front=lambda pen, leaf: draw(pen, 2 * leaf),
        back=lambda pen, leaf, set_mark: draw(pen, 2 * leaf + 1),
        kind=lambda leaf: leaf,
        note=artist.lang("booklet.how"),
    )
    return print_sheets(
        job._replace(press=_press(job)), plan, pieces, artist.lang("rulebook.title")
    )
