"""Everything there is to choose from."""

from collections.abc import Iterable

from pikprint.art.inks import INKS
from pikprint.art.motifs import MOTIFS
from pikprint.art.themes import THEMES
from pikprint.deck.shipped import shipped_decks
from pikprint.deck.template_keys import ready_templates
from pikprint.documents.parts import PARTS
from pikprint.drawing.fonts.families import SHIPPED
from pikprint.exports import EXPORTS
from pikprint.files.reading import decoded
from pikprint.games import LIST_GAMES
from pikprint.jobs.stock import own_stock, stock_named
from pikprint.kit.opening import load_deck, shipped
from pikprint.languages import load_language, shipped_languages
from pikprint.layout.gauges import LETTERS
from pikprint.layout.layouts import LAYOUTS
from pikprint.layout.lengths import CARD_SIZES, PAPERS, paper_name
from pikprint.layout.press import FLIPS
from pikprint.layout.stock import STOCKS
from pikprint.messages import tr, trn
from pikprint.vocabulary.topics import topics

__all__ = ["LIST_GAMES", "STOCKS", "paper_name", "stock_named"]


def catalogue() -> dict[str, dict[str, str]]:
    """For each kind of choice, its names and what they mean."""
    decks = {name: load_deck(shipped(name)) for name in shipped_decks()}
    return {
        "decks": {
            name: trn(
                "{count:,} card, game: {game}",
                "{count:,} cards, game: {game}",
                len(deck.cards),
                game=deck.game,
            )
            for name, deck in decks.items()
        },
        "topics": {f"topic:{name}": one.title_in("en") for name, one in topics().items()},
        "games": dict.fromkeys(LIST_GAMES, ""),
        "languages": {code: load_language(code).name for code in shipped_languages()},
        "themes": {name: theme.about for name, theme in THEMES.items()},
        "papers": {name: tr("{name}", name=size) for name, size in PAPERS.items()},
        "sizes": {name: tr("{name}", name=size) for name, size in CARD_SIZES.items()},
        "stocks": {name: tr("{name}", name=stock.card) for name, stock in STOCKS.items()},
        "layouts": dict.fromkeys(LAYOUTS, ""),
        "inks": dict.fromkeys(INKS, ""),
        "parts": dict.fromkeys(PARTS, ""),
        "templates": dict.fromkeys(ready_templates(), ""),
        "motifs": dict.fromkeys(MOTIFS, ""),
    }


def names_of(kind: str) -> list[str]:
    """The names that an option takes, with no deck or language loaded for them."""
    tables: dict[str, Iterable[str]] = {
        "parts": PARTS,
        "games": LIST_GAMES,
        "papers": PAPERS,
        "sizes": CARD_SIZES,
        "layouts": LAYOUTS,
        "flips": FLIPS,
        "inks": INKS,
        "themes": THEMES,
        "exports": EXPORTS,
        "templates": ready_templates(),
    }
    return list(tables[kind])


def gauge_letters() -> str:
    return LETTERS


def page_font(name: str, bold: bool) -> bytes:
    return next(family for family in SHIPPED if family.name == name).file(bold).read_bytes()


def stock_text(data: bytes, name: str) -> str:
    """A user's own pre-cut sheet, checked, in the form that `stock` takes in place of a name."""
    own_stock(data, name)
    return f"#\n{decoded(data, name)}"
