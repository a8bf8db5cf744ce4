"""pikprint's own pictures, found by a word."""

from collections.abc import Sequence
from typing import NamedTuple

from pikprint import vocabulary
from pikprint.deck.illustrating import pictures_for
from pikprint.jobs.decks import language_for
from pikprint.kit.rows import Row


class Candidate(NamedTuple):
    picture: str
    """An emoji, to give as a card's `image`."""
    name: str
    sure: bool
    """`illustrate` would take it."""


def pictures(word: str, lang: str | None = None) -> list[Candidate]:
    """The pictures that a word may mean, the likeliest first."""
    return candidates(word, language_for(None, lang).code, any_language=not lang)


def candidates(word: str, usual: str, any_language: bool) -> list[Candidate]:
    code = vocabulary.language_of([word], usual) if any_language else usual
    meant = vocabulary.meanings(word, code)
    return [
        Candidate(one.picture, one.name, meant.sure and one.picture in meant.pictures)
        for one in vocabulary.search(word[:100], code)
    ]


def illustrated(rows: Sequence[Row], code: str) -> list[Row]:
    """Each row with no picture gets its word's, where that is sure."""
    meant = pictures_for([(row.get("title", ""), row.get("back.title", "")) for row in rows], code)
    return [
        row | {"image": pictures[0]} if sure and not {"image", "face"} & set(row) else row
        for row, (pictures, sure) in zip(rows, meant, strict=True)
    ]
