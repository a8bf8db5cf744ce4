"""A deck with its files as one zip, in and out."""

from __future__ import annotations

import io
import posixpath
import re
import zipfile
from collections.abc import Mapping

from pikprint.messages import quoted, tr
from pikprint.problems import PikprintError, refuse
from pikprint.reading.files import MB, decoded, too_large

MOST_UNPACKED = 100 * MB
MOST_FILES = 1_000
_DECK = re.compile(r"^\W*game\W*:", re.IGNORECASE | re.MULTILINE)


def safe_name(name: str) -> str:
    """A file's name that means the same on every system and in every header."""
    stem, suffix = posixpath.splitext(name.replace("\\", "/").rpartition("/")[2])
    stem, suffix = (re.sub(r"[^\w ()+-]+", "_", part) for part in (stem, suffix[1:]))
    return f"{stem.strip()[:60] or 'file'}.{suffix[:8]}".rstrip(".")


def _unzipped(name: str, data: bytes) -> dict[str, bytes]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = [
                member
                for member in archive.infolist()
                if not (member.is_dir() or re.search(r"(^|/)(__MACOSX/|\._)", member.filename))
            ]
            if len(members) > MOST_FILES:
                raise refuse(
                    tr("{name} holds more than {most:,} files", name=quoted(name), most=MOST_FILES),
                    tr("use fewer"),
                )
            if sum(member.file_size for member in members) > MOST_UNPACKED:
                raise too_large(name, MOST_UNPACKED, unpacked=True)
            # Other methods unpack a whole block at once, whatever size the zip declares.
            if any(
                m.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for m in members
            ):
                raise ValueError("its compression is an unusual kind")
            return {
                posixpath.normpath(m.filename.replace("\\", "/")): archive.open(m).read(
                    m.file_size + 1
                )
                for m in members
            }
    except PikprintError:
        raise
    except Exception as error:  # zipfile has no one error for a damaged or locked file.
        raise refuse(
            tr("{name} cannot be unpacked: {error}", name=quoted(name), error=error),
            tr("make the zip again"),
        ) from None


def unpack_deck(name: str, data: bytes) -> tuple[str, dict[str, bytes]]:
    """The deck file's name, and every file by its path from there."""
    if not name.casefold().endswith(".zip"):
        return name, {name: data}
    files = _unzipped(name, data)
    texts = [path for path in files if path.casefold().endswith((".yaml", ".yml"))]
    decks = [path for path in texts if _DECK.search(decoded(files[path], path))] or texts
    if len(decks) != 1:
        message = (
            tr(
                "{name} should hold one deck file, and has more than one: {files}",
                name=quoted(name),
                files=", ".join(decks[:5]),
            )
            if decks
            else tr("{name} should hold one deck file, and has none", name=quoted(name))
        )
        raise refuse(
            message,
            tr("zip one .yaml deck with its pictures"),
        )
    folder, own = posixpath.split(decks[0])
    inside = f"{folder}/" if folder else ""
    kept = {
        path.removeprefix(inside): contents
        for path, contents in files.items()
        if path.startswith(inside) and path != decks[0]
    }
    return safe_name(own), kept | {safe_name(own): files[decks[0]]}


def zipped(files: Mapping[str, bytes]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in files.items():
            # With no date of its own, the same files give the same zip.
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, data)
    return packed.getvalue()
