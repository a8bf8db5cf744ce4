"""Files for a user to change: a copy of a deck, or a language to translate."""

import re
from importlib.resources.abc import Traversable
from pathlib import Path

from pikprint.deck.bare import is_spreadsheet
from pikprint.deck.deck import Deck
from pikprint.deck.editing import as_plain, as_yaml, with_changes
from pikprint.files.folders import MOST_ASSET
from pikprint.files.reading import is_yaml, read_file, typed_path
from pikprint.files.saving import write_files
from pikprint.files.tree import read_tree
from pikprint.jobs.decks import changes_by, language_for, with_deal
from pikprint.kit.building import build
from pikprint.kit.editing import DeckFile
from pikprint.kit.locating import locate
from pikprint.kit.opening import AnyDeck, deck_for, shipped
from pikprint.kit.tables import read_table
from pikprint.kit.topics import columns_in, topic_keys, topic_list, topic_named
from pikprint.languages.loading import parse_code
from pikprint.languages.template import language_template
from pikprint.messages import quoted, tr
from pikprint.options import Options
from pikprint.problems import at, option, refuse


def _yaml_path(path: Path) -> Path:
    path = typed_path(path)
    if not path.name or path.is_dir():
        raise refuse(tr("{file} is a folder", file=path), tr("name a file, as in my-deck.yaml"))
    return path if is_yaml(path.name) else path.with_name(f"{path.name}.yaml")


_FOR_A_LIST = """\
# A deck whose cards are the rows of a list. To change the cards, change the list.
format: 1
game: custom
{series}
# title: My cards
# language: en
# size: poker       # or landscape, class, index, a7, or one such as 63x88mm
# markup: true      # sets 3/4 as a fraction, 2^5 as a power and **these words** in bold
# font: my-font.ttf
# back: {{hide_answers: true}}
# rules: {{players: 2-4, text: How to play.}}

cards:
  {file}
  # sheet: 2
  # separator: tab
  # header: false
  # {columns}
"""


def _for_list(file: Traversable) -> bytes:
    """Where the columns are unclear, a build asks, and the line for the answer is at hand."""
    table = read_table(file.name, read_file(file, MOST_ASSET))
    lines = {"series": Path(file.name).stem, "file": file.name, "columns": table.columns}
    written = {key: as_yaml({key: value}).strip() for key, value in lines.items()}
    return _FOR_A_LIST.format(**written).encode()


def _copied(deck: Deck, text: bytes, name: str) -> bytes:
    """A game's copy joins its sets. Other words are another deck, with other sets."""
    if deck.rules.playable:
        return text
    line = as_yaml({"series": name}).strip().encode()
    return re.sub(rb"(?m)^series: [\w-]+(?= *#)", lambda _: line, text)


def _as_game(text: bytes, options: Options) -> bytes:
    """With the keys that give the deal which those options give."""
    changes, tree = changes_by(options), read_tree(text, "", [])
    dealt = as_plain(with_deal(tree, changes))
    keys = {
        key: dealt.get(key) for key in {*tree, *dealt} if dealt.get(key) != as_plain(tree.get(key))
    }
    return with_changes(text, "", dict(sorted(keys.items()))) if keys else text


def _from_topic(path: Path, name: str, options: Options) -> Path:
    code, columns = language_for(None, options.lang).code, columns_in(changes_by(options))
    if path.suffix.casefold() == ".csv" and not options.as_:
        path, data = typed_path(path), topic_list(name, code, columns)
    else:
        keys = topic_keys(name, columns.get("title", code), columns.get("back"))
        path, data = _yaml_path(path), _as_game(DeckFile.of("", keys).text, options)
    write_files({path: data}, over="nothing")
    return path


def new_deck(path: Path, source: str, options: Options | None = None) -> Path:
    """Copies the deck with its comments, and the files it names that are not there already."""
    options = options or Options()
    if options.as_:
        deck_for(source, options)  # No file is written for a game that the list cannot make.
    if topic := topic_named(source):
        return _from_topic(path, topic, options)
    path, file = _yaml_path(path), locate(source)
    if is_spreadsheet(file.name) and Path(str(file)).parent.resolve() == path.parent.resolve():
        write_files({path: _as_game(_for_list(file), options)}, over="nothing")
        return path
    deck = deck_for(source, options)
    if not (is_yaml(file.name) or is_spreadsheet(file.name)):
        raise refuse(
            tr("{name} is not a deck file", name=quoted(source)),
            tr("name a deck from `pikprint list`, a .yaml file or a spreadsheet"),
            option("from"),
        )
    text = _copied(deck, read_file(file), path.stem) if is_yaml(file.name) else _for_list(file)
    files = {path: _as_game(text, options)}
    for name, asset in deck.files.items():
        relative = typed_path(name.replace("\\", "/"))
        copy = path.parent / relative
        if copy.is_file() and copy.read_bytes() == asset.read():
            continue
        if ".." in relative.parts:
            message = tr(
                "the copy would not find {name}, which is outside the deck's folder", name=name
            )
            raise refuse(message, tr("make the copy in the same folder as the deck"), asset.place)
        files[copy] = asset.read()
    write_files(files, over="nothing")
    return path


def _printed_lines(deck: AnyDeck, parts: str | None) -> set[str]:
    """The keys of the strings on those parts, for one deck or for a class's sets."""
    asked = set[str]()
    for sets in (1, 2):
        made = build(deck, Options(lang="en", parts=parts, sets=sets), dry_run=True)
        asked.update(*(work.job.artist.lang.asked for work in made._work))
    return asked


def language_file(code: str, deck: AnyDeck | None = None, parts: str | None = None) -> bytes:
    """To translate. With a deck or some parts, it has just the lines that they print."""
    with at(option("language")):
        code = parse_code(code)
    keys = _printed_lines(deck or shipped("pik"), parts) if deck or parts else None
    return language_template(code, keys).encode()


def new_language(path: Path, code: str, deck: str | None, parts: str | None) -> Path:
    write_files({(path := _yaml_path(path)): language_file(code, deck, parts)}, over="nothing")
    return path
