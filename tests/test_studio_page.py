"""The studio in Chromium: the shelf, a deck's page and printing."""

import io
import re
import zipfile
from pathlib import Path

import pytest
from asking import png
from axe_playwright_python.sync_playwright import Axe
from browsing import card, choose_files, download, drop, made, paste_list, settled, tool
from paper import Paper, printed
from playwright.sync_api import expect

import pikprint
from pikprint.deck.shipped import shipped_decks
from pikprint.languages import shipped_languages

TOOLS = ["look", "mine", "class", "replace", "print", "deck"]
CONTROLS = (
    ":is(a, button, input, select, textarea, summary):visible:not([data-card], .tile, .topics a)"
)


def unzipped(data):
    archive = zipfile.ZipFile(io.BytesIO(data))
    return {name: archive.read(name) for name in archive.namelist()}


def test_from_the_shelf_to_piks_pdf_and_back(visit):
    page = visit()
    page.get_by_role("link", name="PIK 66 cards", exact=True).click()
    expect(page.locator("#total")).to_have_text("8 sheets")
    assert page.url.endswith("#deck=pik")
    assert download(page) == ("pik-cards-en.pdf", printed().data)
    page.check("#f-whole_kit")
    name, data = download(page)
    kit = pikprint.build("pik")
    assert (name, unzipped(data)) == ("pik-print.zip", {one.name: one.data for one in kit.files})
    expect(page.locator("#total")).to_have_text(f"{kit.sheets} sheets")
    page.go_back()
    expect(page.locator("#shipped .tile")).to_have_count(len(shipped_decks()))
    page.goto(page.url + "#deck=nothing")
    expect(page.get_by_role("alert")).to_contain_text("There is no deck")


@pytest.mark.parametrize("width", [360, 1280])
def test_cards_come_first_with_at_most_ten_controls(visit, width):
    page = visit(width=width)
    for at, cards in (
        ("", ".fan img"),
        ("#deck=pik", "#cards img"),
        ("#deck=times-tables", "#cards img"),
    ):
        page.goto(page.url.partition("#")[0] + at)
        page.reload()
        settled(page)
        expect(page.locator(cards).first).to_be_in_viewport(ratio=1)
        assert page.locator(CONTROLS).count() <= 10
    expect(page.locator("#download")).to_be_in_viewport(ratio=1)


def test_a_look_shows_on_the_cards_and_stays_with_its_deck(visit):
    page = visit("#deck=pi", locale="en-US")
    before = card(page, 0).locator("img").get_attribute("src")
    tool(page, "look")
    page.get_by_label("Bold").check()
    page.get_by_label("Save ink").check()
    page.select_option("#f-size", label="Another size")
    page.fill("#f-size-typed", "57x")
    page.click("#download")
    expect(page.locator("#f-size-typed")).to_be_focused()
    expect(page.locator("#panel .problem")).not_to_contain_text("poker-us")
    expect(page.locator("#total")).to_be_hidden()
    page.fill("#f-size-typed", "57x89")
    looks = {"theme": "bold", "ink": "low", "size": "57x89"}
    assert download(page)[1] == printed("pi", paper="letter", **looks).data
    settled(page)
    assert card(page, 0).locator("img").get_attribute("src") != before
    page.goto(page.url.replace("=pi", "=pik"))
    assert download(page)[1] == printed(paper="letter").data


def test_old_figures_go_at_once_and_a_slow_older_reply_never_returns(visit):
    page, held = visit("#deck=pik"), []
    tool(page, "class")
    page.route("**/api/summary?*", lambda route: held.append((route, route.fetch())), times=1)
    page.fill("#f-sets", "2")
    assert page.locator("#total, #order .advice").count() == 0
    while not held:
        page.wait_for_timeout(50)
    assert page.locator("#total, #order .advice").count() == 0
    page.fill("#f-sets", "3")
    expect(page.locator("#total")).to_have_text("24 sheets")
    held[0][0].fulfill(response=held[0][1])
    page.wait_for_timeout(200)
    expect(page.locator("#total")).to_have_text("24 sheets")


def test_a_teacher_chooses_a_year_level_and_the_cheap_kit(visit):
    page = visit("#deck=pik")
    tool(page, "class")
    page.select_option("#f-year", "adding")
    expect(page.locator("#about")).to_have_text("42 cards")
    page.fill("#f-pupils", "9")
    page.locator("#costs").get_by_role("button", name="Small, for a class").click()
    page.check("#f-class_kit")
    page.check("#f-worksheets")
    files = unzipped(download(page)[1])
    assert [name.split("-")[1] for name in files] == [
        "cards",
        "band",
        "rulecard",
        "worksheets",
        "answers",
    ]
    assert len(Paper(files["pik-worksheets-en.pdf"])) == 9
    page.click("#f-seed")
    assert unzipped(download(page)[1])["pik-worksheets-en.pdf"] != files["pik-worksheets-en.pdf"]
    page.click("#see-sheets")
    page.get_by_role("button", name="Worksheets", exact=True).click()
    page.click("#next")
    expect(page.locator("#sheet img")).to_have_count(1)
    expect(page.locator("#sheet img")).to_have_attribute("alt", "Worksheets, Sheet 2 of 9")
    # Those words do not show while it loads.
    expect(page.locator("#sheet img")).to_have_css("color", "rgba(0, 0, 0, 0)")
    page.keyboard.press("Escape")
    tool(page, "deck")
    page.once("dialog", lambda question: question.accept())
    page.click("#start-again")
    expect(page.locator("#total")).to_have_text("8 sheets")


def test_lost_cards_by_keyboard_alone(visit):
    page = visit("#deck=pik")
    keys = page.keyboard

    def tab_to(selector):
        for _ in range(20):
            keys.press("Tab")
            if page.locator(f"{selector}:focus").count():
                return
        pytest.fail(f"Tab does not reach {selector}")

    tab_to("#tool-replace")
    keys.press("Enter")
    tab_to("#f-old_size")
    keys.type("57x89")
    tab_to("#f-set")
    keys.type("2")
    tab_to("[data-card]")
    for key in ("ArrowRight", "Space", "End", "Enter"):
        keys.press(key)
    tab_to("#download")
    with page.expect_download() as started:
        keys.press("Enter")
    wanted = printed(only="1:yellow, even", size="57x89", set=2)
    assert Path(started.value.path()).read_bytes() == wanted.data
    page.reload()
    page.click("#whole-deck")
    assert download(page)[1] == printed().data


def test_a_card_shows_both_sides_and_can_be_marked_as_lost(visit):
    page = visit("#deck=pik")
    page.get_by_label("7 red", exact=True).click()
    expect(page.locator("dialog .face img")).to_have_count(2)
    page.get_by_label("This card is lost").check()
    page.keyboard.press("Escape")
    expect(page.get_by_label("7 red", exact=True)).to_be_focused()
    assert download(page)[1] == printed(only="7:red").data


def save_printer(page, name=None):
    if name:
        page.fill("#p-name", name)
    page.click("#save-printer")
    expect(page.locator("#saved")).to_contain_text("Saved")


def test_lining_up_a_printer_keeps_a_typed_margin(visit, run):
    page = visit("#deck=pi")
    tool(page, "print", more=True)
    page.fill("#f-margin", "13")
    page.click("#calibrate")
    sheet = Paper(download(page, "#test-sheet")[1])
    assert len(sheet) == 2 and "--" not in sheet.text()
    page.get_by_label("Which letter has").select_option("N")
    save_printer(page, "Home")
    page.keyboard.press("Escape")
    assert "1 mm left" in run("list").stdout
    assert download(page)[1] == printed("pi", back_offset="-1,0", margin="13").data
    expect(page.locator("#f-margin")).to_have_value("13")
    page.select_option("#f-printer", "none")
    assert download(page)[1] == printed("pi", margin="13").data


def test_a_printer_is_checked_renamed_moved_and_removed(visit, run, write):
    run("calibrate --save Home --across N --layout manual --reverse-backs --paper letter")
    page = visit("#deck=pi")
    assert download(page)[1] == printed("pi", printer="Home").data
    tool(page, "print")
    page.click("#calibrate")
    for sheet, moved in (("plain", "1 mm left"), ("corrected", "2 mm left")):
        page.get_by_label("Check or adjust: Home").click()
        page.select_option("#p-across", "N")
        page.click("#save-printer")
        expect(page.get_by_role("alert")).to_contain_text("Which test sheet")
        page.check(f"[name=which-test][value={sheet}]")
        save_printer(page)
        expect(page.locator("#printers")).to_contain_text(moved)
        expect(page.locator("#printers")).to_contain_text("reverse order")
    page.on("dialog", lambda question: question.accept("School"))
    page.get_by_label("Rename: Home").click()
    expect(page.locator("#printers strong")).to_have_text(["School"])
    name, data = download(page, "#printers-out")
    page.get_by_label("Remove: School").click()
    expect(page.locator("#printers li")).to_have_count(0)
    assert "none saved" in run("list").stdout
    choose_files(page, "#printers-in", write(data, name))
    expect(page.locator("#printers")).to_contain_text("2 mm left")


def test_a_stopped_studio_is_named_until_it_answers_and_no_change_is_lost(visit, restart):
    page = visit("#deck=pi")
    page.route("**/api/**", lambda route: route.abort())
    tool(page, "look")
    for label in ("Bold", "Black only"):
        page.get_by_label(label).check()
        expect(page.locator("#stopped")).to_be_visible()
    restart()
    page.unroute("**/api/**")
    page.click("#try-again")
    assert download(page)[1] == printed("pi", theme="bold", ink="mono").data
    settled(page)
    assert page.locator("#stopped, #progress").count() == 0


def test_it_starts_in_the_browsers_language_and_speaks_all_nine(visit):
    page = visit(locale="de-AT")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    for code in shipped_languages():
        page.select_option("#speak", code)
        expect(page.locator("html")).to_have_attribute("lang", code)
        expect(page.locator("html")).to_have_attribute("dir", "rtl" if code == "ar" else "ltr")
    page.select_option("#speak", "hu")
    page.goto(page.url + "#deck=pi")
    page.reload()
    assert download(page) == ("pi-cards-hu.pdf", printed("pi", lang="hu").data)


def check(page):
    settled(page)
    page.mouse.move(0, 0)
    found = Axe().run(page).response["violations"]
    assert [(one["id"], [node["html"][:120] for node in one["nodes"][:2]]) for one in found] == []
    wide = (
        "[document.documentElement, ...document.querySelectorAll('.body, .tools, .foot, #order')]"
    )
    assert (
        page.evaluate(f"{wide}.filter((one) => one.scrollWidth > one.clientWidth + 1).length") == 0
    )
    assert not re.search(r"undefined|\bnull\b|NaN|\[object", page.inner_text("body"))


@pytest.mark.parametrize(("width", "locale"), [(1280, "en-GB"), (360, "de"), (360, "ar")])
def test_nothing_is_inaccessible_or_wider_than_the_window(visit, write, width, locale):
    page = visit(width=width, locale=locale)
    paste_list(page, "cat - Katze\ndog - Hund")
    card(page, 0).click()
    page.click("dialog summary")
    check(page)
    page.keyboard.press("Escape")
    drop(page, "main", write(png("red"), "cow.png"), write("a,b\nc,d", "more.csv"))
    expect(page.locator("#columns")).to_be_visible()
    check(page)
    made(page)
    check(page)
    page.click("#home")
    check(page)
    page.click("#shipped .tile >> nth=0")
    tool(page, "class")
    page.fill("#f-pupils", "8")
    for name in TOOLS:
        tool(page, name)
        page.evaluate("document.querySelector('#panel details')?.setAttribute('open', '')")
        check(page)
    tool(page, "print")
    for button in ("#calibrate", "#see-sheets"):
        page.click(button)
        check(page)
        page.keyboard.press("Escape")
