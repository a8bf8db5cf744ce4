"""Custom decks from spreadsheets, as they are really saved."""

import openpyxl
import pytest
from paper import refusal

import pikprint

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
