"""The studio's work: a call goes in, and a reply comes out. A GET never changes anything."""

from collections.abc import Callable
from functools import partial
from http import HTTPStatus
from pathlib import Path
from typing import cast

from pikprint.files.storage import Storage
from pikprint.kit import previews
from pikprint.kit.editing import safe_name
from pikprint.messages import tr
from pikprint.problems import PikprintError, Problem
from pikprint.studio import boxes, deck_view, lists, scan_work, views
from pikprint.studio.caches import Forgotten, Uploads
from pikprint.studio.calls import Call, Download, Reply, refusal
from pikprint.studio.changes import Changes
from pikprint.studio.decks import Desk
from pikprint.studio.migration import move_in
from pikprint.studio.parsing import Malformed
from pikprint.studio.printers import PrinterCalls
from pikprint.studio.printing import Printing
from pikprint.studio.views import Json


class Studio:
    """`folder` holds the user's decks, and `storage` their printers and choices."""

    def __init__(self, storage: Storage, uploads: Uploads, folder: Path) -> None:
        self.storage, self.uploads = storage, uploads
        self.desk = desk = Desk(storage, uploads, folder)
        self.printing = printing = Printing(desk)
        changes, printers = Changes(desk), PrinterCalls(storage)
        self._routes: dict[tuple[str, str], Callable[[Call], Json | Download]] = {
            ("GET", "setup"): lambda call: views.setup(call.speech),
            ("GET", "shelf"): self.shelf,
            ("GET", "cover"): self.cover,
            ("GET", "deck"): lambda call: deck_view.deck(desk.held(call)),
            ("GET", "cards"): printing.cards,
            ("POST", "card"): printing.card,
            ("GET", "samples"): printing.samples,
            ("GET", "summary"): printing.summary,
            ("GET", "sheet"): printing.sheet,
            ("GET", "download"): printing.download,
            ("POST", "downloaded"): printing.downloaded,
            ("POST", "box"): partial(boxes.make, desk),
            ("GET", "save"): printing.save,
            ("GET", "new_language"): printing.new_language,
            ("POST", "files"): self.upload,
            ("POST", "table"): partial(lists.table, uploads),
            ("GET", "pictures"): lists.search,
            ("POST", "change"): changes.change,
            ("POST", "undo"): changes.undo,
            ("POST", "copy"): changes.copy,
            ("POST", "open"): changes.open,
            ("POST", "delete"): changes.delete,
            ("POST", "delete-all"): changes.delete_all,
            ("POST", "move-in"): partial(move_in, desk),
            ("GET", "printers"): printers.listed,
            ("POST", "test-sheet"): printers.test_sheet,
            ("POST", "save-printer"): printers.save,
            ("POST", "rename-printer"): printers.rename,
            ("POST", "forget-printer"): printers.forget,
            ("GET", "printers-out"): printers.take_out,
            ("POST", "printers-in"): printers.bring_in,
            ("GET", "scan-work"): partial(scan_work.shown, desk),
            ("POST", "scan-save"): partial(scan_work.save, desk),
            ("GET", "proof"): partial(scan_work.proof, desk),
            ("POST", "scan-add"): partial(self.scan, "add"),
            ("GET", "scan-photo"): partial(self.scan, "photo"),
            ("POST", "scan-judge"): partial(self.scan, "judge"),
            ("GET", "scan-sort"): partial(self.scan, "sort"),
            ("POST", "scan-deck"): partial(self.scan, "deck"),
        }

    def handle(self, call: Call) -> Reply:
        if not (route := self._routes.get((call.method, call.path))):
            known = any(call.path == other for _, other in self._routes)
            status = HTTPStatus.METHOD_NOT_ALLOWED if known else HTTPStatus.NOT_FOUND
            return refusal(status, call.speech)
        try:
            return Reply(HTTPStatus.OK, route(call))
        except PikprintError as error:
            return refusal(HTTPStatus.UNPROCESSABLE_ENTITY, call.speech, *error.problems)
        except Malformed:
            return refusal(HTTPStatus.BAD_REQUEST, call.speech)
        except Forgotten as error:
            message = tr("the studio no longer has this deck's files")
            problem = Problem(None, message, tr("open it again"))
            return refusal(HTTPStatus.CONFLICT, call.speech, problem, missing=error.digests)

    def shelf(self, call: Call) -> Json:
        shelf = self.desk.shelf
        found = [
            {"id": name, "unfinished": not shelf.has_deck(name)}
            for name in shelf.names()
            if shelf.has_deck(name) or scan_work.has_work(self.desk, name)
        ]
        return {"decks": found, "folder": str(shelf.folder) if found else ""}

    def cover(self, call: Call) -> Json:
        if scan_work.has_work(self.desk, call.deck) and not self.desk.shelf.has_deck(call.deck):
            title = scan_work.stored(self.desk, call.deck).settings.title
            labels = call.words.labels
            return {"title": title or labels["scan"], "about": labels["unfinished"], "images": []}
        return self.printing.cover(call)

    def upload(self, call: Call) -> Json:
        """To `check` it as a picture or a font, it needs its `name`."""
        digest = self.uploads.add(call.body)
        if kind := call.query.get("check"):
            name = safe_name(call.query.get("name", ""))
            previews.check_file(name, digest, partial(self.uploads.read, digest), kind == "font")
        return {"digest": digest}

    def scan(self, step: str, call: Call) -> Json:
        # OpenCV is slow to load, and nothing else needs it.
        from pikprint.studio.scanning import ScanCall

        return cast(Json, getattr(ScanCall(self.desk, call), step)())
