"""Work that a release kept in the browser, in format 1 or 2, into deck folders.

Each deck keeps its file's name and its pictures' names, as its numbered backs depend on them.
"""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, fields
from functools import partial
from typing import Any

from pikprint.kit import rows
from pikprint.kit.describing import card_ids
from pikprint.kit.editing import DeckFile, Key, Stored, picture_entries, picture_name, safe_name
from pikprint.kit.shelf import differences
from pikprint.kit.years import YEAR_LEVELS, with_year
from pikprint.problems import PikprintError, Problem, at
from pikprint.studio import views
from pikprint.studio.calls import Call
from pikprint.studio.choices import Choices, DeckChoices, changing
from pikprint.studio.decks import LOOKS, Desk, with_values
from pikprint.studio.fields import YES
from pikprint.studio.parsing import Malformed, parse
from pikprint.studio.scan_work import Marking, Photo, ScanSettings, ScanWork, mark_of
from pikprint.studio.views import Json

Old = Mapping[str, Any]

_TYPED_DECK = "cards"
_EDITS = ("settings", "colours", "back", "box", "font", "pictures", "rows")
_OF_A_PERSON = ("paper", "sides", "printer", "margin", "reverse_backs")
_OF_THE_OPEN_DECK = (
    "pupils", "sets", "first_set", "set", "old_size", "stack", "bleed", "gap", "level", "count",
    "seed", "no_marks", "no_extras", "yellowed",
)  # fmt: skip


@dataclass
class BrowserWork:
    text: str
    """As localStorage has it."""
    digests: list[str]
    """Of the files that the browser still had, and has sent."""


def _as_format_2(work: Old) -> Old:
    if work["format"] == 2:
        return work
    # Its one deck of the user's own had the page's look only while it was open.
    options = work["options"] if work["game"] == "own" else {}
    look = {name: options.get(name, "") for name in ("lang", "theme", "size")}
    return {**work, "looks": {"own": look}}


def _taken(options: Old, names: tuple[str, ...]) -> dict[str, str]:
    return {
        name: YES if options[name] == "on" else options[name] for name in names if options.get(name)
    }


def _known(kind: type, old: Old) -> dict[str, Any]:
    return {one.name: old[one.name] for one in fields(kind) if one.name in old}


class _Move:
    def __init__(self, desk: Desk, sent: BrowserWork, choices: Choices, call: Call) -> None:
        self.desk, self.choices, self.call = desk, choices, call
        self.work = _as_format_2(json.loads(sent.text))
        self.files = {one: Stored(one, partial(desk.uploads.read, one)) for one in sent.digests}

    def _look(self, game: str) -> dict[str, str]:
        options = {**self.work["options"], **self.work["looks"].get(game, {})}
        look = {
            "theme": options.get("theme"),
            "size": options.get("size"),
            "language": options.get("lang"),
            "original_backs": options.get("backs") and YES,
        }
        if self.work["decks"].get(game, {}).get("settings", {}).get("language"):
            del look["language"]
        return {name: value for name, value in look.items() if value}

    def _start(self, old: Old) -> DeckFile:
        name, paths = old["name"], old["files"]
        files = {path: self.files[digest] for path, digest in paths.items() if digest in self.files}
        if name in files:
            return DeckFile(safe_name(name), files.pop(name).read(), files)
        if name == _TYPED_DECK:
            title = self.call.words.labels["cards"]
            keys: dict[Key, object] = {("markup",): YES, ("title",): title}
            return DeckFile.new("my-cards.yaml").with_keys(keys).with_files(files)
        return DeckFile(f"my-{name}.yaml", DeckFile.shipped(name).text, files)

    def _edited(self, old: Old, chosen: DeckChoices) -> DeckFile:
        file = self._start(old)
        if old.get("rows") is not None:
            file = file.with_rows(list(map(rows.flat, old["rows"])))
        if year := old.get("year"):
            level = year.get("level") or YEAR_LEVELS[-1].name
            file, _ = with_year(file, level, year.get("numbers", "").strip())
        if pictures := old["pictures"]:
            entries = picture_entries(file.in_place({"pictures": None}).deck)
            places = {picture_name(entry): index for index, entry in enumerate(entries)}
            found = {
                places.get(picture_name(one), -1) if one.get("card") else int(place): one
                for place, one in pictures.items()
            }
            chosen.aside = [
                rows.tidied(one)
                for one in pictures.values()
                if one.get("card") and picture_name(one) not in places
            ]
            file = file.with_pictures({n: one for n, one in found.items() if 0 <= n < len(entries)})
        keys: dict[Key, object] = {
            ("colours", suit, key): value
            for suit, one in old["colours"].items()
            for key, value in one.items()
        }
        keys |= {
            (group, key): value
            for group in ("back", "box", "font")
            for key, value in old.get(group, {}).items()
        }
        return file.with_keys(keys | {(key,): value for key, value in old["settings"].items()})

    def _choices(self, game: str) -> DeckChoices:
        """Sets and parts were the page's, so they were last meant for the deck that was open."""
        options, is_open = self.work["options"], game == self.work["game"]
        values = _taken(options, ("ink", *(_OF_THE_OPEN_DECK if is_open else ())))
        return DeckChoices(values | ({"parts": ",".join(self.work["parts"])} if is_open else {}))

    def _lost(self, game: str, file: DeckFile) -> list[str]:
        if (game, "replace") != (self.work["game"], self.work["task"]) or not file.reading.deck:
            return []
        ids = enumerate(card_ids(file.reading.deck))
        return [one for place, one in ids if place in self.work["lost"]]

    def deck(self, game: str, old: Old) -> None:
        chosen, look, is_own = self._choices(game), self._look(game), game.startswith("own")
        typed = map(rows.flat, old.get("rows") or ())
        if old["name"] == _TYPED_DECK and all(map(rows.is_empty, typed)):
            return
        if is_own or any(old.get(key) for key in _EDITS):
            file, _ = with_values(self._edited(old, chosen), LOOKS, look, [])
            name = self.desk.shelf.free_name(file.value("title") or file.name.rpartition(".")[0])
            self.desk.shelf.write(name, differences(None, file))
        elif old.get("year") or game == self.work["game"]:
            for key, value in old.get("year", {}).items():
                look |= {"year" if key == "level" else key: value} if value else {}
            if look.get("language") == self.call.speech.code:
                del look["language"]
            name, file = game, DeckFile.shipped(game)
            with suppress(PikprintError):  # What was half typed is left behind.
                tried, _ = with_values(file, LOOKS, look, [])
                if tried.reading.deck:
                    file, chosen.values = tried, chosen.values | look
            chosen.values |= self.choices.of(name).values
        else:
            return
        chosen.lost = self._lost(game, file)
        self.choices.decks[name] = chosen

    def scan(self, old: Old) -> None:
        photos = [
            _known(Photo, photo) | {"outlines": [_known(Marking, one) for one in photo["outlines"]]}
            for photo in old["photos"]
            if photo["digest"] in self.files
        ]
        known = {"settings": _known(ScanSettings, old), "photos": photos}
        work = parse(ScanWork, json.dumps(known).encode())
        if files := {photo.path: self.files[photo.digest].read() for photo in work.photos}:
            name = self.desk.shelf.free_name(f"old {work.settings.game or 'cards'}")
            self.desk.shelf.write(name, {**files, **work.as_file()})


def move_in(desk: Desk, call: Call) -> Json:
    """The browser is to keep its copy unless there are no `problems`."""
    sent, problems = parse(BrowserWork, call.body), list[Problem]()
    desk.uploads.require(sent.digests)
    with changing(desk.storage) as choices:
        try:
            move = _Move(desk, sent, choices, call)
            work, decks = move.work, dict(move.work["decks"])
            decks.setdefault(work["game"], {"name": work["game"]})
            steps = {mark_of(one): partial(move.deck, *one) for one in decks.items()}
            if scan := work.get("scan"):
                steps[mark_of(scan)] = partial(move.scan, scan)
            for mark, step in steps.items():
                if mark not in choices.moved:
                    with at(None, problems):
                        step()
                        choices.moved.append(mark)
            choices.person = choices.person or _taken(work["options"], _OF_A_PERSON)
        except (LookupError, TypeError, ValueError, AttributeError):
            raise Malformed from None
    return {"problems": views.problems(problems, call.words)}
