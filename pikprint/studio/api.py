"""The studio's work: a call goes in, and a reply comes out."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from http import HTTPStatus
from pathlib import PurePosixPath
from typing import cast

from pikprint.files.storage import Storage
from pikprint.kit import building, calibrating, playing, previews, puzzles
from pikprint.kit.describing import describe
from pikprint.kit.editing import MB, safe_name, unpacked, zipped
from pikprint.kit.printers import forget_printer, saved_printers, with_printer
from pikprint.kit.results import Build, File
from pikprint.kit.speaking import Speech
from pikprint.kit.steps import Progress
from pikprint.kit.tables import PASTED, read_table
from pikprint.messages import tr
from pikprint.options import Options
from pikprint.problems import PikprintError, Problem, option, refuse
from pikprint.studio import views
from pikprint.studio.caches import Cache, Forgotten, Uploads, weight_of
from pikprint.studio.calls import Call, Download, Reply, refusal
from pikprint.studio.parsing import Malformed
from pikprint.studio.requests import Order, Source
from pikprint.studio.views import Json

_SCAN_STEPS = ("find", "photo", "judge", "sort", "deck")
_MOST_BUILDS = 200 * MB


class Studio:
    def __init__(self, storage: Storage, uploads: Uploads) -> None:
        self.storage, self.uploads = storage, uploads
        self._builds = Cache(_MOST_BUILDS, weight_of)
        self._routes: dict[tuple[str, str], Callable[[Call], Json | Download]] = {
            ("GET", "setup"): self.setup,
            ("GET", "printers"): self.printers,
            ("GET", "files"): self.uploaded,
            ("POST", "preview"): self.preview,
            ("POST", "card"): self.card,
            ("POST", "summary"): self.summary,
            ("POST", "pdf"): self.pdf,
            ("POST", "zip"): self.everything,
            ("POST", "deck"): self.deck,
            ("POST", "save"): self.save,
            ("POST", "open"): self.open_deck,
            **{("POST", f"scan-{step}"): partial(self.scan, step) for step in _SCAN_STEPS},
            ("POST", "table"): self.table,
            ("POST", "files"): self.upload,
            ("POST", "test-sheet"): self.test_sheet,
            ("POST", "printers"): self.save_printer,
            ("POST", "forget-printer"): self.forget_printer,
        }

    def handle(self, call: Call) -> Reply:
        name = call.path.partition("/")[0]
        if not (route := self._routes.get((call.method, name))):
            known = any(name == other for _, other in self._routes)
            return refusal(
                HTTPStatus.METHOD_NOT_ALLOWED if known else HTTPStatus.NOT_FOUND, call.speech
            )
        try:
            return Reply(HTTPStatus.OK, route(call))
        except PikprintError as error:
            return refusal(HTTPStatus.UNPROCESSABLE_ENTITY, call.speech, *error.problems)
        except Malformed:
            return refusal(HTTPStatus.BAD_REQUEST, call.speech)
        except Forgotten as error:
            problem = Problem(
                option("deck"),
                tr("the studio no longer has this deck's files"),
                tr("open it again"),
            )
            return refusal(HTTPStatus.CONFLICT, call.speech, problem, missing=error.digests)

    def _options(self, request: Order) -> Options:
        return with_printer(request.kit_options(), self.storage)

    def _made(self, request: Order, part: str, progress: Progress | None) -> Build:
        """One part at a time, so that paging and turning over never draw it again."""
        options, is_puzzles = self._options(request), part in puzzles.PARTS
        sheets = (
            (request.level, request.number("count", 1), request.number("seed", 1))
            if is_puzzles
            else None
        )
        if not (is_puzzles or options.only):
            # A box is deeper when a booklet goes in.
            booklet = part in ("box", "band") and "booklet" in request.parts
            options = replace(options, parts=f"{part},booklet" if booklet else part)
        key = hashlib.sha256(repr((request.deck, options, sheets)).encode()).hexdigest()
        if (made := self._builds.get(key)) is None:
            edited = request.deck.opened(self.uploads)
            with edited.placing():
                if sheets:
                    made = puzzles.worksheets(edited.deck, options, *sheets, progress)
                else:
                    made = building.build(edited.deck, options, progress)
            made = replace(made, warnings=tuple(map(edited.placed, made.warnings)))
            self._builds.put(key, made)
        if not (wanted := tuple(file for file in made.files if file.part == part)):
            raise refuse(tr("there is nothing of that kind to print"), place=option("parts"))
        return replace(made, files=wanted)

    def _all(self, call: Call) -> tuple[list[Build], list[Problem]]:
        """Every part that there is room for, and why any other is left out."""
        request, builds, left_out = call.request, [], []
        for part in request.parts:
            try:
                builds.append(self._made(request, part, call.progress))
            except PikprintError as error:
                if not builds:
                    raise
                left_out += building.left_out(error)
        return builds, left_out

    def setup(self, call: Call) -> Json:
        return views.setup(Speech(call.query.get("speak"), *call.languages))

    def preview(self, call: Call) -> Json:
        request = call.request
        files = self._made(request, request.part, call.progress).files
        sheets = [(file, sheet) for file in files for sheet in range(file.sheets)]
        number = min(request.sheet, len(sheets) - 1)
        file, sheet = sheets[number]
        return {
            "image": views.data_url(
                previews.sheet_picture(file, sheet, request.back, request.width)
            ),
            "sheet": number,
            "sheets": len(sheets),
            "two_sided": len(file.sides[sheet]) == 2,
        }

    def card(self, call: Call) -> Json:
        request = call.request
        edited = request.deck.opened(self.uploads)
        with edited.placing():
            front, back = previews.both_sides(
                edited.deck, self._options(request), request.card, request.width
            )
        return {"front": views.data_url(front), "back": views.data_url(back)}

    def summary(self, call: Call) -> Json:
        builds, left_out = self._all(call)
        source = call.request.deck
        edited = source.opened(self.uploads)
        poor = [
            replace(one, place=option("year")) if source.year else one
            for one in playing.judge(edited.deck)
        ]
        warnings = map(edited.placed, [*left_out, *poor])
        return views.summary(building.together(builds), warnings, call.speech)

    def pdf(self, call: Call) -> Download:
        """Several levels of worksheets are several files."""
        request = call.request
        first, *others = self._made(request, request.part, call.progress).files
        return _archive([first, *others]) if others else Download(first.name, first.data)

    def everything(self, call: Call) -> Download:
        return _archive([file for made in self._all(call)[0] for file in made.files])

    def deck(self, call: Call) -> Json:
        request = call.request
        edited = request.deck.opened(self.uploads)
        view = describe(
            edited, self._options(request), call.speech, request.thumbnails, call.progress
        )
        return views.deck(view) | {"any_players": not edited.deck.rules.players}

    def save(self, call: Call) -> Download:
        return Download(*call.request.deck.opened(self.uploads).saved())

    def open_deck(self, call: Call) -> Json:
        name, contents = unpacked(safe_name(call.query.get("name", "")), call.body)
        files = {path: self.uploads.add(data) for path, data in contents}
        Source(name=name, files=files).opened(self.uploads)
        return {"name": name, "files": files}

    def scan(self, step: str, call: Call) -> Json:
        # OpenCV is slow to load, and nothing else needs it.
        from pikprint.studio.scanning import ScanCall

        return cast(Json, getattr(ScanCall(call, self.uploads), step)())

    def table(self, call: Call) -> Json:
        query = call.query
        header = {"yes": True, "no": False}.get(query.get("header", ""))
        language = Speech(query.get("lang")).code
        grid = read_table(
            safe_name(query.get("name") or PASTED),
            call.body,
            query.get("sheet") or None,
            header,
            language,
        )
        return views.table(grid, call.speech)

    def upload(self, call: Call) -> Json:
        """With a `name`, a picture or a `font` to check. Without, a file that was forgotten.

        A `language` file is checked with its deck, which has the font that it may name.
        """
        digest = self.uploads.add(call.body)
        if "name" not in call.query:
            return {"digest": digest}
        name = PurePosixPath(safe_name(call.query["name"]))
        if "language" not in call.query:
            previews.check_file(
                name.name, digest, partial(self.uploads.read, digest), "font" in call.query
            )
        suffix = name.suffix or ".png"
        return {
            "digest": digest,
            "name": f"{name.stem}-{digest[:6]}{suffix}",
            "plain_name": name.stem + suffix,
        }

    def uploaded(self, call: Call) -> Download:
        return Download("file.bin", self.uploads.read(call.path.partition("/")[2]))

    def printers(self, call: Call) -> Json:
        return views.printers(saved_printers(self.storage), call.speech)

    def test_sheet(self, call: Call) -> Download:
        file = calibrating.calibration_sheet(self._options(call.request)).files[0]
        return Download(file.name, file.data)

    def save_printer(self, call: Call) -> Json:
        request = call.request
        typed = {str(key): value.strip() for key, value in request.readings.items()}
        name, carried = typed.pop("name", ""), request.carried
        correction = calibrating.Correction(carried[:2], carried[2:]) if carried else None
        readings = calibrating.Readings(**typed)
        # The page that says what its sheet carried also says whether the backs are reversed.
        options = self._options(request)
        calibrating.save_readings(name, options, readings, self.storage, correction)
        return self.printers(call)

    def forget_printer(self, call: Call) -> Json:
        forget_printer(call.request.readings.get("name", ""), self.storage)
        return self.printers(call)


def _archive(files: Sequence[File]) -> Download:
    name = files[0].name.rpartition(f"-{files[0].part}-")[0]
    return Download(f"{name}-print.zip", zipped({file.name: file.data for file in files}))
