"""Packs: files that a browser fetches together, compressed whatever the host does.

Each is named by its hash, so a browser can keep it for good and never has a stale one.
"""

import gzip
import hashlib
import json
import lzma
import tempfile
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from pikprint.web.downloads import run
from pikprint.web.fitting import fitted

_HERE = Path(__file__).parent
_RECIPE = b"".join(
    (_HERE / name).read_bytes()
    for name in ("packing.py", "fitting.py", "compile.mjs", "package-lock.json")
)
_NAME_LENGTH = 20
Files = Mapping[str, bytes]


class Pack(NamedTuple):
    name: str
    size: int


def as_json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()


def write_tree(folder: str | Path, files: Files) -> None:
    for name, data in files.items():
        Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
        Path(folder, name).write_bytes(data)


def _joined(files: Files) -> bytes:
    """A line of JSON with each file's name and size, then the files."""
    sizes = as_json([[name, len(data)] for name, data in files.items()])
    return b"".join([sizes, b"\n", *files.values()])


def _compiled(groups: Sequence[Files], pyodide: Path) -> list[Files]:
    with tempfile.TemporaryDirectory() as folder:
        for group in groups:
            write_tree(folder, {name: fitted(name, data) for name, data in group.items()})
        run("node", _HERE / "compile.mjs", pyodide, folder)
        renamed = ([f"{one}c" if one.endswith(".py") else one for one in group] for group in groups)
        return [{name: Path(folder, name).read_bytes() for name in names} for names in renamed]


class Packer:
    def __init__(self, folder: Path, cache: Path) -> None:
        self.folder, self._cache = folder, cache / "packs"
        folder.mkdir(parents=True)
        self._cache.mkdir(exist_ok=True)

    def as_it_is(self, data: bytes) -> Pack:
        # A host may take `.gz` for an encoding, and unpack it on the way.
        name = f"{hashlib.sha256(data).hexdigest()[:_NAME_LENGTH]}.bin"
        (self.folder / name).write_bytes(data)
        return Pack(name, len(data))

    def for_the_page(self, files: Files) -> Pack:
        """With gzip, which a browser unpacks by itself."""
        return self.as_it_is(gzip.compress(_joined(files), mtime=0))

    def for_the_worker(self, groups: Sequence[Files], pyodide: Path) -> list[Pack]:
        """Compiled, and with xz, which is a quarter smaller. Both are slow, so they are cached."""
        kept = [self._cache / hashlib.sha256(_RECIPE + _joined(one)).hexdigest() for one in groups]
        new = {path: group for path, group in zip(kept, groups, strict=True) if not path.exists()}

        def keep(path: Path, files: Files) -> None:
            with tempfile.NamedTemporaryFile(dir=self._cache, delete=False) as file:
                file.write(lzma.compress(_joined(files), check=lzma.CHECK_CRC32))
            Path(file.name).replace(path)

        with ThreadPoolExecutor() as pool:
            list(pool.map(keep, new, _compiled(list(new.values()), pyodide) if new else []))
        return [self.as_it_is(path.read_bytes()) for path in kept]
