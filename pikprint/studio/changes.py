"""Every change to a deck is small, and is made to the deck as it is now: two tabs lose nothing."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from copy import deepcopy
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import PurePosixPath
from typing import Annotated

from pikprint.kit import adding, rows
from pikprint.kit.adding import PICTURES
from pikprint.kit.catalogue import stock_text
from pikprint.kit.describing import card_ids
from pikprint.kit.editing import DeckFile, Stored
from pikprint.kit.pictures import illustrated
from pikprint.kit.rows import Row
from pikprint.kit.shelf import differences, revision, slug
from pikprint.messages import tr
from pikprint.problems import PikprintError, refuse
from pikprint.studio import deck_view, views
from pikprint.studio.calls import Call
from pikprint.studio.choices import Choices, DeckChoices, changing
from pikprint.studio.decks import LOOKS, Desk, Held, Person, like_values, with_values
from pikprint.studio.drawings import SheetPhotos
from pikprint.studio.fields import Values
from pikprint.studio.lists import ListChoice, Upload, table_of, unreadable
from pikprint.studio.parsing import Malformed, parse
from pikprint.studio.views import Json


@dataclass
class CardChange:
    """Of the row that `was` so, at that place; or of the card of that `id`, which has no row."""

    id: str = ""
    at: Annotated[int, 0, 10**6] = 0
    was: Row = field(default_factory=dict)
    set: Row = field(default_factory=dict)
    pictures: dict[str, Upload] = field(default_factory=dict)
    """By the keys that are to name them."""
    remove: bool = False


@dataclass
class Addition:
    table: ListChoice | None = None
    pictures: list[Upload] = field(default_factory=list)
    whole: bool = False
    """The pictures are finished cards."""
    drawings: bool = False
    """They are photos of drawings on paper."""
    illustrate: bool = False
    replace: bool = False
    title: str = ""
    """For a new deck."""


@dataclass
class Change:
    set: dict[str, str] = field(default_factory=dict)
    """Fields, by their names."""
    files: dict[str, list[Upload]] = field(default_factory=dict)
    card: CardChange | None = None
    add: Addition | None = None
    lost: dict[str, bool] = field(default_factory=dict)
    drop_awaited: bool = False
    undoable: bool = False


@dataclass
class Undo:
    revision: str
    files: dict[str, str | None]


class Changes:
    def __init__(self, desk: Desk) -> None:
        self.desk, self.shelf, self.uploads = desk, desk.shelf, desk.uploads

    def _stored(self, uploads: Iterable[Upload]) -> dict[str, Stored]:
        """Of two files with one name, the second gets a number."""
        found: dict[str, Stored] = {}
        self.uploads.require(one.digest for one in uploads)
        for one in uploads:
            path = PurePosixPath(one.name or "file")
            name = f"{path.stem} ({len(found)}){path.suffix}" if one.name in found else one.name
            found[name] = Stored(one.digest, partial(self.uploads.read, one.digest))
        return found

    def _reply(self, call: Call, name: str, **more: object) -> Json:
        return {"deck": deck_view.deck(self.desk.held(call, name=name)), **more}

    def _create(self, words: str, file: DeckFile, choices: Choices, chosen: DeckChoices) -> str:
        name = self.shelf.free_name(words)
        self.shelf.write(name, differences(None, file))
        values = {
            key: one for key, one in chosen.values.items() if key not in (*LOOKS, "year", "numbers")
        }
        choices.decks[name] = DeckChoices(values, list(chosen.lost), deepcopy(chosen.aside))
        return name

    def _new(self, call: Call, title: str, choices: Choices) -> Held:
        person = Person(self.desk.storage, choices, call)
        if not (title := " ".join(title.split())):
            usual = person.words.labels["cards"]
            title = usual + self.shelf.free_name(usual).removeprefix(slug(usual)).replace("-", " ")
        file = DeckFile.new(f"{slug(title)}.yaml")
        file = file.with_keys({("title",): title, ("language",): call.speech.code})
        return Held("", file, False, person, choices)

    def _with_files(self, held: Held, file: DeckFile, name: str, uploads: list[Upload]) -> DeckFile:
        """A language file may come with the font that it names, which has to lie beside it."""
        field, paths = held.fields[name], []
        for one, stored in self._stored(uploads).items():
            file, path = file.with_upload(
                one, stored, PICTURES if field.kind in ("picture", "back", "motif") else ""
            )
            paths.append(path)
        if field.kind == "language":
            paths = [path for path in paths if path.casefold().endswith((".yaml", ".yml"))] or [
                held.typed(field) or paths[0]
            ]
        return file.with_keys({field.key: paths[0]})

    def _with_card(
        self, held: Held, file: DeckFile, change: CardChange
    ) -> tuple[DeckFile, int | None]:
        """And where its row is now."""
        new = dict(change.set)
        for key, upload in change.pictures.items():
            ((name, stored),) = self._stored([upload]).items()
            file, new[key] = file.with_upload(name, stored, PICTURES)
        if not file.has_rows:
            if not (held.about and change.id in held.about.ids):
                raise refuse(tr("this card is no longer in the deck"))
            index = held.about.ids.index(change.id)
            return file.with_pictures(
                {index: rows.picture_row(held.about.deck.cards[index]) | new}
            ), None
        listed = list(file.rows)
        if (at := rows.find(listed, change.was, change.at) if change.was else None) is None:
            at = len(listed)
            listed.append(change.was)
        listed[at] = {} if change.remove else rows.tidied(listed[at] | new)
        if rows.is_empty(listed[at]) and change.was and not change.remove:
            raise refuse(tr("this card is empty"))
        return file.with_rows(listed), None if rows.is_empty(listed[at]) else at

    def _with_added(self, held: Held, file: DeckFile, add: Addition) -> tuple[DeckFile, list[str]]:
        """And the pictures that found no card."""
        pictures, back = self._stored(add.pictures), held.words.labels["back"]
        if add.drawings:
            with_them, unmatched = self._with_added(held, file, replace(add, drawings=False))
            return adding.as_drawings(with_them, pictures), unmatched
        if not file.has_rows:
            return adding.cards_with_pictures(file, pictures, add.whole, back, held.speech.code)
        listed = [] if add.replace else list(file.rows)
        if add.table:
            table = table_of(add.table, self.uploads, held.speech, list(pictures))
            if wrong := unreadable(table):
                raise PikprintError(wrong)
            file, more = adding.with_embedded(file, map(rows.flat, table.cards), table.files)
            listed += illustrated(more, held.speech.code) if add.illustrate else more
        return adding.rows_with_pictures(file, listed, pictures, add.whole, back), []

    def _sheets(self, call: Call, change: Change) -> SheetPhotos | None:
        """Wherever they are dropped, drawing sheets go to the cards that their codes name."""
        add, card = change.add, change.card
        uploads = add.pictures if add else list(card.pictures.values()) if card else []
        return SheetPhotos.among(self._stored(uploads), call, bool(add and add.drawings))

    def _expanded(self, held: Held, values: Values) -> dict[str, str]:
        found: dict[str, str] = {}
        for name, typed in values.items():
            if not (field := held.fields.get(name)):
                raise Malformed
            value = typed.strip()
            found |= field.means.get(value, {}) if field.means else {name: value}
            found |= (
                dict.fromkeys(set(field.clears) - set(values), "")
                if value not in ("", "none")
                else {}
            )
        return found

    def change(self, call: Call) -> Json:
        change, reply = parse(Change, call.body), Json()
        if sheets := self._sheets(call, change):
            call = call._replace(
                query={**call.query, "deck": call.deck or sheets.deck(self.desk, call)}
            )
            change = Change(undoable=change.undoable)
        with changing(self.desk.storage) as choices:
            if call.deck:
                held = self.desk.held(call, choices)
            else:
                held = self._new(call, change.add.title if change.add else "", choices)
            for pdf in change.files.pop("like", ()):
                change.set |= like_values(held, self.uploads.read(pdf.digest))
            for own in change.files.pop("stock_file", ()):
                change.set["stock"] = stock_text(self.uploads.read(own.digest), own.name)
            if not set(change.files) <= {name for name, one in held.fields.items() if one.key}:
                raise Malformed
            values, chosen = self._expanded(held, change.set), held.chosen
            owners = {name: held.fields[name].owner for name in values}
            keys = {name: held.fields[name].key for name in values}
            file, chosen.aside = with_values(held.file, keys, values, chosen.aside)
            for name, uploads in change.files.items():
                file = self._with_files(held, file, name, uploads) if uploads else file
            if change.card:
                file, reply["row"] = self._with_card(held, file, change.card)
            if change.add:
                file, reply["unmatched"] = self._with_added(held, file, change.add)
            if sheets:
                if chosen.values.get("parts") == "drawsheet":  # It is now the cards' turn.
                    values["parts"], owners["parts"] = "", "deck"
                file, _, unused = sheets.placed(file)
                reply["problems"] = views.problems(unused, held.words)
            if change.drop_awaited:
                file = adding.without_awaited(file)
            if not {"year", "numbers"} & set(values):
                file = file.without_unused(held.file, PICTURES)
            _check(held, file)

            edits = (
                sheets or change.files or change.card or change.add or "content" in owners.values()
            )
            copied = not held.own and edits and (not call.deck or file.text != held.file.text)
            for name, value in values.items():
                if owners[name] == "person":
                    _choose(choices.person, name, value)
                elif owners[name] == "deck" or (owners[name] == "look" and not held.own):
                    _choose(chosen.values, name, value)
            marks = dict.fromkeys(held.lost, True) | change.lost
            chosen.lost = _still_lost(held, file, [one for one in marks if marks[one]], change)
            name, before = held.name, held.file
            if copied:
                if held.lang and call.deck:
                    file, before = (
                        one.with_keys({("language",): one.value(("language",)) or held.lang})
                        for one in (file, before)
                    )
                name = self._create(
                    f"my {held.stem}" if name else file.value(("title",)), file, choices, chosen
                )
                choices.decks.pop("", None)
            if (held.own or copied) and call.deck and change.undoable:
                earlier = differences(file, before).items()
                reply["undo"] = {
                    path: None if data is None else self.uploads.add(data) for path, data in earlier
                }
            if held.own:
                self.shelf.write(name, differences(before, file))
                self.desk.known(file)
            return self._finished(call, choices, name, reply)

    def _finished(
        self, call: Call, choices: Choices, name: str, reply: Mapping[str, object]
    ) -> Json:
        held = self.desk.held(call, choices, name)
        undo = reply.get("undo") and {"revision": revision(held.file), "files": reply["undo"]}
        return {**reply, "undo": undo or None, "deck": deck_view.deck(held)}

    def undo(self, call: Call) -> Json:
        undo = parse(Undo, call.body)
        with changing(self.desk.storage) as choices:
            held = self.desk.held(call, choices)
            if not held.own or revision(held.file) != undo.revision:
                raise refuse(tr("the deck has changed since, so this cannot be undone"))
            files = {
                path: self.uploads.read(one) if one else None for path, one in undo.files.items()
            }
            self.shelf.write(held.name, files)
        return self._reply(call, held.name)

    def copy(self, call: Call) -> Json:
        with changing(self.desk.storage) as choices:
            held = self.desk.held(call, choices)
            file = held.file.with_keys({("language",): held.lang}) if held.lang else held.file
            name = self._create(
                held.name if held.own else f"my {held.stem}", file, choices, held.chosen
            )
        return self._reply(call, name)

    def delete(self, call: Call) -> Json:
        """A shipped deck only loses its choices."""
        with changing(self.desk.storage) as choices:
            if call.deck in self.shelf.names():
                self.shelf.delete(call.deck)
            choices.decks.pop(call.deck, None)
        return {}

    def delete_all(self, call: Call) -> Json:
        with changing(self.desk.storage) as choices:
            for name in self.shelf.names():
                self.shelf.delete(name)
            choices.decks, choices.person = {}, {}
        return {}

    def open(self, call: Call) -> Json:
        """The first file is the deck, and the others lie beside it."""
        if not (files := self._stored(parse(list[Upload], call.body))):
            raise Malformed
        first = files.pop(given := next(iter(files)))
        file = adding.saved_deck(given, first.read(), files)
        with changing(self.desk.storage) as choices:
            name = self._create(PurePosixPath(given).stem, file, choices, DeckChoices())
        return self._reply(call, name)


def _choose(values: dict[str, str], name: str, value: str) -> None:
    values.pop(name, None)
    values |= {name: value} if value else {}


def _check(held: Held, file: DeckFile) -> None:
    """A wrong row is kept and pointed out. What would make the whole deck unreadable is refused."""
    if file.reading.deck is None and (held.about or not held.name):
        raise PikprintError(file.reading.problems)


def _still_lost(held: Held, file: DeckFile, lost: list[str], change: Change) -> list[str]:
    """A card whose words are corrected has another name, but is as lost as before."""
    deck = file.reading.deck
    if not (
        lost and change.card and held.about and deck and len(deck.cards) == len(held.about.ids)
    ):
        return lost
    renamed = dict(zip(held.about.ids, card_ids(deck), strict=True))
    return [renamed.get(one, one) for one in lost]
