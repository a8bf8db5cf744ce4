"""Warnings of options that will not do what they seem to."""

from collections.abc import Iterator

from pikprint.cards import OwnBack
from pikprint.jobs.job import Job
from pikprint.jobs.settings import saved_printer
from pikprint.layout.lengths import is_measured, paper_name
from pikprint.layout.press import Press
from pikprint.messages import Option, template, tr
from pikprint.options import Options
from pikprint.problems import Problem, option


def _of_a_reprint(job: Job, options: Options) -> Iterator[Problem]:
    if options.sets and options.sets > 1 and options.set is None:
        message = tr("the cards are printed once for each of {sets} sets", sets=options.sets)
        hint = tr(
            "for set {number} alone, write {option}",
            number=options.sets,
            option=Option("set", str(options.sets)),
        )
        yield Problem(option("sets"), message, hint)
    width, height = job.artist.size
    if is_measured(options.size or "") and width > height and not job.artist.deck.size:
        hint = tr(
            "for upright cards give the width first: {height:g}x{width:g}",
            height=height,
            width=width,
        )
        yield Problem(option("size"), tr("the cards are drawn wider than they are tall"), hint)


def _of_the_layout(job: Job, options: Options) -> Iterator[Problem]:
    layout = job.press.layout
    if not layout.two_sided and options.back_offset:
        message = tr("has no effect with {layout}", layout=Option("layout", layout.name))
        yield Problem(option("back_offset"), message)
    if not layout.has_backs and any(card.back not in (None, OwnBack()) for card in job.cards):
        yield Problem(
            option("layout"),
            tr("the cards' own backs are not printed with {--layout fronts}"),
            tr("for a one-sided printer, choose {--layout manual} or {--layout fold}"),
        )
    if not layout.by_hand and options.reverse_backs:
        yield Problem(option("reverse_backs"), tr("has no effect without {--layout manual}"))


def _of_the_printer(saved: Press, press: Press) -> Iterator[Problem]:
    if (saved.paper, saved.flip) != (press.paper, press.flip):
        words = (
            template("it was measured on {paper} with the long-edge flip")
            if saved.flip == "long"
            else template("it was measured on {paper} with the short-edge flip")
        )
        message = tr(words, paper=paper_name(saved.paper))
        yield Problem(option("printer"), message, tr("calibrate again for this paper and flip"))


def option_warnings(job: Job, options: Options) -> Iterator[Problem]:
    if options.is_reprint:
        yield from _of_a_reprint(job, options)
    yield from _of_the_layout(job, options)
    if (printer := saved_printer(options)) and job.press.layout.two_sided:
        yield from _of_the_printer(printer.press, job.press)
