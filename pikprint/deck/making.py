"""A deck's entries to its cards, each with its fields, its back and its pictures."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial

from pikprint.cards import MOST_CARDS, Asset, Card, OwnBack
from pikprint.deck.illustrating import illustrated
from pikprint.deck.paths import check_names, is_pattern, path_for
from pikprint.deck.schema import (
    PICTURE_FIELDS,
    SHARED_FIELDS,
    ChosenPictureKeys,
    DeckKeys,
    EntryKeys,
    PictureKeys,
)
from pikprint.deck.templates import LayerPlan, Template, comparable, field_names, filled
from pikprint.deck.tick_boxes import unticked
from pikprint.deck.values import Context
from pikprint.files.folders import is_picture
from pikprint.files.tree import tidy_key
from pikprint.messages import quoted, tr
from pikprint.problems import PikprintError, Place, Problem, Text, at, place_of, refuse, suggest


def check_count(count: int, place: Place | None) -> None:
    if count > MOST_CARDS:
        message = tr("the deck has more than the limit of {most:,} cards", most=MOST_CARDS)
        raise refuse(message, tr("split it in two, or print copies with {--sets}"), place)


class CardMaker:
    def __init__(self, keys: DeckKeys, context: Context, headings: Iterable[str]) -> None:
        self.keys, self.context, self.rules = keys, context, keys.game_rules()
        self.suits = keys.suits()
        own = [name for entry in keys.cards for name in entry.fields]
        self.known = dict.fromkeys([*keys.field_names, *headings, *own, *SHARED_FIELDS])
        self.used: set[str] = set()
        """The fields that paths and the template name."""
        self.problems: list[Problem] = []
        # Every row may have the same one, and to search for a file that is not there is slow.
        self._is_pattern = cache(partial(is_pattern, context=context))

    def _path(self, typed: Text, fields: Mapping[str, str]) -> Text | None:
        if not self._is_pattern(typed):
            return typed
        check_names(field_names(typed), self.known, typed.place)
        self.used.update(field_names(typed))
        return path_for(typed, fields, typed.place)

    def marked(self, picture: Asset | None, fit: str | None, is_image: bool = True) -> Asset | None:
        """As a drawing, if its own `fit` or the whole deck says so."""
        is_drawing = fit == "drawing" or (is_image and self.keys.drawings)
        return picture.as_drawing() if picture and is_drawing else picture

    def _pictured(
        self, card: Card, keys: PictureKeys, prefix: str = ""
    ) -> tuple[Card, Asset | None, Asset | None]:
        """The card with their paths among its fields, then the image and the face."""
        fields = dict(card.fields)
        found: dict[str, Asset] = {}
        for key, typed in (("image", keys.image), ("face", keys.face)):
            with at(None if typed is None else typed.place, self.problems):
                path = None if typed is None else self._path(typed, fields)
                if path is not None:
                    found[key] = self.context.picture(path)
                fields[prefix + key] = path or ""
        card = replace(card, fields=tuple((name, value) for name, value in fields.items() if value))
        image, face = found.get("image"), found.get("face")
        return card, self.marked(image, keys.fit), self.marked(face, keys.fit, is_image=False)

    def _with_pictures(self, card: Card, keys: PictureKeys) -> Card:
        card, image, face = self._pictured(card, keys)
        return replace(card, image=image, face=face, fitting=keys.fitting(self.keys.face_bleed))

    def _check_is_no_file(self, title: Text) -> None:
        with suppress(PikprintError):
            self.context.folder.find(title)
            message = tr("{name} would be printed as words, not as a picture", name=quoted(title))
            hint = tr("name a picture under `image`, or under `face` to fill the card")
            self.problems.append(Problem(title.place, message, hint))

    def _card(self, kind: Card, entry: EntryKeys, place: Place | None) -> Card:
        back = entry.back
        if not self.keys.template:  # A template may use a picture's name in a path.
            for words, keys in ((kind.title, entry), (back.title if back else "", back)):
                if keys and not (keys.image or keys.face) and is_picture(words):
                    self._check_is_no_file(Text(words, place_of(words) or place))
        shared = {
            "colour": kind.suit or "",
            "spare": "yes" if entry.spare else "",
            "back": back.title if back else "",
            "back_text": back.text if back else "",
        }
        own = shared | self.keys.fields_of(kind, self.rules)
        fields = dict(entry.fields) | {name: value for name, value in own.items() if value}
        card = self._with_pictures(
            replace(kind, spare=entry.spare, place=place, fields=tuple(fields.items())), entry
        )
        if back and (back.blank or back.title or back.text or back.image or back.face):
            card, image, face = self._pictured(card, back, "back_")
            fitting = back.fitting(self.keys.face_bleed)
            card = replace(card, back=OwnBack(back.title, back.text, image, face, fitting))
        return card

    def cards(self, places: Iterable[Place | None]) -> list[Card]:
        cards: list[Card] = []
        for entry, place in zip(self.keys.cards, places, strict=True):
            for kind in entry.kinds() if entry.count else ():
                check_count(len(cards) + entry.count, place)
                cards += [self._card(kind, entry, place)] * entry.count
        if self.keys.illustrate:
            cards = illustrated(cards, self.context.code, self.context.warnings)
        cards = self.keys.named(self._with_chosen_pictures(cards))
        if self._template_gives_way(cards):
            cards = [replace(c, image=c.image and replace(c.image, large=True)) for c in cards]
        return list(map(_naming, cards))

    def _template_gives_way(self, cards: Sequence[Card]) -> bool:
        """The ready ones have no place for a game's stars and motifs, and `photo` crops."""
        if not ((given := self.keys.template) and given.ready):
            return False
        images = [card.image for card in cards if card.image]
        crops = any(layer.fill for layer in given.layers)
        if self.rules.playable:
            return crops or bool(images)
        return crops and any(image.drawing for image in images)

    def _with_choice(self, card: Card, chosen: ChosenPictureKeys) -> Card:
        """With only a `turn` or a `fit`, the card keeps its picture."""
        if chosen.image or chosen.face or not (chosen.turn or chosen.fit):
            return self._with_pictures(card, chosen)
        fill = chosen.fit == "fill" if chosen.fit else card.fitting.fill
        return replace(
            card,
            image=self.marked(card.image, chosen.fit),
            face=self.marked(card.face, chosen.fit, is_image=False),
            fitting=card.fitting._replace(fill=fill, turn=chosen.turn or card.fitting.turn),
        )

    def _with_chosen_pictures(self, cards: list[Card]) -> list[Card]:
        copies: dict[str, list[int]] = defaultdict(list)
        ranks: dict[str, list[int]] = defaultdict(list)
        for index, card in enumerate(self.keys.named(cards) if self.keys.pictures else ()):
            copies[card.name.casefold()].append(index)
            ranks[card.rank.casefold()].append(index)
        for chosen in self.keys.pictures:
            with at(place_of(chosen.card), self.problems):
                # A number with no colour means that number in every colour.
                wanted, copy = chosen.card.casefold(), chosen.copy
                every = wanted not in copies and "copy" not in chosen.given
                indexes = ranks.get(wanted) if every else copies.get(wanted, [])[copy - 1 : copy]
                if not indexes:
                    name = chosen.card if chosen.copy == 1 else f"{chosen.card} ({chosen.copy})"
                    raise refuse(
                        tr("the deck has no {value}", value=quoted(name)),
                        suggest(chosen.card, copies),
                    )
                for index in indexes:
                    cards[index] = self._with_choice(cards[index], chosen)
        return cards

    def template(self, cards: Sequence[Card]) -> Template | None:
        """With every picture that its layers come to."""
        if not (given := self.keys.template) or self._template_gives_way(cards):
            return None
        # A card's own words are never a box: FALSE may be the answer that it prints.
        noes = unticked(cards, self.known.keys() - {*self.keys.field_names, *SHARED_FIELDS})
        front, back = (
            side and [self._with_literal_path(layer)._replace(unticked=noes) for layer in side]
            for side in (given.front, given.back)
        )
        pictures: dict[str, Asset] = {}
        template = given._replace(front=front, back=back, pictures=pictures)
        fonts = list(map(tidy_key, self.keys.fonts))
        for layer in template.layers:
            with at(layer.place, self.problems):
                if not template.ready:
                    check_names(layer.names, self.known, layer.place)
                self.used.update(layer.names)
                if layer.font and layer.font not in fonts:
                    message = tr("{name} is not one of the deck's `fonts`", name=quoted(layer.font))
                    raise refuse(message, suggest(layer.font, fonts) if fonts else "")
                self._check_values(layer, cards)
                if layer.kind == "picture":
                    self._find_pictures(layer, cards, pictures)
        return template

    def _check_values(self, layer: LayerPlan, cards: Sequence[Card]) -> None:
        """A misspelt value would silently leave the layer off."""
        for name, wanted in (one for one in (*layer.when, *layer.unless) if one.values):
            had = sorted({comparable(dict(card.fields).get(name, "")) for card in cards})
            for value in sorted(wanted.difference(had)):
                message = tr("no card has {value}", value=quoted(f"{name}: {value}"))
                self.context.warnings.append(Problem(layer.place, message, suggest(value, had)))

    def _with_literal_path(self, layer: LayerPlan) -> LayerPlan:
        """Braces in the name of a file that exists are doubled, so that they name no field."""
        if layer.kind != "picture" or self._is_pattern(Text(layer.what, layer.place)):
            return layer
        return layer._replace(what=layer.what.replace("{", "{{").replace("}", "}}"))

    def _find_pictures(
        self, layer: LayerPlan, cards: Iterable[Card], found: dict[str, Asset]
    ) -> None:
        # The card's own pictures have been found already, wherever they are.
        is_own = layer.what.strip("{}") in PICTURE_FIELDS
        for card in dict.fromkeys(cards):
            fields = dict(card.fields)
            if not layer.shows(fields):
                continue
            own_path = Text(filled(layer.what, fields))
            path = own_path if is_own else path_for(layer.what, fields, layer.place)
            if path and path not in found:
                picture = self.context.picture(path)
                is_drawing = any(one.drawing and one.key == picture.key for one in card.pictures)
                is_drawing = is_drawing or layer.drawing
                found[path] = _for(picture.as_drawing() if is_drawing else picture, card)


def _for(picture: Asset, card: Card) -> Asset:
    return replace(picture, place=picture.place and replace(picture.place, card=card.name))


def _naming(card: Card) -> Card:
    """The place of the card, and of each of its pictures, names the card."""
    image, face = (one and _for(one, card) for one in (card.image, card.face))
    back = card.back and card.back._replace(
        image=card.back.image and _for(card.back.image, card),
        face=card.back.face and _for(card.back.face, card),
    )
    place = card.place and replace(card.place, card=card.name)
    return replace(card, place=place, image=image, face=face, back=back)
