"""Photos of a class's drawings, and the sheets that ask for them."""

import json
from functools import cache
from pathlib import Path

import crayons
import numpy as np
import pytest
from asking import Asker
from browsing import download, drop, made, settled, tool
from crayons import CRAYONS, Room, any_room, blank, draw, filled_in, photograph, pixels, swatches
from paper import Paper, custom_deck, printed, refusal
from playwright.sync_api import expect

import pikprint
from pikprint.cards import Asset
from pikprint.scan.drawings.files import cleaned_file, sheets_of

NUMBERS = [*range(1, 11), *range(12, 18)]


def cleaned(data, lines=False):
    return pixels(cleaned_file(Asset(repr(hash(data)), "a.jpg", lambda: data), lines))


def share_of(colour, picture, slack=30):
    return (np.abs(picture - colour).max(2) < slack).mean()


@cache
def sheets():
    return printed("pik", "drawsheet").data


@cache
def photo(number, seed=0):
    page = filled_in(sheets(), NUMBERS.index(number), min(number, 9), seed)
    return photograph(page, any_room(seed), seed)


ROOMS = {
    "on a table": Room(),
    "no table shows": Room(fill=1.2),
    "on a white table": Room(table=(235, 235, 235)),
    "dim": Room(shadow=0.5, noise=4, cast=(0.7, 0.6, 0.45)),
    "under a scanner's lid": Room(shadow=0, slant=0, cast=(0.9, 0.9, 0.88), table=(283, 283, 290)),
}


@pytest.mark.parametrize("room", ROOMS)
def test_a_drawing_is_on_white_trimmed_true_in_colour_and_keeps_its_pencil(room):
    picture = cleaned(photograph(swatches(), ROOMS[room], 3))
    height, width, _ = picture.shape
    assert width / height == pytest.approx(894 / 466, rel=0.12)
    error, white, pencil = crayons.measures(picture)
    assert error < 20 and white > 0.55 and pencil > 0.95


def test_sky_and_grass_that_run_to_the_papers_edge_are_kept():
    page = swatches()
    page[:300], page[1450:] = CRAYONS["sky"], CRAYONS["green"]
    picture = cleaned(photograph(page, Room(shadow=0.1)))
    assert share_of(CRAYONS["green"], picture) == pytest.approx(0.15, abs=0.03)
    assert share_of(CRAYONS["sky"], picture[: len(picture) // 6]) > 0.7
    assert share_of(Room().table, picture) == 0


def test_in_black_a_drawing_is_lines_with_no_grey_slab():
    picture = cleaned(photograph(draw(blank(), (200, 400, 1040, 1400), 4, 1)), lines=True)[..., 0]
    assert 0.02 < (picture < 60).mean() < 0.12
    assert ((picture > 60) & (picture < 220)).mean() < 0.03


def test_a_photo_of_bare_paper_is_refused(write):
    write(photograph(blank()), "a.jpg")
    deck = write(custom_deck("title: cat, image: a.jpg, fit: drawing"))
    assert "no drawing was found in `a.jpg`" in refusal(printed, deck)


@pytest.mark.parametrize("options", [{}, {"theme": "classic"}, {"template": "photo"}])
def test_a_card_with_a_drawing_keeps_all_that_the_game_needs(changed, write, options):
    write(photograph(draw(blank(), (200, 400, 1040, 1400), 4, 1)), "1.jpg")
    deck = changed("pik", add="pictures: [{card: 1, image: 1.jpg}]\n")
    shop = {"layout": "shop", "bleed": "0", "drawings": True, "only": "1:red, 1:blue"}
    paper = printed(deck, "reprint", **shop | options)
    assert "or 11" in paper.text(0)
    (image,) = paper.plumbed.pages[0].images
    assert (image["x1"] - image["x0"]) / 72 * 25.4 > 48
    red, blue = (np.asarray(paper.picture(page)).astype(int) for page in (0, 2))
    assert share_of((255, 196, 46), red[:80], 45) > 0.002, "its star"
    assert np.abs(red - blue).mean() > 4, "its colour"


def test_an_entry_with_only_a_turn_leaves_the_decks_order_and_pictures(write):
    for name in ("cat", "dog"):
        write(photograph(swatches()), f"{name}.jpg")
    cards = ("title: cat, image: cat.jpg", "title: dog, image: dog.jpg")
    deck = pikprint.load_deck(write(custom_deck(*cards, extra="pictures: [{card: cat, turn: 90}]")))
    assert [(one.image.name, one.fitting.turn) for one in deck.cards] == [
        ("cat.jpg", 90),
        ("dog.jpg", 0),
    ]


def test_there_is_a_sheet_for_each_number_and_all_leaves_them_out():
    paper = Paper(sheets())
    asked = [f"Draw {number} of something" in paper.text(n) for n, number in enumerate(NUMBERS)]
    assert asked == [True] * len(paper)
    made = pikprint.build("pi", pikprint.Options(parts="all"), dry_run=True)
    assert "drawsheet" not in {file.part for file in made.files}


def test_a_sheet_that_was_printed_before_is_still_read():
    (sheet,) = sheets_of(Asset("7", "7.jpg", lambda: photo(7)))
    assert sheet.code.written() == "P0XTZTTXYNPEBGTG"


def test_photos_in_any_order_and_any_way_up_land_on_their_cards(run, write):
    order = [9, 2, 17, 6, 1]
    names = [write(photo(number, seed), f"IMG_{seed}.jpg") for seed, number in enumerate(order)]
    said = json.loads(run(f"scan {' '.join(names)} --deck pik -o zoo --json").stdout)
    assert {one["subject"]: one["source"] for one in said["drawings"]} == dict(
        zip(map(str, order), names, strict=True)
    )
    assert said["missing"] == [str(one) for one in NUMBERS if one not in order]
    for card in pikprint.load_deck("zoo").cards:
        assert bool(card.image) == (card.rank in map(str, order))
    for one in said["drawings"]:
        picture = pixels(Path(one["picture"]).read_bytes())
        assert share_of(crayons.NAME, picture, 50) == 0, "the pupil's name"
        # The stroke over the frame is at the left, in the lower half.
        down, across = np.nonzero(np.abs(picture - crayons.STRAY).max(2) < 30)
        assert np.median(across) < picture.shape[1] / 4 and np.median(down) > len(picture) / 2


def test_a_later_photo_replaces_the_earlier_and_a_bad_one_takes_no_other_with_it(run, write):
    run(f"scan {write(photo(2), 'a.jpg')} --deck pik -o zoo")
    before = pikprint.load_deck("zoo").cards[4].image.read()
    write(photograph(crayons.printed(sheets(), 2)), "empty.jpg")
    write(photograph(swatches()), "free.jpg")
    write(photograph(filled_in(printed("pi", "drawsheet").data, 0, 1, 0)), "pi.jpg")
    said = run(f"scan {write(photo(2, 1), 'b.jpg')} empty.jpg free.jpg pi.jpg -o zoo").output
    for words in ("empty.jpg: nothing is drawn", "free.jpg: no drawing sheet", "pi.jpg: this draw"):
        assert words in said
    assert pikprint.load_deck("zoo").cards[4].image.read() != before
    assert len(list(Path("zoo/pictures").iterdir())) == 1


def test_a_list_of_words_gets_its_drawings_too(run, write):
    write("Word,Back\ncat,Katze\ndog,Hund\n", "pets.csv")
    pdf = printed("pets.csv", "drawsheet").data
    assert "Draw: dog" in Paper(pdf).text(1)
    write(photograph(filled_in(pdf, 1, 1, 0)), "a.jpg")
    assert "add --deck" in run("scan a.jpg -o pets", status=2).output
    assert "Still to be drawn: cat." in run("scan a.jpg --deck pets.csv -o pets").output
    assert [bool(card.image) for card in pikprint.load_deck("pets").cards] == [False, True]


def test_a_sheet_that_is_dropped_on_the_shelf_finds_its_deck():
    ask = Asker()
    deck = ask.change("", add={"pictures": [ask.upload("IMG_1.jpg", photo(2))]})
    assert (deck["id"], len(deck["undrawn"])) == ("my-pik", 15)
    deck = ask.change("my-pik", card={"pictures": {"image": ask.upload("a.jpg", photo(9))}})
    assert "9" not in deck["undrawn"]


def test_the_studio_prints_drawing_sheets_and_takes_their_photos(visit, write):
    page = visit("#deck=pik", width=360)
    tool(page, "class")
    page.check("#f-drawsheet")
    name, data = download(page)
    assert (name, len(Paper(data))) == ("pik-drawsheet-en.pdf", 16)
    drop(page, "main", write(photo(2), "a.jpg"), write(photo(9), "b.jpg"))
    made(page)
    expect(page.locator("#undrawn")).to_contain_text("Still to be drawn: 1, 3, 4, 5, 6, 7, 8, 10,")
    settled(page)
    name, data = download(page)
    assert name == "my-pik-cards-en.pdf" and len(Paper(data).images()) == 2
