"""What went wrong, where, and what to do about it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from pikprint.messages import Option, Wording, abridged, in_runs, quoted, tr
from pikprint.messages.catalogues import Translated, asked_language

_MOST_CHOICES = 16
_STAND_FOR_ALL = 5


@dataclass(frozen=True)
class Place:
    """An option, or a line of a file, which may describe a card."""

    source: str
    line: int | None = None
    option: str | None = field(default=None, compare=False)
    """A field of `Options`."""
    key: str | None = field(default=None, compare=False)
    """The file's outermost key above the line."""
    card: str | None = field(default=None, compare=False)
    """The card's name in a list."""
    row: int | None = field(default=None, compare=False)
    """Which entry under `cards`, from 0."""

    def __str__(self) -> str:
        return f"{self.source}:{self.line}" if self.line else self.source


OF_RULES = Place("", key="rules")
"""A deck's `rules` as a whole, for an engine, which knows no file."""


def option(name: str) -> Place:
    return Place(str(Option(name)), option=name)


@dataclass(frozen=True)
class Problem:
    """pikprint's own `message` and `hint` are `Message`s, which can be worded anew."""

    place: Place | None
    message: str
    hint: str = ""

    def __post_init__(self) -> None:
        if code := asked_language():
            for name in ("message", "hint"):
                object.__setattr__(self, name, Translated(code).reworded(getattr(self, name)))

    def naming_its_card(self) -> Problem:
        """A picture's line may serve many cards, and on a page there are no lines."""
        card = self.place.card if self.place else None
        if not card or getattr(self.message, "values", {}).get("card"):
            return self
        return replace(self, message=tr("{message} (card {card})", message=self.message, card=card))

    def worded(self, wording: Wording) -> Problem:
        return Problem(self.place, wording(self.message), wording(self.hint))

    def __str__(self) -> str:
        text = f"{self.place}: {self.message}" if self.place else self.message
        return f"{text}\n  {self.hint}" if self.hint else text

    def as_json(self) -> dict[str, str]:
        return {"place": str(self.place or ""), "message": self.message, "hint": self.hint}


class PikprintError(ValueError):
    """The one error users see. `exit_code` is 1 for a wrong deck and 2 for unusable input."""

    def __init__(self, problems: Iterable[Problem], exit_code: int = 2) -> None:
        self.problems = tuple(dict.fromkeys(problems))
        self.exit_code = exit_code
        super().__init__("\n".join(map(str, self.problems)))


class Text(str):
    """Words from a user's file, which keep their place so that drawing can report on them."""

    place: Place | None
    written = ""
    """For a key, before its letter case was evened."""

    def __new__(cls, words: str, place: Place | None = None) -> Text:
        text = super().__new__(cls, words)
        text.place = place
        return text


def place_of(words: str) -> Place | None:
    return words.place if isinstance(words, Text) else None


def refuse(message: str, hint: str = "", place: Place | None = None) -> PikprintError:
    return PikprintError([Problem(place, message, hint)])


def unusable(value: object, hint: str, place: Place | None = None) -> PikprintError:
    return refuse(tr("{value} cannot be used here", value=quoted(value)), hint, place)


def placed(problem: Problem, place: Place | None) -> Problem:
    """A problem keeps its own line, and learns from `place` which card it is about."""
    if problem.place and place and place.card:
        return replace(problem, place=replace(problem.place, card=place.card))
    return replace(problem, place=problem.place or place)


class at:
    """Give `place` to problems that have none. With `found`, collect them and carry on."""

    def __init__(self, place: Place | None, found: list[Problem] | None = None) -> None:
        self._place, self._found = place, found

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> bool | None:
        if not isinstance(error, PikprintError):
            return None
        problems = [placed(problem, self._place) for problem in error.problems]
        if self._found is None:
            raise PikprintError(problems, error.exit_code) from None
        self._found.extend(problems)
        return True


def gathered(problems: Iterable[Problem]) -> list[Problem]:
    """To be read: where many lines have the same mistake, a few stand for it and name the rest."""
    kinds: dict[object, list[Problem]] = {}
    for problem in problems:
        place, template = problem.place, getattr(problem.message, "template", None)
        kind = (place.source, template) if place and place.line and template else problem
        kinds.setdefault(kind, []).append(problem)
    shown = []
    for alike in kinds.values():
        if len(alike) <= 2 * _STAND_FOR_ALL:
            shown += alike
            continue
        places = [one.place for one in alike[_STAND_FOR_ALL:] if one.place]
        message = tr(
            "these lines have the same mistake: {lines}",
            lines=in_runs(one.line or 0 for one in places),
        )
        shown += [*alike[:_STAND_FOR_ALL], Problem(Place(places[0].source), message)]
    return shown


def did_you_mean(word: str, choices: Iterable[str], likeness: float = 0.6) -> str | None:
    from difflib import get_close_matches

    close = get_close_matches(word.casefold()[:80], list(choices), n=1, cutoff=likeness)
    return tr("did you mean `{word}`?", word=close[0]) if close else None


def choose_from(choices: Iterable[str]) -> str:
    return tr("choose from {choices}", choices=abridged(choices, _MOST_CHOICES))


def suggest(word: str, choices: Iterable[str]) -> str:
    known = list(choices)
    return did_you_mean(word, known) or choose_from(known)


def choose(word: str, choices: Iterable[str], unknown: str) -> str:
    """Match a typed name to one of `choices`, whatever its case or spelling.

    `unknown` is the template, with a `{word}`, for a name that matches none.
    """
    known = list(choices)
    tidy = word.strip().casefold().replace("_", "-").replace(" ", "-")
    for spelling in (tidy, tidy.replace("color", "colour"), tidy + "s", tidy.removesuffix("s")):
        if spelling in known:
            return spelling
    raise refuse(tr(unknown, word=quoted(word)), suggest(word, known))


def within(value: int, least: int, most: int, name: str) -> int:
    """The value of the option `name`, if it is in range."""
    if not isinstance(value, int):
        hint = tr("this needs a whole number within its limits")
        raise unusable(value, hint, option(name))
    if not least <= value <= most:
        limits = {"least": least, "most": most}
        raise refuse(
            tr("{value:,} is outside the limit of {least:,} to {most:,}", value=value, **limits),
            tr("give a number from {least:,} to {most:,}", **limits),
            option(name),
        )
    return value
