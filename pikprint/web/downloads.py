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
from typing import Any

_HERE = Path(__file__).parent
PINS = _HERE / "wheels.txt"
_SCRIPTS = {name: (_HERE / name).read_bytes() for name in ("package.json", "package-lock.json")}
_PYODIDE = json.loads(_SCRIPTS["package.json"])["dependencies"]["pyodide"]
_PYTHON = "3.14"
CDN = f"https://cdn.jsdelivr.net/pyodide/v{_PYODIDE}/full/"
LOCK_FILE = "pyodide-lock.json"
LIBRARIES = {"PIL": "pillow", "numpy": "numpy", "cv2": "opencv-python"}
"""What only Pyodide's own distribution has, by the name that it is imported under."""
_PATIENCE = 10
"""Seconds of silence, after which the distribution counts as out of reach."""


class BuildError(Exception):
    pass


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


def node_modules(cache: Path) -> Path:
    """Pyodide, and the tools for the page's scripts."""
    installed = cache / hashlib.sha256(_SCRIPTS["package-lock.json"]).hexdigest()[:12]
    if not (installed / "node_modules").exists():
        with tempfile.TemporaryDirectory(dir=cache) as folder:
            for name, data in _SCRIPTS.items():
                Path(folder, name).write_bytes(data)
            run("npm", "ci", "--ignore-scripts", "--no-audit", "--prefix", folder)
            installed.mkdir(exist_ok=True)
            Path(folder, "node_modules").replace(installed / "node_modules")
    return installed / "node_modules"


def pinned_wheels() -> dict[str, str]:
    lines = PINS.read_text(encoding="utf-8").splitlines()
    return {name: digest for digest, name in (line.split() for line in lines if line[0] != "#")}


def download_wheel(requirement: str, platform: str, folder: Path) -> None:
    run(
        sys.executable,
        *("-m", "pip", "download", "--no-deps", "--only-binary=:all:", f"--dest={folder}"),
        *(f"--platform={platform}", f"--python-version={_PYTHON}", requirement),
    )


def wheels(cache: Path) -> list[Path]:
    pinned = pinned_wheels()
    for name, digest in pinned.items():
        if not _has(cache / name, digest):
            platform = Path(name).stem.rpartition("-")[2].partition(".")[0]
            with tempfile.TemporaryDirectory(dir=cache) as folder:
                download_wheel("==".join(name.split("-")[:2]), platform, Path(folder))
                _keep(Path(folder, name), digest, cache)
    return [cache / name for name in pinned]


def _read(source: str, name: str) -> bytes:
    if not source.startswith(("http://", "https://")):
        return Path(source, name).read_bytes()
    with urllib.request.urlopen(f"{source.rstrip('/')}/{name}", timeout=_PATIENCE) as response:
        return bytes(response.read())


def libraries(source: str, lock: Mapping[str, Any], cache: Path) -> tuple[list[Path], str]:
    """Those that can be had, and why the others cannot.

    A folder with a lock file of its own is another build of the distribution, pinned by that.
    """
    if Path(source, LOCK_FILE).is_file():
        lock = json.loads(Path(source, LOCK_FILE).read_bytes())
    found: list[Path] = []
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
        found.append(wheel)
    return found, ""
