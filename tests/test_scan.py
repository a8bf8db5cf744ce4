"""`pikprint scan` and the studio's guided task, from photos to the cards that print."""

import io
import json
import re
from functools import cache
from pathlib import Path

import numpy as np
import pypdfium2
import pytest
from browsing import download, drop
from paper import Paper, printed
from PIL import Image
from playwright.sync_api import expect
from tabletop import (
    GROUNDS,
    SCAN,
    Scene,
    colour_error,
    corner_error,
    old_deck,
    photograph,
    yellowed,
)

import pikprint
from pikprint.cards import Asset
from pikprint.drawing import raster
from pikprint.drawing.pictures.photo_pages import photo_pages
from pikprint.files.storage import ConfigFolder
from pikprint.scan.finding.cards import find_cards
from pikprint.studio.api import Studio
from pikprint.studio.caches import Uploads

FIRST = [f"{number}-{colour}" for number in (2, 3) for colour in ("red", "yellow", "green", "blue")]
SECOND = ["9-red", "9-yellow", "9-green", "odd"]
LISTED = ", ".join(FIRST + SECOND).replace("-", ":")
CARDS = cache(old_deck)


@cache
def shot(names, scene, seed):
    return photograph([CARDS()[name] for name in names], scene, seed)


def photo(file, names, seed=1, scene=None):
    exif = Image.Exif()
    exif.get_ifd(0x8825)[28] = "SECRET PLACE"
    exif[0x0112] = 6
    taken = shot(tuple(names), scene or Scene(size=(2400, 1800)), seed)
    Image.fromarray(taken.photo).rotate(90, expand=True).save(file, quality=93, exif=exif)
    return taken.corners


def card(paper, page=0):
    return np.asarray(paper.picture(page, 12).resize((744, 1039)))


def scan(run, options):
    return json.loads(run(f"scan {options} -o old --json").stdout)


def test_a_worn_deck_comes_back_with_its_lost_card(run):
    true = photo("a.jpg", FIRST) + photo("b.jpg", SECOND, 2)
    photo("backs.jpg", ["even"] * 3, 3)
    before = Path("a.jpg").read_bytes()
    told = scan(run, f"a.jpg b.jpg --deck pik --cards '{LISTED}' --back backs.jpg --size 63x88")
    assert [one["card"] for one in told["cards"]] == LISTED.split(", ")
    assert (
        max(corner_error(one["corners"], at) for one, at in zip(told["cards"], true, strict=True))
        < 0.5
    )
    assert [one["card"] for one in told["rebuilt"]] == ["9:blue"] and len(told["missing"]) == 53
    assert Path("a.jpg").read_bytes() == before
    assert not any(b"SECRET" in file.read_bytes() for file in Path("old").rglob("*.*"))
    proof = Paper(Path(told["proof"]).read_bytes()).text()
    assert re.search(r"12\s+odd\s+b.jpg", proof) and "53 cards are missing" in proof
    assert re.search(r"9 blue\s+Rebuilt, with the drawing of\s+9", proof)

    shop = {"layout": "shop", "bleed": "0", "only": "9:blue, 3:green, 17:red"}
    clean, old = printed("old", **shop), printed("old", yellowed=True, **shop)
    for page, name in ((0, "9-blue"), (2, "3-green"), (1, "even")):
        assert colour_error(card(clean, page), CARDS()[name]) < 10
    aged = yellowed(CARDS()["9-blue"])
    assert colour_error(card(old), aged) < min(14, colour_error(card(clean), aged))
    assert clean.largest(4, (0, 0, 63, 88)) == "17"
    assert card(old, 4)[5, 300, 2] < 240 < card(clean, 4)[5, 300, 2]


def test_scanning_again_adds_and_keeps_the_owners_edits(run, write):
    photo("a.jpg", FIRST), photo("b.jpg", SECOND, 2), photo("c.jpg", ["9-blue", "2-red"], 4)
    scan(run, f"a.jpg b.jpg --deck pik --cards '{LISTED}' --no-clean --size 57x89")
    write(Path("old/deck.yaml").read_bytes() + b"# Gran's\ntitle: Gran\n", "old/deck.yaml")
    Image.new("RGB", (570, 890), "red").save("old/cards/2-red.jpg")
    told = scan(run, "c.jpg --cards '9:blue, 2:red' --no-clean")
    deck = pikprint.load_deck("old")
    faces = {one.name: one.face.name for one in deck.cards if one.face}
    assert (len(faces), faces["9:blue"], told["rebuilt"]) == (13, "9-blue.jpg", [])
    assert (deck.title, deck.size) == ("Gran", (57, 89)) and "# Gran's" in Path(
        "old/deck.yaml"
    ).read_text("utf-8")
    with Image.open("old/cards/2-red.jpg") as theirs:
        assert theirs.size == (570, 890) and "so it stays" in str(told["warnings"])
    assert Path("old/proof.pdf").exists() and told["proof"].endswith("proof-2.pdf")


def test_with_no_deck_it_is_a_custom_deck_of_an_estimated_size(run):
    photo("a.jpg", FIRST), photo("b.jpg", SECOND, 2)
    told = scan(run, "a.jpg --no-clean")
    assert told["size"] == pytest.approx([63, 88], abs=1.5) and "estimate" in str(told["warnings"])
    assert "already" in str(scan(run, "a.jpg b.jpg --no-clean")["warnings"])
    assert [one.name for one in pikprint.load_deck("old").cards] == [
        f"{n:02}" for n in range(1, 13)
    ]


@pytest.mark.parametrize("kind", ["tiff", "pdf"])
def test_a_scanners_pages_give_the_true_size(run, kind):
    shots = [shot(tuple(names), SCAN, 1) for names in (FIRST[:4], SECOND)]
    (left, right, *_) = shots[0].corners[0]
    dpi = np.hypot(*np.subtract(right, left)) / 57 * 25.4
    first, second = (Image.fromarray(one.photo) for one in shots)
    first.save(f"a.{kind}", save_all=True, append_images=[second], dpi=(dpi, dpi))
    told = scan(run, f"a.{kind} --no-clean")
    assert len(told["cards"]) == 8 and "estimate" not in str(told["warnings"])
    assert told["size"] == pytest.approx([57, 88 * 57 / 63], abs=0.4)


@pytest.mark.parametrize(
    ("options", "causes"),
    [
        ("a.jpg table.jpg", ["table.jpg: no card was found", "take it again"]),
        ("a.jpg --deck pik", ["8 cards (a.jpg: 8), but the deck has 66", "--cards"]),
        ("a.jpg --deck pik --cards 2x5,3x3", ["card 5 is named 2"]),
        ("notes.jpg", ["not a picture"]),
        ("gone.jpg", ["cannot read"]),
    ],
)
def test_bad_input_writes_nothing(run, write, options, causes):
    photo("a.jpg", FIRST), write("words", "notes.jpg")
    Image.effect_noise((800, 600), 4).save("table.jpg")
    told = run(f"scan {options} -o old", 2).stderr
    assert all(cause in told for cause in causes) and not Path("old").exists()


def test_a_doubt_names_the_photo_and_how_to_retake_it(run):
    photo("a.jpg", FIRST, scene=Scene(size=(1000, 750)))
    told = run("scan a.jpg -o old --no-clean").stderr
    assert "a.jpg: cards 1–8 have" in told and "from closer" in told
    assert "Too few pixels" in Paper(Path("old/proof.pdf").read_bytes()).text()


def test_a_card_named_for_another_colour_is_flagged(run):
    photo("a.jpg", ["2-red", "3-red", "4-blue", "5-red"], scene=Scene(size=(1600, 600), margin=5))
    told = run("scan a.jpg -o old --deck pik --cards 2-5:red --no-clean").stderr
    assert "card 3 is not of the colour" in told
    assert Paper(Path("old/proof.pdf").read_bytes()).text().count("does not fit") == 1


def test_the_command_that_is_offered_prints_the_lost_digit(run, write):
    write("game: custom\ncards: [{title: a, count: 2}, {title: b}]\n", "mine.yaml")
    photo("a.jpg", ["2-red", "9-green"], scene=Scene(size=(1000, 750), margin=5))
    told = run("scan a.jpg -o old --deck mine.yaml --cards a,b --size poker --no-clean").stdout
    built = run(re.findall(r"pikprint (build .*)", told)[-1].replace("\\", "/"))
    assert "1 card: a" in built.stdout and "different pictures" not in built.stderr


@pytest.mark.parametrize(
    ("slip", "cause"),
    [
        ("{card: a, face: cards/a.jpg, turn: upside down}", "upside down"),
        ("{card: a, face: cards/a.jpg, copy: first}", "first"),
        ("{face: cards/a.jpg}", "`card` is missing"),
    ],
)
def test_a_slip_among_the_owners_pictures_is_named_by_its_line(run, write, slip, cause):
    photo("a.jpg", ["2-red"], scene=Scene(size=(800, 600), margin=5))
    Path("old/cards").mkdir(parents=True)
    Image.new("RGB", (63, 88), "red").save("old/cards/a.jpg")
    cards = "[{title: a}, {title: b}, {title: c}]"
    write(f"game: custom\ncards: {cards}\npictures:\n- {slip}\n", "old/deck.yaml")
    told = run("scan a.jpg -o old --cards b --no-clean", 2).stderr
    assert "deck.yaml:4" in told and cause in told


def test_the_size_is_written_whatever_it_is(run):
    photo("a.jpg", ["2-red"], scene=Scene(size=(800, 600), margin=5))
    scan(run, "a.jpg --no-clean --size 25x25")
    assert pikprint.load_deck("old").size == (25, 25)


def test_a_scanned_pdf_is_opened_only_under_pdfiums_lock(monkeypatch):
    file, locked, opening = io.BytesIO(), [], pypdfium2.PdfDocument
    Image.new("RGB", (60, 80)).save(file, "PDF")

    def watched(data):
        locked.append(raster._LOCK.locked())
        return opening(data)

    monkeypatch.setattr(pypdfium2, "PdfDocument", watched)
    assert len(list(photo_pages(Asset("a", "a.pdf", file.getvalue)))) == 1
    assert locked and all(locked)


def test_grain_and_frame_make_no_card():
    cards = [f"{number}-{colour}" for number in (1, 2) for colour in GROUNDS]
    Image.fromarray(shot(tuple(cards), Scene(), 0).photo).save(
        file := io.BytesIO(), "JPEG", quality=92
    )
    assert len(find_cards(np.asarray(Image.open(file)))) == 8


def test_in_the_studio_by_keyboard_and_over_a_restart(visit, app):
    photo("a.jpg", FIRST), photo("b.jpg", SECOND, 2)
    page = visit()
    page.click("#task-scan")
    drop(page, "#scan-drop", "b.jpg", "a.jpg")
    expect(page.locator("#scan-photos li")).to_have_count(2, timeout=60_000)
    page.click("#scan-next")
    page.get_by_role("button", name="Card 2", exact=True).press("Enter")
    corner = page.get_by_label("Card 2, corner 1")
    before = corner.bounding_box()["x"]
    corner.press("Shift+ArrowRight")
    assert corner.bounding_box()["x"] > before + 5
    corner.press("Shift+ArrowLeft")
    page.click("#outline-add")
    expect(page.locator("#photo-doubts")).to_contain_text("Card 9")
    page.click("#outline-remove")
    page.click("#scan-next"), page.click("#scan-next")
    rows = page.get_by_label("Which card is this?")
    expect(rows.first).to_be_visible(timeout=90_000)
    page.click("#scan-next")
    expect(page.locator("#scan .problem")).to_be_visible()
    assert 4 <= rows.count() <= 6
    for row in rows.all():
        first_card = int(row.get_attribute("id").removeprefix("rank-"))
        row.select_option((FIRST + SECOND)[first_card].partition("-")[0])

    app.extensions["studio"] = Studio(ConfigFolder(), Uploads())
    page.reload()
    expect(rows.last).to_have_value("odd", timeout=90_000)
    page.click("#scan-next")
    expect(page.locator("#scan-cards")).to_contain_text("Rebuilt", timeout=90_000)
    page.click("#scan-lost")
    expect(page.get_by_label("yellowed")).to_be_checked()
    page.click("#clear")
    page.get_by_label("9 blue", exact=True).click()
    page.get_by_label("yellowed").uncheck()
    page.select_option("#sides", "shop")
    lost = Paper(download(page)[1]).picture(0, 12)
    trimmed = np.asarray(lost.crop((36, 36, lost.width - 36, lost.height - 36)).resize((744, 1039)))
    assert colour_error(trimmed, CARDS()["9-blue"]) < 10
