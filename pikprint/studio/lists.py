"""A pasted list or a spreadsheet, for its owner to say which column goes where."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from pikprint.kit.editing import safe_name
from pikprint.kit.pictures import candidates, illustrated
from pikprint.kit.rows import flat
from pikprint.kit.speaking import Speech
from pikprint.kit.tables import PASTED, SheetView, read_table
from pikprint.problems import Problem
from pikprint.studio import views
from pikprint.studio.caches import Uploads
from pikprint.studio.calls import Call
from pikprint.studio.parsing import parse
from pikprint.studio.views import Json

_SHOWN_ROWS, _MOST_FOUND = 6, 48
_AS_READ = (
    "sheets", "sheet", "letters", "headings", "separator", "offered_separator", "may_be_headings",
    "missing",
)  # fmt: skip


@dataclass
class Upload:
    name: str
    digest: str


@dataclass
class ListChoice:
    text: str = ""
    file: Upload | None = None
    sheet: str | None = None
    header: bool | None = None
    separator: str | None = None
    columns: dict[str, str] | None = None
    """A card's keys to the columns' letters."""
    locale: str = ""
    """A workbook does not say which decimal mark it shows."""
    pictures: list[str] = field(default_factory=list)
    """The names of those that came with it."""


def table_of(
    choice: ListChoice, uploads: Uploads, speech: Speech, pictures: Sequence[str]
) -> SheetView:
    name = safe_name(choice.file.name) if choice.file else PASTED
    data = uploads.read(choice.file.digest) if choice.file else choice.text.encode(errors="replace")
    language = choice.locale if choice.locale.startswith(f"{speech.code}-") else speech.code
    return read_table(
        name, data, choice.sheet, choice.header, language,
        separator=choice.separator, columns=choice.columns, files=pictures,
    )  # fmt: skip


def keys_of(table: SheetView) -> list[str]:
    """For each column, the card's key that it gives, if any."""
    names = zip(table.letters, table.headings or table.letters, strict=True)
    return [
        next((key for key, one in table.columns.items() if one and one in both), "")
        for both in names
    ]


def unreadable(table: SheetView) -> list[Problem]:
    keys = keys_of(table)
    return [one.problem for one in table.problems if keys[one.column]]


def table(uploads: Uploads, call: Call) -> Json:
    choice, words = parse(ListChoice, call.body), call.words
    found = table_of(choice, uploads, call.speech, choice.pictures)
    rows = [list(row) for row in found.rows[:_SHOWN_ROWS]]
    for row, column, _ in found.pictures:
        if row < len(rows):
            rows[row][column] = f"[{words.labels['column_image']}]"
    listed = list(map(flat, found.cards))
    pairs = zip(listed, illustrated(listed, call.speech.code), strict=True)
    offered = [new["image"] for old, new in pairs if new is not old]
    return {key: getattr(found, key) for key in _AS_READ} | {
        "keys": keys_of(found),
        "rows": rows,
        "more": len(found.rows) - len(rows),
        "cards": len(found.cards),
        "offered": offered,
        "warnings": views.problems(found.warnings, words),
        "problems": views.problems(unreadable(found), words),
    }


def search(call: Call) -> Json:
    """In the page's language, unless another knows the word."""
    word = call.query.get("word", "")
    found = candidates(word, call.speech.code, any_language=True)
    return {"pictures": [[one.picture, one.name] for one in found[:_MOST_FOUND]]}
