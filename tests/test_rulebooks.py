"""Rulebooks, rule cards and the teacher's page say only what holds, and sit well on the page."""

import re
from pathlib import Path

import pytest
import yaml
from paper import PI, Paper, custom_deck, pi_deck, pik_deck, printed
from PIL import Image

import pikprint
from pikprint import languages
from pikprint.languages import shipped_languages

PARTS = "rulebook,booklet,rulecard,guide,scoresheet"
SUM = r"(\d+) ?([+−×÷]) ?(\d+) ?= ?(\d+)"
NO_STARS = pik_deck("4, 6, 8, 10, 12").replace("- {dots: 1}\n", "")


def papers(deck, parts=PARTS, **options):
    made = pikprint.build(deck, pikprint.Options(parts=parts, **options))
    return {file.part: Paper(file.data) for file in made.files}


def words(deck, **options):
    """Of every page that speaks of the game, with the reference cards and the box."""
    found = papers(deck, f"cards,box,{PARTS}", **options)
    return {part: paper.text() for part, paper in found.items()}


def test_the_rulebook_has_the_rules_that_are_easily_missed():
    text = printed(part="rulebook").text()
    for rule in ("in any order", "A dot card never scores", "twice or more", "two answers"):
        assert rule in text
    assert "any odd number" in (cards := printed().text()) and "any even number" in cards


@pytest.mark.parametrize(
    ("signs", "steps"), [("+", 1), ("+−", 1), ("+−", 2), ("×÷", 2), ("+−×÷", 1), ("+−×÷", 2)]
)
def test_limited_rules_show_only_their_signs_and_steps(write, signs, steps):
    deck = write(pik_deck("1-12", f"signs: '{' '.join(signs)}', steps: {steps}"))
    texts = words(deck, layout="fronts")
    for part in ("rulebook", "rulecard", "guide"):
        shown = set(re.findall("[+−×÷]", texts[part].replace("all four operations", "+−×÷")))
        assert shown == set(signs), part
        # Its three small turns and its picture of factors have a sum each.
        sums = set(re.findall(SUM, texts[part]))
        assert 0 < len(sums) <= steps + 4 * (part == "rulebook"), part
        for a, sign, b, answer in ((int(a), sign, int(b), int(c)) for a, sign, b, c in sums):
            assert {"+": a + b, "−": a - b, "×": a * b, "÷": a / b}[sign] == answer
    everything = " ".join(texts.values())
    assert ("remainder" in everything) == ("÷" in signs)
    assert ("below 0" in everything) == ("−" in signs)
    assert ("multiply, divide" in everything) == (len(signs) == 4)
    assert ("at most 2 signs" in everything) == (1 < steps < len(signs))
    for only_in_chains in ("carry on", "longest calculation", "two operations", "only one sign"):
        assert (only_in_chains in everything) == (steps > 1)


@pytest.mark.parametrize("theme", ["garden", "classic", "bold"])
def test_the_teacher_hears_of_factor_pictures_only_where_there_are_some(theme):
    assert ("equal groups" in printed(part="guide", theme=theme).text()) == (theme == "garden")


@pytest.mark.parametrize("deck", [pik_deck("1-10"), pi_deck(f"3.{PI}")])
def test_own_faces_are_shown_and_not_described(write, deck):
    Image.new("RGB", (756, 1056), "navy").save("face.png")
    head, cards = deck.split("cards:\n")
    cards = cards.replace("}\n", ", face: face.png}\n")
    deck = write(f"{head}credits: Pictures by Ana Pop.\ncards:\n{cards}")
    for part, paper in papers(deck, f"cards,{PARTS}").items():
        untrue = r"\bstars?\b|\bdots?\b|olours?\b|shows them all|equal groups|from pikprint"
        assert not re.search(untrue, paper.text()), part
        if part in ("rulebook", "booklet", "rulecard"):
            assert "Ana Pop" in paper.text()
    assert printed(deck, "rulebook").images()


def test_long_credits_are_printed_whole(write):
    credits = "Pictures by " + ", ".join(f"Painter {number}" for number in range(40))
    paper = printed(write(pik_deck("1-10", extra=f"credits: {credits}")), "rulebook")
    assert len(paper) == 2 and credits in paper.text()


def test_a_deck_that_cannot_score_promises_no_points_for_cards(write):
    texts = words(write(NO_STARS))
    assert "the cards themselves score nothing" in texts["rulebook"]
    assert not re.search(r"\bstars?\b|1 point|0 points|prime", " ".join(texts.values()))


def test_too_few_cards_are_dealt_as_far_as_they_go(write):
    texts = words(write(pik_deck("1-3", "hand: 12")))
    for part in ("rulebook", "rulecard"):
        assert "at most 12 cards" in texts[part] and "only one deal" in texts[part]
        assert "12 more" not in texts[part]


def test_only_spare_jokers_are_left_out(write):
    deck = pi_deck("3.1415926535").replace("number: 5", "joker: 5") + "- {joker: 7, spare: true}"
    text = printed(write(deck), "rulebook").text()
    assert "The jokers are spares" not in text and text.count("Leave out") == 1
    assert "counts as 7, and nothing else. Leave out 1" in text


@pytest.mark.parametrize(("number", "is_pi"), [(f"3.{PI}", True), ("3.142857142857", False)])
def test_only_pi_is_presented_as_pi(write, number, is_pi):
    texts = words(write(pi_deck(number).replace("'}", "', symbol: π}", is_pi)))
    assert ("π" in texts["rulebook"]) == ("π = 3" in texts["cards"]) == is_pi
    assert ("never end" in texts["guide"]) == is_pi


@pytest.mark.parametrize("deck", ["pik", "pi"])
@pytest.mark.parametrize("lang", shipped_languages())
def test_the_rulebooks_pages_are_in_balance(deck, lang):
    paper = printed(deck, "rulebook", lang=lang)
    above_the_foot = (0, 0, 210, 276)
    ends = [max(one.y for one in paper.letters(n, above_the_foot)) for n in range(len(paper))]
    assert len(paper) <= 2 and min(ends) > 0.75 * max(ends) > 160


@pytest.mark.parametrize("size", ["poker", "mini", "class", "landscape", "tarot"])
def test_the_booklet_keeps_the_example_with_its_sums(size):
    paper = printed(part="booklet", size=size, layout="shop", bleed="0")
    width, height = paper.size()
    pages = [
        "".join(one.text for one in paper.letters(side, (left, 0, left + width / 2, height)))
        for side in range(len(paper))
        for left in (0, width / 2)
    ]
    (page,) = [text.replace(" ", "") for text in pages if "2×9=" in text.replace(" ", "")]
    assert "Onthetable" in page and "2×9=18" in page and "14+1=15" in page


def test_a_users_numbered_rules_get_numbered_discs(write):
    rules = 'rules: {text: "# Play\\n1. Draw a card.\\n2. Read it."}'
    paper = printed(write(custom_deck("title: cat", extra=rules)), "rulebook")
    assert "1 Draw a card. 2 Read it." in paper.text()


@pytest.mark.parametrize(
    ("deck", "needed"),
    [
        ("pik", ["Deal 5 cards", "Lay 6 cards", "Match", "may be 11", "13, 17", "2 points"]),
        ("pi", [" ".join(PI), "3 tokens", "Deal 5 cards", "draw one card", "loses a life"]),
    ],
)
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_each_set_has_a_rule_card_with_its_number(deck, needed, paper):
    sheets = printed(deck, "rulecard", sets=6, set=3, paper=paper)
    cards = [(page, cell) for page in range(len(sheets)) for cell in sheets.cells(page)]
    assert len(sheets) == 2 and len(cards) == 6
    for number, (page, (left, top, right, bottom)) in enumerate(cards, 3):
        assert sheets.largest(page, (right - 20, top, right, top + 18)) == str(number)
        letters = sheets.letters(page, (left, top, right, bottom))
        text = "".join(one.text for one in letters if not one.text.isspace())
        assert all(rule.replace(" ", "") in text for rule in needed)
        assert all(left + 4 < one.x < right - 4 and one.y < bottom - 4 for one in letters)


def test_the_teachers_page_lists_the_sets_with_boxes_to_tick():
    paper = printed(part="guide", sets=12, set=5)
    listed = re.findall(r"(\d+) 66 cards", paper.text())
    assert len(paper) == 1 and listed == [str(number) for number in range(5, 17)]
    squares = [
        one
        for one in paper.plumbed.pages[0].curves
        if not one["fill"] and abs(one["width"] - one["height"]) < 0.01 and 9 < one["width"] < 10
    ]
    assert len(squares) == 4 * 12
    school = printed(part="guide", sets=120)
    assert school.text().count("66 cards") == 120


def _lengthened(text):
    """A third more words, which is more than any shipped language takes."""
    if isinstance(text, dict):
        return {key: _lengthened(value) for key, value in text.items()}
    return text + " word" * (len(text) // 15)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_long_language_keeps_to_its_pages(write, paper):
    english = yaml.safe_load(Path(languages.__file__).with_name("en.yaml").read_text("utf-8"))
    for section in ("pik", "pi", "guide", "rulecard", "rulebook"):
        english["text"][section] = _lengthened(english["text"][section])
    lang = write(yaml.safe_dump(english), "long.yaml")
    for deck in ("pik", "pi"):
        found = papers(deck, "rulebook,guide,rulecard", lang=lang, paper=paper, sets=8)
        rulebook, guide, rulecard = map(len, found.values())
        assert (rulebook, rulecard) == (16, 2) and guide <= 2
