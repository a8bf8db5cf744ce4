"""Reading a file that a user named."""

from __future__ import annotations

from importlib.resources.abc import Traversable

from pikprint.problems import Place, quoted, refuse

MB = 1_000_000
MOST_TEXT = 1 * MB


def too_large(name: str, limit: int) -> Exception:
    return refuse(
        f"{quoted(name)} is larger than the limit of {limit // MB} MB", "use a smaller file"
    )


def read_file(path: Traversable, limit: int = MOST_TEXT) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise refuse(
            f"cannot read {quoted(path)}: {reason}", "check the name and the folder"
        ) from None
    if len(data) > limit:
        raise too_large(path.name, limit)
    return data


def utf8(data: bytes, source: str, hint: str) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise refuse("the file is not saved as UTF-8", hint, Place(source, line)) from None
