"""The fronts: stars, indices, users' pictures, and cards of class size."""

import math

import pytest
from paper import PI, custom_deck, pik_deck, printed
from PIL import Image, ImageChops

from pikprint.art.themes import THEMES

SHOP = {"layout": "shop", "bleed": "0"}
GOLD, MAGENTA = (255, 201, 60), (255, 0, 255)


def where(picture, colour):
    """The box round all pixels of this colour."""
    apart = ImageChops.difference(picture, Image.new("RGB", picture.size, colour))
    red, green, blue = apart.split()
    return ImageChops.lighter(ImageChops.lighter(red, green), blue).point(lambda v: v < 6).getbbox()


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("size", ["poker", "class", "landscape"])
def test_a_point_card_has_just_one_star(theme, size):
    picture = printed(only="7:blue", theme=theme, size=size, **SHOP).picture(0)
    left, top, right, bottom = where(picture, GOLD)
    assert max(right - left, bottom - top) < 11 * 4


def test_the_gardens_index_is_above_the_numeral_and_of_another_colour():
    paper = printed(only="17:blue", **SHOP)
    index, numeral = sorted(
        (one for one in paper.letters(0) if one.upright and one.text == "7"),
        key=lambda one: one.points,
    )
    assert numeral.points > 3 * index.points and index.colour != numeral.colour
    assert numeral.y - index.y > 10


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("size", ["poker", "class"])
@pytest.mark.parametrize("shape", [(900, 400), (400, 900)])
def test_a_picture_has_an_even_edge_and_leaves_the_numeral(write, here, theme, size, shape):
    Image.new("RGB", shape, MAGENTA).save(here / "art.png")
    text = pik_deck("1-9").replace("number: '1-9',", "number: '1-9', image: art.png,")
    paper = printed(write(text), only="8:blue", theme=theme, size=size, **SHOP)
    picture = paper.picture(0, 10)
    left, top, right, bottom = where(picture, MAGENTA)
    assert (right - left) / (bottom - top) == pytest.approx(shape[0] / shape[1], rel=0.04)
    x, y = (left + right) // 2, (top + bottom) // 2

    def white(x, y, across, down):
        steps = range(2, 60)
        return next(n for n in steps if min(picture.getpixel((x + n * across, y + n * down))) < 245)

    edges = (
        white(left, y, -1, 0),
        white(right, y, 1, 0),
        white(x, top, 0, -1),
        white(x, bottom, 0, 1),
    )
    assert max(edges) <= 12 and max(edges) - min(edges) <= 3
    numeral = max(paper.letters(0), key=lambda one: one.points)
    assert numeral.text == "8" and numeral.points > 40 and numeral.y < top / 10


def test_a_word_card_has_no_scenery(write):
    picture = printed(write(custom_deck("title: cat")), only="cat", **SHOP).picture(0)
    assert len(picture.crop((40, 260, 212, 324)).getcolors()) == 1
    assert len(picture.crop((40, 334, 212, 338)).getcolors()) == 1


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize(("deck", "lang"), [("pik", "de"), ("pi", "ru"), ("times-tables", "en")])
def test_class_cards_have_no_small_type(theme, deck, lang):
    paper = printed(deck, theme=theme, size="class", lang=lang, set=12)
    for page in (-2, -1):
        assert min(one.points for one in paper.letters(len(paper) + page)) > 5.95


@pytest.mark.parametrize("theme", THEMES)
def test_class_cards_have_large_numerals_and_a_wide_border(theme):
    for deck, only in (("pik", "17:red 6:blue"), ("pi", "9")):
        paper = printed(deck, only=only, theme=theme, size="class", **SHOP)
        for page in range(0, len(paper), 2):
            left, top, right, bottom = paper.inked(page, 10)
            assert min(left, top, 39 - right, 53 - bottom) >= 2.3
            assert max(one.points for one in paper.letters(page)) > 45


@pytest.mark.parametrize("theme", THEMES)
def test_a_class_card_of_pi_has_every_decimal_in_reading_order(theme):
    paper = printed("pi", only="9", theme=theme, size="class", **SHOP)
    small = [one for one in paper.letters(0) if one.points < 20 and one.text.isdigit()]
    in_order = sorted(small, key=lambda one: (math.floor((one.y - small[0].y) / 2 + 0.5), one.x))
    assert "".join(one.text for one in in_order) == "3" + PI
    assert min(one.points for one in small) > 9


def test_a_long_title_stays_readable_on_a_class_back(write):
    title = "Year 3 spelling words for the autumn term"
    deck = write(custom_deck("title: cat", extra=f"title: {title}"))
    paper = printed(deck, only="cat", size="class", **SHOP)
    assert paper.text(1).count("autumn") == 2
    assert min(one.points for one in paper.letters(1)) >= 6
