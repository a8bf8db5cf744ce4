"""The entries under a deck's `cards` as flat rows: `back.title` is the `title` under `back`."""

import json
import re
import unicodedata
from collections.abc import Mapping, Sequence

from pikprint.cards import Card, OwnBack
from pikprint.deck.schema import SHARED_FIELDS

Row = dict[str, str]

PICTURE_KEYS = ("image", "face", "back.image", "back.face")
PLACING_KEYS = ("image", "face", "fit", "turn", "face_bleed")
"""Those that an entry under `pictures` may have."""
_OF_A_BACK = ("back.title", "back.text", "back.image", "back.face")
_PRINTED = ("title", "text", "number", "image", "face", *_OF_A_BACK)


def flat(entry: object) -> Row:
    if not isinstance(entry, Mapping):
        return {"title": str(entry)}
    row = Row()
    for key, value in entry.items():
        if isinstance(value, Mapping):
            row |= {f"{key}.{inner}": str(one) for inner, one in value.items()}
        else:
            row["back.title" if key == "back" else str(key)] = str(value)
    return tidied(row)


def tidied(row: Mapping[str, str]) -> Row:
    """As it reads back from a deck file."""
    kept = {key: unicodedata.normalize("NFC", value.strip()) for key, value in row.items()}
    if any(map(kept.get, _OF_A_BACK)):
        kept.pop("back.blank", None)
    return {key: value for key, value in kept.items() if value}


def nested(row: Row) -> dict[str, object]:
    entry: dict[str, object] = {}
    groups: dict[str, Row] = {}
    for name, value in row.items():
        key, _, inner = name.partition(".")
        if inner:
            groups.setdefault(key, {})[inner] = value
        entry[key] = groups.get(key, value)
    if list(groups.get("back", ())) == ["title"]:
        entry["back"] = groups["back"]["title"]
    return entry


def is_empty(row: Row) -> bool:
    return not any(key in _PRINTED or key.startswith("fields.") for key in row)


def as_line(value: object) -> str:
    """YAML on one line. PyYAML takes a second to write a thousand cards."""
    if isinstance(value, Mapping):
        return f"{{{', '.join(f'{as_line(key)}: {as_line(one)}' for key, one in value.items())}}}"
    words = str(value)
    if re.fullmatch(r"\w[\w ./-]*", words):
        return words
    quoted = json.dumps(words, ensure_ascii=False)
    return re.sub("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]", _escaped, quoted)


def _escaped(letter: re.Match[str]) -> str:
    return f"\\u{ord(letter[0]):04x}"


def _placing(fields: Mapping[str, str], side: str, shown: Card | OwnBack) -> Row:
    name, fitting, picture = side.replace(".", "_"), shown.fitting, shown.face or shown.image
    return {
        f"{side}image": fields.get(f"{name}image", ""),
        f"{side}face": fields.get(f"{name}face", ""),
        f"{side}fit": "drawing" if picture and picture.drawing else "fill" if fitting.fill else "",
        f"{side}turn": str(fitting.turn or ""),
        f"{side}face_bleed": "" if fitting.bleed is None else f"{fitting.bleed:g}",
    }


def picture_row(card: Card) -> Row:
    return tidied(_placing(dict(card.fields), "", card))


def row_of(card: Card, count: int) -> Row:
    """For a card that came from a spreadsheet."""
    fields = dict(card.fields)
    row = {key: fields.pop(key, "") for key in ("title", "text", "number", "colour", "spare")}
    row |= picture_row(card) | {"count": str(count) if count > 1 else ""}
    if back := card.back:
        row |= {"back.title": back.title, "back.text": back.text, "back.blank": "true"}
        row |= _placing(fields, "back.", back)
    own = {f"fields.{name}": value for name, value in fields.items() if name not in SHARED_FIELDS}
    return tidied(row | own)


def find(rows: Sequence[Row], was: Row, at: int) -> int | None:
    """The row that a page saw at that place, though another tab may have moved or changed it."""
    if same := [index for index, row in enumerate(rows) if row == was]:
        return min(same, key=lambda index: abs(index - at))
    naming = [key for key in ("title", "back.title", "face") if key in was]
    return at if at < len(rows) and any(rows[at].get(key) == was[key] for key in naming) else None
