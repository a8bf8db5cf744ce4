"""Pictures' paths that hold fields, such as `art/{number}.png`."""

import re
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress

from pikprint.deck.templates import field_names, filled
from pikprint.deck.values import Context
from pikprint.messages import quoted, tr
from pikprint.problems import PikprintError, Place, Text, refuse, suggest
from pikprint.text.marking import is_no_file


def is_pattern(name: Text, context: Context) -> bool:
    """A file that exists under the typed name wins."""
    if not field_names(name):
        return False
    with suppress(PikprintError):
        context.find(name)
        return False
    return True


def check_names(names: Iterable[str], known: Collection[str], place: Place | None) -> None:
    for name in names:
        if name not in known:
            raise refuse(
                tr("no card has a field {name}", name=quoted(name)), suggest(name, known), place
            )


def path_for(pattern: str, fields: Mapping[str, str], place: Place | None) -> Text | None:
    """`None` for a card that lacks one of the fields."""
    if is_no_file(path := filled(pattern, fields)):
        return Text(path, place)
    if not all(map(fields.get, field_names(pattern))):
        return None
    folder = pattern.replace("\\", "/").partition("{")[0].rpartition("/")[0]
    rest = path.replace("\\", "/").removeprefix(f"{folder}/" if folder else "")
    if re.search(r"^~?/|:|(^|/)\.\.[. ]*(/|$)", rest):
        message = tr(
            "{path} would lead out of the folder of {pattern}",
            path=quoted(path),
            pattern=quoted(pattern),
        )
        raise refuse(message, tr("a field in a path can only name a file in that folder"), place)
    return Text(path, place)
