"""Every change to a deck is small, and is made to the deck as it is now: two tabs lose nothing."""

from collections.abc import Iterable
from copy import deepcopy
from dataclasses import dataclass, field
from functools import partial
from pathlib import PurePosixPath
from typing import Annotated

from pikprint.kit import adding, drawn_sheets, rows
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
from pikprint.studio.decks import LOOKS, YEAR, Desk, Held, Person, like_values, with_values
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

    def _reply(self, call: Call, name: str) -> Json:
        return {"deck": deck_view.deck(self.desk.held(call, name=name))}

    def _create(self, words: str, file: DeckFile, choices: Choices, chosen: DeckChoices) -> str:
        name = self.shelf.free_name(words)
        self.shelf.write(name, differences(None, file))
        values = {key: one for key, one in chosen.values.items() if key not in (*LOOKS, *YEAR)}
        choices.decks[name] = DeckChoices(values, list(chosen.lost), deepcopy(chosen.aside))
        return name

    def _new(self, call: Call, title: str, choices: Choices) -> Held:
        if not (title := " ".join(title.split())):
            usual = call.words.labels["cards"]
            title = usual + self.shelf.free_name(usual).removeprefix(slug(usual)).replace("-", " ")
        file = DeckFile.new(f"{slug(title)}.yaml")
        file = file.with_keys({("title",): title, ("language",): call.speech.code})
        return Held("", file, False, Person(self.desk.storage, call, choices))

    def _with_files(self, held: Held, file: DeckFile, name: str, uploads: list[Upload]) -> DeckFile:
        """A language file may come with the font that it names, which has to lie beside it."""
        field = held.fields[name]
        folder = PICTURES if field.kind in ("picture", "back", "motif") else ""
        file, paths = adding.copied_in(file, self._stored(uploads), folder)
        path = next(iter(paths.values()))
        if field.kind == "language":
            texts = (one for one in paths.values() if one.casefold().endswith((".yaml", ".yml")))
            path = next(texts, held.typed(field) or path)
        return file.with_keys({field.key: path})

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
            row = rows.picture_row(held.about.deck.cards[index]) | new
            return file.with_pictures({index: row}), None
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
        pictures, unmatched = self._stored(add.pictures), list[str]()
        back, code = held.words.labels["back"], held.speech.code
        if file.has_rows:
            listed = [] if add.replace else list(file.rows)
            if add.table:
                table = table_of(add.table, self.uploads, held.speech, list(pictures))
                if wrong := unreadable(table):
                    raise PikprintError(wrong)
                file, more = adding.with_embedded(file, map(rows.flat, table.cards), table.files)
                listed += illustrated(more, code) if add.illustrate else more
            file = adding.rows_with_pictures(file, listed, pictures, add.whole, back)
        else:
            file, unmatched = adding.cards_with_pictures(file, pictures, add.whole, back, code)
        return adding.as_drawings(file, pictures) if add.drawings else file, unmatched

    def _sheets(self, call: Call, change: Change) -> SheetPhotos | None:
        """Wherever they are dropped, drawing sheets go to the cards that their codes name."""
        add, card = change.add, change.card
        uploads = add.pictures if add else list(card.pictures.values()) if card else []
        return SheetPhotos.among(self._stored(uploads), call, bool(add and add.drawings))

    def _values(self, held: Held, change: Change) -> dict[str, str]:
        """The fields that it sets, with those that follow from them. It uses up their files."""
        for pdf in change.files.pop("like", ()):
            change.set |= like_values(held, self.uploads.read(pdf.digest))
        for own in change.files.pop("stock_file", ()):
            change.set["stock"] = stock_text(self.uploads.read(own.digest), own.name)
        found: dict[str, str] = {}
        for name, typed in change.set.items():
            if not (field := held.fields.get(name)):
                raise Malformed
            value = typed.strip()
            found |= field.means.get(value, {}) if field.means else {name: value}
            if value not in ("", "none"):
                found |= {one: "" for one in field.clears if one not in change.set}
        return found

    def _edited(
        self, held: Held, change: Change, values: Values, sheets: SheetPhotos | None
    ) -> tuple[DeckFile, Json]:
        """And what the page is to know of it."""
        reply, keys = Json(), {name: one.key for name, one in held.fields.items()}
        if not all(map(keys.get, change.files)):
            raise Malformed
        file, held.chosen.aside = with_values(held.file, keys, values, held.chosen.aside)
        for name, uploads in change.files.items():
            file = self._with_files(held, file, name, uploads) if uploads else file
        if change.card:
            file, reply["row"] = self._with_card(held, file, change.card)
        if change.add:
            file, reply["unmatched"] = self._with_added(held, file, change.add)
        if sheets:
            if held.chosen.values.get("parts") == "drawsheet":  # It is now the cards' turn.
                del held.chosen.values["parts"]
            file, _, unused = drawn_sheets.placed(file, sheets.photos, sheets.found)
            reply["problems"] = views.problems(unused, held.words)
        if change.drop_awaited:
            file = adding.without_awaited(file)
        if YEAR.isdisjoint(values):
            file = file.without_unused(held.file, PICTURES)
        # A wrong row is kept and pointed out. What would make the whole deck unreadable is refused.
        if file.reading.deck is None and (held.about or not held.name):
            raise PikprintError(file.reading.problems)
        return file, reply

    def change(self, call: Call) -> Json:
        change, name = parse(Change, call.body), call.deck
        if sheets := self._sheets(call, change):
            change, name = Change(undoable=change.undoable), name or sheets.deck(self.desk, call)
        with changing(self.desk.storage) as choices:
            if name:
                held = self.desk.held(call, choices, name)
            else:
                held = self._new(call, change.add.title if change.add else "", choices)
            values = self._values(held, change)
            file, reply = self._edited(held, change, values, sheets)
            _choose(held, values)
            held.chosen.lost = _still_lost(held, file, change)

            content = any(held.fields[one].owner == "content" for one in values)
            edits = content or sheets or change.files or change.card or change.add
            copied = not held.own and edits and (not name or file.text != held.file.text)
            before, undo = held.file, {}
            if copied:
                file, before = held.with_lang(file), held.with_lang(before)
                words = f"my {held.stem}" if name else file.value("title")
                name = self._create(words, file, choices, held.chosen)
                choices.decks.pop("", None)
            if (held.own or copied) and held.name and change.undoable:
                for path, data in differences(file, before).items():
                    undo[path] = None if data is None else self.uploads.add(data)
            if held.own:
                self.shelf.write(name, differences(before, file))
                self.desk.known(file)
            now = self.desk.held(call, choices, name)
            if undo:
                reply["undo"] = {"revision": revision(now.file), "files": undo}
            return reply | {"deck": deck_view.deck(now)}

    def undo(self, call: Call) -> Json:
        undo = parse(Undo, call.body)
        with changing(self.desk.storage) as choices:
            held = self.desk.held(call, choices)
            if not held.own or revision(held.file) != undo.revision:
                raise refuse(tr("the deck has changed since, so this cannot be undone"))
            read = self.uploads.read
            files = {path: read(one) if one else None for path, one in undo.files.items()}
            self.shelf.write(held.name, files)
        return self._reply(call, held.name)

    def copy(self, call: Call) -> Json:
        with changing(self.desk.storage) as choices:
            held = self.desk.held(call, choices)
            words = held.name if held.own else f"my {held.stem}"
            name = self._create(words, held.with_lang(held.file), choices, held.chosen)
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


def _choose(held: Held, values: Values) -> None:
    """Keeps those that no deck file is to have."""
    for name, value in values.items():
        owner = held.fields[name].owner
        if owner in ("person", "deck") or (owner == "look" and not held.own):
            kept = held.person.chosen if owner == "person" else held.chosen.values
            kept.pop(name, None)
            kept |= {name: value} if value else {}


def _still_lost(held: Held, file: DeckFile, change: Change) -> list[str]:
    """A card whose words are corrected has another name, but is as lost as before."""
    marks, deck, renamed = dict.fromkeys(held.lost, True) | change.lost, file.reading.deck, {}
    if marks and change.card and held.about and deck and len(deck.cards) == len(held.about.ids):
        renamed = dict(zip(held.about.ids, card_ids(deck), strict=True))
    return [renamed.get(one, one) for one, is_lost in marks.items() if is_lost]
