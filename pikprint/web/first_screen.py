"""The studio's answers to someone with no work kept, made beforehand so that they need no Python.

static/answers.js finds them.
"""

import tempfile
from collections.abc import Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import Any

from pikprint.files.storage import MemoryStorage
from pikprint.kit.speaking import shipped_languages
from pikprint.studio.api import Studio
from pikprint.studio.caches import Uploads
from pikprint.studio.calls import Call
from pikprint.web.downloads import BuildError
from pikprint.web.packing import Pack, Packer, as_json

_PAPERS = ("a4", "letter")
_FIRST_COVERS = 2
"""As many as a phone shows side by side."""
_MOST_PAGES = 6
"""Of a deck's cards. That is all of PIK."""


def _studio(folder: str) -> Studio:
    return Studio(MemoryStorage(), Uploads(), Path(folder))


def _answers(code: str) -> dict[str, Any]:
    """By their paths and their queries' values."""
    found: dict[str, Any] = {}
    with tempfile.TemporaryDirectory() as empty:
        studio = _studio(empty)

        def ask(path: str, **query: str) -> Any:
            status, body = studio.handle(Call("GET", path, query | {"speak": code}))
            if status != 200:
                raise BuildError(f"the studio refuses `{path}` with {query}: {body}")
            return found.setdefault("/".join([path, *query.values()]), body)

        setup, _ = ask("setup"), ask("shelf")
        for deck in setup["shipped"]:
            ask("cover", deck=deck)
            cards = ask("deck", deck=deck)["cards"]
            for paper in _PAPERS:
                ask("summary", deck=deck, paper=paper)
            for page, _ in enumerate(cards[:: setup["cards_a_page"]][:_MOST_PAGES]):
                ask("cards", deck=deck, page=str(page))
    return found


def _pieces(key: str, answer: Mapping[str, Any]) -> Iterator[Mapping[str, Any]]:
    """Most cards look the same in every language, so their pictures are a pack of their own."""
    apart = {"images": answer["images"]} if key.startswith("cards/") else {}
    yield {name: value for name, value in answer.items() if name not in apart}
    yield from [apart] if apart else ()


def first_screens(packer: Packer) -> dict[str, list[Pack]]:
    """For each language, the pack that names all its others; and then its first covers."""

    def packed(value: object) -> Pack:
        return packer.for_the_page({"": as_json(value)})

    def first(answers: dict[str, Any]) -> list[Pack]:
        setup, shelf = answers.pop("setup"), answers.pop("shelf")
        others = {key: list(map(packed, _pieces(key, one))) for key, one in answers.items()}
        covers = (others[f"cover/{deck}"][0] for deck in setup["shipped"][:_FIRST_COVERS])
        return [packed({"setup": setup, "shelf": shelf, "others": others}), *covers]

    codes = shipped_languages()
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        return dict(zip(codes, map(first, pool.map(_answers, codes)), strict=True))


def choice_fields() -> list[str]:
    """Those that leave a shipped deck as shipped."""
    with tempfile.TemporaryDirectory() as empty:
        studio = _studio(empty)
        setup: Any = studio.handle(Call("GET", "setup")).body
        decks = [studio.desk.held(Call("GET", "", {"deck": name})) for name in setup["shipped"]]
        fields = (field for deck in decks for field in deck.fields.values())
        return sorted({field.name for field in fields if field.owner != "content"})
