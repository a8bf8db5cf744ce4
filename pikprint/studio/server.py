"""Runs the studio on this computer alone."""

from __future__ import annotations

import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from flask import Flask
from waitress.server import create_server

from pikprint.messages import tr
from pikprint.problems import option, refuse
from pikprint.studio.app import MOST_UPLOAD, create_app

HOST = "127.0.0.1"


def listen(app: Flask, port: int) -> Any:
    # Requests wait their turn to draw, which is nothing to warn of.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    most = MOST_UPLOAD + 1
    try:
        # Bodies stay in memory, so there is never a temporary file to leave behind.
        return create_server(
            app,
            host=HOST,
            port=port,
            max_request_body_size=most,
            inbuf_overflow=most,
            outbuf_overflow=4 * most,
        )
    except OSError as error:
        message = tr("the studio cannot use port {port}: {error}", port=port, error=error.strerror)
        raise refuse(
            message, tr("leave {--port} out, to take a free one"), option("port")
        ) from None


def serve(port: int, started: Callable[[str], None]) -> None:
    server = listen(create_app(), port)
    with suppress(KeyboardInterrupt):
        started(f"http://{HOST}:{server.effective_port}/")
        server.run()
    server.close()
