"""How well cards are found: the rows on finding in the table of docs/photos.md.

    python benchmarks/photo_finding.py [FOLDER...] [--scenes 4] [--seed 0]

A folder of real photos has a `counts.txt`, with a line for each photo: its path from the folder,
its number of cards and, if known, their size, as in `kitchen.jpg 12 63x88`.
"""

import argparse
import sys
import time
from collections import Counter
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageOps

from pikprint.scan.finding.cards import find_cards
from pikprint.scan.plane import Plane

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
import tabletop
from tabletop import SCAN, Scene

KINDS = {
    "as the manual asks": Scene(),
    "steeply slanted": Scene(tilt=35),
    "at any angle": Scene(crooked=90, gap=48, margin=25),
    "edge to edge": Scene(gap=0.3, crooked=0.2),
    "overlapping": Scene(gap=1, crooked=6),
    "in clear holders": Scene(holder=6, gap=22, worn=False, torn=0),
    "among other things": Scene(clutter=4, margin=85),
    "on a flowered cloth": Scene("flowered"),
    "dim and blurred": Scene(exposure=0.45, shadow=0.5, noise=5, blur=1.5, quality=70),
    "on a scanner": SCAN,
}
SIZES = ((63, 88), (57, 89), (70, 120), (56, 87))
DESIGNS = (
    lambda n: tabletop.old_card(n % 17 + 1, list(tabletop.GROUNDS)[n % 4]),
    tabletop.pip_card,
    tabletop.trading_card,
    lambda n: tabletop.old_card(n % 17 + 1, list(tabletop.GROUNDS)[n % 4], border=False),
    lambda n: tabletop.trading_card(n, (245, 245, 240)),
)
# A corner further out than this many millimetres shows on the printed card.
WRONG = 1


class Case(NamedTuple):
    name: str
    photo: np.ndarray
    count: int
    size: tuple | None = None
    corners: list | None = None


def generated(kind, seed):
    """The table, the design, the count, the cards' size and the lens all vary with the seed."""
    rng = np.random.default_rng([seed, list(KINDS).index(kind)])
    count, columns = [(12, 4), (6, 3), (9, 3), (2, 2), (15, 5), (1, 1), (8, 4)][rng.integers(7)]
    scene = KINDS[kind].but(
        columns=columns, card=SIZES[rng.integers(len(SIZES))], focal=rng.uniform(0.7, 1)
    )
    if scene.table == "wood":
        scene = scene.but(table=tabletop.TABLES[seed % len(tabletop.TABLES)])
    design = DESIGNS[rng.integers(len(DESIGNS))]
    cards = [design(int(n)) for n in rng.integers(1000, size=count)]
    shot = tabletop.photograph(cards, scene.but(yellowed=rng.random() < 0.5), seed)
    return Case(f"{kind} {seed}", shot.photo, count, scene.card, shot.corners)


def real(folder):
    for line in (folder / "counts.txt").read_text(encoding="utf-8").splitlines():
        name, count, *size = line.split()
        photo = np.asarray(ImageOps.exif_transpose(Image.open(folder / name)).convert("RGB"))
        yield Case(name, photo, int(count), tuple(map(float, size[0].split("x"))) if size else None)


class Result(NamedTuple):
    name: str
    count: int
    flags: list
    """For each card that was found, the names of its doubts."""
    errors: list
    """Its worst corner in millimetres, where the truth is known."""
    shape: float | None
    """The share by which the cards' shape is out."""
    seconds: float


def corner_error(found, case):
    true = min(case.corners, key=lambda one: np.hypot(*(one.mean(0) - np.mean(found, 0))))
    return min(tabletop.corner_error(np.roll(found, n, 0), true, case.size) for n in range(4))


def measure(case):
    start = time.process_time()
    found = find_cards(case.photo)
    seconds, shape = time.process_time() - start, None
    if found and case.size:
        shorter, longer = Plane([one.corners for one in found], case.photo.shape[1::-1]).size
        shape = abs(shorter / longer * max(case.size) / min(case.size) - 1)
    errors = [corner_error(one.corners, case) for one in found] if case.corners else []
    flags = [[doubt.value for doubt in one.doubts] for one in found]
    return Result(case.name, case.count, flags, errors, shape, seconds)


def row(title, results):
    exact = sum(len(one.flags) == one.count for one in results)
    errors = [error for one in results for error in one.errors]
    # Glare, blur and too few pixels say nothing of the outline.
    doubted = [
        bool({"unsure", "overlapped", "cut-off"} & set(flags))
        for one in results
        for flags in one.flags
    ]
    silent = sum(error > WRONG and not flag for error, flag in zip(errors, doubted, strict=False))
    shapes = [one.shape for one in results if one.shape is not None]
    flags = Counter(flag for one in results for card in one.flags for flag in card)
    cells = [
        title,
        f"{exact} of {len(results)}",
        f"{len(doubted)} of {sum(one.count for one in results)}",
        f"{np.median(errors):.2f} mm" if errors else "",
        f"{sum(error > WRONG for error in errors)} ({silent})" if errors else "",
        f"{np.median(shapes):.1%}, {max(shapes):.1%}" if shapes else "",
        ", ".join(f"{count} {flag}" for flag, count in flags.most_common()),
        f"{np.mean([one.seconds for one in results]):.2f} s",
    ]
    return f"| {' | '.join(cells)} |"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="*", type=Path)
    parser.add_argument("--scenes", type=int, default=4, help="how many of each kind")
    parser.add_argument("--seed", type=int, default=0, help="the first")
    given = parser.parse_args()
    print(
        "| Photos | Exact counts | Cards found | Median corner | Over 1 mm (unflagged) "
        "| Shape: median, worst | Flags | CPU a photo |\n" + "|---" * 8 + "|"
    )
    made, everything = [], []
    for kind in KINDS if given.scenes else ():
        made += [measure(generated(kind, given.seed + n)) for n in range(given.scenes)]
        print(row(f"Generated: {kind}", made[-given.scenes :]), flush=True)
    if made:
        print(row("All generated", made))
    for folder in given.folders:
        results = list(map(measure, real(folder)))
        print(row(folder.name, results), flush=True)
        everything += results
    for one in made + everything:
        if len(one.flags) != one.count:
            print(f"{one.name}: {len(one.flags)} found of {one.count}")


if __name__ == "__main__":
    main()
