"""How to print a build."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from itertools import zip_longest
from math import floor

from pikprint.advice.savings import savings
from pikprint.jobs.job import Job, Printed
from pikprint.jobs.planning import card_plan
from pikprint.layout.cutting import sheets_at_a_time
from pikprint.layout.geometry import Rect, Size
from pikprint.layout.lengths import paper_name
from pikprint.layout.press import Press
from pikprint.layout.registration import ARM, LINE, insets
from pikprint.layout.tuckbox import inside_of
from pikprint.messages import Message, Option, abridged, by_front_end, tr, trn

_MOST_NAMED = 40
_NOT_BY_THE_SET = {"guide", "checklist", "worksheets", "answers", "slides", "drawsheet", "key"}


def _mm(length: float) -> float:
    return round(length, 2)


def _pages(first: int, last: int) -> str:
    return f"{first}–{last}" if last > first else str(first)


def _turning_over(press: Press) -> Message:
    if press.flip == "long":
        return tr(
            "In between, put the sheets back in the tray so that the blank side is printed, "
            "with the same edge going in first."
        )
    return tr(
        "In between, put the sheets back in the tray so that the blank side is printed, "
        "with the opposite edge going in first."
    )


def _by_hand(press: Press, sheets: int, pages: Callable[..., Message]) -> Iterator[Message]:
    yield pages(fronts=_pages(1, sheets), backs=_pages(sheets + 1, 2 * sheets))
    yield _turning_over(press)


def _sides(press: Press, sheets: int) -> Iterator[Message]:
    layout = press.layout
    if press.split_sides:
        yield tr("The fronts and the backs are two files. Each back goes behind its sheet's front.")
        yield from [_turning_over(press)] if layout.two_sided else ()
    elif layout.duplexer and press.flip == "long":
        yield tr("Print the cards on both sides, flipping on the long edge.")
    elif layout.duplexer:
        yield tr("Print the cards on both sides, flipping on the short edge.")
    elif layout.by_hand:
        yield from _by_hand(
            press,
            sheets,
            lambda **pages: trn(
                "Print the cards' fronts first (page {fronts}), then their backs (page {backs}).",
                "Print the cards' fronts first (pages {fronts}), then their backs (pages {backs}).",
                sheets,
                **pages,
            ),
        )
        if sheets > 1 and press.reverse_backs:
            yield tr("The backs come in reverse order, so the last sheet goes in first.")
        elif sheets > 1:
            yield tr("Try two plain sheets first. If their backs are swapped, reverse the backs.")
    elif layout.folded:
        yield tr(
            "Print the cards on one side. Fold each sheet on the dashed line, glue it, then cut."
        )
    elif layout.on_paper:
        yield tr("Print the cards on one side only.")
    else:
        yield tr(
            "Each page is one side of a card, face then back, with {bleed:g} mm of bleed.",
            bleed=_mm(press.bleed),
        )


def _cards(job: Job, sheets: int) -> Iterator[Message]:
    press = job.press
    if press.stock:
        yield tr("Try a plain sheet first, and hold it against a pre-cut one.")
    elif press.layout.folded:
        yield tr("Print the cards on paper of about 160 g/m². Folding makes it twice as thick.")
    elif press.layout.on_paper:
        yield tr("Print the cards on card of 200–300 g/m².")
    yield from _sides(press, sheets)
    if not press.layout.on_paper:
        return
    yield from [registration_advice(press)] if press.cutter else ()
    if press.sides != press.ends != Press().ends:
        yield tr(
            "The margin is {ends:g} mm at the top and bottom, and {sides:g} mm at the sides.",
            ends=_mm(press.ends),
            sides=_mm(press.sides),
        )
    yield from savings(job, sheets)


def _reprinted(job: Job) -> Iterator[Message]:
    counts = Counter(
        job.artist.game.label(card) + (f" @{number}" if number else "")
        for card, number in zip_longest(job.cards, job.card_sets)
        for _ in job.sets
    )
    names = [name if count == 1 else f"{name} (×{count})" for name, count in counts.items()]
    yield trn(
        "This file holds {count} card: {cards}.",
        "This file holds {count} cards: {cards}.",
        counts.total(),
        cards=abridged(names, _MOST_NAMED, "…"),
    )
    artist = job.artist
    if not artist.back.original and any(
        map(artist.back_differs, {*(job.card_sets or job.sets[:1])})
    ):
        yield tr(
            "These backs differ from those that pikprint 1.0 printed, and another back marks a "
            "card. If your deck is that old, use {option}.",
            option=Option("backs", "original"),
        )
    if artist.deck.yellowed and artist.ink.colour and not job.yellowing:
        yield tr(
            "To make these cards pass among the old ones, use {option}.", option=Option("yellowed")
        )


def _rules(press: Press, printed: Printed, title: str) -> Message:
    if len(printed.sides[0]) == 1:
        return tr("Print the rules of {title} on one side of plain paper.", title=title)
    if press.flip == "long":
        return tr(
            "Print the rules of {title} on both sides of plain paper, flipping on the long edge.",
            title=title,
        )
    return tr(
        "Print the rules of {title} on both sides of plain paper, flipping on the short edge.",
        title=title,
    )


def _booklet(press: Press, sheets: int) -> Iterator[Message]:
    if press.layout.by_hand:
        yield from _by_hand(
            press,
            sheets,
            lambda **pages: trn(
                "Print the booklet on plain paper: first page {fronts}, then page {backs} on its "
                "back.",
                "Print the booklet on plain paper: first pages {fronts}, then pages {backs} on "
                "their backs.",
                sheets,
                **pages,
            ),
        )
    elif press.layout.duplexer and press.flip == "long":
        yield tr("Print the booklet on both sides of plain paper, flipping on the long edge.")
    elif press.layout.duplexer:
        yield tr("Print the booklet on both sides of plain paper, flipping on the short edge.")
    elif press.layout.on_paper:
        yield tr(
            "Print the booklet on one side. Fold each sheet on the dashed line and glue it before "
            "you cut."
        )


def _box(job: Job) -> Message:
    from pikprint.documents.parts.box import contents

    return tr(
        "Print the box of {title} on one side of stiff card. It holds a stack of {stack:g} mm. Cut "
        "the cards first: if their stack is higher, give its height as {option}.",
        title=job.artist.title,
        stack=floor(inside_of(*contents(job))[1] - 0.5),
        option=Option("stack"),
    )


def _setting_up(press: Press) -> Iterator[Message]:
    yield tr("Print at 100% (“Actual size”), never “Fit to page”.")
    if press.layout.on_paper:
        yield tr("Choose {paper} paper in the print window.", paper=paper_name(press.paper))


def how_to_print(job: Job, made: Mapping[str, Printed]) -> Iterator[Message]:
    """For just the parts that were `made`."""
    press = job.press
    if "reprint" in made:
        yield from _reprinted(job)
    if job.printer:
        yield by_front_end(
            tr(
                "This is set up for your printer {name}. For another, give {--printer none}.",
                name=job.printer,
            ),
            tr("This is set up for your printer {name}.", name=job.printer),
        )
    if made.keys() - {"slides"}:
        yield from _setting_up(press)
    if len(job.sets) > 1 and made.keys() - _NOT_BY_THE_SET:
        yield tr("The files for the game already hold every set, so print one copy of each.")
    if cards := made.get("cards") or made.get("reprint"):
        yield from _cards(job, len(cards.sides))
    if "rulebook" in made:
        yield _rules(press, made["rulebook"], job.artist.title)
    if "booklet" in made:
        yield from _booklet(press, len(made["booklet"].sides))
    if "box" in made and not press.layout.on_paper:
        yield tr(
            "The box's art has {bleed:g} mm of bleed. Its last page is not to be printed: it has "
            "the lines to cut and fold on.",
            bleed=_mm(press.bleed),
        )
    if "box" in made:
        yield _box(job)
    if "reminders" in made:
        yield tr("Print the reminder cards as you do the cards.")
    if "calls" in made:
        yield tr("Print the calling cards as you do the cards.")
    if "key" in made:
        yield tr("Print the key on plain paper, and keep it: it says how to reprint a lost card.")
    if "band" in made:
        yield tr("Print the bands on one side of plain paper.")
    if "rulecard" in made:
        yield tr("Print the rule cards on one side of card or plain paper.")
    if "slides" in made:
        yield tr("Show the slides full screen on a projector. They need no printing.")
    if "drawsheet" in made:
        yield by_front_end(
            tr(
                "Print the drawing sheets on one side of white paper. Once they are drawn on, "
                "photograph each whole page, and give the photos to `pikprint scan`."
            ),
            tr(
                "Print the drawing sheets on one side of white paper. Once they are drawn on, "
                "photograph each whole page, and drop the photos on this page."
            ),
        )
    if "worksheets" in made:
        yield tr(
            "Copy the worksheets once for each pupil, on plain paper. The answers are for you."
        )
    if (
        "cards" in made
        and len(job.sets) > 1
        and press.layout.on_paper
        and not (job.shares_sheets or press.stock or press.cutter)
    ):
        yield trn(
            "On a guillotine, cut {count} sheet into strips, then cut across the strips side by "
            "side. Pack each set before you start the next.",
            "On a guillotine, stack up to {count} sheets of one set. Cut them into strips, then "
            "cut across the strips side by side. Pack each set before you start the next.",
            sheets_at_a_time(card_plan(job)),
        )


def how_to_print_the_test(press: Press) -> Iterator[Message]:
    yield from _setting_up(press)
    if press.layout.by_hand:
        yield from _by_hand(
            press,
            1,
            lambda **pages: tr(
                "Print the test sheet's front first (page {fronts}), then its back (page {backs}).",
                **pages,
            ),
        )
    elif press.flip == "long":
        yield tr("Print the test sheet on both sides, flipping on the long edge.")
    else:
        yield tr("Print the test sheet on both sides, flipping on the short edge.")


def cutter_advice(name: str, outlines: Rect, paper: Size) -> Message:
    """Cutting programs rescale an SVG, and crop it to its outlines."""
    return tr(
        "In {file} the outlines together measure {width:g} × {height:g} mm, and start {left:g} mm "
        "from the sheet's left edge and {top:g} mm from its top. Set that in your cutter's "
        "program, which may have changed it.",
        file=name,
        width=_mm(outlines.width),
        height=_mm(outlines.height),
        left=_mm(outlines.left),
        top=_mm(paper.height - outlines.top),
    )


def registration_advice(press: Press) -> Message:
    sides, ends = insets(press)
    return tr(
        "In Silhouette Studio, choose {paper} paper and turn on registration marks of type 1: "
        "length {length:g} mm, thickness {line:g} mm, inset {sides:g} mm at the left and right and "
        "{ends:g} mm at the top and bottom. The cut file comes from `pikprint export --to cutter`.",
        paper=paper_name(press.paper),
        length=ARM,
        line=LINE,
        sides=_mm(sides),
        ends=_mm(ends),
    )
