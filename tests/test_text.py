"""Fonts, users' own words, and language files."""

from importlib.resources import files
from pathlib import Path

import pytest
import uharfbuzz
from paper import Paper, custom_deck, pi_deck, pik_deck, printed, problems, refusal

import pikprint
from pikprint.deck.editing import as_yaml
from pikprint.drawing.fonts.typeface import Typeface
from pikprint.languages import load_language

HARD = "őű șț şţ Ёж × ÷ − π"
VERA = files("reportlab") / "fonts"


def test_hard_letters_print_in_every_style(write):
    card = f"title: {HARD}, text: {HARD}, number: {HARD}"
    assert printed(write(custom_deck(card)), layout="shop").text(0).count(HARD) == 3


@pytest.mark.parametrize("words", ["3 < 5 & 7 > 2", "<b>R&D</b> {count}", "**a** (b\\) %s"])
def test_users_text_stays_text(write, words):
    deck = write(
        custom_deck(f"text: '{words}'", extra=f"title: '{words}'\nrules: {{text: '{words}'}}")
    )
    for file in pikprint.build(deck, pikprint.Options(parts="all")).files:
        assert words in Paper(file.data).text()


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("שלום", "HEBREW LETTER SHIN) in `שלום` (card #2)\n  the free font Noto Sans Hebrew"),
        ("नमस्ते", "Noto Sans Devanagari"),
        ("汉", "Noto Sans SC"),
        ("🇫🇷", "flags"),
        ('"a\\x02b"', "U+0002"),
    ],
)
def test_what_cannot_be_set_stops_the_build_with_its_place(write, words, cause):
    (problem,) = problems(printed, write(custom_deck("title: fine", f"text: {words}")))
    assert (str(problem.place), cause in str(problem)) == ("deck.yaml:6", True)


def test_long_text_shrinks_and_is_then_an_error(write):
    paper = printed(write(custom_deck(f"text: {'word ' * 130}")), layout="shop", bleed="0")
    assert paper.text(0).count("word") == 130
    assert all(
        6 <= round(one.points, 2) < 10 and 3 < one.x < 60 and 3 < one.y < 85
        for one in paper.letters(0)
    )
    told = refusal(printed, write(custom_deck(f"title: Long, text: {'word ' * 600}")))
    assert told.startswith("deck.yaml:5: ") and "the card Long, even at 6 pt" in told


def test_own_fonts_fall_back_to_the_shipped_one(write):
    write((VERA / "Vera.ttf").read_bytes(), "own.ttf")
    paper = printed(write(custom_deck("text: aж", extra="font: {regular: own.ttf}")), layout="shop")
    own, shipped = paper.letters(0)
    assert ("Vera" in own.font, "Andika" in shipped.font, all(paper.fonts().values())) == (
        True,
        True,
        True,
    )


def test_two_fonts_with_one_name_stay_apart(write):
    data = (VERA / "Vera.ttf").read_bytes()
    write(data, "a.ttf")
    write(data + b"\0", "b.ttf")
    paper = printed(
        write(custom_deck("title: a, text: b", extra="font: {regular: a.ttf, bold: b.ttf}")),
        layout="shop",
    )
    assert len({letter.font for letter in paper.letters(0)}) == 2


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"OTTO" + bytes(99), "damaged"),
        (b"words", "cannot be used"),
        ((VERA / "Vera.ttf").read_bytes()[:30_000], "damaged"),
    ],
    ids=range(3),
)
def test_a_font_that_cannot_be_used(write, data, cause):
    told = refusal(printed, write(custom_deck("title: a", extra=f"font: {write(data, 'a.otf')}")))
    assert told.startswith("deck.yaml:3: ") and cause in told


@pytest.mark.parametrize(
    ("code", "counts", "wanted"),
    [
        ("ru", (1, 3, 5, 21), ["карта", "карты", "карт", "карта"]),
        ("ro", (1, 2, 66), ["carte", "cărți", "de cărți"]),
    ],
)
def test_plural_forms(code, counts, wanted):
    said = (
        load_language(code)("common.cards", count=count).replace("\u00a0", " ") for count in counts
    )
    assert [words.partition(" ")[2] for words in said] == wanted


def test_a_new_language_file_prints_once_translated(run, here):
    run("new mine.yaml --language it")
    file = here / "mine.yaml"
    file.write_text(file.read_text("utf-8").replace('"or 11"', '"o 11"'), "utf-8")
    still_english = run("build pik --lang mine.yaml --parts cards").stderr
    assert "card.any_odd" in still_english and "card.or_eleven" not in still_english
    assert "o 11" in Paper((here / "output/pik-cards-it.pdf").read_bytes()).text(0)


def test_missing_strings_fall_back_to_english_with_a_list(run):
    stored = (Path(__file__).parent / "data/format-1/language.yaml").as_posix()
    warning = run(f"build pik --lang '{stored}' --parts box --dry-run").stderr
    assert "pik.tagline" in warning and "card.or_eleven" not in warning
    text = printed(part="box", lang=stored).text()
    assert "66 carte" in text and "Clear the table" in text


def test_a_wrong_placeholder_is_an_error_with_its_line(write):
    told = refusal(
        load_language,
        write("format: 1\nlanguage: it\ntext:\n  common.set: Mazzo {numero}\n", "it.yaml"),
    )
    assert told == "it.yaml:4: {numero} is not a placeholder here\n  `common.set` takes {number}"


def test_a_deck_sets_its_language_and_overrides_a_string(changed):
    deck = changed("pik", add="language: hu\ntext: {card.or_eleven: tizenegy}\n")
    (file,) = pikprint.build(deck, pikprint.Options(only="1")).files
    assert (file.name, "tizenegy" in Paper(file.data).text()) == ("deck-reprint-hu.pdf", True)


def test_slips_in_a_language_file(write, run):
    head = "format: 1\nlanguage: it\ntext:\n  card.or_eleven: "
    assert load_language(write(head + "“o 11”", "it.yaml"))("card.or_eleven") == "o 11"
    unclosed = write(head + '"**o 11"', "it.yaml")
    assert "it.yaml:4: `**o 11` starts bold" in refusal(load_language, unclosed)


def test_a_released_file_is_warned_only_of_what_this_build_prints(write, run):
    entries = load_language("en").entries
    printed_on_cards = {
        key: {form: f"{words}!" for form, words in entry.forms.items()}
        for key, entry in entries.items()
        if key.startswith(("card.", "sheet.", "pik.", "notation.", "rulebook."))
    }
    text = as_yaml(
        {"format": 1, "language": "it", "text": printed_on_cards | {"advice.stock": "x"}}
    )
    assert run(f"build pik --lang {write(text, 'it.yaml')} --parts cards").stderr == ""
    assert "box.glue" in run("build pik --lang it.yaml --parts box").stderr


def test_what_a_file_lacks_comes_from_the_shipped_language_of_its_code(write, run):
    write("format: 1\nlanguage: de-CH\ntext: {card.or_eleven: oder elf}", "ch.yaml")
    assert run("build pik --lang ch.yaml").stderr == ""
    text = printed(lang="ch.yaml").text()
    assert "oder elf" in text and load_language("de")("card.spare") in text


def test_bold_in_a_caption(changed):
    paper = printed(changed("pik", add='text: {card.or_eleven: "or **11**"}\n'), only="1")
    assert "or 11" in paper.text(0)


def test_a_deck_may_name_its_colours_in_its_language(write):
    text = pik_deck("1-10", extra="language: hu")
    translated = text.replace("[red, yellow, green, blue]", "[piros, sárga, Zöld, kék]")
    assert pikprint.load_deck(write(translated)).cards == pikprint.load_deck(write(text)).cards


@pytest.mark.parametrize("symbol", ["\u200b", "\u0301"])
def test_a_symbol_with_no_width_still_prints(write, symbol):
    deck = write(pi_deck("3.1415926535").replace("'}", f"', symbol: '{symbol}'}}", 1))
    assert "1415926535" in "".join(printed(deck, "box").text().split())
    assert len(printed(deck, only="1", layout="shop")) == 2


def test_a_long_paragraph_is_not_passed_on_whole_for_each_word(monkeypatch):
    passed = []

    class Buffer(uharfbuzz.Buffer):
        def add_codepoints(self, codes, *stretch):
            passed.append(len(codes))
            super().add_codepoints(codes, *stretch)

    monkeypatch.setattr(uharfbuzz, "Buffer", Buffer)
    words = "مرحبا abc " * 200
    assert Typeface(language="ar", rtl=True).width(words) > 0
    assert len(words) / 2 < sum(passed) < 10 * len(words)
