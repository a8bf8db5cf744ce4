# ruff: noqa: F401, F811 (fixtures are imported)
"""Pictures in the web edition. These run when PIKPRINT_SITE names a site that has them."""

import io
import zipfile
from pathlib import Path

from browsing import card, download, drop, paste_list, saved_deck, settled
from paper import Paper, custom_deck, difference, printed
from PIL import Image
from playwright.sync_api import expect
from web_site import HAS_PICTURES, browse, contents, files_of, host, site, with_red_for_blue

from pikprint.files.zips import zipped

__test__ = HAS_PICTURES

DRAWING = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 63 88">
<style>rect { transform: rotate(20deg) }</style>
<rect x="20" width="30" height="30" fill="%s"/>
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
    drop(page, "main", write(zipped(files | {"d.yaml": deck}), "d.zip"))
    expect(page.locator("#cards img")).to_have_count(len(files), timeout=90_000)
    page.reload()
    ours, theirs = Paper(download(page)[1]), printed("d.zip")
    assert sorted(ours.images()) == sorted(theirs.images())
    assert difference(ours.picture(0), theirs.picture(0)) < 0.5
    Path("d.zip").unlink()
    saved = zipfile.ZipFile(saved_deck(page))
    assert len(saved.namelist()) == len(files) + 1


def test_a_picture_whose_library_does_not_load_can_be_tried_again(browse, host, site, write):
    page = browse()
    paste_list(page, "dog - Hund\ncat - Katze")
    host.lost = files_of(contents(site)["bundles"]["files"])
    drop(page, '[data-card="0"]', write(DRAWING % "red", "dog.svg"))
    expect(page.locator("#loading")).to_contain_text("could not be loaded")
    host.lost = set()
    page.click("#load-again")
    settled(page)
    drop(page, '[data-card="1"]', write("<svg", "half.svg"))
    expect(page.locator(".problem")).to_contain_text("cannot be read as SVG")
    page.reload()
    assert len(Paper(download(page)[1]).images()) == 1
