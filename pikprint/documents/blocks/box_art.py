"""What is printed on the six faces of the tuck box."""

from pikprint.documents.blocks import box_back
from pikprint.documents.blocks.wrapper_art import WrapperArt
from pikprint.drawing.paths import box, polygon
from pikprint.drawing.pen import Pen
from pikprint.drawing.pictures.placing import contain, contained
from pikprint.layout.geometry import Rect
from pikprint.layout.tuckbox import Panel
from pikprint.messages import tr
from pikprint.text.markup import joined


class BoxArt(WrapperArt):
    """Each face is drawn upright round the origin."""

    @property
    def unit(self) -> float:
        return self.artist.scale

    @property
    def facts(self) -> str:
        return joined(self.artist.game.players, self.artist.game.ages)

    def _pattern(self, pen: Pen, area: Rect) -> None:
        """At the scale of the cards' backs."""
        with pen.at(scale=self.unit):
            scaled = Rect.around(0, 0, area.width / self.unit, area.height / self.unit)
            self.artist.back_art(self.set_mark).draw_ground(pen, scaled)

    def _picture(self, pen: Pen, room: Rect) -> None:
        if not (image := self.artist.deck.box_image):
            self.artist.draw_fan(pen, room)
            return
        edge = 1.2 * self.unit
        inner = contained(image, room.grown(-edge - 1.5 * self.unit))
        self.plate(pen, inner.grown(edge))
        with pen.at():
            pen.clip(box(inner, 1.8 * self.unit))
            contain(pen, image, inner)

    def front(self, pen: Pen, area: Rect) -> None:
        unit = self.unit
        room = area.grown(-5 * unit)
        # The title clears the thumb notch.
        top = area.top - min(10.5 * unit, area.width / 7 + 2, 10.5)
        title = room._replace(top=top, bottom=top - area.height * 0.22)
        self.title(pen, self.plate(pen, title), 17 * unit, tr("the box"))
        foot = room._replace(top=room.bottom + max(8 * unit, 6.4))
        self.say(pen, self.facts or self.count, self.plate(pen, foot), 3.8 * max(unit, 0.75))
        between = area.grown(-2 * unit)._replace(bottom=foot.top + unit, top=title.bottom - unit)
        self._picture(pen, between)

    def back(self, pen: Pen, area: Rect) -> None:
        box_back.draw(pen, self, area.grown(-4 * self.unit))

    def lid(self, pen: Pen, area: Rect) -> None:
        title = self.artist.title
        self.strip(pen, area, [joined(title, self.set_name), self.set_name], 8 * self.unit)

    def base(self, pen: Pen, area: Rect) -> None:
        words = self.count if self.facts else self.artist.title
        self.strip(pen, area, [joined(words, self.set_name), words], 4.6 * self.unit)

    def spine(self, pen: Pen, area: Rect) -> None:
        """The title runs down it, as on a book, above any set's badge."""
        length = area.height
        if self.set_mark.number:
            art = self.artist.back_art(self.set_mark)
            width, height = art.badge_size
            scale = min(0.8 * self.unit, area.width * 0.8 / height)
            upright = area.width * 0.84 / width > scale * 0.7
            scale = min(scale, area.width * 0.84 / width) if upright else scale
            taken = (height if upright else width) * scale
            with pen.at(0, area.bottom + 4 * self.unit + taken / 2, 0 if upright else -90, scale):
                art.draw_badge(pen, 0)
            length -= taken + 2 * self.unit
        with pen.at(0, area.top - length / 2, -90):
            self.strip(
                pen, Rect.around(0, 0, length, area.width), [self.artist.title], 9 * self.unit
            )

    def face(self, pen: Pen, panel: Panel) -> None:
        assert panel.face
        area = Rect.around(0, 0, *panel.face.size)
        draw = {"front": self.front, "back": self.back, "lid": self.lid, "base": self.base}
        with pen.at():
            pen.clip(polygon(panel.outline))
            with pen.at(*panel.face.centre, panel.turn):
                if self.artist.ink.fills:
                    self._pattern(pen, area)
                draw.get(panel.name, self.spine)(pen, area)
