"""Large decks of a user's own: pictures beside Typst, and two-sided text cards."""

import sys
import tempfile
from pathlib import Path
from random import Random

from builds import PIKPRINT, medians, print_beside
from PIL import Image

PICTURES = 660
RUNS = 3
TYPST = """
#set page(paper: "a4", margin: (x: 10.5mm, y: 16.5mm))
#for sheet in range(PICTURES).chunks(9) {
  page(grid(columns: (63mm,) * 3, ..sheet.map(n => image(str(n) + ".jpg", width: 63mm))))
}
"""
COMPILE = (
    "import sys, typst; typst.compile(*sys.argv[1:], pdf_tags=False, ignore_system_fonts=True)"
)


def pictures(folder, rng):
    """Each is a different soft field of colour, about as large as a scanned card's JPEG."""
    for number in range(PICTURES):
        patches = Image.frombytes("RGB", (12, 16), rng.randbytes(12 * 16 * 3))
        patches.resize((744, 1039), Image.Resampling.BICUBIC).save(folder / f"{number}.jpg")
    deck, peer = folder / "pictures.yaml", folder / "pictures.typ"
    cards = "".join(f"  - {{face: {number}.jpg}}\n" for number in range(PICTURES))
    deck.write_text(f"game: custom\ncards:\n{cards}", encoding="utf-8")
    peer.write_text(TYPST.replace("PICTURES", str(PICTURES)), encoding="utf-8")
    files = folder / "pictures-cards-en.pdf", folder / "typst.pdf"
    print("| JPEGs | pikprint | Typst, fronts only | Time ratio |\n|---|---|---|---|")
    print_beside(
        PICTURES,
        [*PIKPRINT, "build", deck, "--parts", "cards", "-o", folder],
        [sys.executable, "-c", COMPILE, peer, files[1]],
        files,
        RUNS,
    )


def words(folder, rng):
    def word():
        return "".join(rng.choices("abcdefghiklmnoprstuvwy", k=rng.randint(3, 10)))

    for count in (500, 5000):
        rows = "".join(f"{word()},{word()} {word()}\n" for _ in range(count))
        (sheet := folder / f"words-{count}.csv").write_text(f"front,back\n{rows}", encoding="utf-8")
        build = [*PIKPRINT, "build", sheet, "--parts", "cards", "-o", folder]
        ((seconds, memory),) = medians(build, runs=RUNS)
        print(f"{count:,} two-sided text cards: {seconds:.2f} s, {memory:.0f} MiB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        pictures(Path(scratch), Random(1))
        words(Path(scratch), Random(1))
