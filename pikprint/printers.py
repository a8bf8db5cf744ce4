"""Saved printers: what each needs to put a back behind its front."""

import re
from collections.abc import Callable
from contextlib import suppress

import yaml

from pikprint.files.keys import Keys, list_of, required, validate, with_default
from pikprint.files.scalars import FLAG, parsed, unquoted
from pikprint.files.storage import ConfigFolder, Storage
from pikprint.files.tree import FORMAT, read_tree
from pikprint.layout.layouts import parse_layout
from pikprint.layout.lengths import length, paper_size
from pikprint.layout.press import (
    NARROW_MARGIN,
    Press,
    Printer,
    parse_flip,
    parse_margin,
    parse_offset,
    parse_turn,
)
from pikprint.messages import by_front_end, quoted, tr
from pikprint.problems import PikprintError, Problem, option, refuse, suggest

MOST_SCALE_ERROR = 0.05
NO_PRINTER = "none"
_FILE = "printers.yaml"
_LONGEST_NAME = 40
_SCALE = parsed(lambda text: length(text, 1 - MOST_SCALE_ERROR, 1 + MOST_SCALE_ERROR))
_USUAL = Press()
_NO_SETTING = rb"#.*|\s|\xef\xbb\xbf"
"""A comment, a space, or the byte-order mark that Notepad leaves in an emptied file."""


class _PrinterKeys(Keys):
    name = required(parsed(str))
    paper = with_default(parsed(paper_size), _USUAL.paper)
    layout = with_default(parsed(parse_layout), _USUAL.layout)
    flip = with_default(parsed(parse_flip), _USUAL.flip)
    margin = with_default(parsed(parse_margin), (NARROW_MARGIN, NARROW_MARGIN))
    back_offset = with_default(parsed(parse_offset), _USUAL.back_offset)
    back_turn = with_default(parsed(parse_turn), 0.0)
    front_offset = with_default(parsed(parse_offset), _USUAL.front_offset)
    reverse_backs = with_default(FLAG, False)
    scale_across = with_default(_SCALE, 1.0)
    scale_down = with_default(_SCALE, 1.0)

    def printer(self) -> Printer:
        press = Press(
            self.paper,
            *self.margin,
            layout=self.layout,
            flip=self.flip,
            back_offset=self.back_offset,
            back_turn=self.back_turn,
            front_offset=self.front_offset,
            reverse_backs=self.reverse_backs,
            scale=(self.scale_across, self.scale_down),
        )
        return Printer(self.name, press)


class _FileKeys(Keys):
    printers = with_default(list_of(_PrinterKeys.value()), [])


def _entry(printer: Printer) -> dict[str, object]:
    press = printer.press
    rarer = {
        "reverse_backs": press.reverse_backs,
        "back_turn": round(press.back_turn, 3),
        "front_offset": any(press.front_offset) and "{:g},{:g}".format(*press.front_offset),
    }
    return {
        "name": str(printer.name),
        "paper": "{:g}x{:g}mm".format(*press.paper),
        "layout": press.layout.name,
        "flip": press.flip,
        "margin": f"{press.ends:g},{press.sides:g}",
        "back_offset": "{:g},{:g}".format(*press.back_offset),
        "scale_across": round(press.scale[0], 5),
        "scale_down": round(press.scale[1], 5),
    } | {name: value for name, value in rarer.items() if value}


def _same_name(one: str, other: str) -> bool:
    return one.casefold().split() == other.casefold().split()


class Printers:
    def __init__(self, storage: Storage | None = None) -> None:
        self.storage = storage or ConfigFolder()

    def all(self) -> list[Printer]:
        data = self.storage.read(_FILE) or b""
        if not re.sub(_NO_SETTING, b"", data):
            return []
        problems: list[Problem] = []
        tree = read_tree(data, self.storage.address(_FILE), problems)
        if tree.get("printers") == "":  # Its last entry has been deleted.
            del tree["printers"]
        return [keys.printer() for keys in validate(_FileKeys, tree, problems).printers]

    def named(self, name: str) -> Printer | None:
        return next((one for one in self.all() if _same_name(one.name, name)), None)

    def find(self, name: str | Printer) -> Printer:
        if printer := name if isinstance(name, Printer) else self.named(name):
            return printer
        names = [one.name for one in self.all()]
        raise refuse(
            tr("there is no saved printer {name}", name=quoted(name)),
            suggest(str(name), names)
            if names
            else by_front_end(
                tr("`pikprint calibrate` shows how to save one"),
                tr("choose another, or line it up again"),
            ),
        )

    def chosen(self, name: str | Printer | None) -> Printer | None:
        """For a build. `none` is no printer, unless one is called so."""
        if not (isinstance(name, str) and _same_name(name, NO_PRINTER)):
            return None if name is None else self.find(name)
        with suppress(PikprintError):  # It is also the way past a damaged file.
            return self.named(name)
        return None

    def forget(self, name: str) -> Printer:
        with self.storage.locked():
            printer = self.find(name)
            self._write([one for one in self.all() if one != printer])
        return printer

    def save(self, name: str, settings: Callable[[Press | None], Press]) -> Press:
        """In place of any printer of that name, whose settings are given to `settings`."""
        name = unquoted(" ".join(name.split()))
        if not (0 < len(name) <= _LONGEST_NAME and name.isprintable()):
            raise refuse(
                tr("the printer needs a name of 1 to 40 letters"),
                tr("call it home, say"),
                option("save"),
            )
        with self.storage.locked():
            before = self.named(name)
            press = settings(before.press if before else None)
            self._write([*(one for one in self.all() if one != before), Printer(name, press)])
        return press

    def _write(self, printers: list[Printer]) -> None:
        tree = {"format": FORMAT, "printers": [_entry(printer) for printer in printers]}
        data = yaml.safe_dump(tree, sort_keys=False, allow_unicode=True, encoding="utf-8")
        self.storage.write(_FILE, data)
