"""The Python side of the web worker. static/worker.js calls it, with JSON and bytes.

Where there is no Pillow, `import_reportlab` has to run before this is imported.
"""

import json
import traceback
from collections.abc import Callable
from http import HTTPStatus
from typing import Any

from pikprint.drawing.pictures import svg_painting
from pikprint.studio.calls import Call, Download, refusal
from pikprint.web.pictures import BrowserPainter, BrowserUploads
from pikprint.web.studio import WebStudio
from pikprint.web.wanting import Absent, Interruption, Wants, forget_broken_imports


class Worker:
    def __init__(self, groups: str = "{}", libraries: str = "{}") -> None:
        self._wants = Wants()
        self.absent = Absent(self._wants, json.loads(groups), json.loads(libraries))
        self.painter, self.uploads = BrowserPainter(self._wants), BrowserUploads(self._wants)
        svg_painting.stand_in = self.painter
        self._studio = WebStudio(self.uploads, self._wants)

    def answer(
        self, asked: str, body: bytes, report: Callable[[int, int], bool]
    ) -> tuple[str, bytes]:
        """`report` is told of progress, and says whether the answer is still wanted.

        The JSON has the reply's `status`; or what the call `wants` first; or neither, if the call
        was given up.
        """
        self._wants.clear()
        try:
            head, data = self._reply(json.loads(asked), body, report)
        except KeyboardInterrupt:
            forget_broken_imports()
            head, data = {}, b""
        if self._wants:
            return json.dumps({"wants": self._wants}), b""
        self.painter.painted.clear()
        return json.dumps(head), data

    def _reply(
        self, asked: dict[str, Any], body: bytes, report: Callable[[int, int], bool]
    ) -> tuple[dict[str, object], bytes]:
        def progress(done: int, total: int) -> None:
            if not report(done, total):
                raise Interruption

        storage, path = self._studio.kept, asked["path"]
        before = {name: text.encode() for name, text in asked["files"].items()}
        storage.files = dict(before)
        self.uploads.path = path
        call = Call(asked["method"], path, asked["query"], body, asked["languages"], progress)
        try:
            status, reply = self._studio.handle(call)
        except Exception:
            traceback.print_exc()
            status, reply = refusal(HTTPStatus.INTERNAL_SERVER_ERROR, call.speech)
        head: dict[str, object] = {"status": status}
        if storage.files != before:
            head["files"] = {name: data.decode() for name, data in storage.files.items()}
        if isinstance(reply, Download):
            return head | {"name": reply.name}, reply.data
        return head, json.dumps(reply).encode()
