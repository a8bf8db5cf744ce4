"""What goes into the studio and what comes out, with no socket."""

import json
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from http import HTTPStatus
from typing import NamedTuple

from pikprint.kit.speaking import Speech
from pikprint.messages import tr
from pikprint.problems import Problem
from pikprint.studio import views
from pikprint.studio.parsing import parse
from pikprint.studio.requests import Order
from pikprint.studio.views import Json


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
    def request(self) -> Order:
        return parse(Order, self.body)

    @property
    def speech(self) -> Speech:
        """English, unless the address or the request says."""
        if "speak" in self.query:
            return Speech(self.query["speak"], *self.languages)
        if self.body.startswith(b"{"):  # Any other body is a file, and may be large.
            with suppress(ValueError, RecursionError):
                return Speech(str(json.loads(self.body).get("speak", "")))
        return Speech()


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
    return Reply(status, {"problems": views.problems(problems or [unknown], speech), **more})
