"""A deck as one file to pass on."""

import posixpath
import re
from pathlib import PurePosixPath

from pikprint.deck.deck import Deck
from pikprint.files.zips import zipped
from pikprint.messages import tr
from pikprint.problems import refuse


def shared(name: str, text: bytes, deck: Deck) -> tuple[str, bytes]:
    """The deck file `text`, or a zip of it with all that it names; and a name for that."""
    files = {name: text}
    for named, asset in deck.files.items():
        path = posixpath.normpath(named.replace("\\", "/"))
        if re.match(r"\.\./|/|\w:", path):
            raise refuse(
                tr("{name} is outside the deck's folder", name=named), tr("put it beside the deck")
            )
        files[path] = asset.read()
    if len(files) == 1:
        return name, text
    return f"{PurePosixPath(name).stem}.zip", zipped(files)
