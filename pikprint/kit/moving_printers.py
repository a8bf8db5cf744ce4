"""Bringing saved printers from another computer or browser."""

from pikprint.files.reading import MOST_TEXT, too_large
from pikprint.files.storage import MemoryStorage, Storage
from pikprint.layout.press import Printer
from pikprint.messages import quoted, tr
from pikprint.printers import Printers
from pikprint.problems import refuse

_FILE = "printers.yaml"


class _Copy(MemoryStorage):
    """A printers file under the name that its owner knows it by."""

    def __init__(self, name: str, data: bytes) -> None:
        super().__init__()
        self._name = name
        self.write(_FILE, data)

    def address(self, name: str) -> str:
        return self._name


def _save(printers: Printers, printer: Printer) -> None:
    printers.save(printer.name, lambda before: printer.press)


def bring_printers(name: str, data: bytes, storage: Storage, replace: bool = False) -> list[str]:
    """Adds all the printers of that file, or none.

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
        merged = Printers(_Copy(storage.address(_FILE), storage.read(_FILE) or b""))
        clashes = [
            old.name
            for new in brought
            if (old := merged.named(new.name)) and old.press != new.press
        ]
        if clashes and not replace:
            return clashes
        for printer in brought:
            _save(merged, printer)
        storage.write(_FILE, merged.storage.read(_FILE) or b"")
    return []
