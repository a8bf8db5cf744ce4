"""Using the studio's page as a person would."""

import base64
import shutil
from pathlib import Path

from playwright.sync_api import expect

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
expect.set_options(timeout=30_000)

_DROP = """([selector, files]) => {
  const dataTransfer = new DataTransfer();
  for (const [name, data] of files) {
    dataTransfer.items.add(new File([Uint8Array.from(atob(data), (c) => c.charCodeAt(0))], name));
  }
  const drop = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
  document.querySelector(selector).dispatchEvent(drop);
}"""


def drop(page, selector, *names):
    files = [(name, base64.b64encode(Path(name).read_bytes()).decode()) for name in names]
    page.evaluate(_DROP, [selector, files])


def settled(page):
    expect(page.locator("#result")).to_have_attribute("aria-busy", "false")


def download(page, button="#download"):
    settled(page)
    with page.expect_download(timeout=90_000) as started:
        page.click(button)
    return started.value.suggested_filename, Path(started.value.path()).read_bytes()


def saved_deck(page):
    """Downloads the deck into the current folder, and gives its name."""
    name, data = download(page, "#save-deck")
    Path(name).write_bytes(data)
    return name
