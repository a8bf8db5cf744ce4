"""Sheets as plain geometry, for any paper, card and printer."""

import math
from itertools import combinations

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from paper import refusal

from pikprint import PikprintError
from pikprint.layout.geometry import Rect, Size
from pikprint.layout.imposition import impose, saddle_stitch
from pikprint.layout.layouts import LAYOUTS
from pikprint.layout.lengths import CARD_SIZES, PAPERS, card_size, lengths
from pikprint.layout.marks import LABEL_HEIGHT, corner_radius
from pikprint.layout.press import FLIPS, Press

POKER = Size(63, 88)
papers = st.sampled_from(list(PAPERS.values())) | st.builds(
    Size, st.floats(100, 200), st.floats(200, 450)
)
cards = st.sampled_from(list(CARD_SIZES.values())) | st.builds(
    Size, st.floats(25, 130), st.floats(25, 130)
)


@st.composite
def plans(draw, layouts=tuple(LAYOUTS), offset=False):
    margins, shifts = st.floats(0, 15), st.floats(-4, 4) if offset else st.just(0)
    press = Press(
        draw(papers),
        draw(margins),
        draw(margins),
        LAYOUTS[draw(st.sampled_from(layouts))],
        draw(st.sampled_from(FLIPS)),
        draw(st.sampled_from([0, 0, 1.5, 3])),
        draw(st.sampled_from([0, 0, 0.5, 4])),
        draw(st.sampled_from([None, None, 0, 3])),
        (draw(shifts), draw(shifts)),
    )
    count, card = draw(st.integers(1, 30)), draw(cards)
    try:
        return impose(count, card, press), count, card, press
    except PikprintError:
        assume(False)


def overlap(one, other):
    return min(one.within(other).size) > 1e-6


@pytest.mark.parametrize(
    ("paper", "margin", "wanted"),
    [
        ("a4", (5, 5), [9, 9, 8]),
        ("a4", (12.7, 3), [9, 8, 6]),
        ("letter", (5, 5), [9, 8, 6]),
        ("letter", (12.7, 3), [8, 6, 6]),
    ],
)
def test_cards_a_sheet(paper, margin, wanted):
    presses = (Press(PAPERS[paper], *margin, bleed=bleed) for bleed in (0, 1.5, 3))
    assert [impose(1, POKER, press).per_sheet for press in presses] == wanted


@pytest.mark.parametrize(("count", "pages"), [(9, 1), (10, 2), (18, 2)])
def test_page_count(count, pages):
    assert len(impose(count, POKER, Press(layout=LAYOUTS["fronts"])).pages) == pages


def test_a_card_too_big_is_refused_with_both_sizes():
    told = refusal(impose, 1, Size(205, 290), Press())
    assert "205 × 290 mm" in told and "210 × 297 mm" in told


@settings(max_examples=200)
@given(plans(offset=True))
def test_every_card_appears_once_at_its_size_and_inside_the_margins(planned):
    plan, count, card, press = planned
    slots = [slot for page in plan.pages for slot in page.slots]
    assert [slot.piece for slot in slots if not slot.back] == list(range(count))
    assert [slot.piece for slot in slots if slot.back] == list(range(count)) * (
        press.layout.name != "fronts"
    )
    for slot in slots:
        assert slot.trim.size == pytest.approx(card.turned() if slot.turn % 180 else card)
    printable = Rect(
        press.sides, press.ends, press.paper.width - press.sides, press.paper.height - press.ends
    )
    for page in plan.pages if press.layout.name != "shop" else ():
        assert all(printable.holds(slot.reach) for slot in page.slots)
        assert all(slot.reach.holds(slot.trim.grown(press.bleed)) for slot in page.slots)
        assert all(printable.holds(Rect(*start, *end)) for start, end in page.marks)
        assert not any(
            overlap(a.reach, b.trim) or overlap(a.trim, b.reach)
            for a, b in combinations(page.slots, 2)
        )
        if page.label:
            size = Size(page.label.length, LABEL_HEIGHT)
            strip = Rect.around(*page.label.centre, *(size.turned() if page.label.turn else size))
            assert printable.holds(strip)
            assert not any(overlap(strip, slot.reach) for slot in page.slots)


def top_of(slot):
    """The middle of the card's top edge."""
    x, y = slot.trim.centre
    angle = math.radians(slot.turn)
    return x - math.sin(angle) * slot.trim.width / 2, y + math.cos(angle) * slot.trim.height / 2


@settings(max_examples=200)
@given(plans(("duplex", "manual", "fold"), offset=True))
def test_turning_or_folding_puts_each_back_on_its_own_front(planned):
    plan, _, _, press = planned
    about_upright, (right, down) = press.flip == "long", press.back_offset
    if press.layout.name == "fold":
        (x, _), (other_x, _) = plan.pages[0].fold
        about_upright, right, down = x == other_x, 0, 0

    def turned_over(x, y):
        x, y = x - right, y + down
        return (press.paper.width - x, y) if about_upright else (x, press.paper.height - y)

    placed = {
        (slot.piece, slot.back): (page.sheet, slot) for page in plan.pages for slot in page.slots
    }
    for (piece, back), (sheet, slot) in placed.items():
        if back:
            front_sheet, front = placed[piece, False]
            assert sheet == front_sheet
            assert turned_over(*slot.trim.centre) == pytest.approx(front.trim.centre, abs=0.05)
            assert turned_over(*top_of(slot)) == pytest.approx(top_of(front), abs=0.05)


@given(plans(("duplex", "fronts", "fold")))
def test_each_edge_is_marked_at_both_ends_and_no_mark_is_on_a_card(planned):
    """So any one cut leaves the marks for all the others."""
    plan, _, card, _ = planned
    radius = corner_radius(card)
    for page in plan.pages:
        marks = [Rect(*start, *end) for start, end in page.marks]
        for slot in (slot for slot in page.slots if not slot.back):
            for x, y in slot.trim.corners:
                through = [mark for mark in marks if mark.grown(1e-4).holds(Rect(x, y, x, y))]
                assert any(mark.width > 0.9 for mark in through)
                assert any(mark.height > 0.9 for mark in through)
            core = slot.trim.grown(-radius)
            for x, y in (end for mark in page.marks for end in mark):
                away = math.hypot(
                    max(core.left - x, 0, x - core.right), max(core.bottom - y, 0, y - core.top)
                )
                assert away > radius + 0.05


def test_a_label_between_the_cards_and_the_middle_of_the_page_leaves_their_marks():
    page = impose(1, Size(25, 25), Press(Size(100, 200), 0, 6)).pages[0]
    trim = page.slots[0].trim
    assert trim.right < page.label.centre[0] < 50
    assert ((trim.left - 1, trim.bottom), (trim.left + 1, trim.bottom)) in page.marks


def test_a_label_tight_against_the_cards_leaves_their_marks():
    page = impose(15, Size(25, 25), Press(Size(130.5, 200), 0, 8.75, LAYOUTS["fold"])).pages[0]
    assert ((12.25, 175), (13.25, 175)) in page.marks


def test_a_back_runs_two_millimetres_past_the_outer_cuts():
    (slot,) = impose(1, POKER, Press()).pages[1].slots
    assert slot.reach == pytest.approx(slot.trim.grown(2))


def test_saddle_stitch():
    assert saddle_stitch(7) == saddle_stitch(8) == [(8, 1), (2, 7), (6, 3), (4, 5)]


@pytest.mark.parametrize(
    "typed", ["63.5x88.9", "2.5 x 3.5 in", "6,35×8,89cm", "Poker US", '2.5"X3.5"']
)
def test_sizes_as_people_type_them(typed):
    assert card_size(typed) == pytest.approx((63.5, 88.9))


@pytest.mark.parametrize("typed", ["12.7,3", "12.7, 3", "12,7; 3", "0.5in 3mm", "1.27,0.3cm"])
def test_two_lengths(typed):
    assert lengths(typed, 0, 99) == pytest.approx([12.7, 3])


@pytest.mark.parametrize(("bleed", "gap"), [(0, 0), (2, 0), (1.5, 4)])
def test_every_mark_lies_along_a_cut(bleed, gap):
    page = impose(4, POKER, Press(bleed=bleed, gap=gap)).pages[0]
    corners = [corner for slot in page.slots for corner in slot.trim.corners]
    assert len(page.marks) > 2 * len(set(corners))
    for start, end in page.marks:
        axis = 0 if start[0] == pytest.approx(end[0]) else 1
        assert any(start[axis] == pytest.approx(corner[axis]) for corner in corners)
