"""The command line's contract, and the care it takes with files."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from paper import Paper, custom_deck
from PIL import Image

import pikprint
from pikprint.cli import main, showing


def process(*arguments, **environment):
    return subprocess.run(
        [sys.executable, *arguments], capture_output=True, env=os.environ | environment, check=True
    )


def test_build_writes_both_games_and_says_how_to_print(run, here):
    told = run("build").stdout
    names = sorted(file.name for file in (here / "output").iterdir())
    assert names == [
        f"{deck}-{part}-en.pdf" for deck in ("pi", "pik") for part in ("box", "cards", "rulebook")
    ]
    assert "16 pages on 8 sheets" in told and "100%" in told and "long edge" in told


def test_json_is_one_object(run):
    (file,) = json.loads(
        run("build PIK --parts Cards --ink COLOR --Paper A4 -o out --json").stdout
    )["files"]
    assert (file["part"], file["pages"], len(Paper(Path(file["path"]).read_bytes()))) == (
        "cards",
        16,
        16,
    )


def test_two_processes_write_the_same_bytes(here):
    for seed in "12":
        process("-m", "pikprint", "build", "--parts", "all", "-o", seed, PYTHONHASHSEED=seed)
    assert [f.read_bytes() for f in sorted((here / "1").iterdir())] == [
        f.read_bytes() for f in sorted((here / "2").iterdir())
    ]


def test_a_legacy_console_gets_no_traceback():
    arguments = "-m pikprint solve --table 9,2 --hand 7 --lang ru"
    assert "9 − 2 = 7" in process(*arguments.split(), PYTHONIOENCODING="cp1252").stdout.decode()


@pytest.mark.parametrize("flags", [[], ["--drawings"]])
def test_a_fresh_process_loads_pillow_once_there_are_pictures(here, flags):
    Path("art").mkdir()
    for name in "abcd":
        Image.radial_gradient("L").resize((630, 880)).save(f"art/{name}.png")
    process("-m", "pikprint", "build", "art", "--parts", "cards", *flags)
    assert Paper(Path("output/art-cards-en.pdf").read_bytes()).images()


@pytest.mark.parametrize(
    ("command", "unwanted"),
    [
        ("--help", "yaml pydantic babel reportlab"),
        ("solve --table 1 --hand 1", "reportlab"),
        ("build pik", "flask svglib pypdfium2 openpyxl reportlab.platypus PIL._imaging"),
    ],
)
def test_a_command_imports_only_what_it_uses(command, unwanted):
    log = process("-X", "importtime", "-m", "pikprint", *command.split()).stderr.decode()
    imported = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert "click" in imported and not imported & set(unwanted.split())


@pytest.mark.parametrize("command", main.commands)
def test_help(run, command):
    assert command in run("--help").stdout
    assert "{}" not in run(f"{command} --help").stdout


def test_version_and_list(run):
    assert pikprint.__version__ in run("--version").stdout
    assert all(
        word in run("list").stdout
        for word in ("pi-32", "Magyar", "garden", "letter", "tarot", "Printers")
    )


def test_the_public_api():
    assert all(callable(getattr(pikprint, name)) for name in pikprint.__all__)


def test_every_bad_option_is_reported_at_once(run):
    told = run("build pik --paper a44 --ink pink --bleed -1 --size 63 --lang xx", 2).stderr
    assert all(
        f"Error: --{option}: " in told for option in ("paper", "ink", "bleed", "size", "lang")
    )
    assert "did you mean `pik`" in run("build pikk", 2).stderr


def test_a_folder_that_cannot_be_written(run, write):
    assert "cannot write" in run(f"build pi -o {write('', 'file')}/out", 2).stderr


def test_a_users_file_is_never_overwritten(run, write, here):
    write("mine", "pi-box-en.pdf")
    assert "not made by pikprint" in run("build pi -o .", 2).stderr
    assert [(file.name, file.read_text()) for file in here.iterdir()] == [("pi-box-en.pdf", "mine")]


@pytest.mark.parametrize("step", ["open", "write_bytes", "replace"])
def test_a_locked_file_or_a_full_disk_leaves_the_old_files_whole(run, here, monkeypatch, step):
    run("build pi -o out")
    before = {file: file.read_bytes() for file in (here / "out").iterdir()}
    real = getattr(Path, step)

    def failing(path, *arguments, **named):
        if step != "open" or ("box" in path.name and arguments == ("r+b",)):
            raise PermissionError(13, "Permission denied")
        return real(path, *arguments, **named)

    monkeypatch.setattr(Path, step, failing)
    told = run("build pi -o out --ink low", 2).stderr
    assert "Permission denied" in told and ("viewer" in told or step == "write_bytes")
    assert {file: file.read_bytes() for file in (here / "out").iterdir()} == before


def test_two_decks_of_one_name_are_refused(run, changed):
    assert (
        "clash"
        in run(f"build ./{changed('pi', name='a.yaml')} ./{changed('pik', name='a.yml')}", 2).stderr
    )


def test_new_copies_a_deck_and_never_overwrites(run, here):
    run("new my-deck.yaml --from pi")
    assert "# " in (here / "my-deck.yaml").read_text("utf-8")
    assert pikprint.load_deck("my-deck.yaml").cards == pikprint.load_deck("pi").cards
    assert "already exists" in run("new my-deck.yaml --from pik", 2).stderr
    assert pikprint.load_deck("my-deck.yaml").game == "pi"


def test_new_brings_a_decks_files_along(run, write):
    write(b"picture", "a.png")
    run(f"new copy/mine --from {write(custom_deck('image: a.png'))}")
    assert pikprint.load_deck("copy/mine.yaml").cards[0].image.read() == b"picture"


def test_every_commented_setting_of_a_new_deck_works(run, here):
    run("new mine.yaml")
    text = (here / "mine.yaml").read_text("utf-8")
    for key in ("title", "language", "theme", "size", "back"):
        text = text.replace(f"# {key}:", f"{key}:")
    (here / "mine.yaml").write_text(text, "utf-8")
    run("build mine.yaml")
    assert "My PIK" in Paper((here / "output/mine-box-en.pdf").read_bytes()).text()


@pytest.mark.parametrize("terminal", [True, False])
def test_progress_shows_only_on_a_terminal(monkeypatch, capsys, terminal):
    monkeypatch.setattr(showing, "_PATIENCE", 0)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    with showing.progress_bar("Drawing") as progress:
        pikprint.build("pi", pikprint.Options(sets=3), progress)
    assert ("100%" in capsys.readouterr().err) == terminal
