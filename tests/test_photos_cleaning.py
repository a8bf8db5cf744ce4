"""Cleaning, grouping and rebuilding cards whose true pictures are known."""

from functools import cache

import cv2
import numpy as np
import pytest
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

from pikprint.scan.arrays import turned
from pikprint.scan.cleaning.balancing import room_white
from pikprint.scan.cleaning.grounds import ground_colour
from pikprint.scan.cleaning.siblings import find_groups, find_turns
from pikprint.scan.cleaning.steps import restore
from pikprint.scan.rebuilding.cards import one_back, rebuild
from pikprint.scan.straightening import straighten

SIZE = (372, 520)
SCENE = Scene(size=(2000, 1500), margin=6, gap=6)


def aged(card, tone):
    return np.clip(card * tone.gain + np.array(tone.offset), 0, 255).astype(np.uint8)


def cut_out(shot):
    return [straighten(shot.photo, corners, SIZE) for corners in shot.corners]


@cache
def restored(border):
    """True and restored cards by name, from two photos in different light."""
    true = old_deck(border, [6, 9, 13, 15], SIZE)
    names = [str(name) for name in np.random.default_rng(1).permutation(list(true))]
    shots = photograph_deck([true[name] for name in names], SCENE, per_photo=8)
    cards = [card for shot in shots for card in cut_out(shot)]
    result = restore(cards, [0] * 8 + [1] * 8)
    return true, dict(zip(names, result.cards, strict=True)), result


def worst_patch(card, true):
    """The mean error in the worst square millimetre or so."""
    return cv2.blur(cv2.absdiff(card, true), (7, 7)).max()


def alone(card):
    return restore([card], [0]).cards[0]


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
    room = room_white(shot.photo, shot.corners)
    result = restore(cut_out(shot), [0] * 4, rooms={0: room})
    assert colour_error(aged(true[0], result.tone), yellowed(true[0])) < 6


def test_wood_is_not_taken_for_a_white_sheet():
    shot = photograph([old_card(1, "red")], SCENE.but(size=(600, 500)))
    assert room_white(shot.photo, shot.corners) is None


def test_a_card_can_be_aged_again_without_a_white_sheet():
    true, clean, result = restored(True)
    assert colour_error(aged(clean["9-red"], result.tone), yellowed(true["9-red"])) < 12


@pytest.mark.parametrize("ground", [(244, 208, 72), (30, 36, 80), (150, 190, 240), (150, 40, 40)])
def test_a_card_with_no_white_is_not_bleached(ground):
    card = np.full((520, 372, 3), ground, np.uint8)
    cv2.circle(card, (186, 260), 70, INK, -1, cv2.LINE_AA)
    assert colour_error(alone(card), card) < 2


def test_a_printed_gradient_and_a_painting_are_left():
    sky = np.linspace((60, 120, 220), (250, 170, 90), 520)[:, None].repeat(372, axis=1)
    blots = np.random.default_rng(0).integers(30, 200, (26, 18, 3), dtype=np.uint8)
    for card in (sky.astype(np.uint8), cv2.resize(blots, SIZE, interpolation=cv2.INTER_CUBIC)):
        assert colour_error(alone(card), card) < 3


def test_siblings_tell_a_speck_from_a_dot_of_the_drawing():
    cards = [old_card(3, colour, size=SIZE) for colour in GROUNDS]
    for card in cards:
        cv2.circle(card, (60, 200), 2, INK, -1)
    cv2.circle(cards[0], (60, 100), 2, INK, -1)
    mended = restore(cards, [0] * 4).cards[0]
    assert mended[200, 60].max() < 60
    assert tuple(mended[100, 60]) == pytest.approx(GROUNDS["red"], abs=8)
    assert alone(cards[0])[100, 60].max() < 60


def test_wrongly_named_siblings_take_nothing_from_a_drawing():
    cards = [old_card(number, "red", size=SIZE) for number in (17, 1, 2, 3)]
    assert worst_patch(restore(cards, [0] * 4, [[0, 1, 2, 3]]).cards[0], cards[0]) < 20


def test_a_lone_card_loses_a_crease_and_its_frayed_edge():
    true = old_card(4, "blue", border=False, size=SIZE)
    card = true.copy()
    cv2.line(card, (0, 190), (371, 165), (165, 195, 228), 2)
    for top in range(20, 500, 23):
        card[top : top + 9, : 2 + top % 4] = 240
    error = cv2.absdiff(alone(card), true).max(axis=2)
    assert error[160:195, :250].max() < 25
    assert error[20:500, :6].max() < 25


def test_siblings_mend_a_folded_corner():
    cards = [old_card(3, colour, size=SIZE) for colour in GROUNDS]
    true = cards[0].copy()
    cv2.fillPoly(cards[0], [np.array([(45, 3), (45, 45), (3, 45)])], (190, 180, 150))
    assert worst_patch(restore(cards, [0] * 4).cards[0], true) < 25


@pytest.mark.parametrize("border", [True, False])
def test_cards_are_grouped_by_drawing_whatever_their_ground(border):
    _, clean, result = restored(border)
    assert by_number(list(clean), result.groups) == [[n] * 4 for n in ("13", "15", "6", "9")]
    assert not any(result.turns)


def test_numbers_that_look_alike_are_never_merged():
    bold = themed("bold", dpi=150)
    names = [f"{n}-{colour}" for n in (1, 7, 6, 9, 13, 15) for colour in GROUNDS]
    names = [name for name in names if name not in ("6-red", "9-blue", "13-green", "15-yellow")]
    groups = by_number(names, find_groups([bold[name] for name in names]))
    assert all(len(set(group)) == 1 for group in groups)
    assert len(groups) < 9


def test_a_card_is_turned_by_its_siblings_or_by_the_rest_and_a_symmetric_one_stays():
    cards = [*old_deck(numbers=[6, 9], size=SIZE).values()]
    cards += [old_card(number, "red", size=SIZE) for number in (2, 5, 14)]
    cards += [cv2.circle(np.full((520, 372, 3), 255, np.uint8), (186, 260), 50, INK, -1)]
    laid = [2 * (index in (1, 9, 11)) for index in range(12)]
    turns = find_turns([turned(*pair) for pair in zip(cards, laid, strict=True)])
    assert turns == [*laid[:11], 0]


def test_restoring_turns_only_what_it_may_and_leaves_its_input():
    cards = [*old_deck(numbers=[7], size=SIZE).values()]
    cards[2] = turned(cards[2], 2)
    before, steps = np.array(cards), []
    result = restore(cards, [0] * 4, None, lambda *step: steps.append(step))
    assert (result.turns, result.groups) == ([0, 0, 2, 0], [[0, 1, 2, 3]])
    assert steps == [(done, 8) for done in range(1, 9)]
    assert np.array_equal(cards, before)
    assert restore(cards, [0] * 4, turn=[True, True, False, True]).turns == [0] * 4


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


def test_cards_whose_pips_differ_by_suit_are_grouped_by_number():
    deck = themed("classic", dpi=150)
    names = [f"{n}-{colour}" for n in (3, 7, 8, 9) for colour in GROUNDS]
    groups = by_number(names, find_groups([deck[name] for name in names]))
    assert groups == [[n] * 4 for n in "3789"]


def test_siblings_mend_a_crease_across_the_drawing():
    cards = [old_card(8, colour, size=SIZE) for colour in GROUNDS]
    true = cards[0].copy()
    cv2.line(cards[0], (0, 70), (371, 100), (235, 205, 200), 2, cv2.LINE_AA)
    numeral = np.s_[60:110, 140:230]
    mended = restore(cards, [0] * 4, [range(4)]).cards[0]
    assert worst_patch(mended[numeral], true[numeral]) < 20
    assert worst_patch(cards[0][numeral], true[numeral]) > 40


def test_mending_spares_the_tips_of_a_suits_own_sign():
    cards = [themed("bold", dpi=150)[f"3-{colour}"] for colour in GROUNDS]
    _, sun, _, drop = restore(cards, [0] * 4, [range(4)]).cards
    assert max(worst_patch(sun, cards[1]), worst_patch(drop, cards[3])) < 15


def test_a_shadow_is_lifted_from_a_patterned_back():
    true = themed("classic", dpi=150)["back"]
    light = 0.8 + 0.2 * np.tanh(np.linspace(-6, 6, len(true)))[:, None, None]
    card = alone((true * light).astype(np.uint8))
    assert card[:150].mean() == pytest.approx(card[-150:].mean(), rel=0.1)


def test_a_lost_digit_is_a_copy():
    card = old_card(3, "red", size=SIZE)
    assert np.array_equal(rebuild([card]).picture, card)


def test_one_back_is_made_from_worn_ones_some_upside_down():
    true, rng = old_card(12, "green", size=SIZE), np.random.default_rng(5)
    backs = [turned(worn(true, rng), turn) for turn in (2, 0, 0, 2, 0)]
    assert worst_patch(one_back(backs), true) < 15
    assert min(worst_patch(back, true) for back in backs[1:3]) > 20
