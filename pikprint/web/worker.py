"""The Python side of the web worker, which static/worker.js calls."""

import json
import traceback
from collections.abc import Awaitable, Callable, Mapping
from http import HTTPStatus
from importlib import invalidate_caches
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from pikprint.kit.browser import leave_to_browser
from pikprint.messages import tr
from pikprint.problems import Problem
from pikprint.studio.api import Studio
from pikprint.studio.caches import Cache, Uploads, weight_of
from pikprint.studio.calls import Call, Download, Reply, refusal
from pikprint.web.bundles import bundle_of
from pikprint.web.fitting import PACKAGES
from pikprint.web.folder import Folder

_OPTIONAL = ("files", "photos")
"""The bundles that a site may be built without."""
_MOST_BUILDS = 60_000_000
"""Bytes. A phone has little memory to spare."""


class _GivenUp(KeyboardInterrupt):
    """Of that kind so that no handler on the way takes it for a fault of the user's file."""


def _waited_for(script: Callable[..., Awaitable[Any]]) -> Callable[..., bytes]:
    """Gives no bytes in a browser that cannot suspend WebAssembly."""
    from pyodide.ffi import can_run_sync, run_sync, to_js  # type: ignore[import-not-found]

    return lambda *given: run_sync(script(*map(to_js, given))).to_bytes() if can_run_sync() else b""


class Worker:
    def __init__(self, folder: str) -> None:
        self._folder = Folder(Path(folder))
        self._studio = Studio(self._folder, Uploads(), self._folder.decks)
        self._studio.printing.builds = Cache(_MOST_BUILDS, weight_of)
        self._lacks = ""
        """A bundle that only the deck's contents call for, as its drawings do."""

    def take_stock(self, *scripts: Callable[..., Awaitable[Any]]) -> None:
        """After a new bundle. The `scripts` are those that `leave_to_browser` takes."""
        invalidate_caches()
        if find_spec("PIL"):
            leave_to_browser(*map(_waited_for, scripts))

    def _reply(self, call: Call) -> Reply:
        try:
            return self._studio.handle(call)
        except Exception as error:
            if isinstance(error, ModuleNotFoundError):
                package = (error.name or "").replace(".", "/")
                self._lacks = bundle_of(f"{package}/").replace("start", "words")
            elif isinstance(error, FileNotFoundError):
                self._lacks = bundle_of(str(error.filename).rpartition(PACKAGES)[2])
            if self._lacks in _OPTIONAL:
                hint = tr("to use them, install pikprint on a computer")
                off = (
                    tr("photos of cards are off on this site")
                    if find_spec("PIL")
                    else tr("pictures and photos are off on this site")
                )
                problem = Problem(None, off, hint)
                return refusal(HTTPStatus.UNPROCESSABLE_ENTITY, call.speech, problem)
            traceback.print_exc()
            return refusal(HTTPStatus.INTERNAL_SERVER_ERROR, call.speech)

    def answer(
        self, asked: Mapping[str, Any], report: Callable[[int, int], bool]
    ) -> dict[str, object]:
        """`report` is told of progress, and says whether the answer is still wanted.

        static/site.d.ts has the shapes, as `Question` and `Answer`.
        """

        def progress(done: int, total: int) -> None:
            if not report(done, total):
                raise _GivenUp

        self._folder.take(asked["files"])
        self._lacks = ""
        body = bytes(asked["body"])
        call = Call(asked["method"], asked["path"], asked["query"], body, progress=progress)
        before = self._folder.state() if call.method == "POST" else None
        try:
            status, reply = self._reply(call)
        except _GivenUp:
            answer: dict[str, object] = {"body": b""}
        else:
            name, data = reply if isinstance(reply, Download) else ("", json.dumps(reply).encode())
            answer = {"status": int(status), "name": name, "body": data, "lacks": self._lacks}
        return answer | {"files": [] if before is None else list(self._folder.changes(before))}
