"""The rulebook: one page if it can be read so, else two."""

from __future__ import annotations

from pikprint.documents.job import Job, Printed, finished
from pikprint.documents.page import Page
from pikprint.documents.sections import set_sections
from pikprint.markup import joined


def make(job: Job) -> Printed:
    style, page = job.style, Page(job)
    facts = joined(style.lang("rulebook.title"), style.game.players, style.game.ages)
    banner = page.banner(style.title, joined(style.game.tagline, facts, by="\n"), 34)
    pages = set_sections(page, banner, style.game.rulebook(), most=2)
    pdf = job.new_pdf(style.lang("rulebook.title"))
    page.draw(pdf, pages, style.game.credits or style.title, copies=len(job.sets))
    both_sides = job.press.layout.duplexer and len(pages) % 2 == 0
    if both_sides and job.press.flip == "short":
        # One setting of the printer then serves every file, and the sheet turns like a book.
        pdf.upside_down = set(pdf.pages[1::2])
    return finished(pdf, job.press.flip if both_sides else None)
