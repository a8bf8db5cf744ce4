"""Says what a build costs, and which options would save sheets."""

from collections import ChainMap
from collections.abc import Iterator
from typing import Any

from pikprint.advice.costs import Cost
from pikprint.jobs.job import Job
from pikprint.jobs.planning import in_one_run
from pikprint.layout.imposition import sheets_for
from pikprint.layout.press import NARROW_MARGIN, Press
from pikprint.messages import Message, Option, both, tr, trn


def _costs(job: Job) -> Iterator[Message]:
    """Each option that takes more sheets than its default would; failing that, all together."""
    press, usual = job.press, Press()

    def sheets(press: Press) -> int:
        return sheets_for(len(job.cards), job.artist.size, press) * len(job.sets)

    def saved(**changes: Any) -> int:
        return sheets(press) - sheets(press._replace(**changes))

    resets: dict[Option, dict[str, Any]] = {}
    if press.ends > usual.ends or press.sides > usual.sides:
        narrow = {"ends": min(press.ends, usual.ends), "sides": min(press.sides, usual.sides)}
        resets[Option("margin", f"{press.ends:g},{press.sides:g}")] = narrow
    if any(press.back_offset):
        resets[Option("back_offset", "{:g},{:g}".format(*press.back_offset))] = {
            "back_offset": (0, 0)
        }
    if press.bleed:
        resets[Option("bleed", f"{press.bleed:g}")] = {"bleed": 0}
    if any(press.gaps):
        typed = "x".join(f"{gap:g}" for gap in dict.fromkeys(press.gaps))
        resets[Option("gap", typed)] = {"gap": 0, "gap_down": None}
    if press.layout.folded:
        resets[Option("layout", press.layout.name)] = {"layout": usual.layout}
    if (press.ends, press.sides) == (usual.ends, usual.sides) and (
        count := saved(ends=NARROW_MARGIN)
    ):
        yield trn(
            "If your printer can print to {margin} mm from the paper's ends, {option} saves "
            "{count} sheet.",
            "If your printer can print to {margin} mm from the paper's ends, {option} saves "
            "{count} sheets.",
            count,
            margin=NARROW_MARGIN,
            option=Option("margin", str(NARROW_MARGIN)),
        )
    costs: dict[object, int] = {name: saved(**changes) for name, changes in resets.items()}
    if len(costs) > 1 and not any(costs.values()):
        costs = {both(resets): saved(**dict(ChainMap(*resets.values())))}
    for name, count in costs.items():
        if count > 0:
            yield trn(
                "{option} costs {count} more sheet.",
                "{option} costs {count} more sheets.",
                count,
                option=name,
            )


def savings(job: Job, sheets: int) -> Iterator[Message]:
    yield from _costs(in_one_run(job))
    shared = sheets_for(len(job.cards) * len(job.sets), job.artist.size, job.press)
    if (saved := sheets - shared) > 0 and len(job.sets) > 1:
        yield trn(
            "{option} lets the sets follow each other, which saves {count} sheet.",
            "{option} lets the sets follow each other, which saves {count} sheets.",
            saved,
            option=Option("share_sheets"),
        )


def what_it_costs(cost: Cost) -> Iterator[Message]:
    yield tr(
        "Sheets: {sheets}. Straight cuts: {cuts}, or {stacked} on a guillotine.",
        sheets=cost.sheets,
        cuts=cost.cuts,
        stacked=cost.stacked_cuts,
    )
    yield tr(
        "Cutting and making up takes about {minutes} min sheet by sheet, or {stacked} min with a "
        "guillotine.",
        minutes=cost.minutes,
        stacked=cost.stacked_minutes,
    )
    for options, other in cost.cheaper if cost.sets > 1 else ():
        yield tr(
            "Cheaper with {option}. Sheets: {sheets}. Cuts: {cuts}, or {stacked} on a guillotine "
            "(about {minutes} min).",
            option=both(options),
            sheets=other.sheets,
            cuts=other.cuts,
            stacked=other.stacked_cuts,
            minutes=other.stacked_minutes,
        )
