"""The small things on a worksheet that its answer depends on."""

import re

import pytest
from paper import MM, PI
from test_worksheets import RED, STARS, cards_in, inside, made, panels, row_in


def marks_on(paper, card):
    """The segments of each shape that is filled within a card."""
    sides = ("x0", "top", "x1", "bottom")
    return [
        "".join(step[0] for step in one["path"])
        for one in paper.plumbed.pages[0].curves
        if one["fill"]
        and inside(tuple(one[side] / MM for side in sides), card)
        and one["width"] / MM < (card[2] - card[0]) / 2
    ]


def test_a_tasks_cards_have_the_stars_and_dots_of_the_deck():
    seen = set()
    for seed in range(1, 9):
        sheet, _ = made(level=3, seed=seed)
        for card in (card for panel in panels(sheet)[1:] for card in cards_in(sheet, panel)):
            name, curves = sheet.largest(0, card), [one.count("c") for one in marks_on(sheet, card)]
            stars, dots = sum(count > 4 for count in curves), curves.count(4)
            assert (stars, dots) == (name in STARS, {"odd": 1, "even": 2}.get(name, 0)), name
            seen.add(name)
    assert {"odd", "even", "1", "2", "4"} <= seen


@pytest.mark.parametrize("level", [1, 2, 3])
def test_pis_example_stops_at_the_digit_that_it_names(level):
    sheet, _ = made("pi", level)
    pattern, written, hand = row_in(sheet, panels(sheet)[0])
    (named,) = re.findall(r"next comes (\d)", sheet.text())
    assert pattern.rstrip("_") + "".join(written) + named in f"3.{PI}"
    assert hand.count(named) == written.count(named)


def test_pis_key_of_several_sheets_lists_each_ones_digits():
    def answers(key):
        return "".join(one.text for one in key.letters(0) if one.colour == RED)

    (_, alone), (_, listed) = made("pi", 2), made("pi", 2, count=2)
    assert len(answers(listed)) > len(answers(alone)) > 8
    assert answers(listed).startswith(answers(alone))
