"""What went wrong, where, and what to do about it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Place:
    """A file and a line in it, or an option such as `--paper`."""

    source: str
    line: int | None = None

    def __str__(self) -> str:
        return f"{self.source}:{self.line}" if self.line else self.source


@dataclass(frozen=True)
class Problem:
    place: Place | None
    message: str
    hint: str = ""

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

    def __new__(cls, words: str, place: Place | None = None) -> Text:
        text = super().__new__(cls, words)
        text.place = place
        return text


def place_of(words: str) -> Place | None:
    return words.place if isinstance(words, Text) else None


def refuse(message: str, hint: str = "", place: Place | None = None) -> PikprintError:
    return PikprintError([Problem(place, message, hint)])


@contextmanager
def at(place: Place | None, found: list[Problem] | None = None) -> Iterator[None]:
    """Give `place` to problems that have none. With `found`, collect them and carry on."""
    try:
        yield
    except PikprintError as error:
        placed = [replace(problem, place=problem.place or place) for problem in error.problems]
        if found is None:
            raise PikprintError(placed, error.exit_code) from None
        found.extend(placed)


def quoted(value: object) -> str:
    words = " ".join(str(value)[:200].split())
    words = "".join(letter if letter.isprintable() else "?" for letter in words)
    if not words:
        return "an empty value"
    return f"`{words[:57]}...`" if len(words) > 60 else f"`{words}`"


def suggest(word: str, choices: Iterable[str]) -> str:
    from difflib import get_close_matches

    known = list(choices)
    if close := get_close_matches(word.casefold()[:80], known, n=1):
        return f"did you mean `{close[0]}`?"
    return "choose from " + ", ".join(known[:16]) + (", ..." if len(known) > 16 else "")


def choose(word: str, choices: Iterable[str], what: str) -> str:
    """Match a typed name to one of `choices`, whatever its case or spelling."""
    known = list(choices)
    tidy = word.strip().casefold().replace("_", "-").replace(" ", "-")
    for spelling in (tidy, tidy.replace("color", "colour"), tidy + "s", tidy.removesuffix("s")):
        if spelling in known:
            return spelling
    raise refuse(f"{quoted(word)} is not a known {what}", suggest(word, known))


def within(value: int, least: int, most: int, option: str) -> int:
    if not least <= value <= most:
        message = f"{value:,} is outside the limit of {least:,} to {most:,}"
        raise refuse(message, f"give a number from {least:,} to {most:,}", Place(option))
    return value


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + ("" if count == 1 else "s")
