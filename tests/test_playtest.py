"""Layouts for a real game, changed cards, pre-cut stock, cutters and copy shops."""

import re
import shutil
from pathlib import Path

import cv2
import numpy as np
import pytest
import reportlab
from paper import Paper, custom_deck, near, pixel, printed, refusal
from PIL import Image

import pikprint
from pikprint import Options

INCH = 25.4
STOCKS = {
    "Avery 8371": ((3.5 * INCH, 2 * INCH), 2, 5, (0.75 * INCH, 0.5 * INCH), (3.5 * INCH, 2 * INCH)),
    "5389": ((6 * INCH, 4 * INCH), 1, 2, (1.25 * INCH, 1.25 * INCH), (6 * INCH, 4.5 * INCH)),
    "avery-5160": ((2.625 * INCH, INCH), 3, 10, (0.156 * INCH, 0.5 * INCH), (2.781 * INCH, INCH)),
    "Zweckform C32010": ((85, 54), 2, 5, (14.1, 14.1), (95, 54)),
    "L7160": ((64, 38.1), 3, 7, (7.5, 15.5), (66, 38.1)),
    "own.yaml": ((60, 40), 2, 3, (20, 30), (70, 45)),
}
OWN = "paper: a4\ncard: 60x40\nacross: 2\ndown: 3\ncorner: 20, 30\npitch: 70x45\n"


def laid_out(write, *layers, cards=("title: A",), extra=""):
    front = ", ".join(f"{{{layer}}}" for layer in layers)
    deck = write(custom_deck(*cards, extra=f"{extra}\ntemplate: {{front: [{front}]}}"))
    return printed(deck, layout="shop", bleed="0")


def test_a_layer_depends_on_a_value(write):
    cards = [
        f"title: c{n}, fields: {{type: {kind}}}"
        for n, kind in enumerate(["Creature", "spell", "Relic"])
    ]
    paper = laid_out(
        write,
        "text: X, if: {type: [creature, Spell]}",
        "text: Y, unless: {type: SPELL}",
        cards=cards,
    )
    assert [set(paper.text(page)) - {" "} for page in (0, 2, 4)] == [{"X", "Y"}, {"X"}, {"Y"}]


def test_fonts_outlines_and_opacity(write):
    shutil.copy(Path(reportlab.__file__).parent / "fonts/Vera.ttf", "a.ttf")

    def ink(keys):
        paper = laid_out(
            write, f"text: HIH, size: 60, font: title{keys}", extra="fonts: {title: a.ttf}"
        )
        assert (paper.text(0), any("Vera" in name for name in paper.fonts())) == ("HIH", True)
        return np.array(paper.picture(0, 6)).astype(int)

    plain, bold, italic, edged = map(ink, ("", ", bold: true", ", italic: true", ", outline: red"))
    assert (bold[..., 1] < 128).sum() > 1.15 * (plain[..., 1] < 128).sum()
    y, x = np.nonzero(italic[..., 1] < 128)
    assert x[y < y.mean()].mean() - x[y > y.mean()].mean() > 4
    assert (edged[..., 0] - edged[..., 1] > 200).sum() > 500
    faded = laid_out(write, "shape: box, colour: black, opacity: 25%").picture(0)
    assert near(pixel(faded, 30, 40), (191, 191, 191), 3)
    assert "`fonts`" in refusal(laid_out, write, "text: A, font: titel")


def test_the_example_is_whole():
    made = pikprint.build("grove", Options(parts="cards"))
    assert (made.warnings, len(pikprint.load_deck("grove").cards)) == ((), 30)
    assert len(Paper(made.files[0].data).fonts()) >= 4


def words(write, *rows):
    return write("front,back,image,level\n" + "".join(f"{row}\n" for row in rows), "words.csv")


def test_only_what_changed_is_printed_again(run, write):
    Image.new("RGB", (400, 400), "red").save("a.png")
    rows = ["zebra,Zebra,a.png,easy", *(f"w{n},b{n},,easy" for n in range(11))]
    words(write, *rows)
    run("build words.csv --parts cards -o one")
    old = "--changed one/words-cards-en.pdf"
    words(write, *reversed(rows))
    assert "No card has changed" in run(f"build words.csv {old} --paper letter --bleed 2").stdout
    assert not Path("output").exists()

    Image.new("RGB", (400, 400), "blue").save("a.png")
    words(write, *rows[:2], "w1,other,,easy", *rows[3:-1], "new,neu,,hard")
    told = " ".join(run(f"build words.csv {old} -o two").stdout.split())
    assert re.findall(r"sheet (\d), place (\d)", told) == [("1", "1"), ("1", "3"), ("2", "3")]
    second = Paper(Path("two/words-reprint-en.pdf").read_bytes())
    assert re.findall(r"zebra|w\d+\b|new", second.text(0)) == ["zebra", "w1", "new"]
    assert not re.search("zebra|other|neu", second.reader.metadata["/Keywords"])

    both = f"{old} --changed two/words-reprint-en.pdf"
    assert "No card has changed" in run(f"build words.csv {both}").stdout
    assert "before it too" in run("build words.csv --changed two/words-reprint-en.pdf", 2).stderr


def test_another_pdf_is_refused(run, write):
    Image.new("RGB", (9, 9)).save("other.pdf")
    write(b"%PDF-1.4 broken", "broken.pdf")
    assert "which cards it holds" in run("build pi --changed other.pdf", 2).stderr
    assert "cannot be read" in run("build pi --changed broken.pdf", 2).stderr


def test_cards_are_chosen_by_a_column(write):
    deck = words(write, "a1,x,,Very easy", "a2,y,,hard", "a3,z,,very  easy")
    assert re.findall(r"a\d", printed(deck, where="Level = very easy").text(0)) == ["a1", "a3"]
    assert "`hard`" in refusal(pikprint.build, deck, Options(where="level=hadr"))
    assert "`level`" in refusal(pikprint.build, deck, Options(where="levl=hard"))


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("stock", STOCKS)
def test_each_card_lands_on_its_place_on_both_sides(write, stock, flip):
    (width, height), columns, rows, corner, pitch = STOCKS[stock]
    write(OWN, "own.yaml")
    mark = "[{shape: box, colour: black, at: [10%, 10%, 80%, 80%]}]"
    count = columns * rows - 1
    deck = write(
        custom_deck(
            f"title: a, count: {count}",
            extra=f"size: 90x50\ntemplate: {{front: {mark}, back: {mark}}}",
        )
    )
    paper = printed(deck, stock=stock, start_at=2, flip=flip)
    assert len(paper) == 2
    places = [divmod(place, columns) for place in range(1, count + 1)]
    wanted = [
        (corner[0] + c * pitch[0] + width / 2, corner[1] + r * pitch[1] + height / 2)
        for r, c in places
    ]
    for page in (0, 1):
        inked = (np.array(paper.picture(page, 12)).min(2) < 128).astype(np.uint8)
        found = (cv2.connectedComponentsWithStats(inked)[3][1:] + 0.5) / 12
        if page:
            axis = int(flip == "short")
            found[:, axis] = paper.size()[axis] - found[:, axis]
        assert len(found) == count
        assert max(abs(found - one).max(1).min() for one in wanted) < 0.1


def test_a_free_place_gets_no_ink_also_with_several_sets():
    paper = printed("pi", only="1, 4", sets=2, stock="avery-5371", start_at=4)
    assert len(paper) == 2
    for page, free in ((0, (20, 64, 107.5, 114)), (1, (108.5, 64, 196, 114))):
        picture = paper.picture(page)
        for area in (free, (20, 13, 196, 63), (20, 216.5, 196, 266)):
            assert picture.crop([4 * one for one in area]).getextrema() == ((255, 255),) * 3


@pytest.mark.parametrize(
    "options",
    [
        "--stock 5371 --bleed 2",
        "--stock 5371 --paper a4",
        "--stock 5371 --size poker",
        "--stock 5371 --layout fold",
        "--stock 5371 --cutter silhouette",
        "--split-sides --layout fronts",
        "--only 1 --changed a.pdf",
    ],
)
def test_options_that_cannot_go_together_are_both_named(run, options):
    told = run(f"build pi {options}", 2).stderr
    assert all(flag in told for flag in re.findall(r"--[\w-]+", options))


def test_a_gap_for_each_direction():
    xs, ys = printed("pi", gap="4x0", margin="4").cuts(0)
    assert (np.diff(xs).round(1).tolist(), np.diff(ys).round(1).tolist()) == (
        [63, 4, 63, 4, 63],
        [88] * 3,
    )


def test_the_cutter_gets_its_marks_and_the_same_in_its_file():
    options = Options(cutter="silhouette", margin="5", parts="cards")
    made = pikprint.build("pi", options)
    picture = Paper(made.files[0].data).picture(0, 10)
    for x, y in ((12.5, 12.5), (190, 10.25), (199.75, 25), (10.25, 275), (25, 286.75)):
        assert pixel(picture, x, y, 10) == (0, 0, 0)
    assert picture.crop((155, 100, 1790, 180)).getextrema() == ((255, 255),) * 3
    assert "inset 10 mm" in " ".join(made.advice)
    svg = pikprint.export("pi", "cutter", options).files[0].data.decode()
    assert ('d="M10.000 10.000h5.000v5.000' in svg, svg.count("<rect")) == (True, 8)


def test_fronts_and_backs_as_two_files():
    made, whole = pikprint.build("pi", Options(split_sides=True, parts="cards")), printed("pi")
    assert [file.name for file in made.files] == ["pi-cards-fronts-en.pdf", "pi-cards-backs-en.pdf"]
    fronts, backs = (Paper(file.data) for file in made.files)
    assert (made.sheets, len(fronts), len(backs)) == (4, 4, 4)
    assert (fronts.picture(1), backs.picture(1)) == (whole.picture(2), whole.picture(3))


@pytest.mark.parametrize(("flip", "behind"), [("long", (-2, 1)), ("short", (2, -1))])
def test_an_offset_front_takes_its_back_along(flip, behind):
    plain, moved = (printed("pi", flip=flip, front_offset=by) for by in ("0,0", "2,1"))
    for page, by in enumerate([(2, 1), behind]):
        assert np.subtract(moved.inked(page), plain.inked(page)) == pytest.approx(by * 2, abs=0.21)


def test_the_file_of_backs_is_listed_with_its_pages_and_adds_no_sheets(run):
    said = run("build pik --parts cards --split-sides").stdout
    assert said.count("8 pages on 8 sheets") == 2 and "In all: 8 sheets." in said
