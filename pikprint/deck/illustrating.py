"""Gives each card with no picture that of its word, where the vocabulary is sure of it."""

from collections.abc import Sequence
from dataclasses import replace

from pikprint import vocabulary
from pikprint.cards import Asset, Card
from pikprint.messages import abridged, either, quoted, tr
from pikprint.problems import Problem, option
from pikprint.text.markup import Figure

_MOST_NAMED = 20


def pictures_for(pairs: Sequence[tuple[str, str]], language: str) -> list[vocabulary.Meanings]:
    """For each front, given with its back. The back settles a word that has two meanings."""
    fronts, backs = (vocabulary.language_of([one[n] for one in pairs], language) for n in (0, 1))
    found = []
    for front, back in pairs:
        meant = vocabulary.meanings(front, fronts)
        other = vocabulary.meanings(back, backs) if backs != fronts else vocabulary.Meanings()
        both = tuple(one for one in meant.pictures if one in other.pictures)
        found.append(vocabulary.Meanings(both, True) if len(both) == 1 else meant)
    return found


def illustrated(cards: list[Card], language: str, warnings: list[Problem]) -> list[Card]:
    bare = [one for one in dict.fromkeys(cards) if one.title and not (one.image or one.face)]
    pairs = [(card.title, card.back.title if card.back else "") for card in bare]
    made, unknown = {}, []
    for card, (pictures, sure) in zip(bare, pictures_for(pairs, language), strict=True):
        if sure:
            image = Asset.of(Figure("emoji", pictures[0], pictures), card.place)
            made[card] = replace(card, image=image, fields=(*card.fields, ("image", pictures[0])))
        elif pictures:
            message = tr(
                "{word} has more than one meaning, so it has no picture", word=quoted(card.title)
            )
            hint = tr("give it one as its `image`: {choices}", choices=either(pictures))
            warnings.append(Problem(card.place, message, hint))
        else:
            unknown.append(card.title)
    if unknown:
        message = tr("no sure picture was found for: {words}", words=abridged(unknown, _MOST_NAMED))
        hint = tr("look for one with `pikprint pictures WORD`, and give it as the card's `image`")
        warnings.append(Problem(option("illustrate"), message, hint))
    return [replace(made[card], place=card.place) if card in made else card for card in cards]
