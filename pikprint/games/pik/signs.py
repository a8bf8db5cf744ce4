"""The signs of arithmetic, as people type them."""

import re

from pikprint.deck.values import DASHES, several
from pikprint.games.pik.engine.chains import ALL_SIGNS
from pikprint.messages import quoted, tr
from pikprint.problems import refuse

_SPELLINGS = {
    "+": ["+", "＋", "plus", "add", "adding", "addition"],
    "−": [*DASHES, "minus", "subtract", "subtracting", "subtraction"],
    "×": [*"×xх*·⋅∙•✕", "times", "multiply", "multiplying", "multiplication"],
    "÷": [*"÷:/∶", "divide", "divided", "dividing", "division"],
}
_MEANINGS = {typed: (sign,) for sign, spellings in _SPELLINGS.items() for typed in spellings}
_OTHER_WORDS = {"all": ALL_SIGNS, "and": (), "by": (), "only": ()}


def parse_signs(value: object) -> tuple[str, ...]:
    """In their usual order, whatever order they were given in."""
    hint = tr('write one or more of + - x / in quotes, like "+ -"')
    signs = set[str]()
    for text in several(value):
        for typed in re.findall(r"[^\W\d_]+|\S", text.casefold()):
            if (meant := _MEANINGS.get(typed, _OTHER_WORDS.get(typed))) is None:
                raise refuse(tr("{value} is not a sign of arithmetic", value=quoted(typed)), hint)
            signs.update(meant)
    if not signs:
        raise refuse(tr("no sign is named"), hint)
    return tuple(sign for sign in ALL_SIGNS if sign in signs)
