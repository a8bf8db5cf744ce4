"""A simulated printer shifts the backs; the test sheet is read as a parent would read it."""

import math
import re
import shutil
from pathlib import Path

import cv2
import numpy as np
import pytest
from paper import Paper, custom_deck, printed
from PIL import Image, ImageChops, ImageFilter

PER_MM = 10


def against_the_light(paper, flip, right, down, askew=0):
    """The front, and the back as it shows through, from a printer that is so far out."""
    front, back = (paper.picture(page, PER_MM).convert("L") for page in (0, 1))
    back = back.rotate(-askew, Image.Resampling.BILINEAR, fillcolor=255)
    back = ImageChops.offset(back, round(right * PER_MM), round(down * PER_MM))
    turn = Image.Transpose.FLIP_LEFT_RIGHT if flip == "long" else Image.Transpose.FLIP_TOP_BOTTOM
    return front, back.transpose(turn)


def darkness(picture, box):
    patch = picture.crop([round(side * PER_MM) for side in box])
    return sum(255 - value for value in patch.tobytes())


def read(paper, flip, right, down, askew=0):
    """Find the circle with the dot, and the labels whose gaps the back's lines fill best."""
    _, behind = against_the_light(paper, flip, right, down, askew)
    page = paper.plumbed.pages[0]
    mm = 25.4 / 72
    words = [
        (w["text"], (w["x0"] + w["x1"]) / 2 * mm, (w["top"] + w["bottom"]) / 2 * mm)
        for w in page.extract_words()
    ]

    def label(x, y, wanted):
        return min((w for w in words if wanted(w[0])), key=lambda w: abs(w[1] - x) + abs(w[2] - y))[
            0
        ]

    circles = [
        ((c["x0"] + c["x1"]) / 2 * mm, (c["top"] + c["bottom"]) / 2 * mm)
        for c in page.curves
        if 45 < c["width"] < 50
    ]
    x, y = max(circles, key=lambda c: darkness(behind, (c[0] - 6, c[1] - 6, c[0] + 6, c[1] + 6)))
    found = [label(x, y, lambda text: text in ("long", "short"))]
    strokes = [
        [line[key] * mm for key in ("x0", "top", "x1", "bottom")]
        for line in page.lines
        if 11 < line["width"] + line["height"] < 12
    ]
    gaps = [
        ((a[2] + b[0]) / 2, (a[3] + b[1]) / 2, a[0] == a[2])
        for a, b in zip(strokes[::2], strokes[1::2], strict=True)
    ]
    middle = paper.size()[1] / 2
    for upright, side in ((True, 1), (False, 0), (True, -1)):
        across, along = (0.3, 0.5) if upright else (0.5, 0.3)
        x, y, _ = max(
            (g for g in gaps if g[2] == upright and side * (middle - g[1]) >= 0),
            key=lambda g: darkness(
                behind, (g[0] - across, g[1] - along, g[0] + across, g[1] + along)
            ),
        )
        found.append(label(x, y + 9, str.isupper) if upright else label(x - 10, y, str.isdigit))
    return found


def sheet(run, options=""):
    run(f"calibrate {options}")
    return Paper(Path("output/calibration-en.pdf").read_bytes())


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize(
    ("right", "down", "paper"), [(1.5, -2, "a4"), (-3.9, 0.6, "letter"), (0, 4.5, "a4")]
)
def test_the_error_vanishes(run, flip, right, down, paper):
    seen, letter, number, _ = read(sheet(run, f"--paper {paper}"), flip, right, down)
    assert seen == flip
    run(
        f"calibrate --save Home --paper {paper} --flip {seen} "
        f"--across {letter} --down {number} --margin 3"
    )
    assert read(sheet(run, "--printer home"), flip, right, down) == [flip, "L", "11", "L"]

    cards = printed(only="7", printer="HOME")
    (cell,) = cards.cells(0)
    _, behind = against_the_light(cards, flip, right, down)
    cream = (
        behind.point(lambda value: 255 * (244 < value < 250))
        .filter(ImageFilter.MinFilter(5))
        .getbbox()
    )
    centre = (cream[0] + cream[2]) / 2 / PER_MM, (cream[1] + cream[3]) / 2 / PER_MM
    assert centre == pytest.approx(((cell[0] + cell[2]) / 2, (cell[1] + cell[3]) / 2), abs=0.25)


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize(("right", "down", "askew"), [(1.5, -2, 0.6), (-1, 0.5, -0.9)])
def test_a_printer_that_feeds_askew_is_corrected(run, flip, right, down, askew):
    _, across, number, bottom = read(sheet(run), flip, right, down, askew)
    run(f"calibrate --save a --flip {flip} --across {across} --down {number} --bottom {bottom}")
    dot = "[{shape: circle, colour: black, at: [25, 38, 13, 12]}]"
    Path("dots.yaml").write_text(
        custom_deck("title: a, count: 6", extra=f"template: {{front: {dot}, back: {dot}}}")
    )

    def worst(printer):
        cards = printed("dots.yaml", printer=printer, flip=flip, marks=False, extras=False)
        fronts, backs = (
            [at for at, box in zip(centres, boxes, strict=True) if 5_000 < box[4] < 20_000]
            for side in against_the_light(cards, flip, right, down, askew)
            for _, _, boxes, centres in [
                cv2.connectedComponentsWithStats(np.uint8(np.array(side) < 128))
            ]
        )
        assert len(fronts) == len(backs) == 6
        return max(min(math.dist(front, back) for back in backs) for front in fronts) / PER_MM

    assert worst("a") < 0.3 < 1.5 < worst("none")


def test_a_second_reading_adds_to_the_first(run):
    run("calibrate --save a --across N --down 9")
    assert (
        "2 mm left and 0.5 mm down"
        in run("calibrate --save a --printer a --across N --down 12").stdout
    )


def test_a_printer_that_feeds_short_gets_a_longer_page(run):
    run("calibrate --save short --ruler-down 198 --ruler-across 15cm")
    left, top, right, bottom = printed(only="7", printer="short").cells(0)[0]
    assert (right - left, (bottom - top) * 0.99) == pytest.approx((63, 88), abs=0.02)


def test_the_rulers_are_true(run):
    lines = sheet(run).plumbed.pages[0].lines
    assert [
        max(line[side] for line in lines) * 25.4 / 72 for side in ("width", "height")
    ] == pytest.approx([150, 200], abs=0.01)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--save a --across 3", "--across"),
        ("--save a --ruler-down 180", "fit to page"),
        ("--across L", "--save"),
        ("--printer b", "no saved printer"),
    ],
)
def test_bad_readings(run, options, cause):
    assert cause in run(f"calibrate {options}", 2).stderr


def test_stored_printers_still_open_and_survive_another_being_saved(run, here):
    shutil.copytree(Path(__file__).parent / "data/format-1", here / "config")
    run("calibrate --save 'iskola: 2 #ő'")
    listed = run("list").stdout
    assert "Letter, short-edge flip, margin 13,4, backs moved 1.5 mm right and 2 mm up" in listed
    assert "99.0% down" in listed and "iskola: 2 #ő" in listed
    assert "measured on Letter" in run("build pi --printer home --paper a4 --dry-run").stderr


def test_saving_a_printer_again_keeps_what_is_left_out(run):
    run("calibrate --save a --across N --down 9 --ruler-down 198 --margin 13,4")
    run("calibrate --save A --paper letter --layout manual")
    told = run("calibrate --save a --across M").stdout
    assert "Letter, manual layout, long-edge flip, margin 13,4" in told
    assert "0.5 mm left and 1 mm down" in told and "99.0% down" in told
    advice = run("build pi --printer a --dry-run").stdout
    assert "Choose Letter paper" in advice and "fronts first" in advice


@pytest.mark.parametrize("paper", ["letter", "210x280"])
def test_the_command_on_the_sheet_saves_its_paper_and_layout(run, paper):
    text = sheet(run, f"--paper {paper} --layout manual").text(0)
    run(re.search(r"calibrate --save NAME.*manual", text)[0])
    assert printed("pi", printer="NAME").data == printed("pi", paper=paper, layout="manual").data


def test_a_ruler_that_now_measures_true_keeps_its_correction(run):
    run("calibrate --save a --ruler-down 198")
    run("calibrate --save a --printer a --ruler-down 200")
    _, top, _, bottom = printed(only="7", printer="a").cells(0)[0]
    assert (bottom - top) * 0.99 == pytest.approx(88, abs=0.02)
