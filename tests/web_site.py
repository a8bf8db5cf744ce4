"""The web edition for its tests: built once a run, unless PIKPRINT_SITE names one to test."""

import json
import os
import shutil
from pathlib import Path

import pytest
from browsing import settled
from filelock import FileLock
from hosting import Host
from PIL import ImageCms

from pikprint.web.__main__ import CACHE, main
from pikprint.web.downloads import node_modules

GIVEN = os.environ.get("PIKPRINT_SITE") and Path(os.environ["PIKPRINT_SITE"]).resolve()
KEEP = """if (navigator.storage)
  navigator.storage.persist = navigator.storage.persisted = async () => %s;"""


def contents(folder):
    (script,) = folder.glob("*/static/site.js")
    return json.loads(script.read_text("utf-8").removeprefix("export default ").rstrip(";\n"))


HAS_PICTURES, HAS_PHOTOS = (bool(GIVEN and contents(GIVEN)[key]) for key in ("pictures", "photos"))


def files_of(packs):
    return {f"packs/{name}" for name, _ in packs}


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    if GIVEN:
        return GIVEN
    if not (shutil.which("node") and shutil.which("npm")):
        pytest.skip("no Node.js on PATH to build the site with")
    run = tmp_path_factory.getbasetemp()
    folder = (run.parent if "PYTEST_XDIST_WORKER" in os.environ else run) / "site"
    with FileLock(folder.with_suffix(".lock")):
        if not folder.exists():
            main([str(folder), "--pictures", "none"], standalone_mode=False)
    return folder


@pytest.fixture
def host(browser, site):
    with Host(site) as host:
        yield host


@pytest.fixture
def browse(browser, host):
    """Opens the site in a new browser; or, `beside` a page, in another tab of that one's."""
    contexts, faults = [], []

    def browse(width=1280, locale="en-GB", beside=None, script="", at="", wait=True):
        if not beside:
            context = browser.new_context(
                viewport={"width": width, "height": 700 if width < 500 else 900}, locale=locale
            )
            context.add_init_script(KEEP % "true" + script)
            context.on(
                "request",
                lambda one: (
                    (one.url.startswith((host.address, "blob:", "data:")) and one.method == "GET")
                    or faults.append(one.url)
                ),
            )
            contexts.append(context)
        page = (beside.context if beside else contexts[-1]).new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: print(message.text))  # Python's tracebacks.
        if at is not None:
            page.goto(host.address + at, wait_until="commit")
        if wait:
            settled(page)
        return page

    yield browse
    for context in contexts:
        context.close()
    assert not faults, faults


def kept_for_offline(page):
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")


def runtime(site):
    return files_of(contents(site)["bundles"]["start"][:1])


def modules():
    return node_modules(Path(os.environ.get("PIKPRINT_SITE_CACHE", CACHE)))


def with_red_for_blue(name):
    """A colour profile that cannot be overlooked, with a `name` of four letters."""
    data = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    data = data.replace(b"rXYZ", b"----").replace(b"bXYZ", b"rXYZ").replace(b"----", b"bXYZ")
    return data.replace("sRGB".encode("utf-16-be"), name.encode("utf-16-be"))
