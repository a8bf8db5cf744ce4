"""No file, printer or address is lost, and what is printed is what was asked for."""

import io
import json
import os
import re
import socket
import subprocess
import sys
from pathlib import Path

import pypdf
import pytest
from hypothesis import given
from hypothesis import strategies as st
from paper import Paper, custom_deck, difference, printed, refusal
from PIL import Image

import pikprint
from pikprint.deck.editing import as_plain, with_changes
from pikprint.deck.shipped import shipped_decks
from pikprint.files.seals import Holding, sealed
from pikprint.files.tree import read_tree

PIKPRINT = [sys.executable, "-m", "pikprint"]


def earlier():
    return {file.name: file.read_bytes() for file in Path("output/earlier").glob("*")}


def test_the_same_deck_edited_or_in_another_look_replaces_its_pdf(run, write):
    write(custom_deck("title: cat", "title: dog", "title: hne"))
    assert "Replaced" not in run("build deck.yaml --parts cards").stdout
    write(custom_deck("title: owl", "title: cat", "title: dog", "title: hen"))
    assert "Replaced the earlier deck-cards-en.pdf" in run("build deck.yaml --parts cards").stdout
    told = json.loads(run("build deck.yaml --parts cards --ink low --paper letter --json").stdout)
    assert (len(told["replaced"]), told["moved"], earlier()) == (1, [], {})


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("build fr/words.csv --parts cards", "build de/words.csv --parts cards"),
        ("build fr/art --parts cards", "build de/art --parts cards"),
        ("build pik --only 7", "build pik --only 8"),
        ("build pi --parts cards --sets 2", "build pi --parts cards --set 3"),
        ("worksheets pi", "worksheets pi --level 2"),
        ("worksheets pi", "worksheets pi --seed 2"),
    ],
)
def test_a_pdf_of_other_cards_is_moved_to_earlier(run, write, first, second):
    for code, words, colour in (("fr", "chat", "red"), ("de", "Katze", "blue")):
        Path(code, "art").mkdir(parents=True)
        write(f"front,back\ncat,{words}\n", f"{code}/words.csv")
        Image.new("RGB", (630, 880), colour).save(f"{code}/art/1.png")
    run(first)
    before = {file.name: file.read_bytes() for file in Path("output").iterdir()}
    if second.startswith("build"):
        assert "would move to" in run(f"{second} --dry-run").stdout and not earlier()
    told = run(second).stdout
    assert earlier() == before and "Replaced" not in told
    assert all(f"is now {Path('output/earlier', name)}" in told for name in before)
    run(first), run(second)
    assert earlier().items() > before.items() and len(earlier()) == 2 * len(before)


@given(st.integers(1, 400), st.integers(0, 99))
def test_a_deck_of_any_size_is_known_again_and_told_from_another(size, seed):
    cards, others = ([f"{seed} {word} {n * n}" for n in range(size)] for word in ("a", "b"))
    old = Holding.read(b"% " + Holding.of("", cards).written())
    assert Holding.of("", [*cards[size // 10 :], "new"]).follows(old)
    assert not Holding.of("", others).follows(old)


def test_a_pdf_that_does_not_say_what_it_held_is_kept(run, write, here):
    (here / "output").mkdir()
    write(old := sealed("%PDF-1.7\n% ", "\n%%EOF\n"), "output/pi-box-en.pdf")
    run("build pi --parts box")
    assert earlier() == {"pi-box-en.pdf": old}


def test_a_tilde_is_the_home_folder(run, write, here, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(home := here / "home"))
    home.mkdir()
    Image.new("RGB", (630, 880)).save(home / "a.png")
    write(custom_deck("face: ~/a.png"), "home/own.yaml"), write("a", "home/lost.txt")
    run("build '~/own.yaml' --only '@~/lost.txt' -o '~/x'")
    run("export '~/own' --to tts --dpi 30 -o '~/x'")
    (saved,) = pikprint.build("~/own.yaml", pikprint.Options(parts="cards")).save("~/y")
    assert saved == home / "y/own-cards-en.pdf" and saved.is_file()
    assert (home / "x/own-reprint-en.pdf").is_file() and not Path("~").exists()
    assert "/~/" not in (home / "x/own-tts-en.json").read_text("utf-8")


def annotated(data, incremental):
    writer = (
        pypdf.PdfWriter(io.BytesIO(data), incremental=incremental)
        if incremental
        else pypdf.PdfWriter(clone_from=io.BytesIO(data))
    )
    writer.pages[0].rotate(90)
    writer.write(file := io.BytesIO())
    return file.getvalue()


@pytest.mark.parametrize("incremental", [False, True])
def test_a_pdf_that_its_owner_has_changed_is_theirs(run, incremental):
    run("build pi --parts box")
    file = Path("output/pi-box-en.pdf")
    file.write_bytes(ours := file.read_bytes())
    run("build pi --parts box --ink low")
    file.write_bytes(theirs := annotated(ours, incremental))
    assert "changed" in run("build pi --parts box", 2).stderr
    assert file.read_bytes() == theirs


@pytest.mark.parametrize(
    ("to", "name"),
    [
        ("png", "deck-png-en/back.png"),
        ("cutter", "deck-cutter-en.svg"),
        ("tts", "deck-tts-en.json"),
    ],
)
def test_so_is_an_export(run, write, to, name):
    command = f"export {write(custom_deck('title: a'))} --to {to} --dpi 30"
    run(command), run(command)
    data = Path("output", name).read_bytes()
    write(data[:60] + b" " + data[60:], f"output/{name}")
    run(command, 2)


def test_a_saved_file_is_as_readable_as_any_other_and_has_no_leftovers(run, write, here):
    run("build pi --parts box -o out")
    (saved,) = (here / "out").iterdir()
    assert saved.stat().st_mode == Path(write("", "any.pdf")).stat().st_mode


def test_printers_saved_at_once_all_survive(run):
    savers = [
        subprocess.Popen([*PIKPRINT, "calibrate", "--save", f"p{n}"], stdout=subprocess.DEVNULL)
        for n in range(6)
    ]
    assert [one.wait() for one in savers] == [0] * 6
    assert sorted(json.loads(run("list --json").stdout)["printers"]) == [f"p{n}" for n in range(6)]


@pytest.mark.parametrize("left", ["", "format: 1\nprinters:\n", "format: 1\n", "# none\n"])
def test_a_printers_file_with_its_last_entry_deleted(run, write, left):
    run("calibrate --save a")
    write(left, "config/printers.yaml")
    assert "none saved" in run("list").stdout
    run("calibrate --save b")
    assert "Removed the printer b" in run("calibrate --forget B").stdout
    assert "no saved printer" in run("calibrate --forget b", 2).stderr


def test_a_hand_fed_printer_keeps_its_order_and_asks_for_no_duplex(run):
    run("calibrate --save a --layout manual --reverse-backs")
    assert "page 1" in run("calibrate --printer a").stdout
    assert (
        Paper(Path("output/calibration-en.pdf").read_bytes()).preferences["/Duplex"] == "/Simplex"
    )
    assert (
        printed("pi", printer="a").data == printed("pi", layout="manual", reverse_backs=True).data
    )


def studio_started():
    process = subprocess.Popen(
        [*PIKPRINT, "studio", "--no-browser"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )
    return process, re.search(r":(\d+)/", process.stdout.readline())[1]


def test_the_studio_keeps_its_address(run):
    first, port = studio_started()
    with first:
        told = run("studio --no-browser").stdout
        first.kill()
    assert "already running" in told and port in told
    second, again = studio_started()
    with second:
        second.kill()
    with socket.create_server(("127.0.0.1", int(port))):
        third, other = studio_started()
        with third:
            warning = third.stderr.readline()
            third.kill()
    assert again == port != other and "another program" in warning


@given(
    st.sampled_from(sorted(shipped_decks())),
    st.dictionaries(
        st.sampled_from(["title", "rules", "markup", "cards", "back"]),
        st.none() | st.sampled_from(["no", "a: #1", "é\n'", {"a": "1"}, [{"b": "2"}]]),
    ),
)
def test_editing_a_deck_file_changes_only_what_is_asked(name, changes):
    before = shipped_decks()[name].read_bytes()
    after = with_changes(before, name, changes)
    wanted = {
        key: value
        for key, value in (as_plain(read_tree(before, name, [])) | changes).items()
        if value is not None
    }
    assert as_plain(read_tree(after, name, [])) == wanted
    notes = re.findall(r"(?m)(?:^|  )(# [A-Za-z`].*)$", before.decode().partition("  text: |")[0])
    assert all(note in after.decode() for note in notes)


def test_each_copy_of_a_digit_can_be_reprinted(write, changed, app):
    for name, colour in (("a", "red"), ("b", "blue")):
        Image.new("RGB", (630, 880), colour).save(f"{name}.png")
    deck = changed(
        "pi", add="pictures: [{card: 1, face: a.png}, {card: 1, copy: 2, face: b.png}]\n"
    )
    assert printed(deck, only="#2", layout="shop").picture(0).getpixel((99, 99)) == (0, 0, 255)
    assert "#1 or #2" in refusal(pikprint.build, deck, pikprint.Options(only="1"))


def test_titles_that_differ_by_their_quotes(write):
    deck = write(custom_deck("title: cat", "title: “cat”"))
    assert printed(deck, only="“cat”, cat", layout="shop").text().count("“cat”") == 1


@pytest.mark.parametrize(
    ("options", "said", "unsaid"),
    [
        ("--only '3 x 7'", "holds 7 cards: 3", "box"),
        ("--margin 12,7", "12 mm at the top and bottom, and 7 mm", "x" * 9),
        ("--parts rulebook", "rules of PIK on both sides", "card of"),
        ("--parts rulebook --layout manual", "on one side", "both sides"),
        ("--layout fold", "160 g/m²", "200–300"),
        ("--parts booklet --layout manual", "first page 1, then page 2", "cards' fronts"),
        ("--parts guide --sets 3", "100%", "every set"),
        ("--layout shop --parts cards", "bleed", "g/m²"),
    ],
)
def test_advice_is_about_the_files_in_hand(run, options, said, unsaid):
    told = run(f"build pik {options} --dry-run").stdout.partition("How to print")[2]
    assert said in told and unsaid not in told


def test_a_short_edge_rulebook_still_turns_like_a_book():
    usual, short = printed(part="rulebook"), printed(part="rulebook", flip="short")
    assert short.preferences["/Duplex"] == "/DuplexFlipShortEdge"
    assert (
        difference(usual.picture(1, 10).reduce(10), short.picture(1, 10).rotate(180).reduce(10)) < 3
    )


def test_marks_can_be_left_off():
    assert printed(only="7", marks=False).cuts(0)[1] == []


@pytest.mark.parametrize(("name", "size"), [("a6", (105, 148)), ("Tabloid", (279.4, 431.8))])
def test_rarer_papers(run, name, size):
    assert printed(only="7", paper=name).size() == pytest.approx(size, abs=0.01)
    assert "105x148mm" in run("build pik --paper quarto", 2).stderr


def test_a_box_that_cannot_be_made_does_not_stop_the_cards(write, run, app):
    deck = write(custom_deck("title: a, count: 1000"))
    told = run(f"build {deck}")
    assert "left out" in told.stderr and [one.name for one in Path("output").iterdir()] == [
        "deck-cards-en.pdf"
    ]
    run(f"build {deck} --parts cards,box", 2)


def test_an_error_is_not_some_other_warning(write, run):
    write(
        "game: pik\nrules: {numbers: 1-10}\ncards: "
        "[{number: 1-10, colours: red yellow green blue}, {dots: 1}, {dots: 2}]"
    )
    told = run("build pik deck.yaml --parts tokens", 2).stderr
    assert told.count("has no tokens") == 2 and "deal" not in told


def test_no_traceback(write, run):
    assert (
        "spare" in run(f"export {write(custom_deck('title: a, spare: true'))} --to tts", 2).stderr
    )
    write("title\nkő\n", "kő.csv"), write("game: custom\ncards: kő.csv")
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    for deck in ("deck.yaml", "kő.csv"):
        done = subprocess.run(
            [*PIKPRINT, "build", deck], env=ascii_only, capture_output=True, check=False
        )
        assert done.returncode in (0, 2) and b"Traceback" not in done.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has a full device")
@pytest.mark.parametrize("command", ["list", "--help"])
def test_a_full_output(command):
    with Path("/dev/full").open("w") as full:
        done = subprocess.run(
            [*PIKPRINT, command], stdout=full, stderr=subprocess.PIPE, text=True, check=False
        )
    assert (done.returncode, done.stderr.splitlines()) == (
        2,
        ["Error: the output cannot be written: No space left on device"],
    )


def test_exports_for_other_programs(run, write, here):
    assert "189 × 264 mm, and start 10.5 mm" in run("export pik --to cutter").stdout
    deck = write(custom_deck("title: a"))
    (back, _) = pikprint.export(deck, "png", pikprint.Options(bleed="3")).files
    assert Image.open(io.BytesIO(back.data)).size == (816, 1110)
    run(f"export {deck} --to tts --dpi 30 -o 'my ő'")
    assert "my ő" in str(json.loads((here / "my ő/deck-tts-en.json").read_bytes()))
