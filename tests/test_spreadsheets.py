"""Custom decks from spreadsheets, as they are really saved."""

from importlib.resources import files

import openpyxl
import pytest
from paper import Paper, printed, refusal
from PIL import Image
from workbooks import saved, workbook, xlsx

import pikprint
from pikprint.deck.editing import as_yaml
from pikprint.kit.tables import clean_sheet

WANTED = [("kő", "stone, rock", "1"), ("кот", "cat", "2"), ("кот", "cat", "2")]


@pytest.fixture
def load(write):
    def load(name):
        deck = pikprint.load_deck(write(f"format: 1\ngame: custom\ncards: {name}\n"))
        return [(card.title, card.text, card.numeral) for card in deck.cards]

    return load


def save_book(rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save("words.xlsx")


@pytest.mark.parametrize(
    "text",
    [
        'title,text,number,count\nkő,"stone, rock",1,\nкот,cat,2,2\n',
        "\ufeffTitle;TEXT; Number ;Count\r\nkő;stone, rock;1;\r\n;;;\r\n\r\nкот;cat;2;2\r\n",
        "My words, week 3\n\ntitle\ttext\tnumber\tcount\nkő\tstone, rock\t1\nкот\tcat\t2\t2\n",
        "sep=;\ntitle;text;number;count;;\nkő;stone, rock;1;1;;\nкот;cat;2;2;;\n",
    ],
)
def test_csv(write, load, text):
    assert load(write(text, "words.csv")) == WANTED


def test_xlsx(load):
    header = [None, "Title", "Text", "NUMBER", "count"]
    save_book(
        [["Week 3"], [], header, [None, "kő", "stone, rock", 1.0], [], [None, "кот", "cat", 2, 2]]
    )
    assert load("words.xlsx") == WANTED


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("title\nkő\n".encode("cp1250"), "CSV UTF-8 or xlsx"),
        (b"title,text\na,b,c\n", "words.csv:2: `c` is under no heading"),
        (b"title,count\na,1\nb,many\n", "words.csv:3: `many`"),
    ],
)
def test_a_bad_csv_names_its_cause(write, load, data, cause):
    assert cause in refusal(load, write(data, "words.csv"))


@pytest.mark.parametrize(
    ("value", "style", "shown"),
    [(7, "000", "007"), (0.25, "0%", "25%"), (1.5, "#,##0.00", "1.50"), (46024, "d-mmm", None)],
)
def test_a_number_prints_as_it_is_shown_or_is_refused(load, value, style, shown):
    book = openpyxl.Workbook()
    book.active["A1"], book.active["A2"] = "title", value
    book.active["A2"].number_format = style
    book.save("words.xlsx")
    if shown:
        assert load("words.xlsx") == [(shown, "", "")]
    else:
        assert "cell A2 into a date" in refusal(load, "words.xlsx")


def test_only_counted_rows_are_held_to_the_limit(write):
    rows = "".join(f"w{n},{int(n % 600 == 0)}\n" for n in range(12_000))
    assert len(pikprint.load_deck(write(f"title,count\n{rows}", "a.csv")).cards) == 20


def test_a_separator_is_named_by_an_option_or_in_the_deck(write, run, here):
    write("delta---land\nfjord---a deep, narrow inlet\n", "a.txt")
    assert '`--separator "---"`' in run("build a.txt", 2).stderr
    run("build a.txt --separator --- --layout shop --parts cards")
    wanted = "delta land fjord a deep, narrow inlet"
    assert Paper((here / "output/a-cards-en.pdf").read_bytes()).text() == wanted
    deck = write("game: custom\ncards: {file: a.txt, separator: '---'}")
    assert printed(deck, layout="shop").text() == wanted


def test_the_region_gives_number_marks_unless_a_language_is_named(write):
    write(xlsx([["title"], [(1500, "#,##0")]]), "a.xlsx")
    english = write("game: custom\nlanguage: en\ncards: a.xlsx")
    cases = [("a.xlsx", None), ("a.xlsx", "en"), (english, None)]
    shown = [
        printed(deck, layout="shop", region="de_DE", lang=lang).text(0) for deck, lang in cases
    ]
    assert shown == ["1.500", "1,500", "1,500"]
    assert len(printed("pik", only="1", region="de_DE"))


def test_a_list_takes_a_font_from_where_the_user_is(write, here):
    (here / "lists").mkdir()
    write("Front\n" + "".join(f"किताब {n}\n" for n in range(20)), "lists/a.csv")
    told = refusal(printed, "lists/a.csv")
    assert "Noto Sans Devanagari" in told and "--font FILE" in told and "mistake: 5-21" in told
    write("Front\ncat\n", "lists/a.csv")
    write((files("reportlab") / "fonts/Vera.ttf").read_bytes(), "own.ttf")
    letters = printed("lists/a.csv", layout="shop", font="own.ttf").letters(0)
    assert ["Vera" in letter.font for letter in letters] == [True] * 3
    assert refusal(printed, "lists/a.csv", font="no.ttf").startswith("--font: there is no file")


@pytest.mark.parametrize(("name", "title"), [("🦊 animals", "animals"), ("单词", "1 card")])
def test_a_files_name_need_not_be_printable(write, name, title):
    assert (
        printed(write("Front\ncat\n", f"{name}.csv"), layout="shop").text()
        == f"cat {title} {title}"
    )


@pytest.mark.parametrize("deck", ["mine.yaml", "other/mine.yaml"])
def test_a_deck_file_is_started_from_a_list(write, run, here, deck):
    (here / "other").mkdir()
    write("Front,Back\ncat,chat\n", "a, b.csv")
    run(f"new {deck} --from 'a, b.csv'")
    assert printed(deck, layout="shop").text() == "cat chat"


def test_a_new_deck_file_offers_the_columns_that_are_unclear(write, run, here):
    write("English,French\ncat,chat", "a.csv")
    run("new mine.yaml --from a.csv")
    assert "which of these columns" in refusal(printed, "mine.yaml")
    text = (here / "mine.yaml").read_text("utf-8").replace("# columns", "columns")
    assert printed(write(text), layout="shop").text() == "cat chat"


def test_a_clean_sheet_gives_the_same_cards_and_holds_nothing_else(write):
    rows = [
        ["Word", "Answer", "Cost", "Pupil", "Qty"],
        ["-x", 'a "b"\nc', (0.5, "0%"), "secret", 2],
    ]
    rows += [["secret", "secret", 1, None, 0], ["secret", "secret", 1, None, 1]]
    made = workbook(rows, Marks=[["secret"]])
    made.active.row_dimensions[4].hidden = True
    made["Marks"].sheet_state = "hidden"
    keys = {"game": "custom", "template": {"front": [{"text": "{title} {cost}"}]}}
    deck = write(as_yaml(keys | {"cards": {"file": write(saved(made), "a.xlsx"), "colour": "red"}}))
    clean = clean_sheet(pikprint.load_deck(deck))
    assert clean.replaces == "a.xlsx" and b"secret" not in clean.data and b"\n-x" not in clean.data
    write(clean.data, clean.name)
    again = write(as_yaml(keys | {"cards": clean.cards}), "again.yaml")
    before, after = (printed(one, layout="shop") for one in (deck, again))
    assert after.text() == '-x 50% a "b" c -x 50% a "b" c' and after.picture(0) == before.picture(0)
    assert clean_sheet(pikprint.load_deck("pik")) is None


@pytest.mark.parametrize(
    ("keys", "heading", "image"),
    [
        ({"game": "families"}, "Familie", ""),
        ({"game": "custom"}, "Kind", "{kind}.png"),
        ({"game": "custom", "pictures": [{"card": "a", "image": "{kind}.png"}]}, "Kind", ""),
    ],
)
def test_a_clean_sheet_keeps_the_columns_that_a_game_or_a_path_uses(write, keys, heading, image):
    for kind in ("red", "blue"):
        Image.new("RGB", (9, 9), kind).save(f"{kind}.png")
    kinds = {"a": "red", "b": "red", "c": "blue", "d": "blue"}
    rows = "".join(f"{title},{image},{kind},secret\n" for title, kind in kinds.items())
    write(f"title,image,{heading},Notes\n{rows}", "a.csv")
    before = pikprint.load_deck(write(as_yaml(keys | {"cards": "a.csv"})))
    clean = clean_sheet(before)
    assert b"secret" not in clean.data and b"famille" not in clean.data
    write(clean.data, clean.name)
    after = pikprint.load_deck(write(as_yaml(keys | {"cards": clean.cards})))
    shown = [[(card.title, card.image) for card in deck.cards] for deck in (before, after)]
    assert shown[0] == shown[1] and len(shown[0]) == 4
