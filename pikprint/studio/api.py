"""The studio's work, with no socket: a call goes in, and a reply comes out."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from http import HTTPStatus
from pathlib import PurePosixPath
from typing import NamedTuple

from pydantic import ValidationError

from pikprint.kit import building, calibrating, previews, puzzles
from pikprint.kit.describing import describe
from pikprint.kit.editing import MB, safe_name, unpacked, zipped
from pikprint.kit.printers import saved_printers, with_printer
from pikprint.kit.results import Build
from pikprint.kit.speaking import Speech
from pikprint.messages import tr
from pikprint.options import Options
from pikprint.problems import PikprintError, Problem, option, refuse
from pikprint.storage import Storage
from pikprint.studio import views
from pikprint.studio.caches import Cache, Forgotten, Uploads
from pikprint.studio.requests import Request, Source
from pikprint.studio.views import Json


class Call(NamedTuple):
    """`path` is what follows `/api/`."""

    method: str
    path: str
    query: Mapping[str, str] = {}
    body: bytes = b""
    languages: Sequence[str] = ()
    """The browser's, best first."""

    @property
    def request(self) -> Request:
        return Request.model_validate_json(self.body)

    def speech(self, chosen: str | None) -> Speech:
        return Speech(chosen, *self.languages)


class Download(NamedTuple):
    name: str
    data: bytes


class Reply(NamedTuple):
    status: int
    body: Json | Download


def refusal(status: HTTPStatus, *problems: Problem) -> Reply:
    return Reply(status, {"problems": views.problems(problems or [Problem(None, status.phrase)])})


def _weight(made: Build) -> int:
    return sum(len(file.data) for file in made.files)


class Studio:
    def __init__(self, storage: Storage, uploads: Uploads) -> None:
        self.storage, self.uploads = storage, uploads
        self._builds = Cache(100 * MB, _weight)
        self._routes: dict[tuple[str, str], Callable[[Call], Json | Download]] = {
            ("GET", "setup"): self.setup,
            ("GET", "printers"): self.printers,
            ("GET", "files"): self.uploaded,
            ("POST", "preview"): self.preview,
            ("POST", "summary"): self.summary,
            ("POST", "pdf"): self.pdf,
            ("POST", "zip"): self.everything,
            ("POST", "deck"): self.deck,
            ("POST", "save"): self.save,
            ("POST", "open"): self.open_deck,
            ("POST", "files"): self.upload,
            ("POST", "test-sheet"): self.test_sheet,
            ("POST", "printers"): self.save_printer,
        }

    def handle(self, call: Call) -> Reply:
        name = call.path.partition("/")[0]
        if not (route := self._routes.get((call.method, name))):
            known = any(name == other for _, other in self._routes)
            return refusal(HTTPStatus.METHOD_NOT_ALLOWED if known else HTTPStatus.NOT_FOUND)
        try:
            return Reply(HTTPStatus.OK, route(call))
        except PikprintError as error:
            return refusal(HTTPStatus.UNPROCESSABLE_ENTITY, *error.problems)
        except ValidationError:
            return refusal(HTTPStatus.BAD_REQUEST)
        except Forgotten:
            message = tr("the studio no longer has this deck's files")
            return refusal(
                HTTPStatus.CONFLICT, Problem(option("deck"), message, tr("open it again"))
            )

    def _options(self, request: Request) -> Options:
        return with_printer(request.kit_options(), self.storage)

    def _made(self, request: Request, part: str) -> Build:
        """One part at a time, so that paging and turning over never draw it again."""
        options, is_puzzles = self._options(request), part in ("worksheets", "answers")
        numbers = [request.number(name, 1) for name in ("level", "count", "seed") if is_puzzles]
        if not (is_puzzles or options.only):
            # A box is deeper when a booklet goes in.
            booklet = part == "box" and "booklet" in request.parts
            options = replace(options, parts="box,booklet" if booklet else part)
        key = hashlib.sha256(repr((request.deck, options, numbers)).encode()).hexdigest()
        if (made := self._builds.get(key)) is None:
            edited = request.deck.opened(self.uploads)
            with edited.placing():
                if is_puzzles:
                    level, count, seed = numbers
                    made = puzzles.worksheets(edited.deck, options, level, count, seed)
                else:
                    made = building.build(edited.deck, options)
            self._builds.put(key, made)
        if not (wanted := tuple(file for file in made.files if file.part == part)):
            raise refuse(tr("there is nothing of that kind to print"), place=option("parts"))
        return replace(made, files=wanted)

    def setup(self, call: Call) -> Json:
        return views.setup(call.speech(call.query.get("speak")))

    def printers(self, call: Call) -> Json:
        return views.printers(saved_printers(self.storage))

    def preview(self, call: Call) -> Json:
        request = call.request
        file = self._made(request, request.part).files[0]
        sheet = min(request.sheet, file.sheets - 1)
        return {
            "image": views.data_url(
                previews.sheet_picture(file, sheet, request.back, request.width)
            ),
            "sheet": sheet,
            "sheets": file.sheets,
            "two_sided": len(file.sides[sheet]) == 2,
        }

    def summary(self, call: Call) -> Json:
        request = call.request
        builds = [self._made(request, part) for part in request.parts]
        return views.summary(builds, call.speech(request.speak))

    def pdf(self, call: Call) -> Download:
        request = call.request
        file = self._made(request, request.part).files[0]
        return Download(file.name, file.data)

    def everything(self, call: Call) -> Download:
        request = call.request
        made = [self._made(request, part).files[0] for part in request.parts]
        name = made[0].name.rpartition(f"-{made[0].part}-")[0]
        return Download(f"{name}-print.zip", zipped({file.name: file.data for file in made}))

    def deck(self, call: Call) -> Json:
        request = call.request
        edited = request.deck.opened(self.uploads)
        return views.deck(describe(edited, self._options(request), call.speech(request.speak)))

    def save(self, call: Call) -> Download:
        return Download(*call.request.deck.opened(self.uploads).saved())

    def open_deck(self, call: Call) -> Json:
        name, contents = unpacked(safe_name(call.query.get("name", "")), call.body)
        files = {path: self.uploads.add(data) for path, data in contents}
        deck = Source(name=name, files=files).opened(self.uploads).deck
        return {
            "name": name,
            "files": files,
            "theme": deck.theme,
            "own_language": bool(deck.language),
        }

    def upload(self, call: Call) -> Json:
        """With a `name`, a picture to check. Without, a file that was forgotten."""
        digest = self.uploads.add(call.body)
        if "name" not in call.query:
            return {"digest": digest}
        name = PurePosixPath(safe_name(call.query["name"]))
        previews.check_picture(name.name, digest, partial(self.uploads.read, digest))
        return {"digest": digest, "name": f"{name.stem}-{digest[:6]}{name.suffix or '.png'}"}

    def uploaded(self, call: Call) -> Download:
        return Download("file.bin", self.uploads.read(call.path.partition("/")[2]))

    def test_sheet(self, call: Call) -> Download:
        file = calibrating.calibration_sheet(self._options(call.request)).files[0]
        return Download(file.name, file.data)

    def save_printer(self, call: Call) -> Json:
        request = call.request
        typed = {
            str(key): value.strip() for key, value in request.readings.items() if value.strip()
        }
        name = typed.pop("name", "")
        calibrating.save_readings(
            name, self._options(request), calibrating.Readings(**typed), self.storage
        )
        return self.printers(call)
