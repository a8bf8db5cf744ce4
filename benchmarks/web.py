"""The web edition in Chromium, from a host on loopback that compresses nothing.

Takes the folder of a site, or else builds one without pictures.
"""

import shutil
import statistics
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from pikprint.web.__main__ import main as build

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from browsing import settled
from hosting import Host, throttle

STARTS = 3
SLOW_LINES = (1600, 400)
"""Kilobits a second, each with 150 ms to the host and back."""
WATCH = """window.seen = { longest: 0 };
new PerformanceObserver((tasks) => {
  for (const { duration } of tasks.getEntries()) seen.longest = Math.max(seen.longest, duration);
}).observe({ type: "longtask" });
new MutationObserver(() => {
  if (document.querySelector("#loading-words:not(:empty)")) seen.words ??= performance.now();
  if (document.querySelector(".tile img")) seen.cards ??= performance.now();
}).observe(document, { subtree: true, childList: true });"""
CHANGE = """(choice) => new Promise((resolve) => {
  const shown = () => document.querySelector("#cards img").src;
  const [before, start] = [shown(), performance.now()];
  document.querySelector(`input[value=${choice}]`).click();
  const watch = () =>
    shown() === before ? setTimeout(watch, 5) : resolve(performance.now() - start);
  watch();
})"""


@contextmanager
def new_visitor(playwright, chromium):
    # A private window would keep everything in memory.
    with tempfile.TemporaryDirectory() as profile:
        browser = playwright.chromium.launch_persistent_context(
            profile, executable_path=chromium, viewport={"width": 1280, "height": 900}
        )
        page = browser.new_page()
        page.set_default_timeout(300_000)
        page.add_init_script(WATCH)
        yield page
        browser.close()


def megabytes(host):
    return sum(size for _, size in host.sent) / 1e6


def to_the_shelf(page, host):
    """Seconds to the first words and to the first cards."""
    host.sent.clear()
    page.goto(host.address, wait_until="commit")
    page.wait_for_selector(".tile img")
    return page.evaluate("[seen.words / 1000, seen.cards / 1000]")


def to_the_pdf(page, host):
    """Also seconds to PIK's PDF, and megabytes until the page is kept for use offline."""
    start = time.perf_counter()
    shelf = to_the_shelf(page, host)
    page.click('a[href="#deck=pik"]')
    with page.expect_download():
        page.click("#download")
    pdf = time.perf_counter() - start
    page.wait_for_selector("#keep-offline")
    page.goto("about:blank")
    return *shelf, pdf, megabytes(host)


def report(label, runs):
    words, cards, *more = map(statistics.median, zip(*runs, strict=True))
    pdf = ", PIK's PDF {:.1f} s, {:.1f} MB".format(*more) if more else ""
    print(f"{label}: first words {words:.1f} s, first cards {cards:.1f} s{pdf}")


def previews(page, host):
    host.sent.clear()
    page.goto(f"{host.address}#deck=pik")
    page.click("#tool-look")
    times = []
    for choice in ("classic", "low", "mono", "bold", "colour", "garden", "low"):
        settled(page)
        times.append(page.evaluate(CHANGE, choice))
    print(f"Preview: median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms")
    print(f"The first change fetches {megabytes(host):.1f} MB more")
    print(f"The page's longest task: {page.evaluate('seen.longest'):.0f} ms (0 if under 50)")


def measure(chromium, folder):
    with Host(folder) as host, sync_playwright() as playwright:
        cold, again = [], []
        for run in range(STARTS):
            with new_visitor(playwright, chromium) as page:
                cold.append(to_the_pdf(page, host))
                again.append(to_the_pdf(page, host))
                if run == STARTS - 1:
                    report("Cold start", cold)
                    report("Next visit", again)
                    previews(page, host)
        for kilobits in SLOW_LINES:
            runs = []
            for _ in range(STARTS):
                with new_visitor(playwright, chromium) as page:
                    throttle(page, kilobits)
                    runs.append(to_the_shelf(page, host))
            report(f"At {kilobits} kbit/s", runs)
        with new_visitor(playwright, chromium) as page:
            throttle(page, SLOW_LINES[0])
            report(f"At {SLOW_LINES[0]} kbit/s, once", [to_the_pdf(page, host)])


def main():
    if not (chromium := shutil.which("chromium")):
        sys.exit("The web edition's benchmark needs chromium on PATH.")
    with tempfile.TemporaryDirectory() as folder:
        if not sys.argv[1:]:
            build([folder, "--pictures", "none"], standalone_mode=False)
        measure(chromium, next(iter(sys.argv[1:]), folder))


if __name__ == "__main__":
    main()
