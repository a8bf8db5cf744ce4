"""Finding cards in photos and scans, and cutting them out."""

import io

import cv2
import numpy as np
import pytest
from PIL import Image
from PIL.ExifTags import IFD, Base
from tabletop import (
    CARD_MM,
    GROUNDS,
    SCAN,
    TABLES,
    Scene,
    corner_error,
    old_card,
    old_deck,
    photograph,
    pip_card,
    themed,
    trading_card,
)

from pikprint.cards import Asset
from pikprint.layout.geometry import Size
from pikprint.scan.arrays import turned
from pikprint.scan.corners import oriented, scanned_size, turn_corners
from pikprint.scan.finding.cards import find_cards, judge
from pikprint.scan.finding.doubts import Doubt
from pikprint.scan.outlines import Outline, Shot, shape_of
from pikprint.scan.straightening import straighten

SIZE = (372, 520)
SIX = list(old_deck(numbers=[3, 16], size=SIZE).values())[1:7]
SMALL = Scene(size=(1400, 1200), columns=3, margin=12)
NEW = SMALL.but(worn=False, torn=0, yellowed=False, shadow=0, cast=(1, 1, 1), exposure=1)
SHAPE = CARD_MM[0] / CARD_MM[1]


def errors(found, shot):
    return [
        corner_error(card.corners, true) for card, true in zip(found, shot.corners, strict=True)
    ]


def having(doubt, found):
    return [index for index, card in enumerate(found) if doubt in card.doubts]


@pytest.mark.parametrize("table", TABLES)
def test_worn_cards_are_found_in_order_within_half_a_millimetre(table):
    shot = photograph(SIX, SMALL.but(table=table, size=(1800, 1500), torn=0.6), seed=1)
    found = find_cards(shot.photo)
    assert max(errors(found, shot)) < 0.5
    assert [card.doubts for card in found] == [()] * 6


def test_a_white_border_on_white_paper_is_part_of_the_card():
    cards = [themed("bold", dpi=150)[f"{n}-blue"] for n in range(1, 7)]
    shot = photograph(cards, NEW.but(table="paper", exposure=0.9))
    assert max(errors(find_cards(shot.photo), shot)) < 0.8


@pytest.mark.parametrize("table", TABLES)
def test_a_bare_table_has_no_cards(table):
    shot = photograph(SIX[:1], SMALL.but(table=table, margin=150, size=(2000, 1200)))
    assert find_cards(shot.photo[:, :750]) == []


@pytest.mark.parametrize("shape", [(1, 1), (40, 3000), (600, 800)])
def test_blank_and_noisy_pictures_have_no_cards(shape):
    noise = np.random.default_rng(0).integers(256, size=(*shape, 3), dtype=np.uint8)
    assert find_cards(noise) == find_cards(noise * 0) == []


def test_a_sheet_of_paper_under_the_cards_is_not_one():
    shot = photograph(SIX[:2], SMALL.but(table="paper", size=(1000, 750)))
    on_table = np.pad(shot.photo, ((90, 90), (120, 120), (0, 0)), constant_values=40)
    moved = shot._replace(corners=[corners + np.array([120, 90]) for corners in shot.corners])
    assert max(errors(find_cards(on_table), moved)) < 0.8


def test_cards_laid_edge_to_edge_are_told_apart():
    shot = photograph(SIX, SMALL.but(table="dark", gap=0, crooked=0, torn=0))
    assert max(errors(find_cards(shot.photo), shot)) < 1


def test_a_patterned_back_is_one_card():
    back = themed("classic", "pi", 150)["back"]
    shot = photograph([back], SMALL.but(table="cloth", size=(1000, 1200)))
    assert max(errors(find_cards(shot.photo), shot)) < 0.5


def plain_table(colour, cards, columns=3):
    """Flat colours with no shadow, and each card's top left corner."""
    photo = np.full((1250, 1400, 3), colour, np.uint8)
    places = [(80 + 430 * (n % columns), 70 + 580 * (n // columns)) for n in range(len(cards))]
    for card, (x, y) in zip(cards, places, strict=True):
        photo[y : y + SIZE[1], x : x + SIZE[0]] = card
    return photo, places


def test_a_card_of_the_tables_own_colour_is_found_by_its_place_and_flagged():
    colours = ["red", "blue", "yellow", "red", "green"]
    cards = [old_card(n, colour, False, SIZE) for n, colour in enumerate(colours, 1)]
    photo, places = plain_table(GROUNDS["green"], cards)
    found = find_cards(photo)
    assert np.array([card.corners[0] for card in found]) == pytest.approx(np.array(places), abs=6)
    assert having(Doubt.UNSURE, found) == [4]


def test_cards_of_one_flat_colour_are_found_on_wood():
    cards = [np.full((520, 372, 3), colour, np.uint8) for colour in GROUNDS.values()] * 4
    shot = photograph(cards, NEW.but(columns=6, gap=4, crooked=1, size=(1600, 1100)), seed=2)
    assert max(errors(find_cards(shot.photo), shot)) < 0.5


def test_white_borders_that_nearly_touch_stay_with_their_cards():
    cards = list(old_deck(numbers=[2, 9], size=SIZE).values())
    shot = photograph(cards, Scene(gap=0.5, crooked=0.3, tilt=24, margin=10), seed=3)
    assert max(errors(find_cards(shot.photo), shot)) < 0.8


def test_cards_that_overlap_are_both_flagged():
    shot = photograph(SIX, NEW.but(table="dark", tilt=0, crooked=0, gap=12))
    photo, (left, top) = shot.photo.copy(), shot.corners[5][0].astype(int)
    right, bottom = shot.corners[5][2].astype(int)
    card, slid = photo[top:bottom, left:right].copy(), round(0.32 * (right - left))
    photo[top - 9 : bottom + 9, left - 9 : right + 9] = photo[0, 0]
    photo[top + 30 : bottom + 30, left - slid : right - slid] = card
    found = find_cards(photo)
    assert len(found) == 6
    assert having(Doubt.OVERLAPPED, found) == [4, 5]


def test_cards_cut_off_by_the_frame_are_kept_and_flagged():
    shot = photograph(SIX, SMALL.but(tilt=0))
    found = find_cards(shot.photo[:, : int(shot.corners[2][1, 0]) - 110])
    assert len(found) == 6
    assert having(Doubt.CUT_OFF, found) == [2, 5]


def test_a_card_of_another_size_is_kept_and_flagged():
    shot = photograph(SIX[:5], NEW.but(table="dark", tilt=0, crooked=0))
    left, top = int(shot.corners[2][0, 0]), int(shot.corners[4][0, 1])
    shot.photo[top : top + 420, left : left + 300] = cv2.resize(SIX[5], (300, 420))
    assert having(Doubt.UNSURE, find_cards(shot.photo)) == [5]


@pytest.mark.parametrize(
    ("changes", "doubt", "which"),
    [
        ({"glare": (1,)}, Doubt.GLARE, [1]),
        ({"blur": 3.5}, Doubt.BLUR, [0, 1]),
        ({"size": (560, 420)}, Doubt.FEW_PIXELS, [0, 1]),
    ],
)
def test_a_poor_photo_says_what_is_wrong(changes, doubt, which):
    shot = photograph(SIX[:2], SMALL.but(size=(1100, 800)).but(**changes))
    assert having(doubt, find_cards(shot.photo)) == which


def test_a_scan_gives_the_true_size_even_in_the_scanners_corner():
    shot = photograph(SIX, SCAN.but(size=(1400, 1200), columns=3, margin=5, crooked=0, torn=0))
    left, top = np.ceil(shot.corners[0][0]).astype(int)
    dpi = (shot.corners[0][1, 0] - shot.corners[0][0, 0]) / CARD_MM[0] * 25.4
    found = find_cards(shot.photo[top:, left:])
    assert [card.doubts for card in found] == [()] * 6
    for card in found:
        assert scanned_size(card.corners, dpi) == pytest.approx(CARD_MM, abs=0.6)


@pytest.mark.parametrize("aspect", [None, SHAPE])
def test_a_picture_of_just_one_card_is_that_card(aspect):
    bold = themed("bold", dpi=150)
    for card in (SIX[0], old_card(7, "green", border=False), bold["9-red"], bold["back"]):
        (found,) = find_cards(card, aspect)
        assert found.corners[0] == (-0.5, -0.5)
        assert found.corners[2] == (card.shape[1] - 0.5, card.shape[0] - 0.5)


def true_outlines(scene, seed=0, film=None, count=6):
    """With the focal length in the photo's notes, as for 35 mm `film`."""
    shot, file, notes = photograph(SIX[:count], scene, seed), io.BytesIO(), Image.Exif()
    if film:
        notes.get_ifd(IFD.Exif)[Base.FocalLengthIn35mmFilm] = film
    Image.fromarray(shot.photo).save(file, "JPEG", exif=notes)
    taken = Shot(Asset(str(seed), "a.jpg", file.getvalue), 0, scene.size)
    return [Outline(taken, corners) for corners in shot.corners]


@pytest.mark.parametrize("focal", [0.55, 0.8, 1.6])
def test_the_shape_is_right_from_a_slanted_photo_with_any_lens(focal):
    scene = NEW.but(tilt=40, size=(640, 480), card=(57, 88), focal=focal)
    for seed in range(3):
        assert shape_of(true_outlines(scene, seed)) == pytest.approx(57 / 88, rel=0.03)


def test_a_stated_focal_length_settles_a_shape_that_the_photo_leaves_open():
    # With this seed the camera leans straight along the card, so one pair of sides stays parallel.
    scene = NEW.but(tilt=35, size=(640, 480), focal=1.5, crooked=0)
    seed = min(range(40), key=lambda n: abs(np.sin(4 * np.pi * np.random.default_rng(n).random())))
    unstated, stated = (true_outlines(scene, seed, film, 1) for film in (None, 52))
    assert shape_of(stated) == pytest.approx(SHAPE, rel=0.01)
    error = abs(shape_of(unstated) / SHAPE - 1)
    assert error > 0.03
    assert abs(shape_of(unstated, Size(*CARD_MM)) / SHAPE - 1) < error - 0.02


def test_a_photo_from_above_leaves_no_doubt_of_another_shape():
    outlines = true_outlines(NEW.but(tilt=5, size=(640, 480)))
    assert shape_of(outlines, Size(57, 89)) == pytest.approx(SHAPE, rel=0.01)


@pytest.mark.parametrize(("table", "count"), [("dark", 6), ("wood", 2), ("cloth", 1)])
def test_a_card_in_a_clear_holder_is_outlined_and_the_holder_is_not(table, count):
    cards = [trading_card(n, (240, 210, 60), SIZE) for n in range(count)]
    shot = photograph(cards, NEW.but(table=table, holder=6, gap=22, margin=20))
    assert max(errors(find_cards(shot.photo), shot)) < 0.5


@pytest.mark.parametrize(("table", "count"), [("wood", 2), ("dark", 6), ("paper", 1)])
def test_a_tray_a_notepad_and_a_mug_are_not_cards(table, count):
    shot = photograph(SIX[:count], NEW.but(table=table, clutter=4, margin=85))
    assert max(errors(find_cards(shot.photo), shot)) < 1


@pytest.mark.parametrize("aspect", [None, 57 / 88])
def test_a_photo_of_something_else_has_no_cards(aspect):
    shot = photograph(SIX[:1], SMALL.but(table="flowered", margin=200, size=(2400, 1200)))
    assert find_cards(shot.photo[:600, :900], aspect) == []


def test_white_cards_are_found_on_a_scanners_white_lid():
    cards = [pip_card(n, SIZE) for n in range(6)]
    shot = photograph(cards, SCAN.but(size=(1200, 1100), columns=3, yellowed=False, torn=0))
    assert max(errors(find_cards(shot.photo), shot)) < 1


def test_a_lone_card_in_a_scanners_corner_is_found():
    shot = photograph(SIX[:1], SCAN.but(size=(1000, 1000), margin=60, crooked=0, torn=0))
    corner = np.ceil(shot.corners[0][0]).astype(int)
    (found,) = find_cards(shot.photo[corner[1] :, corner[0] :], SHAPE)
    assert corner_error(found.corners, shot.corners[0] - corner) < 1
    assert Doubt.CUT_OFF not in found.doubts


def test_a_wrong_shape_changes_nothing_that_is_found():
    shot = photograph(SIX[:2], NEW.but(size=(800, 600)))
    assert find_cards(shot.photo, 0.5) == find_cards(shot.photo) != []


def test_a_card_lying_sideways_is_stood_up():
    sideways = ((10, 10), (290, 10), (290, 210), (10, 210))
    assert oriented(sideways, (300, 220), SIZE)[0] == (10, 210)
    assert oriented(sideways, (300, 220), SIZE[::-1]) == sideways


def test_an_outline_drawn_by_hand_is_judged():
    shot = photograph(SIX[:1], SMALL.but(table="dark", size=(800, 900)))
    (true,) = shot.corners
    rough = true + np.array([(-16, -14), (14, -17), (15, 12), (-13, 16)])
    assert judge(shot.photo, true) == ()
    assert judge(shot.photo, rough) == (Doubt.UNSURE,)
    assert judge(shot.photo, true, [true + 50]) == (Doubt.OVERLAPPED,)
    assert Doubt.CUT_OFF in judge(shot.photo, true + 400)


def test_crossed_corners_are_refused():
    crossed = ((0, 0), (90, 90), (90, 0), (0, 90))
    assert judge(SIX[0], crossed) == (Doubt.UNSURE,)
    with pytest.raises(ValueError, match="clockwise"):
        straighten(SIX[0], crossed, SIZE)


@pytest.mark.parametrize("table", ["wood", "dark"])
def test_no_table_is_left_at_the_rim_or_in_a_torn_corner(table):
    cards = [old_card(2, "blue", border=False, size=SIZE)] * 4
    shot = photograph(cards, NEW.but(table=table, torn=1, columns=2), seed=2)
    for corners in shot.corners:
        card = straighten(shot.photo, corners + 1, SIZE).astype(int)
        rim = np.concatenate([np.rot90(card, turn)[:2].reshape(-1, 3) for turn in range(4)])
        # A folded flap is paler than the ground, and either table is darker in blue.
        assert rim[:, 2].min() > GROUNDS["blue"][2] - 55


def test_turning_the_corners_turns_the_card():
    shot = photograph(SIX[:1], NEW.but(size=(600, 700)))
    upright = straighten(shot.photo, shot.corners[0], SIZE)
    quarter = straighten(shot.photo, turn_corners(shot.corners[0], 1), SIZE[::-1])
    assert cv2.absdiff(quarter, turned(upright, 1)).mean() < 1


@pytest.mark.parametrize("seed", [2, 6])
def test_an_outline_that_strays_along_the_checks_of_a_cloth_is_flagged(seed):
    back = cv2.resize(themed("garden", dpi=150)["back"], (744, 1039))
    shot = photograph([back], Scene("cloth"), seed)
    (found,) = find_cards(shot.photo, SHAPE)
    assert Doubt.UNSURE in found.doubts or corner_error(found.corners, shot.corners[0]) < 0.5
