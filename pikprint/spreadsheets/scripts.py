"""Raised and lowered text as Unicode's own signs, so that 10² does not become 102."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable

from pikprint.spreadsheets import cell_problems
from pikprint.spreadsheets.cells import Cell, tidy_text

RAISED, LOWERED = "superscript", "subscript"

Run = tuple[str, str | None]
"""Some text, and whether it is `RAISED` or `LOWERED`."""


def _by_plain_form(signs: str) -> dict[str, str]:
    return {unicodedata.normalize("NFKC", sign): sign for sign in signs}


_FORMS = {
    RAISED: _by_plain_form("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᴬᴮᴰᴱᴳᴴᴵᴶᴷᴸᴹᴺᴼᴾᴿᵀᵁᵂ")
    | {"-": "⁻", "–": "⁻"}
    | {sign: sign for sign in "°®™©*'′¹²³"},
    LOWERED: _by_plain_form("₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ") | {"-": "₋", "–": "₋"},
}


def cell_of(runs: Iterable[Run]) -> Cell:
    parts, problem = [], None
    for text, position in runs:
        forms = _FORMS.get(position or "")
        if forms and all(sign in forms or sign.isspace() for sign in text):
            text = "".join(forms.get(sign, sign) for sign in text)
        elif forms and text.strip().isalpha():
            # 2ème on the line still means the same, where 21.5 for a power does not.
            problem = problem or cell_problems.RAISED_LETTERS
        elif forms:
            problem = cell_problems.RAISED_SIGNS
        parts.append(text)
    return Cell(tidy_text("".join(parts)), problem=problem)
