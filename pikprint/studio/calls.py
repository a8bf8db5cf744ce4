"""What goes into the studio and what comes out, with no socket."""

from collections.abc import Callable, Mapping, Sequence
from http import HTTPStatus
from typing import NamedTuple

from pikprint.kit.speaking import Speech
from pikprint.messages import tr
from pikprint.problems import Problem
from pikprint.studio import views
from pikprint.studio.parsing import Malformed
from pikprint.studio.views import Json
from pikprint.studio.wording import PageWording


class Call(NamedTuple):
    """`path` is what follows `/api/`."""

    method: str
    path: str
    query: Mapping[str, str] = {}
    body: bytes = b""
    languages: Sequence[str] = ()
    """The browser's, best first."""
    progress: Callable[[int, int], None] | None = None

    @property
    def deck(self) -> str:
        return self.query.get("deck", "")

    @property
    def speech(self) -> Speech:
        return Speech(*self.query.get("speak", "").split(","), *self.languages)

    @property
    def words(self) -> PageWording:
        return PageWording(self.speech)

    def number(self, name: str) -> int:
        if not (typed := self.query.get(name, "0")).isdecimal() or len(typed) > 6:
            raise Malformed
        return int(typed)


class Download(NamedTuple):
    name: str
    data: bytes


class Reply(NamedTuple):
    status: int
    body: Json | Download


def refusal(status: HTTPStatus, speech: Speech, *problems: Problem, **more: object) -> Reply:
    unknown = Problem(
        None,
        tr("the studio cannot answer this ({status})", status=status.phrase),
        tr("reload the page"),
    )
    shown = views.problems(problems or [unknown], PageWording(speech))
    return Reply(status, {"problems": shown, **more})
