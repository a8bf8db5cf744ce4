"""Worksheets and their key, read back from the paper and solved as their words allow."""

import json
import re
from functools import lru_cache, partial
from itertools import groupby, pairwise

import pytest
from arithmetic import calculations, deck_of, outcomes, readings
from paper import MM, Paper, pi_deck, refusal

import pikprint

PI = "141592653589793238462643383279"
STARS = {"1", "2", "3", "5", "7", "13", "17"}
RED = pytest.approx((0.761, 0.094, 0.169), abs=0.01)


def made(deck="pik", level=1, count=1, seed=1, **options):
    build = pikprint.worksheets(deck, pikprint.Options(**options), level, count, seed)
    return [Paper(file.data) for file in build.files]


@lru_cache(maxsize=2)
def outlines(paper, page=0):
    """Each rounded frame, as its edges in millimetres and the colour of its line."""
    return [
        (tuple(curve[side] / MM for side in ("x0", "top", "x1", "bottom")), curve["stroking_color"])
        for curve in paper.plumbed.pages[page].curves
        if curve["stroke"]
    ]


def shape(edges):
    return edges[2] - edges[0], edges[3] - edges[1]


def inside(edges, outer):
    x, y = (edges[0] + edges[2]) / 2, (edges[1] + edges[3]) / 2
    return edges != outer and outer[0] < x < outer[2] and outer[1] < y < outer[3]


def panels(paper):
    return [edges for edges, _ in outlines(paper) if shape(edges)[0] > 80]


def frames(paper, panel, proportion):
    return [
        edges
        for edges, _ in outlines(paper)
        if inside(edges, panel)
        and shape(edges)[0] > 5
        and shape(edges)[1] / shape(edges)[0] == pytest.approx(proportion, abs=0.004)
    ]


def cards_in(paper, panel):
    return frames(paper, panel, 4 / 3)


def words_in(paper, edges):
    return "".join(letter.text for letter in paper.letters(0, edges))


def position(paper, panel):
    """The names of the cards on the table and in the hand."""
    letters = paper.letters(0, panel)
    hand_starts = next(letter.box[0] for letter in letters if letter.text == "I") - 2
    table, hand = [], []
    for card in cards_in(paper, panel):
        (hand if card[0] > hand_starts else table).append(paper.largest(0, card))
    return table, hand


def answer(key, panel, names):
    """The names of the circled cards, and the steps."""
    rings = [
        edges
        for edges, colour in outlines(key)
        if colour == RED and inside(edges, panel) and shape(edges)[1] > 10
    ]
    cards = zip(cards_in(key, panel), names, strict=True)
    circled = [name for card, name in cards if any(inside(card, ring) for ring in rings)]
    boxes, steps = frames(key, panel, 0.88 / 1.22), []
    for left, right, result in zip(boxes[::3], boxes[1::3], boxes[2::3], strict=True):
        sign = words_in(key, (left[2], left[1] - 1, right[0], left[3] + 1))
        a, b, c = (int(words_in(key, one)) for one in (left, right, result))
        steps.append((a, sign, b, c))
    return circled, steps


def printed_rules(sheet):
    """The signs, the most steps and the cards' readings that the sheet's own words allow."""
    text = sheet.text(0)
    signs = re.search(r"Your signs? ((?:[+−×÷] ?)+)", text)[1].replace(" ", "")
    if "Use two table cards and one sign" in text:
        steps = 1
    else:
        assert "uses your last answer and one more table card" in text
        assert "each sign and each card only once. No fractions" in text
        limit = re.search(r"at most (\d) steps", text)
        steps = int(limit[1]) if limit else len(signs)
    listed = re.search(r"even number from ([^.]*)", text)
    ranges = re.findall(r"(\d+)–(\d+)", listed[1] if listed else "")
    numbers = [n for first, last in ranges for n in range(int(first), int(last) + 1)]
    return signs, steps, partial(readings, numbers=numbers, eleven="A 1 may be used as 11" in text)


@pytest.mark.parametrize("level", [1, 2, 3])
@pytest.mark.parametrize(
    "rules", [("all", 4), ("+", 1, "1-10"), ("+-", 1), ("+-", 2), ("+-x", 2), ("all", 3)], ids=str
)
def test_no_answer_that_the_words_allow_beats_the_key(write, rules, level):
    deck = deck_of(write, *rules)
    sheet, key = made(deck, level)
    signs, most, read = printed_rules(sheet)
    assert tuple(signs) == deck.rules.signs and most <= deck.rules.operations
    example, *tasks = panels(sheet)
    pairs = [(task, key, solved) for task, solved in zip(tasks, panels(key), strict=True)]
    assert len(tasks) >= 4
    for task, paper, solved in [*pairs, (example, sheet, example)]:
        table, hand = position(sheet, task)
        # The example's dot card shows its number in place of its name.
        if task is example and any(name.startswith("=") for name in table + hand):
            continue
        (*taken, held), steps = answer(paper, solved, table + hand)
        allowed = calculations(table, hand, signs, most, read)
        worth = {
            take: (sum(c in STARS for c in (take[0], *take[1])), len(take[1])) for take in allowed
        }
        best = [take for take in allowed if worth[take] == max(worth.values())]
        assert best == [(held, tuple(sorted(taken)))]
        assert len(taken) == max(len(cards) for _, cards in allowed) == len(steps) + 1
        assert all(result in outcomes(a, sign, b) for a, sign, b, result in steps)
        assert all(one[3] in after[:3:2] for one, after in pairwise(steps))
        assert steps[-1][3] in read(held)
        assert len(frames(sheet, task, 0.88 / 1.22)) == 3 * len(steps)


def test_with_one_step_the_levels_differ_in_cards(write):
    sheets = [made(deck_of(write, "+", 1, "1-10"), level)[0] for level in (1, 2, 3)]
    tables = [position(sheet, panels(sheet)[1])[0] for sheet in sheets]
    assert [len(table) for table in tables] == [3, 5, 6]
    assert ["One dot" in sheet.text() for sheet in sheets] == [False, False, True]


def row_in(paper, panel):
    """What is given, with a dot for each box, and what is written in the boxes."""
    cards = cards_in(paper, panel)
    right = min((card[0] for card in cards), default=panel[2])
    boxes = frames(paper, panel, 1.14 / 0.9)
    row = (panel[0] + 10, boxes[0][1], right, boxes[0][3])
    given = [one for one in paper.letters(0, row) if not any(inside(one.box, b) for b in boxes)]
    marks = sorted([(one.x, one.text) for one in given] + [(box[0], "_") for box in boxes])
    pattern = "".join(mark for _, mark in marks)
    return pattern, [words_in(paper, box) for box in boxes], [words_in(paper, c) for c in cards]


@pytest.mark.parametrize("level", [1, 2, 3])
@pytest.mark.parametrize("decimals", [PI, "121312141213121512131214"])
def test_each_row_of_pi_has_just_the_keys_answer(write, decimals, level):
    number = f"3.{decimals}"
    sheet, key = made(write(pi_deck(number)), level)
    assert number in sheet.text().replace(" ", "") and "Stop at the first digit" in sheet.text()
    tasks = list(zip(panels(sheet)[1:], panels(key), strict=True))
    assert len(tasks) == 8
    for task, solved in tasks:
        (pattern, empty, hand), written = row_in(sheet, task), row_in(key, solved)[1]
        searched = re.escape(pattern.rstrip("_") if hand else pattern).replace("_", r"(\d)")
        found = set()
        for match in re.finditer(f"(?={searched}(.*))", number if "." in pattern else decimals):
            *gaps, rest = match.groups()
            lengths = range(len(hand) + 1)
            most = max(
                n for n in lengths if all(rest[:n].count(d) <= hand.count(d) for d in rest[:n])
            )
            found.add(rest[:most] if hand else "".join(gaps))
        assert found == {"".join(written)} != {""} and not any(empty)


@pytest.mark.parametrize("deck", ["pik", "pi"])
@pytest.mark.parametrize("level", [1, 2, 3])
def test_a_sheet_is_fit_for_a_photocopier_and_a_pencil(deck, level):
    sheet, key = made(deck, level, seed=77, paper="letter", ink="mono")
    assert len(sheet) == len(key) == 1
    assert all(word in sheet.text() for word in ("Name", "Date", "Example", f"Level {level}"))
    assert "seed" not in sheet.text() and "seed 77" in key.text()
    assert max(one.points for one in sheet.letters(0, (0, 250, 100, 280)) if one.text == "L") < 8
    for panel in panels(sheet):
        assert all(shape(card)[0] > 11 for card in cards_in(sheet, panel))
        boxes = frames(sheet, panel, 0.88 / 1.22) or frames(sheet, panel, 1.14 / 0.9)
        assert boxes and min(min(shape(box)) for box in boxes) > 6.3
    assert panels(sheet)[-1][3] > 245 and sheet.ink() < 0.09


def test_the_key_of_several_sheets_lists_each_ones_sums():
    (_, alone), (sheets, listed) = made(level=2), made(level=2, count=3)
    sums = [
        f"{a} {sign} {b} = {result}"
        for panel in panels(alone)
        for a, sign, b, result in answer(alone, panel, cards_in(alone, panel))[1]
    ]
    parts = re.split(r"Worksheet \d", listed.text())[1:]
    assert (len(sheets), len(listed), len(parts)) == (3, 1, 3)
    assert re.findall(r"\d+ [+−×÷] \d+ = \d+", parts[0]) == sums


def test_sums_and_decimals_read_from_the_left_in_every_language(write):
    mirrored = write("language: ar\nname: Test\ntext: {common: {name: N}}\n", "rtl.yaml")
    key = made(level=2, lang=str(mirrored))[1]
    red = [one for one in key.letters(0) if one.colour == RED and one.text.isdigit()]
    assert max(one.x for one in red) < 105
    for _, row in groupby(red, lambda one: round(one.y)):
        places = [one.x for one in row]
        assert places == sorted(places)


def test_several_levels_at_once(run):
    files = json.loads(run("worksheets pi --level 1-3 --json").stdout)["files"]
    assert [file["part"] for file in files] == ["worksheets", "answers"] * 3
    assert files[3]["path"].endswith("pi-answers-level2-en.pdf")
    both, third = (pikprint.worksheets("pi", level=level).files for level in ("3,1", "3"))
    assert [file.data for file in both[2:]] == [file.data for file in third]
    assert (both[0].name, third[0].name) == ("pi-worksheets-level1-en.pdf", "pi-worksheets-en.pdf")
    for level in (4, "1-4", "hard", ""):
        assert "--level" in refusal(pikprint.worksheets, "pi", level=level)
