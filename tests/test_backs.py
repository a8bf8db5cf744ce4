"""Backs: the original ones stay as they were, and the new ones tell decks apart."""

from itertools import combinations

import pytest
from fingerprints import CASES, back_of, fingerprint, stored
from paper import commonest, custom_deck, difference, pi_deck, pik_deck, printed
from PIL import Image, ImageChops, ImageStat

import pikprint
from pikprint.art.deck_marks import deck_mark
from pikprint.art.themes import THEMES
from pikprint.jobs.settings import job_for

WORDS = ("title: cat", "title: dog")
COLOURS = "colours: {red: pink, yellow: gold, green: teal, blue: navy}"


def worst(one, other):
    return max(high for _, high in ImageChops.difference(one, other).getextrema())


@pytest.mark.parametrize("place", range(len(CASES)))
def test_original_backs_are_those_of_the_first_release(place):
    deck, options = CASES[place]
    assert worst(fingerprint(deck, backs="original", **options), stored(place)) <= 8


@pytest.mark.parametrize("place", range(len(CASES)))
def test_a_style_knows_whether_its_back_has_changed(place):
    deck, options = CASES[place]
    chosen = {name: value for name, value in options.items() if name != "only"}
    artist = job_for(pikprint.load_deck(deck), pikprint.Options(**chosen)).artist
    changed = worst(fingerprint(deck, **options), stored(place)) > 8
    assert artist.back_differs(options.get("set")) == changed
    if deck == "pik" and "set" not in options:
        assert changed == (options.get("ink") == "mono")


def test_a_deck_file_can_ask_for_the_original_backs(changed):
    deck = changed("pi", add="back: {design: original}\n")
    assert worst(fingerprint(deck), stored(CASES.index(("pi", {})))) <= 8
    assert not job_for(pikprint.load_deck(deck), pikprint.Options()).artist.back_differs(3)


@pytest.mark.parametrize("ink", ["colour", "mono"])
def test_sets_of_different_decks_differ_even_with_one_title(write, here, ink):
    title, backs = "title: Ours", []
    for name, text, card in (
        ("deck", pik_deck("1-10", extra=title), "1"),
        ("deck", pik_deck("1-12", extra=title), "1"),
        ("deck", pik_deck("1-10", "hand: 4", title), "1"),
        ("deck", pik_deck("1-10", extra=f"{title}\n{COLOURS}"), "1"),
        ("other", pik_deck("1-10", extra=title), "1"),
        ("deck", custom_deck(*WORDS, extra=title), "cat"),
        ("other", custom_deck(*WORDS, extra=title), "cat"),
    ):
        backs.append(back_of(write(text, f"{name}.yaml"), only=card, set=1, ink=ink))
    assert min(difference(*pair) for pair in combinations(backs, 2)) > 5


def test_a_sets_back_survives_a_new_word_another_language_and_the_studios_renaming(write, changed):
    before = back_of(write(custom_deck(*WORDS)), only="cat", set=2)
    assert before == back_of(write(custom_deck("title: ant", *WORDS)), only="dog", set=2)
    usual = back_of("pik", set=2)
    assert usual == back_of("pik", set=2, lang="hu", paper="letter")
    assert usual == back_of(changed("pik", add="box: {text: Ours}\n", name="my-pik.yaml"), set=2)
    assert difference(back_of("pik", 2, set=2, size="126x176"), usual) < 1
    assert back_of("pik", ink="mono") == back_of("pik", ink="mono", lang="hu")


def test_the_shipped_decks_marks_never_change():
    """Sets that are already printed depend on them."""
    assert [deck_mark(pikprint.load_deck(deck)) for deck in ("pik", "pi")] == [
        945425402,
        4081550142,
    ]


@pytest.mark.parametrize("size", ["poker", "class"])
@pytest.mark.parametrize("deck", ["pik", "pi"])
def test_a_black_back_runs_on_into_its_neighbour(deck, size):
    """What is drawn past one cut is what lies within the opposite one."""
    back = back_of(deck, 10, ink="mono", size=size, bleed="3")
    width, height = back.size
    left, right = back.crop((0, 0, 60, height)), back.crop((width - 60, 0, width, height))
    top, bottom = back.crop((0, 0, width, 60)), back.crop((0, height - 60, width, height))
    assert max(difference(left, right), difference(top, bottom)) < 1
    assert min(ImageStat.Stat(edge).mean[0] for edge in (left, top)) < 250


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("options", [{"ink": "mono"}, {"set": 4, "ink": "low"}, {"set": 112}])
@pytest.mark.parametrize("size", ["class", "landscape"])
def test_new_backs_are_the_same_upside_down(theme, options, size):
    for deck in ("pik", "e"):
        back = back_of(deck, 20, theme=theme, size=size, **options).reduce(10)
        assert difference(back, back.rotate(180)) < 2.5


def test_a_set_in_low_ink_uses_at_most_a_quarter():
    for deck in ("pik", "pi"):
        low, colour = (printed(deck, only="1", set=1, ink=ink).ink() for ink in ("low", "colour"))
        assert low <= colour / 4


def test_pis_two_symbols_stand_well_apart():
    upper, lower = (one for one in printed("pi", only="1", layout="shop").letters(1))
    assert upper.text == lower.text == "π" and abs(upper.y - lower.y) > 30


def test_a_picture_back_still_tells_decks_apart(write, here):
    Image.new("RGB", (630, 880), "grey").save(here / "back.png")
    text = custom_deck(*WORDS, extra="title: Ours\nback: {image: back.png}")
    one, other = (back_of(write(text, f"{n}.yaml"), only="cat", set=1, ink="mono") for n in "ab")
    assert worst(one.reduce(4), other.reduce(4)) > 128


@pytest.mark.parametrize(
    ("deck", "mark"),
    [
        (pik_deck("1-12", "hand: 4, table: 5, players: 2-3, signs: + -, steps: 1"), 3633252201),
        (pi_deck("2.718281828459"), 608263710),
    ],
)
def test_the_marks_of_changed_rules_never_change(write, deck, mark):
    assert deck_mark(pikprint.load_deck(write(deck))) == mark


def test_each_set_keeps_its_colour():
    colours = [commonest(back_of("pik", set=number)) for number in (1, 2, 3, 12)]
    assert colours == [(31, 79, 168), (179, 38, 30), (30, 122, 60), (116, 146, 201)]


def test_only_a_deck_that_the_first_release_could_print_is_reminded_of_its_backs(run, write):
    def reminded(deck, card, *more):
        return "1.0" in run(f"build {deck} --only {card} --set 2 --dry-run {' '.join(more)}").stdout

    assert reminded("pik", 7) and reminded(write(custom_deck(*WORDS)), "cat")
    assert not reminded("pik", 7, "--lang ar") and not reminded("pik-poster", 7)
    assert not reminded(write("title\ncat\ndog\n", "words.csv"), "cat")
    assert not reminded(write(custom_deck("title: cat, back: Katze")), "cat")
