"""The teacher's page."""

from __future__ import annotations

from pikprint.documents.job import Job, Printed, finished
from pikprint.documents.page import Page
from pikprint.documents.sections import set_sections
from pikprint.markup import joined


def make(job: Job) -> Printed:
    style, page = job.style, Page(job)
    title = style.lang("guide.title")
    banner = page.banner(title, joined(style.title, style.game.players, style.game.ages), 28)
    pdf = job.new_pdf(title)
    page.draw(
        pdf, set_sections(page, banner, style.game.guide(), most=1), joined(style.title, title)
    )
    return finished(pdf)
