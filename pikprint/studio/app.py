"""The studio's routes. Each parses its request, calls the kit and returns the result."""

from __future__ import annotations

import io
import mimetypes
from dataclasses import replace
from functools import partial
from importlib.resources import files
from pathlib import PurePosixPath

from flask import Blueprint, Flask, Response, abort, current_app, request, send_file
from pydantic import ValidationError
from werkzeug.exceptions import HTTPException

from pikprint.cards import Asset
from pikprint.kit import building, calibrating, previews
from pikprint.kit.results import Build, File
from pikprint.languages import Language, load_language, shipped_languages
from pikprint.printers import saved_printers
from pikprint.problems import PikprintError, Place, Problem, at, refuse
from pikprint.reading.files import MB
from pikprint.studio import views
from pikprint.studio.orders import Opened, Order, Source
from pikprint.studio.shelf import Shelf
from pikprint.studio.uploads import MOST_UPLOAD, Forgotten, Uploads, safe_name, unpack_deck, zipped

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}

routes = Blueprint("studio", __name__)


def create_app() -> Flask:
    # Some Windows registries call scripts plain text, which browsers then refuse to run.
    mimetypes.add_type("text/javascript", ".js")
    app = Flask(__name__)
    app.config["MAX_CONTENT_LENGTH"] = MOST_UPLOAD
    app.json.sort_keys = False  # type: ignore[attr-defined]
    app.extensions["uploads"], app.extensions["builds"] = Uploads(), Shelf(100 * MB)
    app.register_blueprint(routes)
    return app


@routes.before_app_request
def _only_our_page() -> None:
    """Another site can point a browser here, or point its own name at this address."""
    host = request.headers.get("Host", "")
    name, _, port = host.partition(":")
    ours = name in ("127.0.0.1", "localhost") and (port or "80") == request.environ["SERVER_PORT"]
    if not ours or request.headers.get("Origin", f"http://{host}") != f"http://{host}":
        abort(403)


@routes.after_app_request
def _guarded(response: Response) -> Response:
    response.headers.update(_HEADERS)
    return response


@routes.app_errorhandler(PikprintError)
def _problems(error: PikprintError) -> tuple[views.Json, int]:
    return {"problems": views.problems(error.problems)}, 422


@routes.app_errorhandler(Forgotten)
def _forgotten(error: Forgotten) -> tuple[views.Json, int]:
    lost = Problem(Place("--deck"), "the studio no longer has this deck's files", "open it again")
    return {"problems": views.problems([lost])}, 409


@routes.app_errorhandler(HTTPException)
def _refused(error: HTTPException) -> tuple[views.Json, int]:
    return {"problems": views.problems([Problem(None, error.name)])}, error.code or 500


def _uploads() -> Uploads:
    uploads: Uploads = current_app.extensions["uploads"]
    return uploads


def _order() -> Order:
    try:
        return Order.model_validate_json(request.get_data())
    except ValidationError:
        abort(400)


def _language(code: str | None) -> Language:
    wanted = [code, *(tag.partition("-")[0].lower() for tag, _ in request.accept_languages), "en"]
    return load_language(next(str(code) for code in wanted if code in shipped_languages()))


def _made(order: Order, part: str) -> Build:
    """One part at a time, so that paging and turning over never draw it again."""
    shelf: Shelf[Build] = current_app.extensions["builds"]
    options, puzzles = order.kit_options(), part in ("worksheets", "answers")
    numbers = [order.number(name, 1) for name in ("level", "count", "seed") if puzzles]
    if not (puzzles or options.only):
        # A box is deeper when a booklet goes in.
        booklet = part == "box" and "booklet" in order.parts
        options = replace(options, parts="box,booklet" if booklet else part)
    key = repr((order.deck, options, numbers, options.printer and saved_printers()))
    if (made := shelf.get(key)) is None:
        opened = Opened(order.deck, _uploads())
        with opened.fields():
            if puzzles:
                level, count, seed = numbers
                made = building.worksheets(opened.deck, options, level, count, seed)
            else:
                made = building.build(opened.deck, options)
        shelf.put(key, made, len(key) + sum(len(file.data) for file in made.files))
    if not (wanted := tuple(file for file in made.files if file.part == part)):
        raise refuse("there is nothing of that kind to print", place=Place("--parts"))
    return replace(made, files=wanted)


def _download(name: str, data: bytes) -> Response:
    return send_file(io.BytesIO(data), as_attachment=True, download_name=name)


@routes.get("/")
def page() -> Response:
    return current_app.send_static_file("index.html")


@routes.get("/fonts/Andika-<any(Regular, Bold):weight>.ttf")
def font(weight: str) -> Response:
    data = (files("pikprint.fonts") / f"Andika-{weight}.ttf").read_bytes()
    return Response(data, mimetype="font/ttf")


@routes.get("/api/setup")
def setup() -> views.Json:
    return views.setup(_language(request.args.get("speak")))


@routes.get("/api/printers")
def printers() -> views.Json:
    with at(Place("--printer")):
        return {"printers": views.printers()}


@routes.post("/api/preview")
def preview() -> views.Json:
    order = _order()
    file: File = _made(order, order.part).files[0]
    sheet = min(order.sheet, file.sheets - 1)
    return {
        "image": views.data_url(previews.sheet_picture(file, sheet, order.back, order.width)),
        "sheet": sheet,
        "sheets": file.sheets,
        "two_sided": len(file.sides[sheet]) == 2,
    }


@routes.post("/api/summary")
def summary() -> views.Json:
    order = _order()
    return views.summary([_made(order, part) for part in order.parts], _language(order.speak))


@routes.post("/api/pdf")
def pdf() -> Response:
    order = _order()
    file = _made(order, order.part).files[0]
    return _download(file.name, file.data)


@routes.post("/api/zip")
def everything() -> Response:
    order = _order()
    made = [_made(order, part).files[0] for part in order.parts]
    name = made[0].name.rpartition(f"-{made[0].part}-")[0]
    return _download(f"{name}-print.zip", zipped({file.name: file.data for file in made}))


@routes.post("/api/deck")
def deck() -> views.Json:
    order = _order()
    opened = Opened(order.deck, _uploads())
    with opened.fields():
        pictures = previews.thumbnails(opened.deck, order.kit_options())
    return views.deck(opened.deck, opened.original, pictures, _language(order.speak))


@routes.post("/api/save")
def save() -> Response:
    opened = Opened(_order().deck, _uploads())
    if len(contents := opened.files()) == 1:
        return _download(opened.name, opened.text)
    return _download(f"{PurePosixPath(opened.name).stem}.zip", zipped(contents))


@routes.post("/api/open")
def open_deck() -> views.Json:
    name, contents = unpack_deck(safe_name(request.args.get("name", "")), request.get_data())
    source = Source(
        name=name, files={path: _uploads().add(data) for path, data in contents.items()}
    )
    opened = Opened(source, _uploads()).deck
    return {
        "name": name,
        "files": source.files,
        "theme": opened.theme,
        "own_language": bool(opened.language),
    }


@routes.post("/api/files")
def upload() -> views.Json:
    """With a `name`, a picture to check. Without, a file that was forgotten."""
    uploads = _uploads()
    digest = uploads.add(request.get_data())
    if "name" not in request.args:
        return {"digest": digest}
    name = PurePosixPath(safe_name(request.args["name"]))
    previews.check_picture(Asset(digest, name.name, partial(uploads.read, digest)))
    return {"digest": digest, "name": f"{name.stem}-{digest[:6]}{name.suffix or '.png'}"}


@routes.get("/api/files/<digest>")
def uploaded(digest: str) -> Response:
    return _download("file.bin", _uploads().read(digest))


@routes.post("/api/test-sheet")
def test_sheet() -> Response:
    file = calibrating.calibration_sheet(_order().kit_options()).files[0]
    return _download(file.name, file.data)


@routes.post("/api/printers")
def save_printer() -> views.Json:
    order = _order()
    typed = {key: value.strip() for key, value in order.readings.items() if value.strip()}
    name = typed.pop("name", "")
    calibrating.save_readings(name, order.kit_options(), calibrating.Readings(**typed))
    return {"printers": views.printers()}
