"""Where a file finds the files that it names: beside it on disk, in its zip, or among an upload."""

import posixpath
import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cache, partial
from pathlib import Path, PureWindowsPath
from urllib.parse import unquote

from pikprint.cards import Asset
from pikprint.files.reading import MB, is_yaml, read_file, typed_path
from pikprint.messages import either, quoted, tr
from pikprint.problems import Text, refuse

MOST_ASSET = 500 * MB
MOST_SVG = 10 * MB
_PICTURE_SUFFIX = r"\.(?:png|jpe?g|jfif|gif|webp|svg|bmp|tiff?|avif|hei[cf])"


def is_picture(name: str) -> bool:
    return bool(re.search(f"{_PICTURE_SUFFIX}$", name, re.IGNORECASE))


def is_svg(name: str) -> bool:
    return name.casefold().endswith(".svg")


def is_clutter(path: str) -> bool:
    """What a file manager or an editor leaves in a folder, unseen."""
    parts = path.casefold().split("/")
    hidden = any(re.match(r"\.[^.]|~\$|__macosx$", part) for part in parts)
    return hidden or parts[-1] in ("thumbs.db", "desktop.ini")


class Folder:
    def find(self, name: Text) -> Asset:
        raise NotImplementedError

    def holds(self, name: str) -> bool:
        """Whether a relative path stays inside."""
        return True

    def links(self, name: str, svg: Asset) -> Iterator[tuple[str, Text]]:
        """Each of an SVG's links that stays inside this folder, with the path that it means."""
        for link in _picture_links(svg.read()):
            path = named_in(name, unquote(link))
            if not re.match(r"\.\./|/", path) and ":" not in path and self.holds(path):
                yield link, Text(path, svg.place)


def _picture_links(svg: bytes) -> list[str]:
    """There are none in a file that cannot be drawn, and drawing it says why."""
    from xml.etree import ElementTree

    try:
        elements = ElementTree.fromstring(svg.lstrip()).iter() if len(svg) <= MOST_SVG else ()
    except (ElementTree.ParseError, LookupError, ValueError):
        return []
    links = (value for one in elements for key, value in one.items() if key.endswith("href"))
    return list(filter(is_picture, map(str.strip, links)))


def named_in(file: str, name: str) -> str:
    """The path of a file that `file` names."""
    folder = posixpath.dirname(file.replace("\\", "/"))
    return posixpath.normpath(posixpath.join(folder, name.replace("\\", "/")))


def _folded(name: str) -> str:
    # macOS stores accents decomposed, it and Windows ignore case, and nobody sees a first space.
    return re.sub("(^|/) +", r"\1", unicodedata.normalize("NFC", name).casefold())


class _Names:
    def __init__(self, names: Iterable[str]) -> None:
        self.all = list(names)
        self._alike: dict[str, list[str]] = defaultdict(list)
        for name in self.all:
            self._alike[_folded(name)].append(name)

    def match(self, name: str) -> str | None:
        alike = self._alike.get(_folded(name), [])
        if len(alike) > 1 and name not in alike:
            raise refuse(
                tr("{name} could be {names}", name=quoted(name), names=either(sorted(alike))),
                tr("match its capitals"),
            )
        return name if name in alike else next(iter(alike), None)


def _with_slashes(name: str) -> str:
    if not name:
        raise refuse(tr("the file's name is missing"), tr("name a file, or delete the key"))
    if any(letter < " " for letter in name):
        hint = tr("a \\ inside double quotes is special: write the path with / instead")
        raise refuse(tr("{name} is not a file's name", name=quoted(repr(name))), hint)
    return name.replace("\\", "/")


def _not_found(name: str, there: list[str], hint: str) -> Exception:
    from difflib import get_close_matches

    others = [other for other in there[:500] if is_yaml(other) == is_yaml(name)]
    # Any two short names are alike if their endings count.
    stems = {PureWindowsPath(other).stem.casefold(): other for other in others}
    wanted = PureWindowsPath(name)
    alike = get_close_matches(wanted.stem.casefold()[:80], stems, n=1)
    close = alike and not wanted.drive and tr("did you mean `{word}`?", word=stems[alike[0]])
    return refuse(tr("there is no file {name}", name=quoted(name)), close or hint)


class DiskFolder(Folder):
    def __init__(self, base: Path) -> None:
        self.base = typed_path(base)
        self._listing = cache(lambda folder: _Names(entry.name for entry in folder.iterdir()))

    def _path(self, name: str) -> tuple[Path, list[str]]:
        """And what is in the last folder that had to be searched."""
        path, there = self.base, list[str]()
        for part in typed_path(_with_slashes(name)).parts:
            if not (path / part).exists():
                there, part = self._listing(path).all, self._listing(path).match(part) or part
            path /= part
        return path, there

    def holds(self, name: str) -> bool:
        with suppress(OSError, ValueError):
            return self._path(name)[0].resolve().is_relative_to(self.base.resolve())
        return False

    def find(self, name: Text) -> Asset:
        there = list[str]()
        with suppress(OSError):
            path, there = self._path(name)
            if path.is_file():
                stat = path.stat()
                key = f"{path.resolve()}:{stat.st_mtime_ns}:{stat.st_size}"
                return Asset(key, path.name, lambda: read_file(path, MOST_ASSET), name.place)
        raise _not_found(
            name, there, tr("put the file in the deck's folder and give just its name")
        )


class MemoryFolder(Folder):
    """A deck in it reaches only these files. `keys` has the key of each one's contents."""

    def __init__(self, keys: Mapping[str, str], read: Callable[[str], bytes]) -> None:
        self.keys, self.read, self._names = keys, read, _Names(keys)

    def find(self, name: Text) -> Asset:
        path = posixpath.normpath(_with_slashes(name))
        if not (found := self._names.match(path)):
            hint = tr("put the deck and the files that it names in one zip, and open that")
            raise _not_found(name, self._names.all, hint)
        key = self.keys[found]
        return Asset(key, posixpath.basename(path), partial(self.read, key), name.place)
