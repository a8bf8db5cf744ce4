"""Worksheets and their answer key."""

from dataclasses import replace

from pikprint.advice.printing import how_to_print
from pikprint.deck.values import parse_numbers
from pikprint.drawing.pdf import LOCK
from pikprint.jobs.decks import game_for
from pikprint.jobs.job import Job, Printed
from pikprint.kit.holdings import holding
from pikprint.kit.opening import AnyDeck, deck_for
from pikprint.kit.results import Build, File
from pikprint.kit.steps import Progress, Steps, pdf_file, start_job
from pikprint.messages import tr, trn
from pikprint.options import Options
from pikprint.problems import Problem, at, option, refuse, within
from pikprint.rules import OutOfPuzzles

MOST_WORKSHEETS = 200
LEVELS = 3
PARTS = ("worksheets", "answers")


def _levels(level: int | str) -> list[int]:
    if not isinstance(level, str):
        return [within(level, 1, LEVELS, "level")]
    with at(option("level")):
        return sorted(parse_numbers(level, 1, LEVELS))


def _sheets(
    job: Job, level: int, count: int, seed: int, signs: str | None
) -> tuple[Printed, Printed]:
    from pikprint.documents.worksheets import make

    done = 0

    def step() -> None:
        nonlocal done
        done += 1
        job.step()

    try:
        return make(job._replace(step=step), level, count, seed, signs)
    except OutOfPuzzles as error:
        hint = tr("there are too few for even one sheet: try another {--level}, or other numbers")
        if done:
            hint = trn(
                "there are enough for {count:,} sheet",
                "there are enough for {count:,} sheets",
                done,
            )
        raise refuse(error.args[0], hint) from None


def worksheets(
    deck: AnyDeck,
    options: Options | None = None,
    level: int | str = 1,
    count: int = 1,
    seed: int = 1,
    progress: Progress | None = None,
    *,
    signs: str | None = None,
) -> Build:
    """`count` different puzzle sheets and their answer key, the same again for the same `seed`.

    With several levels, such as "1-3" or "1,3", each has its own two files. With `signs`, such as
    "x", each best answer needs one of those operations.
    """
    options, levels = options or Options(), _levels(level)
    within(count, 1, MOST_WORKSHEETS, "count")
    steps = Steps(progress, [count * len(levels) + 1])
    deck, warnings = deck_for(deck, options), list[Problem]()
    if "worksheets" not in game_for(deck).parts:
        raise refuse(
            tr("{file} has no rules to make puzzles from", file=deck.source),
            tr("use a PIK or a Pi deck"),
        )
    within(seed, 0, 10**12, "seed")
    files: list[File] = []
    with LOCK:
        job = start_job(deck, options, warnings)._replace(step=steps.step)
        for one in levels:
            marked = job._replace(
                holding=holding(job._replace(sets=(None,)), deck.rules, one, count, seed, signs),
            )
            made = dict(zip(PARTS, _sheets(marked, one, count, seed, signs), strict=True))
            for part, printed in made.items():
                named = f"{part}-level{one}" if len(levels) > 1 else part
                files.append(replace(pdf_file(job, named, printed, warnings), part=part))
    steps.next_piece()
    warnings += job.artist.lang.warnings
    return Build(tuple(files), tuple(dict.fromkeys(warnings)), tuple(how_to_print(job, made)))
