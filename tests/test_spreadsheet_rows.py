"""Headings, columns and rows: the right cards, or a question whose answer gives them."""

import contextlib
import csv
import io
import re

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from workbooks import read, refused, saved, workbook, xlsx

from pikprint.kit.tables import read_table
from pikprint.problems import PikprintError, Place, Text
from pikprint.spreadsheets import SheetOptions, read_grid

PAIRS = [("cat", "chat"), ("dog", "chien")]


def follow(text, name, which=0):
    """Read a file as its hint says."""
    line = re.findall("`(cards: .*?})`", refused(text, name))[which]
    asked = yaml.load(line, yaml.BaseLoader)["cards"]
    header = {"true": True, "false": False, None: None}[asked.get("header")]
    said = {"columns": asked.get("columns", {}), "separator": asked.get("separator")}
    return read(text, asked["file"], header=header, **said)


@pytest.mark.parametrize(
    "header",
    [
        "Front,Back",
        "Term:,DEFINITION",
        "Frage,Antwort",
        "Palabra,Traduccion",
        "Recto,Verso",
        "Szó,Jelentés",
        "Cuvânt,Traducere",
        "Слово,Перевод",
        "Питання,Відповідь",
        "السؤال,الإجابة",
        "My words\n\nWord,Translation",
        "Words\nWord,Translation",
        "sep=,\ntitle,back",
    ],
)
def test_usual_headings_need_no_mapping(header):
    result = read(f"{header}\ncat,chat\ndog,chien\n")
    assert result.sides == PAIRS and result.quiet


def test_other_columns_are_fields_and_a_key_outranks_its_synonym():
    result = read("Name,title,Qty,Color,Cost,Unused\nWolf,Grey wolf,3,red,5,\n")
    assert result.cards == [{"title": "Grey wolf", "count": "3", "colour": "red"}]
    assert result.fields == [
        {"name": "Wolf", "title": "Grey wolf", "qty": "3", "colour": "red", "cost": "5"}
    ]
    assert result.unmapped == ["Name", "Cost"]
    assert result.cards[0]["title"].place == Place("words.csv", 2)


def test_fields_that_the_deck_uses_make_a_header():
    result = read("Beasts\nCost,Picture\n5,wolf\n", wanted=["cost", "picture"])
    assert (result.cards, result.fields) == ([{}], [{"cost": "5", "picture": "wolf"}])


def test_columns_by_heading_letter_or_number():
    text = "English,French,Qty\ncat,chat,2\n"
    assert read(text, columns={"title": "FRENCH", "back": "english"}).cards == [
        {"title": "chat", "back": "cat", "count": "2"}
    ]
    assert read(text, columns={"title": "French", "count": ""}).cards == [{"title": "chat"}]
    result = read("chat,cat\n", columns={"title": "2", "back": "a"}, header=False)
    assert result.sides == PAIRS[:1] and result.quiet
    assert "first row is a card" in read("a,b\nc,d\n", columns={"title": "A"}).warnings
    message = refused(text, columns={"title": Text("Frnch", Place("deck.yaml", 3))})
    assert message == "deck.yaml:3: `words.csv` has no column `Frnch`\n  did you mean `french`?"


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("English,French\ncat,chat\ndog,chien\n", "words.csv"),
        ("English\tFrench\ncat\tchat\ndog\tchien\n", "words.txt"),
        ("Week 3\n\nPet;Its name: #1, it's said\ncat;chat\ndog;chien\n", "my, words.csv"),
        ("No,Pet,Translation\n1,cat,chat\n2,dog,chien\n", "words.csv"),
        ("Pet,Pet\ncat,chat\ndog,chien\n", "words.csv"),
        ("cat,chat\ndog,chien\n", "words.csv"),
        (xlsx([["Week 3"], [None, "English", "French"], *([None, *p] for p in PAIRS)]), "a.xlsx"),
    ],
    ids=range(7),
)
def test_following_the_hint_gives_the_right_cards(text, name):
    result = follow(text, name)
    assert result.sides == PAIRS and result.quiet


def test_the_hint_lists_the_headings_and_allows_for_none():
    message = refused("French,English\nchat,cat\n")
    assert "`French`, `English`" in message
    assert "`cards: {file: words.csv, columns: {title: French, back: English}}`" in message
    assert '--columns "title: French, back: English"' in message
    assert follow("Cat,Chat\nDog,Chien\n", "words.csv", 1).titles == ["Cat", "Dog"]
    assert follow("animals\ntitle\ncat\n", "words.csv", 1).titles == ["cat"]


@pytest.mark.parametrize("word", ["number", "name", "text", "question"])
@pytest.mark.parametrize("position", [1, 3, 5])
def test_a_word_that_happens_to_be_a_heading_is_a_card(word, position):
    words = ["ice cream", "banana", "cherry", "seven", "eight"]
    words.insert(position, word)
    result = read("\n".join(words), "words.txt")
    assert result.titles == words and "first row is a card" in result.warnings
    assert follow("\n".join(words), "words.csv").titles == words
    assert read("\n\n".join(words), "words.txt").titles == words
    assert read("\n".join(["Word", *words])).titles == words


@pytest.mark.parametrize("pair", ["number,Zahl", "front,back", "colour,couleur", "face,face"])
def test_a_pair_that_happens_to_be_headings_is_a_card(pair):
    text = f"up,down\n{pair}\nleft,right\n"
    assert len(follow(text, "words.csv").cards) == 3
    assert len(read(f"Word,Translation\n{text}").cards) == 3


@pytest.mark.parametrize(
    ("text", "titles", "warning"),
    [
        ("My words\ntitle\ncat\n", ["cat"], ""),
        ("Ice cream\nTitle\nCat\n", ["Cat"], "above the headings are left out: 1"),
        ("title,,\ncat,,\n", ["cat"], ""),
        ("title\nHello, world\nBye, now\n", ["Hello, world", "Bye, now"], ""),
        ('title,text\n"one\ntwo",b\n="007",c\n', ["one\ntwo", "007"], ""),
        ('title,text\n"a\n```\nb\n```",c\n', ["a\n```\nb\n```"], ""),
        ("title,text\ntotal,gesamt\n", ["total"], ""),
        ("```csv\ntitle\ncat\n```\n", ["cat"], ""),
        ("Here:\n```\ntitle\ncat\n```\nEnjoy!\n", ["cat"], "left out: 1, 6"),
        ("Class,4B\n\ntitle,text\ncat,pet\n", ["cat"], "above the headings are left out: 1"),
        ("title,text\na,b\ntitle,text\nc,d\n", ["a", "c"], "repeat the headings are left out: 3"),
        ("Front,Back\nup,down\nquestion,answer\n", ["up", "question"], ""),
        ("title,count\na,2\nb,3\nTotal:,5\n", ["a", "b"], "1 row of totals is left out: 4"),
        ("title,number\na,1\nSum,1\nb,3\nSum,3\nTotal,4", ["a", "b"], "3 rows of totals are"),
        ("title,back\na,x\nb,y\nGesamt,2\n", ["a", "b"], "1 row of totals is left out: 4"),
        ("title,back\nsum,12\nproduct,35\n", ["sum", "product"], ""),
        ("title\npart\ntotal\n", ["part", "total"], ""),
        ("title,back\na,x\nb,y\nYour turn\n", ["a", "b", "Your turn"], "one side are printed: 4"),
        (",title\n0,cat\n", ["cat"], "not printed: A2"),
        ('title\n#YOLO!\n="#N/A"\n', ["#YOLO!", "#N/A"], ""),
        ('title,text\nA,"Wait\nB,go\nC,6"\n', ["A"], "words.csv:2: a quote here runs over"),
        ('title\ttext\nA\t"Wait.”\nB\tgo\nC\t6"\nD\tend\n', list("ABCD"), "do not pair up"),
    ],
)
def test_no_row_is_dropped_merged_or_added_silently(text, titles, warning):
    result = read(text)
    assert result.titles == titles
    assert warning in result.warnings if warning else result.quiet


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("title,Title\na,b\n", "words.csv:1: the column `title` is repeated"),
        ('title,text\na,"b\nc,d\n', "words.csv:2: this row cannot be read"),
        ("title\n" + "a\n" * 49_000, "5,000 cards"),
        ("title,count\n" + "a,0\n" * 50_000, "50,000 rows"),
        (
            "Front,Back\nchat,#N/A\nb,c\nd,#BEZUG!\n",
            "words.csv:2: cell B2 shows an error (also B4)",
        ),
        ("Front,Back\n" + "a,#REF!\n" * 300, "cell B2 shows an error (also B3-B301)"),
        ("Front,Back\na,b,c\nd,e\nf,g,h\ni,j,k\n", "the same mistake: 4, 5"),
        ("ant,small\ntitle,text\ncat,pet\n", "above the headings are left out: 1"),
        ("title,count\na,2\nTotal:,7\n", "whether these rows are cards: 3"),
        ("title,text\na,b\n\nby Ann\n", "whether these rows are cards: 4"),
        ("title,text\n(name),(cm)\na,b\n", "whether these rows are cards: 2"),
        ("Word,Translation\nEnglish,German\na,b\n", "whether these rows are cards: 2"),
        ("Front,Back\na,b\n\nWord,Answer\nc,d\n", "whether these rows are cards: 4"),
        ("Front,Back\na,b\n,c\nd,e\n,f\n", "a back and no front: 3, 5"),
        ("title," + "a," * 200, "200 columns"),
    ],
    ids=lambda value: value[:24],
)
def test_refusals(data, cause):
    assert cause in refused(data)


def test_quizlet():
    result = read('cat\tchat, minou\nnumber\tnombre\n"Hi" there\tsalut\n', "set.txt")
    assert result.sides == [("cat", "chat, minou"), ("number", "nombre"), ('"Hi" there', "salut")]
    assert "first row is a card" in result.warnings
    assert len(read("digit\tfigure, number, text\ncat\tchat\n", "set.txt").cards) == 2
    assert len(follow("word\tparola\ncat\tgatto\n", "set.txt", 1).cards) == 2


WHOLE = [("otter", "a river animal"), ("heron", "a tall, grey bird"), ("1,000", "a; b")]


@pytest.mark.parametrize(
    ("joint", "end"), [(",", "\n"), ("\t", "\n"), ("\t", ";"), (",", ";"), (" - ", "\n\n")]
)
def test_an_answer_may_hold_the_separator(joint, end):
    text = "".join(f"{front}{joint}{back}{end}" for front, back in WHOLE)
    assert read(text, "set.txt").sides == WHOLE


@pytest.mark.parametrize("joint", ["---", "-", "، ", "،", " / ", "::", "=", " | | ", "   ", "→"])
def test_another_separator_is_offered_and_not_guessed(joint):
    pairs = [("delta", "land at a mouth"), ("fjord", "a deep, narrow inlet"), ("dune", "sand")]
    text = "\n".join(joint.join(pair) for pair in pairs).replace(" | | ", " ~ ")
    assert follow(text, "set.txt").sides == pairs
    assert follow(text, "set.txt", 1).titles == text.split("\n")
    assert "--separator" in refused(text, "set.txt", is_deck=True)


@pytest.mark.parametrize(
    "text", ["7 × 8\n3 + 4\n", "1/2\n3/4\n", "l'eau\nl'air\n", "x-ray\ncat\ndog", "Who?\nWhy?"]
)
def test_a_list_of_one_side_is_not_asked_about(text):
    assert read(text, "set.txt").titles == text.split("\n")[: len(text.strip().split("\n"))]


def test_a_separator_that_stands_twice():
    text = "otter,river\nnewt,small,wet\n"
    assert "more than once: 2" in refused(text, "set.txt")
    assert follow(text, "set.txt").sides == [("otter", "river"), ("newt", "small,wet")]
    assert "once: 2" in refused("cat-Katze\nT-shirt-Hemd", "set.txt", separator="-")
    shirts = read("cat-Katze\nT-shirt - Hemd", "set.txt", separator="-")
    assert shirts.sides == [("cat", "Katze"), ("T-shirt", "Hemd")]
    table = read("Front##Back##Qty\na##b##2\n", "set.txt", separator="##")
    assert table.cards == [{"title": "a", "back": "b", "count": "2"}]


def test_a_title_above_a_list_with_no_headings_is_asked_about():
    assert "are cards: 1, such as `Week 3`" in refused("Week 3\t\n\na\tb\nc\td\n", "set.txt")


def test_an_answer_of_several_lines():
    sides = [("Colours?", "- red\n- blue"), ("Hot?", "cold")]
    assert read("Colours?\t- red\n- blue\n\nHot?\tcold\n", "set.txt").sides == sides
    close = "Colours?\t- red\n- blue\nHot?\tcold\n"
    assert "no separator: 2" in refused(close, "set.txt")
    assert "--separator tab" in refused(close, "set.txt")
    assert read(close, "set.txt", separator="tab").sides == sides
    assert read("a\tb\nc\t\nd\te", "set.txt").sides == [("a", "b"), ("c", None), ("d", "e")]


@pytest.mark.parametrize("first", ["word", "name", "text", "colour", "back", "English"])
def test_a_text_file_of_one_word_a_line_has_no_heading(first):
    assert read(f"{first}\nwork\nworld\n", "a.txt").titles == [first, "work", "world"]


def test_a_word_that_stands_out_above_a_list_is_asked_about():
    assert follow("Words\nwork\nworld\n", "a.txt", 1).titles == ["work", "world"]
    assert read("title\nwork\n", "a.txt").titles == ["work"]


@pytest.mark.parametrize(
    "header", ["Question,Number", "Question,Count", "Frage,Anzahl", "Front,Colour", "Word,German"]
)
def test_a_column_that_may_be_the_answer_is_asked_about(header):
    text = f"{header}\nLegs on a spider?,8\nDays in a week?,7\n"
    front, back = header.split(",")
    assert f'--columns "title: {front}, back: {back}"' in refused(text, is_deck=True)
    assert read(text, columns={"title": front, "back": back}).cards[0] == {
        "title": "Legs on a spider?",
        "back": "8",
    }


@pytest.mark.parametrize("header", ["Name,Count", "Word,Qty", "Question,Answer,Count"])
def test_a_count_is_still_a_count(header):
    row = "Wolf,8" if header.count(",") == 1 else "Wolf?,yes,8"
    assert read(f"{header}\n{row}\n", is_deck=True).cards[0]["count"] == "8"


def test_a_heading_of_two_rows():
    def merged(rows, *spans):
        made = workbook(rows)
        for span in spans:
            made.active.merge_cells(span)
        return saved(made)

    data = merged([["Word", "Translation"], [None, "noun", "verb"], *PAIRS], "A1:A2", "B1:C1")
    assert follow(data, "a.xlsx").sides == PAIRS
    result = read(merged([["Word", "French"], [None, "Answer"], *PAIRS], "A1:A2"), "a.xlsx")
    assert result.sides == PAIRS and result.quiet


def test_a_hint_always_gives_a_front():
    assert follow("Answer,Qty\ncat,2\n", "words.csv").cards == [{"title": "cat", "count": "2"}]


@pytest.mark.parametrize(
    "text",
    [
        *(f"cat{j}chat\ndog{j}chien" for j in ("\t", ",", ", ", ";", " - ", " – ", " = ", ": ")),
        "1. cat - chat\n2) dog - chien\n",
        "• **cat**: chat\n• **dog**: chien\n",
        "```\ncat,chat\ndog,chien\n```",
        "Word - Meaning\ncat - chat\ndog - chien",
        "Your list:\n\n| English | French |\n|---|:-:|\n| cat | chat |\n| dog | chien |\n",
    ],
)
def test_pasted_pairs(text):
    grid = read_grid(text.encode(), "pasted.txt", SheetOptions(header="Word" in text or None))
    assert list(map(tuple, grid.rows)) == PAIRS
    request = {"columns": grid.columns, "header": grid.headings is not None}
    assert read(text, "pasted.txt", **request).sides == PAIRS


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("- cat\n- ice cream\n", [["cat"], ["ice cream"]]),
        ("7 - 3 = 4\n9 - 1 = 8\n", [["7 - 3", "4"], ["9 - 1", "8"]]),
        ("7 - 3\n12 : 4\n", [["7 - 3"], ["12 : 4"]]),
        (
            "cat - chat, minou\ndog - chien, toutou",
            [["cat", "chat, minou"], ["dog", "chien, toutou"]],
        ),
        ("1,5;2,5\n3,5;4\n", [["1,5", "2,5"], ["3,5", "4"]]),
        ("", []),
    ],
)
def test_pasted_lines(text, rows):
    assert read_grid(text.encode(), "pasted.txt", SheetOptions()).rows == rows


@pytest.mark.parametrize(
    "text", ["back - Rücken\narm - Arm", "name\nage", "London\nbus", "Word\tMeaning\ntotal\t1"]
)
def test_a_pasted_list_keeps_every_line(text):
    table = read_table("pasted.txt", text.encode())
    assert [card["title"] for card in table.cards] == re.findall(r"(?m)^\w+", text)
    assert table.may_be_headings or "Word" not in text
    assert len(read_table("pasted.txt", text.encode(), header=True).cards) == 1


def test_a_table_gives_the_cards_for_the_columns_and_separator_that_are_chosen():
    data = b"cat/chat/cat.png\ndog/chien/dog.png"
    assert read_table("pasted.txt", data).offered_separator == "/"
    table = read_table("pasted.txt", data, separator="/", files=["cat.png", "dog.png"])
    assert table.columns == {"title": "A", "back": "B", "image": "C"} and not table.missing
    table = read_table("pasted.txt", data, separator="/", columns={"title": "B", "back": "C"})
    assert table.cards[0] == {"title": "chat", "back": {"image": "cat.png"}, "fields": {}}
    assert table.missing == ["cat.png", "dog.png"] and table.pictures[1] == (1, 2, "dog.png")


def test_the_grid_asks_nothing():
    rows = [[None, "French", "English"], [None, "chat", "=1+1"]]
    grid = read_grid(xlsx(rows, Other=rows), "words.xlsx", SheetOptions())
    assert (grid.sheets, grid.sheet, grid.letters) == (["Sheet", "Other"], "Sheet", ["B", "C"])
    assert (grid.headings, grid.rows) == (["French", "English"], [["chat", ""]])
    assert grid.columns == {"title": "French", "back": "English"}
    assert [card.place.line for card in grid.cards] == [2]
    assert [problem[:2] for problem in grid.problems] == [(0, 1)]
    clear = read_grid(b"Word,Answer\na,b\n", "words.csv", SheetOptions())
    assert clear.columns == {"title": "Word", "back": "Answer"} and not clear.warnings


@pytest.mark.parametrize("none", ["0", "00", "0.0"])
def test_a_count_of_nothing_makes_no_card(none):
    assert read(f"title,back,count\na,#N/A,{none}\nb,y,10.0\nc,z,\n").titles == ["b", "c"]


def test_an_empty_name_chooses_no_sheet():
    assert read(xlsx([["Word", "Answer"], *PAIRS]), "a.xlsx", sheet="").sides == PAIRS


WORDS = st.text('ab 1,;|"é\n', min_size=1, max_size=8).map(str.strip).filter(bool)


@given(st.lists(st.tuples(WORDS, WORDS), min_size=1, max_size=6), st.sampled_from(",;\t|"))
def test_what_a_program_writes_is_read_back(pairs, separator):
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows([("title", "back"), *pairs])
    assert read(file.getvalue()).sides == pairs


BITS = ["title", "Word", "number", "a", "1", ",", ";", "\t", "|", "\n", "\n", '"', " - ", "```"]
BITS += ["|-|-|", "#html:true\n", "#columns:", "<b>", "<![", "sep=", "\0", "* ", "---"]
BITS += ["{{c1::", "}}", "::", "\\(", "\\)", "<img src=a>", "<ol><li>", "<ruby>", "<rt>", "#", "⟦"]


@given(
    st.lists(st.sampled_from(BITS), max_size=25).map("".join),
    st.sampled_from(["a.csv", "a.tsv", "pasted.txt"]),
    st.sampled_from([None, True, False]),
    st.sampled_from([{}, {"title": "A"}, {"back": "Word"}, {"title": ""}]),
    st.sampled_from([None, None, "tab", ",", "--", "none", " ", '"', "\n"]),
)
def test_any_text_gives_cards_or_a_message(text, name, header, columns, separator):
    with contextlib.suppress(PikprintError):
        read(text, name, header=header, columns=columns, separator=separator)
    with contextlib.suppress(PikprintError):
        read_grid(
            text.encode(), name, SheetOptions(header=header, columns=columns, separator=separator)
        )
