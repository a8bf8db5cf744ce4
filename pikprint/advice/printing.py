"""How to print a build."""

from __future__ import annotations

from collections import ChainMap, Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from math import floor
from typing import Any, NamedTuple

from pikprint.advice.costs import Cost
from pikprint.jobs.job import Job, Printed
from pikprint.jobs.planning import card_plan
from pikprint.languages.language import Language
from pikprint.layout.cutting import sheets_at_a_time
from pikprint.layout.geometry import Rect, Size
from pikprint.layout.imposition import impose
from pikprint.layout.lengths import paper_name
from pikprint.layout.press import Press
from pikprint.layout.tuckbox import inside_of
from pikprint.messages import Message, Option, Wording, abridged, both
from pikprint.messages.catalogues import Translated
from pikprint.text.markup import plain

_DEEP_MARGIN = 12.7
_MOST_NAMED = 40


class Advice(NamedTuple):
    """One of a language's `advice` strings, with the values to fill it."""

    key: str
    values: tuple[tuple[str, object], ...] = ()

    def say(self, lang: Language, wording: Wording | None = None) -> str:
        """`wording` names any options."""
        words = wording or Translated(lang.code)

        def shown(value: object) -> object:
            if isinstance(value, float):
                return lang.decimal(value)
            return (
                words.format_field(value, "")
                if isinstance(value, Message | Option | Size)
                else value
            )

        values = {key: shown(value) for key, value in self.values}
        return words.finished(plain(lang(f"advice.{self.key}", **values)))


def _advice(key: str, **values: object) -> Advice:
    return Advice(key, tuple(values.items()))


def _costs(job: Job) -> Iterator[Advice]:
    """Each option that takes more sheets than its default would; failing that, all together."""
    press, usual = job.press, Press()

    def sheets(press: Press) -> int:
        return impose(len(job.cards), job.artist.size, press).sheets * len(job.sets)

    def saved(**changes: Any) -> int:
        return sheets(press) - sheets(replace(press, **changes))

    resets: dict[Option, dict[str, Any]] = {}
    if press.ends > usual.ends or press.sides > usual.sides:
        narrow = {"ends": min(press.ends, usual.ends), "sides": min(press.sides, usual.sides)}
        resets[Option("margin", f"{press.ends:g},{press.sides:g}")] = narrow
    if press.bleed:
        resets[Option("bleed", f"{press.bleed:g}")] = {"bleed": 0}
    if press.gap:
        resets[Option("gap", f"{press.gap:g}")] = {"gap": 0}
    if press.layout.folded:
        resets[Option("layout", press.layout.name)] = {"layout": usual.layout}
    costs: dict[object, int] = {name: saved(**changes) for name, changes in resets.items()}
    if len(costs) > 1 and not any(costs.values()):
        costs = {both(resets): saved(**dict(ChainMap(*resets.values())))}
    yield from (_advice("costs", option=name, count=n) for name, n in costs.items() if n > 0)


def _pages(first: int, last: int) -> str:
    return f"{first}–{last}" if last > first else str(first)


def _by_hand(press: Press, key: str, sheets: int) -> Iterator[Advice]:
    fronts, backs = _pages(1, sheets), _pages(sheets + 1, 2 * sheets)
    yield _advice(key, fronts=fronts, backs=backs, count=sheets)
    yield _advice(f"refeed_{press.flip}")


def _sheets(job: Job, sheets: int) -> Iterator[Advice]:
    press = job.press
    if press.layout.duplexer:
        yield _advice(f"duplex_{press.flip}")
    elif press.layout.by_hand:
        yield from _by_hand(press, "manual", sheets)
        if sheets > 1:
            yield _advice("refeed_reversed" if press.reverse_backs else "refeed_order")
    else:
        yield _advice(press.layout.name, bleed=float(press.bleed))
    if press.layout.on_paper:
        if press.ends != press.sides:
            yield _advice("margin", ends=float(press.ends), sides=float(press.sides))
        yield from _costs(job)
        slots = impose(1, job.artist.size, press).pages[0].slots
        clear = press.paper.height - max(slot.trim.top for slot in slots if not slot.back)
        if clear < _DEEP_MARGIN and press.ends == Press().ends:
            yield _advice("tight_ends", length=clear)


def _reprinted(job: Job) -> Iterator[Advice]:
    counts = Counter(job.artist.game.label(card) for card in job.cards for _ in job.sets)
    names = [name if count == 1 else f"{name} (×{count})" for name, count in counts.items()]
    yield _advice("reprinted", cards=abridged(names, _MOST_NAMED, "…"), count=counts.total())
    artist = job.artist
    if not artist.back.original and artist.back_differs(job.sets[0]):
        yield _advice("original_backs", option=Option("backs", "original"))
    if artist.deck.yellowed and artist.ink.colour and not job.yellowing:
        yield _advice("yellowed", option=Option("yellowed"))


def _booklet(press: Press, sheets: int) -> Iterator[Advice]:
    if press.layout.by_hand:
        yield from _by_hand(press, "booklet_manual", sheets)
    elif press.layout.duplexer:
        yield _advice(f"booklet_{press.flip}")
    elif press.layout.on_paper:
        yield _advice("booklet_folded")


def _setting_up(press: Press) -> Iterator[Advice]:
    yield _advice("scale")
    if press.layout.on_paper:
        yield _advice("paper", paper=paper_name(press.paper))


def how_to_print(job: Job, made: Mapping[str, Printed]) -> Iterator[Advice]:
    """For just the parts that were `made`."""
    press = job.press
    if "reprint" in made:
        yield from _reprinted(job)
    yield from _setting_up(press)
    if len(job.sets) > 1 and made.keys() - {"guide", "checklist", "worksheets", "answers"}:
        yield _advice("every_set")
    if cards := made.get("cards") or made.get("reprint"):
        if press.layout.on_paper:
            yield _advice("stock_folded" if press.layout.folded else "stock_cards")
        yield from _sheets(job, len(cards.sides))
    if "rulebook" in made:
        both_sides = len(made["rulebook"].sides[0]) == 2
        yield _advice(
            f"rules_{press.flip}" if both_sides else "rules_one_side", title=job.artist.title
        )
    if "booklet" in made:
        yield from _booklet(press, len(made["booklet"].sides))
    if "box" in made:
        from pikprint.documents.parts.box import contents

        yield _advice(
            "box",
            title=job.artist.title,
            stack=float(floor(inside_of(*contents(job))[1] - 0.5)),
            option=Option("stack"),
        )
    if "band" in made:
        yield _advice("band")
    if "rulecard" in made:
        yield _advice("rulecard")
    if "worksheets" in made:
        yield _advice("worksheets")
    if "cards" in made and len(job.sets) > 1 and press.layout.on_paper:
        yield _advice("cutting_order", count=sheets_at_a_time(card_plan(job)))


def what_it_costs(cost: Cost) -> Iterator[Advice]:
    yield _advice("cost", sheets=cost.sheets, cuts=cost.cuts, stacked=cost.stacked_cuts)
    yield _advice("cost_time", minutes=cost.minutes, stacked=cost.stacked_minutes)
    if cost.sets > 1:
        for options, other in cost.cheaper:
            yield _advice(
                "cheaper",
                option=both(options),
                sheets=other.sheets,
                cuts=other.cuts,
                stacked=other.stacked_cuts,
                minutes=other.stacked_minutes,
            )


def how_to_print_the_test(press: Press) -> Iterator[Advice]:
    yield from _setting_up(press)
    if press.layout.by_hand:
        yield from _by_hand(press, "test_manual", 1)
    else:
        yield _advice(f"test_{press.flip}")


def cutter_advice(name: str, outlines: Rect, paper: Size) -> Advice:
    """Cutting programs rescale an SVG, and crop it to its outlines."""
    return _advice(
        "cutter",
        file=name,
        width=outlines.width,
        height=outlines.height,
        left=outlines.left,
        top=paper.height - outlines.top,
    )
