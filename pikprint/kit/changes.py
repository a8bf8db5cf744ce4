"""The cards that differ from those in earlier PDFs, which carry a digest of each of theirs."""

import re
from base64 import urlsafe_b64encode
from collections import Counter
from collections.abc import Sequence
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlencode

from pikprint.cards import Asset, Card, FontFiles
from pikprint.content.layers import Layers, MotifLayer, flattened
from pikprint.content.sides import Back, Side
from pikprint.content.suits import PLAIN_SUIT
from pikprint.jobs.job import Job
from pikprint.kit.holdings import described
from pikprint.kit.looks import Earlier, name_of_pdf
from pikprint.layout.imposition import impose
from pikprint.messages import Message, tr
from pikprint.problems import option, refuse
from pikprint.text.markup import Figure, spans

_LETTERS = 8


def _digest(text: str) -> str:
    return urlsafe_b64encode(sha256(text.encode(errors="replace")).digest()).decode()[:_LETTERS]


def _as_seen(side: Side | Back, icons: dict[str, Asset]) -> object:
    """Without what does not show: its name, and a colour that its layers leave out."""
    if isinstance(side, Back):
        return side
    layers = flattened(side.body.layers) if isinstance(side.body, Layers) else ()
    coloured = not side.fills_card or any(isinstance(one, MotifLayer) for one in layers)
    parts = (part for words, _ in side.own_words for part, _ in spans(words)) if icons else ()
    used = tuple(icons.get(part.parts[-1]) for part in parts if isinstance(part, Figure))
    return side._replace(name="", suit=side.suit if coloured else PLAIN_SUIT), used


def digests(job: Job, cards: Sequence[Card]) -> list[str]:
    """Equal for cards that look the same on both sides, wherever they lie on whatever paper."""
    artist, game, icons = job.artist, job.artist.game, dict(job.artist.deck.icons)
    fonts: tuple[FontFiles, ...] = (*artist.deck.fonts, artist.lang.font)
    look = described((artist.ink, artist.size, artist.hide_answers, job.yellowing, fonts))
    found, as_seen = {}, cache(lambda side: described(_as_seen(side, icons)))
    for card in dict.fromkeys(cards):
        sides = game.front_of(card), game.back_of(card)
        themed = any(isinstance(one, Back) or not one.fills_card for one in sides)
        seen = f"({','.join(map(as_seen, sides))})"
        found[card] = _digest(look + seen + artist.theme.about * themed)
    return [found[card] for card in cards]


class Held(NamedTuple):
    """A card that has been printed."""

    digest: str
    where: str
    """Its PDF's own digest, and its place among that one's cards."""
    told: Message


class Changes(NamedTuple):
    cards: tuple[Card, ...]
    gone: tuple[Held, ...] = ()
    after: tuple[str, ...] = ()
    """The digests of the PDFs that these cards join."""


def note_of(job: Job, changes: Changes | None, replaces: bool) -> str:
    """To follow the PDF's look. It has digests only of the cards that the PDF shows anyway."""
    facts = {
        "cards": "".join(digests(job, job.cards)),
        "places": impose(1, job.artist.size, job.press).per_sheet,
        "first": job.press.start_at,
        "replaces": replaces,
        "gone": changes and ",".join(one.where for one in changes.gone),
        "after": changes and ",".join(changes.after),
    }
    return "&" + urlencode({name: value for name, value in facts.items() if value})


def _held(pdfs: Sequence[str | Path | bytes]) -> tuple[list[Held], list[str]]:
    notes = {}
    for pdf in pdfs:
        note, name = Earlier.read(pdf, "changed").look, name_of_pdf(pdf)
        if not (
            note.get("cards") and all(note.get(one, "").isdecimal() for one in ("places", "first"))
        ):
            message = tr("{name} does not say which cards it holds", name=name)
            hint = tr(
                "give a PDF of cards from pikprint 1.2 or later, or name the cards with {--only}"
            )
            raise refuse(message, hint, option("changed"))
        notes[_digest(note["cards"] + note.get("after", ""))] = note, name
    held: list[Held] = []
    gone = {where for note, _ in notes.values() for where in note.get("gone", "").split(",")}
    for own, (note, name) in sorted(notes.items(), key=lambda pair: "replaces" in pair[1][0]):
        if set(filter(None, note.get("after", "").split(","))) - set(notes):
            message = tr("{name} holds only the cards that had changed", name=name)
            hint = tr("give {--changed} for each of the PDFs before it too")
            raise refuse(message, hint, option("changed"))
        # A replacement for a lost card adds none to the deck.
        known = {one.digest for one in held} if "replaces" in note else set()
        for index, digest in enumerate(re.findall("." * _LETTERS, note["cards"])):
            sheet, place = divmod(index + int(note["first"]) - 1, int(note["places"]) or 1)
            told = tr(
                "sheet {sheet}, place {place} of {name}",
                sheet=sheet + 1,
                place=place + 1,
                name=name,
            )
            if digest not in known and (where := f"{own}.{index}") not in gone:
                held.append(Held(digest, where, told))
    return held, list(notes)


def changes_since(job: Job, pdfs: str | Path | bytes | Sequence[str | Path | bytes]) -> Changes:
    held, after = _held([pdfs] if isinstance(pdfs, str | Path | bytes) else pdfs)
    left, new = Counter(one.digest for one in held), []
    for card, digest in zip(job.cards, digests(job, job.cards), strict=True):
        if left[digest]:
            left[digest] -= 1
        else:
            new.append(card)
    gone = []
    for one in reversed(held):
        if left[one.digest]:
            left[one.digest] -= 1
            gone.append(one)
    return Changes(tuple(new), tuple(reversed(gone)), tuple(after))


def advice_on(changes: Changes) -> list[Message]:
    if not (changes.cards or changes.gone):
        return [tr("No card has changed.")]
    return [tr("Take this card out of the deck: {card}.", card=one.told) for one in changes.gone]
