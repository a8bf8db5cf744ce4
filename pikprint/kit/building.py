"""Decks and options to files."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from pikprint.deck.cardlist import parse_list
from pikprint.deck.deck import Deck
from pikprint.deck.game import Game
from pikprint.deck.pile import select
from pikprint.deck.shipped import DEFAULT_DECKS
from pikprint.documents.job import Job
from pikprint.documents.parts import DEFAULT_PARTS, PARTS, make_part
from pikprint.drawing.pdf import LOCK
from pikprint.jobs.advice import Advice, how_to_print, surprises
from pikprint.jobs.settings import group_sizes
from pikprint.kit.decks import AnyDeck, check_pile, load_deck
from pikprint.kit.results import Build, File
from pikprint.kit.steps import Progress, pdf_file, start_job, stepper
from pikprint.messages import quoted, template, tr
from pikprint.options import Options
from pikprint.problems import PikprintError, Problem, at, choose, option, refuse

MOST_IN_A_BUILD = 100_000
_BY_SET = ("cards", "reprint", "booklet", "box")
"""The parts that take a step of progress for each set."""


def _parts(game: Game, typed: str | None, warnings: list[Problem]) -> list[str]:
    problems: list[Problem] = []
    named = []
    for word in re.findall(r"[^\s,;+]+", typed or ""):
        with at(option("parts"), problems):
            named.append(
                choose(
                    {"rules": "rulebook"}.get(word.casefold(), word),
                    [*PARTS, "all"],
                    template("{word} is not a known part"),
                )
            )
    if problems:
        raise PikprintError(problems)
    if "all" in named or not named:
        return [
            name for name in (PARTS if named else DEFAULT_PARTS) if PARTS[name].applies_to(game)
        ]
    warnings += [
        Problem(
            option("parts"),
            tr("{deck} has no {part}", deck=game.deck.name, part=name),
            PARTS[name].hint,
        )
        for name in named
        if not PARTS[name].applies_to(game)
    ]
    return [name for name in PARTS if name in named and PARTS[name].applies_to(game)]


def _reprint(job: Job, options: Options, warnings: list[Problem]) -> Job:
    game = job.style.game
    if options.only is not None and options.have is not None:
        raise refuse(tr("{--only} and {--have} cannot be used together"), tr("choose one of them"))
    if options.parts:
        warnings.append(Problem(option("parts"), tr("has no effect: a reprint is only its cards")))
    if options.have is not None:
        pile = check_pile(game, options.have)
        warnings += pile.verdict.warnings
        warnings += [
            Problem(
                option("have"),
                tr("the pile has {count} × {card} too many", count=count, card=card),
                tr("check the list"),
            )
            for card, count in pile.verdict.extra
        ]
        return replace(job, cards=pile.lacking, extras=False)
    if not (items := parse_list(options.only or "", game, "only")):
        raise refuse(
            tr("the list names no cards"), tr("name some, as in 7:red, odd"), option("only")
        )
    return replace(job, cards=tuple(select(game.deck, items)), extras=False)


def _loaded(decks: AnyDeck | Sequence[AnyDeck], reprint: bool) -> list[Deck]:
    named = [decks] if isinstance(decks, Deck | str | Path) else list(decks or DEFAULT_DECKS)
    if reprint and len(named) > 1:
        message = tr("a list of cards belongs to one deck")
        if not decks:
            raise refuse(message, tr("name it, as in: build pik --only 7:red"))
        hint = tr('if you meant one deck, put quotes round what has spaces: {--only} "7:red, odd"')
        raise refuse(
            tr(
                "a list of cards belongs to one deck, not to {names}",
                names=quoted(", ".join(map(str, named))),
            ),
            hint,
        )
    problems: list[Problem] = []
    loaded: dict[str, Deck] = {}
    for name in named:
        with at(None, problems):
            deck = load_deck(name)
            if loaded.setdefault(deck.name.casefold(), deck) != deck:
                message = tr(
                    "two decks are called {name}, so their files would clash",
                    name=quoted(deck.name),
                )
                raise refuse(message, tr("rename one, or build them into different folders"))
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
            job = start_job(deck, options, warnings)
            if reprint:
                job = _reprint(job, options, warnings)
                work.append((job, ["reprint"] if job.cards else []))
            else:
                parts = _parts(job.style.game, options.parts, warnings)
                work.append(
                    (replace(job, stock=job.stock._replace(booklet="booklet" in parts)), parts)
                )
        if not (reprint or any(parts for _, parts in work)):
            raise PikprintError(warnings[-len(work) :])
        if (cards := sum(len(job.cards) * len(job.sets) for job, _ in work)) > MOST_IN_A_BUILD:
            message = tr(
                "{cards:,} cards are more than the limit of {most:,} in one build",
                cards=cards,
                most=MOST_IN_A_BUILD,
            )
            raise refuse(message, tr("print fewer sets at a time"), option("sets"))

        sets = sum(len(job.sets) for job, parts in work for part in parts if part in _BY_SET)
        step = stepper(progress, sets + sum(len(parts) for _, parts in work))
        for job, parts in work:
            made = []
            for part in parts:
                printed = make_part("cards" if reprint else part, replace(job, step=step))
                step()
                made.append(pdf_file(job, part, printed, warnings))
            files += made
            warnings += job.style.lang.warnings
            if {"cards", "reprint"} & set(parts):
                warnings += surprises(job, options)
            advice += how_to_print(job, {file.part: file.sheets for file in made}) if made else ()
    pupils = options.pupils
    groups = [
        (job.style.title, tuple(group_sizes(job.style.deck, pupils))) for job, _ in work if pupils
    ]
    return Build(
        tuple(files), tuple(dict.fromkeys(warnings)), tuple(dict.fromkeys(advice)), tuple(groups)
    )
