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


def drop(page, selector, *paths):
    files = [(Path(one).name, base64.b64encode(Path(one).read_bytes()).decode()) for one in paths]
    page.evaluate(_DROP, [selector, files])


def choose_files(page, button, *paths):
    with page.expect_file_chooser() as chooser:
        page.click(button)
    chooser.value.set_files(paths)


def settled(page):
    page.wait_for_selector("main[aria-busy=false]", state="attached", timeout=90_000)


def tool(page, name, more=False):
    """Opens one of a deck's panels: look, mine, class, replace, print or deck."""
    if page.get_attribute(f"#tool-{name}", "aria-expanded") == "false":
        page.click(f"#tool-{name}")
    if more:
        page.click("#panel summary")


def card(page, index):
    return page.locator(f'[data-card="{index}"]')


def made(page):
    """Confirms what was pasted or dropped."""
    expect(page.locator("#make")).to_be_enabled()
    settled(page)
    page.click("#make")
    expect(page.locator("dialog")).to_be_hidden()
    settled(page)


def paste_list(page, text, title=""):
    """From the shelf, to the new deck's page."""
    page.fill("#list", text)
    page.click("#use-list")
    page.fill("#new-title", title)
    made(page)


def download(page, button="#download"):
    with page.expect_download(timeout=90_000) as started:
        page.click(button)
    return started.value.suggested_filename, Path(started.value.path()).read_bytes()


def saved_deck(page):
    """Downloads the deck into the current folder, and gives its name."""
    tool(page, "deck")
    name, data = download(page, "#save-deck")
    Path(name).write_bytes(data)
    return name
