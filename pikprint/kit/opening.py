"""What a user gives as a deck: a shipped one's name, a file, a spreadsheet, a zip or a folder."""

import re
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from pikprint.art.deck_marks import deck_mark
from pikprint.deck.bare import folder_deck, is_spreadsheet, sheet_deck, sheets_among, which_deck
from pikprint.deck.deck import Deck
from pikprint.deck.shipped import shipped_decks
from pikprint.drawing.pictures.card_sizes import size_for
from pikprint.drawing.pictures.placing import open_picture
from pikprint.files.folders import DiskFolder, Folder, MemoryFolder, is_clutter, is_picture
from pikprint.files.reading import is_yaml, read_file, several_decks, unreadable
from pikprint.files.tree import YamlMap, placed_tree
from pikprint.games import GAMES
from pikprint.jobs.decks import changes_by, deck_from, parse_deck
from pikprint.kit.locating import files_in, locate
from pikprint.languages.loading import load_language
from pikprint.layout.geometry import Size
from pikprint.layout.lengths import CARD_SIZES, card_size
from pikprint.messages import quoted, tr
from pikprint.options import Options
from pikprint.problems import PikprintError, Place, Problem, option, refuse

AnyDeck = Deck | str | Path

_POKER = CARD_SIZES["poker"]
_OTHER_SHEET = r"\.(xlsb?|numbers|gsheet|fods)$"
_DOCUMENT = r"\.(pdf|docx?|odt|rtf|pages|pptx?|apkg|rar|7z)$"


def _pictures_size(deck: Deck, asked: str | None) -> Size:
    """That of the cards which most of the faces were made for."""
    sizes = Counter[Size]()
    with suppress(PikprintError):  # A bad size or picture is reported with all the others.
        wanted = card_size(asked) if asked else None
        for card in deck.cards:
            if card.face:
                sizes[size_for(open_picture(card.face), card.fitting.bleed or 0, wanted)] += 1
    # Wide pictures are turned to join upright ones of their shape.
    both_ways = {size: count + sizes[size.turned()] for size, count in sizes.items()}
    return max(sizes, key=lambda size: (both_ways[size], size.height), default=_POKER)


def bare_keys(
    names: Iterable[str], source: str, folder: Folder, changes: YamlMap, size: str | None = None
) -> tuple[dict[str, object], list[Problem]]:
    """The deck file that files with none would have, and warnings. `size` is that asked for."""
    names = [name for name in names if not is_clutter(name)]
    keys, warnings = folder_deck(names, source)
    sheets = sheets_among(names)
    question = which_deck(source, sheets) if sheets and any(map(is_picture, names)) else None
    try:
        deck = deck_from(placed_tree(keys, Place(source)), source, folder, changes)
    except PikprintError as error:
        raise PikprintError([*error.problems, *(question.problems if question else ())]) from None
    if question and not deck.pictures:
        raise question
    if not sheets and (own := _pictures_size(deck, size)) != _POKER:
        keys["size"] = "{:g}x{:g}mm".format(*own)
        message = tr("the cards are {size}, which is the shape of their pictures", size=own)
        hint = tr("for other cards, choose a {--size}")
        warnings += [] if size else [Problem(Place(source), message, hint)]
    return keys, warnings


def _bare(
    names: Iterable[str], source: str, folder: Folder, changes: YamlMap, size: str | None
) -> Deck:
    as_listed = YamlMap({key: one for key, one in changes.items() if key not in ("as", "deal")})
    keys, warnings = bare_keys(
        names, source, folder, as_listed, "poker" if "as" in changes else size
    )
    deck = deck_from(placed_tree(keys, Place(source)), source, folder, changes)
    return replace(deck, warnings=(*warnings, *deck.warnings))


def _from_zip(path: Path, source: str, changes: YamlMap, size: str | None) -> Deck:
    from pikprint.files.zips import DeckZip, OnDisk

    archive = DeckZip(source, OnDisk(path))
    paths = {archive.key(inner): inner for inner in archive.files.values()}
    keys = {name: archive.key(inner) for name, inner in archive.files.items()}
    folder = MemoryFolder(keys, lambda key: archive.read(paths[key]))
    if archive.deck is None:
        return _bare(keys, source, folder, changes, size)
    return parse_deck(folder.read(keys[archive.deck]), archive.deck, folder, changes)


def _from_folder(path: Path, changes: YamlMap, size: str | None) -> Deck:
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
    deck = _bare(files_in(path), str(path), DiskFolder(path), changes, size)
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


def _opened(name: str | Path, changes: YamlMap, size: str | None = None) -> Deck:
    file = locate(name)
    path = Path(str(file))
    is_near = Path(name).parent == Path() or file in shipped_decks().values()
    source = file.name if is_near else str(file)
    if path.is_dir():
        return _from_folder(path, changes, size)
    if path.suffix.casefold() == ".zip":
        return _from_zip(path, source, changes, size)
    if is_spreadsheet(path.name):
        return deck_from(
            placed_tree(sheet_deck(path.name), Place(source)),
            source,
            DiskFolder(path.parent),
            changes,
        )
    _check_kind(path.name)
    return parse_deck(read_file(file), source, DiskFolder(path.parent), changes)


def _read(deck: AnyDeck, options: Options) -> Deck:
    changes = changes_by(options, not isinstance(deck, Deck) or deck.rules.dealt)
    is_topic = str(deck.source if isinstance(deck, Deck) else deck).lower().startswith("topic:")
    if isinstance(deck, Deck) and not (is_topic and options.lang):
        return deck.reopened(changes) if changes and deck.reopened else deck
    if options.lang and (is_topic or not is_yaml(options.lang)):
        with suppress(PikprintError):  # It is reported with the other options.
            changes.update(
                placed_tree({"language": load_language(options.lang).code}, option("lang"))
            )
    name = deck.source if isinstance(deck, Deck) else deck
    if is_topic:
        from pikprint.kit.topics import topic_deck, topic_named

        return topic_deck(topic_named(str(name)) or "", changes)
    return _opened(name, changes, options.size)


def deck_for(deck: AnyDeck, options: Options) -> Deck:
    read = _read(deck, options)
    if options.age is None:
        return read
    if aged := GAMES[read.game].for_age(read, options.age):
        return replace(aged, mark=deck_mark(read))
    unused = Problem(
        option("age"), tr("has no effect: {file} has no year levels", file=read.source)
    )
    return replace(read, warnings=(*read.warnings, unused))


def shipped(name: str) -> Path:
    """A shipped deck, whatever the user has beside them. For a name that they did not type."""
    return Path(str(shipped_decks()[name]))


def load_deck(deck: AnyDeck) -> Deck:
    """A shipped deck by its name; or a deck file, spreadsheet, zip or folder by its path."""
    return deck_for(deck, Options())
