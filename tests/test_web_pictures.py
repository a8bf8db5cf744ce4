# ruff: noqa: F401, F811 (fixtures are imported)
"""Pictures in the web edition. These run when PIKPRINT_SITE names a site that has them."""

import io
import zipfile
from pathlib import Path

from browsing import download, drop, saved_deck
from paper import Paper, custom_deck, difference, printed
from PIL import Image
from playwright.sync_api import expect
from web_site import HAS_PICTURES, browse, contents, files_of, host, site, with_red_for_blue

from pikprint.files.zips import zipped

__test__ = HAS_PICTURES

DRAWING = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 63 88">
<style>rect { transform: rotate(20deg) }</style>
<rect x="20" width="30" height="30" fill="%s"/><image href="lost.png" width="9" height="9"/>
<text x="4" y="70" font-size="19" font-family="serif">Wag</text></svg>"""


def photo(kind, **options):
    image = Image.new("RGB", (630, 880), "orange")
    image.paste("navy", (0, 0, 630, 300))
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def test_pictures_give_the_command_lines_pages(browse, write):
    sideways = Image.Exif()
    sideways[0x0112] = 6
    files = {
        "plain.jpg": photo("JPEG"),
        "plain.png": photo("PNG"),
        "profile.jpg": photo("JPEG", icc_profile=with_red_for_blue("sRGB"), exif=sideways),
        "profile.png": photo("PNG", icc_profile=with_red_for_blue("sRGB")),
        "new.webp": photo("WEBP"),
        "new.avif": photo("AVIF"),
        "red.svg": (DRAWING % "red").encode(),
        "green.svg": (DRAWING % "green").encode(),
    }
    deck = custom_deck(*(f"face: {name}" for name in files)).encode()
    page = browse()
    page.click("#task-mine")
    page.set_input_files("#deck-file", write(zipped(files | {"d.yaml": deck}), "d.zip"))
    expect(page.locator("#warnings")).to_contain_text("linked pictures")
    ours, theirs = Paper(download(page)[1]), printed("d.zip")
    assert sorted(ours.images()) == sorted(theirs.images())
    assert difference(ours.picture(0), theirs.picture(0)) < 0.5
    Path("d.zip").unlink()
    saved = zipfile.ZipFile(saved_deck(page))
    assert {name: saved.read(name) for name in files} == files


def test_a_picture_whose_library_does_not_load_can_be_tried_again(browse, host, site, write):
    page = browse()
    page.click("#task-mine")
    page.get_by_label("Title").fill("Ours")
    expect(page.locator("#pictures img")).to_have_count(67)
    host.lost = files_of(contents(site)["bundles"]["pictures"])
    drop(page, "#pictures .thumb", write(DRAWING % "red", "back.svg"))
    expect(page.locator("[data-field=pictures] .problem")).to_contain_text("could not be loaded")
    host.lost = set()
    drop(page, "#pictures .thumb", write("<svg", "half.svg"))
    expect(page.locator("[data-field=pictures] .problem")).to_contain_text("cannot be read as SVG")
    drop(page, "#pictures .thumb", "back.svg")
    expect(page.get_by_label("Remove the picture from Back")).to_be_visible()
    page.reload()
    cards = Paper(download(page)[1])
    assert "Ours" in cards.text(0) and set(cards.images()) == {(1488, 2079)}
