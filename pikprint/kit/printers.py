"""The saved printers."""

from dataclasses import replace
from typing import NamedTuple, cast

from pikprint.files.reading import MOST_TEXT, too_large
from pikprint.files.storage import MemoryStorage, Storage
from pikprint.layout.geometry import Point
from pikprint.layout.lengths import PAPERS, paper_name
from pikprint.layout.press import Press, Printer, parse_margin
from pikprint.messages import Message, Option, by_front_end, listed, quoted, tr
from pikprint.options import Options
from pikprint.printers import Printers
from pikprint.problems import PikprintError, at, option, refuse

FILE = "printers.yaml"


def describe_printer(press: Press) -> Message:
    right, down = press.back_offset
    parts: list[object] = [paper_name(press.paper)]
    if press.layout.by_hand:
        parts.append(by_front_end(tr("manual layout"), tr("turned by hand")))
    elif press.layout != Press().layout:
        as_chosen = tr("{name}", name=Option("layout", press.layout.name))
        parts.append(by_front_end(tr("{name} layout", name=press.layout.name), as_chosen))
    parts.append(tr("long-edge flip") if press.flip == "long" else tr("short-edge flip"))
    if press.reverse_backs:
        parts.append(tr("backs in reverse order"))
    margin = f"{press.ends:g},{press.sides:g}"
    # As on the test sheet: the option's comma would read as a decimal mark.
    on_a_page = tr("margin ↕ {ends:g} ↔ {sides:g}", ends=press.ends, sides=press.sides)
    parts.append(by_front_end(tr("margin {margin}", margin=margin), on_a_page))
    across = (
        tr("{length:g} mm left", length=-right)
        if right < 0
        else tr("{length:g} mm right", length=right)
    )
    along = (
        tr("{length:g} mm up", length=-down) if down < 0 else tr("{length:g} mm down", length=down)
    )
    parts.append(tr("backs moved {across} and {along}", across=across, along=along))
    if press.back_turn:
        parts.append(tr("backs turned {turn:g}° clockwise", turn=press.back_turn))
    if any(press.front_offset):
        right, down = press.front_offset
        parts.append(
            tr("fronts moved {right:g} mm right and {down:g} mm down", right=right, down=down)
        )
    if press.scale != (1, 1):
        parts.append(
            tr(
                "corrected for printing at {across:.1%} across and {down:.1%} down",
                across=press.scale[0],
                down=press.scale[1],
            )
        )
    return cast(Message, listed(parts))


class Saved(NamedTuple):
    """A printer's settings, by the names that the options take."""

    name: str
    layout: str
    flip: str
    paper: str
    reverse_backs: bool
    margin: Point
    back_offset: Point
    scale: Point
    back_turn: float
    front_offset: Point
    about: str


def saved_printers(storage: Storage | None = None) -> list[Saved]:
    papers = {size: name for name, size in PAPERS.items()}
    with at(option("printer")):
        printers = Printers(storage).all()
    return [
        Saved(
            name,
            press.layout.name,
            press.flip,
            papers.get(press.paper, str(press.paper)),
            press.reverse_backs,
            (press.ends, press.sides),
            press.back_offset,
            press.scale,
            press.back_turn,
            press.front_offset,
            describe_printer(press),
        )
        for name, press in printers
    ]


def saved_as(name: str) -> str | None:
    """The name under which such a printer is saved already."""
    printer = Printers().named(name)
    return printer.name if printer else None


def forget_printer(name: str, storage: Storage | None = None) -> str:
    with at(option("forget")):
        return Printers(storage).forget(name).name


def with_printer(options: Options, storage: Storage) -> Options:
    """Look the printer up in `storage`, where a build would look in the user's own folder."""
    if options.printer is None:
        return options
    with at(option("printer")):
        return replace(options, printer=Printers(storage).chosen(options.printer))


def rename_printer(name: str, new: str, storage: Storage) -> None:
    with at(option("save")):
        old, other = Printers(storage).find(name), Printers(storage).named(new)
        if other and other != old:
            raise refuse(tr("there is already a printer called {name}", name=quoted(new)))
    Printers(storage).save(new, lambda before: old.press)
    if not other:
        Printers(storage).forget(name)


def margin_of(typed: str) -> tuple[float, float] | None:
    """At the ends and at the sides, if that is what was typed."""
    try:
        return parse_margin(typed) if typed else None
    except PikprintError:
        return None


class _Copy(MemoryStorage):
    """A printers file under the name that its owner knows it by."""

    def __init__(self, name: str, data: bytes) -> None:
        super().__init__()
        self._name = name
        self.write(FILE, data)

    def address(self, name: str) -> str:
        return self._name


def _save(printers: Printers, printer: Printer) -> None:
    printers.save(printer.name, lambda before: printer.press)


def bring_printers(name: str, data: bytes, storage: Storage, replace: bool = False) -> list[str]:
    """Adds all the printers of a file from another computer or browser, or none.

    Unless told to `replace` them, it only gives the names of saved ones that would change.
    """
    if len(data) > MOST_TEXT:
        raise too_large(name, MOST_TEXT)
    if not (brought := Printers(_Copy(name, data)).all()):
        raise refuse(
            tr("{name} has no printers", name=quoted(name)),
            tr("choose a printers.yaml that pikprint made"),
        )
    with storage.locked():
        merged = Printers(_Copy(storage.address(FILE), storage.read(FILE) or b""))
        clashes = [
            old.name
            for new in brought
            if (old := merged.named(new.name)) and old.press != new.press
        ]
        if clashes and not replace:
            return clashes
        for printer in brought:
            _save(merged, printer)
        storage.write(FILE, merged.storage.read(FILE) or b"")
    return []
