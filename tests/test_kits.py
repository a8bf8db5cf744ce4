"""A kit stays the same: its level, its sets' backs, its look, its language and its shop files."""

import re
from pathlib import Path

import pytest
import yaml
from fingerprints import back_of
from paper import Paper, commonest, custom_deck, difference, near, pik_deck, pixel, printed, refusal
from reportlab.pdfgen.canvas import Canvas

import pikprint
from pikprint.art.deck_marks import deck_mark


def rule_card(deck="pik", **options):
    return printed(deck, "rulecard", **options).text()


@pytest.mark.parametrize(
    ("age", "cards", "signs"),
    [(5, 42, "+"), (6, 66, "+−"), (7, 66, "+−×"), (8, 66, "+−×÷"), (12, 66, "+−×÷")],
)
def test_an_age_chooses_the_year_level_and_never_changes_a_back(run, age, cards, signs):
    assert f"is complete: {cards} cards" in run(f"verify pik --age {age}").stdout
    (sheet, _) = pikprint.worksheets("pik", pikprint.Options(age=age)).files
    for text in (rule_card(age=age), Paper(sheet.data).text()):
        assert set(text) & set("+−×÷") == set(signs)
    assert back_of("pik", set=5, age=age) == back_of("pik", set=5)


def test_an_age_on_other_decks(write):
    stored = write(pik_deck("1-20", "signs: + x"))
    assert back_of(stored, set=5, age=5) == back_of(stored, set=5)
    assert pikprint.verify(stored, age=7).cards == 82
    assert "go up to 10" in refusal(printed, write(pik_deck("20-30")), age=5)
    assert "no year levels" in str(pikprint.verify("pi", age=7).warnings[0])
    assert "--age: 3 is outside" in refusal(printed, age=3)


@pytest.mark.parametrize(
    ("rules", "cards"),
    [
        ("game: pik\nrules: {signs: + -, steps: 1}", 66),
        ("game: pik\nrules: {numbers: 2-9, copies: 3, dots: 2}", 28),
        ("game: pi\nrules: {number: '2.7182818284', hand: 2}", 10),
    ],
)
def test_a_deck_file_with_only_rules_has_the_cards_that_they_need(write, rules, cards):
    verdict = pikprint.verify(write(rules))
    assert verdict.complete and verdict.cards == cards


def test_a_copys_backs_survive_a_new_name_and_level_but_not_a_new_design(run, here):
    usual = back_of("pik", set=5)
    run("new class.yaml --from pik")
    text = (here / "class.yaml").read_text("utf-8")
    level = text.replace("rules:\n", "rules:\n  signs: +\n").replace("1-10, 12-17", "1-10")
    level = re.sub(r"(?m)^.*number: 1[2-7].*\n", "", level)
    (here / "year 1.yaml").write_text(level, "utf-8")
    assert pikprint.verify("year 1.yaml").cards == 42
    assert back_of("class.yaml", set=5) == back_of("year 1.yaml", set=5) == usual
    (here / "other.yaml").write_text(text.replace("motif: heart", "motif: fish"), "utf-8")
    assert back_of("other.yaml", set=5) != usual


def test_a_lists_backs_survive_a_new_name_for_its_deck_file(run, write, here):
    write("Front\ncat\ndog\n", "words.csv")
    run("new a.yaml --from words.csv"), run("new b.yaml --from times-tables")
    (here / "a.yaml").rename("renamed.yaml")
    assert back_of("renamed.yaml", only="cat", set=2) == back_of("words.csv", only="cat", set=2)
    assert len({deck_mark(pikprint.load_deck(one)) for one in ("b.yaml", "times-tables")}) == 2


def test_every_shipped_deck_keeps_the_mark_of_its_release():
    decks = ["pik", "pi", "pi-32", "e", "pik-poster", "times-tables", "multiplication", "fractions"]
    assert [deck_mark(pikprint.load_deck(deck)) for deck in decks] == [
        945425402,
        4081550142,
        929932545,
        2515177517,
        2725762643,
        4241005058,
        34748298,
        3541594502,
    ]


def test_lost_cards_of_any_sets_share_a_sheet_each_with_its_own_back():
    listed = "12:blue@3, 7 red @ 5, odd@3x2, 1-2:green"
    paper = printed(only=listed, set=1)
    assert len(paper) == 2
    cells = paper.cells(0)[:6]
    assert [paper.largest(0, cell) for cell in cells[:2]] == ["12", "7"]
    backs = paper.picture(1)
    for (left, top, right, bottom), number in zip(cells, (3, 5, 3, 3, 1, 1), strict=True):
        # With a slip of a millimetre, no other set's colour comes in.
        area = [round(4 * side) for side in (209 - right, top - 1, 211 - left, bottom + 1)]
        own = commonest(back_of("pik", set=number))
        assert commonest(backs.crop(area)) == own
        assert commonest(backs.crop((area[0], area[1], area[0] + 3, area[3]))) == own
        assert commonest(backs.crop((area[2] - 3, area[1], area[2], area[3]))) == own
    shop = printed(only=listed, layout="shop", bleed="0")
    assert shop.picture(3) == back_of("pik", set=5) and shop.picture(9) == back_of("pik")


def test_a_set_where_none_can_be_named():
    assert "names sets" in refusal(printed, only="7@2", sets=3)
    assert "leave out the @" in refusal(printed, have="7@2")
    assert "outside the limit" in refusal(printed, only="7@0")


def saved(deck="pik", **options):
    (path,) = pikprint.build(deck, pikprint.Options(parts="cards", **options)).save("term")
    return path


@pytest.mark.parametrize(
    "look",
    [
        {"size": "class", "theme": "bold", "ink": "mono", "lang": "hu", "age": 5, "set": 4},
        {"size": "57.5x89", "ink": "low", "backs": "original", "set": 2},
        {"size": "landscape", "template": "banner"},
    ],
)
def test_like_takes_the_look_from_an_earlier_pdf(look):
    old = saved(**look)
    for like in (old, old.read_bytes()):
        again, wanted = (
            printed(only="1:red, odd", layout="shop", **one) for one in ({"like": like}, look)
        )
        assert [again.picture(n) for n in range(4)] == [wanted.picture(n) for n in range(4)]


def test_what_is_given_wins_over_like_and_what_is_unknown_is_asked(write):
    old = saved("pi", sets=2, size="mini", ink="mono")
    assert "holds the sets 1-2" in refusal(printed, "pi", only="1", like=old)
    paper = printed("pi", only="1@2", like=old, size="tarot", layout="shop", bleed="0")
    assert paper.picture(1) == back_of("pi", set=2, size="tarot", ink="mono")
    own = write("language: it\ntext: {card.joker: jolly}", "it.yaml")
    assert "language file for `it`" in refusal(printed, "pi", like=saved("pi", lang=own))


def test_like_gives_a_renamed_stored_deck_its_old_backs_and_tells_no_words(write, here):
    old = saved(write(custom_deck("title: zebra"), "animals.yaml"), set=3)
    wanted = back_of("animals.yaml", only="zebra", set=3)
    (here / "animals.yaml").rename("zoo.yaml")
    assert (
        back_of("zoo.yaml", only="zebra", like=old)
        == wanted
        != back_of("zoo.yaml", only="zebra", set=3)
    )
    assert "zebra" not in str(Paper(old.read_bytes()).reader.metadata)


def test_like_with_someone_elses_file(write):
    canvas = Canvas("theirs.pdf")
    canvas.showPage(), canvas.save()
    assert "does not say how it was printed" in refusal(printed, like="theirs.pdf")
    assert "cannot be read as a PDF" in refusal(printed, like=write("%PDF-1.7 torn", "torn.pdf"))
    assert refusal(printed, like="gone.pdf").startswith("--like: ")


def test_a_short_language_file_has_the_lines_that_its_parts_print(run):
    run("new pl.yaml --language pl --from pik --parts cards,rulecard")
    tree = yaml.safe_load(Path("pl.yaml").read_text("utf-8"))
    assert len(tree["text"]) < 60 and not any(
        key.startswith(("box.", "pi.")) for key in tree["text"]
    )

    def still_english():
        made = pikprint.build(
            "pik", pikprint.Options(lang="pl.yaml", parts="cards,rulecard", sets=2)
        )
        return {key for one in made.warnings for key in one.hint.split(", ")}, made

    def translated(words):
        return (
            {form: translated(one) for form, one in words.items()}
            if isinstance(words, dict)
            else re.sub(r"(?<![{\w])[A-Za-z]{2,}", "ż", words)
        )

    assert {"card.or_eleven", "common.set"} <= still_english()[0] <= set(tree["text"])
    tree["text"] = {key: translated(words) for key, words in tree["text"].items()} | {
        "card.any_odd": tree["text"]["card.any_odd"]
    }
    Path("pl.yaml").write_text(yaml.safe_dump(tree), "utf-8")
    lines, made = still_english()
    assert lines == {"card.any_odd"}
    assert not re.search(r"[a-z]{3}", Paper(made.files[1].data).text())


@pytest.mark.parametrize("bleed", [3, 5])
def test_a_shops_box_has_bleed_and_its_lines_on_a_page_of_their_own(bleed):
    paper = printed("pik", "box", layout="shop", bleed=str(bleed), sets=2)
    assert len(paper) == 3 and paper.size(0) == paper.size(2)
    art, lines = paper.inked(0, 10), paper.inked(2, 10)
    assert (art[0], art[1]) == pytest.approx((lines[0] - bleed, lines[1] - bleed), abs=0.3)
    middle, picture = paper.size()[1] / 2, paper.picture(0)
    assert near(pixel(picture, lines[0] - bleed + 0.6, middle), commonest(back_of("pik", set=1)))
    assert "glue" not in paper.text(0).casefold() and "glue" in paper.text(2).casefold()
    assert (0, 0, 0) not in {colour for _, colour in picture.getcolors(10**7)}
    assert "PIK" not in paper.text(2) and difference(paper.picture(0), paper.picture(1)) > 10


def test_a_shop_gets_the_reminder_cards_too():
    made = pikprint.build("pik", pikprint.Options(layout="shop"))
    files = {file.part: Paper(file.data) for file in made.files}
    assert list(files) == ["cards", "reminders", "rulebook", "box"] and len(files["cards"]) == 132
    reminders = files["reminders"]
    assert len(reminders) == 4 and reminders.size() == pytest.approx((69, 94))
    assert "Your turn" in reminders.text(0) and "Do not shuffle in" in reminders.text(1)
    assert len(printed("pi", "reminders")) == 2


def test_a_boxs_title_keeps_a_number_with_the_word_before(write):
    paper = printed(write(custom_deck("title: a", extra="title: Room 12 Number Zoo")), "box")
    lines = [
        line["text"]
        for line in paper.plumbed.pages[0].crop((300, 0, 595, 841)).extract_text_lines()
    ]
    assert not any(
        re.search(r"(?<!Room )12 Number", line) for line in lines
    ) and "Room 12" in " ".join(lines)
