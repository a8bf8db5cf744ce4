"""The rulebook and the other printed parts."""

import re
from itertools import cycle, pairwise

import numpy as np
import pytest
from paper import PI, Paper, custom_deck, pi_deck, pik_deck, printed
from PIL import Image

import pikprint
from pikprint.art.themes import THEMES
from pikprint.deck.shipped import shipped_decks
from pikprint.games.pik.engine.examples import example
from pikprint.languages import shipped_languages

MOST_PAGES = {"rulebook": 2, "guide": 1, "checklist": 1, "scoresheet": 1, "tokens": 1, "box": 1}


@pytest.mark.parametrize("lang", shipped_languages())
@pytest.mark.parametrize(("paper", "ink"), [("a4", "colour"), ("letter", "mono")])
def test_every_part_in_every_language(lang, paper, ink):
    options = pikprint.Options(lang=lang, paper=paper, ink=ink, parts="all", margin="12.7,5")
    made = pikprint.build(["pik", "pi"], options)
    sheets = [pikprint.worksheets(deck, options, level=3) for deck in ("pik", "pi")]
    assert (len(made.files), made.warnings) == (21, ())
    for file in (*made.files, *(file for one in sheets for file in one.files)):
        read = Paper(file.data)
        assert (
            len(read) == file.pages <= MOST_PAGES.get(file.part, 1 if "work" in file.part else 99)
        ), file.name
        assert read.fonts() and all(read.fonts().values())
        assert read.reader.root_object["/Lang"] == lang
        assert not re.search(r"[{}\x00-\x08]|\*\*", read.text())
        if file.part == "slides":  # They are for a screen.
            continue
        left, top, right, bottom = read.inked(0, 3)
        width, height = read.size()
        assert min(left, width - right) > 4.5 and min(top, height - bottom) > 12.2, file.name


@pytest.mark.parametrize(("deck", "theme"), list(zip(shipped_decks(), cycle(THEMES), strict=False)))
def test_the_same_input_gives_the_same_bytes(deck, theme):
    options = pikprint.Options(theme=theme, parts="all")
    assert pikprint.build(deck, options).files == pikprint.build(deck, options).files


def test_piks_rulebook():
    text = printed(part="rulebook").text()
    for fact in (
        "64 number cards: 1–10 and 12–17",
        "Deal 5 cards",
        "Lay 6 cards",
        "2 × 9 = 18 18 ÷ 6 = 3 17 − 3 = 14 14 + 1 = 15",
        "The 14 card stays on the table",
        "you win 3 points",
        "1, 2, 3, 5, 7, 13, and 17",
        "28 star cards",
        "1 is not a prime",
        "Alexandru Russin",
        "Stela Crețu",
    ):
        assert fact in text


def test_school_notation():
    assert "2 · 9 = 18 18 : 6 = 3" in printed(part="rulebook", lang="hu").text()
    assert f"3,{PI}" in printed("pi", "rulebook", lang="ru").text().replace(" ", "")


def test_a_changed_decks_rulebook_follows_it(write):
    text = printed(write(pik_deck("1-20", "hand: 4, table: 5")), "rulebook").text()
    for fact in (
        "80 number cards: 1–20",
        "Deal 4 cards",
        "Lay 5 cards",
        "36 star cards",
        "17, and 19",
    ):
        assert fact in text
    assert "used as 11" not in text and "never 11" not in text


@pytest.mark.parametrize("numbers", ["1-10", "1-20", "2-6", "5, 10, 20, 30, 40, 50"])
def test_a_changed_decks_example_can_be_played_with_its_own_cards(write, numbers):
    deck = pikprint.load_deck(write(pik_deck(numbers)))
    puzzle = example(deck.rules)
    takes = pikprint.solve(" ".join(map(str, puzzle.table)), str(puzzle.hand[0]), deck).takes
    assert puzzle.best.cards in [take.cards for take in takes]
    assert " ".join(map(str, puzzle.best.chain.steps)) in printed(deck, "rulebook").text()


def test_each_pi_rulebook_says_what_is_in_its_own_box(write):
    pi, pi_32, e = (printed(deck, "rulebook").text() for deck in ("pi", "pi-32", "e"))
    assert "28 digit cards" in pi and "2 jokers" in pi and "spare" not in pi
    assert "30 digit cards" in pi_32 and "jokers are spares" in pi_32
    assert "must be 7" in e and "Measure round" not in e
    assert "these 12 decimals" in printed(write(pi_deck("0.123456789012")), "rulebook").text()


@pytest.mark.parametrize("size", ["poker", "mini", "jumbo"])
@pytest.mark.parametrize("lang", ["en", "ru"])
def test_the_booklet_is_imposed_to_fold_in_type_of_seven_points(size, lang):
    paper = printed(part="booklet", size=size, lang=lang, layout="shop", bleed="0")
    width, height = paper.size()
    last = 2 * len(paper)
    assert last % 4 == 0
    for side in range(len(paper)):
        wanted = (last - side, side + 1)[:: -1 if side % 2 else 1]
        for half, number in enumerate(wanted):
            foot = paper.largest(
                side, (half * width / 2, 0.94 * height - 0.6, (half + 1) * width / 2, height)
            )
            page = (half * width / 2, 0, (half + 1) * width / 2, height)
            unnumbered = number in (1, last) or not paper.letters(side, page)
            assert foot == str(number) or (unnumbered and not foot)
    # Only the pictures of cards have smaller type, and they have none of these letters.
    sizes = [
        one.points for n in range(len(paper)) for one in paper.letters(n) if one.text in "wkzжщ"
    ]
    assert min(sizes) >= 7


def test_a_one_sided_printer_still_gets_both_sides_of_the_booklet():
    assert (
        "Your turn" in (text := printed(part="booklet", layout="fronts").text())
        and "Scoring" in text
    )


def test_tokens():
    paper = printed("pi", "tokens")
    squares = [
        rect for rect in paper.plumbed.pages[0].rects if abs(rect["width"] - rect["height"]) < 0.1
    ]
    assert len(squares) == 18
    assert f"3.{PI}" in paper.text().replace("glue", "").replace(" ", "")


def test_piks_scoresheet_follows_the_rotating_start():
    page = printed(part="scoresheet").plumbed.pages[0]
    arrows = [
        c for c in page.curves if 5 < c["width"] < 9 and 7 < c["height"] < 10 and c["top"] > 130
    ]
    steps = [later["x0"] > earlier["x0"] for earlier, later in pairwise(arrows)]
    assert steps == [True, False, True, True, False, True, True, True]


@pytest.mark.parametrize(("deck", "count"), [("pik", 66), ("pi-32", 32)])
def test_the_checklist_has_a_box_for_every_card(deck, count):
    (page,) = printed(deck, "checklist").plumbed.pages
    ticks = [
        c
        for c in page.curves
        if not c["fill"] and abs(c["width"] - c["height"]) < 0.01 and 10 < c["width"] < 10.5
    ]
    assert len(ticks) == count


def test_the_guide_says_that_1_is_no_prime():
    assert "1 is not a prime" in printed(part="guide").text()


def test_parts_that_a_deck_does_not_have(run, write):
    write("game: custom\ncards: [{title: a}]")
    assert "rulebook" not in run("build deck.yaml").stdout
    assert "needs `text`" in run("build deck.yaml --parts rulebook", 2).stderr
    assert "pik has no tokens" in run("build --parts tokens").stderr


@pytest.mark.parametrize(
    ("deck", "layout", "asked"),
    [
        ("pik", "duplex", "/DuplexFlipLongEdge"),
        ("pik", "manual", "/Simplex"),
        ("pi", "duplex", "/DuplexFlipLongEdge"),
    ],
)
def test_a_rulebook_of_two_pages_turns_like_a_book(deck, layout, asked):
    assert printed(deck, "rulebook", layout=layout).preferences["/Duplex"] == asked


@pytest.mark.parametrize("lang", ["en", "ar"])
@pytest.mark.parametrize(
    "deck",
    [
        custom_deck("face: face.png"),
        # A picture sets itself right on a mirrored page. A shape depends on the miniature.
        custom_deck(
            "title: A",
            extra='template:\n  front:\n  - {shape: box, colour: "#0000FF"}\n'
            '  - {shape: box, at: [0, 0, 31, 88], colour: "#FF0000"}',
        ),
    ],
    ids=["picture", "shapes"],
)
def test_a_cards_miniature_is_never_mirrored(write, lang, deck):
    face = Image.new("RGB", (630, 880), (0, 0, 255))
    face.paste((255, 0, 0), (0, 0, 315, 880))
    face.save("face.png")
    page = printed(write(deck), "checklist", lang=lang).picture(0, 2)
    red, blue = (
        (np.asarray(page) == one).all(2).nonzero()[1].mean() for one in ((255, 0, 0), (0, 0, 255))
    )
    assert red < blue
