"""Writes the site. The same package and the same pins give the same files."""

import json
import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from pikprint.web import downloads
from pikprint.web.bundles import bundled, licences
from pikprint.web.downloads import LIBRARIES, BuildError
from pikprint.web.first_screen import choice_fields, first_screens
from pikprint.web.packing import Pack, Packer, as_json
from pikprint.web.shell import LICENCES, SERVICE_WORKER, font_rules, write_shell

_RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")


def _python(pyodide: Path, lock: Any, wheels: Sequence[Path], packer: Packer) -> dict[str, Any]:
    """The packs of each bundle, and those of the fonts that the page shares with Python."""
    groups = bundled(pyodide / "python_stdlib.zip", wheels)
    bundles: dict[str, list[Pack]] = {}
    fonts = []
    for rule, name in font_rules():
        fonts.append((rule, packer.for_the_page(groups.pop(("start", f"pikprint/fonts/{name}")))))
    runtime = {name: (pyodide / name).read_bytes() for name in _RUNTIME}
    runtime[downloads.LOCK_FILE] = as_json(lock | {"packages": {}})
    groups = {("start", "runtime"): runtime} | groups
    packs = packer.for_the_worker(list(groups.values()), pyodide)
    for (bundle, _), pack in zip(groups, packs, strict=True):
        bundles.setdefault(bundle, []).append(pack)
    bundles["start"] += (pack for _, pack in fonts)
    return {"bundles": bundles, "fonts": fonts}


def _check_free(folder: Path) -> None:
    is_site = (folder / SERVICE_WORKER).is_file() and (folder / "packs").is_dir()
    if folder.exists() and any(folder.iterdir()) and not is_site:
        raise BuildError(f"{folder} holds other files, and is left as it is: choose another folder")


def _put_in_place(site: Path, folder: Path) -> None:
    """Of an older site only the packs and the versioned folder go; a CNAME or .git stays."""
    for old in [*folder.glob("packs"), *(js.parents[1] for js in folder.glob("*/static/site.js"))]:
        shutil.rmtree(old)
    shutil.copytree(site, folder, dirs_exist_ok=True)


def build_site(folder: Path, cache: Path, pictures: str | None) -> list[str]:
    """`pictures` is where Pyodide's distribution is. Gives lines to tell whoever asked."""
    _check_free(folder)
    cache.mkdir(parents=True, exist_ok=True)
    modules = downloads.node_modules(cache)
    lock = json.loads((modules / "pyodide" / downloads.LOCK_FILE).read_bytes())
    libraries, why = downloads.libraries(pictures, lock, cache) if pictures else ([], "")
    can = {"pictures": bool(libraries), "photos": len(libraries) == len(LIBRARIES)}
    wheels = [*downloads.wheels(cache), *(libraries if can["photos"] else libraries[:1])]
    with tempfile.TemporaryDirectory() as scratch:
        site = Path(scratch, "site")
        packer = Packer(site / "packs", cache)
        python = _python(modules / "pyodide", lock, wheels, packer)
        first = {"first": first_screens(packer), "choices": choice_fields()}
        packs = (path.name for path in packer.folder.iterdir())
        (site / LICENCES).write_bytes(licences(wheels))
        version = write_shell(site, python | can | first, packs, modules)
        _put_in_place(site, folder)
    sizes = (
        f"{name} {sum(pack.size for pack in packs) / 1e6:.1f} MB"
        for name, packs in python["bundles"].items()
    )
    notes = [f"Wrote version {version} to {folder}.", f"Bundles: {', '.join(sizes)}."]
    if not can["photos"]:
        off = "Photos" if can["pictures"] else "Pictures and photos"
        notes.append(f"{off} are off{f': {why}' if why else ''}.")
    return notes
