"""The web edition in Chromium, from a host on loopback that compresses nothing.

Takes the folder of a site, or else builds one without pictures.
"""

import itertools
import shutil
import statistics
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright
from studio import CLICK

from pikprint.web.__main__ import main as build

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from hosting import Host

COLD_STARTS = 3
LONGEST_TASK = """window.longest = 0;
new PerformanceObserver((tasks) => {
  for (const { duration } of tasks.getEntries()) longest = Math.max(longest, duration);
}).observe({ type: "longtask" });"""


def to_the_pdf(page, host):
    """Seconds to the first cards and to the PDF, and megabytes until the host falls silent."""
    host.sent.clear()
    start = time.perf_counter()
    page.goto(host.address, wait_until="commit")
    page.wait_for_selector("#sheet[src]")
    cards = time.perf_counter() - start
    with page.expect_download(timeout=120_000):
        page.click("#download")
    pdf = time.perf_counter() - start
    page.wait_for_selector("#keep-offline")
    return cards, pdf, sum(size for _, size in host.sent) / 1e6


def report(label, runs):
    cards, pdf, size = map(statistics.median, zip(*runs, strict=True))
    print(f"{label}: first cards {cards:.1f} s, PIK's PDF {pdf:.1f} s, {size:.1f} MB")


def measure(chromium, folder):
    with Host(folder) as host, sync_playwright() as playwright:
        cold, again = [], []
        for run in range(COLD_STARTS):
            # A private window would keep everything in memory.
            with tempfile.TemporaryDirectory() as profile:
                browser = playwright.chromium.launch_persistent_context(
                    profile, executable_path=chromium, viewport={"width": 1280, "height": 900}
                )
                page = browser.new_page()
                page.add_init_script(LONGEST_TASK)
                cold.append(to_the_pdf(page, host))
                again.append(to_the_pdf(page, host))
                if run == COLD_STARTS - 1:
                    report("Cold start", cold)
                    report("Next visit", again)
                    previews(page)
                browser.close()


def previews(page):
    times, inks = [], itertools.cycle(["low", "mono", "colour"])
    for theme in ("classic", "bold", "garden"):
        for choice in (theme, next(inks), next(inks)):
            page.wait_for_timeout(1500)
            times.append(page.evaluate(CLICK, f"input[value={choice}]"))
    print(f"Preview: median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms")
    print(f"The page's longest task: {page.evaluate('longest'):.0f} ms (0 if under 50)")


def main():
    if not (chromium := shutil.which("chromium")):
        sys.exit("The web edition's benchmark needs chromium on PATH.")
    with tempfile.TemporaryDirectory() as folder:
        if not sys.argv[1:]:
            build([folder, "--pictures", "none"], standalone_mode=False)
        measure(chromium, next(iter(sys.argv[1:]), folder))


if __name__ == "__main__":
    main()
