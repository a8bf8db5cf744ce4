"""What a child reads off a card: its dots, the shape of its suit, and the order of the decimals."""

import pytest
from paper import MM, PI, custom_deck, pik_deck, printed

from pikprint.art.themes import THEMES

SHOP = {"layout": "shop", "bleed": "0"}
SHAPES = {"red": "heart", "yellow": "sun", "green": "leaf", "blue": "drop"}


def filled(paper, page=0):
    return [one for one in paper.plumbed.pages[page].curves if one["fill"] and one["height"]]


def segments(curve):
    return "".join(step[0] for step in curve["path"])


def alike(one, other):
    """At any size, and either way up."""
    proportion = pytest.approx(other["width"] / other["height"], rel=0.02)
    return segments(one) == segments(other) and one["width"] / one["height"] == proportion


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("size", ["poker", "class"])
@pytest.mark.parametrize(("kind", "dots"), [("odd", 1), ("even", 2)])
def test_odd_has_one_dot_and_even_has_two(theme, size, kind, dots):
    paper = printed(only=kind, theme=theme, size=size, ink="mono", **SHOP)
    discs = [
        one["width"]
        for one in filled(paper)
        if one["non_stroking_color"] in (0, (0,))
        and segments(one).count("c") == 4
        and one["width"] == pytest.approx(one["height"], abs=0.05)
    ]
    assert sum(width > max(discs) - 0.1 for width in discs) == dots
    assert max(discs) > 5 * MM and f"any {kind} number" in paper.text(0)


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("ink", ["colour", "mono"])
@pytest.mark.parametrize("shipped", [True, False])
def test_each_colour_has_its_own_shape_and_no_other(write, theme, ink, shipped):
    """The shipped deck names its shapes; a deck that names none gets the same."""
    cards = (f"title: {shape}" for shape in SHAPES.values())
    deck = write(custom_deck(*cards, extra='template: {front: [{motif: "{title}"}]}'))
    alone = printed(deck, **SHOP)
    game = "pik" if shipped else write(pik_deck("1-10"), "plain.yaml")
    eights = " ".join(f"8:{colour}" for colour in SHAPES)
    paper = printed(game, only=eights, theme=theme, ink=ink, **SHOP)
    models = {shape: filled(alone, 2 * n)[0] for n, shape in enumerate(SHAPES.values())}
    for n, wanted in enumerate(SHAPES.values()):
        drawn = filled(paper, 2 * n)
        found = [shape for shape in models if any(alike(one, models[shape]) for one in drawn)]
        assert found == [wanted]


def test_pis_reference_card_reads_along_its_rows():
    paper = printed("pi")
    last = len(paper) - 2
    cards = [paper.letters(last, cell) for cell in paper.cells(last)]
    references = [card for card in cards if any(one.text == "=" for one in card)]
    assert references
    for letters in references:
        in_order = sorted(letters, key=lambda one: (round(one.y, 1), one.x))
        assert "".join(one.text for one in in_order if one.text.isdigit()) == f"3{PI}"
