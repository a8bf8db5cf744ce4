"""How to print a build, and what about its options may surprise."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from pikprint.documents.job import Job
from pikprint.kit.results import Advice, File
from pikprint.layout.imposition import LAYOUTS, impose
from pikprint.layout.lengths import paper_name
from pikprint.layout.press import Press
from pikprint.options import Options
from pikprint.printers import find_printer
from pikprint.problems import Place, Problem

_DEEP_MARGIN = 12.7


def _advice(key: str, **values: object) -> Advice:
    return Advice(key, tuple(values.items()))


def _costs(job: Job) -> Iterator[Advice]:
    """Each option that takes more sheets than its default would; failing that, all together."""
    press, usual = job.press, Press()

    def saved(**changes: Any) -> int:
        plans = (
            impose(len(job.cards), job.style.size, p) for p in (press, replace(press, **changes))
        )
        return (next(plans).sheets - next(plans).sheets) * len(job.sets)

    resets: dict[str, dict[str, Any]] = {}
    if press.ends > usual.ends or press.sides > usual.sides:
        narrow = {"ends": min(press.ends, usual.ends), "sides": min(press.sides, usual.sides)}
        resets[f"--margin {press.ends:g},{press.sides:g}"] = narrow
    if press.bleed:
        resets[f"--bleed {press.bleed:g}"] = {"bleed": 0}
    if press.gap:
        resets[f"--gap {press.gap:g}"] = {"gap": 0}
    if press.layout == "fold":
        resets["--layout fold"] = {"layout": "fronts"}
    costs = {option: saved(**changes) for option, changes in resets.items()}
    if len(costs) > 1 and not any(costs.values()):
        costs = {" ".join(resets): saved(**{k: v for r in resets.values() for k, v in r.items()})}
    yield from (_advice("costs", option=name, count=n) for name, n in costs.items() if n > 0)


def _pages(first: int, last: int) -> str:
    return f"{first}–{last}" if last > first else str(first)


def _sheets(job: Job, file: File) -> Iterator[Advice]:
    press = job.press
    if press.layout == "duplex":
        yield _advice(f"duplex_{press.flip}")
    elif press.layout == "manual":
        fronts, backs = _pages(1, file.sheets), _pages(file.sheets + 1, file.pages)
        yield _advice("manual", fronts=fronts, backs=backs, count=file.sheets)
        yield _advice(f"refeed_{press.flip}")
        if file.sheets > 1:
            yield _advice("refeed_order")
    else:
        yield _advice(press.layout, bleed=float(press.bleed))
    if press.layout != "shop":
        yield from _costs(job)
        slots = impose(1, job.style.size, press).pages[0].slots
        clear = press.paper.height - max(slot.trim.top for slot in slots if not slot.back)
        if clear < _DEEP_MARGIN and press.ends == Press().ends:
            yield _advice("tight_ends", length=clear)


def how_to_print(job: Job, files: Sequence[File]) -> Iterator[Advice]:
    by_part = {file.part: file for file in files}
    yield _advice("scale")
    if job.press.layout != "shop":
        yield _advice("paper", paper=paper_name(job.press.paper))
    if len(job.sets) > 1:
        yield _advice("one_copy")
    if by_part.keys() & {"cards", "reprint", "box"}:
        yield _advice("stock")
    if sheets := by_part.get("cards") or by_part.get("reprint"):
        yield from _sheets(job, sheets)
    if "booklet" in by_part:
        yield _advice("booklet_folded" if job.press.layout in ("fronts", "fold") else "booklet")
    if "box" in by_part:
        yield _advice("one_sided")


def surprises(job: Job, options: Options) -> Iterator[Problem]:
    press, (width, height) = job.press, job.style.size
    if options.only is not None or options.have is not None:
        if options.sets and options.sets > 1:
            message = f"the cards are printed once for each of {options.sets} sets"
            hint = f"for set {options.sets} alone, write --set {options.sets}"
            yield Problem(Place("--sets"), message, hint)
        if options.size and width > height:
            hint = f"for upright cards give the width first: {height:g}x{width:g}"
            yield Problem(Place("--size"), "the cards are drawn wider than they are tall", hint)
    if not LAYOUTS[press.layout].two_sided and options.back_offset:
        yield Problem(Place("--back-offset"), f"has no effect with --layout {press.layout}")
    if press.layout != "manual" and press.reverse_backs:
        yield Problem(Place("--reverse-backs"), "has no effect without --layout manual")
    if any(press.back_offset) and (
        clipped := impose(len(job.cards), job.style.size, press).clipped
    ):
        message = f"the offset pushes the outer backs {clipped:g} mm into the unprintable edge"
        yield Problem(
            Place("--back-offset"),
            message,
            "they will have a white strip; a smaller --margin avoids it, if your printer allows",
        )
    if options.printer and LAYOUTS[press.layout].two_sided:
        saved = find_printer(options.printer)
        if (saved.paper, saved.flip) != (press.paper, press.flip):
            message = (
                f"it was measured on {paper_name(saved.paper)} with the {saved.flip}-edge flip"
            )
            yield Problem(Place("--printer"), message, "calibrate again for this paper and flip")
