"""The studio's steps from photos to a deck. The page keeps the work between them."""

from collections import Counter
from dataclasses import dataclass, field
from functools import partial
from typing import Annotated

from pikprint.kit import scan_steps
from pikprint.kit.editing import safe_name
from pikprint.kit.opening import load_deck
from pikprint.kit.scan_steps import DECK_FILE, MOST_SCANNED, Doubt, Outline, Shot
from pikprint.kit.scanning import ScanOptions
from pikprint.messages import tr
from pikprint.problems import refuse
from pikprint.studio import views
from pikprint.studio.caches import Uploads
from pikprint.studio.calls import Call
from pikprint.studio.parsing import parse
from pikprint.studio.views import Json
from pikprint.studio.wording import PageWording

_Pixel = Annotated[float, -20_000, 60_000]
_Corner = tuple[_Pixel, _Pixel]
_Side = Annotated[int, 1, 60_000]


@dataclass
class _Outline:
    corners: tuple[_Corner, _Corner, _Corner, _Corner]
    doubts: list[Doubt] = field(default_factory=list)
    turned: bool = False
    rank: str = ""
    colour: str = ""


@dataclass
class _Photo:
    name: str
    digest: str
    page: Annotated[int, 0, 1000] = 0
    pixels: tuple[_Side, _Side] = (1, 1)
    dpi: Annotated[float, 1, 10**5] | None = None
    back: bool = False
    outlines: list[_Outline] = field(default_factory=list)


@dataclass
class _Work:
    photos: list[_Photo]
    speak: str = "en"
    game: str = ""
    size: str = ""
    clean: bool = True
    paper: str = "a4"


def _shown(outline: Outline) -> Json:
    corners = [[round(x, 1), round(y, 1)] for x, y in outline.corners]
    return {"corners": corners, "doubts": [doubt.value for doubt in outline.doubts]}


class ScanCall:
    def __init__(self, call: Call, uploads: Uploads) -> None:
        self.call, self.uploads = call, uploads
        self.work = work = parse(_Work, call.body)
        uploads.require(photo.digest for photo in work.photos)
        fronts = [one for photo in work.photos if not photo.back for one in photo.outlines]
        if len(fronts) > MOST_SCANNED:
            raise refuse(
                tr("the photos show more than the limit of {most} cards", most=MOST_SCANNED),
                tr("use fewer"),
            )
        self.options = ScanOptions(
            deck=work.game or None,
            cards=", ".join(
                f"{one.rank}:{one.colour}" if one.colour else one.rank for one in fronts
            ),
            size=work.size.strip() or None,
            clean=work.clean,
            lang=call.speech.code,
            paper=work.paper,
        )

    def _shot(self, photo: _Photo) -> Shot:
        read = partial(self.uploads.read, photo.digest)
        return scan_steps.shot_of(
            safe_name(photo.name), photo.digest, read, photo.page, photo.pixels, photo.dpi
        )

    @property
    def _outlines(self) -> list[Outline]:
        return [
            Outline(
                self._shot(photo), tuple(one.corners), tuple(one.doubts), photo.back, one.turned
            )
            for photo in self.work.photos
            for one in photo.outlines
        ]

    def find(self) -> Json:
        file = self._shot(self.work.photos[0]).file
        pages = scan_steps.find_cards(file.name, file.key, file.read, self.options)
        return {
            "pages": [
                {
                    "page": shot.page,
                    "pixels": shot.pixels,
                    "dpi": shot.dpi,
                    "outlines": list(map(_shown, found)),
                }
                for shot, found in pages
            ]
        }

    def photo(self) -> Json:
        return {"image": views.data_url(scan_steps.photo_to_show(self._shot(self.work.photos[0])))}

    def judge(self) -> Json:
        found = scan_steps.judged(self._shot(self.work.photos[0]), self._outlines)
        return {"doubts": [[doubt.value for doubt in doubts] for doubts in found]}

    def sort(self) -> Json:
        found = scan_steps.sort_cards(self._outlines, self.options, self.call.progress)
        cards = load_deck(self.work.game).cards if self.work.game else ()
        return found._asdict() | {
            "copies": Counter(card.name for card in cards),
            "outlines": list(map(_shown, found.outlines)),
            "pictures": list(map(views.data_url, found.pictures)),
        }

    def deck(self) -> Json:
        made = scan_steps.make_deck(self._outlines, self.options, self.call.progress)
        files = {name: self.uploads.add(data) for name, data in made.files.items()}
        name = f"old-{self.work.game or 'cards'}.yaml"
        files[name] = files.pop(DECK_FILE)
        cards = [
            one._asdict()
            | {side: views.data_url(getattr(one, side)) for side in ("before", "after")}
            for one in made.shown
        ]
        return {
            "name": name,
            "proof": files.pop(made.proof),
            "files": files,
            "size": PageWording(self.call.speech).format_field(made.size, ""),
            "cards": cards,
            "lost": made.lost,
            "warnings": views.problems(made.warnings, self.call.speech),
        }
