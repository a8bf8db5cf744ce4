"""The Python side of the web worker. static/worker.js calls it, with JSON and bytes."""

import json
import traceback
from collections.abc import Awaitable, Callable
from http import HTTPStatus
from importlib.util import find_spec
from typing import Any

from pikprint.kit.browser import leave_to_browser
from pikprint.messages import tr
from pikprint.problems import Problem
from pikprint.studio.calls import Call, Download, Reply, refusal
from pikprint.web.studio import WebStudio


class _GivenUp(KeyboardInterrupt):
    """Of that kind so that no handler on the way takes it for a fault of the user's file."""


def _waited_for(script: Callable[..., Awaitable[Any]]) -> Callable[..., bytes]:
    """Gives no bytes in a browser that cannot suspend WebAssembly."""
    from pyodide.ffi import can_run_sync, run_sync, to_js  # type: ignore[import-not-found]

    return lambda *given: run_sync(script(*map(to_js, given))).to_bytes() if can_run_sync() else b""


class Worker:
    def __init__(self) -> None:
        self._studio = WebStudio()

    def use_for_pictures(self, *scripts: Callable[..., Awaitable[Any]]) -> None:
        leave_to_browser(*map(_waited_for, scripts))

    def _reply(self, call: Call) -> Reply:
        try:
            return self._studio.handle(call)
        except Exception as error:
            if isinstance(error, ModuleNotFoundError) and error.name in ("PIL", "numpy", "cv2"):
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
        self, text: str, body: bytes, report: Callable[[int, int], bool]
    ) -> tuple[str, bytes]:
        """`report` is told of progress, and says whether the answer is still wanted.

        The JSON has the reply's `status`, unless the call was given up.
        """

        def progress(done: int, total: int) -> None:
            if not report(done, total):
                raise _GivenUp

        asked, storage = json.loads(text), self._studio.kept
        before = {name: text.encode() for name, text in asked["files"].items()}
        storage.files = dict(before)
        try:
            status, reply = self._reply(
                Call(
                    asked["method"],
                    asked["path"],
                    asked["query"],
                    body,
                    asked["languages"],
                    progress,
                )
            )
        except _GivenUp:
            return "{}", b""
        head: dict[str, object] = {"status": status}
        if storage.files != before:
            head["files"] = {name: data.decode() for name, data in storage.files.items()}
        if isinstance(reply, Download):
            return json.dumps(head | {"name": reply.name}), reply.data
        return json.dumps(head), json.dumps(reply).encode()
