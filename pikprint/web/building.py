"""Writes the site. The same package and the same pins give the same files."""

import json
import shutil
import tarfile
import tempfile
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from pikprint.files.reading import MB
from pikprint.languages import shipped_languages
from pikprint.web import downloads
from pikprint.web.downloads import LIBRARIES, BuildError, Library, run
from pikprint.web.first_screen import first_screens
from pikprint.web.packing import LOCALE, STANDARD_LIBRARY, Packer, as_json, grouped
from pikprint.web.shell import SERVICE_WORKER, font_rules, static_files, write_shell
from pikprint.web.tree import licences, write_tree
from pikprint.web.wanting import PACKAGES

_HERE = Path(__file__).parent
_RUNTIME = {"loader": "pyodide.mjs", "module": "pyodide.asm.mjs", "wasm": "pyodide.asm.wasm"}


def _unpack_pyodide(archive: Path, folder: Path) -> None:
    folder.mkdir()
    with tarfile.open(archive) as opened:
        for member in opened:
            if file := opened.extractfile(member):
                (folder / Path(member.name).name).write_bytes(file.read())


def _first_order(folder: Path) -> str:
    folder.mkdir()
    for name, data in (static_files() | {"package.json": b'{"type": "module"}'}).items():
        (folder / name).write_bytes(data)
    return run("node", _HERE / "first_order.mjs", folder).strip()


def _python_packs(
    work: Path, used: set[str], lock: Any, libraries: Mapping[str, Library], packer: Packer
) -> dict[str, Any]:
    tree = work / "tree"
    start, later = grouped(tree, used)
    packs = {group: packer.files(tree, names) for group, names in later.items()}
    wheels = {name: packer.as_it_is(one.wheel.read_bytes()) for name, one in libraries.items()}
    index = {
        "later": {group: {"pack": packs[group], "files": later[group]} for group in later},
        "standardLibrary": STANDARD_LIBRARY,
        "wheels": wheels,
        "lock": lock | {"packages": {name: one.entry for name, one in libraries.items()}},
        "libraries": {module: name if name in wheels else "" for module, name in LIBRARIES.items()},
    }
    runtime = {key: (work / "pyodide" / name).read_bytes() for key, name in _RUNTIME.items()}
    runtime["index"] = as_json(index)
    # Babel's thousand other locales serve only a language file of the user's own.
    rest = [
        pack
        for group, pack in packs.items()
        if not group.startswith(LOCALE) or group.removeprefix(LOCALE) in shipped_languages()
    ]
    return {
        "runtime": {key: packer.compressed(data) for key, data in runtime.items()},
        "start": [packer.files(tree, names) for names in start.values()],
        "fonts": [
            (rule, packer.files(tree, [f"{PACKAGES}pikprint/fonts/{name}"]))
            for rule, name in font_rules()
        ],
        "rest": [*rest, *wheels.values()],
        "pictures": LIBRARIES["PIL"] in wheels,
        "photos": len(wheels) == len(LIBRARIES),
    }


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
    archive, wheels = downloads.pyodide_archive(cache), downloads.wheels(cache)
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor() as pool:
        work = Path(scratch)
        pyodide, tree, site = work / "pyodide", work / "tree", work / "site"
        _unpack_pyodide(archive, pyodide)
        lock = json.loads((pyodide / downloads.LOCK_FILE).read_bytes())
        libraries, why = downloads.libraries(pictures, lock, cache) if pictures else ({}, "")
        write_tree(tree, pyodide / "python_stdlib.zip", wheels)
        order, packer = _first_order(work / "page"), Packer(site / "packs")
        compiling = pool.submit(run, "node", _HERE / "compile.mjs", pyodide, tree, order)
        first = first_screens(json.loads(order), packer)
        python = _python_packs(work, set(json.loads(compiling.result())), lock, libraries, packer)
        packs = (path.name for path in packer.folder.iterdir())
        version = write_shell(site, python | {"first": first}, packs)
        (site / "licences.txt").write_bytes(licences(wheels))
        _put_in_place(site, folder)
    start = sum(pack.size for pack in [*python["runtime"].values(), *python["start"]])
    notes = [f"Wrote version {version} to {folder}. Its Python starts with {start / MB:.1f} MB."]
    if not python["photos"]:
        off = "Photos" if python["pictures"] else "Pictures and photos"
        notes.append(f"{off} are off{f': {why}' if why else ''}.")
    return notes
