"""What a build costs in sheets, cuts and time, and the choices that cost less. Nothing is drawn."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from pikprint.documents.parts import PARTS
from pikprint.jobs.job import Job
from pikprint.jobs.planning import card_plan, in_one_run
from pikprint.layout.cutting import count_cuts, sheets_at_a_time
from pikprint.layout.imposition import Imposition
from pikprint.layout.lengths import CARD_SIZES
from pikprint.layout.tuckbox import plan_box
from pikprint.messages import Option
from pikprint.problems import PikprintError

# Estimates, for someone who is careful and has not done it before.
SECONDS_A_CUT = 12
"""To line up one sheet by its marks and cut it."""
SECONDS_A_STACKED_CUT = 20
"""To level a stack, line it up and cut it."""
SECONDS_TO_FOLD = 60
"""To fold and glue a sheet of `--layout fold`."""
MINUTES_BY_HAND = {"box": 6, "booklet": 5, "tokens": 4, "band": 0.5}
"""For each set: the work with scissors, glue or staples, which is not among the straight cuts."""
_ROUNDED_TO = 5

_SMALL = "class"
_STAND_INS = {"box": "band", "rulebook": "rulecard"}
"""Parts that take a sheet for each set, and those that come several to a sheet."""


class Work(NamedTuple):
    """A job, and the sheets of each part that was made of it."""

    job: Job
    sheets: Mapping[str, int]


class Alternative(NamedTuple):
    options: tuple[Option, ...]
    cost: Cost


class Cost(NamedTuple):
    """`stacked_cuts` and `stacked_minutes` are with a guillotine, several sheets at a time."""

    sets: int
    """The most of any one deck."""
    sheets: int
    cuts: int
    stacked_cuts: int
    minutes: int
    stacked_minutes: int
    cheaper: tuple[Alternative, ...] = ()

    def as_json(self) -> dict[str, object]:
        cheaper = [{"options": dict(options), **cost._figures()} for options, cost in self.cheaper]
        return {**self._figures(), "cheaper": cheaper}

    def _figures(self) -> dict[str, int]:
        return {name: value for name, value in self._asdict().items() if name != "cheaper"}


def _rule_cards(job: Job) -> Imposition:
    from pikprint.documents.parts.rulecard import plan_of

    return plan_of(job)


def _bands(job: Job) -> tuple[int, int]:
    """Their sheets, and their cuts. Neighbours share a cut."""
    from pikprint.documents.parts.box import contents
    from pikprint.layout.bands import plan_bands

    plan = plan_bands(*contents(job), job.press)
    sets = len(job.sets)
    counts = [min(plan.per_sheet, sets - first) for first in range(0, sets, plan.per_sheet)]
    return len(counts), sum(ceil(n / plan.columns) + min(n, plan.columns) + 2 for n in counts)


def _to_cut(work: Work) -> Iterator[tuple[int, int]]:
    """Each part's cuts, sheet by sheet and in stacks. No stack holds the cards of two sets."""
    job = work.job
    run = in_one_run(job)
    plans = [(card_plan(run), len(run.sets))] if _has_cards(work) else []
    plans += [(_rule_cards(job), 1)] if "rulecard" in work.sheets else []
    for plan, copies in plans:
        yield count_cuts(plan) * copies, count_cuts(plan, sheets_at_a_time(plan)) * copies
    if "band" in work.sheets:
        _, cuts = _bands(job)
        yield cuts, cuts


def _has_cards(work: Work) -> bool:
    return "cards" in work.sheets or "reprint" in work.sheets


def _seconds_by_hand(work: Work) -> float:
    job = work.job
    folded = card_plan(job).sheets if job.press.layout.folded and _has_cards(work) else 0
    making_up = 60 * sum(MINUTES_BY_HAND.get(part, 0) for part in work.sheets)
    return len(job.sets) * (making_up + folded * SECONDS_TO_FOLD)


def _minutes(seconds: float) -> int:
    minutes = ceil(seconds / 60)
    return minutes if minutes < 2 * _ROUNDED_TO else _ROUNDED_TO * round(minutes / _ROUNDED_TO)


def _total(works: Sequence[Work]) -> Cost:
    cuts = [pair for work in works for pair in _to_cut(work)]
    by_hand = sum(map(_seconds_by_hand, works))
    singly = sum(alone * SECONDS_A_CUT for alone, _ in cuts)
    together = sum(
        min(alone * SECONDS_A_CUT, stacked * SECONDS_A_STACKED_CUT) for alone, stacked in cuts
    )
    return Cost(
        sets=max(len(work.job.sets) for work in works),
        sheets=sum(sum(work.sheets.values()) for work in works),
        cuts=sum(alone for alone, _ in cuts),
        stacked_cuts=sum(stacked for _, stacked in cuts),
        minutes=_minutes(singly + by_hand),
        stacked_minutes=_minutes(together + by_hand),
    )


def _recounted(job: Job, sheets: Mapping[str, int]) -> Work:
    """With new counts for the parts whose sheets follow from the size of the cards."""
    run = in_one_run(job)
    counts = dict(sheets, cards=card_plan(run).sheets * len(run.sets))
    if "box" in sheets:
        from pikprint.documents.parts.box import contents

        counts["box"] = len(plan_box(*contents(job), job.press)) * len(job.sets)
    if "band" in sheets:
        counts["band"], _ = _bands(job)
    if "rulecard" in sheets:
        counts["rulecard"] = _rule_cards(job).sheets
    return Work(job, counts)


def _can_be_small(work: Work) -> bool:
    """Sleeves are not made so small, and the rules may not fit such a booklet."""
    job = work.job
    return job.artist.game.suits_small_cards and not (job.box.sleeved or "booklet" in work.sheets)


def _lighter_parts(works: Sequence[Work]) -> dict[str, str]:
    """The stand-ins that every deck has."""
    return {
        part: other
        for part, other in _STAND_INS.items()
        if any(part in work.sheets for work in works)
        and all(PARTS[other].applies_to(work.job.artist.game) for work in works)
    }


def _changed(work: Work, small: bool, swaps: Mapping[str, str]) -> Work:
    job = work.job
    if small:
        job = job._replace(artist=replace(job.artist, size=CARD_SIZES[_SMALL]))
    return _recounted(job, {swaps.get(part, part): count for part, count in work.sheets.items()})


def _choices(works: Sequence[Work]) -> Iterator[Alternative]:
    """Smaller cards, lighter parts, and both."""
    swaps, can_be_small = _lighter_parts(works), all(map(_can_be_small, works))
    for small, light in ((True, False), (False, True), (True, True)):
        if (small and not can_be_small) or (light and not swaps):
            continue
        # A part that would not fit the paper rules the choice out.
        with suppress(PikprintError):
            changed = [_changed(work, small, swaps if light else {}) for work in works]
            parts = ",".join(name for name in PARTS if any(name in one.sheets for one in changed))
            options = [Option("size", _SMALL)] if small else []
            options += [Option("parts", parts)] if light else []
            yield Alternative(tuple(options), _total(changed))


def _is_cheaper(one: Cost, other: Cost) -> bool:
    return one.sheets < other.sheets and one.stacked_minutes <= other.stacked_minutes


def cost_of(works: Sequence[Work]) -> Cost | None:
    """None where there are no cards to cut. A reprint has to match, so it gets no choices."""
    works = [work for work in works if work.sheets]
    presses = [work.job.press for work in works if _has_cards(work)]
    if not any(one.layout.on_paper and not (one.stock or one.cutter) for one in presses):
        return None
    cost, cheaper = _total(works), list[Alternative]()
    if all("cards" in work.sheets for work in works):
        for choice in _choices(works):
            # Two options together must save more than either does alone.
            alone = [one.cost for one in cheaper if set(one.options) < set(choice.options)]
            if all(_is_cheaper(choice.cost, other) for other in (cost, *alone)):
                cheaper.append(choice)
    return cost._replace(cheaper=tuple(cheaper))
