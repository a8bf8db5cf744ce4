"""Two-sided cards, markup, and decks that are just a spreadsheet, a folder or a zip."""

import contextlib
import io
import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from paper import Paper, custom_deck, pixel, printed, refusal
from PIL import Image, ImageStat

import pikprint
from pikprint.deck.naming import Namer
from pikprint.text.marking import marked
from pikprint.text.markup import plain, spans

PAIRS = [f"title: F{n}, back: B{n}" for n in range(11)]


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize(
    "options",
    [
        {},
        {"layout": "manual", "reverse_backs": True},
        {"size": "index"},
        {"size": "a7", "sets": 2},
        {"only": "F9, F2, F2"},
    ],
)
def test_each_back_lies_behind_its_own_front(write, flip, options):
    (file,) = pikprint.build(
        write(custom_deck(*PAIRS)),
        pikprint.Options(flip=flip, parts=None if "only" in options else "cards", **options),
    ).files
    paper, found = Paper(file.data), []
    for front, back in file.sides:
        for left, top, right, bottom in paper.cells(front):
            behind = (
                (210 - right, top, 210 - left, bottom)
                if flip == "long"
                else (left, 297 - bottom, right, 297 - top)
            )
            if (words := paper.largest(front, (left, top, right, bottom))).startswith("F"):
                found.append(words)
                assert paper.largest(back, behind) == words.replace("F", "B")
    assert len(found) == (3 if "only" in options else 11 * options.get("sets", 1))


def test_folded_and_for_a_shop(write):
    deck = write(
        custom_deck(
            *PAIRS[:3], "title: Wild, back: {blank: true}", "title: Usual", extra="title: Ours"
        )
    )
    shop = printed(deck, layout="shop")
    assert [shop.text(n) for n in range(8)] == ["F0", "B0", "F1", "B1", "F2", "B2", "Wild", ""]
    assert "Ours" in shop.text(9) and shop.picture(7).getextrema() == ((255, 255),) * 3
    letters = printed(deck, layout="fold", only="F1").letters(0)
    front, back = (
        next(
            one
            for one in letters
            if one.text == "1" and one.points > 20 and letters[letters.index(one) - 1].text == side
        )
        for side in "FB"
    )
    assert abs(front.x + back.x - 210) < 16 or abs(front.y + back.y - 297) < 16


def test_class_sets_with_their_own_backs_differ_in_black(write):
    paper = printed(write(custom_deck(PAIRS[0])), sets=2, set=7, ink="mono", layout="shop")
    assert [paper.text(n) for n in (1, 3)] == ["B0 7", "B0 8"]


@pytest.mark.parametrize("template", [None, "plain"])
def test_a_pale_pattern_hides_the_answer(write, template):
    deck = write(custom_deck(PAIRS[0]))
    bare, veiled = (
        printed(deck, layout="shop", hide_answers=hide, ink="low", template=template)
        for hide in (False, True)
    )
    for page in (0, 1):
        before, after = (
            ImageStat.Stat(one.picture(page).convert("L").crop((70, 70, 200, 130)))
            for one in (bare, veiled)
        )
        assert before.extrema[0][0] == 255 and after.extrema[0][0] > 180 and after.mean[0] < 245


def test_exports_have_each_cards_own_back(write, here, run):
    deck = write(custom_deck("title: A, back: {face: red.png}", "title: B"))
    Image.new("RGB", (630, 880), "red").save("red.png")
    files = {
        file.name.partition("/")[2]: file.data
        for file in pikprint.export(deck, "png", dpi=40).files
    }
    assert list(files) == ["back.png", "01-A.png", "02-B.png", "01-A-back.png"]
    assert Image.open(io.BytesIO(files["01-A-back.png"])).getpixel((9, 9)) == (255, 0, 0)
    run(f"export {deck} --to tts --dpi 40")
    (sheet,) = json.loads((here / "output/deck-tts-en.json").read_bytes())["ObjectStates"][0][
        "CustomDeck"
    ].values()
    with Image.open(here / "output/deck-tts-en-1-backs.png") as backs:
        assert sheet["UniqueBack"] and backs.getpixel((9, 9)) == (255, 0, 0) != backs.getpixel(
            (110, 9)
        )


def lettered(write, words, markup="true"):
    return printed(
        write(custom_deck(f"title: '{words}'", extra=f"markup: {markup}")), layout="shop"
    )


def test_fractions_are_stacked_and_powers_raised(write):
    whole, over, under, *_, base, power = sorted(
        (one for one in lettered(write, "1 3/4+2^5").letters(0)),
        key=lambda one: (round(one.x), one.y),
    )
    assert [one.text for one in (whole, over, under, base, power)] == list("13425")
    assert over.x == pytest.approx(under.x) and over.y < whole.y < under.y
    assert power.y < base.y and power.points < base.points


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        (r"3\/4 \*\*a\*\*", "3/4 **a**"),
        ("1/2/2026 m/s", "1/2/2026 m/s"),
        ("2**3 at 12:30:45", "2**3 at 12:30:45"),
        (r"a\nb", "a b"),
        ("****", "****"),
        ("c**t and d**g", "c**t and d**g"),
        ("2 ** 3 ** 2", "2 ** 3 ** 2"),
        ("c**t is **odd**", "c**t is odd"),
        (r"a:b:c 1:coin:2 \:coin:", "a:b:c 1:coin:2 :coin:"),
    ],
)
def test_what_is_no_markup_stays(write, typed, text):
    assert lettered(write, typed).text(0) == text


def test_without_markup_text_prints_as_typed(write):
    assert lettered(write, "**a** 3/4 :heart:", "false").text(0) == "**a** 3/4 :heart:"


def test_bold_in_a_text(write):
    letters = printed(
        write(custom_deck("text: a**b**c", extra="markup: true")), layout="shop"
    ).letters(0)
    assert ["Bold" in one.font for one in letters] == [False, True, False]


@pytest.mark.parametrize("kind", ["pie", "bar"])
@pytest.mark.parametrize(("amount", "share"), [("1/4", 0.25), ("2/3", 2 / 3), ("1 1/2", 0.75)])
def test_a_fractions_picture_shades_its_share(write, kind, amount, share):
    page = lettered(write, f":{kind} {amount}:").plumbed.pages[0]
    parts = [
        one
        for one in (*page.curves, *page.rects)
        if one["fill"] and one["stroke"] and one["width"] < 120
    ]
    assert sum(one["non_stroking_color"] not in (1, (1,)) for one in parts) / len(
        parts
    ) == pytest.approx(share)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (":pie 1/0:", "cannot be drawn"),
        ("a :hart:", "`heart`"),
        ("1/2 " * 101, "limit"),
        (":pie 3/4", "`:pie 3/4` cannot be drawn"),
        ("2 :zorkmid:", "put \\ before"),
        (":dice 7:", "cannot be drawn"),
        (":Münze:", "not a known"),
    ],
)
def test_a_mistake_in_markup_has_its_line(write, typed, cause):
    told = refusal(lettered, write, typed)
    assert told.startswith("deck.yaml:5: ") and cause in told


@given(st.text("12/ ^ab*:\\n{}()"))
def test_markup_loses_no_figure_or_letter(typed):
    with contextlib.suppress(pikprint.PikprintError):
        assert re.sub(r"[^\w]|n", "", plain(marked(typed, Namer((), (), "xx"), True))) == re.sub(
            r"[^\w]|n", "", typed
        )


@pytest.mark.parametrize(
    ("name", "text", "flags"),
    [
        ("words.csv", "Word,Definition\ndog,Hund\ncat,Katze\n", ""),
        ("words.txt", "#separator:tab\n#html:true\ndog\tHund\ncat\t<i>Katze</i>\n", ""),
        (
            "words.tsv",
            "English\tGerman\ndog\tHund\ncat\tKatze\n",
            "--columns 'title: english, back: German'",
        ),
        ("words.csv", "dog,Hund\ncat,Katze\n", "--no-header --columns title=A,back=B"),
    ],
)
def test_a_spreadsheet_is_a_deck(write, run, here, name, text, flags):
    assert run(f"build {write(text, name)} --layout shop --parts cards {flags}").stderr == ""
    assert Paper((here / "output/words-cards-en.pdf").read_bytes()).text() == "dog Hund cat Katze"


def test_the_line_that_the_message_gives_can_be_pasted(write):
    write("French,English,Notes\nchien,dog,redo\n", "words.csv")
    line = re.search(r"cards: \{[^`]*\}\}", refusal(pikprint.build, "words.csv"))[0]
    made = pikprint.build(
        write(f"game: custom\n{line}"), pikprint.Options(layout="shop", parts="cards")
    )
    assert Paper(made.files[0].data).text() == "chien dog"
    assert [one.message for one in made.warnings] == ["nothing prints the column `Notes`"]


def test_a_bare_spreadsheet_takes_markup_only_when_asked(write):
    write("title\n**a**\n", "w.csv")
    assert [printed("w.csv", layout="shop", markup=on).text(0) for on in (False, True)] == [
        "**a**",
        "a",
    ]


def test_a_folder_of_pictures_is_a_deck(here, write):
    (here / "art").mkdir()
    for name, colour in {"10": "blue", "2": "red", "Back": "black", "2-back": "lime"}.items():
        Image.new("RGB", (630, 880), colour).save(f"art/{name}.png")
    write("", "art/.DS_Store")
    (file,) = pikprint.build("art", pikprint.Options(layout="shop", parts="cards")).files
    seen = [pixel(Paper(file.data).picture(page), 9, 9) for page in range(4)]
    assert (file.name, seen) == (
        "art-cards-en.pdf",
        [(255, 0, 0), (0, 255, 0), (0, 0, 255), (0, 0, 0)],
    )


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("2^0.5", ["2", ("power", "0.5")]),
        ("2^3^4", ["2", ("power", "3^4")]),
        ("1/2^3", ["1/2", ("power", "3")]),
        ("??/12", [("fraction", "??", "12")]),
        ("__/8", [("fraction", "__", "8")]),
        ("3x/4", [("fraction", "3x", "4")]),
        (":pie ٣/٤:", [("pie", "3", "4")]),
        ("३/४", [("fraction", "३", "४")]),
        ("⟦tex x^2/3⟧ 1/2", [("tex", "x^2/3"), " ", ("fraction", "1", "2")]),
        ("3:heart:", ["3", ("motif", "heart")]),
    ],
)
def test_markup_never_changes_a_sums_meaning(typed, read):
    parts = (part for part, _ in spans(marked(typed, Namer((), ["heart"], "en"), True)))
    assert [one if isinstance(one, str) else (one.kind, *one.parts) for one in parts] == read


@pytest.mark.parametrize("typed", ["2^5", "2 5/7"])
def test_a_power_and_a_mixed_number_read_from_the_left_in_arabic(write, typed):
    deck = write(custom_deck(f"title: قوة {typed}", extra="markup: true"))
    across = {one.text: one.x for one in printed(deck, layout="shop").letters(0)}
    assert across["2"] < across["5"]


@pytest.mark.parametrize(
    "typed",
    [
        "1 1/2 + 2/3",
        "12 11/12",
        "١٢ + ٣ = ١٥",
        "300x/400",
        "1 000 000",
        "40 000 km",
        "12\u2009345\u2009678",
    ],
)
def test_a_sum_or_a_mixed_number_keeps_to_one_line(write, typed):
    letters = printed(write(custom_deck(f"title: {typed}")), layout="shop").letters(0)
    heights = [one.y for one in letters]
    assert max(heights) - min(heights) < 3


def test_a_word_card_has_a_motif_only_where_it_was_chosen_or_black_ink_needs_it(write):
    def has_motif(extra="", **options):
        deck = custom_deck("title: a, colour: blue", "title: b, colour: red", extra=extra)
        picture = printed(write(deck), layout="shop", bleed="0", **options).picture(0)
        return len(picture.crop((100, 28, 152, 60)).getcolors(10**5)) > 1

    assert not has_motif() and not has_motif(ink="low")
    assert has_motif(ink="mono") and has_motif("colours: {blue: {motif: fish}}")
