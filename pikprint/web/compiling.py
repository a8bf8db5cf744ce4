"""Runs in Pyodide under Node, since only the browser's own Python can compile for it."""

import json
import marshal
import sys
from collections.abc import Iterable
from importlib.util import MAGIC_NUMBER
from pathlib import Path

from pikprint.web.wanting import PACKAGES, import_reportlab

_HEADER = MAGIC_NUMBER + bytes(12)
_FIRST_CALLS = ("deck", "preview", "summary", "pdf", "zip")


def _compile(root: Path, sources: Iterable[Path]) -> None:
    for source in sorted(sources):
        name = source.relative_to(root).as_posix()
        # Python's own library does without its docstrings, which are a fifth of it.
        optimize = 0 if name.startswith((PACKAGES, "pyodide", "_pyodide")) else 2
        code = compile(source.read_bytes(), name, "exec", dont_inherit=True, optimize=optimize)
        source.with_suffix(".pyc").write_bytes(_HEADER + marshal.dumps(code))
        source.unlink()


def _files_used(order: dict[str, object]) -> list[str]:
    opened: list[object] = []
    sys.addaudithook(
        lambda event, values: opened.append(values[0]) if event in ("open", "ctypes.dlopen") else 0
    )
    import_reportlab()
    from pikprint.web.worker import Worker

    worker = Worker()
    for path in _FIRST_CALLS:
        call = {"method": "POST", "path": path, "query": {}, "languages": [], "files": {}}
        head, body = worker.answer(json.dumps(call), json.dumps(order).encode(), lambda *_: True)
        if json.loads(head).get("status") != 200:
            raise RuntimeError(f"the studio refuses `{path}` in Pyodide: {head} {body!r}")
    opened += (getattr(module, "__file__", None) for module in list(sys.modules.values()))
    return [str(path) for path in opened if path]


def prepare(folder: str, order: str) -> str:
    """Compiles the tree, and lists as JSON the files that it takes to get the first cards."""
    root = Path(folder)
    _compile(root, (root / PACKAGES).rglob("*.py"))
    sys.path_importer_cache.clear()
    names = {
        path.removeprefix(f"{folder}/").rpartition(".zip/")[2]
        for path in _files_used(json.loads(order))
    }
    used = {root / name for name in names if not name.startswith("/")}
    used |= {*root.glob("pyodide/**/*.py"), *root.glob("_pyodide/**/*.py")}
    # The rest of the standard library is seldom needed, and is smaller as source.
    _compile(root, (path for path in used if path.suffix == ".py" and path.is_file()))
    compiled = (path.with_suffix(".pyc") if path.suffix == ".py" else path for path in used)
    return json.dumps(sorted({path.relative_to(root).as_posix() for path in compiled}))
