"""Photos of drawings are cleaned here, before any card is drawn."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from pikprint.cards import Asset, Card
from pikprint.deck.deck import Deck
from pikprint.files.folders import is_svg
from pikprint.files.seals import is_ours
from pikprint.jobs.settings import in_black
from pikprint.options import Options
from pikprint.problems import PikprintError


def _clean_file(picture: Asset, lines: bool) -> bytes:
    if not lines and is_ours(data := picture.read()):  # It was cleaned when it was scanned.
        return data
    from pikprint.scan.drawings.files import cleaned_file  # It loads NumPy and OpenCV.

    return cleaned_file(picture, lines)


def _cleaned(picture: Asset, options: Options) -> Asset:
    # An SVG has no paper, and no shadows.
    if not picture.drawing or is_svg(picture.name):
        return picture
    lines = in_black(options)
    key = f"{picture.key}:{'lines' if lines else 'clean'}"
    return replace(picture, key=key, read=partial(_clean_file, picture, lines))


def redrawn(card: Card, options: Options) -> Card:
    if not any(picture.drawing for picture in card.pictures):
        return card

    def cleaned(picture: Asset | None) -> Asset | None:
        return picture and _cleaned(picture, options)

    back = card.back and card.back._replace(
        image=cleaned(card.back.image), face=cleaned(card.back.face)
    )
    items = tuple(redrawn(item, options) for item in card.items)
    return replace(card, image=cleaned(card.image), face=cleaned(card.face), back=back, items=items)


def _read(picture: Asset) -> None:
    with suppress(PikprintError):  # It is reported with the deck's other problems.
        picture.read()


def with_clean_drawings(deck: Deck, options: Options, at_once: bool = False) -> Deck:
    """Each is cleaned when it is first read; or `at_once`, which takes several at a time."""
    if not any(picture.drawing for picture in deck.pictures):
        return deck
    if template := deck.template:
        pictures = {path: _cleaned(one, options) for path, one in template.pictures.items()}
        template = template._replace(pictures=pictures)
    deck = replace(
        deck,
        cards=tuple(redrawn(card, options) for card in deck.cards),
        template=template,
        back_image=deck.back_image and _cleaned(deck.back_image, options),
        box_image=deck.box_image and _cleaned(deck.box_image, options),
    )
    if at_once:
        from pikprint.scan.parallel import each

        list(each(_read, [picture for picture in deck.pictures if picture.drawing]))
    return deck
