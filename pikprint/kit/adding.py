"""What a user brings, into a deck: pictures by their names, or a deck that was saved."""

import hashlib
import io
import posixpath
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import partial

from pikprint.deck.editing import as_yaml
from pikprint.files.reading import is_yaml
from pikprint.files.tree import FORMAT, YamlMap
from pikprint.files.zips import DeckZip, safe_name
from pikprint.jobs.decks import game_for
from pikprint.kit.editing import HEADER, DeckFile, Key, Stored
from pikprint.kit.opening import bare_keys
from pikprint.kit.rows import PICTURE_KEYS, PLACING_KEYS, Row, flat

PICTURES = "pictures"
"""The folder for those that are added on a page."""


def held(data: bytes) -> Stored:
    return Stored(hashlib.sha256(data).hexdigest(), lambda: data)


def _stem(name: str) -> str:
    return posixpath.splitext(posixpath.basename(name.replace("\\", "/")))[0]


def _folded(words: str) -> str:
    """So that `17-Red` finds "17 red", and `béka` a name that macOS has decomposed."""
    return re.sub(r"[\s_.:•-]+", " ", unicodedata.normalize("NFC", words).casefold()).strip()


def copied_in(
    file: DeckFile, files: Mapping[str, Stored], folder: str = PICTURES
) -> tuple[DeckFile, dict[str, str]]:
    """And each one's path."""
    paths = {}
    for name, one in files.items():
        file, paths[name] = file.with_upload(name, one, folder)
    return file, paths


def with_picture(row: Row, side: str, path: str, whole: bool) -> Row:
    """In place of any that the side had. `side` is empty for the front, or `back.`."""
    key = "face" if whole or f"{side}face" in row else "image"
    return row | {side + one: "" for one in PLACING_KEYS} | {side + key: path}


def with_embedded(
    file: DeckFile, rows: Iterable[Row], files: Mapping[str, bytes]
) -> tuple[DeckFile, list[Row]]:
    """With a workbook's own pictures, and its rows as they now have to name those."""
    file, paths = copied_in(file, {name: held(data) for name, data in files.items()})
    return file, [
        row | {key: paths[row[key]] for key in PICTURE_KEYS if row.get(key) in paths}
        for row in rows
    ]


def without_awaited(file: DeckFile) -> DeckFile:
    """Its rows no longer name the pictures that it lacks."""
    awaited = set(file.reading.awaited)
    return file.with_rows(
        [
            row | {key: "" for key in PICTURE_KEYS if (index, row.get(key)) in awaited}
            for index, row in enumerate(file.rows)
        ]
    )


def _by_name(rows: Sequence[Row], keys: Iterable[str]) -> dict[str, list[tuple[int, str]]]:
    found: dict[str, list[tuple[int, str]]] = defaultdict(list)
    for key in keys:
        for index, row in enumerate(rows):
            if key in row:
                name = _stem(row[key]) if key in PICTURE_KEYS else row[key]
                found[_folded(name)].append((index, key))
    return found


def _pictured_rows(paths: Mapping[str, str]) -> list[Row]:
    """A card for each, with its name for a title. `cat-back` goes behind `cat`."""
    rows: dict[str, Row] = {}
    fronts = {_folded(_stem(name)): name for name in paths}
    for name, path in paths.items():
        front = fronts.get(_folded(_stem(name)).removesuffix(" back"), name)
        if _folded(_stem(front)) != _folded(_stem(name)):
            rows.setdefault(front, {})["back.image"] = path
        else:
            title = _stem(name).replace("_", " ")
            rows[name] = {"title": title, "image": path} | rows.get(name, {})
    return list(rows.values())


def _finished_rows(file: DeckFile, paths: Mapping[str, str]) -> tuple[list[Row], Row]:
    """Paired as in a folder of these files; and the deck's own keys that it would have."""
    folder = DeckFile("", b"", {name: file.files[path] for name, path in paths.items()}).folder
    keys, _ = bare_keys(paths, "", folder, YamlMap())
    entries = keys.pop("cards")

    def moved(row: Row) -> Row:
        return {key: paths.get(posixpath.normpath(one), one) for key, one in row.items()}

    rows = map(flat, entries if isinstance(entries, list) else ())
    return list(map(moved, rows)), moved(flat(keys))


def rows_with_pictures(
    file: DeckFile, rows: list[Row], pictures: Mapping[str, Stored], whole: bool, back: str
) -> DeckFile:
    """Each goes where a row names it; else to the card of its name; else on a new card.

    `back` is the user's word for the back.
    """
    file, paths = copied_in(file, pictures)
    rows, left, shared = list(rows), {}, None
    naming, called = _by_name(rows, PICTURE_KEYS), _by_name(rows, ("title", "number", "face"))
    answers = _by_name(rows, ["back.title"])
    for name, path in paths.items():
        stem = _folded(_stem(name))
        if stem in naming:
            for index, key in naming[stem]:
                rows[index] = rows[index] | {key: path}
        elif stem in called:
            for index, _ in called[stem]:
                rows[index] = with_picture(rows[index], "", path, whole)
        elif stem in ("back", _folded(back)):
            shared = path
        elif behind := called.get(stem.removesuffix(" back")) or answers.get(stem):
            for index, _ in behind:
                rows[index] = with_picture(rows[index], "back.", path, whole)
        else:
            left[name] = path
    new, keys = _finished_rows(file, left) if left and whole else (_pictured_rows(left), {})
    changes: dict[Key, object] = {("size",): keys["size"]} if "size" in keys and not rows else {}
    if shared := shared or keys.get("back.image"):
        changes["back", "image"] = shared
    file = file.with_rows([*rows, *new])
    return file.with_keys(changes) if changes else file


def cards_with_pictures(
    file: DeckFile, pictures: Mapping[str, Stored], whole: bool, back: str, lang: str
) -> tuple[DeckFile, list[str]]:
    """Where a game's rules give the cards. Also gives the names that are no card's."""
    game, places = game_for(file.deck, lang), defaultdict[str, list[int]](list)
    for index, card in enumerate(file.deck.cards):
        for name in {_folded(one) for one in (card.name, game.label(card), card.rank)}:
            places[name].append(index)

    def cards_for(name: str) -> list[int]:
        stem = _folded(_stem(name))
        # As `export` names them, after their place in the deck.
        spellings = stem, re.sub(r"^0+(?=\d)", "", stem), re.sub(r"^\d+ ", "", stem)
        return next((places[one] for one in spellings if one in places), [])

    backs = [name for name in pictures if _folded(_stem(name)) in ("back", _folded(back))]
    matched = {name: one for name, one in pictures.items() if name in backs or cards_for(name)}
    file, paths = copied_in(file, matched)
    # A picture for one card wins over a picture for all the copies of its number.
    chosen = {
        index: {"face" if whole else "image": paths[name]}
        for name in sorted(paths, key=lambda name: -len(cards_for(name)))
        for index in cards_for(name)
    }
    file = file.with_pictures(chosen)
    if backs:
        file = file.with_keys({("back", "image"): paths[backs[0]]})
    return file, [name for name in pictures if name not in matched]


def as_drawings(file: DeckFile, pictures: Mapping[str, Stored]) -> DeckFile:
    """Wherever the deck has one of those pictures, it is a drawing."""
    paths = set(copied_in(file, pictures)[1].values())

    def fitted(row: Row) -> Row:
        sides = (key.removesuffix("image") for key in PICTURE_KEYS[::2] if row.get(key) in paths)
        return row | {f"{side}fit": "drawing" for side in sides}

    if file.value("back", "image") in paths:
        file = file.with_keys({("back", "fit"): "drawing"})
    if file.has_rows:
        return file.with_rows(list(map(fitted, file.rows)))
    return file.with_keys({("pictures",): list(map(fitted, file.keys.get("pictures", ())))})


def _unzipped(name: str, data: bytes) -> DeckFile:
    archive = DeckZip(name, io.BytesIO(data))
    files = {
        path: Stored(archive.key(inner), partial(archive.read, inner))
        for path, inner in archive.files.items()
    }
    if archive.deck:
        return DeckFile(archive.deck, files.pop(archive.deck).read(), files)
    keys, _ = bare_keys(files, name, DeckFile(name, b"", files).folder, YamlMap())
    text = HEADER + as_yaml({"format": FORMAT} | keys)
    return DeckFile(f"{_stem(name)}.yaml", text.encode(), files)


def saved_deck(name: str, data: bytes, beside: Mapping[str, Stored]) -> DeckFile:
    """A deck file or a zip, with just the files that it uses."""
    name = safe_name(name)
    if name.casefold().endswith(".zip"):
        file = _unzipped(name, data)
    else:
        file = DeckFile(name if is_yaml(name) else f"{_stem(name)}.yaml", data, beside)
    named = (file.reading.deck or file.deck).files
    used = {
        posixpath.normpath(path.replace("\\", "/")): Stored(one.key, one.read)
        for path, one in named.items()
    }
    return DeckFile(file.name, file.text, file.files if file.reading.problems else used)
