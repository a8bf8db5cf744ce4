"""Each kind of build beside the one that it is held to, as whole processes run in turn."""

import compileall
import os
import tempfile
from pathlib import Path

from builds import PIKPRINT, medians

import pikprint
from pikprint.vocabulary import first_words, meanings

PAIRS = {
    "build 100.csv --illustrate": "build pik",
    "build 57.csv --illustrate --as spot": "build pik",
    "build topic:animals --as bingo --pupils 35": "build pik",
    "build pack-52": "build pik",
    "build 100.csv --illustrate --changed old/57-cards-en.pdf": (
        "build 100.csv --illustrate --parts cards"
    ),
    "verify 5000.csv --as loop": "build pik",
    "worksheets pik --level 3 --count 200": "worksheets pik --level 1 --count 200",
}


def main():
    compileall.compile_dir(Path(__file__).parents[1] / "pikprint", quiet=1)
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        words = [one for one in first_words("en").values() if meanings(one, "en").sure]
        lists = {57: words[:57], 100: words[:100], 5000: [f"{n} + {n}" for n in range(5000)]}
        for count, rows in lists.items():
            Path(f"{count}.csv").write_text("\n".join(["front", *rows]), encoding="utf-8")
        pikprint.build("57.csv", pikprint.Options(illustrate=True)).save("old")
        print("| Command | Time | Beside | Ratio |\n|---|---|---|---|")
        for pair in PAIRS.items():
            (ours, _), (other, _) = medians(*([*PIKPRINT, *one.split()] for one in pair), runs=3)
            print(f"| `{pair[0]}` | {ours:.2f} s | `{pair[1]}` | {ours / other:.2f} |", flush=True)
        print(f"100 pictures: {Path('output/100-cards-en.pdf').stat().st_size / 1e6:.2f} MB")
        os.chdir(Path(folder).parent)


if __name__ == "__main__":
    main()
