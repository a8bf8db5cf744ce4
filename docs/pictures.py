"""Makes every PNG in docs/images from real output."""

import os
import shutil
import subprocess
import sys
import tempfile
import threading
from contextlib import chdir
from pathlib import Path
from typing import Any

from blocks import DOCS, save_files
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont
from playwright.sync_api import sync_playwright

import pikprint
from pikprint.art.inks import INKS
from pikprint.art.themes import THEMES
from pikprint.deck.template_keys import ready_templates
from pikprint.drawing.raster import render_to_width
from pikprint.kit.calibrating import calibration_sheet
from pikprint.layout.geometry import Size, bounds
from pikprint.layout.press import Press
from pikprint.layout.tuckbox import plan_box
from pikprint.studio.app import create_app
from pikprint.studio.server import listen

DESK, RED, GAP = "#E9E4DA", "#D6283B", 28
Picture = Image.Image


def page(deck: str, number: int = 0, width: int = 480, **options: Any) -> Picture:
    made = pikprint.build(deck, pikprint.Options(**{"parts": "cards"} | options))
    return render_to_width(made.files[0].data, number, 2 * width).reduce(2)


def cards(deck: str, names: str, width: int = 220, **options: Any) -> list[Picture]:
    """Cut out, with round corners. The name `back` gives the first card's back."""
    first, found = names.split()[0], []
    for name in names.split():
        only, side = (first, 1) if name == "back" else (name, 0)
        card = page(deck, side, 2 * width, only=only, layout="shop", bleed="0", **options)
        mask = Image.new("L", card.size)
        ImageDraw.Draw(mask).rounded_rectangle((0, 0, *card.size), width // 9, 255)
        card.putalpha(mask)
        found.append(card.reduce(2))
    return found


def save(name: str, *rows: list[Picture]) -> None:
    """Lay the rows on a desk, each centred."""
    widths = [sum(one.width + GAP for one in row) + GAP for row in rows]
    heights = [max(one.height for one in row) + GAP for row in rows]
    desk = Image.new("RGB", (max(widths), sum(heights) + GAP), DESK)
    y = GAP
    for row, width, height in zip(rows, widths, heights, strict=True):
        x = (desk.width - width) // 2 + GAP
        for one in (one.convert("RGBA") for one in row):
            top = y + (height - GAP - one.height) // 2
            shadow = Image.new("L", desk.size)
            shadow.paste(70, (x, top + 3), one)
            desk.paste("black", mask=shadow.filter(ImageFilter.BoxBlur(4)))
            desk.paste(one, (x, top), one)
            x += one.width + GAP
        y += height
    write(name, desk)


def write(name: str, picture: Picture) -> None:
    small = picture.convert("RGB").quantize(256, Image.Quantize.MEDIANCUT, kmeans=1, dither=0)
    small.save(DOCS / "images" / f"{name}.png", optimize=True)


def calibration() -> None:
    """As it looks from a printer that puts the backs 1 mm out each way."""
    sheet, per_mm = calibration_sheet(pikprint.Options()).files[0].data, 8
    front, back = (render_to_width(sheet, side, 210 * per_mm) for side in (0, 1))
    behind = back.transpose(Image.Transpose.FLIP_LEFT_RIGHT).point(lambda v: 110 + v * 145 // 255)
    lit = ImageChops.multiply(front, ImageChops.offset(behind, -per_mm))
    close = lit.crop(tuple(round(mm * per_mm) for mm in (38, 70, 86, 99)))
    whole = lit.resize((480, 679), Image.Resampling.LANCZOS)
    save("calibration", [whole, close.resize((576, 348), Image.Resampling.LANCZOS)])


def cutting() -> None:
    per_mm = 6
    sheet = page("pik", 4, 210 * per_mm).crop((0, 0, 210 * per_mm, 130 * per_mm))
    pen = ImageDraw.Draw(sheet, "RGBA")
    left, top = (210 - 3 * 63) / 2, (297 - 3 * 88) / 2
    y = (top + 88) * per_mm
    pen.rectangle((0, y + 2, sheet.width, y + 18 * per_mm), (170, 178, 188, 235))
    for mm in range(2, 210, 2):
        pen.line((mm * per_mm, y + 2, mm * per_mm, y + (14 if mm % 10 else 28)), "#333", 2)
    for column in range(4):
        pen.circle(((left + column * 63) * per_mm, y), 26, outline=RED, width=5)
    save("cutting", [sheet])


def box() -> None:
    per_mm, stack = 5, 20
    sheet = page("pik", 0, 210 * per_mm, parts="box", stack=str(stack))
    (piece,) = plan_box(Size(63, 88), stack, Press())
    ink = ImageChops.invert(sheet).point(lambda v: 255 * (v > 100)).getbbox()
    pen, font = ImageDraw.Draw(sheet), ImageFont.truetype(DOCS.parent / "fonts/Andika-Bold.ttf", 40)
    steps = {
        "glue tab": "1",
        "bottom flap": "2",
        "base tuck": "3",
        "top flap": "4",
        "lid tuck": "4",
    }
    for panel in piece.panels:
        for step in (step for name, step in steps.items() if panel.name.endswith(name)):
            x, y = bounds(list(panel.outline)).centre
            at = ink[0] + (x - piece.extent.left) * per_mm, ink[1] + (piece.extent.top - y) * per_mm
            pen.circle(at, 27, RED)
            pen.text(at, step, "white", font, "mm")
    save("box", [sheet.crop((0, ink[1] - 40, sheet.width, ink[3] + 40))])


def recipes() -> None:
    shown = {
        "orchard": "6:apple 12:pond 7:night 4:cat back",
        "cats": "1:red 2:blue 3:green odd back",
        "root-two": "4 1 0 8 back",
    }
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        for name in ("recipes", "own-cards", "templates"):
            save_files(DOCS / f"{name}.md", Path())
        for name, names in shown.items():
            save(name, cards(f"{name}.yaml", names))
        save("words", cards("words.yaml", "#1 back") + cards("words.yaml", "#2 back"))
        save("maths", cards("maths.yaml", "#1 back #2 #3"))
        save(
            "night",
            cards("night.yaml", "7:red 12:blue") + cards("pik-poster", "1:yellow 13:green"),
            cards("grove", "#1 #6 #15 #24"),
        )
        Path("bug.csv").write_text(
            "title,text,image,colour\nLadybird,Six legs.,ladybird.svg,yellow\n",
            encoding="utf-8",
        )
        save("templates", [cards("bug.csv", "#1", template=name)[0] for name in ready_templates()])


def families() -> list[Picture]:
    rows = {"Pets": "cat dog rabbit hamster", "Transport": "car bus train bike"}
    with tempfile.TemporaryDirectory() as folder:
        lines = (f"{family},{word}\n" for family, words in rows.items() for word in words.split())
        (path := Path(folder, "families.csv")).write_text("family,word\n" + "".join(lines), "utf-8")
        return cards(str(path), "#1 #2", 197, as_="families", illustrate=True)


def drawings() -> None:
    """The drawing is one of the made-up ones that the tests use."""
    sys.path.append(str(DOCS.parent / "tests"))
    from crayons import filled_in, photograph

    sheets = pikprint.build("pik", pikprint.Options(parts="drawsheet")).files[0].data
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        Path("3.jpg").write_bytes(photograph(filled_in(sheets, 2, 3, 1)))
        scan = [sys.executable, "-m", "pikprint", "scan", "3.jpg", "--deck", "pik", "-o", "ours"]
        subprocess.run(scan, check=True, capture_output=True)
        with Image.open("3.jpg") as photo:
            photo.thumbnail((420, 420))
            save(
                "drawings", [render_to_width(sheets, 2, 297), photo, *cards("ours", "3:red 3:blue")]
            )


def photos() -> None:
    """The worn cards are the made-up ones that the tests use. The blue 9 is not among them."""
    sys.path.append(str(DOCS.parent / "tests"))
    from tabletop import Scene, old_deck, photograph

    names = [f"{n}:{colour}" for n in (2, 3, 9) for colour in ("red", "yellow", "green", "blue")][
        :-1
    ]
    deck = old_deck()
    taken = photograph([deck[name.replace(":", "-")] for name in names], Scene(size=(3200, 2400)))
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        (photo := Image.fromarray(taken.photo)).save("table.jpg", quality=93)
        scan = [
            "scan",
            "table.jpg",
            "-o",
            "old",
            "--deck",
            "pik",
            "--size",
            "63x88",
            "--cards",
            ",".join(names),
        ]
        subprocess.run([sys.executable, "-m", "pikprint", *scan], check=True, capture_output=True)
        save(
            "photos",
            [
                photo.resize((560, 420), Image.Resampling.LANCZOS),
                *cards("old/deck.yaml", "3:yellow 9:red 9:blue"),
            ],
        )


def studio() -> None:
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        os.environ["PIKPRINT_CONFIG"] = folder
        server = listen(create_app(), 0)
        threading.Thread(target=server.run, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        tab = browser.new_page(viewport={"width": 1280, "height": 760}, locale="en-GB")
        tab.goto(f"http://127.0.0.1:{server.effective_port}/#deck=topic:animals")
        tab.click("#tool-class")
        tab.wait_for_selector("#f-game img")
        tab.wait_for_selector("main[aria-busy=false]", state="attached")
        tab.screenshot(path=(shot := Path(folder, "studio.png")), animations="disabled")
        with Image.open(shot) as picture:
            write("studio", picture)


def main() -> None:
    if not shutil.which("chromium"):
        sys.exit("The studio's screenshot needs chromium on PATH.")
    games = [
        *cards("topic:animals", "#3", 274, as_="spot"),
        *cards("multiplication", "#1", 197, as_="loop"),
        *cards("topic:food", "#1", 220, as_="bingo"),
        *cards("topic:time", "#1", 330, as_="dominoes"),
    ]
    pictured = [*cards("topic:animals", "#14", 170), *cards("topic:time", "#15", 170, lang="de")]
    others = {"pack-52": "QH", "grove": "#1", "pik": "15:red", "pi": "9"}
    save("output", games, pictured + [cards(*one, 170)[0] for one in others.items()])
    pairs = cards("topic:fruit", "#1 #3", 197, as_="pairs")
    save("games", games, [*pairs, *families()])
    maths = {"counting": "#7", "number-bonds": "#6", "place-value": "#15"}
    pictured += cards("topic:transport", "#5", 170, ink="mono", lang="fr")
    save(
        "pictures", pictured + [cards(f"topic:{name}", one, 170)[0] for name, one in maths.items()]
    )
    packs = {"pack-52": "KS QH 8D", "pack-32-german": "O:leaves 7:acorns", "pack-40": "5:cups"}
    save("packs", [card for one in packs.items() for card in cards(*one, 180)])
    save("examples", cards("multiplication", "#61 back") + cards("fractions", "#7 #8 #9"))
    save("languages", [page("pik", 0, 600, parts="rulebook", lang=code) for code in ("uk", "ar")])
    kit = {"pupils": 29, "size": "class"}
    save(
        "class", [page("pik", 0, 400, parts=part, **kit) for part in ("cards", "band", "rulecard")]
    )
    save("layouts", [page("pik", 4, 400), page("pik", 5, 400), page("pik", 6, 400, layout="fold")])
    backs = [
        cards("pik", "1 back", 190, set=n, ink=i)[1] for i in ("low", "mono") for n in (1, 2, 3)
    ]
    save("sets", backs)
    puzzles = [
        render_to_width(file.data, 0, 440) for file in pikprint.worksheets("pik", level=2).files
    ]
    save("worksheets", [*puzzles, page("pik", 0, 440, parts="guide")])
    for theme in THEMES:
        rows = [
            cards("pik", "15:red 7:blue 1:green even back", 170, theme=theme, ink=ink)
            + cards("pi", "2 joker back", 170, theme=theme, ink=ink)
            for ink in INKS
        ]
        save(f"theme-{theme}", *rows)
    for make in (calibration, cutting, box, recipes, drawings, photos, studio):
        make()


if __name__ == "__main__":
    main()
