"""`pikprint scan` and its steps, from photos to the cards that print."""

import io
import json
import re
from functools import cache
from pathlib import Path

import numpy as np
import pypdfium2
import pytest
from lookalikes import hatched_card
from paper import Paper, printed
from PIL import Image
from tabletop import (
    GROUNDS,
    SCAN,
    Scene,
    colour_error,
    corner_error,
    old_card,
    old_deck,
    photograph,
    yellowed,
)

import pikprint
from pikprint.cards import Asset
from pikprint.drawing import raster
from pikprint.drawing.pictures.photo_pages import photo_pages
from pikprint.kit import scan_steps, scanning
from pikprint.kit.scanning import ScanOptions
from pikprint.scan.finding.cards import find_cards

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
    assert re.search(r"12\s+• odd\s+b.jpg", proof) and "53 cards are missing" in proof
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
    scan(run, f"a.jpg b.jpg --deck pik --cards '{LISTED}' --no-clean --size 60x84")
    write(Path("old/deck.yaml").read_bytes() + b"# Gran's\ntitle: Gran\n", "old/deck.yaml")
    Image.new("RGB", (570, 890), "red").save("old/cards/2-red.jpg")
    told = scan(run, "c.jpg --cards '9:blue, 2:red' --no-clean")
    deck = pikprint.load_deck("old")
    faces = {one.name: one.face.name for one in deck.cards if one.face}
    assert (len(faces), faces["9:blue"], told["rebuilt"]) == (13, "9-blue.jpg", [])
    assert (deck.title, deck.size) == ("Gran", (60, 84)) and "# Gran's" in Path(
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
        ("a.jpg --deck pik", ["8 cards (a.jpg: 8), and none is named", "--cards"]),
        ("a.jpg --size 70x120", ["a.jpg: cards 1-8 are not of the shape of 70 × 120 mm"]),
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
    assert "a.jpg: cards 1-8 have" in told and "from closer" in told
    assert "Too few pixels" in Paper(Path("old/proof.pdf").read_bytes()).text()


def row(file, names, seed=1, **changes):
    """A quick photo of a few cards."""
    scene = Scene(size=(420 * len(names) + 160, 760), gap=12, margin=12, tilt=5)
    photo(file, names, seed, scene.but(**changes))


def ground(file):
    with Image.open(file) as picture:
        seen = np.median(np.asarray(picture)[300:340, 70:120], axis=(0, 1))
    return min(GROUNDS, key=lambda name: np.abs(seen - GROUNDS[name]).sum())


def faces():
    return [card.face.name for card in pikprint.load_deck("old").cards if card.face]


TWOS = ["2-red", "2-yellow", "2-green", "2-blue"]


@pytest.mark.parametrize("cleaning", ["--clean", "--no-clean"])
def test_colours_are_read_from_the_photo(run, cleaning):
    row("a.jpg", ["2-blue", "2-red", "9-green", "9-blue"])
    told = scan(run, f"a.jpg --deck pik --cards 2x2,9x2 --size poker {cleaning}")
    assert [one["card"] for one in told["cards"]] == ["2:blue", "2:red", "9:green", "9:blue"]
    assert ground("old/cards/9-red-rebuilt.jpg") == "red"


def test_a_named_colour_is_kept_where_the_photo_shows_none(run):
    cards = [old_card(2, grey) for grey in ((150, 150, 150), (110, 110, 110))]
    Image.fromarray(photograph(cards, Scene(size=(1000, 700), margin=5)).photo).save("a.jpg")
    assert "colours of cards 1, 2" in run("scan a.jpg -o old --deck pik --cards 2x2", 2).stderr
    scan(run, "a.jpg --deck pik --cards 2:blue,2:green")
    assert {one.name: one.face.name for one in pikprint.load_deck("old").cards if one.face} == {
        "2:blue": "2-blue.jpg",
        "2:green": "2-green.jpg",
    }


def test_a_card_named_for_another_colour_stops_the_scan(run):
    row("a.jpg", ["2-red", "3-blue"])
    told = run("scan a.jpg -o old --deck pik --cards 2-3:red", 2).stderr
    assert "card 2 is named 3:red, but it looks blue" in told and not Path("old").exists()
    assert scan(run, "a.jpg --deck pik --cards '2:red, #9'")["cards"][1]["card"] == "3:red"


def test_a_guessed_size_is_not_stored_as_measured_and_a_reprint_asks_for_it(run):
    row("a.jpg", ["2-red", "2-blue"])
    assert scan(run, "a.jpg --deck pik --cards 2x2")["estimated"]
    assert "measure one" in run("build old/deck.yaml --only 9:red", 2).stderr
    run("build old/deck.yaml --only 9:red --size 60x84 --dry-run")
    assert not scan(run, "a.jpg --cards 2x2 --size 84x60")["estimated"]
    assert "estimated" not in Path("old/deck.yaml").read_text("utf-8")
    assert printed("old", only="9:red", layout="shop", bleed="0").size(0) == pytest.approx(
        (60, 84), abs=0.1
    )


def test_cards_of_another_shape_do_not_join_a_deck(run):
    (
        row("a.jpg", ["2-red", "3-blue"]),
        row("b.jpg", ["4-red", "5-blue"], card=(70, 120), size=(1000, 900)),
    )
    scan(run, "a.jpg --size poker")
    assert "not of the shape" in run("scan b.jpg -o old", 2).stderr
    assert "another shape" in run("scan b.jpg -o old --size 70x120", 2).stderr
    assert len(faces()) == 2


def test_a_retake_replaces_and_is_not_undone_by_the_spoilt_photo(run):
    (
        row("glare.jpg", TWOS, glare=(1,)),
        row("again.jpg", TWOS[::-1], 2),
        row("more.jpg", ["2-red", "3-red"], 3),
    )
    assert "card 2 has glare" in str(scan(run, "glare.jpg")["warnings"])
    assert "count as retakes" in str(scan(run, "again.jpg")["warnings"])
    good = Path("old/cards/02.jpg").read_bytes()
    with Image.open("old/cards/02.jpg") as picture:
        assert colour_error(np.asarray(picture.resize((744, 1039))), CARDS()["2-yellow"]) < 10
    row("worse.jpg", TWOS, 4, glare=(1,))
    scan(run, "glare.jpg again.jpg worse.jpg")
    assert len(faces()) == 4 and Path("old/cards/02.jpg").read_bytes() == good
    scan(run, "more.jpg")
    assert len(faces()) == 6


def test_one_spoilt_card_can_be_retaken_alone(run):
    (
        row("glare.jpg", TWOS, glare=(1,)),
        row("other.jpg", ["3-yellow"]),
        row("one.jpg", ["2-yellow"], 2),
    )
    for file in ("glare.jpg", "other.jpg"):
        scan(run, f"{file} --size poker")
    assert [one["card"] for one in scan(run, "one.jpg")["cards"]] == ["02"] and len(faces()) == 5


def test_cards_that_differ_only_in_hatching_are_no_retake(run):
    scene = Scene("dark", size=(1400, 1000), margin=12, worn=False, torn=0)
    for pitch in (0, 14):
        Image.fromarray(photograph([hatched_card(pitch)] * 2, scene).photo).save(f"{pitch}.jpg")
        scan(run, f"{pitch}.jpg --size poker")
    assert len(faces()) == 4


def test_a_retake_of_copies_does_not_fill_the_gap(run, write):
    write("game: custom\ncards: [{title: a, count: 3}]\n", "mine.yaml")
    row("glare.jpg", ["2-red"] * 2, glare=(1,)), row("again.jpg", ["2-red"] * 2, 2)
    scan(run, "glare.jpg --deck mine.yaml --cards ax2 --size poker")
    scan(run, "again.jpg --cards ax2")
    assert faces() == ["a.jpg", "a-2.jpg", "a-3-rebuilt.jpg"]
    assert pikprint.load_deck("old").title == "mine"


@pytest.mark.parametrize("names", ["", "--deck pik --cards 2x4"])
def test_a_deleted_picture_is_restored(run, names):
    row("a.jpg", TWOS)
    file = Path(scan(run, f"a.jpg {names} --size poker")["cards"][2]["picture"])
    before = file.read_bytes()
    file.unlink()
    scan(run, f"a.jpg {names}")
    assert file.read_bytes() == before and len(faces()) == 4


def test_backs_of_two_designs_are_refused(run):
    (
        row("a.jpg", ["2-red"]),
        row("two.jpg", ["4-blue", "7-blue"]),
        row("b.jpg", ["4-blue"]),
        row("c.jpg", ["4-red"]),
    )
    assert "more than one design" in run("scan a.jpg --back two.jpg -o old", 2).stderr
    scan(run, "a.jpg --back b.jpg --size poker"), scan(run, "--back b.jpg")
    assert "has another back" in run("scan --back c.jpg -o old", 2).stderr


def test_a_scanned_deck_is_called_after_its_folder(run):
    row("a.jpg", ["2-red"])
    for folder, title in (("Snap", "Snap"), ("カード", "Cards from photos")):
        run(f"scan a.jpg -o {folder} --size poker")
        assert title in printed(f"{folder}/deck.yaml").text(1)
    run("build Snap/deck.yaml --parts cards")
    assert Path("output/Snap-cards-en.pdf").exists()


def test_another_scan_and_an_edit_during_a_scan_are_kept(write):
    row("a.jpg", ["2-red"]), row("b.jpg", ["3-blue"])
    options = ScanOptions(size="poker")
    meanwhile = [
        lambda: write(Path("old/deck.yaml").read_bytes() + b"credits: Gran\n", "old/deck.yaml"),
        lambda: scanning.scan([Path("b.jpg")], [], Path("old"), options),
    ]

    def progress(done, total):
        if done == total and meanwhile:
            meanwhile.pop()()

    scanning.scan([Path("a.jpg")], [], Path("old"), options, progress)
    assert [ground(f"old/cards/{name}") for name in faces()] == ["blue", "red"]
    assert pikprint.load_deck("old").credits == "Gran"


def test_a_folder_of_the_last_release_takes_a_retake_and_further_photos(run, write):
    row("glare.jpg", TWOS, glare=(1,)), row("again.jpg", TWOS, 2), row("more.jpg", ["3-red"])
    scan(run, "glare.jpg --size poker")
    Path("old/photos.json").unlink()
    entries = "".join(
        f"- face: cards/0{n}.jpg\n  fields: {{photo: de1d47ae79}}\n" for n in range(1, 5)
    )
    write(f"format: 1\ngame: custom\n\ncards:\n{entries}size: 63x88mm\n", "old/deck.yaml")
    scan(run, "again.jpg more.jpg")
    assert len(faces()) == 5 and "deck" in printed("old/deck.yaml", only="05").text(1)


def found(file):
    ((_, outlines),) = scan_steps.find_cards(
        file, file, Path(file).read_bytes, ScanOptions(size="?")
    )
    return outlines


def test_no_card_joins_a_named_row_and_no_size_turns_a_card():
    row("a.jpg", ["9-red", "9-blue", "9-green", "8-yellow"])
    outlines = found("a.jpg")
    for deck, size in (("pik", "88x63"), (None, "88x63"), (None, "63x88")):
        cards = scan_steps.sort_cards(
            outlines, ScanOptions(deck=deck, size=size), None, ["9", "", "", ""]
        )
        assert cards.groups == [[0], [1, 2], [3]] and cards.outlines == outlines


def test_in_the_steps_the_owners_name_outranks_the_photo_and_is_flagged():
    row("a.jpg", ["9-red", "9-blue"])
    outlines, options = found("a.jpg"), ScanOptions(deck="pik", cards="9:red, 9:green")
    assert scan_steps.sort_cards(outlines, options, None).colours == ["red", "blue"]
    made = scan_steps.make_deck(outlines, options, None)
    assert "cards/9-green.jpg" in made.files
    assert Paper(made.files[made.proof]).text().count("does not fit") == 1
    twisted = outlines[1]._replace(corners=outlines[1].corners[::-1])
    assert scan_steps.crossed([outlines[0], twisted]) == [1]


def test_the_command_that_is_offered_prints_the_lost_digit(run, write):
    write(
        "game: custom\ncards: [{title: c, count: 2}, {title: a, count: 2}, {title: b}]\n",
        "mine.yaml",
    )
    photo("a.jpg", ["2-red", "9-green"], scene=Scene(size=(1000, 750), margin=5))
    told = run("scan a.jpg -o old --deck mine.yaml --cards a,b --size poker --no-clean").stdout
    built = run(re.findall(r"pikprint (build .*)", told)[-1].replace("\\", "/"))
    assert (
        "3 cards: c" in built.stdout
        and ", a" in built.stdout
        and "different pictures" not in built.stderr
    )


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


def test_a_size_that_was_deleted_is_estimated_again(run, write):
    row("a.jpg", ["2-red"])
    scan(run, "a.jpg --size poker --no-clean")
    write(Path("old/deck.yaml").read_bytes().replace(b"size: 63x88mm", b""), "old/deck.yaml")
    told = scan(run, "a.jpg --no-clean")
    assert told["estimated"] and told["size"] == pytest.approx([63, 88], abs=1.5)
    assert faces() == ["01.jpg"]


@pytest.mark.parametrize(
    ("cards", "names", "added"),
    [
        ("[{face: a.svg}, {title: b, fields: {photo: de1d47ae79}}]", "", "03.jpg"),
        (
            "[{title: a}, {title: b}, {title: c}]\npictures: [{card: a, face: a.svg}]",
            "--cards b",
            "b.jpg",
        ),
    ],
)
def test_an_svg_of_the_owners_stays_and_stops_no_scan(run, write, cards, names, added):
    row("a.jpg", ["2-red"])
    Path("old").mkdir()
    write('<svg xmlns="http://www.w3.org/2000/svg" width="63" height="88"/>', "old/a.svg")
    write(f"game: custom\ncards: {cards}\n", "old/deck.yaml")
    scan(run, f"a.jpg {names} --no-clean")
    assert faces() == ["a.svg", added]


def test_a_deck_with_a_field_called_photo_is_not_taken_for_a_scan(run, write):
    row("a.jpg", ["2-red"])
    write("game: custom\ncards: [{title: a, fields: {photo: Gran}}]\n", "mine.yaml")
    scan(run, "a.jpg --deck mine.yaml --cards a --no-clean")
    assert faces() == ["a.jpg"]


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
