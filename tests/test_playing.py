"""Both games, move by move and played out."""

import json
from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from paper import PI, pik_deck

import pikprint
from pikprint.cards import Card
from pikprint.games.pi.engine import round as pi
from pikprint.games.pi.engine.rules import PiRules
from pikprint.games.pik.engine import round as pik
from pikprint.games.pik.engine.chains import ODD
from pikprint.games.pik.engine.rules import PikRules
from pikprint.rules import STRATEGIES, IllegalMove
from pikprint.rules.simulation import Average


def pik_setup(**changes):
    rules = PikRules(**changes)
    return pik.PikSetup(
        rules.solver, tuple(rules.needed.elements()), rules.hand, rules.table, rules.operations
    )


def position(table, *hands, stock=(), **changes):
    game = pik.PikRound(pik_setup(**changes), len(hands), Random(0))
    game.table, game.hands, game.stock = list(table), [list(hand) for hand in hands], list(stock)
    return game


def test_the_classic_example_scores_three_and_is_no_pik():
    game = position([1, 2, 6, 9, 14, 17], [15, 4], [8])
    game.play(pik.Move(15, (1, 2, 6, 9, 17)))
    assert (game.table, game.scores(), game.turn) == ([14], [3, 0], 1)


@pytest.mark.parametrize(
    ("table", "hand", "move", "reason"),
    [
        ([13, 17], [13, 4], (13, (13,)), "a calculation is possible"),
        ([13, 17], [13, 9], (9, ()), "a same-number take is possible"),
        ([2, 7], [3], (3, (2, 7)), "cannot make 3"),
        ([2, 7], [3], (9, (2, 7)), "no 9 in the hand"),
        ([2, 7], [4], (4, (2, 2)), "not all on the table"),
    ],
)
def test_an_illegal_pik_move_is_refused_with_its_reason(table, hand, move, reason):
    game = position(table, hand, [8])
    with pytest.raises(IllegalMove, match=reason):
        game.play(pik.Move(*move))
    assert (game.table, game.hands[0]) == (table, hand)


def test_the_one_operation_variant():
    game = position([2, 3, 17], [12], [8], operations=1)
    assert game.legal_moves() == [pik.Move(12)]
    with pytest.raises(IllegalMove, match="at most 2 table cards"):
        game.play(pik.Move(12, (2, 3, 17)))


def test_after_a_pik_the_next_player_lays_down_and_leftovers_are_no_pik():
    game = position([7], [ODD], [13])
    game.play(pik.Move(ODD, (7,)))
    assert game.legal_moves() == [pik.Move(13)]
    game.play(pik.Move(13))
    assert (game.over, game.piks, game.scores()) == (True, [1, 0], [4, 0])


def test_a_short_last_deal_goes_as_far_as_it_can():
    game = position([], [4], [8], stock=[1, 2, 3])
    game.play(pik.Move(4))
    game.play(pik.Move(8))
    assert (list(map(len, game.hands)), game.table) == ([2, 1], [4, 8])


@pytest.mark.parametrize(
    ("piks", "best"), [([1, 2, 0], [1]), ([2, 0, 2], [0, 2]), ([0, 0, 0], [0, 1, 2])]
)
def test_the_highest_score_wins(piks, best):
    game = position([], [], [], [])
    game.piks = piks
    assert game.winners() == best


def test_the_names_that_printed_backs_depend_on_never_change():
    recorded = [" ".join(rules.on_record()) for rules in (PikRules(), PiRules())]
    assert recorded == [
        "numbers copies dots hand table players operations signs",
        "number hand lives players symbol",
    ]


@pytest.mark.parametrize("taker", [0, 1, 2])
def test_the_leftovers_go_to_the_last_taker(taker):
    hands = [[16], [10], [14]]
    hands[taker] = [13]
    game = position([13], *hands)
    game.piles[(taker + 1) % 3] = [4]
    game.last_taker = (taker + 1) % 3
    game.turn = taker
    game.play(pik.Move(13, (13,)))
    while not game.over:
        game.play(pik.Move(game.hands[game.turn][0]))
    assert sorted(game.piles[taker]) == sorted([13, *(hand[0] for hand in hands)])


def test_pis_deal_passes_to_the_left():
    starters = []

    def player(game, rng):
        if game.turns == 0:
            starters.append(game.turn)
        return game.legal_moves()[-1]

    pi.play_match(PiRules().setup(pikprint.load_deck("pi").cards), [player] * 4, Random(1))
    assert len(starters) > 4
    assert starters == [number % 4 for number in range(len(starters))]


@settings(max_examples=40)
@given(
    st.integers(),
    st.lists(st.sampled_from(STRATEGIES), min_size=2, max_size=4),
    st.sampled_from([None, 10, 20]),
)
def test_pik_rounds_end_with_every_card_and_point_accounted_for(seed, strategies, top):
    setup = pik_setup(numbers=tuple(range(1, top + 1))) if top else pik_setup()
    game = pik.play_round(setup, [pik.PLAYERS[name] for name in strategies], Random(seed))
    assert game.over
    assert Counter(card for pile in game.piles for card in pile) == Counter(setup.cards)
    assert sum(game.scores()) == {None: 28, 10: 20, 20: 36}[top] + 2 * sum(game.piks)


def pi_position(*hands, reserve=(), laid=0):
    rules = PiRules()
    game = pi.PiRound(pi.PiSetup(rules.decimals, rules.decimals, 5, 3), len(hands), Random(0))
    game.hands, game.reserve = [list(hand) for hand in hands], list(reserve)
    game.laid = list(rules.decimals[:laid])
    return game


def test_a_pi_run_may_stop_early_but_must_start():
    game = pi_position([1, 4, 9], [5])
    assert game.legal_moves() == [(1,), (1, 4)]
    for move, reason in (
        ((), "must lay it"),
        ((1, 9), "go on 1 4"),
        ((1, 4, 1), "not all in the hand"),
    ):
        with pytest.raises(IllegalMove, match=reason):
            game.play(move)


def test_a_drawn_card_waits_and_an_empty_hand_is_safe():
    game = pi_position([9], [1], [8], reserve=[7, 1])
    game.play(())
    assert (game.hands[0], game.laid, game.turn) == ([9, 1], [], 1)
    game.play((1,))
    game.play(())
    game.play(())
    assert (game.turn, game.loser) == (2, None)


@given(
    st.integers(),
    st.lists(st.sampled_from(STRATEGIES), min_size=2, max_size=6),
    st.just(PI) | st.text("0123456789", min_size=30, max_size=50),
)
def test_pi_matches_end_when_one_player_has_no_lives(seed, strategies, digits):
    rules = PiRules(f"0.{digits}")
    setup = rules.setup([Card(digit, number=int(digit)) for digit in digits])
    lives, rounds = pi.play_match(setup, [pi.PLAYERS[name] for name in strategies], Random(seed))
    assert lives.count(0) == 1
    assert len(rounds) == 3 * len(lives) - sum(lives)
    for game in rounds:
        assert digits.startswith("".join(map(str, game.laid)))
        assert sorted(game.laid + game.reserve + game.hands[game.loser]) == sorted(map(int, digits))


def test_a_deck_of_large_numbers_is_counted_but_not_played(write, run):
    deck = write(pik_deck("1-999"))
    verified = run(f"verify {deck}")
    assert "is complete: 3,998 cards" in verified.stdout
    assert "trial games" not in verified.stdout
    assert "numbers up to 100" in verified.stderr
    assert "this deck has 999" in run(f"simulate {deck}", status=2).stderr
    assert "12 trial games" in run(f"verify {write(pik_deck('90-100'))}").stdout


def test_verify_notices_an_engine_that_loses_a_card(monkeypatch):
    deal = pik.PikRound._deal
    monkeypatch.setattr(
        pik.PikRound, "_deal", lambda game: (deal(game), game.table[:1] and game.table.pop())
    )
    assert "a card was lost or doubled" in str(pikprint.verify("pik").problems)
    assert pikprint.build("pik", pikprint.Options(parts="box")).files


def test_simulate_is_seeded_and_its_figures_add_up(run):
    report, again, other = (
        json.loads(run(f"simulate pik --players 3 --games 40 --seed {seed} --json").stdout)
        for seed in (5, 5, 6)
    )
    assert report == again != other
    assert sum(seat["points"] for seat in report["seats"]) == pytest.approx(
        28 + 2 * report["piks"], abs=0.01
    )
    assert sum(seat["wins"] for seat in report["seats"]) == pytest.approx(1, abs=0.01)
    assert (report["games"], report["turns"]) == (40, 60)


def test_greedy_beats_random_and_changed_decks_play(write):
    greedy, random = pikprint.simulate(
        write(pik_deck("1-10")), games=60, strategy="greedy,random"
    ).seats
    assert (
        greedy["points"].mean - greedy["points"].margin
        > random["points"].mean + random["points"].margin
    )


def test_pi_reports_losses_by_seat(run):
    assert sum(
        seat["losses"].mean for seat in pikprint.simulate("pi", 6, 30).seats
    ) == pytest.approx(1)
    assert "Losses" in run("simulate pi --games 1").stdout
    assert "2 to 6" in run("simulate pi --players 7", 2).stderr


def test_the_margin_is_a_95_percent_interval():
    average = Average()
    for value in (2, 4, 4, 4, 5, 5, 7, 9):
        average.add(value)
    assert (average.mean, average.margin) == (5, pytest.approx(1.96 * (32 / 7 / 8) ** 0.5))


def test_only_a_player_who_lays_nothing_draws():
    for move, left in (((1,), [4, 9]), ((1, 4), [9])):
        game = pi_position([1, 4, 9], [5], reserve=[7])
        game.play(move)
        assert (game.hands[0], game.reserve) == (left, [7])
