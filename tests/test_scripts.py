"""Every script, against Chromium's setting of it and Unicode's own conformance file."""

import io
import subprocess
import sys
import unicodedata
from importlib.resources import files
from pathlib import Path

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.misc.psCharStrings import T2CharString
from hypothesis import given
from hypothesis import strategies as st
from paper import PI, Paper, custom_deck, difference, printed
from PIL import Image, ImageChops, ImageFilter
from uniseg.linebreak import line_break_boundaries

from pikprint.text.breaks import line_breaks
from pikprint.text.direction import first_strong, kinds_of, left_to_right, levels_of

SHIPPED = Path(str(files("pikprint.fonts")))


def system_file(pattern):
    found = sorted(Path("/usr/share").glob(pattern))
    if not found:
        pytest.skip(f"there is no {pattern}")
    return found[0]


def noto(script):
    return system_file(f"fonts/*/noto/Noto{script}-Regular.*")


def one_line(write, words, font=None, bold=False, size="10mm"):
    layer = f'{{text: "{words}", size: {size}, bold: {bold}, colour: black}}'
    extra = f"size: 200x40\ntemplate: {{front: [{layer}]}}\n" + (f"font: {font}" if font else "")
    return printed(write(custom_deck("title: a", extra=extra)), layout="shop", bleed="0")


def ink_only(picture):
    grey = picture.convert("L")
    return grey.crop(ImageChops.invert(grey).point(lambda v: 255 * (v > 90)).getbbox())


SAMPLES = [
    ("NaskhArabic", "السَّلَامُ عَلَيْكُمْ، لا 17 بِطَاقَةً"),
    ("SansHebrew", "שָׁלוֹם עולם בְּרֵאשִׁית"),
    ("SansDevanagari", "किताब हिन्दी क्षत्रिय धर्म"),
    ("SansTamil", "தமிழ் கொடி வணக்கம்"),
    ("SansThai", "น้ำ ภาษาไทย ที่ปู่"),
    ("SansCJK", "汉字很好，朋友。"),
    (None, "Tiếng Việt Ẹ́ Ọ̀ О́ И́ 0.3̇ AVATAR"),
    ("SansHebrew", "עולם (PIK) שלום 17, קלפים!"),
]


@pytest.mark.parametrize(("script", "words"), SAMPLES, ids=range(len(SAMPLES)))
def test_it_is_set_as_a_browser_sets_it(write, browser, here, script, words):
    andika = SHIPPED / "Andika-Regular.ttf"
    font = noto(script) if script else andika
    ours = ink_only(one_line(write, words, font).picture(0, 8))
    faces = "".join(
        f"@font-face {{font-family: f{n}; src: url({one.as_uri()})}}"
        for n, one in enumerate((font, andika))
    )
    write(
        f'<meta charset="utf-8"><style>{faces}</style><p dir="auto" lang="en" style="font: 80px '
        f'f0, f1; text-rendering: geometricPrecision">{words}',
        "a.html",
    )
    page = browser.new_page(viewport={"width": 1700, "height": 400})
    page.goto((here / "a.html").as_uri())
    page.evaluate("document.fonts.ready.then(() => 0)")
    theirs = ink_only(Image.open(io.BytesIO(page.screenshot())))
    page.close()
    assert ours.size == pytest.approx(theirs.size, abs=3)
    pair = [one.resize(ours.size).filter(ImageFilter.GaussianBlur(3)) for one in (ours, theirs)]
    assert ImageChops.difference(*pair).getextrema()[1] < 90


@pytest.mark.parametrize(
    ("script", "words"),
    [
        *SAMPLES[2:7],
        ("SansHebrew", "שלום עולם"),
        (None, "لا إله بطاقات"),
        (None, "office ♥ ♠ ★ □ ∠ ½ √ ≤ → 𝑥"),
    ],
    ids=range(8),
)
def test_what_is_copied_is_what_was_typed(write, script, words):
    paper = one_line(write, words, script and noto(script))
    assert paper.text(0) == unicodedata.normalize("NFC", words) and all(paper.fonts().values())


def test_vowelled_arabic_says_what_was_typed(write):
    words = unicodedata.normalize("NFC", SAMPLES[0][1])
    forms = b"".join(
        one.get_data() for one in one_line(write, words).objects() if one.get("/Subtype") == "/Form"
    )
    assert words.encode("utf-16-be").hex().encode() in forms


def test_direction_passes_unicodes_conformance_file():
    lines = system_file("unicode/BidiCharacterTest.txt").read_text("utf-8").splitlines()
    cases = [line.split(";") for line in lines if line and line[0] != "#"]
    assert len(cases) > 90_000
    for codes, asked, base, levels, order in cases:
        text = "".join(chr(int(code, 16)) for code in codes.split())
        kinds, wanted = kinds_of(text), levels.split()
        assert (first_strong(kinds) if asked == "2" else int(asked)) == int(base)
        found = levels_of(text, kinds, int(base))
        kept = [index for index, level in enumerate(wanted) if level != "x"]
        assert [str(found[index]) for index in kept] == [wanted[index] for index in kept], codes
        assert [kept[n] for n in left_to_right([found[index] for index in kept])] == list(
            map(int, order.split())
        )


@given(
    st.lists(
        st.sampled_from(
            [
                "cat",
                "Straße,",
                "(dog)",
                "да!",
                "17",
                "3.5",
                "a/b",
                "well-known",
                "汉字。",
                "x\u200by",
                "so—but",
                "!",
                "?",
                "(",
            ]
        ),
        min_size=1,
        max_size=8,
    )
)
def test_lines_break_where_unicode_allows(words):
    text = " ".join(words)
    assert list(line_breaks(text)) == list(line_break_boundaries(text))[:-1]


@pytest.mark.parametrize(
    ("typed", "lines"),
    [
        ("Bonjour !", ["Bonjour !"]),
        ("12 + 15 = 27", ["12 + 15 = 27"]),
        ("3 +      = 8", ["3 +      = 8"]),
        ("Geschwindig\u00adkeits\u00adbegren\u00adzung", ["Geschwindig-", "keitsbegren-", "zung"]),
        ("wonderful/marvellous", ["wonderful/", "marvellous"]),
    ],
)
def test_a_titles_lines(write, typed, lines):
    letters = printed(write(custom_deck(f'title: "{typed}"')), layout="shop").letters(0)
    heights = sorted({round(one.y) for one in letters})
    assert ["".join(one.text for one in letters if round(one.y) == y) for y in heights] == lines


def test_a_sum_reads_left_to_right_among_arabic(write):
    letters = sorted(one_line(write, "احسب 12 − 5 = 7 الآن").letters(0), key=lambda one: one.x)
    assert "".join(one.text for one in letters) == "نآلا 12 − 5 = 7 بسحا"


@pytest.mark.parametrize(
    ("typed", "seen"),
    [
        ("قلم means pen.", "ملق means pen."),
        ("WiFi هو اسم الشبكة.", ".ةكبشلا مسا وه WiFi"),
        ("هذا قلم. It is a pen.", ".ملق اذه It is a pen."),
        ("عدد 1 000 250", "1 000 250 ددع"),
    ],
)
@pytest.mark.parametrize("lang", ["en", "ar"])
def test_a_sentence_runs_the_way_of_most_of_its_words(write, typed, seen, lang):
    deck = write(custom_deck(f"text: {typed}", extra="size: 200x40"))
    letters = sorted(printed(deck, layout="shop", lang=lang).letters(0), key=lambda one: one.x)
    assert sorted_pairs("".join(one.text for one in letters)) == sorted_pairs(seen)


def sorted_pairs(text):
    """Lam and alef are one glyph, whose letters are read back in either order."""
    return text.replace("لا", "ال")


def test_a_font_is_opened_only_for_a_letter_that_calls_for_it():
    code = (
        "import pikprint, sys; opened = []; sys.addaudithook(lambda event, args: event == 'open' "
        "and opened.append(str(args[0]))); pikprint.build('pik'); print([one for one in opened if "
        "one.endswith('.ttf')])"
    )
    told = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    ).stdout
    assert "Andika" in told and "Noto" not in told


def variable_otf():
    """Debian 12 has none. Each letter is a bar, which grows wider with the weight."""
    names = [".notdef", *"Hamburg"]
    bar = [50, 0, "rmoveto", 200, 300, 1, "blend", 700, -200, -300, 1, "blend", "hlineto"]
    font = FontBuilder(1000, isTTF=False)
    font.setupGlyphOrder(names)
    font.setupCharacterMap({ord(name): name for name in names[1:]})
    font.setupNameTable({"familyName": "Bars", "styleName": "Regular", "psName": "Bars"})
    font.setupFvar([("wght", 400, 400, 900, "Weight")], [])
    glyphs = {name: T2CharString(program=list(bar)) for name in names}
    font.setupCFF2(glyphs, regions=[{"wght": (0, 1, 1)}])
    font.setupHorizontalMetrics(dict.fromkeys(names, (600, 50)))
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupOS2(fsType=0)
    font.setupPost()
    font.save("bars.otf")
    return "bars.otf"


@pytest.mark.parametrize("kind", ["ttf", "otf"])
def test_a_variable_font_has_a_regular_and_a_bold(write, kind):
    font = variable_otf() if kind == "otf" else system_file("fonts/**/Inter*var.ttf")
    regular, bold = (one_line(write, "Hamburg", font, weight) for weight in (False, True))
    thin, usual, thick = (
        ImageChops.invert(one.picture(0).convert("L")).histogram()[-1]
        for one in (regular, one_line(write, "Hamburg"), bold)
    )
    assert thick > 1.25 * thin > 0.8 * usual
    assert not any("Andika" in one.font for one in regular.letters(0))


def test_an_emoji_prints_even_if_the_decks_font_has_it_only_as_a_bitmap(write):
    font = system_file("fonts/*/noto/NotoColorEmoji.ttf")
    own, plain = (
        printed(write(custom_deck("title: 👩‍🚀", extra=extra)), layout="shop").picture(0)
        for extra in (f"font: {font}", "")
    )
    assert own == plain


def test_a_language_file_brings_its_font(write, run, here):
    (here / "he").mkdir()
    write(noto("SansHebrew").read_bytes(), "he/my.ttf")
    write("format: 1\nlanguage: he\nfont: my.ttf\ntext: {rulebook.turn: התור שלך}", "he/he.yaml")
    paper = printed(part="rulebook", lang="he/he.yaml")
    assert min(one.x for one in paper.letters(0) if one.text == "ך") > 150


def test_arabic_pages_are_mirrored_and_decimals_are_not():
    for code, side in (("en", min), ("ar", max)):
        paper = printed("pi", "tokens", lang=code)
        figures = sorted(
            (one for one in paper.letters(0) if one.text.isdigit() and one.y > 60),
            key=lambda one: (round(one.y / 10), one.x),
        )
        assert PI in "".join(one.text for one in figures)
        foot = [one.x for one in paper.letters(0) if one.y > 275]
        assert abs(side(foot) - 105) > 85


def test_an_arabic_booklet_is_bound_on_the_right():
    english, arabic = (
        printed(part="booklet", lang=code, layout="shop", bleed="0") for code in ("en", "ar")
    )
    assert english.largest(1, (0, 82, 63, 88)) == "2" == arabic.largest(1, (63, 82, 126, 88))


def test_without_harfbuzz_it_prints_what_needs_no_shaping(write, here):
    write(custom_deck("title: őж ♥", "title: سلام"))
    code = (
        "import sys; sys.modules['uharfbuzz'] = None; import importlib.util as u; find = "
        "u.find_spec; u.find_spec = lambda name, *rest: None if name == 'uharfbuzz' else "
        "find(name, *rest); from pikprint.cli import main; main()"
    )

    def without(*arguments):
        return subprocess.run(
            [sys.executable, "-c", code, "build", *arguments],
            capture_output=True,
            encoding="utf-8",
            check=False,
        )

    assert "needs shaping" in without("deck.yaml").stderr
    assert without("pik", "--only", "17", "--lang", "ru").returncode == 0
    plain = Paper((here / "output/pik-reprint-ru.pdf").read_bytes())
    assert difference(plain.picture(0), printed(only="17", lang="ru").picture(0)) < 0.3


def test_a_sheets_label_has_the_comma_of_its_script():
    backs = printed("pi", lang="ar").text(1)
    assert "،" in backs and "," not in backs
