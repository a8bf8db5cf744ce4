"""The work on a deck's photos. It lies in the deck's folder, from the first photo on."""

import hashlib
import json
from dataclasses import asdict, dataclass, field, replace
from typing import Annotated

from pikprint.kit.describing import games_to_scan, size_problems
from pikprint.messages import quoted, tr
from pikprint.problems import refuse
from pikprint.studio import views
from pikprint.studio.calls import Call, Download
from pikprint.studio.choices import changing
from pikprint.studio.decks import SCAN_WORK, Desk
from pikprint.studio.parsing import Malformed, parse
from pikprint.studio.views import Json

PROOF, RESULT = "scan/proof.pdf", "scan/result.json"

_Pixel = Annotated[float, -20_000, 60_000]
_Corner = tuple[_Pixel, _Pixel]
_Side = Annotated[int, 1, 60_000]


@dataclass
class Marking:
    """One card on a photo. The first corner is its top left."""

    corners: tuple[_Corner, _Corner, _Corner, _Corner]
    doubts: list[str] = field(default_factory=list)
    turned: bool = False
    rank: str = ""
    colour: str = ""


@dataclass
class Photo:
    name: str
    digest: str
    page: Annotated[int, 0, 1000] = 0
    pixels: tuple[_Side, _Side] = (1, 1)
    dpi: Annotated[float, 1, 10**5] | None = None
    back: bool = False
    outlines: list[Marking] = field(default_factory=list)

    @property
    def key(self) -> str:
        return f"{self.digest}/{self.page}"

    @property
    def path(self) -> str:
        return f"scan/{self.digest}"


@dataclass
class ScanSettings:
    game: str = "pik"
    size: str = ""
    title: str = ""
    clean: bool = True
    whiten: bool = False


@dataclass
class ScanWork:
    format: int = 1
    settings: ScanSettings = field(default_factory=ScanSettings)
    photos: list[Photo] = field(default_factory=list)
    made: str = ""
    """The `mark` of the work that the deck was last made from."""
    cards: str = ""
    """A mark of the cards as they were made, to know if their owner has changed them since."""

    @property
    def mark(self) -> str:
        return mark_of([asdict(self.settings), list(map(asdict, self.photos))])

    def as_file(self) -> dict[str, bytes | None]:
        return {SCAN_WORK: json.dumps(asdict(self)).encode()}


@dataclass
class ScanChange:
    """Only what has changed, so that two tabs lose nothing. A photo goes by its key."""

    settings: ScanSettings | None = None
    photos: dict[str, Photo | None] = field(default_factory=dict)
    order: list[str] = field(default_factory=list)
    """As the page has them. Any that another tab has added come last."""


def mark_of(value: object) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:16]


def has_work(desk: Desk, name: str) -> bool:
    return name in desk.shelf.names() and desk.shelf.read(name, SCAN_WORK) is not None


def stored(desk: Desk, name: str) -> ScanWork:
    if name and not has_work(desk, name):
        raise refuse(tr("there is no deck {name}", name=quoted(name)))
    return parse(ScanWork, (name and desk.shelf.read(name, SCAN_WORK)) or b"{}")


def view(work: ScanWork, name: str, call: Call) -> Json:
    return {
        "id": name,
        "settings": asdict(work.settings),
        "photos": list(map(asdict, work.photos)),
        "games": games_to_scan(call.speech),
        "problems": views.problems(size_problems(work.settings.size), call.words),
    }


def shown(desk: Desk, call: Call) -> Json:
    return view(stored(desk, call.deck), call.deck, call)


def save(desk: Desk, call: Call) -> Json:
    change = parse(ScanChange, call.body)
    with changing(desk.storage):
        work = stored(desk, call.deck)
        photos: dict[str, Photo | None] = {one.key: one for one in work.photos}
        kept = list(filter(None, (dict.fromkeys(change.order) | photos | change.photos).values()))
        there = desk.shelf.files(call.deck) if call.deck else {}
        if any(one.path not in there for one in kept):
            raise Malformed
        work = replace(work, settings=change.settings or work.settings, photos=kept)
        if call.deck:
            desk.shelf.write(call.deck, work.as_file())
    return view(work, call.deck, call)


def proof(desk: Desk, call: Call) -> Download:
    if not (has_work(desk, call.deck) and (data := desk.shelf.read(call.deck, PROOF))):
        raise Malformed
    return Download(f"{call.deck}-proof.pdf", data)
