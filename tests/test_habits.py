"""What the terminal takes from its user's region, language and printers, and what is typed."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from click.testing import CliRunner
from paper import Paper, custom_deck, pi_deck, pik_deck, printed, problems, refusal
from PIL import Image

import pikprint
from pikprint.cli import main
from pikprint.layout.lengths import card_size


def sheet(run, options=""):
    told = json.loads(run(f"build pi --only 1 --json {options}").stdout)
    return Paper(Path(told["files"][0]["path"]).read_bytes()), " ".join(told["advice"])


@pytest.fixture
def region(monkeypatch):
    def region(**variables):
        for name in ("LC_ALL", "LC_PAPER", "LC_NUMERIC", "LC_MESSAGES", "LANG", "LANGUAGE"):
            monkeypatch.delenv(name, raising=False)
        for name, value in variables.items():
            monkeypatch.setenv(name, value)

    return region


@pytest.mark.parametrize(
    ("variables", "options", "width"),
    [
        ({"LANG": "en_US.UTF-8"}, "", 215.9),
        ({"LANG": "fr_CA"}, "", 215.9),
        ({"LANG": "ca_ES@valencia"}, "", 210),
        ({"LANG": "en_US.UTF-8", "LC_PAPER": "en_GB.UTF-8"}, "", 210),
        ({"LC_ALL": "es_MX.UTF-8", "LC_PAPER": "en_GB.UTF-8"}, "", 215.9),
        ({"LANG": "en_US.UTF-8"}, "--paper a4", 210),
        ({"LANG": "C"}, "", 210),
    ],
)
def test_the_terminal_takes_the_regions_paper_and_a_program_does_not(
    run, region, variables, options, width
):
    region(**variables)
    assert sheet(run, options)[0].size()[0] == pytest.approx(width)
    assert printed("pi", only="1").size()[0] == pytest.approx(210)


def test_a_printer_wins_over_the_region_and_keeps_its_paper(run, region):
    region(LANG="en_US.UTF-8")
    assert "Letter" in run("calibrate --save new").stdout
    run("calibrate --save new --paper a4")
    assert "A4" in run("calibrate --save new --across N").stdout
    assert sheet(run)[0].size()[0] == pytest.approx(210)


def test_the_only_printer_is_used_and_named(run):
    plain = sheet(run)[0].letters(1)[0].x
    run("calibrate --save home --across N")
    paper, advice = sheet(run)
    assert paper.letters(1)[0].x == pytest.approx(plain - 1) and "your printer home" in advice
    assert sheet(run, "--printer None")[0].letters(1)[0].x == plain
    assert "home" not in sheet(run, "--layout shop")[1]
    assert printed("pi", only="1").letters(1)[0].x == plain
    run("calibrate --save school --across N")
    assert sheet(run)[0].letters(1)[0].x == plain


def test_each_saved_setting_can_be_overridden(run, here):
    saved = (
        "--paper letter --layout manual --flip short --margin 9 --back-offset 1,1 --reverse-backs"
    )
    run(f"calibrate --save home {saved}")
    usual = "--paper a4 --layout manual --flip long --margin 12.7,5 --back-offset 0,0"
    run(f"build pi --parts cards {usual} --no-reverse-backs")
    made = Paper((here / "output/pi-cards-en.pdf").read_bytes())
    wanted = printed("pi", layout="manual")
    assert [made.letters(n) for n in (0, 4)] == [wanted.letters(n) for n in (0, 4)]
    assert "reverse" not in run("calibrate --save home --no-reverse-backs").stdout


@pytest.mark.parametrize(
    "variables", [{"LANG": "de_DE.UTF-8"}, {"LANGUAGE": "pl", "LANG": "en_US"}]
)
@pytest.mark.parametrize("command", ["build pi", "calibrate --save a", "worksheets pi"])
def test_a_margin_with_a_decimal_comma_is_asked_about(run, region, variables, command):
    region(**variables)
    told = run(f"{command} --margin 12,7", 2).stderr
    assert "`12.7`" in told and "`12mm,7mm`" in told


def test_what_that_hint_offers_works(run, region):
    region(LANG="de_DE.UTF-8")
    for margin in ("12.7", "12mm,7mm", "'12,7; 3'"):
        sheet(run, f"--margin {margin}")


@pytest.mark.parametrize(
    ("listed", "word"), [("ca:es", "Error: --paper: no se"), ("xx:de_AT:fr", "Fehler")]
)
def test_the_first_language_of_a_list_that_we_speak(run, region, listed, word):
    region(LANGUAGE=listed)
    assert run("build pi --paper x", 2).stderr.startswith(word)


@pytest.mark.parametrize(
    "typed",
    ["2 1/4 x 3 1/2 in", "2¼×3½″", "2-1/4in x 3-1/2in", "٥٧٫١٥x٨٨٫٩", "５７.１５x８８.９mm"],
)
def test_a_size_as_people_type_it(typed):
    assert card_size(typed) == pytest.approx((57.15, 88.9))


def test_digits_of_any_script_are_numbers(write):
    made = pikprint.build("pik", pikprint.Options(only="١-٣:red، ۷x२", sets="٢", layout="shop"))
    assert made.files[0].pages == 2 * 5 * 2
    assert len(pikprint.load_deck(write(pik_deck("١-١٠، ١٢"))).cards) == 46


@pytest.mark.parametrize(
    "wrong", [{"parts": ["cards"]}, {"sets": 2.5}, {"sets": True}, {"marks": "no"}, {"only": [7]}]
)
def test_an_option_of_the_wrong_type_is_named(wrong):
    (problem,) = problems(pikprint.Options, **wrong)
    assert [problem.place.option] == list(wrong)


def test_a_number_in_place_of_text_is_read():
    assert printed(only=7, layout="shop", bleed=2).size() == pytest.approx((67, 92))
    assert problems(pikprint.worksheets, "pi", count="2")[0].place.option == "count"


@pytest.mark.parametrize(
    ("deck", "size", "wanted"),
    [("pik", "89x57mm", (57, 89)), ("pi", "89x57", (57, 89)), ("pik", "landscape", (88, 63))],
)
def test_a_games_cards_stand_upright_whichever_side_is_typed_first(deck, size, wanted):
    assert printed(deck, only="7", size=size, layout="shop", bleed="0").size() == pytest.approx(
        wanted
    )


def test_a_sideways_deck_stays_sideways(changed):
    for deck, size in ((changed("pik", add="size: 88x63\n"), "57x89"), ("times-tables", "89x57")):
        paper = printed(deck, only="#1", size=size, layout="shop", bleed="0")
        assert paper.size() == pytest.approx((89, 57))


def test_cards_of_one_name_are_told_apart(write):
    deck = write("Front,Back\nbat,an animal\nbat,a stick\ncat,a pet\n", "words.csv")
    told = refusal(printed, deck, only="Bat")
    assert "2 cards are called `Bat`" in told and "#1 (an animal) or #2 (a stick)" in told
    assert printed(deck, only="#2", layout="shop").text() == "bat a stick"


def test_a_title_with_a_comma_is_one_card(write):
    deck = write(custom_deck('title: "Yes, please"', "title: cat", 'title: "a; b, c"'))
    paper = printed(deck, only="cat, yes, please x2, a; b, c", layout="shop")
    assert [paper.text(n) for n in (0, 2, 4, 6)] == ["cat", "Yes, please", "Yes, please", "a; b, c"]


def test_a_missing_colour_is_never_guessed():
    told = refusal(printed, have="1-16x4, 17x3, odd, even")
    assert "which colour of 17 is missing" in told and "as in 17:red" in told


def test_a_mistake_in_many_rows_is_reported_for_all(run, write):
    long = "many words here " * 150
    write(
        "Question,Answer\n" + "".join(f"Q{n},{long if n % 2 else n}\n" for n in range(6)), "a.csv"
    )
    assert [one.place.line for one in problems(printed, "a.csv")] == [3, 5, 7]
    write(custom_deck(*(f"title: a{n}, image: {n}.png" for n in range(60))))
    assert len(problems(printed, "deck.yaml")) == 60
    told = run("build deck.yaml", 2).stderr
    assert told.count("Error") == 6 and "these lines have the same mistake: 10-64" in told
    write(custom_deck('title: ":zorkmid:"', 'title: ":pie 3/4"', extra="markup: true"))
    assert [one.place.line for one in problems(printed, "deck.yaml")] == [5, 6]


def test_a_bare_list_seats_groups_of_four(write):
    deck = write("Front,Back\ncat,Katze\n", "words.csv")
    made = pikprint.build(deck, pikprint.Options(pupils=10, parts="cards"))
    assert made.groups == (("words", (4, 3, 3)),)


def test_verify_says_what_it_checked(run):
    told = run("verify times-tables").stdout
    assert "complete" not in told and "nothing else was checked" in told
    assert [pikprint.verify(deck).as_json()["counted"] for deck in ("pi", "fractions")] == [
        True,
        False,
    ]


@pytest.mark.parametrize(
    ("deck", "command", "told"),
    [
        (pik_deck("2, 4, 6, 8"), "build deck.yaml", "has no odd numbers"),
        (pik_deck("1, 3, 5, 7"), "verify deck.yaml", "has no even numbers"),
        (pi_deck("299792.4580"), "verify deck.yaml", "6 digits before its decimals"),
        (pi_deck("0.333333333333"), "worksheets deck.yaml --level 3", "too few for even one sheet"),
        (
            custom_deck("title: a", extra="rules: {players: 2}"),
            "build deck.yaml --pupils 29",
            "groups of 2\n",
        ),
        ("", "build pi --size 25x25 --parts booklet", "--size: cards of 25 × 25 mm are too small"),
    ],
)
def test_a_refusal_names_its_cause(write, deck, command, told):
    write(deck)
    result = CliRunner().invoke(main, command.split(), catch_exceptions=False)
    assert result.exit_code and told in result.stderr


@pytest.mark.parametrize("theme", ["garden", "classic", "bold"])
@pytest.mark.parametrize("number", [1, 7, 17])
def test_small_star_cards_with_pictures_keep_their_motifs(changed, theme, number):
    Image.new("RGB", (300, 300), "grey").save("a.png")
    pictures = ", ".join(f"{{card: '{number}:{one}', image: a.png}}" for one in ("red", "blue"))
    deck = changed("pik", add=f"pictures: [{pictures}]\n")
    paper = printed(
        deck,
        only=f"{number}:red, {number}:blue",
        size="class",
        ink="mono",
        theme=theme,
        layout="shop",
    )
    assert paper.picture(0).tobytes() != paper.picture(2).tobytes()


@pytest.mark.skipif(os.name == "nt", reason="Ctrl-C cannot be sent to just one process on Windows")
@pytest.mark.parametrize("wait", [0, 0.1, 0.4])
def test_ctrl_c_ends_quietly_with_its_own_code(here, wait):
    start = (
        "import signal as s, pikprint.__main__ as m; s.signal(s.SIGINT, s.default_int_handler)\n"
        "import sys; sys.addaudithook(lambda event, args: event == 'import'"
        " and args[0] == 'click' and print(flush=True)); m.run()"
    )
    command = [sys.executable, "-c", start, "simulate", "pik", "--games", "1000000"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        time.sleep(wait)
        process.send_signal(signal.SIGINT)
        _, errors = process.communicate(timeout=60)
    assert (process.returncode, errors.strip()) == (130, b"")
