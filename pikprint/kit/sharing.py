"""A deck as one file to pass on, with only what it uses, and nothing about who made it."""

import posixpath
import re
from pathlib import PurePosixPath

from pikprint.cards import Asset
from pikprint.deck.deck import Deck
from pikprint.deck.editing import with_changes
from pikprint.files.folders import is_picture
from pikprint.files.seals import is_ours
from pikprint.files.zips import zipped
from pikprint.kit.tables import clean_sheet
from pikprint.messages import tr
from pikprint.problems import refuse


def _picture(asset: Asset) -> bytes:
    from pikprint.drawing.pictures.metadata import without_metadata

    data = asset.read()
    # By its seal, a later scan knows that nobody has retouched a card.
    return data if is_ours(data) else without_metadata(asset, data)


def shared(name: str, text: bytes, deck: Deck) -> tuple[str, bytes]:
    """The deck file `text`, or a zip of it with all that it names; and a name for that."""
    files, used = {name: text}, dict(deck.files)
    if sheet := clean_sheet(deck):
        del used[sheet.replaces]
        text = with_changes(text, name, {"cards": sheet.cards})
        files = {name: text, sheet.name: sheet.data}
    pictures = {picture.key for picture in deck.pictures}
    for named, asset in used.items():
        path = posixpath.normpath(named.replace("\\", "/"))
        if re.match(r"\.\./|~?/|\w:", path):
            raise refuse(
                tr("{name} is outside the deck's folder", name=named), tr("put it beside the deck")
            )
        files[path] = _picture(asset) if asset.key in pictures or is_picture(path) else asset.read()
    if len(files) == 1:
        return name, text
    return f"{PurePosixPath(name).stem}.zip", zipped(files)
