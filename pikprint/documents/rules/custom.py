"""The rules that a custom deck gives as `rules.text`."""

from __future__ import annotations

from pikprint.deck.deck import CustomRules
from pikprint.documents.flow import Setter
from pikprint.documents.rules.section import Section
from pikprint.problems import Text, place_of


def sections(setter: Setter) -> list[Section]:
    rules = setter.style.deck.rules
    assert isinstance(rules, CustomRules)
    found = [Section(None, [])]
    for row in filter(None, map(str.strip, rules.text.splitlines())):
        mark, _, rest = row.partition(" ")
        if rest and set(mark) == {"#"}:
            found.append(Section(Text(rest, place_of(rules.text)), []))
        elif rest and mark in ("-", "•", "*"):
            found[-1].boxes.extend(setter.point(Text(rest, place_of(rules.text))))
        else:
            found[-1].boxes.extend(setter.paragraph(Text(row, place_of(rules.text))))
    return [section for section in found if section.heading or section.boxes]
