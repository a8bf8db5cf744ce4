"""The pre-cut sheet that `--stock` names, and the options that cannot go with others."""

from collections.abc import Iterator
from pathlib import Path

from pikprint.files.keys import Keys, optional, required, validate
from pikprint.files.reading import is_yaml, read_file, typed_path
from pikprint.files.scalars import WORDS, between, parsed
from pikprint.files.tree import read_tree
from pikprint.games import Game
from pikprint.layout.geometry import Point, Rect, Size
from pikprint.layout.layouts import Layout
from pikprint.layout.lengths import CARD_SIZES, LARGEST_SIDE, card_size, lengths, paper_size
from pikprint.layout.stock import STOCKS, Stock, stock_numbered
from pikprint.messages import Option, quoted, tr
from pikprint.options import Options
from pikprint.problems import Place, Problem, option, refuse, suggest

_APART = {
    "stock": ("bleed", "gap", "margin", "cutter"),
    "only": ("have", "changed"),
    "have": ("changed",),
    "markup": ("markup_text",),
}


def _two(text: str) -> Point:
    found = lengths(text.replace("×", ";").replace("x", ";"), 0, LARGEST_SIDE)
    return found[0], found[-1]


class _StockKeys(Keys):
    name = optional(WORDS)
    paper = required(parsed(paper_size))
    card = required(parsed(card_size))
    across = required(between(1, 50))
    down = required(between(1, 50))
    corner = required(parsed(_two))
    pitch = optional(parsed(_two))


def own_stock(data: bytes, source: str) -> Stock:
    problems: list[Problem] = []
    keys = validate(_StockKeys, read_tree(data, source, problems), problems)
    pitch = keys.pitch or keys.card
    stock = Stock(keys.paper, keys.card, keys.across, keys.down, keys.corner, pitch)
    if not (keys.card.fits_in(Size(*pitch)) and Rect(0, 0, *keys.paper).holds(stock.area)):
        hint = tr("`pitch` is from one card's corner to the next one's, across and down")
        raise refuse(tr("these cards overlap, or run off the paper"), hint, Place(source))
    return stock


def stock_named(typed: str) -> Stock:
    """By its number, or its file. The studio gives a file's text."""
    if "\n" in typed:
        return own_stock(typed.encode(), "")
    if is_yaml(typed):
        return own_stock(read_file(typed_path(typed)), Path(typed).name)
    if stock := stock_numbered(typed):
        return stock
    hint = tr("{hint}; or give a YAML file with its measures", hint=suggest(typed, STOCKS))
    raise refuse(tr("{word} is not a known sheet", word=quoted(typed)), hint)


def size_on(stock: Stock, game: Game, asked: Size | None) -> Size:
    """Its cards lie as the deck's do. Plain words will go either way."""
    way = asked or game.deck.size
    if not way and game.named_by_words and not game.own_faces:
        return stock.card
    return stock.card.lying_as(way or CARD_SIZES["poker"])


def not_together(name: str, other: Option) -> Problem:
    message = tr("{one} and {other} cannot be used together", one=Option(name), other=other)
    return Problem(option(name), message, tr("choose one of them"))


def conflicts(options: Options, layout: Layout) -> Iterator[Problem]:
    def given(name: str) -> bool:
        return getattr(options, name) not in (None, False)

    for name, others in _APART.items():
        yield from (not_together(name, Option(one)) for one in others if given(name) and given(one))
    flat = layout.on_paper and not layout.folded
    allowed = {
        "stock": flat,
        "cutter": flat,
        "split_sides": layout.two_sided or not layout.on_paper,
    }
    for name in (name for name, fits in allowed.items() if given(name) and not fits):
        yield not_together(name, Option("layout", layout.name))
    if given("start_at") and not given("stock"):
        yield Problem(option("start_at"), tr("has no effect without {--stock}"), tr("leave it out"))
