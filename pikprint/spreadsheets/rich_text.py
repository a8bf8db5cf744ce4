"""Raised, lowered, struck and underlined text, and readings, as a card's words carry them."""

import unicodedata
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from pikprint.spreadsheets.cells import tidy_text
from pikprint.text.letters import clusters
from pikprint.text.markup import STRUCK, UNDERLINED, written_out

RAISED, LOWERED, READ, READING = "sup", "sub", "read", "reading"


class TextStyle(NamedTuple):
    position: str = ""
    """`RAISED` or `LOWERED`; or `READ` for a word, and `READING` for what stands over it."""
    struck: bool = False
    underlined: bool = False


PLAIN = TextStyle()
TextRun = tuple[str, TextStyle]


def _by_plain_form(signs: str) -> dict[str, str]:
    return {unicodedata.normalize("NFKC", sign): sign for sign in signs}


_FORMS = {
    RAISED: _by_plain_form("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᴬᴮᴰᴱᴳᴴᴵᴶᴷᴸᴹᴺᴼᴾᴿᵀᵁᵂ")
    | {"-": "⁻", "–": "⁻"}
    | {sign: sign for sign in "°®™©*'′¹²³ "},
    LOWERED: _by_plain_form("₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ") | {"-": "₋", "–": "₋", " ": " "},
}


def _styled(line: str, style: TextStyle) -> str:
    if not (words := line.strip()):
        return line
    before, _, after = line.partition(words)
    forms = _FORMS.get(style.position)
    # Unicode's own signs, where it has them all, are still 10² when they are copied.
    if has_forms := forms and all(sign in forms for sign in words):
        words = words.translate(str.maketrans(forms))
    if marks := STRUCK * style.struck + UNDERLINED * style.underlined:
        words = "".join(cluster + marks for cluster in clusters(words))
    return (
        before + (written_out(style.position, words) if forms and not has_forms else words) + after
    )


def text_of(runs: Iterable[TextRun]) -> str:
    runs = [run for run in runs if run[0]]
    if all(style == PLAIN for _, style in runs):
        return tidy_text("".join([text for text, _ in runs]))
    # A line under all of a cell marks a link or a heading. Under a part, it is the question.
    if all(style.underlined for text, style in runs if text.strip()):
        runs = [(text, style._replace(underlined=False)) for text, style in runs]
    parts: list[str] = []
    before = PLAIN
    for style, group in groupby(runs, lambda run: run[1]):
        text = "".join([text for text, _ in group])
        if style != PLAIN:
            text = "\n".join(_styled(line, style) for line in text.split("\n"))
        if style.position == READING and text.strip():
            word = parts.pop().replace("|", "¦") if before.position == READ else ""
            text = written_out("ruby", f"{word}|{text}")
        parts.append(text)
        before = style
    return tidy_text("".join(parts))
