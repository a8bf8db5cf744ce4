"""Where a line may break, by Unicode's rules (UAX #14).

uniseg knows them all, but is slow. So it is asked only about words that hold more than letters
and everyday punctuation.
"""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from pikprint.text.letters import FIRST_EAST_ASIAN

_OPENING = "([{¿¡„‚"
_CLOSING = ")]}!?.,;:/،؟؛。、，！？：；」』）"
# These quotes open in one language and close in another, but only French sets them off by spaces.
_SPACED_OPENING, _SPACED_CLOSING = "«‹", "»›"
_PUNCTUATION = frozenset("()[].,;:'\"’‘“”„«»‹›¿¡%°+−×÷=·*&@#_،؛\u00a0\u202f\ufffc")
_LEAST_BEFORE_HYPHEN, _LEAST_AFTER_HYPHEN = 2, 3
_TIES = (
    r"(?<!\w)\d+ (?=[^\W\d])"  # A number and its noun.
    r"|(?<!\S)[^\W\d] (?=\S)"  # A word of one letter and the next.
    r"|\w-(?=\w)"  # A word and its ending, such as the Hungarian "11-nek".
    r"| (?=[—–] )"  # A dash does not start a line.
)
_SHORT_END = r" \S{1,8} (?=\S{1,9}$)"
_SHORT_PHRASE = 2
"""The spaces in a heading of three words, which breaks best where it falls."""


def _is_plain(letter: str) -> bool:
    in_a_word = unicodedata.category(letter)[0] in "LMN" and ord(letter) < FIRST_EAST_ASIAN
    return in_a_word or letter in _PUNCTUATION


@lru_cache(maxsize=8192)
def _within(word: str) -> tuple[int, ...]:
    # A range of numbers is one word, and so is a fraction such as 3x/4.
    core = re.sub(r"(?<=\d)[-–](?=\d)|/(?=\d)", "0", word.rstrip("!?؟…"))
    if len(core) < 2 or all(map(_is_plain, core)):
        return ()
    parts = core.split("-")
    if all(part[:1].isalpha() and all(map(_is_plain, part)) for part in parts):
        breaks = [found.end() for found in re.finditer("-", core)]
    else:
        from uniseg.linebreak import line_break_boundaries

        breaks = list(line_break_boundaries(core.replace("\ufffc", "0")))[:-1]
    return tuple(
        at
        for at in breaks
        if core[at - 1] != "-" or _LEAST_BEFORE_HYPHEN < at <= len(core) - _LEAST_AFTER_HYPHEN
    )


def line_breaks(text: str) -> Iterator[int]:
    """The places where a new line may start, in a text with no line breaks of its own."""
    words = list(re.finditer(r"[^ ]+", text))
    for word in words[:1]:
        yield from (word.start() + at for at in _within(word[0]))
    for before, word in pairwise(words):
        opens = before[0][-1] in _OPENING or before[0] in _SPACED_OPENING
        closes = word[0][0] in _CLOSING or word[0].rstrip(_CLOSING) in _SPACED_CLOSING
        if not (opens or closes):
            yield word.start()
        yield from (word.start() + at for at in _within(word[0]))


def ties(text: str) -> set[int]:
    """Where Unicode allows a break, but a typesetter would not."""
    found = {tie.end() for tie in re.finditer(_TIES, text)}
    # A short last word, such as a number, does not get a line to itself.
    if text.count(" ") > _SHORT_PHRASE and (end := re.search(_SHORT_END, text)):
        found.add(end.end())
    return found
