"""Reads the marks for pictures of numbers, such as `:clock 3:30:`."""

import re
from collections.abc import Callable, Sequence

from pikprint.messages import quoted, tr
from pikprint.problems import refuse
from pikprint.text.markup import Figure

MOST_SLICES, MOST_WHOLES, MOST_COUNTED = 60, 6, 100
_MOST_STEPS = 20
_WHOLE = r"(\d{1,4})"

Numbers = Sequence[int] | None


def _between(least: int, most: int) -> Callable[..., Numbers]:
    return lambda *numbers: numbers if all(least <= one <= most for one in numbers) else None


def _time(hours: int, minutes: int = 0) -> Numbers:
    return (hours, minutes) if hours <= 24 and minutes < 60 else None


def _line(first: int, last: int, *marked: int) -> Numbers:
    """With the step between its ticks."""
    steps = (size * 10**power for power in range(4) for size in (1, 10, 5, 2))
    fits = (one for one in steps if (last - first) % one == 0 and last - first <= _MOST_STEPS * one)
    if not (step := next(fits, None)) or not all(first <= one <= last for one in marked):
        return None
    return (first, last, step, *marked) if first < last else None


_READERS: dict[str, tuple[str, Callable[..., Numbers], str]] = {
    "tenframe": (_WHOLE, _between(0, 20), ":tenframe 0: … :tenframe 20:"),
    "dice": (_WHOLE, _between(1, 6), ":dice 1: … :dice 6:"),
    "tally": (_WHOLE, _between(1, MOST_COUNTED), ":tally 1: … :tally 100:"),
    "blocks": (_WHOLE, _between(1, 999), ":blocks 1: … :blocks 999:"),
    "array": (rf"{_WHOLE} *[x×х*] *{_WHOLE}", _between(1, 12), ":array 1x1: … :array 12x12:"),
    "clock": (r"(\d{1,2})(?:[:.h](\d\d))?", _time, ":clock 3:30:"),
    "line": (r"(-?\d{1,5}) *[-–] *(-?\d{1,5})(?: +(-?\d{1,5}))?", _line, ":line 0-10 7:"),
}
KINDS = (*_READERS, "pie", "bar", "frac")


def _shares(kind: str, amount: str, typed: str) -> Figure:
    found = re.fullmatch(r"(?:(\d{1,3}) +)?(\d{1,4}) */ *(\d{1,4})", amount)
    whole, over, under = (int(part or 0) for part in found.groups()) if found else (0, 0, 0)
    over += whole * under
    if not (0 < under <= MOST_SLICES and over <= MOST_WHOLES * under):
        raise refuse(
            tr("{typed} cannot be drawn", typed=quoted(typed)),
            tr(
                "write it like :pie 3/4: with up to {slices} slices and {wholes} wholes",
                slices=MOST_SLICES,
                wholes=MOST_WHOLES,
            ),
        )
    return Figure(kind, typed, (str(over), str(under)))


def diagram_of(kind: str, amount: str, typed: str) -> Figure:
    kind, amount = kind.lower(), amount.strip().replace("−", "-")
    if kind in ("pie", "bar"):
        return _shares(kind, amount, typed)
    if kind == "frac":
        if found := re.fullmatch(r"([^/ ]{1,9}) */ *([^/ ]{1,9})", amount):
            return Figure("fraction", f"{found[1]}/{found[2]}", found.groups())
        example = ":frac 3/4:"
    else:
        pattern, read, example = _READERS[kind]
        found = re.fullmatch(pattern, amount)
        if found and (numbers := read(*map(int, filter(None, found.groups())))):
            return Figure(kind, typed, tuple(map(str, numbers)))
    message = tr("{typed} cannot be drawn", typed=quoted(typed))
    raise refuse(message, tr("write it like {example}", example=example))
