"""The teacher's page."""

from __future__ import annotations

from pikprint.art.text import joined
from pikprint.documents.flow import Setter
from pikprint.documents.job import Job, Printed, finished
from pikprint.documents.page import Page
from pikprint.documents.rulebook import set_sections
from pikprint.documents.rules import EXAMPLES
from pikprint.documents.rules.pik import real_cards
from pikprint.documents.rules.section import Section, ages, players
from pikprint.games.pik.rules import PikRules


def _sections(setter: Setter) -> list[Section]:
    deck, lang = setter.style.deck, setter.style.lang

    def about(topic: str) -> Section:
        return Section(lang(f"guide.{topic}"), setter.paragraph(lang(f"guide.{deck.game}_{topic}")))

    lesson = [lang(f"guide.{deck.game}_{step}") for step in ("show", "model", "play", "talk")]
    found = [
        about("practises"),
        Section(lang("guide.lesson"), setter.points(lesson, numbered=True)),
        Section(lang("rulebook.example"), EXAMPLES[deck.game](setter)),
        about("easier"),
        about("harder"),
    ]
    if isinstance(deck.rules, PikRules) and 1 in deck.rules.numbers:
        note = setter.paragraph(lang("guide.one_note"))
        found.append(Section(lang("guide.note"), note, real_cards(deck, [1])))
    return [section for section in found if section.boxes]


def make(job: Job) -> Printed:
    style, page = job.style, Page(job)
    title = style.lang("guide.title")
    banner = page.banner(title, joined(style.title, players(style), ages(style)), 28)
    pdf = job.new_pdf(title)
    page.draw(pdf, set_sections(page, banner, _sections, most=1), joined(style.title, title))
    return finished(pdf)
