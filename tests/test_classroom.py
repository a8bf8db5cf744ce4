"""Sets for a class, and worksheets."""

import json
import re
from itertools import combinations, cycle, islice
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from paper import PI, Paper, commonest, difference, pik_deck, printed, refusal
from test_solver import STARS, brute_force

import pikprint
from pikprint.games.pi.engine import puzzles as pi
from pikprint.games.pi.engine.rules import PiRules
from pikprint.games.pik.engine import puzzles as pik
from pikprint.games.pik.engine.chains import rank_name
from pikprint.games.pik.engine.rules import PikRules
from pikprint.rules.seating import groups


@given(st.integers(2, 2000), st.integers(3, 6))
def test_the_fewest_groups_seat_everyone_and_leave_nobody_alone(pupils, most):
    sizes = groups(pupils, range(2, most + 1))
    assert sum(sizes) == pupils > (len(sizes) - 1) * most
    assert 2 <= min(sizes) <= max(sizes) <= min(most, min(sizes) + 1)


def test_a_dry_run_counts_the_sheets_and_writes_nothing(run, here):
    told = run("build pik --pupils 29 --ink low --dry-run").stdout
    assert "8 sets for 29 pupils. Group sizes: 4, 4, 4, 4, 4, 3, 3, 3." in told
    assert "In all: 80 sheets." in told
    assert "print one copy" in told
    assert not (here / "output").exists()


def test_each_set_starts_its_own_sheet_and_is_whole():
    paper = printed("pi", sets=3, extras=False)
    assert [re.search(r"Set (\d)", paper.text(page))[1] for page in range(24)] == [
        *"1" * 8,
        *"2" * 8,
        *"3" * 8,
    ]
    assert [len(paper.cells(page)) for page in range(0, 24, 2)] == [9, 9, 9, 3] * 3


def test_sets_differ_in_colour_and_in_black_and_white():
    colour, mono = (
        printed(only="1", sets=30, ink=ink, layout="shop") for ink in ("colour", "mono")
    )
    assert len({commonest(colour.picture(page, 2)) for page in range(1, 60, 2)}) == 30
    badges = [mono.picture(page, 3).crop((45, 20, 165, 75)) for page in range(1, 60, 2)]
    assert min(difference(*pair) for pair in combinations(badges, 2)) > 2
    assert [mono.largest(page, (0, 0, 69, 25)) for page in range(1, 60, 2)] == [
        str(n) for n in range(1, 31)
    ]


def test_a_sets_box_and_its_reprint_match_its_backs():
    cards, boxes = printed(sets=3), printed(part="box", sets=3)
    for number in range(3):
        ground = commonest(cards.picture(16 * number + 1).crop((100, 100, 700, 180)))
        assert ground in {
            rgb for count, rgb in boxes.picture(number).getcolors(10**6) if count > 20_000
        }
        assert f"Set {number + 1}" in boxes.text(number)
    cell = (546, 66, 798, 418)
    assert (
        difference(printed(only="7", set=3).picture(1).crop(cell), cards.picture(33).crop(cell))
        < 0.5
    )


def test_thirty_sets_stay_small():
    assert len(printed(sets=30).data) < 600_000


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--sets 501", "limit of 1 to 500"),
        ("--pupils 1", "cannot be seated"),
        ("--sets 2 --pupils 9", "together"),
        ("--only 1x300 --sets 400", "100,000"),
    ],
)
def test_limits(run, options, cause):
    assert cause in run(f"build pik {options}", 2).stderr


@pytest.mark.parametrize("level", [1, 2, 3])
@pytest.mark.parametrize("find_pik", [False, True])
def test_puzzles_are_solvable_and_need_their_level(level, find_pik):
    puzzles = pik.Puzzles(PikRules(), level, Random(level))
    for steps in islice(cycle(puzzles.plan.pik_steps if find_pik else puzzles.plan.steps), 4):
        puzzle = puzzles.next(steps, find_pik)
        table, hand = ([rank_name(rank) for rank in ranks] for ranks in (puzzle.table, puzzle.hand))
        worth = {
            take: (
                sum(c in STARS for c in (take[0], *take[1])) + 2 * (len(take[1]) == len(table)),
                len(take[1]),
            )
            for take in brute_force(table, hand, 4)
        }
        best = [take for take in worth if worth[take] == max(worth.values())]
        assert (
            rank_name(puzzle.best.hand),
            tuple(sorted(map(rank_name, puzzle.best.cards))),
        ) in best
        assert (puzzle.others, puzzle.best.pik) == (len(best) - 1, find_pik)
        assert len(puzzle.best.cards) - 1 in {1: [1], 2: [2, 3], 3: [2, 3, 4]}[level]
        shorter = steps == (3 if find_pik else 2)
        assert bool(puzzle.best.stand_ins(puzzle.best.chain)) == (level == 3 and shorter)


@pytest.mark.parametrize("level", [1, 2, 3])
def test_pi_puzzles_have_their_longest_run(level):
    for puzzle in islice(pi.puzzles(PiRules(), level, Random(1)), 20):
        rest, hand = PI[puzzle.laid :], "".join(map(str, puzzle.hand))
        longest = max(
            n for n in range(6) if all(rest[:n].count(d) <= hand.count(d) for d in rest[:n])
        )
        assert "".join(map(str, puzzle.run)) == rest[:longest] != ""


@pytest.mark.parametrize("deck", ["pik", "pi"])
def test_worksheets_are_numbered_different_and_seeded(run, deck):
    first, again, other = (
        pikprint.worksheets(deck, level=2, count=3, seed=seed).files for seed in (7, 7, 8)
    )
    assert first == again and first[0] != other[0]
    sheets, key = (Paper(file.data) for file in first)
    assert len({sheets.text(page).replace(f"Worksheet {page + 1}", "") for page in range(3)}) == 3
    assert all(
        f"Worksheet {page + 1}" in sheets.text(page) and f"Worksheet {page + 1}" in key.text()
        for page in range(3)
    )
    parts = [file["part"] for file in json.loads(run(f"worksheets {deck} --json").stdout)["files"]]
    assert parts == ["worksheets", "answers"]


def test_a_deck_with_no_puzzles_says_so(write):
    assert "enough different" in refusal(
        pikprint.worksheets, write(pik_deck("100, 301, 999")), level=1
    )
    assert "no rules" in refusal(pikprint.worksheets, "times-tables")
