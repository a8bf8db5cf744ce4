"""Pale labels on the back's pattern, for the outside of a box or a band."""

from pikprint.art.sets import SetMark, label_colours
from pikprint.drawing.lines import LEAST_SIZE, evened, fitted, write
from pikprint.drawing.paths import box
from pikprint.drawing.pen import Pen
from pikprint.jobs.job import Job
from pikprint.layout.geometry import Rect
from pikprint.text.markup import kept_left_to_right


class WrapperArt:
    """Everything is in real millimetres."""

    def __init__(self, job: Job, set_mark: SetMark) -> None:
        artist = job.artist
        self.artist, self.set_mark = artist, set_mark
        self.fill, self.colour = label_colours(artist, set_mark)
        number = set_mark.number
        self.set_name = artist.lang("common.set", number=number) if number else ""
        self.count = artist.lang("common.cards", count=len(job.cards))
        if job.box.foreign:
            self.count = kept_left_to_right(
                " × ".join(map(artist.lang.decimal, artist.size.millimetres))
            )

    def plate(self, pen: Pen, plate: Rect) -> Rect:
        """Gives the room on it."""
        edge = None if self.artist.ink.fills else self.colour
        pen.shape(box(plate, min(3 * self.artist.scale, plate.height / 3)), self.fill, edge)
        return self.within(plate)

    def within(self, plate: Rect) -> Rect:
        side = min(3 * self.artist.scale, plate.width / 12)
        room = plate.grown(-min(1.5, plate.height / 12))
        return room._replace(left=plate.left + side, right=plate.right - side)

    def fits(self, words: str, room: Rect) -> bool:
        return bool(fitted(self.artist.typeface, words, room, LEAST_SIZE, LEAST_SIZE, True))

    def title(self, pen: Pen, room: Rect, size: float, where: str) -> None:
        least = self.artist.scaled_least_type * self.artist.scale
        write(pen, self.artist.title, room, size, self.colour, True, least=least, where=where)

    def say(self, pen: Pen, words: str, room: Rect, size: float, bold: bool = True) -> None:
        """For words that can be spared: with no room for them, nothing is written."""
        if words and (lines := evened(pen.typeface, words, room, size, bold=bold)):
            lines.draw_within(pen, room, self.colour)

    def strip(self, pen: Pen, area: Rect, choices: list[str], size: float) -> None:
        """A label along a narrow face, with the first of `choices` that it has room for."""
        height = min(13 * self.artist.scale, max(area.height - 6, area.height * 0.72))
        plate = Rect.around(0, 0, area.width - min(10, area.width * 0.14), height)
        fitting = (words for words in choices if words and self.fits(words, self.within(plate)))
        if words := next(fitting, None):
            needed = min(size, height) * self.artist.typeface.width(words, True) + 2.2 * height
            width = min(plate.width, max(needed, plate.width * 0.55))
            self.say(pen, words, self.plate(pen, Rect.around(0, 0, width, height)), size)
