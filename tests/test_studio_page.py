"""The studio in Chromium, through all three tasks."""

import io
import zipfile
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from browsing import download, drop, settled
from paper import Paper, printed
from PIL import Image
from playwright.sync_api import expect

import pikprint
from pikprint.files.storage import ConfigFolder
from pikprint.studio.api import Studio
from pikprint.studio.caches import Uploads


def test_it_opens_one_click_from_piks_pdf(visit):
    assert download(visit()) == ("pik-cards-en.pdf", printed().data)


def test_print_a_game(visit):
    page = visit()
    page.get_by_role("combobox", name="Game", exact=True).select_option("pi")
    page.get_by_label("Language of the cards").select_option("hu")
    page.get_by_label("Paper", exact=True).select_option("letter")
    page.get_by_label("Save ink").check()
    page.get_by_label("Classic").check()
    page.get_by_label("How does your printer").select_option(label="I turn the paper over")
    page.get_by_label("How many players").fill("13")
    expect(page.locator("#where")).to_have_text("Sheet 1 of 12")
    expect(page.locator("#advice")).to_contain_text("Group sizes: 5, 4, 4.")
    expect(page.locator("#advice")).to_contain_text("pages 13–24")
    page.get_by_label("Next sheet").click()
    page.get_by_text("Turn over", exact=True).click()
    expect(page.locator("#sheet")).to_have_attribute("alt", "Cards, Sheet 2 of 12, backs")
    page.locator("#parts").get_by_label("Worksheets").check()

    archive = zipfile.ZipFile(io.BytesIO(download(page, "#download-all")[1]))
    options = pikprint.Options(
        lang="hu", paper="letter", ink="low", theme="classic", layout="manual", pupils=13
    )
    files = pikprint.build("pi", options).files + pikprint.worksheets("pi", options).files
    assert {name: archive.read(name) for name in archive.namelist()} == {
        file.name: file.data for file in files
    }


def test_replace_lost_cards_by_keyboard(visit):
    page = visit(360)
    page.get_by_role("tab", name="Print a game").focus()
    page.keyboard.press("ArrowRight")
    expect(page.locator("#lost img")).to_have_count(66)
    for key in ("Tab", "Tab", "Tab", "ArrowRight", "Space", "End", "Enter", "Tab"):
        page.keyboard.press(key)
    page.keyboard.type("57x")
    expect(page.locator("[data-field=size] .problem")).to_contain_text("width x height")
    expect(page.locator("#old-size")).to_have_attribute("aria-invalid", "true")
    page.keyboard.type("89")
    expect(page.locator(".problem")).to_have_count(0)
    assert download(page) == (
        "pik-reprint-en.pdf",
        printed(only="1:yellow even", size="57x89").data,
    )
    page.get_by_role("tab", name="Print a game").click()
    assert download(page)[1] == printed().data


def test_make_it_mine(visit, app):
    Image.new("RGB", (630, 880), "magenta").save("cat.png")
    Image.new("RGB", (63, 88), "teal").save("back.png")
    title = '<img src=x onerror="x()">'
    page = visit()
    page.get_by_role("tab", name="Make it mine").click()
    page.get_by_label("Title").fill(title)
    page.get_by_label("Colour for red").fill("#ff8800")
    page.get_by_label("Motif for red").select_option("fish")
    with page.expect_file_chooser() as chooser:
        page.get_by_label("Choose a picture for 2 green", exact=True).click()
    chooser.value.set_files("cat.png")
    expect(page.get_by_label("Remove the picture from 2 green", exact=True)).to_be_visible()
    drop(page, "#pictures .thumb", "back.png")
    expect(page.locator("#warnings")).to_contain_text("may look blurred")

    # The server forgets everything, and the page is reloaded.
    app.extensions["studio"] = Studio(ConfigFolder(), Uploads())
    page.reload()
    expect(page.get_by_label("Title")).to_have_value(title)
    _, cards = download(page)
    assert (len(Paper(cards).images()), title in Paper(cards).text(0)) == (2, True)

    name, saved = download(page, "#save-deck")
    Path(name).write_bytes(saved)
    zipfile.ZipFile(name).extractall()
    deck = pikprint.load_deck("my-pik.yaml")
    assert (str(deck.suits["red"].background), deck.suits["red"].motif) == ("#FF8800", "fish")
    assert printed(deck).data == cards

    other = visit()
    other.get_by_role("tab", name="Make it mine").click()
    other.set_input_files("#deck-file", name)
    expect(other.get_by_label("Title")).to_have_attribute("placeholder", title)
    assert download(other) == ("my-pik-cards-en.pdf", cards)


def test_a_bad_picture_is_refused_beside_the_pictures(visit):
    page = visit()
    page.get_by_role("tab", name="Make it mine").click()
    expect(page.locator("#pictures img")).to_have_count(67)
    Path("back.png").write_bytes(b"123")
    drop(page, "#pictures .thumb", "back.png")
    expect(page.locator("[data-field=pictures] .problem")).to_contain_text("not a picture")
    assert download(page)[1] == printed().data


def test_guided_calibration(visit, run):
    page = visit()
    page.get_by_role("button", name="Line up my printer").click()
    assert len(Paper(download(page, "#test-sheet")[1])) == 2
    page.get_by_label("Which letter").select_option("N")
    page.get_by_label("A name for this printer").fill("Home")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator("#saved")).to_contain_text("Home")
    page.keyboard.press("Escape")
    assert "1 mm left" in run("list").stdout
    assert download(page)[1] == printed(back_offset="-1,0").data


def test_a_slow_older_reply_never_replaces_a_newer_one(visit):
    page, held = visit(), []
    page.route("**/api/preview", lambda route: held.append((route, route.fetch())), times=1)
    with page.expect_request("**/api/preview"):
        page.fill("#pupils", "8")
    page.fill("#pupils", "12")
    expect(page.locator("#where")).to_have_text("Sheet 1 of 24")
    route, response = held.pop()
    assert response.json()["sheets"] == 16
    route.fulfill(response=response)
    expect(page.locator("#total")).to_have_text("In all: 30 sheets")
    page.wait_for_timeout(200)
    expect(page.locator("#where")).to_have_text("Sheet 1 of 24")


@pytest.mark.parametrize(("locale", "code"), [("ru-RU", "ru"), ("ja-JP", "en")])
def test_it_starts_in_the_browsers_language(visit, locale, code):
    page = visit(locale=locale)
    expect(page.locator("html")).to_have_attribute("lang", code)
    assert download(page)[0] == f"pik-cards-{code}.pdf"


@pytest.mark.parametrize(("width", "locale"), [(360, "de"), (360, "ar"), (1280, "en")])
def test_nothing_is_inaccessible_or_wider_than_the_window(visit, width, locale):
    page = visit(width, locale)
    page.click("summary")
    for button in (
        "#task-print",
        "#task-replace",
        "#task-cards",
        "#task-scan",
        "#task-mine",
        "#calibrate",
    ):
        page.click(button)
        settled(page)
        found = Axe().run(page).response["violations"]
        assert [
            (one["id"], one["nodes"][0]["html"])
            for one in found
            if one["impact"] in ("serious", "critical")
        ] == []
        assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_a_saved_printer_brings_its_paper_and_its_way_of_doing_two_sides(visit, run):
    run("calibrate --save old --paper letter --layout manual --flip short")
    page = visit()
    page.get_by_text("More options").click()
    page.get_by_label("Saved printer").select_option("old")
    expect(page.locator("#sides")).to_have_value("manual short")
    assert download(page)[1] == printed(paper="letter", layout="manual", flip="short").data
