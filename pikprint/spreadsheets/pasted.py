"""Lists as they come from a chat, a web page or a word processor.

Lines are emptied and never removed, so that the rest keep their numbers.
"""

import re
from collections.abc import Iterator

from pikprint.messages import abridged, tr
from pikprint.problems import Place, Problem

Record = tuple[int, list[str]]
"""A line's number and its cells."""

_TRIED_LINES = 10_000
_FENCE = re.compile(r"\s*(?:`{3,}|~{3,}) ?[\w-]*\s*")
_RULE = re.compile(r"\|?(?: *:?-+:? *\|)+(?: *:?-+:?)?")
_BULLET = re.compile(r"\s*(?:[-*+–]\s|[•◦▪·]|\d{1,4}[.)]\s)\s*")
# `7 - 3 = 4` parts at its equals sign, and `7 - 3` not at all.
_DASH = re.compile(r"(?<!\d) [-–—] | [-–—] (?!\d)")
_JOINTS = (
    re.compile(" = "),
    re.compile(" (?:→|->|=>) "),
    _DASH,
    re.compile(r"(?<!\d ): |: (?!\d)"),
)


def _left_out(numbers: list[int], source: str) -> list[Problem]:
    if not numbers:
        return []
    message = tr("lines outside the table are left out: {lines}", lines=abridged(numbers))
    return [Problem(Place(source, numbers[0]), message, tr("move any cards into the table"))]


def unfenced(lines: list[str], source: str, warnings: list[Problem]) -> list[str]:
    fences, quotes = set(), 0
    for index, line in enumerate(lines):
        # Inside quotes, a fence is part of a card.
        if ("```" in line or "~~~" in line) and quotes % 2 == 0 and _FENCE.fullmatch(line):
            fences.add(index)
        quotes += line.count('"')
    if not fences:
        return lines
    is_paired = len(fences) % 2 == 0
    kept, outside, inside = [], [], not is_paired
    for index, line in enumerate(lines):
        if index in fences:
            inside = not (inside and is_paired)
        elif line.strip() and not inside:
            outside.append(index + 1)
        kept.append(line if inside and index not in fences else "")
    warnings += _left_out(outside, source)
    return kept


def _unemphasised(cell: str) -> str:
    found = re.fullmatch(r"\*\*([^*]+)\*\*", cell.strip())
    return found[1] if found else cell


def markdown_table(lines: list[str], source: str, warnings: list[Problem]) -> list[Record] | None:
    def is_rule(line: str) -> bool:
        return "-" in line and "|" in line and bool(_RULE.fullmatch(line.strip()))

    piped = [line for line in lines[:100] if "|" in line]
    if len(piped) < 2 or not is_rule(piped[1]):
        return None
    records: list[Record] = []
    outside = []
    for number, line in enumerate(lines, 1):
        if "|" not in line:
            if records and line.strip():
                outside.append(number)
        elif not is_rule(line) or (len(records) > 1 and "--" not in line):
            cells = re.split(r"(?<!\\)\|", line.strip().removeprefix("|"))
            cells = [re.sub("<br ?/?>", "\n", cell.replace("\\|", "|")) for cell in cells]
            records.append((number, list(map(_unemphasised, cells))))
    warnings += _left_out(outside, source)
    return records


def _most(lines: list[str], count: int) -> bool:
    return 2 * count > sum(1 for line in lines if line.strip())


def unbulleted(lines: list[str]) -> list[str]:
    if not _most(lines, sum(1 for line in lines if _BULLET.match(line))):
        return lines
    return [line[found.end() :] if (found := _BULLET.match(line)) else line for line in lines]


def is_dashed(lines: list[str]) -> bool:
    """Quizlet's own suggestion for parting a term from its definition."""
    return all(_DASH.search(line) for line in lines[:_TRIED_LINES] if line.strip())


def pairs(lines: list[str]) -> tuple[str, Iterator[Record]] | None:
    """Lines such as `cat - chat`, if most are written so, with what parts them."""
    top = lines[:_TRIED_LINES]
    counts = {joint: sum(1 for line in top if joint.search(line)) for joint in _JOINTS}
    joint = max(counts, key=counts.__getitem__)
    if not _most(top, counts[joint]):
        return None
    return next(filter(None, map(joint.search, lines)))[0].strip(), (
        (number, list(map(_unemphasised, joint.split(line, maxsplit=1))))
        for number, line in enumerate(lines, 1)
    )
