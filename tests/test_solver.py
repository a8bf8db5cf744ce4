"""The solver, against worked positions and against a plain enumeration that shares no code."""

import json
import re
from itertools import permutations, product
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from paper import PIK_NUMBERS, pik_deck, refusal

import pikprint

WORKED = json.loads((Path(__file__).parent / "data/captures.json").read_text("utf-8"))
PIK = pikprint.load_deck("pik")
STARS = {"1", "2", "3", "5", "7", "13", "17"}


def values(card):
    if card in ("odd", "even"):
        return [number for number in PIK_NUMBERS if number % 2 == (card == "odd")]
    return [1, 11] if card == "1" else [int(card)]


def apply(sign, a, b):
    if sign == "÷":
        return a // b if b and a % b == 0 else None
    return {"+": a + b, "−": a - b if a >= b else None, "×": a * b}[sign]


def results(numbers, signs):
    reached = {numbers[0]}
    for sign, number in zip(signs, numbers[1:], strict=True):
        reached = {apply(sign, *pair) for r in reached for pair in ((r, number), (number, r))} - {
            None
        }
    return reached


def brute_force(table, hand, operations):
    def takes(sizes):
        return {
            (held, tuple(sorted(cards)))
            for size in sizes
            for cards in set(permutations(table, size))
            for numbers in product(*map(values, cards))
            for signs in permutations("+−×÷", size - 1)
            for result in results(numbers, signs)
            for held in hand
            if result in values(held)
        }

    return takes(range(2, operations + 2)) or takes([1])


def solved(table, hand, operations=4):
    return pikprint.solve(" ".join(table), " ".join(hand), PIK, operations).as_json()["captures"]


def pairs(captures):
    return sorted((one["hand"], tuple(sorted(one["takes"]))) for one in captures)


@pytest.mark.parametrize("position", WORKED, ids=[position["shows"] for position in WORKED])
def test_worked_positions(position):
    found = solved(position["table"], position["hand"], position["operations"])
    assert pairs(found) == pairs(position["captures"])


@settings(max_examples=60)
@given(st.randoms(use_true_random=True), st.integers(1, 5), st.integers(1, 3), st.integers(1, 4))
def test_random_positions(rng, laid, held, operations):
    # Dot cards are rare in a deck, so they get extra chances here.
    dots = rng.sample(["odd", "even"], rng.choice([0, 0, 1, 2]))
    cards = (dots + rng.sample([str(n) for n in PIK_NUMBERS] * 4, 8))[: laid + held]
    rng.shuffle(cards)
    table, hand = cards[:laid], cards[laid:]
    found = solved(table, hand, operations)
    assert pairs(found) == sorted(brute_force(table, hand, operations))
    worths = [(one["points"], len(one["takes"])) for one in found]
    assert worths == sorted(worths, reverse=True)
    for one in found:
        assert one["pik"] == (len(one["takes"]) == laid)
        assert (
            one["points"] == sum(c in STARS for c in [one["hand"], *one["takes"]]) + 2 * one["pik"]
        )
        check_steps(one)


def check_steps(capture):
    """The steps are true, form one chain, and use just the cards taken."""
    used, signs, running = [], [], None
    for step in capture["steps"]:
        a, sign, b, result = re.fullmatch(r"(\d+) (.) (\d+) = (\d+)", step).groups()
        operands = [int(a), int(b)]
        assert apply(sign, *operands) == int(result)
        if running is not None:
            operands.remove(running)
        used, signs, running = used + operands, [*signs, sign], int(result)
    if signs:
        assert len(set(signs)) == len(signs) == len(capture["takes"]) - 1
        assert running in values(capture["hand"])
        assert any(sorted(n) == sorted(used) for n in product(*map(values, capture["takes"])))


def test_the_text_shows_the_best_few(run):
    command = "solve --table 1,2,6,9,14,17 --hand 15"
    text = run(command).stdout
    assert text.startswith("1. Play 15, take 1, 2, 6, 9, and 17 (3 points)")
    classic = "2 × 9 = 18;  18 ÷ 6 = 3;  17 − 3 = 14;  14 + 1 = 15"
    assert classic in run(f"{command} --ways --all").stdout
    assert (text.count("Play 15"), "17 more takes" in text) == (5, True)
    assert run(f"{command} --all").stdout.count("Play 15") == 22


def test_ways_are_different_calculations(run):
    (capture,) = json.loads(run("solve --table 2,2 --hand 4 --ways --json").stdout)["captures"]
    assert capture["ways"] == [["2 + 2 = 4"], ["2 × 2 = 4"]]


def test_it_says_what_each_card_stood_for(run):
    assert "the 1 stands for 11" in run("solve --table 1,6 --hand 17").stdout
    assert "the 1 stands for 11" in run("solve --table 7,4 --hand 1").stdout
    assert "the one-dot card stands for 13" in run("solve --table odd,4 --hand 17").stdout


def test_it_honours_the_language(run):
    assert "12 : 4 = 3" in run("solve --table 12,4 --hand 3 --lang hu").stdout


def test_a_printed_11_ends_the_ones_trick(write):
    assert not pikprint.solve("1 6", "17", write(pik_deck("1-20"))).takes


@pytest.mark.parametrize(
    ("table", "hand", "cause"),
    [
        ("11", "3", "no `11`"),
        ("7x4", "7", "only 4 × 7, and the table and hand hold 5"),
        ("7:red", "7:red", "only 1 × 7:red"),
        ("1-17 1", "2", "limit of 16"),
        ("1", "", "hand is empty"),
    ],
)
def test_a_position_that_the_deck_cannot_hold(table, hand, cause):
    assert cause in refusal(pikprint.solve, table, hand)
