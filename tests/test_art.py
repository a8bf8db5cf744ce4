"""What the cards look like, measured on their pixels."""

import math
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from paper import commonest, difference, pi_deck, pik_deck, printed
from PIL import ImageChops, ImageStat

import pikprint
from pikprint.art.arrangements import cluster, coil, grouping, pips
from pikprint.art.inks import INKS
from pikprint.art.themes import THEMES
from pikprint.documents.parts import PARTS

SHOP = {"layout": "shop", "bleed": "0"}


def linear(value):
    return value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4


def contrast(*colours):
    dark, light = sorted(
        sum(
            weight * linear(part)
            for weight, part in zip((0.2126, 0.7152, 0.0722), rgb, strict=True)
        )
        for rgb in colours
    )
    return (light + 0.05) / (dark + 0.05)


def check_numerals(paper):
    for page in range(0, len(paper), 2):
        picture = paper.picture(page, 12)
        for letter in (one for one in paper.letters(page) if one.text.isdigit()):
            ink = (tuple(letter.colour) * 3)[:3]
            patch = picture.crop([round(side * 12) for side in letter.box])
            counts = [
                (n, rgb)
                for n, rgb in patch.getcolors(10**6)
                if math.dist(rgb, [255 * c for c in ink]) > 8
            ]
            if letter.points > 12:
                assert contrast(ink, [part / 255 for part in max(counts)[1]]) >= 7, letter


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("ink", INKS)
def test_numerals_have_a_contrast_of_seven(theme, ink):
    check_numerals(
        printed(only="1:red 6:yellow 13:green 17:blue odd", theme=theme, ink=ink, **SHOP)
    )
    check_numerals(printed("pi", only="1-9 joker", theme=theme, ink=ink, **SHOP))


@pytest.mark.parametrize("theme", THEMES)
def test_numerals_keep_their_contrast_on_any_colour(write, theme):
    colours = "colours: {red: red, yellow: black, green: gray, blue: white}"
    check_numerals(printed(write(pik_deck("1-10", extra=colours)), only="9x4", theme=theme, **SHOP))


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("size", ["mini", "poker", "tarot", "jumbo", "88x63", "70x70"])
def test_no_words_collide_and_the_border_is_white(theme, size):
    for deck, only in (("pik", "1 6 17 even"), ("pi", "9 joker"), ("times-tables", "42")):
        paper = printed(deck, only=only, theme=theme, size=size, **SHOP)
        width, height = paper.size()
        for page in range(0, len(paper), 2):
            left, top, right, bottom = paper.inked(page)
            assert min(left, top, width - right, height - bottom) >= 1.5
            # A glyph's box has room above and below its ink, so the middles are compared.
            for a, b in combinations([one for one in paper.letters(page) if one.text.isalnum()], 2):
                across = (a.box[2] - a.box[0] + b.box[2] - b.box[0]) * 0.4
                down = (a.box[3] - a.box[1] + b.box[3] - b.box[1]) * 0.27
                assert abs(a.x - b.x) > across or abs(a.y - b.y) > down, (a, b)


@pytest.mark.parametrize("theme", THEMES)
def test_stars_are_on_the_point_cards_alone(theme):
    paper = printed(only="1-17:blue", theme=theme, **SHOP)
    gold = [
        (255, 201, 60) in {rgb for _, rgb in paper.picture(n).getcolors(10**6)}
        for n in range(0, 32, 2)
    ]
    numbers = [*range(1, 11), *range(12, 18)]
    assert [number for number, starred in zip(numbers, gold, strict=True) if starred] == [
        1,
        2,
        3,
        5,
        7,
        13,
        17,
    ]


@pytest.mark.parametrize("theme", THEMES)
def test_six_and_nine_are_underlined(theme):
    paper = printed(only="5-9:red", theme=theme, **SHOP)
    level = [
        sum(line["height"] < 0.01 for line in paper.plumbed.pages[n].lines) for n in range(0, 10, 2)
    ]
    assert [count > 0 for count in level] == [False, True, False, False, True]


@pytest.mark.parametrize(
    ("number", "groups"), [(15, (5, 3)), (12, (4, 3)), (16, (4, 4)), (13, (1, 13)), (998, (499, 2))]
)
def test_factor_pictures(number, groups):
    assert grouping(number) == groups


@given(st.integers(1, 200), st.sampled_from([cluster, coil]))
def test_motifs_neither_overlap_nor_leave_their_circle(count, arrange):
    centres, radius = arrange(count)
    assert len(centres) == count == len(set(pips(count)[0]))
    assert max(math.hypot(*centre) for centre in centres) + radius <= 1 + 1e-6
    assert all(math.dist(*pair) >= 2 * radius * 0.999 for pair in combinations(centres, 2))


@pytest.mark.parametrize("theme", ["garden", "classic"])
@pytest.mark.parametrize("number", [4, 7, 14, 20])
def test_a_card_shows_as_many_motifs_as_its_number(write, theme, number):
    paper = printed(write(pik_deck("1-20")), only=f"{number}:red", theme=theme, ink="low", **SHOP)
    # A heart's outline is the only curve with just these segments; two more are in the corners.
    outlines = [
        c
        for c in paper.plumbed.pages[0].curves
        if c["fill"] and [op[0] for op in c["path"]] == list("mcccch")
    ]
    assert len(outlines) == number + 2


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("deck", ["pik", "pi"])
@pytest.mark.parametrize("options", [{}, {"set": 6}, {"set": 19, "ink": "mono"}])
def test_a_back_is_the_same_upside_down(theme, deck, options):
    back = printed(deck, only="1", theme=theme, **SHOP, **options).picture(1, 20).reduce(10)
    assert difference(back, back.rotate(180)) < 2.5


def test_themes_and_games_really_differ():
    papers = [
        printed(deck, only="7", theme=theme, **SHOP) for theme in THEMES for deck in ("pik", "pi")
    ]
    for page in (0, 1):
        assert (
            min(difference(a.picture(page), b.picture(page)) for a, b in combinations(papers, 2))
            > 8
        )


def test_a_reference_cards_back_has_the_decks_edges():
    picture = printed("pi").picture(7, 10)
    deck, reference = (picture.crop((1365, top, 1995, top + 880)) for top in (165, 1045))
    edge = (0, 20, 40, 860)
    assert difference(deck.crop(edge), reference.crop(edge)) < 2
    assert commonest(reference) == (255, 255, 255) != commonest(deck)


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("deck", ["pik", "pi"])
def test_low_ink_uses_at_most_a_quarter(theme, deck):
    low = printed(deck, theme=theme, ink="low")
    assert low.ink() <= 0.25 * printed(deck, theme=theme).ink()
    red, green, _ = low.picture(0).split()
    assert ImageChops.difference(red, green).getextrema()[1] > 100


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("part", sorted(set(PARTS) - {"drawsheet"}))
def test_every_part_is_lighter_in_low_ink_and_pure_black_in_mono(theme, part):
    game = "bingo" if part in ("calls", "key") else None
    deck = "times-tables" if game else "pi" if part == "tokens" else "pik"
    colour, low, mono = (printed(deck, part, theme=theme, ink=ink, as_=game) for ink in INKS)
    lighter, darker = (ImageStat.Stat(paper.picture(0, 2)).mean for paper in (low, colour))
    assert all(one > other for one, other in zip(lighter, darker, strict=True))
    for page in mono.plumbed.pages[:2]:
        shapes = [*page.chars, *page.curves, *page.rects, *page.lines]
        used = {shape[key] for shape in shapes for key in ("stroking_color", "non_stroking_color")}
        assert used <= {0, 1, (0,), (1,), None}


@pytest.mark.parametrize("theme", THEMES)
def test_in_mono_the_four_colours_differ_by_motif(theme):
    paper = printed(only="8x4", theme=theme, ink="mono", **SHOP)
    assert all(
        difference(paper.picture(a), paper.picture(b)) > 0.5
        for a, b in combinations((0, 2, 4, 6), 2)
    )


# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
BLINDNESS = {
    "protanopia": [
        (0.152286, 1.052583, -0.204868),
        (0.114503, 0.786281, 0.099216),
        (-0.003882, -0.048116, 1.051998),
    ],
    "deuteranopia": [
        (0.367322, 0.860646, -0.227968),
        (0.280085, 0.672501, 0.047413),
        (-0.011820, 0.042940, 0.968881),
    ],
    "tritanopia": [
        (1.255528, -0.076749, -0.178779),
        (-0.078411, 0.930809, 0.147602),
        (0.004733, 0.691367, 0.303900),
    ],
}
TO_XYZ = [(0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0177, 0.1095, 0.8728)]


@pytest.mark.parametrize("kind", BLINDNESS)
def test_the_palette_under_colour_blindness(kind):
    def through(matrix, vector):
        return [
            min(1, max(0, sum(a * b for a, b in zip(row, vector, strict=True)))) for row in matrix
        ]

    def lab(colour):
        x, y, z = (
            part ** (1 / 3)
            for part in through(TO_XYZ, through(BLINDNESS[kind], list(map(linear, colour))))
        )
        return 116 * y - 16, 500 * (x - y), 200 * (y - z)

    seen = [lab(suit.background) for suit in pikprint.load_deck("pik").suits.values()]
    assert min(math.dist(*pair) for pair in combinations(seen, 2)) >= 12


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("number", ["0.1020", "12." + "0123456789" * 10])
def test_pi_on_other_digits(write, theme, number):
    text = pi_deck(number).replace("'}", "', hand: 2}")
    paper = printed(write(text), only="0", theme=theme, **SHOP)
    assert number in "".join(letter.text for letter in paper.letters(0))


@pytest.mark.parametrize(
    ("number", "wanted"),
    [(4, [2, 2]), (6, [2] * 3), (12, [3] * 4), (15, [3] * 5), (16, [4] * 4), (13, [13])],
)
def test_the_garden_draws_a_numbers_factors_as_equal_groups(number, wanted):
    page = printed(only=f"{number}:red", ink="low", **SHOP).plumbed.pages[0]
    shapes = [([op[0] for op in c["path"]], c) for c in page.curves]
    hearts = [c for ops, c in shapes if c["fill"] and ops == list("mcccch")]
    beds = [c for ops, c in shapes if ops.count("c") == 4 and "l" in ops and 20 < c["width"] < 140]

    def middle(shape):
        return (shape["x0"] + shape["x1"]) / 2, (shape["top"] + shape["bottom"]) / 2

    held = [
        sum(math.dist(middle(heart), middle(bed)) < bed["width"] / 2 + 3 for heart in hearts)
        for bed in beds
    ]
    assert held == wanted
