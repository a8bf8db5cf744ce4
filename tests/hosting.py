"""A plain file host on loopback: it compresses nothing, and keeps a count of what it sends."""

import threading
from contextlib import suppress
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

SUB_FOLDER = "/school/my%20cards/"


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, request, address, host):
        super().__init__(request, address, host, directory=host.folder)

    def do_GET(self):
        host = self.server
        if host.down:
            return
        name = self.path.removeprefix(SUB_FOLDER)
        if name in host.held:
            host.released.wait()
        with suppress(ConnectionError):
            if name == self.path or name in host.lost:
                self.send_error(HTTPStatus.NOT_FOUND)
            else:
                self.path = f"/{name}"
                super().do_GET()

    def copyfile(self, source, destination):
        data = source.read()
        self.server.sent.append((self.path[1:], len(data)))
        destination.write(data)

    def log_message(self, *arguments):
        pass


class Host(ThreadingHTTPServer):
    """Files that are `held` wait until they are `released`. A host that is `down` hangs up."""

    request_queue_size = 100

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder, self.down, self.sent = Path(folder), False, []
        self.held, self.lost, self.released = set(), set(), threading.Event()
        self.address = f"http://127.0.0.1:{self.server_port}{SUB_FOLDER}"
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def __exit__(self, *error):
        self.released.set()
        self.shutdown()
        self.server_close()


def throttle(page, kilobits, latency=150):
    """A slow line, for a page in Chromium."""
    devtools, speed = page.context.new_cdp_session(page), kilobits * 1000 / 8
    devtools.send("Network.enable")
    line = {"latency": latency, "downloadThroughput": speed, "uploadThroughput": speed}
    devtools.send("Network.emulateNetworkConditions", {"offline": False, **line})
