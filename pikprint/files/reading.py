"""Reading a file that a user named."""

import os
from functools import partial
from importlib.resources.abc import Traversable
from itertools import islice
from pathlib import Path

import webencodings

from pikprint.messages import quoted, template, tr
from pikprint.problems import PikprintError, Place, refuse

MB = 1_000_000
MOST_TEXT = 1 * MB
_MOST_NAMED = 5


def too_large(name: str, limit: int, unpacked: bool = False) -> PikprintError:
    message = (
        template("{name} unpacks to more than the limit of {most} MB")
        if unpacked
        else template("{name} is larger than the limit of {most} MB")
    )
    return refuse(tr(message, name=quoted(name), most=limit // MB), tr("use a smaller file"))


def unreadable(path: Traversable, error: Exception) -> PikprintError:
    reason = getattr(error, "strerror", None) or error
    message = tr("cannot read {file}: {reason}", file=quoted(path), reason=reason)
    return refuse(message, tr("check the name and the folder"))


def several_decks(holder: object, decks: list[str], hint: str) -> PikprintError:
    message = tr(
        "{name} should hold one deck file, and has more than one: {files}",
        name=quoted(holder),
        files=", ".join(decks[:_MOST_NAMED]),
    )
    return refuse(message, hint)


def typed_path(name: str | Path) -> Path:
    """`~` is the home folder. Windows's shells leave it as it is, and so do quotes."""
    path = Path(name)
    return Path(os.path.expanduser(path)) if path.parts[:1] == ("~",) else path  # noqa: PTH111


def read_file(path: Traversable, limit: int = MOST_TEXT) -> bytes:
    try:
        with (typed_path(path) if isinstance(path, Path) else path).open("rb") as file:
            # One read of `limit` bytes would set that much memory aside, whatever the file's size.
            data = b"".join(islice(iter(partial(file.read, MB), b""), limit // MB + 1))
    except (OSError, ValueError) as error:
        raise unreadable(path, error) from None
    if len(data) > limit:
        raise too_large(path.name, limit)
    return data


def decoded(data: bytes, source: str, hint: str = "") -> str:
    """UTF-8, or the UTF-16 that a byte-order mark announces."""
    try:
        text: str = webencodings.decode(data, webencodings.UTF8, "strict")[0]
    except UnicodeDecodeError as error:
        raise refuse(
            tr("the file is not saved as UTF-8"),
            hint or tr("save it as plain text with the encoding UTF-8"),
            Place(source, data.count(b"\n", 0, error.start) + 1),
        ) from None
    return text


def is_yaml(name: str) -> bool:
    return name.casefold().endswith((".yaml", ".yml"))
