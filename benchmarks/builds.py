"""Whole processes, run in turn: pikprint beside Typst. Needs a system with `os.wait4`."""

import compileall
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

RUNS = 9
PIKPRINT = [sys.executable, "-m", "pikprint"]
TYPST = [sys.executable, str(Path(__file__).with_name("typst_deck.py"))]


def run(command):
    """Seconds, and peak MiB."""
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    process.returncode = status
    if status:
        sys.exit(f"{command} failed")
    return seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def medians(*commands, runs=RUNS):
    rounds = [[run(command) for command in commands] for _ in range(runs + 1)][1:]
    return [
        tuple(map(statistics.median, zip(*each, strict=True))) for each in zip(*rounds, strict=True)
    ]


def print_beside(name, ours, theirs, files, runs=RUNS):
    both = medians(ours, theirs, runs=runs)
    cells = [
        f"{seconds:.2f} s, {memory:.0f} MiB, {file.stat().st_size / 1000:,.0f} kB"
        for (seconds, memory), file in zip(both, files, strict=True)
    ]
    print(f"| {name} | {' | '.join(cells)} | {both[0][0] / both[1][0]:.2f} |")


def main():
    # As an installation would have done.
    compileall.compile_dir(Path(__file__).parents[1] / "pikprint", quiet=1)
    with tempfile.TemporaryDirectory() as folder:
        ours, theirs = Path(folder, "pik-cards-en.pdf"), Path(folder, "typst.pdf")
        print("| Sets | pikprint | Typst | Time ratio |\n|---|---|---|---|")
        for sets in map(str, (1, 30, 100, 300)):
            build = [*PIKPRINT, "build", "pik", "--parts", "cards", "--sets", sets, "-o", folder]
            print_beside(sets, build, [*TYPST, sets, str(theirs)], (ours, theirs))
        english = ["build", "pik", "-o", folder]
        commands = {
            "--help": ["--help"],
            "build pik": english,
            "build pik --lang ar": [*english, "--lang", "ar"],
        }
        results = medians(*([*PIKPRINT, *arguments] for arguments in commands.values()))
        for name, (seconds, memory) in zip(commands, results, strict=True):
            print(f"pikprint {name}: {seconds * 1000:.0f} ms, {memory:.0f} MiB")


if __name__ == "__main__":
    main()
