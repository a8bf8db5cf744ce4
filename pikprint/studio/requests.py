"""What the page may ask for, and its translation into the kit's terms."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Literal

from pikprint.kit.editing import EditedDeck, Edits
from pikprint.kit.speaking import shipped_language
from pikprint.messages import quoted, tr
from pikprint.options import Options
from pikprint.problems import OF_RULES, Problem, option, refuse
from pikprint.studio.caches import Uploads

_COUNTS: tuple[OptionName, ...] = ("sets", "pupils", "set")


_Offset = Annotated[float, -10, 10]
_Scale = Annotated[float, 0.9, 1.1]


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


@dataclass
class Source:
    """A shipped deck by its name, or a deck file among `files`; and the changes made to it."""

    name: str = "pik"
    files: dict[str, str] = field(default_factory=dict)
    settings: dict[
        Literal[
            "title", "theme", "language", "size", "markup", "template", "face_bleed", "credits"
        ],
        str,
    ] = field(default_factory=dict)
    colours: dict[str, dict[Literal["background", "motif"], str]] = field(default_factory=dict)
    back: dict[Literal["colour", "image", "turn", "hide_answers", "design"], str] = field(
        default_factory=dict
    )
    box: dict[Literal["image", "text"], str] = field(default_factory=dict)
    font: dict[Literal["regular", "bold"], str] = field(default_factory=dict)
    year: dict[Literal["level", "numbers"], str] = field(default_factory=dict)
    pictures: dict[str, dict[Literal["image", "face", "fit", "turn", "card", "copy"], str]] = field(
        default_factory=dict
    )
    rows: list[dict[str, str | dict[str, str]]] | None = None

    def opened(self, uploads: Uploads) -> EditedDeck:
        uploads.require(self.files.values())
        given = vars(self)
        pictures = {int(key): one for key, one in given["pictures"].items() if key.isdecimal()}
        groups = {key: given[key] for key in ("back", "box", "font") if given[key]}
        edits = Edits(
            given["settings"], groups, given["colours"], pictures, self.rows, given["year"]
        )
        return _PageDeck(self.name, self.files, uploads.read, edits)


OptionName = Literal[
    "lang", "paper", "size", "layout", "flip", "margin", "bleed", "gap", "printer",
    "only", "sets", "pupils", "set", "ink", "theme", "reverse_backs", "level", "count", "seed",
    "stack", "no_marks", "backs", "no_extras", "yellowed",
]  # fmt: skip


@dataclass
class Order:
    speak: str = "en"
    """The language of the page."""
    deck: Source = field(default_factory=Source)
    options: dict[OptionName, str] = field(default_factory=dict)
    parts: list[str] = field(default_factory=lambda: ["cards"])
    part: str = "cards"
    sheet: Annotated[int, 0, 10**6] = 0
    back: bool = False
    width: Annotated[int, 100, 2600] = 900
    card: Annotated[int, 0, 10**6] = 0
    thumbnails: bool = True
    carried: tuple[_Offset, _Offset, _Scale, _Scale] | None = None
    """The correction that the test sheet was printed with."""
    readings: dict[Literal["name", "across", "down", "ruler_across", "ruler_down"], str] = field(
        default_factory=dict
    )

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
