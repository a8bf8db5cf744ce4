"""The face of an ordinary pack's card: its corners, and its pips or its court."""

from pikprint.art.face import Face
from pikprint.art.figures import numeral
from pikprint.art.motifs import STAR, draw_motif
from pikprint.art.packs import courts
from pikprint.art.packs.signs import BLUE, GOLD, GREEN, draw_sign, paint
from pikprint.colours import BLACK, WHITE
from pikprint.content.packs import SUITS_OF, PackCard, pip_places
from pikprint.drawing.paths import box, circle, line
from pikprint.drawing.pen import Pen
from pikprint.drawing.pictures.placing import cover
from pikprint.layout.geometry import Rect

_FRAME, _PORTRAIT = Rect.around(0, 0, 42, 70), Rect.around(0, 18, 23, 25)
_FOUR_COLOURS = {"diamonds": BLUE, "clubs": GREEN.deepened(5)}
_DRESSES = {
    "french": ("red", "gold", "green", "blue"),
    "german": ("blue", "green", "red", "gold"),
    "latin": ("gold", "red", "blue", "green"),
    "": ("red",),
}


class _PackFace:
    def __init__(self, face: Face, card: PackCard, large: bool) -> None:
        self.face, self.pen, self.card, self.ink = face, face.pen, card, face.ink
        self.area = Rect.around(0, 0, *sorted(face.area.size))
        self.large = large or face.look.compact
        self.colour = face.suit.background if card.pattern else face.tones.deep
        if large and card.pattern == "french":
            self.colour = _FOUR_COLOURS.get(card.sign, self.colour)
        self.colour = self.colour if face.ink.colour else BLACK

    def sign(self, x: float, y: float, radius: float, turn: float = 0) -> None:
        card = self.card
        if card.pattern:
            with self.pen.at(x, y, turn, radius):
                draw_sign(self.pen, self.ink, card.pattern, card.sign, self.colour)
        else:
            motif = self.face.suit.motif if card.sign else STAR
            draw_motif(self.pen, motif, x, y, radius, self.colour, turn=turn)

    def corners(self) -> None:
        # The sign stays smaller than a pip, or it would be counted as one.
        height, width, sign = (10.5, 11.5, 3.3) if self.large else (6.4, 7.2, 2.8)
        x, top = self.area.left + 3.1 + width / 2, self.area.top - 4.2
        tall = 1.4 if self.card.pattern == "latin" else 1
        for _ in self.face.both_ends():
            if self.card.court == "joker":
                draw_motif(self.pen, STAR, x, top - width / 2, width / 2, self.colour)
                continue
            room = Rect.around(x, top - height / 2, width + 0.6, height)
            underline = False if self.card.pattern else None
            numeral(self.pen, self.card.corner, room, self.colour, underline)
            self.sign(x, room.bottom - 1.8 - sign * tall, sign)

    def pips(self) -> None:
        card, shrunk = self.card, 0.76 if self.large else 1
        across, up = (self.area.width / 2 - 19.5) * shrunk, (self.area.height / 2 - 17) * shrunk
        radius = {"french": 6.1, "german": 5.7}.get(card.pattern, 7.2 if card.pips < 7 else 5.7)
        for x, y in pip_places(card.pips, card.pattern):
            size = (2.2 * radius if card.pips == 1 else radius) * shrunk
            self.sign(x * across, y * up, size, 180 * (y < -0.01))

    def latin_frame(self) -> None:
        """Its breaks tell the suit from the top edge alone."""
        left, _, right, top = self.area.grown(-2.6)
        breaks = SUITS_OF["latin"].index(self.card.sign)
        middles = [8 * n - 4 * (breaks - 1) for n in range(breaks)]
        starts, ends = [left, *(x + 1.5 for x in middles)], [*(x - 1.5 for x in middles), right]
        path = "".join(line([(a, top), (b, top)]) for a, b in zip(starts, ends, strict=True))
        for _ in self.face.both_ends():
            self.pen.shape(path + line([(left, top), (left, -top)]), None, self.ink.text, 0.25)

    def _half(self, pen: Pen, dress: courts.Dress) -> None:
        court = "knight" if self.card.court == "over" else self.card.court
        ink, image = self.ink, self.face.side.image
        paint(pen, ink, courts.body(court, dress), 0.22)
        if image:
            with pen.at():
                pen.clip(oval := box(_PORTRAIT, 11.5))
                pen.shape(oval, WHITE)
                with pen.at(*_PORTRAIT.centre):
                    cover(pen, image, _PORTRAIT.size, 0, self.face.side.fitting.turn)
            pen.shape(oval, None, GOLD if ink.colour else BLACK, 0.8)
        else:
            paint(pen, ink, courts.head(court, dress), 0.22)
        with pen.at(0, 8.6 if image else 0, scale=0.78 if image else 1):
            paint(pen, ink, courts.hat(court, dress), 0.22)
        with pen.at(15.8):
            paint(pen, ink, courts.held(court, dress), 0.22)

    def court(self) -> None:
        card, pen, ink = self.card, self.pen, self.ink
        suit = SUITS_OF[card.pattern].index(card.sign) if card.pattern else 0
        dress = courts.DRESSES[_DRESSES[card.pattern][suit]]
        with pen.at(scale=(self.area.width - (31 if self.large else 22.4)) / _FRAME.width):
            tint = dress.robe.towards(WHITE, 0.9) if ink.fills else None
            pen.shape(box(_FRAME, 1.5), tint, self.colour, 0.35)
            for _ in self.face.both_ends():
                key = (card.court, dress, self.face.side.image, self.face.side.fitting)
                pen.stamp(key, _FRAME, lambda inner: self._half(inner, dress))
                # The under has his sign low, and the over has his high.
                x, y = (-14.6, 7.0) if card.court == "under" else (-15.4, 28.2)
                if card.court == "under":
                    pen.shape(circle(x, y, 5.6), WHITE, ink.text, 0.22)
                self.sign(x, y, 4.1)
            belt = [(box(Rect.around(0, 0, 39.2, 1.6)), GOLD), (circle(0, 0, 3), GOLD)]
            paint(pen, ink, [*belt, (circle(0, 0, 1.8), dress.robe)], 0.22)

    def plain(self) -> None:
        """Its rank, large, on a panel of its colour."""
        face, tones = self.face, self.face.tones
        margins = 29 if self.large else 22
        panel = Rect.around(0, 0, self.area.width - margins, self.area.height - 12)
        ground = tones.bright if self.ink.fills else None
        self.pen.shape(box(panel, 4), ground, None if ground else self.colour, 0.6)
        plate = Rect.around(0, 0, panel.width - 5, panel.width - 3)
        self.pen.shape(box(plate, 6), WHITE)
        for _ in face.both_ends():
            self.pen.shape(circle(0, y := (panel.top + plate.top) / 2, 6), WHITE)
            self.sign(0, y, 4.2)
        if face.side.image:
            face.picture(plate.grown(-2))
        elif self.card.corner.isdecimal():
            numeral(self.pen, self.card.corner, plate.grown(-7), self.colour)
        else:
            face.write(self.card.corner, plate.grown(-2), 24, self.colour, bold=True)


def draw(face: Face, card: PackCard, large: bool) -> None:
    """`large` is for low vision: large corners, and a colour for each French suit."""
    drawn = _PackFace(face, card, large)
    with face.pen.at(turn=90 * (face.area.width > face.area.height)):
        if card.pattern == "latin":
            drawn.latin_frame()
        drawn.corners()
        if card.court:
            drawn.court()
        elif card.pips and not face.side.image:
            drawn.pips()
        else:
            drawn.plain()
