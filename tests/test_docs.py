"""The docs' examples, run as a reader would run them."""

import doctest
import re
import shlex
import shutil
from pathlib import Path

import pytest
import reportlab
from blocks import PAGES, blocks, save_files
from click.testing import CliRunner
from PIL import Image
from tabletop import old_deck, photograph

import pikprint
from pikprint.cli import main

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def typed(line):
    program, *arguments = shlex.split(line, comments=True)
    assert program == "pikprint"
    return CliRunner().invoke(main, arguments, catch_exceptions=False)


@pytest.fixture
def table_photo():
    lying = ["2-red", "2-yellow", "2-green", "2-blue", "9-red", "9-yellow", "9-green"]
    cards = old_deck(numbers=(2, 9))
    Image.fromarray(photograph([cards[name] for name in lying]).photo).save("table.jpg")


@each_page
def test_the_examples_run(page, here, monkeypatch, request):
    save_files(page, here)
    for font, name in (("Vera", "my-font"), ("VeraBd", "my-font-bold")):
        shutil.copy(Path(reportlab.__file__).parent / f"fonts/{font}.ttf", f"{name}.ttf")
    if page.name == "photos.md":
        request.getfixturevalue("table_photo")
    for kind, file, text in blocks(page):
        if kind == "sh":
            for line in text.splitlines():
                result = typed(line)
                assert (result.exit_code, result.stderr) == (0, ""), line
        elif kind == "console":
            command, shown = text.removeprefix("$ ").split("\n", 1)
            result = typed(command)
            output = result.output.replace("\\", "/")
            assert (result.exit_code == 2) == shown.startswith("Error"), output
            assert doctest.OutputChecker().check_output(shown, output, doctest.ELLIPSIS), output
        elif kind == "python":
            exec(text, {})
        elif "printers:" in text:
            monkeypatch.setenv("PIKPRINT_CONFIG", str(here))
            assert "school" in typed("pikprint list").stdout
        elif kind == "yaml" and "game:" not in text:
            assert (
                pikprint.build("pi", pikprint.Options(lang=file)).files[0].name.endswith("it.pdf")
            )
        elif kind == "yaml" and file != "mistake.yaml":
            assert pikprint.build(file).warnings == (), file
        else:
            assert file or kind == "text"


@each_page
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.is_file()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]


def test_the_reference_names_every_command_option_and_public_name():
    reference = (PAGES[0].parent / "docs/commands.md").read_text("utf-8")
    options = [(one.secondary_opts or one.opts)[-1] for one in main.commands["build"].params]
    for name in [*main.commands, *pikprint.__all__, *options[1:]]:
        assert f"`{name}" in reference


def reference_rows(heading):
    reference = (PAGES[0].parent / "docs/commands.md").read_text("utf-8")
    section = reference.partition(f"## {heading}\n")[2].partition("\n## ")[0]
    rows = [row.split("|")[1:3] for row in section.splitlines() if row.startswith("| `")]
    assert rows
    return [[re.findall(r"`([^`]+)`", cell) for cell in row] for row in rows]


def test_build_takes_every_flag_in_the_reference_and_options_has_its_field():
    known = {
        flag: one.name
        for one in main.commands["build"].params
        for flag in one.opts + one.secondary_opts
    }
    named = {known[flag] for flags, _ in reference_rows("Options of `build`") for flag in flags}
    assert named - set(pikprint.Options.__annotations__) == {"output", "dry_run"}


def test_json_has_every_key_in_the_reference(table_photo):
    lines = {
        "build": "build pi --sets 2 --dry-run",
        "scan": "scan table.jpg --deck pik --cards "
        '"2:red 2:yellow 2:green 2:blue 9:red 9:yellow 9:green" -o old',
        "verify": 'verify pi --have "1x3"',
        "solve": 'solve --table "1 2" --hand 3',
        "simulate": "simulate pik --games 3",
    }
    for (command, *_), keys in reference_rows("JSON"):
        told = typed(f"pikprint {lines[command]} --json").stdout
        if command == "simulate":
            told += typed("pikprint simulate pi --games 3 --json").stdout
        assert [key for key in keys if f'{key}":' not in told] == []
