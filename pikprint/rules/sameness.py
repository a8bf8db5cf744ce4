"""When two sides of a list's items say the same, so that a player could take either."""

import re
import unicodedata
from collections.abc import Hashable
from fractions import Fraction
from functools import lru_cache
from hashlib import sha256

from pikprint.cards import Asset, Card
from pikprint.text.arithmetic import value_of
from pikprint.text.markup import plain

_AMOUNT = r":(?:pie|bar|frac|tenframe|dice|tally|blocks|array|line \S+|[^:]+ [x×х](?=\d)) ?([^:]+):"


@lru_cache(maxsize=20_000)
def _of_words(words: str) -> Hashable:
    words = (
        re.sub(r"\*\*|(?<![\w)])\*(?=\w)|(?<=\w)\*(?![\w(])", "", plain(words)).casefold().strip()
    )
    if time := re.fullmatch(r":clock +(\d{1,2})(?:[:.h](\d\d))?:", words):
        return "clock", int(time[1]) % 12, int(time[2] or 0)
    amount = re.fullmatch(_AMOUNT, words)
    value: Fraction | None = value_of(amount[1] if amount else words)
    if value is not None:
        return value
    return "".join(unicodedata.normalize("NFKC", words).replace("\ufe0f", "").split())


@lru_cache(maxsize=5_000)
def _content(picture: Asset) -> bytes:
    return sha256(picture.read()).digest()


def sense(side: Card) -> Hashable:
    """Equal for sides that are the same but for case, spacing and markup, or equal as numbers."""
    parts = [_of_words(words) for words in (side.numeral, side.title, side.text) if words]
    if (picture := side.image) and picture.figure:
        figure = picture.figure
        parts.append(_of_words(figure.parts[0] if figure.kind == "emoji" else figure.typed))
    elif picture:
        parts.append(_content(picture))
    return frozenset(parts)
