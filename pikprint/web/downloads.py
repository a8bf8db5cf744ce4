"""Everything that the site takes from elsewhere, each file pinned by its hash."""

import hashlib
import json
import shutil
import subprocess
import sys
import tempfile
import urllib.request
from collections.abc import Mapping
from http.client import HTTPException
from pathlib import Path
from typing import Any, NamedTuple

PYODIDE = "314.0.8"
_PYODIDE_SHA256 = "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
_PYTHON = "3.14"
CDN = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE}/full/"
LOCK_FILE = "pyodide-lock.json"
LIBRARIES = {"PIL": "pillow", "numpy": "numpy", "cv2": "opencv-python"}
"""What only Pyodide's own distribution has, by the name that it is imported under."""
_PATIENCE = 10
"""Seconds of silence, after which the distribution counts as out of reach."""


class BuildError(Exception):
    pass


class Library(NamedTuple):
    entry: Mapping[str, Any]
    """As the lock file has it."""
    wheel: Path


def run(program: str, *arguments: object) -> str:
    if not (path := shutil.which(program)):
        raise BuildError(f"building the site needs {program}, which comes with Node.js")
    command = [path, *map(str, arguments)]
    return subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stdout


def _has(path: Path, digest: str) -> bool:
    return path.is_file() and hashlib.sha256(path.read_bytes()).hexdigest() == digest


def _keep(fetched: Path, digest: str, cache: Path) -> None:
    if not _has(fetched, digest):
        raise BuildError(f"{fetched.name} is not the file that is pinned: its hash differs")
    fetched.replace(cache / fetched.name)


def pyodide_archive(cache: Path) -> Path:
    archive = cache / f"pyodide-{PYODIDE}.tgz"
    if not _has(archive, _PYODIDE_SHA256):
        with tempfile.TemporaryDirectory(dir=cache) as folder:
            run("npm", "pack", f"pyodide@{PYODIDE}", "--pack-destination", folder)
            _keep(Path(folder, archive.name), _PYODIDE_SHA256, cache)
    return archive


def pinned_wheels() -> dict[str, str]:
    lines = Path(__file__).with_name("wheels.txt").read_text(encoding="utf-8").splitlines()
    return {name: digest for digest, name in (line.split() for line in lines if line[0] != "#")}


def wheels(cache: Path) -> list[Path]:
    pinned = pinned_wheels()
    by_platform: dict[str, list[str]] = {}
    for name, digest in pinned.items():
        if not _has(cache / name, digest):
            platform = Path(name).stem.rpartition("-")[2].partition(".")[0]
            by_platform.setdefault(platform, []).append(name)
    for platform, names in by_platform.items():
        with tempfile.TemporaryDirectory(dir=cache) as folder:
            run(
                sys.executable,
                *("-m", "pip", "download", "--no-deps", "--only-binary=:all:", f"--dest={folder}"),
                *(f"--platform={platform}", f"--python-version={_PYTHON}"),
                *("==".join(name.split("-")[:2]) for name in names),
            )
            for name in names:
                _keep(Path(folder, name), pinned[name], cache)
    return [cache / name for name in pinned]


def _read(source: str, name: str) -> bytes:
    if not source.startswith(("http://", "https://")):
        return Path(source, name).read_bytes()
    with urllib.request.urlopen(f"{source.rstrip('/')}/{name}", timeout=_PATIENCE) as response:
        return bytes(response.read())


def libraries(source: str, lock: Mapping[str, Any], cache: Path) -> tuple[dict[str, Library], str]:
    """Those that can be had, and why the others cannot.

    A folder with a lock file of its own is another build of the distribution, pinned by that.
    """
    if Path(source, LOCK_FILE).is_file():
        lock = json.loads(Path(source, LOCK_FILE).read_bytes())
    found: dict[str, Library] = {}
    # Photos need all three, so there is no use in going on past one that is missing.
    for name in LIBRARIES.values():
        entry = lock["packages"][name]
        wheel = cache / entry["file_name"]
        if not _has(wheel, entry["sha256"]):
            try:
                data = _read(source, wheel.name)
            except (OSError, HTTPException) as error:
                return found, f"cannot get {wheel.name} from {source}: {error}"
            with tempfile.TemporaryDirectory(dir=cache) as folder:
                Path(folder, wheel.name).write_bytes(data)
                _keep(Path(folder, wheel.name), entry["sha256"], cache)
        found[name] = Library(entry, wheel)
    return found, ""
