"""The backs of version 1.0. Printed cards need replacements, so these must stay as they are."""

from pikprint.art.backs import BackArt
from pikprint.art.figures import numeral
from pikprint.art.motifs import draw_motif
from pikprint.art.sets import label_colours
from pikprint.art.wallpaper import Hidden
from pikprint.deck.deck import Deck
from pikprint.drawing.fonts.typeface import Typeface
from pikprint.drawing.paths import box
from pikprint.drawing.pen import Pen
from pikprint.files.reading import is_yaml
from pikprint.languages.language import Language
from pikprint.layout.geometry import Rect, Size

_SIGNS = {"sparkle": "diameter"}
"""What they had in place of today's."""
_GAMES = ("pik", "pi", "custom")
_KEYS = {
    *("game", "title", "language", "theme", "size", "font", "back", "text", "colours"),
    *("markup", "translations", "series"),  # Its shipped decks have gained these since.
    *("rules", "cards", "count", "spare", "image", "face", "number", "dots", "joker", "colour"),
}


class OriginalBackArt(BackArt):
    @property
    def least_type(self) -> float:
        return self.look.scaled_least_type

    @property
    def badge_size(self) -> Size:
        return Size(20 + 7 * len(str(self.set_mark.number)), 15)

    def draw_ground(self, pen: Pen, area: Rect, hidden: Hidden | None = None) -> None:
        signs = [_SIGNS.get(sign, sign) for sign in self.back.signs]
        self.pattern.draw(pen, self.look.ink, self.set_mark.colour, area, signs)

    def draw_ribbon(self, pen: Pen, area: Rect) -> None:
        """They had none."""

    def draw_title(self, pen: Pen) -> None:
        self.draw_medallion(pen)

    def draw_badge(self, pen: Pen, y: float) -> None:
        fill, colour = label_colours(self.look, self.set_mark)
        plate = Rect.around(0, y, *self.badge_size)
        pen.shape(box(plate, 7.5), fill, None if self.look.ink.fills else colour, 0.35)
        draw_motif(pen, self.set_mark.symbol, plate.left + 8.4, y, 4.6, colour, ground=fill)
        room = Rect(plate.left + 14.6, y - 3.4, plate.right - 4.6, y + 4.6)
        numeral(pen, str(self.set_mark.number), room, colour, underline=True)

    def draw_end(self, pen: Pen) -> None:
        self.draw_badge(pen, 31.5)


def could_be_so_old(deck: Deck, lang: Language) -> bool:
    """Whether version 1.0 could print this deck."""
    return (
        deck.game in _GAMES
        and is_yaml(deck.source)
        and deck.keys <= _KEYS
        and not (lang.rtl or any(card.back for card in deck.cards))
    )


def has_changed(art: BackArt, typeface: Typeface) -> bool:
    """Whether today's back is unlike the one that version 1.0 gave."""
    if art.set_mark.number:
        return True
    redrawn = art.symbol or art.has_wallpaper or _SIGNS.keys() & set(art.back.signs)
    return not art.back.image and bool(redrawn or art.needs_plaque(typeface))
