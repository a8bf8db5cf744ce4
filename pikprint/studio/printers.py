"""Lining a printer up, and looking after those that are saved."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Literal

from pikprint.files.storage import Storage
from pikprint.kit import calibrating
from pikprint.kit.printers import (
    FILE,
    bring_printers,
    forget_printer,
    margin_of,
    rename_printer,
    saved_printers,
)
from pikprint.options import Options
from pikprint.studio.calls import Call, Download
from pikprint.studio.choices import changing
from pikprint.studio.decks import Person
from pikprint.studio.parsing import parse
from pikprint.studio.views import Json

_Offset = Annotated[float, -10, 10]
_Scale = Annotated[float, 0.9, 1.1]


@dataclass
class Lining:
    """What the dialog has: about one printer, and perhaps its test sheet."""

    name: str = ""
    new_name: str = ""
    flip: Literal["long", "short"] = "long"
    ends: str = ""
    sides: str = ""
    readings: calibrating.Readings = field(default_factory=calibrating.Readings)
    carried: tuple[_Offset, _Offset, _Scale, _Scale] = (0, 0, 1, 1)
    """The correction that the test sheet was printed with."""
    carried_turn: _Offset = 0
    front_offset: str = ""


class PrinterCalls:
    def __init__(self, storage: Storage) -> None:
        self.storage = storage

    def _options(self, call: Call, lining: Lining, printer: str | None) -> Options:
        """A layout with no second side leaves nothing to line up."""
        person = Person(self.storage, call)
        options = person.options(printer=printer, lang=call.speech.code, margin=None)
        layout = options.layout if options.layout in ("duplex", "manual") else "duplex"
        return replace(options, layout=layout, flip=lining.flip)

    def listed(self, call: Call) -> Json:
        person = Person(self.storage, call)
        options = person.options(printer=None)
        return {
            "printers": [
                one._asdict() | {"about": person.words(one.about), "in_use": one == person.printer}
                for one in saved_printers(self.storage)
            ],
            "flip": options.flip or "long",
            "by_hand": options.layout == "manual",
            "margin": margin_of(options.margin or ""),
        }

    def test_sheet(self, call: Call) -> Download:
        lining = parse(Lining, call.body)
        options = self._options(call, lining, lining.name or None)
        file = calibrating.calibration_sheet(options, command=False).files[0]
        return Download(file.name, file.data)

    def save(self, call: Call) -> Json:
        lining = parse(Lining, call.body)
        edges = [one.strip() for one in (lining.ends, lining.sides) if one.strip()]
        margin, front = "; ".join(edges) or None, lining.front_offset.strip() or None
        options = replace(self._options(call, lining, None), margin=margin, front_offset=front)
        offset, scale = lining.carried[:2], lining.carried[2:]
        carried = calibrating.Correction(offset, scale, lining.carried_turn)
        calibrating.save_readings(lining.name, options, lining.readings, self.storage, carried)
        saved = saved_printers(self.storage)[-1]
        with changing(self.storage) as choices:
            kept = margin_of(typed := choices.person.get("margin", "")) == tuple(saved.margin)
            choices.person = {"printer": saved.name} | ({"margin": typed} if kept else {})
        return self.listed(call)

    def rename(self, call: Call) -> Json:
        lining = parse(Lining, call.body)
        rename_printer(lining.name, lining.new_name, self.storage)
        with changing(self.storage) as choices:
            if choices.person.get("printer") == lining.name:
                choices.person["printer"] = saved_printers(self.storage)[-1].name
        return self.listed(call)

    def forget(self, call: Call) -> Json:
        name = forget_printer(parse(Lining, call.body).name, self.storage)
        with changing(self.storage) as choices:
            if choices.person.get("printer") == name:
                choices.person["printer"] = "none" if saved_printers(self.storage) else ""
        return self.listed(call)

    def take_out(self, call: Call) -> Download:
        return Download(FILE, self.storage.read(FILE) or b"")

    def bring_in(self, call: Call) -> Json:
        name, replacing = call.query.get("name", ""), "replace" in call.query
        clashes = bring_printers(name, call.body, self.storage, replacing)
        return self.listed(call) | {"clashes": clashes}
