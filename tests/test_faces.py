"""Pictures that fill a card or a place: their shape, their bleed, and what is cropped away."""

from pathlib import Path

import pytest
from paper import Paper, custom_deck, near, pik_deck, pixel, printed, refusal
from PIL import Image, ImageChops, ImageDraw

import pikprint
from pikprint.art.themes import THEMES

RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)
NAVY, TAN = (10, 20, 90), (210, 180, 140)


def built(deck, **options):
    options = {"parts": "cards", "layout": "shop", "bleed": "0"} | options
    made = pikprint.build(deck, pikprint.Options(**options))
    return Paper(made.files[0].data), "\n".join(map(str, made.warnings))


def bordered(ground, radius=0, rim=0, border=20):
    """A navy border round tan, drawn large for soft edges."""
    image = Image.new("RGBA", (1488, 2078), ground)
    draw = ImageDraw.Draw(image)
    for inset, colour in ((rim, NAVY), (border, TAN)):
        box = (2 * inset, 2 * inset, 1487 - 2 * inset, 2077 - 2 * inset)
        draw.rounded_rectangle(box, max(0, 2 * (radius - inset)), colour)
    return image.reduce(2)


@pytest.mark.parametrize(
    ("name", "design"),
    [
        ("a.png", {"ground": WHITE}),
        ("a.png", {"ground": WHITE, "rim": 1}),
        ("a.jpg", {"ground": WHITE, "rim": 2}),
        ("a.jpg", {"ground": WHITE, "radius": 36}),
        ("a.jpg", {"ground": WHITE, "radius": 60, "border": 12}),
        ("a.png", {"ground": WHITE, "radius": 24, "rim": 1}),
        ("a.png", {"ground": (0, 0, 0, 0), "radius": 36}),
    ],
)
def test_bleed_continues_the_cards_edge(write, name, design):
    image = bordered(**design)
    (image.convert("RGB") if name == "a.jpg" else image).save(name, quality=90)
    paper, _ = built(
        write(custom_deck(f"face: {name}", extra=f"back: {{image: {name}}}")), bleed="3"
    )
    for page in (0, 1):
        picture = paper.picture(page, 10)
        assert near(pixel(picture, 34, 47, 10), TAN)
        picture.paste(NAVY, (35, 35, 655, 905))  # All but the bleed and the card's outer 0.5 mm.
        off = ImageChops.difference(picture, Image.new("RGB", picture.size, NAVY))
        assert off.crop((1, 1, 688, 938)).convert("L").getextrema()[1] < 25


def test_a_white_border_or_corner_square_is_part_of_the_drawing(write):
    border, squares = Image.new("RGB", (744, 1039), WHITE), Image.new("RGB", (744, 1039), NAVY)
    border.paste(NAVY, (15, 15, 729, 1024))
    for x, y in ((0, 0), (726, 0), (0, 1021), (726, 1021)):
        squares.paste(WHITE, (x, y, x + 18, y + 18))
    for name, image in (("a.png", border), ("b.png", squares)):
        image.save(name)
        picture = built(write(custom_deck(f"face: {name}")), bleed="3")[0].picture(0, 10)
        assert pixel(picture, 3.8, 3.8, 10) == WHITE


def test_a_jpeg_gets_its_bleed_with_no_second_compression(write):
    bordered(WHITE).convert("RGB").save("a.jpg")
    paper, _ = built(write(custom_deck("face: a.jpg")), bleed="3")
    assert Path("a.jpg").read_bytes() in paper.data


def with_ends(size, share):
    """Blue, with that share of it red at the left and green at the right."""
    image, end = Image.new("RGB", size, BLUE), round(size[0] * share)
    image.paste(RED, (0, 0, end, size[1]))
    image.paste(GREEN, (size[0] - end, 0, size[0], size[1]))
    return image


def stored(paper):
    return [one.image.convert("RGB") for one in paper.reader.pages[0].images]


@pytest.mark.parametrize(
    ("card", "extra"),
    [
        ("face: {}, fit: fill", ""),
        ("image: {}, fit: fill, title: a", ""),
        ("image: {}, fit: fill, turn: 90", ""),
        ("image: {}", "template: photo"),
    ],
)
@pytest.mark.parametrize("name", ["a.jpg", "a.png", "a.svg"])
def test_what_is_cropped_away_is_not_in_the_file(write, card, extra, name):
    with_ends((1500, 500), 0.15).save("a.jpg" if name == "a.jpg" else "a.png")
    write('<svg viewBox="0 0 3 1"><image width="3" height="1" href="a.png"/></svg>', "a.svg")
    (image,) = stored(built(write(custom_deck(card.format(name), extra=extra)))[0])
    assert max(image.getextrema()[band][1] for band in (0, 1)) < 20


@pytest.mark.parametrize("theme", THEMES)
def test_nor_is_what_a_round_frame_hides(write, theme):
    image = Image.new("RGB", (600, 600), BLUE)
    image.paste(RED, (0, 0, 60, 60))
    image.save("a.png")
    deck = write(pik_deck("1-10").replace("{dots: 1}", "{dots: 1, image: a.png, fit: fill}"))
    paper = printed(deck, only="odd", theme=theme, layout="shop")
    kept, seen = (
        any(colour == RED for _, colour in one.getcolors(10**6))
        for one in (*stored(paper), paper.picture(0))
    )
    assert kept == seen


def test_a_face_of_another_shape_is_whole_unless_it_is_to_fill(write):
    with_ends((900, 900), 0.05).save("a.png")
    paper, warnings = built(write(custom_deck("face: a.png", extra="back: {image: a.png}")))
    for page in (0, 1):
        row = [pixel(paper.picture(page), x, 44) for x in (1, 31, 62)]
        assert row == [RED, BLUE, GREEN] and pixel(paper.picture(page), 1, 5) == BLUE
    assert "printed whole" in warnings and "`fit: fill`" in warnings
    filled = custom_deck("face: a.png, fit: fill", extra="back: {image: a.png, fit: fill}")
    paper, warnings = built(write(filled))
    assert ([pixel(paper.picture(page), 1, 44) for page in (0, 1)], warnings) == ([BLUE] * 2, "")


def test_up_to_a_tenth_is_cut_off(write):
    with_ends((690, 880), 0.03).save("a.png")
    paper, warnings = built(write(custom_deck("face: a.png")))
    assert (pixel(paper.picture(0), 0.5, 44), warnings) == (BLUE, "")


def test_a_wide_picture_is_turned_and_its_back_has_the_same_top(write):
    with_ends((630, 880), 0.3).rotate(-90, expand=True).save("a.png")  # Red is its top.
    paper, warnings = built(write(custom_deck("face: a.png, back: {face: a.png}")))
    # The card's right edge is at the left once it is turned over.
    assert (pixel(paper.picture(0), 58, 44), pixel(paper.picture(1), 5, 44)) == (RED, RED)
    assert warnings == ""
    assert pixel(built(write(custom_deck("face: a.png, turn: 270")))[0].picture(0), 5, 44) == RED


@pytest.mark.parametrize(
    ("pixels", "options", "size"),
    [
        ([(750, 1050)], {}, (63, 88)),
        ([(880, 630)], {}, (88, 63)),
        ([(880, 630), (880, 630), (630, 880)], {}, (63, 88)),
        ([(827, 1417)], {}, (70, 120)),
        ([(898, 1488)], {"face_bleed": "3"}, (70, 120)),
        ([(900, 900), (900, 900), (600, 900)], {}, (88, 88)),
        ([(600, 900)], {}, (58.7, 88)),
        ([(900, 900)], {"size": "poker"}, (63, 88)),
    ],
)
def test_a_folder_of_finished_cards_keeps_their_shape(here, pixels, options, size):
    (here / "art").mkdir()
    for number, sides in enumerate(pixels):
        Image.new("RGB", sides, BLUE).save(f"art/{number}.png")
    paper, warnings = built("art", **options)
    assert paper.size() == pytest.approx(size, abs=0.01)
    assert ("shape of their pictures" in warnings) == (size != (63, 88))


@pytest.mark.parametrize(
    "pixels", [(816, 1110), (825, 1125), (1644, 2244), (897, 1497), (1125, 825)]
)
def test_pictures_with_bleed_are_asked_about(here, pixels):
    (here / "art").mkdir()
    image = Image.new("RGB", pixels, RED)
    bleed = 75 if pixels[0] > 1500 else 38
    image.paste(BLUE, (bleed, bleed, pixels[0] - bleed, pixels[1] - bleed))
    image.save("art/a.png")
    told = refusal(built, "art")
    given = told.partition("--face-bleed ")[2].partition(",")[0]
    assert pixel(built("art", face_bleed=given)[0].picture(0), 0.75, 30) == BLUE
    assert pixel(built("art", face_bleed="0")[0].picture(0), 0.75, 30) == RED
