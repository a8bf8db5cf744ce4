"""The ways to get a back onto a card. Each says what it does, so none is known by its name."""

from typing import NamedTuple

from pikprint.messages import template
from pikprint.problems import choose


class Layout(NamedTuple):
    name: str
    two_sided: bool = False
    """Both sides of the sheet are printed, so the flip and the back offset apply."""
    by_hand: bool = False
    """All the fronts are printed first, and the sheets are fed again for the backs."""
    folded: bool = False
    """Fronts and backs share a side, and the sheet is folded and glued."""
    on_paper: bool = True
    """Cards share a sheet of paper. Without it, each side of a card is a page of its own size."""
    bleed: float = 0
    thickness: float = 0.3
    """Of one finished card."""

    def __str__(self) -> str:
        return self.name

    @property
    def duplexer(self) -> bool:
        """The printer turns the sheet itself."""
        return self.two_sided and not self.by_hand

    @property
    def has_backs(self) -> bool:
        return self.two_sided or self.folded or not self.on_paper


DUPLEX = Layout("duplex", two_sided=True)
FOLD = Layout("fold", folded=True, thickness=0.5)
SHOP = Layout("shop", on_paper=False, bleed=3)
LAYOUTS = {
    layout.name: layout
    for layout in (
        DUPLEX,
        Layout("manual", two_sided=True, by_hand=True),
        Layout("fronts"),
        FOLD,
        SHOP,
    )
}


def parse_layout(text: str) -> Layout:
    return LAYOUTS[choose(text, LAYOUTS, template("{word} is not a known layout"))]
