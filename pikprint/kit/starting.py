"""Files for a user to change: a copy of a deck, or a language to translate."""

from __future__ import annotations

from pathlib import Path

from pikprint.deck.loading import locate
from pikprint.files.reading import is_yaml, read_file
from pikprint.files.saving import write_files
from pikprint.kit.opening import load_deck
from pikprint.languages.template import language_template
from pikprint.messages import quoted, tr
from pikprint.problems import at, option, refuse


def _yaml_path(path: Path) -> Path:
    if not path.name or path.is_dir():
        raise refuse(tr("{file} is a folder", file=path), tr("name a file, as in my-deck.yaml"))
    return path if is_yaml(path.name) else path.with_name(f"{path.name}.yaml")


def new_deck(path: Path, source: str) -> Path:
    """Copies the deck with its comments, and the files it names that are not there already."""
    path, deck = _yaml_path(path), load_deck(source)
    if not is_yaml(locate(source).name):
        raise refuse(
            tr("{name} is not a deck file", name=quoted(source)),
            tr("name a deck from `pikprint list`, or a .yaml file"),
            option("from"),
        )
    files = {path: read_file(locate(source))}
    for name, asset in deck.files.items():
        relative = Path(name.replace("\\", "/"))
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


def new_language(path: Path, code: str) -> Path:
    with at(option("language")):
        text = language_template(code)
    write_files({(path := _yaml_path(path)): text.encode()}, over="nothing")
    return path
