"""From a click in Chromium to the new sheet on the screen. No change repeats an earlier one."""

import itertools
import shutil
import statistics
import sys
import threading
from concurrent.futures import ProcessPoolExecutor

from playwright.sync_api import sync_playwright

from pikprint.studio.app import create_app
from pikprint.studio.server import listen

CLICK = """async (selector) => {
  const sheet = document.getElementById("sheet");
  const shown = new Promise((resolve) => sheet.addEventListener("load", resolve, { once: true }));
  const start = performance.now();
  document.querySelector(selector).click();
  await shown;
  return performance.now() - start;
}"""


def previews(chromium, pupils):
    server = listen(create_app(), 0)
    threading.Thread(target=server.run, daemon=True).start()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page(viewport={"width": 1280, "height": 900})
        page.goto(f"http://127.0.0.1:{server.effective_port}/")
        page.fill("#pupils", pupils)
        times = []
        inks = itertools.cycle(["low", "mono", "colour"])
        for theme in ("classic", "bold", "garden"):
            for choice in (theme, next(inks), next(inks)):
                page.wait_for_timeout(1500)
                times.append(page.evaluate(CLICK, f"input[value={choice}]"))
    return times


def main():
    if not (chromium := shutil.which("chromium")):
        sys.exit("The studio's benchmark needs chromium on PATH.")
    # A process each, or the second would gain from what the first has shaped and drawn.
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as fresh:
        for label, pupils in (("1 set", ""), ("30 sets", "120")):
            times = fresh.submit(previews, chromium, pupils).result()
            median = statistics.median(times)
            print(f"Preview, {label}: median {median:.0f} ms, worst {max(times):.0f} ms")


if __name__ == "__main__":
    main()
