"""The studio, with the little that only a browser needs."""

from pikprint.files.storage import MemoryStorage
from pikprint.kit.editing import MB
from pikprint.kit.moving_printers import bring_printers
from pikprint.studio.api import Studio
from pikprint.studio.caches import Cache, Uploads, weight_of
from pikprint.studio.calls import Call
from pikprint.studio.views import Json

_MOST_BUILDS = 60 * MB
"""A phone has little memory to spare."""


class WebStudio(Studio):
    def __init__(self) -> None:
        self.kept = MemoryStorage()
        super().__init__(self.kept, Uploads())
        self._builds = Cache(_MOST_BUILDS, weight_of)
        self._routes["POST", "bring-printers"] = self.bring_printers

    def bring_printers(self, call: Call) -> Json:
        name, replace = call.query.get("name", ""), "replace" in call.query
        clashes = bring_printers(name, call.body, self.storage, replace)
        return {"clashes": clashes} if clashes else self.printers(call)
