"""The studio's decks on disk, and whose each choice is."""

import io
import json
import re
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from asking import Asker, png
from hypothesis import given
from hypothesis import strategies as st
from paper import Paper, custom_deck, printed

import pikprint
from pikprint.files.zips import zipped
from pikprint.kit.editing import DeckFile
from pikprint.kit.rows import tidied
from pikprint.studio.labels import LABELS

DECKS = Path("config/decks")


@pytest.fixture
def ask():
    return Asker()


def value(deck, name):
    return next(one["value"] or one["usual"] for one in deck["fields"] if one["name"] == name)


def titles(deck):
    return [card.title for card in pikprint.load_deck(DECKS / deck).cards]


def test_the_kit_has_the_command_lines_bytes_and_its_count_is_true(ask):
    parts = "cards,box,booklet,worksheets"
    ask.change("pik", set={"pupils": "7", "parts": parts})
    archive = zipfile.ZipFile(io.BytesIO(ask.pdf("pik")))
    files = pikprint.build("pik", pikprint.Options(pupils=7, parts="cards,box,booklet")).files
    files += pikprint.worksheets("pik", count=7).files
    assert {name: archive.read(name) for name in archive.namelist()} == {
        one.name: one.data for one in files
    }
    summary = ask("summary", deck="pik")
    assert summary["sheets"] == f"{sum(one.sheets for one in files)} sheets"
    assert {"name": "worksheets", "label": "Worksheets", "sheets": 7, "views": 7} in summary[
        "parts"
    ]


def test_size_sets_and_look_are_the_decks_and_paper_is_the_persons(ask):
    mine = {"sets": "6", "size": "class", "theme": "bold", "ink": "low", "original_backs": "true"}
    ask.change("pi", set=mine | {"paper": "letter", "margin": "13"})
    again = Asker()
    assert again.pdf("pik") == printed(paper="letter", margin="13").data
    assert {name: value(again("deck", deck="pi"), name) for name in mine} == mine
    assert again("shelf")["decks"] == []


@pytest.mark.parametrize("game", ["pik", "pi-32", "times-tables"])
def test_a_changed_game_is_a_folder_that_builds_to_the_same_bytes(ask, game):
    cards = ask.change(game, set={"theme": "bold", "ink": "low"})["cards"]
    mine = ask.change(game, set={"title": "no: #1", "motif_0": "fish"})
    picture = {"image": ask.upload("a.png", png("red"))}
    row = {"at": 1, "was": mine["rows"][1]} if mine["rows"] else {"id": cards[1]["id"]}
    ask.change(mine["id"], card=row | {"pictures": picture})
    deck, original = pikprint.load_deck(DECKS / mine["id"]), pikprint.load_deck(game)
    assert (deck.title, deck.rules) == ("no: #1", original.rules)
    assert [one.image is not None for one in deck.cards] == [n == 1 for n in range(len(cards))]
    assert [one.motif for one in deck.suits.values()].count("fish") > [
        one.motif for one in original.suits.values()
    ].count("fish")
    assert ask.pdf(mine["id"]) == printed(str(DECKS / mine["id"]), ink="low").data
    assert ask.pdf(game) == printed(game, ink="low", theme="bold").data


def test_a_copy_keeps_the_backs_of_its_numbered_sets(ask):
    ask.change("pik", set={"first_set": "3"})
    assert ask.pdf(ask("copy", {}, deck="pik")["deck"]["id"]) == printed(set=3).data


def test_two_studios_at_once_lose_no_change(ask):
    deck = ask.paste("\n".join(f"word {n}" for n in range(12)))

    def edit(n):
        change = {"remove": True} if n % 3 == 0 else {"set": {"title": f"new {n}"}}
        Asker().change("words", card={"at": n, "was": deck["rows"][n]} | change)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(edit, range(12)))
    assert titles("words") == [f"new {n}" for n in range(12) if n % 3]


def test_a_stale_tab_merges_into_its_card_or_brings_it_back(ask):
    cat, dog, _ = ask.paste("cat - Katze\ndog - Hund\ncow - Kuh")["rows"]
    ask.change("words", card={"was": cat, "set": {"title": "kitten"}})
    ask.change("words", card={"was": cat, "set": {"back.title": "Kätzchen"}})
    ask.change("words", card={"at": 1, "was": dog, "remove": True})
    rows = ask.change("words", card={"at": 1, "was": dog, "set": {"title": "hound"}})["rows"]
    assert [(one["title"], one["back.title"]) for one in rows] == [
        ("kitten", "Kätzchen"),
        ("cow", "Kuh"),
        ("hound", "Hund"),
    ]


def test_undo_brings_a_picture_back_but_never_undoes_another_tabs_work(ask):
    ask.paste("cat\ndog")
    rows = ask.change("words", add={"pictures": [ask.upload("Cat.png", png("red"))]})["rows"]
    removal = {"card": {"was": rows[0], "remove": True}, "undoable": True}
    undo = ask("change", removal, deck="words")["undo"]
    assert not list(DECKS.rglob("*.png"))
    assert ask("undo", undo, deck="words")["deck"]["rows"] == rows
    assert Paper(ask.pdf("words")).images()
    undo = ask("change", removal, deck="words")["undo"]
    Asker().change("words", set={"title": "Other"})
    ask("undo", undo, 422, deck="words")
    assert titles("words") == ["dog"]


def test_a_change_by_hand_is_seen_and_a_broken_file_is_left_alone(ask):
    ask.paste("cat\ndog")
    file = DECKS / "words/words.yaml"
    file.write_text(file.read_text().replace("{title: dog}", "{title: cow}  # mine"))
    ask.change("words", card={"was": {"title": "cat"}, "set": {"title": "ant"}})
    assert titles("words") == ["ant", "cow"] and "{title: cow}  # mine" in file.read_text()
    file.write_text(broken := file.read_text() + "  - {title: [")
    assert "words.yaml, line" in ask("deck", deck="words")["problems"][0]["where"]
    assert ask("cover", deck="words")["title"] == "words"
    ask.change("words", 422, set={"title": "New"})
    assert file.read_text() == broken


@given(
    st.lists(
        st.dictionaries(st.sampled_from(["title", "back.title", "fields.a"]), st.text(max_size=8)),
        max_size=4,
    ),
    st.integers(0, 3),
)
def test_any_words_read_back_as_they_were_typed(rows, at):
    file = DeckFile.shipped("multiplication")
    wanted = [*file.rows[:at], *rows, *file.rows[at + 1 : 5]]
    changed = file.with_rows(wanted)
    assert changed.rows == [row for row in map(tidied, wanted) if row]
    assert b"# Flashcards" in changed.text


def test_a_year_level_puts_pictures_aside_and_brings_them_back(ask):
    pictures = [ask.upload(name, png("red")) for name in ("17-red.png", "3.png", "bird.png")]
    reply = ask("change", {"add": {"pictures": pictures}}, deck="pik")
    assert reply["unmatched"] == ["bird.png"]
    for year, about, pictured in (("adding", "42 cards", 4), ("everything", "66 cards", 5)):
        assert ask.change("my-pik", set={"year": year})["about"] == about
        assert (
            sum(bool(one.image) for one in pikprint.load_deck(DECKS / "my-pik").cards) == pictured
        )


def test_finished_cards_pair_up_and_keep_their_shape(ask):
    names = ["fronts/cat.png", "fronts/dog.png", "backs/cat.png"]
    pictures = [ask.upload(name, png((n * 99, 0, 0), (700, 1200))) for n, name in enumerate(names)]
    ask.change("", add={"pictures": pictures, "whole": True, "title": "Tarot"})
    deck = pikprint.load_deck(DECKS / "tarot")
    assert deck.size[0] / deck.size[1] == pytest.approx(7 / 12, abs=0.01)
    assert deck.cards[0].back.face.read() == png((198, 0, 0), (700, 1200))


def test_a_spreadsheet_deck_can_be_edited_and_goes_out_whole(ask, write):
    text = "# Mine\ngame: custom\ncards: words.csv\n"
    files = {
        "a.yaml": text.encode(),
        "words.csv": b"Front,Back,Copies\ncat,Katze,2\ndog,Hund,1",
        "x.txt": b"",
    }
    deck = ask.open("Mine.zip", zipped(files))["deck"]
    assert [card["row"] for card in deck["cards"]] == [0, 0, 1]
    assert sorted(one.name for one in (DECKS / "mine").iterdir()) == ["a.yaml", "words.csv"]
    ask.change("mine", card={"at": 1, "was": deck["rows"][1], "set": {"title": "cow"}})
    name, data = ask("save", deck="mine")
    assert titles("mine") == ["cat", "cat", "cow"] and b"# Mine" in data
    assert printed(write(data, name)).data == ask.pdf("mine")


def test_a_lost_card_stays_lost_when_its_words_are_mended(ask):
    deck = ask.paste("cat\ndgo\ncow")
    ask.change("words", lost={deck["cards"][1]["id"]: True})
    ask.change("words", card={"at": 1, "was": deck["rows"][1], "set": {"title": "dog"}})
    assert re.findall("cat|dog|cow", Paper(ask.pdf("words")).text(0)) == ["dog"]


@pytest.mark.parametrize(
    ("chosen", "field"),
    [
        ({"pupils": "many"}, "pupils"),
        ({"first_set": "900"}, "first_set"),
        ({"margin": "wide"}, "margin"),
        ({"title": "क"}, "title"),
        ({"title": "long " * 100}, "title"),
    ],
)
def test_a_problem_names_its_field_in_plain_words(ask, chosen, field):
    (problem,) = ask("summary", deck=ask.change("pik", set=chosen)["id"])["problems"]
    assert problem["field"] == field
    assert not re.search(r"U\+|--|yaml|\.txt", json.dumps(problem))


def test_a_wrong_row_names_its_card_and_the_others_are_still_drawn(ask):
    rows = ask.paste("cat\n猫\ndog")["rows"]
    assert [bool(image) for image in ask("cards", deck="words")["images"]] == [True, False, True]
    (problem,) = ask("summary", deck="words")["problems"]
    assert problem["card"] == 1 and "猫" in problem["message"]
    assert not re.search(r"U\+|CJK|--|yaml|\.txt", json.dumps(problem))
    deck = ask.change("words", card={"at": 2, "was": rows[2], "set": {"count": "some"}})
    assert [(one["card"], one["where"]) for one in deck["problems"]] == [(2, "")]
    assert len(deck["cards"]) == 3
    ask("download", status=422, deck="words")


@pytest.mark.parametrize("typed", ["8.", " 8 fő", "٨"])
def test_a_count_as_people_write_it(ask, typed):
    ask.change("pik", set={"pupils": typed})
    assert ask("summary", deck="pik")["sheets"] == "16 sheets"


@pytest.mark.parametrize(("typed", "count"), [("8.", "8"), ("8 fő", "8"), ("1234567x", "200")])
def test_each_pupil_gets_a_worksheet_however_they_are_counted(ask, typed, count):
    assert value(ask.change("pik", set={"pupils": typed, "worksheets": "true"}), "count") == count


def test_a_dealt_card_opens_as_the_page_shows_it(ask):
    ask.paste("cat - Katze\ndog - Hund\ncow - Kuh")
    listed = {ask("card", {"card": n}, deck="words")["front"] for n in range(3)}
    assert len(ask.change("words", set={"game": "pairs"})["cards"]) == 6
    dealt = {ask("card", {"card": n}, deck="words")["front"] for n in range(6)}
    assert len(dealt - listed) == 6


def test_a_card_with_no_colour_on_it_is_called_by_its_motif(ask):
    assert ask("deck", deck="pik", speak="hu")["cards"][8]["label"] == "3 piros"
    deck = ask.change("pik", set={"ink": "mono"}, lost={"1/3:yellow": True})
    assert deck["cards"][9]["label"] == "3 Sun"
    assert "yellow" not in " ".join(ask("summary", deck="pik")["advice"])


def test_a_back_that_no_card_has_is_not_offered(ask):
    offered = [
        {one["name"] for one in ask.paste(text)["fields"]} for text in ("a - b\nc - d", "a\nb")
    ]
    assert offered[1] - offered[0] == {"back_image", "back_colour"}


def test_every_word_that_the_page_asks_for_is_there(ask):
    static = Path(pikprint.__file__).parent / "studio/static"
    scripts = "".join(one.read_text(encoding="utf-8") for one in static.glob("*.js"))
    assert set(re.findall(r'say\(\s*"([\w.]+)"', scripts)) <= set(ask("setup")["strings"])
    everything = {"parts": "cards,box,worksheets", "sides": "manual long"}
    for deck in (
        ask.change("pik", set=everything),
        ask.paste("a - b\nc"),
        ask.open("a.yaml", custom_deck("title: a").encode())["deck"],
    ):
        for field in deck["fields"]:
            assert field["label"] != field["name"] or field["name"] in dict(LABELS)
            assert all(label != name for name, label, _ in field["choices"]), field
