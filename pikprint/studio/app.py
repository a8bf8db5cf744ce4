"""The studio over HTTP: the page, its fonts, and `/api`."""

import hashlib
import io
import mimetypes
import os
from http import HTTPStatus

from flask import Blueprint, Flask, Response, abort, current_app, jsonify, request, send_file
from werkzeug.exceptions import HTTPException

from pikprint.files.storage import ConfigFolder, Storage
from pikprint.kit.catalogue import page_font
from pikprint.kit.editing import MOST_UNPACKED
from pikprint.kit.speaking import Speech
from pikprint.studio.api import Studio
from pikprint.studio.caches import Uploads
from pikprint.studio.calls import Call, Download, Reply, refusal

MOST_UPLOAD = MOST_UNPACKED

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data: blob:; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}

routes = Blueprint("studio", __name__)


def installed_studio() -> Studio:
    return Studio(ConfigFolder(), Uploads(), ConfigFolder().folder / "decks")


def create_app() -> Flask:
    # Some Windows registries call scripts and styles plain text, which browsers then refuse.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    app = Flask(__name__)
    app.config["MAX_CONTENT_LENGTH"] = MOST_UPLOAD
    app.json.sort_keys = False  # type: ignore[attr-defined]
    app.extensions["studio"] = installed_studio()
    app.extensions["progress"] = {}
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
    # A picture or a link on another site sends no origin, but may not set the studio to work.
    site = request.headers.get("Sec-Fetch-Site", "none")
    if request.path.startswith("/api/") and site not in ("same-origin", "none"):
        abort(403)


@routes.after_app_request
def _guarded(response: Response) -> Response:
    response.headers.update(_HEADERS)
    return response


def _response(reply: Reply) -> tuple[Response, int]:
    if isinstance(reply.body, Download):
        name, data = reply.body
        return send_file(io.BytesIO(data), as_attachment=True, download_name=name), reply.status
    return jsonify(reply.body), reply.status


@routes.app_errorhandler(HTTPException)
def _refused(error: HTTPException) -> tuple[Response, int]:
    return _response(refusal(HTTPStatus(error.code or 500), Speech(request.args.get("speak"))))


@routes.get("/")
def page() -> Response:
    return current_app.send_static_file("index.html")


@routes.get("/fonts/<any(Andika, NotoNaskhArabic):family>-<any(Regular, Bold):weight>.ttf")
def font(family: str, weight: str) -> Response:
    return Response(page_font(family, weight == "Bold"), mimetype="font/ttf")


@routes.get("/api/studio")
def identity() -> Response:
    """So that a second start can tell this user's studio from another program."""
    return jsonify(studio=identity_of(current_app.extensions["studio"].storage))


@routes.get("/api/progress/<ticket>")
def progress(ticket: str) -> Response:
    done, total = current_app.extensions["progress"].get(ticket, (0, 0))
    return jsonify(done=done, total=total)


@routes.route("/api/<path:path>", methods=["GET", "POST"])
def api(path: str) -> tuple[Response, int]:
    studio: Studio = current_app.extensions["studio"]
    running, ticket = current_app.extensions["progress"], request.headers.get("X-Ticket")

    def report(done: int, total: int) -> None:
        # The page has gone on to something else, which should not wait for this.
        if request.method == "GET" and request.environ.get("waitress.client_disconnected", bool)():
            abort(HTTPStatus.GONE)
        running[ticket] = done, total

    languages = list(request.accept_languages.values())
    call = Call(request.method, path, request.args, request.get_data(), languages, report)
    try:
        return _response(studio.handle(call))
    finally:
        running.pop(ticket, None)


def identity_of(storage: Storage) -> str:
    return hashlib.sha256(os.fsencode(storage.address(""))).hexdigest()
