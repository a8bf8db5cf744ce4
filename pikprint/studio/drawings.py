"""Photos of drawing sheets that are dropped on the page."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from importlib.util import find_spec
from typing import NamedTuple

from pikprint.kit import drawn_sheets
from pikprint.kit.drawn_sheets import Asset, Page
from pikprint.kit.editing import DeckFile, Stored
from pikprint.messages import tr
from pikprint.problems import PikprintError, refuse
from pikprint.studio.calls import Call
from pikprint.studio.decks import Desk


class SheetPhotos(NamedTuple):
    photos: Sequence[Asset]
    found: Sequence[list[Page] | PikprintError]

    @classmethod
    def among(
        cls, files: Mapping[str, Stored], call: Call, are_drawings: bool
    ) -> SheetPhotos | None:
        """A browser fetches OpenCV only for pictures that are said to be drawings."""
        photos = [Asset(one.key, name, one.read) for name, one in files.items()]
        if not ((are_drawings or find_spec("cv2")) and drawn_sheets.are_sheets(photos)):
            return None
        report = call.progress or (lambda done, total: None)
        return cls(photos, drawn_sheets.pages_in(photos, lambda share: report(int(99 * share), 99)))

    def deck(self, desk: Desk, call: Call) -> str:
        """The one that they were printed from: the user's own before a shipped one."""
        page = next(one for pages in self.found if isinstance(pages, list) for one in pages)
        for name in (*filter(desk.shelf.has_deck, desk.shelf.names()), *DeckFile.shipped_names()):
            if (about := desk.held(call, name=name).about) and page.belongs_to(about.deck):
                return name
        raise refuse(tr("these are drawing sheets"), tr("use the deck that it was printed from"))
