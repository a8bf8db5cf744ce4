"""Which row holds the headings."""

from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from pikprint.spreadsheets.cells import Row, column_at, used_columns
from pikprint.spreadsheets.locales import is_language
from pikprint.spreadsheets.options import SheetOptions
from pikprint.spreadsheets.vocabulary import COLUMNS, comparable, meaning

SEARCHED_ROWS = 30
_MOST_TITLE_ROWS = 4


class Strength(NamedTuple):
    """How many headings of each kind a row holds."""

    named: int = 0
    """Those that the deck's `columns` names."""
    exact: int = 0
    """A card's own keys, and the fields that the deck uses."""
    known: int = 0
    """Any at all, with synonyms counted once."""


class Header(NamedTuple):
    position: int
    strength: Strength
    doubtful: bool
    """The rows above it may be cards."""


def named_headings(rows: list[Row], request: SheetOptions) -> set[str]:
    """The names in the deck's `columns`, less those that are a column's letter or number."""
    used = used_columns(rows[:SEARCHED_ROWS])
    names = {comparable(name) for name in request.columns.values() if name}
    first = {comparable(cell.text) for row in rows[:1] for cell in row.cells.values()}
    if len(names) > 1 and names <= first:  # The headings may really be A and B.
        return names
    return {name for name in names if column_at(name) not in used}


def strength_of(row: Row, wanted: Collection[str] = (), named: Collection[str] = ()) -> Strength:
    headings = {comparable(cell.text) for cell in row.cells.values()}
    exact = headings & {*COLUMNS, *map(comparable, wanted)}
    keys = {found[0] for heading in headings if (found := meaning(heading))}
    return Strength(len(headings.intersection(named)), len(exact), len(keys | exact))


def _usual_width(rows: list[Row]) -> int:
    widths = Counter(len(row.cells) for row in rows[:SEARCHED_ROWS])
    return max(widths, key=lambda width: (widths[width], width), default=0)


def _is_set_apart(rows: list[Row], position: int) -> bool:
    """By an empty row, in a list that does not have one after every row."""
    below = rows[position + 1 : position + 4]
    return rows[position].after_gap and not all(row.after_gap for row in below)


def _cards_above(rows: list[Row], position: int) -> bool:
    above, width = rows[:position], len(rows[position].cells)
    if len(above) > _MOST_TITLE_ROWS:
        return True
    if _is_set_apart(rows, position):
        return width > 1 and any(len(row.cells) >= width for row in above)
    if _usual_width(rows[position + 1 :]) <= 1 and (len(above) > 1 or width == 1):
        return bool(above)
    return any(len(row.cells) > 1 for row in above)


def _lone_heading(rows: list[Row], position: int, strength: Strength) -> Header | None:
    """In a list of words, any word may happen to be a heading."""
    (heading,) = rows[position].texts.values()
    if _usual_width(rows[position + 1 :]) > 1 and (position or not strength.exact):
        return None
    if not _cards_above(rows, position):
        return Header(position, strength, False)
    above = [" ".join(row.texts.values()) for row in rows[:position]]
    is_title = comparable(heading) == "title"

    def stands_out(line: str) -> bool:
        is_phrase = " " in line and not (line[:1].islower() and line.replace(" ", "").isalpha())
        return is_phrase or (line[:1].isupper() and heading.islower())

    if all(map(stands_out, above)) and position <= _MOST_TITLE_ROWS:
        return Header(position, strength, heading != "title")
    if strength.exact and _is_set_apart(rows, position):
        return Header(position, strength, True)
    if is_title and position == 1 and (" " in above[0] or not above[0].islower()):
        return Header(position, strength, True)
    return None


def _as_header(rows: list[Row], position: int, strength: Strength) -> Header | None:
    row = rows[position]
    doubtful = _cards_above(rows, position)
    if strength.named or strength.exact > 1:
        return Header(position, strength, doubtful)
    if not strength.known:
        return None
    if len(row.cells) == 1:
        return _lone_heading(rows, position, strength)
    is_one_word = strength.known == 1 and all(meaning(text) for text in row.texts.values())
    if is_one_word and len(set(row.texts.values())) > 1 and not (strength.exact and position == 0):
        return None  # `word, Wort` is a card, and so is `number, Zahl` further down.
    # `front, back` may be a card too, in a list of opposites.
    among_its_like = any(len(other.cells) >= len(row.cells) for other in rows[:position])
    if doubtful and among_its_like and strength.known < 3 and not _is_set_apart(rows, position):
        return None
    return Header(position, strength, doubtful)


def find_header(rows: list[Row], request: SheetOptions) -> Header | None:
    if request.header is False:
        return None
    # A picture may have no heading.
    rows = [
        row._replace(cells={at: cell for at, cell in row.cells.items() if not cell.is_picture})
        for row in rows[: 2 * SEARCHED_ROWS]
    ]
    named = named_headings(rows, request)
    found = (
        _as_header(rows, position, strength_of(row, request.wanted, named))
        for position, row in enumerate(rows[:SEARCHED_ROWS])
    )

    def rank(header: Header) -> tuple[object, ...]:
        named, exact, known = header.strength
        if named:
            return named, -header.position
        return 0, exact if exact > 1 else 0, not header.doubtful, exact, known, -header.position

    return max(filter(None, found), key=rank, default=None)


def first_full_row(rows: list[Row]) -> Header:
    """Where headings would be that say nothing to us: below any title."""
    width = _usual_width(rows)
    top = rows[: _MOST_TITLE_ROWS + 1]
    full = [position for position, row in enumerate(top) if len(row.cells) >= width] or [0]
    # A title with a comma in it is as wide as a table of two columns.
    below_title = (p for p in full[:2] if _is_set_apart(rows, p) and p < len(rows) - 1)
    position = next(below_title, full[0])
    return Header(position, Strength(), _cards_above(rows, position))


def looks_like_headings(rows: list[Row], language: str) -> bool | None:
    """Whether the first row seems unlike the rest. None is for no sign either way."""
    texts, body = rows[0].texts, rows[1:SEARCHED_ROWS]
    if all(is_language(text, language) or meaning(text) for text in texts.values()):
        return True
    if any(not text[:1].isalpha() for text in texts.values()):
        return False
    for column in texts:
        starts = [row.cells[column].text[:1] for row in body if column in row.cells]
        if len(starts) > 1 and all(map(str.isdigit, starts)):
            return True
        if starts and all(map(str.islower, starts)) and not any(map(str.islower, texts.values())):
            return True
    return False if any(map(str.islower, texts.values())) else None
