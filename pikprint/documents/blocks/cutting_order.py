"""How to stack a set's sheets for a guillotine, and the order of the cuts."""

from collections.abc import Callable
from functools import partial

from pikprint.art.figures import numeral
from pikprint.colours import WHITE
from pikprint.documents.blocks.column import Column
from pikprint.documents.blocks.stacking import Box, beside, stack
from pikprint.drawing.paths import box, circle, line
from pikprint.drawing.pen import Pen
from pikprint.jobs.job import Job
from pikprint.jobs.planning import card_plan
from pikprint.layout.cutting import cuts_of, sheets_at_a_time
from pikprint.layout.geometry import Point, Rect
from pikprint.layout.imposition import Imposition
from pikprint.problems import PikprintError

_SHEET = 26.0
"""The longer side of the sheet in the picture."""
_DISC = 1.65
_STEP = 0.8
"""How far each sheet of the stack shows from under the one above."""


def _numbered(cuts: list[float], side: float) -> list[tuple[int, float, float]]:
    """Each cut's index and place, and the place of its number, which touches no other.

    Where they are too many to number, the first and the last stand for all.
    """
    apart = 2.1 * _DISC
    shown = range(len(cuts)) if (len(cuts) - 1) * apart <= side else (0, len(cuts) - 1)
    places = [cuts[0]]
    for index in shown[1:]:
        places.append(max(cuts[index], places[-1] + apart))
    if places[-1] > cuts[-1]:
        step = max(apart, (cuts[-1] - cuts[0]) / (len(shown) - 1))
        first = (cuts[0] + cuts[-1] - step * (len(shown) - 1)) / 2
        places = [first + step * count for count in range(len(shown))]
    return [(index, cuts[index], place) for index, place in zip(shown, places, strict=True)]


def _picture(column: Column, plan: Imposition) -> tuple[Box, float]:
    """With its width."""
    artist, page, layers = column.artist, plan.pages[0], sheets_at_a_time(plan)
    cuts, scale, deep = cuts_of(page), _SHEET / max(plan.paper), artist.heading_colours.deep
    width, height = plan.paper.width * scale, plan.paper.height * scale
    xs, ys = [x * scale for x in cuts.down], [height - y * scale for y in cuts.across]
    margin = 3.2 * _DISC
    whole = Rect(-margin, -height - layers * _STEP - _DISC, width + layers * _STEP + _DISC, margin)

    def disc(pen: Pen, number: int, centre: Point, cut: Point) -> None:
        pen.shape(line([centre, cut]), None, deep, 0.2)
        solid = number <= len(xs)
        pen.shape(circle(*centre, _DISC), deep if solid else WHITE, deep, 0.2)
        room = Rect.around(*centre, _DISC * 1.45, _DISC * 1.1)
        numeral(pen, str(number), room, WHITE if solid else deep, underline=False)

    def draw(pen: Pen) -> None:
        with pen.unmirrored(whole.width / 2), pen.at(margin, -margin):
            for layer in reversed(range(layers)):
                sheet = Rect(0, -height, width, 0).moved(layer * _STEP, -layer * _STEP)
                pen.shape(box(sheet), WHITE, artist.ink.text, 0.15)
            with pen.at(0, -height, scale=scale):
                for slot in page.slots:
                    if not slot.back:
                        pen.shape(box(slot.trim.grown(-4), 4), artist.heading_colours.tint)
            pen.shape("".join(line([(x, 0), (x, -height)]) for x in xs), None, deep, 0.25)
            across = "".join(line([(0, -y), (width, -y)]) for y in ys)
            pen.shape(across, None, deep, 0.25, (0.7, 0.6))
            for index, x, moved in _numbered(xs, width):
                disc(pen, index + 1, (moved, 2 * _DISC), (x, 0))
            for index, y, moved in _numbered(ys, height):
                disc(pen, len(xs) + index + 1, (-2 * _DISC, -moved), (0, -y))

    return Box(whole.height, draw), whole.width


def _set(job: Job, plan: Imposition, column: Column) -> list[Box]:
    lang, cuts = job.artist.lang, cuts_of(plan.pages[0])
    picture, width = _picture(column, plan)
    steps = [
        lang("guide.cutting_stack", count=sheets_at_a_time(plan)),
        lang("guide.cutting_strips", last=len(cuts.down)),
        lang("guide.cutting_cards", first=len(cuts.down) + 1, last=cuts.total),
        *([lang("guide.cutting_sets")] if len(job.sets) > 1 else []),
    ]
    words = stack(column.narrower(width + 3).points(steps))
    return [beside((0, words), (column.width - width, picture))]


def of(job: Job) -> Callable[[Column], list[Box]] | None:
    """What sets it in a column. There is none where these sheets hold no cards to cut."""
    if not job.press.layout.on_paper:
        return None
    try:
        return partial(_set, job, card_plan(job))
    except PikprintError:
        return None
