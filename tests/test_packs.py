"""Ordinary packs: their counts, their faces, their piles, and their old cards from photos."""

import json
from pathlib import Path

import cv2
import numpy as np
import pytest
from paper import Paper, difference, printed, refusal
from PIL import Image
from tabletop import photograph

import pikprint
from pikprint import Options
from pikprint.jobs.decks import game_for
from pikprint.kit import scan_steps
from pikprint.languages import shipped_languages
from pikprint.piles.cardlist import parse_list

COUNTS = {
    "pack-52": 52,
    "pack-36": 36,
    "pack-32": 32,
    "pack-32-german": 32,
    "pack-40": 40,
    "pack-numbers": 44,
}


def side(deck, card, page=0, per_mm=5, **options):
    return printed(deck, only=card, layout="shop", bleed="0", **options).picture(page, per_mm)


def pips(picture):
    """The centres of the large shapes, in shares of the card."""
    inked = (np.array(picture).min(2) < 150).astype(np.uint8)
    _, _, boxes, centres = cv2.connectedComponentsWithStats(inked)
    return centres[1:][boxes[1:, 4] > 0.007 * inked.size] / picture.size


@pytest.mark.parametrize(("deck", "count"), COUNTS.items())
def test_the_shipped_packs_are_complete(deck, count):
    verdict = pikprint.verify(deck)
    assert (verdict.complete, verdict.counted, verdict.cards) == (True, True, count)


def test_a_pack_that_lacks_a_card_is_refused(changed):
    deck = changed("pack-32", ('{rank: "7-10', '{rank: "8-10'))
    assert ("7:spades", 1) in pikprint.verify(deck).missing
    assert "7:hearts is missing" in refusal(pikprint.build, deck)


def test_a_shedding_game_is_a_pack(write):
    deck = write(
        'game: pack\nrules: {ranks: "0-9, +2, Skip, Turn", suits: [red, yellow, green, blue],\n'
        '  copies: {"0": 1, other: 2}, jokers: {Wild: 4, "+4": 4}}'
    )
    assert pikprint.verify(deck).cards == 108
    paper = printed(deck, only="Wild, +2 red", layout="shop")
    assert (paper.text(0), paper.text(2)) == ("Wild Wild Wild", "+2 +2 +2")


@pytest.mark.parametrize("number", range(2, 11))
def test_pips_are_so_many_and_the_lower_ones_stand_on_their_heads(number):
    picture = side("pack-52", f"{number}S")
    assert len(pips(picture)) == number
    top, bottom = (one.crop((60, 0, 255, 115)) for one in (picture, picture.rotate(180)))
    assert difference(top, bottom) < 2 or number == 7


@pytest.mark.parametrize("deck", ["pack-32", "pack-32-german", "pack-40"])
def test_courts_are_two_headed_and_all_cards_unlike_in_black(deck):
    paper = printed(deck, layout="shop", bleed="0", ink="mono")
    faces = [paper.picture(page, 3) for page in range(0, len(paper), 2)]
    assert len({face.tobytes() for face in faces}) == len(faces)
    for picture in (
        side(deck, "#8" if deck == "pack-40" else "#6", per_mm=10),
        side(deck, "#1", 1, 10),
    ):
        assert difference(picture, picture.rotate(180)) < 4


def test_corners_follow_the_language_and_bold_has_four_colours():
    for lang, letters in {"de": "BDKA", "ru": "ВДКТ", "fr": "VDRA"}.items():
        paper = printed("pack-32", only="J-A:hearts", layout="shop", lang=lang)
        assert [set(paper.text(page).split()) for page in (0, 2, 4, 6)] == [
            {one} for one in letters
        ]
    aces = [side("pack-32", f"A{suit}", theme="bold").getpixel((157, 215)) for suit in "SHDC"]
    assert len(set(aces)) == 4


@pytest.mark.parametrize(
    ("typed", "lang", "names"),
    [
        ("Q:spades, QS, q♠, Queen of Spades, ♠️Q, spades queen", "en", ["Q:spades"] * 6),
        ("7s 10H td", "en", ["7:spades", "10:hearts", "10:diamonds"]),
        ("7-9:hearts", "en", ["7:hearts", "8:hearts", "9:hearts"]),
        ("clubs: 10-Q, A; K♦", "en", ["10:clubs", "J:clubs", "Q:clubs", "A:clubs", "K:diamonds"]),
        ("7 8 hearts", "en", ["7:hearts", "8:hearts"]),
        ("Pik Dame, Herz 7", "de", ["Q:spades", "7:hearts"]),
        ("dame de cœur", "fr", ["Q:hearts"]),
        ("дама пик, Т♥", "ru", ["Q:spades", "A:hearts"]),
        ("QS x2", "en", ["Q:spades"] * 2),
    ],
)
def test_a_pile_as_people_type_it(typed, lang, names):
    game = game_for(pikprint.load_deck("pack-32"), lang)
    assert [item.name for item in parse_list(typed, game, "have")] == names


def test_latin_courts_are_known_by_name():
    game = game_for(pikprint.load_deck("pack-40"), "es")
    found = parse_list("as de oros, sota de copas, caballo de bastos, king of swords", game, "have")
    assert [item.name for item in found] == ["1:coins", "10:cups", "11:clubs", "12:swords"]


def test_an_unknown_card_gets_an_example_from_its_own_pack():
    assert "write it like `7 of " in refusal(pikprint.verify, "pack-32", "zzz")


@pytest.mark.parametrize("lang", shipped_languages())
def test_each_card_is_found_by_its_name_in_each_language(lang):
    for name in COUNTS:
        game = game_for(pikprint.load_deck(name), lang)
        for names in (map(game.label, game.deck.cards), (card.name for card in game.deck.cards)):
            found = parse_list(", ".join(names), game, "have")
            assert [item.name for item in found] == [card.name for card in game.deck.cards]


def test_the_gap_prints_at_the_old_size():
    have = "hearts 7-A; diamonds 7-A; clubs 7-A; spades 7-J, K, A"
    paper = printed("pack-32", have=have, size="57x89mm", layout="shop", bleed="0")
    assert (len(paper), paper.text(0)) == (2, "Q Q")
    assert paper.size() == pytest.approx((57, 89), abs=0.01)
    assert "`7c`" in refusal(pikprint.verify, "pack-40", "7c")


def test_a_photo_stands_both_ways_up_on_its_court(changed):
    photo = Image.new("RGB", (600, 800), "magenta")
    photo.paste("cyan", (0, 0, 600, 400))
    photo.save("gran.png")
    picture = side(changed("pack-32", add='pictures: [{card: "Q:hearts", image: gran.png}]'), "QH")
    down = [picture.getpixel((157, 5 * mm)) for mm in (23, 33, 55, 65)]
    assert down == [(0, 255, 255), (255, 0, 255), (255, 0, 255), (0, 255, 255)]


def test_a_lost_pip_card_is_rebuilt_and_one_back_is_enough(run):
    lying = ["7H", "9H", "10H", "8S", "QH", "7S"]
    cards = [np.array(side("pack-32", name, per_mm=11.8)) for name in lying]
    Image.fromarray(photograph(cards).photo).save("table.jpg", quality=93)
    told = run(
        f'scan table.jpg -o old --deck pack-32 --cards "{" ".join(lying)}" --size 63x88 --json'
    )
    told = json.loads(told.stdout)
    assert ("8:hearts" in str(told["rebuilt"]), "K:hearts" in told["missing"]) == (True, True)
    for card in ("8H", "10S", "7H"):
        assert len(pips(side("old/deck.yaml", card))) == int(card[:-1])
        assert difference(side("old/deck.yaml", card), side("pack-32", card)) < 14

    back = np.full_like(cards[0], 255)
    back[40:-40, 40:-40] = (170, 30, 40)
    Image.fromarray(photograph([back]).photo).save("back.jpg")
    run("scan --back back.jpg -o backs --deck pack-32 --size 63x88")
    red, green, _ = side("backs/deck.yaml", "QS", 1).getpixel((150, 200))
    assert red > 2 * green


def test_a_box_from_measurements(run):
    run('box --size 57x89mm --stack 18 --title "Gran\'s rummy"')
    own = Paper(Path("output/pack-box-en.pdf").read_bytes())
    assert "Gran's rummy" in own.text()
    assert own.inked(0) == pytest.approx(
        printed("pack-32", "box", size="57x89mm", stack="18").inked(0), abs=0.3
    )
    assert "--stack" in run("box --size 57x89mm", 2).stderr


def test_number_cards_make_a_class_kit():
    made = pikprint.build("pack-numbers", Options(pupils=12, size="class", parts="cards,band"))
    assert [file.sheets for file in made.files] == [6, 1]


def test_a_back_alone_gets_through_the_studios_steps():
    back = np.full((1039, 744, 3), (170, 30, 40), np.uint8)
    Image.fromarray(photograph([back]).photo).save("back.jpg")
    options = scan_steps.ScanOptions(deck="pack-32", size="63x88")
    ((_, found),) = scan_steps.find_cards("back.jpg", "key", Path("back.jpg").read_bytes, options)
    backs = [one._replace(back=True) for one in found]
    assert scan_steps.sort_cards(backs, options, None).outlines == []
    made = scan_steps.make_deck(backs, options, None)
    assert ("back.jpg" in made.files, made.lost) == (True, [])
