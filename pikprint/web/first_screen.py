"""The studio's answers to a first visit, made beforehand so that they need no Python."""

from collections.abc import Mapping
from typing import Any

from pikprint.files.storage import MemoryStorage
from pikprint.kit.browser import shipped_languages
from pikprint.studio.api import Studio
from pikprint.studio.caches import Uploads
from pikprint.studio.calls import Call
from pikprint.web.downloads import BuildError
from pikprint.web.packing import Pack, Packer, as_json

_PAPERS = ("a4", "letter")
_WIDTH = 1000


def first_screens(order: Mapping[str, Any], packer: Packer) -> dict[str, dict[str, Pack]]:
    """For each language, a pack for the `page` itself and one for each paper."""
    studio = Studio(MemoryStorage(), Uploads())

    def answer(path: str, code: str, body: object = None) -> object:
        reply = studio.handle(Call("POST" if body else "GET", path, {"speak": code}, as_json(body)))
        if reply.status != 200:
            raise BuildError(f"the studio refuses `{path}` for the first screen: {reply.body}")
        return reply.body

    def page(code: str) -> dict[str, object]:
        deck = {"speak": code, "deck": order["deck"], "thumbnails": False}
        return {
            "setup": answer("setup", code),
            "printers": answer("printers", code),
            "deck": answer("deck", code, deck),
            "source": order["deck"],
        }

    def sheet(code: str, paper: str) -> dict[str, object]:
        options = {**order["options"], "lang": code, "paper": paper}
        asked = {**order, "speak": code, "options": options}
        return {
            "order": asked,
            "preview": answer("preview", code, asked | {"width": _WIDTH}),
            "summary": answer("summary", code, asked),
        }

    return {
        code: {"page": packer.for_the_page({"": as_json(page(code))})}
        | {paper: packer.for_the_page({"": as_json(sheet(code, paper))}) for paper in _PAPERS}
        for code in shipped_languages()
    }
