"""Examples can be followed, lines break well, and right-to-left pages read properly."""

import re
from itertools import pairwise, product

import pytest
from paper import Paper, custom_deck, pi_deck, printed
from PIL import Image, ImageChops

import pikprint
from pikprint.deck.template_keys import ready_templates
from pikprint.drawing.fonts.typeface import Typeface
from pikprint.drawing.lines import fitted, wrap
from pikprint.layout.geometry import Rect

SUMS = ["2×9=18", "18÷6=3", "17−3=14", "14+1=15"]


def halves(paper):
    """The letters on each page of a booklet that is printed one spread to a page."""
    width, height = paper.size()
    return [
        paper.letters(side, (left, 0, left + width / 2, height))
        for side in range(len(paper))
        for left in (0, width / 2)
    ]


def spelt(letters):
    return "".join(one.text for one in letters).replace(" ", "")


@pytest.mark.parametrize("lang", ["en", "ar"])
@pytest.mark.parametrize("part", ["rulebook", "rulecard", "guide"])
def test_the_examples_sums_stand_one_under_another_with_room_round_their_signs(part, lang):
    letters = printed(part=part, lang=lang).letters(int(part == "rulebook"))
    signs = [one for one in letters if one.text == "="][:4]
    assert max(one.x for one in signs) - min(one.x for one in signs) < 0.1
    pitch = signs[1].y - signs[0].y
    assert pitch > 6 and all(below.y > above.y for above, below in pairwise(signs))
    for sign, wanted in zip(signs, SUMS, strict=True):
        line = [
            one
            for one in letters
            if abs(one.y - sign.y) < pitch / 5 and -2.1 * pitch < one.x - sign.x < 0.9 * pitch
        ]
        line.sort(key=lambda one: one.x)
        assert spelt(line) == wanted
        gaps = [b.box[0] - a.box[2] for a, b in pairwise(line) if not (a.text + b.text).isdigit()]
        assert min(gaps) > pitch / 8


@pytest.mark.parametrize("lang", ["en", "de", "ar"])
def test_a_booklets_page_holds_the_whole_example(lang):
    pages = halves(printed(part="booklet", lang=lang, layout="shop", bleed="0"))
    (page,) = [page for page in pages if SUMS[-1] in spelt(page)]
    last_sum = max(one.y for one in page if one.text == "=")
    after = spelt(one for one in page if one.y > last_sum + 3)
    assert "15" in after and "17" in after and "3" in after
    assert min(one.points for one in page if one.y > last_sum + 3) >= 7


@pytest.mark.parametrize("theme", ["garden", "classic", "bold"])
def test_the_examples_cards_can_be_read_in_every_theme(theme):
    letters = printed(part="rulebook", theme=theme).letters(1)
    signs = [one for one in letters if one.text == "="]
    table = [one for one in letters if signs[0].y < one.y < signs[2].y and one.x < signs[0].x - 35]
    assert spelt(one for one in table if one.points > 9 and one.text.isdigit()) == "1269141715"


def test_a_larger_booklet_costs_no_paper():
    paper = printed(part="booklet")
    sizes = sorted(one.points for page in (0, 1) for one in paper.letters(page) if one.text == "w")
    assert len(paper) == 2 and sizes[len(sizes) // 2] >= 8.5


def rows(lines):
    return [row.shaped.text for row in lines.rows]


@pytest.mark.parametrize(
    ("words", "together"),
    [
        ("Each star card is a point, so you win 3 points in all of this round.", "3 points"),
        ("Leg danach bitte 6 Karten offen auf den Tisch und beginne.", "6 Karten"),
        ("Ez a lap mindig 11-nek is számíthat ebben a játékban.", "11-nek"),
        ("Minden egyes PIK-ért két pont jár a játék végén.", "PIK-ért"),
        ("Выложи карты лицом вверх. Очередь — по часовой стрелке.", "Очередь —"),
    ],
)
def test_our_pages_keep_words_together_and_cards_follow_unicode(words, together):
    typeface, widths = Typeface(), [width / 2 for width in range(12, 60)]
    for width in widths:
        assert any(together in row for row in rows(wrap(typeface, words, width, 1)))
    on_cards = (fitted(typeface, words, Rect(0, 0, width, 99), 1, 1) for width in widths)
    assert any(all(together not in row for row in rows(lines)) for lines in on_cards)


def test_tied_words_part_where_the_line_is_too_narrow_for_both():
    typeface = Typeface()
    width = typeface.width("Nachkommastellen") + 0.1
    assert rows(wrap(typeface, "30 Nachkommastellen", width, 1)) == ["30", "Nachkommastellen"]


@pytest.mark.parametrize(("sets", "each"), [(1, 4), (2, 2), (3, 1), (4, 1), (5, 1)])
def test_rule_cards_fill_their_sheet_but_never_start_another(sets, each):
    paper = printed(part="rulecard", sets=sets)
    assert paper.text().count("Your turn") == sets * each and len(paper) == -(-sets // 4)


def test_arabic_lists_have_arabic_commas():
    for paper in (printed(part="rulecard", lang="ar"), printed(lang="ar", layout="fronts")):
        text = spelt(paper.letters(len(paper) - 1))
        assert text.count("،") >= 6 and "," not in text


def test_an_arabic_title_is_in_the_middle_of_its_label():
    paper = printed("pi", "box", lang="ar", ink="mono")
    title = max(paper.letters(0), key=lambda one: one.points * one.upright)
    picture = paper.picture(0, 8).convert("L").point(lambda value: 255 * (value < 128))
    strip = picture.crop(
        (round(8 * (title.x + 18)), 0, round(8 * (title.x + 18)) + 1, picture.height)
    )
    edges = [y for y in range(picture.height) if strip.getpixel((0, y))]
    top = max(y for y in edges if y < 8 * title.y) + 3
    bottom = min(y for y in edges if y > 8 * title.y) - 3
    _, above, _, below = picture.crop(
        (8 * (title.x - 12), top, 8 * (title.x + 16), bottom)
    ).getbbox()
    assert abs(above - (bottom - top - below)) / 8 < 0.6


@pytest.mark.parametrize("lang", ["en", "ar"])
def test_pis_tasks_run_from_the_row_through_the_boxes_to_the_hand(lang):
    made = pikprint.worksheets("pi", pikprint.Options(lang=lang), level=2)
    letters = Paper(made.files[0].data).letters(0)
    # The example's answer is the only red on the sheet.
    red = [one for one in letters if len(one.colour) == 3 and one.colour[0] > 0.7 > one.colour[1]]
    line = [one for one in letters if abs(one.y - red[0].y) < 3 and one.text.isdigit()]
    assert spelt(sorted(line, key=lambda one: one.x)) == "3141" + "59" + "34589"


def test_only_a_number_that_goes_on_ends_in_dots(write):
    assert "83279…" in printed("pi", "box").text() and "…" in printed("pi").text()
    ending = write(pi_deck("0.1234567890123"))
    assert "…" not in printed(ending, "box").text() + printed(ending).text()


def test_pis_contents_show_the_jokers():
    text = printed("pi", "rulebook").text(0)
    assert sum(map(int, re.findall(r"×(\d)", text))) == 30


@pytest.mark.parametrize("name", ready_templates())
def test_a_ready_template_prints_each_field_once_whatever_else_the_card_has(write, name):
    Image.new("RGB", (900, 900), "orange").save("fox.png")
    fields = "title: Fox", "text: Den", "image: fox.png"
    mixes = [
        [one for one, has in zip(fields, mix, strict=True) if has]
        for mix in product((1, 0), repeat=3)
    ][:-1]
    cards = (
        ", ".join(
            [*mix, f"back: {{{', '.join(mix)}}}".replace("Fox", "Cub").replace("Den", "Wood")]
        )
        for mix in mixes
    )
    paper = printed(
        write(custom_deck(*cards)), template=name, layout="shop", bleed="0", extras=False
    )
    for place, mix in enumerate(mixes):
        for page, words in ((2 * place, ("Fox", "Den")), (2 * place + 1, ("Cub", "Wood"))):
            text = paper.text(page)
            assert [text.count(word) for word in words] == [one in mix for one in fields[:2]]
            orange = ImageChops.difference(
                paper.picture(page, 1), Image.new("RGB", paper.picture(page, 1).size, "orange")
            )
            assert (orange.convert("L").getextrema()[0] < 4) == (fields[2] in mix)


@pytest.mark.parametrize("name", ["plain", "banner", "photo"])
def test_a_title_by_itself_is_in_the_middle_of_the_card(write, name):
    paper = printed(write(custom_deck("title: dog")), template=name, layout="shop", bleed="0")
    assert all(abs(one.y - 44) < 4 and one.points > 30 for one in paper.letters(0))


def test_a_fraction_by_itself_is_as_large_as_a_numeral(write):
    paper = printed(write(custom_deck('title: "3/4"')), markup=True, layout="shop")
    assert min(one.points for one in paper.letters(0)) > 50
