"""The rulebook: one page if it can be read so, else two."""

from pikprint.content.pages import Section, SmallPrint
from pikprint.documents.blocks.page import Page
from pikprint.documents.blocks.sections import set_sections
from pikprint.documents.blocks.stacking import Box, beside, stack
from pikprint.jobs.job import Job, Printed, finished
from pikprint.text.markup import joined

_SHOWN = 5
_LEAST_ROOM = 55.0


def _showcase(page: Page, room: float) -> list[Box]:
    """Some of the cards, at the foot of a page that short rules leave bare."""
    artist = page.artist
    cards = list(dict.fromkeys(artist.game.showcase(_SHOWN)))
    if room < _LEAST_ROOM:
        return []
    width = min(page.width / _SHOWN, (room - 12) / (artist.aspect + 0.15))
    row = stack(page.column(11).cards(cards, width))
    return [Box(room - row.height - 4), beside(((page.width - width * len(cards)) / 2, row))]


def make(job: Job) -> Printed:
    artist, page = job.artist, Page(job)
    facts = joined(artist.lang("rulebook.title"), artist.game.players, artist.game.ages)
    banner = page.banner(artist.title, joined(artist.game.tagline, facts, by="\n"), 32)
    sections, foot = artist.shown(artist.game.rulebook()), artist.game.credits or artist.title
    if artist.game.credits and not page.has_room_for(foot):
        sections, foot = [*sections, Section(None, [SmallPrint(foot)])], artist.title
    pages = set_sections(page, banner, sections, most=2)
    if len(pages) == 1:
        pages[0] += _showcase(page, page.height - stack(pages[0]).height)
    pdf = job.new_pdf(artist.lang("rulebook.title"))
    page.draw(pdf, pages, foot, copies=len(job.sets))
    both_sides = job.press.layout.duplexer and len(pages) % 2 == 0
    if both_sides and job.press.flip == "short":
        # One setting of the printer then serves every file, and the sheet turns like a book.
        pdf.upside_down = set(pdf.pages[1::2])
    return finished(pdf, job.press.flip if both_sides else None)
