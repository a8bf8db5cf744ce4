"""The shipped decks, verification, and deck files as people type them."""

import json
from collections import Counter
from importlib.resources import files
from pathlib import Path

import jsonschema
import mpmath
import pytest
import yaml
from paper import PIK_NUMBERS, custom_deck, pi_deck, pik_deck, printed, problems, refusal

import pikprint
from pikprint.deck.shipped import shipped_decks
from pikprint.kit.editor_schema import editor_schema

COLOURS = ("red", "yellow", "green", "blue")
SEVENS = "{number: 7, colours: [red, yellow, green, blue]}"


def test_pik_has_its_66_cards():
    wanted = [f"{number}:{colour}" for number in PIK_NUMBERS for colour in COLOURS]
    assert [card.name for card in pikprint.load_deck("pik").cards] == [*wanted, "odd", "even"]


@pytest.mark.parametrize(("name", "constant"), [("pi", "pi"), ("pi-32", "pi"), ("e", "e")])
def test_digits_match_an_independent_computation(name, constant):
    with mpmath.workdps(50):
        true = str(+getattr(mpmath, constant))[:32]
    deck = pikprint.load_deck(name)
    assert deck.rules.number == true
    assert Counter(str(card.number) for card in deck.in_play) == Counter(true[2:])


@pytest.mark.parametrize(("name", "printed", "spares"), [("pi", 30, 0), ("pi-32", 32, 2)])
def test_thirty_are_in_play_either_way(name, printed, spares):
    deck = pikprint.load_deck(name)
    jokers = [card.spare for card in deck.cards if card.kind == "joker"]
    assert (len(deck.cards), len(deck.in_play), len(jokers), sum(jokers)) == (
        printed,
        30,
        2,
        spares,
    )


@pytest.mark.parametrize("name", shipped_decks())
def test_shipped_decks_are_complete_and_fit_the_editor_schema(name):
    verdict = pikprint.verify(name)
    assert verdict.complete
    assert not verdict.warnings
    jsonschema.validate(
        yaml.safe_load(shipped_decks()[name].read_bytes()), json.loads(editor_schema())
    )


def test_the_editor_schema_is_current_and_catches_a_slip():
    assert (files("pikprint.decks") / "deck.schema.json").read_text("utf-8") == editor_schema()
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"game": "pik", "titel": "x", "cards": []}, json.loads(editor_schema()))


@pytest.mark.parametrize("file", sorted(Path(__file__).parent.glob("data/format-1/deck-*.yaml")))
def test_stored_decks_still_open(file):
    assert pikprint.verify(file).complete
    assert pikprint.load_deck(file).title == "Stored"


def test_missing_and_extra_cards_are_named(changed, run):
    deck = changed(
        "pik", (SEVENS, "{number: 7, colours: [red, green, blue]}"), add="  - {dots: 1}\n"
    )
    verdict = json.loads(run(f"verify {deck} --json", 1).stdout)
    assert verdict["missing"] == [{"card": "7:yellow", "count": 1}]
    assert verdict["extra"] == [{"card": "odd", "count": 1}]
    assert (verdict["complete"], verdict["cards"]) == (False, 66)


def test_copies_that_share_a_colour_are_named_with_their_line(changed):
    deck = changed("pik", (SEVENS, "{number: 7, colours: [red, red, green, blue]}"))
    (problem,) = pikprint.verify(deck).problems
    assert "7 share the colour red" in problem.message
    assert "number: 7" in Path(deck).read_text("utf-8").splitlines()[problem.place.line - 1]


def test_build_writes_nothing_for_a_wrong_deck(changed, run, here):
    deck = changed("pi", ("{number: 9, count: 4}", "{number: 9, count: 3}"))
    assert "1 × 9 is missing" in run(f"build pik {deck}", 1).stderr
    assert not (here / "output").exists()


def test_an_uneven_deal_is_a_warning(write):
    verdict = pikprint.verify(write(pik_deck("1-10")))
    assert verdict.complete
    assert "does not come out even for 2 or 3 or 4" in verdict.warnings[0].message


def test_a_slip_in_a_famous_number_is_noticed(write):
    assert "decimal 9 is 8 where π has 3" in refusal(printed, write(pi_deck("3.14159265858979")))
    named = pi_deck("3.14159265858979").replace("'}", "', symbol: x}")
    assert pikprint.verify(write(named)).complete


def test_every_problem_is_reported_at_once(write):
    text = (
        "format: 1\ngame: pik\ntitel: A\ntheme: gardn\n"
        "cards:\n- {number: x, colours: [rde]}\ngame: pik\n"
    )
    found = [(p.place.line, p.message, p.hint) for p in problems(pikprint.load_deck, write(text))]
    assert [line for line, *_ in found] == [3, 4, 6, 6, 7]
    assert found[0][1:] == ("unknown key `titel`", "did you mean `title`?")
    assert found[1][2] == "did you mean `garden`?"
    assert "`x`" in found[2][1] and "`rde`" in found[3][1] and "repeated" in found[4][1]


@pytest.mark.parametrize("title", ["no", "12:3", "010", "null", "1e3", "2024-01-02"])
def test_a_title_means_what_it_looks_like(changed, title):
    assert pikprint.load_deck(changed("pik", add=f"title: {title}\n")).title == title


@pytest.mark.parametrize(
    "retype",
    [
        lambda text: text.replace("number: 10,", "number: 010,").encode(),
        lambda text: text.replace("1-10, 12-17", "1–10; 12 — 17").encode(),
        lambda text: text.replace("colour", "color").encode(),
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: b"\xfe\xff" + text.encode("utf-16-be"),
        lambda text: text.replace('"#F9A594"', "“F9A594”").encode(),
        lambda text: text.replace("#F9A594", "f9a594").encode(),
        lambda text: text.replace("game: pik", "Game: PIK").replace("[red,", "[RED,").encode(),
    ],
)
def test_a_deck_as_people_type_it(write, retype):
    deck = pikprint.load_deck(write(retype(shipped_decks()["pik"].read_text("utf-8"))))
    clean = pikprint.load_deck("pik")
    assert (deck.cards, deck.rules, deck.suits) == (clean.cards, clean.rules, clean.suits)


@pytest.mark.parametrize(
    ("typed", "colour"), [("001122", "#001122"), ("Dark Red", "#8B0000"), ("'#f00'", "#FF0000")]
)
def test_colours(changed, typed, colour):
    assert (
        str(pikprint.load_deck(changed("pi", add=f"back: {{colour: {typed}}}\n")).back_colour)
        == colour
    )


@pytest.mark.parametrize(
    ("lines", "line", "cause"),
    [
        ("back:\n  colour: #FF0000", 4, "# starts a comment"),
        ("back: {colour: #FF0000}", 3, "# starts a comment"),
        ("title: Class #3", 3, "# starts a comment"),
        ("title: Class #1 PIK", 3, 'quotes: "Class #1 PIK"'),
        ("title: Room #B", 3, "`#B` is lost"),
        ("title: !Hola amigo!", 3, "`!Hola` is lost"),
        ("title: &Co PIK", 3, "`&Co` is lost"),
        ("title: 'Anna's PIK'", 3, "apostrophe"),
        ('title: "The "best" PIK"', 3, "double quotes"),
        ('title: "Mine\ntheme: bold\nback: {colour: "#123456"}', 3, "never closed"),
        ('title: "Mine\ntheme: bold\nsize: "57x89"', 3, "never closed"),
        ("back: {colour: red}\n title: Mine", 4, "starts with one space"),
        ("back:\n\tcolour: red", 4, "tab"),
        ("title:\u00a0Mine", 3, "no-break space"),
        ('back: {image: "C:\\Users\\me\\a.png"}', 3, "write the path with /"),
        ("back: {image: C:\\me\\a.png}", 3, "deck's folder"),
        ("title: PIK: the game", 3, "quotes"),
        ("size: 63", 3, "width x height"),
        ("size: nanxinf", 3, "card size"),
        ("language: xx", 3, "no language"),
        ("text: {card.or_elevn: a}", 3, "did you mean `card.or_eleven`"),
        ("rules: {players: 1-3}", 3, "from 2"),
    ],
)
def test_a_slip_gets_its_cause_and_its_line(write, lines, line, cause):
    (problem,) = problems(pikprint.load_deck, write(custom_deck("title: A", extra=lines)))
    assert (problem.place.source, problem.place.line) == ("deck.yaml", line)
    assert cause in str(problem)


def test_a_file_is_found_in_another_case_and_with_backslashes(write, here):
    (here / "Art").mkdir()
    write(b"x", "Art/Cat.PNG")
    assert (
        pikprint.load_deck(write(custom_deck("image: art\\cat.png"))).cards[0].image.read() == b"x"
    )


BOMB = "a0: &a0 [x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 9)
)


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("#" * 1_000_001, "1 MB"),
        ("a: " + "[" * 21 + "]" * 21, "20 levels"),
        ("a: " + "[" * 100_000, "depth"),
        ("a: &a [*a]", "20 levels"),
        (BOMB, "200,000"),
        (custom_deck("title: A, count: 5000", "title: B"), "5,000 cards"),
        ("format: 2\ngame: pik", "upgrade"),
    ],
    ids=range(7),
)
def test_limits(write, text, limit):
    assert limit in refusal(pikprint.load_deck, write(text))


@pytest.mark.parametrize(
    "lines",
    [
        "title: “Mine”",
        "title: Mine # a note",
        "title: !!str Mine",
        "title: &t Mine\nrules: {text: *t}",
    ],
)
def test_titles_that_lose_nothing(write, lines):
    assert pikprint.load_deck(write(custom_deck("title: A", extra=lines))).title == "Mine"


@pytest.mark.parametrize(
    ("saved", "text", "typed", "cause"),
    [
        ("a.yaml.txt", "game: pik", "a.yaml", "the editor added .txt"),
        ("it.yaml", "format: 1\nlanguage: it\ntext: {}", "it.yaml", "--lang"),
    ],
)
def test_the_wrong_file_given_as_a_deck(write, run, saved, text, typed, cause):
    write(text, saved)
    assert cause in run(f"build {typed}", 2).stderr


def test_verify_gives_the_lines_for_other_digits(changed, write, run):
    deck = changed("pi", ("3.141592653589793238462643383279", "1.6180339887498948482"))
    lines = [line for line in run(f"verify {deck}", 1).stdout.splitlines() if "{" in line]
    head = "format: 1\ngame: pi\nrules: {number: 1.6180339887498948482}\ncards:\n"
    assert pikprint.verify(write(head + "\n".join(lines))).complete


def test_many_missing_cards_make_one_message(changed):
    (problem,) = problems(pikprint.build, changed("pik", ("numbers: 1-10, 12-17", "numbers: 1-20")))
    assert "11:red" in problem.message and "20:blue" in problem.message


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_slips_are_judged_alike_in_every_encoding(write, encoding):
    # In UTF-16, С and Ц hold the bytes of ! and &.
    good = write(custom_deck("title: Слон, text: Цирк").encode(encoding))
    assert [(card.title, card.text) for card in pikprint.load_deck(good).cards] == [
        ("Слон", "Цирк")
    ]
    bad = write(custom_deck("title: A", extra="title: Класс #3").encode(encoding))
    assert 'quotes: "Класс #3"' in str(problems(pikprint.load_deck, bad)[0])
