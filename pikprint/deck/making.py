"""A deck's entries to its cards, each with its fields, its back and its pictures."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace

from pikprint.cards import MOST_CARDS, Asset, Card, OwnBack
from pikprint.content.templates import Layer, Template, field_names, filled
from pikprint.deck.paths import check_names, is_pattern, path_for
from pikprint.deck.schema import PICTURE_FIELDS, SHARED_FIELDS, DeckKeys, EntryKeys, PictureKeys
from pikprint.deck.values import Context
from pikprint.messages import quoted, tr
from pikprint.problems import Place, Problem, Text, at, place_of, refuse, suggest
from pikprint.reading.keys import in_line_order

_MOST_PROBLEMS = 20


def too_many_cards(place: Place | None) -> Exception:
    hint = tr("split it in two, or print copies with {--sets}")
    return refuse(
        tr("the deck has more than the limit of {most:,} cards", most=MOST_CARDS), hint, place
    )


class CardMaker:
    def __init__(self, keys: DeckKeys, context: Context, headings: Iterable[str]) -> None:
        self.keys, self.context, self.rules = keys, context, keys.game_rules()
        self.suits = keys.suits()
        own = [name for entry in keys.cards for name in entry.fields]
        self.known = dict.fromkeys([*keys.field_names, *headings, *own, *SHARED_FIELDS])
        self.used: set[str] = set()
        """The fields that paths and the template name."""
        self.problems: list[Problem] = []

    @contextmanager
    def _collecting(self, place: Place | None) -> Iterator[None]:
        with at(place, self.problems):
            yield
        if len(self.problems) >= _MOST_PROBLEMS:
            self.finish()

    def finish(self) -> None:
        if self.problems:
            raise in_line_order(self.problems)

    def _path(self, typed: Text | None, fields: Mapping[str, str]) -> Text | None:
        if not (typed is not None and is_pattern(typed, self.context)):
            return typed
        check_names(field_names(typed), self.known, typed.place)
        self.used.update(field_names(typed))
        return path_for(typed, fields, typed.place)

    def _pictured(
        self, card: Card, keys: PictureKeys, prefix: str = ""
    ) -> tuple[Card, Asset | None, Asset | None]:
        """The card with their paths among its fields, then the image and the face."""
        fields, found = dict(card.fields), list[Asset | None]()
        for key, typed in (("image", keys.image), ("face", keys.face)):
            found.append(None)
            with self._collecting(typed.place if typed is not None else None):
                if (path := self._path(typed, fields)) is not None:
                    found[-1] = self.context.find(path)
                fields[prefix + key] = path or ""
        return (
            replace(card, fields=tuple(pair for pair in fields.items() if pair[1])),
            found[0],
            found[1],
        )

    def _with_pictures(self, card: Card, keys: PictureKeys) -> Card:
        card, image, face = self._pictured(card, keys)
        return replace(card, image=image, face=face, fitting=keys.fitting(self.keys.face_bleed))

    def _card(self, kind: Card, entry: EntryKeys, place: Place | None) -> Card:
        back = entry.back
        shared = {
            "colour": kind.colour or "",
            "spare": "yes" if entry.spare else "",
            "back": back.title if back else "",
            "back_text": back.text if back else "",
        }
        own = self.keys.fields_of(kind, self.rules) | shared
        fields = dict(entry.fields) | {name: value for name, value in own.items() if value}
        card = self._with_pictures(
            replace(kind, spare=entry.spare, place=place, fields=tuple(fields.items())), entry
        )
        if back and (back.blank or back.title or back.text or back.image or back.face):
            card, image, face = self._pictured(card, back, "back_")
            card = replace(
                card,
                back=OwnBack(
                    back.title, back.text, image, face, back.fitting(self.keys.face_bleed)
                ),
            )
        return card

    def cards(self, places: Iterable[Place | None]) -> list[Card]:
        cards: list[Card] = []
        for entry, place in zip(self.keys.cards, places, strict=True):
            for kind in entry.kinds() if entry.count else ():
                if len(cards) + entry.count > MOST_CARDS:
                    raise too_many_cards(place)
                cards += [self._card(kind, entry, place)] * entry.count
        return [_naming(card) for card in self.keys.labelled(self._with_chosen_pictures(cards))]

    def _with_chosen_pictures(self, cards: list[Card]) -> list[Card]:
        copies: dict[str, list[int]] = defaultdict(list)
        for index, card in enumerate(self.keys.labelled(cards) if self.keys.pictures else ()):
            copies[card.name.casefold()].append(index)
        for chosen in self.keys.pictures:
            with self._collecting(place_of(chosen.card)):
                if chosen.copy > len(indexes := copies.get(chosen.card.casefold(), [])):
                    name = chosen.card if chosen.copy == 1 else f"{chosen.card} ({chosen.copy})"
                    raise refuse(
                        tr("the deck has no {value}", value=quoted(name)),
                        suggest(chosen.card, copies),
                    )
                index = indexes[chosen.copy - 1]
                cards[index] = self._with_pictures(cards[index], chosen)
        return cards

    def template(self, cards: Iterable[Card]) -> Template | None:
        """With every picture that its layers come to."""
        if not (given := self.keys.template):
            return None
        pictures: dict[str, Asset] = {}
        layers: dict[int, Layer] = {}
        for layer in given.layers:
            with self._collecting(layer.place):
                if layer.kind == "picture" and not is_pattern(
                    Text(layer.what, layer.place), self.context
                ):
                    typed, layer = (
                        layer,
                        layer._replace(what=re.sub("[{}]", r"\g<0>\g<0>", layer.what)),
                    )
                    layers[id(typed)] = layer
                check_names(() if given.ready else layer.names, self.known, layer.place)
                self.used.update(layer.names)
                for card in dict.fromkeys(cards) if layer.kind == "picture" else ():
                    if layer.shows(fields := dict(card.fields)):
                        # The card's own pictures have been found already, wherever they are.
                        own = layer.what.strip("{}") in PICTURE_FIELDS
                        path = (
                            Text(filled(layer.what, fields))
                            if own
                            else path_for(layer.what, fields, layer.place)
                        )
                        if path and path not in pictures:
                            pictures[path] = _for(self.context.find(path), card)
        front, back = (
            side and [layers.get(id(one), one) for one in side]
            for side in (given.front, given.back)
        )
        return replace(given, front=front, back=back, pictures=pictures)


def _for(picture: Asset, card: Card) -> Asset:
    return replace(picture, place=picture.place and replace(picture.place, card=card.name))


def _naming(card: Card) -> Card:
    """The place of the card, and of each of its pictures, names the card."""
    image, face = (one and _for(one, card) for one in (card.image, card.face))
    back = card.back and card.back._replace(
        image=card.back.image and _for(card.back.image, card),
        face=card.back.face and _for(card.back.face, card),
    )
    return replace(
        card,
        place=card.place and replace(card.place, card=card.name),
        image=image,
        face=face,
        back=back,
    )
