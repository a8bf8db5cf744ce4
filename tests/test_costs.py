"""The sheets and cuts that are promised are those of the files."""

import json
from math import ceil

import pytest
from hypothesis import given
from hypothesis import strategies as st
from paper import Paper, custom_deck, printed

import pikprint
from pikprint.layout.cutting import count_cuts, sheets_at_a_time
from pikprint.layout.geometry import Size
from pikprint.layout.imposition import impose
from pikprint.layout.press import Press


def build(deck="pik", **options):
    return pikprint.build(deck, pikprint.Options(**options))


def offered(made):
    return [dict(options) for options, _ in made.cost.cheaper]


def test_a_class_of_29():
    made = build(pupils=29)
    assert (made.cost.sheets, made.cost.cuts, made.cost.stacked_cuts) == (80, 512, 128)
    light = {"parts": "cards,band,rulecard"}
    assert offered(made) == [{"size": "class"}, light, {"size": "class", **light}]
    advice = " ".join(made.advice_in("en"))
    assert "Cheaper with --size class. Sheets: 40." in advice and "up to 4 sheets" in advice


@pytest.mark.parametrize(
    ("decks", "options"),
    [
        ("pik", {"pupils": 29}),
        ("pi", {"sets": 5, "paper": "letter", "bleed": "2", "layout": "manual"}),
        (["pik", "pi"], {"sets": 3, "layout": "fold", "parts": "cards,box,guide"}),
        ("times-tables", {"sets": 6}),
    ],
)
def test_a_cheaper_choice_costs_what_was_promised(decks, options):
    cost = build(decks, **options).cost
    assert cost.cheaper
    for chosen, promised in cost.cheaper:
        made = build(decks, **{**options, **dict(chosen)})
        assert made.cost._replace(cheaper=()) == promised
        assert made.sheets == promised.sheets < cost.sheets


@pytest.mark.parametrize("options", [{}, {"size": "class"}, {"gap": "3"}, {"extras": False}])
def test_the_cuts_are_those_that_are_marked(options):
    made = build(parts="cards,rulecard", layout="fronts", sets=2, **options)
    papers = [Paper(file.data) for file in made.files]
    marked = sum(len(way) for one in papers for page in range(len(one)) for way in one.cuts(page))
    assert made.cost.cuts == marked


@given(st.integers(1, 200), st.integers(30, 95), st.integers(30, 130), st.sampled_from([0, 3]))
def test_stacking_divides_the_cuts(count, width, height, gap):
    plan = impose(count, Size(width, height), Press(gap=gap))
    stacks = ceil(plan.sheets / sheets_at_a_time(plan))
    stacked = count_cuts(plan, sheets_at_a_time(plan))
    assert 4 * stacks <= stacked <= count_cuts(plan) <= 4 * count
    assert (stacked < count_cuts(plan)) == (plan.sheets > 1)


def test_no_choice_is_offered_that_is_no_cheaper_or_may_not_work(write):
    assert offered(build(sets=4, size="class", parts="cards,band,rulecard")) == []
    assert offered(build(sets=4, parts="cards", sleeved=True)) == []
    assert offered(build(sets=4, parts="cards,booklet")) == []
    assert offered(build(only="7:red")) == []
    words = write(custom_deck("title: cat, count: 40"))
    assert offered(build(words, sets=8)) == [{"parts": "cards,band"}]
    assert build(layout="shop", parts="cards").cost is None
    assert build(parts="rulebook").cost is None


def test_a_dry_run_shows_the_cost(run):
    assert "Straight cuts: 512, or 128" in run("build pik --pupils 29 --dry-run").stdout
    cost = json.loads(run("build pik --pupils 29 --dry-run --json").stdout)["cost"]
    assert cost["sheets"] == 80 and cost["cheaper"][0]["options"] == {"size": "class"}


@pytest.mark.parametrize(
    ("options", "stacked"),
    [({}, 4), ({"size": "class"}, 3), ({"layout": "fold"}, 2), ({"size": "tarot"}, 4)],
)
def test_the_teachers_cutting_order_is_that_of_the_sheets(options, stacked):
    down, across = map(len, printed(**options).cuts(0))
    text = printed(part="guide", sets=2, **options).text()
    assert f"cuts 1–{down}," in text and f"cuts {down + 1}–{down + across}." in text
    assert " ".join(map(str, range(1, down + across + 1))) in text
    assert f"up to {stacked} sheets" in text
    assert "Cutting" not in printed(part="guide", layout="shop").text()
