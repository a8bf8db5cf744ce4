"""Large decks of a user's own: pictures beside Typst, and two-sided text cards."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from builds import PIKPRINT, medians, print_beside
from PIL import Image

PICTURES = 660
HEAVY = 90_000_000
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


def heavy_pictures(folder, rng):
    """Grain makes each JPEG as large as a detailed photo's."""
    (art := folder / "art").mkdir()
    total = 0
    while total < HEAVY:
        grain = Image.frombytes("RGB", (372, 520), rng.randbytes(372 * 520 * 3))
        grain.resize((744, 1039)).save(file := art / f"{total}.jpg", quality=80)
        total += file.stat().st_size
    for flags in ([], ["--ink", "mono"], ["--dry-run"]):
        build = [*PIKPRINT, "build", art, "-o", folder, *flags]
        ((seconds, memory),) = medians(build, runs=1)
        print(f"{total / 1e6:.0f} MB of JPEGs", *flags, f"in {seconds:.1f} s, {memory:.0f} MiB")


def too_long_a_list(folder):
    rows = "".join(f"word {n},answer {n}\n" for n in range(49_000))
    (sheet := folder / "long.csv").write_text(f"Front,Back\n{rows}", encoding="utf-8")
    start = time.perf_counter()
    done = subprocess.run([*PIKPRINT, "build", sheet], capture_output=True, check=False)
    if done.returncode != 2 or b"5,000" not in done.stderr:
        sys.exit("the list was not refused")
    print(f"Refusing a list of 49,000 rows: {time.perf_counter() - start:.2f} s")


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
        heavy_pictures(Path(scratch), Random(1))
        words(Path(scratch), Random(1))
        too_long_a_list(Path(scratch))
