"""Each kind of build beside the one that it is held to, as whole processes run in turn."""

import compileall
import os
import tempfile
from pathlib import Path

from builds import PIKPRINT, medians

PAIRS = {
    "worksheets pik --level 3 --count 200": "worksheets pik --level 1 --count 200",
}


def main():
    compileall.compile_dir(Path(__file__).parents[1] / "pikprint", quiet=1)
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        print("| Command | Time | Beside | Ratio |\n|---|---|---|---|")
        for pair in PAIRS.items():
            (ours, _), (other, _) = medians(*([*PIKPRINT, *one.split()] for one in pair), runs=3)
            print(f"| `{pair[0]}` | {ours:.2f} s | `{pair[1]}` | {ours / other:.2f} |", flush=True)
        os.chdir(Path(folder).parent)


if __name__ == "__main__":
    main()
