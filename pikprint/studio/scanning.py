"""The studio's steps from photos to a deck."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from pikprint.kit import scan_steps
from pikprint.kit.adding import held
from pikprint.kit.describing import Description, card_ids
from pikprint.kit.editing import DeckFile, safe_name
from pikprint.kit.scan_steps import DECK_FILE, MOST_SCANNED, Doubt, Outline, Scan, ScanOptions, Shot
from pikprint.kit.shelf import differences
from pikprint.messages import tr
from pikprint.problems import refuse
from pikprint.studio import scan_work, views
from pikprint.studio.calls import Call
from pikprint.studio.choices import changing
from pikprint.studio.decks import SCAN_WORK, Desk, Person
from pikprint.studio.lists import Upload
from pikprint.studio.parsing import Malformed, parse
from pikprint.studio.scan_work import PROOF, RESULT, Marking, Photo, ScanSettings, mark_of
from pikprint.studio.views import Json, data_url

_MADE_KEYS = ("game", "rules", "cards", "pictures", "size", "estimated_size", "yellowed")
"""The deck's other keys are its owner's, and stay when it is made again."""
_DOUBTS = {doubt.value: doubt for doubt in Doubt}


@dataclass
class NewPhoto:
    file: Upload
    settings: ScanSettings
    """For the first photo, before which nothing is kept."""


def _corners(corners: Sequence[Sequence[float]]) -> Any:
    return tuple((round(float(x), 1), round(float(y), 1)) for x, y in corners)


def _marking(outline: Outline) -> Marking:
    return Marking(_corners(outline.corners), [doubt.value for doubt in outline.doubts])


def _cards_mark(file: DeckFile) -> str:
    return mark_of([file.keys.get(key) for key in ("cards", "pictures")])


class ScanCall:
    def __init__(self, desk: Desk, call: Call) -> None:
        self.desk, self.call, self.name = desk, call, call.deck
        self.work = scan_work.stored(desk, call.deck)
        self.person = Person(desk.storage, call)

    @property
    def _fronts(self) -> list[Marking]:
        return [one for photo in self.work.photos if not photo.back for one in photo.outlines]

    @property
    def _options(self) -> ScanOptions:
        settings, fronts = self.work.settings, self._fronts
        if len(fronts) > MOST_SCANNED:
            raise refuse(
                tr("the photos show more than the limit of {most} cards", most=MOST_SCANNED),
                tr("use fewer"),
            )
        names = (f"{one.rank}:{one.colour}" if one.colour else one.rank for one in fronts)
        title = settings.title.strip() or self.call.words.labels["cards"]
        return ScanOptions(
            deck=settings.game or None,
            cards=", ".join(names) if settings.game else None,
            size=settings.size.strip() or None,
            clean=settings.clean,
            lang=self.call.speech.code,
            paper=self.person.options(printer=None).paper,
            title=None if settings.game else title,
            whiten=settings.whiten,
        )

    def _shot(self, photo: Photo) -> Shot:
        def read() -> bytes:
            return self.desk.shelf.read(self.name, photo.path) or b""

        name = safe_name(photo.name)
        return scan_steps.shot_of(name, photo.digest, read, photo.page, photo.pixels, photo.dpi)

    def _outlines(self, photos: Sequence[Photo]) -> list[Outline]:
        return [
            Outline(
                self._shot(photo),
                tuple(one.corners),
                tuple(_DOUBTS[doubt] for doubt in one.doubts if doubt in _DOUBTS),
                photo.back,
                one.turned,
            )
            for photo in photos
            for one in photo.outlines
        ]

    def add(self) -> Json:
        new = parse(NewPhoto, self.call.body)
        name, digest = new.file.name, new.file.digest
        read = partial(self.desk.uploads.read, digest)
        data, options = read(), ScanOptions(size=new.settings.size.strip() or None)
        found = [
            Photo(name, digest, shot.page, shot.pixels, shot.dpi, outlines=list(map(_marking, own)))
            for shot, own in scan_steps.find_cards(safe_name(name), digest, read, options)
        ]
        with changing(self.desk.storage):
            work = scan_work.stored(self.desk, self.name)
            if not self.name:
                work.settings = new.settings
                words = new.settings.title or f"old {new.settings.game or 'cards'}"
                self.name = self.desk.shelf.free_name(words)
            work.photos += [one for one in found if one.key not in {old.key for old in work.photos}]
            self.desk.shelf.write(self.name, {f"scan/{digest}": data} | work.as_file())
        return scan_work.view(work, self.name, self.call)

    def photo(self) -> Json:
        for photo in self.work.photos:
            if photo.key == self.call.query.get("photo"):
                return {"image": data_url(scan_steps.photo_to_show(self._shot(photo)))}
        raise Malformed

    def judge(self) -> Json:
        photo = parse(Photo, self.call.body)
        found = scan_steps.judged(self._shot(photo), self._outlines([photo]))
        return {"doubts": [[doubt.value for doubt in doubts] for doubts in found]}

    def sort(self) -> Json:
        named, game = [one.rank for one in self._fronts], self.work.settings.game
        found = scan_steps.sort_cards(
            self._outlines(self.work.photos), self._options, self.call.progress, named=named
        )
        file = DeckFile.shipped(game) if game else None
        return {
            "corners": [_corners(one.corners) for one in found.outlines],
            "pictures": list(map(data_url, found.pictures)),
            "groups": found.groups,
            "colours": found.colours,
            "suits": found.suits,
            "plain": found.plain,
            "ranks": Description(file, file.deck, self.call.speech).ranks if file else [],
            "copies": Counter(card.name for card in file.deck.cards) if file else {},
        }

    def _result(self, made: Scan, file: DeckFile) -> Json:
        sides = ("before", "after")
        ids = card_ids(file.deck)
        return {
            "size": self.person.words.size(made.size),
            "estimated": made.estimated,
            "cards": [
                one._asdict() | {side: data_url(getattr(one, side)) for side in sides}
                for one in made.shown
            ],
            "lost": [ids[place] for place in made.lost],
            "yellowed": made.yellowed,
            "warnings": views.problems(made.warnings, self.person.words),
        }

    def _with_owners_keys(self, file: DeckFile, old: DeckFile | None) -> DeckFile:
        if not old or old.value("game") != file.value("game"):
            return file.with_keys({("language",): self.call.speech.code})
        made = (*_MADE_KEYS, *(["title"] if self.work.settings.title.strip() else []))
        kept = {(key,): value for key, value in old.keys.items() if key not in made}
        back = file.value("back", "image") or old.value("back", "image")
        file = file.with_keys(kept | {("back", "image"): back})
        return file.with_files({**old.files, **file.files})

    def deck(self) -> Json:
        """It is made again only if the work has changed."""
        shelf = self.desk.shelf
        is_made = self.work.made == self.work.mark and shelf.has_deck(self.name)
        kept = is_made and shelf.read(self.name, RESULT)
        result: Json = json.loads(kept) if kept else self._make()
        return result | {"work": scan_work.view(self.work, self.name, self.call)}

    def _make(self) -> Json:
        shelf, asked, outlines = self.desk.shelf, self.work.mark, self._outlines(self.work.photos)
        made = scan_steps.make_deck(outlines, self._options, self.call.progress)
        files = {path: held(data) for path, data in made.files.items()}
        proof = files.pop(made.proof).read()
        for marking, card in zip(self._fronts, made.cards, strict=True):
            marking.corners = _corners(card.corners)
        with changing(self.desk.storage):
            if (now := scan_work.stored(self.desk, self.name)).mark != asked:
                raise refuse(tr("the photos were changed meanwhile"))
            old = shelf.deck_file(self.name)
            scans = [path for path in shelf.files(self.name) if path.startswith("scan/")]
            if old and _cards_mark(old) != now.cards:
                # Cards that were changed by hand stay on the shelf, as a deck of their own.
                apart = old.with_files(dict.fromkeys(scans))
                shelf.write(shelf.free_name(self.name), differences(None, apart))
            file = DeckFile(old.name if old else DECK_FILE, files.pop(DECK_FILE).read(), files)
            file = self._with_owners_keys(file, old)
            result = self._result(made, file)
            work = replace(self.work, made=self.work.mark, cards=_cards_mark(file))
            used = {PROOF, RESULT, SCAN_WORK, *(photo.path for photo in work.photos)}
            removed = dict.fromkeys(path for path in scans if path not in used)
            written = {path: one for path, one in differences(old, file).items() if one is not None}
            written |= {PROOF: proof, RESULT: json.dumps(result).encode()}
            shelf.write(self.name, {**written, **work.as_file(), **removed})
        return result
