"""The test sheet looks as easy as it is."""

import shlex
from pathlib import Path

import pytest
from paper import Paper


def sheet(run, options=""):
    run(f"calibrate {options}")
    return Paper(next(Path("output").glob("calibration-*.pdf")).read_bytes())


def test_the_three_readings_stand_in_order_and_flags_are_on_one_line_alone(run):
    found = sheet(run).plumbed.pages[0].extract_words()
    words = {word["text"]: word for word in reversed(found)}
    readings = [
        word for word in found if word["text"] in ("letter", "number") and word["height"] > 11
    ]
    assert [word["text"] for word in readings] == ["letter", "number", "letter"]
    assert all(words[check]["height"] < 10.5 for check in ("circle", "smallest", "rulers"))
    assert len({round(word["top"]) for text, word in words.items() if text.startswith("--")}) == 1


@pytest.mark.parametrize("lang", ["de", "es", "fr", "hu", "ro", "ru"])
def test_the_sheet_fits_the_smallest_paper_in_every_language(run, lang):
    paper = sheet(run, f"--lang {lang} --paper 205x275")
    assert min(one.points for one in paper.letters(0) if one.upright) >= 5.99


@pytest.mark.parametrize("name", ["Home", "Ann's printer", 'the "big" $5 one'])
def test_a_corrected_sheets_command_names_its_printer(run, name):
    run(f"calibrate --save {shlex.quote(name)} --across N")
    text = sheet(run, f"--printer {shlex.quote(name)}").text(0)
    command = text[text.index("calibrate --save") : text.index("--down __")]
    told = run(command.replace("__", "M")).stdout
    assert "NAME" not in text and name in told and "1.5 mm left" in told


def test_the_commands_hyphens_print_as_two(run):
    paper = sheet(run)
    letters = paper.letters(0)
    at = "".join(one.text for one in letters).index("--save")
    first, second = letters[at : at + 2]
    assert first.points >= 10
    picture = paper.picture(0, 12).convert("L")
    left, top, right, bottom = first.box[0], first.box[1], second.box[2], first.box[3]
    strip = picture.crop([round(12 * side) for side in (left, top, right, bottom)])
    columns = (strip.crop((x, 0, x + 1, strip.height)) for x in range(strip.width))
    inked = "".join("#" if column.getextrema()[0] < 128 else " " for column in columns).strip()
    assert len(inked.split()) == 2 and inked.count(" ") / 12 > 0.5
