"""The studio in Chromium: the user's own decks, from what they bring to where it is kept."""

import io
import re
from pathlib import Path

import pytest
import reportlab
from asking import png
from browsing import card, choose_files, download, drop, made, paste_list, saved_deck, settled, tool
from paper import Paper, printed
from PIL import Image
from playwright.sync_api import expect

import pikprint

DECKS = Path("config/decks")
_PASTE = """(box, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
}"""


def on_disk(page, name):
    settled(page)
    cards = pikprint.load_deck(DECKS / name).cards
    return [(one.title, one.back and one.back.title, one.image and one.image.name) for one in cards]


def test_flashcards_from_a_pasted_list_typing_and_pictures(visit, write, restart):
    page = visit()
    paste_list(page, "back - Rücken\ncat - Katze\n9/11 - open 24/7", "German words")
    assert page.url.endswith("#deck=german-words")
    card(page, 2).click()
    for words in ("9/11 ", "", "dog", "Hund"):
        page.keyboard.press("End")
        page.keyboard.type(words, delay=20)
        page.keyboard.press("Enter")
    page.keyboard.press("Escape")
    settled(page)
    drop(page, '[data-card="0"]', write(png("red"), "spine.png"))
    settled(page)
    drop(page, "main", write(png("blue"), "Cat.png"), write(png("green"), "cow.png"))
    restart()
    made(page)
    assert on_disk(page, "german-words") == [
        ("back", "Rücken", "spine.png"),
        ("cat", "Katze", "Cat.png"),
        ("9/119/11", "open 24/7", None),
        ("dog", "Hund", None),
        ("cow", None, "cow.png"),
    ]
    tool(page, "look")
    page.get_by_label("Banner").check()
    tool(page, "class")
    page.fill("#f-sets", "2")
    name, data = download(page)
    assert name == "german-words-cards-en.pdf" and "24/7" in Paper(data).text(1)
    assert data == printed(str(DECKS / "german-words"), sets=2).data

    other = visit(locale="fr")
    other.click("#own .tile")
    assert download(other) == (name, data)


def test_nothing_is_imported_until_it_is_confirmed(visit, write):
    page = visit()
    page.fill("#list", "Montag\nMonday")
    page.click("#use-list")
    page.keyboard.press("Escape")
    page.reload()
    expect(page.locator("#list")).to_have_value("Montag\nMonday")
    assert not DECKS.exists()
    page.click("#use-list")
    made(page)
    drop(page, "main", write("Front,Back\ncat,Katze", "a.csv"))
    page.click("#close")
    assert [one[0] for one in on_disk(page, "my-own-cards")] == ["Montag", "Monday"]

    card(page, 0).click()
    page.locator("#c-title").evaluate(_PASTE, "one\teins\ntwo\tzwei")
    made(page)
    assert len(on_disk(page, "my-own-cards")) == 4
    drop(page, "main", "a.csv")
    page.check("[name=way][value=replace]")
    made(page)
    assert on_disk(page, "my-own-cards") == [("cat", "Katze", None)]
    page.click("#undo")
    expect(page.locator("#cards li")).to_have_count(4)
    page.click("#home")
    expect(page.locator("#list")).to_have_value("")
    paste_list(page, "cat-Katze")
    assert download(page)[0] == "my-own-cards-2-cards-en.pdf"


def test_columns_a_separator_and_pictures_that_come_later(visit, write):
    page = visit()
    page.fill("#list", "Katze=cat=a.png\nHund=dog=b.png")
    page.click("#use-list")
    page.fill("#separator", "=")
    for column, key in ((2, "image"), (1, "title"), (0, "back")):
        page.select_option(f"#column-{column}", key)
    made(page)
    expect(page.locator("#awaited")).to_contain_text("a.png, b.png")
    page.click("#download")
    expect(page.locator("#awaited button").first).to_be_focused()
    choose_files(page, "#awaited button >> nth=0", write(png("red"), "A.PNG"))
    made(page)
    page.click("#without-them")
    assert on_disk(page, "my-own-cards") == [("cat", "Katze", "A.PNG"), ("dog", "Hund", None)]


def test_a_column_of_the_dropped_pictures_names_is_known(visit, write):
    page = visit()
    pictures = [write(png(colour), f"{n}.png") for n, colour in enumerate(("red", "blue"))]
    drop(page, "main", write("cat,0.png\ndog,1.png", "Pets.csv"), *pictures, write(b"x", "old.xls"))
    expect(page.get_by_role("alert")).to_contain_text(
        "“old.xls” cannot be read here. If it holds a list"
    )
    made(page)
    cards = pikprint.load_deck(DECKS / "pets").cards
    assert [(one.title, one.back.image.name) for one in cards] == [
        ("cat", "0.png"),
        ("dog", "1.png"),
    ]


def test_two_tabs_follow_each_other_and_lose_nothing(visit):
    first = visit()
    paste_list(first, "ant\nbee\ncat", "Words")
    second = visit("#deck=words", beside=first)
    card(second, 2).click()
    card(first, 0).click()
    first.click("#remove-card")
    expect(second.locator("#cards li")).to_have_count(2)
    second.fill("#c-title", "cow")
    second.click("#done")
    expect(card(first, 1)).to_have_attribute("aria-label", "cow")
    assert [one[0] for one in on_disk(first, "words")] == ["bee", "cow"]


def test_make_it_mine_and_pass_it_on(visit, write, run):
    page = visit("#deck=pik")
    tool(page, "mine", more=True)
    page.locator("#f-title").press_sequentially("Room 12 Zoo", delay=120)
    page.get_by_label("Colour for red").fill("#123456")
    page.get_by_label("Motif for red", exact=True).select_option("fish")
    page.fill("#f-box_text", "Ours")
    choose_files(page, "#f-box_image", write(png("green"), "box.png"))
    names = [write(png("blue"), name) for name in ("17-red.png", "back.png", "bird.png")]
    choose_files(page, "#many-pictures", *names)
    made(page)
    expect(page.get_by_role("alert")).to_contain_text(
        "No card has the name of these files: bird.png"
    )
    page.get_by_label("17 red", exact=True).click()
    page.select_option("#c-picture-fit", "face")
    page.click("#c-picture-turn")
    page.click("#done")
    name, cards = download(page)
    deck = pikprint.load_deck(DECKS / "my-pik")
    assert (name, deck.title, deck.box_text) == ("room-12-zoo-cards-en.pdf", "Room 12 Zoo", "Ours")
    assert (str(deck.suits["red"].background), deck.suits["red"].motif) == ("#123456", "fish")
    assert (deck.cards[60].face.name, deck.cards[60].fitting.turn) == ("17-red.png", 90)
    assert (deck.back_image.name, deck.box_image.name) == ("back.png", "box.png")
    saved = saved_deck(page)
    assert printed(saved).data == cards

    page.once("dialog", lambda question: question.dismiss())
    page.click("#delete-deck")
    drop(page, "main", saved)
    page.wait_for_url("**/#deck=room-12-zoo")
    assert download(page)[1] == cards
    tool(page, "deck")
    page.once("dialog", lambda question: question.accept())
    page.click("#delete-deck")
    expect(page.locator("#own .tile")).to_have_count(1)
    assert [one.name for one in DECKS.iterdir()] == ["my-pik"]
    page.click("#shipped .tile >> nth=0")
    assert download(page)[1] == printed().data


def test_a_mistake_far_down_a_long_deck_is_found_from_the_download(visit, write):
    page = visit()
    paste_list(page, "\n".join("猫" if n == 150 else f"word {n}" for n in range(200)))
    assert page.locator("#cards img").count() < 60
    page.click("#download")
    expect(page.locator("#c-title")).to_have_value("猫")
    page.fill("#c-title", "cat")
    page.click("#done")
    expect(card(page, 150).locator("img")).to_be_in_viewport()
    expect(page.locator("#total")).to_have_text("23 sheets")


def test_a_language_file_and_its_font_print_and_go_out_with_the_deck(visit, write):
    write((Path(reportlab.__file__).parent / "fonts/Vera.ttf").read_bytes(), "Vera.ttf")
    write("format: 1\nlanguage: nl\nfont: Vera.ttf\ntext: {card.or_eleven: of elf}", "nl.yaml")
    page = visit("#deck=pik")
    tool(page, "mine", more=True)
    choose_files(page, "#f-language_file", "Vera.ttf", "nl.yaml")
    expect(page.locator("#f-language_file-remove")).to_be_visible()
    name, cards = download(page)
    assert name == "my-pik-cards-nl.pdf" and "of elf" in Paper(cards).text(0)
    assert printed(saved_deck(page)).data == cards
    tool(page, "mine", more=True)
    page.click("#f-language_file-remove")
    choose_files(page, "#f-font", "Vera.ttf")
    name, cards = download(page)
    assert name == "my-pik-cards-en.pdf" and any("Vera" in str(one) for one in Paper(cards).fonts())


@pytest.mark.parametrize("locale", ["en", "ru"])
def test_a_half_copied_photo_is_refused_with_no_librarys_english(visit, write, locale):
    Image.effect_noise((630, 880), 60).save(whole := io.BytesIO(), "JPEG")
    page = visit("#deck=pik", locale=locale)
    drop(page, '[data-card="0"]', write(whole.getvalue()[:90_000], "half.jpg"))
    words = re.findall("[a-z.]{3,}", page.inner_text(".problem"))
    assert "half.jpg" in words and (locale == "en" or words == ["half.jpg"])
    assert not DECKS.exists()


def test_a_browser_that_may_not_keep_the_deck_hands_its_file_over_too(visit):
    page, names = visit(), []

    def refusing(route):
        route.fulfill(
            response=(got := route.fetch()), body=got.text().replace("() => true", "() => false")
        )

    page.route("**/edition.js", refusing)
    page.reload()
    paste_list(page, "cat\ndog", "Pets")
    expect(page.locator("#unsafe")).to_be_visible()
    page.on("download", lambda one: names.append(one.suggested_filename))
    with page.expect_download(lambda one: one.suggested_filename == "pets.yaml"):
        page.click("#download")
    assert names == ["pets-cards-en.pdf", "pets.yaml"]
