"""Which column holds which of a card's keys."""

from collections import Counter
from collections.abc import Collection, Mapping

from pikprint.files.folders import is_picture
from pikprint.messages import quoted, tr
from pikprint.problems import Problem, choose_from, did_you_mean, place_of, suggest
from pikprint.spreadsheets.cells import Row, column_at, letter, used_columns
from pikprint.spreadsheets.options import SheetOptions
from pikprint.spreadsheets.vocabulary import COLUMNS, comparable, folded, meaning

FRONT_KEYS = ("title", "text", "number", "image", "face")


def _repeated(heading: str) -> Problem:
    return Problem(None, tr("the column {name} is repeated", name=quoted(heading)), tr("keep one"))


def headed(name: str, headings: Mapping[int, str]) -> list[int]:
    return [column for column in headings if comparable(headings[column]) == comparable(name)]


def named_columns(
    headings: Mapping[int, str],
    used: Collection[int],
    request: SheetOptions,
    problems: list[Problem],
) -> dict[str, int]:
    """The columns that the deck asks for."""
    columns = {}
    for key, name in request.columns.items():
        matches = headed(name, headings)
        position = column_at(name.strip())
        if key not in COLUMNS:
            message = tr("a card has no key {key}", key=quoted(key))
            problems.append(Problem(place_of(name), message, suggest(key, COLUMNS)))
        elif len(matches) > 1:
            problems.append(_repeated(name))
        elif matches:
            columns[key] = matches[0]
        elif position is not None and position in used:
            columns[key] = position
        elif name:
            choices = list(map(comparable, headings.values())) or list(map(letter, used))
            hint = did_you_mean(name, choices) or choose_from(headings.values() or choices)
            message = tr(
                "{file} has no column {name}", file=quoted(request.source), name=quoted(name)
            )
            problems.append(Problem(place_of(name), message, hint))
    return columns


def usual_columns(
    headings: Mapping[int, str],
    taken: Collection[int],
    request: SheetOptions,
    problems: list[Problem],
) -> dict[str, int]:
    """The columns whose headings say what they are, among those that the deck leaves open."""
    claims, seen = [], set()
    for column, heading in headings.items():
        if column in taken:
            continue
        name = comparable(heading)
        key, rank = meaning(heading) or (None, 0)
        # A `picture` that goes into `art/{picture}.png` is not itself a file.
        is_own_field = request.wants(name) and rank > 0 and key in ("image", "back_image", "colour")
        is_open = key is not None and key not in request.columns and not is_own_field
        if name in seen and (is_open or request.wants(name)):
            problems.append(_repeated(name))
        elif key and is_open:
            claims.append((rank, name not in COLUMNS, column, key))
        seen.add(name)
    columns = {key: column for *_, column, key in sorted(claims, reverse=True)}
    fronts = [column for column in headings if folded(headings[column]) == "front text"]
    if fronts and fronts[0] not in taken:
        # Beside `Front Text` alone, these are what each side says, not its small print.
        is_alone = "title" not in (*columns, *request.columns)
        columns.setdefault("title" if is_alone else "text", fronts[0])
        if is_alone and "back_text" in columns and "back" not in (*columns, *request.columns):
            columns["back"] = columns.pop("back_text")
    return columns


def picture_columns(
    columns: Mapping[str, int], body: list[Row], taken: Collection[int], request: SheetOptions
) -> dict[str, int]:
    """Columns of pictures need no heading. One picture far beside the table is a logo."""
    worded, counts = set[int](), Counter[int]()
    for row in body:
        for column, cell in row.cells.items():
            if column in worded:
                continue
            is_file = request.is_deck and is_picture(cell.text) and request.has_file(cell.text)
            if cell.text and not is_file:
                worded.add(column)
            counts[column] += cell.is_picture or is_file
    free = [
        column
        for column in sorted((+counts).keys() - worded - {*taken, *columns.values()})
        if counts[column] > 1 or column <= max(worded, default=column) + 1
    ]
    keys = [key for key in ("image", "back_image") if key not in columns]
    return dict(zip(keys, free, strict=False))


def _counts_rows(column: int, body: list[Row]) -> bool:
    texts = [row.texts.get(column, "").rstrip(".)") for row in body[:20]]
    return any(texts == [str(n) for n in range(first, first + len(texts))] for first in (0, 1))


def with_sides(columns: Mapping[str, int], body: list[Row]) -> dict[str, int]:
    """A guess: the first free columns are the front and the back."""
    free = [column for column in used_columns(body) if column not in columns.values()]
    lacking = [key for key in ("title", "back") if key not in columns]
    if len(free) > max(1, len(lacking)) and _counts_rows(free[0], body):
        del free[0]
    if columns and not free and columns.keys().isdisjoint(FRONT_KEYS):
        front = "back" if "back" in columns else next(iter(columns))
        return {"title" if key == front else key: column for key, column in columns.items()}
    return dict(zip(lacking, free, strict=False)) | dict(columns)
