"""Unicode's bidirectional algorithm (UAX #9). Comments name its rules.

No library for it runs both on Windows and in a browser. The tests hold this one to Unicode's
own conformance file.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

_PAIRS = (
    "()[]{}༺༻༼༽᚛᚜⁅⁆⁽⁾₍₎⌈⌉⌊⌋❨❩❪❫❬❭❮❯❰❱❲❳❴❵⟅⟆⟦⟧⟨⟩⟪⟫"
    "⟬⟭⟮⟯⦃⦄⦅⦆⦇⦈⦉⦊⦋⦌⦍⦐⦏⦎⦑⦒⦓⦔⦕⦖⦗⦘⧘⧙⧚⧛⧼⧽⸢⸣⸤⸥⸦⸧⸨⸩⹕⹖⹗⹘"
    "⹙⹚⹛⹜〈〉《》「」『』【】〔〕〖〗〘〙〚〛﹙﹚﹛﹜﹝﹞（）［］｛｝｟｠｢｣"
)
_CLOSERS = dict(zip(_PAIRS[::2], _PAIRS[1::2], strict=True))
_ISOLATES = ("LRI", "RLI", "FSI")
_EMBEDDINGS = ("LRE", "RLE", "LRO", "RLO")
_REMOVED = (*_EMBEDDINGS, "PDF", "BN")
_NEUTRAL = ("B", "S", "WS", "ON", *_ISOLATES, "PDI")
_MOST_DEPTH, _MOST_BRACKETS = 125, 63


def kinds_of(text: str) -> list[str]:
    return [unicodedata.bidirectional(letter) or "L" for letter in text]


def _isolate_ends(kinds: Sequence[str]) -> dict[int, int]:
    """BD9: where each isolate is closed."""
    ends, opened = {}, []
    for index, kind in enumerate(kinds):
        if kind in _ISOLATES:
            opened.append(index)
        elif kind == "PDI" and opened:
            ends[opened.pop()] = index
    return ends


def first_strong(kinds: Sequence[str]) -> int:
    """P2, P3: 1 if the text starts right to left, else 0."""
    depth = 0
    for kind in kinds:
        if kind in _ISOLATES:
            depth += 1
        elif kind == "PDI":
            depth = max(0, depth - 1)
        elif not depth and kind in ("L", "R", "AL"):
            return int(kind != "L")
    return 0


def of_most_words(text: str, kinds: Sequence[str]) -> int | None:
    """1 if most words run right to left, 0 if most do not, and None for as many of each."""
    words = (kinds[found.start() : found.end()] for found in re.finditer(r"\S+", text))
    sides = [first_strong(word) for word in words if not {"L", "R", "AL"}.isdisjoint(word)]
    return None if 2 * sum(sides) == len(sides) else int(2 * sum(sides) > len(sides))


def _explicit(kinds: list[str], base: int, ends: dict[int, int]) -> list[int]:
    """X1 to X8: the level of each letter. Overrides change `kinds`."""
    stack = [(base, "", False)]
    levels = []
    extra_isolates = extra_embeddings = 0
    for index, kind in enumerate(kinds):
        if kind == "PDI" and extra_isolates:
            extra_isolates -= 1
        elif kind == "PDI" and any(isolate for _, _, isolate in stack):
            extra_embeddings = 0
            while not stack.pop()[2]:
                pass
        elif kind == "PDF" and not extra_isolates:
            if extra_embeddings:
                extra_embeddings -= 1
            elif len(stack) > 1 and not stack[-1][2]:
                stack.pop()
        level, override, _ = stack[-1]
        levels.append(base if kind == "B" else level)
        if kind in _ISOLATES or kind in _EMBEDDINGS:
            inside = kinds[index + 1 : ends.get(index)] if kind == "FSI" else ()
            rtl = kind.startswith("R") or first_strong(inside)
            deeper = (level + 1) | 1 if rtl else (level + 2) & ~1
            if deeper <= _MOST_DEPTH and not (extra_isolates or extra_embeddings):
                stack.append((deeper, kind[0] if kind.endswith("O") else "", kind in _ISOLATES))
            elif kind in _ISOLATES:
                extra_isolates += 1
            elif not extra_isolates:
                extra_embeddings += 1
        if override and kind not in _REMOVED and kind != "B":
            kinds[index] = override
    return levels


def _sequences(kept: list[int], levels: list[int], ends: dict[int, int]) -> list[list[int]]:
    """BD13: runs of one level, joined across the isolates between them."""
    sequences: list[list[int]] = []
    waiting: dict[int, list[int]] = {}
    for _, group in groupby(kept, levels.__getitem__):
        run = list(group)
        if (sequence := waiting.pop(run[0], None)) is None:
            sequences.append(sequence := [])
        sequence += run
        if run[-1] in ends:
            waiting[ends[run[-1]]] = sequence
    return sequences


def _stretches(kinds: list[str], wanted: Sequence[str]) -> Iterator[tuple[int, int]]:
    start = 0
    for found, group in groupby(list(kinds), wanted.__contains__):
        end = start + len(list(group))
        if found:
            yield start, end
        start = end


def _weak(kinds: list[str]) -> None:
    """W1 to W7. Here and below, the first and last of `kinds` stand for the text around."""
    strong = kinds[0]
    for index, kind in enumerate(kinds):
        if kind == "NSM":
            kinds[index] = "ON" if kinds[index - 1] in (*_ISOLATES, "PDI") else kinds[index - 1]
        elif kind in ("L", "R", "AL"):
            strong, kinds[index] = kind, kind[0] if kind != "AL" else "R"
        elif kind == "EN" and strong == "AL":
            kinds[index] = "AN"
    for index in range(1, len(kinds) - 1):
        before, kind, after = kinds[index - 1 : index + 2]
        if before == after and (before, kind) in (("EN", "ES"), ("EN", "CS"), ("AN", "CS")):
            kinds[index] = before
    for start, end in _stretches(kinds, ["ET"]):
        if "EN" in (kinds[start - 1], kinds[end]):
            kinds[start:end] = ["EN"] * (end - start)
    for index, kind in enumerate(kinds):
        if kind in ("L", "R"):
            strong = kind
        elif kind in ("ES", "ET", "CS"):
            kinds[index] = "ON"
        elif kind == "EN" and strong == "L":
            kinds[index] = "L"


def _side(kind: str) -> str | None:
    return "L" if kind == "L" else "R" if kind in ("R", "EN", "AN") else None


def _bracket_pairs(letters: str, kinds: list[str]) -> list[tuple[int, int]]:
    """BD16."""
    pairs, opened = [], list[tuple[str, int]]()
    for index, typed in enumerate(letters):
        letter = unicodedata.normalize("NFC", typed)
        if kinds[index] != "ON":
            continue
        if letter in _CLOSERS:
            if len(opened) == _MOST_BRACKETS:
                return []
            opened.append((_CLOSERS[letter], index))
        elif matches := [depth for depth, (closer, _) in enumerate(opened) if closer == letter]:
            pairs.append((opened[matches[-1]][1], index))
            del opened[matches[-1] :]
    return sorted(pairs)


def _neutral(letters: str, kinds: list[str], own: str) -> None:
    """N0 to N2."""
    for pair in _bracket_pairs(letters, kinds):
        inside = set(filter(None, map(_side, kinds[pair[0] : pair[1]])))
        if not inside:
            continue
        before = next(filter(None, map(_side, reversed(kinds[: pair[0]]))))
        for index in pair:
            kinds[index] = own if own in inside else before
            while unicodedata.bidirectional(letters[index + 1]) == "NSM":
                index += 1
                kinds[index] = kinds[index - 1]
    for start, end in _stretches(kinds, _NEUTRAL):
        side = _side(kinds[start - 1])
        kinds[start:end] = [side if side and side == _side(kinds[end]) else own] * (end - start)


def levels_of(text: str, original: Sequence[str], base: int) -> list[int]:
    """The level of each letter of a paragraph. Odd levels run right to left."""
    kinds, ends = list(original), _isolate_ends(original)
    explicit = _explicit(kinds, base, ends)
    kept = [index for index, kind in enumerate(original) if kind not in _REMOVED]
    after = dict(pairwise(kept))
    before = {later: earlier for earlier, later in after.items()}
    levels = list(explicit)
    for sequence in _sequences(kept, explicit, ends):
        level, last = explicit[sequence[0]], sequence[-1]
        outside = before.get(sequence[0]), None if original[last] in _ISOLATES else after.get(last)
        start, end = ("LR"[max(level, base if n is None else explicit[n]) % 2] for n in outside)
        resolved = [start, *(kinds[index] for index in sequence), end]
        _weak(resolved)
        _neutral(f" {''.join(text[index] for index in sequence)} ", resolved, "LR"[level % 2])
        # I1, I2
        raised = {"L": 1, "EN": 1, "AN": 1} if level % 2 else {"R": 1, "EN": 2, "AN": 2}
        for index, kind in zip(sequence, resolved[1:], strict=False):
            levels[index] = level + raised.get(kind, 0)
    trailing = True
    for index in reversed(range(len(text))):  # L1
        kind = original[index]
        trailing = kind in ("S", "B") or (trailing and kind in ("WS", *_ISOLATES, "PDI", *_REMOVED))
        if trailing:
            levels[index] = base
    for index, kind in enumerate(original):
        if kind in _REMOVED:  # A joiner stays with the letter before it.
            levels[index] = levels[index - 1] if index else base
    return levels


def left_to_right(levels: Sequence[int]) -> list[int]:
    """L2: the order in which the parts of one line stand, given their levels."""
    order = list(range(len(levels)))
    for level in range(max(levels, default=0), 0, -1):
        groups = groupby(order, [one >= level for one in levels].__getitem__)
        order = [index for turned, run in groups for index in list(run)[:: -1 if turned else 1]]
    return order
