"""Folders, zips and lists as people have them, with no deck file; and decks that may surprise."""

import io
import re
import shlex
import zipfile

import pytest
from paper import Paper, custom_deck, pik_deck, printed, refusal
from PIL import Image
from workbooks import read

import pikprint

Image.new("RGB", (744, 1039), "teal").save(_FILE := io.BytesIO(), "JPEG")
PICTURE = _FILE.getvalue()


@pytest.fixture(params=["folder", "zip"])
def pictures(request, here):
    def pictures(*names):
        with zipfile.ZipFile("art.zip", "w") as archive:
            for name in names:
                archive.writestr(name, PICTURE)
            archive.extractall(here / "art")
        return pikprint.load_deck("art.zip" if request.param == "zip" else "art")

    return pictures


def warned(deck, **options):
    made = pikprint.build(deck, pikprint.Options(parts="cards", **options))
    return "\n".join(map(str, made.warnings))


@pytest.mark.parametrize(
    ("names", "sides", "shared"),
    [
        ("My/10.jpg My/2.jfif My/Back.jpg .DS_Store", {"2.jfif": None, "10.jpg": None}, "Back.jpg"),
        ("cat.jpg card_back.jpg Thumbs.db", {"cat.jpg": None}, "card_back.jpg"),
        ("cat.jpg Rückseite.jpg", {"cat.jpg": None}, "Rückseite.jpg"),
        ("Back-home/a.jpg", {"a.jpg": None}, None),
        ("front1.jpg back1.jpg", {"front1.jpg": "back1.jpg"}, None),
        ("fronts/a.jpg backs/a.jpeg fronts/b.jpg", {"a.jpg": "a.jpeg", "b.jpg": None}, None),
        ("backpack.jpg come-back.jpg", {"backpack.jpg": None, "come-back.jpg": None}, None),
        (
            "feedback.jpg horse.jpg horseback.jpg",
            dict.fromkeys(["feedback.jpg", "horse.jpg", "horseback.jpg"]),
            None,
        ),
        (
            "fronts/-3.jpg fronts/3.jpg backs/3.jpg backs/-3.jpg",
            {"3.jpg": "3.jpg", "-3.jpg": "-3.jpg"},
            None,
        ),
        (
            "-3.jpg 3.jpg 3-back.jpg -3-back.jpg",
            {"3.jpg": "3-back.jpg", "-3.jpg": "-3-back.jpg"},
            None,
        ),
        (
            "fronts/1.5.jpg fronts/1-5.jpg backs/1-5.jpg backs/1.5.jpg",
            {"1-5.jpg": "1-5.jpg", "1.5.jpg": "1.5.jpg"},
            None,
        ),
        (
            "Front/go.jpg Front/go+back.jpg Back/go.jpg Back/go+back.jpg",
            {"go back.jpg": "go back.jpg", "go.jpg": "go.jpg"},
            None,
        ),
        ("fronts/cat_front.jpg backs/Cat+back.jpg", {"cat_front.jpg": "Cat back.jpg"}, None),
        (
            "fronts/01.jpg fronts/02.jpg backs/1.jpg backs/2.jpg",
            {"01.jpg": "1.jpg", "02.jpg": "2.jpg"},
            None,
        ),
        ("fronts/a.jpg fronts/b.jpg backs/blue.jpg", {"a.jpg": None, "b.jpg": None}, "blue.jpg"),
        (
            "fronts/back.jpg fronts/arm.jpg back.jpg",
            {"arm.jpg": None, "back.jpg": None},
            "back.jpg",
        ),
        (
            "catFront.jpg catBack.jpg Dog.jpg DogBACK.jpg",
            {"catFront.jpg": "catBack.jpg", "Dog.jpg": "DogBACK.jpg"},
            None,
        ),
        ("FrontCat.jpg BackCat.jpg", {"FrontCat.jpg": "BackCat.jpg"}, None),
        ("catfront.jpg catback.jpg", {"catfront.jpg": "catback.jpg"}, None),
        ("cat.jpg cat+(back).jpg", {"cat.jpg": "cat (back).jpg"}, None),
        ("come+back.jpg come+back-back.jpg", {"come back.jpg": "come back-back.jpg"}, None),
        (
            "front+(1).jpg back+(1).jpg front.jpg back.jpg",
            {"front (1).jpg": "back (1).jpg", "front.jpg": "back.jpg"},
            None,
        ),
        ("1.jpg 2.jpg back+(1).jpg", {"1.jpg": None, "2.jpg": None}, "back (1).jpg"),
        (
            "a.jpg a-back.jpg b.jpg back+(1).jpg",
            {"a.jpg": "a-back.jpg", "b.jpg": None},
            "back (1).jpg",
        ),
        ("cat.jpg Back+-+Copy.jpg", {"cat.jpg": None}, "Back - Copy.jpg"),
        ("cat.jpg 00_cardBack_v2.jpg", {"cat.jpg": None}, "00_cardBack_v2.jpg"),
        (
            "+a.jpg a.jpg +b.jpg +b-back.jpg ‘c’.jpg",
            {" a.jpg": None, " b.jpg": " b-back.jpg", "a.jpg": None, "‘c’.jpg": None},
            None,
        ),
    ],
)
def test_pictures_find_their_backs(pictures, names, sides, shared):
    deck = pictures(*(name.replace("+", " ") for name in names.split()))
    found = [(card.face.name, card.back and card.back.face.name) for card in deck.cards]
    assert found == list(sides.items()) and deck.warnings == ()
    assert (deck.back_image and deck.back_image.name) == shared


@pytest.mark.parametrize(
    ("names", "told"),
    [
        ("cat.jpg cat-back.jpg dog.jpg dgo-back.jpg", "`dgo-back.jpg` is named as a back"),
        ("cat.jpg back-blue.jpg", "call the back of all cards back.png"),
        ("front1.jpg back1.jpg back7.jpg", "`back7.jpg` is named as a back"),
        ("fronts/3.jpg fronts/4.jpg backs/-3.jpg backs/4.jpg", "`backs/-3.jpg` is named as"),
        ("cat.jpg back.jpg back(2).jpg", "are backs for the same cards"),
        ("a-b.jpg a_b.jpg a.b.back.jpg", "could be the back of"),
        ("cat.jpg more/owl.jpg", "further folders: more\n  put the pictures"),
        ("cat.jpg zoo/wild/owl.jpg", "further folders: zoo/wild"),
        ("a/cat.jpg b/owl.jpg", "further folders: a, b"),
        ("cat.jpg a.csv b.csv", "which is the deck"),
    ],
)
def test_no_picture_is_left_out_or_misplaced(pictures, names, told):
    assert told in refusal(pictures, *names.split())


def test_a_list_among_pictures_is_the_deck_only_if_it_names_them(write, here):
    (here / "art").mkdir()
    write(PICTURE, "art/ cat.jpg"), write("Name,Description\nAnna,drew it\n", "art/credits.csv")
    assert "the pictures in `art`, or credits.csv?" in refusal(pikprint.load_deck, "art")
    write("title,image\nTom,cat.jpg\n", "art/credits.csv")
    assert [card.image.name for card in pikprint.load_deck("art").cards] == [" cat.jpg"]


@pytest.mark.parametrize("own", ["fractions/a.jpg", "fractions.yaml", "Fractions.csv"])
def test_a_shipped_name_beside_ones_own_deck_names_both(run, write, here, own):
    (here / own).parent.mkdir(exist_ok=True)
    texts = {"jpg": PICTURE, "yaml": custom_deck("title: a"), "csv": "title\na\n"}
    write(texts[own.partition(".")[2]], own)
    told = run("build fractions", 2).stderr
    offered = re.search(r"give `(\./.*?)`", told)[1]
    assert "comes with pikprint" in told and len(pikprint.load_deck(offered).cards) == 1
    assert "fractions" in run("list").stdout


def test_what_pikprint_made_of_a_shipped_deck_is_no_namesake(run, write):
    for _ in range(2):
        run("export fractions --to png --dpi 30 -o fractions")
    write(custom_deck("title: a"), "pi.yaml")
    assert "pi-box-en.pdf" in run("build --parts box --dry-run").stdout


@pytest.mark.parametrize("name", ["кот", "be\u0301ka", "猫"])
def test_a_zips_names_are_read_as_utf8_or_the_cause_is_named(write, name):
    def zipped(stored):
        with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
            archive.writestr("d/A\u0301llatok.yaml", custom_deck(f"face: {name}.jpg"))
            archive.writestr(f"d/{'Q' * len(stored)}.jpg", PICTURE)
        return write(packed.getvalue().replace(b"d/" + b"Q" * len(stored), b"d/" + stored), "a.zip")

    (file,) = pikprint.build(zipped(name.encode()), pikprint.Options(parts="cards")).files
    assert (file.name, Paper(file.data).images()) == ("Állatok-cards-en.pdf", [(744, 1039)])
    assert "not in UTF-8\n  unpack it" in refusal(pikprint.load_deck, zipped("кот".encode("cp866")))


def test_a_zipped_deck_that_notepad_named():
    with zipfile.ZipFile("a.zip", "w") as archive:
        archive.writestr("mine.yaml.txt", custom_deck("title: Cat, image: cat.jpg"))
        archive.writestr("cat.jpg", PICTURE)
    deck = pikprint.load_deck("a.zip")
    assert (deck.name, deck.cards[0].title) == ("mine", "Cat")


@pytest.mark.parametrize(
    ("name", "hint"), [("a.XLS", "Save As"), ("a.numbers", "Save As"), ("a.pdf", "folder of")]
)
def test_another_kind_of_file_is_called_so(write, name, hint):
    assert re.search(
        f"not a deck file\n.*{hint}", refusal(pikprint.load_deck, write(PICTURE, name))
    )


def test_a_deck_copied_with_its_code_fence_keeps_its_lines(write):
    fenced = "```yaml\r\nformat: 1\r\ngame: custom\r\ncards:\r\n- {{{}: Cat}}\r\n```\r\n"
    assert pikprint.load_deck(write(fenced.format("title"))).cards[0].title == "Cat"
    assert refusal(pikprint.load_deck, write(fenced.format("front"))) == (
        "deck.yaml:5: unknown key `front`\n  did you mean `title`?"
    )


@pytest.mark.parametrize(
    "text",
    [
        "cat - chat\ndog - chien\n",
        "cat\tchat;dog\tchien;",
        "cat - chat;dog - chien",
        "Front Text,Back Text\ncat,chat\ndog,chien\n",
        "Side 1,Side 2\ncat,chat\ndog,chien\n",
    ],
)
def test_other_ways_to_write_two_sides(text):
    assert read(text, "words.txt").sides == [("cat", "chat"), ("dog", "chien")]


def test_lines_with_a_dash_stay_whole_where_the_file_or_the_deck_says_so():
    assert read("title\na - b\nc - d\n", "words.txt").titles == ["a - b", "c - d"]
    assert read("a - b\nc - d\n", "words.txt", columns={"title": "A"}).titles == ["a - b", "c - d"]
    assert read("7 - 3\n9 - 4\n", "words.txt").titles == ["7 - 3", "9 - 4"]


def test_a_bare_spreadsheets_hints_are_flags_that_settle_it(run, write):
    write("cat\tchat\ndog\tchien\n", "words.txt")
    as_a_card, as_headings = re.findall("`(--.*?)`", run("build words.txt --dry-run").stderr)
    assert run(f"build words.txt --dry-run {as_a_card}").stderr == ""
    assert printed("words.txt", layout="shop", columns=shlex.split(as_headings)[1]).text(0) == "dog"
    assert printed("words.txt", layout="shop", columns="front: B", header=False).text(0) == "chat"


def test_a_missing_answer_or_question_is_named():
    found = read("Question,Answer\na,1\nb,\nc,3\nd,4\ne,5\n")
    assert "only one side are printed: 3" in found.warnings
    assert "a back and no front: 3" in refusal(read, "Question,Answer\na,1\n,4\ne,5\n")
    assert read("Name,Back\na,1\nb,\nc,\n").quiet


def test_a_pictures_name_in_the_place_of_words_is_named(write):
    deck = write(custom_deck("title: a, back: dog.png"))
    assert "dog.png" in printed(deck).text()
    write(PICTURE, "dog.png")
    assert "`dog.png` would be printed as words" in refusal(printed, deck)


def test_answers_are_not_dropped_without_a_word(write):
    deck = write(custom_deck("title: 7 × 8, back: 56"))
    assert "own backs are not printed" in warned(deck, layout="fronts")
    assert warned(deck, layout="fold") == warned("pi", layout="fronts") == ""


def test_a_template_that_makes_different_cards_alike_is_named(write):
    layers = 'template: {{front: [{{text: "{}"}}]}}'
    deck = write(pik_deck("1-10, 12-17", extra=layers.format("{number}")))
    assert "the cards odd and even look alike" in refusal(printed, deck)
    assert warned(write(pik_deck("1-10, 12-17", extra=layers.format("{number}:{dots}")))) == ""


@pytest.mark.parametrize("typed", ["3x4", "3*4", "3 х 4", "3·4"])
def test_a_sum_is_reprinted_whichever_times_sign_is_typed(write, typed):
    deck = write(custom_deck("title: 3", "title: 3 × 4"))
    paper = printed(deck, layout="shop", only=typed)
    assert (len(paper), paper.text(0)) == (2, "3 × 4")


def test_a_pile_is_checked_against_a_spreadsheet_that_needs_its_columns_named(run, write):
    write("French,English\nchat,cat\nchien,dog\n", "words.csv")
    said = run('verify words.csv --columns "title: French, back: English" --have chat', 1).stdout
    assert "1 card: chien" in run(said.splitlines()[-1].removeprefix("  pikprint ")).stdout
