"""Anki's text export: settings in the first lines, then notes that may be HTML."""

import csv
import re
from collections.abc import Iterator

from pikprint.spreadsheets.anki_fields import GAP, cloze_cards, note_field
from pikprint.spreadsheets.cells import Cell, Row, Sheet, letter, tidy_text, used_columns
from pikprint.spreadsheets.header import strength_of
from pikprint.spreadsheets.limits import Tally
from pikprint.spreadsheets.options import SheetOptions

_SETTING = re.compile(
    r"#(separator|html|tags|columns|notetype|deck|if matches|(?:notetype|deck|tags|guid) column)"
    r":(.*)",
    re.IGNORECASE,
)
_ONLY_ANKI_WRITES = re.compile(rf'{GAP.pattern}|\[sound:|<img src=""')
_USUAL_TAG = re.compile(r"<(?:br ?/?>|div|img |[biu]>|span |[ou]l)|&nbsp;")


def take_settings(lines: list[str]) -> dict[str, str]:
    """The settings, whose lines are emptied, as are the comments among them."""
    settings, end = {}, 0
    for index, line in enumerate(lines):
        if found := _SETTING.fullmatch(line):
            settings[found[1].lower()], end = found[2], index + 1
        elif line.strip() and not line.startswith("#"):
            break
    lines[:end] = [""] * end
    return settings


def is_older_export(text: str) -> bool:
    """Before 2022, Anki wrote no settings."""
    return "\t" in text and bool(_ONLY_ANKI_WRITES.search(text))


def _cards(row: Row, front: int, back: int, extra: int, is_html: bool) -> Iterator[Row]:
    """A cloze note is a card for each gap, with its second field under the answer."""
    cells = {column: note_field(cell.text, is_html) for column, cell in row.cells.items()}
    cards = [cells]
    if front in row.cells and GAP.search(text := row.cells[front].text):
        rest = cells | {extra: cells.get(back, Cell(""))}
        cards = [rest | {front: gap, back: word} for gap, word in cloze_cards(text, is_html)]
    for card in cards:
        if filled := {column: cell for column, cell in sorted(card.items()) if cell.is_filled}:
            yield row._replace(cells=filled)


def as_notes(
    sheet: Sheet, settings: dict[str, str], lines: list[str], request: SheetOptions
) -> Sheet:
    html = settings.get("html", "").strip("\t,; ").lower()
    is_html = html == "true" if html else any(map(_USUAL_TAG.search, lines))
    # Anki puts quotes round a card that starts with #, but people do not.
    notes = [
        row
        for row in sheet.rows
        if not lines[row.line - 1].startswith("#") or row.cells.keys() != {0}
    ]
    about_notes = {
        int(found[0]) - 1: key.removesuffix(" column")
        for key, value in settings.items()
        if key.endswith(" column") and (found := re.search(r"\d{1,3}", value))
    }
    used = used_columns(notes)
    end = max([*used, *about_notes, 0]) + 1
    fields = [column for column in [*used, *range(end + 2)] if column not in about_notes]
    front, back, *_ = dict.fromkeys(fields)
    extra, rows, tally = max(end, back + 1), list[Row](), Tally(request)
    for note in notes:
        for row in _cards(note, front, back, extra, is_html):
            tally.add_row(row.cells)
            rows.append(row)
    if not rows or strength_of(rows[0]).known == len(rows[0].cells) > 1:
        return sheet._replace(rows=rows)  # Somebody has added headings.
    used = used_columns(rows)
    headings = {column: letter(column) for column in used} | about_notes
    headings |= {front: "Front", back: "Back"}
    (names,) = csv.reader([settings.get("columns", "")[:10_000]], delimiter=sheet.separator or ",")
    headings.update((column, name) for column, name in enumerate(names) if name.strip())
    if any(GAP.search(note.texts.get(front, "")) for note in notes):
        headings |= {front: "Front", back: "Back", extra: "back_text"}
    declared = Row(1, {column: Cell(tidy_text(headings[column])) for column in used})
    sides = [column for column in (front, back) if column in used]
    return sheet._replace(rows=rows, headings=declared, sides=sides)
