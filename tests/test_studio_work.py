"""The studio keeps the user's work and printers, and replaces neither without asking."""

import io
import json
import re
import zipfile
from pathlib import Path

import pytest
import reportlab
from browsing import download, drop, saved_deck, settled
from paper import Paper, custom_deck, printed
from PIL import Image
from playwright.sync_api import expect

import pikprint
from pikprint.files.zips import zipped


def mine(page):
    page.get_by_role("tab", name="Make it mine").click()
    expect(page.locator("#pictures img").first).to_be_visible()
    return page


def picture(name, colour="magenta"):
    Image.new("RGB", (630, 880), colour).save(name)
    return name


def test_a_second_tab_shares_the_work_and_wipes_none(visit):
    first = visit()
    second = visit(beside=first)
    mine(first).get_by_label("Title").fill("Ours")
    drop(first, "#pictures .thumb", picture("back.png"))
    expect(first.get_by_label("Remove the picture from Back")).to_be_visible()
    second.get_by_label("Save ink").check()
    expect(first.get_by_label("Save ink")).to_be_checked()
    expect(first.locator("#task-mine")).to_have_attribute("aria-selected", "true")
    third = visit(beside=first)
    cards = Paper(download(third)[1])
    assert "Ours" in cards.text(0) and cards.images() == [(630, 880)]


def test_the_work_of_version_1_is_taken_over(visit):
    page, stored = visit(), Path(__file__).parent / "data/format-1/browser.json"
    work = json.loads(stored.read_bytes())
    page.evaluate(
        """([work, files]) => new Promise((done) => {
          localStorage.setItem("pikprint", JSON.stringify(work));
          indexedDB.open("pikprint", 1).onsuccess = ({ target: { result } }) => {
            const change = result.transaction("files", "readwrite");
            const store = change.objectStore("files");
            for (const [key, text] of Object.entries(files)) store.put(new Blob([text]), key);
            change.oncomplete = done;
          };
        })""",
        [work["localStorage"], work["indexedDB"]],
    )
    page.reload()
    name, cards = download(page)
    assert (name, Paper(cards).size()[0]) == ("words-cards-de.pdf", pytest.approx(215.9))
    page.select_option("#deck", "pik")
    expect(page.get_by_label("Title")).to_have_value("Stored")
    assert Paper(download(page)[1]).images()


def test_opening_a_deck_keeps_the_one_before_and_deleting_asks(visit, write):
    page = mine(visit())
    for name in ("one", "two"):
        page.set_input_files("#deck-file", write(custom_deck(f"title: {name}"), f"{name}.yaml"))
        expect(page.locator("#deck option:checked")).to_contain_text(name)
    page.select_option("#deck", label="My deck: one.yaml")
    assert download(page)[0] == "one-cards-en.pdf"
    page.click("#show-kept")
    page.get_by_label("Delete: My deck: one.yaml").click()
    expect(page.locator("#kept-list li")).to_have_count(2)
    page.once("dialog", lambda question: question.accept())
    page.get_by_label("Delete: My deck: one.yaml").click()
    expect(page.locator("#kept-list li")).to_have_count(1)
    count = """() => new Promise((done) => (indexedDB.open("pikprint").onsuccess = (e) =>
      (e.target.result.transaction("files").objectStore("files").count().onsuccess =
        (c) => done(c.target.result))))"""
    assert page.evaluate(count) == 1


def test_a_downloaded_deck_keeps_its_size_comments_spreadsheet_and_language(visit, write, run):
    text = "# Ours\ngame: custom  # words\ntext: {card.spare: ''}\nlanguage: de\ncards: w.csv\n"
    write(zipped({"d.yaml": text.encode(), "w.csv": b"title\ncat\ndog\n"}), "d.zip")
    page = mine(visit(locale="en-GB"))
    page.set_input_files("#deck-file", "d.zip")
    expect(page.locator("#pictures img")).to_have_count(3)
    drop(page, "#pictures-drop", picture("Dog.png"), picture("eel.png"))
    expect(page.locator("[data-field=pictures] .problem")).to_contain_text("eel.png")
    page.click("summary")
    page.fill("#size", "57x89")
    page.select_option("#deck", "pi")
    page.select_option("#deck", "own")
    name, cards = download(page)
    run(f"build {saved_deck(page)} --parts cards")
    assert (name, Path("output", name).read_bytes()) == ("d-cards-de.pdf", cards)
    assert pikprint.load_deck("d.zip").cards[1].image.name == "Dog.png"
    assert zipfile.ZipFile("d.zip").read("d.yaml").decode().startswith(text)


def test_a_half_copied_photo_is_refused_beside_its_card_and_undo_brings_a_picture_back(
    visit, write
):
    Image.effect_noise((630, 880), 60).save(whole := io.BytesIO(), "JPEG")
    page = mine(visit())
    cell = "#pictures > div:nth-of-type(60)"
    drop(page, f"{cell} .thumb", write(whole.getvalue()[:90_000], "half.jpg"))
    expect(page.locator(f"{cell} + .problem")).to_contain_text("damaged")
    expect(page.locator(f"{cell} + .problem")).to_be_in_viewport()
    drop(page, f"{cell} .thumb", picture("a.png"))
    page.locator(f"{cell} .remove").click()
    assert Paper(download(page)[1]).images() == []
    page.click("#undo")
    assert len(Paper(download(page)[1]).images()) == 1


def test_a_printer_is_checked_adjusted_and_removed(visit, run):
    run("calibrate --save Home --across N --down 9 --ruler-down 198 --margin 13,4")
    page = visit()
    expect(page.locator("#printer-in-use")).to_contain_text("not corrected")
    page.click("#calibrate")
    page.get_by_label("Check or adjust: Home").click()
    run("calibrate --printer Home")
    assert download(page, "#test-sheet")[1] == Path("output/calibration-en.pdf").read_bytes()
    for letter, moved in (("M", "1.5 mm left"), ("K", "0.5 mm left")):
        page.select_option("#across", letter)
        page.click("#save-printer")
        expect(page.locator("#printers")).to_contain_text(
            f"margin ↕ 13 ↔ 4, backs moved {moved} and 1 mm down"
        )
    for typed, scale in (("198", "98.0% down"), ("", "99.0% down")):
        page.fill("#ruler-down", typed)
        page.click("#save-printer")
        expect(page.locator("#printers")).to_contain_text(scale)
    asked = []
    page.once("dialog", lambda question: (asked.append(question.message), question.dismiss()))
    page.click("#new-printer")
    page.fill("#printer-name", "home")
    page.click("#save-printer")
    page.get_by_label("Check or adjust: Home").click()
    assert "already a printer" in asked[0] and "0.5 mm left" in run("list").stdout
    page.reload()
    expect(page.locator("#printer-in-use")).to_contain_text("Home")
    page.click("#calibrate")
    page.once("dialog", lambda question: question.accept())
    page.get_by_label("Remove: Home").click()
    expect(page.locator("#printer-in-use")).to_contain_text("not corrected")
    assert "none saved" in run("list").stdout


def test_what_is_in_force_is_seen(visit):
    page = visit(360, "en-US")
    expect(page.locator("#paper")).to_have_value("letter")
    expect(page.locator("#download")).to_be_in_viewport()
    expect(page.locator("#lang")).to_be_in_viewport()
    page.click("summary")
    page.fill("#size", "bridge")
    page.fill("#margin", "90")
    expect(page.locator("[data-field=margin] .problem")).to_contain_text("Unprintable margin")
    assert "--" not in page.inner_text("main")
    page.fill("#margin", "")
    settled(page)
    page.click("summary")
    expect(page.locator("#in-force")).to_have_text("Card size: Bridge")
    for part in ("Cards", "Rules", "Box"):
        page.locator("#parts").get_by_label(part, exact=True).uncheck()
    expect(page.locator("#download")).to_have_attribute("aria-disabled", "true")
    page.click("#task-replace")
    page.get_by_label("7 red", exact=True).click()
    assert download(page)[1] == printed(only="7:red", size="bridge", paper="letter").data


def test_flashcards_from_a_pasted_list_pictures_and_typing(visit, run):
    page = visit()
    page.click("#task-cards")
    page.fill("#list", "dog - Hund\ncat - Katze\n")
    page.click("#use-list")
    page.click("#columns-use")
    drop(page, "#cards-drop", picture("Cat.png"), picture("owl.png", "teal"))
    expect(page.get_by_label("Front, Row 3", exact=True)).to_have_value("owl")
    page.get_by_label("Back, Row 3", exact=True).fill("**Eule** 3/4")
    expect(page.locator("#card-back")).to_be_visible()
    page.get_by_label("Banner").check()
    page.get_by_label("Front, Row 4", exact=True).fill("\u0915")
    expect(page.locator("#rows li:nth-child(4) .problem")).to_contain_text("Noto Sans Devanagari")
    page.get_by_label("Remove row 4").click()
    page.reload()
    name, cards = download(page)
    paper = Paper(cards)
    assert all(
        word in paper.text(1) for word in ("Hund", "Katze", "Eule")
    ) and "*" not in paper.text(1)
    assert len(paper.images()) == 2
    run(f"build {saved_deck(page)} --parts cards")
    assert Path("output", name).read_bytes() == cards


def test_a_spreadsheets_columns_are_chosen_in_the_page(visit, write):
    page = visit()
    page.click("#task-cards")
    drop(page, "#cards-drop", write("Week 3;\nFrench;English\nchien;dog\nchat;cat\n", "w.csv"))
    expect(page.locator("#columns-table")).to_contain_text("chien")
    page.get_by_role("combobox", name="English").select_option("title")
    page.get_by_role("combobox", name="French").select_option("back")
    page.click("#columns-use")
    paper = Paper(download(page)[1])
    assert "dog cat" in paper.text(0) and {"chien", "chat"} < set(paper.text(1).split())


def test_a_teacher_chooses_a_year_level_and_the_cheap_kit(visit):
    page = mine(visit())
    drop(page, "#pictures-drop", picture("12-red.png"), picture("9-blue.png", "teal"))
    expect(page.get_by_label("Remove the picture from 12 red")).to_be_visible()
    page.click("#task-print")
    page.fill("#pupils", "29")
    costs = page.locator("#cost-rows tr")
    expect(costs.first.locator("td")).to_have_text(["80", "512 (128)", "150 (90)"])
    expect(costs.last.locator("td").first).to_have_text("27")
    costs.last.get_by_role("button", name="The cheap class kit").click()
    expect(page.locator("#class-kit")).to_be_checked()
    expect(page.locator("#total")).to_have_text("In all: 27 sheets")
    expect(page.locator("#in-force")).to_have_text("Card size: Small, for a class")
    page.select_option("#year", "adding")
    page.fill("#numbers", "5-12")
    expect(page.locator("#year-warnings")).to_contain_text("turns")
    expect(page.locator("#year-warnings")).to_contain_text("does not come out even")
    assert ".yaml" not in page.inner_text("main") and "ages 5–6" in page.inner_text("#year")
    page.click("#task-mine")
    deck = pikprint.load_deck(saved_deck(page))
    assert (deck.rules.signs, deck.rules.numbers) == (("+",), tuple(range(5, 13)))
    assert {card.name: card.image.name for card in deck.cards if card.image} == {
        "9:blue": "9-blue.png",
        "12:red": "12-red.png",
    }


def test_a_class_can_print_a_deck_that_seats_any_number(visit):
    page = visit()
    page.fill("#pupils", "29")
    page.select_option("#deck", "multiplication")
    expect(page.locator("#pupils")).to_be_hidden()
    assert download(page)[1] == printed("multiplication").data


def test_my_own_cards_leave_pik_alone_and_are_found_again(visit):
    page = visit()
    page.click("#task-cards")
    expect(page.locator("#title")).to_be_hidden()
    page.fill("#list", "half typed")
    page.select_option("#sizes", "landscape")
    page.get_by_label("Front, Row 1", exact=True).fill("dog")
    page.click("#task-print")
    page.select_option("#deck", "pik")
    assert download(page)[1] == printed().data
    page.reload()
    page.click("#task-cards")
    expect(page.get_by_label("Front, Row 1", exact=True)).to_have_value("dog")
    expect(page.locator("#list")).to_have_value("half typed")
    saved = pikprint.load_deck(saved_deck(page))
    assert (tuple(saved.size), saved.title) == ((88, 63), "My own cards")


def test_a_mistake_on_another_page_of_rows_is_found_from_the_download(visit, write):
    rows = "".join(f"word {n},{'two' if n == 30 else 1}\n" for n in range(1, 41))
    page = visit()
    page.click("#task-cards")
    drop(page, "#cards-drop", write(f"front,copies\n{rows}", "w.csv"))
    page.click("#columns-use")
    page.get_by_role("button", name="Show what needs a change").click()
    expect(page.locator("#rows .problem")).to_be_in_viewport()
    page.get_by_label("Copies, Row 30").fill("2")
    expect(page.locator("#show-problem")).to_be_hidden()
    paper = Paper(download(page)[1])
    assert paper.text(6).split().count("30") == 2


def test_a_language_file_and_its_font_print_and_go_out_with_the_deck(visit, write, run):
    write((Path(reportlab.__file__).parent / "fonts/Vera.ttf").read_bytes(), "Vera.ttf")
    write("format: 1\nlanguage: nl\nfont: Vera.ttf\ntext: {card.or_eleven: of elf}", "nl.yaml")
    page = mine(visit())
    page.set_input_files("#language-file", ["Vera.ttf", "nl.yaml"])
    expect(page.locator("#lang option:checked")).to_have_text("nl.yaml")
    name, cards = download(page)
    assert name == "my-pik-cards-nl.pdf" and "of elf" in Paper(cards).text(0)
    run(f"build {saved_deck(page)} --parts cards")
    assert Path("output", name).read_bytes() == cards
    page.click("#language-remove")
    assert download(page)[0] == "pik-cards-en.pdf"


def test_a_librarys_english_stays_out_of_another_language(visit, write):
    Image.effect_noise((630, 880), 60).save(whole := io.BytesIO(), "JPEG")
    page = visit(locale="ru")
    page.click("#task-mine")
    expect(page.locator("#pictures img").first).to_be_visible()
    drop(page, "#pictures .thumb", write(whole.getvalue()[:90_000], "half.jpg"))
    assert re.findall("[a-z.]{3,}", page.inner_text("#pictures .problem")) == ["half.jpg"]
