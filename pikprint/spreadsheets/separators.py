"""Lists of two sides whose separator may also stand within a side, and which know no quoting."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator

from pikprint.spreadsheets.cells import Cell, Row
from pikprint.spreadsheets.pasted import Record

NO_SEPARATOR = "\x1f"
_NAMES = {
    "tab": "\t", "\\t": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":",
    "space": " ", "spaces": "  ", "none": NO_SEPARATOR,
}  # fmt: skip
_OF_PROSE, _OF_SUMS = "'’ʼ.?!¿¡؟。…\"“”„«»()[]{}⟦⟧_*", "+−×÷/^:-–,·<>%"


def by_name(typed: str) -> str:
    return _NAMES.get(typed.strip().lower()) or typed.strip() or typed


def name_of(separator: str) -> str:
    return next((name for name, sign in _NAMES.items() if sign == separator), separator)


def _joints(line: str, separator: str) -> list[re.Match[str]]:
    """The likeliest places: `a - b`, else `a-b`, else those of prose and numbers, as in `a, b`."""

    def rank(joint: re.Match[str]) -> int:
        before, after = line[: joint.start()][-1:], line[joint.end() :][:1]
        if after == " ":
            return 2 * (before == " ")
        return int(not (before.isdecimal() and after.isdecimal()))

    found = list(re.finditer(" {2,}" if separator == "  " else re.escape(separator), line))[:300]
    best = max(map(rank, found), default=0)
    return [joint for joint in found if rank(joint) == best]


def is_table(lines: list[str], separator: str, is_named: bool) -> bool:
    """Whether there are more columns than two."""
    widths = [len(_joints(line, separator)) for line in lines if separator in line]
    is_even = len(set(widths)) == 1 and widths[0] > 1
    return is_even or not widths or (not is_named and widths[0] > 1)


def split(lines: list[str], separator: str, unclear: list[int] | None) -> Iterator[Record]:
    """With `unclear`, only in two. It gets the lines that might as well be parted elsewhere."""
    for number, line in enumerate(lines, 1):
        joints = _joints(line, separator)
        if unclear is not None and len(joints) > 1:
            unclear.append(number)
            del joints[1:]
        edges = [0, *(edge for joint in joints for edge in joint.span()), len(line)]
        yield number, [line[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]


def one_line_of_cards(lines: list[str]) -> list[str]:
    """Quizlet can write all its cards on one line, with a semicolon after each."""
    filled = [line for line in lines if line.strip()]
    line = filled[0].removesuffix(";") if len(filled) == 1 else ""
    for rows in (line.split(";"), re.split(";(?! )", line)):
        if len(rows) > 1 and any(
            all(len(_joints(row, joint)) == 1 for row in rows) for joint in ("\t", ",", " - ")
        ):
            return rows
    # A term is less likely than its answer to hold a semicolon.
    rows = re.split(";(?=[^;\t]*\t)", line)
    return rows if len(rows) > 1 and all(row.count("\t") == 1 for row in rows) else lines


def with_further_lines(rows: list[Row], unparted: set[int], always: bool) -> list[Row]:
    """A line with no separator goes on with the answer above, if empty lines part the cards."""
    in_blocks = len(rows) > 1 and all(row.after_gap != (row.line in unparted) for row in rows[1:])
    if not (always or (in_blocks and any(row.after_gap for row in rows[1:]))):
        return rows
    cards: list[tuple[Row, list[str]]] = []
    for row in rows:
        if row.line in unparted and cards and cards[-1][0].line not in unparted:
            cards[-1][1].append(row.cells[0].text)
        else:
            cards.append((row, [row.texts.get(1, "")]))
    return [
        row._replace(cells=row.cells | {1: Cell("\n".join(answer).strip())}) if answer[1:] else row
        for row, answer in cards
    ]


def _signs_between_words(line: str) -> set[str]:
    found = set()
    for joint in re.finditer(r"(?<=\S) ?(([^\w\s])\2*>?|  +) ?(?=\S)", line[:500]):
        sign, neighbours = joint[1][0], line[joint.start() - 1] + line[joint.end()]
        is_sum = len(joint[1]) == 1 and sign in _OF_SUMS and any(map(str.isdecimal, neighbours))
        kind = unicodedata.category(sign)
        parts = (kind[0] in "PZ" or kind == "Sm") and sign not in _OF_PROSE and not is_sum
        if parts and re.search(r"\w", line[joint.end() :]):
            found.add("  " if sign == " " else joint[1])
    return found


def likely_separator(lines: list[str]) -> str | None:
    """A sign that most lines hold. It is offered, and never taken unasked."""
    counts = Counter(sign for line in lines for sign in sorted(_signs_between_words(line)))
    best = max(counts, key=lambda sign: (counts[sign], len(sign)), default=None)
    return best if best and 2 * counts[best] > max(2, len(lines)) else None
