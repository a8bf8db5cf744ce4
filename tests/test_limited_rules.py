"""PIK with fewer signs and steps, and warnings about decks that make a poor game."""

import json
from itertools import combinations
from random import Random

import pytest
from arithmetic import USUAL, calculations, deck_of, outcomes, readings
from hypothesis import given, settings
from hypothesis import strategies as st
from paper import pi_deck, pik_deck, refusal

import pikprint
from pikprint.games.pik.engine.chains import SIGNS, Calculator, rank_name
from pikprint.games.pik.engine.examples import example
from pikprint.games.pik.engine.round import Move, PikRound
from pikprint.games.pik.engine.rules import PikRules
from pikprint.kit.playing import YEAR_LEVELS, judge
from pikprint.rules import IllegalMove

EVERY_CHOICE = [signs for size in range(1, 5) for signs in combinations("+−×÷", size)]


def warnings(deck):
    return " ".join(warning.message for warning in pikprint.verify(deck).warnings)


def found_by(rules, table, hand):
    return {
        (rank_name(take.hand), tuple(sorted(map(rank_name, take.cards))))
        for take in rules.solver.takes(table, hand, rules.operations)
        if take.chain.steps
    }


@pytest.mark.parametrize(
    ("typed", "signs", "steps"),
    [
        ('signs: "+ -", steps: 1', "+−", 1),
        ("signs: -+", "+−", 2),
        ("signs: [x, +]", "+×", 2),
        ('signs: "/ *", steps: 4', "×÷", 2),
        ('signs: "· : – +"', "+−×÷", 4),
        ("signs: Plus and minus", "+−", 2),
        ("signs: divided by", "÷", 1),
        ("steps: 3", "+−×÷", 3),
    ],
)
def test_signs_as_people_type_them(write, typed, signs, steps):
    rules = pikprint.load_deck(write(pik_deck("1-10", typed))).rules
    assert (rules.signs, rules.operations) == (tuple(signs), steps)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [('signs: "+ ^"', "`^` is not a sign"), ('signs: ""', "no sign"), ("steps: 5", "1 to 4")],
)
def test_limits_that_mean_nothing_are_refused(write, typed, cause):
    assert cause in refusal(pikprint.load_deck, write(pik_deck("1-10", typed)))


@settings(max_examples=80, derandomize=True, deadline=None)
@given(st.sampled_from(EVERY_CHOICE), st.integers(1, 4), st.integers(0, 10**6))
def test_the_limited_solver_agrees_with_brute_force(signs, steps, seed):
    rules = PikRules(signs=signs, operations=steps)
    cards = Random(seed).sample([*rules.values] * 2, 7)
    table, hand = ([*map(rank_name, part)] for part in (cards[:5], cards[5:]))
    assert found_by(rules, cards[:5], cards[5:]) == calculations(table, hand, signs, steps)


@pytest.mark.parametrize("signs", [("+", "−"), ("+", "−", "÷"), ("+", "−", "×", "÷")])
def test_the_search_for_wide_dot_cards_finds_the_same_takes(monkeypatch, signs):
    monkeypatch.setattr(Calculator, "MOST_READINGS", 8)
    rules, rng = PikRules(signs=signs), Random(1)
    for _ in range(6):
        table, hand = [*list(rules.values)[-2:], *rng.sample(USUAL, 2)], rng.sample(USUAL, 2)
        names = ([*map(rank_name, part)] for part in (table, hand))
        assert found_by(rules, table, hand) == calculations(*names, signs, 4)


def test_operations_override_steps_only_when_given(write, run):
    deck = write(pik_deck("1-10, 12-17", "steps: 1"))

    def longest(solved):
        return max(len(take["steps"]) for take in solved["captures"])

    position = ("1,2,6,9,14,17", "15", deck)
    assert longest(pikprint.solve(*position).as_json()) == 1
    assert longest(pikprint.solve(*position, 4).as_json()) == 4
    command = f"solve {deck} --table {position[0]} --hand 15 --json"
    assert longest(json.loads(run(command).stdout)) == 1
    assert longest(json.loads(run(f"{command} --operations 4").stdout)) == 4
    usual, limited = (pikprint.simulate(one, games=3).as_json() for one in ("pik", deck))
    assert limited == pikprint.simulate("pik", games=3, operations=1).as_json() != usual
    assert pikprint.simulate(deck, games=3, operations=4).as_json() == usual


def test_a_round_refuses_a_sign_that_is_not_allowed(write):
    deck = deck_of(write, "+", 1)
    game = PikRound(deck.rules.setup(deck.in_play), 2, Random(1))
    game.table, game.hands[0] = [2, 3], [5, 6]
    with pytest.raises(IllegalMove, match="cannot make 6"):
        game.play(Move(6, (2, 3)))
    assert game.legal_moves() == [Move(5, (2, 3))]


@pytest.mark.parametrize("signs", EVERY_CHOICE, ids="".join)
@pytest.mark.parametrize("steps", [1, 2, 4])
def test_the_example_keeps_any_limits(signs, steps):
    chain = example(PikRules(signs=signs, operations=steps)).best.chain
    used = [SIGNS[step.operation] for step in chain.steps]
    assert 0 < len(set(used)) == len(used) <= steps and set(used) <= set(signs)
    for left, operation, right, result in chain.steps:
        assert result in outcomes(left, SIGNS[operation], right) and min(left, right) >= 1


def test_wide_dot_cards_are_solved_or_refused(write):
    deck = pikprint.load_deck(
        write(
            "game: pik\nrules: {numbers: 1-998, copies: 1, dots: 2}\ncards:\n"
            "- {number: 1-998, colour: red}\n- {dots: 1, count: 2}\n- {dots: 2, count: 2}"
        )
    )
    solution = pikprint.solve("odd,even,101,202,303", "997", deck)
    chain = solution.takes[0].chain
    assert solution.takes[0].pik and chain.result == 997 and list(solution.lines())
    assert all(n in readings(rank_name(rank), range(1, 999)) for rank, n in chain.used)
    assert "every calculation" in refusal(solution.as_json, ways=True)
    assert "too large" in refusal(pikprint.solve, "odd,odd,even,even,303", "997", deck)


@pytest.mark.parametrize(
    ("deck", "warning"),
    [
        (pik_deck("4, 6, 8, 9, 10, 12"), "no card of this deck scores"),
        (pik_deck("1-5", "hand: 12"), "cannot each be dealt 12: only 16 cards"),
        (pi_deck("0.0625").replace("'}", "', hand: 2}"), "is not π"),
        (pi_deck("3.1415926535") + "- {joker: 7, spare: true}", "can never be played"),
    ],
)
def test_an_untrue_deck_is_warned_of_and_still_builds(write, deck, warning):
    assert warning in warnings(write(deck))
    made = pikprint.build(write(deck), pikprint.Options(parts="box"))
    assert made.files and any(warning in one.message for one in made.warnings)


@pytest.mark.parametrize(
    ("number", "symbol", "told"),
    [
        ("3.142857142857", "π", "is not π, which is 3.14159"),
        ("1.7320508176", "√3", "decimal 8 is 1 where √3 has 0"),
    ],
)
def test_a_number_that_is_not_what_it_is_called_never_prints(write, number, symbol, told):
    deck = write(pi_deck(number).replace("'}", f"', symbol: {symbol}}}"))
    assert told in refusal(pikprint.build, deck) and not pikprint.verify(deck).complete


@pytest.mark.parametrize(
    ("number", "symbol", "is_pi", "never_ends"),
    [
        ("3.1415926535", "π", True, True),
        ("2.7182818284", "e", False, True),
        ("3.1415929203", "355/113", False, True),
        ("0.0625000000", "1/16", False, False),
        ("0.1234567891", "c", False, False),
    ],
)
def test_what_is_known_of_a_rightly_named_number(write, number, symbol, is_pi, never_ends):
    deck = pikprint.load_deck(write(pi_deck(number).replace("'}", f"', symbol: {symbol}}}")))
    assert (deck.rules.is_pi, deck.rules.never_ends, warnings(deck)) == (is_pi, never_ends, "")


@pytest.mark.parametrize("year", YEAR_LEVELS, ids=lambda year: year.name)
def test_year_levels_play_well_and_deal_evenly(write, year):
    deck = deck_of(write, year.signs, year.steps, year.numbers)
    rules, verdict = deck.rules, pikprint.verify(deck)
    assert verdict.complete and not verdict.warnings and rules.operations == year.steps
    assert all((len(deck.in_play) - rules.table) % (rules.hand * n) == 0 for n in (2, 3, 4))


@pytest.mark.parametrize(
    ("rules", "fault"),
    [
        (("x", 1, "1-20"), "slow game"),
        (("+", 1, "1-100"), "crowd the table"),
        (("all", 4, "1-3"), "game of luck"),
        (("+", 1, "500-600"), "slow game"),
    ],
)
def test_a_poor_game_is_named(write, rules, fault):
    deck = deck_of(write, *rules)
    (problem,) = judge(deck)
    assert fault in problem.message and problem.message in warnings(deck)


@pytest.mark.parametrize("deck", ["pik", "pi", "times-tables"])
def test_shipped_decks_are_not_poor(deck):
    assert judge(deck) == ()
