# ruff: noqa: F401, F811 (fixtures are imported)
"""Cards from photos in the web edition. This runs when PIKPRINT_SITE names a site that can."""

from browsing import download, drop
from paper import Paper
from playwright.sync_api import expect
from test_scan import FIRST, photo
from web_site import HAS_PHOTOS, browse, host, site

__test__ = HAS_PHOTOS

SLOW = 300_000


def test_a_photo_becomes_cards(browse):
    photo("a.jpg", FIRST)
    page = browse()
    page.click("#task-scan")
    page.select_option("#scan-game", "")
    page.fill("#scan-size", "63x88")
    drop(page, "#scan-drop", "a.jpg")
    expect(page.locator("#scan-photos li")).to_contain_text(str(len(FIRST)), timeout=SLOW)
    page.check("#scan-steps input[value=result]")
    expect(page.locator("#scan-cards figure").nth(len(FIRST) - 1)).to_be_visible(timeout=SLOW)
    page.click("#scan-print")
    assert len(Paper(download(page)[1]).images()) >= len(FIRST)
