"""Runs the studio on this computer alone, at the same address each time.

Bookmarks lead there, and earlier releases kept the user's work in the browser under that address.
"""

import http.client
import json
import logging
import os
import socket
from collections.abc import Callable
from contextlib import closing, suppress
from typing import Any

from flask import Flask
from waitress.server import create_server

from pikprint.files.storage import ConfigFolder, Storage
from pikprint.messages import tr
from pikprint.problems import PikprintError, Problem, at, option, refuse
from pikprint.studio.app import MOST_UPLOAD, create_app, identity_of
from pikprint.studio.choices import stored_choices

HOST = "127.0.0.1"
_PORTS = range(31415, 31435)
_FILE = "studio.json"
_THREADS = 8


def _bound(port: int) -> socket.socket:
    # Left to waitress, a second studio on Windows would share the first one's port.
    return socket.create_server((HOST, port))


def listen(app: Flask, port: int | socket.socket) -> Any:
    # Requests wait their turn to draw, which is nothing to warn of.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    try:
        bound = _bound(port) if isinstance(port, int) else port
    except OSError as error:
        reason = os.strerror(error.errno or 0)
        message = tr("the studio cannot use port {port}: {error}", port=port, error=reason)
        hint = tr("leave {--port} out, to take a free one")
        raise refuse(message, hint, option("port")) from None
    return create_server(
        app,
        sockets=[bound],
        max_request_body_size=MOST_UPLOAD + 1,
        threads=_THREADS,
        channel_request_lookahead=1,  # Or it cannot tell that a call was given up.
    )


def _is_ours(port: int, storage: Storage) -> bool:
    with (
        closing(http.client.HTTPConnection(HOST, port, timeout=3)) as connection,
        suppress(OSError, ValueError, http.client.HTTPException),
    ):
        connection.request("GET", "/api/studio")
        answer: object = json.loads(connection.getresponse().read(1000))
        return answer == {"studio": identity_of(storage)}
    return False


def _usual_port(storage: Storage) -> int | None:
    with suppress(PikprintError, ValueError, LookupError, TypeError):
        port = json.loads(storage.read(_FILE) or b"")["port"]
        return int(port) if port in range(1, 2**16) else None
    return None


def _steady(storage: Storage, warnings: list[Problem]) -> tuple[int, socket.socket | None]:
    """The port, and its socket unless the studio is there already."""
    usual = _usual_port(storage)
    for port in (*filter(None, [usual]), *_PORTS, 0):
        try:
            bound: socket.socket | None = _bound(port)
        except OSError:
            if not (port and _is_ours(port, storage)):
                continue
            bound = None
        port = bound.getsockname()[1] if bound else port
        if usual is None:
            with at(None, warnings):
                storage.write(_FILE, json.dumps({"format": 1, "port": port}).encode())
        elif port != usual and not stored_choices(storage).moved:
            message = tr(
                "another program has the studio's usual port, {port}, so your earlier work is out "
                "of sight",
                port=str(usual),
            )
            hint = tr("it is safe: close that program, and start the studio again")
            warnings.append(Problem(None, message, hint))
        return port, bound
    raise refuse(tr("the studio found no free port"), tr("restart the computer"))


def serve(port: int | None, started: Callable[[str, bool, list[Problem]], None]) -> None:
    """`started` is given the address, whether the studio ran there already, and any warnings."""
    warnings: list[Problem] = []
    bound = None
    if port is None:
        port, bound = _steady(ConfigFolder(), warnings)
        if bound is None:
            started(f"http://{HOST}:{port}/", True, warnings)
            return
    server = listen(create_app(), bound or port)
    with suppress(KeyboardInterrupt):
        started(f"http://{HOST}:{server.effective_port}/", False, warnings)
        server.run()
    server.close()
