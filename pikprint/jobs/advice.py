"""How to print a build, and what about its options may surprise."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from pikprint.documents.job import Job
from pikprint.jobs.settings import saved_printer
from pikprint.languages.language import Language
from pikprint.layout.imposition import impose
from pikprint.layout.lengths import paper_name
from pikprint.layout.press import Press
from pikprint.markup import plain
from pikprint.messages import Option, template, tr
from pikprint.options import Options
from pikprint.problems import Problem, option

_DEEP_MARGIN = 12.7


class Advice(NamedTuple):
    """One of a language's `advice` strings, with the values to fill it."""

    key: str
    values: tuple[tuple[str, object], ...] = ()

    def say(self, lang: Language) -> str:
        values = {key: lang.decimal(v) if isinstance(v, float) else v for key, v in self.values}
        return plain(lang(f"advice.{self.key}", **values))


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
    if press.layout.folded:
        resets[f"--layout {press.layout}"] = {"layout": usual.layout}
    costs = {option: saved(**changes) for option, changes in resets.items()}
    if len(costs) > 1 and not any(costs.values()):
        costs = {" ".join(resets): saved(**{k: v for r in resets.values() for k, v in r.items()})}
    yield from (_advice("costs", option=name, count=n) for name, n in costs.items() if n > 0)


def _pages(first: int, last: int) -> str:
    return f"{first}–{last}" if last > first else str(first)


def _sheets(job: Job, sheets: int) -> Iterator[Advice]:
    press = job.press
    if press.layout.duplexer:
        yield _advice(f"duplex_{press.flip}")
    elif press.layout.by_hand:
        fronts, backs = _pages(1, sheets), _pages(sheets + 1, 2 * sheets)
        yield _advice("manual", fronts=fronts, backs=backs, count=sheets)
        yield _advice(f"refeed_{press.flip}")
        if sheets > 1:
            yield _advice("refeed_order")
    else:
        yield _advice(press.layout.name, bleed=float(press.bleed))
    if press.layout.on_paper:
        yield from _costs(job)
        slots = impose(1, job.style.size, press).pages[0].slots
        clear = press.paper.height - max(slot.trim.top for slot in slots if not slot.back)
        if clear < _DEEP_MARGIN and press.ends == Press().ends:
            yield _advice("tight_ends", length=clear)


def how_to_print(job: Job, by_part: Mapping[str, int]) -> Iterator[Advice]:
    """`by_part` has the sheets that each printed part takes."""
    yield _advice("scale")
    if job.press.layout.on_paper:
        yield _advice("paper", paper=paper_name(job.press.paper))
    if len(job.sets) > 1:
        yield _advice("one_copy")
    if by_part.keys() & {"cards", "reprint", "box"}:
        yield _advice("stock")
    if sheets := by_part.get("cards") or by_part.get("reprint"):
        yield from _sheets(job, sheets)
    if "booklet" in by_part:
        folded = job.press.layout.folded or not job.press.layout.has_backs
        yield _advice("booklet_folded" if folded else "booklet")
    if "box" in by_part:
        yield _advice("one_sided")


def surprises(job: Job, options: Options) -> Iterator[Problem]:
    press, (width, height) = job.press, job.style.size
    if options.only is not None or options.have is not None:
        if options.sets and options.sets > 1:
            message = tr("the cards are printed once for each of {sets} sets", sets=options.sets)
            hint = tr(
                "for set {number} alone, write {option}",
                number=options.sets,
                option=Option("set", str(options.sets)),
            )
            yield Problem(option("sets"), message, hint)
        if options.size and width > height:
            hint = tr(
                "for upright cards give the width first: {height:g}x{width:g}",
                height=height,
                width=width,
            )
            yield Problem(option("size"), tr("the cards are drawn wider than they are tall"), hint)
    if not press.layout.two_sided and options.back_offset:
        yield Problem(
            option("back_offset"),
            tr("has no effect with {layout}", layout=Option("layout", press.layout.name)),
        )
    if not press.layout.by_hand and press.reverse_backs:
        yield Problem(option("reverse_backs"), tr("has no effect without {--layout manual}"))
    if any(press.back_offset) and (
        clipped := impose(len(job.cards), job.style.size, press).clipped
    ):
        message = tr(
            "the offset pushes the outer backs {clipped:g} mm into the unprintable edge",
            clipped=clipped,
        )
        yield Problem(
            option("back_offset"),
            message,
            tr(
                "they will have a white strip; a smaller {--margin} avoids it, if your printer "
                "allows"
            ),
        )
    if (printer := saved_printer(options)) and press.layout.two_sided:
        saved = printer.press
        if (saved.paper, saved.flip) != (press.paper, press.flip):
            words = (
                template("it was measured on {paper} with the long-edge flip")
                if saved.flip == "long"
                else template("it was measured on {paper} with the short-edge flip")
            )
            message = tr(words, paper=paper_name(saved.paper))
            yield Problem(option("printer"), message, tr("calibrate again for this paper and flip"))
