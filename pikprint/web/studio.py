"""The studio, with the little that only a browser needs."""

from pikprint.files.reading import MB, MOST_TEXT, too_large
from pikprint.files.storage import MemoryStorage
from pikprint.kit.results import Build
from pikprint.layout.press import Printer
from pikprint.messages import quoted, tr
from pikprint.printers import Printers
from pikprint.problems import refuse
from pikprint.studio.api import Studio
from pikprint.studio.caches import Cache, Uploads, weight_of
from pikprint.studio.calls import Call
from pikprint.studio.views import Json
from pikprint.web.wanting import Wants

_MOST_BUILDS = 60 * MB
"""A phone has little memory to spare."""


class _WholeBuilds(Cache[Build]):
    """A build that still wants a drawing has a gap where that belongs."""

    def __init__(self, wants: Wants) -> None:
        super().__init__(_MOST_BUILDS, weight_of)
        self._wants = wants

    def put(self, key: str, item: Build) -> None:
        if not self._wants:
            super().put(key, item)


class _BroughtFile(MemoryStorage):
    """Whatever is read from it is this file."""

    def __init__(self, name: str, data: bytes) -> None:
        super().__init__()
        self._name, self._data = name, data

    def read(self, name: str) -> bytes:
        return self._data

    def address(self, name: str) -> str:
        return self._name


def _save(printers: Printers, printer: Printer) -> None:
    printers.save(printer.name, lambda before: printer.press)


class WebStudio(Studio):
    def __init__(self, uploads: Uploads, wants: Wants) -> None:
        self.kept = MemoryStorage()
        super().__init__(self.kept, uploads)
        self._builds = _WholeBuilds(wants)
        self._routes["POST", "bring-printers"] = self.bring_printers

    def bring_printers(self, call: Call) -> Json:
        """Adds those of a printers.yaml. Unless told to `replace`, it only names any `clashes`."""
        name = call.query.get("name", "")
        if len(call.body) > MOST_TEXT:
            raise too_large(name, MOST_TEXT)
        if not (brought := Printers(_BroughtFile(name, call.body)).all()):
            raise refuse(
                tr("{name} has no printers", name=quoted(name)),
                tr("choose a printers.yaml that pikprint made"),
            )
        ours = Printers(self.storage)
        clashes = [
            old.name for new in brought if (old := ours.named(new.name)) and old.press != new.press
        ]
        if clashes and "replace" not in call.query:
            return {"clashes": clashes}
        before = dict(self.kept.files)
        try:
            for printer in brought:
                _save(ours, printer)
        except Exception:
            self.kept.files = before
            raise
        return self.printers(call)
