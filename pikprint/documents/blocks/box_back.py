"""The back of the box: what the game is, some of its cards, how a turn goes, and who made it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import product
from math import ceil, fsum
from typing import NamedTuple

from pikprint.art.arrangements import grid
from pikprint.art.artist import Artist
from pikprint.art.figures import numeral
from pikprint.colours import BLACK, WHITE, Colour
from pikprint.content.sides import Reminder
from pikprint.documents.blocks.stacking import Box, stack
from pikprint.documents.blocks.wrapper_art import WrapperArt
from pikprint.drawing.lines import (
    ANY_HEIGHT,
    LEAST_SIZE,
    Lines,
    TooLong,
    balanced,
    fitted,
    sizes,
    too_long,
)
from pikprint.drawing.paths import circle, line
from pikprint.drawing.pen import PT, Pen
from pikprint.layout.geometry import Rect
from pikprint.messages import tr
from pikprint.text.markup import kept_left_to_right

_GAP = 2.6
_IN_A_ROW, _IN_A_GRID = 4, 3
_LARGEST = 1.3


class _Setter(NamedTuple):
    """The back's items at one `scale`, each drawn down from the middle of its top."""

    artist: Artist
    colour: Colour
    width: float
    scale: float

    def _size(self, points: float) -> float:
        return max(LEAST_SIZE, points * PT * self.scale)

    def _lines(self, words: str, width: float, size: float, least: float, bold: bool) -> Lines:
        # In a title such as "Room 12 Number Zoo", a number need not count the next word.
        room, tied = Rect(0, 0, width, ANY_HEIGHT), not bold
        if not (lines := fitted(self.artist.typeface, words, room, size, least, bold, tied)):
            raise TooLong(words)
        return balanced(lines, width, tied)

    def words(self, words: str, points: float, bold: bool = False) -> Box:
        lines = self._lines(words, self.width, self._size(points), LEAST_SIZE, bold)
        room = Rect.around(0, -lines.height / 2, self.width, lines.height)
        colour = self.colour if bold else self.artist.ink.text
        return Box(lines.height, lambda pen: lines.draw_within(pen, room, colour))

    def cards(self, rows: int) -> Box:
        artist = self.artist
        columns = (_IN_A_ROW if rows == 1 else _IN_A_GRID) - artist.wide
        cards = artist.showcase(rows * columns)
        largest = (14 if rows == 1 else 17) * self.scale / min(1, artist.aspect)
        pitch = min(self.width / max(2, min(columns, len(cards))), largest)
        width = pitch * 0.92
        leading = width * artist.aspect + pitch - width
        height = ceil(len(cards) / columns) * leading - pitch + width
        places = grid(len(cards), columns, (pitch, leading), (0, -height / 2))

        def draw(pen: Pen) -> None:
            with pen.unmirrored():
                for card, (x, y) in zip(cards, places, strict=True):
                    artist.draw_miniature(pen, card, x, y, width)

        return Box(height, draw)

    def steps(self, rows: Sequence[tuple[str, str]]) -> Box:
        size, colour, solid = self._size(7.5), self.colour, self.artist.ink.fills
        indent, gap = size * 2.1, size * 0.35
        texts = [self._lines(words, self.width - indent, size, size, False) for _, words in rows]

        def draw(pen: Pen) -> None:
            top = 0.0
            left = -(indent + max(lines.width for lines in texts)) / 2
            for (sign, _), lines in zip(rows, texts, strict=True):
                x, y = left + size * 0.8, top - lines.height / 2
                pen.shape(circle(x, y, size * 0.72), colour if solid else None, colour, 0.2)
                figure = Rect.around(x, y, size, size * 0.76)
                numeral(pen, sign, figure, WHITE if solid else colour)
                lines.draw(pen, left + indent, top, self.artist.ink.text)
                top -= lines.height + gap

        return Box(fsum(lines.height + gap for lines in texts) - gap, draw)

    def how(self, reminder: Reminder) -> Box:
        """The game's first reference card: a turn's steps, or the number to lay out."""
        if not (digits := reminder.digits):
            return self.steps(reminder.rows)
        shown = "".join(str(tile.digit) for tile in digits.tiles)
        groups = " ".join(shown[start : start + 5] for start in range(0, len(shown), 5))
        groups += "…" if digits.endless else ""
        return self.words(kept_left_to_right(digits.lead + groups), 10)

    def credits(self, words: str) -> Box:
        rule = Box(1.2, lambda pen: pen.shape(line([(-6, 0), (6, 0)]), None, self.colour, 0.2))
        return stack([rule, self.words(words, 6)])

    def items(self, parts: Sequence[str]) -> Iterator[Box]:
        artist, game = self.artist, self.artist.game
        if "title" in parts:
            yield self.words(artist.title, 17, bold=True)
        if own := artist.deck.box_text:
            yield self.words(game.worded(own), 10)
        elif "tagline" in parts and game.tagline:
            yield self.words(game.tagline, 9.5, bold=True)
        reminders = () if own else game.reminders()
        if "cards" in parts:
            # With nothing to explain, there is room to show more.
            yield self.cards(2 if "how" in parts and not reminders else 1)
        if "how" in parts and reminders:
            yield self.how(reminders[0])
        if credits := game.credits if "credits" in parts else artist.deck.credits:
            yield self.credits(credits)


# From the fullest back to the barest. The user's own text and credits are on every one.
_CHOICES = (
    ("title", "tagline", "cards", "how", "credits"),
    ("tagline", "cards", "how", "credits"),
    ("tagline", "cards", "how"),
    ("title", "tagline", "cards", "credits"),
    ("title", "tagline", "cards"),
    ("title", "tagline"),
    ("title",),
)


@lru_cache(maxsize=1)
def _fullest(artist: Artist, room: Rect) -> tuple[Sequence[str], float]:
    """The parts that fit, and their scale. They are the same for all of a deck's sets."""
    unit, deck = artist.scale, artist.deck
    # A title is spared only to make room for how the game is played.
    explained = artist.game.reminders() and not deck.box_text
    choices = [parts for parts in _CHOICES if explained or "title" in parts]
    # Items are given up before type gets small, and only then does it go down to the least.
    tries = [
        *product(choices, sizes(_LARGEST * unit, 0.85 * min(1, unit), 0.93)),
        *product([()], sizes(unit, 0.3)),
    ]
    for parts, scale in tries:
        with suppress(TooLong):
            items = list(_Setter(artist, BLACK, room.width, scale).items(parts))
            if room.height - stack(items).height >= _GAP * min(1, scale) * (len(items) - 1):
                return parts, scale
    raise too_long(max(deck.box_text or "", deck.credits or "", key=len), tr("the box"))


def draw(pen: Pen, art: WrapperArt, plate: Rect) -> None:
    """Round the origin, on as much of `plate` as it needs."""
    room = art.within(plate).grown(-0.4)
    parts, scale = _fullest(art.artist, room)
    items = list(_Setter(art.artist, art.colour, room.width, scale).items(parts))
    free = room.height - stack(items).height
    gap = min(free / max(1, len(items) - 0.6), 7 * art.artist.scale)
    spaced = stack(part for item in items for part in (item, Box(gap)))
    height = spaced.height - gap
    art.plate(pen, Rect.around(0, 0, plate.width, min(plate.height, height + 2 * gap + 4)))
    with pen.in_reading_direction():
        spaced.draw_at(pen, 0, height / 2)
