"""Pictures, games, packs and playtests in the studio."""

import io
import zipfile

from asking import Asker
from browsing import card, download, drop, made, settled, tool
from paper import Paper
from PIL import Image
from playwright.sync_api import expect


def test_a_pasted_list_gets_pictures_and_one_is_picked(visit):
    page = visit()
    page.fill("#list", "dog\ncat\nbat")
    page.click("#use-list")
    page.check("#illustrate")
    made(page)
    card(page, 2).click()
    page.click("#card-front")
    page.click("#picker button[title=bat]")
    settled(page)
    page.click("#done")
    page.reload()
    settled(page)
    rows = Asker()("deck", deck="my-own-cards")["rows"]
    assert [row["image"] for row in rows] == ["🐕", "🐈", "🦇"]


def test_a_topic_is_one_click_from_a_game_and_says_why_not(visit):
    page = visit(width=390, locale="de-DE")
    page.click("#topics a >> nth=0")
    tool(page, "class")
    expect(page.locator("#f-game img")).to_have_count(6)
    expect(page.locator("#f-game small")).to_contain_text("Familien")
    page.locator("#f-game label:has([value=bingo])").click()
    settled(page)
    with zipfile.ZipFile(io.BytesIO(download(page)[1])) as files:
        assert "der Hund" in Paper(files.read("animals-bingo-calls-de.pdf")).text()
        assert "animals-bingo-key-de.pdf" in files.namelist()


def test_a_pack_lies_by_suit_and_takes_a_photo(visit):
    page = visit("#deck=pack-32")
    tops = [card(page, index).bounding_box()["y"] for index in (0, 7, 8)]
    assert tops[0] == tops[1] < tops[2]
    Image.new("RGB", (600, 800), "magenta").save("gran.png")
    drop(page, '[data-card="5"]', "gran.png")
    expect(page.locator("#toast")).to_be_visible()
    settled(page)
    card(page, 5).click()
    settled(page)
    paper = Paper(download(page)[1])
    assert (paper.text(0).count("Q"), len(paper.images())) == (2, 1)


def test_a_picture_dropped_on_a_dealt_card_goes_to_the_row_of_its_name(visit):
    ask = Asker()
    ask.paste("cat - Katze\ndog - Hund\ncow - Kuh")
    ask.change("words", set={"game": "pairs"})
    page = visit("#deck=words")
    Image.new("RGB", (600, 800), "magenta").save("dog.png")
    drop(page, '[data-card="0"]', "dog.png")
    made(page)
    rows = ask("deck", deck="words")["rows"]
    assert [row.get("image") for row in rows] == [None, "pictures/dog.png", None]


def test_a_box_for_any_pack(visit):
    page = visit()
    page.click("#any-box")
    page.fill("#b-size", "57x89")
    page.click("#get-box")
    expect(page.locator("dialog .problem")).to_be_visible()
    page.fill("#b-stack", "18")
    assert "57 × 89" in Paper(download(page, "#get-box")[1]).text()


def test_the_first_free_place_is_clicked(visit):
    page = visit("#deck=topic:fruit")
    tool(page, "print")
    page.select_option("#f-stock", "avery-5371")
    page.click(".places [value='10']")
    settled(page)
    expect(page.locator("#order .count")).to_contain_text("3 sheets · Letter")
    assert Paper(download(page)[1]).text(0) == "apple"


def test_what_changed_since_the_last_download_is_offered(visit):
    page = visit()
    page.fill("#list", "one - eins\ntwo - zwei\nthree - drei")
    page.click("#use-list")
    made(page)
    download(page)
    for word in ("uno", "un"):
        settled(page)
        expect(page.locator("#f-only_changed")).to_have_count(0)
        card(page, 0).click()
        page.fill("#c-title", word)
        page.click("#done")
        page.check("#f-only_changed")
        settled(page)
        expect(page.locator("#order")).to_contain_text("sheet 1, place 1")
        text = Paper(download(page)[1]).text(0)
        assert (word in text, "two" in text) == (True, False)


def test_a_topic_takes_a_second_language_and_an_own_sheet():
    ask = Asker()
    ask.change("topic:fruit", set={"language": "fr", "second_language": "hu"})
    assert "alma" in Paper(ask.pdf("topic:fruit")).text(1)
    sheet = b"paper: a4\ncard: 60x40\nacross: 2\ndown: 3\ncorner: 20, 30\n"
    ask.change("topic:fruit", files={"stock_file": [ask.upload("mine.yaml", sheet)]})
    assert len(Paper(ask.pdf("topic:fruit"))) == 6
