"""The rulebook: one page if it can be read so, else two."""

from __future__ import annotations

from pikprint.content.pages import Section, SmallPrint
from pikprint.documents.boxes import Box, beside, stack
from pikprint.documents.job import Job, Printed, finished
from pikprint.documents.page import Page
from pikprint.documents.sections import set_sections
from pikprint.markup import joined

_SHOWN = 5
_LEAST_ROOM = 55.0


def _showcase(page: Page, room: float) -> list[Box]:
    """Some of the cards, at the foot of a page that short rules leave bare."""
    style = page.style
    cards = list(dict.fromkeys(style.game.showcase(_SHOWN)))
    if room < _LEAST_ROOM:
        return []
    width = min(page.width / _SHOWN, (room - 12) / (style.aspect + 0.15))
    row = stack(page.column(11).cards(cards, width))
    return [Box(room - row.height - 4), beside(((page.width - width * len(cards)) / 2, row))]


def make(job: Job) -> Printed:
    style, page = job.style, Page(job)
    facts = joined(style.lang("rulebook.title"), style.game.players, style.game.ages)
    banner = page.banner(style.title, joined(style.game.tagline, facts, by="\n"), 32)
    sections, foot = style.game.rulebook(), style.game.credits or style.title
    if style.game.credits and not page.has_room_for(foot):
        sections, foot = [*sections, Section(None, [SmallPrint(foot)])], style.title
    pages = set_sections(page, banner, sections, most=2)
    if len(pages) == 1:
        pages[0] += _showcase(page, page.height - stack(pages[0]).height)
    pdf = job.new_pdf(style.lang("rulebook.title"))
    page.draw(pdf, pages, foot, copies=len(job.sets))
    both_sides = job.press.layout.duplexer and len(pages) % 2 == 0
    if both_sides and job.press.flip == "short":
        # One setting of the printer then serves every file, and the sheet turns like a book.
        pdf.upside_down = set(pdf.pages[1::2])
    return finished(pdf, job.press.flip if both_sides else None)
