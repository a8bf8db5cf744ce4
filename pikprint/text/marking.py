"""Reads the markup of a user's text: bold type, line breaks, fractions, powers and motifs."""

import re
from collections.abc import Collection
from itertools import islice, pairwise

from pikprint.messages import quoted, tr
from pikprint.problems import Text, at, did_you_mean, place_of, refuse, suggest
from pikprint.text.letters import named
from pikprint.text.markup import BOLD_OFF, BOLD_ON, WRITTEN_OUT, Figure

MOST_MARKED, MOST_FIGURES = 5_000, 100
MOST_SLICES, MOST_WHOLES = 60, 6
_PART = r"\d{1,9}|[a-z□]|\?{1,4}|_{1,4}"
_POWER = r"[-−]?(?:\d{1,9}(?:[.,]\d{1,9})?|[a-z?□](?![a-z]))"
_NAME = r"[^\W\d_][\w-]{0,40}"
_MARKS = re.compile(
    rf"(?P<written>{WRITTEN_OUT})"
    r"|\\(?P<kept>n|[^\w\s]|_)"
    r"|(?P<stars>\*{2,})"
    r"|:(?P<picture>(?i:pie|bar)) +(?:(?P<amount>[^:\n]{1,30}):|\d[\d/ ]{0,30})"
    rf"|(?<![^\W\d]):(?P<motif>{_NAME})(?P<value> x?\d[\d/x: -]{{0,20}})?(?<! ):"
    # Side by side, a power of a power would read as one number, so its own ^ stays.
    rf"|\^(?:(?P<power>{_POWER}(?:\^{_POWER}){{0,3}})|[({{](?P<grouped>[^(){{}}\n]{{1,20}})[)}}])"
    # A date, a decimal or a word with a slash is no fraction. In 1/2^3 the power is the 2's alone.
    rf"|(?<![\w/\\?])(?<!\d[.,])(?:(?P<whole>\d{{1,9}}) )?"
    rf"(?P<over>\d{{1,9}}[a-z]|{_PART})[/⁄](?P<under>{_PART})(?![\w/^]|[.,]\d)"
)


def _picture(kind: str, amount: str, typed: str) -> Figure:
    found = re.fullmatch(r"(?:(\d{1,3}) +)?(\d{1,4}) */ *(\d{1,4})", amount.strip())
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
    return Figure(kind.lower(), typed, (str(over), str(under)))


def _motif(found: re.Match[str], motifs: Collection[str]) -> str:
    typed, name = found[0], found["motif"].lower()
    if name in motifs and not found["value"]:
        return str(Figure("motif", typed, (name,)))
    neighbours = found.string[: found.start()][-1:] + found.string[found.end() :][:1]
    if any(map(str.isalnum, neighbours)) and not did_you_mean(name, motifs):  # Such as 1:a:2.
        return typed
    raise refuse(
        tr("{word} is not a known motif", word=quoted(typed)),
        tr("{hint} To print it as typed, put \\ before it", hint=suggest(name, motifs)),
    )


def _is_bold(words: str, opening: re.Match[str], closing: re.Match[str]) -> bool:
    """Stars also stand for letters and signs, as in `c**t and d**g` or `2 ** 3 ** 2`."""
    inner = words[opening.end() : closing.start()]
    before, after = words[: opening.start()][-1:], words[closing.end() :][:1]
    joins_words = " " in inner and before.isalnum() and after.isalnum()
    return inner == inner.strip() and not joins_words


def _bold_marks(words: str, found: list[re.Match[str]]) -> dict[int, str]:
    """By where their stars start."""
    marks: dict[int, str] = {}
    for opening, closing in pairwise(one for one in found if one["stars"] == "**"):
        if opening.start() not in marks and _is_bold(words, opening, closing):
            marks |= {opening.start(): BOLD_ON, closing.start(): BOLD_OFF}
    return marks


def _figure(found: re.Match[str], motifs: Collection[str]) -> str:
    typed = found[0]
    if found["written"]:
        return typed
    if found["picture"]:
        return str(_picture(found["picture"], found["amount"] or "", typed.strip()))
    if found["motif"]:
        return _motif(found, motifs)
    if raised := found["power"] or found["grouped"]:
        follows = found.string[found.start() - 1 : found.start()].strip()
        return str(Figure("power", typed, (raised.replace("-", "−"),))) if follows else typed
    if found["over"].isalpha() and found["under"].isalpha():  # Such as m/s.
        return typed
    parts = found["over"], found["under"]
    return (found["whole"] or "") + str(
        Figure("fraction", " " * bool(found["whole"]) + "/".join(parts), parts)
    )


def as_typed(words: str) -> str:
    """A user's words, which must not hold the control letters that markup becomes."""
    if found := re.search("[\x02-\x06]", words):
        message = tr("no font has {letter} in {text}", letter=named(found[0]), text=quoted(words))
        raise refuse(message, tr("replace it"), place_of(words))
    return words


def marked(words: str, motifs: Collection[str]) -> Text:
    """Stars that are never closed, and all else that is no markup, print as typed."""
    with at(place_of(words)):
        found = list(islice(_MARKS.finditer(words[: MOST_MARKED + 1]), 3 * MOST_FIGURES))
        figures = sum(not (one["kept"] or one["stars"]) for one in found)
        if len(words) > MOST_MARKED or figures > MOST_FIGURES or len(found) == 3 * MOST_FIGURES:
            message = tr(
                "{text} is past the limit for markup: {letters:,} letters, with {figures} "
                "fractions, powers and motifs",
                text=quoted(words),
                letters=MOST_MARKED,
                figures=MOST_FIGURES,
            )
            raise refuse(message, tr("shorten it"))
        bold = _bold_marks(words, found)

        def replaced(one: re.Match[str]) -> str:
            if one["kept"]:
                return "\n" if one["kept"] == "n" else one["kept"]
            return bold.get(one.start(), one[0]) if one["stars"] else _figure(one, motifs)

        return Text(_MARKS.sub(replaced, words), place_of(words))
