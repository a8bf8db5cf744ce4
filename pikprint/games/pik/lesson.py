"""PIK's page for the teacher."""

from pikprint.content.pages import Paragraph, Section
from pikprint.games._lessons import lesson
from pikprint.games.pik.engine.rules import is_prime
from pikprint.games.pik.rulebook import Rulebook


def sections(book: Rulebook) -> list[Section]:
    lang, rules, chains = book.lang, book.rules, book.steps > 1
    usual_holds = {
        "show": False,
        "model": book.example is not None,
        "play": chains,
        "talk": chains,
        "easier": chains and book.all_signs,
        "harder": chains,
    }
    words = {
        topic: lang(f"guide.pik_{topic}" if holds else f"guide.pik_plain_{topic}")
        for topic, holds in usual_holds.items()
    }
    words["practises"] = lang("guide.pik_plain_practises", signs=book.signs)
    both_kinds = len({is_prime(number) for number in rules.numbers if number > 1}) == 2
    pictured = book.all_signs and both_kinds and not book.game.own_pictures
    with_factors = {
        topic: lang(f"guide.pik_{topic}") for topic in ("practises", "show") if pictured
    }
    found = lesson(lang, words, book.example, with_factors)
    if 1 in rules.numbers:
        note = lang("guide.one_note" if book.stars else "guide.plain_one_note")
        found.append(Section(lang("guide.note"), [Paragraph(note)]))
    return found
