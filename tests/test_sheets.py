"""The card sheets, read back from their PDFs."""

import re
from collections import Counter

import pytest
from paper import MM, PI, PIK_NUMBERS, Paper, custom_deck, difference, near, pixel, printed
from PIL import Image

import pikprint
from pikprint.colours import Colour
from pikprint.documents.blocks.sheets import Pieces, print_sheets
from pikprint.drawing.paths import box
from pikprint.jobs.settings import job_for
from pikprint.languages import load_language
from pikprint.layout.geometry import Rect
from pikprint.layout.imposition import impose
from pikprint.layout.lengths import CARD_SIZES, PAPERS

GROUNDS = {
    "red": (249, 165, 148),
    "yellow": (255, 229, 131),
    "green": (181, 232, 210),
    "blue": (156, 195, 247),
}


@pytest.mark.parametrize("lang", ["en", "ar", "ru"])
def test_pik_has_exactly_its_cards_with_backs_behind_them(lang):
    paper, words, found = printed(lang=lang), load_language(lang), []
    assert len(paper) == 16
    for page in range(0, 16, 2):
        picture = paper.picture(page)
        for cell in paper.cells(page):
            assert (cell[2] - cell[0], cell[3] - cell[1]) == pytest.approx((63, 88), abs=0.02)
            ground = pixel(picture, cell[0] + 16, cell[1] + 4.5)
            colour = next((name for name, rgb in GROUNDS.items() if near(ground, rgb, 4)), None)
            text = "".join(letter.text for letter in paper.letters(page, cell))
            behind = paper.largest(page + 1, (210 - cell[2], cell[1], 210 - cell[0], cell[3]))
            found.append((f"{paper.largest(page, cell)}:{colour}", text, behind))
    assert [name for name, *_ in found[:64]] == [f"{n}:{c}" for n in PIK_NUMBERS for c in GROUNDS]
    # Letters are read back as they lie, which in Arabic is not as they were typed.
    eleven = Counter("".join(words("card.or_eleven").split()))
    assert [eleven <= Counter(text) for _, text, _ in found[:64]] == [True] * 4 + [False] * 60
    assert found[64][1].endswith("13579131517") and found[65][1].endswith("246810121416")
    # The two reference cards have their own backs; the four blank spares have the deck's.
    usual = Counter(2 * words("pik.title"))
    assert [Counter(behind) == usual for *_, behind in found] == [True] * 66 + [False] * 2 + [
        True
    ] * 4
    assert {"1", "2", "3", "13", "17"} <= set(re.findall(r"\d+", found[67][1]))
    assert [Counter(text) for _, text, _ in found[68:]] == [Counter(words("card.spare"))] * 4


@pytest.mark.parametrize("lang", ["en", "hu", "ro", "ru"])
def test_pi_has_exactly_its_cards_each_with_its_places_marked(lang):
    paper, found = printed("pi", lang=lang, extras=False), []
    cells = [(page, cell) for page in range(0, 8, 2) for cell in paper.cells(page)]
    for page, cell in cells:
        digit, letters = paper.largest(page, cell), paper.letters(page, cell)
        text = "".join(letter.text for letter in letters)
        start = text.index(f"3{'.' if lang == 'en' else ','}{PI}") + 2
        marked = [letter.colour in (1, (1,)) for letter in letters[start : start + 30]]
        assert marked == [decimal == digit for decimal in PI]
        found.append((digit, load_language(lang)("card.joker") in text))
    assert Counter(digit for digit, _ in found) == Counter(PI)
    assert [digit for digit, joker in found if joker] == ["3", "3"]


@pytest.mark.parametrize("name", PAPERS)
@pytest.mark.parametrize("size", [*CARD_SIZES, "57x87"])
def test_true_size_centred_and_clear_of_the_edge(name, size):
    paper = printed(paper=name, size=size, only="1-17x3")
    width, height = paper.size()
    assert (width, height) == pytest.approx(PAPERS[name], abs=0.01)
    cells = paper.cells(0)
    for left, top, right, bottom in cells:
        assert sorted((right - left, bottom - top)) == pytest.approx(
            sorted(CARD_SIZES.get(size, (57, 87))), abs=0.02
        )
    assert (cells[0][0] + cells[-1][2], cells[0][1] + cells[-1][3]) == pytest.approx(
        (width, height), abs=0.03
    )
    for page in (0, 1):
        left, top, right, bottom = paper.inked(page)
        assert min(left, top, width - right, height - bottom) >= 4.75  # To within a pixel.


def colour_of(piece):
    return Colour(0.1 + piece % 4 * 0.25, 0.1 + piece // 4 * 0.2, 0.5)


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("layout", ["duplex", "manual"])
@pytest.mark.parametrize(
    "options", [{}, {"bleed": "3"}, {"paper": "letter", "size": "tarot", "gap": "2"}]
)
def test_held_to_the_light_each_back_covers_its_own_front(flip, layout, options):
    """Each piece has a colour of its own on both sides, and a black bar along its top."""
    job = job_for(pikprint.load_deck("pik"), pikprint.Options(flip=flip, layout=layout, **options))
    card = Rect.around(0, 0, *job.artist.size)

    def draw(pen, piece, set_mark=None):
        pen.shape(box(card), colour_of(piece))
        pen.shape(box(card._replace(bottom=card.top - 15)), Colour(0, 0, 0))

    made = print_sheets(
        job, impose(10, job.artist.size, job.press), Pieces(draw, draw, lambda n: n)
    )
    paper = Paper(made.data)
    turn = Image.Transpose.FLIP_LEFT_RIGHT if flip == "long" else Image.Transpose.FLIP_TOP_BOTTOM
    sheets, seen = len(paper) // 2, set()
    for sheet in range(sheets):
        front, back = (2 * sheet, 2 * sheet + 1) if layout == "duplex" else (sheet, sheets + sheet)
        pictures = paper.picture(front, 10), paper.picture(back, 10).transpose(turn)
        for cell in paper.cells(front):
            sides = [picture.crop([round(side * 10) for side in cell]) for picture in pictures]
            assert difference(*sides) < 1.5
            seen.add(sides[1].getpixel((sides[1].width // 2, sides[1].height // 2)))
    assert len(seen - {(255, 255, 255)}) == 10


def test_a_tenth_cards_back_is_top_right():
    _, top, right, _ = printed(only="1-10").inked(3)
    assert right == pytest.approx(199.5 + 2, abs=0.4)
    assert top == pytest.approx(16.5 - 2, abs=0.4)


def test_manual_backs_may_be_reversed_and_the_advice_says_how_to_refeed(run):
    paper = printed("pi", layout="manual", reverse_backs=True)
    labels = [paper.text(page).partition("Sheet ")[2][:13].strip(" |print") for page in range(8)]
    assert labels == [f"{n} of 4" for n in "1234"] + [f"{n} of 4, backs" for n in "4321"]
    advice = run("build pi --layout manual --dry-run").stdout
    assert "pages 1–4" in advice and "pages 5–8" in advice and "back in the tray" in advice


def test_an_offset_moves_the_backs_by_just_that_much():
    plain, moved = printed(only="7"), printed(only="7", back_offset="1.5,-2")
    assert difference(plain.picture(0), moved.picture(0)) == 0
    before, after = (paper.letters(1)[0] for paper in (plain, moved))
    assert (after.x - before.x, after.y - before.y) == pytest.approx((1.5, -2), abs=0.01)


@pytest.mark.parametrize(("down", "cards"), [(1, 8), (1.8, 8), (-1.8, 8), (4, 6)])
def test_an_offset_never_pushes_a_back_into_the_margin(down, cards):
    paper = printed("pi", paper="letter", back_offset=f"0,{down}")
    _, cuts = paper.cuts(0)
    assert len(paper.cells(0)) == cards
    for shift in (0, down):
        assert cuts[0] + shift >= 12.69 and cuts[-1] + shift <= 279.4 - 12.69
    _, top, _, bottom = paper.inked(1, 10)
    assert top <= cuts[0] + down + 0.1 and bottom >= cuts[-1] + down - 0.1


@pytest.mark.parametrize(("paper", "height", "cards"), [("letter", 279.4, 8), ("a4", 297, 9)])
def test_by_default_nothing_is_printed_where_home_inkjets_cannot(paper, height, cards):
    made = pikprint.build(
        "pi", pikprint.Options(paper=paper, parts="cards,box,band,rulecard", sets=2)
    )
    for read in (Paper(file.data) for file in made.files):
        for page in range(min(2, len(read))):
            left, top, _, bottom = read.inked(page, 10)
            assert left >= 4.8 and top >= 12.5 and bottom <= height - 12.5
    sheets = Paper(made.files[0].data)
    assert len(sheets.cells(0)) == cards and all("Set 1" in sheets.text(n) for n in (0, 1))


def test_fold_has_both_sides_on_one_page(write):
    paper = printed(
        write(custom_deck("title: Front", extra="title: Back")), layout="fold", extras=False
    )
    assert len(paper) == 1
    assert "Front" in paper.text() and "fold on the dashed line" in paper.text()
    assert paper.text().count("Back") == 3


@pytest.mark.parametrize(("bleed", "mm"), [(None, 3), ("0", 0), ("0.125in", 3.175)])
def test_shop_pages_have_their_boxes_and_bleed(bleed, mm):
    paper = printed("pi", layout="shop", bleed=bleed)
    assert len(paper) == 60
    for page in paper.reader.pages[:2]:
        assert [side / MM for side in page["/TrimBox"]] == pytest.approx(
            [mm, mm, 63 + mm, 88 + mm], abs=0.01
        )
        assert [side / MM for side in page["/BleedBox"]] == pytest.approx(
            [0, 0, 63 + 2 * mm, 88 + 2 * mm], abs=0.01
        )
    assert max(paper.picture(1).getpixel((1, 1))) < 250


@pytest.mark.parametrize(
    ("options", "duplex", "label"),
    [
        ({}, "/DuplexFlipLongEdge", "flip on long edge"),
        ({"flip": "short"}, "/DuplexFlipShortEdge", "flip on short edge"),
        ({"layout": "fronts"}, "/Simplex", "Sheet 1 of 1"),
    ],
)
def test_print_preferences_and_label(options, duplex, label):
    paper = printed(only="7", **options)
    assert paper.preferences == {"/PrintScaling": "/None", "/Duplex": duplex}
    assert label in paper.text(0) and "print at 100%" in paper.text(0)
    assert any(
        line["width"] == pytest.approx(50 * MM, abs=0.01) for line in paper.plumbed.pages[0].lines
    )


def test_extras_never_add_a_sheet(write):
    assert len(printed(layout="fronts", paper="letter", bleed="3")) == 11
    assert "Your turn" not in printed(paper="letter", bleed="3").text()
    assert "Your turn" not in printed(extras=False).text()


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ("--bleed 3 --margin 5", "--bleed 3 costs 1 more sheet."),
        ("--paper letter --margin 15", "--margin 15,15 costs 2 more sheets."),
        ("--margin 12.7,3 --gap 1 --bleed 1.5 --sets 2", "costs 2 more sheets."),
        ("--paper letter", "--margin 5 saves 1 sheet."),
    ],
)
def test_it_says_what_an_option_costs(run, options, told):
    assert told in run(f"build pik --parts cards --dry-run {options}").stdout
