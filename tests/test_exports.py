"""PNGs, Tabletop Simulator and cutter outlines."""

import io
import json
from xml.etree import ElementTree

import pytest
from paper import custom_deck, difference, printed
from PIL import Image

import pikprint


@pytest.mark.parametrize(
    ("options", "size"),
    [({}, (744, 1039)), ({"size": "poker-us", "bleed": "0.125in"}, (825, 1125))],
)
def test_png(options, size):
    files = pikprint.export("times-tables", "png", pikprint.Options(**options)).files
    assert len(files) == 19
    back, first = (Image.open(io.BytesIO(file.data)) for file in files[:2])
    assert (first.size, round(first.info["dpi"][0])) == (size, 300)
    paper = printed("times-tables", layout="shop", **{"bleed": "0"} | options)
    for page, image in enumerate((first, back)):
        assert difference(image.resize((60, 80)), paper.picture(page, 12).resize((60, 80))) < 2


def test_a_cards_words_cannot_steer_its_file(write, run, here):
    deck = write(custom_deck("title: ../../CON:*?", "title: кот"))
    for _ in range(2):
        run(f"export {deck} --to PNG --dpi 50")
    names = sorted(file.relative_to(here).as_posix() for file in here.rglob("*.png"))
    assert names == [f"output/deck-png-en/{name}.png" for name in ("01-CON", "02-кот", "back")]


def test_tabletop_simulator(write, run, here):
    run(f"export {write(custom_deck('title: A, count: 70', 'title: B, colour: red'))} --to tts")
    (deck,) = json.loads((here / "output/deck-tts-en.json").read_bytes())["ObjectStates"]
    assert (
        deck["DeckIDs"]
        == [card["CardID"] for card in deck["ContainedObjects"]]
        == [*range(100, 170), 200]
    )
    assert [(sheet["NumWidth"], sheet["NumHeight"]) for sheet in deck["CustomDeck"].values()] == [
        (10, 7),
        (2, 2),
    ]
    for number, sheet in deck["CustomDeck"].items():
        file = (here / f"output/deck-tts-en-{number}.png").resolve()
        assert (sheet["FaceURL"], sheet["BackIsHidden"]) == (
            f"file:///{str(file).lstrip('/')}",
            True,
        )
        with Image.open(file) as image:
            assert (image.mode, max(image.size) <= 4096) == ("RGB", True)
            red, _, blue = image.getpixel((image.width // sheet["NumWidth"] // 2, 30))
            assert (red > blue) == (number == "2")


@pytest.mark.parametrize(
    "options", [{}, {"paper": "letter", "bleed": "3", "size": "mini", "extras": False}]
)
def test_cutter_outlines_match_the_sheets(options):
    files, paper = (
        pikprint.export("pik", "cutter", pikprint.Options(**options)).files,
        printed(**options),
    )
    assert len(files) == 1 + bool(options)
    for file, page in zip(files, (0, len(paper) - 2), strict=False):
        svg = ElementTree.fromstring(file.data)
        assert [
            float(svg.get(side).removesuffix("mm")) for side in ("width", "height")
        ] == pytest.approx(paper.size(), abs=0.01)
        rects = [
            [float(rect.get(key)) for key in ("x", "y", "width", "height", "rx")]
            for rect in svg
            if rect.get("rx")
        ]
        assert 0 < len(rects) <= len(paper.cells(page))
        for (x, y, width, height, radius), cell in zip(rects, paper.cells(page), strict=False):
            assert (x, y, x + width, y + height) == pytest.approx(cell, abs=0.02)
            assert radius > 2


def test_an_export_removes_its_own_leftovers_and_names_the_others(write, run, here):
    command, folder = "export deck.yaml --to png --dpi 30", here / "output/deck-png-en"
    write(custom_deck("title: cat", "title: owl", "title: hen"))
    assert run(command).stderr == run(command).stderr == ""
    with Image.open(folder / "03-hen.png") as hen:
        hen.rotate(180).save(folder / "03-hen.png")
    write(custom_deck("title: Cat"))
    assert "1 older picture, such as 03-hen.png" in run(command).stderr
    left = sorted(file.name.lower() for file in folder.iterdir())
    assert left == ["01-cat.png", "03-hen.png", "back.png"]
