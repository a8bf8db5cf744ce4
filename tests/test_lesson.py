"""Rules that a child can learn from, and a lesson that can be taught."""

import re
from collections import Counter
from pathlib import Path
from random import Random

import pytest
from asking import Asker
from paper import Paper, printed, refusal

import pikprint
from pikprint import Options
from pikprint.games.pik.engine.chains import ODD, SIGNS
from pikprint.games.pik.engine.examples import example, first_turns
from pikprint.games.pik.engine.puzzles import Puzzles
from pikprint.games.pik.engine.rules import PikRules
from pikprint.kit.opening import deck_for


def words(paper, page=None):
    return " ".join(paper.text(page).split())


def rules_at(age):
    return deck_for("pik", Options(age=age)).rules


def signs_in(puzzle):
    return [SIGNS[step.operation] for step in puzzle.best.chain.steps]


def answers(**given):
    return words(Paper(pikprint.worksheets("pik", count=2, **given).files[1].data))


def test_the_rulebook_shows_four_small_turns_before_the_long_example():
    text = words(printed("pik", "rulebook"))
    places = [text.index(one) for one in ("A match", "One sign", "A dot card", "An example")]
    assert places[0] < places[2] < places[3] and "the table is empty" in text


@pytest.mark.parametrize("age", [5, 6, 7, 9])
def test_each_small_turn_is_what_it_is_called(age):
    turns = first_turns(rules_at(age))
    assert list(turns) == ["match", "step", "dots", "pik"]
    assert [len(signs_in(one)) for one in turns.values()] == [0, 1, 1, 1]
    assert [one.best.pik for one in turns.values()] == [False, False, False, True]
    assert max(turns["dots"].best.cards) >= ODD


@pytest.mark.parametrize(("age", "sign"), [(5, "+"), (6, "−"), (7, "×"), (9, "÷")])
def test_a_year_levels_example_uses_what_it_practises(age, sign):
    assert sign in signs_in(example(rules_at(age)))


def test_only_a_theme_that_draws_factors_speaks_of_them():
    assert "factors" in printed("pik", "rulebook").text()
    assert "factors" not in printed("pik", "rulebook", theme="bold").text()


def test_pis_rules_say_what_to_do_with_a_long_row():
    assert "overlap" in printed("pi", "rulebook").text()


@pytest.mark.parametrize(("age", "level"), [(9, 1), (9, 2), (9, 3), (7, 1), (7, 2), (6, 1)])
def test_puzzles_practise_each_operation_about_equally(age, level):
    rules = rules_at(age)
    puzzles = Puzzles(rules, level, Random(1))
    sheet = [(n, False) for n in puzzles.plan.steps] + [(n, True) for n in puzzles.plan.pik_steps]
    found = [puzzles.next(*kind) for kind in sheet * 15]
    counts = Counter(sign for puzzle in found for sign in signs_in(puzzle))
    assert set(counts) == set(rules.signs)
    assert max(counts.values()) <= 1.35 * min(counts.values())


@pytest.mark.parametrize("level", [1, 2, 3])
def test_with_a_sign_no_best_answer_does_without_it(level):
    rules, allowed = PikRules(), PikRules(signs=("+", "−", "÷"))
    puzzles = Puzzles(rules, level, Random(2), ["×"])
    for take in (puzzles.next(steps).best for steps in puzzles.plan.steps * 6):
        assert not any(allowed.solver.chains(take.hand, take.cards))


def test_a_sign_that_the_deck_lacks_is_refused(run):
    assert "played without ×" in refusal(pikprint.worksheets, "pik", Options(age=6), signs="x")
    assert "only PIK" in run("worksheets pi --signs x", status=2).output


def test_a_seed_gives_these_puzzles():
    sums = re.findall(r"\d+ [+−×÷] \d+ = \d+", answers(seed=7))
    assert sums[:4] == ["17 − 1 = 16", "8 ÷ 2 = 4", "2 × 3 = 6", "15 ÷ 3 = 5"]
    assert re.findall(r"\d+ [+−×÷] \d+ = \d+", answers(seed=7, level=3))[:3] == [
        "16 + 17 = 33",
        "33 ÷ 11 = 3",
        "3 + 13 = 16",
    ]


def test_a_worksheet_says_its_level_at_its_head():
    paper = Paper(pikprint.worksheets("pik", level=2).files[0].data)
    assert "Level 2" in paper.plumbed.pages[0].crop((0, 0, 595, 100)).extract_text()


@pytest.mark.parametrize(
    ("deck", "question"), [("pik", "What can you take?"), ("pi", "Which card")]
)
def test_slides_show_a_position_and_then_its_answers_and_take_no_paper(deck, question):
    made = pikprint.build(deck, Options(parts="slides"))
    paper = Paper(made.files[0].data)
    assert made.sheets == 0 and len(paper) >= 12
    assert paper.size() == pytest.approx((320, 180), abs=0.1)
    for page in range(0, len(paper), 2):
        assert question in paper.text(page) and "=" not in paper.text(page)
        assert "Answers" in paper.text(page + 1)


def test_the_teachers_page_ties_them_together_and_its_command_replaces_a_card(run):
    run("build pik --sets 3 --ink low --parts cards,guide -o .")
    text = words(Paper(Path("pik-guide-en.pdf").read_bytes()))
    assert "slide" in text and "worksheets" in text
    run(re.search(r"pikprint (build .*?\.pdf)", text)[1])
    wanted = printed("pik", "reprint", only="9:red", set=3, ink="low")
    assert Path("output/pik-reprint-en.pdf").read_bytes() == wanted.data


@pytest.mark.parametrize("name", ["Class 3b", "Ann's", "A&B"])
def test_the_teachers_command_quotes_the_decks_name(run, changed, name):
    deck = changed("pik", name=f"{name}.yaml")
    run(f'build "{deck}" --parts cards,guide -o .')
    text = words(Paper(Path(f"{name}-guide-en.pdf").read_bytes()))
    command = f'build "{name}" --only "9:red" --like "{name}-cards-en.pdf"'
    assert command in text
    run(command)
    assert Path(f"output/{name}-reprint-en.pdf").exists()


def test_the_studio_replaces_cards_of_several_sets_like_an_earlier_pdf():
    old, ask = printed("pik", sets=5, ink="low", theme="bold", size="class").data, Asker()
    ask.change("pik", files={"like": [ask.upload("old.pdf", old)]})
    ask.change("pik", lost={"1/7:red": True, "1/12:blue": True})
    ask.change("pik", set={"set_of_1/7:red": "5", "set_of_1/12:blue": "3, 4"})
    wanted = printed("pik", "reprint", like=old, only="7:red@5, 12:blue@3, 12:blue@4")
    assert ask.pdf("pik") == wanted.data


def test_the_studio_starts_a_language_file_with_just_the_lines_that_print():
    ask = Asker()
    ask.change("pik", set={"new_language": "pl", "parts": "cards,rulecard"})
    name, data = ask("new_language", deck="pik")
    assert name == "pl.yaml" and b"rulecard.pik_turn" in data and b"guide." not in data
