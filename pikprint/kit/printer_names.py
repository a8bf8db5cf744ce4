"""What a page needs of the saved printers besides lining them up."""

from pikprint.files.storage import Storage
from pikprint.layout.press import parse_margin
from pikprint.messages import quoted, tr
from pikprint.printers import Printers
from pikprint.problems import PikprintError, at, option, refuse

FILE = "printers.yaml"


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
