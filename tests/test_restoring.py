"""Card lists, checking a pile, and reprinting."""

import json
import re

import pytest
from paper import Paper, near, pixel, printed, refusal

import pikprint
from pikprint.jobs.decks import game_for
from pikprint.piles.cardlist import parse_list

WHOLE = "1-17:red 1-17:yellow 1-17:green 1-17:blue odd even"


def names(listed, deck="pik", lang="en"):
    items = parse_list(listed, game_for(pikprint.load_deck(deck), lang), "only")
    return [item.name for item in items]


@pytest.mark.parametrize(
    ("listed", "wanted"),
    [
        ("17:RED, Odd  EVEN", ["17:red", "odd", "even"]),
        ("7x3", ["7"] * 3),
        ("7 × 2; 8X1", ["7", "7", "8"]),
        ("10–13:blue", ["10:blue", "12:blue", "13:blue"]),
        ("9-12x2", ["9", "9", "10", "10", "12", "12"]),
        ("17 red, 3: green x2", ["17:red", "3:green", "3:green"]),
    ],
)
def test_lists_are_forgiving(listed, wanted):
    assert names(listed) == wanted


@pytest.mark.parametrize(
    ("lang", "listed"), [("hu", "7:Zöld"), ("ru", "7:зеленый"), ("de", "7 grün")]
)
def test_colours_in_the_chosen_language(lang, listed):
    assert names(listed, lang=lang) == ["7:green"]


@pytest.mark.parametrize(
    ("listed", "cause"),
    [
        ("11", "so write 1"),
        ("7:rde", "did you mean `red`"),
        ("joker", "not a card"),
        ("9-3", "backwards"),
    ],
)
def test_an_unknown_card_is_an_error(listed, cause):
    assert cause in refusal(names, listed)


def test_a_list_in_a_file_has_line_numbers(write, run):
    write("\ufeff7:red\r\n\r\n11\r\n", "pile.txt")
    assert "pile.txt:3" in run("verify pik --have @pile.txt", 2).stderr


def test_the_command_that_verify_prints_reprints_the_gap(run, here):
    pile = WHOLE.replace("1-17:green", "1-16:green").replace("even", "odd")
    told = run(f"verify pik --have '{pile}'", 1).stdout
    assert "Missing: 17:green, even" in told
    assert "Extra: odd" in told
    run(re.search(r"pikprint (build .*)", told)[1])
    assert [file.name for file in (here / "output").iterdir()] == ["pik-reprint-en.pdf"]
    reprint = (here / "output/pik-reprint-en.pdf").read_bytes()
    assert reprint == printed(have=pile).data
    paper = Paper(reprint)
    first, _ = paper.cells(0)
    assert paper.largest(0, first) == "17"
    assert near(pixel(paper.picture(0), first[0] + 16, first[1] + 5), (0xB5, 0xE8, 0xD2))


def test_without_colours_it_says_what_it_cannot_know():
    verdict = pikprint.verify("pik", "1-16x4 17:red 17x2 odd even")
    assert verdict.missing == (("17", 1),)
    assert "yellow or green or blue" in verdict.warnings[0].message


def test_a_complete_pile_prints_nothing(run, here):
    assert "nothing is missing" in run(f"build pik --have '{WHOLE}'").stdout
    assert json.loads(run(f"build pik --have '{WHOLE}' --json").stdout)["files"] == []
    assert not (here / "output").exists()


def test_a_reprint_neither_loses_nor_overprints_a_card():
    paper = printed(only="7, 7, 12")
    assert [paper.largest(0, cell) for cell in paper.cells(0)] == ["7", "7", "12"]
    assert len(paper) == 2
    assert paper.text(1).count("PIK") == 3 * 2 + 1  # Twice on each back, and in the label.


def test_a_custom_card_is_reprinted_by_its_words():
    paper = printed("times-tables", only="6 x 7, 42")
    assert [paper.largest(0, cell) for cell in paper.cells(0)] == ["6 × 7", "42"]


def test_a_list_needs_one_deck(run):
    assert "name it" in run("build --only 7", 2).stderr


def test_a_list_option_given_twice_drops_no_card(run, here):
    run("build pik --only 17:red --only 7:blue")
    assert (here / "output/pik-reprint-en.pdf").read_bytes() == printed(only="17:red, 7:blue").data
    assert "one @file" in run("build pik --only @a.txt --only 7", 2).stderr


def test_a_motif_names_its_colour():
    assert printed(only="12:drop, 7 Heart").data == printed(only="12:blue, 7:red").data


@pytest.mark.parametrize(
    ("options", "status", "cause"),
    [
        ("--only 7 --sets 4", 0, "write --set 4"),
        ("--only 17:red, 7:blue", 2, "put quotes round"),
        ("--only 12:kék", 2, "--lang"),
        ("--parts box --stack 1.9", 2, "write 1.9cm"),
    ],
)
def test_a_likely_slip_is_named(run, options, status, cause):
    assert cause in run(f"build pik {options} --dry-run", status).stderr
