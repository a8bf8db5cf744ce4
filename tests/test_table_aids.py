"""Booklets, score sheets, checklists and strips hold the right things, wherever those are put."""

import re

import pytest
from paper import MM, PI, custom_deck, pi_deck, printed

import pikprint
from pikprint.jobs.settings import job_for


def segments(curve):
    return "".join(step[0] for step in curve["path"])


@pytest.mark.parametrize("deck", ["pik", "pi"])
def test_a_folded_booklet_reads_in_the_order_of_the_rules(deck):
    paper = printed(deck, "booklet", layout="shop", bleed="0")
    width, height = paper.size()
    # Once folded, the pages run in by the right, left, right... and out again by the other halves.
    inwards = [(side, 1 - side % 2) for side in range(len(paper))]
    outwards = [(side, 1 - half) for side, half in reversed(inwards)]
    text = "".join(
        letter.text
        for side, half in (*inwards[1:], *outwards)
        for letter in paper.letters(side, (half * width / 2, 0, (half + 1) * width / 2, height))
    ).replace(" ", "")
    game = job_for(pikprint.load_deck(deck), pikprint.Options()).artist.game
    headings = [re.escape(one.heading.replace(" ", "")) for one in game.rulebook() if one.heading]
    assert len(headings) > 3 and re.search(".*".join(headings), text)


def test_each_arrow_is_on_the_row_of_the_round_that_its_player_starts():
    paper = printed(part="scoresheet")
    letters = paper.letters(0)
    first_table = min(word["top"] for word in paper.plumbed.pages[0].search("Round"))
    arrows = [
        one
        for one in paper.plumbed.pages[0].curves
        if one["fill"] and segments(one).count("c") == 3 and one["top"] > first_table
    ]
    levels = [(one["top"] + one["bottom"]) / 2 / MM for one in arrows]
    rounds = ["".join(one.text for one in letters if abs(one.y - y) < 2) for y in levels]
    assert rounds == [*"12", *"123", *"1234"]


@pytest.mark.parametrize(("lives", "players"), [(2, 6), (5, 4)])
def test_pis_score_sheet_has_each_players_lives(changed, lives, players):
    paper = printed(
        changed("pi", ("lives: 3", f"lives: {lives}\n  players: 2-{players}")), "scoresheet"
    )
    empty_hearts = [
        one
        for one in paper.plumbed.pages[0].curves
        if one["fill"] and segments(one) == "mcccch" and one["non_stroking_color"] in (1, (1,))
    ]
    games = len(re.findall(r"Game \d", paper.text(0)))
    assert len(empty_hearts) == games * players * lives > 0


@pytest.mark.parametrize("count", [20, 300])
def test_the_checklist_shows_every_card_once(write, count):
    words = [f"w{number}w" for number in range(count)]
    paper = printed(write(custom_deck(*(f"title: {word}" for word in words))), "checklist")
    assert re.findall(r"w\d+w", paper.text()) == words


@pytest.mark.parametrize("decimals", range(19, 25))
def test_the_strip_has_every_decimal_wherever_its_last_length_ends(write, decimals):
    number = f"3.{PI[:decimals]}"
    text = printed(write(pi_deck(number)), "tokens").text().replace("glue", "").replace(" ", "")
    assert re.findall(r"3\.\d+", text)[-1].startswith(number)


@pytest.mark.parametrize("flip", ["long", "short"])
def test_the_advice_for_the_rulebook_names_the_edge_that_its_file_asks_for(flip):
    made = pikprint.build("pik", pikprint.Options(parts="rulebook", flip=flip))
    assert re.findall(r"on the (\w+) edge", " ".join(made.advice_in("en"))) == [flip]
    asked = printed(part="rulebook", flip=flip).preferences["/Duplex"]
    assert asked == f"/DuplexFlip{flip.title()}Edge"
