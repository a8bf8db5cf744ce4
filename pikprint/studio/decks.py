"""One deck as the studio has it: its file, and the choices that bear on it."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from pikprint.files.storage import Storage
from pikprint.kit.catalogue import LIST_GAMES
from pikprint.kit.describing import Description
from pikprint.kit.editing import DeckFile, Key
from pikprint.kit.looks import Earlier
from pikprint.kit.printers import Saved, saved_printers, with_printer
from pikprint.kit.rows import Row
from pikprint.kit.shelf import Shelf, revision, slug
from pikprint.kit.topics import topic_keys, topic_named
from pikprint.kit.years import level_of, with_year
from pikprint.messages import quoted, tr
from pikprint.options import Options
from pikprint.problems import PikprintError, option, refuse
from pikprint.studio.caches import LEAST_WEIGHT, Cache, Uploads
from pikprint.studio.calls import Call
from pikprint.studio.choices import Choices, stored_choices
from pikprint.studio.fields import (
    NO,
    YES,
    DeckFields,
    Field,
    Values,
    person_fields,
    printer_in_use,
    pupils_in,
)

SCAN_WORK = "scan/work.json"
_KEPT_DECKS = 24
LOOKS: Mapping[str, Key] = {
    "template": ("template",),
    "theme": ("theme",),
    "size": ("size",),
    "language": ("language",),
    "hide_answers": ("back", "hide_answers"),
    "original_backs": ("back", "design"),
}
YEAR = {"year", "numbers"}
"""A shipped deck keeps these and the `LOOKS` among its choices."""
_WRITTEN = {
    ("template", "none"): "",
    ("original_backs", YES): "original",
    ("original_backs", NO): "",
    ("back_fit", "whole"): "",
}


def with_values(
    file: DeckFile, keys: Mapping[str, Key], values: Values, aside: list[Row]
) -> tuple[DeckFile, list[Row]]:
    """The file with the fields that it owns. See `with_year` for `aside`."""
    if YEAR & set(values) and (now := level_of(file)):
        level, numbers = values.get("year") or now[0].name, values.get("numbers", now[1])
        file, aside = with_year(file, level, numbers, aside)
    changes = {
        keys[name]: _WRITTEN.get((name, value), value)
        for name, value in values.items()
        if keys.get(name)
    }
    return file.with_keys(changes) if changes else file, aside


def like_values(held: Held, pdf: bytes) -> dict[str, str]:
    """The fields that give a deck the look of an earlier PDF."""
    earlier = Earlier.read(pdf)
    look = earlier.look
    values = {name: look.get(name, "") for name in ("theme", "ink", "template")}
    values |= {name: YES if name in look else NO for name in ("hide_answers", "yellowed")}
    values |= {
        "like": earlier.note,
        "old_size": look.get("size", ""),
        "language": look.get("lang", ""),
        "original_backs": YES if look.get("backs") == "original" else NO,
        "set": look["sets"] if look.get("sets", "").isdecimal() else "",
    }
    return {name: one for name, one in values.items() if one and held.fields[name].shown}


class Desk:
    """All that calls work with."""

    def __init__(self, storage: Storage, uploads: Uploads, folder: Path) -> None:
        self.storage, self.uploads, self.shelf = storage, uploads, Shelf(folder)
        self._files = Cache[DeckFile](_KEPT_DECKS * LEAST_WEIGHT, lambda file: 0)

    def known(self, file: DeckFile) -> DeckFile:
        """One that has been read before is not read again."""
        if found := self._files.get(key := revision(file)):
            return found
        self._files.put(key, file)
        return file

    def _shipped(self, name: str, values: Values, code: str) -> DeckFile:
        looks = {key: values[key] for key in (*LOOKS, *YEAR) if key in values}
        topic = topic_named(name)
        sides = (looks.get("language", code), values.get("second_language")) if topic else None
        if not (file := self._files.get(key := repr((name, looks, sides)))):
            if topic and sides:
                file = DeckFile.of(f"{topic}.yaml", topic_keys(topic, *sides))
            file, _ = with_values(file or DeckFile.shipped(name), LOOKS, looks, [])
            self._files.put(key, file)
        return file

    def held(self, call: Call, choices: Choices | None = None, name: str = "") -> Held:
        name, person = name or call.deck, Person(self.storage, call, choices)
        own = self.shelf.deck_file(name) if name in self.shelf.names() else None
        if not own and name not in DeckFile.shipped_names() and not topic_named(name):
            raise refuse(tr("there is no deck {name}", name=quoted(name)))
        values = person.choices.of(name).values
        file = self.known(own) if own else self._shipped(name, values, call.speech.code)
        return Held(name, file, own is not None, person)


class Person:
    """Their language, paper and printer."""

    def __init__(self, storage: Storage, call: Call, choices: Choices | None = None) -> None:
        self._storage, self.choices = storage, choices or stored_choices(storage)
        self.chosen, self.speech, self.words = self.choices.person, call.speech, call.words
        self._paper = call.query.get("paper", "")

    @cached_property
    def printers(self) -> list[Saved]:
        try:
            return saved_printers(self._storage)
        except PikprintError:  # `options` says so, if a printer is wanted.
            return []

    @cached_property
    def fields(self) -> list[Field]:
        return list(person_fields(self.chosen, self.printers, self._paper, self.words))

    @property
    def printer(self) -> Saved | None:
        return printer_in_use(self.chosen, self.printers)

    def options(self, **others: Any) -> Options:
        values = {
            one.name: self.chosen.get(one.name) or one.usual for one in self.fields if one.shown
        }
        layout, _, flip = values["sides"].partition(" ")
        # One that has been removed is refused, or the backs would silently lose their correction.
        printer = self.chosen.get("printer") or values.get("printer", "none")
        mine: dict[str, Any] = {
            "paper": values["paper"] or None,
            "layout": layout,
            "flip": flip or None,
            "margin": values["margin"] or None,
            "reverse_backs": values.get("reverse_backs") == YES,
            "printer": None if printer == "none" else printer,
        }
        return with_printer(Options(**mine | others), self._storage)


class Held:
    def __init__(self, name: str, file: DeckFile, own: bool, person: Person) -> None:
        self.name, self.file, self.own, self.person = name, file, own, person
        self.chosen, self.speech, self.words = person.choices.of(name), person.speech, person.words
        deck = file.reading.deck
        if deck and self.deal:
            with suppress(PikprintError):  # The summary says why, beside the list's own cards.
                deck = file.dealt(Options(**self.deal))
        self.about = Description(file, deck, person.speech) if deck else None

    @cached_property
    def deal(self) -> dict[str, Any]:
        """The options that make a game of its list."""
        values = self.chosen.values
        game = values.get("game") or self.file.value("game").casefold()
        if game not in LIST_GAMES:
            return {}
        return {
            "as_": values.get("game"),
            "seed": values.get("deal"),
            "grid": values.get("grid") if game == "bingo" else None,
            "pupils": pupils_in(values),
        }

    @property
    def lang(self) -> str | None:
        """A shipped deck is in the page's language until another is chosen."""
        return None if self.own or self.file.value("language") else self.speech.code

    def with_lang(self, file: DeckFile) -> DeckFile:
        """A copy of it stays in the language that it is shown in."""
        code = file.value("language") or self.lang
        return file.with_keys({("language",): code}) if self.lang else file

    @cached_property
    def fields(self) -> dict[str, Field]:
        lang, is_topic = self.lang or "en", self.name.startswith("topic:")
        own = DeckFields(
            self.file, self.about, self.chosen.values, self.lost, is_topic, lang, self.words
        )
        return {one.name: one for one in (*own, *self.person.fields)}

    def typed(self, field: Field) -> str:
        """What has been chosen, if anything has."""
        if field.owner in ("deck", "person"):
            chosen = self.chosen.values if field.owner == "deck" else self.person.chosen
            return chosen.get(field.name, "")
        written = self.file.value(*field.key) if field.key else field.usual
        if field.kind == "colour":
            return ""  # It may be a name, and `usual` has its code.
        if field.kind == "language":
            return "" if self.fields["language"].shown else written
        if field.kind == "tick":
            return YES if written.casefold() in ("true", "yes", "on", "original") else ""
        return written.casefold() if written.casefold() in field.choices else written

    def value(self, name: str) -> str:
        field = self.fields.get(name)
        return (self.typed(field) or field.usual) if field and field.shown else ""

    def count(self, name: str) -> int | None:
        """Also as people write it: `4.` for the fourth, or `25 pupils`. The kit has the limits."""
        if not (typed := self.value(name)):
            return None
        if not (found := re.fullmatch(r"(\d{1,9})\.?(\s+[^\W\d]+)?", typed)):
            raise refuse(
                tr("{value} is not a whole number", value=quoted(typed)),
                tr("write just the number"),
                option(name),
            )
        return int(found[1])

    @cached_property
    def lost(self) -> list[str]:
        marked = set(self.chosen.lost)
        return [one for one in self.about.ids if one in marked] if self.about and marked else []

    @property
    def parts(self) -> list[str]:
        if self.lost or self.value("where") or self.value("only_changed") == YES:
            return ["reprint"]
        chosen = self.value("parts").split(",")
        parts = [part for part in (self.about.parts if self.about else ()) if part in chosen]
        return [*parts, "answers"] if "worksheets" in parts else parts or ["cards"]

    @property
    def look(self) -> dict[str, Any]:
        """The options that show on a card."""
        look: dict[str, Any] = {"lang": self.lang, "ink": self.value("ink")}
        if self.fields["start_at"].shown:
            look["stock"] = self.value("stock")
        elif self.lost:
            look["size"] = self.value("old_size") or None
            look["yellowed"] = self.value("yellowed") == YES
        return look

    @property
    def options(self) -> Options:
        given = self.look | {name: self.value(name) or None for name in ("bleed", "gap", "stack")}
        given |= {name: self.value(f"no_{name}") != YES for name in ("marks", "extras")}
        given |= {name: self.value(name) == YES for name in ("share_sheets", "split_sides")}
        given |= self.deal | {"cutter": "silhouette" if self.value("cutter") == YES else None}
        if stock := self.value("stock"):
            given |= {"stock": stock, "start_at": self.count("start_at")}
            given |= dict.fromkeys(("paper", "margin", "size"))
        if self.about and self.lost:
            given["pupils"] = given.get("pupils") if self.about.deck.rules.for_a_class else None
            sets = [re.findall(r"\d+", self.value(f"set_of_{one}")) for one in self.lost]
            given |= {"only": self.about.card_list(self.lost, sets), "set": self.count("set")}
            given["like"] = self.value("like") or None
        else:
            given |= {name: self.count(name) for name in ("pupils", "sets")}
            given |= {"set": self.count("first_set"), "where": self.value("where") or None}
            if self.value("only_changed") == YES:
                given["changed"] = self.chosen.values["printed"].split()
        return self.person.options(**given)

    def stamp(self, *facts: object) -> str:
        words = ascii((revision(self.file), self.speech.code, self.deal, facts))
        return hashlib.sha256(words.encode()).hexdigest()[:16]

    @property
    def printing_stamp(self) -> str:
        """Another one means that another file would be downloaded."""
        return self.stamp(self.chosen.values, self.lost, self.person.chosen, self.person.printers)

    @property
    def stem(self) -> str:
        """For the names of its downloads."""
        if self.own and self.about and self.about.deck.title:
            return slug(self.about.title)
        return self.name.removeprefix("topic:")
