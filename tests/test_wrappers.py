"""What the box says, and the bands that stand in for it."""

from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from paper import MM, custom_deck, printed, problems, refusal
from PIL import Image

import pikprint
from pikprint.documents.parts.box import contents
from pikprint.jobs.settings import job_for
from pikprint.layout.bands import plan_bands
from pikprint.layout.geometry import Size
from pikprint.layout.lengths import PAPERS
from pikprint.layout.press import Press


def test_the_box_has_its_title_on_both_spines_and_the_players_once():
    paper = printed(part="box")
    sideways = [
        c for c in paper.plumbed.pages[0].chars if c["text"] == "K" and abs(c["matrix"][0]) < 1e-6
    ]
    assert len(sideways) == 2
    assert paper.text().count("2–4 players") == 1
    assert "Calculate" in paper.text() and "Alexandru Russin" in paper.text()


def test_the_box_takes_the_users_picture_and_text(changed, here):
    Image.new("RGB", (300, 200), "red").save(here / "lid.png")
    deck = changed("pik", add="box: {image: lid.png, text: 'Made by **class 3B**'}\n")
    paper = printed(deck, "box")
    assert paper.images() == [(300, 200)] and "Made by class 3B" in paper.text()
    assert "Clear the table" not in paper.text()


def test_box_text_shrinks_and_then_is_refused_with_its_line(write):
    def deck(words):
        return write(custom_deck("title: cat", extra=f"box: {{text: {'quiz ' * words}}}"))

    def points(words):
        found = [one.points for one in printed(deck(words), "box").letters(0) if one.text == "z"]
        assert len(found) == words
        return found[0]

    assert points(5) > points(200) >= 5.99
    (problem,) = problems(printed, deck(900), "box")
    assert problem.place.line == 3 and "does not fit the box" in str(problem)


def test_with_own_faces_the_box_shows_and_credits_those_alone(changed, here):
    Image.new("RGB", (630, 880), "red").save(here / "face.png")
    swap = "{number: 4,", "{number: 4, face: face.png,"
    paper = printed(changed("pik", swap, add="credits: Drawn by Ana.\n"), "box")
    assert "Drawn by Ana." in paper.text() and "pikprint" not in paper.text()
    assert len(paper.plumbed.pages[0].images) == 7
    hearts = [
        c for c in paper.plumbed.pages[0].curves if [op[0] for op in c["path"]] == list("mcccch")
    ]
    assert not hearts


@pytest.mark.parametrize("size", ["class", "mini", "landscape", "25x25"])
def test_small_boxes_and_bands_build_in_a_long_language(size):
    for part in ("box", "band"):
        assert "PIK" in printed(part=part, size=size, lang="ru", set=112, extras=False).text()


def folds(paper):
    lines = paper.plumbed.pages[0].lines
    return sorted(
        {
            round(one["x0"] / MM, 2)
            for one in lines
            if one["dash"] and one["dash"][0] and one["height"] > 30
        }
    )


def test_a_band_fits_its_stack():
    panels = [b - a for a, b in pairwise(folds(printed(part="band", stack="20")))]
    assert panels == pytest.approx([20.8, 63.8, 20.8], abs=0.03)
    panels = [b - a for a, b in pairwise(folds(printed(part="band", size="landscape", stack="9")))]
    assert panels == pytest.approx([9.8, 63.8, 9.8], abs=0.03)


@pytest.mark.parametrize(("paper", "size"), [("a4", "poker"), ("letter", "class")])
def test_each_set_has_a_band_and_the_sheets_are_foretold(paper, size):
    options = {"set": 3, "sets": 13, "paper": paper, "size": size}
    bands = printed(part="band", **options)
    job = job_for(pikprint.load_deck("pik"), pikprint.Options(**options))
    assert len(bands) == plan_bands(*contents(job), job.press).sheets(len(job.sets)) == 2
    assert all(bands.text().count(f"Set {n} | 66 cards") == 1 for n in range(3, 16))
    left, top, right, bottom = bands.inked(0)
    width, height = bands.size()
    assert min(left, top, width - right, height - bottom) >= 5


@given(st.floats(25, 85), st.floats(25, 130), st.floats(0.3, 28), st.sampled_from(["a4", "letter"]))
def test_bands_go_round_their_cards_and_fit_the_sheet(width, height, stack, paper):
    press = Press(PAPERS[paper])
    plan = plan_bands(Size(width, height), stack, press)
    assert plan.length > 2 * (min(width, height) + stack) + 10 and plan.height < max(width, height)
    assert plan.panels()[-1][1].right == pytest.approx(plan.length)
    block = Size(plan.columns * plan.length, plan.rows * plan.height)
    assert (block.turned() if plan.sideways else block).fits_in(press.printable.size)


def test_a_band_too_long_for_the_paper_is_refused():
    assert "mm long" in refusal(printed, part="band", size="jumbo", stack="80")
