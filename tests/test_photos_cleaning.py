"""Cleaning, grouping and rebuilding cards whose true pictures are known."""

from functools import cache

import cv2
import numpy as np
import pytest
from lookalikes import (
    CREAM,
    NAVY,
    as_outlines,
    cream_cards,
    hatched_card,
    hatched_cards,
    shaded_cards,
)
from tabletop import (
    GROUNDS,
    INK,
    Scene,
    colour_error,
    old_card,
    old_deck,
    photograph,
    photograph_deck,
    themed,
    worn,
    yellowed,
)

from pikprint import load_deck
from pikprint.cards import Card
from pikprint.layout.geometry import Size
from pikprint.scan.arrays import resized, turned
from pikprint.scan.cards import cleaned, correct
from pikprint.scan.cleaning.balancing import toned
from pikprint.scan.cleaning.fraying import without_fraying
from pikprint.scan.cleaning.glare import has_glare
from pikprint.scan.cleaning.grounds import ground_colour
from pikprint.scan.cleaning.lighting import evened, round_the_rim
from pikprint.scan.cleaning.mending import Family
from pikprint.scan.cleaning.siblings import find_groups, upside_down
from pikprint.scan.finding.doubts import Doubt
from pikprint.scan.naming import read_colour
from pikprint.scan.rebuilding.backs import is_another_design, one_back
from pikprint.scan.rebuilding.cards import rebuild

SIZE = (372, 520)
HALF = Size(31.5, 44)
"""A card of `SIZE` pixels."""
SCENE = Scene(size=(2000, 1500), margin=6, gap=6)
NEW = SCENE.but(size=(1600, 1200), yellowed=False, worn=False, torn=0, cast=(1, 1, 1), shadow=0)


def clean(shots, whiten=False, cleaning=True):
    return cleaned(as_outlines(shots), HALF, cleaning, whiten, lambda share: None)


def pictures(*shots, **options):
    return [card.picture for card in clean(shots, **options).cards]


@cache
def restored(border):
    """True and restored cards by name, from two photos in different light."""
    true = old_deck(border, [6, 9, 13, 15], SIZE)
    names = [str(name) for name in np.random.default_rng(1).permutation(list(true))]
    made = clean(photograph_deck([true[name] for name in names], SCENE, per_photo=8), whiten=True)
    correct(made.cards, [Card(*name.split("-")) for name in names], True, lambda share: None)
    return true, {name: card.picture for name, card in zip(names, made.cards, strict=True)}, made


def worst_patch(card, true):
    """The mean error in the worst square millimetre or so."""
    return cv2.blur(cv2.absdiff(card, true), (7, 7)).max()


def mended(cards, index=0):
    return Family(cards).mended(index)


def by_number(names, groups):
    return sorted(sorted(names[index].split("-")[0] for index in group) for group in groups)


@pytest.mark.parametrize("border", [True, False])
def test_yellowed_cards_in_shadow_get_their_colours_back_and_match(border):
    true, clean, _ = restored(border)
    for name, card in clean.items():
        assert colour_error(card, true[name]) < 10
        assert ground_colour(card) == pytest.approx(GROUNDS[name.split("-")[1]], abs=14)


def test_the_drawings_small_dots_are_kept():
    for name, card in restored(True)[1].items():
        dots = [card[481, 55 + 16 * dot] for dot in range(int(name.split("-")[0]))]
        assert np.max(dots) < 110


def test_a_white_sheet_tells_the_yellowing_from_the_rooms_cast():
    true = list(old_deck(numbers=[5], size=SIZE).values())
    shot = photograph(true, SCENE.but(table="paper", size=(1600, 700), cast=(0.85, 0.9, 1)))
    assert colour_error(toned(true[0], clean([shot], whiten=True).aged), yellowed(true[0])) < 6


def test_a_card_can_be_aged_again_without_a_white_sheet():
    true, cards, made = restored(True)
    assert colour_error(toned(cards["9-red"], made.aged), yellowed(true["9-red"])) < 12


@pytest.mark.parametrize("ground", [(244, 208, 72), (30, 36, 80), (150, 190, 240), (150, 40, 40)])
def test_a_card_with_no_white_is_not_bleached(ground):
    card = np.full((520, 372, 3), ground, np.uint8)
    cv2.circle(card, (186, 260), 70, INK, -1, cv2.LINE_AA)
    (seen,) = pictures(photograph([card], NEW.but(size=(600, 700), exposure=1)))
    assert ground_colour(seen) == pytest.approx(ground, abs=3)


@pytest.mark.parametrize("table", ["wood", "dark", "paper"])
def test_cream_stays_cream_and_navy_stays_navy(table):
    made = clean([shot := photograph(cream_cards(), NEW.but(table=table, size=(1600, 700)))])
    assert made.cream
    for card, colour in zip(made.cards, (CREAM, NAVY) * 2, strict=True):
        assert ground_colour(card.picture) == pytest.approx(colour, abs=9)
    assert min(ground_colour(pictures(shot, whiten=True)[0])) > 252


def test_printed_shading_and_pale_grounds_are_left():
    cards = pictures(photograph(shaded_cards(), NEW))
    for card, true in zip(cards, shaded_cards(), strict=True):
        assert colour_error(card, resized(true, SIZE)) < 4


def test_a_painting_is_left():
    blots = np.random.default_rng(0).integers(30, 200, (26, 18, 3), dtype=np.uint8)
    card = cv2.resize(blots, SIZE, interpolation=cv2.INTER_CUBIC)
    assert (
        colour_error(*pictures(photograph([card], NEW.but(size=(600, 700), exposure=1))), card) < 4
    )


def test_a_slanted_photo_gives_even_white_and_lookalikes_keep_their_hatching():
    scene = NEW.but(
        table="dark", tilt=35, columns=3, shadow=0.5, size=(2000, 1500), cast=(1, 0.95, 0.86)
    )
    shot = photograph(hatched_cards(), scene)
    for card, plain in zip(pictures(shot), pictures(shot, cleaning=False), strict=True):
        assert np.percentile(card[:, 10:70].min(2), 10) > 248
        after, before = (np.log(one[100:220, 110:260, 1].mean(0)) for one in (card, plain))
        assert np.diff(after).std() > 0.8 * np.diff(before).std() - 0.005


def sheen(card, strength, sparkle=0):
    y, x = np.ogrid[: card.shape[0], : card.shape[1]]
    lamp = np.exp(-((x - 130) ** 2 + (y - 150) ** 2) / 130**2)
    specks = cv2.GaussianBlur(np.random.default_rng(0).normal(0, 1, lamp.shape), (0, 0), 1.5)
    share = np.clip(lamp * (strength + sparkle * specks), 0, 1)[..., None]
    return (card + share * (250 - card.astype(float))).astype(np.uint8)


def test_glare_is_told_from_shadow_on_colour_and_on_white():
    green = old_card(3, (46, 139, 87), border=False, size=SIZE)
    white = (resized(hatched_card(30), SIZE) * 0.8).astype(np.uint8)
    shade = 0.8 + 0.2 * np.tanh(np.linspace(-4, 12, 520))[:, None, None]
    assert (
        has_glare(sheen(green, 0.3))
        and has_glare(sheen(white, 0.6))
        and has_glare(sheen(white, 0.25, 1.5))
    )
    assert not any(has_glare((card * shade).astype(np.uint8)) for card in (green, white))
    assert not any(map(has_glare, shaded_cards()))


def test_a_card_with_glare_is_left_alone():
    shot = photograph(
        [old_card(2, colour) for colour in GROUNDS], SCENE.but(size=(1600, 700), glare=(1,))
    )
    outlines = as_outlines([shot])
    outlines[1] = outlines[1]._replace(doubts=(Doubt.GLARE,))
    cards = cleaned(outlines, HALF, True, True, lambda share: None).cards
    correct(cards, [Card("2", colour) for colour in GROUNDS], True, lambda share: None)
    assert np.array_equal(cards[1].picture, pictures(shot, cleaning=False)[1])
    assert ground_colour(cards[2].picture) == pytest.approx(GROUNDS["green"], abs=10)


def test_siblings_tell_a_speck_from_a_dot_of_the_drawing():
    cards = [old_card(3, colour, size=SIZE) for colour in GROUNDS]
    for card in cards:
        cv2.circle(card, (60, 200), 2, INK, -1)
    cv2.circle(cards[0], (60, 100), 2, INK, -1)
    assert mended(cards)[200, 60].max() < 60
    assert tuple(mended(cards)[100, 60]) == pytest.approx(GROUNDS["red"], abs=8)
    assert mended(cards[:2])[100, 60].max() < 60


def test_wrongly_named_siblings_take_nothing_from_a_drawing():
    numbers = [old_card(number, "red", size=SIZE) for number in (17, 1, 2, 3)]
    hatched = [resized(hatched_card(pitch), SIZE) for pitch in (26, 0, 0, 0)]
    for cards in (numbers, hatched, hatched[::-1]):
        assert worst_patch(mended(cards), cards[0]) < 5


def test_a_frayed_edge_is_mended():
    true = old_card(4, "blue", border=False, size=SIZE)
    card = true.copy()
    for top in range(20, 500, 23):
        card[top : top + 9, : 2 + top % 4] = 240
    assert worst_patch(without_fraying(card), true) < 5


def test_siblings_mend_a_folded_corner():
    cards = [old_card(3, colour, size=SIZE) for colour in GROUNDS]
    true = cards[0].copy()
    cv2.fillPoly(cards[0], [np.array([(45, 3), (45, 45), (3, 45)])], (190, 180, 150))
    assert worst_patch(mended(cards), true) < 25


@pytest.mark.parametrize("border", [True, False])
def test_cards_are_grouped_by_drawing_whatever_their_ground(border):
    _, cards, made = restored(border)
    groups = by_number(list(cards), find_groups([card.balanced for card in made.cards]))
    assert all(len(set(group)) == 1 for group in groups) and len(groups) <= 5


@pytest.mark.parametrize("theme", ["garden", "classic", "bold"])
def test_the_colour_of_our_own_cards_is_read(theme):
    pik, cards = load_deck("pik"), themed(theme, dpi=150)
    for number in (1, 8, 17):
        assert [read_colour(pik, cards[f"{number}-{colour}"]) for colour in GROUNDS] == [*GROUNDS]
    assert read_colour(pik, old_card(3, (140, 140, 140))) is None


def test_numbers_that_look_alike_are_never_merged():
    bold = themed("bold", dpi=150)
    names = [f"{n}-{colour}" for n in (1, 7, 6, 9, 13, 15) for colour in GROUNDS]
    names = [name for name in names if name not in ("6-red", "9-blue", "13-green", "15-yellow")]
    groups = by_number(names, find_groups([bold[name] for name in names]))
    assert all(len(set(group)) == 1 for group in groups)


def test_a_card_is_turned_by_its_siblings_unless_its_owner_has_said():
    cards = [*old_deck(numbers=[7], size=SIZE).values()]
    cards[0] = turned(cards[0], 2)
    assert upside_down(cards, [False] * 4) == [True, False, False, False]
    assert upside_down(cards, [True, False, False, False]) == [False, True, True, True]
    assert upside_down(cards[:2], [False] * 2) == [False, False]


def test_a_card_that_its_siblings_turn_takes_its_outline_along():
    true = [*old_deck(numbers=[7], size=SIZE).values()]
    cards = clean([photograph([turned(true[0], 2), *true[1:]], NEW.but(size=(1600, 700)))]).cards
    bottom_right = cards[0].outline.corners[2]
    correct(cards, [Card("7", colour) for colour in GROUNDS], True, lambda share: None)
    assert colour_error(cards[0].picture, true[0]) < 10
    assert cards[0].outline.corners[0] == bottom_right


@pytest.mark.parametrize("border", [True, False])
@pytest.mark.parametrize("lost", ["9-blue", "13-red", "6-yellow"])
def test_a_rebuilt_card_is_as_near_the_truth_as_a_restored_one(border, lost):
    true, clean, _ = restored(border)
    number, colour = lost.split("-")
    rest = {name: card for name, card in clean.items() if name != lost}
    rebuilt = rebuild(
        [card for name, card in rest.items() if name.startswith(f"{number}-")],
        [card for name, card in rest.items() if name.endswith(colour)],
    )
    assert colour_error(rebuilt.picture, true[lost]) < colour_error(clean[lost], true[lost]) + 2
    assert not rebuilt.drawings_differ


@pytest.mark.parametrize("lost", GROUNDS)
def test_rebuilding_keeps_soft_edges_enclosed_ground_and_drawing_in_a_grounds_colour(lost):
    siblings = [old_card(8, colour, size=SIZE) for colour in GROUNDS if colour != lost]
    # Old cards were not all cut alike.
    siblings = [np.roll(card, 2 * index, axis=0) for index, card in enumerate(siblings)]
    rebuilt = rebuild(siblings, [old_card(2, lost, size=SIZE)])
    true = np.roll(old_card(8, lost, size=SIZE), 2 * rebuilt.sibling, axis=0)
    assert worst_patch(rebuilt.picture, true) < 20


def test_rebuilding_says_whose_drawing_it_used_when_they_differ():
    siblings = [old_card(n, c, size=SIZE) for n, c in ((4, "green"), (5, "red"), (5, "yellow"))]
    rebuilt = rebuild(siblings, [old_card(2, "blue", size=SIZE)])
    assert rebuilt.drawings_differ
    assert rebuilt.sibling in (1, 2)
    assert colour_error(rebuilt.picture, old_card(5, "blue", size=SIZE)) < 3


@pytest.mark.parametrize(("theme", "lost"), [("bold", "13-yellow"), ("classic", "7-green")])
def test_a_rebuilt_card_takes_its_suits_inks_and_signs(theme, lost):
    deck, (number, colour) = themed(theme, dpi=150), lost.split("-")
    others, suits = (3, 8, 17), [suit for suit in GROUNDS if suit != colour]
    rebuilt = rebuild(
        [deck[f"{number}-{suit}"] for suit in suits],
        [deck[f"{n}-{colour}"] for n in others],
        [[(deck[f"{n}-{suit}"], deck[f"{n}-{colour}"]) for n in others] for suit in suits],
    )
    assert colour_error(rebuilt.picture, deck[lost]) < 1
    assert worst_patch(rebuilt.picture, deck[lost]) < 60


@pytest.mark.parametrize("count", [3, 4])
def test_siblings_mend_a_crease_across_the_drawing(count):
    cards = [old_card(8, colour, size=SIZE) for colour in GROUNDS][:count]
    true = cards[0].copy()
    for left, right in ((70, 100), (300, 400)):
        creased = cv2.line(true.copy(), (0, left), (371, right), (245, 245, 245), 2, cv2.LINE_AA)
        cards[0] = cv2.addWeighted(creased, 0.6, true, 0.4, 0)
        assert worst_patch(mended(cards), true) < 15 < 40 < worst_patch(cards[0], true)


@pytest.mark.parametrize("count", [2, 3])
def test_a_rebuilt_card_takes_the_spotless_sibling(count):
    for spotless in range(count):
        siblings = [old_card(8, colour, size=SIZE) for colour in GROUNDS][:count]
        for index, card in enumerate(siblings):
            if index != spotless:
                cv2.line(card, (0, 70 + 90 * index), (371, 100 + 90 * index), (235, 235, 235), 2)
        assert rebuild(siblings, [old_card(2, "blue", size=SIZE)]).sibling == spotless


@pytest.mark.parametrize("theme", ["garden", "classic", "bold"])
def test_mending_spares_a_suits_own_signs(theme):
    for number in (3, 17):
        cards = [themed(theme, dpi=150)[f"{number}-{colour}"] for colour in GROUNDS]
        for family in (cards, cards[1:]):
            mending = Family(family)
            assert max(worst_patch(mending.mended(n), card) for n, card in enumerate(family)) < 15


def test_a_shadow_is_lifted_from_a_patterned_back():
    true = themed("classic", dpi=150)["back"]
    light = 0.8 + 0.2 * np.tanh(np.linspace(-6, 6, len(true)))[:, None, None]
    table = (np.ones_like(true) * 120 * light).astype(np.uint8)
    card = evened((true * light).astype(np.uint8), round_the_rim(table, 0, 3))
    assert card[:150].mean() == pytest.approx(card[-150:].mean(), rel=0.1)


def test_a_lost_digit_is_a_copy():
    card = old_card(3, "red", size=SIZE)
    assert np.array_equal(rebuild([card]).picture, card)


def test_one_back_is_made_from_worn_ones_some_upside_down():
    true, rng = old_card(12, "green", size=SIZE), np.random.default_rng(5)
    backs = [turned(worn(true, rng), turn) for turn in (0, 2, 0, 2, 0)]
    assert worst_patch(one_back(backs), true) < 15
    assert min(worst_patch(back, true) for back in backs[::2]) > 20


@pytest.mark.parametrize("theme", ["garden", "classic"])
def test_worn_backs_are_one_design_and_another_colour_or_picture_is_not(theme):
    back = themed(theme, dpi=150)["back"]
    laid = [
        back,
        back,
        turned(back, 2),
        back,
        back[..., ::-1].copy(),
        themed("bold", dpi=150)["back"],
    ]
    first, *rest = clean([photograph(laid, SCENE.but(columns=3))], whiten=True).cards
    assert [is_another_design(one.balanced, first.balanced) for one in rest] == [False] * 3 + [
        True
    ] * 2
