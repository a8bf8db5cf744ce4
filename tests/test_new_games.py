"""A game is one module: with no other file touched, it gets all that PIK and Pi get."""

import ast
import io
import math
import sys
from itertools import product
from pathlib import Path

import pytest
from paper import Paper, difference, near, pixel, printed, refusal
from PIL import Image

import pikprint
from pikprint import games
from pikprint.art.inks import INKS
from pikprint.art.themes import THEMES
from pikprint.content.sides import Side
from pikprint.kit.previews import both_sides

WORDS = [
    "ant",
    "bee",
    "cat",
    "dog",
    "eel",
    "fox",
    "gnu",
    "hen",
    "ibis",
    "jay",
    "koi",
    "lark",
    "mole",
    "newt",
    "owl",
    "pig",
    "quail",
    "rat",
]
DECKS = {
    "boards": "game: boards\ntitle: Zoo\ncards: words.csv\n",
    "courts": "game: courts\ntitle: Zoo\ncards: [{rank: '10, Q, K', colours: [hearts, spades]}]\n",
    "doubles": "game: doubles\ntitle: Doubles\ncards: [{number: 3-8}]\n",
}
TWO = pytest.mark.parametrize("deck", ["boards.yaml", "courts.yaml"])


@pytest.fixture(autouse=True)
def decks(write, monkeypatch):
    monkeypatch.setattr(games, "__path__", [*games.__path__, str(Path(__file__).parent / "games")])
    write("\n".join(["title", *WORDS]), "words.csv")
    for name, text in DECKS.items():
        write(text, f"{name}.yaml")
    yield
    for name in DECKS:
        sys.modules.pop(f"pikprint.games.{name}", None)


def sides(deck, **options):
    return printed(deck, layout="shop", bleed="0", **options)


@pytest.mark.parametrize(("theme", "ink"), list(product(THEMES, INKS)))
def test_boards_hold_sixteen_of_the_list_in_a_grid(theme, ink):
    paper = sides("boards.yaml", theme=theme, ink=ink)
    assert len(paper) == 6 and paper.size() == pytest.approx((90, 90))
    boards = []
    for page in (0, 2, 4):
        corners = [(5.4 + 19.8 * x, 5.4 + 19.8 * y) for y, x in product(range(4), repeat=2)]
        boards.append([paper.largest(page, (x, y, x + 19.8, y + 19.8)) for x, y in corners])
        assert len(set(boards[-1]) & set(WORDS)) == 16
    assert boards[0] != boards[1] != boards[2] and "Zoo" in paper.text(1)
    assert near(pixel(paper.picture(0), 2, 2), (181, 232, 210) if ink == "colour" else (255,) * 3)


@pytest.mark.parametrize(("theme", "ink"), list(product(THEMES, INKS)))
def test_layers_are_turned_by_any_angle(theme, ink):
    paper = sides("courts.yaml", theme=theme, ink=ink, only="K:hearts")
    upper, lower = (one for one in paper.letters(0) if one.text == "K")
    assert upper.upright and not lower.upright
    assert (upper.x + lower.x, upper.y + lower.y) == pytest.approx((63, 88), abs=0.1)
    slopes = [char["matrix"][:2] for char in paper.plumbed.pages[0].chars if char["text"] == "h"]
    assert [math.degrees(math.atan2(b, a)) for a, b in slopes] == [pytest.approx(-30, abs=0.01)]
    assert not near(pixel(paper.picture(0), 11.3, 22.5), (255, 255, 255)) or ink != "colour"


@pytest.mark.parametrize("name", ["K:hearts", "k hearts", "KH", "K of hearts", "K:heart", "#5"])
def test_a_reprint_by_rank_and_suit(name):
    assert sides("courts.yaml", only=name).text(0).split() == ["K", "K", "hearts"]


def test_a_pile_of_ranks_and_suits():
    verdict = pikprint.verify("courts.yaml", "10x2 Q spades KH, K:spades")
    assert verdict.missing == (("Q:hearts", 1),)
    assert "`clubs` in `k:clubs`" in refusal(sides, "courts.yaml", only="K:clubs")


def test_a_reprint_of_a_board_is_that_board():
    whole, one = sides("boards.yaml"), sides("boards.yaml", only="Board 2")
    assert len(one) == 2 and one.text(0) == whole.text(2) != whole.text(0)


def test_a_board_shows_its_items_pictures(write):
    Image.new("RGB", (300, 300), "red").save("red.png")
    write("\n".join(["title,image", *(f"{word},red.png" for word in WORDS)]), "words.csv")
    assert near(pixel(sides("boards.yaml").picture(0), 15, 15), (255, 0, 0))


@TWO
def test_its_box_shows_its_cards(deck):
    text = printed(deck, "box").text()
    assert "Zoo" in text and ("3 cards" in text or "6 cards" in text)
    assert {"hearts", "spades", *WORDS} & set(text.split())


@TWO
def test_its_preview_is_its_printed_card(deck):
    loaded = pikprint.load_deck(deck)
    front, _ = both_sides(loaded, pikprint.Options(), loaded.cards[1], 360)
    shown, paper = Image.open(io.BytesIO(front)), sides(deck)
    alike, other = (difference(paper.picture(n).resize(shown.size), shown) for n in (2, 0))
    assert alike < 4 and alike < other


def test_a_game_in_the_themes_design_with_pages_of_its_own():
    papers = [sides("doubles.yaml", theme=theme) for theme in THEMES]
    for paper in papers:
        assert "twice is 14" in paper.text(8) and "Doubles" in paper.text(9)
    assert difference(papers[0].picture(0), papers[1].picture(0)) > 8
    made = pikprint.build("doubles.yaml", pikprint.Options(parts="all"))
    texts = {file.part: Paper(file.data).text() for file in made.files}
    assert list(texts) == ["cards", "rulebook", "box", "band", "booklet", "scoresheet", "checklist"]
    assert "Find the double." in texts["rulebook"]
    assert "2–3 players" in texts["box"] and "6 cards" in texts["box"]
    assert "Count your pairs." in texts["scoresheet"] and texts["scoresheet"].count("Pairs") == 5


def test_a_body_that_nothing_can_draw_never_prints_blank(monkeypatch):
    monkeypatch.setattr(games.GAMES["courts"], "front", lambda self, card: Side("a grid"))
    with pytest.raises(AssertionError, match="unreachable"):
        sides("courts.yaml")


def test_every_match_on_a_union_ends_so_that_the_type_check_sees_a_gap():
    sources = (file.read_text("utf-8") for file in Path(pikprint.__file__).parent.rglob("*.py"))
    matches = [
        node
        for source in sources
        if "match " in source
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Match) and isinstance(node.cases[0].pattern, ast.MatchClass)
    ]
    assert matches
    for node in matches:
        assert ast.unparse(node.cases[-1]).split()[-1].startswith("assert_never("), node.lineno
