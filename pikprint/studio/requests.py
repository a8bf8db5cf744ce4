"""What the page may ask for, and its translation into the kit's terms."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from pikprint.kit.editing import MOST_FILES, EditedDeck, Edits
from pikprint.kit.speaking import shipped_language
from pikprint.messages import quoted, tr
from pikprint.options import Options
from pikprint.problems import OF_RULES, Problem, option, refuse
from pikprint.studio.caches import Uploads

_COUNTS: tuple[OptionName, ...] = ("sets", "pupils", "set")


_Offset = Annotated[float, Field(ge=-10, le=10)]
_Scale = Annotated[float, Field(ge=0.9, le=1.1)]


class Form(BaseModel):
    model_config = ConfigDict(extra="forbid", str_max_length=100_000)


class _PageDeck(EditedDeck):
    """The page's user sees no deck file, so a problem with the whole deck names none."""

    def __init__(
        self, name: str, files: Mapping[str, str], read: Callable[[str], bytes], edits: Edits
    ) -> None:
        self._has_year = any(edits.year.values())
        super().__init__(name, files, read, edits)

    def placed(self, problem: Problem) -> Problem:
        place = problem.place
        if not place or place.source != self.name or place.line or place.option:
            return super().placed(problem)
        if self._has_year and place.key == OF_RULES.key:
            # The hint names keys under `rules`, of which the page can change only the numbers.
            return Problem(option("numbers"), problem.message)
        return replace(problem, place=replace(place, source=""))


class Source(Form):
    """A shipped deck by its name, or a deck file among `files`; and the changes made to it."""

    name: str = "pik"
    files: dict[str, str] = Field(default={}, max_length=MOST_FILES)
    settings: dict[
        Literal[
            "title", "theme", "language", "size", "markup", "template", "face_bleed", "credits"
        ],
        str,
    ] = {}
    colours: dict[str, dict[Literal["background", "motif"], str]] = {}
    back: dict[Literal["colour", "image", "turn", "hide_answers", "design"], str] = {}
    box: dict[Literal["image", "text"], str] = {}
    font: dict[Literal["regular", "bold"], str] = {}
    year: dict[Literal["level", "numbers"], str] = {}
    pictures: dict[int, dict[Literal["image", "face", "fit", "turn", "card", "copy"], str]] = {}
    rows: list[dict[str, str | dict[str, str]]] | None = None

    def opened(self, uploads: Uploads) -> EditedDeck:
        uploads.require(self.files.values())
        given = self.model_dump()
        groups = {key: given[key] for key in ("back", "box", "font") if given[key]}
        edits = Edits(
            given["settings"], groups, given["colours"], given["pictures"], self.rows, given["year"]
        )
        return _PageDeck(self.name, self.files, uploads.read, edits)


OptionName = Literal[
    "lang", "paper", "size", "layout", "flip", "margin", "bleed", "gap", "printer",
    "only", "sets", "pupils", "set", "ink", "theme", "reverse_backs", "level", "count", "seed",
    "stack", "no_marks", "backs", "no_extras", "yellowed",
]  # fmt: skip


class Request(Form):
    speak: str = "en"
    """The language of the page."""
    deck: Source = Source()
    options: dict[OptionName, str] = {}
    parts: list[str] = Field(["cards"], min_length=1, max_length=16)
    part: str = "cards"
    sheet: int = Field(0, ge=0)
    back: bool = False
    width: int = Field(900, ge=100, le=2600)
    card: int = Field(0, ge=0)
    thumbnails: bool = True
    carried: tuple[_Offset, _Offset, _Scale, _Scale] | None = None
    """The correction that the test sheet was printed with."""
    readings: dict[Literal["name", "across", "down", "ruler_across", "ruler_down"], str] = {}

    def number(self, name: OptionName, default: int) -> int:
        """Also as people write it: `4.` for the fourth, or `25 pupils`. The kit has the limits."""
        typed = self.options.get(name, "").strip() or str(default)
        if not (found := re.fullmatch(r"([0-9]{1,9})\.?(\s+[^\W\d]+)?", typed)):
            raise refuse(
                tr("{value} is not a whole number", value=quoted(typed)),
                tr("write just the number"),
                option(name),
            )
        return int(found[1])

    @property
    def level(self) -> str:
        return self.options.get("level", "").strip() or "1"

    def kit_options(self) -> Options:
        typed: dict[str, Any] = {
            name: value.strip()
            for name, value in self.options.items()
            if value.strip() and name not in ("level", "count", "seed")
        }
        if "lang" in typed:
            # A language may be a path on the command line, but never here.
            typed["lang"] = shipped_language(typed["lang"])
        typed |= {name: self.number(name, 1) for name in _COUNTS if name in typed}
        typed |= {name: name in typed for name in ("reverse_backs", "yellowed")}
        typed |= {name: not typed.pop(f"no_{name}", None) for name in ("marks", "extras")}
        return Options(**typed)
