"""`pikprint scan` as a whole process, on made photos. Needs a system with `os.wait4`."""

import compileall
import statistics
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from builds import PIKPRINT, run

ROOT = Path(__file__).parents[1]
RUNS = 3
LOST = "9-blue"


def take_photos(folder):
    """A worn PIK that is one card short, twelve cards to a photo. Gives their names."""
    sys.path.insert(0, str(ROOT / "tests"))
    from PIL import Image
    from tabletop import old_deck, photograph_deck

    cards = {name: card for name, card in old_deck().items() if name != LOST}
    for number, shot in enumerate(photograph_deck(list(cards.values()))):
        Image.fromarray(shot.photo).save(folder / f"{number}.jpg", quality=92)
    return ", ".join(cards).replace("-", ":")


def draw_sheets(folder):
    """PIK's sixteen drawing sheets, drawn on and photographed at 12 megapixels."""
    sys.path.insert(0, str(ROOT / "tests"))
    from crayons import any_room, filled_in, photograph
    from paper import printed

    pdf = printed("pik", "drawsheet").data
    for n in range(16):
        room = any_room(n)
        room = room._replace(size=tuple(2 * side for side in room.size))
        (folder / f"{n}.jpeg").write_bytes(photograph(filled_in(pdf, n, n % 9 + 1, n), room, n))


def main():
    compileall.compile_dir(ROOT / "pikprint", quiet=1)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        # In a process of its own, since a child's peak memory starts from its parent's.
        with ProcessPoolExecutor(1) as pool:
            cards = pool.submit(take_photos, folder).result()
            pool.submit(draw_sheets, folder).result()
        photos = sorted(folder.glob("*.jpg"))
        jobs = {
            "One 12-megapixel photo of 12 cards": photos[:1],
            "A 66-card deck, with one rebuilt": [*photos, "--deck", "pik", "--cards", cards],
            "Sixteen drawing sheets": [*sorted(folder.glob("*.jpeg")), "--deck", "pik"],
        }
        for title, arguments in jobs.items():
            scan = [*PIKPRINT, "scan", *arguments, "--size", "poker", "-o"]
            runs = [run([*scan, tempfile.mkdtemp(dir=folder)]) for _ in range(RUNS)]
            seconds, memory = map(statistics.median, zip(*runs, strict=True))
            print(f"{title}: {seconds:.1f} s, {memory:.0f} MiB")


if __name__ == "__main__":
    main()
