"""Everything there is to choose from."""

from __future__ import annotations

from pikprint.art.inks import INKS
from pikprint.art.motifs import MOTIFS
from pikprint.art.themes import THEMES
from pikprint.deck.shipped import shipped_decks
from pikprint.documents.parts import PARTS
from pikprint.kit.decks import load_deck
from pikprint.languages import load_language, shipped_languages
from pikprint.layout.imposition import LAYOUTS
from pikprint.layout.lengths import CARD_SIZES, PAPERS, paper_name
from pikprint.layout.press import Press
from pikprint.printers import saved_printers
from pikprint.problems import counted


def describe_printer(press: Press) -> str:
    right, down = press.back_offset
    layout = "" if press.layout == Press().layout else f"{press.layout} layout, "
    words = (
        f"{paper_name(press.paper)}, {layout}{press.flip}-edge flip, "
        f"margin {press.ends:g},{press.sides:g}, "
        f"backs moved {abs(right):g} mm {'left' if right < 0 else 'right'} "
        f"and {abs(down):g} mm {'up' if down < 0 else 'down'}"
    )
    scale = "{:.1%} across and {:.1%} down".format(*press.scale)
    return words if press.scale == (1, 1) else f"{words}, corrected for printing at {scale}"


def described_printers() -> dict[str, str]:
    return {name: describe_printer(press) for name, press in saved_printers().items()}


def catalogue() -> dict[str, dict[str, str]]:
    """For each kind of choice, its names and what they mean."""
    decks = {name: load_deck(name) for name in shipped_decks()}
    return {
        "decks": {
            name: f"{counted(len(d.cards), 'card')}, game: {d.game}" for name, d in decks.items()
        },
        "languages": {code: load_language(code).name for code in shipped_languages()},
        "themes": {name: str(theme.__doc__) for name, theme in THEMES.items()},
        "papers": {name: str(size) for name, size in PAPERS.items()},
        "sizes": {name: str(size) for name, size in CARD_SIZES.items()},
        "layouts": dict.fromkeys(LAYOUTS, ""),
        "inks": dict.fromkeys(INKS, ""),
        "parts": dict.fromkeys(PARTS, ""),
        "motifs": dict.fromkeys(MOTIFS, ""),
    }
