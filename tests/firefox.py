"""Drives a stock Firefox over Marionette, its own protocol. Playwright needs a patched one."""

import json
import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
_PATIENCE = 90


def eventually(find):
    deadline = time.monotonic() + _PATIENCE
    while not (found := find()):
        assert time.monotonic() < deadline, "Firefox did not get there"
        time.sleep(0.1)
    return found


class Firefox:
    def __init__(self, stream, downloads):
        self._stream, self._downloads = stream, downloads
        self._receive()
        self.send("NewSession")

    def _receive(self):
        length = b"".join(iter(lambda: self._stream.read(1) or b":", b":"))
        return json.loads(self._stream.read(int(length)))

    def send(self, command, **values):
        message = json.dumps([0, 1, f"WebDriver:{command}", values]).encode()
        self._stream.write(b"%d:%b" % (len(message), message))
        self._stream.flush()
        *_, error, result = self._receive()
        assert not error, error
        return result

    def run(self, script, *arguments):
        return self.send("ExecuteScript", script=script, args=arguments)["value"]

    def wait_for(self, selector):
        eventually(lambda: self.run("return !!document.querySelector(arguments[0])", selector))

    def click(self, selector):
        self.wait_for(selector)
        self.run("document.querySelector(arguments[0]).click()", selector)

    def choose(self, selector, value):
        self.run(
            """const select = document.querySelector(arguments[0]);
            select.value = arguments[1];
            for (const type of ["input", "change"]) select.dispatchEvent(new Event(type));""",
            selector,
            value,
        )

    def download(self):
        self.wait_for("main[aria-busy=false]")
        self.click("#download")
        (path,) = eventually(
            lambda: [one for one in self._downloads.glob("*.pdf") if b"%%EOF" in one.read_bytes()]
        )
        data = path.read_bytes()
        path.unlink()
        return data


@contextmanager
def firefox(folder, proxy_port):
    """Whatever is not for loopback goes to the proxy, so Firefox cannot call its makers."""
    profile, downloads = folder / "profile", folder / "downloads"
    settings = {
        "marionette.port": 0,
        "intl.accept_languages": "en-GB",
        "browser.download.folderList": 2,
        "browser.download.dir": str(downloads),
        "pdfjs.disabled": True,
        "network.proxy.type": 1,
        "network.proxy.failover_direct": False,
        "network.proxy.allow_bypass": False,
    }
    for kind in ("http", "ssl"):
        settings |= {f"network.proxy.{kind}": "127.0.0.1", f"network.proxy.{kind}_port": proxy_port}
    for made in (profile, downloads):
        made.mkdir()
    (profile / "user.js").write_text(
        "".join(f'user_pref("{key}", {json.dumps(value)});\n' for key, value in settings.items())
    )
    command = [FIREFOX, "--headless", "--marionette", "--no-remote", "--profile", profile]
    # As root, it refuses to start in a home that another user owns, as a CI container's is.
    with subprocess.Popen(command, env=os.environ | {"HOME": str(folder)}) as process:
        try:
            written = profile / "MarionetteActivePort"
            eventually(
                lambda: process.poll() is not None or (written.exists() and written.read_text())
            )
            assert process.poll() is None, "Firefox did not start: see its stderr"
            port = int(written.read_text())
            with socket.create_connection(("127.0.0.1", port), _PATIENCE) as connection:
                yield Firefox(connection.makefile("rwb"), downloads)
        finally:
            process.terminate()
