import os
import shlex
import threading

import pytest
from browsing import CHROMIUM, settled
from click.testing import CliRunner
from hypothesis import settings
from playwright.sync_api import sync_playwright

from pikprint.cli import main
from pikprint.deck.shipped import shipped_decks
from pikprint.studio.app import create_app, installed_studio
from pikprint.studio.server import listen

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=80)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("PIKPRINT_NO_SKIPS"):
        report.outcome = "failed"
    return report


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    """Each test has a folder and saved printers of its own."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PIKPRINT_CONFIG", str(tmp_path / "config"))
    monkeypatch.delenv("PIKPRINT_LANG", raising=False)
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    return tmp_path


@pytest.fixture
def run():
    def run(command, status=0):
        result = CliRunner().invoke(main, shlex.split(command), catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    return run


@pytest.fixture
def write(here):
    def write(text, name="deck.yaml"):
        (here / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return name

    return write


@pytest.fixture
def changed(write):
    """A shipped deck with some text replaced, and some added."""

    def changed(deck, *swaps, add="", name="deck.yaml"):
        text = shipped_decks()[deck].read_text(encoding="utf-8")
        for old, new in swaps:
            assert old in text
            text = text.replace(old, new)
        return write(text + add, name)

    return changed


@pytest.fixture(scope="session")
def app():
    return create_app()


@pytest.fixture(scope="session")
def studio(app):
    server = listen(app, 0)
    threading.Thread(target=server.run, daemon=True).start()
    return server


@pytest.fixture
def restart(app):
    """The studio starts afresh on this test's own folder; and again at each call."""

    def restart():
        app.extensions["studio"] = installed_studio()

    restart()
    return restart


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        pytest.skip("no chromium on PATH to test in")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def visit(browser, studio, restart):
    """Opens the studio in a new browser; or, `beside` a page, in another tab of that one's."""
    address, contexts, faults = f"http://127.0.0.1:{studio.effective_port}/", [], []

    def visit(at="", width=1280, locale="en-GB", beside=None):
        if not beside:
            contexts.append(
                browser.new_context(
                    viewport={"width": width, "height": 700 if width < 500 else 900}, locale=locale
                )
            )
        page = (beside.context if beside else contexts[-1]).new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on(
            "request",
            lambda one: one.url.startswith((address, "blob:", "data:")) or faults.append(one.url),
        )
        page.goto(address + at)
        settled(page)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert faults == []
