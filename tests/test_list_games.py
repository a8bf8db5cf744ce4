"""The six games from a list: what is dealt, what is proved, and what prints."""

import subprocess
import sys
from dataclasses import replace
from fractions import Fraction
from itertools import combinations, pairwise
from pathlib import Path
from random import Random

import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from paper import Paper, custom_deck, printed, refusal

import pikprint
from pikprint import Options
from pikprint.files.folders import MemoryFolder
from pikprint.games import GAMES, LIST_GAMES
from pikprint.jobs.decks import parse_deck
from pikprint.kit.opening import deck_for
from pikprint.layout.scattering import scattered
from pikprint.text.arithmetic import right_answer, value_of


def listed(rows, game="custom", rules=""):
    cards = (f'title: "{q}", back: "{a}", family: f{n % 4}' for n, (q, a) in enumerate(rows))
    text = custom_deck(*cards, extra=rules).replace("custom", game)
    return parse_deck(text.encode(), "words.yaml", MemoryFolder({}, str.encode))


def words(count):
    return [(f"q{n}", f"a{n}") for n in range(count)]


@pytest.mark.parametrize("game", LIST_GAMES)
@settings(max_examples=30)
@given(st.integers(1, 90), st.integers(1, 120), st.integers(0, 999), st.integers(1, 35))
def test_any_list_is_dealt_and_proved_or_refused(game, length, kinds, seed, pupils):
    rng = Random(seed)
    rows = [(f"q{rng.randrange(kinds)}", rng.randrange(kinds)) for _ in range(length)]
    options = Options(as_=game, seed=seed, pupils=pupils)
    try:
        verdict = pikprint.verify(listed(rows), options=options)
    except pikprint.PikprintError as error:
        assert "more item" in str(error)
    else:
        assert (verdict.complete, len(verdict.proved)) == (True, 1)


@pytest.mark.parametrize(
    ("items", "cards"), [(7, 7), (20, 13), (21, 21), (31, 31), (72, 57), (80, 73)]
)
def test_spot_cards_share_one_word_on_paper(items, cards):
    paper = printed(listed(words(items)), as_="spot", layout="shop")
    shown = [
        set(paper.text(page).replace("q", " q").replace("#", " #").split())
        for page in range(0, len(paper), 2)
    ]
    assert len(shown) == cards
    assert {len(one & other) for one, other in combinations(shown, 2)} == {1}


def test_the_printed_loop_goes_round_the_class():
    paper = printed("multiplication", as_="loop", pupils=29, layout="shop")
    cards = {}
    for page in range(0, len(paper), 2):
        have, _, question = paper.text(page).removeprefix("I have ").partition(" Who has …? ")
        cards[int(have)] = int(value_of(question.partition(" #")[0]))
    assert not any(cards[one] == other for one, other in pairwise(cards))
    seen = [next(iter(cards))]
    while cards[seen[-1]] != seen[0]:
        seen.append(cards[seen[-1]])
    assert len(seen) == len(paper) // 2 == 29


def swapped(cards, side):
    first, second, *rest = cards
    items = [list(first.items), list(second.items)]
    items[0][side], items[1][side] = items[1][side], items[0][side]
    return [replace(first, items=tuple(items[0])), replace(second, items=tuple(items[1])), *rest]


BREAKS = [
    ("pairs", lambda cards, rules: (cards[1:], rules)),
    ("pairs", lambda cards, rules: ([*cards, cards[0]], rules)),
    ("loop", lambda cards, rules: (swapped(cards, 1), rules)),
    ("dominoes", lambda cards, rules: (swapped(cards, 0), rules)),
    ("dominoes", lambda cards, rules: (cards[:-1], rules)),
    ("bingo", lambda cards, rules: ([*cards[1:], cards[1]], rules)),
    ("bingo", lambda cards, rules: (cards, replace(rules, calls=rules.calls[1:]))),
    (
        "spot",
        lambda cards, rules: ([replace(cards[0], items=cards[0].items[1:]), *cards[1:]], rules),
    ),
    ("families", lambda cards, rules: (cards[1:], rules)),
    ("families", lambda cards, rules: (swapped(cards, 1), rules)),
]


@pytest.mark.parametrize(("game", "spoil"), BREAKS)
def test_a_broken_dealer_is_caught(monkeypatch, game, spoil):
    keys = GAMES[game].keys
    deal = keys.deal
    monkeypatch.setattr(keys, "deal", lambda *given: spoil(*deal(*given)))
    deck = listed(words(24), game)
    assert not pikprint.verify(deck).complete
    assert refusal(pikprint.build, deck)


def test_a_tie_at_bingo_is_caught():
    deck = listed(words(12), "bingo", "rules: {pupils: 30}")
    calls = list(deck.rules.calls)
    orders = (tuple(Random(seed).sample(calls, len(calls))) for seed in range(20))
    told = [str(replace(deck.rules, calls=one).check(deck.cards, ()).problems) for one in orders]
    assert any("same call" in one for one in told)


@pytest.mark.parametrize(
    "rows",
    [
        [("3 × 4", "a"), ("2x6", "b")],
        [("a", "12"), ("b", "12.0")],
        [("a", "1/2"), ("b", ":pie 1/2:"), ("c", "0,5")],
        [("The Cat", "a"), ("**thecat**", "b")],
    ],
)
def test_of_rows_that_clash_one_is_kept_and_the_rest_named(rows):
    deck = listed([*words(4), *rows], "dominoes")
    assert len(deck.cards) == 5
    assert sum(question in str(deck.warnings).partition("answer: ")[2] for question, _ in rows) >= 1


def test_doubles_do_not_clash_and_pictures_clash_by_content(here):
    assert len(listed([(n, 2 * n) for n in range(1, 9)], "loop").cards) == 8
    (here / "art").mkdir()
    for number in range(5):
        cv2.imwrite(f"art/{number}.png", np.full((880, 630, 3), 50 * min(number, 3), np.uint8))
    assert len(deck_for("art", Options(as_="pairs")).cards) == 8


def test_a_short_list_is_told_how_many_more():
    deck = listed(words(5))
    assert "needs 2 more items" in refusal(pikprint.build, deck, Options(as_="spot"))
    assert "needs 24 more items" in refusal(pikprint.build, deck, Options(as_="loop", pupils=29))
    assert "needs 5 more items" in refusal(pikprint.build, deck, Options(as_="bingo"))
    assert "game already" in refusal(pikprint.build, "pik", Options(as_="bingo"))


@pytest.mark.parametrize(
    ("question", "answer", "right"),
    [
        ("7 × 8", "54", "56"),
        ("7x8 =", "54", "56"),
        ("1/2 + 1/4", "2/6", "3/4"),
        ("1,5 · 3", "4", "4.5"),
        ("1/8 - 1", "1", "-0.875"),
        ("20 × 5", "10", "100"),
        ("123456789 × 987654321", "1", "121932631112635269"),
        ("99999999999 + 0.000001", "1", "99999999999.000001"),
        pytest.param("(10^20)^20", "1", "1" + "0" * 400, id="past a float"),
        ("*".join(["((9^20)^3)^20"] * 4), "1/2", None),
        ("7 * 8", "56", None),
        ("1,000 + 1", "1001", None),
        ("1.000 + 1", "1.001", None),
        ("10 : 3", "3.33", None),
        ("12", "24", None),
        ("3:30", "15", None),
        ("9^9^9^9", "1", None),
        ("1 / 0", "1", None),
    ],
)
def test_sums_are_checked(question, answer, right):
    assert right_answer(question, answer) == right


@given(st.text("0123456789 +-×/^().,:%½²x", max_size=20))
def test_any_text_has_a_value_or_none(text):
    assert isinstance(value_of(text), Fraction | None)


def test_a_wrong_sum_is_pointed_out_in_any_deck(run, write):
    write("front,back\n7 × 8,54\n", "sums.csv")
    assert "sums.csv:2: `7 × 8` is 56, not `54`" in run("verify sums.csv").stderr


@given(st.integers(0, 10**6), st.integers(3, 9), st.sampled_from([0.6, 1.0]))
def test_scattered_pictures_vary_fill_and_never_overlap(seed, count, aspect):
    patches = scattered(Random(seed), [(aspect, 4)] * count)
    shapes = [((1000 * x, 1000 * y), (2000 * w, 2000 * h), angle) for x, y, w, h, angle in patches]
    assert all(cv2.rotatedRectangleIntersection(*two)[0] == 0 for two in combinations(shapes, 2))
    assert all(abs(cv2.boxPoints(shape) - 500).max() < 500.1 for shape in shapes)
    assert sum(4 * one.across * one.down for one in patches) > 0.3 * aspect
    assert len({round(one.angle) for one in patches}) > 1 < len({one.across for one in patches})


def test_the_deal_is_pinned_and_a_lost_card_is_the_same_again(run):
    first = listed(words(6), "loop").cards
    assert [card.items[0].title for card in first] == ["a1", "a3", "a5", "a2", "a0", "a4"]
    command = "build topic:animals --as bingo --pupils 12 --seed 4 --layout shop"
    run(command)
    subprocess.run([sys.executable, "-m", "pikprint", *command.split(), "--only", "#7"], check=True)
    whole, again = (
        Paper(Path(f"output/animals-bingo-{part}-en.pdf").read_bytes())
        for part in ("cards", "reprint")
    )
    assert whole.picture(12, 2) == again.picture(0, 2) != whole.picture(10, 2)
    key = Paper(Path("output/animals-bingo-key-en.pdf").read_bytes()).text()
    assert "--seed 4 --grid 4 --pupils 12" in key


@pytest.mark.parametrize("seed", [0, 4])
def test_the_command_for_a_lost_card_names_the_deal(run, seed):
    said = run(f"verify topic:animals --as loop --seed {seed} --have 1-3", status=1).stdout
    assert said.endswith(f'" --as loop --seed {seed}\n')


@pytest.mark.parametrize("game", LIST_GAMES)
def test_every_back_is_alike_and_new_keeps_the_deal(run, write, game):
    write("family,front,back\n" + "".join(f"f{n % 3},q{n},a{n}\n" for n in range(15)), "w.csv")
    run(f"new kept.yaml --from w.csv --as {game} --seed 3")
    paper = printed("w.csv", as_=game, seed=3, layout="shop")
    assert len({paper.picture(page, 1).tobytes() for page in range(1, len(paper), 2)}) == 1
    assert printed("kept.yaml", layout="shop").text() == paper.text()
    assert "Proved: " in run("verify kept.yaml").stdout


@pytest.mark.parametrize("lang", ["ar", "de", "en", "es", "fr", "hu", "ro", "ru", "uk"])
def test_every_game_has_its_whole_kit_in_every_language(lang):
    for game in LIST_GAMES:
        made = pikprint.build(listed(words(13)[:12]), Options(as_=game, lang=lang, parts="all"))
        assert {"cards", "rulebook", "key", "band", "rulecard"} <= {one.part for one in made.files}
        assert "English" not in str(made.warnings)


def test_short_sets_share_sheets_when_asked():
    options = Options(as_="dominoes", pupils=28, parts="cards")
    apart = pikprint.build(listed(words(5)), options)
    shared = pikprint.build(listed(words(5)), replace(options, share_sheets=True))
    assert (apart.sheets, shared.sheets) == (7, 3)
    assert any("--share-sheets" in line and "saves 4" in line for line in apart.advice)
    assert Paper(shared.files[0].data).text().count("q0") == 7


def test_a_topics_warnings_name_the_topic_and_no_file():
    (warning,) = pikprint.build("topic:food", Options(as_="spot"), dry_run=True).warnings
    assert str(warning).startswith("topic:food: the game has no room for these rows: ")
