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


@each_page
def test_the_examples_run(page, here, monkeypatch):
    save_files(page, here)
    for font, name in (("Vera", "my-font"), ("VeraBd", "my-font-bold")):
        shutil.copy(Path(reportlab.__file__).parent / f"fonts/{font}.ttf", f"{name}.ttf")
    if page.name == "photos.md":
        lying = ["2-red", "2-yellow", "2-green", "2-blue", "9-red", "9-yellow", "9-green"]
        cards = old_deck(numbers=(2, 9))
        Image.fromarray(photograph([cards[name] for name in lying]).photo).save("table.jpg")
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
