"""Loading on first need.

Python in a worker cannot wait for a download. So a call that meets something that is not there
yet is broken off, the worker's script gets what was wanted, and the call is made again.
"""

import sys
from collections.abc import Mapping, Sequence
from importlib import import_module
from types import FrameType, ModuleType

from pikprint.messages import tr
from pikprint.problems import refuse

PACKAGES = "site-packages/"


class Interruption(KeyboardInterrupt):
    """Of that kind so that no handler on the way takes it for a fault of the user's file."""


class Wants(dict[str, dict[str, object]]):
    """What the script is to get, by its kind and its name."""

    def note(self, kind: str, name: str, details: object = None) -> None:
        self.setdefault(kind, {})[name] = details


class Absent:
    """Files that are only empty stand-ins so far, and the libraries for pictures."""

    def __init__(self, wants: Wants, groups: Mapping[str, str], libraries: Mapping[str, str]):
        """`groups` goes by path. `libraries` goes by module, and is empty for one that is off."""
        self._wants, self._groups, self._libraries = wants, dict(groups), dict(libraries)

    def watch(self) -> None:
        sys.addaudithook(self._audit)
        sys.meta_path.append(self)

    def arrived(self, group: str) -> None:
        self._groups = {path: one for path, one in self._groups.items() if one != group}

    def _audit(self, event: str, values: tuple[object, ...]) -> None:
        if event == "open" and (group := self._groups.get(str(values[0]))):
            self._wants.note("groups", group)
            raise Interruption

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> None:
        """Asked last, so only for what is not installed."""
        # openpyxl, for one, looks for Pillow and NumPy, and does as well without them.
        if name not in self._libraries or not _importer(sys._getframe(1)).startswith("pikprint."):
            return
        if library := self._libraries[name]:
            self._wants.note("libraries", library)
            raise Interruption
        raise refuse(
            tr("pictures and photos are off on this site")
            if not self._libraries["PIL"]
            else tr("photos of cards are off on this site"),
            tr("to use them, install pikprint on a computer"),
        )


def _importer(frame: FrameType | None) -> str:
    while frame and "importlib" in frame.f_globals.get("__name__", ""):
        frame = frame.f_back
    return frame.f_globals.get("__name__", "") if frame else ""


def forget_broken_imports() -> None:
    """A package that was broken off is gone, and would not take up its modules a second time."""
    for name in sorted(sys.modules):
        if (parent := name.rpartition(".")[0]) and parent not in sys.modules:
            del sys.modules[name]


def import_reportlab() -> None:
    """It imports Pillow as it starts, and uses it only for pictures. So it gets a go-between."""
    if "PIL" in sys.modules:
        return
    package, image = ModuleType("PIL"), ModuleType("PIL.Image")
    vars(package)["Image"] = image
    sys.modules["PIL"] = package
    try:
        import_module("reportlab.lib.utils")
    finally:
        del sys.modules["PIL"]
    vars(image)["__getattr__"] = lambda name: getattr(import_module("PIL.Image"), name)
