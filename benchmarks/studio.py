"""The studio in Chromium: how soon a preview follows a change, and a deck of 1,000 cards."""

import itertools
import os
import shutil
import statistics
import sys
import tempfile
import threading
from pathlib import Path

from playwright.sync_api import sync_playwright

from pikprint.studio.app import create_app
from pikprint.studio.server import listen

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from browsing import card, paste_list, settled, tool

# From an action to a new picture in the first element that `watched` selects.
UNTIL_SHOWN = """async ([watched, selector, typed]) => {
  const shown = () => document.querySelector(watched)?.src;
  const [before, start, control] = [shown(), performance.now(), document.querySelector(selector)];
  if (typed) Object.assign(control, { value: typed }).dispatchEvent(new Event("input"));
  else control.click();
  while (shown() === before) await new Promise((resolve) => setTimeout(resolve, 4));
  return performance.now() - start;
}"""
LONGEST_FRAME = """async () => {
  let [longest, last] = [0, performance.now()];
  while (scrollY + innerHeight < document.documentElement.scrollHeight - 2) {
    scrollBy(0, 150);
    const now = await new Promise(requestAnimationFrame);
    [longest, last] = [Math.max(longest, now - last), now];
  }
  return longest;
}"""


def told(title, times):
    print(f"{title}: median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms")


def previews(page):
    """No change repeats an earlier one."""
    settled(page)
    tool(page, "look")
    inks = itertools.cycle(["low", "mono", "colour"])
    for theme in ("classic", "bold", "garden"):
        for choice in (theme, next(inks), next(inks)):
            settled(page)
            yield page.evaluate(UNTIL_SHOWN, ["#cards img", f"input[value={choice}]", ""])


def edits(page):
    card(page, 999).click()
    for number in range(9):
        settled(page)
        yield page.evaluate(UNTIL_SHOWN, ["#card-front", "#c-title", f"changed {number}"])


def main():
    if not (chromium := shutil.which("chromium")):
        sys.exit("The studio's benchmark needs chromium on PATH.")
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        os.environ["PIKPRINT_CONFIG"] = folder
        server = listen(create_app(), 0)
        threading.Thread(target=server.run, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page(viewport={"width": 1280, "height": 900})
        page.goto(f"http://127.0.0.1:{server.effective_port}/#deck=pik")
        told("PIK, a change of look", list(previews(page)))
        page.click("#home")
        paste_list(
            page, "\n".join(f"word {n} - Wort {n}a" for n in range(1000)).replace(" -", "s -")
        )
        print(f"1,000 cards, the longest frame in a scroll: {page.evaluate(LONGEST_FRAME):.0f} ms")
        told("1,000 cards, an edit", list(edits(page)))


if __name__ == "__main__":
    main()
