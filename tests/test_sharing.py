"""A deck's zip holds only what the deck uses, and says nothing of who made it, or where."""

import base64
import io
import zipfile
from pathlib import Path

import openpyxl
import pillow_heif
import pytest
from paper import custom_deck, printed
from PIL import Image, ImageCms, PngImagePlugin

import pikprint
from pikprint.kit.sharing import shared

PROFILE = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()


def passed_on(write, deck):
    """The files in its zip, which prints just as the deck does."""
    name, data = shared(deck, Path(deck).read_bytes(), pikprint.load_deck(deck))
    before, after = (printed(one, layout="shop") for one in (deck, write(data, name)))
    assert [before.picture(n) for n in range(len(before))] == [
        after.picture(n) for n in range(len(after))
    ]
    with zipfile.ZipFile(name) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def photo(name, turn=1):
    pillow_heif.register_heif_opener()
    exif, notes = Image.Exif(), PngImagePlugin.PngInfo()
    exif[0x0112], exif[0x013B] = turn, "SECRET author"
    exif.get_ifd(0x8825)[28] = "SECRET place"
    notes.add_text("Author", "SECRET")
    image = Image.merge("RGB", [Image.effect_noise((126, 176), 40 + n) for n in range(3)])
    (image if turn == 1 else image.rotate(90, expand=True)).save(
        name,
        exif=exif.tobytes(),
        xmp=b"<x>SECRET</x>",
        comment=b"SECRET",
        pnginfo=notes,
        icc_profile=PROFILE,
    )
    assert b"SECRET" in Path(name).read_bytes()
    return Path(name).read_bytes()


@pytest.mark.parametrize("kind", ["jpg", "png", "webp", "tiff", "gif", "heic", "avif"])
@pytest.mark.parametrize("turn", [1, 6])
def test_a_picture_loses_its_notes_and_no_pixel(write, kind, turn):
    original = photo(name := f"a.{kind}", turn)
    write(b"SECRET", "unused.png")
    files = passed_on(write, write(custom_deck(f"face: {name}")))
    assert list(files) == ["deck.yaml", name] and b"SECRET" not in files[name]
    with Image.open(io.BytesIO(original)) as before, Image.open(io.BytesIO(files[name])) as after:
        assert before.convert("RGB").tobytes() == after.convert("RGB").tobytes()
        assert before.info.get("icc_profile") == after.info.get("icc_profile")


def test_so_do_a_drawing_and_the_pictures_in_it(write):
    inner = base64.b64encode(photo("linked.jpg")).decode()
    write(
        '<!-- SECRET --><svg xmlns="http://www.w3.org/2000/svg" xmlns:i="urn:inkscape" '
        'xmlns:x="http://www.w3.org/1999/xlink" i:export-filename="/home/SECRET/a.png" '
        'viewBox="0 0 63 88"><metadata><i:creator>SECRET</i:creator></metadata>'
        f'<image width="30" height="40" x:href="data:image/jpeg;base64,{inner}"/>'
        '<image x="30" width="30" height="40" href="linked.jpg"/>'
        '<text y="70" xml:space="preserve"><title>SECRET</title>a  b</text></svg>',
        "a.svg",
    )
    files = passed_on(write, write(custom_deck("face: a.svg")))
    embedded = base64.b64decode(files["a.svg"].partition(b"base64,")[2].partition(b'"')[0])
    assert embedded == files["linked.jpg"] and not any(b"SECRET" in one for one in files.values())


def test_a_workbook_is_cut_down_to_what_prints(write):
    book = openpyxl.Workbook()
    book.properties.creator = "SECRET"
    for row in (["Front", "Back", "Notes"], ["cat", "chat", "SECRET"], ["dog", "chien"]):
        book.active.append(row)
    book.create_sheet("Marks").append(["SECRET"])
    book.save("words.xlsx")
    files = passed_on(write, write("game: custom\ncards: words.xlsx\n"))
    assert list(files) == ["deck.yaml", "words.csv"] and b"chien" in files["words.csv"]
    assert not any(b"SECRET" in one for one in files.values())
