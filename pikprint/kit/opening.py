"""What a user gives as a deck: a shipped one's name, a file, a spreadsheet, a zip or a folder."""

import io
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from pikprint.deck.bare import folder_deck, is_spreadsheet, sheet_deck
from pikprint.deck.deck import Deck
from pikprint.deck.loading import locate
from pikprint.files.folders import DiskFolder, Folder, MemoryFolder, is_picture
from pikprint.files.reading import is_yaml, read_file, several_decks, unreadable
from pikprint.files.tree import YamlMap, placed_tree
from pikprint.jobs.decks import changes_by, deck_from, parse_deck
from pikprint.languages.loading import load_language
from pikprint.messages import quoted, tr
from pikprint.options import Options
from pikprint.problems import PikprintError, Place, option, refuse

AnyDeck = Deck | str | Path

_OTHER_SHEET = r"\.(xlsb?|numbers|gsheet|fods)$"
_DOCUMENT = r"\.(pdf|docx?|odt|rtf|pages|pptx?|apkg|rar|7z)$"


def _bare(names: Iterable[str], source: str, folder: Folder, changes: YamlMap) -> Deck:
    keys, warnings = folder_deck(names, source)
    deck = deck_from(placed_tree(keys, Place(source)), source, folder, changes)
    return replace(deck, warnings=(*warnings, *deck.warnings))


def _from_zip(path: Path, source: str, changes: YamlMap) -> Deck:
    from pikprint.files.zips import MOST_UNPACKED, DeckZip

    archive = DeckZip(source, io.BytesIO(read_file(path, MOST_UNPACKED)))
    paths = {archive.key(inner): inner for inner in archive.files.values()}
    keys = {name: archive.key(inner) for name, inner in archive.files.items()}
    folder = MemoryFolder(keys, lambda key: archive.read(paths[key]))
    if archive.deck is None:
        return _bare(keys, source, folder, changes)
    return parse_deck(folder.read(keys[archive.deck]), archive.deck, folder, changes)


def _from_folder(path: Path, changes: YamlMap) -> Deck:
    try:
        names = [entry.name for entry in path.iterdir() if entry.is_file()]
    except OSError as error:
        raise unreadable(path, error) from None
    decks = sorted(name for name in names if is_yaml(name) and not name.startswith("."))
    if "deck.yaml" in decks:
        return _opened(path / "deck.yaml", changes)
    if len(decks) > 1:
        raise several_decks(path, decks, tr("name the one that you mean"))
    if decks:
        return _opened(path / decks[0], changes)
    names += [one.relative_to(path).as_posix() for one in path.glob("*/*.*")]
    deck = _bare(names, str(path), DiskFolder(path), changes)
    return replace(deck, name=path.resolve().name or "deck")


def _check_kind(name: str) -> None:
    """A deck file may have any name, but these would only be called badly encoded."""
    if re.search(_OTHER_SHEET, name, re.IGNORECASE):
        hint = tr("in your spreadsheet, choose Save As and then CSV UTF-8 or xlsx")
    elif re.search(_DOCUMENT, name, re.IGNORECASE) or is_picture(name):
        hint = tr("give a deck file, a spreadsheet, or a folder of pictures")
    else:
        return
    raise refuse(tr("{name} is not a deck file", name=quoted(name)), hint)


def _opened(name: str | Path, changes: YamlMap) -> Deck:
    file = locate(name)
    path = Path(str(file))
    source = str(file) if Path(name).parent != Path() else file.name
    if path.is_dir():
        return _from_folder(path, changes)
    if path.suffix.casefold() == ".zip":
        return _from_zip(path, source, changes)
    if is_spreadsheet(path.name):
        return deck_from(
            placed_tree(sheet_deck(path.name), Place(source)),
            source,
            DiskFolder(path.parent),
            changes,
        )
    _check_kind(path.name)
    return parse_deck(read_file(file), source, DiskFolder(path.parent), changes)


def deck_for(deck: AnyDeck, options: Options) -> Deck:
    changes = changes_by(options)
    if isinstance(deck, Deck):
        return deck.reopened(changes) if changes and deck.reopened else deck
    if options.lang and not is_yaml(options.lang):
        with suppress(PikprintError):  # It is reported with the other options.
            changes.update(
                placed_tree({"language": load_language(options.lang).code}, option("lang"))
            )
    return _opened(deck, changes)


def load_deck(deck: AnyDeck) -> Deck:
    """A shipped deck by its name; or a deck file, spreadsheet, zip or folder by its path."""
    return deck_for(deck, Options())
