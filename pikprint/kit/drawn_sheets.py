"""Photos of drawing sheets, each onto the cards that its codes name."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from pikprint.cards import Asset
from pikprint.deck.deck import Deck
from pikprint.documents.drawing_codes import Code, DeckMarks, subjects_of
from pikprint.jobs.decks import game_for
from pikprint.kit.adding import PICTURES, held
from pikprint.kit.editing import DeckFile
from pikprint.kit.rows import Row
from pikprint.messages import abridged, tr
from pikprint.problems import PikprintError, Place, Problem

__all__ = ["Asset", "Page", "Placed"]

_MOST_NAMED, _TRIED = 30, 3


class Drawn(NamedTuple):
    """One photo's drawing."""

    subject: str
    cards: Sequence[str]
    picture: str
    source: str


class Placed(NamedTuple):
    file: DeckFile
    drawn: Sequence[Drawn]
    warnings: Sequence[Problem]


class Page(NamedTuple):
    """A sheet in a photo. Its drawing is kept as a file, which takes a tenth of the memory."""

    code: Code
    whole: bool
    drawing: bytes | None

    def belongs_to(self, deck: Deck) -> bool:
        marks = DeckMarks.of(game := game_for(deck), subjects_of(game))
        return any(map(str.__eq__, self.code.deck, marks))


def pages_of(photo: Asset) -> list[Page]:
    from pikprint.scan.drawings.files import as_file, sheets_of  # It loads NumPy and OpenCV.

    return [
        Page(code, False, None) if drawing is None else Page(code, True, as_file(drawing))
        for code, drawing in sheets_of(photo)
    ]


def are_sheets(photos: Sequence[Asset]) -> bool:
    """By the first few, as looking for codes takes a moment for each."""
    for photo in photos[:_TRIED]:
        with suppress(PikprintError):
            if pages_of(photo):
                return True
    return False


def pages_in(
    photos: Sequence[Asset], progress: Callable[[float], None]
) -> list[list[Page] | PikprintError]:
    from pikprint.scan.parallel import each

    def pages(photo: Asset) -> list[Page] | PikprintError:
        try:
            return pages_of(photo)
        except PikprintError as error:
            return error

    found = []
    for one in each(pages, photos):
        found.append(one)
        progress(len(found) / len(photos))
    return found


def still_to_draw(deck: Deck, lang: str | None = None) -> list[str]:
    """The words or numbers that have a drawing sheet, and as yet no picture."""
    subjects = subjects_of(game_for(deck, lang))
    return [one.name for one in subjects if not all(deck.cards[n].image for n in one.cards)]


def missing_note(names: Sequence[str]) -> str:
    return tr("Still to be drawn: {names}.", names=abridged(names, _MOST_NAMED, "…"))


def placed(
    file: DeckFile, photos: Sequence[Asset], found: Sequence[list[Page] | PikprintError]
) -> Placed:
    """Of two photos of a page the later counts. One that cannot be used takes no other with it."""
    deck, before = file.deck, file
    subjects = {one.mark: one for one in subjects_of(game_for(deck))}
    again = tr("take it again from above, with all four square codes in the photo")
    latest, problems = dict[str, tuple[bytes, str]](), list[Problem]()
    for photo, pages in zip(photos, found, strict=True):
        place = Place(photo.name)
        if isinstance(pages, PikprintError):
            problems += pages.problems
            continue
        if not pages:
            problems.append(Problem(place, tr("no drawing sheet was found"), again))
        for page in pages:
            if page.code.subject not in subjects or not page.belongs_to(deck):
                message = tr("this drawing sheet is for another deck")
                problems.append(
                    Problem(place, message, tr("use the deck that it was printed from"))
                )
            elif not page.whole:
                problems.append(Problem(place, tr("too little of the page shows"), again))
            elif page.drawing is None:
                problems.append(Problem(place, tr("nothing is drawn in its frame")))
            else:
                latest[page.code.subject] = page.drawing, photo.name
    if not latest:
        raise PikprintError(problems)
    chosen, drawn = dict[int, Row](), []
    for subject in (one for mark, one in subjects.items() if mark in latest):
        data, source = latest[subject.mark]
        stem = "-".join(re.findall(r"\w+", subject.key))[:40]
        file, path = file.with_upload(f"drawing-{stem}.jpg", held(data), PICTURES)
        chosen |= {index: {"image": path, "fit": "drawing"} for index in subject.cards}
        names = [deck.cards[index].name for index in subject.cards]
        drawn.append(Drawn(subject.name, list(dict.fromkeys(names)), path, source))
    return Placed(file.with_pictures(chosen).without_unused(before, PICTURES), drawn, problems)
