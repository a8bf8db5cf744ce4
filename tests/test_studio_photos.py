"""Cards from photos, in the page: each step by mouse and by keyboard."""

import json
from pathlib import Path

import numpy as np
import pytest
from browsing import download, drop, settled
from paper import Paper
from PIL import Image
from playwright.sync_api import expect
from tabletop import Scene, old_deck, photograph

NAMES = ["3-red", "3-blue", "3-green", "8-red", "8-blue", "8-green", "8-yellow"]


@pytest.fixture
def page(visit):
    """At the outlines of one photo, from which the yellow 3 is missing."""
    deck = old_deck(numbers=(3, 8))
    shot = photograph([deck[name] for name in NAMES], Scene(torn=0))
    Image.fromarray(shot.photo).save("table.jpg", quality=90)
    page = visit()
    page.click("#photos")
    page.select_option("#scan-game", "pik")
    page.fill("#scan-size", "80x57")
    page.press("#scan-size", "Tab")
    drop(page, "#scan-drop", "table.jpg")
    expect(page.locator("#scan-count")).to_have_text("Cards: 7")
    page.click("#scan-next")
    expect(page.locator("#photo-image")).to_have_attribute("alt", "table.jpg")
    return page


def outlines(page):
    settled(page)
    (work,) = Path("config/decks").glob("*/scan/work.json")
    kept = json.loads(work.read_bytes())["photos"][0]["outlines"]
    return np.array([one["corners"] for one in kept])


def drag(page, handle, across):
    handle.scroll_into_view_if_needed()
    box = handle.bounding_box()
    page.mouse.move(box["x"] + 8, box["y"] + 8)
    page.mouse.down()
    page.mouse.move(box["x"] + 8 + across, box["y"] + 8, steps=3)
    page.mouse.up()


def test_a_corner_moves_as_far_as_the_hand_and_a_shaky_click_moves_nothing(page):
    before = outlines(page)
    drag(page, page.get_by_label("Card 2", exact=True), 4)
    assert (outlines(page) == before).all()
    drag(page, page.get_by_label("Card 2, corner 3"), 10)
    moved = outlines(page) - before
    scale = Scene().size[0] / page.locator("#photo").bounding_box()["width"]
    assert moved[1, 2] == pytest.approx((10 * scale, 0), abs=scale)
    assert np.count_nonzero(abs(moved) > scale) == 1
    page.click("#undo")
    assert (outlines(page) == before).all()


def test_the_keyboard_turns_and_removes_the_card_that_was_chosen(page):
    before, keys = outlines(page), page.keyboard
    page.get_by_label("Card 3", exact=True).press("Enter")
    keys.press("Tab")
    keys.press("Shift+ArrowDown")
    expect(page.locator("#loupe")).to_be_visible()
    assert outlines(page)[2, 0, 1] > before[2, 0, 1] + 10
    keys.press("Shift+ArrowUp")
    # Back past the other cards, to Remove and then Turn.
    for _ in range(5):
        keys.press("Shift+Tab")
    keys.press("Enter")
    assert outlines(page)[2] == pytest.approx(np.roll(before[2], 1, axis=0), abs=0.1)
    keys.press("Tab")
    keys.press("Enter")
    assert (outlines(page) == np.delete(before, 2, axis=0)).all()


def test_a_wrong_name_is_marked_and_the_lost_card_prints_after_a_reload(page):
    page.click("#scan-next")
    ranks = page.get_by_label("Which card is this?")
    expect(ranks.first).to_be_visible()
    for rank in ranks.all():
        rank.select_option("8")
    page.click("#scan-next")
    expect(page.locator(".doubled")).to_have_count(6)
    for threes in page.locator("#rank-0, #rank-1, #rank-2").all():
        threes.select_option("3")
    expect(page.locator(".doubled")).to_have_count(0)

    page.click("#step-photos")
    page.select_option("#scan-game", "pi")  # Its question is answered with no.
    expect(page.locator("#scan-game")).to_have_value("pik")
    settled(page)
    page.reload()
    settled(page)
    page.click("#step-result")
    rebuilt = page.locator("#scan-cards figure", has_text="Rebuilt")
    expect(rebuilt.locator("strong")).to_have_text(["3 yellow"], timeout=120_000)
    page.click("#scan-lost")
    expect(page.get_by_role("button", name="3 yellow", exact=True)).to_have_attribute(
        "aria-pressed", "true"
    )
    expect(page.locator("#f-old_size")).to_have_attribute("placeholder", "57x80")
    assert Paper(download(page)[1]).images()
