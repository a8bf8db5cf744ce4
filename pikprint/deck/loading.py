"""A deck's name, path or bytes to a `Deck`."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from pikprint.colours import Yellowing
from pikprint.deck import values
from pikprint.deck.deck import Deck
from pikprint.deck.making import CardMaker, check_count
from pikprint.deck.schema import DeckKeys
from pikprint.deck.sums import wrong_sums
from pikprint.deck.template_keys import TEMPLATE
from pikprint.deck.values import Context
from pikprint.files.folders import Folder
from pikprint.files.keys import Parsed, Value, in_line_order, validate
from pikprint.files.scalars import unquoted
from pikprint.files.tree import YamlMap, place_of_key, tidy_key
from pikprint.messages import by_front_end, either, template, tr
from pikprint.problems import PikprintError, Place, Problem, at, choose, refuse

if TYPE_CHECKING:
    from pikprint.deck.sheet_cards import SheetCards


class Choices(NamedTuple):
    """What a deck file may name."""

    games: Collection[str]
    keys_of: Callable[[str], type[DeckKeys]]
    themes: Collection[str]
    motifs: Collection[str]


def _game(tree: YamlMap, games: Collection[str], problems: list[Problem]) -> str:
    with at(place_of_key(tree, "game"), problems):
        if "game" not in tree and "cards" not in tree and "language" in tree:
            hint = by_front_end(
                tr("give it after {--lang}"), tr("choose it with {--language-file}, under {--mine}")
            )
            raise refuse(tr("this is a language file, not a deck"), hint)
        if "game" not in tree:
            lines = either(f"`game: {name}`" for name in games)
            raise refuse(tr("`{key}` is missing", key="game"), tr("add {lines}", lines=lines))
        return choose(unquoted(tree["game"]), games, template("{word} is not a known game"))
    raise in_line_order(problems)


def _early(tree: YamlMap, key: str, value: Value[Parsed], context: Context) -> Parsed | None:
    """A key that others are read by. A mistake in it is reported with theirs."""
    with suppress(PikprintError, KeyError):
        return value.parse(tree[key], context)
    return None


def _context(tree: YamlMap, schema: type[DeckKeys], folder: Folder, choices: Choices) -> Context:
    named = tree.get("colours")
    suits = schema.suit_names(list(named) if isinstance(named, dict) else [])
    colours = [name for name in suits if name != "dots"]
    context = Context(folder, choices.themes, choices.motifs, colours)
    context.language = _early(tree, "language", values.LANGUAGE, context)
    context.icons = _early(tree, "icons", values.ICONS, context) or {}
    return context


def _take_sheet(
    tree: YamlMap, context: Context, reads: Sequence[str], problems: list[Problem]
) -> SheetCards | None:
    """If `cards` names a spreadsheet, its rows take the name's place in the tree."""
    if not isinstance(written := tree.get("cards"), str | dict):
        return None
    from pikprint.deck.sheet_cards import SheetCards

    tree["cards"], sheet = [], None
    with at(place_of_key(tree, "cards"), problems):
        layout = _early(tree, "template", TEMPLATE, context)
        layers = layout.layers if layout and not layout.ready else []
        wanted = {*reads, *(name for layer in layers for name in layer.names)}
        sheet = SheetCards(written, context, wanted, "template" in tree)
        tree["cards"] = sheet.entries
    return sheet


def read_deck(
    tree: YamlMap, source: str, folder: Folder, choices: Choices, problems: list[Problem]
) -> Deck:
    """`problems` are those that were found in reading the tree."""
    game = _game(tree, choices.games, problems)
    schema, cards_place = choices.keys_of(game), place_of_key(tree, "cards")
    # A key whose lines are all commented out is as good as absent.
    for key in [key for key, value in tree.items() if value == "" and key in schema.known]:
        del tree[key]
    context = _context(tree, schema, folder, choices)
    sheet = _take_sheet(tree, context, schema.reads, problems) if schema.takes_spreadsheet else None
    entries = listed if isinstance(listed := tree.get("cards"), list) else []
    check_count(len(entries), cards_place)

    keys = validate(schema, tree, problems, context)
    places = [entry.place for entry in entries]
    with at(place_of_key(tree, "colours")):
        if "cards" not in keys.given:
            keys.cards = keys.needed_entries()
            places = [place_of_key(tree, "rules")] * len(keys.cards)
        maker = CardMaker(keys, context, sheet.headings if sheet else ())
    rows = maker.cards(places)
    layout = None if maker.rules.dealt else maker.template(rows)
    if maker.problems:
        raise in_line_order(maker.problems)
    if not rows:
        raise refuse(tr("the deck has no cards"), tr("list some under `cards`"), cards_place)
    context.warnings += wrong_sums(rows)
    with at(Place(source)):
        cards, rules = keys.dealt(rows, maker.rules, context.warnings)
    check_count(len(cards), cards_place)
    if sheet:
        sheet.finish({*maker.used, *schema.reads})
    return Deck(
        name=Path(source).stem,
        source=source,
        game=game,
        series=keys.series,
        rules=rules,
        cards=tuple(cards),
        listed=tuple(rows),
        suits=maker.suits,
        title=keys.title,
        language=keys.language,
        theme=keys.theme,
        size=keys.size or keys.estimated_size,
        size_is_estimate=bool(keys.estimated_size and not keys.size),
        font=keys.font.files,
        other_fonts=tuple(keys.font.others),
        named_fonts={tidy_key(name): one.files for name, one in keys.fonts.items()},
        back_colour=keys.back.colour,
        back_image=maker.marked(keys.back.image, keys.back.fit),
        text=keys.text,
        back_fitting=keys.back.fitting(keys.face_bleed),
        hide_answers=keys.back.hide_answers,
        back_design=keys.back.design,
        markup=keys.markup,
        icons=context.icons,
        notation=keys.notation,
        translations={words: one for one in keys.translations for words in one.values()},
        template=layout,
        box_image=maker.marked(keys.box.image, keys.box.fit),
        box_text=keys.box.text,
        credits=keys.credits,
        yellowed=Yellowing(keys.yellowed.paper, keys.yellowed.ink) if keys.yellowed else None,
        warnings=tuple(context.warnings),
        files=context.files,
        keys=frozenset(keys.given).union(*(entry.given for entry in keys.cards)),
    )
