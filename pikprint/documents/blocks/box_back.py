"""The back of the box: what the game is, some of its cards, how a turn goes, and who made it."""

from collections.abc import Callable, Iterator, Sequence
from itertools import product
from math import ceil, fsum
from typing import NamedTuple

from pikprint.art.figures import numeral
from pikprint.colours import WHITE, Colour
from pikprint.content.sides import Reminder
from pikprint.documents.blocks.wrapper_art import WrapperArt
from pikprint.drawing.lines import (
    ANY_HEIGHT,
    LEAST_SIZE,
    Lines,
    balanced,
    evened,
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


class _Item(NamedTuple):
    height: float
    draw: Callable[[Pen, Rect], None]


class _Setter:
    """The back's items at one `scale`. An item that cannot be set so narrow is `None`."""

    def __init__(self, art: WrapperArt, width: float, scale: float) -> None:
        self.art, self.artist, self.width, self.scale = art, art.artist, width, scale

    def _size(self, points: float) -> float:
        return max(LEAST_SIZE, points * PT * self.scale)

    def words(self, words: str, points: float, colour: Colour, bold: bool = False) -> _Item | None:
        typeface, size = self.artist.typeface, self._size(points)
        room = Rect(0, 0, self.width, ANY_HEIGHT)
        if not (lines := fitted(typeface, words, room, size, LEAST_SIZE, bold, tied=not bold)):
            return None

        def draw(pen: Pen, room: Rect) -> None:
            # In a title such as "Room 12 Number Zoo", a number need not count the next word.
            even = balanced(lines, self.width, tied=not bold)
            even.draw_within(pen, room, colour)

        return _Item(lines.height, draw)

    def cards(self, rows: int) -> _Item:
        artist = self.artist
        columns = (_IN_A_ROW if rows == 1 else _IN_A_GRID) - artist.wide
        cards = artist.showcase(rows * columns)
        largest = (14 if rows == 1 else 17) * self.scale / min(1, artist.aspect)
        pitch = min(self.width / max(2, min(columns, len(cards))), largest)
        width = pitch * 0.92
        leading = width * artist.aspect + pitch - width

        def draw(pen: Pen, room: Rect) -> None:
            with pen.unmirrored():
                for place, card in enumerate(cards):
                    row, column = divmod(place, columns)
                    x = (column - (min(columns, len(cards) - row * columns) - 1) / 2) * pitch
                    y = room.top - row * leading - width * artist.aspect / 2
                    artist.draw_miniature(pen, card, x, y, width)

        return _Item(ceil(len(cards) / columns) * leading - pitch + width, draw)

    def steps(self, rows: Sequence[tuple[str, str]]) -> _Item | None:
        size, colour, solid = self._size(7.5), self.art.colour, self.artist.ink.fills
        indent, gap = size * 2.1, size * 0.35
        room = Rect(0, 0, self.width - indent, ANY_HEIGHT)
        texts: list[Lines] = []
        for _, words in rows:
            if not (lines := evened(self.artist.typeface, words, room, size, size)):
                return None
            texts.append(lines)

        def draw(pen: Pen, room: Rect) -> None:
            top = room.top
            left = -(indent + max(lines.width for lines in texts)) / 2
            for (sign, _), lines in zip(rows, texts, strict=True):
                x, y = left + size * 0.8, top - lines.height / 2
                pen.shape(circle(x, y, size * 0.72), colour if solid else None, colour, 0.2)
                figure = Rect.around(x, y, size, size * 0.76)
                numeral(pen, sign, figure, WHITE if solid else colour)
                lines.draw(pen, left + indent, top, self.artist.ink.text)
                top -= lines.height + gap

        return _Item(fsum(lines.height + gap for lines in texts) - gap, draw)

    def how(self, reminder: Reminder) -> _Item | None:
        """The game's first reference card: a turn's steps, or the number to lay out."""
        if not (digits := reminder.digits):
            return self.steps(reminder.rows)
        shown = "".join(str(tile.digit) for tile in digits.tiles)
        groups = " ".join(shown[start : start + 5] for start in range(0, len(shown), 5))
        groups += "…" if digits.endless else ""
        return self.words(kept_left_to_right(digits.lead + groups), 10, self.artist.ink.text)

    def credits(self, words: str) -> _Item | None:
        if not (text := self.words(words, 6, self.artist.ink.text)):
            return None

        def draw(pen: Pen, room: Rect) -> None:
            pen.shape(line([(-6, room.top), (6, room.top)]), None, self.art.colour, 0.2)
            text.draw(pen, room._replace(top=room.top - 1.2))

        return _Item(text.height + 1.2, draw)

    def items(self, parts: Sequence[str]) -> Iterator[_Item | None]:
        artist, game, colour = self.artist, self.artist.game, self.art.colour
        if "title" in parts:
            yield self.words(artist.title, 17, colour, bold=True)
        if own := artist.deck.box_text:
            yield self.words(game.worded(own), 10, artist.ink.text)
        elif "tagline" in parts and game.tagline:
            yield self.words(game.tagline, 9.5, colour, bold=True)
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


def _fullest(art: WrapperArt, room: Rect) -> tuple[Sequence[str], float]:
    """The parts that fit, and their scale."""
    unit = art.artist.scale
    # A title is spared only to make room for how the game is played.
    explained = art.artist.game.reminders() and not art.artist.deck.box_text
    choices = [parts for parts in _CHOICES if explained or "title" in parts]
    # Items are given up before type gets small, and only then does it go down to the least.
    tries = [
        *product(choices, sizes(_LARGEST * unit, 0.85 * min(1, unit), 0.93)),
        *product([()], sizes(unit, 0.3)),
    ]
    for parts, scale in tries:
        wanted = list(_Setter(art, room.width, scale).items(parts))
        items = [item for item in wanted if item]
        free = room.height - fsum(item.height for item in items)
        if len(items) == len(wanted) and free >= _GAP * min(1, scale) * (len(items) - 1):
            return parts, scale
    deck = art.artist.deck
    raise too_long(max(deck.box_text or "", deck.credits or "", key=len), tr("the box"))


class BoxBack:
    """Every set's box has the same back in another colour, so it is planned just once."""

    def __init__(self, art: WrapperArt, plate: Rect) -> None:
        self._plate, self._room = plate, art.within(plate).grown(-0.4)
        self._parts, self._scale = _fullest(art, self._room)

    def draw(self, pen: Pen, art: WrapperArt) -> None:
        room, plate = self._room, self._plate
        items = list(filter(None, _Setter(art, room.width, self._scale).items(self._parts)))
        free = room.height - fsum(item.height for item in items)
        gap = min(free / max(1, len(items) - 0.6), 7 * art.artist.scale)
        height = fsum(item.height + gap for item in items) - gap
        art.plate(pen, Rect.around(0, 0, plate.width, min(plate.height, height + 2 * gap + 4)))
        top = height / 2
        with pen.in_reading_direction():
            for item in items:
                item.draw(pen, room._replace(top=top, bottom=top - item.height))
                top -= item.height + gap
