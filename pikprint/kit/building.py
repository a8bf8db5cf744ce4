"""Decks and options to files."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import count as counter
from pathlib import Path

from pikprint.art.pdf import LOCK
from pikprint.deck.cardlist import parse_list
from pikprint.deck.deck import Deck
from pikprint.deck.pile import select
from pikprint.deck.shipped import DEFAULT_DECKS
from pikprint.documents.job import Job, Printed
from pikprint.documents.parts import DEFAULT_PARTS, PARTS, make_part
from pikprint.exports import EXPORTS, Request, make_export
from pikprint.kit.advice import how_to_print, surprises
from pikprint.kit.decks import AnyDeck, check_pile, load_deck, require_complete
from pikprint.kit.results import Advice, Build, File
from pikprint.kit.settings import group_sizes, job_for
from pikprint.options import Options
from pikprint.problems import (
    PikprintError,
    Place,
    Problem,
    at,
    choose,
    counted,
    quoted,
    refuse,
    within,
)

MOST_IN_A_BUILD = 100_000
MOST_WORKSHEETS = 200
_BY_SET = ("cards", "reprint", "booklet", "box")
"""The parts that take a step of progress for each set."""

Progress = Callable[[int, int], None]
"""Told how many steps are done, and of how many."""


def _stepper(progress: Progress | None, total: int) -> Callable[[], None]:
    done = counter(1)
    return lambda: progress(next(done), total) if progress else None


def _stem(job: Job, part: str) -> str:
    return f"{job.style.deck.name}-{part}-{job.style.lang.code}"


def _file(job: Job, part: str, printed: Printed, warnings: list[Problem]) -> File:
    warnings += printed.warnings
    return File(f"{_stem(job, part)}.pdf", part, printed.data, printed.sides)


def _start(deck: Deck, options: Options, warnings: list[Problem]) -> Job:
    warnings += require_complete(deck)
    job = job_for(deck, options)
    warnings += [*job.style.lang.warnings, *job.style.typeface.warnings]
    return job


def _parts(deck: Deck, typed: str | None, warnings: list[Problem]) -> list[str]:
    problems: list[Problem] = []
    named = []
    for word in re.findall(r"[^\s,;+]+", typed or ""):
        with at(Place("--parts"), problems):
            named.append(
                choose({"rules": "rulebook"}.get(word.casefold(), word), [*PARTS, "all"], "part")
            )
    if problems:
        raise PikprintError(problems)
    if "all" in named or not named:
        return [name for name in (PARTS if named else DEFAULT_PARTS) if PARTS[name].suits(deck)]
    warnings += [
        Problem(Place("--parts"), f"{deck.name} has no {name}", PARTS[name].needs)
        for name in named
        if not PARTS[name].suits(deck)
    ]
    return [name for name in PARTS if name in named and PARTS[name].suits(deck)]


def _reprint(job: Job, options: Options, warnings: list[Problem]) -> Job:
    deck, lang = job.style.deck, job.style.lang
    if options.only is not None and options.have is not None:
        raise refuse("--only and --have cannot be used together", "choose one of them")
    if options.parts:
        warnings.append(Problem(Place("--parts"), "has no effect: a reprint is only its cards"))
    if options.have is not None:
        pile = check_pile(deck, options.have, lang)
        warnings += pile.verdict.warnings
        warnings += [
            Problem(Place("--have"), f"the pile has {count} × {card} too many", "check the list")
            for card, count in pile.verdict.extra
        ]
        return replace(job, cards=pile.lacking, extras=False)
    if not (items := parse_list(options.only or "", deck, lang, "--only")):
        raise refuse("the list names no cards", "name some, as in 7:red, odd", Place("--only"))
    return replace(job, cards=tuple(select(deck, items)), extras=False)


def _loaded(decks: AnyDeck | Sequence[AnyDeck], reprint: bool) -> list[Deck]:
    named = [decks] if isinstance(decks, Deck | str | Path) else list(decks or DEFAULT_DECKS)
    if reprint and len(named) > 1:
        message = "a list of cards belongs to one deck"
        if not decks:
            raise refuse(message, "name it, as in: build pik --only 7:red")
        hint = 'if you meant one deck, put quotes round what has spaces: --only "7:red, odd"'
        raise refuse(f"{message}, not to {quoted(', '.join(map(str, named)))}", hint)
    problems: list[Problem] = []
    loaded: dict[str, Deck] = {}
    for name in named:
        with at(None, problems):
            deck = load_deck(name)
            if loaded.setdefault(deck.name.casefold(), deck) != deck:
                message = f"two decks are called {quoted(deck.name)}, so their files would clash"
                raise refuse(message, "rename one, or build them into different folders")
    if problems:
        raise PikprintError(problems)
    return list(loaded.values())


def build(
    decks: AnyDeck | Sequence[AnyDeck] = (),
    options: Options | None = None,
    progress: Progress | None = None,
) -> Build:
    """Verify each deck, then make its PDFs in memory. With no deck, PIK and Pi."""
    options = options or Options()
    reprint = options.only is not None or options.have is not None
    warnings: list[Problem] = []
    files: list[File] = []
    advice: list[Advice] = []
    with LOCK:
        work = []
        for deck in _loaded(decks, reprint):
            job = _start(deck, options, warnings)
            if reprint:
                job = _reprint(job, options, warnings)
                work.append((job, ["reprint"] if job.cards else []))
            else:
                parts = _parts(deck, options.parts, warnings)
                work.append(
                    (replace(job, stock=job.stock._replace(booklet="booklet" in parts)), parts)
                )
        if not (reprint or any(parts for _, parts in work)):
            raise PikprintError(warnings[-len(work) :])
        if (cards := sum(len(job.cards) * len(job.sets) for job, _ in work)) > MOST_IN_A_BUILD:
            message = f"{cards:,} cards are more than the limit of {MOST_IN_A_BUILD:,} in one build"
            raise refuse(message, "print fewer sets at a time", Place("--sets"))

        sets = sum(len(job.sets) for job, parts in work for part in parts if part in _BY_SET)
        step = _stepper(progress, sets + sum(len(parts) for _, parts in work))
        for job, parts in work:
            made = []
            for part in parts:
                printed = make_part("cards" if reprint else part, replace(job, step=step))
                step()
                made.append(_file(job, part, printed, warnings))
            files += made
            if {"cards", "reprint"} & set(parts):
                warnings += surprises(job, options)
            advice += how_to_print(job, made) if made else ()
    pupils = options.pupils
    groups = [
        (job.style.title, tuple(group_sizes(job.style.deck, pupils))) for job, _ in work if pupils
    ]
    return Build(
        tuple(files), tuple(dict.fromkeys(warnings)), tuple(dict.fromkeys(advice)), tuple(groups)
    )


def worksheets(
    deck: AnyDeck,
    options: Options | None = None,
    level: int = 1,
    count: int = 1,
    seed: int = 1,
    progress: Progress | None = None,
) -> Build:
    """`count` different puzzle sheets and their answer key, the same again for the same `seed`."""
    from pikprint.documents.worksheets import SHEETS, make

    deck, warnings = load_deck(deck), list[Problem]()
    if deck.game not in SHEETS:
        raise refuse(f"{deck.source} has no rules to make puzzles from", "use a PIK or a Pi deck")
    within(level, 1, 3, "--level")
    within(count, 1, MOST_WORKSHEETS, "--count")
    within(seed, 0, 10**12, "--seed")
    with LOCK:
        job = replace(_start(deck, options or Options(), warnings), step=_stepper(progress, count))
        both = zip(("worksheets", "answers"), make(job, level, count, seed), strict=True)
        files = tuple(_file(job, part, printed, warnings) for part, printed in both)
    return Build(files, tuple(dict.fromkeys(warnings)))


def export(
    deck: AnyDeck,
    to: str,
    options: Options | None = None,
    dpi: int = 300,
    folder: str | Path = "output",
) -> Build:
    """The deck as `png`, `tts` or `cutter`. `folder` is where a `tts` object seeks its sheets."""
    warnings: list[Problem] = []
    with at(Place("--to")):
        kind = choose(to, EXPORTS, "export")
    with LOCK:
        job = _start(load_deck(deck), options or Options(), warnings)
        request = Request(_stem(job, kind), within(dpi, 30, 1200, "--dpi"), Path(folder))
        exported = make_export(kind, job, request)
    files = tuple(File(name, kind, data) for name, data in exported.files.items())
    fresh = {request.folder / name for name in exported.files}
    if stale := sorted(set((request.folder / request.stem).glob("*.png")) - fresh):
        message = f"it also holds {counted(len(stale), 'older picture')}, such as {stale[0].name}"
        hint = "for just this deck's cards, delete the folder and export again"
        warnings.append(Problem(Place(str(stale[0].parent)), message, hint))
    return Build(files, tuple(dict.fromkeys([*warnings, *exported.warnings])))
