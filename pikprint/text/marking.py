"""Reads the markup of a user's text: bold, italics, line breaks, pictures and maths."""

import re
from itertools import islice, pairwise
from typing import Protocol

from pikprint.messages import quoted, tr
from pikprint.problems import Text, at, place_of, refuse
from pikprint.text.diagrams import KINDS, MOST_COUNTED, diagram_of
from pikprint.text.letters import clusters, named
from pikprint.text.markup import BOLD_OFF, BOLD_ON, ITALIC_OFF, ITALIC_ON, WRITTEN_OUT, Figure

MOST_MARKED, MOST_FIGURES = 5_000, 100
_PART = r"\d{1,9}|[a-z□]|\?{1,4}|_{1,4}"
_POWER = r"[-−]?(?:\d{1,9}(?:[.,]\d{1,9})?|[a-z?□](?![a-z]))"
_WORD = r"(?:[^\W\d_]|[\u2190-\U0001faff])[\w'’\u200d\u2190-\U0001faff-]{0,40}"
_PICTURES = (
    rf":(?P<diagram>(?i:{'|'.join(KINDS)})) +"
    rf"(?:(?P<amount>\d\d?:\d\d|[^:\n]{{1,30}}):|\d[\d/ ]{{0,30}})"
    rf"|(?<![^\W\d]):(?P<name>{_WORD}(?: (?![x×х]\d){_WORD}){{0,4}})"
    r"(?P<value> [x×х]?\d[\d/x -]{0,20})?(?<! ):"
)
_FOR_WORDS = rf"(?P<written>{WRITTEN_OUT})|\\(?P<kept>n|[^\w\s]|_)|(?P<stars>\*+)|{_PICTURES}"
_FOR_MATHS = (
    # Side by side, a power of a power would read as one number, so its own ^ stays.
    rf"|\^(?:(?P<power>{_POWER}(?:\^{_POWER}){{0,3}})|[({{](?P<grouped>[^(){{}}\n]{{1,20}})[)}}])"
    # A date, a decimal or a word with a slash is no fraction. In 1/2^3 the power is the 2's alone.
    rf"|(?<![\w/\\?])(?<!\d[.,])(?:(?P<whole>\d{{1,9}}) )?"
    rf"(?P<over>\d{{1,9}}[a-z]|{_PART})[/⁄](?P<under>{_PART})(?![\w/^]|[.,]\d)"
)


class Names(Protocol):
    def figure(self, name: str, typed: str) -> Figure | None: ...

    def near(self, name: str) -> str:
        """A hint that offers the names which are like it, if any are."""


def _is_sign(name: str) -> bool:
    """One emoji, or a sign such as ♥ that may have a picture."""
    return not (name.isascii() or name.isalpha()) and len(clusters(name)) == 1


def _picture(found: re.Match[str], names: Names) -> Figure | None:
    typed, name, value = found[0], found["name"], found["value"] or ""
    if found["diagram"]:
        return diagram_of(found["diagram"], found["amount"] or "", typed.strip())
    before, after = found.string[: found.start()][-1:], found.string[found.end() :][:1]
    attached = any(map(str.isalnum, before + after))
    if attached and (len(name) < 3 or " " in name):  # Such as 1:a:2.
        return None
    figure = Figure("emoji", typed, (name,)) if _is_sign(name) else names.figure(name, typed)
    if attached and figure and figure.kind == "emoji":  # Any word may stand between colons.
        return None
    if figure and value:
        if (count := re.fullmatch(r" [x×х](\d{1,3})", value)) and 0 < int(count[1]) <= MOST_COUNTED:
            return Figure("count", typed, (str(int(count[1])), figure.kind, *figure.parts))
        example = f":{name} x1: … :{name} x{MOST_COUNTED}:"
        message = tr("{typed} cannot be drawn", typed=quoted(typed))
        raise refuse(message, tr("write it like {example}", example=example))
    hint = "" if figure else names.near(name)
    if figure or (attached and not hint):
        return figure
    raise refuse(
        tr("{word} is not a known picture", word=quoted(typed)),
        tr("{hint} To print it as typed, put \\ before it", hint=hint)
        if hint
        else tr("to print it as typed, put \\ before it"),
    )


def is_no_file(typed: str) -> bool:
    """In a picture's place, it names one of pikprint's own."""
    return _is_sign(typed) or bool(re.fullmatch(":.+:", typed))


def lone_figure(typed: str, names: Names) -> Figure | None:
    """The picture that stands in place of a file's name, if one does."""
    if found := typed.startswith(":") and re.fullmatch(_PICTURES, typed):
        return _picture(found, names)
    return Figure("emoji", typed, (typed,)) if _is_sign(typed) else None


def _is_pair(words: str, opening: re.Match[str], closing: re.Match[str]) -> bool:
    inner = words[opening.end() : closing.start()]
    before, after = words[: opening.start()][-1:], words[closing.end() :][:1]
    if inner != inner.strip():
        return False
    if opening[0] == "**":
        # Stars also stand for letters and signs, as in `c**t and d**g` or `2 ** 3 ** 2`.
        return not (" " in inner and before.isalnum() and after.isalnum())
    # Italics open only at the start of a word, so `3*4*5` stays.
    return not (before.isalnum() or after.isdecimal())


def _emphasis(words: str, found: list[re.Match[str]], maths: bool) -> dict[int, str]:
    """By where their stars start."""
    kinds = [("**", BOLD_ON, BOLD_OFF)]
    if not maths:
        kinds += [("*", ITALIC_ON, ITALIC_OFF)]
        kinds += [("***", BOLD_ON + ITALIC_ON, BOLD_OFF + ITALIC_OFF)]
    marks: dict[int, str] = {}
    for stars, on, off in kinds:
        for opening, closing in pairwise(one for one in found if one["stars"] == stars):
            if opening.start() not in marks and _is_pair(words, opening, closing):
                marks |= {opening.start(): on, closing.start(): off}
    return marks


def _figure(found: re.Match[str], names: Names) -> str:
    typed = found[0]
    if found["written"]:
        return typed
    if found["diagram"] or found["name"]:
        return str(_picture(found, names) or typed)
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
    if found := re.search("[\x02-\x06\x0e\x0f]", words):
        message = tr("no font has {letter} in {text}", letter=named(found[0]), text=quoted(words))
        raise refuse(message, tr("replace it"), place_of(words))
    return words


def marked(words: str, names: Names, maths: bool) -> Text:
    """Stars that are never closed, and all else that is no markup, print as typed."""
    marks = re.compile(_FOR_WORDS + _FOR_MATHS * maths)
    with at(place_of(words)):
        found = list(islice(marks.finditer(words[: MOST_MARKED + 1]), 3 * MOST_FIGURES))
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
        stars = _emphasis(words, found, maths)

        def replaced(one: re.Match[str]) -> str:
            if one["kept"]:
                return "\n" if one["kept"] == "n" else one["kept"]
            return stars.get(one.start(), one[0]) if one["stars"] else _figure(one, names)

        return Text(marks.sub(replaced, words), place_of(words))
