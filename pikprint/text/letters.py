"""Letters by their scripts, and the clusters that are never parted."""

import unicodedata
from functools import lru_cache

_JOINER, _AS_TEXT, AS_EMOJI, _KEYCAP = "\u200d", "\ufe0e", "\ufe0f", "\u20e3"
_SKIN_TONES, _FLAG_LETTERS = range(0x1F3FB, 0x1F400), range(0x1F1E6, 0x1F200)
_UNSEEN = (
    (0x00AD, 0x00AD), (0x034F, 0x034F), (0x061C, 0x061C), (0x200B, 0x200F), (0x202A, 0x202E),
    (0x2060, 0x206F), (0xFE00, 0xFE0F), (0xFEFF, 0xFEFF), (0xE0000, 0xE01EF),
)  # fmt: skip
# The scripts of South and South-East Asia, Tibetan, Mongolian and loose Hangul letters.
_SHAPED = (
    (0x0900, 0x109F), (0x1100, 0x11FF), (0x1700, 0x18AF), (0x1900, 0x1C4F), (0xA800, 0xABFF),
    (0x11000, 0x11FFF),
)  # fmt: skip
FIRST_EAST_ASIAN = 0x2E80
RIGHT_TO_LEFT = frozenset(["R", "AL", "AN", "RLE", "RLO", "RLI"])


@lru_cache(maxsize=4096)
def is_unseen(letter: str) -> bool:
    """It guides the setting of its neighbours, and has no shape of its own."""
    return any(first <= ord(letter) <= last for first, last in _UNSEEN)


def needs_shaping(letter: str) -> bool:
    return unicodedata.bidirectional(letter) in RIGHT_TO_LEFT or any(
        first <= ord(letter) <= last for first, last in _SHAPED
    )


def is_emoji(letter: str) -> bool:
    return 0x1F000 <= ord(letter) < 0x1FB00


@lru_cache(maxsize=4096)
def shows_as_emoji(cluster: str) -> bool:
    """As Unicode decides. ♥ is a letter unless U+FE0F follows, and 🐈 is not unless U+FE0E does."""
    if _AS_TEXT in cluster:
        return False
    if AS_EMOJI in cluster or _KEYCAP in cluster:
        return True
    # Every such sign is wide, and the table is slow to load.
    if not any(is_emoji(one) or unicodedata.east_asian_width(one) == "W" for one in cluster):
        return False
    from uniseg.emoji import emoji_presentation

    return any(map(emoji_presentation, cluster))


@lru_cache(maxsize=4096)
def _follows(letter: str) -> bool:
    return unicodedata.category(letter).startswith("M") or is_unseen(letter)


def clusters(text: str) -> list[str]:
    """Each letter with its marks, and each emoji of several parts."""
    found: list[str] = []
    last = ""
    for letter in text:
        joins = _follows(letter) or last.endswith(_JOINER)
        if not joins and last > "\u2600":
            is_flag = len(last) == 1 and ord(last) in _FLAG_LETTERS
            joins = ord(letter) in _SKIN_TONES or (is_flag and ord(letter) in _FLAG_LETTERS)
        if found and joins:
            last = found[-1] = last + letter
        else:
            found.append(last := letter)
    return found


def named(letters: str) -> str:
    """Such as "`★` (U+2605 BLACK STAR)"."""
    seen = [letter for letter in letters if not is_unseen(letter)][:3]
    names = ", ".join(f"U+{ord(one):04X} {unicodedata.name(one, '')}".strip() for one in seen)
    return f"`{letters[:12]}` ({names})" if "".join(seen).isprintable() else names
