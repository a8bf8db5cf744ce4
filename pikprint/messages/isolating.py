"""Keeps flags, paths and values in their own order within a right-to-left sentence."""

import re

_START, _END = "\u2068", "\u2069"
_MARKS = dict.fromkeys(range(0x2066, 0x206A))
_RIGHT_TO_LEFT = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"

# What is quoted is one piece, whatever its script, so that a line to paste is never split.
_QUOTED = r'`[^`\n]*`|"[^"\n]*"'
_PIECE = rf"(?:{_QUOTED}|[^\s{_RIGHT_TO_LEFT}()«»])"
_STRETCH = rf"{_PIECE}+(?: {_PIECE}+)*"


def without_isolates(words: str) -> str:
    return words.translate(_MARKS)


def _isolated(found: re.Match[str]) -> str:
    # Punctuation at either end belongs to the sentence, and bare numbers need no help.
    core = found[0].lstrip(":,; ").rstrip(".:,;!? ")
    if not re.search(r'[^\W\d]|[`"]|-[0-9]', core):
        return found[0]
    return found[0].replace(core, _START + core + _END, 1)


def isolated(sentence: str) -> str:
    return re.sub(_STRETCH, _isolated, without_isolates(sentence))
