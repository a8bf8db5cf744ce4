"""Decks and options to files."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from pikprint.advice.costs import Work, cost_of
from pikprint.advice.printing import how_to_print
from pikprint.advice.savings import what_it_costs
from pikprint.advice.warnings import option_warnings
from pikprint.deck.deck import Deck
from pikprint.deck.shipped import DEFAULT_DECKS
from pikprint.documents.parts import BEFOREHAND, PARTS, make_part
from pikprint.documents.parts.cards import CARDS_A_STEP
from pikprint.drawing.pdf import LOCK
from pikprint.jobs.job import Job, Printed
from pikprint.jobs.settings import group_sizes
from pikprint.kit.changes import Changes, advice_on, changes_since, note_of
from pikprint.kit.holdings import holding
from pikprint.kit.looks import Earlier, look_of
from pikprint.kit.opening import AnyDeck, deck_for, shipped
from pikprint.kit.results import Build, File
from pikprint.kit.steps import Progress, Steps, pdf_files, start_job
from pikprint.languages.loading import shipped_languages
from pikprint.messages import Message, Option, quoted, template, tr
from pikprint.options import Options
from pikprint.problems import PikprintError, Problem, at, choose, option, refuse

MOST_IN_A_BUILD = 100_000
_OF_CARDS = {"cards", "reprint"}


def _parts(job: Job, typed: str | None, lacking: list[Problem]) -> list[str]:
    game = job.artist.game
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
        # On paper, reminder cards come with the cards.
        usual = {*(PARTS if named else game.usual_parts), "reminders"} - {BEFOREHAND}
        usual -= {"reminders"} if job.press.layout.on_paper else set()
        return [name for name in PARTS if name in {*usual, *named} and PARTS[name].applies_to(game)]
    lacking += [
        Problem(
            option("parts"),
            tr("{deck} has no {part}", deck=game.deck.name, part=name),
            PARTS[name].hint,
        )
        for name in named
        if not PARTS[name].applies_to(game)
    ]
    return [name for name in PARTS if name in named and PARTS[name].applies_to(game)]


def _loaded(decks: AnyDeck | Sequence[AnyDeck], options: Options) -> list[Deck]:
    named = [decks] if isinstance(decks, Deck | str | Path) else list(decks)
    named = named or list(map(shipped, DEFAULT_DECKS))
    if options.is_reprint and len(named) > 1:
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
            deck = deck_for(name, options)
            if loaded.setdefault(deck.file_name.casefold(), deck) != deck:
                message = tr(
                    "two decks are called {name}, so their files would clash",
                    name=quoted(deck.file_name),
                )
                raise refuse(message, tr("rename one, or build them into different folders"))
    if problems:
        raise PikprintError(problems)
    return list(loaded.values())


def _planned(
    decks: Iterable[Deck], options: Options, warnings: list[Problem]
) -> list[tuple[Job, list[str], Changes | None]]:
    """Each deck's job, and the parts to make of it."""
    work, lacking = [], list[Problem]()
    for deck in decks:
        job = start_job(deck, options, warnings)
        if options.is_reprint:
            from pikprint.kit.reprinting import chosen_by, reprint

            job = reprint(job, options, warnings)
            if changes := None if options.changed is None else changes_since(job, options.changed):
                job = job._replace(cards=changes.cards)
            job = job if options.where is None else chosen_by(job, options.where)
            work.append((job, ["reprint"] if job.cards else [], changes))
        else:
            parts = _parts(job, options.parts, lacking)
            work.append(
                (job._replace(box=job.box._replace(booklet="booklet" in parts)), parts, None)
            )
    if lacking and not any(parts for _, parts, _ in work):
        raise PikprintError(lacking)
    warnings += lacking
    if (cards := sum(len(job.cards) * len(job.sets) for job, _, _ in work)) > MOST_IN_A_BUILD:
        message = tr(
            "{cards:,} cards are more than the limit of {most:,} in one build",
            cards=cards,
            most=MOST_IN_A_BUILD,
        )
        raise refuse(message, tr("print fewer sets at a time"), option("sets"))
    return work


def _steps(job: Job, part: str) -> int:
    if part not in ("cards", "reprint", "checklist"):
        return 1 + len(job.sets)
    return 1 + len(job.sets) + len(job.artist.deck.pictures) + len(job.cards) // CARDS_A_STEP


def left_out(error: PikprintError) -> list[Problem]:
    """A part that was not asked for by name gives way where the paper has no room for it."""
    if not all(
        problem.place and problem.place.option in ("paper", "margin", "parts")
        for problem in error.problems
    ):
        raise error
    return [
        replace(one, message=tr("{reason}, so it is left out", reason=one.message))
        for one in error.problems
    ]


def _blames_our_words(error: PikprintError) -> bool:
    """A shipped string does not fit, which its user cannot shorten."""
    ours = {f"{code}.yaml" for code in shipped_languages()}
    return all(one.place and one.place.source in ours for one in error.problems)


def _made(
    job: Job,
    note: Callable[[], str],
    parts: list[str],
    options: Options,
    steps: Steps,
    warnings: list[Problem],
) -> dict[str, Printed]:
    made = {}
    for part in parts:
        try:
            own = job._replace(
                step=steps.step, look=job.look + (note() if part in _OF_CARDS else "")
            )
            made[part] = make_part("cards" if options.is_reprint else part, own)
        except PikprintError as error:
            if _blames_our_words(error):
                message = tr(
                    "cards of {size} are too small for {part}",
                    size=job.artist.size,
                    part=Option("parts", part),
                )
                hint = tr("choose a larger {--size}, or leave that part out")
                raise refuse(message, hint, option("size")) from None
            if options.parts or part == parts[0]:
                raise
            warnings += left_out(error)
        steps.next_piece()
    return made


def build(
    decks: AnyDeck | Sequence[AnyDeck] = (),
    options: Options | None = None,
    progress: Progress | None = None,
    *,
    dry_run: bool = False,
) -> Build:
    """Verify each deck, then make its PDFs in memory. With no deck, PIK and Pi.

    In a `dry_run` they lack the deck's pictures, and are only to be counted.
    """
    earlier = Earlier.read(options.like if options else None)
    options = earlier.filling(options or Options())
    warnings: list[Problem] = []
    files: list[File] = []
    advice: list[Message] = []
    done: list[Work] = []
    notes: list[str] = []
    with LOCK:
        loaded = [earlier.joined_by(deck, options) for deck in _loaded(decks, options)]
        work = _planned(loaded, options, warnings)
        steps = Steps(progress, (_steps(job, part) for job, parts, _ in work for part in parts))
        for job, parts, changes in work:
            earlier.check(job, options)
            marked = job._replace(
                holding=holding(job, options.age), look=look_of(job, options), dry=dry_run
            )
            replaces = options.only is not None or options.have is not None
            note = cache(partial(note_of, job, changes, replaces))
            made = _made(marked, note, parts, options, steps, warnings)
            notes += [marked.look + note()] if made.keys() & _OF_CARDS else []
            own = [file for part in made for file in pdf_files(job, part, made[part], warnings)]
            files += own
            advice += advice_on(changes) if changes else ()
            warnings += job.artist.lang.warnings
            if _OF_CARDS & set(parts):
                warnings += option_warnings(job, options)
            advice += how_to_print(job, made) if made else ()
            done.append(Work(job, {file.part: file.sheets for file in own if file.sheets}))
        cost = cost_of(done)
    advice += what_it_costs(cost) if cost else ()
    pupils = options.pupils
    groups = [
        (job.artist.title, tuple(group_sizes(job.artist.deck, pupils)))
        for job, _, _ in work
        if pupils and not job.artist.deck.rules.for_a_class
    ]
    return Build(
        tuple(files),
        tuple(dict.fromkeys(warnings)),
        tuple(dict.fromkeys(advice)),
        tuple(groups),
        cost,
        tuple(done),
        notes[0] if notes else "",
    )


def together(builds: Sequence[Build]) -> Build:
    """Parts of one deck that were built one by one, as if they had been built at once."""
    work = [(made, one) for made in builds for one in made._work]
    sheets = {file.part: file.sheets for made, _ in work for file in made.files}
    cost = cost_of([Work(work[0][1].job, sheets)]) if work else None
    own_costs = {line for made in builds for line in made.advice_on_cost}
    advice = [line for made in builds for line in made.advice if line not in own_costs]
    return Build(
        tuple(file for made in builds for file in made.files),
        tuple(dict.fromkeys(warning for made in builds for warning in made.warnings)),
        tuple(dict.fromkeys([*advice, *(what_it_costs(cost) if cost else ())])),
        builds[0].groups,
        cost,
    )
